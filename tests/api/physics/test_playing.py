import pytest

from tests.support.examples import GAME, HERO, LEVEL, faults, hero, ok, refused, save


def post(api, route, **body):
    return api.post(f"/v1/physics/{route}", json=body)


def test_a_route_is_confirmed_by_replay(stateless_api):
    asked = {"profile": HERO, "fps": 60, "level": LEVEL}
    found = ok(post(stateless_api, "routes", **asked))

    [goal] = found["goals"]
    [leg] = goal["legs"]
    assert ok(post(stateless_api, "replay", **asked, **leg))["goals"] == ["exit"]
    assert [(each["x"], each["y"], each["w"], each["reached"]) for each in found["platforms"]] == [
        (0, 0, 6, True),
        (6, 2.25, 3, True),
    ]


def test_a_low_frame_rate_loses_the_wall_of_a_stored_level(api):
    ok(api.put(GAME, json={}))
    save(api, "hero", HERO)
    ok(api.put(f"{GAME}/levels/cave", json=LEVEL | {"profiles": ["hero"]}))

    [goal] = ok(post(api, "routes", profile="game/hero", level="game/cave", fps=30))["goals"]

    assert (goal["reached"], goal["legs"], goal["slack"]) == (False, None, None)
    assert goal["short_by"] == pytest.approx(8 - 6)  # from the face of the wall
    refused(post(api, "routes", profile=HERO, level="game/cove"), 404)


def test_slack_can_be_had_without_proofs(stateless_api):
    request = {"profile": hero(v0=13), "level": LEVEL}
    full, brief = (ok(post(stateless_api, "routes", **request, proofs=each, slack=True)) for each in (True, False))
    for part in ("goals", "platforms"):
        assert [each["slack"] for each in brief[part]] == [each["slack"] for each in full[part]]
    assert brief["goals"][0]["legs"] is None


def test_without_proofs_there_are_only_verdicts(stateless_api):
    found = ok(post(stateless_api, "routes", profile=hero(v0=13), level=LEVEL, proofs=False))
    assert found["goals"] == [
        {"name": "exit", "reached": True, "legs": None, "slack": None, "moves": None, "short_by": None}
    ]


def test_a_search_needs_a_level_that_can_be_searched(stateless_api):
    endless = LEVEL | {"boxes": [{"x": 0, "y": -1, "w": 1e9, "h": 1}]}

    assert "/level" in faults(post(stateless_api, "routes", profile=HERO))
    refused(post(stateless_api, "routes", profile=HERO, level=endless), 422, "too_much_work")
