"""What every search works in: one jump, one level and one frame rate. `advance` plays one frame of it."""

import math
from typing import NamedTuple

import numpy as np

from hangtime.physics.character.keys import inputs_of
from hangtime.physics.character.player import play_frame
from hangtime.physics.character.state import Player
from hangtime.physics.jit import Floats, Indices, compiled, compiled_hot, compiled_hot_apart
from hangtime.physics.routes.targets import BOTTOM, LEFT, RIGHT, TOP
from hangtime.physics.stepping.flight import Flight
from hangtime.physics.stepping.structs import Params, Rules
from hangtime.physics.world.areas import UNTOUCHED
from hangtime.physics.world.shapes import SKIN
from hangtime.physics.world.world import World

NOWHERE = -1  # in place of a target or a platform


class SearchSpace(NamedTuple):
    params: Params
    rules: Rules
    world: World
    dt: float  # s, of a frame
    period: float  # s of game time in which the inputs cannot change: a frame, or a step if that is longer
    frames_per_second: float  # of game time
    targets: Floats  # see Targets.rectangles
    first_platform: int  # among the targets
    touched: Indices  # for each goal and link; whoever asks about one clears it first
    allowance: Indices  # the work that is left; an array of one, so that kernels can change it


def space_of(flight: Flight, fps: float, world: World, targets: Floats, first_platform: int) -> SearchSpace:
    frame, step = flight.loop.played_seconds(1 / fps), flight.loop.step_seconds(1 / fps)
    touched, allowance = np.full(first_platform, UNTOUCHED), np.array([flight.budget.left])
    timing = 1 / fps, max(frame, step), 1 / frame
    return SearchSpace(flight.params, flight.rules, world, *timing, targets, first_platform, touched, allowance)


@compiled_hot_apart
def advance(space: SearchSpace, player: Player, keys: int) -> Player:
    """One frame. Once the allowance is spent every player dies, which ends every search."""
    inputs = inputs_of(keys)
    player, work = play_frame(space.params, space.rules, space.world, player, inputs, space.dt, space.touched, keys)
    space.allowance[0] -= work
    return Player(player.state, player.button, player.contacts, player.last, player.dead or space.allowance[0] < 0)


@compiled_hot
def frames_in(space: SearchSpace, seconds: float) -> int:
    """The nearest whole number, and at least enough for one step."""
    return max(round(seconds * space.frames_per_second), math.ceil(space.period * space.frames_per_second - 1e-6))


@compiled
def platform_under(space: SearchSpace, player: Player) -> int:
    """Its number among the targets, by binary search, or NOWHERE."""
    if player.dead or not player.button.grounded:
        return NOWHERE
    (x, y, _, _), targets = player.state.body, space.targets
    low, high, near = space.first_platform, len(targets), 2 * SKIN
    while low < high:
        i = (low + high) // 2
        if targets[i, TOP] < y - near or (targets[i, TOP] <= y + near and targets[i, RIGHT] < x - SKIN):
            low = i + 1
        elif targets[i, TOP] > y + near or targets[i, LEFT] > x + SKIN:
            high = i
        else:
            return i
    return NOWHERE


@compiled_hot
def forget_touch(space: SearchSpace, target: int) -> None:
    if target < space.first_platform:
        space.touched[target] = UNTOUCHED


@compiled_hot
def has_reached(space: SearchSpace, player: Player, target: int) -> bool:
    """A goal or a link counts since `forget_touch`. A platform counts while the player stands on it."""
    if target < space.first_platform:
        return bool(space.touched[target] != UNTOUCHED)
    return platform_under(space, player) == target


@compiled_hot
def distance_to(targets: Floats, target: int, x: float, y: float) -> float:
    across = max(targets[target, LEFT] - x, x - targets[target, RIGHT], 0.0)
    upward = max(targets[target, BOTTOM] - y, y - targets[target, TOP], 0.0)
    return math.sqrt(across * across + upward * upward)
