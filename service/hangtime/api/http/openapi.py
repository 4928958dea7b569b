"""Putting the routes on an app, which also makes the OpenAPI document."""

import re
from collections.abc import Iterable
from importlib.resources import files
from typing import Any

import orjson
from apispec import APISpec
from apispec_oneofschema import MarshmallowPlugin
from flask import Flask
from marshmallow import Schema
from werkzeug.routing import BaseConverter, IntegerConverter

from hangtime import __version__, names
from hangtime.api.http.operations import JSON
from hangtime.api.http.problems import DOCUMENTED, PROBLEM_JSON, Problem, problem_document
from hangtime.api.http.replies import Shapes
from hangtime.api.http.routes import Routes
from hangtime.inputs.rates import RateRangeSchema
from hangtime.physics.model.metric_names import ANY_METRIC, METRICS

_ABOUT = """\
Tune jumps and projectiles, predict what real engines do with them, and ship them safely.

Errors are `application/problem+json` with a stable `code`. Unknown fields are errors in requests, and may be added to \
replies. Each operation's `x-least-role` is the least of `game`, `qa`, `designer` and `admin` that may call it. \
y is up, time is in seconds, and speeds and gravities are positive magnitudes.
"""
_PATH_PART = re.compile(r"<(\w+):(\w+)>")  # a converter and a name


class NumberConverter(IntegerConverter):
    regex = "[0-9]{1,9}"


class IdConverter(BaseConverter):
    regex = "[A-Za-z0-9_-]{1,100}"


_CONVERTERS: dict[str, tuple[type[BaseConverter], dict[str, Any]]] = {
    # Any text is taken for a name, so that the route can explain a bad one once it has seen the token.
    "name": (BaseConverter, {"type": "string", "minLength": 1, "description": f"A name: {names.RULE}."}),
    "number": (NumberConverter, {"type": "integer", "minimum": 1, "maximum": 999_999_999}),
    "id": (IdConverter, {"type": "string", "pattern": f"^{IdConverter.regex}$"}),
}


def _component_name(schema: Schema | type[Schema]) -> str:
    return re.sub("Schema$", "", (schema if isinstance(schema, type) else type(schema)).__name__)


def add_routes(app: Flask, resources: Iterable[Routes]) -> dict[str, Any]:
    """Gives the OpenAPI document."""
    app.url_map.converters |= {name: converter for name, (converter, _) in _CONVERTERS.items()}
    shapes = Shapes()
    spec = _new_spec(shapes)
    for routes in resources:
        app.register_blueprint(routes)
        spec.tag({"name": routes.name, "description": routes.description})
        for operation, view in routes.operations:
            parameters = [
                {"in": "path", "name": name, "required": True, "schema": dict(_CONVERTERS[converter][1])}
                for converter, name in _PATH_PART.findall(operation.path)
            ]
            operations = {operation.method.lower(): operation.described(view, routes.name, shapes)}
            spec.path(_PATH_PART.sub(r"{\2}", operation.path), operations=operations, parameters=parameters)
    for name, schema in shapes.components.items():
        spec.components.schema(name, schema)
    document = spec.to_dict()
    _add_reply_examples(document)
    return document


def _new_spec(shapes: Shapes) -> APISpec:
    """With the components that operations refer to by name."""
    plugins = [MarshmallowPlugin(_component_name)]
    spec = APISpec("Hangtime", __version__, "3.1.0", plugins, info={"description": _ABOUT}, security=[{"token": []}])
    components = spec.components
    components.security_scheme("token", {"type": "http", "scheme": "bearer"})
    components.schema("RateRange", schema=RateRangeSchema)  # only a hand-written `$ref` leads to it
    components.schema("Metrics", _metrics_schema())
    for status, (description, code, detail) in DOCUMENTED.items():
        content = {"schema": shapes.schema_of(Problem), "example": problem_document(status, code, detail)}
        components.response(f"Error{status}", {"description": description, "content": {PROBLEM_JSON: content}})
    return spec


def _metrics_schema() -> dict[str, Any]:
    method = {
        "enum": ["analytic", "numeric"],
        "description": "Closed forms, or a numeric reference where there is drag.",
    }
    properties = {name: {"type": "number", "description": about.help} for name, about in ANY_METRIC.items()}
    of_every_kind = [name for name in ANY_METRIC if all(name in metrics for metrics in METRICS.values())]
    return {"type": "object", "properties": properties | {"method": method}, "required": [*of_every_kind, "method"]}


def _add_reply_examples(document: dict[str, Any]) -> None:
    """`make openapi` records them, by sending each request's example to a new store."""
    examples = orjson.loads(files("hangtime.api").joinpath("reply_examples.json").read_bytes())
    operations = (each for path in document["paths"].values() for key, each in path.items() if key != "parameters")
    for operation in operations:
        for status, response in operation["responses"].items():
            name = "get_job" if status == "202" else operation["operationId"]
            if JSON in response.get("content", {}) and name in examples:
                response["content"][JSON]["example"] = examples[name]
