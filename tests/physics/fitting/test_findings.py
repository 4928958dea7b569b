from dataclasses import replace

import numpy as np
import pytest

from hangtime.physics.fitting.fit import fit
from hangtime.physics.stepping.budget import Budget
from tests.physics.fitting.games import PLAY, STANDING_JUMPS, Platformer, frames, noise_traces, shoot
from tests.physics.fitting.helpers import HERO, at_two_rates, recorded

BUGS = {
    "gravity": "gravity_per_frame",
    "move": "move_per_frame",
    "move_x": "move_per_frame",
    "drag": "drag_per_frame",
    "steering": "steering_per_frame",
    "launch": "launch_times_dt",
}


def codes(fitted):
    return [each.code for each in fitted.findings]


def test_it_finds_the_missing_delta_in_godot():
    fitted = fit("jump", recorded("no_delta"))

    assert (fitted.matched, codes(fitted)) == (False, ["gravity_per_frame"])
    assert fitted.profile.params["gravity_up"] == pytest.approx(1100, rel=0.001)


@pytest.mark.parametrize("place", BUGS)
def test_each_bug_in_a_jump_is_named_with_the_numbers_that_mend_it(place):
    params = HERO | ({"drag": 0.8} if place == "drag" else {})

    fitted = fit("jump", [Platformer(params, forgets=[place]).record(frames(fps)) for fps in (50, 100)])

    assert (fitted.matched, codes(fitted)) == (False, [BUGS[place]])
    assert "Change `" in fitted.findings[0].detail
    assert fitted.profile.params == pytest.approx(params, rel=0.002)


@pytest.mark.parametrize("place", ["gravity", "move", "drag", "launch"])
def test_each_bug_in_a_projectile_is_named(place):
    params = {"v0": 14, "angle_deg": 50, "gravity": 9.81, "drag": 0.4}

    fitted = fit("projectile", [shoot(params, frames(fps), forgets=[place]) for fps in (40, 120)])

    assert codes(fitted) == [BUGS[place]]


def test_a_game_that_never_uses_the_frame_time_has_three():
    game = Platformer(HERO, forgets=["gravity", "move", "steering"])

    assert codes(fit("jump", at_two_rates(game))) == ["gravity_per_frame", "move_per_frame", "steering_per_frame"]


def test_uneven_frames_show_a_bug_in_one_trace():
    trace = Platformer(HERO, forgets=["gravity"]).record(frames(60, 0.3))

    assert codes(fit("jump", [trace])) == ["gravity_per_frame"]


def sonics_air_drag(body, h, move, down):
    if 0 < body.vy < 240:
        body.vx *= 31 / 32


def glide(body, h, move, down):
    if down:
        body.vy = max(body.vy, -120)


def jet_pack(body, h, move, down):
    if body.held and body.age < 0.25:
        body.vy += 2400 * h * (1 - body.age / 0.25)


@pytest.mark.parametrize(
    ("quirk", "play"), [(sonics_air_drag, PLAY), (glide, STANDING_JUMPS), (jet_pack, STANDING_JUMPS)]
)
def test_a_controller_outside_the_model_is_unexplained(quirk, play):
    fitted = fit("jump", [Platformer(HERO, {"tick_rate": 60}, quirk=quirk).record(frames(90), play)])

    assert (fitted.matched, codes(fitted)) == (False, ["unexplained"])
    assert fitted.error_percent > 0.5
    assert f"frame {fitted.first_difference.frame}," in fitted.findings[0].detail


@pytest.mark.parametrize("name", noise_traces(600))
def test_noise_is_given_up_on_in_few_steps(name):
    budget = Budget()

    fitted = fit("jump", [noise_traces(600)[name]], budget=budget)

    assert Budget().left - budget.left < 20_000_000
    assert (fitted.matched, codes(fitted)[-1]) == (False, "unexplained")
    assert "stopped early" in fitted.findings[-1].detail
    assert not any("explained as well" in each.detail for each in fitted.undetermined)


def test_noise_does_not_match_at_a_tick_rate_that_leaves_its_flights_out():
    real = Platformer(HERO).record(frames(60)).part(0, 600)

    assert not fit("jump", [replace(real, x=np.arange(600.0), y=np.random.default_rng(1).random(600))]).matched


def test_traces_of_two_games_are_not_taken_for_a_bug():
    fitted = fit("jump", [recorded("stock")[1], recorded("eased")[0]])  # at 60 and 144 fps

    assert codes(fitted) == ["unexplained"]
    assert "one build" in fitted.findings[0].detail


def test_a_wrong_kind_or_a_wrong_known_number_is_blamed():
    trace = Platformer(HERO).record(frames(60), [(0.2, 0, 0), (0.9, 0, 1), (0.2, 0, 0), (0.1, 0, 1), (0.8, 0, 0)])

    assert "fit it as a jump" in fit("projectile", [trace]).findings[-1].detail
    assert "(`v0`) was kept" in fit("jump", [trace], {"v0": 200}).findings[-1].detail
