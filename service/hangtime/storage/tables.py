"""The tables as the code sees them. Only migrations make them, and a test holds the two together.

Every key is natural, or counted within its project: nothing tells one project about another, and a store can be
copied between databases row for row.
"""

from typing import Any

import orjson
from sqlalchemy import (
    Column,
    Dialect,
    Double,
    ForeignKey,
    ForeignKeyConstraint,
    Index,
    Integer,
    LargeBinary,
    MetaData,
    Table,
    Text,
    TypeDecorator,
)

metadata = MetaData(
    naming_convention={
        "pk": "pk_%(table_name)s",
        "fk": "fk_%(table_name)s_%(referred_table_name)s",
        "uq": "uq_%(table_name)s_%(column_0_name)s",
    }
)


class Json(TypeDecorator[Any]):
    """JSON as plain text, so that both databases give back exactly what they were given."""

    impl = Text
    cache_ok = True

    def process_bind_param(self, value: Any, dialect: Dialect) -> str:
        return orjson.dumps(value).decode()

    def process_result_value(self, value: Any, dialect: Dialect) -> Any:
        return None if value is None else orjson.loads(value)


Key = Text().with_variant(Text(collation="C"), "postgresql")  # sorts by code point, on every server
Timestamp = Key  # ISO 8601 in UTC, of fixed width, so it sorts as text


def _project() -> Column[str]:
    return Column("project", Key, ForeignKey("projects.name"), primary_key=True)


def _authorship() -> tuple[Column[str], Column[str]]:
    return Column("created_at", Timestamp, nullable=False), Column("created_by", Text, nullable=False)


def _of_a_revision() -> ForeignKeyConstraint:
    return ForeignKeyConstraint(
        ["project", "name", "revision"], ["revisions.project", "revisions.name", "revisions.revision"]
    )


def _of_a_release() -> ForeignKeyConstraint:
    return ForeignKeyConstraint(["project", "release"], ["releases.project", "releases.number"])


projects = Table(
    "projects",
    metadata,
    Column("name", Key, primary_key=True),
    Column("revision", Integer, nullable=False),  # of the settings
    Column("settings", Json, nullable=False),
    Column("draft_version", Integer, nullable=False),  # rises whenever the draft bundle may have changed
    Column("updated_at", Timestamp, nullable=False),
)

revisions = Table(
    "revisions",
    metadata,
    _project(),
    Column("name", Key, primary_key=True),
    Column("revision", Integer, primary_key=True, autoincrement=False),
    Column("message", Text, nullable=False),
    *_authorship(),
    Column("document", Json, nullable=False),
)

# Which revision is current, with what the filters need from it. A deleted profile has no row.
profiles = Table(
    "profiles",
    metadata,
    Column("project", Key, primary_key=True),
    Column("name", Key, primary_key=True),
    Column("revision", Integer, nullable=False),
    Column("kind", Key, nullable=False),
    Column("search_text", Text, nullable=False),
    _of_a_revision(),
    Index("ix_profiles_kind", "project", "kind", "name"),
)

profile_tags = Table(
    "profile_tags",
    metadata,
    Column("project", Key, primary_key=True),
    Column("name", Key, primary_key=True),
    Column("tag", Key, primary_key=True),
    ForeignKeyConstraint(["project", "name"], ["profiles.project", "profiles.name"], ondelete="CASCADE"),
    Index("ix_profile_tags_tag", "project", "tag", "name"),
)

shares = Table(
    "shares",
    metadata,
    Column("id", Key, primary_key=True),
    Column("secret_hash", Key, nullable=False, unique=True),
    Column("project", Key, nullable=False),
    Column("name", Key, nullable=False),
    Column("revision", Integer, nullable=False),
    *_authorship(),
    _of_a_revision(),
    Index("ix_shares_profile", "project", "name", "id"),
)

captures = Table(
    "captures",
    metadata,
    _project(),
    Column("name", Key, primary_key=True),
    Column("details", Json, nullable=False),
    Column("frame_times", LargeBinary, nullable=False),  # s, as little-endian float64
)

reports = Table(
    "reports",
    metadata,
    _project(),
    Column("id", Integer, primary_key=True, autoincrement=False),
    Column("verdict", Key, nullable=False),
    Column("label", Key, nullable=False),
    Column("worst_drift_percent", Double, nullable=False),
    Column("created_at", Timestamp, nullable=False),
    Column("summary", Json, nullable=False),
    Column("body", LargeBinary, nullable=False),  # the report as it was first served
    Index("ix_reports_verdict", "project", "verdict", "id"),
    Index("ix_reports_label", "project", "label", "id"),
    Index("ix_reports_drift", "project", "worst_drift_percent", "id"),
    Index("ix_reports_created_at", "project", "created_at", "id"),
)

report_rows = Table(
    "report_rows",
    metadata,
    Column("project", Key, primary_key=True),
    Column("report", Integer, primary_key=True, autoincrement=False),
    Column("profile", Key, primary_key=True),
    Column("fps", Double, primary_key=True),
    Column("drift_percent", Double, nullable=False),
    ForeignKeyConstraint(["project", "report"], ["reports.project", "reports.id"]),
    Index("ix_report_rows_profile", "project", "profile", "report", "fps", "drift_percent"),
    Index("ix_report_rows_fps", "project", "fps", "report", "profile", "drift_percent"),
)

releases = Table(
    "releases",
    metadata,
    _project(),
    Column("number", Integer, primary_key=True, autoincrement=False),
    Column("details", Json, nullable=False),
    Column("settings", Json, nullable=False),
    Column("bundle", LargeBinary, nullable=False),  # kept as bytes, so that no later version can change one
)

release_profiles = Table(
    "release_profiles",
    metadata,
    Column("project", Key, primary_key=True),
    Column("release", Integer, primary_key=True, autoincrement=False),
    Column("name", Key, primary_key=True),
    Column("revision", Integer, nullable=False),
    _of_a_release(),
    _of_a_revision(),
)

channels = Table(
    "channels",
    metadata,
    Column("project", Key, primary_key=True),
    Column("name", Key, primary_key=True),
    Column("release", Integer, nullable=False),
    Column("revision", Integer, nullable=False),  # counts its moves
    Column("updated_at", Timestamp, nullable=False),
    Column("updated_by", Text, nullable=False),
    _of_a_release(),
)

# Every release that a channel has ever pointed at.
served_releases = Table(
    "served_releases",
    metadata,
    Column("project", Key, primary_key=True),
    Column("release", Integer, primary_key=True, autoincrement=False),
    Column("channel", Key, primary_key=True),
    _of_a_release(),
)

tokens = Table(
    "tokens",
    metadata,
    Column("id", Key, primary_key=True),
    Column("secret_hash", Key, nullable=False, unique=True),
    Column("name", Text, nullable=False),
    Column("role", Key, nullable=False),
    Column("project", Key, ForeignKey("projects.name")),  # none for an admin of the whole server
    Column("channels", Json, nullable=False),
    Column("expires_at", Timestamp),
    *_authorship(),
)

audit = Table(
    "audit",
    metadata,
    Column("project", Key, primary_key=True),  # empty for what belongs to no project
    Column("id", Integer, primary_key=True, autoincrement=False),
    Column("at", Timestamp, nullable=False),
    Column("actor", Text, nullable=False),
    Column("token_id", Key),
    Column("action", Key, nullable=False),
    Column("subject", Text, nullable=False),
    Column("details", Json, nullable=False),
)
