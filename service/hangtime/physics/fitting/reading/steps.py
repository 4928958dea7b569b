"""A trace without the frames in which the game did not step."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np

from hangtime.physics.fitting.reading.ticks import count_ticks
from hangtime.physics.fitting.reading.trace import Flags, Trace
from hangtime.physics.jit import Floats, Indices

LONGEST_DASH_DELAY = 0.15  # s
_LONGEST_DASH = 0.7  # s from a press, with any slowing down
_LONGEST_REPEAT = 0.04  # s


@dataclass(frozen=True, eq=False)
class TraceSteps:
    """Step j moves the body from place j - 1 to place j. Step 0 is the start."""

    trace: Trace
    rows: Indices
    h: Floats  # s
    ticks: Indices  # in each step; 1 with no fixed tick
    rounds_moves: bool  # each loses its remainder, so the error of rounding does not average out

    def __len__(self) -> int:
        return len(self.rows)

    @cached_property
    def t(self) -> Floats:
        return np.cumsum(self.h)

    @cached_property
    def x(self) -> Floats:
        return self.trace.x[self.rows]

    @cached_property
    def y(self) -> Floats:
        return self.trace.y[self.rows]

    @cached_property
    def usual_h(self) -> float:
        return float(np.median(self.h[1:]))

    def speeds(self, places: Floats) -> Floats:
        return np.concatenate([[0], np.diff(places) / self.h[1:]])

    def speed_over(self, places: Floats, first: int, last: int) -> float:
        """The mean speed over these steps, leaving out any that are beyond the trace."""
        first, last = max(first, 1), min(last, len(self) - 1)
        return float((places[last] - places[first - 1]) / (self.t[last] - self.t[first - 1])) if first <= last else 0.0

    def seconds(self, first: int, last: int) -> float:
        """How long these steps last."""
        return float(self.t[last] - self.t[max(first - 1, 0)])

    def window(self, speed: float) -> int:
        """How many steps it takes to measure a speed to a tenth of this one, through the rounding."""
        return int(min(1 + 10 * self.trace.rounding / max(speed * self.usual_h, 1e-12), 1 + 0.1 / self.usual_h))

    def blur(self, window: int) -> float:
        """The most that rounding can add to a speed over this many steps."""
        if self.rounds_moves:
            return float(np.median(self.ticks[1:])) / self.usual_h
        return self.trace.rounding / (window * self.usual_h)

    def top_speed(self, places: Floats) -> float:
        """The 90th percentile of the speed along this axis while moving, over about 0.04 s at a time.

        Dashes count only if nothing else moves the body.
        """
        window = max(1, min(round(0.04 / self.usual_h), len(self) - 1))
        speeds = np.abs(places[window:] - places[:-window]) / (self.t[window:] - self.t[:-window])
        if (plain := speeds[~self.after_dash[window:]]).any():
            speeds = plain
        moving = speeds[speeds > 1e-3 * np.quantile(speeds, 0.99)]
        return float(np.quantile(moving, 0.9)) if len(moving) else 0.0

    def fastest(self, places: Floats, window: int) -> float:
        """The most that these grow in a second, over so many steps, other than by a dash or a teleport."""
        speeds = (places[window:] - places[:-window]) / (self.t[window:] - self.t[:-window])
        others = np.cumsum(self.after_dash | self.teleports)
        return float(speeds[others[window:] == others[:-window]].max(initial=0))

    def presses(self, button: Flags | None) -> Flags:
        """The steps that are the first since it went down."""
        if button is None:
            return np.zeros(len(self), np.bool_)
        counts = np.cumsum(button & ~np.roll(button, 1) & (np.arange(len(button)) > 0))[self.rows]
        return np.diff(counts, prepend=0) > 0

    @cached_property
    def dash_presses(self) -> Flags:
        return self.presses(self.trace.dash if self.trace.has_inputs else None)

    @cached_property
    def may_start_dash(self) -> Flags:
        return self._after_a_dash_press(LONGEST_DASH_DELAY)

    @cached_property
    def after_dash(self) -> Flags:
        return self._after_a_dash_press(_LONGEST_DASH)

    def _after_a_dash_press(self, seconds: float) -> Flags:
        return np.asarray(self.t - np.maximum.accumulate(np.where(self.dash_presses, self.t, -np.inf)) <= seconds)

    @cached_property
    def teleports(self) -> Flags:
        """Steps far longer than those around them, as when a body is put back at its start."""
        speeds = np.hypot(self.speeds(self.x), self.speeds(self.y))
        around = np.maximum(np.roll(speeds, 1), np.roll(speeds, -1))
        usual = np.quantile(speeds[speeds > 0], 0.9) if speeds.any() else 0
        return np.asarray(speeds > 3 * np.maximum(around, usual) + 2 * self.blur(1))


def steps_of(trace: Trace, tick_rate: float, rounds_moves: bool) -> TraceSteps:
    if tick_rate:
        counts = count_ticks(trace, trace.dt, tick_rate)
        clock, stepped = np.cumsum(counts) / tick_rate, counts > 0
    else:
        counts, clock, stepped = np.ones(len(trace), np.int64), trace.t, (trace.dt > 0) & ~_repeats(trace)
    rows = np.concatenate([[0], 1 + np.flatnonzero(stepped[1:])])
    return TraceSteps(trace, rows, np.diff(clock[rows], prepend=0), counts[rows], rounds_moves)


def true_ranges(flags: Flags) -> list[tuple[int, int]]:
    """The first and last index of each run of true flags."""
    edges = np.flatnonzero(np.diff(flags, prepend=False, append=False)).tolist()
    return [(first, after - 1) for first, after in zip(edges[::2], edges[1::2], strict=True)]


def _repeats(trace: Trace) -> Flags:
    """Frames that show the last position again in mid-motion, for a loop that gathers short frames into one step."""
    moved = np.hypot(np.diff(trace.x, prepend=trace.x[0]), np.diff(trace.y, prepend=trace.y[0]))
    repeats = np.zeros(len(trace), np.bool_)
    for first, last in true_ranges(moved == 0):
        if first > 0 and last < len(trace) - 1 and trace.t[last] - trace.t[first - 1] < _LONGEST_REPEAT:
            repeats[first : last + 1] = min(moved[first - 1], moved[last + 1]) > 2 * trace.rounding
    return repeats if repeats.sum() > 0.1 * np.count_nonzero(moved) else np.zeros_like(repeats)
