"""From a guess at each thing to a few names that say the same, and to those that the options still leave open."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace

from hangtime.formats.levels.drawings import Drawing
from hangtime.formats.levels.roles.casting import Cast
from hangtime.formats.levels.roles.guessing import Look, RoleGuess, guesses_at, layer_of, looks_in
from hangtime.formats.levels.roles.names import ROLES, Lists, NameIndex, in_ranges, key_of, listable, particularity
from hangtime.formats.levels.sources import Allowance
from hangtime.limits import LEVEL_GOALS

_MOST_NAMES = 12  # of one layer, that mean the same; past this the layer's own name stands for them


@dataclass(frozen=True)
class Suggestion:
    name: str
    roles: tuple[str, ...]
    doubt: str | None
    looks: list[Look]
    particularity: int  # a name that is listed, and is at least this particular, has answered for it


class Suggestions:
    def __init__(self, drawings: Sequence[Drawing], index: NameIndex, allowance: Allowance) -> None:
        self._things = {each.name: list(looks_in(each)) for each in drawings if not each.meanings}
        self.counts: Counter[Look] = Counter()
        for things in self._things.values():
            for thing, look in things:
                self.counts[look] += len(thing.places)
        self.guesses = guesses_at(drawings, self.counts)
        self._weigh_starts_and_goals()
        self.all = _by_name(_with_fewer_names(self.guesses))
        self.all += _by_name(self._corrections(Cast(index, with_added({}, self.all), allowance)))

    def open_under(self, cast: Cast, levels: Iterable[str]) -> list[Suggestion]:
        """Those for things in these levels that no listed name speaks for."""
        present = {look for name in levels for _, look in self._things.get(name, ())}

        def is_open(each: Suggestion, look: Look) -> bool:
            if not (winners := cast.winners.get(look.labels)):
                return True
            is_answered = winners[0].picks[look.labels] <= each.particularity or winners[0].role == "ignore"
            is_sure_or_art = not each.doubt or look.labels[0].kind == "tile"
            agrees = cast.roles_of(look.labels) == each.roles and is_sure_or_art
            return not (is_answered or agrees or each.roles[0] in ("goals", "start"))

        found = (
            replace(each, looks=[one for one in each.looks if one in present and is_open(each, one)])
            for each in self.all
        )
        return [each for each in found if each.looks and key_of(each.name) not in cast.keys]

    def _weigh_starts_and_goals(self) -> None:
        """A spawn point is no start if there is a player too, and a name that may be one is if nothing else is.
        Pickups of which a level has too many are no goals.
        """
        has_player = any(each.sense == "player" and each.roles for each in self.guesses.values())
        plenty = set()
        for things in self._things.values():
            goals = Counter[object]()
            for thing, look in things:
                goals[self.guesses[look].by] += len(thing.places) * (self.guesses[look].roles == ("goals",))
            plenty |= {by for by, count in goals.items() if count > LEVEL_GOALS // 5}
        has_start = any(each.roles == ("start",) for each in self.guesses.values())
        maybe = next((each.by for each in self.guesses.values() if each.sense == "maybe start"), None)
        for look, each in self.guesses.items():
            if each.by == maybe and not has_start:
                self.guesses[look] = replace(each, roles=("start",))
            elif each.by in plenty or (has_player and each.sense == "start"):
                self.guesses[look] = replace(each, roles=("ignore",) if each.doubt else ())

    def _corrections(self, cast: Cast) -> dict[Look, RoleGuess]:
        """A name may pick more than was meant, as one that a value and a layer of art both have."""
        meant: dict[object, set[tuple[str, ...]]] = defaultdict(set)
        for look, each in self.guesses.items():
            meant[look.labels].add(each.roles or ("ignore",))
        wrong = {}
        for look, each in self.guesses.items():
            if (cast.roles_of(look.labels) or ("ignore",)) not in meant[look.labels]:
                own = [label for label in look.labels if label.kind != "layer"]
                taken = [label for label in own if key_of(label.name) in cast.parts_that_won(look.labels)]
                telling = [label for label in each.by if label in own and not look.is_art] or taken or own[-1:]
                if telling:
                    by = *layer_of(look.labels), telling[0]
                    wrong[look] = replace(each, by=by, roles=each.roles or ("ignore",))
        return wrong


def with_added(lists: Lists, suggestions: Iterable[Suggestion]) -> dict[str, list[str]]:
    """A name that is listed already stays where it is."""
    added, listed = {role: list(lists.get(role, ())) for role in ROLES}, set[str]()
    listed.update(key_of(name) for names in added.values() for name in names)
    for each in suggestions:
        for role in () if key_of(each.name) in listed else each.roles:
            added[role].append(each.name)
        listed.add(key_of(each.name))
    return added


def _with_fewer_names(guesses: dict[Look, RoleGuess]) -> dict[Look, RoleGuess]:
    """In each layer, the commonest guess goes by the layer's name if it would need many. The others are exceptions."""
    names: dict[object, dict[object, set[object]]] = defaultdict(lambda: defaultdict(set))
    for look, each in guesses.items():
        if each.roles and (layer := layer_of(look.labels)):
            names[layer][each.roles].add(each.by)
    widest = {layer: max(alike, key=lambda roles: len(alike[roles])) for layer, alike in names.items()}
    crowded = {(layer, roles) for layer, roles in widest.items() if len(names[layer][roles]) > _MOST_NAMES}
    return {
        look: replace(each, by=layer) if (layer := layer_of(look.labels), each.roles) in crowded else each
        for look, each in guesses.items()
    }


def _by_name(guesses: dict[Look, RoleGuess]) -> list[Suggestion]:
    """Tiles that are guessed alike go by ranges. A name that is in doubt for any of its things is in doubt."""
    alike: dict[object, list[Look]] = defaultdict(list)
    for look, each in guesses.items():
        if each.roles:
            alike[(each.by[:-1], each.roles) if each.by[-1].kind == "tile" else key_of(listable(*each.by))].append(look)
    found = []
    for looks in alike.values():
        first = next((guesses[look] for look in looks if guesses[look].doubt), guesses[looks[0]])
        names = {listable(*first.by): [look for look in looks if guesses[look].roles == first.roles]}
        if first.by[-1].kind == "tile":
            by_id = defaultdict(list)
            for look in looks:
                by_id[listable(*guesses[look].by)].append(look)
            names = {name: [look for each in ids for look in by_id[each]] for name, ids in in_ranges(by_id).items()}
        rank = min(map(particularity, first.by))
        found += [Suggestion(name, first.roles, first.doubt, some, rank) for name, some in names.items()]
    return found
