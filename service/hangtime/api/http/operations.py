"""What a route takes and gives, said once for both its guard and the OpenAPI document."""

import inspect
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from http import HTTPStatus
from types import NoneType
from typing import Any, Generic, TypeVar, get_args, get_origin, get_type_hints

from flask import Response
from marshmallow import Schema

from hangtime.api.http.jobs import AsJob, Job
from hangtime.api.http.replies import Shapes
from hangtime.tuning.access.actors import Role

JSON = "application/json"

_ACCEPTED = {
    "description": "With `Prefer: respond-async`: a job, whose `result` will be one of the other replies.",
    "headers": {"Location": {"description": "Of the job.", "schema": {"type": "string"}}},
}
_PREFER = {
    "in": "header",
    "name": "Prefer",
    "description": "`respond-async` makes this a job, which has a far higher limit on work.",
    "schema": {"type": "string"},
}

Reply = TypeVar("Reply")


class Json(Response, Generic[Reply]):
    """A response whose body is a `Reply`."""

    default_mimetype = JSON


@dataclass(frozen=True)
class Operation:
    method: str
    path: str
    role: Role | None  # the least that may call it, within the URL's `project`; None needs no token
    query: type[Schema] | None = None
    body: type[Schema] | None = None
    loads_body: bool = True  # False hands the view the JSON, when it needs more than the schema gives
    example: Any = None  # of the body; it must work on the demo project
    reply: Any = None  # its type, where the view gives JSON as bytes; otherwise the view's annotation says
    statuses: Sequence[int] = (200,)  # of success, the usual one first
    errors: Sequence[int] = ()  # beyond those that the rest implies
    doc: Mapping[str, Any] = field(default_factory=dict)  # merged into the OpenAPI operation
    job: AsJob | None = None  # if it can be long
    through_outage: bool = False  # a token seen lately will do while the database is down

    @property
    def reads_query(self) -> bool:
        """Whether an unknown parameter is an error. Engines, probes and chat apps add their own to what they fetch."""
        return self.role not in (None, Role.GAME)

    def described(self, view: Callable[..., Any], tag: str, shapes: Shapes) -> dict[str, Any]:
        reply = self.reply or get_type_hints(view, include_extras=True)["return"]
        reply = get_args(reply)[0] if get_origin(reply) is Json else reply
        responses: dict[str, Any] = {}
        for status in (204,) if reply is NoneType else self.statuses:
            responses[str(status)] = {"description": HTTPStatus(status).phrase}
            if reply not in (NoneType, Response) and status != HTTPStatus.NOT_MODIFIED:
                responses[str(status)]["content"] = {JSON: {"schema": shapes.schema_of(reply)}}
        if self.job:
            responses["202"] = _ACCEPTED | {"content": {JSON: {"schema": shapes.schema_of(Job)}}}
        for status in sorted({*self.errors, *self._implied_errors()}):
            responses[str(status)] = {"$ref": f"#/components/responses/Error{status}"}

        summary, _, description = (inspect.getdoc(view) or "").partition("\n\n")
        described: dict[str, Any] = {"summary": summary} | ({"description": description} if description else {})
        described |= {"tags": [tag], "operationId": view.__name__, "responses": responses}
        if self.role:
            described["x-least-role"] = self.role.value
        else:
            described["security"] = []
        if self.query:
            described["parameters"] = [{"in": "query", "schema": self.query}]
        if self.job:
            described.setdefault("parameters", []).append(_PREFER)
        if self.body:
            content = {JSON: {"schema": self.body, "example": self.example}}
            described["requestBody"] = {"required": True, "content": content}
        return _merged(described, self.doc)

    def _implied_errors(self) -> Iterator[int]:
        yield 414
        if self.role:
            yield from (401, 403, 422, 503)
        if "<" in self.path:
            yield 404
        if self.body:
            yield from (400, 413, 415, 422)
        if self.method != "GET" and "/physics/" not in self.path:
            yield 507
        if self.job:
            yield from (429, 507)


def _merged(base: dict[str, Any], extra: Mapping[str, Any]) -> dict[str, Any]:
    for key, value in extra.items():
        if isinstance(base.get(key), dict):
            _merged(base[key], value)
        else:
            base[key] = base.get(key, []) + value if isinstance(value, list) else value
    return base
