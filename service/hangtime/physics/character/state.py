"""All that play carries from one frame to the next."""

from typing import NamedTuple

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
