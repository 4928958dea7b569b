"""The releases that someone has asked to ship to a channel, and that wait for approval."""

from dataclasses import dataclass
from typing import Annotated, Any

from sqlalchemy import Connection, Row, select

from hangtime.errors import NotFound
from hangtime.storage.tables import approval_requests
from hangtime.tuning.changes import Change
from hangtime.tuning.paging import Page, Paging, page_of
from hangtime.tuning.releases.records import ReleaseSummary, base_of, get_summary


@dataclass(frozen=True)
class ApprovalRequest:
    release: ReleaseSummary
    force_reason: Annotated[str | None, "The asker's reason to override the gate."]
    percent: Annotated[int | None, "Of the players, if a rollout was asked for."]
    created_at: str
    created_by: str


def ask_for_approval(change: Change, channel: str, release: int, force_reason: str | None, percent: int | None) -> None:
    """Asking again with no reason keeps the one that the approvers were given."""
    key = {"project": change.project, "channel": channel, "release": release}
    asked = change.connection.execute(select(approval_requests).filter_by(**key)).first()
    details = {"force_reason": force_reason or (asked and asked.force_reason), "percent": percent}
    if not asked or details != {name: getattr(asked, name) for name in details}:
        _drop(change, channel, release)
        change.connection.execute(approval_requests.insert().values(key | details | change.authorship))
        change.record("channel.approval_asked", channel, release=release, **details)


def list_requests(connection: Connection, project: str, channel: str, paging: Paging) -> Page[ApprovalRequest]:
    """Newest release first."""

    def request(row: Row[Any]) -> ApprovalRequest:
        release = get_summary(connection, project, row.release)
        return ApprovalRequest(release, row.force_reason, row.percent, row.created_at, row.created_by)

    query = select(approval_requests).filter_by(project=project, channel=channel)
    return page_of(connection, query, approval_requests.c.release, paging, request, descending=True)


def withdraw_request(change: Change, channel: str, release: int) -> None:
    change.actor.require_channel(channel)
    if not _drop(change, channel, release):
        raise NotFound(f"Release {release} is not waiting for `{channel}`. It may have been shipped or withdrawn.")
    change.record("channel.approval_withdrawn", channel, release=release)


def settle_requests(change: Change, channel: str, shipped: int) -> None:
    """A release of the draft also answers those of earlier drafts. A hotfix is in no draft, so it goes on waiting."""

    def is_of_the_draft(number: int) -> bool:
        return base_of(change.connection, change.project, number) is None

    waiting = select(approval_requests.c.release).filter_by(project=change.project, channel=channel)
    for number in change.connection.scalars(waiting.where(approval_requests.c.release <= shipped)).all():
        if number == shipped or (is_of_the_draft(number) and is_of_the_draft(shipped)):
            _drop(change, channel, number)


def _drop(change: Change, channel: str, release: int) -> bool:
    statement = approval_requests.delete().filter_by(project=change.project, channel=channel, release=release)
    return change.connection.execute(statement).rowcount > 0
