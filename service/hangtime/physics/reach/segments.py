"""One segment of a play, flown for distance: the run up to the edge, the fall from it, or one jump."""

import math
from typing import NamedTuple

from hangtime.limits import FLIGHT_SECONDS
from hangtime.physics.exact.motion import EPSILON
from hangtime.physics.jit import Floats, compiled_hot, compiled_hot_apart, write_row
from hangtime.physics.stepping.stages.button import taken_off
from hangtime.physics.stepping.stages.clock import Cursor, next_frame, step_is_due
from hangtime.physics.stepping.stages.contacts import hit_floor
from hangtime.physics.stepping.stages.engine import Body
from hangtime.physics.stepping.stages.game_code import NO_TAKE_OFF
from hangtime.physics.stepping.stages.measuring import has_run_away, lands
from hangtime.physics.stepping.stages.state import State, initial_state
from hangtime.physics.stepping.stepper import begin_frame, is_held, plain_controls, take_step
from hangtime.physics.stepping.structs import Params, Rules

X, Y, VX, BANKED = range(4)  # the columns of `moments`; BANKED is the accumulator, in s


class Segment(NamedTuple):
    """The result of flying a segment, so far. Lengths are from its start."""

    distance: float  # where it came down through the height; -inf if it has not
    peak: float
    done: bool  # it has fallen too low for the jumps left to bring it back
    work: int


@compiled_hot_apart
def speed_after_run_up(
    params: Params, rules: Rules, run_up: float, cursor: Cursor, allowance: int
) -> tuple[float, int]:
    """vx at the edge, from rest `run_up` before it, and the work done.

    It counts whole frames only, since the best play starts from where a frame will end exactly on the edge.
    """
    state, speed, work = initial_state(params, Body(0.0, 0.0, 0.0, 0.0), 0.0), 0.0, 0
    while work <= allowance and state.clock.wall < FLIGHT_SECONDS:
        game_time, (cursor, dt) = state.clock.game, next_frame(cursor)
        state = begin_frame(params, rules, state, False, dt)
        while step_is_due(state.clock):
            state, _ = take_step(params, rules, state, plain_controls(params, False, True, 1.0, True))
            state, work = hit_floor(state), work + 1
        at_top_speed = state.clock.game > game_time and state.body.vx <= speed
        if at_top_speed or state.body.x > run_up + EPSILON:
            break
        speed = state.body.vx
    return speed, work * rules.substeps


@compiled_hot
def fly_segment(
    params: Params,
    rules: Rules,
    take_off: int,
    vx: float,
    banked: float,
    height: float,
    floor: float,
    cursor: Cursor,
    allowance: int,
    moments: Floats,
) -> tuple[Segment, int]:
    """Fly down to `floor`, noting where `height` is passed. With NO_TAKE_OFF, fall for as long as coyote time lasts.

    Each frame's start is a moment at which jump could be pressed. Fills `moments` with them, as far as it has rows,
    and also gives their count. A segment that the loop cannot finish is not `done`.
    """
    state, falls = initial_state(params, Body(0.0, 0.0, vx, 0.0), banked), take_off == NO_TAKE_OFF
    if not falls:
        state = taken_off(params, state, take_off, 0.0)
    segment, count = Segment(-math.inf, 0.0, False, 0), 0
    while segment.work <= allowance and state.clock.wall <= FLIGHT_SECONDS + 1 and not has_run_away(state.body):
        if falls and state.clock.game > params.coyote_time + EPSILON:
            return Segment(segment.distance, segment.peak, True, segment.work), count
        if count < len(moments):
            write_row(moments[count], (state.body.x, state.body.y, state.body.vx, state.clock.banked))
            count += 1
        if segment.done:
            break
        held, (cursor, dt) = not falls and is_held(params, state), next_frame(cursor)
        state, segment = _best_frame(params, rules, state, segment, held, dt, height, floor)
    return segment, count


@compiled_hot
def _best_frame(
    params: Params, rules: Rules, state: State, segment: Segment, held: bool, dt: float, height: float, floor: float
) -> tuple[State, Segment]:
    """One frame with forward held, or with no direction if that keeps more vx, as it can above `run_speed`."""
    forward, with_forward = _frame(params, rules, state, segment, held, params.move, dt, height, floor)
    slowed = forward.body.vx < max(state.body.vx, 0.0) or state.controller.take_off != NO_TAKE_OFF
    is_boosted = params.apex_boost > 0 and forward.controller.top != state.controller.top  # which hides any slowing
    if params.move == 0 or not (slowed or is_boosted):
        return forward, with_forward
    loose, with_loose = _frame(params, rules, state, segment, held, 0.0, dt, height, floor)
    return (loose, with_loose) if loose.body.vx > forward.body.vx else (forward, with_forward)


@compiled_hot
def _frame(
    params: Params,
    rules: Rules,
    state: State,
    segment: Segment,
    held: bool,
    move: float,
    dt: float,
    height: float,
    floor: float,
) -> tuple[State, Segment]:
    distance, peak, done, work = segment
    state = begin_frame(params, rules, state, held, dt)
    while step_is_due(state.clock):
        on_the_edge = not state.controller.jumping and state.clock.game == 0
        state, step = take_step(params, rules, state, plain_controls(params, held, params.move != 0, move, on_the_edge))
        peak, work = max(peak, step.after.y), work + rules.substeps
        if lands(step, height):
            if distance == -math.inf and peak >= height - EPSILON:
                distance = step.before.x + max(0.0, min(1.0, (height - step.before.y) / step.dy)) * step.dx
            done = done or lands(step, floor)
    return state, Segment(distance, peak, done, max(work, segment.work + 1))
