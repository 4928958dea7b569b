"""The metrics of a dash and a wall jump as a game loop gives them, by playing the controller in open air.

Forward is +x, and is always held. For a wall jump that is toward the wall, which is at x = 0.
"""

import math
from typing import NamedTuple

import numpy as np

from hangtime.limits import FLIGHT_SECONDS
from hangtime.physics.character.controller import UNUSED, Moves, after_moving, before_moving, read_inputs, surrounded
from hangtime.physics.character.keys import Inputs
from hangtime.physics.character.moves import jump
from hangtime.physics.character.moves.dash import DASHING, IDLE, Dash
from hangtime.physics.character.moves.wall import Wall
from hangtime.physics.exact.motion import EPSILON
from hangtime.physics.exact.moves import AIMS, aims_for, has_dash, has_wall_jump, move_metrics_of, wall_jump_arc
from hangtime.physics.jit import Floats, Indices, compiled, compiled_hot, compiled_hot_apart
from hangtime.physics.model.metric_names import MOVE_METRICS
from hangtime.physics.model.profiles import as_jump
from hangtime.physics.stepping.flight import Flight
from hangtime.physics.stepping.frames import Frames
from hangtime.physics.stepping.stages.button import Button, unpressed
from hangtime.physics.stepping.stages.clock import Cursor, next_frame, step_is_due
from hangtime.physics.stepping.stages.engine import Body
from hangtime.physics.stepping.stages.measuring import has_run_away, lands
from hangtime.physics.stepping.stages.state import State, initial_state
from hangtime.physics.stepping.stepper import begin_frame, is_held, take_step
from hangtime.physics.stepping.structs import Params, Rules
from hangtime.physics.world.surroundings import NO_LADDER, Surroundings

DASH_DISTANCE, DASH_GAP, WALL_JUMP_HEIGHT, WALL_JUMP_GAIN = range(len(MOVE_METRICS))
_NEVER = -1  # as the frame of a dash's press
_FRAMES_TRIED = 64  # for a dash's press, evenly spread; a longer flight is then tried more finely round the best
_FINER = 8
_LONGEST = 4 * FLIGHT_SECONDS  # a jump, a delay, a dash and a fall may each be at the limit


class _Measuring(NamedTuple):
    params: Params
    rules: Rules
    metric: int  # its place in MOVE_METRICS
    landing_height: float
    aims: int  # how many of AIMS to try


class _Attempt(NamedTuple):
    """One play of the move, so far."""

    state: State
    button: Button
    moves: Moves
    score: float
    done: bool
    work: int


def measure_move(flight: Flight, metric: str, frames: Frames) -> Floats:
    """One of MOVE_METRICS in each run; NaN where the loop cannot finish the move."""
    profile, values = as_jump(flight.profile, metric), np.zeros(len(frames.starts))
    if metric == "dash_gap" or (has_dash(profile) if metric == "dash_distance" else has_wall_jump(profile)):
        place, landing_height = list(MOVE_METRICS).index(metric), float(flight.landing_height)
        measuring = _Measuring(flight.params, flight.rules, place, landing_height, aims_for(profile, metric))
        given = frames.times, frames.starts, frames.strides, flight.budget.left
        flight.budget.spend(_measure_each(measuring, *given, values))
    return values


def measure_moves(flight: Flight, frames: Frames) -> list[dict[str, float]]:
    """For each run, the metrics of the moves that the profile has."""
    columns = {metric: measure_move(flight, metric, frames).tolist() for metric in move_metrics_of(flight.profile)}
    return [{metric: values[run] for metric, values in columns.items()} for run in range(len(frames.starts))]


def move_work(flight: Flight, metric: str, fps: float) -> float:
    """About how many steps one run of `measure_move` takes."""
    profile = as_jump(flight.profile, metric)
    dashing = profile.dash_delay + profile.dash_time + profile.dash_hang_time
    if metric == "dash_distance":
        return flight.work_at(fps, dashing)
    seconds = (flight.arc if metric == "dash_gap" else wall_jump_arc(profile, flight.hold_time)).airtime
    presses = aims_for(profile, metric) * min(1 + seconds * fps, _FRAMES_TRIED + 2 * _FINER)
    return flight.work_at(fps, seconds) + presses * flight.work_at(fps, seconds + dashing)


def moves_work(flight: Flight, fps: float) -> float:
    return sum(move_work(flight, metric, fps) for metric in move_metrics_of(flight.profile))


@compiled
def _measure_each(
    measuring: _Measuring, frame_times: Floats, starts: Indices, strides: Indices, allowance: int, values: Floats
) -> int:
    """Gives the work done, which is over `allowance` if it had to stop."""
    work = 0
    for i in range(len(values)):
        cursor = Cursor(frame_times, int(starts[i]), int(strides[i]))
        pressed = 0 if measuring.metric == DASH_DISTANCE else _NEVER
        values[i], frames, done = _play(measuring, cursor, pressed, 0, allowance - work)
        work += done
        for aim in range(0 if math.isnan(values[i]) else measuring.aims):
            score, done = _best_press(measuring, cursor, frames, aim, allowance - work)
            values[i], work = np.maximum(values[i], score), work + done  # which keeps a NaN
        if work > allowance:
            break
    return work


@compiled_hot
def _best_press(measuring: _Measuring, cursor: Cursor, frames: int, aim: int, allowance: int) -> tuple[float, int]:
    best, best_frame, work = -math.inf, 0, 0
    first, last, stride = 1, frames, 1 + frames // _FRAMES_TRIED  # frame 0 is the jump's
    while True:
        for frame in range(first, last + 1, stride):
            score, _, done = _play(measuring, cursor, frame, aim, allowance - work)
            work += done
            if math.isnan(score):
                return score, work
            if score > best:
                best, best_frame = score, frame
        if stride == 1:
            return best, work
        first, last, stride = max(1, best_frame - stride), best_frame + stride, 1 + (stride - 1) // _FINER


@compiled_hot_apart
def _play(measuring: _Measuring, cursor: Cursor, pressed: int, aim: int, allowance: int) -> tuple[float, int, int]:
    """With dash pressed on one frame. Gives the score, which is NaN if the play does not end; its frames; its work."""
    params, metric = measuring.params, measuring.metric
    now, frame = _at_start(params, metric), 0
    while not now.done:
        if now.work > allowance or now.state.clock.wall > _LONGEST or has_run_away(now.state.body):
            return math.nan, frame, now.work
        (cursor, dt), (move, climb) = next_frame(cursor), AIMS[aim] if frame == pressed else AIMS[0]
        jumps = metric != DASH_DISTANCE and (frame == 0 or is_held(params, now.state))
        inputs = Inputs(float(move), jumps, frame == pressed, float(climb))
        then = _frame(measuring, now, inputs, dt)
        if frame and _can_wall_jump(then):  # but the button must be up for the frame before that press
            loose = _frame(measuring, now, Inputs(inputs.move, False, inputs.dash, inputs.climb), dt)
            score = max(then.score, loose.state.body.y) if _can_wall_jump(loose) else then.score
            then = _Attempt(then.state, then.button, then.moves, score, then.done, then.work + loose.work - now.work)
        now, frame = then, frame + 1
    return now.score, frame, now.work


@compiled_hot
def _can_wall_jump(now: _Attempt) -> bool:
    return now.moves.surroundings.wall_side != 0 and now.moves.dash.phase == IDLE


@compiled_hot
def _at_start(params: Params, metric: int) -> _Attempt:
    """At a wall, the last dash may only just have ended."""
    at_wall = metric >= WALL_JUMP_HEIGHT
    state = initial_state(params, Body(0.0, 0.0, params.vx, 0.0), 0.0)
    cooling = Dash(False, IDLE, params.dash_cooldown, 0, 0, 0)
    moves = Moves(1, Wall(1, 0.0, 0.0), cooling, UNUSED.grip, UNUSED.surroundings) if at_wall else UNUSED
    return _Attempt(state, unpressed(not at_wall), moves, -math.inf if metric == DASH_GAP else 0.0, False, 0)


@compiled_hot_apart
def _frame(measuring: _Measuring, now: _Attempt, inputs: Inputs, dt: float) -> _Attempt:
    params, rules, metric, landing_height, _ = measuring
    state, button, moves, score, done, work = now
    state, button, moves, _ = read_inputs(params, state, button, moves, inputs)
    state = begin_frame(params, rules, state, jump.is_held(state, button), dt)
    while step_is_due(state.clock):
        state, moves, controls = before_moving(params, rules, state, button, moves, inputs)
        state, step = take_step(params, rules, state, controls)
        is_dashing, at_wall = moves.dash.phase == DASHING, metric == WALL_JUMP_GAIN and step.after.x >= -EPSILON
        if at_wall:
            state = State(state.clock, state.controller, Body(0.0, step.after.y, 0.0, step.after.vy))
        moves = surrounded(moves, Surroundings(1 if at_wall else 0, NO_LADDER, 0.0))
        state, button, moves = after_moving(params, state, button, moves, inputs, False, step.h)
        work += rules.substeps
        if done:
            continue
        if metric == DASH_DISTANCE:
            score, done = score + step.dx if is_dashing else score, moves.dash.phase == IDLE
        elif metric == WALL_JUMP_HEIGHT:
            score, done = max(score, step.after.y), step.dy < 0
        elif metric == WALL_JUMP_GAIN:
            done = (at_wall and step.dy < 0 and moves.dash.phase == IDLE) or lands(step, 0.0)
        elif lands(step, landing_height):
            done = True
            if step.before.y >= landing_height - EPSILON:
                score = step.before.x + step.dx * max(0.0, (landing_height - step.before.y) / step.dy)
    return _Attempt(state, button, moves, score, done, max(work, now.work + 1))
