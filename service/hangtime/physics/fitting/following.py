"""Running the stepper along a trace: its inputs and its contacts are the trace's, and its motion is the profile's."""

import math
from typing import NamedTuple

from hangtime.physics.character import controller
from hangtime.physics.character.controller import UNUSED, Moves
from hangtime.physics.character.keys import Inputs
from hangtime.physics.character.moves import wall
from hangtime.physics.character.moves.climb import HOLDING
from hangtime.physics.character.moves.dash import DASHING
from hangtime.physics.jit import Floats, Indices, compiled, compiled_hot
from hangtime.physics.stepping.stages.button import Button, taken_off
from hangtime.physics.stepping.stages.clock import step_is_due
from hangtime.physics.stepping.stages.contacts import hit_ceiling, hit_floor
from hangtime.physics.stepping.stages.engine import Body, round_half_away
from hangtime.physics.stepping.stages.game_code import FROM_AIR, FROM_WALL, NO_TAKE_OFF
from hangtime.physics.stepping.stages.state import State, initial_state, with_position, with_velocity
from hangtime.physics.stepping.stepper import begin_frame, plain_controls, run_game_code, take_step
from hangtime.physics.stepping.structs import Params, Rules
from hangtime.physics.world.surroundings import Surroundings

# The kinds of tie: vy at 0 and at the two ends of `apex_threshold`, the end of `sustain_time`, vx at 0 in a turn, and
# a frame's length at one of the loop's limits.
TIES = APEX, RISING_THRESHOLD, FALLING_THRESHOLD, SUSTAIN, TURN, FRAME = range(6)


class Script(NamedTuple):
    """What happens to the body, frame by frame. Heights count from the last take-off or the last ground."""

    dt: Floats  # s, handed to the stepper
    move: Floats
    held: Floats  # 1 while the button has been down ever since the jump
    dash: Floats  # 1 while its button is down
    climb: Floats
    wall: Indices  # the side that one is on, at the frame's end
    ladder: Indices  # as in Surroundings, at the frame's end
    take_off: Indices  # FROM_AIR is from a wall if the profile allows that, and FROM_WALL is otherwise none
    late: Floats  # 1 where the take-off follows the frame's first step, as in a game that jumps after it moves
    floor: Floats  # -inf in the air, inf on the ground, and a height as a landing nears
    ceiling: Floats  # inf for none
    drops: Floats  # 1 where a ceiling leaves vy just under 0, so that the gravity of a fall applies at once
    start_vx: Floats  # nan to carry on
    aim: Floats  # radians, of a shot that starts in this frame
    behind: Floats  # the share of the last step by which the drawn body trails the real one
    # A column for each of TIES: how near counts as a tie, as a share, signed by the side that it falls on.
    tie_bias: Floats
    seen_dx: Floats  # as recorded
    seen_dy: Floats
    # How a game that misuses the frame time departs from the model. They are 1, 1, 0 and 0 in one that does not.
    launch_scale: Floats
    travel_scale: Floats
    extra_drag_time: Floats  # s
    vy_per_move: Floats  # 1/s, where vy is taken back from the rounded move


class WholeMoves(NamedTuple):
    """A frame's rounded moves along one axis."""

    total: float
    room_below: float  # how much less one of them could have been, and round the same
    room_above: float


@compiled
def follow(
    params: Params,
    rules: Rules,
    script: Script,
    is_shot: bool,
    has_moves: bool,
    rounds: bool,
    margin: float,
    x: Floats,
    y: Floats,
) -> int:
    """Fills in how far the body has travelled by the end of each frame. Gives the work done.

    `rounds` replaces `rules.round_move`, so that rounding comes after `travel_scale`. See `_misrounding` for `margin`.
    """
    state = initial_state(params, Body(0.0, 0.0, 0.0, 0.0), 0.0)
    grounded, work, total_x, total_y, dx, dy, was_moving = True, 0, 0.0, 0.0, 0.0, 0.0, False
    moves = UNUSED
    for i in range(len(x)):
        if not math.isnan(script.start_vx[i]):
            state = with_velocity(state, script.start_vx[i], state.body.vy)
        held, waits, take_off = bool(script.held[i] != 0), bool(script.late[i] != 0), int(script.take_off[i])
        inputs = Inputs(float(script.move[i]), False, bool(script.dash[i] != 0), float(script.climb[i]))
        if has_moves:
            state, moves, take_off = _read_moves(params, state, moves, inputs, grounded, take_off)
            held = held or not (state.controller.jumping or take_off != NO_TAKE_OFF)
        if take_off != NO_TAKE_OFF and not waits:
            state, grounded = _scripted_take_off(params, script, i, is_shot, state, take_off), False
        state = begin_frame(params, rules, _past_ties(params, script, i, state, False), held, float(script.dt[i]))
        across = upward = WholeMoves(0.0, 1.0, 1.0)
        work += 1

        while step_is_due(state.clock):
            state = _past_ties(params, script, i, state, was_moving)
            was_moving = abs(state.body.vx) > 2 * params.same_speed
            controls = plain_controls(params, held, not is_shot, inputs.move, grounded)
            if has_moves:
                button = _button(held, grounded)
                state, moves, controls = controller.before_moving(params, rules, state, button, moves, inputs)
            state, step = take_step(params, rules, state, controls)
            height, dx, dy = step.before.y, step.dx * script.travel_scale[i], step.dy * script.travel_scale[i]
            if script.extra_drag_time[i] != 0:
                kept_x = math.exp(-params.drag_x * script.extra_drag_time[i])
                kept_y = math.exp(-params.drag * script.extra_drag_time[i])
                dx, dy = dx * kept_x, dy * kept_y
                state = with_velocity(state, state.body.vx * kept_x, state.body.vy * kept_y)
            if height + dy > script.ceiling[i]:
                state, dy = hit_ceiling(state, -2 * params.same_speed * script.drops[i]), script.ceiling[i] - height
            stands = waits or script.floor[i] == math.inf or (grounded and script.floor[i] > -math.inf)
            grounded = stands or height + (round_half_away(dy) if rounds else dy) <= script.floor[i]
            if grounded:
                is_climbing = moves.grip == HOLDING
                state, dy = hit_floor(state), dy if is_climbing else 0.0 if stands else script.floor[i] - height
            if has_moves:
                if script.wall[i] * dx > 0:
                    state, dx = with_velocity(state, 0.0, state.body.vy), 0.0
                moves = controller.surrounded(moves, Surroundings(int(script.wall[i]), int(script.ladder[i]), 0.0))
                button = _button(held, grounded)
                state, _, moves = controller.after_moving(params, state, button, moves, inputs, grounded, step.h)
            if rounds:
                across, upward = _with_move(across, dx), _with_move(upward, dy)
                dx, dy = round_half_away(dx), round_half_away(dy)
            state = with_position(state, 0.0, 0.0 if grounded else height + dy)
            total_x, total_y, work = total_x + dx, total_y + dy, work + rules.substeps
            if waits:
                state = run_game_code(
                    params, rules, _scripted_take_off(params, script, i, is_shot, state, take_off), held
                )
                grounded = waits = False

        if rounds and script.dt[i] > 0:
            off_x = script.seen_dx[i] - across.total + _misrounding(across, script.seen_dx[i], margin)
            off_y = script.seen_dy[i] - upward.total + _misrounding(upward, script.seen_dy[i], margin)
            total_x, total_y = total_x + off_x, total_y + off_y
            _, height, vx, vy = state.body
            if not grounded:
                vy = (upward.total + off_y) * script.vy_per_move[i] if script.vy_per_move[i] else vy
                state = with_velocity(with_position(state, 0.0, height + off_y), vx, vy)
        x[i], y[i] = total_x - script.behind[i] * dx, total_y - script.behind[i] * dy
    return work


@compiled_hot
def _button(held: bool, grounded: bool) -> Button:
    """The moves ask only these two things of it."""
    return Button(False, held, grounded, 0, math.inf, math.inf)


@compiled_hot
def _read_moves(
    params: Params, state: State, moves: Moves, inputs: Inputs, grounded: bool, take_off: int
) -> tuple[State, Moves, int]:
    """The controller decides on a dash, and on whether a jump in the air is from a wall. Also gives the take-off."""
    at_wall = take_off in (FROM_AIR, FROM_WALL) and wall.can_jump(params, moves.wall) and moves.dash.phase != DASHING
    pressed = Inputs(inputs.move, at_wall, inputs.dash, inputs.climb)
    state, _, moves, _ = controller.read_inputs(params, state, _button(False, grounded), moves, pressed)
    return state, moves, FROM_WALL if at_wall else NO_TAKE_OFF if take_off == FROM_WALL else take_off


@compiled_hot
def _scripted_take_off(params: Params, script: Script, i: int, is_shot: bool, state: State, take_off: int) -> State:
    state = taken_off(params, state, take_off, script.tie_bias[i, SUSTAIN] * params.sustain_time)
    vx, vy = state.body.vx, state.body.vy * script.launch_scale[i]
    if is_shot:
        vx, vy = vy * math.cos(script.aim[i]), vy * math.sin(script.aim[i])
    return with_velocity(with_position(state, 0.0, 0.0), vx, vy)


@compiled_hot
def _past_ties(params: Params, script: Script, i: int, state: State, was_moving: bool) -> State:
    """Moves each speed that is near a tie to the side that `tie_bias` gives."""
    _, _, vx, vy = state.body
    if state.controller.jumping:
        vy = _past(params, vy, 0.0, script.tie_bias[i, APEX] * params.v0)
        vy = _past(params, vy, params.apex_threshold, script.tie_bias[i, RISING_THRESHOLD] * params.v0)
        vy = _past(params, vy, -params.apex_threshold, script.tie_bias[i, FALLING_THRESHOLD] * params.v0)
    if was_moving:
        vx = _past(params, vx, 0.0, script.tie_bias[i, TURN] * params.run_speed * script.move[i])
    return with_velocity(state, vx, vy)


@compiled_hot
def _past(params: Params, speed: float, edge: float, bias: float) -> float:
    """A speed within |`bias`| of the edge is put just past it, on the side of `bias`'s sign."""
    return edge + math.copysign(2 * params.same_speed, bias) if abs(speed - edge) < abs(bias) else speed


@compiled_hot
def _with_move(moves: WholeMoves, move: float) -> WholeMoves:
    whole = round_half_away(move)
    below, above = min(moves.room_below, move - whole + 0.5), min(moves.room_above, whole + 0.5 - move)
    return WholeMoves(moves.total + whole, below, above)


@compiled_hot
def _misrounding(moves: WholeMoves, seen: float, margin: float) -> float:
    """The residual of a frame's rounded moves: predicted less recorded, in units.

    With a `margin` of 0 that is a whole number. Under 0, a move that is within -`margin` of rounding as recorded counts
    as right. Above 0 it is continuous, as least squares needs: how far a move is from lying `margin` inside the range
    that rounds as recorded.
    """
    excess = moves.total - seen
    if abs(excess) < 0.5:
        return max(0.0, margin - moves.room_above) - max(0.0, margin - moves.room_below) if margin > 0 else excess
    shortfall = abs(excess) - 1 + (moves.room_below if excess > 0 else moves.room_above) + margin
    if margin > 0:
        return math.copysign(shortfall, excess)
    return 0.0 if margin < 0 and shortfall < 0 else excess
