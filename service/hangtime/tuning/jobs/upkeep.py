"""What any worker does for all: it queues lost jobs again, and prunes finished jobs and cached answers."""

from collections import Counter
from datetime import timedelta

from sqlalchemy import func, select

from hangtime.storage.database import Database
from hangtime.storage.queues import Queue
from hangtime.storage.tables import jobs
from hangtime.tuning.answer_cache import prune_answers
from hangtime.tuning.changes import ago
from hangtime.tuning.jobs.attempts import PackedReply
from hangtime.tuning.jobs.records import JOBS_SCOPE, SILENT_SECONDS, UNFINISHED, end

MOST_LOSSES = 3  # of its worker, after which a job is taken to be what kills them
KEPT_FOR = timedelta(days=1)
KEPT_PER_PROJECT = 200

_UNFINISHED = select(jobs.c.id, jobs.c.state, jobs.c.attempt, jobs.c.beats, jobs.c.losses).where(
    jobs.c.state.in_(UNFINISHED)
)


class Rescuer:
    """Call `look` once a second. It counts its own looks, so no two machines need agree on the time."""

    def __init__(self, database: Database, queue: Queue, given_up: PackedReply) -> None:
        self._database, self._queue, self._given_up = database, queue, given_up
        self._looks = Counter[tuple[object, ...]]()  # for which each job has not changed

    def look(self) -> None:
        with self._database.read() as connection:
            if not connection.execute(_UNFINISHED).first():
                return
        with self._database.write(JOBS_SCOPE) as connection:  # what holds up a heartbeat then holds this up too
            rows = connection.execute(_UNFINISHED).all()
            self._looks = Counter({tuple(row): self._looks[tuple(row)] + 1 for row in rows})
            lost = [row for row in rows if row.state == "running" and self._looks[tuple(row)] > SILENT_SECONDS]
            for row in lost:
                if row.losses + 1 >= MOST_LOSSES:
                    status, body = self._given_up
                    end(connection, row.id, jobs.c.state == "running", body, state="failed", status=status)
                else:
                    update = jobs.update().filter_by(id=row.id, state="running")
                    connection.execute(update.values(state="queued", losses=row.losses + 1, seconds_left=None))
        queued = [row for row in rows if row.state == "queued"]
        unheard_of = queued if queued and self._queue.is_empty() else []
        for row in lost + unheard_of:  # a second message for a job does no harm
            self._queue.put(row.id)


def prune(database: Database, errands: Queue) -> None:
    place = func.row_number().over(partition_by=jobs.c.project, order_by=jobs.c.ended_at.desc()).label("place")
    ended = select(jobs.c.id, jobs.c.ended_at, place).where(jobs.c.ended_at.is_not(None)).subquery()
    is_old = (ended.c.place > KEPT_PER_PROJECT) | (ended.c.ended_at < ago(KEPT_FOR))
    with database.write(JOBS_SCOPE) as connection:
        connection.execute(jobs.delete().where(jobs.c.id.in_(select(ended.c.id).where(is_old))))
        if not connection.execute(_UNFINISHED).first():
            errands.remove_all_notes()  # those that a lost or cancelled job did not collect
    prune_answers(database)
