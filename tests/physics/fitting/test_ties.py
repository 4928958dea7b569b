"""Round numbers make ties, which the last digit of a frame's length decides in the game and not in its trace."""

import io
from itertools import repeat

import pytest

from hangtime.formats.traces.reading import read_trace
from hangtime.physics.fitting.fit import fit
from tests.physics.fitting.games import PLAY, STANDING_JUMPS, Platformer, as_csv
from tests.physics.fitting.helpers import verify

JUMP = {"v0": 12, "gravity_up": 30, "gravity_down": 55, "run_speed": 8}  # vy is 0 after 24 frames at 60 fps
TIED = {
    "apex": JUMP,
    "release": JUMP | {"hold_penalty": 2.5},
    "threshold": JUMP | {"apex_threshold": 2, "apex_gravity_scale": 0.5},
    "timer": JUMP | {"sustain_time": 0.1},
    "turn": JUMP | {"ground_accel": 40, "turn_scale": 2},
}


def written(game, frame, *play):
    return read_trace(io.BytesIO(as_csv(game.record(repeat(frame), *play)).encode())).trace


@pytest.mark.parametrize("scale", [1, 64])
@pytest.mark.parametrize("error", [-3e-10, 0, 3e-10])
def test_one_held_jump_matches_on_either_side_of_its_apex(scale, error):
    params = {name: scale * value for name, value in JUMP.items()}
    trace = written(Platformer(params), 1 / 60 + error, [(0.2, 0, 0), (1, 0, 1)])

    assert verify(params, {}, [trace]).error_percent < 0.01
    assert not verify(params | {"gravity_down": scale * 57}, {}, [trace]).matched


@pytest.mark.parametrize("tie", TIED)
@pytest.mark.parametrize("error", [-3e-7, 0, 3e-7])
def test_a_correct_build_matches_however_its_ties_fall(tie, error):
    traces = [written(Platformer(TIED[tie]), 1 / fps + error) for fps in (30, 60)]

    assert verify(TIED[tie], {}, traces).matched


@pytest.mark.parametrize(("name", "value"), [("apex_threshold", 2.2), ("sustain_time", 0.104)])
def test_a_step_too_many_is_a_mismatch_where_there_is_no_tie(name, value):
    params = TIED["threshold" if name == "apex_threshold" else "timer"]
    trace = written(Platformer(params | {name: value}), 1 / 60)

    assert not verify(params | {name: 0.97 * params[name]}, {}, [trace]).matched


@pytest.mark.parametrize("fps", [60, 120])
def test_an_interpolated_tick_may_run_as_its_frame_ends(fps):
    loop = {"tick_rate": 60, "interpolate": True}

    assert verify(JUMP, loop, [written(Platformer(JUMP, loop), 1 / fps)]).matched


def test_a_frame_of_whole_milliseconds_may_have_been_cut_to_one_less():
    cut = Platformer(JUMP).record(repeat(0.007))  # what the game made of frames of 0.0079999999
    trace = read_trace(io.BytesIO(as_csv(cut).replace("0.007000000,", "0.008000000,").encode())).trace

    assert verify(JUMP, {"whole_ms": True}, [trace]).matched
    assert not verify(JUMP, {}, [trace]).matched


@pytest.mark.parametrize("tie", TIED)
def test_a_fit_invents_nothing_for_ties_that_fall_both_ways(tie):
    play = PLAY if tie == "turn" else [*STANDING_JUMPS, (0.3, 1, 0)]
    traces = [written(Platformer(TIED[tie]), frame, play) for frame in (1 / 30 - 3e-9, 1 / 60 + 3e-9, 1 / 144)]

    fitted = fit("jump", traces)

    assert (fitted.matched, fitted.profile.loop) == (True, {})
    assert fitted.profile.params == pytest.approx(TIED[tie], rel=0.002)
