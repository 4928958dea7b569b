"""Which of a file's rooms become one level, and which level that is."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace

from hangtime.errors import first_few
from hangtime.formats.levels.drawings import Caution, Drawing, Found, Skipped
from hangtime.formats.levels.joining import RoomGraph
from hangtime.tuning.level_import.stored import StoredLevels
from hangtime.tuning.levels.origins import Origin


def world_of(room: Drawing) -> str:
    return room.place.world if room.place else f"alone {room.name}"


def is_joined(stored: StoredLevels, name: str) -> bool:
    return bool((origin := stored.get(name).origin) and origin.options["join"])


def with_heads_named(found: list[Found], stored: StoredLevels) -> list[Found]:
    """A joined level keeps its name when the room that gave it is renamed or removed."""
    rooms = {each.key: each for each in found if isinstance(each, Drawing) and each.place}
    names, renamed = {each.name for each in found}, {}
    for name in (each for each in (stored.joined_levels() if rooms else ()) if each not in names):
        keys = (room["key"] for origin in [stored.get(name).origin] if origin for room in origin.rooms)
        if head := next((rooms[key] for key in keys if key in rooms and not is_joined(stored, rooms[key].name)), None):
            renamed[head.name] = name
    return [replace(each, name=renamed.get(each.name, each.name)) for each in found]


def why_incomplete(level: Drawing, origin: Origin | None, found: list[Found]) -> str | None:
    """A joined level must not lose the rooms that were only not sent."""
    others = [room["name"] for room in (origin.rooms[1:] if origin else ())]
    unread = {each.name for each in found if isinstance(each, Skipped)}
    if lacking := [f"`{name}`" for name in others if name in unread or not level.place]:
        return f"It is joined with {first_few(lacking)}. Import their whole world, or set `join` to false."
    return None


def joined(rooms: Sequence[Drawing], stored: StoredLevels) -> Iterator[Drawing]:
    """Each is named after the room that named it before, or else after the first with a start."""

    def fitness(room: Drawing) -> tuple[bool, ...]:
        was_head = is_joined(stored, room.name)
        return was_head and not stored.get(room.name).is_deleted, was_head, _has_start(room)

    for world in _worlds(rooms):
        for group in world.groups():
            yield world.joined(group, max(group, key=fitness))


def left_apart(level: Drawing, stored: StoredLevels) -> Iterator[Caution]:
    if names := [f"`{room.name}`" for room in level.rooms[1:] if stored.get(room.name).current]:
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
            elif len(group) == 1 and world.has_doors(group[0]):
                detail = "Its doors refer to each other. Give `join` to make links of them."
                yield Caution(group[0].name, "join_suggested", detail, [])


def _worlds(rooms: Sequence[Drawing]) -> Iterator[RoomGraph]:
    by_world = defaultdict(list)
    for room in rooms:
        by_world[world_of(room)].append(room)
    return map(RoomGraph, by_world.values())


def _has_start(room: Drawing) -> bool:
    return any(thing.role == "start" for thing in room.things)
