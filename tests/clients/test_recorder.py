"""A recorder writes what it was given, digit for digit. The C# one runs in German."""

import csv
import random

import pytest

from tests.clients.rig.games import Refused
from tests.support.examples import ok


def recorded(game, frames, max_frames=1000):
    answer = game.ask("record", frames=frames, max_frames=max_frames)
    rows = [{name: float(cell) for name, cell in row.items()} for row in csv.DictReader(answer["csv"].splitlines())]
    assert answer["frames"] == len(rows)
    return rows


def walk(count, **inputs):
    return [{"dt": 0.25, "x": frame, "y": -frame} | inputs for frame in range(count)]


def test_every_digit_is_kept(game):
    draw = random.Random(1)
    frames = [
        {"dt": draw.uniform(0.001, 0.1), "x": draw.uniform(-1, 1) * 10**power, "y": -draw.random() * 10**power}
        | {"jump": draw.random() < 0.5, "move": draw.uniform(-1, 1)}
        | {"dash": draw.random() < 0.5, "climb": draw.uniform(-1, 1)}
        for power in range(-8, 9)
    ]

    for row, frame in zip(recorded(game, frames), frames, strict=True):
        assert list(row) == ["dt", "x", "y", "jump", "move", "dash", "climb"]
        # Godot's JSON, which brings the numbers in, can misread their last digits.
        assert row == pytest.approx(frame | {name: int(frame[name]) for name in ("jump", "dash")}, rel=1e-14, abs=1e-17)


@pytest.mark.parametrize("inputs", [{}, {"jump": False}, {"move": 0}, {"dash": True}, {"climb": -1}])
def test_an_input_that_is_not_given_has_no_column(game, inputs):
    assert recorded(game, walk(3, **inputs)) == walk(3, **inputs)


def test_an_input_that_some_frames_lack_has_no_column(game):
    assert recorded(game, walk(2, jump=True, move=1) + walk(1, move=1)) == walk(2, move=1) + walk(1, move=1)


@pytest.mark.parametrize("count", [4, 5, 11])
def test_a_full_recorder_keeps_the_latest_frames_in_order(game, count):
    assert recorded(game, walk(count), max_frames=4) == walk(count)[-4:]


def test_clearing_a_full_recorder_starts_afresh(game):
    assert recorded(game, walk(6) + walk(1, clear=True) + walk(2), max_frames=4) == walk(1) + walk(2)


def test_a_paused_frame_is_left_out(game):
    assert recorded(game, walk(2) + walk(3, dt=0)) == walk(2)


def test_a_recorder_with_no_room_is_refused(game):
    with pytest.raises(Refused, match="must be a whole number above 0, not 0"):
        recorded(game, walk(1), max_frames=0)


def test_the_server_takes_a_recorded_jump_and_finds_it_true_to_its_profile(game, studio):
    params = {"v0": 10.3, "gravity_up": 31, "run_speed": 5, "ground_accel": 12}
    inputs = [(1 / 60, 10 <= frame < 60, False, 1) for frame in range(80)]
    rows = game.jump(studio.entry("jump", params), inputs, vx=0)
    frames = [
        {"dt": dt, "x": row.x, "y": row.y, "jump": held, "move": move}
        for (dt, held, _, move), row in zip(inputs, rows, strict=True)
    ]
    trace = game.ask("record", frames=frames, max_frames=1000)["csv"]

    ok(studio.http.put(f"{studio.path}/traces/hero", content=trace, headers={"Content-Type": "text/csv"}))

    assert studio.physics("verify", "jump", params, traces=[f"{studio.project}/hero"])["matched"]
