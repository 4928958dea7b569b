"""Releases."""

from typing import Any

from hangtime.api.context import actor, budget, reading, services
from hangtime.api.fields import Name, ProfileName, Several, Text, whole
from hangtime.api.profile_replies import ChangedSchema, ProfileDiffSchema
from hangtime.api.projects import SettingsSchema
from hangtime.api.reports import FindingsSchema
from hangtime.api.routes import PROJECT, PageQuery, Routes
from hangtime.api.schemas import Input, Reply, out, page_schema, reply_schema
from hangtime.tuning import releases
from hangtime.tuning.actors import Role
from hangtime.tuning.paging import Paging
from hangtime.tuning.snapshots import snapshot_at

routes = Routes("releases", "Profiles and settings, frozen for good once their checks pass.", f"{PROJECT}/releases")


def force_reason_field() -> Text:
    return Text("Overrides a refusal, and is recorded with who gave it.", longest=1000, blank=False, allow_none=True)


class ReleaseInput(Input):
    notes = Text(longest=10_000)
    channel = Name("Also point this channel at it.", allow_none=True)
    force_reason = force_reason_field()
    base = whole("For a hotfix: the release to start from, with its settings.", allow_none=True)
    profiles = Several(ProfileName(), "For a hotfix: what to change, such as `hero@7`.", most=1000, allow_none=True)


class ReleaseSummarySchema(Reply):
    number = out(int)
    notes = out(str)
    base = out(int, null=True)
    channel = out(str, "Where it was first published.", null=True)
    report_id = out(int, "The gate's report; null when no profile has a check.", null=True)
    forced_by = out(str, null=True)
    force_reason = out(str, null=True)
    overrode = out([("checks_failed", "breaks_old_builds")], "The refusals that were overridden.")
    profile_count = out(int)
    created_at = out(str)
    created_by = out(str)


class ReleaseSchema(ReleaseSummarySchema):
    settings = out(SettingsSchema)
    profiles = out([reply_schema("ReleasedProfile", name=out(str), revision=out(int))])


ReleaseDiffSchema = reply_schema(
    "ReleaseDiff",
    **{"from": out(int, null=True), "to": out(int, null=True)},
    settings=out({str: ChangedSchema}),
    added=out([str]),
    removed=out([str]),
    changed=out([ProfileDiffSchema]),
    breaks=out([str], "What a build made for `from` could not cope with."),
)


class PreviewSchema(Reply):
    diff = out(ReleaseDiffSchema, "From the channel's release, if it has one.")
    gate = out(FindingsSchema, "A result for each profile that has checks.")


@routes.add(
    "POST",
    "",
    role=Role.DESIGNER,
    body=ReleaseInput,
    example={"notes": "Snappier fall", "channel": "live"},
    reply=ReleaseSchema,
    statuses=(201,),
    errors=(409, 429),
)
def create_release(project: str, body: dict[str, Any]) -> Any:
    """Release the current profiles, or a hotfix

    Their checks run first. A failure is 409 `checks_failed`, and a move of `channel` that old builds could not cope
    with is 409 `breaks_old_builds`.
    """
    return releases.create_release(services().database, actor(), project, releases.ReleaseRequest(**body), budget())


@routes.add(
    "POST", "/preview", role=Role.QA, body=ReleaseInput, example={"channel": "live"}, reply=PreviewSchema, errors=(429,)
)
def preview_release(project: str, body: dict[str, Any]) -> Any:
    """See what a release would change, and what the gate would say

    Nothing is stored.
    """
    return releases.preview_release(services().database, project, releases.ReleaseRequest(**body), budget())


@routes.add("GET", "", role=Role.QA, query=PageQuery, reply=page_schema(ReleaseSummarySchema))
def list_releases(project: str, paging: Paging) -> Any:
    """List releases, newest first"""
    with reading(project) as (connection, _):
        return releases.list_releases(connection, project, paging)


@routes.add("GET", "/<number:number>", role=Role.QA, reply=ReleaseSchema)
def get_release(project: str, number: int) -> Any:
    """Get a release"""
    with reading(project) as (connection, _):
        return releases.get_release(connection, project, number)


class DiffQuery(Input):
    start = whole("A release; 0 is the draft.", minimum=0, data_key="from", required=True, from_text=True)
    end = whole("A release; 0 is the draft.", minimum=0, data_key="to", load_default=0, from_text=True)


@routes.add("GET", "/diff", role=Role.QA, query=DiffQuery, reply=ReleaseDiffSchema)
def diff_releases(project: str, start: int, end: int) -> Any:
    """Compare two releases"""
    with reading(project) as (connection, _):
        before, after = snapshot_at(connection, project, start), snapshot_at(connection, project, end)
    return releases.diff_snapshots(before, after)
