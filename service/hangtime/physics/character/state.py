"""All that play carries from one frame to the next."""

from typing import NamedTuple

from hangtime.physics.character.controller import Moves
from hangtime.physics.jit import compiled_hot
from hangtime.physics.stepping.stages.button import Button
from hangtime.physics.stepping.stages.engine import Body
from hangtime.physics.stepping.stages.state import State
from hangtime.physics.world.contacts import Contacts


class Player(NamedTuple):
    """A State, with what play adds to it. It is immutable too."""

    state: State
    button: Button
    moves: Moves
    contacts: Contacts  # of the last step
    last: Body  # before the last step
    begun: int  # the moves that the last frame began: see `move_names`
    dead: bool


@compiled_hot
def with_state(player: Player, state: State, dead: bool) -> Player:
    return Player(state, player.button, player.moves, player.contacts, player.last, player.begun, dead)
