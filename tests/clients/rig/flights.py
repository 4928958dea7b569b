"""Playing flights through a client, and comparing them with the server's."""

import itertools
import json
import math

import numpy as np

from tests.clients.rig.games import CLIENTS, FAR, OPEN_GROUND


def read_cases():
    return json.loads((CLIENTS / "cases.json").read_text("utf-8"))


def button(frame_times, count, held_frames=math.inf):
    """(dt, held, pressed) for each frame, with a press on the first."""
    times = itertools.islice(itertools.cycle(frame_times), count)
    return [(dt, frame < held_frames, frame == 0) for frame, dt in enumerate(times)]


def states_of(frames):
    return [[frame[name] for name in ("x", "y", "vx", "vy")] for frame in frames]


def assert_flight(rows, states, what, y_down=False):
    """To seven digits, since Godot draws with 32-bit vectors."""
    flip = -1 if y_down else 1
    flown = [[row.x, flip * row.y, row.vx, flip * row.vy] for row in rows]
    np.testing.assert_allclose(flown, states, rtol=2e-7, atol=2e-8, err_msg=str(what))


def played(run, play, y_down=False, **options):
    """`run` is a game's `jump` or its `steer`."""
    entry = {"revision": 1, "unit": "m", "tags": [], **play["params"], "loop": play["loop"]}
    inputs = [
        (each["jump"], False, *(each[name] for name in ("move", "dash", "climb") if name in each))
        for each in play["inputs"]
        for _ in range(each["frames"])
    ]
    frames = [(dt, *each) for dt, each in zip(itertools.cycle(play["frame_times"]), inputs)]
    level = {name: play[name] for name in (*OPEN_GROUND, "ladder", "spring") if name in play}
    return run(entry, frames, y_down=y_down, **level, **options)


def assert_repeats_play(run, play, y_down=False, **options):
    rows = played(run, play, y_down, **options)

    assert_flight(rows, [frame[:4] for frame in play["frames"]], play | {"frames": ...}, y_down)
    assert [row.stopped for row in rows] == [frame[4] for frame in play["frames"]]


def assert_repeats_cases(game, y_down=False):
    document = read_cases()
    assert len(document["cases"]) > 200
    for case in document["cases"]:
        profile, states = document["profiles"][case["profile"]], case.pop("frames")
        entry = {"revision": 1, "unit": "m", "tags": [], **profile["params"], "loop": document["loops"][case["loop"]]}
        frames = button(case["frame_times"], len(states), case.get("held_frames", 0))
        if profile["kind"] == "jump":
            rows = game.jump(entry, frames, ledge=-FAR, y_down=y_down)
        else:
            rows = game.shoot(entry, frames, y_down=y_down)
        assert_flight(rows, states, case, y_down)
