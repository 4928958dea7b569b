"""Whether a tuning lets one wall be climbed for ever, where those that players have do not."""

from collections.abc import Sequence
from itertools import compress

from hangtime.errors import TooMuchWork
from hangtime.judging.documents import Document
from hangtime.judging.tunings import Tuning
from hangtime.physics.analysis.moves import measure_move
from hangtime.physics.analysis.warnings import list_rates
from hangtime.physics.exact.motion import EPSILON
from hangtime.physics.exact.moves import move_metrics_of
from hangtime.physics.model.loop import Loop
from hangtime.physics.stepping.budget import Budget
from hangtime.physics.stepping.flight import Flight
from hangtime.physics.stepping.frames import steady

_GAIN = "wall_jump_gain"


def new_endless_climbs(tuning: Tuning, budget: Budget) -> tuple[list[str], list[str]]:
    """Each jump that does, with its frame rates, in words; and the names of those that did not fit the budget."""
    found, left_out = [], []
    for name, (document, loop) in tuning.jumps.items():
        if _GAIN not in move_metrics_of(document.profile):
            continue
        before = [old.jumps[name] for old in tuning.released if name in old.jumps]
        if any((each.profile, its_loop) == (document.profile, loop) for each, its_loop in before):
            continue
        try:
            rates = _climbing_rates(document, loop, tuning.rates, budget)
            known = {fps for each in before for fps in _climbing_rates(*each, rates, budget)}
        except TooMuchWork:
            left_out.append(name)
            continue
        if new := [fps for fps in rates if fps not in known]:
            found.append(f"{name} at {list_rates(new)}")
    return found, left_out


def _climbing_rates(document: Document, loop: Loop, rates: Sequence[float], budget: Budget) -> list[float]:
    gains = measure_move(Flight(document.profile, loop, budget=budget), _GAIN, steady(rates))
    return list(compress(rates, gains > EPSILON))
