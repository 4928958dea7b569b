"""What every search works in: one jump, one level and one frame rate. `advance` plays one frame of it."""

import math
from collections.abc import Hashable
from typing import Any, NamedTuple, cast

import numba
import numpy as np

from hangtime.physics.character.choices import choices_for, lowest_lift
from hangtime.physics.character.keys import inputs_of
from hangtime.physics.character.player import at_rest, play_frame
from hangtime.physics.character.state import Player, with_state
from hangtime.physics.jit import Floats, Function, Indices, address_of, call_at, compiled, compiled_apart, compiled_hot
from hangtime.physics.routes.spans import clearance
from hangtime.physics.routes.targets import Targets
from hangtime.physics.stepping.flight import Flight
from hangtime.physics.stepping.structs import Params, Rules
from hangtime.physics.world.areas import UNTOUCHED
from hangtime.physics.world.movers import offset_at
from hangtime.physics.world.shapes import NOTHING, SKIN, Records
from hangtime.physics.world.world import World

NOWHERE = -1  # in place of a target or a platform
_ADDRESSES: dict[tuple[type, ...], int] = {}  # finding one takes a tenth as long as a small level's search
_ENTRIES: dict[Hashable, Any] = {}


class SearchSpace(NamedTuple):
    params: Params
    rules: Rules
    world: World
    dt: float  # s, of a frame
    period: float  # s of game time in which the inputs cannot change: a frame, or a step if that is longer
    frames_per_second: float  # of game time
    choices: Indices  # of keys
    lowest_lift: float  # see `character.choices`
    targets: Records  # see Targets for this and the next four
    first_platform: int
    first_aid: int
    spans: Records
    first_spans: Indices
    touched: Indices  # for each goal and link; whoever asks about one clears it first
    nearest: Floats  # unless empty, a flight in a style lowers it to how near it passes each target that it wants
    allowance: Indices  # the work that is left; an array of one, so that kernels can change it
    advance_address: int = 0


class Bounds(NamedTuple):
    left: float
    bottom: float
    right: float
    top: float


def space_of(flight: Flight, fps: float, world: World, targets: Targets) -> SearchSpace:
    frame, step = flight.loop.played_seconds(1 / fps), flight.loop.step_seconds(1 / fps)
    timing, (table, first, surfaces, spans, firsts) = (1 / fps, max(frame, step), 1 / frame), targets
    notes = np.full(first, UNTOUCHED), np.empty(0), np.array([flight.budget.left])
    places = table, first, first + len(surfaces), spans, firsts
    moves = choices_for(flight.params, world), lowest_lift(world)
    space = SearchSpace._make((flight.params, flight.rules, world, *timing, *moves, *places, *notes, 0))
    structs: tuple[Any, ...] = flight.params, flight.rules, world.slide, timing  # no other type ever differs
    types = tuple(type(each) for struct in structs for each in struct)
    if types not in _ADDRESSES:
        player = at_rest(flight.params, flight.rules, world, 0.0, 0.0)
        _ADDRESSES[types] = address_of(_held, (player, 0.0, 0.0), space, player, 0, 0)
    return space._replace(advance_address=_ADDRESSES[types])


def entry_for(kernel: Function, space: SearchSpace, given: tuple[object, ...]) -> Function:
    """The kernel without Numba's look at every field's type in every call, which takes a tenth of a search.

    The space's address stands for the types within it, and within a player. Each array must be contiguous.
    """
    key = kernel, space.advance_address, *map(type, given)
    if key not in _ENTRIES:
        _ENTRIES[key] = cast(Any, kernel).compile(tuple(map(numba.typeof, given)))
    return cast(Function, _ENTRIES[key])


@compiled_hot
def advance_inlined(space: SearchSpace, player: Player, keys: int) -> Player:
    """One frame. Once the allowance is spent every player dies, which ends every search.

    It is for the few innermost loops, since each copy takes seconds to compile.
    """
    inputs = inputs_of(keys)
    player, work = play_frame(space.params, space.rules, space.world, player, inputs, space.dt, space.touched, keys)
    space.allowance[0] -= work
    return with_state(player, player.state, player.dead or space.allowance[0] < 0)


@compiled_hot
def advance(space: SearchSpace, player: Player, keys: int) -> Player:
    return advance_by(space, player, keys, 1)[0]


@compiled_hot
def advance_by(space: SearchSpace, player: Player, keys: int, frames: int) -> tuple[Player, float, float]:
    """Also gives the most that y and vy were after any frame. A call costs as much as two frames."""
    return call_at(space.advance_address, (player, 0.0, 0.0), (space, player, keys, frames))


@compiled_hot
def _held(space: SearchSpace, player: Player, keys: int, frames: int) -> tuple[Player, float, float]:
    top = rise = -math.inf
    for _ in range(frames):
        player = advance_inlined(space, player, keys)
        top, rise = max(top, player.state.body.y), max(rise, player.state.body.vy)
    return player, top, rise


@compiled_apart
def in_another(space: SearchSpace, world: World) -> SearchSpace:
    return SearchSpace(space.params, space.rules, world, *space[3:])


@compiled_hot
def frames_in(space: SearchSpace, seconds: float) -> int:
    """The nearest whole number, and at least enough for one step."""
    return max(round(seconds * space.frames_per_second), math.ceil(space.period * space.frames_per_second - 1e-6))


@compiled_hot
def mover_under(space: SearchSpace, player: Player) -> int:
    floor = player.contacts.floor.shape
    return NOTHING if floor == NOTHING else int(space.world.shapes[floor]["mover"])


@compiled
def platform_of(space: SearchSpace, player: Player) -> int:
    """`platform_under`, for Python."""
    return platform_under(space, player)


@compiled_hot
def platform_under(space: SearchSpace, player: Player) -> int:
    """Its number among the targets, or NOWHERE. Not all ground is a platform: see `spans`."""
    world, floor, (x, _, _, vy) = space.world, player.contacts.floor.shape, player.state.body
    if player.dead or not player.button.grounded or vy > 0:
        return NOWHERE
    x -= offset_at(world.movers, world.paths, mover_under(space, player), player.state.clock.game).x
    near = 4 * clearance(world) + SKIN
    for i in range(space.first_spans[floor], space.first_spans[floor + 1]):
        if space.spans[i]["x0"] - near <= x <= space.spans[i]["x1"] + near:
            return int(space.spans[i]["platform"])
    return NOWHERE


@compiled_hot
def forget_touch(space: SearchSpace, target: int) -> None:
    if target < space.first_platform:
        space.touched[target] = UNTOUCHED


@compiled_hot
def has_reached(space: SearchSpace, target: int, platform: int) -> bool:
    """A goal or a link counts since `forget_touch`. `platform` is the one under the player."""
    return bool(space.touched[target] != UNTOUCHED) if target < space.first_platform else platform == target


@compiled_hot
def bounds_at(space: SearchSpace, target: int, time: float) -> Bounds:
    it, world = space.targets[target], space.world
    if it["mover"] == NOTHING:
        return Bounds(it["left"], it["bottom"], it["right"], it["top"])
    path, (dx, dy) = world.movers[it["mover"]], offset_at(world.movers, world.paths, it["mover"], time)
    left, right = it["left"] - path["left"] + dx, it["right"] - path["right"] + dx
    return Bounds(left, it["bottom"] - path["bottom"] + dy, right, it["top"] - path["top"] + dy)


@compiled_hot
def distance_to(space: SearchSpace, target: int, player: Player) -> float:
    (left, bottom, right, top), (x, y, _, _) = bounds_at(space, target, player.state.clock.game), player.state.body
    across, upward = max(left - x, x - right, 0.0), max(bottom - y, y - top, 0.0)
    return math.sqrt(across * across + upward * upward)
