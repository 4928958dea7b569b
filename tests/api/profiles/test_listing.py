import pytest
from sqlalchemy import text

from hangtime.storage import search
from hangtime.storage.backup import back_up, restore
from hangtime.storage.database import Database
from hangtime.storage.migrate import migrate
from hangtime.tuning.library import appraisals, listing
from tests.support.examples import GAME, GRENADE, HERO, WALL, faults, hero, ok, save

ANY = {"If-Match": "*"}
SPEEDS = {"ant": 10, "bee": 20, "cat": 15, "dog": 20, "eel": 5, "fox": 20}  # apex v²/20, airtime v/5


def names(api, project=GAME, **query):
    """Through every page, two at a time."""
    page = ok(api.get(f"{project}/profiles", params={"limit": 2, **query}))
    rest = names(api, project, **query | {"cursor": page["next"]}) if page["next"] else []
    return [each["name"] for each in page["items"]] + rest


@pytest.fixture(params=["gathered", "walked"])
def both_plans(request, monkeypatch):
    """A small project would otherwise never be listed as a large one is."""
    if request.param == "walked":
        monkeypatch.setattr(listing, "FEW", 0)


@pytest.fixture
def zoo(api):
    for name, v0 in SPEEDS.items():
        tags = ["Enemy"] if name < "e" else []
        save(api, name, {"kind": "jump", "params": {"v0": v0, "gravity_up": 10}, "tags": tags})
    save(api, "grenade", GRENADE | {"tags": ["enemy", "weapon"]})  # apex 4.13, airtime 1.83
    save(api, "economy", {"kind": "values", "values": {"gold": 1}, "tags": ["weapon"]})
    return api


@pytest.mark.both_databases
def test_search_finds_each_word_anywhere(api, both_plans):
    save(api, "hero-jump-12", HERO)
    save(api, "hero-jump-13", HERO | {"description": 'The "Straße" level, 50% of it, 跳跃高度'})
    save(api, "wolf", HERO | {"tags": ["Floaty"]})
    ok(api.put("/v1/projects/other", json={}))
    save(api, "floaty-wolf", HERO, "/v1/projects/other")
    expected = {
        "Hero Jump 12": ["hero-jump-12"],
        "floaty wolf": ["wolf"],
        "  UMP  ero ": ["hero-jump-12", "hero-jump-13"],
        '"STRASSE" 50%': ["hero-jump-13"],
        "跃高度": ["hero-jump-13"],
        "跳": ["hero-jump-13"],
        **{nothing: [] for nothing in ("wolf hero", "w_lf", "w%f", "wolf OR hero", 'wol*"', "\\")},
    }
    assert {words: names(api, q=words) for words in expected} == expected


@pytest.mark.both_databases
def test_the_index_follows_saves_renames_deletes_and_a_backup(api, database, tmp_path):
    for name in ("one", "two", "three"):
        save(api, name, HERO | {"description": "floaty"})
    save(api, "one", HERO | {"description": "snappy"})
    ok(api.post(f"{GAME}/profiles/two/rename", json={"to": "wolf"}))
    ok(api.delete(f"{GAME}/profiles/three", headers=ANY))
    back_up(database, tmp_path / "backup.zip")
    copy = Database(f"sqlite:///{tmp_path / 'copy.db'}")
    restore(copy, tmp_path / "backup.zip")

    for store in (database, copy):
        with store.read() as connection:
            found = [
                connection.scalars(search.candidates(connection, "game", [word])).all() for word in ("floaty", "snappy")
            ]
        assert found == [["wolf"], ["one"]]
    copy.close()


def test_postgres_gets_its_trigram_index(postgres):
    database = Database(postgres.new_database())
    migrate(database)
    with database.read() as connection:
        assert "gin_trgm_ops" in connection.scalar(text("SELECT pg_get_indexdef('search_index'::regclass)"))
    database.close()


@pytest.mark.both_databases
def test_sorting_and_filtering_page_through_ties(zoo, both_plans):
    rising = ["eel", "grenade", "ant", "cat", "bee", "dog", "fox"]
    assert names(zoo, sort="apex_height") == rising
    assert names(zoo, sort="-apex_height") == rising[::-1]
    assert names(zoo, sort="-name", tag="enemy") == ["grenade", "dog", "cat", "bee", "ant"]
    assert names(zoo, sort="-updated_at", kind="jump") == list(SPEEDS)[::-1]
    assert names(zoo, sort="-apex_height", tag="ENEMY", **{"airtime.min": 2}) == ["dog", "bee", "cat", "ant"]
    assert names(zoo, sort="airtime", **{"airtime.min": 2, "airtime.max": 3}) == ["ant", "cat"]
    assert names(zoo, q="e", **{"apex_height.max": 5}) == ["ant", "eel", "grenade"]
    assert names(zoo, sort="max_range") == ["grenade"]
    assert names(zoo, sort="airtime", kind="values") == []


@pytest.mark.both_databases
def test_an_order_follows_a_save_and_the_variants_that_it_changes(zoo):
    save(zoo, "elver", {"base": "eel", "scale": {"v0": 2}})
    assert names(zoo, **{"airtime.min": 4.5}) == []
    save(zoo, "eel", {"kind": "jump", "params": {"v0": 25, "gravity_up": 10}})
    assert names(zoo, sort="-airtime", **{"airtime.min": 4.5}) == ["elver", "eel"]


@pytest.mark.both_databases
def test_a_list_is_whole_when_much_is_still_to_work_out(zoo, monkeypatch):
    monkeypatch.setattr(appraisals, "NAMES_PER_QUERY", 1)
    assert len(names(zoo, sort="airtime")) == 7


@pytest.mark.both_databases
def test_a_bad_order_bound_or_cursor_is_named(zoo):
    def refusal(**query):
        return faults(zoo.get(f"{GAME}/profiles", params=query))

    assert "`apex_height`" in refusal(sort="apex_hieght")["/sort"]
    assert "`airtime.min`" in refusal(**{"airtme.min": 1})["/airtme.min"]
    assert "number" in refusal(**{"airtime.min": "0,5"})["/airtime.min"]
    cursor = ok(zoo.get(f"{GAME}/profiles?sort=airtime&limit=1"))["next"]
    for other in ("name", "-airtime", "range"):
        assert list(refusal(sort=other, cursor=cursor)) == ["/cursor"]


@pytest.mark.both_databases
def test_a_change_of_settings_shows_which_profiles_it_broke(api, both_plans):
    ok(api.put(GAME, json={"fps": [120]}, headers=ANY))
    save(api, "hero", HERO | {"checks": [WALL]})  # 2.35 at 120 fps, and 2.2 at 30
    save(api, "strong", hero(v0=14) | {"checks": [WALL]})
    save(api, "unchecked", HERO)
    assert names(api, failing=True) == []

    ok(api.put(GAME, json={"fps": [30, 120]}, headers=ANY))
    tiles = ok(api.get(f"{GAME}/profiles?verdicts=true"))["items"]
    assert [each["failing"] for each in tiles] == [True, False, False]
    assert tiles[0]["failures"][0].startswith(WALL["name"])
    assert (names(api, failing=True), names(api, failing=False, sort="-airtime")) == (["hero"], ["strong", "unchecked"])
    assert "failing" not in ok(api.get(f"{GAME}/profiles"))["items"][0]

    save(api, "hero", tiles[0] | hero(v0=13))
    assert names(api, failing=True) == []


@pytest.mark.both_databases
def test_tags_are_counted_over_the_whole_project(zoo):
    first = ok(zoo.get(f"{GAME}/tags?limit=1"))
    second = ok(zoo.get(f"{GAME}/tags", params={"cursor": first["next"]}))
    assert first["items"] + second["items"] == [{"tag": "enemy", "count": 5}, {"tag": "weapon", "count": 2}]


@pytest.mark.both_databases
def test_a_search_finds_the_name_that_an_import_would_make_of_it(api):
    for name, description in (("boss-phase-2", ""), ("cat", "Like Boss (phase 2)"), ("kings", "C++"), ("c", "")):
        save(api, name, HERO | {"description": description})
    searches = {"Boss (phase 2)": ["boss-phase-2", "cat"], "King's": ["kings"], "C++": ["c", "kings"], "(((": []}
    for typed, names in searches.items():
        assert [each["name"] for each in ok(api.get(f"{GAME}/profiles", params={"q": typed}))["items"]] == names
