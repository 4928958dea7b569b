"""Turning a request that says `Prefer: respond-async` into a job."""

from collections.abc import Callable, Mapping
from contextlib import suppress
from dataclasses import dataclass
from typing import Annotated, Any

from flask import request
from werkzeug.http import parse_list_header

from hangtime.api.http.bodies import body_stream
from hangtime.api.http.context import actor, services
from hangtime.errors import Unavailable
from hangtime.tuning.access.actors import Role
from hangtime.tuning.jobs.records import Access, JobSummary, submit

# All of a request, but for its body and its token, that a view can read.
_STORED = ("REQUEST_METHOD", "PATH_INFO", "QUERY_STRING", "CONTENT_TYPE", "HTTP_IF_MATCH", "HTTP_IF_NONE_MATCH")

Arguments = Mapping[str, Any]  # a view's


@dataclass(frozen=True)
class JobResult:
    status: Annotated[int, "That the plain request would have had."]
    body: Annotated[Any, "Likewise: its reply, or a problem document."]


@dataclass(frozen=True)
class Job(JobSummary):
    result: Annotated[JobResult | None, "Once it is `done` or has `failed`."]


@dataclass(frozen=True)
class AsJob:
    """Says that an operation can be long, and what a token needs for one request beyond the operation's role."""

    role: Callable[[Arguments], Role | None] = lambda _: None
    channel: Callable[[Arguments], str | None] = lambda _: None  # that it moves
    project: Callable[[Arguments], str | None] = lambda arguments: arguments.get("project")
    file: tuple[int, str] | None = None  # if that is its body: the arguments of `body_stream`

    def submit(self, operation: str, least_role: Role, arguments: Arguments, body: bytes) -> Job:
        project = self.project(arguments) or actor().project
        access = Access(self.role(arguments) or least_role, project, self.channel(arguments))
        asked = {name: request.environ[name] for name in _STORED if name in request.environ}
        body = body_stream(*self.file).read() if self.file else body
        job = submit(services().database, actor(), access, operation, asked, body)
        with suppress(Unavailable):  # a worker finds the job all the same, a second later
            services().jobs.put(job.id)
        return Job(**vars(job), result=None)


def prefers_a_job() -> bool:
    """RFC 7240."""
    preferences = parse_list_header(request.headers.get("Prefer", ""))
    return any(each.partition(";")[0].strip().lower() == "respond-async" for each in preferences)
