"""Collisions along the axes: the body's box is swept along x and then along y, so that nothing is tunnelled."""

import math

from hangtime.physics.jit import Indices, compiled_hot
from hangtime.physics.stepping.stages.engine import Body, Step
from hangtime.physics.world.areas import first_overlap, touch
from hangtime.physics.world.contacts import NO_CONTACT, NO_CONTACTS, Collided, Contact, Contacts
from hangtime.physics.world.shapes import NOTHING, ONE_WAY, SKIN, SOLID, SPRING
from hangtime.physics.world.vectors import Vector
from hangtime.physics.world.world import World, gather

_TRIED_IN_A_STEP = 48  # shapes and cells that take as long to look at as a step takes


@compiled_hot
def move_along_axes(world: World, step: Step, passed: int, touched: Indices, stamp: int) -> Collided:
    """See `gather` for `passed`."""
    start, (x, y, vx, vy) = Vector(step.before.x, step.before.y), step.after
    low = Vector(min(start.x, x) - SKIN, min(start.y, y) - SKIN)
    count, tried = gather(world, low, Vector(max(start.x, x) + SKIN, max(start.y, y) + SKIN), 0.0, passed)
    work = 1 + tried // _TRIED_IN_A_STEP
    if not count:
        return Collided(step.after, NO_CONTACTS, False, False, work)

    x, wall = _cast_x(world, count, start, step.dx)
    corner = Vector(x, start.y)
    y, floor, on_ceiling = cast_y(world, count, corner, step.dy)
    end = Vector(x, y)
    is_hurt = touch(world, count, start, corner, touched, stamp) or touch(world, count, corner, end, touched, stamp)
    spring = max(first_overlap(world, count, SPRING, start, corner), first_overlap(world, count, SPRING, corner, end))

    if wall.shape != NOTHING:
        vx = 0.0
    if on_ceiling:
        vy = min(vy, 0.0)
    if vy > 0:
        floor = NO_CONTACT
    elif floor.shape != NOTHING:
        vy = 0.0
    return Collided(Body(x, y, vx, vy), Contacts(floor, wall, on_ceiling, NOTHING, spring), is_hurt, True, work)


@compiled_hot
def _cast_x(world: World, count: int, at: Vector, dx: float) -> tuple[float, Contact]:
    """Where the move ends, and the wall that shortened it."""
    end, wall = at.x + dx, NOTHING
    for near in range(count):
        i = world.nearby[near]["shape"]
        box = world.shapes[i]
        if box["kind"] != SOLID or min(box["top"] - at.y, at.y - box["bottom"]) <= SKIN:
            continue
        if dx > 0 and at.x - SKIN <= box["left"] < end:
            end, wall = box["left"], i
        elif dx < 0 and end < box["right"] <= at.x + SKIN:
            end, wall = box["right"], i
    is_stopped = abs(end - (at.x + dx)) > SKIN
    return end, Contact(wall, Vector(-math.copysign(1.0, dx), 0.0)) if is_stopped else NO_CONTACT


@compiled_hot
def cast_y(world: World, count: int, at: Vector, dy: float) -> tuple[float, Contact, bool]:
    """Where the move ends, the top that the feet are then on, and whether a ceiling shortened it."""
    end, top, floor = at.y + dy, -math.inf, NOTHING
    for near in range(count):
        i = world.nearby[near]["shape"]
        box = world.shapes[i]
        if box["kind"] > ONE_WAY or min(box["right"] - at.x, at.x - box["left"]) <= SKIN:
            continue
        if top < box["top"] <= at.y + SKIN:
            top, floor = box["top"], i
        elif dy > 0 and box["kind"] == SOLID and box["bottom"] >= at.y - SKIN:
            end = min(end, box["bottom"])
    on_ceiling = dy > 0 and at.y + dy - end > SKIN
    if end > top + SKIN:
        return end, NO_CONTACT, on_ceiling
    return top if dy <= 0 else end, Contact(floor, Vector(0.0, 1.0)), on_ceiling
