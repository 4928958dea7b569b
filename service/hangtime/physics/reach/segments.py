"""One leg of a play, flown for distance: the run up to the edge, the fall from it, or a jump."""

import math
from typing import NamedTuple

from hangtime.limits import FLIGHT_SECONDS
from hangtime.physics.exact.motion import EPSILON
from hangtime.physics.jit import Floats, compiled_hot, compiled_hot_apart, write_row
from hangtime.physics.stepping.stages.button import launch_speed
from hangtime.physics.stepping.stages.clock import LoopClock, step_is_due
from hangtime.physics.stepping.stages.engine import Body
from hangtime.physics.stepping.stages.game_code import NO_TAKE_OFF, jumping, not_jumping
from hangtime.physics.stepping.stages.measuring import has_run_away, lands
from hangtime.physics.stepping.stepper import Controls, State, begin_frame, take_step
from hangtime.physics.stepping.structs import Params, Rules

X, Y, VX, BANKED = range(4)  # a moment at which jump could be pressed; banked is the accumulator, in s


class Cursor(NamedTuple):
    """A place in a run's frames."""

    times: Floats
    at: int
    stride: int


class Segment(NamedTuple):
    """What has come of it so far. Lengths are from its start."""

    distance: float  # where it came down through the height; -inf if it has not
    peak: float
    done: bool  # it is too low for any jump to make up
    work: int


@compiled_hot
def later(cursor: Cursor, frames: int) -> Cursor:
    return Cursor(cursor.times, (cursor.at + frames * cursor.stride) % len(cursor.times), cursor.stride)


@compiled_hot_apart
def speed_after_run_up(
    params: Params, rules: Rules, run_up: float, cursor: Cursor, allowance: int
) -> tuple[float, int]:
    """The speed after as many whole frames as fit, since the best play ends one on the very edge. Also the work."""
    standing = not_jumping(params.gravity_up, params.gravity_up)
    state, speed, work = State(LoopClock(0.0, 0.0, 0.0, 0.0, 0.0, 0.0), standing, Body(0.0, 0.0, 0.0, 0.0)), 0.0, 0
    while work <= allowance and state.clock.wall < FLIGHT_SECONDS:
        game_time = state.clock.game
        state = begin_frame(params, rules, state, False, float(cursor.times[cursor.at]))
        while step_is_due(state.clock):
            state, _ = take_step(params, rules, state, Controls(False, True, 1.0, True))
            state, work = State(state.clock, standing, Body(state.body.x, 0.0, state.body.vx, 0.0)), work + 1
        at_top_speed = state.clock.game > game_time and state.body.vx <= speed
        if at_top_speed or state.body.x > run_up + EPSILON:
            break
        speed, cursor = state.body.vx, later(cursor, 1)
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

    Fills `moments` with the start and the end of each frame, as far as it has rows, and also gives their count. A leg
    that the loop cannot finish is not `done`.
    """
    falls = take_off == NO_TAKE_OFF
    controller = not_jumping(params.gravity_up, params.gravity_up) if falls else jumping(params, take_off, 0.0)
    body = Body(0.0, 0.0, vx, 0.0 if falls else launch_speed(params, take_off, vx))
    state, segment = (
        State(LoopClock(0.0, 0.0, 0.0, banked, 0.0, 0.0), controller, body),
        Segment(-math.inf, 0.0, False, 0),
    )
    times, at, stride = cursor
    count = 0
    while segment.work <= allowance and state.clock.wall <= FLIGHT_SECONDS + 1 and not has_run_away(state.body):
        if falls and state.clock.game > params.coyote_time + EPSILON:
            return Segment(segment.distance, segment.peak, True, segment.work), count
        if count < len(moments):
            write_row(moments[count], (state.body.x, state.body.y, state.body.vx, state.clock.banked))
            count += 1
        if segment.done:
            break
        held = not falls and state.clock.wall < params.hold_time - EPSILON
        state, segment = _best_frame(params, rules, state, segment, held, float(times[at]), height, floor)
        at += stride
        if at >= len(times):
            at -= len(times)
    return segment, count


@compiled_hot
def _best_frame(
    params: Params, rules: Rules, state: State, segment: Segment, held: bool, dt: float, height: float, floor: float
) -> tuple[State, Segment]:
    """Hold forward, or let go if that keeps more speed. Letting go cannot add any, so it is seldom worth trying."""
    forward, with_forward = _frame(params, rules, state, segment, held, params.move, dt, height, floor)
    slowed = forward.body.vx < max(state.body.vx, 0.0) or state.controller.take_off != NO_TAKE_OFF
    if params.move == 0 or not slowed:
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
        state, step = take_step(params, rules, state, Controls(held, params.move != 0, move, on_the_edge))
        peak, work = max(peak, step.after.y), work + rules.substeps
        if lands(step, height):
            if distance == -math.inf and peak >= height - EPSILON:
                distance = step.before.x + max(0.0, min(1.0, (height - step.before.y) / step.dy)) * step.dx
            done = done or lands(step, floor)
    return state, Segment(distance, peak, done, max(work, segment.work + 1))
