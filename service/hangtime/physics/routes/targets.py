"""What there is to reach in a level, as rectangles that the middle of the feet must enter."""

from dataclasses import dataclass
from itertools import pairwise
from typing import NamedTuple

import numpy as np

from hangtime.errors import TooMuchWork
from hangtime.limits import LEVEL_PLATFORMS
from hangtime.physics.jit import Indices
from hangtime.physics.routes.spans import LANE, SPAN, join, spans_of
from hangtime.physics.stepping.budget import Budget
from hangtime.physics.world.shapes import BOUNDS, MARKER, Records
from hangtime.physics.world.world import World, swept_bounds

TARGET = np.dtype([*((bound, float) for bound in BOUNDS), ("mover", int)])  # the bounds of everywhere that it goes
_MOST_SPANS = 10 * LEVEL_PLATFORMS
_DECIMALS = 8  # of a platform as it is drawn, which hides the SKIN that a search leaves round it


@dataclass(frozen=True)
class Surface:
    """A platform as it is drawn."""

    x: float
    y: float  # at its left end
    w: float
    points: list[list[float]] | None  # along it, if it is not level
    mover: int


class Targets(NamedTuple):
    table: Records  # the goals, the links' entries, the platforms from the lowest up and from the left, then the aids
    first_platform: int
    surfaces: list[Surface]
    spans: Records  # in the order of their shapes. Each one's `platform` is a place in `table`
    first_spans: Indices  # shape i has spans[first_spans[i]:first_spans[i + 1]]


def targets_of(world: World, aids: list[int], budget: Budget) -> Targets:
    """`aids` are shapes. The lanes come after them."""
    spans, work = spans_of(world, np.empty(_MOST_SPANS, SPAN), budget.left)
    is_full, is_a_lane = len(spans) == _MOST_SPANS, spans["platform"] == LANE
    lanes, spans = spans[is_a_lane], spans[~is_a_lane]
    spans = spans[np.argsort(spans["x0"], kind="stable")]
    budget.spend(work + join(world, spans))
    spans = spans[np.argsort(spans["platform"], kind="stable")]
    firsts = np.flatnonzero(np.diff(spans["platform"], prepend=-1))
    if is_full or len(firsts) > LEVEL_PLATFORMS:
        raise TooMuchWork(f"This level has over {LEVEL_PLATFORMS:,} places to stand, which is the limit. Split it.")

    platforms = _bounds_of(world, spans, firsts)
    drawn = spans["drawn"].round(_DECIMALS).tolist()
    ranges = pairwise([*firsts.tolist(), len(spans)])
    surfaces = [_surface(drawn[a:b], mover) for (a, b), mover in zip(ranges, platforms["mover"].tolist(), strict=True)]
    order = np.array(sorted(range(len(surfaces)), key=lambda i: (surfaces[i].y, surfaces[i].x)), int)

    markers = world.shapes[world.shapes["kind"] == MARKER]
    parts = markers, platforms[order], world.shapes[aids], _bounds_of(world, lanes, np.arange(len(lanes)))
    table = np.concatenate([each[[*BOUNDS, "mover"]].astype(TARGET) for each in parts])
    for bound, swept in zip(BOUNDS, swept_bounds(table, world.movers), strict=True):
        table[bound] = swept
    spans["platform"] = len(markers) + np.argsort(order)[spans["platform"]]
    spans = spans[np.argsort(spans["shape"], kind="stable")]
    first_spans = np.searchsorted(spans["shape"], np.arange(len(world.shapes) + 1))
    return Targets(table, len(markers), [surfaces[i] for i in order], spans, first_spans)


def _bounds_of(world: World, spans: Records, firsts: Indices) -> Records:
    """Of each run of spans that begins at one of `firsts`."""
    bounds = np.empty(len(firsts), TARGET)
    bounds["mover"] = world.shapes["mover"][spans["shape"][firsts]]
    bounds["left"], bounds["right"] = spans["x0"][firsts], np.maximum.reduceat(spans["x1"], firsts)
    bounds["bottom"] = np.minimum.reduceat(np.minimum(spans["y0"], spans["y1"]), firsts)
    bounds["top"] = np.maximum.reduceat(np.maximum(spans["y0"], spans["y1"]), firsts)
    return bounds


def _surface(lines: list[list[float]], mover: int) -> Surface:
    points = sorted({point for x0, y0, x1, y1 in lines for point in ((x0, y0), (x1, y1))})
    (left, y), (right, _) = points[0], points[-1]
    is_level = all(each == y for _, each in points)
    return Surface(left, y, round(right - left, _DECIMALS), None if is_level else list(map(list, points)), mover)
