"""A level's goals after an import: each follows its own object in the file, and keeps what a person changed in it."""

from collections.abc import Container, Iterator, Sequence
from dataclasses import dataclass, field
from itertools import chain, count

from hangtime.tuning.levels.merging import Json, merged_fields
from hangtime.tuning.levels.pairing import as_adopted, as_edited, as_redrawn

_SHAPE = ("x", "y", "w", "h", "radius")


@dataclass(frozen=True)
class MergedGoals:
    made: list[Json]  # the file's, each with the name that it keeps from now on
    goals: list[Json] = field(default_factory=list)  # the level's
    kept: list[Json] = field(default_factory=list)  # those that have left the file, and stay because they were edited
    guessed: list[Json] = field(default_factory=list)  # edited ones that may now follow the wrong cells
    stranded: list[Json] = field(default_factory=list)  # the file's that moved, and that one by hand may stand for
    unplayed: list[str] = field(default_factory=list)  # those of which nobody has said yet whether they are required


def merged_goals(
    last: Json,
    last_ids: Sequence[str],
    current: list[Json],
    new: Json,
    new_ids: Sequence[str],
    unplayed: Container[str],
    *,
    by_name: bool,
) -> MergedGoals:
    """`last` and `new` are the levels that the file made. With `by_name`, a goal that was typed in takes the place of
    the new one that has its name. Where the file does not say whether a goal is optional, it is as it was last time.
    """
    before, after = last["goals"], new["goals"]
    edited = as_edited(before, current)
    redrawn, guesses = as_redrawn(last, last_ids, new, new_ids)
    # A guess must not hide what may be a new goal behind one that was deleted.
    redrawn = {old: index for old, index in redrawn.items() if old in edited or old not in guesses}
    imported_as = {index: old for old, index in edited.items()}
    follows = {index: redrawn[old] for index, old in imported_as.items() if old in redrawn}
    touched = {
        index for index, goal in enumerate(current) if index not in imported_as or goal != before[imported_as[index]]
    }

    names = {index: before[old]["name"] for old, index in redrawn.items()}
    loose = {index: current[index] for index in sorted(touched - follows.keys())}
    fresh = {index: goal for index, goal in enumerate(after) if index not in names}
    adopted = as_adopted(loose, fresh, by_name=by_name)
    names |= {drawn: current[index]["name"] for index, drawn in adopted.items()}
    taken = {*names.values(), *(current[index]["name"] for index in touched)}
    added = [index for index in fresh if index not in names]
    names |= zip(added, _numbered([after[index]["name"] for index in added], taken), strict=True)

    was_optional = {index: before[old].get("optional", True) for old, index in redrawn.items()}
    unsaid = {index for index, goal in enumerate(after) if not goal.keys() & {"only", "optional"}}
    merged = MergedGoals([goal | {"name": names[index]} for index, goal in enumerate(after)])
    for index in unsaid:
        merged.made[index]["optional"] = was_optional.get(index, True)
    for index, goal in enumerate(current):
        if index in follows:
            merged.goals.append(merged_fields(before[imported_as[index]], goal, merged.made[follows[index]]))
            if index in touched and imported_as[index] in guesses:
                merged.guessed.append(merged.goals[-1])
        elif index in adopted:
            shape = {side: each for side, each in after[adopted[index]].items() if side in _SHAPE}
            merged.goals.append({field: each for field, each in goal.items() if field not in _SHAPE} | shape)
        elif index in touched:  # only a person may drop what a person demanded
            merged.goals.append(goal)
            if index in imported_as:
                merged.kept.append(goal)
    merged.goals.extend(merged.made[index] for index in added)
    undecided = (merged.made[index] for index in sorted(unsaid) if index in added or names[index] in unplayed)
    merged.unplayed.extend(goal["name"] for goal in undecided if goal in merged.goals)
    if loose.keys() - imported_as.keys() - adopted.keys():
        deleted = ((before[old], merged.made[index]) for old, index in redrawn.items() if old not in edited)
        merged.stranded.extend(now for was, now in deleted if was != now)
    return merged


def _numbered(wanted: list[str], taken: set[str]) -> Iterator[str]:
    """As `Chest`, `Chest-2`."""
    for name in wanted:
        free = next(each for each in chain([name], (f"{name}-{n}" for n in count(2))) if each not in taken)
        taken.add(free)
        yield free
