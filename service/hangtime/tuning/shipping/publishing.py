"""Making a release. The snapshot that is judged is the one that is frozen, whatever is saved in between."""

from dataclasses import dataclass, field
from typing import Annotated

from sqlalchemy import Connection

from hangtime.errors import Conflict, Invalid, Stale
from hangtime.physics.stepping.budget import Budget
from hangtime.storage.database import Database
from hangtime.storage.tables import releases
from hangtime.tuning.access.actors import Actor
from hangtime.tuning.changes import Change, changing
from hangtime.tuning.channels.pointers import (
    Rollout,
    channels_rolling_out,
    channels_that_served,
    require_movable,
    standing_of,
)
from hangtime.tuning.preconditions import Expected
from hangtime.tuning.releases.records import Circumstances, Release, get_release, store_release
from hangtime.tuning.reports.archive import store_report
from hangtime.tuning.retries import Retries, digest_of
from hangtime.tuning.shipping.attempts import Attempts
from hangtime.tuning.shipping.candidates import Candidate, Hotfix, candidate_for
from hangtime.tuning.shipping.moving import Move, await_approval, gate_for, move_channel, refusal_of, ship
from hangtime.tuning.shipping.plans import Destination, Plan, PlanReply, Proposal, destination_of, judge, propose
from hangtime.tuning.shipping.refusals import NEEDS_APPROVAL, Force


@dataclass(frozen=True)
class ReleaseRequest:
    notes: str = ""
    channel: str | None = None
    hotfix: Hotfix = field(default_factory=Hotfix)
    force: Force = field(default_factory=Force)
    digest: str | None = None  # of the preview that was seen
    percent: int | None = None  # of the channel's players; None is all, with no rollout
    submitted: Expected = field(default_factory=Expected)  # for a job: the channel as it was then

    def retries(self, project: str) -> Retries:
        return Retries(releases.c.number, project, (self.channel, self.hotfix, self.percent))

    def move_to(self, number: int, destination: Destination) -> Move:
        """It holds only while the channel is as it was found."""
        standing = destination.standing
        unmoved = Expected(frozenset({standing.revision})) if standing.channel else Expected(absent=True)
        if self.percent is None or standing.channel is None:
            return Move(standing.name, number, None, self.force, unmoved)
        return Move(standing.name, standing.channel.release, Rollout(number, self.percent), self.force, unmoved)


@dataclass(frozen=True)
class Preview(PlanReply):
    base: Annotated[int | None, "For a hotfix: the release that it starts from."]
    digest: Annotated[str, "Of all that was judged. Send it with the publish."]


def preview_release(database: Database, project: str, request: ReleaseRequest, budget: Budget) -> Preview:
    with database.read() as connection:
        _, proposal, digest = _propose(connection, project, request)
    gate = gate_for(database, project, [proposal], request.force, budget)
    return Preview(**vars(judge(proposal, gate).reply()), base=proposal.base, digest=digest)


def publish(database: Database, actor: Actor, project: str, request: ReleaseRequest, budget: Budget) -> Release:
    if request.channel:
        actor.require_channel(request.channel)
    attempts, retries = Attempts(), request.retries(project)
    for _ in attempts:
        with database.read() as connection:
            made = retries.answered(connection, request.digest)
            if made and _has_shipped(connection, project, made, request):
                return get_release(connection, project, made)
            candidate, proposal, digest = _propose(connection, project, request)
        if request.digest not in (None, digest):
            raise Stale("The profiles, levels, settings or channel have changed since that preview. Preview it again.")
        if proposal.destination:
            proposal.destination.standing.require_as(request.submitted)

        if made and proposal.destination:  # it was stored, and has been waiting for approval
            move_channel(database, actor, project, request.move_to(made, proposal.destination), budget)
            continue

        plan = judge(proposal, gate_for(database, project, [proposal], request.force, budget))
        with changing(database, actor, project) as change:
            if retries.answered(change.connection, request.digest):
                continue
            if not attempts.still_holds(change, proposal.destination):
                continue
            outcome = _carry_out(change, request, candidate, plan)
        break
    if isinstance(outcome, Release):
        return outcome
    raise outcome


def _carry_out(change: Change, request: ReleaseRequest, candidate: Candidate, plan: Plan) -> Release | Conflict:
    """A refusal is returned and not raised, since its report, and a release that awaits approval, must be committed."""
    force, destination = request.force, plan.proposal.destination
    remaining = {each.code for each in force.remaining(plan.refusals)}
    release = None
    if remaining <= {NEEDS_APPROVAL}:
        release = candidate.saved(change, change.next_number(releases.c.number))
        plan.findings.renumber(release.revisions)
    report_id = store_report(change, plan.findings) if plan.findings.results else None

    if release:
        made = Circumstances(
            notes=request.notes,
            base=candidate.base,
            channel=request.channel,
            report_id=report_id,
            forced_by=change.actor.name if force.reason else None,
            force_reason=force.reason,
            overrode=force.overridden(plan.refusals),
            warnings=plan.warnings,
            unjudged=plan.unjudged,
        )
        store_release(change, release, made, request.retries(change.project).key(request.digest))
    if release and destination:
        move = request.move_to(release.release, destination)
        if remaining:
            await_approval(change, move, release.release)
        else:
            ship(change, destination.standing, move, [plan])
    if remaining or not release:
        failed = report_id if plan.findings.verdict != "pass" else None
        return refusal_of([plan], force, failed, release.release if release else None)
    return get_release(change.connection, change.project, release.release)


def _has_shipped(connection: Connection, project: str, number: int, request: ReleaseRequest) -> bool:
    staged = () if request.percent is None else channels_rolling_out(connection, project, number)
    return request.channel in (None, *channels_that_served(connection, project, number), *staged)


def _propose(connection: Connection, project: str, request: ReleaseRequest) -> tuple[Candidate, Proposal, str]:
    """Also gives the digest of all that there is to judge."""
    destination = None
    if request.channel:
        require_movable(request.channel, "/channel")
        destination = destination_of(connection, project, standing_of(connection, project, request.channel))
    if request.percent is not None and not (destination and destination.standing.channel):
        raise Invalid.at("/percent", "A rollout needs a `channel` that has a release for the other players. Name one.")
    candidate = candidate_for(connection, project, request.hotfix)
    target = candidate.snapshot
    proposal = propose(connection, project, target, candidate.base, destination)

    held = [
        [(each.name, each.number) for each in part] for part in (target.revisions, target.levels, proposal.later_levels)
    ]
    channel = destination and (request.channel, destination.standing.revision, destination.policy)
    unsaved = {each.name: each.document.stored() for each in target.revisions if each.name in candidate.unsaved}
    digest = digest_of(project, proposal.settings, held, candidate.base, unsaved, channel)
    # A release that awaits approval leaves its channel as it was, and sending that request again carries it on.
    return candidate, proposal, digest if destination else request.retries(project).unused(connection, digest)
