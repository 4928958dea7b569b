"""Finding profiles and their revisions."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import Any

from sqlalchemy import Connection, Row, bindparam, exists, func, select

from hangtime.errors import Fault, Invalid, NotFound
from hangtime.judging.documents import Document, Reference, Revision
from hangtime.names import fold
from hangtime.storage.batching import in_batches
from hangtime.storage.database import Database
from hangtime.storage.tables import audit, profile_aliases, profiles, projects, revisions
from hangtime.tuning.paging import Page, Paging, page_of
from hangtime.tuning.projects import Settings


@dataclass(frozen=True)
class DeletedProfile:
    name: str
    revision: int
    kind: str
    description: str
    deleted_at: str
    deleted_by: str


def revision_from(row: Row[Any]) -> Revision:
    return Revision(
        row.name,
        row.revision,
        Document.from_stored(row.document),
        row.message,
        row.created_at,
        row.created_by,
        row.hotfix_of,
    )


_CURRENT = select(revisions).join_from(profiles, revisions)
_WITH_SETTINGS = (
    _CURRENT.with_only_columns(revisions.c.document, projects.c.settings)
    .join(projects, projects.c.name == profiles.c.project)
    .where(profiles.c.project == bindparam("project"), profiles.c.name == bindparam("name"))
)


def no_such_profile(connection: Connection, project: str, reference: Reference) -> NotFound:
    owner = connection.scalar(select(profile_aliases.c.name).filter_by(project=project, alias=reference.name))
    return NotFound(f"Project `{project}` has no profile `{reference}`." + (f" It is now `{owner}`." if owner else ""))


def find_revision(connection: Connection, project: str, reference: Reference) -> Revision | None:
    """A numbered revision is found even after a delete."""
    if reference.revision is None:
        query = _CURRENT.where(profiles.c.project == project, profiles.c.name == reference.name)
    else:
        query = select(revisions).filter_by(project=project, name=reference.name, revision=reference.revision)
    row = connection.execute(query).first()
    return revision_from(row) if row else None


def current_with_settings(database: Database, project: str, name: str) -> tuple[Document, Settings] | None:
    """In one statement, which needs no transaction: an editor asks for this as fast as it can draw."""
    with database.connect() as connection:
        row = connection.execute(_WITH_SETTINGS, {"project": project, "name": name}).first()
    return (Document.from_stored(row[0]), Settings(**row[1])) if row else None


def get_revision(connection: Connection, project: str, reference: Reference) -> Revision:
    if revision := find_revision(connection, project, reference):
        return revision
    raise no_such_profile(connection, project, reference)


def named_revisions(connection: Connection, project: str, references: Sequence[Reference]) -> list[Revision]:
    """The revisions that a request's `profiles` names. Raises Invalid, listing each that does not exist."""
    found = [find_revision(connection, project, reference) for reference in references]
    mend = "Check its name. A deleted one needs its revision too, as in `hero@7`."
    if faults := [
        Fault(f"/profiles/{index}", f"Project `{project}` has no profile `{reference}`. {mend}")
        for index, reference in enumerate(references)
        if found[index] is None
    ]:
        raise Invalid.listing(faults)
    return [revision for revision in found if revision]


def revisions_named(connection: Connection, project: str, names: Iterable[str]) -> dict[str, Revision]:
    """The current revisions of those that exist."""
    query = _CURRENT.where(profiles.c.project == project)
    found = (connection.execute(query.where(profiles.c.name.in_(some))) for some in in_batches(names))
    return {row.name: revision_from(row) for rows in found for row in rows}


def current_revisions(connection: Connection, project: str) -> Iterator[Revision]:
    """Every profile that is not deleted, by name."""
    return map(
        revision_from, connection.execute(_CURRENT.where(profiles.c.project == project).order_by(profiles.c.name))
    )


def current_names(connection: Connection, project: str) -> Sequence[str]:
    return connection.scalars(select(profiles.c.name).filter_by(project=project).order_by(profiles.c.name)).all()


def present_names(connection: Connection, project: str) -> dict[str, str]:
    """Of the profiles that have been renamed, by their aliases."""
    return {row.alias: row.name for row in connection.execute(select(profile_aliases).filter_by(project=project))}


def list_revisions(connection: Connection, project: str, name: str, paging: Paging) -> Page[Revision]:
    """Newest first."""
    if name not in latest_numbers(connection, project, [name]):
        raise no_such_profile(connection, project, Reference(name))
    query = select(revisions).filter_by(project=project, name=name)
    return page_of(connection, query, revisions.c.revision, paging, revision_from, descending=True)


def number_before(connection: Connection, project: str, revision: Revision) -> int:
    """Of the revision that this one was made from. A hotfix is a branch, which the next save does not follow."""
    earlier = select(func.max(revisions.c.revision)).where(revisions.c.revision < revision.number)
    saves = earlier.filter_by(project=project, name=revision.name, hotfix_of=None)
    return revision.hotfix_of or connection.scalar(saves) or revision.number


def current_at(connection: Connection, project: str, name: str, moment: str) -> Revision | None:
    saves = select(revisions).filter_by(project=project, name=name, hotfix_of=None)
    query = saves.where(revisions.c.created_at <= moment).order_by(revisions.c.revision.desc()).limit(1)
    row = connection.execute(query).first()
    return revision_from(row) if row else None


def latest_numbers(connection: Connection, project: str, names: Sequence[str]) -> dict[str, int]:
    """The highest revision of each name that has ever been saved."""
    query = select(revisions.c.name, func.max(revisions.c.revision)).where(revisions.c.project == project)
    found = (
        connection.execute(query.where(revisions.c.name.in_(some)).group_by(revisions.c.name))
        for some in in_batches(names)
    )
    return {name: number for rows in found for name, number in rows}


def list_deleted(connection: Connection, project: str, paging: Paging, name: str | None = None) -> Page[DeletedProfile]:
    """Each name's last deletion, unless the name is in use again."""
    later = audit.alias()
    deleted_again = exists().where(
        *(later.c[key] == audit.c[key] for key in ("project", "action", "subject")), later.c.id > audit.c.id
    )
    in_use = exists().where(profiles.c.project == project, profiles.c.name == audit.c.subject)
    query = select(audit).filter_by(project=project, action="profile.deleted").where(~in_use, ~deleted_again)
    query = query.where(audit.c.subject == name) if name else query

    def deleted(row: Row[Any]) -> DeletedProfile:
        last = get_revision(connection, project, Reference(row.subject, row.details["revision"]))
        return DeletedProfile(last.name, last.number, last.document.kind, last.document.description, row.at, row.actor)

    return page_of(connection, query, audit.c.id, paging, deleted, descending=True)


def searchable(text: str) -> str:
    return fold(text.casefold())
