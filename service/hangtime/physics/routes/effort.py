"""How hard a search tries for a target that it has not reached with enough slack."""

from dataclasses import dataclass

from hangtime.physics.routes.saved_hops import SavedHop

SAME_SLACK = 1e-9  # s


@dataclass(frozen=True)
class Effort:
    """The defaults are those of a first search."""

    enough: float = 0.05  # s of slack; a hop with less is tight, and is taken only once nothing better is found
    spacing: float = 1 / 30  # s between the take-offs that are tried again for a tight hop
    seeds: int = 2  # the hops from one place that are widened
    tries: int = 150  # changes to each
    alignments: int = 4  # told apart within one stride
    work: int = 700_000  # steps that one target may take in widening and other footings
    expected: frozenset[int] = (
        frozenset()
    )  # the targets that may be within reach even if no hop to them is found at first
    saved: tuple[SavedHop, ...] = ()


FIRST_EFFORT = Effort()
