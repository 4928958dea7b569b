"""Flying a profile. Nothing is stored."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Annotated, Any, TypedDict, get_args

from marshmallow import fields

from hangtime.api.http.context import budget, take_turn
from hangtime.api.http.routes import Routes, View
from hangtime.api.physics.subjects import EXAMPLE_JUMP, FlightInput, SubjectInput, flight_of, subject_of, within_profile
from hangtime.errors import Invalid
from hangtime.inputs.fields import Choice, Number, Several, whole
from hangtime.inputs.profiles import require_metric_of, targets_schema
from hangtime.inputs.rates import Rates, fps_field, jitter_field
from hangtime.judging.advice import advised_result
from hangtime.judging.assessment import Assessment, Criteria
from hangtime.judging.conditions import Conditions
from hangtime.judging.results import Judgement
from hangtime.limits import FLIGHT_SECONDS, FRAMES_PER_REPLY
from hangtime.physics.analysis import measure, simulate, sweep, trajectory
from hangtime.physics.analysis.warnings import Notice, profile_warnings
from hangtime.physics.exact.metrics import method_of
from hangtime.physics.model.metric_names import ANY_METRIC
from hangtime.physics.model.results import Metrics
from hangtime.tuning.access.actors import Role

routes = Routes("physics", "Fly a profile, exactly or as a game loop would. Nothing is stored.", "/v1/physics")
RATES_HELP = "Frame rates. Default: a stored profile's project's, or 30, 60, 120, 144 and 240."
_HEAVY_POINTS = 5000  # in a reply; each takes about 600 bytes while the reply is being made
_POINTS_PER_ROW = 4  # of a sweep, by memory


def make_room_for(points: float) -> None:
    if points > _HEAVY_POINTS:
        take_turn()


def physics_route(on: Routes, rule: str, body: Any, example: dict[str, Any], **more: Any) -> Callable[[View], View]:
    """A POST whose body has a `profile`."""

    def register(view: View) -> View:
        add = on.add("POST", rule, role=Role.QA, body=body, example=example, errors=(404, 429), **more)
        return add(within_profile()(view))

    return register


@physics_route(routes, "/metrics", FlightInput, {"profile": EXAMPLE_JUMP, "hold_time": 0.1})
def get_metrics(body: dict[str, Any]) -> Metrics:
    """Exact metrics"""
    flight = flight_of(body)
    return flight.metrics | {"method": method_of(flight.profile)}


class ValidateInput(FlightInput):
    targets = fields.Nested(targets_schema("Targets", ANY_METRIC), metadata={"description": "Default: the profile's."})
    tolerance_percent = Number(load_default=1)


@dataclass(frozen=True)
class Validation:
    valid: Annotated[bool, "Whether every comparison is ok."]
    warnings: list[Notice]
    comparisons: list[measure.MetricComparison]


@physics_route(routes, "/validate", ValidateInput, {"profile": EXAMPLE_JUMP, "targets": {"apex_height": 2.4}})
def validate_profile(body: dict[str, Any]) -> Validation:
    """Validate a profile

    Holds the exact metrics to an independent fine integration, and to each target.
    """
    subject = subject_of(body)
    flight, targets = flight_of(body, subject), body.get("targets", subject.document.targets)
    for metric in targets:
        require_metric_of(subject.document.kind, metric, f"/targets/{metric}")
    comparisons = measure.compare(flight, targets, body["tolerance_percent"])
    return Validation(all(each.ok for each in comparisons), profile_warnings(flight), comparisons)


class TrajectoryInput(FlightInput):
    samples = whole("Intervals, so there is one more point.", maximum=FRAMES_PER_REPLY - 1, load_default=64)
    y_axis = Choice(["up", "down"], load_default="up")
    move = Choice(
        get_args(trajectory.DrawnMove),
        "In place of the plain arc: the jump of `dash_gap`, or a wall jump that steers back to its wall at x = 0.",
    )


class Trajectory(TypedDict):
    points: list[trajectory.Point]


@physics_route(routes, "/trajectory", TrajectoryInput, {"profile": EXAMPLE_JUMP, "samples": 4})
def get_trajectory(body: dict[str, Any]) -> Trajectory:
    """Points along the exact arc

    Wave and orbit offsets move `x` and `y`.
    """
    make_room_for(body["samples"])
    y_down = body["y_axis"] == "down"
    return {"points": trajectory.trajectory(flight_of(body), body["samples"], y_down, body.get("move"))}


class FrameTimesInput(SubjectInput):
    fps = fps_field("Frames a second. Default: 60.")
    frame_times = Several(
        Number(minimum=1e-6, maximum=FLIGHT_SECONDS),
        "In place of `fps`: each frame's length in seconds, repeated as needed.",
        fewest=1,
        most=FRAMES_PER_REPLY,
    )


class FramesInput(FlightInput, FrameTimesInput):
    pass


def frame_times_of(body: dict[str, Any]) -> list[float]:
    """For a body loaded by FrameTimesInput."""
    if "fps" in body and "frame_times" in body:
        raise Invalid.at("/frame_times", "Give `fps` or `frame_times`, not both.")
    return body.get("frame_times") or [1 / body.get("fps", 60)]


@physics_route(routes, "/simulate", FramesInput, {"profile": EXAMPLE_JUMP, "fps": 30})
def simulate_flight(body: dict[str, Any]) -> simulate.Simulation:
    """Step a flight frame by frame"""
    flight, frame_times = flight_of(body), frame_times_of(body)
    make_room_for(flight.work_at(len(frame_times) / sum(frame_times)))
    return simulate.simulate(flight, frame_times)


class SweepInput(FlightInput):
    fps = Rates(RATES_HELP)
    jitter = jitter_field()


@physics_route(routes, "/sweep", SweepInput, {"profile": EXAMPLE_JUMP, "fps": [30, 60, 144]})
def sweep_rates(body: dict[str, Any]) -> sweep.Sweep:
    """Drift at each frame rate"""
    subject = subject_of(body)
    rates = body.get("fps", subject.settings.fps)
    make_room_for(_POINTS_PER_ROW * len(rates))
    return sweep.sweep(flight_of(body, subject), rates, body.get("jitter"))


class AssessInput(SubjectInput):
    fps = Rates(RATES_HELP)
    jitter = jitter_field()
    tolerance_percent = Number("Default: a stored profile's project's, or 5.")
    max_drift_percent = Number("Also fail on drift beyond this.")


_WALL = {"name": "clears the 2.3 m wall", "type": "reach", "distance": 1, "height": 2.3}


@physics_route(routes, "/assess", AssessInput, {"profile": EXAMPLE_JUMP | {"checks": [_WALL]}, "fps": [30, 60]})
def assess_profile(body: dict[str, Any]) -> Judgement:
    """Judge a profile as a report would

    Runs its checks and targets without storing anything, so it works on unsaved values.
    """
    subject = subject_of(body)
    subject.document.require_flyable()
    conditions = Conditions(body.get("fps", subject.settings.fps), body.get("jitter"))
    tolerance = body.get("tolerance_percent", subject.settings.tolerance_percent)
    criteria = Criteria(tolerance, body.get("max_drift_percent"))
    assessment = Assessment(subject.document, subject.loop, conditions, criteria, budget())
    budget().expect(assessment.work())
    return advised_result(assessment)
