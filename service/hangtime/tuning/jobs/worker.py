"""A worker: one thread that makes searches for any job, a few that lead jobs, and those that keep house."""

import logging
import time
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from functools import partial
from threading import Event, Semaphore, Thread
from typing import Protocol

from hangtime.errors import Unavailable
from hangtime.storage.database import Database
from hangtime.storage.queues import Queue
from hangtime.tuning.jobs.attempts import JobAttempt, JobRequest, PackedReply
from hangtime.tuning.jobs.budgets import JobStopped
from hangtime.tuning.jobs.errands import ERRANDS, Delivering, Parcel, Sender
from hangtime.tuning.jobs.records import JOBS
from hangtime.tuning.jobs.upkeep import Rescuer, prune

JOBS_AT_ONCE = 24  # more than one project may have
COMPUTING_AT_ONCE = 4  # of those, which bounds the memory. The rest wait for their searches
BEAT_SECONDS = 0.4
PRUNE_SECONDS = 300

_log = logging.getLogger(__name__)


class Answerer(Protocol):
    given_up: PackedReply  # for a job that keeps losing its worker

    def answer(self, request: JobRequest) -> PackedReply: ...

    def explain(self, error: Exception) -> PackedReply: ...


class JobWorker:
    def __init__(self, database: Database, answerer: Answerer | None) -> None:
        """With no `answerer` it only searches."""
        self._database, self._answerer = database, answerer
        self._jobs, self._errands = Queue(database, JOBS, self._lead), Queue(database, ERRANDS, self._deliver)
        self._under_way: set[JobAttempt | Delivering] = set()
        self._leading, self._computing, self._stopping = Semaphore(JOBS_AT_ONCE), Semaphore(COMPUTING_AT_ONCE), Event()
        self._threads: list[Thread] = []

    def start(self) -> "JobWorker":
        self._repeat(self._search, 0, self._errands)
        self._repeat(self._beat, BEAT_SECONDS)
        if self._answerer:
            self._repeat(self._take_job, 0, self._jobs)
            self._repeat(Rescuer(self._database, self._jobs, self._answerer.given_up).look, 1)
            self._repeat(partial(prune, self._database, self._errands), PRUNE_SECONDS)
        return self

    def stop(self) -> None:
        """Its jobs go back in the queue. It waits only a moment for its threads, since a kernel cannot be stopped."""
        self._stopping.set()
        for each in list(self._under_way):
            each.stop.set()
            if isinstance(each, JobAttempt):
                each.hand_back()
        deadline = time.monotonic() + 0.5
        for thread in self._threads:
            thread.join(max(0, deadline - time.monotonic()))
        self._jobs.close()
        self._errands.close()

    def _repeat(self, step: Callable[[], None], seconds: float, queue: Queue | None = None) -> None:
        def loop() -> None:
            is_failing = False
            while not self._stopping.is_set():
                try:
                    step()
                    is_failing = False
                except Exception as error:
                    if not is_failing:  # once in an outage
                        _log.warning("A worker cannot use the database, and will keep trying: %s", error)
                    is_failing = True
                self._stopping.wait(1 if is_failing else seconds)
            if queue:
                queue.close()  # in this thread, which has a connection of its own to listen on

        self._threads.append(thread := Thread(target=loop, daemon=True))
        thread.start()

    def _search(self) -> None:
        if call := self._errands.take():
            call()

    def _take_job(self) -> None:
        def lead(call: Callable[[], None], places: ExitStack) -> None:
            with places, suppress(Unavailable):
                call()

        with ExitStack() as places:
            places.enter_context(self._leading)
            places.enter_context(self._computing)
            if call := self._jobs.take():
                Thread(target=lead, args=[call, places.pop_all()], daemon=True).start()

    def _beat(self) -> None:
        for each in list(self._under_way):
            each.beat()

    def _deliver(self, parcel: Parcel) -> None:
        delivering = Delivering(self._database, self._errands, parcel)
        with self._watching(delivering):
            delivering.run()

    def _lead(self, job_id: str) -> None:
        sender = Sender(self._database, self._errands, job_id, self._computing)
        if self._answerer and (attempt := JobAttempt.claim(self._database, job_id, sender)):
            with self._watching(attempt):
                attempt.run(self._answerer.answer, self._answerer.explain)

    @contextmanager
    def _watching(self, work: JobAttempt | Delivering) -> Iterator[None]:
        self._under_way.add(work)
        try:
            with suppress(JobStopped, Unavailable):  # in an outage it falls silent, and so is done again
                yield
        finally:
            self._under_way.remove(work)
