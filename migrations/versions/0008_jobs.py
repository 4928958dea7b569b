"""Jobs, and a cache of answers that can be pruned. The searches that were kept for good among the judgements go."""

import zlib

import sqlalchemy as sa
from alembic import op

revision = "0008"
down_revision = "0007"

Key = sa.Text().with_variant(sa.Text(collation="C"), "postgresql")
_GZIP = 16 + zlib.MAX_WBITS
_SEARCHES = (b'{"survey":', b'{"goals":')  # how one starts. What a report refers to starts with its `kind`


def upgrade() -> None:
    op.create_table(
        "jobs",
        sa.Column("id", Key, nullable=False),
        sa.Column("project", Key, nullable=False),
        sa.Column("operation", Key, nullable=False),
        sa.Column("role", Key, nullable=False),
        sa.Column("channel", Key),
        sa.Column("request", sa.Text(), nullable=False),
        sa.Column("state", Key, nullable=False),
        sa.Column("attempt", sa.Integer(), nullable=False),
        sa.Column("losses", sa.Integer(), nullable=False),
        sa.Column("beats", sa.Integer(), nullable=False),
        sa.Column("done", sa.Integer(), nullable=False),
        sa.Column("total", sa.Integer(), nullable=False),
        sa.Column("doing", sa.Text(), nullable=False),
        sa.Column("seconds_left", sa.Double()),
        sa.Column("created_at", Key, nullable=False),
        sa.Column("created_by", sa.Text(), nullable=False),
        sa.Column("ended_at", Key),
        sa.Column("status", sa.Integer()),
        sa.PrimaryKeyConstraint("id", name="pk_jobs"),
    )
    op.create_index("ix_jobs_project", "jobs", ["project", "id"])
    op.create_index("ix_jobs_state", "jobs", ["state", "project"])
    op.create_table(
        "job_bodies",
        sa.Column("job", Key, nullable=False),
        sa.Column("body", sa.LargeBinary(), nullable=False),
        sa.PrimaryKeyConstraint("job", name="pk_job_bodies"),
        sa.ForeignKeyConstraint(["job"], ["jobs.id"], name="fk_job_bodies_jobs", ondelete="CASCADE"),
    )
    op.create_table(
        "cached_answers",
        sa.Column("project", Key, nullable=False),
        sa.Column("digest", Key, nullable=False),
        sa.Column("used_at", Key, nullable=False),
        sa.Column("answer", sa.LargeBinary(), nullable=False),
        sa.PrimaryKeyConstraint("project", "digest", name="pk_cached_answers"),
    )
    op.create_index("ix_cached_answers_used_at", "cached_answers", ["project", "used_at"])
    _drop_old_searches()


def _drop_old_searches() -> None:
    """Their digests name an earlier version's code, so nothing would ask for them again."""
    connection = op.get_bind()
    rows = connection.execute(
        sa.text("SELECT project, digest, answer FROM judgements").execution_options(yield_per=500)
    )
    searches = [
        {"project": project, "digest": digest}
        for project, digest, answer in rows
        if zlib.decompressobj(_GZIP).decompress(answer, 16).startswith(_SEARCHES)
    ]
    if searches:
        connection.execute(sa.text("DELETE FROM judgements WHERE project = :project AND digest = :digest"), searches)
