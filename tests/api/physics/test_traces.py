import math

import pytest

from hangtime.limits import TRACE_BYTES
from tests.physics.fitting.games import Platformer, as_csv, frames
from tests.support.examples import GAME, HERO, HERO_PARAMS, faults, hero, new_token, ok, refused, save
from tests.support.server import bearer

PLAYED = {fps: Platformer(HERO_PARAMS).record(frames(fps)) for fps in (45, 144)}
FIT, VERIFY, BOTH = "/v1/physics/fit", "/v1/physics/verify", ["game/at-45", "game/at-144"]


@pytest.fixture
def stored(api):
    for fps, trace in PLAYED.items():
        ok(api.put(f"{GAME}/traces/at-{fps}", content=as_csv(trace)), 201)
    return api


@pytest.mark.both_databases
def test_a_trace_is_stored_listed_replaced_and_deleted(stored):
    path = f"{GAME}/traces/at-45"
    [_, listed] = ok(stored.get(f"{GAME}/traces"))["items"]
    assert (listed["name"], listed["frames"], listed["y"]) == ("at-45", len(PLAYED[45]), "down")
    assert listed["mean_fps"] == pytest.approx(45)

    refused(stored.put(path, content=as_csv(PLAYED[144]), headers={"If-None-Match": "*"}), 412)
    assert ok(stored.put(path, content=as_csv(PLAYED[144]), params={"y": "up"}), 200)["y"] == "up"
    ok(stored.delete(path), 204)

    refused(stored.get(path), 404)
    assert [each["action"] for each in ok(stored.get(f"{GAME}/audit"))["items"][:2]] == ["trace.deleted", "trace.saved"]


def test_a_traces_flights_can_be_laid_over_an_arc(stored):
    held, tapped, running, *_ = ok(stored.get(f"{GAME}/traces/at-144"))["flights"]

    assert (held["hold_time"], held["start_speed"], running["start_speed"]) == (None, 0, pytest.approx(8, rel=0.001))
    assert tapped["hold_time"] == pytest.approx(0.08, abs=1 / 144)
    assert held["points"][0] == {"frame": held["first_frame"] - 1, "t": 0, "x": 0, "y": 0}
    assert max(each["y"] for each in held["points"]) == pytest.approx(2.4 - 12 / 144 / 2, abs=0.001)


def test_a_fitted_profile_is_ready_to_save_and_verifies(stored):
    fitted = ok(stored.post(FIT, json={"kind": "jump", "traces": BOTH}))
    save(stored, "hero", fitted["profile"])

    assert fitted["profile"] == HERO | {"loop": {}}
    assert ok(stored.post(VERIFY, json={"profile": "game/hero", "traces": BOTH}))["matched"]


def test_a_mismatch_comes_with_points_to_draw(api):
    trace = PLAYED[45]
    inline = [
        {"dt": dt, "x": x, "y": y, "jump": bool(jump), "move": move}
        for dt, x, y, jump, move in zip(trace.dt, trace.x, trace.y, trace.jump, trace.move, strict=True)
    ]

    verdict = ok(api.post(VERIFY, json={"profile": hero(v0=13), "traces": [{"frames": inline}]}))

    assert verdict["suspects"][0] == {"name": "v0", "expected": 13, "seen": 12}
    flight = verdict["flights"][0]
    point = flight["points"][10]
    assert point["predicted_y"] - point["y"] == pytest.approx(point["t"], abs=0.008)  # 1 unit/s too fast
    assert point["error_percent"] == pytest.approx(
        100 * math.dist([point["y"]], [point["predicted_y"]]) / flight["size"]
    )


def test_bad_requests_point_at_the_fault(stored):
    backwards = [{"t": t, "x": 0, "y": 0} for t in (0, 0.1, 0.2, 0.1, 0.4)]

    assert (
        "backwards"
        in faults(stored.post(FIT, json={"traces": [BOTH[0], {"frames": backwards}]}))["/traces/1/frames/3/t"]
    )
    assert "/params/gravity" in faults(stored.post(FIT, json={"traces": BOTH, "params": {"gravity": 30}}))
    assert "/traces" in faults(stored.post(FIT, json={"traces": []}))
    assert "/profile" in faults(stored.post(VERIFY, json={"profile": {"kind": "values"}, "traces": BOTH}))
    refused(stored.post(FIT, json={"traces": ["game/none"]}), 404)
    refused(stored.put(f"{GAME}/traces/big", content=b"0" * (TRACE_BYTES + 1)), 413)


def test_another_projects_token_cannot_fit_a_trace(stored):
    ok(stored.put("/v1/projects/other", json={}))

    refused(stored.post(FIT, json={"traces": BOTH}, headers=bearer(new_token(stored, "qa", "other"))), 404)
