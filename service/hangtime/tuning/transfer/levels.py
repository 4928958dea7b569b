"""The levels of an import. One may list a jump that the project lacks, as it may once that jump is deleted."""

from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from sqlalchemy import Connection

from hangtime.errors import Fault, Invalid, first_few
from hangtime.inputs.schemas import MOST_FAULTS
from hangtime.judging.documents import Document
from hangtime.judging.levels.documents import LevelDocument
from hangtime.physics.analysis.warnings import Notice
from hangtime.physics.model.profiles import Jump
from hangtime.tuning.batches.plans import LevelEdit
from hangtime.tuning.levels.revisions import LevelHistory, level_origin
from hangtime.tuning.transfer.conflicts import Conflicts
from hangtime.tuning.transfer.naming import names_in
from hangtime.tuning.transfer.uploads import Upload


@dataclass
class LevelPlan:
    conflicts: Conflicts[LevelDocument]
    changes: dict[str, LevelEdit] = field(default_factory=dict)
    unchanged: list[str] = field(default_factory=list)
    faults: list[Fault] = field(default_factory=list)
    warnings: list[Notice] = field(default_factory=list)


def origins_in(upload: Upload) -> dict[str, Any]:
    """By level, what its last import left for the next one. Against an older file, only where that has changed."""
    faults: list[Fault] = []
    earlier = origins_in(upload.earlier) if upload.earlier else {}
    origins = {}
    for entry in upload.levels or ():
        try:
            if (origin := entry.imported()) and origin != earlier.get(entry.name):
                origins[entry.name] = origin
        except Invalid as error:
            faults += error.faults
    if faults:
        raise Invalid.listing(faults[:MOST_FAULTS])
    return origins


def plan_levels(
    connection: Connection,
    project: str,
    upload: Upload,
    origins: Mapping[str, Any],
    renamed: Mapping[str, str],
    deleted_profiles: Collection[str],
    profile: Callable[[str], Document | None],
) -> LevelPlan:
    """`renamed` has the present names of players, and `profile` gives one as it will be."""
    history = LevelHistory(connection, project)
    plan = LevelPlan(Conflicts(history, upload, [each.name for each in upload.levels or ()]))
    if upload.levels is None and not deleted_profiles:
        return plan
    stored = {each.name: each for each in history.current()}
    unplayed = []
    for entry in upload.levels or ():
        current = stored.get(entry.name)
        try:
            document = entry.level().renaming(names_in(history, entry, current, renamed))
        except Invalid as error:
            plan.faults += error.faults
            continue
        unplayed += [(entry.name, name) for name in _missing_players(document, profile)]
        plan.conflicts.check(entry, entry.name, current, document)
        origin = origins.get(entry.name)
        is_same = current and current.document == document
        if is_same and (origin is None or origin == level_origin(connection, project, entry.name)):
            plan.unchanged.append(entry.name)
        else:
            plan.changes[entry.name] = LevelEdit(current, document, origin)

    plan.changes |= {name: LevelEdit(stored[name], None) for name in _removed(upload, list(stored))}
    for name in sorted(stored.keys() - plan.changes.keys() - set(plan.unchanged)):
        unplayed += [(name, each) for each in stored[name].document.profiles if each in deleted_profiles]
    if unplayed:
        listed = first_few([f"`{level}` lists `{name}`, which is not a jump here" for level, name in unplayed], "; ")
        plan.warnings.append(Notice("level_not_played", f"Level {listed}. Set `profiles` to those that play it."))
    return plan


def _removed(upload: Upload, stored: list[str]) -> Sequence[str]:
    if upload.removals:
        return upload.removals.levels
    named = {each.name for each in upload.levels or ()}
    return [name for name in stored if name not in named] if upload.prune and upload.levels is not None else []


def _missing_players(level: LevelDocument, profile: Callable[[str], Document | None]) -> Iterator[str]:
    for name in level.profiles:
        try:
            player = profile(name)
        except Invalid:
            continue  # which is listed already
        if player is None or player.kind != Jump.kind:
            yield name
