"""Finding a fixed timestep in a trace: the right count of ticks in each frame is the one that makes the path smooth."""

import math
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from hangtime.physics.fitting.reading.trace import Trace
from hangtime.physics.jit import Floats, Indices

USUAL_RATES = (60.0, 50.0, 30.0, 120.0, 100.0, 64.0, 90.0, 240.0, 62.5)  # Hz, likeliest first
_OTHER_RATES = np.arange(10.0, 301.0)
_SAMPLE = 1500  # frames in motion that a rate is judged on
_PHASES = 16
_CLEARLY_SMOOTHER, _FAR_SMOOTHER = 0.75, 0.25
_IMPOSSIBLE = 50  # the cost of moving with no tick
_PATHS, _HOPELESS = 5, 6  # the beam's width, and the most by which a path in it may cost more than the best
_SHIFTS = (0, -1, 1)  # ticks by which an engine may run ahead of a plain accumulator


def find_tick_rates(traces: Sequence[Trace]) -> tuple[float, list[float]]:
    """The rate that the traces plainly show, or 0; then others that they do not rule out."""
    samples = [_Sample(trace) for trace in traces]
    unticked = sum(float(each.roughness(each.t)) for each in samples)
    strongest = _OTHER_RATES[np.argsort(-sum(each.spectrum(_OTHER_RATES) for each in samples), kind="stable")[:10]]
    rates = dict.fromkeys([*USUAL_RATES, *strongest.tolist()])
    roughness = {rate: sum(each.best_phase(each.t * rate)[1] for each in samples) for rate in rates}
    least = min(roughness.values())
    best = next(rate for rate in rates if roughness[rate] <= 1.02 * least + 1e-6 * unticked)
    others = [rate for rate in rates if rate != best and roughness[rate] <= 1.1 * least + 0.01 * unticked]
    # A trace whose frames hide the tick is as rough either way, and must not outvote one that shows it.
    shows_it = (each.best_phase(each.t * best)[1] < _CLEARLY_SMOOTHER * each.roughness(each.t) for each in samples)
    if least < unticked and any(shows_it):
        return best, others[:1]
    usual = min(USUAL_RATES, key=lambda rate: roughness[rate])
    if roughness[usual] < 2 * unticked and any(
        _shows_shifted(*each, usual) for each in zip(traces, samples, strict=True)
    ):
        return usual, []
    return 0.0, [best, *others[:2]] if least <= 1.1 * unticked else []


def _shows_shifted(trace: Trace, sample: "_Sample", rate: float) -> bool:
    """Godot runs a tick a frame early or late to hide jitter, so a plain accumulator misplaces many of them."""
    clock = np.cumsum(count_ticks(trace, trace.dt, rate))[sample.rows].astype(np.float64)
    return bool(sample.roughness(clock) < _FAR_SMOOTHER * sample.roughness(sample.t))


def is_hidden(rate: float, traces: Sequence[Trace]) -> bool:
    """Whether each trace's frames would all hold the same number of such ticks, and some hold several."""
    counts = [round(rate * each.frame_seconds) for each in traces]
    return max(counts) > 1 and all(
        np.median(np.abs(rate * each.dt - count)) < 0.01 * count for each, count in zip(traces, counts, strict=True)
    )


def count_ticks(trace: Trace, dt: Floats, rate: float) -> Indices:
    """How many ticks ran in each frame, if the game was handed `dt`."""
    sample, due = _Sample(trace), np.cumsum(dt) * rate
    phase, _ = sample.best_phase(due[sample.rows], closely=True)
    return _smoothest_counts(trace, due + phase)


class _Sample:
    """Frames in which the body is moving, each with the frames before and after it."""

    def __init__(self, trace: Trace) -> None:
        places = trace.x + 1j * trace.y
        middles = 1 + np.flatnonzero((places[2:] != places[:-2]) & (trace.t[2:] > trace.t[:-2]))[:_SAMPLE]
        self.rows = np.stack([middles - 1, middles, middles + 1])
        self.t = trace.t[self.rows]
        before, middle, after = places[self.rows]
        self._length = np.abs(after - before)
        self._share = ((middle - before) / (after - before)).real.clip(-1, 2)  # of the way from before to after
        self._length = np.minimum(self._length, np.quantile(self._length, 0.95) if len(middles) else 0)  # teleports

    def roughness(self, clock: Floats) -> Floats:
        """How far the middle frames are from where this clock puts them. Its last two axes are those of `rows`."""
        before, middle, after = np.moveaxis(clock, -2, 0)
        share = (middle - before) / np.maximum(after - before, 1e-12)
        missed = np.where(after > before, np.abs(share - self._share), 1.0)
        return np.asarray(missed @ self._length)

    def best_phase(self, due: Floats, closely: bool = False) -> tuple[float, float]:
        """What an accumulator held at the start, in ticks, and the roughness with that."""
        phase, width = 0.5 + 1e-4, 1.0  # 1e-4 avoids a tie when frames and ticks are in step
        for _ in range(3 if closely else 1):
            phases = phase + width * (np.arange(_PHASES) / _PHASES - 0.5)
            roughness = self.roughness(np.floor(due + phases[:, None, None]))
            best = np.flatnonzero(roughness <= roughness.min() * (1 + 1e-9))
            phase, width = float(phases[best[len(best) // 2]]), 2 * width / _PHASES
        return phase, float(roughness.min())

    def spectrum(self, rates: Floats) -> Floats:
        """The Fourier amplitude of the body's jerkiness at each rate. A fixed tick makes a peak at its own."""
        before, middle, after = self.t
        lurch = (self._share - (middle - before) / (after - before)) * self._length
        return np.asarray(np.abs(np.exp(2j * math.pi * np.outer(rates, middle)) @ lurch))


class _Path(NamedTuple):
    """One way to count the ticks so far."""

    cost: float
    shift: int
    pace: complex  # how far the last tick moved the body
    before: "_Path | None"


def _smoothest_counts(trace: Trace, due: Floats) -> Indices:
    """A plain accumulator's counts, with ticks moved to a neighbouring frame where the motion shows it.

    This is a beam search. Each change of speed that a count implies costs its logarithm, so that nothing is gained by
    smoothing a real take-off. Moving a tick costs more, the further it is from being due.
    """
    ticks, banked = np.divmod(due, 1)
    plain = np.diff(ticks, prepend=ticks[0]).astype(np.int64)
    moves = np.diff(trace.x + 1j * trace.y, prepend=trace.x[0] + 1j * trace.y[0])
    moves[np.abs(moves) < 1e-9 * np.abs(moves).max()] = 0  # an engine may rewrite a position between ticks
    rises = moves.imag[(plain > 0) & (moves.imag != 0)] / plain[(plain > 0) & (moves.imag != 0)]
    bend = float(np.median(np.abs(np.diff(rises)))) if len(rises) > 1 else 0.0
    gentle = max(bend, trace.rounding, 1e-3 * float(np.abs(moves).max()), 1e-12)  # a change in a tick's move

    paths = [_Path(0.0, shift, 0j, None) for shift in _SHIFTS]
    for moved, usual, share in zip(moves.tolist(), plain.tolist(), banked.tolist(), strict=True):
        reached: dict[tuple[int, complex], _Path] = {}
        for shift, untimely in zip(_SHIFTS, (0, 1.2 + 5 * share, 6.2 - 5 * share), strict=True):
            for path in paths:
                if (count := usual + shift - path.shift) < 0:
                    continue
                pace = moved / count if count else path.pace
                jolt = math.log1p((abs(pace - path.pace) / gentle) ** 2) if count else _IMPOSSIBLE * bool(moved)
                cost, rival = path.cost + untimely + jolt, reached.get((shift, pace))
                if rival is None or cost < rival.cost:
                    reached[shift, pace] = _Path(cost, shift, pace, path)
        paths = sorted(reached.values(), key=lambda path: path.cost)[:_PATHS]
        paths = [path for path in paths if path.cost < paths[0].cost + _HOPELESS]

    shifts, last = [], paths[0]
    while last.before:
        shifts.append(last.shift)
        last = last.before
    counts = plain + np.diff([last.shift, *reversed(shifts)])
    counts[0] = 0
    return np.asarray(counts)
