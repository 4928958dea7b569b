"""Which of a file's rooms become one level, and which level that is."""

from collections import defaultdict
from collections.abc import Iterator, Sequence

from hangtime.errors import first_few
from hangtime.formats.levels.drawings import Caution, Drawing
from hangtime.formats.levels.joining import World
from hangtime.tuning.level_import.stored import StoredLevels


def world_of(room: Drawing) -> str:
    return room.place.world if room.place else f"alone {room.name}"


def is_joined(stored: StoredLevels, name: str) -> bool:
    return bool((origin := stored.get(name).origin) and origin.options["join"])


def joined(rooms: Sequence[Drawing], stored: StoredLevels) -> Iterator[Drawing]:
    """Each is named after the room that named it before, or else after the first with a start."""

    def fitness(room: Drawing) -> tuple[bool, ...]:
        was_head = is_joined(stored, room.name)
        return was_head and not stored.get(room.name).is_deleted, was_head, _has_start(room)

    for world in _worlds(rooms):
        for group in world.groups():
            yield world.joined(group, max(group, key=fitness))


def left_apart(level: Drawing, stored: StoredLevels) -> Iterator[Caution]:
    if names := [f"`{name}`" for name in level.rooms[1:] if stored.get(name).current]:
        detail = (
            f"It now holds the rooms {first_few(names)}, which are still levels of their own and no longer follow the "
            "file. Copy over what was authored there, and delete them."
        )
        yield Caution(level.name, "level_left_behind", detail, [])


def worth_joining(rooms: Sequence[Drawing]) -> Iterator[Caution]:
    """Where one room of several has a start, the others would each be searched from a guess."""
    for world in _worlds(rooms):
        for group in world.groups():
            if len(group) > 1 and len(starts := list(filter(_has_start, group))) == 1:
                detail = f"It has the only start of {len(group)} rooms that lead to each other. Give `join`"
                yield Caution(starts[0].name, "join_suggested", f"{detail} to make them one level.", [])


def _worlds(rooms: Sequence[Drawing]) -> Iterator[World]:
    by_world = defaultdict(list)
    for room in rooms:
        by_world[world_of(room)].append(room)
    return map(World, by_world.values())


def _has_start(room: Drawing) -> bool:
    return any(thing.role == "start" for thing in room.things)
