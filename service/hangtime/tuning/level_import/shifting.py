"""How far a drawing has shifted since its last import, as it does when it grows to the left or downward.

Editors do not record that, so it is the shift that lays most of the old drawing's corners on the new one's.
"""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from typing import NamedTuple

import numpy as np

from hangtime.formats.levels.drawings import Point
from hangtime.tuning.levels.merging import Json

Corner = tuple[str, int, int]  # its kind, and its place in thousandths of a pixel

_VOTES = 200_000  # pairs of an old corner and a new one
_SHIFTS_TRIED = 8
_NEIGHBOURS = 12  # the corners by which something authored was placed
_MOST_CHECKED = 200  # of the things that were authored


class Shift(NamedTuple):
    by: Point  # units
    is_sure: bool


def shift_between(last: Json, new: Json, scale: float, growth: Point | None, authored: Sequence[Json]) -> Shift:
    """Both are as the file made them. `growth` is the frame's, in pixels, or None if the last import did not note it.
    It is not sure if the shapes near something that was `authored` have moved otherwise than the rest.
    """
    fine = 1000 * scale
    olds, news = list(_corners(last, fine)), set(_corners(new, fine))
    if not (olds and news):
        return Shift((0, 0), True)
    fits = {by: np.array([(kind, x + by[0], y + by[1]) in news for kind, x, y in olds]) for by in _likely(olds, news)}
    shares = {by: float(each.mean()) for by, each in fits.items()}
    best, *others = sorted(shares, key=lambda by: (-shares[by], abs(by[0]) + abs(by[1])))
    moves_whole = shares[best] >= 0.5 and shares[best] > 2 * shares[0, 0]
    if growth == (0, 0) or (growth is None and _extent(olds) == _extent(list(news))):
        return Shift((best[0] / fine, best[1] / fine) if moves_whole else (0, 0), True)

    is_explained = all(
        min(0, most) <= each / 1000 <= max(0, most) for each, most in zip(best, growth or (0, 0), strict=True)
    )
    is_sure = shares[best] >= (1 / 3 if is_explained else 3 / 4) and all(shares[by] < shares[best] for by in others)
    places = np.array([each[1:] for each in olds]) / fine
    for box in authored[:_MOST_CHECKED]:
        near = np.argsort(np.hypot(*(places - (box["x"] + box["w"] / 2, box["y"] + box["h"] / 2)).T))[:_NEIGHBOURS]
        is_sure &= all(fits[by][near].sum() <= fits[best][near].sum() for by in others)
    return Shift((best[0] / fine, best[1] / fine), is_sure or not authored)


def _corners(level: Json, fine: float) -> Iterator[Corner]:
    points = [("start", start["x"], start["y"]) for start in [level["start"]] if start]
    points += (("goal", each["x"], each["y"]) for each in level["goals"])
    points += (("point", x, y) for each in level.get("polygons", ()) for x, y in each["points"])
    for each in (*level["boxes"], *level.get("ladders", ())):
        for right, top in ((0, 0), (0, 1), (1, 0), (1, 1)):
            kind = f"{each.get('type')} {right} {top}"
            points.append((kind, each["x"] + right * each["w"], each["y"] + top * each["h"]))
    return ((kind, round(x * fine), round(y * fine)) for kind, x, y in points)


def _likely(olds: list[Corner], news: set[Corner]) -> set[tuple[int, int]]:
    alike = defaultdict(list)
    for kind, x, y in sorted(news):
        alike[kind].append((x, y))
    voters = olds[:: 1 + len(olds) * len(news) // (4 * _VOTES) | 1]  # an odd stride meets each corner of a box
    votes = Counter((to_x - x, to_y - y) for kind, x, y in voters for to_x, to_y in alike[kind])
    return {(0, 0), *(by for by, _ in votes.most_common(_SHIFTS_TRIED))}


def _extent(corners: list[Corner]) -> list[int]:
    return list(np.ptp([each[1:] for each in corners], axis=0))
