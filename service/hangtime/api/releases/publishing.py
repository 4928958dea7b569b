"""Releases."""

from dataclasses import replace
from typing import Annotated, Any, TypedDict

from marshmallow import ValidationError, fields

from hangtime.api.http.context import actor, budget, channel_as_submitted, reading, services, writing
from hangtime.api.http.jobs import AsJob
from hangtime.api.http.operations import Json
from hangtime.api.http.routes import PROJECT, PageQuery, Routes, respond
from hangtime.api.releases.schemas import ForcibleInput, force_in
from hangtime.inputs.fields import ByName, Name, ProfileName, Several, Text, shown, whole
from hangtime.inputs.schemas import Input
from hangtime.tuning.access.actors import Role
from hangtime.tuning.channels.pointers import BUCKETS
from hangtime.tuning.paging import Page, Paging
from hangtime.tuning.releases import approvals, records
from hangtime.tuning.releases.diffs import ReleaseDiff, diff_snapshots
from hangtime.tuning.releases.snapshots import snapshot_at
from hangtime.tuning.shipping import publishing
from hangtime.tuning.shipping.candidates import Hotfix
from hangtime.tuning.shipping.carrying_over import LackedHotfix, copy_hotfix

routes = Routes("releases", "Profiles and settings, frozen for good once their checks pass.", f"{PROJECT}/releases")
ONE = "/<number:number>"
MOST_FIXES = 1000


class _ReleaseOrChannel(fields.Raw):
    """Digits always mean a release, even in quotes, and even if a channel has that name."""

    def _deserialize(self, value: Any, attr: str | None, data: Any, **kwargs: Any) -> Any:
        is_name = isinstance(value, str) and not (value.isascii() and value.isdigit())
        return (Name() if is_name else whole(from_text=True)).deserialize(value, attr)


class _Changes(fields.Raw):
    """Judged once they are merged with the profile."""

    def _deserialize(self, value: Any, attr: str | None, data: Any, **kwargs: Any) -> Any:
        if not isinstance(value, dict) or not value:
            raise ValidationError(f'Expected numbers to change, such as {{"v0": 12}}, not {shown(value or None)}.')
        return value


class ReleaseInput(ForcibleInput):
    notes = Text(longest=10_000)
    channel = Name("Also point this channel at it.", allow_none=True)
    base = _ReleaseOrChannel(
        allow_none=True,
        metadata={
            "description": "For a hotfix: the release to start from, with its settings, or the channel that serves it.",
            "type": ["integer", "string"],
        },
    )
    profiles = Several(
        ProfileName(), "For a hotfix: revisions to take whole, such as `hero@7`.", most=MOST_FIXES, allow_none=True
    )
    set = ByName(
        _Changes(metadata={"type": "object", "minProperties": 1}),
        "For a hotfix: by profile, the only parameters and `values.NAME` to change. Null is the default.",
        most=MOST_FIXES,
        allow_none=True,
    )
    percent = whole("Roll it out to this many of the channel's players.", maximum=BUCKETS, allow_none=True)
    digest = Text("From the preview. If anything has changed since, the reply is 412.", blank=False, allow_none=True)


def _request_in(body: dict[str, Any]) -> publishing.ReleaseRequest:
    hotfix = Hotfix(body.get("base"), body.get("profiles"), body.get("set"))
    return publishing.ReleaseRequest(
        body.get("notes", ""), body.get("channel"), hotfix, force_in(body), body.get("digest"), body.get("percent")
    )


class CopiedHotfix(TypedDict):
    copied: Annotated[list[LackedHotfix], "Empty if the draft lacked nothing."]


@routes.add(
    "POST",
    "",
    role=Role.DESIGNER,
    body=ReleaseInput,
    example={"notes": "Snappier fall", "channel": "live"},
    statuses=(201,),
    errors=(409, 412),
    job=AsJob(channel=lambda arguments: arguments["body"].get("channel")),
)
def create_release(project: str, body: dict[str, Any]) -> records.Release:
    """Release the current profiles, or a hotfix

    Their checks run first, and a 409 lists every reason to stop in `refusals`. With the preview's `digest`, it ships
    only what the preview showed, and sending it again gives the same release.
    """
    request = replace(_request_in(body), submitted=channel_as_submitted())
    return publishing.publish(services().database, actor(), project, request, budget())


@routes.add("POST", "/preview", role=Role.QA, body=ReleaseInput, example={"channel": "live"}, job=AsJob())
def preview_release(project: str, body: dict[str, Any]) -> publishing.Preview:
    """See what a release would change, and what the gate would say

    Nothing is stored.
    """
    return publishing.preview_release(services().database, project, _request_in(body), budget())


@routes.add("GET", "", role=Role.QA, query=PageQuery)
def list_releases(project: str, paging: Paging) -> Page[records.ReleaseSummary]:
    """List releases, newest first"""
    with reading(project) as (connection, _):
        return records.list_releases(connection, project, paging)


@routes.add("GET", ONE, role=Role.QA)
def get_release(project: str, number: int) -> records.Release:
    """Get a release"""
    with reading(project) as (connection, _):
        return records.get_release(connection, project, number)


@routes.add("POST", f"{ONE}/approvals", role=Role.DESIGNER, statuses=(201, 200))
def approve_release(project: str, number: int) -> Json[records.ReleaseSummary]:
    """Approve a release

    Each token counts once, until it is revoked, and the one that made the release cannot approve it.
    No channel moves.
    """
    with writing(project) as (change, _):
        is_new = approvals.approve(change, number)
        return respond(records.get_summary(change.connection, project, number), 201 if is_new else 200)


@routes.add("POST", f"{ONE}/copy-hotfix", role=Role.DESIGNER, errors=(409,))
def copy_release_hotfix(project: str, number: int) -> CopiedHotfix:
    """Copy a hotfix into the draft

    Each profile that lacks its changes, or those of a hotfix that it is built on, gets a new revision.
    """
    with writing(project) as (change, _):
        return {"copied": copy_hotfix(change, number)}


class ReleaseDiffQuery(Input):
    start = whole("A release; 0 is the draft.", minimum=0, data_key="from", required=True, from_text=True)
    end = whole("A release; 0 is the draft.", minimum=0, data_key="to", load_default=0, from_text=True)


@routes.add("GET", "/diff", role=Role.QA, query=ReleaseDiffQuery)
def diff_releases(project: str, start: int, end: int) -> ReleaseDiff:
    """Compare two releases"""
    with reading(project) as (connection, _):
        before, after = snapshot_at(connection, project, start), snapshot_at(connection, project, end)
    return diff_snapshots(before, after)
