import pytest

from hangtime.api.http.answering import ThroughViews
from hangtime.tuning.jobs.worker import JobWorker


@pytest.fixture
def start_worker(api, app, database):
    """In this process. Until it is called, jobs stay queued."""
    workers = []
    yield lambda: workers.append(JobWorker(database, ThroughViews(app)).start()) or workers[-1]
    for worker in workers:
        worker.stop()


@pytest.fixture
def worker(start_worker):
    return start_worker()
