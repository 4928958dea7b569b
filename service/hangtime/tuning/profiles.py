"""Saving and finding profiles. Revisions are only ever added."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from sqlalchemy import ColumnElement, Connection, Row, Table, and_, bindparam, func, select

from hangtime.errors import Fault, Invalid, NotFound
from hangtime.names import fold
from hangtime.storage.tables import profile_tags, profiles, revisions
from hangtime.tuning.changes import Change
from hangtime.tuning.documents import Document, Reference, Revision
from hangtime.tuning.paging import Page, Paging, page_of
from hangtime.tuning.preconditions import Expected
from hangtime.tuning.projects import touch_draft

NAMES_PER_QUERY = 500


def revision_from(row: Row[Any]) -> Revision:
    return Revision(row.name, row.revision, Document(**row.document), row.message, row.created_at, row.created_by)


def points_at_revision(table: Table) -> ColumnElement[bool]:
    return and_(*(table.c[key] == revisions.c[key] for key in ("project", "name", "revision")))


_CURRENT = select(revisions).join_from(profiles, revisions, points_at_revision(profiles))


def _no_such_profile(project: str, name: Reference | str) -> NotFound:
    return NotFound(f"Project `{project}` has no profile `{name}`.")


def find_revision(connection: Connection, project: str, reference: Reference) -> Revision | None:
    """A numbered revision is found even after a delete."""
    if reference.revision is None:
        query = _CURRENT.where(profiles.c.project == project, profiles.c.name == reference.name)
    else:
        query = select(revisions).filter_by(project=project, name=reference.name, revision=reference.revision)
    row = connection.execute(query).first()
    return revision_from(row) if row else None


def get_revision(connection: Connection, project: str, reference: Reference) -> Revision:
    if revision := find_revision(connection, project, reference):
        return revision
    raise _no_such_profile(project, reference)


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


def current_revisions(connection: Connection, project: str) -> Iterator[Revision]:
    """Every profile that is not deleted, by name."""
    return map(
        revision_from, connection.execute(_CURRENT.where(profiles.c.project == project).order_by(profiles.c.name))
    )


def list_profiles(
    connection: Connection,
    project: str,
    paging: Paging,
    kind: str | None = None,
    tag: str | None = None,
    q: str | None = None,
) -> Page[Revision]:
    query, key = _CURRENT.where(profiles.c.project == project), profiles.c.name
    if kind:
        query = query.where(profiles.c.kind == kind)
    if q:
        query = query.where(profiles.c.search_text.contains(_searchable(q), autoescape=True))
    if tag:
        query, key = query.join(profile_tags).where(profile_tags.c.tag == fold(tag)), profile_tags.c.name
    return page_of(connection, query, key, paging, revision_from)


def list_revisions(connection: Connection, project: str, name: str, paging: Paging) -> Page[Revision]:
    """Newest first."""
    if name not in latest_numbers(connection, project, [name]):
        raise _no_such_profile(project, name)
    query = select(revisions).filter_by(project=project, name=name)
    return page_of(connection, query, revisions.c.revision, paging, revision_from, descending=True)


def latest_numbers(connection: Connection, project: str, names: Sequence[str]) -> dict[str, int]:
    """The highest revision of each name that has ever been saved."""
    query = select(revisions.c.name, func.max(revisions.c.revision)).where(revisions.c.project == project)
    latest: dict[str, int] = {}
    for start in range(0, len(names), NAMES_PER_QUERY):
        some = query.where(revisions.c.name.in_(names[start : start + NAMES_PER_QUERY])).group_by(revisions.c.name)
        latest.update((name, number) for name, number in connection.execute(some))
    return latest


def current_to_change(change: Change, name: str, expected: Expected, *, required: bool = True) -> Revision | None:
    current = find_revision(change.connection, change.project, Reference(name))
    expected.check(f"Profile `{name}`", current.number if current else None, required=required)
    return current


def existing_to_change(change: Change, name: str, expected: Expected) -> Revision:
    """One that was deleted since it was read is stale; one that never was is not found."""
    if name not in latest_numbers(change.connection, change.project, [name]):
        raise _no_such_profile(change.project, name)
    if current := current_to_change(change, name, expected):
        return current
    raise _no_such_profile(change.project, name)


def save_profile(change: Change, name: str, document: Document, message: str, current: Revision | None) -> Revision:
    """`current` is from `current_to_change`. A save that changes nothing makes no revision."""
    if current and current.document == document:
        return current
    return add_revisions(change, {name: document}, message)[0]


def restore_profile(change: Change, name: str, number: int, message: str, expected: Expected) -> Revision:
    """A new revision equal to an old one. It loses nothing, so `expected` is honoured but not required."""
    old = get_revision(change.connection, change.project, Reference(name, number))
    current = current_to_change(change, name, expected, required=False)
    return save_profile(change, name, old.document, message or f"Restore revision {number}", current)


def delete_profile(change: Change, name: str, expected: Expected) -> None:
    current = existing_to_change(change, name, expected)
    _forget_current(change, [name])
    change.record("profile.deleted", name, revision=current.number)


def add_revisions(change: Change, documents: Mapping[str, Document], message: str) -> list[Revision]:
    """Make each document its profile's current revision, in a few statements however many there are."""
    if not documents:
        return []
    latest = latest_numbers(change.connection, change.project, list(documents))
    added = [
        Revision(name, latest.get(name, 0) + 1, document, message, **change.authorship)
        for name, document in documents.items()
    ]
    _forget_current(change, list(documents))
    rows: dict[Table, list[dict[str, Any]]] = {revisions: [], profiles: [], profile_tags: []}
    for revision in added:
        document, key = revision.document, {"project": change.project, "name": revision.name}
        numbered = key | {"revision": revision.number}
        search_text = _searchable("\n".join([revision.name, document.description, *document.tags]))
        rows[revisions].append(numbered | change.authorship | {"message": message, "document": document.as_dict()})
        rows[profiles].append(numbered | {"kind": document.kind, "search_text": search_text})
        rows[profile_tags].extend(key | {"tag": tag} for tag in {fold(tag) for tag in document.tags})
        change.record("profile.saved", revision.name, revision=revision.number, message=message)
    for table, values in rows.items():
        if values:
            change.connection.execute(table.insert(), values)
    return added


def _forget_current(change: Change, names: list[str]) -> None:
    delete = profiles.delete().where(profiles.c.project == change.project, profiles.c.name == bindparam("each"))
    change.connection.execute(delete, [{"each": name} for name in names])
    touch_draft(change)


def _searchable(text: str) -> str:
    return fold(text.casefold())
