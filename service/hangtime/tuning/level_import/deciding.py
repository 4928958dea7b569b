"""What each thing in a file is: by the options, then by what is sure. The rest is asked about."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Annotated, NamedTuple

from hangtime import limits
from hangtime.errors import Fault, Invalid, did_you_mean, first_few
from hangtime.formats.levels.building.boxes import merged
from hangtime.formats.levels.building.levels import caution_at
from hangtime.formats.levels.building.shapes import Canvas
from hangtime.formats.levels.drawings import Caution, Drawing, Labels
from hangtime.formats.levels.roles.casting import Cast
from hangtime.formats.levels.roles.names import ROLES, SURFACES, Lists, NameIndex, held_names, key_of, listable
from hangtime.formats.levels.roles.suggesting import Suggestion, Suggestions, with_added
from hangtime.formats.levels.sources import Allowance
from hangtime.tuning.levels.merging import Json

_NO_TERRAIN = ("goals", "start", "ignore")
_CAUTIONS = {
    "undecided_names": "In doubt, and shown here as suggested: {}.",
    "names_left_out": "The options do not name {}, which may collide, hurt or move. List each, if only in `ignore`.",
    "mover_fixed": "What seems to move is fixed where it is drawn: {}. If it does move, list it in `movers`.",
    "enemies_left_out": "Enemies are left out: {}. List one in `hazard` if it bars the way, or else in `ignore`.",
}


@dataclass(frozen=True)
class Undecided:
    """A name that may stand for something that collides, hurts or moves."""

    name: str
    count: Annotated[int, "How many cells and objects have it."]
    suggested: Annotated[list[str], "The option to list it in. For `movers` there may be a second, such as `hazard`."]
    reason: str


class Decided(NamedTuple):
    """For levels that have the same options."""

    lists: dict[str, list[str]]
    cast: Cast
    is_complete: bool
    noted: dict[str, dict[Labels, str]]  # by a warning's code, the things that it is about, with their names


def require_one_role_each(given: Json) -> None:
    """A mover may also be listed as a surface."""
    roles: dict[str, list[str]] = defaultdict(list)
    for role in ROLES:
        for name in given.get(role, ()):
            others = [
                each for each in roles[key_of(name)] if each != role and not (role == "movers" and each in SURFACES)
            ]
            if others:
                raise Invalid.at(f"/{role}", f"`{name}` is also listed in `{others[0]}`. Keep it in one of the two.")
            roles[key_of(name)].append(role)


class Decider:
    def __init__(self, drawings: Sequence[Drawing], given: Json) -> None:
        self._drawings, self._given, self._index = drawings, given, NameIndex(drawings)
        self._matches = Allowance(limits.LEVEL_FILE_MATCHES, "matches of a listed name with a thing")
        self._suggestions = Suggestions(drawings, self._index, self._matches)
        self.holds = held_names(drawings)
        settled = {role: names for each in drawings for role, names in each.meanings.items()}
        self.suggested = with_added(settled, self._suggestions.all)
        self.undecided: dict[str, Undecided] = {}

    def require_known_names(self, lists: Lists, earlier: Sequence[Lists]) -> None:
        """What an earlier import listed may since have gone from the file, so a script can go on listing it."""
        listed = {key_of(name) for each in earlier for role in ROLES for name in each[role]}
        given = ((role, name) for role in ROLES for name in lists.get(role, ()))
        unknown = [
            (role, name) for role, name in given if key_of(name) not in listed and not self._index.parts_of(name)
        ]
        if unknown and self._drawings:
            missing = first_few([f"`{path[:80]}`" for drawing in self._drawings for path in drawing.missing])
            mend = f"It needs {missing}: send them with it in a zip." if missing else None
            choices = list(dict.fromkeys(each.name for each in self.holds))[:1000]
            raise Invalid.listing(
                Fault(f"/{role}", f"Nothing in the file is called `{name}`. {mend or did_you_mean(name, choices)}")
                for role, name in unknown[:20]
            )

    def decide(self, levels: Sequence[str], lists: Lists, *, asks: bool) -> Decided:
        """With `asks`, what is sure joins the lists, and so does what is suggested for each name in doubt."""
        cast = Cast(self._index, lists, self._matches)
        left = self._suggestions.open_under(cast, levels)
        taken = [each for each in left if asks and (each.doubt or each.roles[0] not in self._given)]
        for each in taken:
            if each.doubt:
                count = sum(self._suggestions.counts[look] for look in each.looks)
                self.undecided[key_of(each.name)] = Undecided(each.name, count, list(each.roles), each.doubt)
        lists = with_added(lists, taken)
        if taken:
            cast = Cast(self._index, lists, self._matches)
            left = self._suggestions.open_under(cast, levels)
        guesses = self._suggestions.guesses.items()
        creatures = ((look.labels, each.by) for look, each in guesses if each.sense == "creature")
        movers = ((look.labels, each.by) for look, each in guesses if each.sense == "movers")
        noted = {
            "undecided_names": _named([each for each in taken if each.doubt]),
            "names_left_out": _named([each for each in left if each.doubt or each.roles[0] not in _NO_TERRAIN]),
            "mover_fixed": {
                labels: listable(*by) for labels, by in movers if set(cast.roles_of(labels)[:1]) & set(SURFACES)
            },
            "enemies_left_out": {labels: listable(*by) for labels, by in creatures if not cast.roles_of(labels)},
        }
        return Decided(lists, cast, not any(each.doubt or each.roles != ("ignore",) for each in left), noted)

    def cautions(self, decided: Decided, canvas: Canvas) -> Iterator[Caution]:
        drawing = canvas.drawing
        for code, names in decided.noted.items():
            if things := [each for each in drawing.things if each.labels in names]:
                listed = first_few([f"`{name}`" for name in dict.fromkeys(names[each.labels] for each in things)])
                yield caution_at(
                    canvas, code, _CAUTIONS[code].format(listed), merged(canvas.bounds_of(things)).tolist()
                )
        for loser, winner in decided.cast.overruled:
            if things := [
                each for each in drawing.things if each.labels in loser.picks and each.labels in winner.picks
            ]:
                detail = (
                    f"What is both `{loser.name}` ({loser.role}) and `{winner.name}` ({winner.role}) is taken as the "
                    f"second. To say which it is, list `{winner.name}/{loser.name}`."
                )
                yield caution_at(canvas, "name_overruled", detail, merged(canvas.bounds_of(things)).tolist())
        listed_names = (name for role in ROLES if role != "ignore" for name in decided.lists[role])
        if gone := [f"`{name}`" for name in listed_names if not self._index.parts_of(name)]:
            detail = f"Nothing in the file is called {first_few(gone)} any more. Check the options."
            yield Caution(drawing.name, "name_gone", detail, [])


def _named(suggestions: list[Suggestion]) -> dict[Labels, str]:
    return {look.labels: each.name for each in suggestions for look in each.looks}
