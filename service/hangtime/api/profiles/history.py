"""A profile's revisions."""

from functools import partial
from typing import Any

from hangtime.api.http.conditional import IF_MATCH, expected
from hangtime.api.http.context import reading, writing
from hangtime.api.http.operations import Json
from hangtime.api.http.routes import PROJECT, PageQuery, Routes
from hangtime.api.profiles.current import saved_response
from hangtime.api.profiles.replies import ProfileReply, RevisionReply, shown_revision
from hangtime.inputs.fields import Flag, whole
from hangtime.inputs.profiles import message_field
from hangtime.inputs.schemas import Input
from hangtime.judging.revisions import Reference
from hangtime.tuning.access.actors import Role
from hangtime.tuning.paging import Page, Paging
from hangtime.tuning.profiles import editing
from hangtime.tuning.profiles.diffs import ProfileDiff, diff_revisions
from hangtime.tuning.profiles.revisions import ProfileHistory

routes = Routes("history", "Revisions are never altered or removed.", f"{PROJECT}/profiles/<name:name>")


@routes.add("GET", "/revisions", role=Role.QA, query=PageQuery)
def list_revisions(project: str, name: str, paging: Paging) -> Page[RevisionReply]:
    """List a profile's revisions, newest first

    An old name gives those of the renamed profile, until another takes that name.
    """
    with reading(project) as (connection, found):
        return ProfileHistory(connection, project).page(name, paging, partial(shown_revision, settings=found.settings))


@routes.add("GET", "/revisions/<number:revision>", role=Role.QA)
def get_revision(project: str, name: str, revision: int) -> RevisionReply:
    """Get one revision"""
    with reading(project) as (connection, found):
        return shown_revision(ProfileHistory(connection, project).get(Reference(name, revision)), found.settings)


class DiffQuery(Input):
    start = whole("Default: the one before `to`.", data_key="from", from_text=True)
    end = whole("Default: the current one.", data_key="to", from_text=True)


@routes.add("GET", "/diff", role=Role.QA, query=DiffQuery)
def diff_profile(project: str, name: str, start: int | None = None, end: int | None = None) -> ProfileDiff:
    """Compare two revisions"""
    with reading(project) as (connection, _):
        history = ProfileHistory(connection, project)
        after = history.get(Reference(name, end))
        before = history.get(Reference(name, start or history.number_before(after)))
    return diff_revisions(before, after)


class RestoreInput(Input):
    revision = whole("The revision to bring back.", required=True)
    message = message_field()


class RestoreProfileInput(RestoreInput):
    dry_run = Flag("Give the profile as it would be, and change nothing.", load_default=False)


@routes.add(
    "POST",
    "/restore",
    role=Role.DESIGNER,
    body=RestoreProfileInput,
    example={"revision": 1},
    errors=(409, 412),
    doc=IF_MATCH,
)
def restore_profile(project: str, name: str, body: dict[str, Any]) -> Json[ProfileReply]:
    """Make a new revision equal to an old one

    This also undoes a delete. Nothing is lost, so `If-Match` is honoured but not needed. A variant inherits from its
    base as that is now. If nothing would differ, no revision is made, and the reply warns of `nothing_restored`.
    """
    wanted, message = Reference(name, body["revision"]), body.get("message", "")
    with writing(project) as (change, found):
        restored = editing.restore_profile(change, wanted, message, expected(), dry_run=body["dry_run"])
    return saved_response(restored, found)
