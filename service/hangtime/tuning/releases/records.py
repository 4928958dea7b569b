"""Keeping releases, and finding them again."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Annotated, Any

from sqlalchemy import Connection, Row, Table, select

from hangtime.judging.revisions import Reference
from hangtime.physics.analysis.warnings import Notice
from hangtime.storage.tables import release_levels, release_profiles, releases
from hangtime.tuning.changes import Change
from hangtime.tuning.paging import Page, Paging, page_of
from hangtime.tuning.projects import Settings
from hangtime.tuning.releases.approvals import Approval, approvals_of
from hangtime.tuning.releases.bundles import build_bundle
from hangtime.tuning.releases.snapshots import Snapshot, no_such_release


@dataclass(frozen=True, kw_only=True)
class Circumstances:
    """How a release came to be made."""

    notes: str
    base: int | None
    channel: Annotated[str | None, "The one that it was made for."]
    report_id: Annotated[int | None, "The gate's report; null when there is no check or required goal."]
    forced_by: str | None
    force_reason: str | None
    overrode: Annotated[list[str], "The codes of the refusals that were overridden."]
    warnings: list[Notice]
    unjudged: Annotated[list[str], "The levels and checks that the gate left out, in a release that was forced."]


@dataclass(frozen=True, kw_only=True)
class ReleaseSummary(Circumstances):
    number: int
    profile_count: int
    created_at: str
    created_by: str
    token_id: Annotated[str | None, "Its author's. Null for the server's own admin token, or if it was not recorded."]
    approvals: Annotated[list[Approval], "Those that count."]
    revoked_approvals: Annotated[list[Approval], "Those whose token has been revoked since."]
    needs: Annotated[list[str], "The later fields that a client must know, to use every profile in it."]


@dataclass(frozen=True, kw_only=True)
class Release(ReleaseSummary):
    settings: Settings
    profiles: list[Reference]
    levels: Annotated[list[Reference], "Those that it was held to."]


def store_release(change: Change, release: Snapshot, made: Circumstances, retry_key: str | None) -> None:
    """`release` has its number already."""
    number = release.release
    contents = {"profile_count": len(release.revisions), "needs": release.needs}
    row = {
        "details": {"number": number, **vars(made), **contents, **change.authorship, "token_id": change.actor.token_id},
        "settings": vars(release.settings),
        "bundle": build_bundle(change.project, release),
        "retry_key": retry_key,
    }
    change.connection.execute(releases.insert(), row | {"project": change.project, "number": number})
    key = {"project": change.project, "release": number}
    for table, held in ((release_profiles, release.revisions), (release_levels, release.levels)):
        if held:
            change.connection.execute(
                table.insert(), [key | {"name": each.name, "revision": each.number} for each in held]
            )
    change.record("release.created", str(number), **vars(made))


def get_summary(connection: Connection, project: str, number: int) -> ReleaseSummary:
    return _summary(connection, project, _details(connection, project, number))


def base_of(connection: Connection, project: str, number: int) -> int | None:
    """None unless the release is a hotfix."""
    base: int | None = _details(connection, project, number)["base"]
    return base


def lineage_of(connection: Connection, project: str, number: int) -> list[int]:
    """A release, its base if it is a hotfix, that one's base, and so on."""
    lineage = [number]
    while base := base_of(connection, project, lineage[-1]):
        lineage.append(base)
    return lineage


def get_release(connection: Connection, project: str, number: int) -> Release:
    summary = get_summary(connection, project, number)
    settings = connection.execute(select(releases.c.settings).filter_by(project=project, number=number)).scalar_one()

    def held(table: Table) -> list[Reference]:
        query = select(table).filter_by(project=project, release=number).order_by(table.c.name)
        return [Reference(each.name, each.revision) for each in connection.execute(query)]

    return Release(
        **vars(summary), settings=Settings(**settings), profiles=held(release_profiles), levels=held(release_levels)
    )


def list_releases(connection: Connection, project: str, paging: Paging) -> Page[ReleaseSummary]:
    """Newest first."""
    query = select(releases.c.details).where(releases.c.project == project)

    def summary(row: Row[Any]) -> ReleaseSummary:
        return _summary(connection, project, row.details)

    return page_of(connection, query, releases.c.number, paging, summary, descending=True)


def _details(connection: Connection, project: str, number: int) -> Mapping[str, Any]:
    query = select(releases.c.details).filter_by(project=project, number=number)
    details: Mapping[str, Any] | None = connection.scalar(query)
    if details is None:
        raise no_such_release(project, number)
    return details


def _summary(connection: Connection, project: str, details: Mapping[str, Any]) -> ReleaseSummary:
    warnings = [Notice(**each) for each in details.get("warnings", ())]
    approvals, revoked = approvals_of(connection, project, details["number"])
    stored = {"needs": [], "token_id": None, "unjudged": [], **details, "warnings": warnings}
    return ReleaseSummary(**stored, approvals=approvals, revoked_approvals=revoked)
