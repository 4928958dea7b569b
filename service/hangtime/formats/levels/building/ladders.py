"""What a ladder does to the shapes round it."""

import numpy as np

from hangtime.formats.levels.building.boxes import BOTTOM, LEFT, NO_BOXES, RIGHT, TOP, stacked, with_area
from hangtime.formats.levels.drawings import Floats

_PLAY = 1.0  # px to spare in a hatch that is widened for the body


def tops_of(boxes: Floats, height: float) -> Floats:
    tops = boxes.copy()
    tops[:, BOTTOM] = np.maximum(boxes[:, BOTTOM], boxes[:, TOP] - height)
    return tops


def hatches_in(solids: Floats, ladders: Floats, body_width: float) -> Floats:
    """Where a ladder is drawn from under a floor right through it, as games that climb through floors have it."""
    return np.concatenate([NO_BOXES, *(_hatches(solids, ladder, body_width) for ladder in ladders)])


def cut_out(solids: Floats, holes: Floats) -> Floats:
    for left, bottom, right, top in holes.tolist():
        is_cut = (solids[:, :2] < (right, top)).all(axis=1) & (solids[:, 2:] > (left, bottom)).all(axis=1)
        far = np.inf
        round_it = (
            (-far, -far, left, far),
            (right, -far, far, far),
            (left, -far, right, bottom),
            (left, top, right, far),
        )
        pieces = (solids[is_cut].clip(sides[:2] * 2, sides[2:] * 2) for sides in round_it)
        solids = np.concatenate([solids[~is_cut], *map(with_area, pieces)])
    return solids


def _hatches(solids: Floats, ladder: Floats, body_width: float) -> Floats:
    left, bottom, right, top = ladder.tolist()
    middle, lacking = (left + right) / 2, body_width - (right - left)
    floors = solids[(solids[:, LEFT] < middle) & (solids[:, RIGHT] >= middle)]
    wider = lacking + _PLAY if lacking >= 0 else 0
    floors[:, [LEFT, RIGHT]] = left - wider, right + wider
    floors = stacked(floors)
    return np.compress((floors[:, BOTTOM] > bottom) & (floors[:, TOP] <= top), floors, axis=0)
