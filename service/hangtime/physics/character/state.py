"""All that play carries from one frame to the next."""

from typing import NamedTuple

from hangtime.physics.character.keys import JUMP
from hangtime.physics.jit import compiled_hot
from hangtime.physics.stepping.stages.button import Button
from hangtime.physics.stepping.stages.engine import Body
from hangtime.physics.stepping.stages.state import State
from hangtime.physics.world.contacts import Contacts


class Player(NamedTuple):
    """A State, with what play adds to it. It is immutable too."""

    state: State
    button: Button
    contacts: Contacts  # of the last step
    last: Body  # before the last step
    dead: bool


@compiled_hot
def keys_down(player: Player) -> int:
    """The buttons that were down in the last frame."""
    return JUMP if player.button.down else 0
