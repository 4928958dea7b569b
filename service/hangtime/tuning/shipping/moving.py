"""Pointing a channel at a release that exists: a promotion, a staged rollout or a rollback."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Annotated, Any

from sqlalchemy import Connection

from hangtime.errors import Conflict, Invalid, named_at
from hangtime.judging.gate import Gate
from hangtime.physics.analysis.warnings import Notice
from hangtime.physics.stepping.budget import Budget
from hangtime.storage.database import Database
from hangtime.tuning.access.actors import Actor
from hangtime.tuning.changes import Change, changing
from hangtime.tuning.channels.pointers import Channel, Rollout, Standing, point_channel, require_movable, standing_of
from hangtime.tuning.channels.requests import ask_for_approval, settle_requests
from hangtime.tuning.preconditions import Expected
from hangtime.tuning.projects import get_project
from hangtime.tuning.releases.approvals import approvals_of
from hangtime.tuning.releases.records import base_of, get_summary
from hangtime.tuning.releases.snapshots import snapshot_at
from hangtime.tuning.reports.archive import store_report
from hangtime.tuning.reports.judgements import gate_of, hurried_gate_of
from hangtime.tuning.shipping.attempts import Attempts
from hangtime.tuning.shipping.plans import (
    Destination,
    Plan,
    PlanReply,
    Proposal,
    destination_of,
    judge,
    judged_under,
    propose,
)
from hangtime.tuning.shipping.refusals import LEFT_OUT, NEEDS_APPROVAL, Force, conflict


@dataclass(frozen=True)
class Move:
    channel: str
    release: int
    rollout: Rollout | None = None
    force: Force = field(default_factory=Force)
    expected: Expected = field(default_factory=Expected)
    submitted: Expected = field(default_factory=Expected)  # for a job: the channel as it was then


@dataclass(frozen=True)
class MovedChannel(Channel):
    warnings: list[Notice]


@dataclass(frozen=True)
class MovePreview:
    plans: Annotated[list[PlanReply], "One for each release to gate, so none for a rollback."]
    failures: Annotated[list[str], "For a rollback: what fails in that release, at the present frame rates."]
    unjudged: Annotated[list[str], "For a rollback, which is judged for only a few seconds: what was left out."]


def gate_for(database: Database, project: str, proposals: Sequence[Proposal], force: Force, budget: Budget) -> Gate:
    """A hotfix that may ship unjudged is an emergency, and does not wait for the whole gate."""
    is_emergency = force.covers(LEFT_OUT) and all(each.base for each in proposals)
    return hurried_gate_of(database, project) if is_emergency else gate_of(database, project, budget)


def preview_move(database: Database, project: str, move: Move, budget: Budget) -> MovePreview:
    destination, plans = _plan(database, project, move, budget)
    if plans:
        return MovePreview([plan.reply() for plan in plans], [], [])
    with database.read() as connection:
        target, made = snapshot_at(connection, project, move.release), get_summary(connection, project, move.release)
        tuning = judged_under(target.tuning(), get_project(connection, project).settings, destination.policy)
    ruled = hurried_gate_of(database, project).judge(tuning)
    failures = [*ruled.failures, *(each.detail for each in ruled.concerns if each.code == "fails_between_rates")]
    if "level_regressed" in made.overrode:
        failures.append(f"It was forced past `level_regressed`, because: {made.force_reason}")
    return MovePreview([], failures, ruled.unjudged)


def move_channel(
    database: Database, actor: Actor, project: str, move: Move, budget: Budget
) -> tuple[MovedChannel, bool]:
    """Also tells whether the channel is new."""
    actor.require_channel(move.channel)
    attempts = Attempts()
    for _ in attempts:
        destination, plans = _plan(database, project, move, budget)
        refusals = [each for plan in plans for each in plan.refusals]
        with changing(database, actor, project) as change:
            if plans and not attempts.still_holds(change, destination):
                continue
            standing = standing_of(change.connection, project, move.channel)
            standing.require(move.expected)
            standing.require_as(move.submitted)
            if (not plans and _new_to_players(move, standing)) or _has_lost_approval(change, destination, plans):
                continue
            reports = [store_report(change, plan.findings) for plan in plans if plan.findings.verdict != "pass"]
            remaining = {each.code for each in move.force.remaining(refusals)}
            if not remaining:
                warnings = [each for plan in plans for each in plan.warnings]
                moved = MovedChannel(**vars(ship(change, standing, move, plans)), warnings=warnings)
                return moved, standing.channel is None
            waiting = [plan.proposal.target.release for plan in plans if _needs_approval(plan.refusals)]
            for number in waiting if remaining == {NEEDS_APPROVAL} else ():
                await_approval(change, move, number)
        break
    raise refusal_of(plans, move.force, min(reports, default=None), min(waiting, default=None))


def refusal_of(plans: Sequence[Plan], force: Force, report_id: int | None, waiting: int | None) -> Conflict:
    return conflict(
        [each for plan in plans for each in plan.refusals],
        force,
        report_id=report_id,
        release=waiting,
        breaks=[each for plan in plans for each in plan.proposal.breaks],
        hotfixes=sorted({each.release for plan in plans for each in plan.proposal.lacked}),
    )


def ship(change: Change, standing: Standing, move: Move, plans: Sequence[Plan]) -> Channel:
    """Once the plans have passed. What was overridden, left out or warned of goes in the audit log."""
    why: dict[str, Any] = {}
    if overrode := move.force.overridden([each for plan in plans for each in plan.refusals]):
        breaks = [each for plan in plans for each in plan.proposal.breaks]
        why = {"force_reason": move.force.reason, "overrode": overrode, "breaks": breaks}
    for part in ("warnings", "unjudged"):
        if said := [each for plan in plans for each in getattr(plan, part)]:
            why[part] = said
    for number in _new_to_players(move, standing).values():
        settle_requests(change, move.channel, number)
    return point_channel(change, standing, move.release, move.rollout, **why)


def await_approval(change: Change, move: Move, number: int) -> None:
    percent = move.rollout.percent if move.rollout and move.rollout.release == number else None
    ask_for_approval(change, move.channel, number, move.force.reason, percent)


def _needs_approval(refusals: Sequence[Notice]) -> bool:
    return any(each.code == NEEDS_APPROVAL for each in refusals)


def _has_lost_approval(change: Change, destination: Destination, plans: Sequence[Plan]) -> bool:
    """An approver's token may be revoked while the checks run."""
    approved = (plan.proposal.target.release for plan in plans if not _needs_approval(plan.refusals))
    counts = (len(approvals_of(change.connection, change.project, number).counted) for number in approved)
    return any(count < destination.policy.approvals for count in counts)


def _plan(database: Database, project: str, move: Move, budget: Budget) -> tuple[Destination, list[Plan]]:
    require_movable(move.channel, "/channel")
    if move.rollout and move.rollout.release == move.release:
        raise Invalid.at("/rollout/release", "This is the release that everyone else gets. Roll out another one.")
    with database.read() as connection:
        get_project(connection, project)
        standing = standing_of(connection, project, move.channel)
        standing.require(move.expected)
        standing.require_as(move.submitted)
        destination = destination_of(connection, project, standing)
        new = _new_to_players(move, standing)
        proposals = [
            _propose(connection, project, number, pointer, destination, move) for pointer, number in new.items()
        ]
    gate = gate_for(database, project, proposals, move.force, budget)
    return destination, [judge(proposal, gate) for proposal in proposals]


def _new_to_players(move: Move, standing: Standing) -> dict[str, int]:
    """The releases that must pass the gate, by where the request names them. A rollback has none."""
    new = {} if move.release in standing.earlier else {"/release": move.release}
    if move.rollout and not standing.has_tried(move.rollout):
        new["/rollout/release"] = move.rollout.release
    return new


def _propose(
    connection: Connection, project: str, number: int, pointer: str, destination: Destination, move: Move
) -> Proposal:
    with named_at(pointer):
        base = base_of(connection, project, number)
    return propose(connection, project, snapshot_at(connection, project, number), base, destination, move.rollout)
