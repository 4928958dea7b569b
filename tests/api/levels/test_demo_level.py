"""What the demo's level says of itself, and what the manual's picture says of it."""

from hangtime.tuning.demo import LEVELS, PROFILES
from tests.support.examples import ok

RATES = [30, 60, 120, 144, 240]


def jump(**changes):
    shipped = PROFILES["variable-height"]
    return {"kind": "jump", "params": shipped.params | changes, "checks": shipped.checks}


def reached(api, profile):
    request = {"profile": profile, "level": LEVELS["first-steps"].source(), "proofs": False}
    replies = [ok(api.post("/v1/physics/routes", json=request | {"fps": fps})) for fps in RATES]
    return [[goal["name"] for goal in reply["goals"] if goal["reached"]] for reply in replies]


def test_the_exit_is_always_reached_and_the_secret_at_all_but_30_fps(api):
    assert reached(api, jump()) == [["exit"]] + [["exit", "secret"]] * 4


def test_a_slower_run_passes_the_checks_and_loses_the_exit(api):
    slower = jump(run_speed=7)

    assessed = ok(api.post("/v1/physics/assess", json={"profile": slower, "fps": RATES}))

    assert [check["verdict"] for check in assessed["checks"]] == ["pass", "pass"]
    assert not any("exit" in goals for goals in reached(api, slower))
