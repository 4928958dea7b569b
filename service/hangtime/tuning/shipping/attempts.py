"""Carrying out a plan that was made with no lock held, while others may be moving the same channel."""

from collections.abc import Iterator

from hangtime.errors import Busy, Stale
from hangtime.tuning.changes import Change
from hangtime.tuning.channels.pointers import standing_of
from hangtime.tuning.shipping.plans import Destination, destination_of

MOST_ATTEMPTS = 100  # each one that fails means that someone else's succeeded


class Attempts:
    """Plan again when the channel has moved on. Refuse if it was rolled back, so as not to undo that."""

    def __init__(self) -> None:
        self._first_seen: int | None = None  # the channel's revision

    def __iter__(self) -> Iterator[int]:
        yield from range(MOST_ATTEMPTS)
        raise Busy("Others keep moving this channel. Try again in a moment.")

    def still_holds(self, change: Change, planned: Destination | None) -> bool:
        if planned is None:
            return True
        if self._first_seen is None:
            self._first_seen = planned.standing.revision
        now = standing_of(change.connection, change.project, planned.standing.name)
        if now.last and now.last_rollback > self._first_seen:
            detail = (
                f"{now.last.updated_by} rolled `{now.name}` back, or changed it, while the checks ran, so nothing was "
                "shipped. Ask why, then try again."
            )
            raise Stale(detail, current_revision=now.revision)
        return destination_of(change.connection, change.project, now) == planned
