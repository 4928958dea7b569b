"""The character's own code: how its moves take turns. It knows no level, and is told what the body touched.

A frame calls `read_inputs` once, and `before_moving` and `after_moving` round each of its steps.
"""

import math
from typing import NamedTuple

from hangtime.physics.character.keys import Inputs, sign
from hangtime.physics.character.move_names import DASH_START, NO_MOVE, jump_named
from hangtime.physics.character.moves import climb, dash, jump, wall
from hangtime.physics.character.moves.climb import FREE, HOLDING, JUMPED_OFF
from hangtime.physics.character.moves.dash import DASHING, NO_DASH, Dash
from hangtime.physics.character.moves.wall import NO_WALL, Wall
from hangtime.physics.exact.moves import has_dash
from hangtime.physics.jit import compiled_hot
from hangtime.physics.stepping.stages import button as jump_button
from hangtime.physics.stepping.stages.button import Button, taken_off
from hangtime.physics.stepping.stages.game_code import FROM_WALL, NO_TAKE_OFF
from hangtime.physics.stepping.stages.state import State
from hangtime.physics.stepping.stepper import Controls
from hangtime.physics.stepping.structs import Params, Rules
from hangtime.physics.world.surroundings import NO_LADDER, OPEN_AIR, Surroundings


class Moves(NamedTuple):
    """What the moves remember, besides the jump's Button."""

    facing: int  # -1 or 1
    wall: Wall
    dash: Dash
    grip: int  # on a ladder
    surroundings: Surroundings  # after the last step


UNUSED = Moves(1, NO_WALL, NO_DASH, FREE, OPEN_AIR)


@compiled_hot
def read_inputs(
    params: Params, state: State, button: Button, moves: Moves, inputs: Inputs
) -> tuple[State, Button, Moves, int]:
    """Also gives the moves that they begin: see `move_names`."""
    facing, its_wall, its_dash, grip, surroundings = moves
    if its_dash.phase == DASHING:
        button, take_off = jump_button.ignored(button, inputs.jump), NO_TAKE_OFF
    else:
        facing = facing if inputs.move == 0 or wall.is_locked(its_wall) else sign(inputs.move)
        button, take_off = jump_button.read_button(params, button, inputs.jump, wall.can_jump(params, its_wall))
    its_dash = dash.read_button(params, its_dash, inputs, facing, button.grounded or grip == HOLDING)
    begun = jump_named(take_off) | (DASH_START if its_dash.phase != moves.dash.phase else NO_MOVE)
    if take_off != NO_TAKE_OFF:
        state, grip = taken_off(params, state, take_off, 0.0), FREE if surroundings.ladder == NO_LADDER else JUMPED_OFF
    if take_off == FROM_WALL:
        facing = -its_wall.side
        (state, its_wall), its_dash = wall.jumped_off(params, state, its_wall), _refilled_by_a_wall(params, its_dash)
    return state, button, Moves(facing, its_wall, its_dash, grip, surroundings), begun


@compiled_hot
def before_moving(
    params: Params, rules: Rules, state: State, button: Button, moves: Moves, inputs: Inputs
) -> tuple[State, Moves, Controls]:
    """A dash comes before a ladder, and a ladder before a wall."""
    facing, its_wall, its_dash, grip, surroundings = moves
    state, its_dash = dash.before_moving(params, state, its_dash)
    if its_dash.phase == DASHING:
        return (
            state,
            Moves(facing, NO_WALL, its_dash, FREE, surroundings),
            Controls(True, False, 0.0, False, False, math.inf),
        )
    state, grip = climb.before_moving(params, state, grip, surroundings.ladder, inputs.climb)
    if grip == HOLDING:
        controls = Controls(True, True, inputs.move, True, False, math.inf)
        return state, Moves(facing, NO_WALL, its_dash, grip, surroundings), controls

    has_gravity, max_fall_speed = True, params.max_fall_speed
    if wall.is_pushing(its_wall, inputs.move) and state.body.vy <= 0:
        its_dash = _refilled_by_a_wall(params, its_dash)
        state, has_gravity, max_fall_speed = wall.sliding(params, rules, state)
    held, steered = jump.is_held(state, button), wall.allows_steering(rules, state, its_wall)
    controls = Controls(held, steered, inputs.move, button.grounded, has_gravity, max_fall_speed)
    return state, Moves(facing, its_wall, its_dash, grip, surroundings), controls


@compiled_hot
def after_moving(
    params: Params, state: State, button: Button, moves: Moves, inputs: Inputs, on_floor: bool, h: float
) -> tuple[State, Button, Moves]:
    """`moves.surroundings` are those at the end of this step, which lasted `h` s."""
    facing, its_wall, its_dash, grip, surroundings = moves
    button = jump_button.after_moving(button, on_floor, h, state.controller.jumping)
    if not (has_dash(params) or wall.matters(params) or grip != FREE):  # which spares a plain jump the rest
        return state, button, moves
    if its_dash.phase == DASHING and not on_floor:
        button = jump_button.without_coyote_time(button)
    state, its_dash = dash.after_moving(params, state, its_dash, surroundings.wall_side, h)
    state, grip = climb.after_moving(state, grip, surroundings.ladder, on_floor, inputs.climb)
    if grip == HOLDING:
        button = jump_button.as_if_landed(button)
    is_airborne = not on_floor and grip != HOLDING
    its_wall = wall.after_moving(params, its_wall, surroundings.wall_side, is_airborne, h)
    return (
        state,
        button,
        Moves(facing, its_wall, its_dash if is_airborne else dash.refilled(its_dash), grip, surroundings),
    )


@compiled_hot
def interrupted(params: Params, button: Button, moves: Moves) -> tuple[Button, Moves]:
    """By something that sets the body's speed, such as a spring. It ends a dash, and lets go of a ladder."""
    facing, its_wall, its_dash, grip, surroundings = moves
    button = jump_button.without_coyote_time(button) if grip == HOLDING else button
    grip = FREE if surroundings.ladder == NO_LADDER else JUMPED_OFF
    return button, Moves(facing, its_wall, dash.ended(params, its_dash), grip, surroundings)


@compiled_hot
def _refilled_by_a_wall(params: Params, its_dash: Dash) -> Dash:
    return dash.refilled(its_dash) if params.wall_refills_dash else its_dash


@compiled_hot
def surrounded(moves: Moves, surroundings: Surroundings) -> Moves:
    return Moves(moves.facing, moves.wall, moves.dash, moves.grip, surroundings)
