"""The first tables."""

import sqlalchemy as sa
from alembic import op

revision = "0001"
down_revision = None

KEY = sa.Text().with_variant(sa.Text(collation="C"), "postgresql")


def upgrade() -> None:
    op.create_table(
        "audit",
        sa.Column("project", KEY, nullable=False),
        sa.Column("id", sa.Integer(), autoincrement=False, nullable=False),
        sa.Column("at", KEY, nullable=False),
        sa.Column("actor", sa.Text(), nullable=False),
        sa.Column("token_id", KEY, nullable=True),
        sa.Column("action", KEY, nullable=False),
        sa.Column("subject", sa.Text(), nullable=False),
        sa.Column("details", sa.Text(), nullable=False),
        sa.PrimaryKeyConstraint("project", "id", name="pk_audit"),
    )
    op.create_table(
        "projects",
        sa.Column("name", KEY, nullable=False),
        sa.Column("revision", sa.Integer(), nullable=False),
        sa.Column("settings", sa.Text(), nullable=False),
        sa.Column("draft_version", sa.Integer(), nullable=False),
        sa.Column("updated_at", KEY, nullable=False),
        sa.PrimaryKeyConstraint("name", name="pk_projects"),
    )
    op.create_table(
        "captures",
        sa.Column("project", KEY, nullable=False),
        sa.Column("name", KEY, nullable=False),
        sa.Column("details", sa.Text(), nullable=False),
        sa.Column("frame_times", sa.LargeBinary(), nullable=False),
        sa.ForeignKeyConstraint(["project"], ["projects.name"], name="fk_captures_projects"),
        sa.PrimaryKeyConstraint("project", "name", name="pk_captures"),
    )
    op.create_table(
        "releases",
        sa.Column("project", KEY, nullable=False),
        sa.Column("number", sa.Integer(), autoincrement=False, nullable=False),
        sa.Column("details", sa.Text(), nullable=False),
        sa.Column("settings", sa.Text(), nullable=False),
        sa.Column("bundle", sa.LargeBinary(), nullable=False),
        sa.ForeignKeyConstraint(["project"], ["projects.name"], name="fk_releases_projects"),
        sa.PrimaryKeyConstraint("project", "number", name="pk_releases"),
    )
    op.create_table(
        "reports",
        sa.Column("project", KEY, nullable=False),
        sa.Column("id", sa.Integer(), autoincrement=False, nullable=False),
        sa.Column("verdict", KEY, nullable=False),
        sa.Column("label", KEY, nullable=False),
        sa.Column("worst_drift_percent", sa.Double(), nullable=False),
        sa.Column("created_at", KEY, nullable=False),
        sa.Column("summary", sa.Text(), nullable=False),
        sa.Column("body", sa.LargeBinary(), nullable=False),
        sa.ForeignKeyConstraint(["project"], ["projects.name"], name="fk_reports_projects"),
        sa.PrimaryKeyConstraint("project", "id", name="pk_reports"),
    )
    op.create_index("ix_reports_created_at", "reports", ["project", "created_at", "id"])
    op.create_index("ix_reports_drift", "reports", ["project", "worst_drift_percent", "id"])
    op.create_index("ix_reports_label", "reports", ["project", "label", "id"])
    op.create_index("ix_reports_verdict", "reports", ["project", "verdict", "id"])
    op.create_table(
        "revisions",
        sa.Column("project", KEY, nullable=False),
        sa.Column("name", KEY, nullable=False),
        sa.Column("revision", sa.Integer(), autoincrement=False, nullable=False),
        sa.Column("message", sa.Text(), nullable=False),
        sa.Column("created_at", KEY, nullable=False),
        sa.Column("created_by", sa.Text(), nullable=False),
        sa.Column("document", sa.Text(), nullable=False),
        sa.ForeignKeyConstraint(["project"], ["projects.name"], name="fk_revisions_projects"),
        sa.PrimaryKeyConstraint("project", "name", "revision", name="pk_revisions"),
    )
    op.create_table(
        "tokens",
        sa.Column("id", KEY, nullable=False),
        sa.Column("secret_hash", KEY, nullable=False),
        sa.Column("name", sa.Text(), nullable=False),
        sa.Column("role", KEY, nullable=False),
        sa.Column("project", KEY, nullable=True),
        sa.Column("channels", sa.Text(), nullable=False),
        sa.Column("expires_at", KEY, nullable=True),
        sa.Column("created_at", KEY, nullable=False),
        sa.Column("created_by", sa.Text(), nullable=False),
        sa.ForeignKeyConstraint(["project"], ["projects.name"], name="fk_tokens_projects"),
        sa.PrimaryKeyConstraint("id", name="pk_tokens"),
        sa.UniqueConstraint("secret_hash", name="uq_tokens_secret_hash"),
    )
    op.create_table(
        "channels",
        sa.Column("project", KEY, nullable=False),
        sa.Column("name", KEY, nullable=False),
        sa.Column("release", sa.Integer(), nullable=False),
        sa.Column("revision", sa.Integer(), nullable=False),
        sa.Column("updated_at", KEY, nullable=False),
        sa.Column("updated_by", sa.Text(), nullable=False),
        sa.ForeignKeyConstraint(
            ["project", "release"], ["releases.project", "releases.number"], name="fk_channels_releases"
        ),
        sa.PrimaryKeyConstraint("project", "name", name="pk_channels"),
    )
    op.create_table(
        "profiles",
        sa.Column("project", KEY, nullable=False),
        sa.Column("name", KEY, nullable=False),
        sa.Column("revision", sa.Integer(), nullable=False),
        sa.Column("kind", KEY, nullable=False),
        sa.Column("search_text", sa.Text(), nullable=False),
        sa.ForeignKeyConstraint(
            ["project", "name", "revision"],
            ["revisions.project", "revisions.name", "revisions.revision"],
            name="fk_profiles_revisions",
        ),
        sa.PrimaryKeyConstraint("project", "name", name="pk_profiles"),
    )
    op.create_index("ix_profiles_kind", "profiles", ["project", "kind", "name"])
    op.create_table(
        "release_profiles",
        sa.Column("project", KEY, nullable=False),
        sa.Column("release", sa.Integer(), autoincrement=False, nullable=False),
        sa.Column("name", KEY, nullable=False),
        sa.Column("revision", sa.Integer(), nullable=False),
        sa.ForeignKeyConstraint(
            ["project", "name", "revision"],
            ["revisions.project", "revisions.name", "revisions.revision"],
            name="fk_release_profiles_revisions",
        ),
        sa.ForeignKeyConstraint(
            ["project", "release"], ["releases.project", "releases.number"], name="fk_release_profiles_releases"
        ),
        sa.PrimaryKeyConstraint("project", "release", "name", name="pk_release_profiles"),
    )
    op.create_table(
        "report_rows",
        sa.Column("project", KEY, nullable=False),
        sa.Column("report", sa.Integer(), autoincrement=False, nullable=False),
        sa.Column("profile", KEY, nullable=False),
        sa.Column("fps", sa.Double(), nullable=False),
        sa.Column("drift_percent", sa.Double(), nullable=False),
        sa.ForeignKeyConstraint(
            ["project", "report"], ["reports.project", "reports.id"], name="fk_report_rows_reports"
        ),
        sa.PrimaryKeyConstraint("project", "report", "profile", "fps", name="pk_report_rows"),
    )
    op.create_index("ix_report_rows_fps", "report_rows", ["project", "fps", "report", "profile", "drift_percent"])
    op.create_index("ix_report_rows_profile", "report_rows", ["project", "profile", "report", "fps", "drift_percent"])
    op.create_table(
        "served_releases",
        sa.Column("project", KEY, nullable=False),
        sa.Column("release", sa.Integer(), autoincrement=False, nullable=False),
        sa.Column("channel", KEY, nullable=False),
        sa.ForeignKeyConstraint(
            ["project", "release"], ["releases.project", "releases.number"], name="fk_served_releases_releases"
        ),
        sa.PrimaryKeyConstraint("project", "release", "channel", name="pk_served_releases"),
    )
    op.create_table(
        "shares",
        sa.Column("id", KEY, nullable=False),
        sa.Column("secret_hash", KEY, nullable=False),
        sa.Column("project", KEY, nullable=False),
        sa.Column("name", KEY, nullable=False),
        sa.Column("revision", sa.Integer(), nullable=False),
        sa.Column("created_at", KEY, nullable=False),
        sa.Column("created_by", sa.Text(), nullable=False),
        sa.ForeignKeyConstraint(
            ["project", "name", "revision"],
            ["revisions.project", "revisions.name", "revisions.revision"],
            name="fk_shares_revisions",
        ),
        sa.PrimaryKeyConstraint("id", name="pk_shares"),
        sa.UniqueConstraint("secret_hash", name="uq_shares_secret_hash"),
    )
    op.create_index("ix_shares_profile", "shares", ["project", "name", "id"])
    op.create_table(
        "profile_tags",
        sa.Column("project", KEY, nullable=False),
        sa.Column("name", KEY, nullable=False),
        sa.Column("tag", KEY, nullable=False),
        sa.ForeignKeyConstraint(
            ["project", "name"],
            ["profiles.project", "profiles.name"],
            name="fk_profile_tags_profiles",
            ondelete="CASCADE",
        ),
        sa.PrimaryKeyConstraint("project", "name", "tag", name="pk_profile_tags"),
    )
    op.create_index("ix_profile_tags_tag", "profile_tags", ["project", "tag", "name"])
