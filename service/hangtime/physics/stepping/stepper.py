"""The one stepper: a game loop, written as a game would write it. docs/model.md gives its rules in words.

`begin_frame` and `take_step` are the loop, and run the stages in order. `fly` drives them from a launch to a landing,
and `character` drives them with a player's inputs, in a level.
"""

import math
from typing import Any, NamedTuple

from hangtime.limits import FLIGHT_SECONDS
from hangtime.physics.exact.motion import EPSILON
from hangtime.physics.jit import Floats, Indices, compiled, compiled_hot, write_row
from hangtime.physics.model.loop import LOGICS
from hangtime.physics.stepping.runs import FLYING, NEVER_DOWN, OUT_OF_STEPS, UNSTABLE, Runs
from hangtime.physics.stepping.stages.button import taken_off
from hangtime.physics.stepping.stages.clock import (
    Cursor,
    after_frame,
    after_step,
    drawn_behind,
    next_frame,
    step_is_due,
)
from hangtime.physics.stepping.stages.engine import Body, Step, engine_step
from hangtime.physics.stepping.stages.game_code import FROM_GROUND, after_its_step, gravity_to_apply, pick_gravity
from hangtime.physics.stepping.stages.measuring import (
    Tally,
    count_step,
    has_run_away,
    lands,
    record_end,
    record_tally,
    with_apex_at_least,
)
from hangtime.physics.stepping.stages.state import State, initial_state, with_velocity
from hangtime.physics.stepping.stages.steering import steer
from hangtime.physics.stepping.structs import Params, Rules, codes

EACH_STEP, EACH_FRAME = codes(LOGICS)


class Controls(NamedTuple):
    """What the game's code knows during a step."""

    held: bool  # the button has been down ever since the jump
    steered: bool  # if not, vx is left to the engine
    move: float  # from -1 to 1
    grounded: bool
    has_gravity: bool
    max_fall_speed: float


@compiled_hot
def plain_controls(params: Params, held: bool, steered: bool, move: float, grounded: bool) -> Controls:
    """For a body that only runs, jumps and falls."""
    return Controls(held, steered, move, grounded, True, params.max_fall_speed)


@compiled_hot
def is_held(params: Params, state: State) -> bool:
    """Whether the button is down in the next frame, in a flight that starts with a press and has a `hold_time`."""
    return state.clock.wall < params.hold_time - EPSILON


@compiled_hot
def run_game_code(params: Params, rules: Rules, state: State, held: bool) -> State:
    controller, vy = pick_gravity(params, rules, state.controller, held, state.clock.game, state.body.vy)
    return with_velocity(State(state.clock, controller, state.body), state.body.vx, vy)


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
    before, gravity = Body(x, y, vx, vy), gravity_to_apply(rules, controller) if controls.has_gravity else 0.0
    (dx, dy, vx, vy), capped = engine_step(params, rules, gravity, controls.max_fall_speed, vx, vy, h)
    after = Body(x + dx, y + dy, vx, vy)
    return State(clock, after_its_step(controller), after), Step(before, after, dx, dy, h, clock.game, gravity, capped)


@compiled_hot
def fly(
    params: Params,
    rules: Rules,
    landing_height: float,
    cursor: Cursor,
    allowance: int,
    run: Any,
    frame_log: Floats,
    step_log: Floats,
) -> None:
    """Fly once, and fill in the RUN record `run`.

    `allowance` is the most steps to take. The logs are filled as far as they have rows.
    """
    state = taken_off(params, initial_state(params, Body(0.0, params.y, 0.0, 0.0), 0.0), FROM_GROUND, 0.0)
    state, tally = with_velocity(state, params.vx, params.vy), Tally(0, 0.0, params.y, 0.0, False)
    last = state.body  # before the last step
    gravity_is_current = False  # the last step applied the gravity that was picked for it
    status, frames, work = FLYING, 0, 0
    rounds = rules.round_velocity or rules.round_move
    can_stick = rounds and (cursor.stride == 0 or len(cursor.times) == 1) and params.lifetime == math.inf

    while status == FLYING:
        held, (cursor, dt) = is_held(params, state), next_frame(cursor)
        work_before, steps_before, was = work, tally.steps, state.body
        state = begin_frame(params, rules, state, held, dt)

        while step_is_due(state.clock) and work <= allowance:
            controls = plain_controls(params, held, params.move != 0, params.move, False)
            state, step = take_step(params, rules, state, controls)
            last, work, gravity_is_current = (
                step.before,
                work + rules.substeps,
                step.gravity == state.controller.gravity,
            )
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
        may_be_stuck = can_stick and gravity_is_current and tally.steps > steps_before
        if work > allowance:
            status = OUT_OF_STEPS
        elif status == FLYING and state.clock.wall > FLIGHT_SECONDS + 1:
            status = NEVER_DOWN
        elif status == FLYING and may_be_stuck and _is_stuck(params, rules, state, was, held):
            rise_to_come = state.body.vy * (FLIGHT_SECONDS - state.clock.game)
            status, tally = NEVER_DOWN, with_apex_at_least(tally, state.body.y + rise_to_come)

    record_tally(run, tally)
    run["status"], run["frames"], run["work"] = status, frames, work
    run["time_lost"], run["tied"] = state.clock.lost, state.controller.tied


@compiled_hot
def frame_row(rules: Rules, state: State, last: Body) -> tuple[float, float, float, float, float]:
    """A row of FRAME_COLUMNS, with the position as it is drawn. `last` is the body before the last step."""
    (x, y, vx, vy), behind = state.body, drawn_behind(rules, state.clock)
    return state.clock.wall, x - behind * (x - last.x), y - behind * (y - last.y), vx, vy


@compiled_hot
def _is_stuck(params: Params, rules: Rules, state: State, before: Body, held: bool) -> bool:
    """Whether rounding cancels gravity for good.

    On equal frames, a velocity that one frame leaves unchanged never changes, unless a release or the end of
    `sustain_time` is still to come.
    """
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
        cursor = Cursor(frame_times, int(starts[i]), int(strides[i]))
        height = float(landing_heights[i % len(landing_heights)])
        fly(params, rules, height, cursor, allowance - work, runs[i], frame_log, step_log)
        work += int(runs[i]["work"])
        if work > allowance:
            break
    return work
