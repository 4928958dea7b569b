"""The part of a request that says what to fly."""

from dataclasses import dataclass
from typing import Any

from marshmallow import ValidationError, fields

from hangtime.api.http.context import actor, budget, services
from hangtime.errors import faults_under
from hangtime.inputs.fields import canonical_name, parse_reference, shown, signed
from hangtime.inputs.profiles import PROFILE_INPUT, hold_time_field, loop_field, start_speed_field
from hangtime.inputs.schemas import Input
from hangtime.judging.documents import Document
from hangtime.judging.revisions import Reference
from hangtime.physics.model.loop import Loop
from hangtime.physics.stepping.flight import Flight
from hangtime.tuning.access.actors import Role
from hangtime.tuning.profiles.editing import unsaved_variant
from hangtime.tuning.profiles.revisions import ProfileHistory, current_with_settings
from hangtime.tuning.projects import Settings, get_project

EXAMPLE_JUMP = {
    "kind": "jump",
    "params": {"v0": 12, "gravity_up": 30, "gravity_down": 55, "hold_penalty": 2.5, "run_speed": 8},
}


class ProfileOrReference(fields.Raw):
    """Loads as a Document, or as a project with a Reference or an unsaved variant."""

    def __init__(self) -> None:
        shapes = [
            {"$ref": "#/components/schemas/ProfileInput"},
            {"type": "object", "required": ["base"]},
            {"type": "string"},
        ]
        help = "A profile, or a stored one as `project/name` or `project/name@3`."
        help += " An unsaved variant's `base` is `project/name`."
        super().__init__(required=True, metadata={"description": help, "anyOf": shapes})

    def _deserialize(self, value: Any, attr: str | None, data: Any, **kwargs: Any) -> Any:
        if isinstance(value, dict) and isinstance(value.get("base"), str) and value["base"].count("/") == 1:
            project, base = value["base"].split("/")
            return canonical_name(project), value | {"base": base}
        if isinstance(value, dict):
            return PROFILE_INPUT.load(value)[0]
        return stored_reference(value, '{"kind", "params"} or ')


def stored_reference(value: Any, other_shape: str) -> tuple[str, Reference]:
    if not isinstance(value, str) or value.count("/") != 1:
        raise ValidationError(f'Expected {other_shape}"project/name", not {shown(value)}.')
    project, reference = value.split("/")
    return canonical_name(project), parse_reference(reference)


def sole_project(loaded: list[Any]) -> str | None:
    """The project of the references among these, if they name just one."""
    projects = {each[0] for each in loaded if isinstance(each, tuple)}
    return projects.pop() if len(projects) == 1 else None


class SubjectInput(Input):
    profile = ProfileOrReference()
    loop = loop_field("Replaces the profile's loop, and its project's.", allow_none=True)


class FlightInput(SubjectInput):
    hold_time = hold_time_field(allow_none=True)
    start_speed = start_speed_field(allow_none=True)
    landing_height = signed("The flight ends when it comes down through this. Default: 0.")


@dataclass(frozen=True)
class Subject:
    document: Document
    loop: Loop
    settings: Settings  # of a stored profile's project; otherwise the defaults


def subject_of(body: dict[str, Any]) -> Subject:
    """For a body loaded by SubjectInput."""
    given = body["profile"]
    document, settings = (given, Settings()) if isinstance(given, Document) else _stored(*given)
    return Subject(document, document.loop_under(settings.loop, body.get("loop")), settings)


def _stored(project: str, reference: Reference | dict[str, Any]) -> tuple[Document, Settings]:
    actor().require(Role.QA, project)
    database = services().database
    current = reference.name if isinstance(reference, Reference) and reference.revision is None else None
    if current and (found := current_with_settings(database, project, current)):
        return found
    with database.read() as connection:
        settings = get_project(connection, project).settings
        if isinstance(reference, Reference):
            return ProfileHistory(connection, project).get(reference).document, settings
        with faults_under("/profile"):
            return unsaved_variant(connection, project, reference), settings


def flight_of(body: dict[str, Any], subject: Subject | None = None) -> Flight:
    """For a body loaded by FlightInput."""
    subject = subject or subject_of(body)
    landing_height = float(body.get("landing_height", 0))
    document, hold_time, start_speed = subject.document, body.get("hold_time"), body.get("start_speed")
    return Flight(document.profile, subject.loop, hold_time, landing_height, budget(), document.muted, start_speed)


def within_profile() -> Any:
    """A context, or a view's decorator, in which a fault in the parameters or checks points into `profile`."""
    return faults_under("/profile", only=("/params", "/checks"))
