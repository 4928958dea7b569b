"""Channels."""

from typing import Any

from hangtime.api.conditional import IF_MATCH, IF_NONE_MATCH, expected
from hangtime.api.context import reading, writing
from hangtime.api.fields import whole
from hangtime.api.releases import force_reason_field
from hangtime.api.routes import PROJECT, PageQuery, Routes, respond
from hangtime.api.schemas import Input, Reply, out, page_schema
from hangtime.tuning import channels
from hangtime.tuning.actors import Role
from hangtime.tuning.paging import Paging
from hangtime.tuning.snapshots import release_on, snapshot_named

routes = Routes("channels", "A channel points at a release, so a rollback is one PUT.", f"{PROJECT}/channels")
ONE = "/<name:channel>"


class ChannelInput(Input):
    read_only = ("name", "revision", "updated_at", "updated_by")

    release = whole("The release to serve.", required=True)
    force_reason = force_reason_field()


class ChannelSchema(Reply):
    name = out(str)
    release = out(int, "0 for `draft`.")
    revision = out(int, "Rises whenever it changes.")
    updated_at = out(str, null=True)
    updated_by = out(str, null=True)


@routes.add("GET", "", role=Role.QA, query=PageQuery, reply=page_schema(ChannelSchema))
def list_channels(project: str, paging: Paging) -> Any:
    """List the channels, apart from the built-in `draft`"""
    with reading(project) as (connection, _):
        return channels.list_channels(connection, project, paging)


@routes.add("GET", ONE, role=Role.QA, reply=ChannelSchema, statuses=(200, 304), doc=IF_NONE_MATCH)
def get_channel(project: str, channel: str) -> Any:
    """Get a channel"""
    with reading(project) as (connection, _):
        found = channels.get_channel(connection, project, channel)
    return respond(found, etag=str(found["revision"]))


@routes.add(
    "PUT",
    ONE,
    role=Role.DESIGNER,
    body=ChannelInput,
    example={"release": 1},
    reply=ChannelSchema,
    statuses=(200, 201),
    errors=(409, 412),
    doc=IF_MATCH,
)
def move_channel(project: str, channel: str, body: dict[str, Any]) -> Any:
    """Point a channel at a release

    A move to a release that the channel has never served, and that drops a profile or changes its kind or unit, is
    409 `breaks_old_builds`. `If-Match` is honoured but not needed.
    """
    channels.require_movable(channel, "/channel")
    with writing(project) as (change, _):
        created = release_on(change.connection, project, channel) is None
        target = snapshot_named(change.connection, project, body["release"], "/release")
        moved = channels.move_channel(change, channel, target, body.get("force_reason"), expected())
    return respond(moved, 201 if created else 200, etag=str(moved["revision"]))
