"""The releases that wait for approval, and verdicts in the library that count goals."""

import json

import sqlalchemy as sa
from alembic import op

revision = "0005"
down_revision = "0004"

KEY = sa.Text().with_variant(sa.Text(collation="C"), "postgresql")


def upgrade() -> None:
    requests = op.create_table(
        "approval_requests",
        sa.Column("project", KEY, nullable=False),
        sa.Column("channel", KEY, nullable=False),
        sa.Column("release", sa.Integer(), autoincrement=False, nullable=False),
        sa.Column("force_reason", sa.Text()),
        sa.Column("percent", sa.Integer()),
        sa.Column("created_at", KEY, nullable=False),
        sa.Column("created_by", sa.Text(), nullable=False),
        sa.ForeignKeyConstraint(
            ["project", "release"], ["releases.project", "releases.number"], name="fk_approval_requests_releases"
        ),
        sa.PrimaryKeyConstraint("project", "channel", "release", name="pk_approval_requests"),
    )
    op.bulk_insert(requests, _waiting())
    op.execute("UPDATE profiles SET judged = '' WHERE kind = 'jump' AND project IN (SELECT project FROM levels)")


def _waiting() -> list[dict[str, object]]:
    """Each release that was made for a channel and never reached it, unless it is a draft that a later one replaced."""
    connection = op.get_bind()
    given: dict[tuple[str, str], set[int]] = {}
    for project, channel, details in connection.execute(
        sa.text("SELECT project, subject, details FROM audit WHERE action = 'channel.moved'")
    ):
        move = json.loads(details)
        given.setdefault((project, channel), set()).update([move["release"], move.get("rollout", move)["release"]])

    waiting = []
    for project, number, details in connection.execute(sa.text("SELECT project, number, details FROM releases")):
        made = json.loads(details)
        had = given.get((project, made.get("channel")), set())
        if made.get("channel") and number not in had and (made.get("base") or number > max(had, default=0)):
            kept = {name: made.get(name) for name in ("channel", "force_reason", "created_at", "created_by")}
            waiting.append({"project": project, "release": number, **kept})
    return waiting
