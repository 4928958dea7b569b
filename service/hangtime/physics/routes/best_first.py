"""A best-first search over any input, for one target that no plain hop reaches easily.

The state with the most distance to spare is expanded first. States are grouped into cells (see `_state_key`), and only
the best of each cell is expanded. So the search is finite, and yet it keeps the play that only just arrives.
"""

import heapq
import math
from typing import NamedTuple

import numpy as np

from hangtime.physics.character.keys import CHOICES, JUMP, inputs_of, steering
from hangtime.physics.character.state import Player
from hangtime.physics.jit import Indices, compiled, compiled_apart, compiled_hot, compiled_hot_apart
from hangtime.physics.routes.bounds import ArcTable, bound_of, time_above
from hangtime.physics.routes.distance_field import DistanceField, way_from
from hangtime.physics.routes.inputs import after_holding
from hangtime.physics.routes.plain_hops import has_variable_height
from hangtime.physics.routes.run_ups import after_a_run, run_ups_from
from hangtime.physics.routes.space import NOWHERE, SearchSpace, advance, forget_touch, frames_in, has_reached
from hangtime.physics.routes.targets import BOTTOM
from hangtime.physics.stepping.stages.button import can_jump_from_ground, has_air_jump
from hangtime.physics.stepping.structs import Params

_LONGEST_WAIT = 4  # intervals for which the same keys are held, while the state stays in its cell
_CHANGE_COST = 0.002  # s of running, off the score for each change of keys, so that simpler inputs win a tie


class Node(NamedTuple):
    player: Player
    parent: int  # NOWHERE for a frame of a run-up
    keys: int  # held since the parent
    frames: int  # since the parent, or since the run-up's turn
    backed: int  # see RunUp
    changes: int  # of keys, so far


@compiled
def best_first_hop(
    space: SearchSpace, arc: ArcTable, field: DistanceField, arrival: Player, interval: float, most_states: int
) -> tuple[Indices, int]:
    """Picks keys every `interval` s. Gives them, if any, and the states kept: over `most_states` if it gave up."""
    nodes, queue, best = [Node(arrival, NOWHERE, 0, 0, 0, 0)][:0], [(0.0, 0)][:0], {0: math.inf}
    for run in run_ups_from(space, arrival, 0.0):
        for frame in range(len(run.players)):
            node = Node(run.players[frame], NOWHERE, steering(run.direction), frame, run.backed, 0)
            _keep_if_best(space, arc, field, interval, node, nodes, queue, best)

    decision, params = frames_in(space, interval), space.params
    while len(queue) and len(nodes) <= most_states and space.allowance[0] >= 0:
        rank, index = heapq.heappop(queue)
        node = nodes[index]
        state_key, button = _state_key(space, node.player, interval), node.player.button
        if best[state_key] != -rank:
            continue
        best[state_key] = math.inf
        can_jump = can_jump_from_ground(params, button) or has_air_jump(params, button)
        worth_pressing = _holding_matters(params, node.player) if button.down else can_jump
        for keys in CHOICES:
            standing_still = keys == 0 and button.grounded  # a wait at an edge would be counted as slack
            if standing_still or (keys >= JUMP and not worth_pressing):
                continue
            player, frames = node.player, 0
            forget_touch(space, field.target)
            while frames < _LONGEST_WAIT * decision and not player.dead:
                player, frames = advance(space, player, keys), frames + 1
                if has_reached(space, player, field.target) and (can_jump or button.down or keys < JUMP):
                    return _keys_to(nodes, Node(player, index, keys, frames, 0, 0)), len(nodes)
                landed = player.button.grounded and not button.grounded
                if landed or (frames % decision == 0 and _state_key(space, player, interval) != state_key):
                    break
            if player.button.grounded and params.jump_buffer > 0 and not button.down:
                worth_pressing = True
            if not player.dead:
                child = Node(player, index, keys, frames, 0, node.changes + (keys != node.keys))
                _keep_if_best(space, arc, field, interval, child, nodes, queue, best)
    return np.empty(0, np.int64), len(nodes)


@compiled_hot
def _holding_matters(params: Params, player: Player) -> bool:
    vy, floats = player.state.body.vy, params.apex_threshold > 0
    return player.button.holding and vy > -params.apex_threshold and (floats or has_variable_height(params))


@compiled_apart
def _keep_if_best(
    space: SearchSpace,
    arc: ArcTable,
    field: DistanceField,
    interval: float,
    node: Node,
    nodes: list[Node],
    queue: list[tuple[float, int]],
    best: dict[int, float],
) -> None:
    space.allowance[0] -= 2
    spare = _distance_to_spare(space, arc, field, node.player)
    may_walk_on = can_jump_from_ground(space.params, node.player.button) and spare > -2 * space.world.half_width
    if spare >= 0 or may_walk_on:
        state_key = _state_key(space, node.player, interval)
        score = spare - node.changes * _CHANGE_COST * space.params.run_speed
        if state_key not in best or score > best[state_key]:
            best[state_key] = score
            heapq.heappush(queue, (-score, len(nodes)))
            nodes.append(node)


@compiled_hot_apart
def _distance_to_spare(space: SearchSpace, arc: ArcTable, field: DistanceField, player: Player) -> float:
    """How much farther than the target this flight could go, at best. It is below 0 if the flight is hopeless."""
    params, (x, y, vx, vy) = space.params, player.state.body
    bound, can_jump = bound_of(space, arc, player), can_jump_from_ground(params, player.button)
    direction, distance, peak = way_from(space, field, 2 * bound.air_jumps + (can_jump or vy > 0), x, y)
    if peak > bound.peak:
        return -math.inf
    time, speed = time_above(space, arc, bound, space.targets[field.target, BOTTOM]), bound.top_speed
    accel = max(params.air_accel, params.air_decel) * max(1.0, params.turn_scale) * max(1.0, params.apex_accel_scale)
    if direction == 0 or accel == math.inf or params.takeoff_boost != 0 or params.air_jump_vx_scale > 1:
        return speed * time - distance
    at_once = arc.spare_speed + (params.ground_accel * space.period if can_jump else 0.0)
    lacking = max(0.0, speed - max(0.0, vx * direction) - at_once)
    accelerating = min(time, lacking / accel)
    return speed * time - accelerating * (lacking - accel * accelerating / 2) - distance


@compiled_hot_apart
def _state_key(space: SearchSpace, player: Player, interval: float) -> int:
    """A hash of the state's cell: its flags, and its position and velocity on a grid that shrinks with `interval`."""
    params, world, (x, y, vx, vy), button = space.params, space.world, player.state.body, player.button
    share = interval * 15  # a cell's size, in halves of the body
    across, upward = x / (share * world.half_width), y / (share * world.height / 2)
    least_accel = min(params.ground_accel, params.air_accel, params.air_decel)
    momentum = least_accel < math.inf or params.overspeed_scale * params.turn_scale == 0  # else vx follows the keys
    pace = vx / (max(params.run_speed, params.same_speed) * share / 2) if momentum else 0.0
    flags = button.down + 2 * button.holding + 4 * button.grounded + 8 * can_jump_from_ground(params, button)
    state_key = 1 + flags + 16 * button.air_jumps_used
    for measure in (across, upward, vy / (params.v0 * share / 4), pace + 0.5):
        state_key = state_key * 1_000_003 + math.floor(measure)  # it may wrap round
    return state_key


@compiled_apart
def _keys_to(nodes: list[Node], node: Node) -> Indices:
    keys = np.empty(0, np.int64)
    while node.parent != NOWHERE:
        keys, node = after_holding(node.keys, node.frames, keys), nodes[node.parent]
    return after_a_run(int(inputs_of(node.keys).move), node.backed, node.frames, keys)
