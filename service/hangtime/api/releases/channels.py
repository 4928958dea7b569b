"""Channels."""

from dataclasses import replace
from operator import itemgetter
from typing import Any

from marshmallow import fields

from hangtime.api.http.conditional import IF_MATCH, IF_NONE_MATCH, expected
from hangtime.api.http.context import actor, budget, channel_as_submitted, reading, services, writing
from hangtime.api.http.jobs import AsJob
from hangtime.api.http.operations import Json
from hangtime.api.http.routes import PROJECT, PageQuery, Routes, respond
from hangtime.api.releases.schemas import ForcibleInput, force_in
from hangtime.inputs.fields import whole
from hangtime.inputs.schemas import Input
from hangtime.tuning.access.actors import Role
from hangtime.tuning.channels import pointers, policies, requests
from hangtime.tuning.channels.history import ChannelHistory, history_of
from hangtime.tuning.paging import Page, Paging
from hangtime.tuning.shipping import moving

routes = Routes("channels", "A channel points at a release, so a rollback is one PUT.", f"{PROJECT}/channels")
ONE = "/<name:channel>"


class RolloutInput(Input):
    release = whole("The release to try.", required=True)
    percent = whole("Of the players, those that get it.", minimum=0, maximum=pointers.BUCKETS, required=True)


class ChannelInput(ForcibleInput):
    read_only = ("name", "revision", "updated_at", "updated_by", "warnings")

    release = whole("The release to serve.", required=True)
    rollout = fields.Nested(
        RolloutInput, allow_none=True, metadata={"description": "Another, for some players. Leave it out to end one."}
    )


def _move_in(channel: str, body: dict[str, Any]) -> moving.Move:
    rollout = pointers.Rollout(**body["rollout"]) if body.get("rollout") else None
    return moving.Move(channel, body["release"], rollout, force_in(body), expected())


@routes.add("GET", "", role=Role.QA, query=PageQuery)
def list_channels(project: str, paging: Paging) -> Page[pointers.Channel]:
    """List the channels, apart from the built-in `draft`"""
    with reading(project) as (connection, _):
        return pointers.list_channels(connection, project, paging)


@routes.add("GET", ONE, role=Role.QA, statuses=(200, 304), doc=IF_NONE_MATCH)
def get_channel(project: str, channel: str) -> Json[pointers.Channel]:
    """Get a channel"""
    with reading(project) as (connection, _):
        found = pointers.get_channel(connection, project, channel)
    return respond(found, etag=str(found.revision))


@routes.add(
    "PUT",
    ONE,
    role=Role.DESIGNER,
    body=ChannelInput,
    example={"release": 1},
    statuses=(200, 201),
    errors=(409, 412),
    job=AsJob(channel=itemgetter("channel")),
    doc=IF_MATCH,
)
def move_channel(project: str, channel: str, body: dict[str, Any]) -> Json[moving.MovedChannel]:
    """Point a channel at a release

    A move to an earlier release that the channel served is a rollback, and is never refused. Any other goes through
    the gate, as in a publish. If only approvals are missing, it is listed among the channel's approval requests.
    `If-Match` is honoured but not needed.
    """
    move = replace(_move_in(channel, body), submitted=channel_as_submitted())
    moved, created = moving.move_channel(services().database, actor(), project, move, budget())
    return respond(moved, 201 if created else 200, etag=str(moved.revision))


@routes.add(
    "POST", f"{ONE}/preview", role=Role.QA, body=ChannelInput, example={"release": 1}, errors=(412,), job=AsJob()
)
def preview_move(project: str, channel: str, body: dict[str, Any]) -> moving.MovePreview:
    """See what a move would change, and what the gate would say

    Nothing is stored.
    """
    return moving.preview_move(services().database, project, _move_in(channel, body), budget())


@routes.add("GET", f"{ONE}/history", role=Role.QA)
def get_channel_history(project: str, channel: str) -> ChannelHistory:
    """The releases that a channel can roll back to"""
    with reading(project) as (connection, _):
        return history_of(connection, project, channel)


@routes.add("GET", f"{ONE}/approval-requests", role=Role.QA, query=PageQuery)
def list_approval_requests(project: str, channel: str, paging: Paging) -> Page[requests.ApprovalRequest]:
    """List the releases that wait for approval, on their way to a channel

    A publish or a move that lacks only approvals adds one. It stays until it ships or is withdrawn.
    """
    with reading(project) as (connection, _):
        return requests.list_requests(connection, project, channel, paging)


@routes.add("DELETE", f"{ONE}/approval-requests/<number:number>", role=Role.DESIGNER)
def withdraw_approval_request(project: str, channel: str, number: int) -> None:
    """Stop asking for a release to be approved

    The release and its approvals stay.
    """
    with writing(project) as (change, _):
        requests.withdraw_request(change, channel, number)


@routes.add("DELETE", ONE, role=Role.DESIGNER, errors=(412,), doc=IF_MATCH)
def delete_channel(project: str, channel: str) -> None:
    """Delete a channel

    Games that fetch it keep their saved copy. Its policy and history stay, and hold if it is made again. One
    that has a policy needs an admin.
    """
    with writing(project) as (change, _):
        policies.require_right_to_delete(change, channel)
        pointers.delete_channel(change, channel, expected())
