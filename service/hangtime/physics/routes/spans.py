"""Where the body can stand. A span is a straight line for the middle of its feet, and spans that meet are a platform.

A span is a part of one shape's floor. It leaves out what is in a solid, a spring or a hazard, or on a hazard's path.
"""

import math

import numpy as np

from hangtime.physics.jit import compiled, compiled_apart, compiled_hot, write_row
from hangtime.physics.world.movers import offset_at
from hangtime.physics.world.separation import corner_towards, separation, time_of_impact
from hangtime.physics.world.shapes import HAZARD, LADDER, MARKER, NOTHING, ONE_WAY, SKIN, Records
from hangtime.physics.world.vectors import ZERO, Vector, length, normalized, plus, scaled
from hangtime.physics.world.world import World, gather

SPAN = np.dtype(
    [
        ("shape", int),
        ("platform", int),
        *((end, float) for end in ("x0", "y0", "x1", "y1")),  # left, then right, with its mover at an offset of 0
        ("drawn", float, 4),  # the same, of the surface that the body touches
    ]
)
LANE = -1  # in place of a platform, for ground that a hazard sweeps
_LEAST_TURN = 0.02  # rad, of an arc
_MOMENTS = 200  # at which a moving hazard is placed, to find its path
Cut = tuple[float, float]  # shares of a line


@compiled
def spans_of(world: World, spans: Records, allowance: int) -> tuple[Records, int]:
    """Fills in as much of `spans` as it can, and gives those and the work done."""
    count, work, shapes = 0, 0, world.shapes
    roaming = [i for i in range(len(shapes)) if shapes[i]["kind"] == HAZARD and shapes[i]["mover"] != NOTHING]
    for i in range(len(shapes)):
        for start, end in _floors_of(world, i):
            cuts, lanes, cost = _cuts_in(world, i, start, end, roaming)
            line, free, work = plus(end, start, -1.0), 0.0, work + cost
            for low, high in lanes[: len(spans) - count]:
                _fill(world, spans, count, i, plus(start, line, low), plus(start, line, high))
                spans[count]["platform"], count = LANE, count + 1
            for low, high in cuts:
                least = 3 * SKIN if free == 0 or low == 1 else 0.0  # what `SKIN` leaves at an end is no place to stand
                if (low - free) * length(line) > least and count < len(spans):
                    _fill(world, spans, count, i, plus(start, line, free), plus(start, line, low))
                    spans[count]["platform"], count = 0, count + 1
                free = max(free, high)
            if work > allowance:
                return spans[:0], work
    return spans[:count], work


@compiled_hot
def clearance(world: World) -> float:
    """How far from a span the feet may be, and still be on it."""
    return 1.25 * world.slide.safe_margin if world.slides else 0.0


@compiled_apart
def _floors_of(world: World, i: int) -> list[tuple[Vector, Vector]]:
    """The left and right end of each line that is flat enough to stand on. A round corner is several short lines."""
    shape, least = world.shapes[i], world.slide.floor_normal_y
    lean, radius = math.sqrt(1 - least * least), shape["radius"]
    found = [(ZERO, ZERO)][:0]
    if shape["kind"] > ONE_WAY:
        return found
    before, nx = corner_towards(world, i, Vector(-lean, least)), -lean
    # An arc turns so little in one line that the line stays within the clearance.
    turn = max(_LEAST_TURN, math.sqrt(4 * clearance(world) / radius)) if radius else math.pi
    while nx < lean:
        following, angle = NOTHING, math.asin(nx) + turn
        normal = Vector(math.sin(angle), math.cos(angle)) if angle < math.asin(lean) else Vector(lean, least)
        for j in range(shape["first_side"], shape["end_side"]):
            if world.sides[j]["ny"] >= least and nx < world.sides[j]["nx"] < normal.x:
                following, normal = j, Vector(world.sides[j]["nx"], world.sides[j]["ny"])
        start = end = corner_towards(world, i, normal)
        if following != NOTHING:
            side, along = world.sides[following], Vector(-normal.y, normal.x)
            foot = scaled(normal, side["offset"] + radius)
            start, end = plus(foot, along, side["end"]), plus(foot, along, side["start"])
        if radius > 0 and start.x > before.x:
            found.append((before, start))
        if end.x > start.x:
            found.append((start, end))
        before, nx = end, normal.x
    return found


@compiled_apart
def _cuts_in(world: World, i: int, start: Vector, end: Vector, roaming: list[int]) -> tuple[list[Cut], list[Cut], int]:
    """The parts of a floor that are no place to stand, in order, with an empty one at its end.

    Also gives those of them that are lanes, and the work done.
    """
    mover, line, cuts = world.shapes[i]["mover"], plus(end, start, -1.0), [(1.0, 1.0)]
    start = plus(Vector(start.x, start.y + clearance(world)), offset_at(world.movers, world.paths, mover, 0.0), 1.0)
    end, fork = plus(start, line, 1.0), 6 * clearance(world) / length(line)
    bottom, top = min(start.y, end.y), max(start.y, end.y)
    count, work = gather(world, Vector(start.x, bottom), Vector(end.x, top), 0.0, LADDER)
    for near in range(count):
        other = world.shapes[world.nearby[near]["shape"]]
        if world.nearby[near]["shape"] == i or other["mover"] != mover or other["kind"] == MARKER:
            continue
        low, high = _overlap(world, near, start, line)
        if low <= high and other["kind"] != ONE_WAY:
            cuts.append((low, high))
        elif low <= high and world.slides:  # a body walks up a one-way ramp, so the floor under it is another platform
            for share, is_crossed in ((low, low > 0), (high, high < 1)):
                normal = separation(world, near, plus(start, line, share)).normal
                if is_crossed and normal.y >= world.slide.floor_normal_y:
                    cuts.append((share, share + fork) if share == low else (share - fork, share))

    fixed = len(cuts)
    for j in roaming if mover == NOTHING else roaming[:0]:
        hazard, path, low, high = world.shapes[j], world.movers[world.shapes[j]["mover"]], math.inf, -math.inf
        is_beside = hazard["left"] + path["left"] > end.x or hazard["right"] + path["right"] < start.x
        if not (is_beside or hazard["bottom"] + path["bottom"] > top or hazard["top"] + path["top"] < bottom):
            for moment in range(_MOMENTS):
                dx, dy = offset_at(world.movers, world.paths, hazard["mover"], path["period"] * moment / _MOMENTS)
                world.nearby[0]["shape"], world.nearby[0]["dx"], world.nearby[0]["dy"] = j, dx, dy
                its_low, its_high = _overlap(world, 0, start, line)
                low, high, work = min(low, its_low), max(high, its_high), work + 1
            if low <= high:
                cuts.append((low, high))
    lanes = cuts[fixed:]
    cuts.sort()
    return cuts, lanes, 20 + work + len(roaming) // 16


@compiled_hot
def _overlap(world: World, near: int, start: Vector, line: Vector) -> Cut:
    """The shares of a line between which it is in a shape. The first is the greater if it misses."""
    back = time_of_impact(world, near, plus(start, line, 1.0), Vector(-line.x, -line.y), SKIN)
    return time_of_impact(world, near, start, line, SKIN), 1 - back


@compiled_hot
def _fill(world: World, spans: Records, row: int, i: int, a: Vector, b: Vector) -> None:
    span = spans[row]
    span["shape"], span["x0"], span["y0"], span["x1"], span["y1"] = i, a.x, a.y, b.x, b.y
    world.nearby[0]["shape"], world.nearby[0]["dx"], world.nearby[0]["dy"] = i, 0.0, 0.0
    left, right = _touching(world, a, b), _touching(world, b, a)
    write_row(span["drawn"], (left.x, left.y, right.x, right.y))


@compiled_hot
def _touching(world: World, end: Vector, other: Vector) -> Vector:
    """The outermost point of the first nearby shape that a body touches, at one end of a span."""
    shape, core = world.shapes[world.nearby[0]["shape"]], world.half_width - world.radius
    if end.y == other.y:
        top, x = world.sides[shape["first_side"]], end.x + math.copysign(core, end.x - other.x)
        return Vector(min(max(x, core - top["end"]), -core - top["start"]), end.y)
    lean = (other.y - end.y) / (end.x - other.x)
    nx, ny = separation(world, 0, end).normal if shape["radius"] else normalized(Vector(lean, 1.0))
    return Vector(end.x - math.copysign(core, lean) - world.radius * nx, end.y + world.radius * (1 - ny))


@compiled
def join(world: World, spans: Records) -> int:
    """Numbers the platforms of spans that are in order from the left. Gives the work done.

    A span goes on from a platform's last if they lie together.
    """
    gap, step = (2 * clearance(world), 2.2 * clearance(world)) if world.slides else (-3 * SKIN, SKIN)
    lasts, platforms, work = [0][:0], 0, 0
    for i in range(len(spans)):
        span = spans[i]
        lasts = [each for each in lasts if spans[each]["x1"] + gap >= span["x0"]]
        span["platform"], work = platforms, work + 1 + len(lasts) // 8
        for place, each in enumerate(lasts):
            last, x = spans[each], min(spans[each]["x1"], span["x1"])
            apart = abs(_height(spans, each, span["x0"]) - span["y0"])
            apart = max(apart, abs(_height(spans, each, x) - _height(spans, i, x)))
            if apart <= step and world.shapes[last["shape"]]["mover"] == world.shapes[span["shape"]]["mover"]:
                span["platform"], lasts[place] = last["platform"], i if span["x1"] > last["x1"] else each
                break
        else:
            lasts.append(i)
            platforms += 1
    return work


@compiled_hot
def _height(spans: Records, i: int, x: float) -> float:
    span = spans[i]
    return float(span["y0"] + (span["y1"] - span["y0"]) * (x - span["x0"]) / max(span["x1"] - span["x0"], SKIN))
