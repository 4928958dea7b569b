"""Which revisions a rename took away, which an import made, and what makes a batch safe to send twice."""

import json
import unicodedata

import sqlalchemy as sa
from alembic import op

revision = "0006"
down_revision = "0005"

KEY = sa.Text().with_variant(sa.Text(collation="C"), "postgresql")


def upgrade() -> None:
    op.add_column("revisions", sa.Column("renamed_at", KEY))
    for table in ("revisions", "level_revisions"):
        op.add_column(table, sa.Column("imported", sa.Boolean(), nullable=False, server_default=sa.false()))
        op.add_column(table, sa.Column("unseen", sa.Text(), nullable=False, server_default="[]"))
    op.add_column("projects", sa.Column("imported_at", KEY))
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
    """Plays the renames again. A revision leaves a name if the new name has its copy, which has the same moment."""
    renames = "SELECT project, subject, details, at FROM audit WHERE action = 'profile.renamed' ORDER BY project, id"
    had_a_history = (
        "SELECT 1 FROM audit WHERE project = :project AND subject = :new AND action = 'profile.saved' AND at < :at"
    )

    def mark(name: str, value: str, twin: str, twin_is: str) -> str:
        return f"""
            UPDATE revisions SET renamed_at = {value} WHERE project = :project AND name = {name} AND created_at <= :at
            AND EXISTS (
                SELECT 1 FROM revisions twin WHERE twin.project = :project AND twin.name = {twin} AND {twin_is}
                AND twin.created_at = revisions.created_at AND twin.document = revisions.document
            )
        """

    for project, old, details, at in _run(renames).all():
        key = {"project": project, "old": old, "new": json.loads(details)["to"], "at": at}
        if not _run(had_a_history, **key).first():  # a rename also copied what an earlier profile had left there
            _run(mark(":new", ":at", ":old", "twin.renamed_at IS NOT NULL"), **key)
        _run(mark(":new", "NULL", ":old", "twin.renamed_at IS NULL"), **key)
        _run(mark(":old", ":at", ":new", "revisions.renamed_at IS NULL"), **key)
    hotfixes = "SELECT project, name, revision, hotfix_of FROM revisions WHERE hotfix_of IS NOT NULL ORDER BY revision"
    for project, name, number, changed in _run(hotfixes).all():
        of = "project = :project AND name = :name AND revision ="
        follow = f"UPDATE revisions SET renamed_at = (SELECT renamed_at FROM revisions WHERE {of} :changed)"
        _run(f"{follow} WHERE {of} :number", project=project, name=name, number=number, changed=changed)


def _mark_imported() -> None:
    """By their moment, which the copies of a renamed profile share."""
    moments: dict[str, list[str]] = {}
    for project, summary, changes in _run("SELECT project, summary, changes FROM batches ORDER BY id").all():
        if (batch := json.loads(summary))["kind"] == "import":
            moments.setdefault(project, []).append(batch["created_at"])
            _run("UPDATE projects SET imported_at = :at WHERE name = :project", at=batch["created_at"], project=project)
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
