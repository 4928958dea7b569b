"""The work that one request or job may cause, counted in steps."""

from dataclasses import dataclass

from hangtime.errors import TooMuchWork
from hangtime.limits import STEPS_PER_REQUEST


class OverBudget(TooMuchWork):
    """The request ran out of steps. Unlike other TooMuchWork, the same work may fit if it is split up."""


@dataclass
class Budget:
    left: int = STEPS_PER_REQUEST
    limit: str = f"The limit is {STEPS_PER_REQUEST:,} steps a request."  # for refusals

    def expect(self, steps: float) -> None:
        """Refuse work that will not fit, before it starts."""
        if steps > self.left:
            raise self._too_much(f"This would take about {steps:,.0f} steps")

    def spend(self, steps: int) -> None:
        """Count work done. An estimate cannot foresee a loop that never lands, so this can refuse too."""
        self.left -= steps
        if self.left < 0:
            raise self._too_much("This took more steps than expected")

    def foresee(self, parts: int) -> None:
        """For a job's progress: so many more parts are to come."""

    def go_on_to(self, part: str, done: int = 1) -> None:
        """For a job's progress: what is now under way, in words, and how many parts that adds to those done."""

    def _too_much(self, what: str) -> OverBudget:
        return OverBudget(f"{what}. Ask for fewer frame rates, trials or profiles, or for longer steps. {self.limit}")


class Portion(Budget):
    """Part of a budget, so that one piece of work cannot starve the rest."""

    def __init__(self, whole: Budget, steps: float) -> None:
        super().__init__(max(0, min(int(steps), whole.left)), whole.limit)
        self._whole = whole

    def expect(self, steps: float) -> None:
        super().expect(steps)
        self._whole.expect(steps)

    def spend(self, steps: int) -> None:
        self._whole.spend(min(steps, max(0, self.left)))
        super().spend(steps)
