"""A best-first search over any input, for one target that no plain hop reaches easily.

The state with the most distance to spare goes first. Of states that are nearly alike it is the only one that goes on,
so the search is finite, and yet it keeps the play that only just makes it.
"""

import heapq
import math
from typing import NamedTuple

import numpy as np

from hangtime.physics.jit import Indices, compiled, compiled_apart, compiled_hot, compiled_hot_apart
from hangtime.physics.playing.player import Player
from hangtime.physics.playing.world import BOTTOM
from hangtime.physics.routes.course import JUMP, NOWHERE, Course, advance, forget_touch, frames_in, has_reached
from hangtime.physics.routes.envelope import Envelope, can_jump_from_the_ground, prospect_of, time_above
from hangtime.physics.routes.guide import Guide, way_from
from hangtime.physics.routes.plain_hops import after_a_run, has_variable_height
from hangtime.physics.routes.runs import run_from
from hangtime.physics.stepping.forms import Body

_LONGEST_WAIT = 4  # decisions, for a slow body to become unlike what it was
_CHANGE_COST = 0.002  # s of running for each change of keys, so that of equal routes the calmer wins


class Node(NamedTuple):
    player: Player
    parent: int  # NOWHERE for a frame of a run
    keys: int  # held since the parent
    frames: int  # since the parent, or since the run's turn
    backed: int  # as in the run
    changes: int


@compiled
def hard_hop(
    course: Course, envelope: Envelope, guide: Guide, arrival: Player, grain: float, most_states: int
) -> tuple[Indices, int]:
    """Decides every `grain` seconds. Gives the keys, if any, and the states kept: too many if it had to stop."""
    nodes, queue, best = [Node(arrival, NOWHERE, 0, 0, 0, 0)][:0], [(0.0, 0)][:0], {0: math.inf}
    for number in range(4):
        run = run_from(course, arrival, 1 - 2 * (number % 2), number >= 2, 0.0)
        for frame in range(len(run.players) if number < 2 or run.backed else 0):
            node = Node(run.players[frame], NOWHERE, run.direction + 1, frame, run.backed, 0)
            _keep_if_best(course, envelope, guide, grain, node, nodes, queue, best)

    decision, body = frames_in(course, grain), course.body
    while len(queue) and len(nodes) <= most_states and course.allowance[0] >= 0:
        rank, index = heapq.heappop(queue)
        node = nodes[index]
        likeness, button = _likeness(course, node.player, grain), node.player.button
        if best[likeness] != -rank:
            continue
        best[likeness] = math.inf
        can_jump = can_jump_from_the_ground(course, node.player) or button.air_jumps_used < body.air_jumps
        worth_pressing = _holding_matters(body, node.player) if button.down else can_jump
        for keys in range(2 * JUMP):
            standing_still = keys == 1 and button.grounded  # it gains nothing, and would pass for slack
            if standing_still or (keys >= JUMP and not worth_pressing):
                continue
            player, frames = node.player, 0
            forget_touch(course, guide.target)
            while frames < _LONGEST_WAIT * decision and not player.dead:
                player, frames = advance(course, player, keys), frames + 1
                if has_reached(course, player, guide.target) and (can_jump or button.down or keys < JUMP):
                    return _keys_to(nodes, Node(player, index, keys, frames, 0, 0)), len(nodes)
                landed = player.button.grounded and not button.grounded
                if landed or (frames % decision == 0 and _likeness(course, player, grain) != likeness):
                    break
            if player.button.grounded and body.jump_buffer > 0 and not button.down:
                worth_pressing = True
            if not player.dead:
                child = Node(player, index, keys, frames, 0, node.changes + (keys != node.keys))
                _keep_if_best(course, envelope, guide, grain, child, nodes, queue, best)
    return np.empty(0, np.int64), len(nodes)


@compiled_hot
def _holding_matters(body: Body, player: Player) -> bool:
    vy, floats = player.state.mover.vy, body.apex_threshold > 0
    return player.button.holding and vy > -body.apex_threshold and (floats or has_variable_height(body))


@compiled_apart
def _keep_if_best(
    course: Course,
    envelope: Envelope,
    guide: Guide,
    grain: float,
    node: Node,
    nodes: list[Node],
    queue: list[tuple[float, int]],
    best: dict[int, float],
) -> None:
    course.allowance[0] -= 2
    spare = _distance_to_spare(course, envelope, guide, node.player)
    may_walk_on = can_jump_from_the_ground(course, node.player) and spare > -2 * course.world.half_width
    if spare >= 0 or may_walk_on:
        likeness, score = (
            _likeness(course, node.player, grain),
            spare - node.changes * _CHANGE_COST * course.body.run_speed,
        )
        if likeness not in best or score > best[likeness]:
            best[likeness] = score
            heapq.heappush(queue, (-score, len(nodes)))
            nodes.append(node)


@compiled_hot_apart
def _distance_to_spare(course: Course, envelope: Envelope, guide: Guide, player: Player) -> float:
    """How much farther than the target this flight could go, at best. It is below 0 if the flight is hopeless."""
    body, (x, y, vx, vy) = course.body, player.state.mover
    prospect, can_jump = prospect_of(course, envelope, player), can_jump_from_the_ground(course, player)
    direction, distance, peak = way_from(course, guide, 2 * prospect.air_jumps + (can_jump or vy > 0), x, y)
    if peak > prospect.peak:
        return -math.inf
    time, speed = time_above(course, envelope, prospect, course.targets[guide.target, BOTTOM]), prospect.top_speed
    accel = max(body.air_accel, body.air_decel) * max(1.0, body.turn_scale) * max(1.0, body.apex_accel_scale)
    if direction == 0 or accel == math.inf or body.takeoff_boost != 0 or body.air_jump_vx_scale > 1:
        return speed * time - distance
    at_once = envelope.spare_speed + (body.ground_accel * course.period if can_jump else 0.0)
    lacking = max(0.0, speed - max(0.0, vx * direction) - at_once)
    gathering = min(time, lacking / accel)
    return speed * time - gathering * (lacking - accel * gathering / 2) - distance


@compiled_hot_apart
def _likeness(course: Course, player: Player, grain: float) -> int:
    """Equal for states that differ by less than about `grain` seconds of play."""
    body, world, (x, y, vx, vy), button = course.body, course.world, player.state.mover, player.button
    share = grain * 15  # of half the body
    across, upward = x / (share * world.half_width), y / (share * world.height / 2)
    momentum = (
        min(body.ground_accel, body.air_accel, body.air_decel) < math.inf or body.overspeed_scale * body.turn_scale == 0
    )
    pace = vx / (max(body.run_speed, body.same_speed) * share / 2) if momentum else 0.0
    flags = button.down + 2 * button.holding + 4 * button.grounded + 8 * can_jump_from_the_ground(course, player)
    likeness = 1 + flags + 16 * button.air_jumps_used
    for measure in (across, upward, vy / (body.v0 * share / 4), pace + 0.5):
        likeness = likeness * 1_000_003 + math.floor(measure)  # it may wrap round
    return likeness


@compiled_apart
def _keys_to(nodes: list[Node], node: Node) -> Indices:
    backward = [0][:0]
    while node.parent != NOWHERE:
        for _ in range(node.frames):
            backward.append(node.keys)
        node = nodes[node.parent]
    keys = np.empty(len(backward), np.int64)
    for i in range(len(keys)):
        keys[i] = backward[-1 - i]
    return after_a_run(node.keys - 1, node.backed, node.frames, keys)
