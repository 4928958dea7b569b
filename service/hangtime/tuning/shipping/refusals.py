"""The reasons to stop a release, and what it takes to override them."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from hangtime.errors import Conflict
from hangtime.physics.analysis.warnings import ENDLESS_CLIMB, Notice

LEFT_OUT = "checks_left_out"
OLD_CLIENTS = "old_clients_refuse"
NEEDS_APPROVAL = "needs_approval"
# As they are listed. A warning is a refusal too on a strict channel, and old clients are one or the other.
WARNINGS = ("level_changed", "level_not_played", "link_blocked", ENDLESS_CLIMB)
CODES = (
    *("checks_failed", "breaks_old_builds", "checks_weakened", "level_regressed", "stale_base", "undoes_hotfix"),
    *("fails_between_rates", OLD_CLIENTS, LEFT_OUT, *WARNINGS, "not_served_first", NEEDS_APPROVAL),
)


@dataclass(frozen=True)
class Force:
    reason: str | None = None
    overrides: Sequence[str] | None = None  # the codes that the reason covers; None is all

    def covers(self, code: str) -> bool:
        return bool(self.reason) and (self.overrides is None or code in self.overrides) and code != NEEDS_APPROVAL

    def overridden(self, refusals: Sequence[Notice]) -> list[str]:
        return list(dict.fromkeys(each.code for each in refusals if self.covers(each.code)))

    def remaining(self, refusals: Sequence[Notice]) -> list[Notice]:
        return [each for each in refusals if not self.covers(each.code)]


def in_order(concerns: Sequence[Notice]) -> list[Notice]:
    return sorted(concerns, key=lambda each: CODES.index(each.code))


def conflict(refusals: Sequence[Notice], force: Force, **members: Any) -> Conflict:
    """Named for the first that remains. It lists them all, so that one reply tells what a retry must override."""
    first, *others = force.remaining(refusals)
    sentences = [first.detail]
    if others:
        sentences.append(f"It is also refused for {', '.join(dict.fromkeys(each.code for each in others))}.")
    if first.code != NEEDS_APPROVAL:
        sentences.append(
            "To ship it anyway, " + ("add it to `overrides`." if force.reason else "give a `force_reason`.")
        )
    if (report_id := members.get("report_id")) and any(each.code == "checks_failed" for each in refusals):
        sentences.append(f"Report {report_id} has advice.")
    if (release := members.get("release")) and first.code == NEEDS_APPROVAL:
        sentences.append(f"Release {release} is stored: move the channel to it once it is approved.")
    given = {name: value for name, value in members.items() if value}
    return Conflict(" ".join(sentences), code=first.code, refusals=list(refusals), **given)
