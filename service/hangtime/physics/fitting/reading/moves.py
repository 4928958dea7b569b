"""Which steps of a trace belong to a move: a wall jump, a wall slide, a dash or a climb."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from hangtime.physics.fitting.reading.flights import FEWEST_STEPS, Airborne
from hangtime.physics.fitting.reading.steps import TraceSteps, true_ranges
from hangtime.physics.fitting.reading.trace import Flags
from hangtime.physics.fitting.results import TakeOff

MOVES: tuple[TakeOff, ...] = ("wall", "slide", "dash", "climb")


@dataclass(frozen=True)
class SeenMove:
    """In steps. It lasts until the next move or take-off, a landing, or a while after a dash on the ground."""

    name: TakeOff
    first: int
    last: int


def find_moves(
    steps: TraceSteps, airborne: Sequence[Airborne], grounded: Flags, slides: Sequence[int], climbing: Flags
) -> tuple[list[SeenMove], Flags]:
    """Those that can be compared with a profile, and all the steps that a move has a hand in."""
    starts: dict[int, TakeOff] = {each.first: "wall" for each in airborne if each.take_off == "wall"}
    starts |= {step: "slide" for step in slides if not steps.may_start_dash[step]}
    starts |= dict.fromkeys(np.flatnonzero(steps.dash_presses).tolist(), "dash")
    found = [SeenMove("climb", first, last - 1) for first, last in true_ranges(climbing)]
    if not starts:
        return found, climbing

    is_clean, is_own_again = grounded & ~climbing, (grounded & ~steps.after_dash) | steps.teleports
    for each in airborne:
        if each.take_off or each.trouble == "fall":
            is_clean[each.first : 1 + (each.clean_until if each.take_off else each.last - each.lands)] = True
        is_own_again[each.first] |= each.trouble != "fall"
        if each.trouble == "fall" and steps.y[each.first] < steps.y[each.first - 1]:
            is_clean[each.first] = False  # a dash does not show where it left a ledge
    is_own_again[list(starts)] = True
    ends, flaws = (np.append(np.flatnonzero(flags), len(steps)) for flags in (is_own_again, ~is_clean))
    in_move = climbing.copy()
    for first, name in starts.items():
        end = int(ends[np.searchsorted(ends, first, "right")])
        last = min(end, int(flaws[np.searchsorted(flaws, first)])) - 1
        in_move[first - (name == "slide") : end] = True  # a frame of several ticks may meet the wall and slide too
        if last - first + 1 >= FEWEST_STEPS:
            found.append(SeenMove(name, first, last))
    return found, in_move
