"""How far a guess is from the traces, flight by flight, as a reply gives it."""

import math
from dataclasses import asdict, replace
from typing import Any

import numpy as np

from hangtime.physics.fitting.dataset import Dataset, X, Y
from hangtime.physics.fitting.prediction import TIE, Guess, Predictor
from hangtime.physics.fitting.reading.trace_reading import WHY, Span
from hangtime.physics.fitting.results import (
    ComparedFlight,
    ComparedPoint,
    LeftOut,
    RecordedFlight,
    RecordedPoint,
    TraceFrame,
)
from hangtime.physics.jit import Floats

TOLERANCE_PERCENT = 0.5  # of a flight's size
_OF_ROUNDING = 0.8  # of the grid: a rounded position is off by up to 0.5, and the rest allows for the fit's error
_MOST_POINTS = 10_000  # in a reply, roughly


class TraceComparison:
    def __init__(self, predictor: Predictor, guess: Guess, margin: float = -10 * TIE) -> None:
        """`margin` is as in Guess. By default, a move within 0.002 units of a half may have been rounded either way."""
        data = self._data = predictor.data
        self._guess = guess = replace(guess, margin=margin)
        residuals, sizes, rounding = np.zeros(2 * len(data)), np.full(len(data), math.inf), np.zeros(len(data))
        for part, points in data.parts.items():
            residuals[points.places] = points.centred_residuals(predictor.path(guess, part))
            sizes[points.places % len(data)] = points.spread(points.sizes)
            rounding[points.places % len(data)] = points.spread(points.rounding)
        self.residuals: Floats = residuals.reshape(2, -1)
        self._percents = 100 * np.hypot(*self.residuals) / sizes
        beyond_rounding = np.where(np.abs(self.residuals) > _OF_ROUNDING * rounding, self.residuals, 0)
        self.differs = 100 * np.hypot(*beyond_rounding) / sizes > TOLERANCE_PERCENT

    @property
    def error_percent(self) -> float:
        return float(self._percents.max())

    @property
    def first_row(self) -> int | None:
        """The first row that differs."""
        return int(self.differs.argmax()) if self.differs.any() else None

    @property
    def explains_one_trace_alone(self) -> bool:
        """Whether every flight of one trace matches, and no flight of any other."""
        matches: dict[int, set[bool]] = {}
        for flight in self._data.flights:
            matches.setdefault(self._data.trace_at(flight.first), set()).add(self.explains(flight))
        return len(matches) > 1 and [each for each in matches.values() if True in each] == [{True}]

    def explains(self, flight: Span) -> bool:
        return not self.differs[flight.rows].any()

    def summary(self, also_wrong_at: int | None = None) -> dict[str, Any]:
        """The fields that `fit` and `verify` share."""
        data = self._data
        first = min((row for row in (self.first_row, also_wrong_at) if row is not None), default=None)
        return {
            "matched": first is None,
            "error_percent": self.error_percent,
            "first_difference": None if first is None else frame_at(data, first),
            "flights": [self._compared(flight) for flight in data.flights],
            "left_out": self._left_out(),
        }

    def _is_bumped(self, flight: Span) -> bool:
        return bool(self._guess.script.ceiling[flight.first] < math.inf)

    def _compared(self, flight: Span) -> ComparedFlight:
        data = self._data
        last = max(flight.first, flight.top - 1) if self._is_bumped(flight) else flight.last
        rows = slice(flight.first, last + 1)
        worst = flight.first + int(self._percents[rows].argmax())
        points = []
        for row in sorted({worst, *_shown_rows(data, flight.first, last)}):
            point, is_start = _point(data, flight, row), row < flight.first
            miss_x, miss_y, percent = (0, 0, 0) if is_start else (*self.residuals[[X, Y], row], self._percents[row])
            predicted = point.x + float(miss_x), point.y + float(miss_y)
            points.append(ComparedPoint(point.frame, point.t, point.x, point.y, *predicted, float(percent)))
        return ComparedFlight(
            **_facts(data, flight, self._guess.script.held, last),
            trace=data.trace_at(flight.first),
            matched=not self.differs[rows].any(),
            error_percent=float(self._percents[worst]),
            points=points,
        )

    def _left_out(self) -> list[LeftOut]:
        data = self._data
        found = [LeftOut(**asdict(each), trace=at) for at, read in enumerate(data.readings) for each in read.left_out]
        for flight in filter(self._is_bumped, data.flights):
            top, last = frame_at(data, flight.top), frame_at(data, flight.last)
            found.append(LeftOut(top.frame, last.frame, "ceiling", WHY["ceiling"], top.trace))
        return sorted(found, key=lambda each: (each.trace, each.first_frame))


def recorded_flights(data: Dataset) -> list[RecordedFlight]:
    return [
        RecordedFlight(
            **_facts(data, flight, data.script.held, flight.last),
            points=[_point(data, flight, row) for row in _shown_rows(data, flight.first, flight.last)],
        )
        for flight in data.flights
    ]


def frame_at(data: Dataset, row: int) -> TraceFrame:
    trace = data.trace_at(row)
    return TraceFrame(trace, row - int(data.offsets[trace]))


def _facts(data: Dataset, flight: Span, held: Floats, last: int) -> dict[str, Any]:
    holding = held[flight.first : last + 1]
    release = flight.first - 1 + int(holding.argmin())
    return {
        "first_frame": frame_at(data, flight.first).frame,
        "last_frame": frame_at(data, last).frame,
        "take_off": flight.take_off,
        "hold_time": None
        if holding.all() or flight.take_off in ("slide", "dash", "climb")
        else float(data.t[release] - data.t[flight.first - 1]),
        "start_speed": flight.start_speed,
        "size": flight.size,
    }


def _shown_rows(data: Dataset, first: int, last: int) -> list[int]:
    return [*range(first - 1, last, math.ceil(len(data) / _MOST_POINTS)), last]


def _point(data: Dataset, flight: Span, row: int) -> RecordedPoint:
    t, x, y = (float(values[row] - values[flight.first - 1]) for values in (data.t, data.x, data.y))
    return RecordedPoint(row - int(data.offsets[data.trace_at(flight.first)]), t, x, y)
