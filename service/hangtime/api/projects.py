"""Projects and their settings."""

from dataclasses import dataclass
from typing import Any

from hangtime.api.http.conditional import IF_MATCH, IF_NONE_MATCH, expected
from hangtime.api.http.context import actor, services
from hangtime.api.http.operations import Json
from hangtime.api.http.routes import PROJECT, PageQuery, Routes, respond
from hangtime.inputs.settings import ProjectInput
from hangtime.physics.model.engines import resolve_loop
from hangtime.physics.model.loop import Loop
from hangtime.tuning import projects
from hangtime.tuning.access.actors import Role
from hangtime.tuning.changes import changing
from hangtime.tuning.paging import Page, Paging

routes = Routes("projects", "A project holds one game's profiles, and the loop and frame rates that they run under.")


@dataclass(frozen=True)
class ResolvedSettings:
    loop: Loop


@dataclass(frozen=True, kw_only=True)
class ProjectReply(projects.Settings):
    name: str
    revision: int
    resolved: ResolvedSettings
    updated_at: str


def _shown(project: projects.Project) -> ProjectReply:
    settings, resolved = vars(project.settings), ResolvedSettings(resolve_loop(project.settings.loop))
    return ProjectReply(
        **settings, name=project.name, revision=project.revision, resolved=resolved, updated_at=project.updated_at
    )


@routes.add("GET", "/v1/projects", role=Role.QA, query=PageQuery)
def list_projects(paging: Paging) -> Page[ProjectReply]:
    """List the projects that this token can see"""
    with services().database.read() as connection:
        page = projects.list_projects(connection, actor(), paging)
    return Page([_shown(project) for project in page.items], page.next)


@routes.add("GET", PROJECT, role=Role.QA, statuses=(200, 304), doc=IF_NONE_MATCH)
def get_project(project: str) -> Json[ProjectReply]:
    """Get a project"""
    with services().database.read() as connection:
        found = projects.get_project(connection, project)
    return respond(_shown(found), etag=str(found.revision))


@routes.add(
    "PUT",
    PROJECT,
    role=Role.DESIGNER,
    body=ProjectInput,
    example={"title": "Demo", "loop": {"engine": "custom"}, "fps": [30, 60, 144]},
    statuses=(200, 201),
    errors=(412,),
    doc=IF_MATCH,
)
def save_project(project: str, body: dict[str, Any]) -> Json[ProjectReply]:
    """Create a project, or replace its settings

    Only an admin of the whole server creates one. `If-Match` is honoured but not needed.
    """
    with changing(services().database, actor(), project) as change:
        saved, created = projects.save_project(
            change, projects.settings_of(change.connection, project).replaced_by(body), expected()
        )
    return respond(_shown(saved), 201 if created else 200, etag=str(saved.revision))
