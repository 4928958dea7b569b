"""Lists sort and filter by the metrics of a dash and a wall jump. They are worked out when a list first needs them."""

import sqlalchemy as sa
from alembic import op

revision = "0007"
down_revision = "0006"


def upgrade() -> None:
    for metric in ("dash_distance", "dash_gap", "wall_jump_height", "wall_jump_gain"):
        op.add_column("profiles", sa.Column(metric, sa.Double()))
        has_it = sa.column(metric).is_not(None)
        columns = ["project", metric, "name"]
        op.create_index(f"ix_profiles_{metric}", "profiles", columns, sqlite_where=has_it, postgresql_where=has_it)
