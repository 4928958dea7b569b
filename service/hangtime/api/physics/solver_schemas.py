"""What the solvers take."""

from typing import Any, ClassVar

from marshmallow import Schema, fields, pre_load

from hangtime.api.physics.flights import FramesInput
from hangtime.api.physics.subjects import FlightInput
from hangtime.inputs.fields import Choice, Number, signed, whole
from hangtime.inputs.profiles import SOME_PARAMS, loop_field
from hangtime.inputs.rates import fps_field
from hangtime.inputs.schemas import Input, OneOf
from hangtime.limits import FLIGHT_SECONDS, LARGEST_NUMBER, RUNS
from hangtime.physics.model.metric_names import ANY_METRIC
from hangtime.physics.solvers.pairings import SETTLES

_FOR_A_LOOP = "Solve for what the loop does at this frame rate. Without it, for the exact arc."


def _wanted(kind: str, metric: str) -> Number:
    help = f"{ANY_METRIC[metric].help} Usually settles `{SETTLES[kind][metric]}`."
    if metric == "range":
        return signed(help)
    maximum = FLIGHT_SECONDS if ANY_METRIC[metric].unit == "s" else LARGEST_NUMBER
    return Number(help, positive=True, maximum=maximum)


class _Wish(Input):
    fps = fps_field(_FOR_A_LOOP)
    loop = loop_field("Used with `fps`.", allow_none=True)
    landing_height = signed("Where the wanted flight ends. Default: 0.")


def _wish_schema(kind: str, *metrics: str) -> Schema:
    about_kept = {"description": "Parameters to keep. Keep a speed, gravity or angle in place of a wanted metric."}
    members: dict[str, Any] = {
        "kind": Choice([kind], required=True),
        **{metric: _wanted(kind, metric) for metric in metrics},
        "params": fields.Nested(SOME_PARAMS[kind], metadata=about_kept),
    }
    return _Wish.from_dict(members, name=f"{kind.title()}Wish")()


class DesignInput(OneOf):
    type_field = "kind"
    type_schemas: ClassVar[dict[str, Schema]] = {  # type: ignore[misc]
        "jump": _wish_schema("jump", "apex_height", "apex_time", "fall_time", "min_apex_height", "range"),
        "projectile": _wish_schema("projectile", "range", "apex_height", "airtime"),
    }


class AimTargetSchema(Input):
    x = signed("From the muzzle; negative is behind.", required=True)
    y = signed("Above the ground, not above the muzzle. Default: 0.", load_default=0)
    vx = signed("Default: 0.")
    vy = signed("Default: 0.")


class AimInput(FlightInput):
    target = fields.Nested(AimTargetSchema, required=True, metadata={"description": "Where it is at launch."})
    fps = fps_field(_FOR_A_LOOP)

    @pre_load
    def _excuse_the_angle(self, body: dict[str, Any], **_: Any) -> dict[str, Any]:
        """It is what is being asked for, so a projectile need not have one."""
        match body:
            case {"profile": {"kind": "projectile", "params": dict(params)} as profile} if "angle_rad" not in params:
                return body | {"profile": {**profile, "params": {"angle_deg": 0} | params}}
        return body


class ZoneSchema(Input):
    x = signed("Its middle.", required=True)
    width = Number("From end to end.", required=True)


class SpreadInput(FlightInput):
    shots = whole("How many to fire.", maximum=RUNS, load_default=1000)
    seed = whole("The same seed gives the same shots.", minimum=0, load_default=0)
    target = fields.Nested(ZoneSchema, allow_none=True, metadata={"description": "A stretch of ground to hit."})


class TunnellingInput(FramesInput):
    thickness = Number("Of a collider to test.", positive=True)
    body_size = Number("Along the body's path.", load_default=0)
