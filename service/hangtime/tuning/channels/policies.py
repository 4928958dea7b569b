"""What an admin requires of every release that goes to a channel."""

from dataclasses import dataclass

from sqlalchemy import Connection, select

from hangtime.errors import Forbidden, Invalid
from hangtime.storage.tables import policies
from hangtime.tuning.access.actors import Role
from hangtime.tuning.changes import Change
from hangtime.tuning.channels.pointers import require_movable
from hangtime.tuning.preconditions import Expected


@dataclass(frozen=True)
class Policy:
    strict: bool = False  # warnings are refusals
    approvals: int = 0
    after: str | None = None  # a channel that must have served the release
    fps: list[float] | None = None  # None follows the project's


def get_policy(connection: Connection, project: str, channel: str) -> tuple[Policy, int]:
    """Also its revision, which is 0 for a channel that was never given one."""
    row = connection.execute(select(policies).filter_by(project=project, channel=channel)).first()
    return (Policy(**row.rules), row.revision) if row else (Policy(), 0)


def save_policy(change: Change, channel: str, policy: Policy, expected: Expected) -> int:
    """Gives its revision. The channel need not exist, so that even its first release can be held to it."""
    require_movable(channel, "/channel")
    _require_no_cycle(change, channel, policy.after)
    current, revision = get_policy(change.connection, change.project, channel)
    expected.check(f"The policy of `{channel}`", revision)
    if policy == current:
        return revision
    key = {"project": change.project, "channel": channel}
    statement = policies.update().filter_by(**key) if revision else policies.insert().values(key)
    change.connection.execute(statement.values(revision=revision + 1, rules=vars(policy)))
    change.record("channel.policy_changed", channel, **vars(policy))
    return revision + 1


def require_right_to_delete(change: Change, channel: str) -> None:
    """Only an admin may delete a channel that has a policy, since a delete would get round its approvals."""
    if get_policy(change.connection, change.project, channel)[0] != Policy() and change.actor.role != Role.ADMIN:
        raise Forbidden(f"`{channel}` has a policy, so deleting it needs the `admin` role. Ask an admin to.")


def policy_rates(connection: Connection, project: str) -> set[float]:
    """All that any channel tests in place of the project's."""
    each_policy = connection.scalars(select(policies.c.rules).filter_by(project=project))
    return {fps for rules in each_policy for fps in rules["fps"] or ()}


def _require_no_cycle(change: Change, channel: str, after: str | None) -> None:
    while after:
        require_movable(after, "/after")
        if after == channel:
            detail = f"`{channel}` would wait for itself, so no release could reach it. Name an earlier channel."
            raise Invalid.at("/after", detail)
        after = get_policy(change.connection, change.project, after)[0].after
