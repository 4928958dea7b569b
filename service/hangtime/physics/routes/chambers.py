"""Chambers: the parts of a level that solids and hazards seal off from each other, such as a room and its roof.

The envelope knows no shapes, so without them only a long flood would show that the roof cannot be reached.
"""

from functools import cache

import numpy as np

from hangtime.physics.world.shapes import HAZARD, NOTHING, SOLID, Records
from hangtime.physics.world.world import World

_FIXED_COST = 10_000  # steps
_SOLID_COST = 1000  # steps that take as long as joining one to the others


def _barriers(world: World) -> Records:
    """A body that slides is hurt only where a step ends, so it may pass through a hazard."""
    kinds, is_still = world.shapes["kind"], world.shapes["mover"] == NOTHING
    found: Records = world.shapes[is_still & ((kinds == SOLID) | (kinds == (SOLID if world.slides else HAZARD)))]
    return found


def cost_of_chambers(world: World) -> int:
    """In steps."""
    return _FIXED_COST + len(_barriers(world)) * _SOLID_COST


class Chambers:
    def __init__(self, world: World, targets: Records) -> None:
        import shapely  # on first use, as in `world.polygons`

        solids = _barriers(world)
        give = min(world.half_width, world.height / 2) / 2  # a body that slides can be squeezed into a solid
        counts = solids["end_side"] - solids["first_side"]
        sides = world.sides[np.arange(counts.sum()) + np.repeat(solids["end_side"] - np.cumsum(counts), counts)]
        nx, ny, offset, end = sides["nx"], sides["ny"], sides["offset"], sides["end"]
        corners = np.column_stack([nx * offset - ny * end, ny * offset + nx * end])
        cores = shapely.convex_hull(shapely.multipoints(corners, indices=np.repeat(np.arange(len(solids)), counts)))
        blocked = shapely.union_all(shapely.buffer(cores, solids["radius"] - give, quad_segs=2))

        bottom, spare = world.lowest + 1.5 * give, 2 * world.height  # a body that gets lower is as good as dead
        lefts, rights, tops = (np.r_[targets[bound], solids[bound]] for bound in ("left", "right", "top"))
        left, right, top = lefts.min() - spare, rights.max() + spare, tops.max() + spare
        self._parts = shapely.STRtree(shapely.get_parts(shapely.box(left, bottom, right, top) - blocked))
        boxes = shapely.box(targets["left"], targets["bottom"], targets["right"], np.maximum(targets["top"], bottom))
        self._targets, self._chambers = self._parts.query(boxes, "intersects")
        self._targets_in = cache(lambda chamber: set(self._targets[self._chambers == chamber].tolist()))

    def sharing(self, x: float, y: float, targets: list[int]) -> list[int]:
        """Those of the targets that are in the same chamber as this place."""
        import shapely

        for chamber in self._parts.query(shapely.Point(x, y), "intersects").tolist():
            return [each for each in targets if each in self._targets_in(chamber)]
        return targets
