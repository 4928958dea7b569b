"""The work that one request may cause, counted in steps."""

from dataclasses import dataclass

from hangtime.errors import TooMuchWork
from hangtime.limits import STEPS_PER_REQUEST


class OverBudget(TooMuchWork):
    """The request ran out of steps. Unlike other TooMuchWork, the same work may fit if it is split up."""


@dataclass
class Budget:
    left: int = STEPS_PER_REQUEST

    def expect(self, steps: float) -> None:
        """Refuse work that will not fit, before it starts."""
        if steps > self.left:
            raise _too_much(f"This would take about {steps:,.0f} steps")

    def spend(self, steps: int) -> None:
        """Count work done. An estimate cannot foresee a loop that never lands, so this can refuse too."""
        self.left -= steps
        if self.left < 0:
            raise _too_much("This took more steps than expected")


class Portion(Budget):
    """Part of a budget, so that one piece of work cannot starve the rest."""

    def __init__(self, whole: Budget, steps: float) -> None:
        super().__init__(max(0, min(int(steps), whole.left)))
        self._whole = whole

    def expect(self, steps: float) -> None:
        super().expect(steps)
        self._whole.expect(steps)

    def spend(self, steps: int) -> None:
        self._whole.spend(min(steps, max(0, self.left)))
        super().spend(steps)


def _too_much(what: str) -> OverBudget:
    mend = "Ask for fewer frame rates, trials or profiles, or for longer steps."
    return OverBudget(f"{what}, and the limit is {STEPS_PER_REQUEST:,} a request. {mend}")
