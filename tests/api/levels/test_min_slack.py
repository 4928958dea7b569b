"""Possible is not playable. Each tuning's window is counted here by replaying every frame of the take-off."""

import pytest

from tests.api.levels.test_at_the_gate import put, refusals, set_rates
from tests.api.releases.shipping import RELEASES, release
from tests.support.examples import GAME, faults, hero, ok, refused, save

FAR = {"name": "far", "x": 12, "y": 0, "w": 1, "h": 1}
GAP = {
    "profiles": ["hero"],
    "body": {"w": 0.75, "h": 0.9},
    "start": {"x": 1, "y": 0},
    "boxes": [{"x": 0, "y": -1, "w": 4, "h": 1}, {"x": 10.12, "y": -1, "w": 4, "h": 1}],
    "goals": [FAR],
}
TIGHT, EASY = hero(), hero(v0=14)


def window(api, profile):
    """The frames, at 60 fps, in which a running jump may be pressed."""

    def arrives(run):
        inputs = [{"frames": run, "move": 1}, {"frames": 100, "move": 1, "jump": True}]
        return ok(api.post("/v1/physics/replay", json={"profile": profile, "level": GAP, "inputs": inputs}))["goals"]

    return sum(bool(arrives(run)) for run in range(10, 30))


@pytest.fixture
def api(api):
    set_rates(api, 60)
    save(api, "hero", TIGHT)
    put(api, GAP)
    return api


def set_min_slack(api, seconds):
    return ok(api.put(GAME, json={"fps": [60], "min_slack": seconds}))


def test_a_goal_with_two_frames_of_slack_is_possible_and_fails_everywhere_with_the_reason(api):
    assert window(api, TIGHT) == 2
    [route] = ok(api.post("/v1/physics/routes", json={"profile": "game/hero", "level": "game/cave"}))["goals"]
    assert route["reached"]

    said = "goal `far` of level `cave` is not reached at 60 fps (it is possible, but with 0.033 s of slack, and "
    said += "`min_slack` is 0.05 s)"
    assert said in refused(api.post(RELEASES, json={}), 409, "checks_failed")["detail"]
    assert ok(api.post(f"{GAME}/reports", json={}))["results"][0]["reasons"] == [said]
    assert ok(api.get(f"{GAME}/profiles?failing=true"))["items"][0]["failures"] == [said]

    set_min_slack(api, 2 / 60)
    assert release(api)["overrode"] == ok(api.get(f"{GAME}/profiles?failing=true"))["items"] == []
    compared = ok(api.post(f"{GAME}/reports", json={"against": 2}))["comparison"]
    assert (compared["fixed"], [each["setting"] for each in compared["differing"]]) == ([], ["min_slack"])


@pytest.mark.parametrize(("min_slack", "frames"), [(0.05, 3), (0.1, 6)])
def test_a_mend_leaves_that_much_slack_and_no_more(api, min_slack, frames):
    set_min_slack(api, min_slack)
    params = ok(api.post("/v1/physics/mend", json={"profile": "game/hero", "free": ["v0"]}))["params"]
    assert window(api, hero(**params)) == frames


def test_a_goal_that_must_stay_out_of_reach_fails_by_any_play(api):
    put(api, GAP | {"goals": [FAR | {"only": []}]})
    assert "must stay out of reach, but is reached at 60 fps" in refusals(api)["checks_failed"]


def test_an_optional_goal_that_becomes_too_tight_is_lost(api):
    save(api, "hero", EASY)
    put(api, GAP | {"goals": [FAR | {"optional": True}]})
    release(api, channel="live")
    save(api, "hero", TIGHT)
    assert (
        "loses goal `far` of level `cave` at 60 fps (it is possible, but with 0.033" in refusals(api)["level_regressed"]
    )


def test_a_platform_that_becomes_too_tight_is_lost_and_a_mend_gives_it_its_slack_back(api):
    save(api, "hero", hero(v0=12.4))
    put(api, GAP | {"goals": []})
    release(api, channel="live")
    save(api, "hero", TIGHT)
    assert "with 0.033 s of slack" in refusals(api)["level_regressed"]
    params = ok(api.post("/v1/physics/mend", json={"profile": "game/hero", "free": ["v0"]}))["params"]
    assert window(api, hero(**params)) == 3
    set_min_slack(api, 0)
    assert refusals(api) == {}


def test_the_setting_is_kept_unless_it_is_given_and_travels_in_an_export(api):
    assert ok(api.get(GAME))["min_slack"] == 0.05
    usual = api.get(f"{GAME}/export", params={"source": True}).content
    set_min_slack(api, 0.1)
    assert ok(api.put(GAME, json={}))["min_slack"] == 0.1

    ok(api.put("/v1/projects/copy", json={}))
    for export, seconds in ((api.get(f"{GAME}/export").content, 0.1), (usual, 0.05)):
        ok(api.post("/v1/projects/copy/import", content=export))
        assert ok(api.get("/v1/projects/copy"))["min_slack"] == seconds
    for wrong in (-0.01, 0.51, "1"):
        assert list(faults(api.put(GAME, json={"min_slack": wrong}))) == ["/min_slack"]
