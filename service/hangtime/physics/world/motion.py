"""One straight move among the nearby shapes, with the results of Godot's `body_test_motion`.

The body is first pushed out of what it overlaps, then cast along the move, and then its deepest contact is reported.
The shares and counts below are Godot's. They decide where a body rests to a few hundredths of a pixel.
"""

import math
from typing import NamedTuple

from hangtime.physics.jit import compiled_hot, compiled_hot_apart
from hangtime.physics.stepping.stages.engine import Step
from hangtime.physics.world.contacts import NO_CONTACT, Contact
from hangtime.physics.world.movers import velocity_at
from hangtime.physics.world.separation import corner_towards, is_beyond, separation, time_of_impact
from hangtime.physics.world.shapes import NOTHING, ONE_WAY
from hangtime.physics.world.vectors import ZERO, Vector, dot, length, normalized, plus, scaled
from hangtime.physics.world.world import World

TINY = 1e-5  # of a pixel, or of a normal
_RECOVERIES = 4
_RECOVERED = 0.4  # of a contact's depth, each time
_LEAST_DEPTH = 0.05  # of the safe margin; a shallower contact is left alone
_BISECTIONS = 8
_ONE_WAY_LOOKAHEAD = 0.3  # of the move, past the impact


class Collision(NamedTuple):
    travel: Vector  # with the push out of overlaps
    remainder: Vector
    contact: Contact
    depth: float  # within the safe margin
    precision: float  # the length within which the cast found the impact


@compiled_hot_apart
def cast(world: World, count: int, step: Step, start: Vector, motion: Vector, ignored: int) -> Collision:
    """`ignored` is a mover to pass through, or NOTHING."""
    at, was_touching = _recover(world, count, step, start, ignored)
    safe, unsafe = _sweep(world, count, at, motion)
    contact, depth = NO_CONTACT, 0.0
    if was_touching or safe < 1:
        least = min(length(motion), _LEAST_DEPTH * world.slide.safe_margin)
        contact, depth = _deepest_contact(world, count, step, plus(at, motion, unsafe), least)
    if contact.shape == NOTHING:
        safe = unsafe = 1.0
    travel = plus(plus(at, start, -1.0), motion, safe)
    return Collision(travel, scaled(motion, 1 - safe), contact, depth, length(motion) * (unsafe - safe))


@compiled_hot
def _recover(world: World, count: int, step: Step, at: Vector, ignored: int) -> tuple[Vector, bool]:
    """Where the body is pushed to, and whether it touched anything. Marks the shapes that this move passes through."""
    margin, was_touching = world.slide.safe_margin, False
    for _ in range(_RECOVERIES):
        push = ZERO
        for near in range(count):
            shape = world.shapes[world.nearby[near]["shape"]]
            is_skipped = shape["kind"] > ONE_WAY or shape["mover"] == ignored != NOTHING
            if not (is_skipped or is_beyond(world, near, at, margin)):
                gap, normal, points = separation(world, near, at)
                is_skipped = gap <= margin and not _holds(world, near, step, margin - gap, normal)
                if gap <= margin and not is_skipped:
                    was_touching = True
                    for _ in range(points):
                        depth = margin - gap - dot(normal, push) - _LEAST_DEPTH * margin
                        push = plus(push, normal, _RECOVERED * depth if depth > TINY * world.pixel else 0.0)
            world.nearby[near]["is_skipped"] = is_skipped
        if push == ZERO:
            break
        at = plus(at, push, 1.0)
    return at, was_touching


@compiled_hot
def _holds(world: World, near: int, step: Step, depth: float, normal: Vector) -> bool:
    """A one-way shape pushes only upward, and only a body that is within its margin, plus its own rise in this step."""
    shape = world.shapes[world.nearby[near]["shape"]]
    if shape["kind"] != ONE_WAY:
        return True
    rise = velocity_at(world.movers, world.paths, shape["mover"], step.game_time, step.h).y * step.h
    return bool(normal.y >= TINY and depth <= max(shape["one_way_margin"], world.slide.safe_margin) + max(0.0, rise))


@compiled_hot
def _sweep(world: World, count: int, at: Vector, motion: Vector) -> tuple[float, float]:
    """The shares of the move just before the first impact and just after it."""
    safe = unsafe = 1.0
    for near in range(count):
        is_passed = world.nearby[near]["is_skipped"] or is_beyond(world, near, at, abs(motion.x) + abs(motion.y))
        impact = math.inf if is_passed else time_of_impact(world, near, at, motion, 0.0)
        if impact > 1:
            continue
        is_one_way = world.shapes[world.nearby[near]["shape"]]["kind"] == ONE_WAY
        if impact == 0:
            if is_one_way and motion.y > 0:
                continue
            return 0.0, 0.0
        before, after = _bisected(impact)
        if before < safe and (not is_one_way or _lands_on(world, near, at, scaled(motion, after + _ONE_WAY_LOOKAHEAD))):
            safe, unsafe = before, after
    return safe, unsafe


@compiled_hot
def _bisected(impact: float) -> tuple[float, float]:
    """The shares between which Godot's bisection finds an impact. It leans toward an end that it has not yet left."""
    low, high, lean = 0.0, 1.0, 0.5
    for number in range(_BISECTIONS):
        share = low + (high - low) * lean
        low, high = (low, share) if share >= impact else (share, high)
        lean = 0.5 if number == 0 else 0.25 if low == 0 else 0.75 if high == 1 else 0.5
    return low, high


@compiled_hot
def _lands_on(world: World, near: int, at: Vector, motion: Vector) -> bool:
    """Whether the shortest way for the whole sweep to leave a one-way shape is upward."""
    shape, end, (x, y) = world.shapes[world.nearby[near]["shape"]], plus(at, motion, 1.0), normalized(motion)
    others = Vector(-x, -y), Vector(-y, x), Vector(y, -x), separation(world, near, end).normal
    offset, least, is_upward = Vector(world.nearby[near]["dx"], world.nearby[near]["dy"]), math.inf, False
    for i in range(shape["first_side"] - len(others), shape["end_side"]):
        is_a_side = i >= shape["first_side"]
        way = Vector(world.sides[i]["nx"], world.sides[i]["ny"]) if is_a_side else others[shape["first_side"] - 1 - i]
        corner = plus(corner_towards(world, world.nearby[near]["shape"], way), offset, 1.0)
        depth = dot(way, corner) - min(dot(way, at), dot(way, end))
        if depth < least:
            least, is_upward = depth, way.y >= TINY
    return is_upward


@compiled_hot
def _deepest_contact(world: World, count: int, step: Step, at: Vector, least: float) -> tuple[Contact, float]:
    contact, deepest = NO_CONTACT, 0.0
    for near in range(count):
        if not (world.nearby[near]["is_skipped"] or is_beyond(world, near, at, world.slide.safe_margin)):
            gap, normal, _ = separation(world, near, at)
            depth = world.slide.safe_margin - gap
            if depth >= least and depth > deepest and _holds(world, near, step, depth, normal):
                contact, deepest = Contact(world.nearby[near]["shape"], normal), depth
    return contact, deepest
