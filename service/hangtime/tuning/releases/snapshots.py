"""A project's settings, profiles and levels at one moment: as they are now, or as a release froze them."""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass, field, replace

from sqlalchemy import Connection, select

from hangtime.errors import NotFound
from hangtime.judging.documents import Revision
from hangtime.judging.levels.documents import LevelRevision
from hangtime.judging.tunings import Tuning
from hangtime.physics.model.loop import Loop
from hangtime.physics.model.needs import needs_of
from hangtime.storage.batching import in_batches
from hangtime.storage.tables import release_profiles, releases, revisions
from hangtime.tuning.levels.revisions import LevelHistory, current_levels
from hangtime.tuning.profiles.revisions import ProfileHistory
from hangtime.tuning.projects import Settings, get_project

DRAFT_RELEASE = 0


@dataclass(frozen=True)
class Snapshot:
    release: int
    settings: Settings
    revisions: list[Revision]
    levels: list[LevelRevision] = field(default_factory=list)

    def flights(self) -> Iterator[tuple[Revision, Loop]]:
        """Each profile that flies, with the loop that it runs under."""
        return ((each, each.document.loop_under(self.settings.loop)) for each in self.revisions if each.document.flies)

    def tuning(self, released: Sequence["Snapshot"] = ()) -> Tuning:
        """To be judged under its own settings, beside those that players have."""
        settings, others = self.settings, [each.named_as_in(self).tuning() for each in released]
        return Tuning(
            list(self.flights()), settings.fps, settings.tolerance_percent, settings.min_slack, self.levels, others
        )

    def served(self) -> dict[str, Revision]:
        """By every name that a game can ask for, so a profile that was renamed is here more than once."""
        return {name: each for each in self.revisions for name in (each.name, *each.document.aliases)}

    def named_as_in(self, later: "Snapshot") -> "Snapshot":
        """With the profiles that have been renamed since under their new names."""
        held, theirs = (
            {each.name for each in self.revisions},
            {each.present_name: each.name for each in later.revisions},
        )
        moved = {
            each.name: to for each in self.revisions if (to := theirs.get(each.present_name, each.name)) != each.name
        }
        # An import can give an alias with no rename. And a rename can take the name of another that is held here.
        renamed = {name: each.name for name, each in later.served().items() if each.name not in held}
        renamed |= {name: to for name, to in moved.items() if to not in held or to in moved}
        return replace(
            self,
            revisions=[replace(each, name=renamed.get(each.name, each.name)) for each in self.revisions],
            levels=[replace(each, document=each.document.renaming(renamed)) for each in self.levels],
        )

    def sharing_with(self, other: "Snapshot") -> "Snapshot":
        """An equal snapshot that reuses `other`'s revision objects, to save memory."""
        theirs = {each.name: each for each in other.revisions}
        shared = [theirs[each.name] if theirs.get(each.name) == each else each for each in self.revisions]
        return replace(self, revisions=shared)

    @property
    def needs(self) -> list[str]:
        """All that a client must know, to use every profile."""
        return sorted({need for each, loop in self.flights() for need in needs_of(each.document.profile, loop)})


def no_such_release(project: str, number: int) -> NotFound:
    return NotFound(f"Project `{project}` has no release {number} that this token can see.")


def snapshot_at(connection: Connection, project: str, release: int, only: Collection[str] | None = None) -> Snapshot:
    """With `only`, a release is read with just the profiles of those names."""
    if release == DRAFT_RELEASE:
        return Snapshot(
            release,
            get_project(connection, project).settings,
            list(ProfileHistory(connection, project).current()),
            current_levels(connection, project),
        )
    settings = connection.scalar(select(releases.c.settings).filter_by(project=project, number=release))
    if settings is None:
        raise no_such_release(project, release)
    query = (
        select(revisions)
        .join_from(release_profiles, revisions)
        .where(release_profiles.c.project == project, release_profiles.c.release == release)
        .order_by(release_profiles.c.name)
    )
    parts = [query] if only is None else [query.where(revisions.c.name.in_(some)) for some in in_batches(only)]
    history = ProfileHistory(connection, project)
    held = [history.revision_in(row) for part in parts for row in connection.execute(part)]
    return Snapshot(release, Settings(**settings), held, LevelHistory(connection, project).released(release))
