"""Stored profiles."""

from collections.abc import Sequence
from typing import Any

from marshmallow import INCLUDE

from hangtime.api.http.conditional import IF_MATCH, IF_NONE_MATCH, expected
from hangtime.api.http.context import reading, writing
from hangtime.api.http.operations import JSON, Json
from hangtime.api.http.routes import PROJECT, Routes, respond
from hangtime.api.physics.subjects import EXAMPLE_JUMP, Subject, flight_of
from hangtime.api.profiles.replies import ProfileReply, shown_profile
from hangtime.inputs.fields import signed
from hangtime.inputs.profiles import ProfileInputSchema, hold_time_field, start_speed_field
from hangtime.inputs.rates import Rates
from hangtime.inputs.schemas import Input
from hangtime.inputs.variants import VariantInput
from hangtime.judging.documents import Revision
from hangtime.judging.revisions import Reference
from hangtime.physics.analysis.sweep import Sweep, sweep
from hangtime.physics.analysis.warnings import Notice
from hangtime.tuning.access.actors import Role
from hangtime.tuning.profiles import editing
from hangtime.tuning.profiles.revisions import ProfileHistory
from hangtime.tuning.projects import Project

routes = Routes("profiles", "Jumps and projectiles, with every revision kept.", f"{PROJECT}/profiles")
ONE = "/<name:name>"


def profile_response(
    revision: Revision, project: Project, status: int = 200, warnings: Sequence[Notice] = ()
) -> Json[ProfileReply]:
    """The project's revision is in the ETag because `resolved` and `warnings` follow its loop."""
    shown = shown_profile(revision, project.settings)
    shown.warnings += warnings
    return respond(shown, status, etag=f"{revision.number}.{project.revision}")


def saved_response(saved: editing.Saved, project: Project) -> Json[ProfileReply]:
    return profile_response(saved.revision, project, 201 if saved.created else 200, saved.warnings)


@routes.add("GET", ONE, role=Role.QA, statuses=(200, 304), doc=IF_NONE_MATCH)
def get_profile(project: str, name: str) -> Json[ProfileReply]:
    """Get a profile"""
    with reading(project) as (connection, found):
        revision = ProfileHistory(connection, project).get(Reference(name))
    return profile_response(revision, found)


@routes.add(
    "PUT",
    ONE,
    role=Role.DESIGNER,
    body=ProfileInputSchema,
    loads_body=False,
    example=EXAMPLE_JUMP | {"tags": ["player"], "message": "First pass"},
    statuses=(200, 201),
    errors=(409, 412, 428),
    doc=IF_MATCH | {"requestBody": {"content": {JSON: {"schema": {"anyOf": [ProfileInputSchema, VariantInput]}}}}},
)
def save_profile(project: str, name: str, body: Any) -> Json[ProfileReply]:
    """Create or replace a profile

    Replacing needs `If-Match`. A save that changes nothing makes no revision, and one that changes a variant's base
    gives the variant a revision too. Whatever is left out goes back to its default, except `aliases`.
    """
    with writing(project) as (change, found):
        saved = editing.save_profile(change, found.settings, name, body, expected())
    return saved_response(saved, found)


class ProfilePatch(Input):
    class Meta:
        unknown = INCLUDE  # judged once it is merged


@routes.add(
    "PATCH",
    ONE,
    role=Role.DESIGNER,
    body=ProfilePatch,
    example={"params": {"v0": 12.5}, "message": "A little higher"},
    errors=(409, 412, 428),
    doc=IF_MATCH,
)
def patch_profile(project: str, name: str, body: dict[str, Any]) -> Json[ProfileReply]:
    """Change part of a profile

    The body is a JSON Merge Patch, so null puts a field back to its default. `If-Match` is needed.
    """
    with writing(project) as (change, found):
        saved = editing.patch_profile(change, found.settings, name, body, expected())
    return saved_response(saved, found)


@routes.add("DELETE", ONE, role=Role.DESIGNER, errors=(409, 412, 428), doc=IF_MATCH)
def delete_profile(project: str, name: str) -> None:
    """Delete a profile

    Its revisions are kept, and `restore` brings it back. `If-Match` is needed.
    The base of a variant is 409 `base_in_use`.
    """
    with writing(project) as (change, _):
        editing.delete_profile(change, name, expected())


class DriftQuery(Input):
    fps = Rates("Frame rates, such as `30,60`. Default: the project's.", from_text=True)
    hold_time = hold_time_field(from_text=True)
    start_speed = start_speed_field(from_text=True)
    landing_height = signed(from_text=True)


@routes.add("GET", f"{ONE}/drift", role=Role.QA, query=DriftQuery, errors=(429,))
def get_drift(project: str, name: str, **query: Any) -> Sweep:
    """A profile's drift at each frame rate"""
    with reading(project) as (connection, found):
        document = ProfileHistory(connection, project).get(Reference(name)).document
    subject = Subject(document, document.loop_under(found.settings.loop), found.settings)
    return sweep(flight_of(query, subject), query.get("fps", found.settings.fps))
