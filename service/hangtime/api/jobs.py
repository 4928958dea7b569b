"""Jobs."""

from itertools import chain
from typing import Any

import orjson
from flask import Response

from hangtime.api.http.context import actor, services
from hangtime.api.http.jobs import Job
from hangtime.api.http.operations import JSON
from hangtime.api.http.routes import PageQuery, Routes
from hangtime.inputs.fields import Flag, Name
from hangtime.tuning.access.actors import Role
from hangtime.tuning.jobs import records
from hangtime.tuning.paging import Page, Paging

routes = Routes(
    "jobs", "Requests that were sent with `Prefer: respond-async`. A token sees those that it could make.", "/v1/jobs"
)
ONE = "/<id:job_id>"


class JobQuery(PageQuery):
    project = Name("Only this project's.")
    unfinished = Flag("Only those that are queued or running.", from_text=True, load_default=False)


@routes.add("GET", "", role=Role.QA, query=JobQuery)
def list_jobs(paging: Paging, unfinished: bool, **only: str) -> Page[records.JobSummary]:
    """List jobs, newest first"""
    with services().database.read() as connection:
        return records.list_jobs(connection, actor(), only.get("project"), unfinished, paging)


@routes.add("GET", ONE, role=Role.QA, reply=Job)
def get_job(job_id: str) -> Any:
    """Get a job's progress or its result"""
    with services().database.read() as connection:
        job, ending = records.get_job(connection, actor(), job_id)
    if not ending:
        return Job(**vars(job), result=None)
    services().database.commits += 1  # so that this process's next bundle has what the job changed
    start = orjson.dumps(job)[:-1] + b',"result":{"status":%d,"body":' % ending.status
    return Response(chain([start], ending.body, [b"}}"]), mimetype=JSON)  # a report can be 50 MB


@routes.add("DELETE", ONE, role=Role.QA, errors=(409,))
def cancel_job(job_id: str) -> None:
    """Cancel a job

    It has then changed nothing, and its finished searches are kept. One that has ended is the 409 `job_ended`.
    """
    records.cancel(services().database, actor(), job_id)
