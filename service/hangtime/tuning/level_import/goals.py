"""A level's goals after an import: each follows its own object in the file, and keeps what a person changed in it.

Three lists meet, all in the new file's coordinates: what the last import made, what the level has, and what the file
makes now. Names are weak evidence of which goal is which, since they are changed and reused.
"""

from collections import Counter
from collections.abc import Callable, Container, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import chain, count
from typing import NamedTuple

from hangtime.formats.levels.building.levels import CELLS
from hangtime.tuning.levels.merging import Json, merged_fields

Test = Callable[[Json, Json], bool]

_SHAPE = ("x", "y", "w", "h", "radius")
_LEAST = 1e-6  # of a unit


class Drawn(NamedTuple):
    """What a file made."""

    goals: Sequence[Json]
    ids: Sequence[str]


@dataclass(frozen=True)
class MergedGoals:
    made: list[Json]  # the file's, each with the name that it keeps from now on
    goals: list[Json] = field(default_factory=list)  # the level's
    kept: list[Json] = field(default_factory=list)  # those that have left the file, and stay because they were edited
    guessed: list[Json] = field(default_factory=list)  # edited ones that may now follow the wrong cells
    stranded: list[Json] = field(default_factory=list)  # the file's that moved, and that one by hand may stand for
    unplayed: list[str] = field(default_factory=list)  # those of which nobody has said yet whether they are required


def merged_goals(
    last: Drawn, current: list[Json], new: Drawn, unplayed: Container[str], *, by_name: bool
) -> MergedGoals:
    """With `by_name`, a goal that was typed in takes the place of the new one that has its name. Where the file does
    not say whether a goal is optional, it is as it was last time.
    """
    before, after = last.goals, new.goals
    tests = _both(_same_name, _same_place), _same_place, _both(_same_name, overlap), overlap, _same_name
    edited = _paired(dict(enumerate(before)), dict(enumerate(current)), *tests)
    redrawn, guesses = _redrawn(last, new)
    # A guess must not hide what may be a new goal behind one that was deleted.
    redrawn |= {old: index for old, index in guesses.items() if old in edited}
    imported_as = {index: old for old, index in edited.items()}
    follows = {index: redrawn[old] for index, old in imported_as.items() if old in redrawn}
    touched = {
        index for index, goal in enumerate(current) if index not in imported_as or goal != before[imported_as[index]]
    }

    names = {index: before[old]["name"] for old, index in redrawn.items()}
    loose = {index: current[index] for index in sorted(touched - follows.keys())}
    fresh = {index: goal for index, goal in enumerate(after) if index not in names}
    adopted = _paired(loose, fresh, *[_same_name] * by_name, _same_place)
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


def _redrawn(last: Drawn, new: Drawn) -> tuple[dict[int, int], dict[int, int]]:
    """Which new goal each old one is; and a guess, where just one of a kind of cells has gone and just one has come."""
    olds, news = (
        {index: goal | {"name": identity} for index, (goal, identity) in enumerate(zip(*side, strict=True))}
        for side in (last, new)
    )
    is_one_object = _both(_same_name, lambda old, _: not old["name"].startswith(CELLS))
    pairs = _paired(olds, news, _both(_same_name, _same_place), _both(_same_name, overlap), is_one_object)
    gone, come = _except(olds, pairs.keys()), _except(news, set(pairs.values()))
    counts = Counter(each["name"] for each in gone.values()) | Counter(each["name"] for each in come.values())
    return pairs, _paired({index: each for index, each in gone.items() if counts[each["name"]] == 1}, come, _same_name)


def _paired(olds: Mapping[int, Json], news: Mapping[int, Json], *tests: Test) -> dict[int, int]:
    """Each test pairs those that the tests before it left."""
    pairs: dict[int, int] = {}
    free = dict(news)
    for test in tests:
        for index, old in _except(olds, pairs.keys()).items():
            if (found := next((key for key, new in free.items() if test(old, new)), None)) is not None:
                pairs[index] = found
                del free[found]
    return pairs


def _except(goals: Mapping[int, Json], taken: Container[int]) -> dict[int, Json]:
    return {index: goal for index, goal in goals.items() if index not in taken}


def _both(first: Test, second: Test) -> Test:
    return lambda a, b: first(a, b) and second(a, b)


def _same_name(a: Json, b: Json) -> bool:
    return bool(a["name"] == b["name"])


def _same_place(a: Json, b: Json) -> bool:
    return all(abs(a[side] - b[side]) < _LEAST for side in "xywh")


def overlap(a: Json, b: Json) -> bool:
    return all(min(a[at] + a[size], b[at] + b[size]) - max(a[at], b[at]) > _LEAST for at, size in ("xw", "yh"))
