"""How long a fit of a minute of play or of noise takes, and how often a fit predicts a random controller."""

import time
import timeit

from benchmarks.harness import Row
from hangtime.physics.fitting.fit import fit
from hangtime.physics.fitting.reading.trace import Trace
from tests.physics.fitting.games import PLAY, Platformer, frames, in_whole_pixels, noise_traces, random_platformer
from tests.physics.fitting.helpers import worst_prediction

HERO = {"v0": 430, "gravity_up": 1150, "gravity_down": 1800, "hold_penalty": 2.4, "run_speed": 220, "air_accel": 900}
SEEDS = range(1000, 1100)


def measure(part: str) -> list[Row]:
    """`part` is cost or accuracy."""
    return _cost() if part == "cost" else _accuracy()


def _accuracy() -> list[Row]:
    exact = rounded = 0
    for seed in SEEDS:
        game = random_platformer(seed)
        traces = [game.record(frames(fps, 0.25, seed)) for fps in (45, 144)]
        exact += worst_prediction(fit("jump", traces).profile, game) < 0.5
        rounded += worst_prediction(fit("jump", list(map(in_whole_pixels, traces))).profile, game) < 2
    return [
        (f"Of {len(SEEDS)} random controllers, those whose fit predicts other jumps to 0.5%", exact, "at least 100"),
        ("The same from whole pixels, to 2%", rounded, "at least 100"),
    ]


def _glide(body, h, move, down):
    body.vy = max(body.vy, -120) if down else body.vy


def _minute(game: Platformer) -> Trace:
    return game.record(frames(144, 0.2), PLAY * 6)


def _seconds(trace: Trace) -> float:
    """Of processor time, so that other programs do not count."""
    return min(timeit.repeat(lambda: fit("jump", [trace]), timer=time.process_time, number=1, repeat=3))


def _cost() -> list[Row]:
    traces = {
        "uneven frames": _minute(Platformer(HERO)),
        "a fixed tick and whole pixels": in_whole_pixels(_minute(Platformer(HERO, {"tick_rate": 60}))),
        "a glide, which nothing explains": _minute(Platformer(HERO, quirk=_glide)),
    }
    seconds = {what: _seconds(trace) for what, trace in traces.items()}
    rows: list[Row] = [
        (f"Time played over time to fit, at 144 fps: {what}", float(trace.t[-1]) / seconds[what], "at least 10")
        for what, trace in traces.items()
    ]
    noise = max(map(_seconds, noise_traces(5000).values())) / seconds["uneven frames"]
    return [*rows, ("Time for the slowest 5,000 frames of noise ÷ that for the uneven minute", noise, "at most 5")]
