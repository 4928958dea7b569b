"""One decorator that gives a view its access rule, its parsed input and its place in the OpenAPI document."""

import re
from collections.abc import Callable
from functools import wraps
from typing import Any

import orjson
from flask import Blueprint, Response, request
from marshmallow import post_load

from hangtime import names
from hangtime.api.http.bodies import json_body, read_json
from hangtime.api.http.context import budget, is_a_job, sign_in
from hangtime.api.http.jobs import Job, prefers_a_job
from hangtime.api.http.operations import Json, Operation, Reply
from hangtime.errors import Invalid, NotFound
from hangtime.inputs.fields import Text, whole
from hangtime.inputs.schemas import Input, load
from hangtime.tuning.paging import Paging

PROJECT = "/v1/projects/<name:project>"
FILE = {"type": "string", "format": "binary"}

_OR_A_JOB = " A job may take far more: send this again with the header `Prefer: respond-async`."

View = Callable[..., Any]


class PageQuery(Input):
    """Loads as `paging`, beside a subclass's own fields."""

    limit = whole("The most items in a page.", maximum=1000, load_default=100, from_text=True)
    cursor = Text("The `next` of the page before.", longest=1000)

    @post_load
    def _gather(self, data: dict[str, Any], **_: Any) -> dict[str, Any]:
        paging = Paging(data.pop("limit"), data.pop("cursor", None) or None)
        return data | {"paging": paging}


def respond(value: Reply, status: int = 200, etag: str | None = None) -> Json[Reply]:
    """JSON, from a value or from bytes that are JSON already."""
    body = value if isinstance(value, bytes) else orjson.dumps(value, option=orjson.OPT_SERIALIZE_NUMPY)
    response: Json[Reply] = Json(body, status)
    if etag:
        response.set_etag(etag)
        if request.method in ("GET", "HEAD") and request.if_none_match.contains_weak(etag):
            response.status_code = 304
    return response


class Routes(Blueprint):
    """The operations under one heading of the OpenAPI document."""

    def __init__(self, name: str, description: str, prefix: str = "") -> None:
        super().__init__(name, __name__, url_prefix=prefix or None)
        self.description = description
        self.operations: list[tuple[Operation, View]] = []

    def add(self, method: str, rule: str, **details: Any) -> Callable[[View], View]:
        """Register a view, whose name is the operation's id and whose docstring describes it. See Operation.

        The view gets the URL's parts, the members of `query`, and `body`, all by keyword. It returns a Response, None
        for a 204, or a value to send as JSON. The type that it returns describes its reply.
        """
        operation = Operation(method, (self.url_prefix or "") + rule, **details)

        def register(view: View) -> View:
            self.add_url_rule(rule, view_func=_guarded(view, operation), methods=[method])
            self.operations.append((operation, view))
            return view

        return register


def _guarded(view: View, operation: Operation) -> View:
    role = operation.role
    query_schema = (operation.query or Input)() if operation.reads_query else None
    body_schema = operation.body() if operation.body else None
    named_parts = re.findall(r"<name:(\w+)>", operation.path)

    @wraps(view)
    def guarded(**arguments: Any) -> Response:
        actor = sign_in(through_outage=operation.through_outage) if role else None
        for part in named_parts:
            arguments[part] = _name_in_path(part, arguments[part])
        if actor and role:
            actor.require(role, arguments.get("project"))
        if query_schema and (operation.query or request.query_string):
            arguments |= load(query_schema, _query())
        raw = json_body() if body_schema else b""
        if body_schema:
            arguments["body"] = load(body_schema, read_json(raw)) if operation.loads_body else read_json(raw)
        if operation.job and role and not is_a_job():
            if prefers_a_job():
                return _accepted(operation.job.submit(view.__name__, role, arguments, raw))
            budget().limit += _OR_A_JOB
        result = view(**arguments)
        if result is None:
            return Response(status=204)
        return result if isinstance(result, Response) else respond(result, operation.statuses[0])

    return guarded


def _accepted(job: Job) -> Response:
    response = respond(job, 202)
    response.headers.update({"Location": f"/v1/jobs/{job.id}", "Preference-Applied": "respond-async"})
    return response


def _name_in_path(part: str, text: str) -> str:
    try:
        return names.canonical(text, f"/{part}")
    except Invalid as error:
        if request.method == "PUT":
            raise
        raise NotFound(error.detail) from None


def _query() -> dict[str, str]:
    for name, values in request.args.lists():
        if len(values) > 1:
            raise Invalid.at(f"/{name}", f"`{name[:64]}` is given {len(values)} times. Give it once.")
    return request.args.to_dict()
