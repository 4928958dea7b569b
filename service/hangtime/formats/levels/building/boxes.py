"""From outlines to few boxes. A box here is a row of left, bottom, right and top."""

from collections.abc import Iterator
from itertools import pairwise

import numpy as np

from hangtime.formats.levels.drawings import Floats, Outline, Sides
from hangtime.formats.levels.sources import Allowance

LEFT, BOTTOM, RIGHT, TOP = range(4)

DECIMALS = 6  # of a pixel; edges that are this close are one edge
NO_BOXES: Floats = np.empty((0, 4))
LOOKS_PER_PIECE = 50  # looking at a box or an edge is this much less work than making a box


def is_sloped(outline: Outline) -> bool:
    edges = pairwise([*outline, outline[0]])
    return any(min(abs(x1 - x0), abs(y1 - y0)) > 10**-DECIMALS for (x0, y0), (x1, y1) in edges)


def columns_of(outline: Outline, allowance: Allowance) -> Iterator[Sides]:
    """Cuts an outline that has no slope at each corner."""
    edges = [sorted(edge) for edge in pairwise([*outline, outline[0]])]
    cuts = sorted({round(x, DECIMALS) for x, _ in outline})
    allowance.spend(len(cuts) * len(edges) // LOOKS_PER_PIECE)
    for left, right in pairwise(cuts):
        heights = sorted(y for (x0, y), (x1, _) in edges if x0 < (left + right) / 2 <= x1)
        for bottom, top in zip(heights[::2], heights[1::2], strict=True):
            yield left, bottom, right, top


def with_area(boxes: Floats) -> Floats:
    boxes = boxes.round(DECIMALS)
    return boxes[(boxes[:, RIGHT] > boxes[:, LEFT]) & (boxes[:, TOP] > boxes[:, BOTTOM])]


def merged(boxes: Floats) -> Floats:
    """The same area in fewer boxes: rows and then columns, or columns and then rows, whichever leaves fewer."""
    return min(stacked(side_by_side(boxes)), side_by_side(stacked(boxes)), key=len)


def side_by_side(boxes: Floats) -> Floats:
    """Joins those that touch and have the same bottom and top. Every top stays, so it suits one-way boxes too."""
    if not len(boxes):
        return boxes
    boxes = boxes[np.lexsort((boxes[:, LEFT], boxes[:, TOP], boxes[:, BOTTOM]))]
    begins_row = np.r_[True, (boxes[1:, [BOTTOM, TOP]] != boxes[:-1, [BOTTOM, TOP]]).any(axis=1)]
    # A running maximum of right edges within each row. Each row's ranks are offset above the last row's, to restart it.
    rights, ranks = np.unique(boxes[:, RIGHT], return_inverse=True)
    raised = np.cumsum(begins_row) * len(rights)
    reach = rights[np.maximum.accumulate(ranks + raised) - raised]
    firsts = np.flatnonzero(begins_row | np.r_[True, boxes[1:, LEFT] > reach[:-1]])
    joined = boxes[firsts]
    joined[:, RIGHT] = np.maximum.reduceat(boxes[:, RIGHT], firsts)
    return joined


def stacked(boxes: Floats) -> Floats:
    transposed = [BOTTOM, LEFT, TOP, RIGHT]
    return side_by_side(boxes[:, transposed])[:, transposed]
