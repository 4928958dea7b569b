"""A profile stays itself through a rename, and whatever takes its old name is another."""

import json

import pytest

from tests.api.profiles.test_lifecycle import ANY, PROFILES, messages, rename
from tests.api.releases.shipping import RELEASES, codes, held, preview, release
from tests.api.transfer.helpers import cells, export, outcome, send
from tests.support.examples import GAME, HERO, LEVEL, WALL, hero, ok, refused, save

CAVE = f"{GAME}/levels/cave"
GRID = "S  G\n####\n"


def at(revision):
    return {"If-Match": f'"{revision}"'}


def get(api, name):
    return ok(api.get(f"{PROFILES}/{name}"))


def restore(api, name, revision, **more):
    return api.post(f"{PROFILES}/{name}/restore", json={"revision": revision, **more})


def give_away(api, old="hero", new="knight"):
    """Renames it, and gives its old name to a stranger that jumps at 5."""
    ok(rename(api, old, new))
    ok(api.patch(f"{PROFILES}/{new}", json={"aliases": []}, headers=ANY))
    return ok(api.put(f"{PROFILES}/{old}", json=hero(v0=5) | {"message": "A stranger"}), 201)


@pytest.mark.both_databases
def test_a_stranger_with_the_old_name_gets_neither_the_history_nor_the_variants(api):
    save(api, "hero", HERO)
    save(api, "winged", {"base": "hero", "scale": {"v0": 2}})
    release(api, channel="live")
    stranger = give_away(api)

    assert (messages(api, "hero"), codes(stranger["warnings"]).count("name_used_before")) == (["A stranger"], 0)
    assert ok(api.get(f"{PROFILES}/hero/diff"))["params"] == {}
    assert refused(restore(api, "hero", 1), 409)["renamed_to"] == "knight"
    save(api, "winged", {"base": "knight", "scale": {"v0": 3}})
    winged = ok(restore(api, "winged", 1))
    assert (winged["base"], winged["resolved"]["params"]["v0"]) == ("knight", 24)
    assert held(api, f"{RELEASES}/1")["hero"] == 1
    assert ok(api.get(f"{PROFILES}/hero/revisions/1"))["params"]["v0"] == 12

    release(api, base=1, set={"hero": {"v0": 13}})
    assert (messages(api, "hero"), messages(api, "knight")[-1]) == (["A stranger"], "Hotfix of v0, in release 2")
    ok(rename(api, "hero", "goblin"))
    assert messages(api, "goblin") == ["A stranger", "Rename hero to goblin"]


@pytest.mark.both_databases
def test_two_profiles_that_swap_names_keep_their_own_variants_and_levels(api):
    save(api, "a", hero(v0=10) | {"message": "A"})
    save(api, "b", hero(v0=20) | {"message": "B"})
    save(api, "of-a", {"base": "a"})
    ok(api.put(CAVE, json=LEVEL | {"profiles": ["a"]}))
    for old, new in (("a", "spare"), ("b", "a"), ("spare", "b")):
        ok(rename(api, old, new))
        ok(api.patch(f"{PROFILES}/{new}", json={"aliases": []}, headers=ANY))

    assert (messages(api, "a")[0], messages(api, "b")[0]) == ("B", "A")
    assert ok(restore(api, "of-a", 1))["resolved"]["params"]["v0"] == 10
    assert ok(api.post(f"{CAVE}/restore", json={"revision": 1}))["profiles"] == ["b"]


@pytest.mark.parametrize(
    "bring_back",
    [
        lambda api: ok(restore(api, "knight", 1)),
        lambda api: ok(restore(api, "hero", 1)),
        lambda api: save(api, "knight", HERO),
        lambda api: ok(send(api, "name,v0\nknight,12\n")),
    ],
)
def test_a_deleted_profile_comes_back_with_its_aliases(api, bring_back):
    save(api, "hero", HERO)
    ok(rename(api, "hero", "knight"))
    ok(api.delete(f"{PROFILES}/knight", headers=ANY))
    bring_back(api)
    assert get(api, "knight")["aliases"] == ["hero"]


def test_a_restore_says_when_an_alias_has_been_taken(api):
    save(api, "hero", HERO)
    ok(rename(api, "hero", "knight"))
    ok(api.delete(f"{PROFILES}/knight", headers=ANY))
    save(api, "hero", hero(v0=5))
    restored = ok(restore(api, "knight", 1))
    assert (restored["aliases"], codes(restored["warnings"])[-1]) == ([], "alias_taken")


def test_aliases_stay_unless_they_are_named(api):
    save(api, "hero", HERO)
    ok(rename(api, "hero", "knight"))
    assert save(api, "knight", hero(v0=13))["aliases"] == ["hero"]
    ok(send(api, json.dumps({"format": 2, "profiles": [HERO | {"name": "knight"}]})))
    ok(send(api, "name,v0,aliases\nknight,11,\n"))
    assert get(api, "knight")["aliases"] == ["hero"]
    assert save(api, "knight", HERO | {"aliases": ["paladin"]})["aliases"] == ["paladin"]


@pytest.mark.both_databases
def test_a_save_that_began_before_a_rename_goes_to_the_renamed_profile(api):
    read = save(api, "hero", HERO)
    variant = save(api, "winged", {"base": "hero"})
    level = ok(api.put(CAVE, json=LEVEL | {"profiles": ["hero"]}))
    ok(rename(api, "hero", "knight"))
    ok(rename(api, "knight", "paladin"))

    assert ok(api.put(f"{PROFILES}/winged", json=variant | {"tags": ["x"]}, headers=at(1)))["base"] == "paladin"
    assert ok(api.put(CAVE, json=level | {"description": "x"}, headers=at(1)))["profiles"] == ["paladin"]
    problem = refused(api.delete(f"{PROFILES}/hero", headers=at(1)), 412)
    assert (problem["renamed_to"], "deleted" in problem["detail"]) == ("paladin", False)
    saved = ok(api.put(f"{PROFILES}/hero", json=read | hero(v0=13), headers=at(1)), 200)
    assert (saved["name"], saved["params"]["v0"], saved["aliases"]) == ("paladin", 13, ["hero", "knight"])

    problem = refused(api.patch(f"{PROFILES}/hero", json={"tags": ["late"]}, headers=at(1)), 412)
    assert (problem["renamed_to"], problem["current_revision"]) == ("paladin", 4)


@pytest.mark.both_databases
def test_a_save_that_began_before_a_rename_never_reaches_a_stranger(api):
    save(api, "hero", HERO)
    give_away(api)
    assert refused(api.put(f"{PROFILES}/hero", json=hero(v0=13), headers=at(1)), 412)["renamed_to"] == "knight"
    assert [get(api, name)["params"]["v0"] for name in ("hero", "knight")] == [5, 12]


@pytest.mark.both_databases
def test_history_search_reports_and_adjustments_know_the_old_name(api):
    save(api, "hero", HERO)
    ok(api.delete(f"{PROFILES}/hero", headers=ANY))
    ok(restore(api, "hero", 1))
    ok(rename(api, "hero", "knight"))

    assert refused(api.get(f"{PROFILES}/hero"), 404)["renamed_to"] == "knight"
    assert refused(api.put(f"{PROFILES}/hero", json={"params": {}}), 409, "name_taken")["renamed_to"] == "knight"
    assert messages(api, "hero") == messages(api, "knight")
    assert ok(api.get(f"{GAME}/deleted-profiles"))["items"] == []
    assert [each["name"] for each in ok(api.get(f"{PROFILES}?q=HERO"))["items"]] == ["knight"]
    assert ok(api.post(f"{GAME}/reports", json={"profiles": ["hero"]}))["results"][0]["profile"] == "knight"
    ok(api.post(f"{GAME}/adjust", json={"profiles": ["hero", "knight"], "scale": {"v0": 2}}))
    assert get(api, "knight")["params"]["v0"] == 24


@pytest.mark.parametrize("source", [False, True])
@pytest.mark.parametrize("file_type", ["csv", "json"])
def test_a_file_from_before_a_rename_updates_the_renamed_profile(api, file_type, source):
    save(api, "hero", hero(v0=12.25))
    save(api, "winged", {"base": "hero", "scale": {"v0": 2}})
    ok(api.put(CAVE, json=LEVEL | {"profiles": ["hero"]}))
    file = export(api, file_type, source=source)
    ok(send(api, file))
    ok(rename(api, "hero", "knight"))

    assert outcome(api, file, prune=True) == {"unchanged": ["knight", "winged"]}
    reply = ok(send(api, file.replace(b"12.25", b"13.5")))
    assert (reply["updated"], reply["renamed"]) == (["knight", "winged"], [{"from": "hero", "to": "knight"}])
    assert (get(api, "knight")["aliases"], get(api, "winged")["resolved"]["params"]["v0"]) == (["hero"], 27)
    assert (ok(api.get(CAVE))["profiles"], reply["warnings"]) == (["knight"], [])


def test_a_row_with_a_revision_follows_its_profile_past_a_stranger_and_conflicts_with_its_saves(api):
    save(api, "hero", HERO)
    give_away(api)
    [detail] = cells(send(api, "name,revision,v0\nhero,1,13\n"), 409).values()  # dropping the alias was a save
    assert "`hero`, now `knight`, is from revision 1" in detail
    assert outcome(api, "name,revision,v0\nhero,1,13\n", overwrite=True) == {"updated": ["knight"]}


def test_a_change_against_an_older_file_reaches_the_renamed_profile(api):
    save(api, "hero", HERO)
    old = ok(api.get(f"{GAME}/export?source=true"))
    ok(rename(api, "hero", "knight"))
    new = old | {"profiles": [hero(v0=13) | {"name": "hero"}]}
    assert outcome(api, json.dumps(new | {"against": old})) == {"updated": ["knight"]}
    assert (get(api, "knight")["params"]["v0"], get(api, "knight")["aliases"]) == (13, ["hero"])


@pytest.mark.both_databases
def test_a_batch_is_undone_through_renames_which_stay(api):
    ok(send(api, "name,v0,gravity_up,base,scale.v0\nhero,10,30,,\nwolf,8,30,,\nwinged,,,hero,2\n"))
    ok(api.post(f"{GAME}/adjust", json={"profiles": ["hero", "wolf", "winged"], "scale": {"v0": 1.5}}))
    give_away(api)
    ok(rename(api, "wolf", "dog"))

    ok(api.post(f"{GAME}/batches/2/undo"))
    speeds = {each["name"]: each["resolved"]["params"]["v0"] for each in ok(api.get(PROFILES))["items"]}
    assert (speeds, get(api, "dog")["aliases"]) == ({"dog": 8, "hero": 5, "knight": 10, "winged": 20}, ["wolf"])
    assert ok(api.post(f"{GAME}/batches/1/undo"))["deleted"] == ["knight", "dog", "winged"]


@pytest.mark.parametrize("way_back", ["restore", "import", "import its json"])
@pytest.mark.parametrize("fate", ["renamed", "given away", "deleted"])
def test_a_deleted_level_comes_back_whatever_became_of_its_player(api, fate, way_back):
    save(api, "hero", HERO)
    ok(api.post(f"{GAME}/levels/import?name=cave", content=GRID))
    written = {name: each for name, each in ok(api.get(CAVE)).items() if name in (*LEVEL, "profiles")}
    ok(api.delete(CAVE, headers=ANY))
    if fate == "deleted":
        ok(api.delete(f"{PROFILES}/hero", headers=ANY))
    else:
        give_away(api) if fate == "given away" else ok(rename(api, "hero", "knight"))

    if way_back == "restore":
        ok(api.post(f"{CAVE}/restore", json={"revision": 1}))
    else:
        ok(api.post(f"{GAME}/levels/import?name=cave", content=GRID if way_back == "import" else json.dumps(written)))
    of_a_deleted = [] if way_back == "import" else ["hero"]  # a grid names no player
    assert ok(api.get(CAVE))["profiles"] == (of_a_deleted if fate == "deleted" else ["knight"])


def test_a_sheet_whose_name_may_mean_either_profile_is_a_conflict(api):
    ok(send(api, "name,v0,gravity_up\nhero,10,30\n"))
    ok(rename(api, "hero", "knight"))
    ok(api.patch(f"{PROFILES}/knight", json={"aliases": []}, headers=ANY))
    [detail] = cells(send(api, "name,v0,gravity_up\nhero,11,30\n"), 409).values()
    assert "renamed `knight` since the last import" in detail
    both = "name,v0,gravity_up\nknight,11,30\nhero,5,30\n"
    assert outcome(api, both) == {"created": ["hero"], "updated": ["knight"]}


def test_an_exported_variant_and_level_keep_their_profile_when_a_stranger_has_its_name(api):
    save(api, "hero", HERO)
    save(api, "winged", {"base": "hero"})
    ok(api.put(CAVE, json=LEVEL | {"profiles": ["hero"]}))
    file = ok(api.get(f"{GAME}/export"))
    give_away(api)
    file |= {part: [file[part][-1] | {"description": "Edited"}] for part in ("profiles", "levels")}
    ok(send(api, json.dumps(file)))
    assert (get(api, "winged")["base"], ok(api.get(CAVE))["profiles"]) == ("knight", ["knight"])


def test_an_old_export_keeps_the_alias_of_a_rename_that_went_back(api):
    save(api, "hero", HERO)
    file = export(api, "json")
    ok(rename(api, "hero", "knight"))
    ok(rename(api, "knight", "hero"))
    assert outcome(api, file) == {"unchanged": ["hero"]}


def test_the_gate_a_hotfix_and_a_comparison_follow_a_profile_past_a_stranger(api):
    save(api, "hero", hero(v0=14) | {"checks": [WALL]})
    ok(api.put(CAVE, json=LEVEL | {"profiles": ["hero"], "goals": []}))
    release(api, channel="live")
    release(api, channel="live", base="live", set={"hero": {"v0": 15}})
    before = ok(api.post(f"{GAME}/reports", json={}))["id"]
    give_away(api)

    assert ok(api.post(f"{GAME}/reports", json={"against": before}))["comparison"]["moved"] == []
    assert (
        ok(api.post(f"{GAME}/reports", json={"channel": "live", "profiles": ["knight"]}))["results"][0]["profile"]
        == "hero"
    )
    assert preview(api, base="live", set={"knight": {"v0": 16}}, channel="live")["diff"]["changed"][0]["name"] == "hero"
    ok(api.post(f"{RELEASES}/2/copy-hotfix"))
    assert [get(api, name)["params"]["v0"] for name in ("hero", "knight")] == [5, 15]

    save(api, "knight", hero(v0=8))
    seen = preview(api, channel="live")
    assert (seen["diff"]["renamed"], seen["diff"]["added"]) == ({"hero": "knight"}, ["hero"])
    assert {"level_regressed", "checks_weakened"} <= set(codes(seen["refusals"]))


@pytest.mark.both_databases
def test_a_link_that_is_made_under_an_old_name_is_the_renamed_profiles(api):
    save(api, "hero", HERO)
    ok(rename(api, "hero", "knight"))
    link = ok(api.post(f"{PROFILES}/hero/shares", json={"revision": 1}))
    assert (link["profile"], link["profile_deleted"]) == ("knight", False)
    assert [each["id"] for each in ok(api.get(f"{PROFILES}/hero/shares"))["items"]] == [link["id"]]
    ok(api.delete(f"{PROFILES}/hero/shares/{link['id']}"))


@pytest.mark.both_databases
def test_a_level_file_may_list_a_deleted_player_but_not_one_that_never_was(api):
    def send_level(player):
        return api.post(f"{GAME}/levels/import?name=cave", json=LEVEL | {"profiles": [player]})

    save(api, "hero", HERO)
    ok(api.delete(f"{PROFILES}/hero", headers=ANY))
    assert "no jump `hreo`" in refused(send_level("hreo"), 422)["detail"]
    assert "level_not_played" in codes(ok(send_level("hero"))["warnings"])
