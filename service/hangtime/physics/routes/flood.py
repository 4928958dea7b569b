"""A search over any keys, for what the common hops miss. It only calls `advance`, and so knows no move.

States are grouped into cells, by position and by `situation`. Of each cell, only the state that is highest and farthest
left plays on, and the one that is highest and farthest right. So the search is finite, and yet it keeps the play that
only just arrives. States with more distance to spare go first, so a flood that must give up has tried the likeliest.
"""

import heapq
import math
from typing import NamedTuple

import numpy as np
from numba.typed import List

from hangtime.limits import FLIGHT_SECONDS
from hangtime.physics.character.choices import is_worth_trying, mixed, situation, useful_keys
from hangtime.physics.character.keys import steering
from hangtime.physics.character.state import Player
from hangtime.physics.jit import Indices, compiled, compiled_apart, compiled_hot
from hangtime.physics.routes.envelope import Envelopes, distance_to_spare, slot_of
from hangtime.physics.routes.inputs import after_holding
from hangtime.physics.routes.run_ups import after_a_run, run_ups_from
from hangtime.physics.routes.space import (
    NOWHERE,
    SearchSpace,
    advance_inlined,
    distance_to,
    forget_touch,
    frames_in,
    has_reached,
    platform_under,
)
from hangtime.physics.world.vectors import Vector

COARSEST = 1 / 8  # s between choices of keys, at which a cell is the body's size
_STATES_AT_ONE_GRAIN = 100_000  # see `_grain`
_STATES_AT_ONE_GRAIN_BY_WALLS = 5000
_CLIMB = 0.1  # cells; a state that is so much higher takes a cell again, in a flood `by_walls`
_LONGEST_HOLD = 4  # intervals for which the same keys are held, while the state stays in its cell
_SLOWEST = 1 / 64  # of a cell in an interval; a state that moves faster is followed until it leaves
_CHANGE_COST = 0.002  # s of running, off the score for each change of keys, so that simpler inputs win a tie
_GREED = 10.0  # how much more a second to spare counts in the queue than a second flown
_HOPS = 3  # to one target, after which it is no longer wanted
_NEAR = 1.5  # cells; a miss by less may be due to their size


class Node(NamedTuple):
    player: Player
    source: int  # the stand that it came from
    parent: int  # NOWHERE for a frame of a run-up
    keys: int  # held since the parent; for a run-up, its direction
    frames: int  # since the parent, or since the run-up's turn
    backed: int  # see RunUp
    changes: int  # of keys, so far
    age: int  # frames since the run-up
    grain: float  # of its cell; at 1 that is the body's size


class Wants(NamedTuple):
    """What each of a flood's stands is after."""

    groups: Indices  # states of two groups are never alike, as when they wait for a mover for different times
    left_out: Indices  # the keys that it may not use
    firsts: Indices  # stand i wants wanted[firsts[i]:firsts[i + 1]]
    wanted: Indices
    aids: Indices  # that lead to any of them
    by_walls: bool  # walls are among them, so a hop can be a chain of any length, all over the level
    explored: Indices  # cells, in order, from which an earlier flood tried every way on by an aid


class States(NamedTuple):
    nodes: list[Node]
    holders: dict[int, int]  # by cell and side, a place in `nodes`, inverted once that has played on
    queue: list[tuple[float, int]]
    wants: Wants


class Miss(NamedTuple):
    """The nearest that one stand's states came to a target."""

    source: int
    target: int
    distance: float
    keys: Indices


class Flooded(NamedTuple):
    hops: list[tuple[int, int, Indices]]  # each one's stand, target and keys
    misses: list[Miss]  # those by so little that a finer flood may not miss
    states: int
    cells: Indices  # of those states


@compiled
def listed(player: Player) -> list[Player]:
    """A list that Python can hand to `flood`. Making one in Python would compile its methods in every process."""
    players: list[Player] = List([player])
    return players


@compiled
def also_listed(players: list[Player], player: Player) -> None:
    players.append(player)


@compiled
def flood(
    space: SearchSpace,
    envelopes: Envelopes,
    stands: list[Player],
    wants: Wants,
    interval: float,
    most_states: int,
) -> Flooded:
    """Picks keys every `interval` s, and gives up past `most_states`."""
    blank = Node(stands[0], 0, 0, 0, 0, 0, 0, 0, 0.0)
    states = States([blank][:0], {0: -1}, [(0.0, 0)][:0], wants)
    wanted, firsts, ends = wants.wanted.copy(), wants.firsts, wants.firsts[1:].copy()
    for source, stand in enumerate(stands):
        its_own = wanted[firsts[source] : ends[source]]
        for run in run_ups_from(space, stand, 0.0):
            runners = [
                Node(player, source, NOWHERE, run.direction, frame, run.backed, 0, 0, interval / COARSEST)
                for frame, player in enumerate(run.players)
            ]
            _keep_the_best(space, envelopes, states, runners, wants.groups[source], its_own)

    hops, counts = [(0, 0, wanted)][:0], np.zeros(len(space.targets), np.int64)
    nearest = {(NOWHERE, NOWHERE): (0.0, blank)}  # by stand and target
    nearest.clear()
    children = [blank]
    while len(states.queue) and len(states.nodes) <= most_states and space.allowance[0] >= 0:
        index = heapq.heappop(states.queue)[1]
        node = states.nodes[index]
        before, source, group = node.player, node.source, wants.groups[node.source]
        ends[source] = _drop_found(wanted, firsts[source], ends[source], counts)
        cell, its_own = _cell(space, node.grain, group, before), wanted[firsts[source] : ends[source]]
        if not (_close(states.holders, cell, index) and len(its_own)):
            continue
        useful = useful_keys(space.params, before)
        children.clear()
        for keys in space.choices:
            is_waiting = keys == 0 and before.button.grounded  # a wait at an edge would be counted as slack
            if is_waiting or keys & wants.left_out[source] or not is_worth_trying(space.params, useful, keys):
                continue
            for target in its_own:
                forget_touch(space, target)
            player, frames = _hold(space, interval, group, cell, node, keys)
            changes, grain = node.changes + _is_a_change(node, keys), _grain(interval, wants, len(states.nodes))
            child = Node(player, source, index, keys, frames, 0, changes, node.age + frames, grain)
            platform = platform_under(space, player)
            for target in its_own:
                distance = distance_to(space, target, player)
                if has_reached(space, target, platform):
                    hops.append((source, target, _keys_to(states.nodes, child)))
                    counts[target] += 1
                elif distance < _NEAR * _size(space, interval / COARSEST):
                    pair = source, target
                    if pair not in nearest or distance < nearest[pair][0]:
                        nearest[pair] = distance, child
            has_ended = player.dead or (platform != NOWHERE and not before.button.grounded)
            if not (has_ended or _is_wedged(space, before, player, frames)):
                children.append(child)
        _keep_the_best(space, envelopes, states, children, group, its_own)

    misses = [Miss(0, 0, 0.0, wanted)][:0]
    for (source, target), (distance, node) in nearest.items():
        if not counts[target]:
            misses.append(Miss(source, target, distance, _keys_to(states.nodes, node)))
    cells = np.empty(len(states.holders) if len(wants.aids) else 0, np.int64)
    for i, side in zip(range(len(cells)), states.holders):  # noqa: B905 (Numba has no `strict`)
        cells[i] = side // 2
    return Flooded(hops, misses, len(states.nodes), cells)


@compiled_hot
def _hold(space: SearchSpace, interval: float, group: int, cell: int, node: Node, keys: int) -> tuple[Player, int]:
    """Whole intervals until it leaves its cell, or just until it lands or can begin a move. Also gives the frames."""
    before = player = node.player
    frames, decision = 0, frames_in(space, interval)
    useless, checked = ~useful_keys(space.params, before), before.state.body
    while not player.dead:
        player, frames = advance_inlined(space, player, keys), frames + 1
        has_landed = player.button.grounded and not before.button.grounded
        if has_landed or useful_keys(space.params, player) & useless & ~keys:
            break
        if frames % decision == 0:
            body, checked = checked, player.state.body
            is_slow = abs(checked.x - body.x) + abs(checked.y - body.y) < _SLOWEST * _size(space, interval / COARSEST)
            is_long = frames >= decision * (_LONGEST_HOLD if is_slow else 1 / _SLOWEST)
            if is_long or _cell(space, node.grain, group, player) != cell:
                break
    return player, frames


@compiled_hot
def _is_wedged(space: SearchSpace, before: Player, after: Player, frames: int) -> bool:
    """Between steep slopes a body stays where it is while its fall gets ever faster, so its situation is ever new."""
    fall = -before.state.body.vy * frames / space.frames_per_second
    is_held_up = fall > space.world.height / 2 and before.state.body.y - after.state.body.y < fall / 8
    return is_held_up and not after.button.grounded and after.state.body.vy < before.state.body.vy


@compiled_hot
def _is_a_change(node: Node, keys: int) -> bool:
    return keys != (steering(node.keys) if node.parent == NOWHERE else node.keys)


@compiled_hot
def _drop_found(wanted: Indices, first: int, end: int, counts: Indices) -> int:
    """Moves the targets that have their hops past the end, and gives the new end."""
    for i in range(end - 1, first - 1, -1):
        if counts[wanted[i]] >= _HOPS:
            end -= 1
            wanted[i] = wanted[end]
    return end


@compiled
def _keep_the_best(
    space: SearchSpace, envelopes: Envelopes, states: States, new: list[Node], group: int, wanted: Indices
) -> None:
    """It takes several at once, since each call counts references to every array that it is handed."""
    nodes, holders, queue, wants = states
    for node in new:
        player = node.player
        cell = _cell(space, node.grain, group, player)
        space.allowance[0] -= 3
        sides = 0  # those that it would take, as bits
        for side in (0, 1):
            holder = holders.get(2 * cell + side, len(nodes))
            if holder >= 0:
                sides |= (
                    holder == len(nodes) or _score(space, node, side) > _score(space, nodes[holder], side)
                ) << side
            elif wants.by_walls:
                sides |= (_soon(node).y > _soon(nodes[~holder]).y + _CLIMB * _size(space, node.grain)) << side
        if not sides:
            continue
        slot = slot_of(space, envelopes, player)
        spare = distance_to_spare(space, envelopes.table, slot, player, wanted, math.inf)
        if spare < 0:
            sides &= 1 << (
                player.state.body.vx > 0
            )  # states that need an aid are many, so only the leading one is kept
            if not (sides and len(wants.aids)) or _is_among(wants.explored, cell):
                continue
            if distance_to_spare(space, envelopes.table, slot, player, wants.aids, 0.0) < 0:
                continue
            spare = -_distance_to_nearest(space, wanted, player)
        for side in (0, 1):
            if sides >> side & 1:
                holders[2 * cell + side] = len(nodes)
        seconds_to_spare = min(spare / max(space.params.run_speed, space.params.same_speed), FLIGHT_SECONDS)
        heapq.heappush(queue, (node.age * space.dt - _GREED * seconds_to_spare, len(nodes)))
        nodes.append(node)


@compiled_hot
def _grain(interval: float, wants: Wants, states: int) -> float:
    """A flood gets coarser as it grows. A slow fall can fill a room with states, and chains of walls sooner."""
    doublings = states // (_STATES_AT_ONE_GRAIN_BY_WALLS if wants.by_walls else _STATES_AT_ONE_GRAIN)
    return interval / COARSEST * 2.0**doublings


@compiled_hot
def _is_among(cells: Indices, cell: int) -> bool:
    place = np.searchsorted(cells, cell)
    return bool(place < len(cells) and cells[place] == cell)


@compiled_hot
def _distance_to_nearest(space: SearchSpace, targets: Indices, player: Player) -> float:
    nearest = math.inf
    for target in targets:
        nearest = min(nearest, distance_to(space, target, player))
    return nearest


@compiled
def _close(holders: dict[int, int], cell: int, index: int) -> bool:
    """Whether the node still holds a side of its cell. If so, that side is marked as played on."""
    holds = False
    for side in (0, 1):
        if holders.get(2 * cell + side, -1) == index:
            holders[2 * cell + side], holds = ~index, True
    return holds


@compiled_hot
def _score(space: SearchSpace, node: Node, side: int) -> float:
    """How high it will soon be, and how far to that side."""
    x, y = _soon(node)
    return (2 * side - 1) * x + y - node.changes * _CHANGE_COST * space.params.run_speed


@compiled_hot
def _soon(node: Node) -> Vector:
    x, y, vx, vy = node.player.state.body
    return Vector(x + vx * COARSEST, y + vy * COARSEST)


@compiled_hot
def _size(space: SearchSpace, grain: float) -> float:
    """Of a cell."""
    return max(2 * space.world.half_width, space.world.height) * grain


@compiled_hot
def _cell(space: SearchSpace, grain: float, group: int, player: Player) -> int:
    (x, y, _, _), size = player.state.body, _size(space, grain)
    alike = mixed(situation(space.params, player, grain), 64 * group + useful_keys(space.params, player))
    return mixed(mixed(mixed(alike, int(1024 * grain)), math.floor(x / size)), math.floor(y / size))


@compiled_apart
def _keys_to(nodes: list[Node], node: Node) -> Indices:
    keys = np.empty(0, np.int64)
    while node.parent != NOWHERE:
        keys, node = after_holding(node.keys, node.frames, keys), nodes[node.parent]
    return after_a_run(node.keys, node.backed, node.frames, keys)
