"""What each thing in a drawing is, by the names that the options list; and a first guess at those lists."""

import re
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import Annotated, get_args

from hangtime.formats.levels.drawings import Drawing, Kind, Label, Thing
from hangtime.names import fold

Lists = Mapping[str, Sequence[str]]  # names, by role

# Of two roles that fit a thing equally well, the earlier wins. Each has the words that suggest it.
_WORDS = {
    "start": r"^((player|hero)( ?(start|spawn))?|start|spawn)( ?(point|pos|position))?( 1)?$",
    "goals": r"\b(exit|goal|finish|flag|door|portal|checkpoint|chest|coin|gem|key|star|secret|pickup|collectible)s?\b",
    "ladder": r"\b(ladder|rope|vine|climbable)s?\b",
    "hazard": r"\b(hazard|spike|lava|acid|trap|kill|death|deadly|danger|damage)s?\b",
    "one_way": r"\b(one ?way|jump ?(thru|through)|pass ?through|semi ?solid|floating)s?\b",
    "solid": r"\b(solid|collision|collide|collider|wall|ground|floor|terrain|platform|slope)s?\b|\btype static$",
}
ROLES = tuple(reversed(_WORDS))
_SCENERY = r"\b(bg|background|parallax|shadow|deco|decor|decoration|texture|false)s?\b"
_KINDS = get_args(Kind)


@dataclass(frozen=True)
class HeldName:
    """A name that an option can list."""

    name: str
    kind: Kind
    count: Annotated[int, "How many cells and objects have it."]


@lru_cache(maxsize=1024)
def key_of(name: str) -> str:
    """A name as it is matched. An option cannot hold a comma, which separates its names."""
    return fold(" ".join(name.replace(",", " ").split()))


def held_names(drawings: Iterable[Drawing]) -> list[HeldName]:
    counts: Counter[Label] = Counter()
    for drawing in drawings:
        counts.update(dict.fromkeys(drawing.defined, 0))
        for thing in drawing.things:
            counts.update(dict.fromkeys(thing.labels, len(thing.places)))
    ordered = sorted(counts, key=lambda label: -_KINDS.index(label.kind))
    return [HeldName(label.name.replace(",", " "), label.kind, counts[label]) for label in ordered]


def things_by_role(things: Iterable[Thing], lists: Lists) -> dict[str, list[Thing]]:
    """The most particular name decides, so one value of a solid layer can be a ladder."""
    ranks = {key_of(name): (rank, role) for rank, role in enumerate(ROLES) for name in lists.get(role, ())}
    found: dict[str, list[Thing]] = {role: [] for role in ROLES}
    for thing in things:
        listed = [(label, ranks[key]) for label in thing.labels if (key := key_of(label.name)) in ranks]
        if listed:
            _, (_, role) = max(listed, key=lambda each: _precedence(each[0], each[1][0]))
            found[role].append(thing)
    return found


def _precedence(label: Label, rank: int) -> tuple[int, int]:
    """Layers tie, and so a thing's own layer, which comes first, wins over the groups that it is in."""
    return -_KINDS.index(label.kind), 0 if label.kind == "layer" else rank


def suggested_lists(drawings: Sequence[Drawing]) -> dict[str, list[str]]:
    things = [thing for drawing in drawings for thing in drawing.things]
    guesses = {label: _guess(label) for label in dict.fromkeys(label for thing in things for label in thing.labels)}
    for thing in things:
        if thing.labels and thing.labels[0].kind == "value":  # an IntGrid is listed value by value
            value, *wider = thing.labels
            guesses |= dict.fromkeys(wider) | {value: next(filter(None, map(_guess, thing.labels)), None)}
        elif any(label.kind == "property" and guesses[label] == "solid" for label in thing.labels):
            # Where a layer's solid things say so themselves, the rest of it is scenery.
            guesses |= {label: None for label in thing.labels if label.kind == "layer" and guesses[label] == "solid"}
    if "solid" not in guesses.values():
        guesses |= {label: "solid" for label in guesses if label.kind == "shape"}
    if "solid" not in guesses.values():
        cells = (thing for thing in things if thing.identity is None)
        plain = (label for thing in cells for label in thing.labels if label.kind in ("value", "layer"))
        unexplained = [label for label in plain if not guesses[label] and not re.search(_SCENERY, _words(label.name))]
        values = [label for label in unexplained if label.kind == "value"]
        guesses |= dict.fromkeys(values or unexplained[:1], "solid")
    lists: dict[str, dict[str, str]] = {role: {} for role in ROLES}
    for label, role in guesses.items():
        if role:
            lists[role].setdefault(key_of(label.name), label.name.replace(",", " "))
    settled = {role: names for drawing in drawings for role, names in drawing.meanings.items()}
    return {role: list(dict.fromkeys([*lists[role].values(), *settled.get(role, ())])) for role in ROLES}


def is_called_a_slope(thing: Thing) -> bool:
    return any(re.search(r"\b(slope|ramp)s?\b", _words(label.name)) for label in thing.labels)


def _guess(label: Label) -> str | None:
    words = _words(label.name)
    is_a_path = "/" in label.name  # it names another file, and says nothing of the thing's role
    if label.kind in ("tileset", "shape") or re.search(_SCENERY, words) or is_a_path:
        return None
    return next((role for role, pattern in _WORDS.items() if re.search(pattern, words)), None)


@lru_cache(maxsize=1024)
def _words(name: str) -> str:
    """`OneWay_2` is `one way 2`."""
    return " ".join(re.findall(r"[A-Z]+(?![a-z])|[A-Z]?[a-z]+|\d+", name[:200])).lower()
