import pytest

from tests.api.releases.shipping import release
from tests.support.examples import GAME, GRENADE, LEVEL, faults, hero, ok, refused, save

CAVE = f"{GAME}/levels/cave"
ANY = {"If-Match": "*"}
[EXIT], [FLOOR, _] = LEVEL["goals"], LEVEL["boxes"]


@pytest.mark.both_databases
def test_a_level_keeps_its_revisions_and_guards_them_as_a_profile_does(api):
    first = ok(api.put(CAVE, json=LEVEL | {"message": "Blocked out"}), 201)
    assert LEVEL.items() <= first.items()
    refused(api.put(CAVE, json=LEVEL), 428)
    assert ok(api.put(CAVE, json=first, headers={"If-Match": '"1"'}))["revision"] == 1
    ok(api.put(CAVE, json=LEVEL | {"description": "Dark"}, headers={"If-Match": '"1"'}))
    refused(api.delete(CAVE, headers={"If-Match": '"1"'}), 412)
    assert [(each["name"], each["box_count"]) for each in ok(api.get(f"{GAME}/levels"))["items"]] == [("cave", 2)]

    ok(api.delete(CAVE, headers=ANY))
    refused(api.get(CAVE), 404)
    assert ok(api.post(f"{CAVE}/restore", json={"revision": 1}))["description"] == ""
    history = ok(api.get(f"{CAVE}/revisions"))["items"]
    assert [each["message"] for each in history] == ["Restore revision 1", "", "Blocked out"]
    assert [each["action"] for each in ok(api.get(f"{GAME}/audit?limit=2"))["items"]] == [
        "level.saved",
        "level.deleted",
    ]


@pytest.mark.both_databases
def test_a_rename_reaches_the_levels_and_a_hotfix_keeps_its_bases(api):
    save(api, "hero", hero(v0=14))
    ok(api.put(CAVE, json=LEVEL | {"profiles": ["hero"], "goals": [EXIT | {"only": ["hero"]}]}))
    assert release(api, channel="live")["levels"] == [{"name": "cave", "revision": 1}]
    assert "cave" not in api.get(f"{GAME}/channels/live/bundle").text

    ok(api.post(f"{GAME}/profiles/hero/rename", json={"to": "knight"}))

    for level in (ok(api.get(CAVE)), ok(api.post(f"{CAVE}/restore", json={"revision": 1}))):
        assert (level["revision"], level["profiles"], level["goals"][0]["only"]) == (2, ["knight"], ["knight"])
    assert release(api, base="live", profiles=["knight"])["levels"] == [{"name": "cave", "revision": 1}]


@pytest.mark.parametrize(
    ("change", "pointer"),
    [
        ({"profiles": ["nobody"]}, "/profiles/0"),
        ({"profiles": ["hero", "shot"]}, "/profiles/1"),
        ({"profiles": ["hero"], "goals": [EXIT | {"only": ["other"]}]}, "/goals/0/only"),
        ({"goals": [EXIT, EXIT]}, "/goals/1/name"),
        ({"start": {"x": 1, "y": -0.5}}, "/start"),
        ({"boxes": []}, "/boxes"),
        ({"boxes": [FLOOR] * 10_001}, "/boxes"),
        ({"boxes": [FLOOR, FLOOR | {"w": 0}]}, "/boxes/1/w"),
        ({"boxes": [FLOOR | {"x": True}]}, "/boxes/0/x"),
        ({"boxes": [FLOOR | {"type": "oneway"}]}, "/boxes/0/type"),
        ({"boxes": [FLOOR | {"colour": "red"}]}, "/boxes/0/colour"),
        ({"links": [{"name": "ladder", "from": FLOOR}]}, "/links/0/to"),
    ],
)
def test_a_fault_in_a_level_is_pointed_at(api, change, pointer):
    save(api, "hero", hero())
    save(api, "shot", GRENADE)
    assert list(faults(api.put(CAVE, json=LEVEL | change))) == [pointer]
