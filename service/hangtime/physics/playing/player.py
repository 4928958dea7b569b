"""One frame of play: read the inputs, run the stepper's steps, and collide after each."""

from typing import NamedTuple

from hangtime.physics.jit import Indices, compiled, compiled_hot
from hangtime.physics.playing.collisions import cast_x, cast_y, touch
from hangtime.physics.playing.world import World
from hangtime.physics.stepping.stages.button import Button, after_moving, launch_speed, read_button, untouched
from hangtime.physics.stepping.stages.clock import LoopClock, step_is_due
from hangtime.physics.stepping.stages.engine import Body, Step
from hangtime.physics.stepping.stages.game_code import NO_TAKE_OFF, jumping, not_jumping, under_a_ceiling
from hangtime.physics.stepping.stepper import Controls, State, begin_frame, take_step
from hangtime.physics.stepping.structs import Params, Rules


class Player(NamedTuple):
    """A value, as a State is: to come back to a moment, keep it."""

    state: State
    button: Button
    last: Body  # before the last step
    dead: bool


@compiled
def at_rest(params: Params, world: World, x: float, y: float) -> Player:
    body = Body(x, y, 0.0, 0.0)
    state = State(LoopClock(0.0, 0.0, 0.0, 0.0, 0.0, 0.0), not_jumping(params.gravity_up, params.gravity_up), body)
    return Player(state, untouched(cast_y(world, x, y, 0.0).supported), body, False)


@compiled_hot
def play_frame(
    params: Params,
    rules: Rules,
    world: World,
    player: Player,
    move: float,
    jump: bool,
    dt: float,
    touched: Indices,
    stamp: int,
) -> tuple[Player, int]:
    """Also gives the work done. Each marker that this frame is the first to touch gets `stamp` in `touched`."""
    state, button, last, dead = player
    button, take_off = read_button(params, button, jump)
    if take_off != NO_TAKE_OFF:
        x, y, vx, _ = state.body
        body = Body(x, y, vx, launch_speed(params, take_off, vx))
        state = State(state.clock, jumping(params, take_off, state.clock.game), body)

    state, work = begin_frame(params, rules, state, button.holding, dt), 0
    while step_is_due(state.clock):
        state, step = take_step(params, rules, state, Controls(button.holding, True, move, button.grounded))
        state, on_ground, dead = _collide(world, state, step, dead, touched, stamp)
        button, last, work = after_moving(button, on_ground, step.h), step.before, work + rules.substeps
    return Player(state, button, last, dead), max(1, work)


@compiled_hot
def _collide(
    world: World, state: State, step: Step, dead: bool, touched: Indices, stamp: int
) -> tuple[State, bool, bool]:
    """Gives the state, whether the body is on the ground, and whether it is dead."""
    controller, (x, y, _, _), (_, _, vx, vy) = state.controller, step.before, step.after
    across = cast_x(world, x, y, step.dx)
    upward = cast_y(world, across.end, y, step.dy)
    if across.near_something and not dead:
        dead = touch(world, x, y, across.end, y, touched, stamp)
    if upward.near_something and not dead:
        dead = touch(world, across.end, y, across.end, upward.end, touched, stamp)

    if across.stopped:
        vx = 0.0
    if upward.stopped and step.dy > 0:
        controller, vy = under_a_ceiling(controller), min(vy, 0.0)
    on_ground = upward.supported and vy <= 0
    if on_ground:
        controller, vy = not_jumping(controller.gravity, controller.earlier_gravity), 0.0
    body = Body(across.end, upward.end, vx, vy)
    is_in_the_world = upward.end + world.height >= world.lowest  # which a body at NaN is not
    return State(state.clock, controller, body), on_ground, dead or not is_in_the_world
