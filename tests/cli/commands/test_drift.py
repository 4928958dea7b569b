import math
import tempfile

import pytest

from hangtime.cli.command import flag_of
from hangtime.physics.model.loop import Loop
from hangtime.physics.model.parameters import parameters_of
from hangtime.physics.model.profiles import KINDS
from tests.cli.terminal import HERO_FLAGS, as_json, error_of, printed, put, rows_of
from tests.support.examples import HERO, hero, ok

pytestmark = pytest.mark.usefixtures("desk")


def test_it_prints_a_table_with_no_server_and_leaves_nothing_behind(tmp_path, impostor, monkeypatch):
    (scratch := tmp_path / "scratch").mkdir()
    monkeypatch.setattr(tempfile, "tempdir", str(scratch))

    rows = rows_of(printed(f"drift {HERO_FLAGS} --fps 30,60,144"))

    apex = rows["fps"].index("apex_height")
    # Semi-implicit Euler peaks v0 / (2 fps) short of v0² / 2g.
    assert [rows[name][apex] for name in ("exact", "30", "60", "144")] == ["2.4000", "2.2000", "2.3000", "2.3585"]
    assert rows["30"][apex + 1] == "-8.33%"
    assert not impostor.requests
    assert sorted(path.name for path in tmp_path.rglob("*")) == ["desk", "scratch"]


def test_a_dash_has_a_table_of_its_own():
    moves = "--dash-speed 20 --dash-time 0.12 --dash-aim eight_way --no-air-control --dash-ends-at-wall"
    rows = rows_of(printed(f"drift {HERO_FLAGS} {moves} --fps 30").split("\n\n")[1])

    assert [rows[name][:2] for name in ("fps", "30")] == [["dash_distance", "drift"], ["2.6667", "+11.11%"]]


def test_a_projectile_is_told_by_its_flags_and_flies_under_the_loop_given():
    sweep = as_json("drift --v0 20 --angle-rad 0.5 --gravity 10 --engine quake3 --no-round-velocity --fps 30-50:10")

    assert sweep["exact"]["range"] == pytest.approx(20**2 * math.sin(1) / 10)
    assert [row["fps"] for row in sweep["rows"]] == [30, 40, 50]
    assert (sweep["loop"]["whole_ms"], sweep["loop"]["round_velocity"]) == (True, False)


def test_a_stored_revision_gives_what_its_parameters_give_offline(project):
    put(project, "hero", HERO)
    put(project, "hero", hero(v0=5))
    how = "--fps 30,59.94 --hold-time 0.1 --jitter sd=0.2,trials=50 --tick-rate 50"

    stored = as_json(f"drift Hero@1 {how}")

    assert stored == as_json(f"drift {HERO_FLAGS} --hold-penalty 2.5 --run-speed 8 {how}")
    assert stored["exact"]["apex_height"] == pytest.approx(1.59)


def test_a_stored_profile_flies_at_its_projects_rates(project):
    put(project, "hero", HERO)
    ok(project.put(str(project.base_url).rstrip("/"), json={"fps": [25, 50]}))

    assert {"25", "50"} <= set(rows_of(printed("drift hero --jitter 0.1")))


def test_a_rate_that_cannot_finish_the_flight_says_why():
    text = printed(f"drift {HERO_FLAGS} --fps 30,144 --landing-height 2.3")

    assert set(rows_of(text)["30"]) == {"-"}
    assert "At 30 fps: " in text


def test_every_described_parameter_and_loop_field_has_a_flag():
    words = printed("drift --help").split()

    for described in (*KINDS.values(), Loop):
        assert {flag_of(name) for name in parameters_of(described)} <= set(words)


@pytest.mark.parametrize(
    ("arguments", "says"),
    [
        ("", "Give either parameters"),
        ("hero --v0 12", "Give either parameters"),
        ("hero", "--project"),
        ("--v0 12", "--gravity-up"),
        ("--v0 12 --gravity 30", "For a jump, give --gravity-up"),
        ("--v0 12 --gravity-up -30", "--gravity-up must be above 0, not -30. y is up here"),
        ("--v0 12 --gravity-up 9,81", "'9,81' is not a number"),
        ("--v0 nan --gravity-up 30", "'nan' is not a number"),
        ("--v0 1e999 --gravity-up 30", "too large"),
        ("--v0 12 --gravity-up 30 --angle-deg 40", "--angle-deg is for a projectile"),
        (f"{HERO_FLAGS} --hold-penalty 3000", "To give a gravity, use --gravity-released."),
        (f"{HERO_FLAGS} --fps 0,30", "--fps: It must be at least 1"),
        (f"{HERO_FLAGS} --engine phazer", "Did you mean `phaser`?"),
        (f"{HERO_FLAGS} --jitter trails=3", "Did you mean `trials`?"),
    ],
)
def test_a_mistake_is_named_by_its_flag(arguments, says):
    assert says in error_of(f"drift {arguments}")


def test_a_standing_jump_steers_up_to_speed():
    steering = "--run-speed 8 --ground-accel 24 --steering proportional --start-speed 0"
    airtime = 0.4 + math.sqrt(2 * 2.4 / 55)
    expected = 8 * airtime - 8 * (1 - math.exp(-3 * airtime)) / 3
    assert as_json(f"drift {HERO_FLAGS} {steering}")["exact"]["range"] == pytest.approx(expected)
