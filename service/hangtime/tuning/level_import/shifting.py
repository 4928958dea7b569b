"""How far each room of a level has shifted since its last import, so that what was authored in it can follow.

The file says where a room lies. It does not say at which side one has grown, so that is the shift that lays most of
the room's old corners on its new ones.
"""

from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any

import numpy as np

from hangtime.formats.levels.drawings import Floats, Point
from hangtime.judging.levels.documents import SHAPE_LISTS
from hangtime.tuning.levels.merging import Json, bounds_of, transformed, without

Rooms = Mapping[str, Sequence[float]]  # px; by its key, each one's left, bottom, right and top. The head is first
Corner = tuple[str, int, int]  # its kind, and its place in thousandths of a pixel

_FINE = 1000
_VOTES = 200_000  # pairs of an old corner and a new one
_SHIFTS_TRIED = 8
_NEIGHBOURS = 12  # the corners by which something authored was placed
_MOST_CHECKED = 200  # of the things that were authored in one room
_PLACED = (*SHAPE_LISTS, "goals", "links")
_EVERYWHERE = -np.inf, -np.inf, np.inf, np.inf


@dataclass(frozen=True)
class Shifts:
    """In units."""

    rooms: Floats  # where each was
    by: list[Point]
    doubtful: Point | None = None  # the likeliest, of a room whose shift is not sure
    orphans: Sequence[Json] = ()  # the bounds of what was authored in rooms that have gone

    @classmethod
    def even(cls, by: Point) -> "Shifts":
        return cls(np.array([_EVERYWHERE]), [by])

    def applied_to(self, level: Json) -> Json:
        if not any(map(any, self.by)):
            return level
        moved = {part: list(map(self._moved, level[part])) for part in _PLACED if part in level}
        return level | moved | {"start": level["start"] and self._moved(level["start"])}

    def _moved(self, item: Json) -> Any:
        if "from" in item:
            return item | {end: self._moved(item[end]) for end in ("from", "to")}
        return transformed(item, 1, self.by[_room_of(self.rooms, vars(bounds_of(item)))])


def shifts_of(
    last: Json, current: Json, new: Json, rooms: tuple[Rooms, Rooms], scale: float, given: Point | None
) -> Shifts:
    """`last` and `new` are as the file made them, and have these `rooms`. `given` is for those that have changed.
    An early import noted no rooms, and its size is then unknown.
    """
    olds, news = rooms
    head = next(iter(news))
    if len(olds) < 2 and not olds.keys() & news.keys():
        olds = {head: next(iter(olds.values()), ())}
    areas = np.array([each or _EVERYWHERE for each in olds.values()]) / scale
    authored = defaultdict(list)
    for box in without(_bounds_in(current), _bounds_in(last)):
        authored[_room_of(areas, box)].append(box)
    before, after = _Corners(last, scale), _Corners(new, scale)
    shifts, doubts, orphans = list[Point](), [], []
    for index, (key, old) in enumerate(olds.items()):
        if key not in news:
            shifts.append(shifts[0] if shifts else (0, 0))
            orphans += authored[index]
            continue
        moved = np.subtract(news[key], old or news[key])
        growth = (moved[2] - moved[0], moved[3] - moved[1]) if old else None
        within, is_sure = (0.0, 0.0), True
        if growth != (0, 0) or (len(olds) == len(news) == 1 and last["boxes"] != new["boxes"]):
            corner = np.array(old[:2] or (0, 0))
            places = [np.array(_middle(box)) * scale - corner for box in authored[index][:_MOST_CHECKED]]
            was, now = before.within(old if len(olds) > 1 else ()), after.within(news[key] if len(news) > 1 else ())
            if given and set(was) != set(now):
                shifts.append(given)
                continue
            within, is_sure = _best_fit(was, set(now), growth, places)
        x, y = (np.add(news[key][:2], within) - (old[:2] or (0, 0))).tolist()
        shifts.append((x / scale, y / scale))
        doubts += [] if is_sure else shifts[-1:]
    return Shifts(areas, shifts, next(iter(doubts), None), orphans)


def _best_fit(
    olds: list[Corner], news: set[Corner], growth: Point | None, authored: list[Floats]
) -> tuple[Point, bool]:
    """In pixels, and whether it is sure. It is not if the shapes near something `authored` have moved otherwise."""
    if not (olds and news):
        return (0, 0), not authored
    fits = {by: np.array([(kind, x + by[0], y + by[1]) in news for kind, x, y in olds]) for by in _likely(olds, news)}
    shares = {by: float(each.mean()) for by, each in fits.items()}
    best, *others = sorted(shares, key=lambda by: (-shares[by], abs(by[0]) + abs(by[1])))
    shift = best[0] / _FINE, best[1] / _FINE
    if growth == (0, 0) or (growth is None and _extent(olds) == _extent(list(news))):
        moves_whole = shares[best] >= 0.5 and shares[best] > 2 * shares[0, 0]
        return shift if moves_whole else (0, 0), True

    is_explained = all(min(0, most) <= each <= max(0, most) for each, most in zip(shift, growth or (0, 0), strict=True))
    is_sure = shares[best] >= (1 / 3 if is_explained else 3 / 4) and all(shares[by] < shares[best] for by in others)
    places = np.array([each[1:] for each in olds]) / _FINE
    for place in authored:
        near = np.argsort(np.hypot(*(places - place).T))[:_NEIGHBOURS]
        is_sure &= all(fits[by][near].sum() <= fits[best][near].sum() for by in others)
    return shift, is_sure or not authored


class _Corners:
    def __init__(self, level: Json, scale: float) -> None:
        self._level, self._scale = level, scale

    def within(self, room: Sequence[float]) -> list[Corner]:
        """Measured from its lower left corner. With no room, all of them."""
        kinds, places = self._all
        if not room:
            return [(kind, x, y) for kind, (x, y) in zip(kinds, places.tolist(), strict=True)]
        least, most = np.rint(np.reshape(room, (2, 2)) * _FINE).astype(np.int64)
        inside = np.flatnonzero(((places >= least) & (places <= most)).all(axis=1))
        return [(kinds[index], x, y) for index, (x, y) in zip(inside, (places[inside] - least).tolist(), strict=True)]

    @cached_property
    def _all(self) -> tuple[list[str], Any]:
        level = self._level
        points = [("start", start["x"], start["y"]) for start in [level["start"]] if start]
        points += (("goal", each["x"], each["y"]) for each in level["goals"])
        points += (("point", x, y) for each in level.get("polygons", ()) for x, y in each["points"])
        for each in (*level["boxes"], *level.get("ladders", ())):
            for right, top in ((0, 0), (0, 1), (1, 0), (1, 1)):
                kind = f"{each.get('type')} {right} {top}"
                points.append((kind, each["x"] + right * each["w"], each["y"] + top * each["h"]))
        places = np.reshape([each[1:] for each in points], (-1, 2)) * self._scale * _FINE
        return [each[0] for each in points], np.rint(places).astype(np.int64)


def _likely(olds: list[Corner], news: set[Corner]) -> set[tuple[int, int]]:
    alike = defaultdict(list)
    for kind, x, y in sorted(news):
        alike[kind].append((x, y))
    voters = olds[:: len(olds) * len(news) // (4 * _VOTES) | 1]  # an odd stride meets each corner of a box
    votes = Counter((to_x - x, to_y - y) for kind, x, y in voters for to_x, to_y in alike[kind])
    return {(0, 0), *(by for by, _ in votes.most_common(_SHIFTS_TRIED))}


def _extent(corners: list[Corner]) -> list[int]:
    return list(np.ptp([each[1:] for each in corners], axis=0))


def _bounds_in(level: Json) -> list[Json]:
    items = (each for part in _PLACED for each in level.get(part, ()))
    arrivals = (link["to"] for link in level["links"])
    return [vars(bounds_of(each)) for each in (*items, *arrivals, level["start"] or {})]


def _middle(box: Json) -> Point:
    return box["x"] + box["w"] / 2, box["y"] + box["h"] / 2


def _room_of(rooms: Floats, box: Json) -> int:
    """The one that its middle is in, or else the nearest."""
    if len(rooms) == 1:
        return 0
    middle = _middle(box)
    return int(np.maximum(rooms[:, :2] - middle, middle - rooms[:, 2:]).max(axis=1).argmin())
