"""Finding profiles and their revisions."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from sqlalchemy import Connection, Row, bindparam, exists, select

from hangtime.errors import Fault, Invalid
from hangtime.judging.documents import Document, Revision
from hangtime.judging.revisions import Reference
from hangtime.names import fold
from hangtime.storage.database import Database
from hangtime.storage.tables import audit, profiles, projects, revisions
from hangtime.tuning.history import History
from hangtime.tuning.paging import Page, Paging, page_of
from hangtime.tuning.projects import Settings

_WITH_SETTINGS = (
    select(revisions.c.document, projects.c.settings)
    .join_from(profiles, revisions)
    .join(projects, projects.c.name == profiles.c.project)
    .where(profiles.c.project == bindparam("project"), profiles.c.name == bindparam("name"))
)


@dataclass(frozen=True)
class DeletedProfile:
    name: str
    revision: int
    kind: str
    description: str
    deleted_at: str
    deleted_by: str


class ProfileHistory(History[Document]):
    noun, pointers, revisions = "profile", profiles, revisions
    is_own = revisions.c.renamed_at.is_(None)
    is_save = is_own & revisions.c.hotfix_of.is_(None)

    def revision_in(self, row: Row[Any]) -> Revision:
        renamed_to = row.renamed_at and self.renames.since(row.renamed_at).get(row.name)
        origin = row.message, row.created_at, row.created_by, row.hotfix_of, renamed_to
        return Revision(row.name, row.revision, Document.from_stored(row.document), *origin)

    def names_since(self, moment: str) -> Mapping[str, str]:
        return self.renames.since(moment)

    def renamed_to(self, name: str) -> str | None:
        if name in self.renames.aliases:
            return self.renames.aliases[name]
        last = self._first(self._of(name).order_by(revisions.c.renamed_at.desc().nulls_first()))
        return last.renamed_to if last else None

    def named(self, references: Sequence[Reference]) -> list[Revision]:
        """What a request's `profiles` names, perhaps by an alias. Raises Invalid, listing each that is missing."""
        aliases = self.renames.aliases
        found = [
            self.find(each if each.revision else Reference(aliases.get(each.name, each.name))) for each in references
        ]
        mend = "Check its name. A deleted one needs its revision too, as in `hero@7`."
        if faults := [
            Fault(f"/profiles/{index}", f"{self.not_found(reference).detail} {mend}")
            for index, reference in enumerate(references)
            if found[index] is None
        ]:
            raise Invalid.listing(faults)
        return [revision for revision in found if revision]

    def number_before(self, revision: Revision) -> int:
        """Of the revision that this one was made from. A hotfix is a branch, which the next save does not follow."""
        own = self._of(revision.name).filter_by(revision=revision.number).with_only_columns(revisions.c.renamed_at)
        same_profile = revisions.c.renamed_at.is_not_distinct_from(own.correlate(None).scalar_subquery())
        saves = self._of(revision.name).where(same_profile, revisions.c.revision < revision.number)
        earlier = self._first(saves.filter_by(hotfix_of=None).order_by(revisions.c.revision.desc()))
        return revision.hotfix_of or (earlier or revision).number

    def under_present_name(self, revision: Revision) -> Revision:
        """The copy that a rename made of it, or itself."""
        if (name := revision.renamed_to) is None:
            return revision
        copy = self._first(self._of(name).where(self.is_own).filter_by(created_at=revision.created_at))
        return copy or self.last_saves([name])[name]


def current_with_settings(database: Database, project: str, name: str) -> tuple[Document, Settings] | None:
    """In one statement, which needs no transaction: an editor asks for this as fast as it can draw."""
    with database.connect() as connection:
        row = connection.execute(_WITH_SETTINGS, {"project": project, "name": name}).first()
    return (Document.from_stored(row[0]), Settings(**row[1])) if row else None


def current_names(connection: Connection, project: str) -> Sequence[str]:
    return connection.scalars(select(profiles.c.name).filter_by(project=project).order_by(profiles.c.name)).all()


def list_deleted(connection: Connection, project: str, paging: Paging, name: str | None = None) -> Page[DeletedProfile]:
    """Each name's last deletion, unless the profile has come back: under that name, or under another by now."""
    later = audit.alias()
    deleted_again = exists().where(
        *(later.c[key] == audit.c[key] for key in ("project", "action", "subject")), later.c.id > audit.c.id
    )
    in_use = exists().where(profiles.c.project == project, profiles.c.name == audit.c.subject)
    has_history = exists().where(
        revisions.c.project == project, revisions.c.name == audit.c.subject, ProfileHistory.is_own
    )
    query = select(audit).filter_by(project=project, action="profile.deleted")
    query = query.where(has_history, ~in_use, ~deleted_again)
    query = query.where(audit.c.subject == name) if name else query
    history = ProfileHistory(connection, project)

    def deleted(row: Row[Any]) -> DeletedProfile:
        last = history.get(Reference(row.subject, row.details["revision"]))
        return DeletedProfile(last.name, last.number, last.document.kind, last.document.description, row.at, row.actor)

    return page_of(connection, query, audit.c.id, paging, deleted, descending=True)


def searchable(text: str) -> str:
    return fold(text.casefold())
