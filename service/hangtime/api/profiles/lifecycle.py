"""Renaming and duplicating a profile, and finding those that were deleted."""

from typing import Any

from hangtime.api.http.conditional import IF_MATCH, expected
from hangtime.api.http.context import reading, writing
from hangtime.api.http.operations import Json
from hangtime.api.http.routes import PROJECT, PageQuery, Routes
from hangtime.api.profiles.current import saved_response
from hangtime.api.profiles.replies import ProfileReply
from hangtime.inputs.fields import Name
from hangtime.inputs.profiles import message_field
from hangtime.inputs.schemas import Input
from hangtime.tuning.access.actors import Role
from hangtime.tuning.paging import Page, Paging
from hangtime.tuning.profiles import editing, renaming, revisions

routes = Routes("lifecycle", "Renaming, duplicating and finding deleted profiles.", PROJECT)


class RenameInput(Input):
    to = Name("The new name.", required=True)


class DuplicateInput(RenameInput):
    message = message_field()


@routes.add(
    "POST",
    "/profiles/<name:name>/rename",
    role=Role.DESIGNER,
    body=RenameInput,
    example={"to": "variable-height"},
    errors=(409, 412),
    doc=IF_MATCH,
)
def rename_profile(project: str, name: str, body: dict[str, Any]) -> Json[ProfileReply]:
    """Rename a profile

    Its history, variants and share links go with it. Bundles serve it under the old name too, until a PATCH of its
    `aliases` drops that. `If-Match` is honoured but not needed.
    """
    with writing(project) as (change, found):
        return saved_response(renaming.rename_profile(change, name, body["to"], expected()), found)


@routes.add(
    "POST",
    "/profiles/<name:name>/duplicate",
    role=Role.DESIGNER,
    body=DuplicateInput,
    example={"to": "a-copy"},
    statuses=(201,),
    errors=(409,),
)
def duplicate_profile(project: str, name: str, body: dict[str, Any]) -> Json[ProfileReply]:
    """Copy a profile to a new name

    The copy does not follow the original. For one that does, save a profile with a `base`.
    """
    with writing(project) as (change, found):
        return saved_response(editing.duplicate_profile(change, name, body["to"], body.get("message", "")), found)


class DeletedQuery(PageQuery):
    name = Name("Only the one of this name.")


@routes.add("GET", "/deleted-profiles", role=Role.QA, query=DeletedQuery)
def list_deleted_profiles(project: str, paging: Paging, name: str | None = None) -> Page[revisions.DeletedProfile]:
    """List deleted profiles, the last deleted first

    To bring one back, `restore` its `revision`.
    """
    with reading(project) as (connection, _):
        return revisions.list_deleted(connection, project, paging, name)
