"""The part of a request that says what to fly, and at which frame rates."""

import math
from dataclasses import dataclass
from typing import Any

from marshmallow import ValidationError, fields, post_load

from hangtime.api.context import actor, budget, services
from hangtime.api.fields import Number, Several, canonical_name, field_for, parse_reference, shown, signed
from hangtime.api.profile_schemas import PROFILE_INPUT, hold_time_field, loop_field
from hangtime.api.schemas import Input
from hangtime.errors import faults_under
from hangtime.limits import MAX_FPS, MIN_FPS, RATES_PER_SWEEP
from hangtime.physics.flight import Flight
from hangtime.physics.frames import Jitter
from hangtime.physics.loop import Loop
from hangtime.physics.parameters import parameters_of
from hangtime.tuning.actors import Role
from hangtime.tuning.documents import Document
from hangtime.tuning.profiles import get_revision
from hangtime.tuning.projects import Settings, get_project

EXAMPLE_JUMP = {
    "kind": "jump",
    "params": {"v0": 12, "gravity_up": 30, "gravity_down": 55, "hold_penalty": 2.5, "run_speed": 8},
}


def fps_field(help: str = "Frames a second.", **options: Any) -> Number:
    return Number(help, minimum=MIN_FPS, maximum=MAX_FPS, **options)


RateRangeSchema = Input.from_dict(
    {
        "from": fps_field(required=True),
        "to": fps_field("Included, if a step lands on it.", required=True),
        "step": Number(positive=True, load_default=1),
    },
    name="RateRange",
)


class Rates(fields.Raw):
    """A list of frame rates, or an inclusive range. With `from_text`, as in a query, `30,60`."""

    def __init__(self, help: str, *, most: int = RATES_PER_SWEEP, from_text: bool = False, **options: Any) -> None:
        self.most, self.from_text = most, from_text
        self.listed = Several(fps_field(from_text=from_text), fewest=1, most=most)
        self.range = RateRangeSchema()
        rate = {"type": "number", "minimum": MIN_FPS, "maximum": MAX_FPS}
        as_list = {"type": "array", "items": rate, "minItems": 1, "maxItems": most}
        shape = {"type": "string"} if from_text else {"oneOf": [as_list, {"$ref": "#/components/schemas/RateRange"}]}
        super().__init__(metadata={"description": help, **shape}, **options)

    def _deserialize(self, value: Any, attr: str | None, data: Any, **kwargs: Any) -> list[float]:
        if not isinstance(value, dict):
            return list(dict.fromkeys(self.listed.deserialize(value.split(",") if self.from_text else value)))
        bounds = self.range.load(value)
        count = math.floor((bounds["to"] - bounds["from"]) / bounds["step"] + 1e-9) + 1
        if count < 1:
            raise ValidationError("`from` is above `to`. Swap them.")
        if count > self.most:
            raise ValidationError(f"This range has {count:,} rates, and the limit is {self.most:,}. Raise `step`.")
        return [round(bounds["from"] + index * bounds["step"], 9) for index in range(count)]


class JitterSchema(Input.from_dict({name: field_for(each) for name, each in parameters_of(Jitter).items()})):  # type: ignore[misc]
    @post_load
    def _make_jitter(self, data: dict[str, Any], **_: Any) -> Jitter:
        return Jitter(**data)


def jitter_field() -> fields.Nested:
    return fields.Nested(JitterSchema, allow_none=True, metadata={"description": "Also fly on seeded uneven frames."})


class ProfileOrReference(fields.Raw):
    """Loads as a Document, or as (project, Reference)."""

    def __init__(self) -> None:
        shapes = [{"$ref": "#/components/schemas/ProfileInput"}, {"type": "string"}]
        help = "A profile, or a stored one as `project/name` or `project/name@3`."
        super().__init__(required=True, metadata={"description": help, "oneOf": shapes})

    def _deserialize(self, value: Any, attr: str | None, data: Any, **kwargs: Any) -> Any:
        if isinstance(value, dict):
            return PROFILE_INPUT.load(value)[0]
        if not isinstance(value, str) or value.count("/") != 1:
            raise ValidationError(f'Expected {{"kind", "params"}} or "project/name", not {shown(value)}.')
        project, reference = value.split("/")
        return canonical_name(project), parse_reference(reference)


class SubjectInput(Input):
    profile = ProfileOrReference()
    loop = loop_field("Replaces the profile's loop, and its project's.", allow_none=True)


class FlightInput(SubjectInput):
    hold_time = hold_time_field(allow_none=True)
    landing_height = signed("The flight ends when it comes down through this. Default: 0.")


@dataclass(frozen=True)
class Subject:
    document: Document
    loop: Loop
    settings: Settings  # of a stored profile's project; otherwise the defaults


def subject_of(body: dict[str, Any]) -> Subject:
    """For a body loaded by SubjectInput."""
    document, settings = body["profile"], Settings()
    if not isinstance(document, Document):
        project, reference = document
        actor().require(Role.QA, project)
        with services().database.read() as connection:
            settings = get_project(connection, project).settings
            document = get_revision(connection, project, reference).document
    return Subject(document, document.loop_under(settings.loop, body.get("loop")), settings)


def flight_of(body: dict[str, Any], subject: Subject | None = None) -> Flight:
    """For a body loaded by FlightInput."""
    subject = subject or subject_of(body)
    landing_height = float(body.get("landing_height", 0))
    return Flight(subject.document.profile, subject.loop, body.get("hold_time"), landing_height, budget())


def within_profile() -> Any:
    """A context, or a view's decorator, in which a fault in the parameters or checks points into `profile`."""
    return faults_under("/profile", only=("/params", "/checks"))
