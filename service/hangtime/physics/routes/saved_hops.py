"""A hop that was hard to find, kept so that a search with another tuning can start from it."""

from typing import NamedTuple

import numpy as np

from hangtime.physics.character.keys import BUTTONS
from hangtime.physics.character.state import Player
from hangtime.physics.jit import Indices, compiled
from hangtime.physics.model.parameters import significant
from hangtime.physics.routes.inputs import run_length_encoded
from hangtime.physics.routes.run_ups import after_a_run, run_ups_from
from hangtime.physics.routes.space import SearchSpace, advance


class SavedHop(NamedTuple):
    """It names no platform, since a level may be edited."""

    end_x: float
    end_y: float
    take_off_x: float
    run_up: int  # frames before the take-off
    keys: list[int]  # of each stretch
    frames: list[int]  # that each stretch lasts


def saved_hop(keys: Indices, run_up: int, take_off: Player, end: Player) -> SavedHop:
    x, y, _, _ = end.state.body
    x, y, take_off_x = (significant(each, 7) for each in (x, y, take_off.state.body.x))
    return SavedHop(x, y, take_off_x, run_up, *run_length_encoded(keys))


@compiled
def take_off_of(space: SearchSpace, player: Player, keys: Indices) -> tuple[int, Player]:
    """The frames before the body is about to leave the ground, and the player then."""
    for frame in range(len(keys)):
        after = advance(space, player, keys[frame])
        if keys[frame] & BUTTONS or not after.button.grounded:
            return frame, player
        player = after
    return 0, player


@compiled
def taking_off_at(space: SearchSpace, arrival: Player, x: float, keys: Indices) -> list[Indices]:
    """`keys`, after each run-up that passes `x`, from its nearest frame."""
    found = [keys][:0]
    for run in run_ups_from(space, arrival, 0.0):
        frame, gap = 0, np.inf
        for i, player in enumerate(run.players):
            if abs(player.state.body.x - x) < gap:
                frame, gap = i, abs(player.state.body.x - x)
        if gap <= space.world.half_width + space.params.run_speed * space.period:
            found.append(after_a_run(run.direction, run.backed, frame, keys))
    return found
