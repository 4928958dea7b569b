"""What a game's code asks of the level after a move: whether the body is against a wall, or at a ladder."""

from typing import NamedTuple

from hangtime.physics.jit import compiled_hot
from hangtime.physics.world.contacts import Contacts
from hangtime.physics.world.separation import separation
from hangtime.physics.world.shapes import LADDER, NOTHING, SKIN, SOLID
from hangtime.physics.world.vectors import Vector
from hangtime.physics.world.world import World, gather

NO_LADDER, OVER_LADDER, AT_LADDER = range(3)  # the feet are on its top; the body overlaps it


class Surroundings(NamedTuple):
    wall_side: int  # -1 for a wall to the left, 1 for one to the right, or 0
    ladder: int
    ladder_below: float  # how far the ladder goes on below the feet


OPEN_AIR = Surroundings(0, NO_LADDER, 0.0)


@compiled_hot
def surroundings_at(world: World, at: Vector, contacts: Contacts, wall_reach: float, time: float) -> Surroundings:
    """A wall counts if the move met it, or if it is no farther to the side than `wall_reach`."""
    side = 0 if contacts.wall.shape == NOTHING else -1 if contacts.wall.normal.x > 0 else 1
    reach, rest = wall_reach + 4 * SKIN, 2 * world.slide.safe_margin if world.slides else SKIN
    count, _ = gather(world, Vector(at.x - reach, at.y - rest), Vector(at.x + reach, at.y), time, NOTHING)
    ladder, below = NO_LADDER, 0.0
    for near in range(count):
        shape = world.shapes[world.nearby[near]["shape"]]
        if shape["kind"] == SOLID and side == 0:
            side = _side_of(world, near, at, reach)
        elif (
            shape["kind"] == LADDER and min(at.x - shape["left"], shape["right"] - at.x, at.y - shape["bottom"]) > SKIN
        ):
            ladder = max(ladder, AT_LADDER if at.y < shape["top"] - SKIN else OVER_LADDER)
            below = max(below, at.y - shape["bottom"] - world.height)
    return Surroundings(side, ladder, below)


@compiled_hot
def _side_of(world: World, near: int, at: Vector, reach: float) -> int:
    normal = separation(world, near, at).normal
    side = -1 if normal.x > 0 else 1
    is_steep = abs(normal.y) < world.slide.floor_normal_y
    return side if is_steep and separation(world, near, Vector(at.x + side * reach, at.y)).gap < -SKIN else 0
