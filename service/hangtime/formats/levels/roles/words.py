"""What a name says about a thing. It is sure only if every word of it is known, and they agree."""

import re
from functools import lru_cache
from typing import NamedTuple

from hangtime.formats.levels.drawings import Label

# By sense. A word with a question mark only suggests it.
_WORDS = {
    "backdrop": "bg background backdrop parallax shadow shading deco decor decoration decorative decal texture scenery "
    "back? detail? visual? overlay? sky? fx? vfx? effect? particle? art? graphic?",
    "unlike": "no? non? not? fake? false? without? dynamic? sensor?",
    "creature": "enemy enemies mob monster boss creature foe slime bat goblin skeleton zombie ghost spider snake",
    "movers": "moving? mover? move? movable? lift? elevator? conveyor?",
    "springs": "spring? springboard? trampoline? bounce? bouncer? bouncy? jumppad? launchpad? launcher? "
    "bumper? jumper?",
    "ladder": "ladder climbable rope? vine? climb? chain?",
    "hazard": "hazard spike lava magma acid thorn kill killer killing death deadly lethal danger dangerous damage hurt "
    "harm harmful trap? fire? flame? saw? blade? laser? poison? toxic? pit? mine? cactus?",
    "one_way": "oneway onesided jumpthrough jumpthru passthrough dropthrough fallthrough semisolid",
    "water": "water? liquid? swim? ocean? pool? river?",
    "platform": "platform? ledge? floating? bridge? shelf? plank?",
    "cloud": "cloud?",
    "collision": "collision collide collider collidable colliding solid blocked blocking impassable",
    "terrain": "wall ground floor ceiling terrain slope? ramp? obstacle? bound? boundary? border? physic? crate? box? "
    "barrel? pipe? gate? barrier? blocker? clip?",
    "material": "dirt stone rock brick earth soil metal concrete wood grass sand snow land block",
    "goals": "exit goal finish flag door portal teleport teleporter checkpoint chest treasure trophy coin gem diamond "
    "key star secret pickup collectible collectable end win victory nextlevel",
    "player": "player hero protagonist",
    "start": "start starting begin spawn spawnpoint entrance",
    "path": "path route track waypoint patrol",
    "harmless": "camera cam trigger text label sign signpost note dialog dialogue message tutorial music sound audio "
    "sfx light lamp torch npc item heart health powerup potion button lever switch tree bush flower plant mountain "
    "hill sun moon region marker",
    "": "is has can the of a type kind layer tile tilemap map level main base object obj entity entities thing game "
    "world area zone point pos position grid int value static top bottom left right up down foreground fg front new "
    "basic normal small big large red green blue yellow brown grey gray black white",
}
_SENSES = {word.rstrip("?"): (sense, "?" not in word) for sense, words in _WORDS.items() for word in words.split()}
_KNOWN = re.compile(f"({'|'.join(sorted(_SENSES, key=len, reverse=True))})(?:e?s)??(?=({'|'.join(_SENSES)})|$)")
_WRITTEN_WORD = re.compile(r"[A-Z]+(?![a-z])|[A-Z]?[a-z]+|[^\W\d_A-Za-z]+")
_KEYS_OF_A_KIND = re.compile(r"(body|tile|object|collision|collider)?_?(type|kind|class|tag|role|collision|name)?")
_MOTION = re.compile(
    r"speed|veloc|duration|distance|range|travel|change|boundary|(?<!re)mov|motion|amplitude|period|oscillat|orbit"
    r"|^off(?!set)|^(d|v|to|end|target)_?[xy]$",
    re.IGNORECASE,
)
_SURFACES = ("terrain", "platform", "water", "material")
_RULES = ("collision", "hazard", "one_way", "ladder", "springs")
HINTED = ("hazard", "one_way", "ladder")  # are asked about even where a name seldom says what a thing does
_SIDES = ("top", "up", "bottom", "down", "left", "right")
_ADDS_NOTHING = {  # to a sense, as `floor` does not to `KillFloor`
    "hazard": ("collision", "terrain"),
    "one_way": ("collision", "terrain", "platform"),
    "collision": ("terrain", "material"),
    "terrain": ("material",),
    "player": ("start",),
}


class Meaning(NamedTuple):
    sense: str | None  # a key of _WORDS, or None if no word is known
    is_sure: bool


def meaning_of(label: Label) -> Meaning:
    """A property with a value means its value, as in `type=lava`, or else its own name, as in `damage=2`."""
    key, has_value, value = label.name.rpartition("=")
    if label.kind == "tileset":
        return _hint(label.name)
    if label.kind in ("tile", "shape") or (label.kind == "value" and value.isdigit() and has_value):
        return Meaning("", True)
    if not has_value:
        return _meaning(label.name)
    if value == "false":
        if "collision" in _senses(key) and {"down", "bottom"} & set(_words(key)):
            return Meaning("one_way", False)
        return Meaning("unlike" if _meaning(key).sense == "collision" else "", False)
    if _KEYS_OF_A_KIND.fullmatch(key.lower()) and not value.isdigit():
        return Meaning("collision", True) if value == "static" else _meaning(value)
    sense = _meaning(key).sense
    is_telling = sense in _RULES or (label.of_tile and sense in _SURFACES)
    return Meaning(sense, False) if is_telling else _hint(value)


def _hint(name: str) -> Meaning:
    """Of a name that seldom says what a thing does, such as its tileset's, or the value in `effect=kill`."""
    sense, is_sure = _meaning(name)
    return Meaning(sense, False) if is_sure and sense in HINTED else Meaning("", True)


def _senses(name: str) -> set[str]:
    return {_SENSES[word][0] for word in _words(name) if word in _SENSES}


def has_word(label: Label, *words: str) -> bool:
    return label.kind not in ("tile", "tileset") and not set(_words(label.name)).isdisjoint(words)


def speaks_of_motion(label: Label) -> bool:
    """As the properties `speed=40` and `movement=horizontal` do."""
    key, _, value = label.name.partition("=")
    return value.lower() not in ("", "false", "none", "static", "fixed") and bool(_MOTION.search(key))


def _meaning(name: str) -> Meaning:
    return _meaning_of_words(_words(name))


@lru_cache(maxsize=4096)
def _meaning_of_words(words: tuple[str, ...]) -> Meaning:
    found = [_SENSES.get(word, (None, False)) for word in words]
    if any(
        sense in (*_RULES, *_SURFACES) for sense, _ in found
    ):  # `SkyPlatform` is no scenery, nor `SlimePit` an enemy
        found = [(None, False) if each in (("backdrop", False), ("creature", True)) else each for each in found]
    senses = {sense for sense, _ in found} - {""}
    if not (sense := next((each for each in _WORDS if each in senses), None)):
        return Meaning(None, False) if senses else Meaning("", True)
    if sense in ("backdrop", "creature", "goals", "path", "harmless"):  # `OakTree` is as harmless as `Tree`
        return Meaning(sense, "collision" not in senses)
    if sense == "collision" and not set(words).isdisjoint(_SIDES):
        return Meaning("one_way", False)
    agrees = senses <= {sense, *_ADDS_NOTHING.get(sense, ())}
    return Meaning(sense, agrees and any(is_sure for each, is_sure in found if each == sense))


def _words(name: str) -> tuple[str, ...]:
    """`OneWay_2` is `oneway`, and `killzones` is `kill` and `zone`. A word that is not known stays as it is."""
    return _known_words(" ".join(_WRITTEN_WORD.findall(name[:100])).lower())


@lru_cache(maxsize=4096)  # names that differ only in their numbers share an entry
def _known_words(written: str) -> tuple[str, ...]:
    words = re.sub(r"\b(\w+) (?=(\w+))", _joined, written).split()
    return tuple(each for word in words for each in _split(word))


def _joined(pair: re.Match[str]) -> str:
    return pair[1] if (pair[1] + pair[2]).removesuffix("s") in _SENSES else pair[0]


def _split(word: str) -> list[str]:
    pieces = list(_KNOWN.finditer(word))
    return [each[1] for each in pieces] if "".join(each[0] for each in pieces) == word else [word]
