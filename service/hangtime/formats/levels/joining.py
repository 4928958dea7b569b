"""Joining rooms into one drawing: those that touch, and those that a door leads to."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import combinations, pairwise

import numpy as np

from hangtime.formats.levels.drawings import Drawing, Point, Sides, Thing, WorldPlace, rectangle
from hangtime.formats.levels.roles.words import has_word
from hangtime.physics.model.levels import Rectangle

_DOORS = ("door", "portal", "teleport", "teleporter", "warp", "exit", "entrance", "passage")
_ARRIVALS = (*_DOORS, "start", "spawn", "spawnpoint", "player", "destination", "target", "arrival")
_APART = 50  # tiles between the rooms of two depths, which no jump crosses
_PIT_DEPTH = 4  # tiles below a room, where a body has fallen out of the world
_PIT_REACH = 12  # tiles to each side, so that it cannot steer round
_LEAST = 1e-6  # px


class RoomGraph:
    """Rooms that may be joined."""

    def __init__(self, rooms: Sequence[Drawing]) -> None:
        self._rooms = rooms
        self._doors = list(self._found_doors())

    def groups(self) -> list[list[Drawing]]:
        """Of the rooms that a body can go between, in the file's order."""
        pairs = combinations(range(len(self._rooms)), 2)
        joints = [pair for pair in pairs if _touch(self._rooms[pair[0]], self._rooms[pair[1]])]
        groups = {index: [index] for index in range(len(self._rooms))}
        for one, other in (*joints, *((room, to_room) for (room, _), (to_room, _) in self._doors)):
            if groups[one] is not groups[other]:
                both = sorted(groups[one] + groups[other])
                groups |= dict.fromkeys(both, both)
        return [[self._rooms[index] for index in group] for first, group in groups.items() if group[0] == first]

    def has_doors(self, room: Drawing) -> bool:
        return any(self._rooms[index] is room for (index, _), _ in self._doors)

    def joined(self, rooms: Sequence[Drawing], head: Drawing) -> Drawing:
        """It is named after `head`, whose start is the first."""
        rooms = sorted(rooms, key=lambda each: each is not head)
        areas = _laid_out(rooms)
        moved = {
            thing: _moved(thing, "" if room is head else f"{room.name}/", (left - room.frame.x, top - room.frame.y))
            for room, (left, top, _, _) in zip(rooms, areas, strict=True)
            for thing in room.things
        }
        (left, top), (right, bottom) = np.min(areas, axis=0)[:2].tolist(), np.max(areas, axis=0)[2:].tolist()
        return replace(
            head,
            frame=Rectangle(left, top, right - left, bottom - top),
            things=[*moved.values(), *_pits(areas, head.tile.h)],
            missing=list(dict.fromkeys(path for room in rooms for path in room.missing)),
            grows=False,
            rooms=[
                Drawing(room.name, Rectangle(x, y, room.frame.w, room.frame.h), room.tile, [], key=room.key)
                for room, (x, y, _, _) in zip(rooms, areas, strict=True)
            ],
            doors=[(moved[door], moved[to]) for (_, door), (_, to) in self._doors if door in moved],
        )

    def _found_doors(self) -> Iterator[tuple[tuple[int, Thing], tuple[int, Thing]]]:
        """Each with its room's place in the list. A reference is to the door's own room, or else to just one thing."""
        objects = [(index, each) for index, room in enumerate(self._rooms) for each in room.things if each.identity]
        doors = [(room, each) for room, each in objects if each.role != "ignore" and each.fields.references]
        doors = [(room, each) for room, each in doors if _is_called(each, _DOORS)]
        known: dict[tuple[int | None, str], dict[object, tuple[int, Thing]]] = defaultdict(dict)
        for room, thing in objects if doors else ():
            for key in (str(thing.identity), *(each.name for each in thing.labels if each.kind == "entity")):
                for scope in (room,) if key.isdigit() else (room, None):  # Tiled numbers each map's objects anew
                    known[scope, key].setdefault((room, thing.identity), (room, thing))
        for room, door in doors:
            choices = (known.get((scope, key), {}) for key in door.fields.references for scope in (room, None))
            others = (
                [to for key, to in each.items() if key != (room, door.identity)] for each in choices if len(each) < 3
            )
            sole = (each[0] for each in others if len(each) == 1 and _is_called(each[0][1], _ARRIVALS))
            if to := next(sole, None):
                yield (room, door), to


def _is_called(thing: Thing, words: Sequence[str]) -> bool:
    return any(has_word(label, *words) for label in thing.labels if label.kind != "property")


def _place_of(room: Drawing) -> WorldPlace:
    return room.place or WorldPlace(room.name, room.name, (0, 0))


def _area_of(room: Drawing) -> Sides:
    (x, y), frame = _place_of(room).corner, room.frame
    return x + frame.x, y + frame.y, x + frame.x + frame.w, y + frame.y + frame.h


def _touch(one: Drawing, other: Drawing) -> bool:
    """Along an edge, and not only at a corner."""
    if _place_of(one).depth != _place_of(other).depth:
        return False
    a, b = _area_of(one), _area_of(other)
    shared = [min(a[axis + 2], b[axis + 2]) - max(a[axis], b[axis]) for axis in (0, 1)]
    return min(shared) > -_LEAST and max(shared) > _LEAST


def _laid_out(rooms: Sequence[Drawing]) -> list[Sides]:
    """The first room's depth lies as it does in the world, and each other depth to the right of the last."""
    areas, depths = np.array([_area_of(each) for each in rooms]), [_place_of(each).depth for each in rooms]
    right = None
    for depth in dict.fromkeys(depths):
        chosen = np.array([each == depth for each in depths])
        if right is not None:
            areas[chosen, ::2] += right + _APART * rooms[0].tile.w - areas[chosen, 0].min()
        right = areas[chosen, 2].max()
    return [(left, top, right, bottom) for left, top, right, bottom in areas.tolist()]


def _moved(thing: Thing, prefix: str, by: Point) -> Thing:
    """An id that is a number is its room's own, so it gets the prefix."""
    references = [prefix * each.isdigit() + each for each in thing.fields.references]
    identity = thing.identity and prefix * thing.identity.isdigit() + thing.identity
    fields = replace(thing.fields, references=references) if references else thing.fields
    return replace(thing, places=thing.places + by, identity=identity, fields=fields)


def _pits(areas: list[Sides], tile: float) -> Iterator[Thing]:
    """A body that falls out of the world must not come down in a room below, so a hazard lies between the two."""
    lefts, tops, rights, bottoms = np.array(areas).T
    for left, _, right, bottom in areas:
        lower = (bottoms > bottom + _LEAST) & (lefts < right) & (rights > left)
        for start, end in pairwise(np.unique(np.r_[lefts[lower], rights[lower]].clip(left, right)).tolist()):
            under = tops[lower & (lefts < end) & (rights > start)]
            if len(under) and (gap := float(under.min()) - bottom) > _LEAST:
                top, height = bottom + min(gap / 2, _PIT_DEPTH * tile), min(gap / 4, tile)
                beside = (tops < top + height) & (bottoms > top)
                first = rights[beside & (rights <= start)].max(initial=start - _PIT_REACH * tile)
                last = lefts[beside & (lefts >= end)].min(initial=end + _PIT_REACH * tile)
                yield Thing((), [rectangle(first, top, last - first, height)], np.zeros((1, 2)), role="hazard")
