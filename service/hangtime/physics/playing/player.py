"""One frame of play: read the inputs, run the stepper's steps, and collide after each."""

from typing import NamedTuple

from hangtime.physics.jit import Indices, compiled, compiled_hot
from hangtime.physics.playing.collisions import cast_x, cast_y, touch
from hangtime.physics.playing.world import World
from hangtime.physics.stepping.stages.button import Button, after_moving, read_button, taken_off, unpressed
from hangtime.physics.stepping.stages.clock import step_is_due
from hangtime.physics.stepping.stages.contacts import hit_ceiling, hit_floor, hit_wall
from hangtime.physics.stepping.stages.engine import Body, Step
from hangtime.physics.stepping.stages.game_code import NO_TAKE_OFF
from hangtime.physics.stepping.stages.state import State, initial_state, with_position
from hangtime.physics.stepping.stepper import Controls, begin_frame, take_step
from hangtime.physics.stepping.structs import Params, Rules


class Player(NamedTuple):
    """A State, with what play adds to it. It is immutable too."""

    state: State
    button: Button
    last: Body  # before the last step
    dead: bool


@compiled
def at_rest(params: Params, world: World, x: float, y: float) -> Player:
    body = Body(x, y, 0.0, 0.0)
    return Player(initial_state(params, body, 0.0), unpressed(cast_y(world, x, y, 0.0).supported), body, False)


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
        state = taken_off(params, state, take_off, 0.0)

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
    x, y, _, _ = step.before
    across = cast_x(world, x, y, step.dx)
    upward = cast_y(world, across.end, y, step.dy)
    if across.near_something and not dead:
        dead = touch(world, x, y, across.end, y, touched, stamp)
    if upward.near_something and not dead:
        dead = touch(world, across.end, y, across.end, upward.end, touched, stamp)

    state = with_position(state, across.end, upward.end)
    if across.stopped:
        state = hit_wall(state)
    if upward.stopped and step.dy > 0:
        state = hit_ceiling(state, 0.0)
    on_ground = upward.supported and state.body.vy <= 0
    if on_ground:
        state = hit_floor(state)
    is_in_the_world = upward.end + world.height >= world.lowest  # false for NaN too
    return state, on_ground, dead or not is_in_the_world
