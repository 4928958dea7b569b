"""What a designer asked a flight to do. It is kept with the profile, so that it can be solved again."""

from typing import Any

from marshmallow import ValidationError, fields, validates_schema

from hangtime.inputs.fields import signed
from hangtime.inputs.rates import fps_field
from hangtime.inputs.schemas import Input
from hangtime.physics.model.metric_names import ANY_METRIC

WANTED = {
    "jump": ("apex_height", "apex_time", "fall_time", "min_apex_height", "range"),
    "projectile": ("apex_height", "range", "airtime"),
}
ABOUT = "What was asked of `design` to get `params`. It is only a record: no flight, check or bundle depends on it."


class _Intent(Input):
    fps = fps_field("The frame rate at which the loop should do this. Without it, the exact arc should.")

    @validates_schema
    def _require_a_metric(self, intent: dict[str, Any], **_: Any) -> None:
        if not intent.keys() - {"fps"}:
            raise ValidationError("An intent needs a metric, such as `apex_height`. To have no intent, give null.")


def intent_field(kind: str) -> fields.Nested:
    metrics: dict[str, Any] = {metric: signed(ANY_METRIC[metric].help) for metric in WANTED[kind]}
    about = {"description": ABOUT}
    return fields.Nested(_Intent.from_dict(metrics, name=f"{kind.title()}Intent"), allow_none=True, metadata=about)
