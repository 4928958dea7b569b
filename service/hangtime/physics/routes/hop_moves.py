"""Which moves a hop uses."""

from hangtime.physics.character.move_names import NO_MOVE
from hangtime.physics.character.state import Player
from hangtime.physics.jit import Indices, compiled
from hangtime.physics.routes.space import SearchSpace, advance


@compiled
def moves_in(space: SearchSpace, player: Player, keys: Indices) -> list[int]:
    """The flags of each frame that begins any: see `move_names`."""
    begun = [NO_MOVE][:0]
    for held in keys:
        player = advance(space, player, held)
        if player.begun != NO_MOVE:
            begun.append(player.begun)
    return begun
