"""Refusals that follow from what a channel has served: builds that a release would break, and hotfixes it undoes."""

from collections.abc import Iterator, Sequence

import orjson
from sqlalchemy import Connection, func, select

from hangtime.errors import first_few
from hangtime.formats.numerals import shortest
from hangtime.judging.documents import Revision
from hangtime.judging.revisions import Reference
from hangtime.physics.analysis.warnings import Notice
from hangtime.storage.tables import channels, release_profiles, releases, served_releases
from hangtime.tuning.channels.pointers import Standing
from hangtime.tuning.profiles.revisions import ProfileHistory
from hangtime.tuning.releases.diffs import breaks_between
from hangtime.tuning.releases.records import lineage_of
from hangtime.tuning.releases.snapshots import DRAFT_RELEASE, Snapshot
from hangtime.tuning.shipping.carrying_over import LackedHotfix


def broken_builds(
    connection: Connection, project: str, channel: str, before: Snapshot, trial: Snapshot | None, after: Snapshot
) -> list[str]:
    """Builds were made for anything that the channel has served: its last release, its rollout, or an earlier one."""
    served = select(served_releases.c.release).filter_by(project=project, channel=channel)

    withdrawn: list[Revision] = []  # by a rollback, and now coming back
    if returning := after.served().keys() - before.served().keys():
        held = release_profiles.c
        query = select(held.name, func.max(held.revision)).where(held.project == project, held.release.in_(served))
        last_served = [
            Reference(*row) for row in connection.execute(query.group_by(held.name)) if row.name in returning
        ]
        withdrawn = ProfileHistory(connection, project).named(last_served)

    details = select(releases.c.details).where(releases.c.project == project, releases.c.number.in_(served))
    known_needs = {need for each in connection.scalars(details) for need in each.get("needs", ())}
    breaks = breaks_between(before.served() | {each.name: each for each in withdrawn}, known_needs, after)
    return list(dict.fromkeys([*breaks, *(breaks_between(trial.served(), known_needs, after) if trial else ())]))


def stale_bases(
    connection: Connection, project: str, standing: Standing | None, trial: int | None, target: Snapshot, base: int
) -> Iterator[Notice]:
    """For a hotfix of `base`. With no channel to go to, it is compared with each that serves another of that base."""
    if standing:
        lineage = lineage_of(connection, project, base)
        # A hotfix is promoted along with its base, so older releases give way.
        is_promotion = target.release != DRAFT_RELEASE or trial in lineage
        serving = [(standing.name, standing.channel.release, trial)] if standing.channel else []

        def is_undone(release: int) -> bool:
            return release not in lineage and not (is_promotion and release < min(lineage))
    else:
        rows = connection.execute(select(channels).filter_by(project=project, deleted=False))
        serving = [(row.name, row.release, row.rollout_release if row.rollout_percent else None) for row in rows]

        def is_undone(release: int) -> bool:
            return base in lineage_of(connection, project, release)[1:]

    for name, current, staged in serving:
        if staged and is_undone(staged):
            state = f"is rolling out release {staged}"
            mend = f"Start the hotfix from release {staged}, or end the rollout first."
        elif is_undone(current):
            state, mend = f"serves release {current}", f"Start the hotfix from `{name}` instead."
        else:
            continue
        detail = f"This hotfix starts from release {base}, but `{name}` {state}, so it would undo what differs between"
        yield Notice("stale_base", f"{detail} those two. {mend}")


def undone_hotfixes(lacked: Sequence[LackedHotfix], target: Snapshot) -> Iterator[Notice]:
    def shown(value: object) -> str:
        return orjson.dumps(shortest(value)).decode()

    if changes := [
        f"`{each.profile}` would go from {key} {shown(changed['to'])} to {shown(changed['from'])}"
        for each in lacked
        for key, changed in each.changes.items()
    ]:
        numbers = ", ".join(map(str, sorted({each.release for each in lacked})))
        mend = "Copy the hotfix into the draft" + ("." if target.release == DRAFT_RELEASE else ", and release that.")
        detail = f"This lacks the hotfix that players got in release {numbers}: {first_few(changes, '; ')}. {mend}"
        yield Notice("undoes_hotfix", detail)
