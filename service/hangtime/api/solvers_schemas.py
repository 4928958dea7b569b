"""What the solvers take and give."""

from typing import Any, ClassVar

from marshmallow import Schema, fields, pre_load

from hangtime.api.fields import Choice, Number, signed, whole
from hangtime.api.flight_replies import FlightMetricsSchema, MetricsSchema, WarningSchema
from hangtime.api.flights import FlightInput, fps_field
from hangtime.api.physics import FramesInput
from hangtime.api.profile_schemas import SOME_PARAMS, loop_field
from hangtime.api.schemas import Input, OneOf, Reply, out, reply_schema
from hangtime.limits import FLIGHT_SECONDS, LARGEST_NUMBER, RUNS
from hangtime.physics.design import SETTLES
from hangtime.physics.metric_names import ANY_METRIC
from hangtime.physics.profiles import KINDS

_FOR_A_LOOP = "Solve for what the loop does at this frame rate. Without it, for the exact arc."


def _wanted(kind: str, metric: str, *, required: bool = False) -> Number:
    help = f"{ANY_METRIC[metric].help} Settles `{SETTLES[kind][metric]}`."
    if metric == "range":
        return signed(help, required=required)
    maximum = FLIGHT_SECONDS if ANY_METRIC[metric].unit == "s" else LARGEST_NUMBER
    return Number(help, positive=True, maximum=maximum, required=required)


def _kept(kind: str) -> fields.Nested:
    help = "Parameters to keep. None may be one that a wanted metric settles."
    return fields.Nested(SOME_PARAMS[kind], metadata={"description": help})


class _Wish(Input):
    fps = fps_field(_FOR_A_LOOP)
    loop = loop_field("Used with `fps`.", allow_none=True)
    landing_height = signed("Where the wanted flight ends. Default: 0.")


class JumpWishSchema(_Wish):
    kind = Choice(["jump"], required=True)
    apex_height = _wanted("jump", "apex_height", required=True)
    apex_time = _wanted("jump", "apex_time", required=True)
    fall_time = _wanted("jump", "fall_time")
    min_apex_height = _wanted("jump", "min_apex_height")
    range = _wanted("jump", "range")
    params = _kept("jump")


class ProjectileWishSchema(_Wish):
    kind = Choice(["projectile"], required=True)
    range = _wanted("projectile", "range", required=True)
    apex_height = _wanted("projectile", "apex_height", required=True)
    airtime = _wanted("projectile", "airtime", required=True)
    params = _kept("projectile")


class DesignInput(OneOf):
    type_field = "kind"
    type_schemas: ClassVar[dict[str, Schema]] = {  # type: ignore[misc]
        "jump": JumpWishSchema(),
        "projectile": ProjectileWishSchema(),
    }


class DesignedFlightSchema(FlightMetricsSchema):  # type: ignore[valid-type, misc]
    fall_time = out(float, "When it was asked for.", optional=True)
    min_apex_height = out(float, "When it was asked for.", optional=True)


class DesignSchema(Reply):
    params = out({str: float}, "Those solved and those kept, ready to save.")
    metrics = out(MetricsSchema)
    simulated = out(DesignedFlightSchema, "Given `fps`.", optional=True)
    warnings = out([WarningSchema])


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


class SolutionSchema(Reply):
    angle_deg = out(float)
    angle_rad = out(float)
    time = out(float, "Seconds of game time until the hit.")


class AimSchema(Reply):
    reachable = out(bool)
    solutions = out([SolutionSchema], "Soonest first.")
    min_speed = out(float, "The least `v0` that hits; null when none does.", null=True)
    warnings = out([WarningSchema])


class ZoneSchema(Input):
    x = signed("Its middle.", required=True)
    width = Number("From end to end.", required=True)


class SpreadInput(FlightInput):
    shots = whole("How many to fire.", maximum=RUNS, load_default=1000)
    seed = whole("The same seed gives the same shots.", minimum=0, load_default=0)
    target = fields.Nested(ZoneSchema, allow_none=True, metadata={"description": "A stretch of ground to hit."})


LandingsSchema = reply_schema("Landings", **{name: out(float) for name in ("mean", "sd", "p05", "p50", "p95")})
BinSchema = reply_schema("Bin", **{"from": out(float), "to": out(float), "count": out(int)})


class SpreadSchema(Reply):
    range = out(LandingsSchema)
    histogram = out([BinSchema], "Equal bins, from the least range to the greatest.")
    hit_chance = out(float, "Of all the shots; null without a target.", null=True)
    unfinished_share = out(float, "The shots that never get up to the landing height, or never end. They miss.")


class TunnellingInput(FramesInput):
    thickness = Number("Of a collider to test.", positive=True)
    body_size = Number("Along the body's path.", load_default=0)


class TunnellingSchema(Reply):
    max_step_distance = out(float, "The longest step.")
    min_thickness = out(float, "The thinnest safe collider: the longest step less `body_size`.")
    safe = out(bool, "Null without a `thickness`.", null=True)
    substeps_needed = out(
        int,
        "How many steps, each with a collision test, must replace each one now: multiply `tick_rate` by it, or divide "
        "the step by it for `max_step`. The loop's own `substeps` test no collisions. Null without a `thickness`.",
        null=True,
    )


class TemplateProfileSchema(Reply):
    kind = out(tuple(KINDS))
    params = out({str: float})
    unit = out(str)
    loop = out(dict)


class TemplateSchema(Reply):
    id = out(str)
    title = out(str)
    description = out(str)
    source = out(str, "Of its numbers.")
    profile = out(TemplateProfileSchema, "Can be saved as it is.")
