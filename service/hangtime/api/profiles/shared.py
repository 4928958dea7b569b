"""What a share link shows to anyone who has it."""

from dataclasses import dataclass, replace
from typing import Annotated, Any, get_type_hints

from marshmallow import fields

from hangtime.api.http.context import budget, services
from hangtime.api.http.routes import Routes
from hangtime.api.physics.solver_schemas import AimTargetSchema, ZoneSchema
from hangtime.api.profiles.replies import ProfileReply, shown_profile
from hangtime.errors import Invalid
from hangtime.inputs.rates import fps_field
from hangtime.inputs.schemas import Input
from hangtime.judging.assessment import Assessment, Criteria
from hangtime.judging.conditions import Conditions
from hangtime.judging.results import CheckResult, TargetResult
from hangtime.limits import LARGEST_NUMBER
from hangtime.physics.analysis.simulate import Frame, simulate
from hangtime.physics.analysis.sweep import Sweep
from hangtime.physics.analysis.trajectory import Point, trajectory
from hangtime.physics.model.profiles import as_projectile
from hangtime.physics.model.results import Metrics, Sparse
from hangtime.physics.solvers.aim import Aim, Solution, Target, aim
from hangtime.physics.solvers.spread import Spread, Zone, spread
from hangtime.physics.stepping.flight import Flight
from hangtime.tuning.profiles import shares

routes = Routes(
    "shared",
    "What a share link shows. Its `secret` is the last part of the link, and no token is needed.",
    "/v1/shares/<id:secret>",
)

# Anyone with the link can ask, so the reply is kept small.
SAMPLES = 128
SHOTS = 2000
DRAWN_RATES = 8
DRAWN_FRAMES = 5000


@dataclass(frozen=True)
class Stepped:
    fps: float
    frames: list[Frame]


@dataclass(frozen=True)
class Shared(Sparse):
    profile: Annotated[ProfileReply, "With its `trajectory`."]
    profile_deleted: Annotated[bool, "Whether the profile has been deleted since."]
    metrics: Metrics
    drift: Annotated[Sweep, "At the project's frame rates."]
    checks: list[CheckResult]
    targets: list[TargetResult]
    shortest_hop: Annotated[list[Point], "Empty for a projectile."]
    standing_jump: Annotated[list[Point], "From a standstill. Empty for a projectile."]
    simulations: Annotated[list[Stepped], "The first few rates, frame by frame, unless the flight is very long."]
    dash: Annotated[list[Point] | None, "The jump of `dash_gap`, if it has that."] = None
    wall_jump: Annotated[list[Point] | None, "If it has one."] = None


@routes.add("GET", "", role=None, errors=(422, 429, 503))
def open_share(secret: str) -> Shared:
    """What a share link shows"""
    with services().database.read() as connection:
        project, revision, share = shares.open_share(connection, secret)
    document, settings = revision.document, project.settings
    criteria = Criteria(settings.tolerance_percent)
    assessment = Assessment(document, document.loop_under(settings.loop), Conditions(settings.fps), criteria, budget())
    budget().expect(assessment.work())
    result, flight, profile = assessment.result(), assessment.flight, shown_profile(revision, settings, SAMPLES)
    is_jump = document.kind == "jump"
    return Shared(
        profile=profile,
        profile_deleted=share.profile_deleted,
        metrics=profile.metrics or {},
        drift=Sweep(**{name: getattr(result, name) for name in get_type_hints(Sweep)}),
        checks=result.checks,
        targets=result.targets,
        shortest_hop=trajectory(replace(flight, hold_time=0.0), SAMPLES) if is_jump else [],
        standing_jump=trajectory(replace(flight, start_speed=0.0), SAMPLES) if is_jump else [],
        simulations=[stepped for fps in settings.fps[:DRAWN_RATES] if (stepped := _stepped(flight, fps))],
        dash=trajectory(flight, 4 * SAMPLES, move="dash") if result.exact.dash_gap is not None else None,
        wall_jump=trajectory(flight, SAMPLES, move="wall_jump") if result.exact.wall_jump_height is not None else None,
    )


def _stepped(flight: Flight, fps: float) -> Stepped | None:
    try:
        drawable = flight.work_at(fps) <= DRAWN_FRAMES
        return Stepped(fps, simulate(flight, [1 / fps]).frames) if drawable else None
    except Invalid:  # the drift row for this rate says why
        return None


class SharedAimInput(Input):
    target = fields.Nested(AimTargetSchema, required=True, metadata={"description": "Where it is at launch."})
    fps = fps_field("Solve for what the loop does at this rate. Default: the exact arc.")


class SharedSpreadInput(Input):
    target = fields.Nested(ZoneSchema, allow_none=True, metadata={"description": "A stretch of ground to hit."})


@dataclass(frozen=True, kw_only=True)
class SharedAim(Aim):
    paths: Annotated[list[list[Point]], "Of each solution, as far as its hit."]


@routes.add("POST", "/aim", role=None, body=SharedAimInput, example={"target": {"x": 20, "y": 2}}, errors=(429, 503))
def aim_shared(secret: str, body: dict[str, Any]) -> SharedAim:
    """Aim the projectile that a share link shows"""
    flight = _shared_flight(secret)
    aimed = aim(flight, Target(**body["target"]), body.get("fps"))

    def path(hit: Solution) -> list[Point]:
        shot = replace(as_projectile(flight.profile, "aim"), angle_deg=hit.angle_deg, lifetime=hit.time)
        return trajectory(replace(flight, profile=shot, landing_height=-LARGEST_NUMBER), SAMPLES)

    return SharedAim(**vars(aimed), paths=[path(each) for each in aimed.solutions])


@routes.add(
    "POST", "/spread", role=None, body=SharedSpreadInput, example={"target": {"x": 32.5, "width": 1}}, errors=(429, 503)
)
def spread_shared(secret: str, body: dict[str, Any]) -> Spread:
    """Where 2,000 shots of a shared projectile land"""
    return spread(_shared_flight(secret), SHOTS, target=Zone(**body["target"]) if body.get("target") else None)


def _shared_flight(secret: str) -> Flight:
    with services().database.read() as connection:
        project, revision, _ = shares.open_share(connection, secret)
    document = revision.document
    return Flight(document.profile, document.loop_under(project.settings.loop), budget=budget(), muted=document.muted)
