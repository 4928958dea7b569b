"""The processes that run jobs."""

import os
import signal
import sys
import time

from hangtime.server.children import Children, before_leaving
from hangtime.server.logs import configure_logs
from hangtime.server.store import configured_store, open_store

_LEADERS = 2  # of a machine's workers. The rest only search, and so need fewer connections


def start_workers(children: Children, count: int) -> None:
    for _ in range(min(count, _LEADERS)):
        children.keep_running(f"{__name__}:lead")
    start_searchers(children, count - _LEADERS)


def start_searchers(children: Children, count: int, database_url: str = "", after: float = 0) -> None:
    """From `after` s on. Without a URL, which other users could read, they use the configured store."""
    for _ in range(count):
        children.keep_running(f"{__name__}:search", database_url, after=after)


def work(count: int) -> None:
    """Until it is told to stop."""
    configure_logs()
    database = open_store(must_exist=True)
    print(f"Running jobs from {database}, in {count} process{'es' * (count > 1)}.", flush=True)
    exit_when_told_to_stop()
    with Children() as children:
        start_workers(children, count)
        _sleep_for_ever()


def exit_when_told_to_stop() -> None:
    """By an exception, so that the children are waited for."""
    for each in (signal.SIGINT, signal.SIGTERM):
        signal.signal(each, lambda *_: sys.exit())


def lead() -> None:
    _be_a_worker(leads=True)


def search(database_url: str) -> None:
    os.environ.update({"HANGTIME_DATABASE_URL": database_url} if database_url else {})
    _be_a_worker(leads=False)


def _be_a_worker(*, leads: bool) -> None:
    # Not imported sooner: they take a second, which the parent need not spend.
    from hangtime.api.app import create_api
    from hangtime.api.http.answering import ThroughViews
    from hangtime.server.memory import load_cached_kernels, share_one_heap
    from hangtime.tuning.access.secrets import new_secret
    from hangtime.tuning.jobs.worker import JobWorker

    configure_logs()
    share_one_heap()
    with configured_store() as database:
        worker = JobWorker(database, ThroughViews(create_api(database, new_secret("unused"))) if leads else None)
        before_leaving.append(worker.stop)
        load_cached_kernels()
        worker.start()
        _sleep_for_ever()


def _sleep_for_ever() -> None:
    while True:
        time.sleep(3600)  # which a signal interrupts on Windows too, unlike waiting for an event
