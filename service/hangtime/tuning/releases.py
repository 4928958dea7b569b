"""Releases: revisions and settings frozen for good, once they have passed the gate."""

from dataclasses import dataclass, replace
from typing import Any

from sqlalchemy import Connection, select

from hangtime.errors import Conflict, Invalid
from hangtime.physics.budget import Budget
from hangtime.storage.database import Database
from hangtime.storage.tables import release_profiles, releases
from hangtime.tuning.actors import Actor
from hangtime.tuning.bundles import build_bundle
from hangtime.tuning.changes import Change, changing
from hangtime.tuning.channels import guard_old_builds, move_channel, require_movable
from hangtime.tuning.diffs import diff_sets, differences
from hangtime.tuning.documents import Reference
from hangtime.tuning.paging import Page, Paging, page_of
from hangtime.tuning.preconditions import Expected
from hangtime.tuning.profiles import named_revisions
from hangtime.tuning.projects import get_project
from hangtime.tuning.report_archive import store_report
from hangtime.tuning.reports import Findings, run_gate
from hangtime.tuning.snapshots import (
    DRAFT_RELEASE,
    Snapshot,
    no_such_release,
    release_on,
    snapshot_at,
    snapshot_named,
)


@dataclass(frozen=True)
class ReleaseRequest:
    notes: str = ""
    channel: str | None = None
    force_reason: str | None = None
    base: int | None = None
    profiles: list[Reference] | None = None


def create_release(
    database: Database, actor: Actor, project: str, request: ReleaseRequest, budget: Budget
) -> dict[str, Any]:
    """The snapshot that is checked is the one that is frozen, whatever is saved in between."""
    with database.read() as connection:
        candidate = _candidate(connection, project, request)
    findings = run_gate(candidate, budget)

    with changing(database, actor, project) as change:
        report_id = store_report(change, findings)[0] if findings.results else None
        if findings.verdict == "pass" or request.force_reason:
            return _freeze(change, candidate, request, findings, report_id)
    first, *others = findings.reasons
    more = f" ({len(others)} more in the report)" if others else ""
    raise Conflict(
        f"{first}{more}. Mend it, or give a `force_reason`. Report {report_id} has advice.",
        code="checks_failed",
        report_id=report_id,
    )


def preview_release(database: Database, project: str, request: ReleaseRequest, budget: Budget) -> dict[str, Any]:
    """What `create_release` would find, with nothing stored."""
    with database.read() as connection:
        candidate = _candidate(connection, project, request)
        served = release_on(connection, project, request.channel) if request.channel else None
        before = snapshot_at(connection, project, served) if served else replace(candidate, revisions=[])
    diff = diff_snapshots(before, candidate) | {"from": served, "to": None}
    return {"diff": diff, "gate": run_gate(candidate, budget).whole()}


def _candidate(connection: Connection, project: str, request: ReleaseRequest) -> Snapshot:
    get_project(connection, project)
    if request.channel:
        require_movable(request.channel, "/channel")
    if (request.base is None) != (not request.profiles):
        detail = "A hotfix needs both `base`, the release to start from, and `profiles`, what to change in it."
        raise Invalid.at("/base" if request.base is None else "/profiles", detail)

    snapshot = snapshot_named(connection, project, request.base or DRAFT_RELEASE, "/base")
    fixes = named_revisions(connection, project, request.profiles or [])
    if len({fix.name for fix in fixes}) < len(fixes):
        raise Invalid.at("/profiles", "A release holds one revision of each profile. Name each only once.")
    by_name = {revision.name: revision for revision in [*snapshot.revisions, *fixes]}
    if not by_name:
        raise Invalid.at("", "This project has no profile to release. Save one first.", code="no_profiles")
    return Snapshot(DRAFT_RELEASE, snapshot.settings, [by_name[name] for name in sorted(by_name)])


def _freeze(
    change: Change, candidate: Snapshot, request: ReleaseRequest, findings: Findings, report_id: int | None
) -> dict[str, Any]:
    number = change.next_number(releases.c.number)
    release = replace(candidate, release=number)
    overrode = [] if findings.verdict == "pass" else ["checks_failed"]
    if request.channel and guard_old_builds(change, request.channel, release, request.force_reason):
        overrode.append("breaks_old_builds")
    facts = {
        "notes": request.notes,
        "base": request.base,
        "channel": request.channel,
        "report_id": report_id,
        "forced_by": change.actor.name if request.force_reason else None,
        "force_reason": request.force_reason,
        "overrode": overrode,
    }
    details = {"number": number, **facts, "profile_count": len(release.revisions), **change.authorship}

    row = {"details": details, "settings": vars(release.settings), "bundle": build_bundle(change.project, release)}
    change.connection.execute(releases.insert(), row | {"project": change.project, "number": number})
    key = {"project": change.project, "release": number}
    held = [key | {"name": revision.name, "revision": revision.number} for revision in release.revisions]
    change.connection.execute(release_profiles.insert(), held)
    change.record("release.created", str(number), **facts)
    if request.channel:
        move_channel(change, request.channel, release, request.force_reason, Expected())
    return get_release(change.connection, change.project, number)


def get_release(connection: Connection, project: str, number: int) -> dict[str, Any]:
    row = connection.execute(select(releases.c.details, releases.c.settings).filter_by(project=project, number=number))
    if (release := row.first()) is None:
        raise no_such_release(project, number)
    held = select(release_profiles).filter_by(project=project, release=number).order_by(release_profiles.c.name)
    profiles = [{"name": each.name, "revision": each.revision} for each in connection.execute(held)]
    return {**release.details, "settings": release.settings, "profiles": profiles}


def list_releases(connection: Connection, project: str, paging: Paging) -> Page[dict[str, Any]]:
    """Newest first."""
    query = select(releases.c.details).where(releases.c.project == project)
    return page_of(connection, query, releases.c.number, paging, lambda row: row.details, descending=True)


def diff_snapshots(before: Snapshot, after: Snapshot) -> dict[str, Any]:
    return {
        "from": before.release,
        "to": after.release,
        "settings": differences(vars(before.settings), vars(after.settings)),
        **diff_sets(before.revisions, after.revisions),
    }
