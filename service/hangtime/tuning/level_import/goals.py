"""A level's goals after an import: each follows its own object in the file, and keeps what a person changed in it.

Three lists meet, all in the new file's coordinates: what the last import made, what the level has, and what the file
makes now. Names are weak evidence of which goal is which, since they are changed and reused.
"""

from collections import Counter
from collections.abc import Callable, Container, Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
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
    goals: list[Json]  # the level's
    kept: list[Json]  # those that have left the file, and stay because they were edited
    guessed: list[Json]  # edited ones that may now follow the wrong cells
    stranded: list[Json]  # the file's that moved, and that one by hand may stand for
    unplayed: list[str]  # those of which nobody has said yet whether they are required


@dataclass
class _Versions:
    """One goal, in each of the three lists that has it."""

    last: Json | None = None
    current: Json | None = None
    new: Json | None = None
    is_guess: bool = False

    @property
    def is_authored(self) -> bool:
        return self.current not in (None, self.last)

    def merged(self) -> Json | None:
        if not self.new:  # only a person may drop what a person demanded
            return self.current if self.is_authored else None
        if not self.current:  # one that was deleted stays deleted
            return None if self.last else self.new
        if not self.last:
            demands = {key: each for key, each in self.current.items() if key not in _SHAPE}
            return demands | {key: each for key, each in self.new.items() if key in _SHAPE}
        return merged_fields(self.last, self.current, self.new)


def merged_goals(
    last: Drawn, current: list[Json], new: Drawn, unplayed: Container[str], *, by_name: bool
) -> MergedGoals:
    """With `by_name`, a goal that was typed in takes the place of the new one that has its name. Where the file does
    not say whether a goal is optional, it is as it was last time.
    """
    made = [dict(each) for each in new.goals]
    goals = _matched(last, current, Drawn(made, new.ids), by_name)
    _name_new_versions(goals)
    undecided = []
    for each in goals:
        if each.new and not each.new.keys() & {"only", "optional"}:
            each.new["optional"] = (each.last or {}).get("optional", True)
            if each.merged() == each.new and (not each.current or each.new["name"] in unplayed):
                undecided.append(each.new["name"])
    has_typed = any(not each.last and not each.new for each in goals)
    deleted = ((each.last, each.new) for each in goals if each.last and each.new and not each.current)
    return MergedGoals(
        made,
        goals=_merged(goals),
        kept=_merged(each for each in goals if each.last and not each.new),
        guessed=_merged(each for each in goals if each.is_guess and each.is_authored),
        stranded=[now for was, now in deleted if has_typed and was != now],
        unplayed=undecided,
    )


def _merged(goals: Iterable[_Versions]) -> list[Json]:
    return [merged for each in goals if (merged := each.merged())]


def _matched(last: Drawn, current: list[Json], new: Drawn, by_name: bool) -> list[_Versions]:
    """The level's goals come first, in its order."""
    tests = _both(_same_name, _same_place), _same_place, _both(_same_name, overlap), overlap, _same_name
    edited = _paired(dict(enumerate(last.goals)), dict(enumerate(current)), *tests)
    redrawn, guesses = _redrawn(last, new)
    # A guess must not hide what may be a new goal behind one that was deleted.
    redrawn |= {old: index for old, index in guesses.items() if old in edited}
    goals, fresh = [_Versions(current=each) for each in current], dict(enumerate(new.goals))
    for old, goal in enumerate(last.goals):
        versions = _Versions(goal, None, fresh.pop(redrawn[old]) if old in redrawn else None, old in guesses)
        if old in edited:
            goals[edited[old]] = replace(versions, current=current[edited[old]])
        else:
            goals.append(versions)

    loose = {index: current[index] for index, each in enumerate(goals) if each.is_authored and not each.new}
    for index, drawn in _paired(loose, fresh, *[_same_name] * by_name, _same_place).items():
        goals[index] = _Versions(None, current[index], fresh.pop(drawn))
    return goals + [_Versions(new=each) for each in fresh.values()]


def _name_new_versions(goals: list[_Versions]) -> None:
    """Each keeps the name that it had. Those that had none, and come last, are numbered: `Chest`, `Chest-2`."""
    taken = {each.current["name"] for each in goals if each.current and each.is_authored}
    for each in goals:
        if not each.new:
            continue
        if earlier := each.last or each.current:
            each.new["name"] = earlier["name"]
        else:
            names = chain([name := each.new["name"]], (f"{name}-{n}" for n in count(2)))
            each.new["name"] = next(one for one in names if one not in taken)
        taken.add(each.new["name"])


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
