"""A channel's policy."""

from dataclasses import dataclass
from typing import Any

from hangtime.api.http.conditional import IF_MATCH, IF_NONE_MATCH, expected
from hangtime.api.http.context import reading, writing
from hangtime.api.http.operations import Json
from hangtime.api.http.routes import PROJECT, Routes, respond
from hangtime.inputs.fields import Flag, Name, whole
from hangtime.inputs.rates import Rates
from hangtime.inputs.schemas import Input
from hangtime.physics.model.results import Complete
from hangtime.tuning.access.actors import Role
from hangtime.tuning.channels import policies

routes = Routes("policies", "What a release must meet to reach a channel.", f"{PROJECT}/channels/<name:channel>/policy")


class PolicyInput(Input):
    read_only = ("revision",)

    strict = Flag("Refuse what would otherwise be a warning. Default: false.")
    approvals = whole("How many people besides its author must approve a release. Default: 0.", minimum=0, maximum=100)
    after = Name("A channel that must have served a release first.", allow_none=True)
    fps = Rates("What the gate tests for this channel. Default: the project's.", most=1000, allow_none=True)


@dataclass(frozen=True, kw_only=True)
class PolicyReply(policies.Policy, Complete):
    revision: int


def _response(policy: policies.Policy, revision: int) -> Json[PolicyReply]:
    return respond(PolicyReply(**vars(policy), revision=revision), etag=str(revision))


@routes.add("GET", "", role=Role.QA, statuses=(200, 304), doc=IF_NONE_MATCH)
def get_policy(project: str, channel: str) -> Json[PolicyReply]:
    """Get a channel's policy"""
    with reading(project) as (connection, _):
        return _response(*policies.get_policy(connection, project, channel))


@routes.add("PUT", "", role=Role.ADMIN, body=PolicyInput, example={"strict": True}, errors=(412,), doc=IF_MATCH)
def save_policy(project: str, channel: str, body: dict[str, Any]) -> Json[PolicyReply]:
    """Replace a channel's policy

    The channel need not exist yet. A rollback is never held to it. `If-Match` is honoured but not needed.
    """
    policy = policies.Policy(**body)
    with writing(project) as (change, _):
        return _response(policy, policies.save_policy(change, channel, policy, expected()))
