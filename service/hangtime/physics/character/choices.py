"""All that a search knows of the moves. A new move adds its line to each answer here, and the search needs no edit."""

from hangtime.physics.character.keys import DASH, JUMP, LEFT, RIGHT
from hangtime.physics.character.moves import jump, run, spring
from hangtime.physics.character.state import Player
from hangtime.physics.jit import compiled_hot
from hangtime.physics.stepping.structs import Params
from hangtime.physics.world.vectors import Vector
from hangtime.physics.world.world import World

CHOICES = tuple(steer | buttons for buttons in (0, JUMP) for steer in (0, LEFT, RIGHT))  # all keys that make sense


@compiled_hot
def buttons_down(player: Player) -> int:
    """In the last frame."""
    return (JUMP if player.button.down else 0) | (DASH if player.moves.dash.down else 0)


@compiled_hot
def useful_buttons(params: Params, player: Player) -> int:
    """Those that would do something if they were down in the next frame."""
    if player.button.down:
        return JUMP if jump.is_worth_holding(params, player.state, player.button) else 0
    return JUMP if jump.can_start(params, player.button) else 0


@compiled_hot
def situation(params: Params, player: Player, grain: float) -> int:
    """A hash of all but the position. Speeds within about `grain` of the move's own top speed count as the same."""
    return mixed(run.situation(params, player.state, grain), jump.situation(params, player.state, player.button, grain))


@compiled_hot
def mixed(digest: int, number: int) -> int:
    return digest * 1_000_003 + number  # it may wrap round


def aids_in(world: World) -> dict[int, Vector]:
    """The shapes that can take a body farther than it gets in open air, each with the most velocity it gives."""
    return spring.launches_in(world)
