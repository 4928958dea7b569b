import math

import numpy as np
import pytest

from tests.api.levels.test_at_the_gate import CAVE, EXIT, put
from tests.judging.test_gate import DIPPING, GAP, gap_crossed
from tests.support.examples import GAME, faults, hero, new_token, ok, refused, save

MEND = "/v1/physics/mend"
WALL = {"name": "wall", "type": "reach", "height": 2.25}
ENOUGH = 12.125  # 12 steps of 1/30 s rise (12 v0 - 78) / 30


def peak(v0, gravity):
    """At 30 fps, under semi-implicit Euler."""
    return np.max([steps * v0 / 30 - gravity * steps * (steps + 1) / 1800 for steps in range(40)], axis=0)


def mend(api, checks, free, **more):
    return ok(api.post(MEND, json={"profile": hero() | {"checks": checks}, "fps": [30], "free": free, **more}))


def metric(name, **bounds):
    return {"name": name, "type": "metric", "metric": name, **bounds}


def test_one_parameter_moves_just_far_enough(api):
    found = mend(api, [WALL], ["v0"])
    assert (found["found"], found["blocking"]) == (True, [])
    assert ENOUGH <= found["params"]["v0"] < ENOUGH + 0.003
    assert found["params"] | {"v0": 12} == hero()["params"]


def test_two_parameters_share_the_change(api):
    more, less = np.meshgrid(np.linspace(0, 0.15, 600), np.linspace(0, 0.15, 600))
    least = np.hypot(more, less)[peak(12 * (1 + more), 30 * (1 - less)) >= 2.7].min()
    found = mend(api, [WALL | {"height": 2.7}], ["v0", "gravity_up"])
    assert peak(found["params"]["v0"], found["params"]["gravity_up"]) >= 2.7
    assert math.hypot(*found["changes"].values()) / 100 == pytest.approx(least, rel=0.015)


def test_a_parameter_that_does_not_help_is_left_alone(api):
    assert list(mend(api, [WALL], ["run_speed", "v0", "hold_penalty"])["changes"]) == ["v0"]


def test_a_narrow_band_is_not_stepped_over(api):
    v0 = mend(api, [metric("apex_height", min=3, max=3.005)], ["v0"])["params"]["v0"]
    assert 3 <= peak(v0, 30) <= 3.005


def test_a_second_parameter_makes_up_for_what_the_first_breaks(api):
    checks = [WALL | {"height": 2.6}, metric("range", max=5.5)]
    alone = mend(api, checks, ["v0"])
    assert (alone["found"], alone["blocking"], alone["params"]) == (False, ["wall", "range"], hero()["params"])

    params = mend(api, checks, ["v0", "run_speed"])["params"]
    flown = ok(api.post("/v1/physics/simulate", json={"profile": hero(**params), "fps": 30}))["simulated"]
    assert 2.6 <= flown["apex_height"] < 2.63
    assert 5.4 < flown["range"] <= 5.5


def test_only_what_the_free_parameters_cannot_mend_is_named(api):
    assert mend(api, [WALL, metric("range", min=7)], ["run_speed"])["blocking"] == ["wall"]


def test_a_profile_that_passes_is_left_as_it_is(api):
    found = mend(api, [WALL], ["v0"], fps=[60])
    assert (found["found"], found["changes"], found["params"]) == (True, {}, hero()["params"])


def test_a_stored_profile_and_its_draft_bring_its_levels_and_nothing_is_stored(api):
    save(api, "hero", hero())
    put(api, CAVE)
    for asked in ({"profile": "game/hero"}, {"profile": hero(v0=11), "draft_of": "game/hero"}):
        found = ok(api.post(MEND, json=asked | {"fps": [30, 60], "free": ["v0"]}))
        assert found["params"]["v0"] == pytest.approx(ENOUGH, abs=0.01)
    assert ok(api.get(f"{GAME}/profiles/hero"))["revision"] == 1

    save(api, "hero", hero() | {"checks": [metric("apex_height", max=2.22)]})
    stuck = ok(api.post(MEND, json={"profile": "game/hero", "fps": [30], "free": ["v0"]}))
    assert stuck["blocking"] == ["apex_height", "cave/exit"]


def test_a_draft_needs_the_right_to_read_its_project(api):
    save(api, "hero", hero())
    ok(api.put("/v1/projects/other", json={}))
    stranger = {"Authorization": f"Bearer {new_token(api, 'qa', 'other')}"}
    body = {"profile": hero(), "draft_of": "game/hero", "free": ["v0"]}
    assert api.post(MEND, json=body, headers=stranger).status_code in (403, 404)


@pytest.mark.parametrize(
    ("name", "said"),
    [("v00", "Did you mean `v0`"), ("drag", "is 0"), ("air_jumps", "by a share"), ("run_speed", "twice")],
)
def test_a_parameter_that_cannot_be_free_is_named(api, name, said):
    body = {"profile": hero() | {"checks": [WALL]}, "free": ["run_speed", name]}
    assert said in faults(api.post(MEND, json=body))["/free/1"]


def test_with_nothing_asked_there_is_nothing_to_mend(api):
    refused(api.post(MEND, json={"profile": hero(), "free": ["v0"]}), 422, "nothing_to_mend")


def test_a_mend_holds_between_the_listed_rates_as_the_gate_does(api):
    """It crosses the gap at 30 and 60 fps as it is, but not at 32."""
    save(api, "hero", {"kind": "jump", "params": DIPPING, "checks": [GAP]})
    ok(api.put(GAME, json={"fps": [30, 60]}))
    faster = ok(api.post(MEND, json={"profile": "game/hero", "free": ["run_speed"]}))["params"]["run_speed"]
    assert faster == pytest.approx(6 * 3.5 / min(map(gap_crossed, range(30, 61))), rel=2e-4)
    assert "fails at 32 fps" in ok(api.get(f"{GAME}/profiles?failing=true"))["items"][0]["failures"][0]


@pytest.mark.both_databases
def test_a_mend_of_a_base_breaks_none_of_its_variants(api):
    """The walker must not climb the wall, and the grandchild's range is capped. Both follow the base's v0."""
    ok(api.put(GAME, json={"fps": [30]}))
    save(api, "hero", hero() | {"checks": [WALL]})
    save(api, "walker", {"base": "hero", "inherit_checks": False})
    save(api, "broken", {"base": "hero", "scale": {"v0": 0.5}})
    request = {"profile": "game/hero", "free": ["v0"]}
    assert ok(api.post(MEND, json=request))["params"]["v0"] == pytest.approx(ENOUGH, abs=0.01)

    save(api, "child", {"base": "walker", "checks": [metric("apex_height", max=2.22)]})
    put(api, CAVE | {"profiles": ["hero", "walker"], "goals": [EXIT | {"only": ["hero"]}]})
    for asked in (request, request | {"profile": hero(v0=11) | {"checks": [WALL]}, "draft_of": "game/hero"}):
        stuck = ok(api.post(MEND, json=asked))
        assert not stuck["found"]
        assert set(stuck["blocking"]) == {"wall", "cave/exit", "child: apex_height", "walker: cave/exit"}


def test_what_only_a_variant_fails_is_mended_through_its_base_once_that_passes(api):
    ok(api.put(GAME, json={"fps": [30]}))
    save(api, "hero", hero() | {"checks": [WALL]})
    save(api, "tired", {"base": "hero", "scale": {"v0": 0.5}})
    request = {"profile": "game/hero", "free": ["v0"]}
    first = ok(api.post(MEND, json=request))
    assert "`tired: wall`" in first["detail"]

    save(api, "hero", hero(v0=first["params"]["v0"]) | {"checks": [WALL]})
    assert ok(api.post(MEND, json=request))["params"]["v0"] == pytest.approx(2 * ENOUGH, abs=0.01)
    stuck = ok(api.post(MEND, json=request | {"free": ["run_speed"]}))
    assert (stuck["found"], stuck["blocking"]) == (False, ["tired: wall"])


@pytest.mark.parametrize("goals", [[EXIT | {"optional": True}], []], ids=["optional goal", "platform"])
def test_a_mend_brings_back_what_the_live_release_reaches(api, goals):
    ok(api.put(GAME, json={"fps": [30]}))
    save(api, "hero", hero(v0=13))
    put(api, CAVE | {"goals": goals})
    ok(api.post(f"{GAME}/releases", json={"channel": "live"}))
    save(api, "hero", hero(v0=11))
    found = ok(api.post(MEND, json={"profile": "game/hero", "free": ["v0"]}))
    assert found["params"]["v0"] == pytest.approx(ENOUGH, abs=0.01)
