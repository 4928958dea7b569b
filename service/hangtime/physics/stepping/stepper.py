"""The one stepper: a game loop, written as a game would write it. docs/model.md gives its rules in words.

`begin_frame` and `take_step` are the loop, and run the stages in order. `fly` drives them from a launch to a landing,
and `playing` drives them with a player's inputs, among boxes.
"""

import math
from typing import Any, NamedTuple

from hangtime.limits import FLIGHT_SECONDS
from hangtime.physics.exact.motion import EPSILON
from hangtime.physics.jit import Floats, Indices, compiled, compiled_hot, write_row
from hangtime.physics.model.loop import LOGICS
from hangtime.physics.stepping.runs import FLYING, NEVER_DOWN, OUT_OF_STEPS, UNSTABLE, Runs
from hangtime.physics.stepping.stages.clock import LoopClock, after_frame, after_step, drawn_behind, step_is_due
from hangtime.physics.stepping.stages.engine import Body, Step, engine_step
from hangtime.physics.stepping.stages.game_code import (
    FROM_GROUND,
    Controller,
    after_its_step,
    gravity_to_apply,
    jumping,
    pick_gravity,
)
from hangtime.physics.stepping.stages.measuring import (
    Tally,
    count_step,
    has_run_away,
    lands,
    record_end,
    record_tally,
    with_apex_at_least,
)
from hangtime.physics.stepping.stages.steering import steer
from hangtime.physics.stepping.structs import Params, Rules, codes

EACH_STEP, EACH_FRAME = codes(LOGICS)


class State(NamedTuple):
    """All that the loop carries from one moment to the next. It is a value: to come back to a moment, keep it."""

    clock: LoopClock
    controller: Controller
    body: Body


class Controls(NamedTuple):
    """What the game's code knows during a step."""

    held: bool  # the button has been down ever since the jump
    steered: bool  # if not, vx is left to the engine
    move: float  # from -1 to 1
    grounded: bool


@compiled_hot
def launched(params: Params) -> State:
    clock = LoopClock(0.0, 0.0, 0.0, 0.0, 0.0, 0.0)
    return State(clock, jumping(params, FROM_GROUND, 0.0), Body(0.0, params.y, params.vx, params.vy))


@compiled_hot
def run_game_code(params: Params, rules: Rules, state: State, held: bool) -> State:
    x, y, vx, vy = state.body
    controller, vy = pick_gravity(params, rules, state.controller, held, state.clock.game, vy)
    return State(state.clock, controller, Body(x, y, vx, vy))


@compiled_hot
def begin_frame(params: Params, rules: Rules, state: State, held: bool, dt: float) -> State:
    """After this, call `take_step` for as long as `step_is_due`."""
    state = State(after_frame(rules, state.clock, dt), state.controller, state.body)
    return run_game_code(params, rules, state, held) if rules.logic == EACH_FRAME else state


@compiled_hot
def take_step(params: Params, rules: Rules, state: State, controls: Controls) -> tuple[State, Step]:
    if rules.logic == EACH_STEP:
        state = run_game_code(params, rules, state, controls.held)
    clock, h = after_step(rules, state.clock)
    controller, (x, y, vx, vy) = state.controller, state.body
    if controls.steered:
        vx = steer(params, rules, controller, controls.grounded, controls.move, vx, h)
    before, gravity = Body(x, y, vx, vy), gravity_to_apply(rules, controller)
    (dx, dy, vx, vy), capped = engine_step(params, rules, gravity, vx, vy, h)
    after = Body(x + dx, y + dy, vx, vy)
    return State(clock, after_its_step(controller), after), Step(before, after, dx, dy, h, clock.game, gravity, capped)


@compiled_hot
def fly(
    params: Params,
    rules: Rules,
    landing_height: float,
    frame_times: Floats,
    cursor: int,
    stride: int,
    allowance: int,
    run: Any,
    frame_log: Floats,
    step_log: Floats,
) -> None:
    """Fly once, and fill in the RUN record `run`.

    Frames last frame_times[cursor], then [cursor + stride] and so on, round and round. `allowance` is the most work
    to do. The logs are filled as far as they have rows.
    """
    state, tally = launched(params), Tally(0, 0.0, params.y, 0.0, False)
    last = state.body  # before the last step
    in_step = False  # the last step applied the gravity that was picked for it
    status, frames, work = FLYING, 0, 0
    rounds = rules.round_velocity or rules.round_move
    can_stick = rounds and (stride == 0 or len(frame_times) == 1) and params.lifetime == math.inf

    while status == FLYING:
        held = state.clock.wall < params.hold_time - EPSILON
        work_before, steps_before, was = work, tally.steps, state.body
        state = begin_frame(params, rules, state, held, float(frame_times[cursor]))
        cursor += stride
        if cursor >= len(frame_times):
            cursor -= len(frame_times)

        while step_is_due(state.clock) and work <= allowance:
            state, step = take_step(params, rules, state, Controls(held, params.move != 0, params.move, False))
            last, work, in_step = step.before, work + rules.substeps, step.gravity == state.controller.gravity
            if has_run_away(step.after):
                status = UNSTABLE
                break
            if status == FLYING:  # a frame runs to its end, even once the flight has been measured
                if tally.steps < len(step_log):
                    write_row(step_log[tally.steps], (step.game_time, step.after.x, step.after.y))
                tally = count_step(tally, step)
                if lands(step, landing_height) or step.game_time >= params.lifetime - EPSILON:
                    status = record_end(run, params, landing_height, tally, step)

        if frames < len(frame_log):
            write_row(frame_log[frames], frame_row(rules, state, last))
        frames, work = frames + 1, max(work, work_before + 1)
        if work > allowance:
            status = OUT_OF_STEPS
        elif status == FLYING and state.clock.wall > FLIGHT_SECONDS + 1:
            status = NEVER_DOWN
        elif (
            status == FLYING
            and can_stick
            and in_step
            and tally.steps > steps_before
            and _is_stuck(params, rules, state, was, held)
        ):
            rise_to_come = state.body.vy * (FLIGHT_SECONDS - state.clock.game)
            status, tally = NEVER_DOWN, with_apex_at_least(tally, state.body.y + rise_to_come)

    record_tally(run, tally)
    run["status"], run["frames"], run["work"] = status, frames, work
    run["time_lost"], run["tied"] = state.clock.lost, state.controller.tied


@compiled_hot
def frame_row(rules: Rules, state: State, last: Body) -> tuple[float, float, float, float, float]:
    """Of FRAME_COLUMNS."""
    (x, y, vx, vy), behind = state.body, drawn_behind(rules, state.clock)
    return state.clock.wall, x - behind * (x - last.x), y - behind * (y - last.y), vx, vy


@compiled_hot
def _is_stuck(params: Params, rules: Rules, state: State, before: Body, held: bool) -> bool:
    """On equal frames, a velocity that rounding leaves unchanged once stays so, unless a rule is left to free it."""
    after, clock = state.body, state.clock
    unchanged = after.y >= before.y and after.vx == before.vx and after.vy == before.vy
    sustained = clock.game - clock.frame - rules.tick - rules.min_step < params.sustain_time
    return unchanged and (not held or (params.hold_time == math.inf and not sustained))


@compiled
def fly_each(
    params: Params,
    rules: Rules,
    landing_heights: Floats,
    frame_times: Floats,
    starts: Indices,
    strides: Indices,
    allowance: int,
    runs: Runs,
    frame_log: Floats,
    step_log: Floats,
) -> int:
    """Fly once from each start, into `runs`. Gives the work done, which is over `allowance` if it had to stop.

    There is a landing height for each run, or one for all.
    """
    work = 0
    for i in range(len(runs)):
        start, stride, height = int(starts[i]), int(strides[i]), float(landing_heights[i % len(landing_heights)])
        fly(params, rules, height, frame_times, start, stride, allowance - work, runs[i], frame_log, step_log)
        work += int(runs[i]["work"])
        if work > allowance:
            break
    return work
