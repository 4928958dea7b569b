"""Wall jumps, dashes, ladders and springs in both jumpers, against the server's `replay`."""

import numpy as np
import pytest

from tests.clients.generate import moves
from tests.clients.rig.flights import assert_repeats_play, played, read_cases

DT = 0.02
JUMP = {"v0": 10, "gravity_up": 50, "run_speed": 5}
NEUTRAL = {"air_control": True, "air_dashes": 10, "dash_aim": "level", "dash_ends_at_wall": False}
NEUTRAL |= {"wall_refills_dash": False}
either_way_up = pytest.mark.parametrize("y_down", [False, True], ids=["y up", "y down"])


def places(rows, y_down=False):
    return [[row.x, -row.y if y_down else row.y] for row in rows]


@either_way_up
def test_a_jumper_repeats_every_play_frame_for_frame(game, y_down):
    for play in read_cases()["moves"]:
        assert_repeats_play(game.jump, play, y_down, vx=0)


@either_way_up
def test_an_engine_jumper_is_where_the_server_has_it_in_every_plain_play(game, y_down):
    """A speed that a step's end sets, as a dash's end does, reaches an engine with the next step."""
    plays = [play for play in read_cases()["moves"] if play["plain"]]
    assert len(plays) >= 10
    for play in plays:
        rows, expected = played(game.steer, play, y_down), [frame[:2] for frame in play["frames"]]
        np.testing.assert_allclose(places(rows, y_down), expected, rtol=2e-7, atol=2e-8, err_msg=str(play))


@pytest.mark.parametrize("name", [*moves.ALWAYS, *moves.SOMETIMES, *moves.CHOICES])
def test_a_client_that_passed_over_a_parameter_would_fail_several_plays(javascript, name):
    def shows_it(play):
        without = play | {"params": play["params"] | {name: NEUTRAL.get(name, 0)}}
        expected = [frame[:2] for frame in play["frames"]]
        return not np.allclose(places(played(javascript.jump, without, vx=0)), expected, atol=1e-4)

    assert sum(map(shows_it, read_cases()["moves"])) >= 2


@pytest.fixture(params=["jump", "steer"], ids=["moved by the client", "moved by an engine"])
def play(request, game, studio):
    at_rest = {"vx": 0} if request.param == "jump" else {}
    run = getattr(game, request.param)
    return lambda params, frames, **level: run(studio.entry("jump", JUMP | params), frames, **at_rest, **level)


def test_the_rise_after_an_upward_dash_is_not_cut_short(play):
    params = {"dash_speed": 12, "dash_time": 2 * DT, "dash_aim": "eight_way", "release_speed_cap": 3, "hold_penalty": 4}

    rows = play(params, [(DT, False, False, 0, True, 1)] * 5)

    assert [row.vy for row in rows] == pytest.approx([12, 12, 11, 10, 9])


def test_a_pause_takes_nothing_from_a_dash(play):
    frames = [(dt, False, False, 0, True, 0) for dt in (0, DT, 0, 0, DT, DT, DT)]

    assert play({"dash_speed": 20, "dash_time": 3 * DT}, frames)[-1].x == pytest.approx(20 * 3 * DT)


def test_a_rise_that_the_game_sets_without_bounce_is_cut_as_it_always_was(game, studio):
    entry = studio.entry("jump", JUMP | {"release_speed_cap": 6, "hold_penalty": 2})

    rows = game.jump(entry, [(DT, False, False)] * 2, y=1, vy=9)

    assert [row.vy for row in rows] == pytest.approx([6 - 2, 6 - 4])
