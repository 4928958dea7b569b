"""The geometry of a report's plot of drift against frame rate, in SVG pixels."""

import math
from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from hangtime.judging.results import felt_among

LEFT, RIGHT, TOP, BOTTOM = 48, 404, 10, 170
_LABEL_WIDTH = 30
_MOST_DOTS = 24


class Tick(NamedTuple):
    at: float
    value: float


class Series(NamedTuple):
    metric: str
    points: list[tuple[float, float]]


class Plot(NamedTuple):
    rates: list[Tick]
    percents: list[Tick]
    series: list[Series]
    dotted: bool  # few enough rates to mark each
    box: tuple[int, int, int, int] = (LEFT, RIGHT, TOP, BOTTOM)


def drift_plot(rows: Sequence[Mapping[str, Any]]) -> Plot | None:
    """Frame rate is on a log scale, so that 30 to 60 is as wide as 120 to 240. None if no flight finished."""
    flown = sorted((row for row in rows if row["drift"]), key=lambda row: row["fps"])
    if not flown:
        return None
    metrics = felt_among(flown[0]["drift"])
    percents = _round_ticks([row["drift"][metric]["percent"] for row in flown for metric in metrics])
    slowest, fastest = flown[0]["fps"], flown[-1]["fps"]

    def x(fps: float) -> float:
        share = math.log(fps / slowest) / math.log(fastest / slowest) if fastest > slowest else 0.5
        return round(LEFT + share * (RIGHT - LEFT), 1)

    def y(percent: float) -> float:
        return round(BOTTOM - (percent - percents[0]) / (percents[-1] - percents[0]) * (BOTTOM - TOP), 1)

    rates: list[Tick] = []
    for row in flown:
        if not rates or x(row["fps"]) - rates[-1].at >= _LABEL_WIDTH:
            rates.append(Tick(x(row["fps"]), row["fps"]))
    series = [
        Series(metric, [(x(row["fps"]), y(row["drift"][metric]["percent"])) for row in flown]) for metric in metrics
    ]
    return Plot(rates, [Tick(y(percent), percent) for percent in percents], series, len(flown) <= _MOST_DOTS)


def _round_ticks(percents: Sequence[float]) -> list[float]:
    """Round values that span the data and 0, and at least one percent, so that rounding noise lies flat."""
    low, high = min(0, *percents), max(0, *percents)
    if high - low < 1:
        low, high = min(low, -0.5), max(high, 0.5)
    rough = (high - low) / 5
    power = 10.0 ** math.floor(math.log10(rough))
    step = next(power * factor for factor in (1, 2, 5, 10) if power * factor >= rough)
    return [index * step for index in range(math.floor(low / step), math.ceil(high / step) + 1)]
