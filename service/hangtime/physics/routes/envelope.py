"""How far and how high a player can still get, in open air. It is measured by playing, so it holds for any moves.

A search prunes by it: a target beyond it is out of reach, unless an aid such as a spring is within it. Each situation
has its own envelope, which is measured when it is first met.
"""

import math
from functools import partial
from typing import NamedTuple

import numpy as np

from hangtime.limits import FLIGHT_SECONDS
from hangtime.physics.character.choices import (
    at_its_best,
    is_worth_trying,
    mixed,
    situation,
    take_off_speed,
    useful_keys,
)
from hangtime.physics.character.keys import CLIMBING, LEFT, RIGHT
from hangtime.physics.character.state import Player, with_state
from hangtime.physics.jit import Indices, compiled, compiled_hot, compiled_hot_apart
from hangtime.physics.routes.space import Bounds, SearchSpace, advance_by, bounds_at, frames_in, in_another, mover_under
from hangtime.physics.stepping.stages.button import can_jump_from_ground
from hangtime.physics.stepping.stages.engine import Body
from hangtime.physics.stepping.stages.state import State
from hangtime.physics.world.building import open_sky
from hangtime.physics.world.movers import velocity_at
from hangtime.physics.world.shapes import NOTHING, Records
from hangtime.physics.world.slide import DO_NOTHING
from hangtime.physics.world.vectors import length
from hangtime.physics.world.world import World

_DROPS = 64  # rows of an envelope. Row i is (i / _DROPS)² of its depth below its top, so rows are evenly timed
ENVELOPE = np.dtype(
    [
        ("key", int),  # of its situation; 0 in an empty slot
        ("top", float),  # above the feet; inf if it never comes down
        ("depth", float),  # below the top, to which it was played
        ("distances", float, _DROPS + 1),  # the farthest along x, by drop
        ("slope", float),  # of distance to drop, past its depth
        ("airtime", float),  # s until the feet are last as high as they began
        ("landing_speed", float),  # the most along x by then
    ]
)
_SLOTS = 1021
_PROBES = 16
_INTERVAL = 1 / 20  # s between choices of keys
_GRAIN = 0.25  # see `situation`
_SPEEDS_BY_CHOICES = 96  # vertical speeds that are told apart from 0 to about v0, times the choices that each must try
_FEWEST_SPEEDS = 3
_LONGEST_FALL = 0.8  # s that are played below the start
_SPARE = 1.02  # for choices that fall between two intervals
_LATE = 0.1  # added to an envelope for a style, which presses again in a frame where `_measure` takes an interval
_MOMENTS = (0.0, 0.5, 1.0, 1.5)  # airtimes from now, at which a moving target is looked for


class Envelopes(NamedTuple):
    table: Records  # a hash table
    runner: Player  # stands for any that can jump as from the ground
    sky: World  # with nothing to collide with


def envelopes_for(runner: Player) -> Envelopes:
    return Envelopes(np.zeros(_SLOTS, ENVELOPE), runner, open_sky())


@compiled
def running_jump_in(space: SearchSpace, envelopes: Envelopes) -> int:
    """Its slot."""
    return slot_of(space, envelopes, envelopes.runner)


@compiled_hot
def slot_of(space: SearchSpace, envelopes: Envelopes, player: Player) -> int:
    """Where this player's envelope is in the table."""
    params, table = space.params, envelopes.table
    is_a_runner = can_jump_from_ground(params, player.button) and player.state.body.vy <= 0
    player = envelopes.runner if is_a_runner else at_its_best(player)
    speeds = max(_FEWEST_SPEEDS, _SPEEDS_BY_CHOICES // len(space.choices))
    speed = math.ceil(math.asinh(player.state.body.vy / params.v0) * speeds)
    key = mixed(situation(params, _with_body(player, Body(0.0, 0.0, params.run_speed, 0.0)), _GRAIN), speed) * 2 + 1
    for probe in range(_PROBES):
        slot = (key + probe) % _SLOTS
        if table[slot]["key"] == key or table[slot]["key"] == 0:
            break
    if table[slot]["key"] != key:
        body = Body(0.0, 0.0, take_off_speed(params), math.sinh(speed / speeds) * params.v0)
        _measure(space, envelopes, _with_body(player, body), slot)
        table[slot]["key"] = key
    return slot


@partial(compiled, no_cpython_wrapper=True, forceinline=False, _nrt=True)  # it makes lists, and its caller is hot
def _measure(space: SearchSpace, envelopes: Envelopes, start: Player, slot: int) -> None:
    """Plays every choice of buttons while steering one way. Players in one situation are merged into their best."""
    it, frames, players = envelopes.table[slot], frames_in(space, _INTERVAL), [start]
    heights, distances, rise, below = [0.0], [0.0], max(0.0, start.state.body.vy), 0  # at the end of each interval
    it["top"], it["airtime"], it["landing_speed"], sky = 0.0, 0.0, 0.0, in_another(space, envelopes.sky)
    while below <= frames_in(space, _LONGEST_FALL) + 2 * frames:
        following, places, best = players[:0], {0: 0}, Body(0.0, -math.inf, 0.0, 0.0)
        places.clear()
        fastest = 0.0  # along x, of those that rise or fall
        for before in players:
            useful = useful_keys(space.params, before)
            for keys in space.choices:
                if keys & (RIGHT | CLIMBING) and not keys & LEFT and is_worth_trying(space.params, useful, keys):
                    player, its_top, its_rise = advance_by(sky, before, keys, frames)
                    it["top"], rise = max(it["top"], its_top), max(rise, its_rise)
                    place = places.setdefault(situation(space.params, player, _GRAIN), len(following))
                    if place == len(following):
                        following.append(player)
                    other, best = following[place], _best_of(best, player.state.body)
                    fastest = max(fastest, player.state.body.vx if player.state.body.vy != 0 else 0.0)
                    higher = other if other.state.body.y > player.state.body.y else player
                    following[place] = _with_body(higher, _best_of(other.state.body, player.state.body))
        players, below = following, below + frames if best.y < min(0.0, heights[-1]) else 0
        if heights[-1] >= 0:
            it["airtime"], it["landing_speed"] = len(heights) * frames / space.frames_per_second, fastest
        heights.append(best.y)
        distances.append(best.x)
        if len(heights) * frames > frames_in(space, FLIGHT_SECONDS) or space.allowance[0] < 0 or not best.y > -math.inf:
            it["top"] = math.inf
            return

    spare, last = (_SPARE - 1) * it["top"] + rise * space.period / 4, len(heights) - 1
    it["depth"], earlier = it["top"] - heights[last], max(0, last - 4)
    it["slope"] = (distances[last] - distances[earlier]) / (heights[earlier] - heights[last])
    row, apex = last, heights.index(max(heights))
    for drop in range(_DROPS, -1, -1):
        while row > apex + 1 and heights[row - 1] < it["top"] - it["depth"] * (drop / _DROPS) ** 2:
            row -= 1
        it["distances"][drop] = distances[row] * _SPARE
    it["top"] += spare


@compiled_hot
def _best_of(a: Body, b: Body) -> Body:
    """The higher, made as far and as fast along x as either."""
    return Body(max(a.x, b.x), max(a.y, b.y), max(a.vx, b.vx), a.vy if a.y > b.y else b.vy)


@compiled_hot
def _with_body(player: Player, body: Body) -> Player:
    return with_state(player, State(player.state.clock, player.state.controller, body), False)


@compiled
def within_reach(space: SearchSpace, envelopes: Envelopes, player: Player, room: Bounds) -> Indices:
    """The targets and aids that a flight might reach, from anywhere in `room` and at any time."""
    found, count, slot = np.empty(len(space.targets), np.int64), 0, slot_of(space, envelopes, player)
    carried = space.world.movers[mover_under(space, player)]["top_speed"]
    for i in range(len(space.targets)):
        it = space.targets[i]
        across, upward = max(it["left"] - room.right, room.left - it["right"]), it["bottom"] - room.top
        if _to_spare(space, envelopes.table, slot, player, across, upward, carried) >= 0:
            found[count], count = i, count + 1
    space.allowance[0] -= len(found) // 4
    return found[:count]


@compiled_hot
def lowest_in_reach(
    space: SearchSpace, table: Records, slot: int, player: Player, wanted: Indices, region: Bounds
) -> float:
    """The lowest bottom of those that this flight might reach within `region`, or inf. An aid may lead to any."""
    (x, y, _, _), carried = player.state.body, space.world.movers[mover_under(space, player)]["top_speed"]
    lowest, lowest_of_all, has_an_aid = math.inf, math.inf, False
    for target in wanted:
        it = space.targets[target]
        lowest_of_all = min(lowest_of_all, it["bottom"])
        is_inside = it["left"] <= region.right and it["right"] >= region.left and it["bottom"] <= region.top
        if is_inside and not has_an_aid:
            across = max(it["left"] - x, x - it["right"]) * (1 - _LATE)
            upward = it["bottom"] - y - _LATE * table[slot]["top"] - space.world.height / 2
            if _to_spare(space, table, slot, player, across, upward, carried) >= 0:
                lowest, has_an_aid = min(lowest, it["bottom"]), target >= space.first_aid
    space.allowance[0] -= 2 + len(wanted) // 16
    return lowest_of_all if has_an_aid else lowest


@compiled_hot_apart
def distance_to_spare(
    space: SearchSpace, table: Records, slot: int, player: Player, wanted: Indices, enough: float
) -> float:
    """How much farther than one of them this flight could go, at best. It is below 0 if all are out of reach.

    It stops at the first that has `enough`.
    """
    world, (x, y, _, _), now, most = space.world, player.state.body, player.state.clock.game, -math.inf
    carried = length(velocity_at(world.movers, world.paths, mover_under(space, player), now, space.period))
    for tried, target in enumerate(wanted):
        across = upward = math.inf
        for moment in _MOMENTS:
            left, bottom, right, _ = bounds_at(space, target, now + moment * table[slot]["airtime"])
            across, upward = min(across, max(left - x, x - right, 0.0)), min(upward, bottom - y)
            if space.targets[target]["mover"] == NOTHING:
                break
        most = max(most, _to_spare(space, table, slot, player, across, upward, carried))
        space.allowance[0] -= tried % 8 == 7
        if most >= enough:
            break
    return most


@compiled_hot
def may_reach(space: SearchSpace, envelopes: Envelopes, player: Player, wanted: Indices) -> bool:
    return distance_to_spare(space, envelopes.table, slot_of(space, envelopes, player), player, wanted, 0.0) >= 0


@compiled_hot
def _to_spare(
    space: SearchSpace, table: Records, slot: int, player: Player, across: float, upward: float, carried: float
) -> float:
    """`carried` is the speed that a mover adds at the take-off."""
    it = table[slot]
    extra = 1.5 * carried * it["airtime"] if carried and space.world.slide.platform_on_leave != DO_NOTHING else 0.0
    drop = it["top"] + extra / 2 - upward
    if not 0 <= drop < math.inf:
        return float(drop) if drop > 0 else -math.inf
    farthest = it["distances"][math.ceil(_DROPS * math.sqrt(min(1.0, drop / it["depth"])))]
    farthest += it["slope"] * max(0.0, drop - it["depth"])
    faster = abs(player.state.body.vx) / max(space.params.run_speed, space.params.same_speed)
    return float(farthest * max(1.0, faster) + extra - across)
