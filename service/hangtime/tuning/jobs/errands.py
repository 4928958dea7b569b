"""Sharing a job's searches among all workers. The one that leads the job sends them out, and collects the answers."""

import time
from collections import deque
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from threading import Event, Lock, Semaphore
from typing import NamedTuple

from hangtime.judging.levels.searching import Errand, Searcher, Unsearched
from hangtime.limits import SEARCH_STEPS_PER_JOB
from hangtime.physics.stepping.budget import Portion
from hangtime.storage.database import Database
from hangtime.storage.queues import Queue
from hangtime.tuning.access.secrets import new_id
from hangtime.tuning.answer_cache import AnswerCache
from hangtime.tuning.jobs.budgets import JobBudget, Stoppable
from hangtime.tuning.jobs.records import SILENT_SECONDS, is_running

ERRANDS = "errands"  # the queue's name

_OUT_AT_ONCE = 128  # parcels of one job
_PARCEL_STEPS = 1_500_000  # about a tenth of a second, beside which a trip through the queue is small
_LARGEST_PARCEL = 30  # errands
_OWN_STEPS = 3_000_000  # that a job with few errands spends on them itself, before it sends any


class Parcel(NamedTuple):
    id: str
    job: str
    project: str
    errands: Sequence[Errand]


class Returned(NamedTuple):
    """The last note on a parcel. Until then, its note is a count of its worker's heartbeats."""

    steps: int
    answers: dict[str, bytes]


class Delivering:
    """A parcel that this worker has taken."""

    def __init__(self, database: Database, queue: Queue, parcel: Parcel) -> None:
        self._database, self._queue, self._parcel = database, queue, parcel
        self._beats, self._posting, self.stop = 0, Lock(), Event()

    def run(self) -> None:
        self.beat()
        budget = Stoppable(SEARCH_STEPS_PER_JOB, self.stop)
        searcher = Searcher(budget, AnswerCache(self._database, self._parcel.project))
        try:
            for errand in self._parcel.errands:
                budget.heed()
                with suppress(Unsearched):
                    errand.ask(searcher)
        finally:
            with self._posting:
                if not self.stop.is_set():
                    self._queue.post(self._parcel.id, Returned(SEARCH_STEPS_PER_JOB - budget.left, searcher.known))
                self.stop.set()

    def beat(self) -> None:
        with self._database.read() as connection:
            if not is_running(connection, self._parcel.job):
                self.stop.set()
        with self._posting:
            if not self.stop.is_set():
                self._beats += 1
                self._queue.post(self._parcel.id, self._beats)


@dataclass
class _Out:
    errands: Sequence[Errand]
    note: int | Returned | None = None
    heard_at: float = field(default_factory=time.monotonic)


class Sender:
    """For one attempt at a job, which gives up its place among those `computing` while it waits."""

    def __init__(self, database: Database, queue: Queue, job: str, computing: Semaphore) -> None:
        self._database, self._queue, self._job, self._computing = database, queue, job, computing
        self._sent = self._steps = self._errands_back = 0
        self._own_steps = _OWN_STEPS

    def share(self, budget: JobBudget, project: str, errands: Sequence[Errand]) -> dict[str, bytes]:
        """A parcel whose worker falls silent is not sent again: the job makes those searches itself."""
        budget.foresee(len(errands))
        waiting = deque(errands)
        answers = self._run_here(budget, project, waiting) if len(waiting) <= _LARGEST_PARCEL else {}
        if not waiting:
            return answers
        self._computing.release()
        try:
            return answers | self._send(budget, project, waiting)
        finally:
            self._computing.acquire()

    def _run_here(self, budget: JobBudget, project: str, waiting: deque[Errand]) -> dict[str, bytes]:
        """For a moment, so that a quick job need not wait for other jobs' searches to end."""
        searcher = Searcher(Portion(budget.for_levels, self._own_steps), AnswerCache(self._database, project))
        while waiting and searcher.budget.left > 0:
            budget.go_on_to(waiting[0].about, 0)
            with suppress(Unsearched):
                waiting[0].ask(searcher)
            if searcher.budget.left > 0:
                budget.go_on_to(waiting.popleft().about)
        self._own_steps = searcher.budget.left
        return searcher.known

    def _send(self, budget: JobBudget, project: str, waiting: deque[Errand]) -> dict[str, bytes]:
        out, answers, started = dict[str, _Out](), dict[str, bytes](), time.monotonic()
        while (waiting or out) and budget.for_levels.left > 0:
            while waiting and len(out) < _OUT_AT_ONCE:
                parcel = Parcel(new_id(), self._job, project, [waiting.popleft() for _ in range(self._size(waiting))])
                self._queue.put(parcel, priority=-self._sent)  # so a short job overtakes a long one
                out[parcel.id], self._sent = _Out(parcel.errands), self._sent + 1
            budget.go_on_to(next(iter(out.values())).errands[0].about, 0)
            budget.stop.wait(min(0.1, 0.003 + (time.monotonic() - started) / 20))
            budget.heed()
            for count, (steps, found) in self._collect(out):
                answers |= found
                self._steps, self._errands_back = self._steps + steps, self._errands_back + count
                budget.for_levels.left -= steps
                budget.go_on_to(budget.doing, count)
        return answers

    def _size(self, waiting: Sequence[Errand]) -> int:
        """Of the next parcel. The last ones are small, so that the workers finish together."""
        usual = _PARCEL_STEPS * self._errands_back // max(1, self._steps)
        return max(1, min(usual, _LARGEST_PARCEL, len(waiting) // 8))

    def _collect(self, out: dict[str, _Out]) -> Iterator[tuple[int, Returned]]:
        """Takes each parcel that is back or lost out of `out`, and gives the number of its errands too."""
        notes, now, is_queued = self._queue.notes(out), time.monotonic(), not self._queue.is_empty()
        for key, parcel in list(out.items()):
            note = notes.get(key)
            has_news, may_be_queued = note != parcel.note, note is None and is_queued
            if has_news or may_be_queued:
                parcel.note, parcel.heard_at = note, now
            is_lost = now - parcel.heard_at > SILENT_SECONDS
            if isinstance(note, Returned) or is_lost:
                self._queue.remove_note(key)
                yield len(out.pop(key).errands), note if isinstance(note, Returned) else Returned(0, {})
