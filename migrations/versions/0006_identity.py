"""Which revisions a rename took away, which an import made, and what makes a batch safe to send twice."""

import json
import unicodedata
from collections.abc import Iterator
from dataclasses import dataclass, field
from datetime import UTC, datetime

import sqlalchemy as sa
from alembic import op

revision = "0006"
down_revision = "0005"

KEY = sa.Text().with_variant(sa.Text(collation="C"), "postgresql")


@dataclass
class _Profile:
    saves: set[object] = field(default_factory=set)
    left: dict[str, str] = field(default_factory=dict)  # when it last left each of its old names


def upgrade() -> None:
    op.add_column("revisions", sa.Column("renamed_at", KEY))
    for table in ("revisions", "level_revisions"):
        op.add_column(table, sa.Column("imported", sa.Boolean(), nullable=False, server_default=sa.false()))
        op.add_column(table, sa.Column("unseen", sa.Text(), nullable=False, server_default="[]"))
    op.add_column("projects", sa.Column("first_import_at", KEY))
    op.add_column("projects", sa.Column("imported_settings", sa.Text()))
    op.add_column("batches", sa.Column("retry_key", KEY))
    op.add_column("batches", sa.Column("result", sa.LargeBinary()))
    op.create_index("ix_batches_retry_key", "batches", ["project", "retry_key"])
    _mark_renamed()
    _mark_imported()
    _search_aliases()


def _run(statement: str, **values: object) -> sa.CursorResult[tuple[object, ...]]:
    return op.get_bind().execute(sa.text(statement), values)


def _mark_renamed() -> None:
    update = "UPDATE revisions SET renamed_at = :at WHERE project = :project AND name = :name AND revision = :number"
    for project in _run("SELECT DISTINCT project FROM audit WHERE action = 'profile.renamed'").scalars().all():
        for name, number, at in list(_left_behind(project)):
            _run(update, project=project, name=name, number=number, at=at)


def _left_behind(project: str) -> Iterator[tuple[str, int, str]]:
    """The revisions that stand under a name which their profile does not have, each with when it left that name.

    A rename copied every row of the old name, even those of an earlier profile. A copy has its original's moment and
    document, and the audit log tells whose the original was.
    """
    columns = "name, revision, hotfix_of, created_at, document"
    rows = _run(f"SELECT {columns} FROM revisions WHERE project = :project ORDER BY revision", project=project).all()
    contents: dict[tuple[str, int], object] = {}
    for name, number, hotfix_of, *content in rows:
        contents[name, number] = contents[name, hotfix_of] if hotfix_of else hash(tuple(content))

    owners: dict[str, _Profile] = {}
    log = "SELECT action, subject, details, at FROM audit WHERE project = :project ORDER BY id"
    for action, name, details, at in _run(log, project=project).all():
        if action == "profile.saved":
            owners.setdefault(name, _Profile()).saves.add(contents[name, json.loads(details)["revision"]])
        elif action == "profile.renamed":
            moving, taking = owners.pop(name), owners.setdefault(json.loads(details)["to"], _Profile())
            taking.saves |= moving.saves  # it carries on the history of a deleted profile of that name
            taking.left |= moving.left | {name: at}

    now = datetime.now(UTC).isoformat(timespec="microseconds").replace("+00:00", "Z")
    left = {(name, save): at for each in owners.values() for name, at in each.left.items() for save in each.saves}
    for (name, number), save in contents.items():
        if name not in owners or save not in owners[name].saves:
            yield name, number, left.get((name, save), now)


def _mark_imported() -> None:
    """By their moment, which a renamed profile's copies share. The last import counts as the first that guards."""
    moments: dict[str, list[str]] = {}
    for project, summary, changes in _run("SELECT project, summary, changes FROM batches ORDER BY id").all():
        if (batch := json.loads(summary))["kind"] == "import":
            moments.setdefault(project, []).append(batch["created_at"])
            _run(
                "UPDATE projects SET first_import_at = :at WHERE name = :project",
                at=batch["created_at"],
                project=project,
            )
            if settings := json.loads(changes)["settings"]:
                update = "UPDATE projects SET imported_settings = :settings WHERE name = :project"
                _run(update, settings=json.dumps(settings[1]), project=project)
    for name in ("revisions", "level_revisions"):
        table = sa.table(name, sa.column("project"), sa.column("created_at"), sa.column("imported"))
        for project, each in moments.items():
            for start in range(0, len(each), 500):
                made = table.update().where(
                    table.c.project == project, table.c.created_at.in_(each[start : start + 500])
                )
                op.execute(made.values(imported=sa.true()))


def _search_aliases() -> None:
    """SQLite's index follows only inserts and deletes, so it is told of each change here."""
    is_sqlite = op.get_bind().dialect.name == "sqlite"
    which = "WHERE project = :project AND name = :name"
    indexed = f"id, search_text FROM search_keys NATURAL JOIN profiles {which}"
    for project, name, alias in _run("SELECT project, name, alias FROM profile_aliases").all():
        key = {"project": project, "name": name}
        if is_sqlite:
            _run(f"INSERT INTO search_index (search_index, rowid, text) SELECT 'delete', {indexed}", **key)
        line = "\n" + unicodedata.normalize("NFC", alias.casefold().lower())
        _run(f"UPDATE profiles SET search_text = search_text || :line {which}", **key, line=line)
        if is_sqlite:
            _run(f"INSERT INTO search_index (rowid, text) SELECT {indexed}", **key)
