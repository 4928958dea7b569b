"""Projects and their settings."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Annotated, Any, NamedTuple

from sqlalchemy import Connection, Row, select

from hangtime.physics.model.results import Complete, LoopFields, Shape, Sparse
from hangtime.storage.tables import audit, projects
from hangtime.tuning.access.actors import Actor, no_such_project
from hangtime.tuning.changes import Change
from hangtime.tuning.paging import Page, Paging, page_of
from hangtime.tuning.preconditions import Expected


@dataclass(frozen=True)
class Settings(Complete, Sparse):
    title: str = ""
    loop: LoopFields = field(default_factory=dict)
    fps: list[float] = field(default_factory=lambda: [30, 60, 120, 144, 240])
    tolerance_percent: float = 5
    unit: str = "m"  # for a profile that is saved with none
    min_slack: float = 0.05  # s; a goal whose hardest press has less counts as not reached
    godot: Annotated[dict[str, Any], Shape("GodotOptionsInput")] | None = None

    def replaced_by(self, given: Mapping[str, Any]) -> "Settings":
        """Three stay unless they are given: a reset would relabel new profiles, move the gate, and forget answers."""
        return Settings(**{"unit": self.unit, "min_slack": self.min_slack, "godot": self.godot, **given})


@dataclass(frozen=True)
class Project:
    name: str
    revision: int
    settings: Settings
    draft_version: int
    updated_at: str


def _project(row: Row[Any]) -> Project:
    return Project(row.name, row.revision, Settings(**row.settings), row.draft_version, row.updated_at)


def find_project(connection: Connection, name: str) -> Project | None:
    row = connection.execute(select(projects).where(projects.c.name == name)).first()
    return _project(row) if row else None


def get_project(connection: Connection, name: str) -> Project:
    if project := find_project(connection, name):
        return project
    raise no_such_project(name)


def settings_of(connection: Connection, name: str) -> Settings:
    """The defaults, for a project that is still to be made."""
    project = find_project(connection, name)
    return project.settings if project else Settings()


def list_projects(connection: Connection, actor: Actor, paging: Paging) -> Page[Project]:
    query = select(projects).where(projects.c.name == actor.project) if actor.project else select(projects)
    return page_of(connection, query, projects.c.name, paging, _project)


def save_project(change: Change, settings: Settings, expected: Expected) -> tuple[Project, bool]:
    """Create the project, or replace its settings. Also tells whether it was created."""
    name = change.project
    current = find_project(change.connection, name)
    expected.check(f"Project `{name}`", current.revision if current else None)
    row = {"settings": vars(settings), "updated_at": change.at}
    if current is None:
        change.connection.execute(projects.insert().values(name=name, revision=1, draft_version=1, **row))
        change.record("project.created", name, **vars(settings))
    elif current.settings != settings:
        update = projects.update().where(projects.c.name == name)
        change.connection.execute(update.values(revision=current.revision + 1, **row))
        touch_draft(change)
        change.record("project.changed", name, **vars(settings))
    return get_project(change.connection, name), current is None


def had_settings_from(connection: Connection, project: str, moment: str) -> bool:
    """Whether this project's settings were saved at that moment, which tells its own exports from another server's."""
    query = select(audit.c.id).filter_by(project=project, at=moment).where(audit.c.action.startswith("project."))
    return connection.scalar(query.limit(1)) is not None


class Imports(NamedTuple):
    first_at: str | None
    settings: dict[str, Any] | None  # each as an import last stated it, or as the first one found it


def imports_of(connection: Connection, project: str) -> Imports:
    query = select(projects.c.first_import_at, projects.c.imported_settings).filter_by(name=project)
    return Imports(*connection.execute(query).first() or (None, None))


def note_import(change: Change, **columns: Any) -> None:
    change.connection.execute(projects.update().filter_by(name=change.project).values(columns))


def touch_draft(change: Change) -> None:
    update = projects.update().where(projects.c.name == change.project)
    change.connection.execute(update.values(draft_version=projects.c.draft_version + 1))
