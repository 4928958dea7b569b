"""What a step touched."""

from typing import NamedTuple

from hangtime.physics.stepping.stages.engine import Body
from hangtime.physics.world.shapes import NOTHING
from hangtime.physics.world.vectors import ZERO, Vector


class Contact(NamedTuple):
    shape: int  # its place among the world's, or NOTHING
    normal: Vector  # out of the shape


class Contacts(NamedTuple):
    floor: Contact
    wall: Contact
    on_ceiling: bool
    carrier: int  # the mover whose velocity the body shares while it is on a floor, or NOTHING
    spring: int  # the shape of the spring that the body is in, or NOTHING


class Collided(NamedTuple):
    """How a step ends, once it has collided."""

    body: Body
    contacts: Contacts
    is_hurt: bool  # by a hazard
    is_near: bool  # any shape
    work: int  # the steps that it counts for


NO_CONTACT = Contact(NOTHING, ZERO)
NO_CONTACTS = Contacts(NO_CONTACT, NO_CONTACT, False, NOTHING, NOTHING)
