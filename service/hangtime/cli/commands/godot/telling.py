"""What an import chose and could not model, in words."""

import shlex
from collections import defaultdict
from collections.abc import Iterator

from hangtime.cli.godot.choices import LISTS, short
from hangtime.cli.godot.controller import FittedController
from hangtime.cli.godot.running import Json
from hangtime.cli.godot.study import GameLevel, Study
from hangtime.cli.godot.things import GameThing
from hangtime.cli.output import counted, say, say_table, shown
from hangtime.errors import first_few

_CLOSE = 0.02  # of a jump's height; a profile that is this near follows the game
_HEADINGS = {
    "goals": "Goals",
    "hazards": "Hazards",
    "springs": "Springs",
    "ladders": "Ladders",
    "ignore": "Ignored",
    "nothing": "Left out",
}
_NOTES = {
    "paused": "It starts paused, so it was unpaused.",
    "late_player": "Its player comes late, so the level starts when it does.",
    "on_screen": "What starts when it comes on screen was started with the level, so its timing may differ.",
}
_OF_THINGS = {
    "loose": "Platforms that fall, move or vanish when touched stay as they first stand",
    "enemy": "Enemies and loose bodies are left out. Name one in --hazards to keep it",
    "unmeasured": "Springs that did not launch the player are left out",
    "uneven": "Springs whose speed depends on how the player lands have that of a gentle landing",
}


def say_choices(study: Study, tick_rate: int) -> None:
    actions = ",".join(f"{move}={action}" for move, action in study.actions.items())
    say(f"Player: {study.player}, at {tick_rate} ticks a second")
    say(f"Actions: {actions}")
    say(f"Scenes: {', '.join(level.opening['scene'] for level in study.levels)}")
    things = {(thing.role, thing.name): thing for level in reversed(study.levels) for thing in level.things}
    for role, heading in _HEADINGS.items():
        by_reason = defaultdict(list)
        for thing in (each for each in things.values() if each.role == role):
            by_reason[thing.why].append(short(thing.name))
        if by_reason:
            say(f"{heading}: {'; '.join(f'{first_few(names, most=8)} ({why})' for why, names in by_reason.items())}")
    for reason in study.left_out.values():
        say(f"Not imported: {reason}", verdict="warning")
    for name, mend in study.unknown.items():
        say(f"Nothing in the levels is called `{name}`. {mend}", verdict="warning")


def warnings_of(level: GameLevel) -> Iterator[Json]:
    """In the form of the exporter's own."""
    notes = {code: _NOTES[code] for code in level.notes}
    if wait := level.opening.get("wait"):
        notes["locked"] = f"Its controls do nothing for {counted(wait, 'tick')}, so the level starts after those."
    if marker := level.opening.get("marker"):
        notes["marker"] = f"It has no player of its own, so one was put at `{marker}`."
    yield from ({"code": code, "detail": detail} for code, detail in notes.items())
    for code, detail in _OF_THINGS.items():
        if things := [each for each in level.things if each.role == code]:
            yield _about(code, f"{detail}: {first_few(list(map(_placed, things)), '; ')}.", things)
    for thing in (each for each in level.things if each.role == "doubt"):
        name = shlex.quote(short(thing.name))
        mend = f"Settle it with --{thing.likeliest} {name}, or list it in one of --{', --'.join(LISTS)}"
        detail = f"In doubt, so in no list: {_placed(thing)}, since {thing.why}. {mend}."
        yield _about("in_doubt", detail, [thing])


def _placed(thing: GameThing) -> str:
    return f"{short(thing.name)} at {first_few([str(tuple(each)) for each in thing.places], most=3)}"


def _about(code: str, detail: str, things: list[GameThing]) -> Json:
    places = [{"x": x - 8, "y": -y - 8, "w": 16, "h": 16} for thing in things for x, y in thing.places]
    return {"code": code, "detail": detail, "places": places[:1000]}


def say_profile(profile: Json, outcome: str, fit: FittedController) -> None:
    say()
    say(f"Jump: {shown(fit.params)}")
    say(f"Loop: {shown(fit.loop)}")
    off = f"{fit.error:.2f} px, which is {fit.error / fit.height:.1%} of its jump's height"
    if fit.lacks or fit.error > _CLOSE * fit.height:
        detail = f"This is the nearest profile: it is off by up to {off}, in {fit.worst}."
        say(" ".join(["The controller has a rule that the model lacks.", *fit.lacks, detail]), verdict="warning")
    else:
        say(f"That follows the game's controller to {off}.", verdict="pass")
    if outcome == "kept":
        stored, names = profile["resolved"]["params"], dict.fromkeys([*fit.params, *profile["params"]])
        differing = {name: stored.get(name) for name in names if profile["params"].get(name) != fit.params.get(name)}
        detail = f"`{profile['name']}` was tuned here, so it keeps {shown(differing) if differing else 'its loop'}."
        say(f"{detail} Add --overwrite to take the game's numbers.", verdict="warning")
    else:
        say(f"Profile {profile['name']}@{profile['revision']}: {outcome}.")


def say_other_moves(measured_in: str, unlike: list[str], further: list[str]) -> None:
    if unlike:
        detail = f"The player was measured in {measured_in}, and moves otherwise in {first_few(unlike)}."
        say(f"{detail} Import those into another project with --scene.", verdict="warning")
    for action in further:
        mend = f"If it is a dash, add --actions dash={shlex.quote(action)}."
        say(f"`{action}` takes the player further, but no route uses it. {mend}", verdict="warning")


def say_climbing(levels: list[Json], actions: dict[str, str], climb_speed: float | None) -> None:
    if any("ladders" in level for level in levels) and not (climb_speed and "down" in actions):
        way = "down" if climb_speed else "up"
        detail = f"No action was seen to climb {way} the tallest ladder, though routes will"
        say(f"{detail}. Name one with --actions {way}=NAME, or check --ladders.", verdict="warning")


def say_levels(levels: list[Json], reply: Json, lost: dict[str, list[str]]) -> None:
    say()
    outcomes = {name: outcome for outcome in ("created", "updated", "unchanged") for name in reply[outcome]}
    parts = ("boxes", "polygons", "movers", "springs", "ladders", "goals")
    rows = (
        [each["name"], outcomes.get(each["name"], "skipped"), *(len(each.get(part, ())) for part in parts)]
        for each in levels
    )
    say_table(["level", "outcome", *parts], rows)
    by_detail = defaultdict(list)
    for warning in reply["warnings"]:
        by_detail[warning["detail"]].append(warning["level"])
    for detail, names in by_detail.items():
        say(f"{', '.join(names)}: {detail}", verdict="warning")
    for level, goals in reply["required"].items():
        say(f"{level}: now requires {first_few(goals, most=10)}", verdict="pass")
    for level, goals in lost.items():
        if goals:
            detail = f"{first_few(goals, most=10)} can no longer be reached, so the gate will refuse a release."
            say(f"{level}: {detail}", verdict="warning")
