"""What would happen if a release went to a channel. A proposal is read from the store, then judged into a plan."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import Annotated

from sqlalchemy import Connection

from hangtime.errors import first_few
from hangtime.judging.findings import Findings, FindingsReply
from hangtime.judging.gate import Gate
from hangtime.judging.levels.changes import LevelChange
from hangtime.judging.levels.documents import LevelRevision
from hangtime.judging.tunings import Tuning
from hangtime.physics.analysis.warnings import Notice
from hangtime.physics.model.needs import CLIENT_INTEGRATORS
from hangtime.tuning.channels.pointers import Rollout, Standing, channels_that_served
from hangtime.tuning.channels.policies import Policy, get_policy
from hangtime.tuning.levels.revisions import current_levels
from hangtime.tuning.projects import Settings, get_project
from hangtime.tuning.releases.approvals import approvals_of
from hangtime.tuning.releases.diffs import ReleaseDiff, diff_snapshots
from hangtime.tuning.releases.snapshots import DRAFT_RELEASE, Snapshot, snapshot_at
from hangtime.tuning.shipping import refusals
from hangtime.tuning.shipping.carrying_over import LackedHotfix, lacked_hotfixes
from hangtime.tuning.shipping.past import broken_builds, stale_bases, undone_hotfixes


@dataclass(frozen=True)
class Destination:
    """A channel as a plan found it. If this changes, the plan no longer holds."""

    standing: Standing
    policy: Policy


@dataclass(frozen=True)
class Proposal:
    """All that judging a move needs from the store, read in one transaction."""

    target: Snapshot
    base: int | None  # if `target` is a hotfix
    destination: Destination | None
    settings: Settings  # the project's present ones, which say how strictly any release is judged
    later_levels: list[LevelRevision]  # the project's present ones that `target` lacks, or has with no player
    before: Snapshot | None  # what the channel served last
    trial: Snapshot | None  # what some of its players have from a rollout, which this would end
    breaks: list[str]
    lacked: list[LackedHotfix]
    concerns: list[Notice]

    @property
    def policy(self) -> Policy:
        return self.destination.policy if self.destination else Policy()

    def tuning(self) -> Tuning:
        tuning = self.target.tuning([each for each in (self.before, self.trial) if each])
        return judged_under(replace(tuning, later_levels=self.later_levels), self.settings, self.policy)

    def diff(self) -> ReleaseDiff:
        diff = diff_snapshots(self.before or replace(self.target, revisions=[], levels=[]), self.target)
        start = self.before.release if self.before else None
        return {**diff, "from": start, "to": self.target.release or None, "breaks": self.breaks}


@dataclass(frozen=True)
class PlanReply:
    diff: Annotated[ReleaseDiff, "From the channel's release, if it has one."]
    gate: Annotated[FindingsReply, "A result for each profile that has checks or goals."]
    levels: Annotated[list[LevelChange], "Platforms and optional goals gained or lost against the channel's release."]
    lacked_hotfixes: Annotated[list[LackedHotfix], "With `undoes_hotfix`."]
    unjudged: Annotated[list[str], "With `checks_left_out`: the levels and checks."]
    warnings: list[Notice]
    refusals: Annotated[list[Notice], "All that would stop it, unless overridden. A strict channel adds the warnings."]


@dataclass(frozen=True)
class Plan:
    proposal: Proposal
    findings: Findings
    warnings: list[Notice]
    refusals: list[Notice]  # under a strict policy, these include the warnings
    level_changes: list[LevelChange]
    unjudged: list[str]

    def reply(self) -> PlanReply:
        diff, gate, lacked = self.proposal.diff(), self.findings.reply(), self.proposal.lacked
        return PlanReply(diff, gate, self.level_changes, lacked, self.unjudged, self.warnings, self.refusals)


def destination_of(connection: Connection, project: str, standing: Standing) -> Destination:
    return Destination(standing, get_policy(connection, project, standing.name)[0])


def judged_under(tuning: Tuning, settings: Settings, policy: Policy) -> Tuning:
    """At the present frame rates and `min_slack`, whatever the release was made with."""
    tuning = replace(tuning, rates=policy.fps or settings.fps, min_slack=settings.min_slack)
    if not policy.fps:
        return tuning
    released = [replace(each, rates=policy.fps) for each in tuning.released]
    return replace(tuning, whose_rates="the channel's", released=released)


def propose(
    connection: Connection,
    project: str,
    target: Snapshot,
    base: int | None,
    destination: Destination | None,
    rollout: Rollout | None = None,
) -> Proposal:
    """`base` is the release that `target` is a hotfix of, if it is one. The channel is to be left with `rollout`."""
    standing = destination.standing if destination else None
    before, trial, breaks, concerns = None, None, [], []
    if standing and standing.last:
        before = snapshot_at(connection, project, standing.last.release).sharing_with(target)
        if (withdrawn := standing.withdrawn_by(rollout)) and withdrawn != target.release:
            trial = snapshot_at(connection, project, withdrawn).sharing_with(target)
        if breaks := broken_builds(connection, project, standing.name, before, trial, target):
            mend = f"Keep what they need, {'end the rollout first, ' if trial else ''}or publish to a new channel."
            detail = f"Builds that fetch `{standing.name}` would break: {first_few(breaks, '; ')}. {mend}"
            concerns.append(Notice("breaks_old_builds", detail))

    staged = trial.release if trial else None
    stale = list(stale_bases(connection, project, standing, staged, target, base)) if base else []
    served = [each.release for each in (trial, before) if each and not stale]  # a stale base covers lost hotfixes
    lacked = lacked_hotfixes(connection, project, served, target, base)
    concerns += [*stale, *undone_hotfixes(lacked, target)]
    if destination:
        concerns += _unmet_policy(connection, project, destination, target.release)
    settings = get_project(connection, project).settings
    is_older = before and (base or target.release != DRAFT_RELEASE)
    later = _later_levels(connection, project, target) if is_older else []
    return Proposal(target, base, destination, settings, later, before, trial, breaks, lacked, concerns)


def _later_levels(connection: Connection, project: str, target: Snapshot) -> list[LevelRevision]:
    """Each lists its players by the names that they have in `target`."""
    played = {each.name for each in target.levels if each.document.profiles}
    names = {each.present_name: each.name for each in target.revisions}
    later = (each for each in current_levels(connection, project) if each.name not in played)
    return [replace(each, document=each.document.renaming(names)) for each in later]


def judge(proposal: Proposal, gate: Gate) -> Plan:
    """The slow part, for which no transaction is open."""
    tuning = proposal.tuning()
    findings, _, concerns, level_changes, unjudged = gate.judge(tuning)
    findings.settings = replace(findings.settings, release=proposal.target.release or None)
    warned = set(refusals.WARNINGS)
    if unsteppable := _unsteppable(tuning):
        concerns.append(_old_clients(unsteppable))
        had = _unsteppable(tuning.released[0]) if tuning.released else []
        if not proposal.destination or set(unsteppable) <= set(had):
            warned.add(refusals.OLD_CLIENTS)

    concerns = refusals.in_order([*concerns, *proposal.concerns])
    warnings = [each for each in concerns if each.code in warned]
    refused = [each for each in concerns if proposal.policy.strict or each.code not in warned]
    return Plan(proposal, findings, warnings, refused, level_changes, unjudged)


def _unsteppable(tuning: Tuning) -> list[str]:
    return [each.name for each, loop in tuning.subjects if loop.integrator not in CLIENT_INTEGRATORS]


def _old_clients(profiles: list[str]) -> Notice:
    detail = (
        f"The steppers in released clients cannot follow the integrator of {first_few([f'`{n}`' for n in profiles])}, "
        f"and throw unless the game lets them approximate. Use one of {', '.join(CLIENT_INTEGRATORS)}, or check that "
        "the game does not step these with a Hangtime client."
    )
    return Notice(refusals.OLD_CLIENTS, detail)


def _unmet_policy(connection: Connection, project: str, destination: Destination, number: int) -> Iterator[Notice]:
    name, policy = destination.standing.name, destination.policy
    if policy.after and policy.after not in channels_that_served(connection, project, number):
        detail = f"`{name}` takes only what `{policy.after}` has served. Publish to `{policy.after}`, then promote it."
        yield Notice("not_served_first", detail)
    if (given := len(approvals_of(connection, project, number).counted)) < policy.approvals:
        detail = f"`{name}` needs approval by {policy.approvals} besides the release's author, and it has {given}."
        yield Notice(refusals.NEEDS_APPROVAL, detail)
