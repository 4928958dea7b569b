"""The tables as the code sees them. Only migrations make them, and a test holds the two together.

Every key is natural, or counted within its project: nothing tells one project about another, and a store can be
copied between databases row for row.
"""

import gzip
from typing import Any

import orjson
from sqlalchemy import (
    Boolean,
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
    column,
    false,
)

from hangtime.physics.model.metric_names import ANY_METRIC

metadata = MetaData(
    naming_convention={
        "pk": "pk_%(table_name)s",
        "fk": "fk_%(table_name)s_%(referred_table_name)s",
        "uq": "uq_%(table_name)s_%(column_0_name)s",
    }
)


class JsonText(TypeDecorator[Any]):
    """JSON as plain text, so that both databases give back exactly what they were given."""

    impl = Text
    cache_ok = True

    def process_bind_param(self, value: Any, dialect: Dialect) -> str:
        return orjson.dumps(value).decode()

    def process_result_value(self, value: Any, dialect: Dialect) -> Any:
        return None if value is None else orjson.loads(value)


class PackedJson(TypeDecorator[bytes]):
    """JSON as bytes, compressed, since it is most of what a store holds. Format 0001 stored them plain."""

    impl = LargeBinary
    cache_ok = True

    def process_bind_param(self, value: Any, dialect: Dialect) -> bytes:
        return gzip.compress(value, 1, mtime=0)

    def process_result_value(self, value: Any, dialect: Dialect) -> Any:
        return value if value is None or value.startswith(b"{") else gzip.decompress(value)


Key = Text().with_variant(Text(collation="C"), "postgresql")  # sorts by code point, on every server
Timestamp = Key  # ISO 8601 in UTC, of fixed width, so it sorts as text


def _project() -> Column[str]:
    return Column("project", Key, ForeignKey("projects.name"), primary_key=True)


def _authorship() -> tuple[Column[str], Column[str]]:
    return Column("created_at", Timestamp, nullable=False), Column("created_by", Text, nullable=False)


def _import_mark() -> tuple[Column[bool], Column[Any]]:
    """Whether an import left its document at this revision, and the saved fields that no import had stated."""
    imported = Column("imported", Boolean, nullable=False, server_default=false())
    return imported, Column("unseen", JsonText, nullable=False, server_default="[]")


def _of_a_revision(table: str = "revisions") -> ForeignKeyConstraint:
    keys = ["project", "name", "revision"]
    return ForeignKeyConstraint(keys, [f"{table}.{key}" for key in keys])


def _of_a_release() -> ForeignKeyConstraint:
    return ForeignKeyConstraint(["project", "release"], ["releases.project", "releases.number"])


def _metric_index(metric: str) -> Index:
    has_it = column(metric).is_not(None)
    return Index(f"ix_profiles_{metric}", "project", metric, "name", sqlite_where=has_it, postgresql_where=has_it)


projects = Table(
    "projects",
    metadata,
    Column("name", Key, primary_key=True),
    Column("revision", Integer, nullable=False),  # of the settings
    Column("settings", JsonText, nullable=False),
    Column("draft_version", Integer, nullable=False),  # rises whenever the draft bundle may have changed
    Column("updated_at", Timestamp, nullable=False),
    Column("first_import_at", Timestamp),  # from then on, an import does not undo a save
    Column("imported_settings", JsonText),  # each as an import last stated it, or as the first import found it
)

revisions = Table(
    "revisions",
    metadata,
    _project(),
    Column("name", Key, primary_key=True),
    Column("revision", Integer, primary_key=True, autoincrement=False),
    Column("message", Text, nullable=False),
    *_authorship(),
    Column("document", JsonText, nullable=False),
    Column("hotfix_of", Integer),  # the revision that a hotfix changed to make this one, which was never current
    Column("renamed_at", Timestamp),  # when its profile left this name, and took a copy of it along
    *_import_mark(),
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
    Column("base", Key),
    Column("updated_at", Timestamp, nullable=False, server_default=""),
    # The rest are worked out when a list needs them. `measured` and `judged` say from what; empty is not yet.
    Column("measured", Key, nullable=False, server_default=""),
    *(Column(metric, Double) for metric in ANY_METRIC),
    Column("judged", Key, server_default=""),  # none when it has no checks and plays no level
    Column("failing", Boolean, nullable=False, server_default=false()),
    Column("failures", JsonText, nullable=False, server_default="[]"),
    _of_a_revision(),
    Index("ix_profiles_updated_at", "project", "updated_at", "name"),
    Index("ix_profiles_measured", "project", "measured"),
    *map(_metric_index, ANY_METRIC),
    Index("ix_profiles_judged", "project", "judged"),
    Index("ix_profiles_failing", "project", "failing", "name"),
    Index("ix_profiles_kind", "project", "kind", "name"),
    Index("ix_profiles_base", "project", "base"),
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

profile_aliases = Table(
    "profile_aliases",
    metadata,
    Column("project", Key, primary_key=True),
    Column("name", Key, primary_key=True),
    Column("alias", Key, primary_key=True),
    ForeignKeyConstraint(["project", "name"], ["profiles.project", "profiles.name"], ondelete="CASCADE"),
    Index("ix_profile_aliases_alias", "project", "alias"),
)

batches = Table(
    "batches",
    metadata,
    _project(),
    Column("id", Integer, primary_key=True, autoincrement=False),
    Column("summary", JsonText, nullable=False),
    Column("changes", JsonText, nullable=False),  # the revisions, and any settings, before and after
    Column("retry_key", Key),  # by which a request that is sent again finds the batch that it made
    Column("result", LargeBinary),  # with a `retry_key`, as packed JSON: the reply to give again
    Index("ix_batches_retry_key", "project", "retry_key"),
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
    Column("label", Text, nullable=False, server_default=""),
    _of_a_revision(),
    Index("ix_shares_profile", "project", "name", "id"),
)

level_revisions = Table(
    "level_revisions",
    metadata,
    _project(),
    Column("name", Key, primary_key=True),
    Column("revision", Integer, primary_key=True, autoincrement=False),
    Column("message", Text, nullable=False),
    *_authorship(),
    Column("document", JsonText, nullable=False),
    Column("origin", JsonText, nullable=False),  # what its last import left for the next one, or JSON's null
    *_import_mark(),
)

# Which revision is current. A deleted level has no row.
levels = Table(
    "levels",
    metadata,
    Column("project", Key, primary_key=True),
    Column("name", Key, primary_key=True),
    Column("revision", Integer, nullable=False),
    _of_a_revision("level_revisions"),
)

traces = Table(
    "traces",
    metadata,
    _project(),
    Column("name", Key, primary_key=True),
    Column("details", JsonText, nullable=False),
    Column("frames", LargeBinary, nullable=False),  # each of the details' `columns` in turn, as little-endian float64
)

captures = Table(
    "captures",
    metadata,
    _project(),
    Column("name", Key, primary_key=True),
    Column("details", JsonText, nullable=False),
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
    Column("summary", JsonText, nullable=False),
    Column("body", LargeBinary, nullable=False),  # packed JSON: the report as it was first served
    Column("gate", Boolean, nullable=False, server_default=false()),  # whether the release gate ran it
    Index("ix_reports_gate", "project", "gate", "id"),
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
    Column("details", JsonText, nullable=False),
    Column("settings", JsonText, nullable=False),
    Column("bundle", PackedJson, nullable=False),  # kept as bytes, so that no later version can change one
    Column("retry_key", Key),  # by which a publish that is sent again finds the release that it made
    Index("ix_releases_retry_key", "project", "retry_key"),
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

release_levels = Table(
    "release_levels",
    metadata,
    Column("project", Key, primary_key=True),
    Column("release", Integer, primary_key=True, autoincrement=False),
    Column("name", Key, primary_key=True),
    Column("revision", Integer, nullable=False),
    _of_a_release(),
    _of_a_revision("level_revisions"),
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
    Column("rollout_release", Integer),
    Column("rollout_percent", Integer),
    Column("last_rollback", Integer, nullable=False, server_default="0"),  # the revision that it made
    Column("deleted", Boolean, nullable=False, server_default=false()),  # the row stays, for the builds that it served
    _of_a_release(),
)

# Apart from the channels, since a policy can come before its channel.
policies = Table(
    "policies",
    metadata,
    _project(),
    Column("channel", Key, primary_key=True),
    Column("revision", Integer, nullable=False),
    Column("rules", JsonText, nullable=False),
)

approvals = Table(
    "approvals",
    metadata,
    Column("project", Key, primary_key=True),
    Column("release", Integer, primary_key=True, autoincrement=False),
    Column("token_id", Key, primary_key=True),  # empty for the server's own admin token
    *_authorship(),
    _of_a_release(),
)

# The releases that wait for approval, on their way to a channel.
approval_requests = Table(
    "approval_requests",
    metadata,
    Column("project", Key, primary_key=True),
    Column("channel", Key, primary_key=True),
    Column("release", Integer, primary_key=True, autoincrement=False),
    Column("force_reason", Text),
    Column("percent", Integer),  # for a rollout
    *_authorship(),
    _of_a_release(),
)

# The gate's results, by a digest of the question. Its reports refer to these, so none may be removed.
judgements = Table(
    "judgements",
    metadata,
    _project(),
    Column("digest", Key, primary_key=True),
    Column("answer", LargeBinary, nullable=False),  # packed JSON
)

# Searches and checks, likewise, for as long as they are used.
cached_answers = Table(
    "cached_answers",
    metadata,
    Column("project", Key, primary_key=True),
    Column("digest", Key, primary_key=True),
    Column("used_at", Timestamp, nullable=False),
    Column("answer", LargeBinary, nullable=False),  # packed JSON
    Index("ix_cached_answers_used_at", "project", "used_at"),
)

jobs = Table(
    "jobs",
    metadata,
    Column("id", Key, primary_key=True),
    Column("project", Key, nullable=False),  # empty for none. An import may be about to make it
    Column("operation", Key, nullable=False),
    Column("role", Key, nullable=False),  # the least that could have made it
    Column("channel", Key),  # that it moves
    Column("request", JsonText, nullable=False),
    Column("state", Key, nullable=False),
    Column("attempt", Integer, nullable=False),  # counts its claims; only the last one's worker may write to it
    Column("losses", Integer, nullable=False),  # of its worker
    Column("beats", Integer, nullable=False),  # rises for as long as its worker lives
    Column("done", Integer, nullable=False),
    Column("total", Integer, nullable=False),
    Column("doing", Text, nullable=False),
    Column("seconds_left", Double),
    *_authorship(),
    Column("ended_at", Timestamp),
    Column("status", Integer),  # of its result
    Index("ix_jobs_project", "project", "id"),
    Index("ix_jobs_state", "state", "project"),
)

# The request's body, and at the end the reply's, as packed JSON. Apart, or each heartbeat would write it again.
job_bodies = Table(
    "job_bodies",
    metadata,
    Column("job", Key, ForeignKey("jobs.id", ondelete="CASCADE"), primary_key=True),
    Column("body", LargeBinary, nullable=False),
)

# Every release that a channel has ever served to every player, so not one that was only rolled out.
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
    Column("channels", JsonText, nullable=False),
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
    Column("details", JsonText, nullable=False),
    Index("ix_audit_action", "project", "action", "id"),
)
