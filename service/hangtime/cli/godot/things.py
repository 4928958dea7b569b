"""What each thing in a level is, by what the game does when the player touches it."""

import re
from dataclasses import dataclass

from hangtime.cli.godot.choices import LISTS, short
from hangtime.cli.godot.running import Godot, Json, Stopped

_DEATH = r"kill|death|dead|died?\b|dying|game ?over|lose|lost|fail"
_HARM = rf"{_DEATH}|hazard|spike|lava|acid|trap|saw|hurt|damage|pits?\b|enem"
_ENDING = r"goal|exit|finish|flag|trophy|win\b|won\b|victory|complete|clear|end\b|next ?level"
_PRIZE = rf"{_ENDING}|coin|gem|stars?\b|collect|pick ?up|fruit"
_LADDER = r"ladder|vine|rope|climb"
_HEALTH = r"health|hp\b|life\b|lives|heart|hit ?point"
_SCORE = r"score|coin|gem|point|collect|stars?\b|keys?\b|fruit|money|gold"
_EFFECTS = {
    "moves": "moves the player",
    "removes": "removes the player",
    "launches": "launches the player",
    "gives": "gives way",
    "pauses": "pauses the game",
    "quits": "quits the game",
    "stops": "hangs or crashes the game",
}


@dataclass
class GameThing:
    name: str
    places: list[list[int]]  # in the scene's own coordinates
    role: str  # one of LISTS; or `enemy`, `terrain`, `nothing`, `doubt`, or a warning's code, such as `loose`
    why: str = ""
    likeliest: str = "ignore"  # for a doubt
    is_platform: bool = False  # a character body that is terrain


def things_in(godot: Godot, opening: Json, options: Json, sure: dict[str, GameThing]) -> tuple[list[GameThing], Json]:
    """Also gives the game's whole answer. What is `sure` from another level is not tried again."""
    lists = {role: options.get(role, []) for role in LISTS}
    answer = godot.ask("things", opening, lists=lists)
    anyway, things = None, {}
    for name, seen in answer["things"].items():
        if seen["listed"]:
            role, why = seen["listed"], "as you said"
        elif seen["enemy"]:
            name, role, why = seen["enemy"], "enemy", ""
        elif grouped := [each for each in ("hazard", "goal", "ladder") if each in seen["groups"]]:
            role, why = f"{grouped[0]}s", f"it is in the group `{grouped[0]}`"
        elif name in sure:
            role, why = sure[name].role, sure[name].why
        elif seen["is_plain"]:
            continue
        else:
            anyway = _effects(godot, opening, "") if anyway is None else anyway
            if effects := [each for each in _effects(godot, opening, name) if each not in anyway]:
                godot.stop()  # what it began in an autoload, such as a fade to the next level, would run on
            role, why = _judged(name, seen, effects)
        if role == "goals" and options.get("goals") and not seen["listed"]:
            role, why = "nothing", "it is not in --goals"
        likeliest = _called(name, seen) or "ignore"
        if role in ("doubt", "nothing") and likeliest == "ignore" and _says(_LADDER, f"{short(name)} {seen['label']}"):
            role, why, likeliest = "doubt", "it is named as a ladder", "ladders"
        things[name] = GameThing(name, seen["places"], role, why, likeliest)
        things[name].is_platform = seen["is_character"] and role in ("terrain", "loose", "springs")
    return list(things.values()), answer


def _effects(godot: Godot, opening: Json, name: str) -> list[str]:
    try:
        effects: list[str] = godot.ask("touch", opening, thing=name)["effects"]
    except Stopped as stopped:
        return ["quits" if stopped.has_quit else "stops"]
    return effects


def _says(pattern: str, text: str) -> bool:
    """Whether a word in it begins so, however its words are joined."""
    words = re.sub(r"(?<=[a-z])(?=[A-Z])|[\W_\d]+", " ", text).lower()
    return bool(re.search(rf"\b(?:{pattern})", words))


def _called(name: str, seen: Json) -> str | None:
    words = " ".join([name.rpartition("/")[2], seen["label"], *seen["groups"]])
    return "hazards" if _says(_HARM, words) else "goals" if _says(_PRIZE, words) else None


def _in_words(effect: str) -> str:
    verb, _, what = effect.partition(" ")
    return f"{verb} `{what}`" if what else _EFFECTS.get(verb, verb)


def _judged(name: str, seen: Json, effects: list[str]) -> tuple[str, str]:
    """The role, and the evidence for it. A name decides only between what the evidence allows."""

    def did(verb: str, pattern: str = "") -> str | None:
        objects = (each.partition(" ")[2] for each in effects if each.partition(" ")[0] == verb)
        return next((f"`{each}`" for each in objects if _says(pattern, each.rpartition("/")[2] or verb)), None)

    called = _called(name, seen)
    harms = {
        "it restarts the level": did("reloads"),
        "it sends the player back to the start": did("respawns") and not did("opens"),
        "it lowers {}": did("lowers", _HEALTH),
        "it raises {}": did("raises", r"dead|death|died|dying"),
        "it opens {}": did("opens", _DEATH),
        "it shows {}": did("shows", _DEATH),
        "it removes the player": did("removes") and not did("opens") and called != "goals",
    }
    prizes = {
        "it opens {}": did("opens") if called != "hazards" else None,
        "it shows {}": did("shows", _PRIZE),
        "it raises {}": did("raises", _SCORE),
        "it vanishes when touched": did("vanishes") and not did("gives") and called != "hazards",
    }
    harm, prize = (next((why.format(it) for why, it in each.items() if it), "") for each in (harms, prizes))
    others = " and ".join(map(_in_words, effects[:3]))
    if harm:
        return ("doubt" if called == "goals" else "hazards"), harm
    if did("launches") and not did("moves"):
        return (
            ("hazards", "it throws the player back") if called == "hazards" else ("springs", "it launches the player")
        )
    if not seen["is_area"] and not (effects and called):
        if did("gives") and not seen["moves"]:
            return "loose", ""
        return ("doubt", "it is solid, but named as a hazard") if called == "hazards" else ("terrain", "")
    if did("gives") and not seen["moves"] and not called:
        return "loose", ""
    if prize:
        return "goals", prize
    if called and effects and not _says("trigger|switch|button|lever", seen["label"]):
        return called, f"by its name, and it {others}"
    if effects or seen["listens"] or called:
        return "doubt", f"it {others}" if effects else "touching it did nothing that shows"
    return "nothing", "touching it does nothing"
