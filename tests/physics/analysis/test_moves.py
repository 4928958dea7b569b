"""The metrics of a dash and a wall jump: against formulas, against fine steps, and against play."""

import math
from dataclasses import replace
from itertools import pairwise

import pytest

from hangtime.errors import Invalid
from hangtime.physics.analysis.measure import compare, measure
from hangtime.physics.analysis.simulate import simulate
from hangtime.physics.analysis.sweep import sweep
from hangtime.physics.analysis.warnings import profile_warnings
from hangtime.physics.character.keys import Stretch
from hangtime.physics.character.replay import replay
from hangtime.physics.model.levels import Box, Collider, Level, Place
from hangtime.physics.model.metric_names import DRIFT_METRICS, MOVE_METRICS
from hangtime.physics.model.profiles import build_profile
from hangtime.physics.stepping.frames import steady
from tests.physics.examples import Dice, flight

PLAIN = {"v0": 12, "gravity_up": 30, "gravity_down": 60, "run_speed": 8}  # 2.4 high, after 0.4 s
DASH = {"dash_speed": 20, "dash_time": 0.12}
KICK = {"wall_jump_vx": 8, "wall_jump_vy": 9, "wall_jump_lock": 0.2}  # 1.35 high, after 0.3 s
REFILLED = DASH | {"wall_refills_dash": True}
FALL = math.sqrt(2 * 2.4 / 60)
ONE_WALL = Level(Collider(1, 1), Place(-0.5, 0), (Box(-99, -101, 199, 1), Box(0, -100, 1, 999)))


def moving(params, **loop):
    return flight(build_profile("jump", PLAIN | params), **loop)


def at(fps, subject, metric):
    return float(measure(subject, metric, steady([fps]))[0])


def codes(warnings):
    return [each.code for each in warnings]


@pytest.mark.parametrize("scale", [1, 32])
@pytest.mark.parametrize(
    ("params", "metric", "expected"),
    [
        (DASH, "dash_distance", 20 * 0.12),
        # Two falls of half the height take the longest.
        (DASH, "dash_gap", 8 * (0.4 + math.sqrt(2) * FALL) + 2.4),
        (DASH | {"dash_hang_time": 0.1}, "dash_gap", 8 * (0.5 + math.sqrt(2) * FALL) + 2.4),
        # Speeds u and w before and after it share the fall as u² to w².
        (DASH | {"air_control": False}, "dash_gap", 8 * 0.4 + math.hypot(8, 20) * FALL + 2.4),
        (KICK, "wall_jump_height", 9**2 / 60),
        (KICK | {"sustain_time": 0.1}, "wall_jump_height", 9**2 / 60 + 0.9),
        (KICK | {"wall_jump_lock": 0.1}, "wall_jump_gain", 1.35),  # back before its apex
        (KICK, "wall_jump_gain", 1.35 - 30 * (0.4 - 0.3) ** 2),
        # With acceleration a and no lock, it is back after 2 vx / a.
        (KICK | {"wall_jump_lock": 0, "air_accel": 36}, "wall_jump_gain", 1.35 - 30 * (16 / 36 - 0.3) ** 2),
        (KICK | {"wall_jump_lock": 0.3}, "wall_jump_gain", 0),
        (KICK | {"air_control": False}, "wall_jump_gain", 0),
        (KICK | {"wall_jump_lock": 0.3, "air_jumps": 2} | DASH, "wall_jump_gain", 0),  # they run out
        (KICK | {"wall_jump_lock": 0.3} | REFILLED, "wall_jump_gain", 1.35),  # a dash from the apex covers 2.4
        (KICK | {"wall_jump_lock": 0.3, "dash_cooldown": 1} | REFILLED, "wall_jump_gain", 0),
    ],
)
def test_each_metric_has_its_formula(params, metric, expected, scale):
    lengths = ("v0", "gravity", "speed", "vx", "vy", "accel")
    scaled = {name: each * scale for name, each in (PLAIN | params).items() if any(part in name for part in lengths)}
    assert moving(params | scaled).metrics[metric] == pytest.approx(expected * scale, rel=1e-6)


def test_a_dash_lasts_whole_steps():
    rows = sweep(moving(DASH), [30, 60, 144]).rows
    assert [row.simulated.dash_distance for row in rows] == pytest.approx([20 * 4 / 30, 20 * 8 / 60, 20 * 18 / 144])
    assert rows[0].drift.dash_distance.percent == pytest.approx(100 / 9)
    assert simulate(moving(DASH), [1 / 30]).drift == rows[0].drift
    assert at(30, moving(DASH, tick_rate=50), "dash_distance") == pytest.approx(2.4)


def test_only_the_moves_that_a_jump_has_are_listed():
    def listed(params):
        return set(vars(simulate(moving(params), [1 / 60]).drift)) - set(DRIFT_METRICS)

    assert listed({}) == listed({"dash_speed": 20}) == set()
    assert listed(DASH | {"air_dashes": 0}) == {"dash_distance"}
    assert listed(DASH | KICK) == set(MOVE_METRICS)
    plain = moving({})
    assert [plain.metric(metric) for metric in MOVE_METRICS] == [0, plain.arc.range, 0, 0]
    assert [at(60, plain, metric) for metric in MOVE_METRICS] == pytest.approx([0, at(60, plain, "range"), 0, 0])


def random_moves(seed):
    dice = Dice(f"moves {seed}")
    params = {"dash_speed": dice.uniform(10, 25), "dash_time": dice.uniform(0.08, 0.2)}
    params |= {"wall_jump_vx": dice.uniform(4, 10), "wall_jump_vy": dice.uniform(8, 13)}
    params |= dice.sometimes(
        air_accel=(25, 90),
        wall_jump_lock=(0.05, 0.3),
        dash_end_speed=(0, 10),
        dash_delay=(0.02, 0.1),
        dash_hang_time=(0.02, 0.1),
        max_fall_speed=(8, 14),
        drag=(0.1, 1),
        hold_penalty=(1.5, 3),
    )
    params |= {name: dice.choice([True, False]) for name in ("wall_refills_dash", "dash_ends_at_wall")}
    return params | {"dash_aim": dice.choice(["level", "eight_way"]), "air_control": seed % 5 > 0}


@pytest.mark.parametrize("seed", range(12))
def test_fine_steps_agree_with_the_exact_metrics(seed):
    subject = replace(moving(random_moves(seed)), landing_height=[0, 1, -2][seed % 3])
    found = [each for each in compare(subject, {}, 0.3) if each.metric in MOVE_METRICS]
    assert [(each.metric, each.ok) for each in found] == [(metric, True) for metric in MOVE_METRICS], found


def aims_of(subject):
    return [(1, 0), (1, 1), (0, 1)] if subject.profile.dash_aim == "eight_way" else [(1, 0)]


def with_dash(frames, pressed, move, climb):
    held = [Stretch(1, 1, True)] * frames
    return [Stretch(1, move, True, True, climb) if frame == pressed else each for frame, each in enumerate(held)]


@pytest.mark.parametrize("seed", range(10))
def test_the_gap_is_the_best_that_any_press_plays(seed):
    subject = moving(random_moves(seed), **[{}, {"integrator": "velocity_verlet"}, {"tick_rate": 50}][seed % 3])
    pit = Level(Collider(1, 1), Place(0, 0), (Box(-99, -1, 98.6, 1), Box(-99, -101, 199, 1)))
    fps = 50 if subject.loop.tick_rate else 30

    def gap(*dash):  # a frame of running gives full speed, and the jump then starts at x = 0
        inputs = [Stretch(1, 1), *with_dash(120, *dash)]
        frames = replay(subject, [1 / fps], inputs, pit, Place(-8 / fps, 0)).frames
        above, below = next(pair for pair in pairwise(frames) if pair[1].y < -1e-9)
        return above.x + (below.x - above.x) * above.y / (above.y - below.y)

    best = max(gap(frame, *aim) for frame in range(1, 50) for aim in aims_of(subject))
    assert at(fps, subject, "dash_gap") == pytest.approx(best)


@pytest.mark.parametrize("seed", range(10))
def test_the_gain_is_the_highest_second_wall_jump_that_plays(seed):
    subject = moving(random_moves(seed))

    def second_take_off(frames, *dash):
        inputs = with_dash(frames, *dash)
        inputs = [Stretch(1, 1), *inputs[:-1], replace(inputs[-1], jump=False), Stretch(1, 1, True)]
        played = replay(subject, [1 / 20], inputs, ONE_WALL)
        heights = [played.frames[move.frame - 1].y for move in played.moves if move.name == "wall_jump"]
        return heights[1] - heights[0] if heights[1:] else 0

    presses = [-1, *range(1, 16)] if subject.profile.wall_refills_dash else [-1]
    tried = [(frames, at, *aim) for at in presses for aim in aims_of(subject) for frames in range(max(2, at + 2), 26)]
    assert at(20, subject, "wall_jump_gain") == pytest.approx(max(0, *(second_take_off(*each) for each in tried)))


def test_a_wall_that_only_some_frame_rates_can_climb_is_warned_of_by_rate():
    subject = moving(KICK | {"wall_jump_lock": 0.26}, integrator="explicit_euler")  # 0.1 too low by design
    swept = sweep(subject, [30, 1000])

    assert swept.exact.wall_jump_gain == 0
    [warning] = [each for each in swept.warnings if each.code == "endless_wall_climb"]
    assert warning.detail.startswith("At 30 fps, one wall")
    assert "endless_wall_climb" not in codes(sweep(replace(subject, muted=["endless_wall_climb"]), [30]).warnings)
    assert codes(sweep(moving(KICK), [31, 61]).warnings) == ["endless_wall_climb"]


@pytest.mark.parametrize(
    ("params", "named"),
    [
        ({"dash_speed": 20}, "`dash_time` is 0"),
        ({"dash_time": 0.1}, "`dash_speed` is 0"),
        ({"wall_coyote_time": 0.1}, "no wall jump"),
        ({"wall_slide_accel": 5}, "no slide"),
        ({"wall_jump_vx": 5}, "`wall_jump_vy` is 0"),
        (KICK | {"wall_jump_lock": 0}, "cancels `wall_jump_vx`"),
    ],
)
def test_a_half_set_move_is_warned_of(params, named):
    warning = profile_warnings(moving(params))[0]
    assert warning.code == "half_set_move"
    assert named in warning.detail


def test_whole_moves_get_no_warning():
    assert profile_warnings(moving(DASH | KICK | {"wall_jump_lock": 0.3, "wall_slide_speed": 2})) == []


def test_a_wall_jump_that_outlasts_the_limit_is_refused():
    with pytest.raises(Invalid, match="does not end"):
        moving({"wall_jump_vy": 90_000}).metric("wall_jump_height")
