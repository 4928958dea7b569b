"""How hard a search tries for a target that it has not reached with enough slack."""

from dataclasses import dataclass

from hangtime.physics.routes.saved_hops import SavedHop

SAME_SLACK = 1e-9  # s; slacks this close are equal


@dataclass(frozen=True)
class Effort:
    """The defaults are those of a first search."""

    enough: float = 0.05  # s of slack; a hop with less is tight, and is taken only once nothing better is found
    spacing: float = 1 / 30  # s between the take-offs that are tried again for a tight hop
    seeds: int = 2  # the hops from one place that hill climbing starts from
    tries: int = 150  # random changes to each
    alignments: int = 4  # landing places that are told apart within one stride
    work: int = 700_000  # steps that one target may take in finer take-offs, and again in changes and other alignments
    expected: frozenset[int] = frozenset()  # targets to try hard for, even if no hop to them is found at first
    saved: tuple[SavedHop, ...] = ()  # from earlier searches


FIRST_EFFORT = Effort()
