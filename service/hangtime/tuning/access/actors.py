"""Who is acting, and what their role lets them do."""

from dataclasses import dataclass
from enum import StrEnum

from hangtime.errors import Forbidden, NotFound


class Role(StrEnum):
    """Each may do all that those above it may."""

    GAME = "game"
    QA = "qa"
    DESIGNER = "designer"
    ADMIN = "admin"


_RANKS = {role: rank for rank, role in enumerate(Role)}


@dataclass(frozen=True)
class Actor:
    name: str
    role: Role
    project: str | None = None  # None is the whole server
    channels: tuple[str, ...] = ()  # what a game token may fetch, or a designer's may move; for a designer, none is all
    token_id: str | None = None
    expires_at: str | None = None

    def has(self, role: Role) -> bool:
        return _RANKS[self.role] >= _RANKS[role]

    def require(self, role: Role, project: str | None = None) -> None:
        """Scope comes before role, so that another project looks just like one that does not exist."""
        if project is not None and self.project not in (None, project):
            raise no_such_project(project)
        if not self.has(role):
            raise Forbidden(f"This needs the `{role}` role, and this token's is `{self.role}`. Ask an admin for one.")

    def require_whole_server(self) -> None:
        if self.project is not None:
            raise Forbidden("This needs an admin of the whole server, and this token is for one project.")

    def require_channel(self, channel: str) -> None:
        if self.channels and channel not in self.channels:
            own = ", ".join(f"`{each}`" for each in self.channels)
            raise Forbidden(f"This token may not change `{channel}`: it is limited to {own}. Ask an admin for one.")

    def may_fetch(self, channel: str) -> bool:
        return self.role != Role.GAME or channel in self.channels


SERVER_ADMIN = Actor("admin", Role.ADMIN)


def no_such_project(name: str) -> NotFound:
    return NotFound(f"There is no project `{name}` that this token can see.")
