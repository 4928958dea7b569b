"""What publishing a release and moving a channel have in common."""

from dataclasses import dataclass
from typing import Annotated, Any, cast

import orjson

from hangtime.api.reports.archive import Findings
from hangtime.inputs.fields import Choice, Several, Text
from hangtime.inputs.schemas import Input
from hangtime.judging.findings import report_pieces
from hangtime.judging.levels.changes import LevelChange
from hangtime.physics.analysis.warnings import Notice
from hangtime.tuning.releases.diffs import ReleaseDiff
from hangtime.tuning.shipping.carrying_over import LackedHotfix
from hangtime.tuning.shipping.plans import Plan
from hangtime.tuning.shipping.refusals import CODES, Force


class ForcibleInput(Input):
    force_reason = Text(
        "Overrides refusals, and is recorded with who gave it.", longest=1000, blank=False, allow_none=True
    )
    overrides = Several(
        Choice(CODES), "The only refusals that `force_reason` covers. Default: all.", most=100, allow_none=True
    )


def force_in(body: dict[str, Any]) -> Force:
    return Force(body.get("force_reason"), body.get("overrides"))


@dataclass(frozen=True)
class PlanReply:
    diff: Annotated[ReleaseDiff, "From the channel's release, if it has one."]
    gate: Annotated[Findings, "A result for each profile that has checks or goals."]
    levels: Annotated[list[LevelChange], "Platforms and optional goals gained or lost against the channel's release."]
    lacked_hotfixes: Annotated[list[LackedHotfix], "With `undoes_hotfix`."]
    unjudged: Annotated[list[str], "With `checks_left_out`: the levels and checks."]
    warnings: list[Notice]
    refusals: Annotated[list[Notice], "All that would stop it, unless overridden. A strict channel adds the warnings."]


def shown_plan(plan: Plan) -> PlanReply:
    gate = orjson.Fragment(b"".join(report_pieces(plan.findings.heading(), plan.findings.results)))
    diff, lacked = plan.proposal.diff(), plan.proposal.lacked
    return PlanReply(
        diff, cast(Findings, gate), plan.level_changes, lacked, plan.unjudged, plan.warnings, plan.refusals
    )
