"""What was authored outlives a resize, a delete, an undo and a save over someone's import."""

import pytest

from tests.api.levels.test_asking import JUMP, imported
from tests.api.levels.test_importing import CAVE, PLAYER, cave, codes, edit, send
from tests.formats.levels.helpers import entity, ldtk, ldtk_level, sides, zipped
from tests.support.examples import GAME, HERO, LEVEL, faults, ok, refused, save

ANY = {"If-Match": "*"}
HILL = ".......\n..#....\nS.#..#.\n#######"
SECRET = {"name": "secret", "x": 2, "y": 3, "w": 1, "h": 1}
DOOR = {"name": "door", "from": {"x": 1, "y": 1, "w": 1, "h": 1}, "to": {"x": 4.5, "y": 1}}


def grown(picture, left=0, right=0, below=0):
    rows = picture.split()
    wider = [(side := "#" if set(row) == {"#"} else ".") * left + row + side * right for row in rows]
    return "\n".join(wider + wider[-1:] * below)


def places(level):
    [goal], [link] = level["goals"], level["links"]
    return [(each["x"], each["y"]) for each in (goal, link["from"], link["to"])]


@pytest.mark.parametrize(("left", "right", "below"), [(3, 0, 0), (0, 3, 0), (0, 0, 2), (2, 5, 1)])
@pytest.mark.parametrize("scale", [1, 3])
def test_goals_and_links_follow_a_level_that_grows_and_shrinks_again(api, left, right, below, scale):
    imported(api, HILL)
    edit(api, goals=[SECRET], links=[DOOR])
    first = places(ok(api.get(CAVE)))

    moved = places(imported(api, grown(HILL, left, right, below), scale=scale))

    assert moved == [pytest.approx(((x + left) / scale, (y + below) / scale)) for x, y in first]
    assert places(imported(api, HILL, scale=1)) == [pytest.approx(each) for each in first]


def test_one_platform_that_moves_takes_nothing_along(api):
    imported(api, HILL)
    edit(api, goals=[SECRET], links=[DOOR])
    assert places(imported(api, ".......\n...#...\nS..#.#.\n#######"))[0] == (2, 3)


def test_a_level_that_is_resized_and_redrawn_asks_only_if_something_was_placed_in_it(api):
    other = "......-...\n.#......S.\n..........\n.###..####"
    for file in (HILL, other, HILL):
        imported(api, file)
    edit(api, goals=[SECRET], links=[DOOR])

    problem = refused(send(api, other, name="cave"), 422, "undecided_shift")

    assert ok(send(api, other, name="cave", dry_run=True))["shifts"] == problem["shifts"] != {}
    assert "no level `cove`" in faults(send(api, other, name="cave", shift="cove:1,0"))["/shift"]
    for _ in range(2):  # the same command again moves nothing
        assert places(imported(api, other, shift="cave:1,-0.5")) == [(3, 2.5), (2, 0.5), (5.5, 0.5)]


def two(picture=".... .... ####"):
    return ldtk(*(ldtk_level(name, picture, PLAYER) for name in ("Cave", "Annex")))


def test_a_deleted_level_stays_deleted_in_its_world_until_it_is_asked_for(api):
    ok(send(api, two()))
    edit(api, goals=[SECRET])
    ok(api.delete(CAVE, headers=ANY))

    reply = ok(send(api, two()))
    assert (reply["created"], [each["name"] for each in reply["skipped"]]) == ([], ["cave"])

    reply = ok(send(api, two(".... .... ###."), restore="cave"))
    assert (reply["created"], codes(reply), ok(api.get(CAVE))["goals"]) == (["cave"], ["level_restored"], [SECRET])


def test_a_deleted_level_that_is_imported_alone_comes_back_with_its_goals_even_after_an_undo(api):
    imported(api, HILL)
    edit(api, goals=[SECRET])
    ok(api.delete(CAVE, headers=ANY))
    ok(api.post(f"{GAME}/batches/{ok(send(api, HILL, name='cave'))['batch']}/undo"))
    assert imported(api, HILL)["goals"] == [SECRET]


def test_a_deleted_level_keeps_a_deleted_player_only_if_a_goal_is_for_that_one(api):
    for name in ("hero", "toad", "bat"):
        save(api, name, HERO)
    imported(api, HILL, profiles="hero,toad,bat")
    edit(api, goals=[SECRET | {"only": ["bat"]}])
    for path in (CAVE, f"{GAME}/profiles/toad", f"{GAME}/profiles/bat"):
        ok(api.delete(path, headers=ANY))

    level = imported(api, HILL)

    assert (level["profiles"], level["goals"]) == (["hero", "bat"], [SECRET | {"only": ["bat"]}])


@pytest.mark.both_databases
def test_an_import_is_undone_in_one_step_and_its_levels_are_then_new_again(api):
    first = ok(send(api, cave(PLAYER)))
    second = ok(send(api, two(".... .... ###."), scale=2))
    assert (first["batch"], second["batch"], ok(send(api, two(".... .... ###.")))["batch"]) == (1, 2, None)
    assert ok(api.get(f"{GAME}/batches"))["items"][0]["level_count"] == 2

    undone = ok(api.post(f"{GAME}/batches/2/undo"))

    assert (undone["levels"]["deleted"], sides(ok(api.get(CAVE))["boxes"])) == (["annex"], [(0, 0, 64, 16)])
    again = ok(send(api, two()))
    assert (again["created"], again["unchanged"], codes(again)) == (["annex"], ["cave"], [])


def test_a_save_over_someones_import_follows_the_file_again(api):
    mine = imported(api, HILL)
    imported(api, HILL.replace("S.#..#.", "S.#-..."))
    ok(api.put(CAVE, json=mine | {"goals": [SECRET]}, headers=ANY))

    third = HILL.replace("S.#..#.", "S.#.-.^")
    reply, level = ok(send(api, third, name="cave")), ok(api.get(CAVE))

    assert (level["goals"], "boxes_kept" in codes(reply)) == ([SECRET], False)
    assert level["boxes"] == ok(send(api, third, name="fresh", dry_run=True))["levels"][0]["boxes"]


@pytest.mark.parametrize(
    ("file", "start"),
    [
        (cave(entity("Player", 8, 33)), (8, 16)),
        (cave(entity("Player", 20, 35), picture="#... #... ####"), (22, 16)),
        (LEVEL | {"start": {"x": 1, "y": -0.3}}, (1, 0)),
    ],
    ids=["a pixel", "in a corner", "level JSON"],
)
def test_an_imported_start_is_lifted_out_of_the_floor(api, file, start):
    assert codes(ok(send(api, file, name="cave"))) == ["start_lifted"]
    assert tuple(ok(api.get(CAVE))["start"].values()) == start


def test_any_start_is_lifted_by_a_pixel_and_no_more(api):
    level = {"body": {"w": 8, "h": 16}, "start": {"x": 8, "y": -1}, "boxes": [{"x": 0, "y": -16, "w": 64, "h": 16}]}

    def replay(**more):
        return api.post("/v1/physics/replay", json={"profile": JUMP, "level": level, "inputs": [{"frames": 1}], **more})

    assert ok(api.put(CAVE, json=level))["start"] == {"x": 8, "y": 0}
    assert [ok(replay(start={"x": 30, "y": -1}))["frames"][0][axis] for axis in "xy"] == [30, 0]
    assert "inside box 0" in faults(replay(start={"x": 30, "y": -2}))["/start"]


@pytest.mark.parametrize("broken", [{"boxes": []}, {"start": {"x": 1, "y": -0.9}}], ids=["no boxes", "a buried start"])
def test_an_error_in_one_of_many_files_names_it(api, broken):
    detail = refused(send(api, zipped({"a.json": LEVEL, "b.json": LEVEL | broken})), 422)["detail"]
    assert detail.startswith("'b.json': The ")


def test_names_keep_their_letters(api):
    assert sorted(ok(send(api, zipped({"洞窟.txt": HILL, "森.txt": HILL})))["created"]) == ["森", "洞窟"]
