"""What publishing a release and moving a channel have in common."""

from typing import Any

from hangtime.inputs.fields import Choice, Several, Text
from hangtime.inputs.schemas import Input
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
