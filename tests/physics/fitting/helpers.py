import os
from itertools import islice
from pathlib import Path

import numpy as np
import pytest

from hangtime.formats.traces.reading import read_trace
from hangtime.physics.character.keys import Stretch
from hangtime.physics.character.replay import replay
from hangtime.physics.fitting import verify as verifying
from hangtime.physics.model.engines import resolve_loop
from hangtime.physics.model.profiles import build_profile
from hangtime.physics.stepping.flight import Flight
from tests.physics.fitting.games import PLAY, frames

HERO = {"v0": 430, "gravity_up": 1150, "gravity_down": 1800, "release_speed_scale": 0.5, "run_speed": 220}
HERO |= {"ground_accel": 1400}

# The constants in the scripts that Godot played, by Hangtime's names.
_ACCELERATING = {"release_speed_scale": 0.5, "max_fall_speed": 323, "ground_accel": 1436}
_EASED = {"gravity_down": 1088 * 1.61, "hold_penalty": 2.25, "ground_accel": 7.4 * 254, "steering": "proportional"}
CONTROLLERS = {
    "stock": ({"v0": 406, "gravity_up": 1123, "run_speed": 234}, {"tick_rate": 60, "jump_order": "last"}),
    "accelerating": ({"v0": 450, "gravity_up": 1242, "run_speed": 234} | _ACCELERATING, {"tick_rate": 60}),
    "eased": ({"v0": 403, "gravity_up": 1088, "run_speed": 254} | _EASED, {}),
}


def verify(params, loop, traces, kind="jump"):
    return verifying.verify(build_profile(kind, params), resolve_loop(loop), traces)


def at_two_rates(game, play=PLAY):
    return [game.record(frames(fps, 0.2), play) for fps in (45, 144)]


def recordings(controller):
    """The files of a controller that was played in Godot."""
    if not (folder := os.environ.get("HANGTIME_TEST_TRACES")):
        pytest.skip("HANGTIME_TEST_TRACES does not name a folder of traces from Godot")
    return sorted(Path(folder).glob(f"{controller}*"))


def recorded(controller):
    traces = []
    for path in recordings(f"{controller}_"):
        with path.open("rb") as file:
            traces.append(read_trace(file).trace)
    assert traces
    return traces


def worst_prediction(profile, game):
    """Percent by which a fitted profile misses any position in jumps that it was not shown, of their size."""
    flight, worst = Flight(build_profile("jump", profile.params), resolve_loop(profile.loop)), 0
    for fps in (40, 100):
        for run_up, hold in ((0, 0.11), (0.06, 0.21), (1, 0.06), (1, 1.5)):
            real = game.record(frames(fps), [(0.101, 0, 0), (run_up, 1, 0), (hold, 1, 1), (1.6 - hold, 1, 0)])
            inputs = [Stretch(1, move, jump) for move, jump in islice(zip(real.move, real.jump, strict=True), 1, None)]
            played = replay(flight, [1 / fps], inputs).frames
            x, y = np.array([(each.x, each.y) for each in played]).T
            airborne = np.flatnonzero(real.y > real.y[0])
            size = max(np.ptp(real.y), np.ptp(real.x[airborne]))
            before = airborne[0] - 1
            misses = np.hypot(x - x[before] - real.x + real.x[before], y - real.y + real.y[0])[airborne]
            worst = max(worst, 100 * misses.max() / size)
    return worst
