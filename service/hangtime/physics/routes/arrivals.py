"""The end of a route, which holds all of the route."""

from dataclasses import dataclass

import numpy as np

from hangtime.physics.character.state import Player
from hangtime.physics.jit import Indices
from hangtime.physics.routes.plain_hops import MOST_SLACK


@dataclass(frozen=True, eq=False)
class Arrival:
    """One that hops are sought from is called a stand."""

    player: Player
    before: "Arrival | None"
    keys: Indices  # since `before`; none at the start of a leg
    hop_slack: float  # s, of those keys alone
    slack: float  # s, of the whole route
    frames: int  # of the whole route
    is_plain: bool = True  # the hop is among the first that any search tries

    @classmethod
    def of_a_leg(cls, player: Player, before: "Arrival | None") -> "Arrival":
        slack, frames = (before.slack, before.frames) if before else (MOST_SLACK, 0)
        return cls(player, before, np.empty(0, np.int64), MOST_SLACK, slack, frames)

    @property
    def begins_a_leg(self) -> bool:
        return not len(self.keys)

    @property
    def is_idle(self) -> bool:
        """Whether no key has been down since the leg's start."""
        arrival = self
        while arrival.before and not arrival.begins_a_leg and not arrival.keys.any():
            arrival = arrival.before
        return arrival.begins_a_leg

    def then(self, keys: Indices, player: Player) -> "Arrival":
        """After keys that have no press to time."""
        return Arrival(player, self, keys, MOST_SLACK, self.slack, self.frames + len(keys)) if len(keys) else self
