"""What publishing a release and moving a channel have in common."""

from typing import Any

import orjson

from hangtime.api.http.replies import Reply, out, reply_schema, schema_of
from hangtime.api.physics.replies import WarningSchema
from hangtime.api.profiles.replies import ChangedSchema, ProfileDiffSchema
from hangtime.api.reports.archive import FindingsSchema
from hangtime.inputs.fields import Choice, Several, Text
from hangtime.inputs.schemas import Input
from hangtime.judging.findings import report_pieces
from hangtime.judging.levels.changes import LevelChange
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


ReleaseDiffSchema = reply_schema(
    "ReleaseDiff",
    **{"from": out(int, null=True), "to": out(int, null=True)},
    settings=out({str: ChangedSchema}),
    added=out([str]),
    removed=out([str]),
    renamed=out({str: str}, "Each new name, by the old."),
    changed=out([ProfileDiffSchema]),
    levels=out(reply_schema("LevelsDiff", added=out([str]), removed=out([str]), changed=out([str]))),
    breaks=out([str], "What a build made for `from` could not cope with."),
)

LackedHotfixSchema = schema_of(
    LackedHotfix, changes=out({str: ChangedSchema}, "By parameter, `values.NAME` or `loop`.")
)


class PlanSchema(Reply):
    diff = out(ReleaseDiffSchema, "From the channel's release, if it has one.")
    gate = out(FindingsSchema, "A result for each profile that has checks or goals.")
    levels = out([schema_of(LevelChange)], "Platforms and optional goals gained or lost against the channel's release.")
    lacked_hotfixes = out(
        [LackedHotfixSchema], "With `undoes_hotfix`: each change, from this release's to the hotfix's."
    )
    unjudged = out([str], "With `checks_left_out`: the levels and checks.")
    warnings = out([WarningSchema])
    refusals = out([WarningSchema], "All that would stop it, unless overridden. A strict channel adds the warnings.")


def shown_plan(plan: Plan) -> dict[str, Any]:
    gate = orjson.Fragment(b"".join(report_pieces(plan.findings.heading(), plan.findings.results)))
    return {
        "diff": plan.proposal.diff(),
        "gate": gate,
        "lacked_hotfixes": plan.proposal.lacked,
        "levels": plan.level_changes,
        "warnings": plan.warnings,
        "refusals": plan.refusals,
        "unjudged": plan.unjudged,
    }
