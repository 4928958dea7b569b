"""One frame of play: read the inputs, run the stepper's steps, and collide after each."""

import math

from hangtime.physics.character.controller import (
    UNUSED,
    Moves,
    after_moving,
    before_moving,
    interrupted,
    read_inputs,
    surrounded,
)
from hangtime.physics.character.keys import Inputs
from hangtime.physics.character.move_names import CLIMB, NO_MOVE, SPRING_LAUNCH
from hangtime.physics.character.moves import climb, jump, spring, wall
from hangtime.physics.character.state import Player
from hangtime.physics.jit import Indices, compiled, compiled_hot
from hangtime.physics.stepping.stages.button import unpressed
from hangtime.physics.stepping.stages.clock import step_is_due
from hangtime.physics.stepping.stages.contacts import hit_ceiling, hit_floor
from hangtime.physics.stepping.stages.engine import EXPLICIT_EULER, Body
from hangtime.physics.stepping.stages.state import State, initial_state
from hangtime.physics.stepping.stepper import begin_frame, take_step
from hangtime.physics.stepping.structs import Params, Rules
from hangtime.physics.world.areas import UNTOUCHED
from hangtime.physics.world.axes import cast_y, move_along_axes
from hangtime.physics.world.contacts import NO_CONTACT, Contacts
from hangtime.physics.world.shapes import NOTHING, ONE_WAY
from hangtime.physics.world.slide import floor_within_margin, move_and_slide
from hangtime.physics.world.surroundings import OPEN_AIR, surroundings_at
from hangtime.physics.world.vectors import Vector
from hangtime.physics.world.world import World, gather


@compiled
def at_rest(params: Params, rules: Rules, world: World, x: float, y: float) -> Player:
    at, margin = Vector(x, y), world.slide.safe_margin
    count, _ = gather(world, Vector(x - margin, y - margin), Vector(x + margin, y + margin), 0.0, NOTHING)
    floor = floor_within_margin(world, count, at) if world.slides else cast_y(world, count, at, 0.0)[1]
    on_floor, contacts = floor.shape != NOTHING, Contacts(floor, NO_CONTACT, False, NOTHING, NOTHING)
    body = Body(x, y, 0.0, 0.0 if on_floor else 0.0 - early_fall(params, rules, world))
    state = initial_state(params, body, 0.0)
    moves = _looking_round(params, world, state, contacts, True, UNUSED)
    return Player(state, unpressed(on_floor), moves, contacts, body, NO_MOVE, False)


@compiled_hot
def early_fall(params: Params, rules: Rules, world: World) -> float:
    """The speed that a body in the air has already lost to the next tick's gravity.

    Godot's stock script adds gravity before each move that starts in the air. Explicit Euler stands for it by adding
    that gravity after the move before, so whatever sets vy between ticks must add it too.
    """
    return params.gravity_up * rules.tick if world.slides and rules.integrator == EXPLICIT_EULER else 0.0


@compiled_hot
def play_frame(
    params: Params, rules: Rules, world: World, player: Player, inputs: Inputs, dt: float, touched: Indices, stamp: int
) -> tuple[Player, int]:
    """Also gives the work done. Each marker that this frame is the first to touch gets `stamp` in `touched`."""
    state, button, moves, contacts, last, _, dead = player
    state, button, moves, begun = read_inputs(params, state, button, moves, inputs)
    state, work = begin_frame(params, rules, state, jump.is_held(state, button), dt), 0
    while step_is_due(state.clock):
        grip = moves.grip
        state, moves, controls = before_moving(params, rules, state, button, moves, inputs)
        begun |= CLIMB if grip != moves.grip == climb.HOLDING else NO_MOVE
        state, step = take_step(params, rules, state, controls)
        passed = ONE_WAY if climb.passes_one_ways(moves.grip, moves.surroundings, step.dy) else NOTHING
        if world.slides:
            moved = move_and_slide(world, step, contacts, passed, touched, UNTOUCHED if dead else stamp)
        else:
            moved = move_along_axes(world, step, passed, touched, UNTOUCHED if dead else stamp)
        state, on_floor = State(state.clock, state.controller, moved.body), moved.contacts.floor.shape != NOTHING
        if moved.contacts.on_ceiling:
            state = hit_ceiling(state, math.inf)
        if on_floor and moved.body.vy <= 0:  # a jump may brush a slope on its way up
            state = hit_floor(state)
        moves = _looking_round(params, world, state, moved.contacts, moved.is_near, moves)
        state, button, moves = after_moving(params, state, button, moves, inputs, on_floor, step.h)
        if spring.is_entered(contacts, moved.contacts):
            state = spring.bounced(world, state, moved.contacts, early_fall(params, rules, world))
            (button, moves), begun = interrupted(params, button, moves), begun | SPRING_LAUNCH
        dead = dead or moved.is_hurt or not moved.body.y >= world.lowest  # NaN is dead too
        contacts, last, work = moved.contacts, step.before, work + rules.substeps - 1 + moved.work
    return Player(state, button, moves, contacts, last, begun, dead), max(1, work)


@compiled_hot
def _looking_round(
    params: Params, world: World, state: State, contacts: Contacts, is_near: bool, moves: Moves
) -> Moves:
    if not (world.has_ladders or wall.matters(params)):
        return moves
    if not (is_near or params.wall_reach):
        return surrounded(moves, OPEN_AIR)
    at = Vector(state.body.x, state.body.y)
    return surrounded(moves, surroundings_at(world, at, contacts, params.wall_reach, state.clock.game))
