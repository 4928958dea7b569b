from dataclasses import replace
from itertools import chain, repeat

import pytest

from hangtime.errors import Invalid, TooMuchWork
from hangtime.physics.fitting.fit import fit
from hangtime.physics.stepping.budget import Budget
from tests.physics.fitting.games import (
    PLAY,
    STANDING_JUMPS,
    Platformer,
    frames,
    in_whole_pixels,
    random_platformer,
    shoot,
)
from tests.physics.fitting.helpers import CONTROLLERS, HERO, at_two_rates, recorded, worst_prediction

SHOT = {"v0": 14, "angle_deg": 50, "gravity": 9.81}


def near(params):
    return {name: each if isinstance(each, str) else pytest.approx(each, rel=0.001) for name, each in params.items()}


def unsettled(fitted):
    return {each.name for each in fitted.undetermined}


@pytest.mark.parametrize("controller", CONTROLLERS)
def test_it_recovers_a_controller_that_was_played_in_godot(controller):
    params, loop = CONTROLLERS[controller]

    fitted = fit("jump", recorded(controller))

    assert fitted.matched
    assert fitted.profile.params == near(params)
    assert fitted.profile.loop == loop
    assert worst_prediction(fitted.profile, Platformer(params, loop)) < 0.5


@pytest.mark.parametrize("controller", CONTROLLERS)
def test_whole_pixels_from_godot_give_nearly_the_same(controller):
    params, loop = CONTROLLERS[controller]

    fitted = fit("jump", [in_whole_pixels(each) for each in recorded(controller)])

    assert fitted.matched
    assert fitted.profile.params.keys() == params.keys()
    assert worst_prediction(fitted.profile, Platformer(params, loop)) < 2


@pytest.mark.parametrize("controller", CONTROLLERS)
def test_it_needs_no_inputs(controller):
    fitted = fit("jump", [replace(each, jump=None, move=None) for each in recorded(controller)])

    assert fitted.matched
    assert fitted.profile.params == near(CONTROLLERS[controller][0])


@pytest.mark.parametrize(
    ("seed", "rounded", "percent"),
    [*((seed, in_whole_pixels, 2) for seed in (0, 2, 4)), *((seed, lambda trace: trace, 0.5) for seed in (1, 3, 5))],
)
def test_it_recovers_a_random_controller_from_uneven_frames(seed, rounded, percent):
    game = random_platformer(seed)

    fitted = fit("jump", [rounded(game.record(frames(fps, 0.25, seed))) for fps in (45, 144)])

    assert fitted.matched
    assert fitted.profile.params.keys() == game.params.keys()
    assert worst_prediction(fitted.profile, game) < percent


@pytest.mark.parametrize(
    ("params", "loop"),
    [
        ({"run_jump_bonus": 60}, {}),
        ({"sustain_time": 0.1, "takeoff_boost": 40, "overspeed_scale": 0.4}, {"tick_rate": 60, "jump_order": "last"}),
        ({}, {"tick_rate": 50, "interpolate": True}),
    ],
)
def test_it_recovers_rarer_rules(params, loop):
    fitted = fit("jump", at_two_rates(Platformer(HERO | params, loop)))

    assert (fitted.matched, fitted.profile.loop) == (True, loop)
    assert fitted.profile.params == pytest.approx(HERO | params, rel=0.002)


def test_it_finds_air_jumps_from_a_rise_and_from_a_fall():
    params = HERO | {"air_jumps": 1, "air_jump_v0": 350}
    doubles = [(0.2, 1, 1), (0.05, 1, 0), (1, 1, 1), (0.3, 0, 0), (0.5, 0, 1), (0.05, 0, 0), (0.9, 0, 1)]

    fitted = fit("jump", at_two_rates(Platformer(params), PLAY + doubles))

    assert fitted.profile.params == pytest.approx(params, rel=0.001)
    assert [each.take_off for each in fitted.flights].count("air") == 4


@pytest.mark.parametrize("loop", [{}, {"tick_rate": 60}])
def test_a_hitch_in_mid_air_shows_the_clamp_on_a_frame(loop):
    game = Platformer(HERO, loop | {"max_dt": 0.1})
    hitching = chain(repeat(1 / 90, 35), [0.24], frames(90))

    fitted = fit("jump", [game.record(hitching), game.record(frames(144))])

    assert (fitted.matched, fitted.profile.loop) == (True, game.loop)


@pytest.mark.parametrize(("loop", "rounded"), [({}, in_whole_pixels), ({"tick_rate": 60}, lambda trace: trace)])
def test_it_uses_the_clean_stretches_of_play_in_a_level(loop, rounded):
    game = Platformer(
        HERO,
        loop,
        floor=lambda x: 25 * (330 < x < 520) - 40 * (x >= 560),
        ceiling=lambda x: 55 if x < 5 else 1000,
        walls=(-50, 590),
    )

    fitted = fit("jump", [rounded(each) for each in at_two_rates(game)])

    assert fitted.matched
    assert fitted.profile.params == pytest.approx(HERO, rel=0.02)
    assert {each.reason for each in fitted.left_out} == {"ceiling", "wall", "fall"}


def test_a_ceiling_that_is_barely_touched_is_left_out_too():
    fitted = fit(
        "jump", at_two_rates(Platformer(HERO, ceiling=lambda x: 74 if x < 5 else 1000))
    )  # the apex is 76 to 79

    assert (fitted.matched, fitted.profile.params) == (True, HERO)
    assert [(each.trace, each.reason) for each in fitted.left_out] == [(0, "ceiling"), (1, "ceiling")]


def test_it_says_what_the_traces_cannot_settle_and_what_matters_comes_first():
    held_and_standing = Platformer(HERO).record(frames(60), [(0.2, 0, 0), (1, 0, 1)])

    little, much = fit("jump", [held_and_standing]), fit("jump", at_two_rates(Platformer(HERO)))

    settled_by_more = {"integrator", "tick_rate", "hold_penalty", "release_speed_scale", "run_speed", "ground_accel"}
    assert little.matched
    assert little.profile.params.keys() == {"v0", "gravity_up", "gravity_down"}
    assert settled_by_more <= unsettled(little)
    assert not settled_by_more & unsettled(much)
    assert [each.name for each in little.undetermined[:3]] == ["tick_rate", "run_speed", "hold_penalty"]
    assert [each.matters for each in little.undetermined] == [True] * 3 + [False] * (len(little.undetermined) - 3)


def test_an_engines_own_small_errors_get_no_parameter():
    def slips_near_the_apex(body, h, move, down):
        body.x += 0.004 * body.vx * h * (not body.grounded and abs(body.vy) < 130)

    params = {name: value for name, value in HERO.items() if name != "ground_accel"}

    fitted = fit("jump", at_two_rates(Platformer(params, quirk=slips_near_the_apex)))

    assert (fitted.matched, fitted.profile.params) == (True, pytest.approx(params, rel=0.005))


@pytest.mark.parametrize(("pixels", "loop", "unit"), [(1, {}, "px"), (1, {"engine": "unreal"}, "cm"), (40, {}, None)])
def test_lengths_that_are_too_large_for_metres_get_a_unit(pixels, loop, unit):
    params = {"v0": 430 / pixels, "gravity_up": 1150 / pixels, "run_speed": 220 / pixels}

    assert fit("jump", [Platformer(params).record(frames(60))], loop=loop).unit == unit


def test_one_length_of_hop_cannot_tell_a_cut_from_a_cap():
    trace = Platformer(HERO).record(frames(60), STANDING_JUMPS)

    assert "release_speed_cap" in unsettled(fit("jump", [trace]))


def test_what_is_known_is_kept_even_when_it_is_wrong():
    traces = at_two_rates(Platformer(HERO, {"tick_rate": 60}))

    right = fit("jump", traces, {"coyote_time": 0.1, "v0": 430}, {"engine": "godot_character"})
    wrong = fit("jump", traces[:1], {"gravity_up": 1400})

    assert (right.matched, right.profile.params) == (True, HERO | {"coyote_time": 0.1})
    assert right.profile.loop == {"engine": "godot_character"}
    assert not {"coyote_time", "tick_rate"} & unsettled(right)
    assert wrong.profile.params["gravity_up"] == 1400


def test_it_is_deterministic_and_counts_its_work():
    traces, budget = [in_whole_pixels(each) for each in at_two_rates(Platformer(HERO), STANDING_JUMPS)], Budget()

    assert fit("jump", traces, budget=budget) == fit("jump", traces)
    with pytest.raises(TooMuchWork):
        fit("jump", traces, budget=Budget((Budget().left - budget.left) // 2))


def test_a_trace_with_no_clean_flight_is_refused_with_the_cause():
    off_a_ledge = Platformer(HERO, floor=lambda x: -90 * (x > 50)).record(frames(60), [(1.5, 1, 0)])

    with pytest.raises(Invalid, match=r"Trace 1 holds no clean flight.*with no jump"):
        fit("jump", [Platformer(HERO).record(frames(60)), off_a_ledge])


@pytest.mark.parametrize(
    ("params", "loop"),
    [
        ({}, {}),
        ({"drag": 0.4}, {"integrator": "velocity_verlet"}),
        ({"drag": 0.4, "angle_deg": 160}, {"tick_rate": 50}),
        ({"quadratic_drag": 0.03}, {"integrator": "explicit_euler"}),
    ],
)
def test_it_recovers_a_projectile(params, loop):
    fitted = fit("projectile", [shoot(SHOT | params, frames(fps, 0.2), loop) for fps in (40, 120)])

    assert (fitted.matched, fitted.profile.loop) == (True, loop)
    assert fitted.profile.params == pytest.approx(SHOT | params, rel=0.001)


def test_a_projectile_in_whole_pixels():
    params = {"v0": 620, "angle_deg": 38, "gravity": 540, "drag": 0.5}

    fitted = fit("projectile", [in_whole_pixels(shoot(params, frames(fps, 0.2))) for fps in (40, 120)])

    assert fitted.matched
    assert fitted.profile.params == pytest.approx(params, rel=0.005)


def test_shots_may_be_aimed_anywhere_and_bounce():
    params = SHOT | {"drag": 0.3, "angle_deg": 20}

    fitted = fit("projectile", [shoot(params, frames(90, 0.2), angles=[20, 50, 120], bounce=0.5)])

    assert (fitted.matched, len(fitted.flights)) == (True, 3)
    assert fitted.profile.params == pytest.approx(params, rel=0.001)
    assert "angle_deg" in unsettled(fitted)


@pytest.mark.parametrize("height", [60, 74])
def test_a_low_ceiling_over_every_jump_is_not_taken_for_a_rule(height):
    fitted = fit("jump", at_two_rates(Platformer(HERO, ceiling=lambda x: height)))

    assert (fitted.matched, fitted.profile.params) == (True, near(HERO))


@pytest.mark.parametrize("accel", [0, 800])
def test_the_manuals_play_needs_no_move_column(accel):
    params = {name: value for name, value in (HERO | {"ground_accel": accel}).items() if value}
    play = [*PLAY, (0.5, 1, 0), (0.3, 1, 1), (0.8, 0, 1), (0.5, 1, 0)]  # and a stop in mid-air, between two runs

    fitted = fit("jump", [replace(each, move=None) for each in at_two_rates(Platformer(params), play)])

    assert (fitted.matched, fitted.profile.params) == (True, near(params))


def test_it_finds_a_release_that_stops_the_rise_dead():
    def falls_from_rest(body, h, move, down):
        body.vy -= (HERO["gravity_down"] - HERO["gravity_up"]) * h * (body.cut and body.vy == -HERO["gravity_up"] * h)

    params = HERO | {"release_speed_scale": 0}

    fitted = fit("jump", at_two_rates(Platformer(params, quirk=falls_from_rest)))

    assert (fitted.profile.params, fitted.profile.loop) == (near(params), {"apex_tie": "down"})
