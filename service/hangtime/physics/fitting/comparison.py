"""How far a guess is from the traces, flight by flight, as a reply gives it."""

import math
from dataclasses import asdict, replace
from typing import Any

import numpy as np

from hangtime.physics.fitting.course import Course, X, Y
from hangtime.physics.fitting.prediction import TIE, Guess, Predictor
from hangtime.physics.fitting.reading.play import WHY, Stretch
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
_OF_ROUNDING = 0.8  # a rounded position is off by half its grid, and the rest is for the fit
_MOST_POINTS = 10_000  # in a reply, roughly


class Comparison:
    def __init__(self, predictor: Predictor, guess: Guess, margin: float = -10 * TIE) -> None:
        """By default, a move of some ten units that is at a tie may have been rounded either way."""
        course = self._course = predictor.course
        self._guess = guess = replace(guess, margin=margin)
        misses, sizes, rounding = np.zeros(2 * len(course)), np.full(len(course), math.inf), np.zeros(len(course))
        for part, points in course.parts.items():
            misses[points.places] = points.centred_misses(predictor.path(guess, part))
            sizes[points.places % len(course)] = points.spread(points.sizes)
            rounding[points.places % len(course)] = points.spread(points.rounding)
        self.misses: Floats = misses.reshape(2, -1)
        self._percents = 100 * np.hypot(*self.misses) / sizes
        beyond_rounding = np.where(np.abs(self.misses) > _OF_ROUNDING * rounding, self.misses, 0)
        self.differs = 100 * np.hypot(*beyond_rounding) / sizes > TOLERANCE_PERCENT

    @property
    def error_percent(self) -> float:
        return float(self._percents.max())

    @property
    def first_row(self) -> int | None:
        """That differs."""
        return int(self.differs.argmax()) if self.differs.any() else None

    @property
    def explains_one_trace_alone(self) -> bool:
        """Every flight of one trace, and none of the others'."""
        matches: dict[int, set[bool]] = {}
        for flight in self._course.flights:
            matches.setdefault(self._course.trace_at(flight.first), set()).add(self.explains(flight))
        return len(matches) > 1 and [each for each in matches.values() if True in each] == [{True}]

    def explains(self, flight: Stretch) -> bool:
        return not self.differs[flight.first : flight.last + 1].any()

    def summary(self, also_wrong_at: int | None = None) -> dict[str, Any]:
        """The fields that `fit` and `verify` share."""
        course = self._course
        first = min((row for row in (self.first_row, also_wrong_at) if row is not None), default=None)
        return {
            "matched": first is None,
            "error_percent": self.error_percent,
            "first_difference": None if first is None else frame_at(course, first),
            "flights": [self._compared(flight) for flight in course.flights],
            "left_out": self._left_out(),
        }

    def _is_bumped(self, flight: Stretch) -> bool:
        return bool(self._guess.script.ceiling[flight.first] < math.inf)

    def _compared(self, flight: Stretch) -> ComparedFlight:
        course = self._course
        last = max(flight.first, flight.top - 1) if self._is_bumped(flight) else flight.last
        rows = slice(flight.first, last + 1)
        worst = flight.first + int(self._percents[rows].argmax())
        points = []
        for row in sorted({worst, *_shown_rows(course, flight.first, last)}):
            point, is_start = _point(course, flight, row), row < flight.first
            miss_x, miss_y, percent = (0, 0, 0) if is_start else (*self.misses[[X, Y], row], self._percents[row])
            predicted = point.x + float(miss_x), point.y + float(miss_y)
            points.append(ComparedPoint(point.frame, point.t, point.x, point.y, *predicted, float(percent)))
        return ComparedFlight(
            **_facts(course, flight, self._guess.script.held, last),
            trace=course.trace_at(flight.first),
            matched=not self.differs[rows].any(),
            error_percent=float(self._percents[worst]),
            points=points,
        )

    def _left_out(self) -> list[LeftOut]:
        course = self._course
        found = [LeftOut(**asdict(each), trace=at) for at, play in enumerate(course.plays) for each in play.left_out]
        for flight in filter(self._is_bumped, course.flights):
            top, last = frame_at(course, flight.top), frame_at(course, flight.last)
            found.append(LeftOut(top.frame, last.frame, "ceiling", WHY["ceiling"], top.trace))
        return sorted(found, key=lambda each: (each.trace, each.first_frame))


def recorded_flights(course: Course) -> list[RecordedFlight]:
    return [
        RecordedFlight(
            **_facts(course, flight, course.script.held, flight.last),
            points=[_point(course, flight, row) for row in _shown_rows(course, flight.first, flight.last)],
        )
        for flight in course.flights
    ]


def frame_at(course: Course, row: int) -> TraceFrame:
    trace = course.trace_at(row)
    return TraceFrame(trace, row - int(course.offsets[trace]))


def _facts(course: Course, flight: Stretch, held: Floats, last: int) -> dict[str, Any]:
    holding = held[flight.first : last + 1]
    release = flight.first - 1 + int(holding.argmin())
    return {
        "first_frame": frame_at(course, flight.first).frame,
        "last_frame": frame_at(course, last).frame,
        "take_off": flight.take_off,
        "hold_time": None if holding.all() else float(course.t[release] - course.t[flight.first - 1]),
        "start_speed": flight.start_speed,
        "size": flight.size,
    }


def _shown_rows(course: Course, first: int, last: int) -> list[int]:
    return [*range(first - 1, last, math.ceil(len(course) / _MOST_POINTS)), last]


def _point(course: Course, flight: Stretch, row: int) -> RecordedPoint:
    t, x, y = (float(values[row] - values[flight.first - 1]) for values in (course.t, course.x, course.y))
    return RecordedPoint(row - int(course.offsets[course.trace_at(flight.first)]), t, x, y)
