"""The routes that every kind of uploaded file has: saving, listing and deleting."""

from collections.abc import Callable, Mapping
from inspect import getdoc
from typing import Any

from hangtime.api.http.bodies import body_stream
from hangtime.api.http.conditional import IF_MATCH_HASH, expected
from hangtime.api.http.context import reading, writing
from hangtime.api.http.routes import PROJECT, PageQuery, Routes, View, respond
from hangtime.inputs.schemas import Input
from hangtime.tuning.access.actors import Role
from hangtime.tuning.paging import Page, Paging
from hangtime.tuning.reports.uploads import UploadedFile, Uploads

ONE = "/<name:name>"


def upload_routes(
    uploads: Uploads,
    description: str,
    *,
    read: Callable[..., UploadedFile],
    query: type[Input],
    content: Mapping[str, Any],
    reply: Any,
) -> Routes:
    """`read` takes the body and the members of `query`. Its docstring and `content` describe the file."""
    noun = uploads.noun
    routes = Routes(f"{noun}s", description, f"{PROJECT}/{noun}s")
    replaces = f"It replaces any {noun} of the same name, unless `If-None-Match: *` is sent."

    @routes.add(
        "PUT",
        ONE,
        role=Role.QA,
        query=query,
        reply=reply,
        statuses=(200, 201),
        errors=(400, 412, 413, 415, 429),
        doc=IF_MATCH_HASH | {"requestBody": {"required": True, "content": content}},
    )
    @_named(f"save_{noun}", f"Upload a {noun}\n\n{getdoc(read)} {replaces}")
    def save(project: str, name: str, **options: Any) -> Any:
        with reading(project):  # a wrong project should not cost a long upload
            stream = body_stream(uploads.most_bytes, f"a {noun}")
        file = read(stream, **options)
        with writing(project) as (change, _):
            details, created = uploads.save(change, name, file, expected())
        return respond(details, 201 if created else 200)

    @routes.add("GET", "", role=Role.QA, query=PageQuery, reply=Page[reply])
    @_named(f"list_{noun}s", f"List {noun}s")
    def page(project: str, paging: Paging) -> Any:
        with reading(project) as (connection, _):
            return uploads.page(connection, project, paging)

    @routes.add("DELETE", ONE, role=Role.QA, errors=(412,), doc=IF_MATCH_HASH)
    @_named(f"delete_{noun}", f"Delete a {noun}\n\nWhatever was made from it is kept.")
    def delete(project: str, name: str) -> None:
        with writing(project) as (change, _):
            uploads.delete(change, name, expected())

    return routes


def _named(operation_id: str, docstring: str) -> Callable[[View], View]:
    def rename(view: View) -> View:
        view.__name__, view.__doc__ = operation_id, docstring
        return view

    return rename
