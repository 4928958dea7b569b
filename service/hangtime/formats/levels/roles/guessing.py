"""What a thing seems to be, from its names and from how the rest of the file is drawn."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from hangtime.formats.levels.drawings import HAS_SHAPES, Drawing, Label, Labels, Thing
from hangtime.formats.levels.paths import Paths
from hangtime.formats.levels.roles.words import HINTED, Meaning, meaning_of, speaks_of_motion

_SOLID = ("collision", "terrain", "material")
_STARTS = ("player", "start")
_ASIDE = ("backdrop", "creature", "goals", *_STARTS, "path", "harmless")
_SPECIAL = {  # senses, with the option for each and why it may be in doubt
    "unlike": ("ignore", "It may not collide."),
    "movers": ("movers", "It may move."),
    "springs": ("springs", "It may launch the player."),
    "ladder": ("ladder", "It may be climbed."),
    "hazard": ("hazard", "It may hurt."),
    "one_way": ("one_way", "It may be one-way."),
    "water": ("ignore", "It may hurt, be swum in or only be drawn."),
    "platform": ("one_way", "It may be solid or one-way, or move."),
    "cloud": ("ignore", "It may be stood on, or only be drawn."),
}
_UNKNOWN = "Its name does not say whether it collides or hurts."
_MOST_MARKERS = 8  # a collision layer with more kinds of tile than this is painted as art


class Look(NamedTuple):
    """All that is known of a thing. Many have the same."""

    labels: Labels
    is_cells: bool
    has_area: bool
    is_art: bool  # or is only another thing's path
    moves: bool  # it has a path or a speed


@dataclass(frozen=True)
class RoleGuess:
    by: Labels  # the name that decides, in its parts
    roles: tuple[str, ...] = ()  # none for what is left out; or `movers` and its surface
    doubt: str | None = None
    sense: str | None = None


class Named(NamedTuple):
    label: Label
    meaning: Meaning


def looks_in(drawing: Drawing) -> Iterator[tuple[Thing, Look]]:
    paths = Paths(drawing.things)
    followed = set(map(paths.guide_of, drawing.things))
    for thing in drawing.things:
        left, top, right, bottom = thing.bounds
        moves = bool(paths.stated(thing)) or any(map(speaks_of_motion, thing.labels))
        is_art = thing.is_art or (thing in followed and thing.line and not moves and not _is_terrain(thing))
        yield thing, Look(thing.labels, thing.identity is None, right > left or bottom > top, bool(is_art), moves)


def _is_terrain(thing: Thing) -> bool:
    return any(meaning_of(label).sense in _SOLID for label in thing.labels if label.kind != "layer")


def guesses_at(drawings: Sequence[Drawing], counts: Counter[Look]) -> dict[Look, RoleGuess]:
    guesser = _Guesser(drawings, [look for look in counts if not look.is_art])
    guesses = {look: guesser.guess(look) for look in counts}
    if any(each.roles == ("solid",) and not each.doubt for each in guesses.values()):
        return guesses
    return guesses | _ground(guesses, counts)


def _ground(guesses: dict[Look, RoleGuess], counts: Counter[Look]) -> dict[Look, RoleGuess]:
    """Something is solid. Where nothing else is in doubt, that is sure of a fitting name, or of one kind of tile."""
    sizes: Counter[tuple[bool, bool, Labels]] = Counter()
    for look, each in guesses.items():
        is_named = each.sense in (*_SOLID, "platform") and bool(each.doubt)
        if is_named or (look.is_cells and not look.is_art and each.roles in ((), ("ignore",), ("solid",))):
            sizes[each.roles == ("solid",), is_named, each.by] += counts[look]
    if not sizes:
        return {}
    _, is_named, by = max(sizes, key=lambda each: (each[:2], sizes[each]))
    alike = [look for look, each in guesses.items() if each.by == by and not look.is_art]
    is_alone = {each.by for each in guesses.values() if each.doubt} == {by}
    is_sure = is_alone and (is_named or (len(alike) == 1 and guesses[alike[0]].sense is None))
    return {look: RoleGuess(by, ("solid",), None if is_sure else "It may be the ground.") for look in alike}


def _named(look: Look) -> tuple[list[Named], list[Named]]:
    """Those of its own names that say something, and those of its layers."""
    named = [Named(label, meaning_of(label)) for label in look.labels]
    own, layers = ([each for each in named if (each.label.kind == "layer") == wanted] for wanted in (False, True))
    return [each for each in own if each.meaning.sense != ""], [each for each in layers if each.meaning.sense != ""]


def _first(named: list[Named], *senses: str | None) -> Named | None:
    return next((each for each in named if each.meaning.sense in senses), None)


def layer_of(labels: Labels) -> Labels:
    """Empty if it has no name."""
    return tuple(each for each in labels if each.kind == "layer")[:1]


class _Guesser:
    def __init__(self, drawings: Sequence[Drawing], looks: list[Look]) -> None:
        self._cells: dict[Labels, list[Look]] = defaultdict(list)  # by their layer
        self._marked: set[Labels] = set()  # layers in which the tiles that collide say so
        self._has_collisions = False  # something says that it collides, if only one object
        self._is_drawn_apart = False  # a whole layer holds the collisions, so the others may be art
        self._may_be_ground: set[Labels] = set()  # layers of cells
        for look in looks:
            own, layers = _named(look)
            says_so = any(each.meaning == ("collision", True) for each in own)
            is_value = any(each.kind == "value" for each in look.labels)
            is_apart = is_value or any(each.meaning == ("collision", True) for each in layers)
            self._has_collisions |= says_so or is_apart
            self._is_drawn_apart |= is_apart or (says_so and look.is_cells)
            self._may_be_ground |= {layer_of(look.labels)} if look.is_cells and not _aside(look, own, layers) else set()
            self._marked |= {layer_of(look.labels)} if says_so and any(each.of_tile for each in look.labels) else set()
            self._cells[layer_of(look.labels)] += [look] * look.is_cells
        self._shaped = {layer_of(look.labels) for look in looks if HAS_SHAPES in look.labels}
        self._floating = _floating_tiles(drawings)

    def guess(self, look: Look) -> RoleGuess:
        own, layers = _named(look)
        if look.is_art or not look.labels:
            return _as_art(look, own)
        if aside := _aside(look, own, layers):
            return self._as_aside(look, aside, own, layers)
        if (look.moves and not _first(own + layers, "springs")) or _first(own + layers, "movers"):
            return _as_mover(look, own + layers)
        solid = _first(own, "collision") or _first(own, *_SOLID)
        if special := _first(own + layers, *_SPECIAL):
            return self._as_special(look, special, solid, own + layers)
        if not look.has_area:
            return RoleGuess(look.labels[:1])
        return self._as_solid(look, solid, own, layers)

    def _as_aside(self, look: Look, aside: Named, own: list[Named], layers: list[Named]) -> RoleGuess:
        """It is in doubt where another of its names, or being an IntGrid value, says that it is terrain."""
        by, (sense, is_sure) = (aside.label,), aside.meaning
        if sense in _STARTS:
            if aside in layers and len(self._cells[layer_of(look.labels)]) > 1:
                return RoleGuess(by, ("ignore",), "Its tiles may stand for things of several kinds.")
            if not is_sure:
                return RoleGuess(
                    by, ("ignore",), "It may be the start, or something else of the player's.", "maybe start"
                )
            other = _first([each for each in own if each.label.kind != "property"], *_SOLID, *_SPECIAL)
            return RoleGuess(by, ("start",), "It may be terrain." if other and look.has_area else None, sense)
        layer = _first(layers, *_SOLID, *_SPECIAL) if aside in own and look.has_area else None
        is_placed = sense in ("goals", "creature") and not look.is_cells  # objects are often put in any layer
        if layer and not is_placed and not _first(layers, "backdrop"):
            role = "solid" if layer.meaning.sense in _SOLID else _SPECIAL[str(layer.meaning.sense)][0]
            is_decor = sense in ("backdrop", "path") and aside.label.kind != "property"
            role = "goals" if sense == "goals" else "ignore" if is_decor else role
            return RoleGuess(by, (role,), "Its name and its layer's disagree.")
        if aside.label.kind == "value" and sense in ("harmless", "creature", "path") and not _first(layers, "backdrop"):
            return RoleGuess(by, ("ignore",), _UNKNOWN)
        return RoleGuess(by, ("goals",) * (sense == "goals"), sense=sense)

    def _as_special(self, look: Look, special: Named, solid: Named | None, named: list[Named]) -> RoleGuess:
        (label, (sense, is_sure)), layer = special, layer_of(look.labels)
        role, doubt = _SPECIAL[sense or ""]
        is_unmarked = look.is_cells and not solid and layer in self._marked
        if is_unmarked and (sense == "unlike" or (sense == "platform" and label.kind == "layer")):
            return RoleGuess((label,))
        if backdrop := _first(named, "backdrop"):
            return RoleGuess((backdrop.label, label), ("ignore",), "It is in what looks like scenery.", "backdrop")
        if is_sure and not any(
            each.meaning.is_sure and each.meaning.sense in _SPECIAL.keys() - {sense} for each in named
        ):
            return RoleGuess((label,), (role,), sense=sense)
        within = solid and sense == "platform" and label.kind == "layer" and look.is_cells
        return RoleGuess((label, solid.label) if solid and within else (label,), (role,), doubt, sense)

    def _as_solid(self, look: Look, solid: Named | None, own: list[Named], layers: list[Named]) -> RoleGuess:
        in_solid, backdrop = _first(layers, *_SOLID), _first(layers, "backdrop", "goals", "creature")
        by = solid.label if solid else HAS_SHAPES if HAS_SHAPES in look.labels else None
        if by and backdrop:
            return RoleGuess((backdrop.label, by), ("ignore",), "It collides, but its layer may not.", "backdrop")
        # An object's name says little once something else says that it collides.
        others = [each for each in own if each.meaning.sense not in _SOLID]
        says_so = solid and solid.meaning == ("collision", True)
        for label, meaning in others:
            if not (says_so and label.kind == "entity"):
                return RoleGuess((label,), ("solid" if by or in_solid else "ignore",), _UNKNOWN, meaning.sense)
        if solid:
            is_sure = solid.meaning.is_sure and (solid.meaning.sense != "material" or in_solid)
            return RoleGuess((solid.label,), ("solid",), None if is_sure else "It may be solid.", solid.meaning.sense)
        if by:
            doubt = "It has shapes, but other tiles say that they collide." if self._marked else None
            return RoleGuess((by,), ("solid",), doubt)
        return self._by_layer(look, in_solid, layers)

    def _by_layer(self, look: Look, in_solid: Named | None, layers: list[Named]) -> RoleGuess:
        """Nothing of its own says what it is."""
        first, layer = look.labels[0], layer_of(look.labels)
        is_sure, sense = (in_solid.meaning.is_sure, in_solid.meaning.sense) if in_solid else (False, None)
        is_alone = len(self._cells[layer]) == 1
        if first.kind == "value":
            return RoleGuess((first,), ("solid",), None if is_sure and is_alone else _UNKNOWN, sense)
        by = (in_solid.label,) if in_solid else (layers[0].label,) if layers else layer or (first,)
        is_tile = any(each.kind == "tile" for each in look.labels)
        if is_tile and (layer in self._marked or (look.is_cells and not layers and self._is_drawn_apart)):
            return RoleGuess(by)
        if is_tile and self._has_collisions and not self._is_drawn_apart and self._may_be_ground == {layer}:
            return RoleGuess(by, ("solid",), "It may be the ground, or only art.", sense)
        if not in_solid:  # to ignore a layer of all kinds of object would hide those that are added to it
            is_mixed = is_tile and not look.is_cells and not layers
            return RoleGuess((first,) if is_mixed else by, ("ignore",), _UNKNOWN)
        if is_tile and sense != "collision" and self._has_collisions:
            return RoleGuess(by, ("ignore",), "It may be only art, since collisions are drawn apart.", sense)
        if is_tile and layer in self._shaped:
            return RoleGuess(by, ("solid",), "Only some of its tiles have collision shapes.", sense)
        if not is_sure or (sense == "material" and is_tile):
            return RoleGuess(by, ("solid",), "It may be solid.", sense)
        floats = (layer, first) in self._floating
        if sense == "collision" and look.is_cells and 1 < len(self._cells[layer]) <= _MOST_MARKERS:
            doubt = "Each tile of a collision layer may have its own rule."
            return RoleGuess((*layer, first), ("one_way" if floats else "solid",), doubt, sense)
        if floats:
            return RoleGuess(
                (*layer, first), ("solid",), "These tiles only float in the air, and may be one-way.", sense
            )
        return RoleGuess(by, ("solid",), sense=sense)


def _as_art(look: Look, own: list[Named]) -> RoleGuess:
    """A game may read the tags of the tiles that the editor draws for it."""
    if tag := _first([each for each in own if each.label.kind == "tag"], *HINTED):
        role, doubt = _SPECIAL[str(tag.meaning.sense)]
        return RoleGuess((tag.label,), (role,), doubt)
    return RoleGuess(look.labels[:1])


def _as_mover(look: Look, named: list[Named]) -> RoleGuess:
    by = next((each.label for each in (_first(named, "movers"), *named) if each), look.labels[0])
    if surface := _first(named, "hazard", "one_way"):
        return RoleGuess((by,), ("movers", str(surface.meaning.sense)), _SPECIAL["movers"][1], "movers")
    if _first(named, "movers", "platform", *_SOLID):
        return RoleGuess((by,), ("movers",), _SPECIAL["movers"][1], "movers")
    return RoleGuess((by,), ("ignore",), "It has a path or a speed, as a platform or an enemy does.", "movers")


def _aside(look: Look, own: list[Named], layers: list[Named]) -> Named | None:
    """The name by which it is no part of the terrain, unless another says that it is."""
    starts = (each for each in own if each.meaning.is_sure and each.meaning.sense in _STARTS)
    if start := next(starts, None):
        return start
    telling = [each for each in own if each.meaning.sense in (*_SOLID, *_SPECIAL)]
    if found := _first(own, "creature") or _first(own, *_ASIDE):  # an `Enemy` called `NearExit` is no goal
        is_overruled = any(each.meaning.is_sure or own.index(each) < own.index(found) for each in telling)
        is_overruled |= found.meaning.sense == "harmless" and bool(_first(telling, "hazard"))
    else:  # a layer of spawn points holds those of all kinds
        found = _first(layers, *(each for each in _ASIDE if not (own and each in (*_STARTS, "harmless"))))
        has_shapes = HAS_SHAPES in look.labels and look.is_cells
        is_overruled = bool(telling or (found and found.meaning.sense == "backdrop" and has_shapes))
    is_clear = found and (found.meaning.is_sure or found.meaning.sense in _STARTS)
    return found if is_clear and not is_overruled else None


def _floating_tiles(drawings: Sequence[Drawing]) -> set[tuple[Labels, Label]]:
    """Those that never have a tile above or below them, in the solid layers that also have others."""
    is_floating: dict[tuple[Labels, Label], bool] = {}
    for drawing in drawings:
        layers: dict[Labels, list[Thing]] = defaultdict(list)
        for thing in drawing.things:
            own = layer_of(thing.labels)
            if thing.identity is None and own and thing.labels[0].kind == "tile" and meaning_of(own[0]).sense in _SOLID:
                layers[own].append(thing)
        for layer, things in layers.items():
            x, y = np.concatenate([each.places for each in things]).T
            order, is_held = np.lexsort((y, x)), y >= drawing.frame.y + drawing.frame.h - drawing.tile.h
            stacked = (np.diff(x[order]) == 0) & (np.diff(y[order]) <= drawing.tile.h)
            is_held[order[1:][stacked]] = is_held[order[:-1][stacked]] = True
            firsts = np.cumsum([0, *(len(each.places) for each in things[:-1])])
            for thing, held in zip(things, np.logical_or.reduceat(is_held, firsts), strict=True):
                is_floating[layer, thing.labels[0]] = is_floating.get((layer, thing.labels[0]), True) and not held
    grounded = {layer for (layer, _), floats in is_floating.items() if not floats}
    return {key for key, floats in is_floating.items() if floats and key[0] in grounded}
