"""Read-only links to one revision."""

from dataclasses import replace
from typing import Any

from flask import request

from hangtime.api.context import budget, reading, services, writing
from hangtime.api.fields import whole
from hangtime.api.flight_replies import CheckResultSchema, FrameSchema, MetricsSchema, PointSchema, SweepSchema
from hangtime.api.profile_replies import ProfileSchema, shown_profile
from hangtime.api.routes import PROJECT, PageQuery, Routes
from hangtime.api.schemas import Input, Reply, out, page_schema
from hangtime.errors import Invalid
from hangtime.physics.flight import Flight
from hangtime.physics.simulate import simulate
from hangtime.physics.trajectory import trajectory
from hangtime.tuning import shares
from hangtime.tuning.actors import Role
from hangtime.tuning.assessment import Assessment, Criteria
from hangtime.tuning.conditions import Conditions
from hangtime.tuning.documents import Reference
from hangtime.tuning.paging import Paging

routes = Routes("shares", "Revocable links that show one revision to anyone who has them.")
SHARES = f"{PROJECT}/profiles/<name:name>/shares"

# Anyone with the link can ask, so the reply is kept small.
SAMPLES = 128
DRAWN_RATES = 8
DRAWN_FRAMES = 5000


class ShareInput(Input):
    revision = whole("Default: the current one.")


class ShareSchema(Reply):
    id = out(str)
    revision = out(int)
    created_at = out(str)
    created_by = out(str)


class NewShareSchema(ShareSchema):
    url = out(str, "Opens in a browser with no sign-in. Shown only now.")


@routes.add("POST", SHARES, role=Role.DESIGNER, body=ShareInput, example={}, reply=NewShareSchema, statuses=(201,))
def create_share(project: str, name: str, body: dict[str, Any]) -> Any:
    """Make a share link"""
    with writing(project) as (change, _):
        share, secret = shares.create_share(change, Reference(name, body.get("revision")))
    return share | {"url": f"{request.url_root}s/{secret}"}


@routes.add("GET", SHARES, role=Role.QA, query=PageQuery, reply=page_schema(ShareSchema))
def list_shares(project: str, name: str, paging: Paging) -> Any:
    """List a profile's share links"""
    with reading(project) as (connection, _):
        return shares.list_shares(connection, project, name, paging)


@routes.add("DELETE", f"{SHARES}/<id:share_id>", role=Role.DESIGNER, statuses=(204,))
def revoke_share(project: str, name: str, share_id: str) -> None:
    """Revoke a share link"""
    with writing(project) as (change, _):
        shares.revoke_share(change, name, share_id)


class SteppedSchema(Reply):
    fps = out(float)
    frames = out([FrameSchema])


class SharedSchema(Reply):
    profile = out(ProfileSchema, "With its `trajectory`.")
    metrics = out(MetricsSchema)
    drift = out(SweepSchema, "At the project's frame rates.")
    checks = out([CheckResultSchema])
    shortest_hop = out([PointSchema], "Empty for a projectile.")
    simulations = out([SteppedSchema], "The first few rates, frame by frame, unless the flight is very long.")


@routes.add("GET", "/v1/shares/<id:secret>", role=None, reply=SharedSchema, errors=(422, 429, 503))
def open_share(secret: str) -> Any:
    """What a share link shows

    `secret` is the last part of the link. No token is needed.
    """
    with services().database.read() as connection:
        project, revision = shares.open_share(connection, secret)
    document, settings = revision.document, project.settings
    criteria = Criteria(settings.tolerance_percent, checks_only=True)
    assessment = Assessment(document, document.loop_under(settings.loop), Conditions(settings.fps), criteria, budget())
    budget().expect(assessment.work())
    result, flight, profile = assessment.result(), assessment.flight, shown_profile(revision, settings, SAMPLES)
    return {
        "profile": profile,
        "metrics": profile["metrics"],
        "drift": {name: result[name] for name in SweepSchema().fields},
        "checks": result["checks"],
        "shortest_hop": trajectory(replace(flight, hold_time=0.0), SAMPLES) if document.kind == "jump" else [],
        "simulations": [stepped for fps in settings.fps[:DRAWN_RATES] if (stepped := _stepped(flight, fps))],
    }


def _stepped(flight: Flight, fps: float) -> dict[str, Any] | None:
    try:
        drawable = flight.work_at(fps) <= DRAWN_FRAMES
        return {"fps": fps, "frames": simulate(flight, [1 / fps])["frames"]} if drawable else None
    except Invalid:  # the drift row for this rate says why
        return None
