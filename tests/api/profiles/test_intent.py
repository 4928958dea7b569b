import pytest

from tests.support.examples import GAME, GRENADE, HERO, faults, ok, save

INTENT = {"apex_height": 2.4, "apex_time": 0.4, "fps": 30}
OVERWRITE = {"If-Match": "*"}


def patch(api, **changes):
    return ok(api.patch(f"{GAME}/profiles/hero", json=changes, headers=OVERWRITE))


def import_json(api, document):
    ok(api.post(f"{GAME}/import?overwrite=true", json={"format": 1, "profiles": [document | {"name": "hero"}]}))
    return ok(api.get(f"{GAME}/profiles/hero"))


def import_sheet(api, text):
    ok(api.post(f"{GAME}/import", content=text))
    return ok(api.get(f"{GAME}/profiles/hero"))


def test_a_part_of_a_profile_keeps_the_intent_and_a_whole_one_replaces_it(api):
    save(api, "hero", HERO | {"intent": INTENT})
    assert import_sheet(api, "name,v0\nhero,15\n")["intent"] == INTENT
    assert patch(api, intent={"fps": None})["intent"] == {"apex_height": 2.4, "apex_time": 0.4}

    for clear in (lambda: save(api, "hero", HERO), lambda: import_json(api, HERO), lambda: patch(api, intent=None)):
        save(api, "hero", HERO | {"intent": INTENT})
        assert clear()["intent"] is None


def test_a_change_of_kind_drops_the_intent_of_the_old_kind(api):
    as_a_shot = dict.fromkeys(HERO["params"]) | GRENADE["params"]
    for change in (
        lambda: save(api, "hero", GRENADE),
        lambda: patch(api, kind="projectile", params=as_a_shot),
        lambda: import_sheet(api, "name,kind,v0,angle_deg,gravity\nhero,projectile,14,40,9.81\n"),
    ):
        save(api, "hero", HERO | {"intent": INTENT})
        assert change()["intent"] is None


@pytest.mark.parametrize(
    ("intent", "pointer"),
    [
        ({"fps": 30}, "/intent"),
        ({"airtime": 1}, "/intent/airtime"),
        ({"range": "far"}, "/intent/range"),
        (3, "/intent"),
    ],
)
def test_a_bad_intent_is_refused_at_its_field(api, intent, pointer):
    assert list(faults(api.put(f"{GAME}/profiles/hero", json=HERO | {"intent": intent}))) == [pointer]


def test_an_intent_travels_in_an_export(api):
    save(api, "hero", HERO | {"intent": INTENT})
    exported = ok(api.get(f"{GAME}/export"))
    ok(api.post("/v1/projects/copy/import", json=exported))
    assert ok(api.get("/v1/projects/copy/profiles/hero"))["intent"] == INTENT
