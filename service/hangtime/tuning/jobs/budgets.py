"""A job's budget, through which the work tells of its progress, and hears that it must stop."""

import time
from collections.abc import Callable, Mapping, Sequence
from threading import Event

from hangtime.judging.levels.searching import Errand
from hangtime.limits import SEARCH_STEPS_PER_JOB, STEPS_PER_JOB
from hangtime.physics.stepping.budget import Budget

_LIMIT = f"The limit for a job is {SEARCH_STEPS_PER_JOB:,} steps in levels, and {STEPS_PER_JOB:,} for the rest."


class JobStopped(BaseException):
    """The job was cancelled, or is now another worker's. No handler of errors may swallow this."""


class Stoppable(Budget):
    def __init__(self, steps: int, stop: Event) -> None:
        super().__init__(steps, _LIMIT)
        self.stop = stop

    def heed(self) -> None:
        if self.stop.is_set():
            raise JobStopped

    def spend(self, steps: int) -> None:
        self.heed()
        super().spend(steps)


class JobBudget(Stoppable):
    def __init__(self, done: int, share: Callable[["JobBudget", str, Sequence[Errand]], Mapping[str, bytes]]) -> None:
        """`done` parts were finished by earlier attempts. `share` takes the project and its errands."""
        super().__init__(STEPS_PER_JOB, Event())
        self.for_levels, self.share = Stoppable(SEARCH_STEPS_PER_JOB, self.stop), share
        self.done, self.total, self.doing = done, done + 1, ""  # the last part is the reply
        self._pace_from = time.monotonic(), done

    def foresee(self, parts: int) -> None:
        if parts:
            self.total, self._pace_from = self.total + parts, (time.monotonic(), self.done)

    def go_on_to(self, part: str, done: int = 1) -> None:
        self.doing, self.done = part, self.done + done

    @property
    def seconds_left(self) -> float | None:
        """At the pace of the parts that were foreseen last, since one kind may be far slower than another."""
        (since, before), left = self._pace_from, self.total - self.done - 1
        seconds, done = time.monotonic() - since, self.done - before
        return round(seconds * left / done, 1) if seconds > 1 and done > 1 and left else None
