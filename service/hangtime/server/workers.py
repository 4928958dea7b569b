"""The processes that run jobs. One parent loads the code, forks them so that they share it, and keeps them alive."""

import gc
import multiprocessing
import multiprocessing.connection
import os
import signal
import sys
import time
from multiprocessing.process import BaseProcess
from threading import Event
from typing import Any

from hangtime.server.children import Children, before_leaving, leave_when
from hangtime.server.logs import configure_logs
from hangtime.server.store import configured_store, open_store

_LEADERS = 2  # of a parent's workers. The rest only search, and so need fewer connections


def start_workers(children: Children, count: int) -> None:
    if count:
        children.keep_running(f"{__name__}:supervise", str(count), str(_LEADERS))


def start_searchers(children: Children, count: int, sqlite_url: str, after: float) -> None:
    """From `after` s on."""
    if count:
        children.keep_running(f"{__name__}:supervise", str(count), "0", sqlite_url, after=after)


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


def supervise(count: str, leaders: str, database_url: str = "") -> None:
    """A child's function. With no URL, it uses the configured store."""
    import structlog

    import hangtime.api.app  # noqa: F401
    from hangtime.server.memory import load_cached_kernels, pack_linking_modules, share_one_heap

    os.environ.update({"HANGTIME_DATABASE_URL": database_url} if database_url else {})
    configure_logs()
    share_one_heap()
    pack_linking_modules()
    load_cached_kernels()
    gc.freeze()
    context: Any = multiprocessing.get_context("fork" if hasattr(os, "fork") else "spawn")
    workers: dict[int, BaseProcess] = {}
    ending = Event()
    before_leaving.extend([ending.set, lambda: _end(list(workers.values()))])
    while True:
        for number in range(int(count)):
            if number not in workers or not workers[number].is_alive():
                if number in workers:
                    structlog.get_logger().error("job_worker_died", exit_code=workers[number].exitcode)
                (worker := context.Process(target=_be_a_worker, args=[number < int(leaders)])).start()
                workers[number] = worker
        multiprocessing.connection.wait([each.sentinel for each in workers.values()])
        if ending.wait(1):
            _sleep_for_ever()


def _end(workers: list[BaseProcess]) -> None:
    for each in workers:
        each.terminate()
    for each in workers:
        each.join()


def _be_a_worker(leads: bool) -> None:
    from hangtime.api.app import create_api
    from hangtime.api.http.answering import ThroughViews
    from hangtime.tuning.access.secrets import new_secret
    from hangtime.tuning.jobs.worker import JobWorker

    parent = multiprocessing.parent_process()
    assert parent
    leave_when(parent.join)
    configure_logs()
    with configured_store() as database:
        worker = JobWorker(database, ThroughViews(create_api(database, new_secret("unused"))) if leads else None)
        before_leaving.append(worker.start().stop)
        _sleep_for_ever()


def _sleep_for_ever() -> None:
    while True:
        time.sleep(3600)  # which a signal interrupts on Windows too, unlike waiting for an event
