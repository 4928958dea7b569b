"""Every trace of a request, end to end, with the clean positions that a prediction is scored on."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np

from hangtime.errors import Invalid
from hangtime.physics.fitting.following import Script
from hangtime.physics.fitting.reading.moves import MOVES
from hangtime.physics.fitting.reading.steps import true_ranges
from hangtime.physics.fitting.reading.ticks import find_tick_rates, is_hidden
from hangtime.physics.fitting.reading.trace import Flags, Trace
from hangtime.physics.fitting.reading.trace_reading import MoveReading, Span, TraceReading
from hangtime.physics.jit import Floats, Indices
from hangtime.physics.model.loop import Loop
from hangtime.physics.model.parameters import significant
from hangtime.physics.stepping.budget import Budget

X, Y = 0, 1
READING_WORK = 500  # steps that take as long as finding the ticks in one frame
RESTING_MARGIN = 0.003  # of the highest jump: how far above the floor a body may rest, and so start from
PARAMETER_COST = 15  # the penalty for one more parameter, in units of Score.cost. Fitting noise saves about 1
_FINEST = 0.0002  # of a span's size; nothing is gained by a closer fit
_FINEST_MOVE = 0.003  # units, where moves are rounded: a little more would round one the other way
_ROBUSTNESS = 4  # the scale of the Cauchy loss: a curve with more noisiness than this is down-weighted
_FAR_OFF = 0.1  # of a span's size, as a root mean square
_SAME_AIM = math.radians(1)


@dataclass(frozen=True, eq=False)
class Observations:
    """Clean positions, in curves. A curve is one axis of a span, measured from the row before it: its anchor."""

    places: Indices  # in an array of every x, then every y
    anchors: Indices
    recorded: Floats
    starts: Indices  # this and the rest have a value for each curve
    counts: Indices
    sizes: Floats
    rounding: Floats  # the grid that its trace was rounded to
    max_shift: Floats  # by which its anchor may be off
    finest: Floats  # the least residual that is worth fitting

    @cached_property
    def noise(self) -> Floats:
        """The variance that a right profile leaves."""
        return np.asarray(self.rounding**2 / 12 + self.finest**2)

    def residuals(self, path: Floats) -> Floats:
        """Predicted less recorded, once each curve is shifted by up to `max_shift` to make its mean 0."""
        residuals = path[self.places] - path[self.anchors] - self.recorded
        return residuals - self.spread(self.mean(residuals).clip(-self.max_shift, self.max_shift))

    def centred_residuals(self, path: Floats) -> Floats:
        """The same, shifted to minimise the largest residual."""
        residuals = path[self.places] - path[self.anchors] - self.recorded
        middle = (np.maximum.reduceat(residuals, self.starts) + np.minimum.reduceat(residuals, self.starts)) / 2
        return residuals - self.spread(middle.clip(-self.max_shift, self.max_shift))

    def mean(self, values: Floats) -> Floats:
        return np.asarray(np.add.reduceat(values, self.starts) / self.counts)

    def spread(self, by_curve: Floats) -> Floats:
        return np.repeat(by_curve, self.counts)

    def score(self, path: Floats) -> "Score":
        worst = np.maximum.reduceat(np.abs(self.centred_residuals(path)), self.starts)
        noisiness = self.mean(self.residuals(path) ** 2) / self.noise
        costs = np.log1p(noisiness / _ROBUSTNESS) * _ROBUSTNESS * self.counts
        return Score(costs, noisiness, worst <= 0.6 * self.rounding + 4 * self.finest)

    def is_astray(self, path: Floats) -> bool:
        """Whether most positions are in curves that the path is far from, or that only jitter about it."""
        residuals = self.residuals(path)
        changes = np.diff(residuals, prepend=0)
        changes[self.starts] = 0
        miss, jitter = self.mean(residuals**2), self.mean(changes**2) / 2  # equal, for white noise
        astray = (miss > _ROBUSTNESS * self.noise) & ((jitter > miss / 2) | (miss > (_FAR_OFF * self.sizes) ** 2))
        return bool(self.counts[astray].sum() > len(residuals) / 2)


@dataclass(frozen=True, eq=False)
class Score:
    """How well a guess fits, by curve. The loss is Cauchy's, so one flight that nothing explains spoils no other."""

    costs: Floats
    noisiness: Floats  # the mean squared residual, over `Observations.noise`
    explained: Flags  # it is as close as the trace's rounding lets it be

    @cached_property
    def cost(self) -> float:
        return float(self.costs.sum())

    @cached_property
    def is_complete(self) -> bool:
        return bool(self.explained.all())

    @cached_property
    def is_close(self) -> bool:
        return bool(self.explained.mean() > 0.75)

    def beats(self, simpler: "Score") -> bool:
        """Whether it is better by enough to be worth one more parameter."""
        much_closer = self.noisiness < np.where(self.explained, 0.8, 0.6) * simpler.noisiness
        return simpler.cost - self.cost > PARAMETER_COST and bool((much_closer & ~simpler.explained).any())

    def is_no_worse_than(self, own: "Score") -> bool:
        is_within_noise = self.is_complete and self.cost < own.cost + PARAMETER_COST + 0.2 * len(own.costs)
        return is_within_noise or self.cost < own.cost + 4

    @staticmethod
    def joined(scores: Sequence["Score"]) -> "Score":
        return Score(*(np.concatenate([getattr(each, name) for each in scores]) for name in Score.__dataclass_fields__))


class Dataset:
    """Rows count through all the traces. The axes of a jump are fitted apart, as two `parts`, and a shot's together."""

    def __init__(
        self,
        kind: str,
        traces: Sequence[Trace],
        budget: Budget,
        known: Loop | None = None,
        moves: MoveReading | None = None,
    ) -> None:
        budget.spend(READING_WORK * sum(map(len, traces)))
        self.kind, self.traces, self.is_shot = kind, traces, kind == "projectile"
        known, moves = known or Loop(), moves or MoveReading()
        self._known, self.move_reading = known, moves
        self.rounds_moves = known.round_move  # so a whole position is exact, and not a rounded one
        self.tick_rate, self.possible_tick_rates = find_tick_rates(traces)
        if self.tick_rate and known.tick_rate in self.possible_tick_rates:
            self.tick_rate = known.tick_rate
        if not self.tick_rate and not known.interpolate and is_hidden(known.tick_rate, traces):
            self.tick_rate = known.tick_rate
        self.readings = [
            TraceReading(trace, self.is_shot, self.tick_rate, self.rounds_moves, moves) for trace in traces
        ]
        self.offsets = np.cumsum([0, *map(len, traces)])
        self.x, self.y = (np.concatenate([getattr(trace, axis) for trace in traces]) for axis in "xy")
        self.t = np.cumsum(np.concatenate([trace.dt for trace in traces]))
        self.script = Script(*map(np.concatenate, zip(*(reading.script for reading in self.readings), strict=True)))
        self.flights = self._in_all_rows([reading.flights for reading in self.readings])
        self.has_moves = any(reading.in_move.any() for reading in self.readings)
        self.follows_moves = moves.followed and (self.has_moves or bool(self.script.wall.any()))
        unknown = [row + self.offsets[i] for i, each in enumerate(self.readings) for row in each.unknown_speeds]
        self.unknown_speeds = np.array(unknown, np.int64)
        self.frame_lengths = self.script.dt[self.script.dt > 0]  # s
        if self.is_shot and self.flights:
            self.script.aim[[each.first for each in self.flights]] = self._first_aims()
        if self.flights:
            usual = float(np.median([flight.size for flight in self.plain_flights or self.flights])) or 1.0
            self.flights = [
                replace(each, size=max(each.size, usual)) if each.take_off in MOVES else each for each in self.flights
            ]
            ground_spans = self._in_all_rows([reading.ground_spans for reading in self.readings])
            self.spans = self.flights + [replace(each, size=max(each.size, usual)) for each in ground_spans]
            self.parts = self._find_parts()

    def __len__(self) -> int:
        return len(self.x)

    @property
    def plain_flights(self) -> list[Span]:
        return [each for each in self.flights if each.take_off not in MOVES]

    def with_moves(self, budget: Budget) -> "Dataset":
        return Dataset(self.kind, self.traces, budget, self._known, replace(self.move_reading, followed=True))

    def trace_at(self, row: int) -> int:
        return int(np.searchsorted(self.offsets, row, "right")) - 1

    def trace_of(self, row: int) -> Trace:
        return self.traces[self.trace_at(row)]

    def parabola(self, rows: slice) -> Floats:
        """The least-squares fit to these rows: (x, y) coefficients of t², t and 1, with t from the first row."""
        t = self.t[rows] - self.t[rows.start]
        return np.asarray(np.linalg.lstsq(np.vander(t, 3), np.stack([self.x[rows], self.y[rows]], 1))[0])

    def height(self, flight: Span) -> float:
        return float(self.y[flight.top] - self.y[flight.first - 1])

    def require_flights(self) -> None:
        for index, reading in enumerate(self.readings):
            if not reading.flights and not (reading.moves and self.flights):
                causes = " ".join(dict.fromkeys(each.detail for each in reading.left_out))
                mend = "Record a shot from its muzzle" if self.is_shot else "Record a jump from level ground"
                detail = f"{self.name_of(index, 'T')} holds no clean flight. {causes} {mend}, and check `kind`."
                raise Invalid.at(f"/traces/{index}", " ".join(detail.split()), code="no_flight")

    def name_of(self, index: int, initial: str = "t") -> str:
        return f"{initial}race `{name}`" if (name := self.traces[index].name) else f"{initial}race {index}"

    @cached_property
    def has_one_frame_length(self) -> bool:
        """Whether frames differ by under 10%, as with vsync."""
        frames = self.frame_lengths
        return bool(np.ptp(np.quantile(frames, [0.02, 0.98])) < 0.1 * np.median(frames))

    @cached_property
    def steady_rate(self) -> float:
        """In Hz, if every frame has the very same length, as when a row is written each tick."""
        frames = self.frame_lengths
        return 0.0 if np.ptp(frames) > 1e-4 * frames[0] else significant(1 / frames.mean(), 5)

    def _first_aims(self) -> Floats:
        """Each shot's rough angle in radians, from the first tenth of its flight."""
        rows = np.array([(each.first - 1, each.first + (each.last - each.first) // 10) for each in self.flights])
        return np.asarray(np.arctan2(np.diff(self.y[rows]), np.diff(self.x[rows])).ravel())

    @cached_property
    def is_aimed(self) -> bool:
        """Whether shots leave at different angles, so that no one `angle_deg` is theirs."""
        aims, blurs = [], []
        for each in self.flights if self.is_shot else ():
            rows = slice(each.first - 1, each.first + max(3, (each.last - each.first) // 3))
            vx, vy = self.parabola(rows)[1]
            aims.append(math.atan2(vy, abs(vx)))
            reading = self.readings[self.trace_at(each.first)]
            seconds = max(self.t[each.last] - self.t[rows.start], 1e-9)
            blurs.append(3 * reading.trace.rounding / each.size + 2 * reading.steps.usual_h / seconds)
        return len(aims) > 1 and bool(np.ptp(aims) > _SAME_AIM + max(blurs))

    def _in_all_rows(self, by_trace: list[list[Span]]) -> list[Span]:
        return [
            replace(each, first=each.first + at, last=each.last + at, top=each.top + at)
            for spans, at in zip(by_trace, self.offsets.tolist(), strict=False)
            for each in spans
        ]

    def _find_parts(self) -> dict[str, Observations]:
        clean_x = np.concatenate([reading.clean_x for reading in self.readings])
        upward = [(Y, index, each.first, each.last) for index, each in enumerate(self.flights)]
        across = [
            (X, index, each.first + first, each.first + last)
            for index, each in enumerate(self.spans)
            for first, last in true_ranges(clean_x[each.rows])
        ]
        parts = {"xy": across + upward} if self.is_shot else {"y": upward, "x": across}
        return {name: self._points(curves) for name, curves in parts.items() if curves}

    def _points(self, curves: list[tuple[int, int, int, int]]) -> Observations:
        axes, spans, firsts, lasts = np.array(curves).T
        counts = lasts - firsts + 1
        starts, anchors = np.cumsum(counts) - counts, np.repeat(axes * len(self) + firsts - 1, counts)
        places = anchors + 1 + np.arange(counts.sum()) - np.repeat(starts, counts)
        positions = np.concatenate([self.x, self.y])
        recorded = positions[places] - positions[anchors]
        rounding = np.array([self.trace_of(row).rounding for row in firsts]) * (not self.rounds_moves)
        margin = (
            0.0
            if self.is_shot or self.rounds_moves
            else RESTING_MARGIN * max(0, *map(self.height, self.plain_flights or self.flights))
        )
        sizes = np.array([self.spans[index].size for index in spans])
        max_shift = rounding / 2 + margin * (axes == Y)
        finest = np.full(len(sizes), _FINEST_MOVE) if self.rounds_moves else _FINEST * sizes
        return Observations(places, anchors, recorded, starts, counts, sizes, rounding, max_shift, finest)
