"""What the gate checked is what the game runs: every client against vectors from the server's `simulate`."""

import itertools
import math

import pytest

from tests.clients.games import FAR, Refused

EVERY_JUMP_RULE = {
    "v0": 12.3,
    "gravity_up": 31,
    "gravity_down": 55,
    "hold_penalty": 2.5,
    "release_speed_scale": 0.8,
    "release_speed_cap": 7,
    "sustain_time": 0.06,
    "apex_threshold": 1.5,
    "apex_gravity_scale": 0.5,
    "max_fall_speed": 11,
    "run_speed": 8.4,
}
PROFILES = [
    ("jump", {"v0": 8, "gravity_up": 24, "gravity_down": 48, "run_speed": 5}),  # vy lands on exactly 0
    ("jump", EVERY_JUMP_RULE),
    ("jump", {"v0": 270, "gravity_up": 812.5, "run_speed": 320.5, "drag": 0.7}),
    ("projectile", {"v0": 450, "angle_deg": 125, "gravity": 900, "launch_height": 2, "drag": 0.4}),
    ("projectile", {"v0": 30, "angle_deg": 40, "gravity": 60, "drag": 0.3, "quadratic_drag": 0.02}),
]
OWN_LOOPS = [
    {"integrator": "velocity_verlet", "apex_tie": "down"},
    {"integrator": "explicit_euler", "tick_rate": 50, "logic": "frame", "interpolate": True},
    {"integrator": "velocity_verlet", "max_dt": 0.04, "max_step": 0.015, "substeps": 3, "drag_order": "after_step"},
    {"tick_rate": 25, "round_velocity": True},
    {"max_speed": 5, "max_travel": 0.06, "units_per_meter": 2},
]
FRAME_TIMES = [[1 / 30], [1 / 144], [0.016, 0.0071, 0.15, 0.0004, 0.033]]


def button(frame_times, count, hold_time=None, whole_ms=False):
    """A press on the first frame, held for `hold_time` on the game's own clock."""
    clock, frames = 0, []
    for dt in itertools.islice(itertools.cycle(frame_times), count):
        frames.append((dt, hold_time is None or clock < hold_time - 1e-9, not frames))
        clock += max(1, int(dt * 1000)) / 1000 if whole_ms else dt
    return frames


def assert_flight(rows, frames, what, y_down=False):
    flip = -1 if y_down else 1
    flown = [number for row in rows for number in (row.x, flip * row.y, row.vx, flip * row.vy)]
    assert flown == pytest.approx([frame[name] for frame in frames for name in ("x", "y", "vx", "vy")], abs=1e-8), what


@pytest.fixture(scope="module")
def vectors(studio):
    """(kind, bundle entry, button frames, the server's frames), for each engine, profile, timing and hold."""
    made = []
    for loop in [{"engine": engine} for engine in studio.engines()] + OWN_LOOPS:
        for kind, params in PROFILES:
            entry = studio.entry(kind, params, loop)
            if entry["loop"]["round_velocity"] and params["v0"] < 100:
                continue  # whole metres a second would round gravity away
            holds = [None, 0.1, 0] if params is EVERY_JUMP_RULE else [None]
            for frame_times, hold_time in itertools.product(FRAME_TIMES, holds):
                frames = studio.simulate(kind, params, loop, frame_times=frame_times, hold_time=hold_time)
                made.append(
                    (kind, entry, button(frame_times, len(frames), hold_time, entry["loop"]["whole_ms"]), frames)
                )
    return made


@pytest.mark.parametrize("y_down", [False, True], ids=["y up", "y down"])
def test_steppers_match_simulate_frame_for_frame(game, vectors, y_down):
    assert len(vectors) > 400
    for kind, entry, presses, frames in vectors:
        if kind == "jump":
            rows = game.jump(entry, presses, ledge=-FAR, y_down=y_down)
        else:
            rows = game.shoot(entry, presses, y_down=y_down)
        assert_flight(rows, frames, (entry, presses[:5]), y_down)


@pytest.mark.parametrize("y_down", [False, True], ids=["y up", "y down"])
@pytest.mark.parametrize("hold_time", [None, 0.1, 0])
def test_an_engine_that_takes_each_steps_gravity_matches_simulate(game, studio, hold_time, y_down):
    params, loop = EVERY_JUMP_RULE | {"run_speed": 0}, {"engine": "unity_2d"}
    frames = studio.simulate("jump", params, loop, fps=50, hold_time=hold_time)[:-1]  # the last is below the ground

    rows = game.steer(studio.entry("jump", params, loop), button([0.02], len(frames), hold_time), y_down=y_down)

    assert_flight(rows, frames, hold_time, y_down)


@pytest.mark.parametrize("y_axis", ["up", "down"])
def test_wave_and_orbit_match_trajectory(game, studio, y_axis):
    wave = {"wave_amplitude": 0.7, "wave_hz": 2.5, "wave_phase_deg": 30}
    orbit = {"orbit_radius": 0.4, "orbit_hz": -1.5, "orbit_phase_deg": 100, "orbit_growth": 0.8}
    params = {"v0": 20, "angle_deg": 60, "gravity": 9.81, "launch_height": 1.5, "lifetime": 2} | wave | orbit
    points = studio.physics("trajectory", "projectile", params, samples=80, y_axis=y_axis)["points"][1:]
    entry = studio.entry("projectile", params, {"integrator": "velocity_verlet"})  # which is exact without drag

    rows = game.shoot(entry, button([2 / 80], 80), y_down=y_axis == "down")

    assert_flight(rows, points, y_axis)


def test_a_projectile_stops_at_its_lifetime(game, studio):
    entry = studio.entry("projectile", {"v0": 10, "angle_deg": 180, "gravity": 0, "lifetime": 0.3})

    rows = game.shoot(entry, button([0.1], 5))

    assert [row.stopped for row in rows] == [False, False, True, True, True]
    assert (rows[-1].x, rows[-1].y) == (pytest.approx(-3), 0)


def test_a_projectile_stops_on_the_tick_that_hits_however_long_the_frame(game, studio):
    entry = studio.entry("projectile", {"v0": 100, "angle_deg": 0, "gravity": 0, "lifetime": 9}, {"tick_rate": 100})

    (row,) = game.shoot(entry, button([0.5], 1), wall=6.5)

    assert (row.x, row.stopped) == (pytest.approx(7), True)


@pytest.mark.parametrize(("field", "value"), [("integrator", "rk4"), ("drag_form", "from_a_later_server")])
@pytest.mark.parametrize("kind", ["jump", "projectile"])
def test_a_loop_that_the_stepper_lacks_is_refused_by_name(game, studio, kind, field, value):
    entry = studio.entry(kind, dict(PROFILES)[kind])
    entry["loop"][field] = value

    with pytest.raises(Refused, match=f"cannot follow .* {field} is {value}.*approximate"):
        (game.jump if kind == "jump" else game.shoot)(entry, button([0.02], 1))


def test_rk4_approximated_on_request_is_the_same_arc_without_drag(game, studio):
    params, loop = {"v0": 12, "gravity_up": 30}, {"integrator": "rk4"}
    frames = studio.simulate("jump", params, loop, fps=50)

    rows = game.jump(studio.entry("jump", params, loop), button([0.02], len(frames)), ledge=-FAR, approximate=True)

    assert_flight(rows, frames, loop)


def test_a_paused_frame_moves_nothing(game, studio):
    entry = studio.entry("jump", {"v0": 270, "gravity_up": 800}, {"engine": "quake3"})

    rising, paused = game.jump(entry, [(0.02, True, True), (0, True, False)])

    assert paused[:4] == rising[:4]
    assert math.isclose(rising.vy, 270 - 800 * 0.02)
