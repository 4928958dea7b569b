"""A jump with a dash and a wall jump, wherever a profile goes."""

import csv
import io

import pytest

from tests.api.releases.shipping import codes, preview, release
from tests.support.examples import DASH, GAME, HERO, KICK, WALL, faults, hero, ok, refused, save

SWITCHES = {"air_control": False, "wall_refills_dash": True, "dash_aim": "eight_way"}
NINJA = hero(**DASH, **KICK)
CLIMBER = hero(**KICK | {"wall_jump_lock": 0.1})


def physics(api, route, profile, **body):
    return ok(api.post(f"/v1/physics/{route}", json={"profile": profile, **body}))


def params_of(api, name):
    return ok(api.get(f"{GAME}/profiles/{name}"))["params"]


def test_targets_and_checks_hold_a_dash_to_what_the_loop_makes_of_it(api):
    checks = [
        {"name": "short", "type": "metric", "metric": "dash_distance", "max": 2.6},
        {"name": "steady", "type": "drift", "metric": "dash_distance", "max_percent": 5},
        {"name": "no dash", "type": "metric", "metric": "dash_distance", "max": 0, "params": {"dash_speed": 0}},
        WALL | {"height": 1},
    ]
    profile = NINJA | {"checks": checks, "targets": {"dash_distance": 2.4}}

    judged = physics(api, "assess", profile, fps=[30, 100], jitter={"trials": 3, "sd": 0})

    assert [[each["fps"] for each in check["failures"]] for check in judged["checks"]] == [[30], [30], [], []]
    assert judged["checks"][3]["detail"].endswith("(plain jumps only, with no dash or wall jump)")
    assert judged["targets"][0]["detail"].startswith("dash_distance is 2.67 at 30 fps")
    assert any(reason.startswith("dash_distance varies by 11.11%") for reason in judged["reasons"])


def test_a_report_shows_a_moves_drift_in_each_format_and_beside_a_report_without_it(api):
    save(api, "hero", HERO)
    save(api, "plain", HERO)
    ok(api.put(f"{GAME}/captures/deck", content="16.7\n" * 200))
    asked = {"fps": [30], "capture": "deck", "jitter": {"trials": 3}}
    ok(api.post(f"{GAME}/reports", json=asked))
    save(api, "hero", NINJA)

    report = ok(api.post(f"{GAME}/reports", json=asked | {"against": 1}))

    assert report["worst_drift_percent"] == pytest.approx(100 / 9, abs=0.01)
    rows = list(csv.DictReader(io.StringIO(api.get(f"{GAME}/reports/2?format=csv").text)))
    assert [row["dash_distance_drift_percent"][:5] for row in rows] == ["11.11", "", "", ""]
    page = api.get(f"{GAME}/reports/2?format=html").text
    assert "ash distance (m)" in page
    assert "+11.1%" in page


def test_the_arcs_of_the_moves_end_where_their_metrics_say(api):
    profile = hero(**DASH, **KICK | {"wall_jump_lock": 0.2})
    metrics = physics(api, "metrics", profile)

    dash, kick = (
        physics(api, "trajectory", profile, move=move, samples=999)["points"] for move in ("dash", "wall_jump")
    )

    assert (dash[-1]["x"], dash[-1]["y"]) == pytest.approx((metrics["dash_gap"], 0), abs=1e-9)
    assert next(point["y"] for point in dash if point["vx"] == 20) == pytest.approx(2.4 / 2)
    assert max(point["x"] for point in kick) == pytest.approx(8 * 0.2, abs=0.01)
    back = next(point for point in kick[1:] if point["x"] == 0)
    assert back["y"] == pytest.approx(metrics["wall_jump_gain"], abs=0.01)
    assert "/move" in faults(api.post("/v1/physics/trajectory", json={"profile": HERO, "move": "wall_jump"}))


def test_design_keeps_the_moves_and_no_air_control(api):
    kept = DASH | SWITCHES | {"takeoff_boost": 2}
    wish = {"kind": "jump", "apex_height": 2, "apex_time": 0.4, "range": 8, "params": kept}

    designed = ok(api.post("/v1/physics/design", json=wish))

    assert designed["params"] == pytest.approx(designed["params"] | kept | {"run_speed": 8 / 0.8 - 2})
    assert designed["metrics"]["dash_distance"] == pytest.approx(2.4)


@pytest.mark.both_databases
def test_the_library_sorts_by_a_move_and_a_diff_shows_it(api):
    for name, profile in {"plain": HERO, "far": hero(**DASH | {"dash_speed": 30}), "near": HERO}.items():
        save(api, name, profile)
    save(api, "near", hero(**DASH, air_control=False))

    assert [each["name"] for each in ok(api.get(f"{GAME}/profiles?sort=dash_distance"))["items"]] == ["near", "far"]
    diff = ok(api.get(f"{GAME}/profiles/near/diff?from=1&to=2"))
    assert diff["params"]["air_control"] == {"from": True, "to": False}
    assert diff["metrics"]["dash_distance"] == {"from": None, "to": pytest.approx(2.4)}


@pytest.mark.parametrize("file_type", ["csv", "xlsx", "json"])
def test_switches_and_choices_come_back_from_an_export(api, file_type):
    save(api, "ninja", hero(**DASH, **SWITCHES))
    save(api, "tame", {"base": "ninja", "params": {"air_control": True}})
    exported = api.get(f"{GAME}/export?format={file_type}").content
    save(api, "ninja", HERO)
    save(api, "tame", {"base": "ninja"})

    ok(api.post(f"{GAME}/import?overwrite=true", content=exported))

    assert params_of(api, "ninja") == hero(**DASH, **SWITCHES)["params"]
    assert params_of(api, "tame")["air_control"] is True


def test_a_switch_is_no_number(api):
    save(api, "hero", HERO)
    assert "/params/air_control" in faults(api.put(f"{GAME}/profiles/other", json=hero(air_control=0)))
    assert "/scale/air_control" in faults(
        api.put(f"{GAME}/profiles/other", json={"base": "hero", "scale": {"air_control": 2}})
    )
    assert "/scale/air_control" in faults(
        api.post(f"{GAME}/adjust", json={"profiles": ["hero"], "scale": {"air_control": 2}})
    )
    assert "/free/0" in faults(api.post("/v1/physics/mend", json={"profile": "game/hero", "free": ["air_control"]}))
    assert (
        "true or false"
        in refused(api.post(f"{GAME}/import", content="name,air_control\nhero,0.5\n"), 422)["errors"][0]["detail"]
    )


@pytest.mark.parametrize(
    ("scaled", "grown"),
    [
        ("range", {"dash_distance", "dash_gap"}),
        ("apex_height", {"wall_jump_height", "wall_jump_gain"}),
        ("airtime", set()),
    ],
)
def test_adjusting_scales_each_move_on_its_own_axis(api, scaled, grown):
    more = {"wall_jump_lock": 0.15, "air_accel": 200, "dash_end_speed": 5, "dash_hang_time": 0.05, "climb_speed": 4}
    before = save(api, "ninja", hero(**DASH, **KICK | more))["metrics"]
    save(api, "hero", HERO)

    ok(api.post(f"{GAME}/adjust", json={"profiles": ["ninja", "hero"], "scale": {scaled: 2}}))

    after = ok(api.get(f"{GAME}/profiles/ninja"))
    for metric in ("dash_distance", "dash_gap", "wall_jump_height", "wall_jump_gain"):
        assert 0 < after["metrics"][metric] == pytest.approx(before[metric] * (2 if metric in grown else 1))
    assert after["params"]["climb_speed"] == {"range": 4, "apex_height": 8, "airtime": 2}[scaled]
    assert params_of(api, "hero").keys() == HERO["params"].keys()  # so older clients can still run it


def test_the_gate_warns_once_when_a_wall_becomes_climbable(api):
    save(api, "hero", NINJA)
    assert release(api, channel="live")["warnings"] == []

    save(api, "hero", CLIMBER)
    [warning] = release(api, channel="live")["warnings"]
    assert warning["code"] == "endless_wall_climb"
    assert "hero at 30, 60" in warning["detail"]

    save(api, "hero", hero(**CLIMBER["params"] | {"wall_jump_vy": 10}))
    assert preview(api, channel="live")["warnings"] == []


def test_a_hotfix_can_flip_a_switch_that_makes_a_wall_climbable(api):
    save(api, "hero", hero(**CLIMBER["params"], air_control=False))
    release(api, channel="live")

    plan = preview(api, channel="live", base="live", set={"hero": {"air_control": True}})

    assert (codes(plan["warnings"]), plan["refusals"]) == (["endless_wall_climb"], [])


def test_a_diff_leaves_out_a_metric_that_differs_only_by_rounding(api):
    for lock in (0.3, 0.1):
        save(api, "ninja", hero(air_accel=40, wall_jump_vx=8, wall_jump_vy=11, wall_jump_lock=lock))

    assert list(ok(api.get(f"{GAME}/profiles/ninja/diff?from=1&to=2"))["metrics"]) == ["wall_jump_gain"]


def test_routes_refuse_a_wall_jump_that_never_comes_down(api):
    level = {"body": {"w": 1, "h": 1}, "start": {"x": 1, "y": 0}, "boxes": [{"x": 0, "y": -1, "w": 4, "h": 1}]}
    reply = api.post("/v1/physics/routes", json={"profile": hero(**KICK | {"wall_jump_vy": 1e6}), "level": level})
    assert reply.status_code == 422
    assert faults(reply)
    assert all(pointer.startswith("/profile/params") for pointer in faults(reply))
