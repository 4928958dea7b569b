"""Stored profiles."""

from typing import Any

from flask import Response
from marshmallow import INCLUDE

from hangtime.api.conditional import IF_MATCH, IF_NONE_MATCH, expected
from hangtime.api.context import reading, writing
from hangtime.api.fields import Choice, Text, signed, whole
from hangtime.api.flight_replies import SweepSchema
from hangtime.api.flights import EXAMPLE_JUMP, Rates, Subject, flight_of
from hangtime.api.profile_replies import ProfileSchema, shown_profile
from hangtime.api.profile_schemas import ProfileInputSchema, hold_time_field, load_document, patched
from hangtime.api.routes import PROJECT, PageQuery, Routes, respond
from hangtime.api.schemas import Input, page_schema
from hangtime.physics.profiles import KINDS
from hangtime.physics.sweep import sweep
from hangtime.tuning import profiles
from hangtime.tuning.actors import Role
from hangtime.tuning.documents import Document, Reference, Revision
from hangtime.tuning.paging import Page, Paging
from hangtime.tuning.projects import Project

routes = Routes("profiles", "Jumps and projectiles, with every revision kept.", f"{PROJECT}/profiles")
ONE = "/<name:name>"


def profile_response(revision: Revision, project: Project, status: int = 200) -> Response:
    """The project's revision is in the ETag because `resolved` and `warnings` follow its loop."""
    return respond(shown_profile(revision, project.settings), status, etag=f"{revision.number}.{project.revision}")


class ProfileQuery(PageQuery):
    kind = Choice(KINDS)
    tag = Text()
    q = Text("Text to find in the name, description or tags, in any letter case.")
    samples = whole("Add each one's `trajectory`, in this many intervals.", minimum=0, maximum=96, from_text=True)


@routes.add("GET", "", role=Role.QA, query=ProfileQuery, reply=page_schema(ProfileSchema))
def list_profiles(project: str, paging: Paging, samples: int = 0, **filters: str) -> Any:
    """List profiles, by name"""
    with reading(project) as (connection, found):
        page = profiles.list_profiles(connection, project, paging, **filters)
    return Page([shown_profile(revision, found.settings, samples) for revision in page.items], page.next)


@routes.add("GET", ONE, role=Role.QA, reply=ProfileSchema, statuses=(200, 304), doc=IF_NONE_MATCH)
def get_profile(project: str, name: str) -> Any:
    """Get a profile"""
    with reading(project) as (connection, found):
        revision = profiles.get_revision(connection, project, Reference(name))
    return profile_response(revision, found)


@routes.add(
    "PUT",
    ONE,
    role=Role.DESIGNER,
    body=ProfileInputSchema,
    example=EXAMPLE_JUMP | {"tags": ["player"], "message": "First pass"},
    reply=ProfileSchema,
    statuses=(200, 201),
    errors=(412, 428),
    doc=IF_MATCH,
)
def save_profile(project: str, name: str, body: tuple[Document, str]) -> Any:
    """Create or replace a profile

    Replacing needs `If-Match`. A save that changes nothing makes no revision.
    """
    document, message = body
    document.require_flyable()
    with writing(project) as (change, found):
        current = profiles.current_to_change(change, name, expected())
        saved = profiles.save_profile(change, name, document, message, current)
    return profile_response(saved, found, 200 if current else 201)


class ProfilePatch(Input):
    class Meta:
        unknown = INCLUDE  # judged once it is merged


@routes.add(
    "PATCH",
    ONE,
    role=Role.DESIGNER,
    body=ProfilePatch,
    example={"params": {"v0": 12.5}, "message": "A little higher"},
    reply=ProfileSchema,
    errors=(412, 428),
    doc=IF_MATCH,
)
def patch_profile(project: str, name: str, body: dict[str, Any]) -> Any:
    """Change part of a profile

    The body is a JSON Merge Patch, so null puts a field back to its default. `If-Match` is needed.
    """
    with writing(project) as (change, found):
        current = profiles.existing_to_change(change, name, expected())
        saved = profiles.save_profile(change, name, *load_document(patched(current.document, body)), current)
    return profile_response(saved, found)


@routes.add("DELETE", ONE, role=Role.DESIGNER, statuses=(204,), errors=(412, 428), doc=IF_MATCH)
def delete_profile(project: str, name: str) -> None:
    """Delete a profile

    Its revisions are kept, and `restore` brings it back. `If-Match` is needed.
    """
    with writing(project) as (change, _):
        profiles.delete_profile(change, name, expected())


class DriftQuery(Input):
    fps = Rates("Frame rates, such as `30,60`. Default: the project's.", from_text=True)
    hold_time = hold_time_field(from_text=True)
    landing_height = signed(from_text=True)


@routes.add("GET", f"{ONE}/drift", role=Role.QA, query=DriftQuery, reply=SweepSchema, errors=(429,))
def get_drift(project: str, name: str, **query: Any) -> Any:
    """A profile's drift at each frame rate"""
    with reading(project) as (connection, found):
        document = profiles.get_revision(connection, project, Reference(name)).document
    subject = Subject(document, document.loop_under(found.settings.loop), found.settings)
    return sweep(flight_of(query, subject), query.get("fps", found.settings.fps))
