"""The names that an option can list, and what each picks.

`Lava` picks whatever has that name, `art:10-19` a range of tiles or values, and `Ground/collides` what has both names.
"""

import re
from bisect import bisect_left
from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import groupby
from typing import Annotated, get_args

from hangtime.formats.levels.drawings import Drawing, Kind, Label, Labels
from hangtime.names import fold

Lists = Mapping[str, Sequence[str]]  # names, by role

SURFACES = ("solid", "one_way", "hazard")  # a name in `movers` may be in one of these too
# Of two roles that fit a thing equally well, the later wins.
ROLES = (*SURFACES, "ladder", "springs", "movers", "goals", "start", "ignore")

_KINDS = get_args(Kind)
_NUMBERED = re.compile(r"(.*[:=])(\d{1,10})(?:-(\d{1,10}))?")
_MOST_PARTS = 4


@dataclass(frozen=True)
class HeldName:
    """A name that an option can list."""

    name: str
    kind: Kind
    count: Annotated[int, "How many cells and objects have it."]


@lru_cache(maxsize=4096)
def key_of(name: str) -> str:
    """A name as it is matched. An option cannot hold a comma, which separates its names."""
    return fold(" ".join(name.replace(",", " ").split()))


def listable(*labels: Label) -> str:
    """The name that picks what has all of these."""
    return "/".join(each.name.replace(",", " ").strip() for each in labels)


def particularity(label: Label) -> int:
    """The lower, the more particular. An object's own names come before any of its tile's."""
    is_wide = label.of_tile or label.kind in ("tileset", "layer", "shape")
    return _KINDS.index(label.kind) + is_wide * len(_KINDS)


def overrides_its_tile(particular: int, wider: int) -> bool:
    """Whether these are the particularities of an object's own name, and of one that it has from its tile."""
    return particular < len(_KINDS) <= wider != particularity(Label("layer", ""))


def held_names(drawings: Iterable[Drawing]) -> list[HeldName]:
    counts: Counter[tuple[Kind, str]] = Counter()
    for drawing in drawings:
        counts.update({(label.kind, label.name): 0 for label in drawing.defined})
        for thing in drawing.things:
            counts.update({(label.kind, label.name): len(thing.places) for label in thing.labels})
    ordered = sorted(counts, key=lambda each: (each[0] == "tile", -_KINDS.index(each[0])))
    return [HeldName(listable(Label(kind, name)), kind, counts[kind, name]) for kind, name in ordered]


def in_ranges(names: Iterable[str]) -> dict[str, list[str]]:
    """`art:1-3` stands for `art:1`, `art:2` and `art:3`."""
    numbered = sorted({(match[1], int(match[2])) for match in map(_NUMBERED.fullmatch, names) if match})
    ranges = {}
    for (prefix, _), run in groupby(enumerate(numbered), lambda each: (each[1][0], each[1][1] - each[0])):
        first, *rest = (number for _, (_, number) in run)
        ranges[f"{prefix}{first}" + (f"-{rest[-1]}" if rest else "")] = [f"{prefix}{each}" for each in (first, *rest)]
    return ranges


class NameIndex:
    """Things are known here by their labels, since many have the same."""

    def __init__(self, drawings: Sequence[Drawing]) -> None:
        self._labels = list(dict.fromkeys(thing.labels for drawing in drawings for thing in drawing.things))
        # Particularities, by index into `_labels`: to hash the labels for each of them would take quadratic time.
        self._having: dict[str, dict[int, int]] = {key_of(each.name): {} for one in drawings for each in one.defined}
        for index, labels in enumerate(self._labels):
            for rank, name in sorted(((particularity(each), each.name) for each in labels), reverse=True):
                self._having.setdefault(key_of(name), {})[index] = rank
        self._numbers: dict[str, list[tuple[int, str]]] = defaultdict(list)  # with their keys, by what comes before
        for match in filter(None, map(_NUMBERED.fullmatch, self._having)):
            self._numbers[match[1]].append((int(match[2]), match[0]))
        for numbers in self._numbers.values():
            numbers.sort()

    def parts_of(self, name: str, most: int = _MOST_PARTS) -> list[str]:
        """None if the file does not know it. A layer's own name may hold a slash."""
        if self._knows(key := key_of(name)):
            return [key]
        for slash in re.finditer("/", key[:500] if most > 1 else ""):
            first, rest = key[: slash.start()].strip(), key[slash.end() :]
            if self._knows(first) and (others := self.parts_of(rest, most - 1)):
                return [first, *others]
        return []

    def picked_by(self, name: str) -> dict[Labels, int]:
        """With the particularity of the name for each."""
        first, *others = [self._picked_by_part(each) for each in self.parts_of(name)] or [{}]
        shared = (index for index in first if all(index in each for each in others))
        return {self._labels[index]: min(each[index] for each in (first, *others)) for index in shared}

    def _knows(self, key: str) -> bool:
        match = _NUMBERED.fullmatch(key)
        return key in self._having or bool(match and match[1] in self._numbers and _ends(match))

    def _picked_by_part(self, key: str) -> dict[int, int]:
        if key in self._having or not (match := _NUMBERED.fullmatch(key)):
            return self._having[key]
        numbers, ends = self._numbers[match[1]], _ends(match)
        within = numbers[bisect_left(numbers, (ends.start,)) : bisect_left(numbers, (ends.stop,))]
        return {index: rank for _, each in within for index, rank in self._having[each].items()}


def _ends(numbered: re.Match[str]) -> range:
    return range(int(numbered[2]), int(numbered[3] or numbered[2]) + 1)
