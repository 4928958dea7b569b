"""One decorator that gives a view its access rule, its parsed input and its place in the OpenAPI document."""

from collections.abc import Callable, Iterable, Mapping
from functools import wraps
from http import HTTPStatus
from typing import Any

import orjson
from flask import Response, request
from flask_smorest import Blueprint
from marshmallow import Schema, post_load

from hangtime import names
from hangtime.api.bodies import read_json
from hangtime.api.context import sign_in
from hangtime.api.fields import Text, whole
from hangtime.api.schemas import Input, load
from hangtime.errors import Invalid, NotFound
from hangtime.tuning.actors import Role
from hangtime.tuning.paging import Paging

PROJECT = "/v1/projects/<name:project>"
JSON = "application/json"
FILE = {"type": "string", "format": "binary"}

View = Callable[..., Any]


class PageQuery(Input):
    """Loads as `paging`, beside a subclass's own fields."""

    limit = whole("The most items in a page.", maximum=1000, load_default=100, from_text=True)
    cursor = Text("The `next` of the page before.", longest=1000)

    @post_load
    def _gather(self, data: dict[str, Any], **_: Any) -> dict[str, Any]:
        paging = Paging(data.pop("limit"), data.pop("cursor", None) or None)
        return data | {"paging": paging}


def respond(value: Any, status: int = 200, etag: str | None = None) -> Response:
    """JSON, from a value or from bytes that are JSON already."""
    body = value if isinstance(value, bytes) else orjson.dumps(value, option=orjson.OPT_SERIALIZE_NUMPY)
    response = Response(body, status, mimetype=JSON)
    if etag:
        response.set_etag(etag)
        if request.method in ("GET", "HEAD") and request.if_none_match.contains_weak(etag):
            response.status_code = 304
    return response


class Routes(Blueprint):  # type: ignore[misc]
    def __init__(self, name: str, description: str, prefix: str = "") -> None:
        super().__init__(name, __name__, description=description, url_prefix=prefix or None)

    def add(
        self,
        method: str,
        rule: str,
        *,
        role: Role | None,
        query: type[Schema] | None = None,
        body: type[Schema] | None = None,
        example: Any = None,
        reply: type[Schema] | None = None,
        statuses: Iterable[int] = (200,),
        errors: Iterable[int] = (),
        doc: Mapping[str, Any] | None = None,
        through_outage: bool = False,
    ) -> Callable[[View], View]:
        """Register a view, whose name is the operation's id and whose docstring describes it.

        `role` is the least that may call it, within the URL's `project`; None needs no token. The view gets the URL's
        parts, the members of `query`, and `body`, all by keyword. It returns a Response, None for a 204, or a value
        to send as JSON with the first of `statuses`. `errors` are the statuses that its shape does not already imply,
        and `doc` is merged into its OpenAPI operation.
        """
        statuses = list(statuses)
        query_schema, body_schema = query() if query else None, body() if body else None
        named = [part.partition(">")[0] for part in f"{self.url_prefix}{rule}".split("<name:")[1:]]

        def register(view: View) -> View:
            @wraps(view)
            def guarded(**arguments: Any) -> Response:
                actor = role and sign_in(through_outage=through_outage)
                for part in named:
                    arguments[part] = _name_in_path(part, arguments[part])
                if actor and role:
                    actor.require(role, arguments.get("project"))
                if query_schema:
                    arguments |= load(query_schema, _query())
                if body_schema:
                    arguments["body"] = load(body_schema, read_json())
                result = view(**arguments)
                if result is None:
                    return Response(status=204)
                return result if isinstance(result, Response) else respond(result, statuses[0])

            implied = {
                414,
                *((401, 403, 503) if role else ()),
                *((404,) if "<" in f"{self.url_prefix}{rule}" else ()),
                *((400, 413, 415, 422) if body else ()),
                *((422,) if query or method == "PUT" else ()),
                *((507,) if method != "GET" and not (self.url_prefix or "").endswith("physics") else ()),
            }
            operation = _operation(view.__name__, role, query, body, example, reply, statuses, implied | set(errors))
            guarded._apidoc = {"manual_doc": _merged(operation, doc or {})}  # type: ignore[attr-defined]
            self.add_url_rule(rule, view_func=guarded, methods=[method])
            return view

        return register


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


def _operation(
    name: str,
    role: Role | None,
    query: type[Schema] | None,
    body: type[Schema] | None,
    example: Any,
    reply: type[Schema] | None,
    statuses: list[int],
    errors: set[int],
) -> dict[str, Any]:
    responses: dict[str, Any] = {str(status): {"description": HTTPStatus(status).phrase} for status in statuses}
    for status in statuses:
        if reply and status not in (204, 304):
            responses[str(status)]["content"] = {JSON: {"schema": reply}}
    responses |= {str(status): {"$ref": f"#/components/responses/Error{status}"} for status in sorted(errors)}

    operation: dict[str, Any] = {"operationId": name, "responses": responses}
    if role:
        operation["x-least-role"] = role.value
    else:
        operation["security"] = []
    if query:
        operation["parameters"] = [{"in": "query", "schema": query}]
    if body:
        operation["requestBody"] = {"required": True, "content": {JSON: {"schema": body, "example": example}}}
    return operation


def _merged(base: dict[str, Any], extra: Mapping[str, Any]) -> dict[str, Any]:
    for key, value in extra.items():
        if isinstance(base.get(key), dict):
            _merged(base[key], value)
        else:
            base[key] = base.get(key, []) + value if isinstance(value, list) else value
    return base
