"""Giving each thing its role, where several listed names may fit it."""

from collections import defaultdict
from dataclasses import dataclass, replace
from functools import cache, cached_property

from hangtime.formats.levels.drawings import Drawing, Labels
from hangtime.formats.levels.roles.names import ROLES, SURFACES, Lists, NameIndex, key_of, overrides_its_tile
from hangtime.formats.levels.sources import Allowance

_WEIGHTS = {"solid": 0, "ignore": 2}  # any other role has 1: what hurts or can be climbed often "collides" too
_MOST_OVERRULED = 20


@dataclass(frozen=True, eq=False)
class ListedName:
    """One name in one option."""

    name: str
    role: str
    parts: frozenset[str]
    picks: dict[Labels, int]  # with its particularity for each

    def is_within(self, other: "ListedName") -> bool:
        return self.picks.keys() < other.picks.keys()


class Cast:
    def __init__(self, index: NameIndex, lists: Lists, allowance: Allowance) -> None:
        self._is_within = cache(ListedName.is_within)
        self._overruled: dict[ListedName, ListedName] = {}
        self._listed: list[ListedName] = []
        fitting: dict[Labels, list[ListedName]] = defaultdict(list)
        for role in reversed(ROLES):
            for name in lists.get(role, ()):
                self._listed.append(
                    each := ListedName(name, role, frozenset(index.parts_of(name)), index.picked_by(name))
                )
                allowance.spend(len(each.picks))
                for labels in each.picks:
                    fitting[labels].append(each)
        self.keys = {key_of(each.name) for each in self._listed}
        self.winners = {labels: self._winners(labels, listed) for labels, listed in fitting.items()}

    def roles_of(self, labels: Labels) -> tuple[str, ...]:
        """None, one, or `movers` and its surface."""
        return tuple(each.role for each in self.winners.get(labels, ()))

    def parts_that_won(self, labels: Labels) -> set[str]:
        return {part for each in self.winners.get(labels, ()) for part in each.parts}

    def applied_to(self, drawing: Drawing) -> Drawing:
        things = [
            replace(thing, role="solid" if roles[-1] == "movers" else roles[-1], moves="movers" in roles)
            if (roles := self.roles_of(thing.labels))
            else thing
            for thing in drawing.things
        ]
        return replace(drawing, things=things)

    @cached_property
    def overruled(self) -> list[tuple[ListedName, ListedName]]:
        """Names that lost what they might have been meant for, each with the one that took it."""
        swallowed: dict[ListedName, ListedName] = {}
        for each in self._listed:
            if each.role != "ignore" and not any(each.role in self.roles_of(labels) for labels in each.picks):
                for labels in each.picks:
                    if not _is_meant(taker := self.winners[labels][0], each, labels):
                        swallowed[each] = taker
        return list((swallowed | self._overruled).items())[:_MOST_OVERRULED]

    def _winners(self, labels: Labels, listed: list[ListedName]) -> list[ListedName]:
        moving = [each for each in listed if each.role == "movers"]
        surfaces = [each for each in listed if each.role in SURFACES]
        winner = self._winner(labels, [each for each in listed if not (moving and each.role in SURFACES)])
        return [winner, self._winner(labels, surfaces)] if winner.role == "movers" and surfaces else [winner]

    def _winner(self, labels: Labels, listed: list[ListedName]) -> ListedName:
        layers = [each.name.casefold() for each in labels if each.kind == "layer"]

        def order(each: ListedName) -> tuple[int, int, int]:
            """A thing's own layer comes before the groups that it is in."""
            depth = layers.index(name) if (name := each.name.casefold()) in layers else 0
            return each.picks[labels], -len(each.parts), depth

        winner, *others = sorted(listed, key=order)
        for other in others:
            if other.role != winner.role and self._yields(winner, other, labels):
                if other.role != "ignore" and not self._is_within(other, winner):
                    self._overruled[winner] = other
                winner = other
        return winner

    def _yields(self, particular: ListedName, wider: ListedName, labels: Labels) -> bool:
        """The more particular name stands where it is an exception within the other."""
        ranks = particular.picks[labels], wider.picks[labels]
        if _is_meant(particular, wider, labels) or self._is_within(particular, wider):
            return False
        weights = [_WEIGHTS.get(each.role, 1) for each in (particular, wider)]
        if weights[0] == weights[1] or (ranks[0] == ranks[1] and self._is_within(wider, particular)):
            return self._is_within(wider, particular)
        return weights[1] > weights[0]


def _is_meant(winner: ListedName, loser: ListedName, labels: Labels) -> bool:
    """`Ground/collides` is meant to overrule `collides`, and an object's own name its tile's."""
    return loser.parts < winner.parts or overrides_its_tile(winner.picks[labels], loser.picks[labels])
