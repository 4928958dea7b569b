"""What a fit makes of the loop: what it learns, and what it leaves as it is."""

from dataclasses import replace
from itertools import product
from pathlib import Path

import numpy as np
import pytest

from hangtime.formats.traces.reading import read_trace
from hangtime.physics.fitting.fit import fit
from tests.physics.fitting.games import PLAY, RUNNING_JUMP, Platformer, frames, in_whole_pixels
from tests.physics.fitting.helpers import HERO, at_two_rates, verify, worst_prediction

GODOT = {"engine": "godot_character"}
PLAIN = {"v0": 300, "gravity_up": 980, "run_speed": 130}
WHOLE_MOVES = {"round_move": True}


def each_tick(params, rate, play=PLAY, **loop):
    """A row for each tick, so that no frame rate shows."""
    return [Platformer(params, loop).record(frames(rate), play)]


def main_questions(fitted):
    return [each.name for each in fitted.undetermined if each.matters]


@pytest.mark.parametrize("base", [GODOT, {"tick_rate": 60, "max_dt": 0.25}, {"engine": "godot_rigid"}, {}])
def test_a_row_for_each_tick_leaves_the_loop_in_use_alone(base):
    fitted = fit("jump", each_tick(HERO, 60), base_loop=base)

    assert (fitted.objection, fitted.profile.params, fitted.profile.loop) == (None, HERO, base)
    assert main_questions(fitted) == ([] if base else ["tick_rate"])


def test_with_no_loop_in_use_a_hidden_tick_gives_no_loop():
    fitted = fit("jump", each_tick(HERO, 60))

    assert (fitted.objection, fitted.profile.loop, fitted.undetermined[0].name) == (None, None, "tick_rate")


def test_an_order_that_v0_makes_up_for_is_asked_about_and_not_stored():
    game = Platformer(PLAIN, {"tick_rate": 60, "jump_order": "last"})

    fitted = fit("jump", at_two_rates(game), base_loop=GODOT)

    assert (fitted.profile.params, fitted.profile.loop) == (pytest.approx(PLAIN | {"v0": 300 + 980 / 60}, 1e-5), GODOT)
    assert main_questions(fitted) == ["jump_order"]
    assert "`v0` is 300" in fitted.undetermined[0].detail
    assert worst_prediction(fitted.profile, game) < 0.01


def test_a_loop_that_would_have_to_guess_the_tick_is_not_to_be_saved():
    traces = each_tick(HERO | {"air_accel": 500}, 60, jump_order="last")  # the steering shows the order

    assert "fixed tick" in fit("jump", traces, base_loop={}).objection
    assert fit("jump", traces, loop={"tick_rate": 0}, base_loop={}).objection is None
    assert fit("jump", traces, base_loop=GODOT).profile.loop == GODOT | {"jump_order": "last"}


@pytest.mark.parametrize("rate", [0, 50])
def test_what_two_rates_settle_is_changed_and_no_more(rate):
    game = Platformer(HERO, {"tick_rate": rate} if rate else {})

    fitted = fit("jump", at_two_rates(game), base_loop=GODOT | {"max_dt": 0.2})

    assert (fitted.profile.params, fitted.profile.loop) == (HERO, GODOT | {"max_dt": 0.2, "tick_rate": rate})


@pytest.mark.parametrize(
    ("given", "rate", "rows"),
    [*product(["loop", "base_loop"], [30, 120], ["ticks"]), ("loop", 30, "frames"), ("base_loop", 120, "frames")],
)
def test_an_engine_may_tick_at_another_rate(given, rate, rows):
    traces = each_tick(HERO, rate) if rows == "ticks" else at_two_rates(Platformer(HERO, {"tick_rate": rate}))

    fitted = fit("jump", traces, **{given: GODOT})

    assert (fitted.matched, fitted.profile.params, fitted.profile.loop) == (True, HERO, GODOT | {"tick_rate": rate})
    assert main_questions(fitted) == ["tick_rate"] * ((given, rows) == ("base_loop", "ticks"))


def test_a_tick_rate_that_is_given_is_kept():
    fitted = fit("jump", each_tick(PLAIN, 120, RUNNING_JUMP), loop=GODOT | {"tick_rate": 60})

    assert (fitted.matched, fitted.profile.loop["tick_rate"]) == (False, 60)


class JumpsAfterMoving(Platformer):
    def _step(self, body, h, move, down, pressed):
        super()._step(body, h, move, down, getattr(body, "pressed", False))
        body.pressed = pressed


@pytest.mark.parametrize(("given", "rates"), [("base_loop", [60]), ("loop", [60, 144])])
def test_two_ticks_in_every_frame_are_found_where_one_cannot_explain_it(given, rates):
    params, loop = PLAIN | {"ground_accel": 600}, GODOT | {"tick_rate": 120}
    traces = [JumpsAfterMoving(params, {"tick_rate": 120}).record(frames(fps)) for fps in rates]

    fitted = fit("jump", traces, **{given: GODOT})

    assert (fitted.matched, fitted.profile.params, fitted.profile.loop) == (True, params, loop)
    assert verify(params, loop, traces).matched


def test_ticks_that_run_a_frame_early_or_late_are_still_found():
    game = Platformer(PLAIN, {"tick_rate": 120})
    trace = game.record(frames(144))
    sway = 0.0015 * np.sin(np.arange(len(trace)) / 40)  # s between the engine's clock and the one that it reports

    fitted = fit("jump", [replace(trace, dt=trace.dt + np.diff(sway, prepend=0))])

    assert (fitted.matched, fitted.profile.params, fitted.profile.loop) == (True, PLAIN, game.loop)


def test_a_jump_that_is_set_after_the_move_starts_within_a_frame():
    fitted = fit("jump", at_two_rates(JumpsAfterMoving(PLAIN, {"tick_rate": 120})))

    assert (fitted.matched, fitted.profile.params, fitted.profile.loop) == (True, PLAIN, {"tick_rate": 120})


@pytest.mark.parametrize("loop", [WHOLE_MOVES, WHOLE_MOVES | {"tick_rate": 50}])
def test_a_game_that_rounds_each_move_is_learnt_and_predicted(loop):
    game = Platformer({"v0": 600, "gravity_up": 1800, "run_speed": 360}, loop)
    traces = [game.record(frames(fps)) for fps in (60, 144)]

    fitted = fit("jump", traces, base_loop={})

    assert (fitted.matched, fitted.error_percent, fitted.profile.loop) == (True, pytest.approx(0), loop)
    assert fitted.profile.params == pytest.approx(game.params, rel=0.02)
    assert worst_prediction(fitted.profile, game) < 2  # a pixel or two
    assert verify(game.params, loop, traces).matched
    assert main_questions(fitted) == []


def test_a_half_may_round_either_way_but_a_wrong_speed_may_not():
    params = {"v0": 600, "gravity_up": 1800, "run_speed": 360}  # 2.5 px a frame
    down, up = (Platformer(params, WHOLE_MOVES).record(frames(144 + error)) for error in (1e-6, -1e-6))

    assert np.ptp(up.x) == pytest.approx(1.5 * np.ptp(down.x))
    assert verify(params, WHOLE_MOVES, [down, up]).matched
    assert verify(params | {"run_speed": 355}, WHOLE_MOVES, [up]).suspects[0].name == "run_speed"
    assert "round_move" in {each.name for each in verify(params, {}, [up]).suspects}


@pytest.mark.parametrize(("gravity", "loop"), [(7000, {}), (900, {"tick_rate": 30})])  # a pixel a step or more
def test_rounded_positions_are_not_taken_for_rounded_moves(gravity, loop):
    game = Platformer({"v0": gravity / 2.5, "gravity_up": gravity, "run_speed": 217}, loop)

    fitted = fit("jump", [in_whole_pixels(game.record(frames(fps), RUNNING_JUMP)) for fps in (37, 45)])

    assert (fitted.matched, fitted.profile.loop) == (True, loop)


def test_a_game_that_keeps_its_speed_in_whole_pixels_has_its_true_run_speed():
    traces = []
    for path in sorted((Path(__file__).parent / "data").glob("rounded-*.csv")):
        with path.open("rb") as file:
            traces.append(read_trace(file).trace)

    fitted = fit("jump", traces)

    assert [each.code for each in fitted.findings] == ["gravity_per_frame", "speed_rounded"]
    assert (fitted.profile.loop, fitted.unit, fitted.error_percent) == (WHOLE_MOVES, "px", pytest.approx(0))
    # At 60 fps it rises by 20 px, then by 2 less a frame, falls by 10 at most, and runs by 6.
    assert fitted.profile.params == {"v0": 22 * 60, "gravity_up": 2 * 3600, "max_fall_speed": 600, "run_speed": 360}
