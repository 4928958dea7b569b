"""A level's parts as a table of convex shapes, each grown by the body's.

A shape is a convex core with a radius round it. Its sides are the core's, and its top is the first.
"""

import math
from collections.abc import Iterator
from typing import Any

import numpy as np
from numpy.typing import NDArray

from hangtime.physics.jit import Floats, Indices
from hangtime.physics.model.levels import Box, Collider, Level, Polygon, Rectangle
from hangtime.physics.world.polygons import convex_pieces

Records = NDArray[Any]

SOLID, ONE_WAY, HAZARD, SPRING, MARKER, LADDER = range(6)  # a marker is a goal or a link's entry
NOTHING = -1  # in place of a shape or a mover
SKIN = 1e-9  # shapes that overlap by no more than this do not overlap

BOUNDS = "left", "bottom", "right", "top"
SHAPE = np.dtype(
    [
        *((bound, float) for bound in BOUNDS),  # with its mover at an offset of 0
        ("kind", int),
        ("mover", int),
        ("radius", float),
        ("one_way_margin", float),
        ("vx", float),  # that a spring sets; NaN leaves it alone
        ("vy", float),
        ("first_side", int),
        ("end_side", int),  # one past its last
    ]
)
SIDE = np.dtype(
    [
        ("nx", float),  # its outward normal
        ("ny", float),
        ("offset", float),  # from the origin, along the normal
        ("start", float),  # its ends, along the normal turned anticlockwise
        ("end", float),
        ("points", int),  # of contact: 2 where a flat side of the body meets a flat side of the shape
    ]
)
_KINDS = {"solid": SOLID, "one_way": ONE_WAY, "hazard": HAZARD}
_AXES = (0.0, 1.0), (-1.0, 0.0), (0.0, -1.0), (1.0, 0.0)


def shapes_of(level: Level) -> tuple[Records, Records]:
    """The shapes, with the goals and then the links' entries first, and their sides."""
    body, rows, cores = level.body, [], []
    for part, kind, mover in _parts_of(level):
        radius, margin = getattr(part, "radius", 0.0), getattr(part, "one_way_margin", None)
        vx, vy = getattr(part, "vx", None), getattr(part, "vy", 0.0)
        row = kind, mover, radius + body.radius, body.pixel if margin is None else margin
        for bounds, corners in _pieces_of(part, radius):
            rows.append((*bounds, *row, math.nan if vx is None else vx, vy, 0, 0))
            cores.append(corners)
    shapes = np.array(rows, SHAPE)
    shapes["left"] -= body.w / 2
    shapes["right"] += body.w / 2
    shapes["bottom"] -= body.h
    sides, owners = _sides_of(cores, body)
    shapes["first_side"], shapes["end_side"] = (np.searchsorted(owners, np.arange(len(shapes)) + i) for i in (0, 1))
    return shapes, sides


def _parts_of(level: Level) -> Iterator[tuple[Rectangle | Polygon, int, int]]:
    """Each with its kind and its mover."""
    yield from ((marker, MARKER, NOTHING) for marker in (*level.goals, *(link.entry for link in level.links)))
    yield from ((spring, SPRING, NOTHING) for spring in level.springs)
    yield from ((ladder, LADDER, NOTHING) for ladder in level.ladders)
    for mover, owner in enumerate((level, *level.movers), NOTHING):
        parts: tuple[Box | Polygon, ...] = *owner.boxes, *owner.polygons  # type: ignore[attr-defined]
        yield from ((part, _KINDS[part.type], mover) for part in parts)


def _pieces_of(part: Rectangle | Polygon, radius: float) -> list[tuple[tuple[float, ...], Any]]:
    """The bounds of each convex piece, and its core's corners, anticlockwise."""
    if isinstance(part, Polygon):
        return [((*piece.min(axis=0), *piece.max(axis=0)), piece) for piece in convex_pieces(part.points)]
    bounds = part.x, part.y, part.x + part.w, part.y + part.h
    left, bottom, right, top = bounds[0] + radius, bounds[1] + radius, bounds[2] - radius, bounds[3] - radius
    return [(bounds, ((left, bottom), (right, bottom), (right, top), (left, top)))]


def _sides_of(cores: list[Any], body: Collider) -> tuple[Records, Indices]:
    """The sides of each core's sum with the body's, and whose each is. Each has all four upright ones."""
    counts = np.array([len(each) for each in cores])
    firsts, owners = np.cumsum(counts) - counts, np.repeat(np.arange(len(cores)), counts)
    corners = np.concatenate(cores) - (0, body.h / 2)
    half = np.maximum(0, np.array([body.w, body.h]) / 2 - body.radius)  # of the body's core
    flat = 1e-6 * body.pixel  # a side that leans by less is upright, and a shorter one is a corner
    found = []
    for normal in np.array(_AXES):
        out, along = corners @ normal, corners @ _turned(normal)
        offsets, grown = np.maximum.reduceat(out, firsts), half @ abs(_turned(normal))
        is_on = out >= offsets[owners] - flat
        starts = np.minimum.reduceat(np.where(is_on, along, np.inf), firsts)
        ends = np.maximum.reduceat(np.where(is_on, along, -np.inf), firsts)
        points = 1 + (np.minimum(ends - starts, grown) > flat)
        columns = *normal, offsets + half @ abs(normal), starts - grown, ends + grown, points
        found.append(np.rec.fromarrays(np.broadcast_arrays(*columns), SIDE))

    edges = corners[firsts[owners] + (np.arange(len(corners)) - firsts[owners] + 1) % counts[owners]] - corners
    slants = (abs(edges) > flat).all(axis=1)
    lengths = np.hypot(*edges[slants].T)
    tangents = edges[slants] / lengths[:, None]
    normals = -_turned(tangents)
    begins = corners[slants] + np.sign(normals) * half
    offsets, starts = (begins * normals).sum(axis=1), (begins * tangents).sum(axis=1)
    found.append(np.rec.fromarrays([*normals.T, offsets, starts, starts + lengths, np.ones(len(starts))], SIDE))

    whose = np.concatenate([*[np.arange(len(cores))] * len(_AXES), owners[slants]])
    order = np.argsort(whose, kind="stable")
    return np.concatenate(found).view(np.ndarray).view(SIDE)[order], whose[order]


def _turned(vectors: Floats) -> Floats:
    """By a right angle, anticlockwise."""
    return np.stack([-vectors[..., 1], vectors[..., 0]], axis=-1)
