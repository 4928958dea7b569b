"""Lost jobs are found, and what is old is pruned."""

from datetime import UTC, datetime, timedelta
from threading import Semaphore

import pytest
from sqlalchemy import func, select

from hangtime.api.http.answering import ThroughViews
from hangtime.storage.backup import back_up, restore
from hangtime.storage.database import Database
from hangtime.storage.queues import Queue
from hangtime.storage.tables import cached_answers, job_bodies, jobs
from hangtime.tuning import answer_cache
from hangtime.tuning.answer_cache import AnswerCache, prune_answers
from hangtime.tuning.changes import timestamp
from hangtime.tuning.jobs import upkeep
from hangtime.tuning.jobs.attempts import JobAttempt
from hangtime.tuning.jobs.budgets import JobStopped
from hangtime.tuning.jobs.errands import ERRANDS, Sender
from hangtime.tuning.jobs.records import JOBS, SILENT_SECONDS
from tests.api.releases.shipping import RELEASES
from tests.support.examples import GAME, HERO, ok, refused, save
from tests.support.jobs import ended, submit

pytestmark = pytest.mark.both_databases


def ago(**age):
    return timestamp(datetime.now(UTC) - timedelta(**age))


@pytest.fixture
def queues(database):
    opened = Queue(database, JOBS), Queue(database, ERRANDS)
    yield opened
    for each in opened:
        each.close()


def test_a_job_whose_message_was_lost_is_run(api, queues, start_worker):
    job = submit(api, "POST", f"{RELEASES}/preview", json={})
    assert queues[0].take()
    start_worker()
    assert ended(api, job)["state"] == "done"


def test_a_silent_worker_loses_its_job_and_cannot_publish_it_later(api, app, database, queues):
    save(api, "hero", HERO)
    job, views = submit(api, "POST", RELEASES, json={}), ThroughViews(app)
    rescuer, states = upkeep.Rescuer(database, queues[0], views.given_up), []
    job_id = job.rpartition("/")[2]
    for _ in range(upkeep.MOST_LOSSES):
        silent = JobAttempt.claim(database, job_id, Sender(database, queues[1], job_id, Semaphore()))
        for _ in range(SILENT_SECONDS):
            rescuer.look()
        silent.beat()
        for _ in range(SILENT_SECONDS + 1):
            assert ok(api.get(job))["state"] == "running"
            rescuer.look()
        states.append(ok(api.get(job))["state"])
        with pytest.raises(JobStopped):
            silent.run(views.answer, views.explain)
    assert states == ["queued", "queued", "failed"]
    assert ok(api.get(job))["result"]["body"]["code"] == "worker_lost"
    assert ok(api.get(RELEASES))["items"] == []


def test_finished_jobs_are_pruned_by_age_and_by_number(api, database, queues, monkeypatch):
    monkeypatch.setattr(upkeep, "KEPT_PER_PROJECT", 2)
    old = submit(api, "POST", "/v1/projects/other/import", content="name")
    waiting, surplus, *kept = (submit(api, "POST", f"{GAME}/reports", json={}) for _ in range(4))
    for each in (old, surplus, *kept):
        ok(api.delete(each))
    with database.write("") as connection:
        connection.execute(jobs.update().filter_by(project="other").values(ended_at=ago(hours=25)))

    upkeep.prune(database, queues[1])
    assert [api.get(each).status_code for each in (old, surplus, waiting, *kept)] == [404, 404, 200, 200, 200]
    with database.read() as connection:
        assert connection.scalar(select(func.count()).select_from(job_bodies)) == 3


def test_answers_are_pruned_by_their_last_use(api, database, monkeypatch):
    monkeypatch.setattr(answer_cache, "KEPT_PER_PROJECT", 2)
    ages = {"game": {"used": 9, "a": 3, "b": 4, "c": 5}, "idle": {"a": 24 * 29, "b": 24 * 31}}
    ages["busy"] = {"a": 0.1, "b": 0.2, "c": 0.3}
    with database.write("") as connection:
        for project, hours in ages.items():
            rows = [{"digest": digest, "used_at": ago(hours=age)} for digest, age in hours.items()]
            connection.execute(cached_answers.insert().values(project=project, answer=b"{}"), rows)
    AnswerCache(database, "game").recall(["used"])

    prune_answers(database)
    kept = {project: sorted(AnswerCache(database, project).recall(list(hours))) for project, hours in ages.items()}
    assert kept == {"game": ["a", "used"], "idle": ["a"], "busy": ["a", "b", "c"]}


def test_a_backup_holds_no_job(api, database, connect, tmp_path):
    job = submit(api, "POST", RELEASES, json={})
    back_up(database, tmp_path / "backup.zip")
    restore(copy := Database(f"sqlite:///{tmp_path / 'copy.db'}"), tmp_path / "backup.zip")
    refused(connect(copy).get(job), 404)
    copy.close()
