"""Stored levels, and their revisions."""

from dataclasses import dataclass, replace
from typing import Any

from hangtime.api.http.conditional import IF_MATCH, IF_NONE_MATCH, expected
from hangtime.api.http.context import reading, writing
from hangtime.api.http.operations import Json
from hangtime.api.http.routes import PROJECT, PageQuery, Routes, respond
from hangtime.api.profiles.history import RestoreInput
from hangtime.inputs.fields import Flag
from hangtime.inputs.levels import LevelInput, load_level
from hangtime.inputs.schemas import Input
from hangtime.judging.levels.documents import LevelDocument, LevelRevision
from hangtime.judging.revisions import Reference
from hangtime.tuning.access.actors import Role
from hangtime.tuning.levels import revisions
from hangtime.tuning.levels.revisions import LevelHistory
from hangtime.tuning.paging import Page, Paging

routes = Routes("levels", "The levels that a tuning must not break, with every revision kept.", f"{PROJECT}/levels")
ONE = "/<name:name>"

EXAMPLE_LEVEL = {
    "body": {"w": 0.75, "h": 0.9},
    "start": {"x": 1, "y": 0},
    "boxes": [{"x": 0, "y": -1, "w": 4, "h": 1}, {"x": 7, "y": 0, "w": 3, "h": 1, "type": "one_way"}],
    "goals": [{"name": "exit", "x": 8, "y": 1, "w": 1, "h": 1}],
}


@dataclass(frozen=True, kw_only=True)
class LevelReply(LevelDocument):
    name: str
    revision: int
    message: str
    updated_at: str
    updated_by: str


def _response(level: LevelRevision, status: int = 200) -> Json[LevelReply]:
    saved: dict[str, Any] = {"message": level.message, "updated_at": level.created_at, "updated_by": level.created_by}
    shown = LevelReply(**level.document.source(), name=level.name, revision=level.number, **saved)
    return respond(shown, status, etag=str(level.number))


@routes.add("GET", "", role=Role.QA, query=PageQuery)
def list_levels(project: str, paging: Paging) -> Page[revisions.LevelSummary]:
    """List levels by name, without their shapes"""
    with reading(project) as (connection, _):
        return LevelHistory(connection, project).current_page(paging, revisions.summary_of)


@routes.add("GET", ONE, role=Role.QA, statuses=(200, 304), doc=IF_NONE_MATCH)
def get_level(project: str, name: str) -> Json[LevelReply]:
    """Get a level"""
    with reading(project) as (connection, _):
        return _response(LevelHistory(connection, project).get(Reference(name)))


@routes.add(
    "PUT",
    ONE,
    role=Role.DESIGNER,
    body=LevelInput,
    loads_body=False,
    example=EXAMPLE_LEVEL | {"profiles": ["asymmetric"]},
    statuses=(200, 201),
    errors=(412, 428),
    doc=IF_MATCH,
)
def save_level(project: str, name: str, body: Any) -> Json[LevelReply]:
    """Create or replace a level

    Replacing needs `If-Match`. A save that changes nothing makes no revision. To save over someone's import, send
    the `revision` that you edited, as a GET gave it: the next import then knows the old shapes from your edits.
    """
    document, message = load_level(body)
    is_edited_copy = type(body.get("revision")) is int and body.get("name", name) == name
    based_on = body["revision"] if is_edited_copy else None
    with writing(project) as (change, _):
        saved, created = revisions.save_level(change, name, document, message, expected(), based_on)
    return _response(saved, 201 if created else 200)


@routes.add("DELETE", ONE, role=Role.DESIGNER, errors=(412, 428), doc=IF_MATCH)
def delete_level(project: str, name: str) -> None:
    """Delete a level

    Its revisions are kept, and `restore` brings it back. `If-Match` is needed.
    """
    with writing(project) as (change, _):
        revisions.delete_level(change, name, expected())


@routes.add("GET", f"{ONE}/revisions", role=Role.QA, query=PageQuery)
def list_level_revisions(project: str, name: str, paging: Paging) -> Page[revisions.LevelSummary]:
    """List a level's revisions, newest first"""
    with reading(project) as (connection, _):
        return LevelHistory(connection, project).page(name, paging, revisions.summary_of)


class ConvexQuery(Input):
    convex = Flag("Cut each polygon into the convex pieces that it collides as.", from_text=True, load_default=False)


@routes.add("GET", f"{ONE}/revisions/<number:revision>", role=Role.QA, query=ConvexQuery)
def get_level_revision(project: str, name: str, revision: int, convex: bool) -> Json[LevelReply]:
    """Get one revision of a level"""
    with reading(project) as (connection, _):
        found = LevelHistory(connection, project).get(Reference(name, revision))
    return _response(replace(found, document=found.document.in_convex_pieces()) if convex else found)


@routes.add(
    "POST",
    f"{ONE}/restore",
    role=Role.DESIGNER,
    body=RestoreInput,
    example={"revision": 1},
    errors=(412,),
    doc=IF_MATCH,
)
def restore_level(project: str, name: str, body: dict[str, Any]) -> Json[LevelReply]:
    """Make a new revision of a level equal to an old one

    This also undoes a delete. `If-Match` is honoured but not needed.
    """
    with writing(project) as (change, _):
        wanted = Reference(name, body["revision"])
        return _response(revisions.restore_level(change, wanted, body.get("message", ""), expected()))
