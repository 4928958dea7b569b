"""Running a game to learn its levels, its player, its actions and its things. Both commands begin with this."""

from collections import defaultdict
from dataclasses import dataclass, field

from hangtime import names
from hangtime.cli.godot.actions import find_actions, require_known
from hangtime.cli.godot.choices import LISTS, ask_role, can_ask, short
from hangtime.cli.godot.running import Godot, Json, Stopped
from hangtime.cli.godot.scenes import find_player, named_scenes, seated, surveyed, when_playable
from hangtime.cli.godot.things import GameThing, things_in
from hangtime.cli.progress import working
from hangtime.errors import Refusal, did_you_mean


@dataclass
class GameLevel:
    name: str
    opening: Json  # what the probe needs to start it
    things: list[GameThing]
    notes: list[str]  # the codes of what was done to make it run

    def called(self, *roles: str) -> list[str]:
        return [each.name for each in self.things if each.role in roles]

    def as_played(self, options: Json) -> Json:
        """The opening, with the names of each role."""
        roles = {role: list(dict.fromkeys([*options.get(role, ()), *self.called(role)])) for role in LISTS}
        roles["ignore"] += self.called("enemy")
        return self.opening | roles | {"platforms": [each.name for each in self.things if each.is_platform]}


@dataclass
class Study:
    options: Json  # those given and remembered, and the answers to any questions
    title: str
    player: str
    actions: dict[str, str]
    own_actions: list[str]  # all that the game defines
    levels: list[GameLevel] = field(default_factory=list)
    left_out: dict[str, str] = field(default_factory=dict)  # by scene, the reason
    unknown: dict[str, str] = field(default_factory=dict)  # each listed name that nothing has, with a mend

    @property
    def unused(self) -> list[str]:
        return [each for each in self.own_actions if each not in self.actions.values()]


def studied(godot: Godot, options: Json) -> Study:
    project = godot.ask("project")
    godot.stop()
    godot.tick_rate, options = project["tick_rate"], dict(options)
    named = list(dict.fromkeys(named_scenes(project, options.get("scenes", []))))
    require_known(project["actions"], options.get("actions", {}))
    with working("Running the scenes"):
        scenes = surveyed(godot, project, named)

    player = options.get("player") or find_player(godot, scenes, project["actions"], options)
    if player.endswith("scn"):
        (player,) = named_scenes(project, [player])
    openings = list(seated(godot, scenes, player, bool(named)))
    _require_levels(openings, scenes.left_out, named, f"No scene has `{player}` and terrain. Check --player.")
    actions, picked = find_actions(godot, openings, project["actions"], options.get("actions", {}))
    if picked:
        options["actions"] = options.get("actions", {}) | picked

    own = [each for each in project["actions"] if not each.startswith("ui_")]
    study, known = Study(options, project["title"], player, actions, own, left_out=scenes.left_out), set()
    level_names = {scene: name for name, scene in options.get("levels", {}).items()}
    for opening in openings:
        scene = opening["scene"]
        with working(f"Trying the things in {scene}"):
            try:
                opening = when_playable(godot, opening, actions)
                things, answer = things_in(godot, opening, options, _sure(study.levels))
            except Stopped as stopped:
                study.left_out[scene] = stopped.detail
                continue
        known |= set(answer["known"])
        level_names.setdefault(scene, _level_name(scene, set(level_names.values())))
        study.levels.append(GameLevel(level_names[scene], opening, things, answer["notes"]))
    _require_levels(study.levels, study.left_out, named, "")
    options["levels"] = {name: scene for scene, name in level_names.items()}
    choices = {short(thing.name) for level in study.levels for thing in level.things}
    listed = (name for role in LISTS for name in options.get(role, ()))
    known |= {*project["scenes"], *map(short, project["scenes"]), *project["nodes"]}  # other levels' are no slip
    study.unknown = {name: did_you_mean(name, sorted(choices)) for name in listed if name not in known}
    _share_evidence(study.levels)
    for thing in (thing for level in study.levels for thing in level.things if thing.role == "doubt"):
        if role := options.get("answers", {}).get(thing.name):
            thing.role, thing.why = role, "as you answered"
    return study


def _require_levels(
    levels: list[Json] | list[GameLevel], left_out: dict[str, str], named: list[str], none: str
) -> None:
    if failed := [left_out[scene] for scene in named if scene in left_out]:
        raise Refusal(failed[0])
    if not levels:
        raise Refusal(" ".join([none, *list(left_out.values())[:3]]))


def _level_name(scene: str, taken: set[str]) -> str:
    path = scene.removeprefix("res://").rpartition(".")[0]
    tries = (path.rpartition("/")[2], path[-names.MAX_LENGTH :], f"level-{len(taken) + 1}")
    return next(name for each in tries if (name := names.nearest(each)) and name not in taken)


def _sure(levels: list[GameLevel]) -> dict[str, GameThing]:
    things = (thing for level in levels for thing in level.things if thing.name.startswith("res://"))
    return {thing.name: thing for thing in things if thing.role in ("goals", "hazards")}


def _share_evidence(levels: list[GameLevel]) -> None:
    """An exit that opens the next level is a goal in the last level too."""
    sure = _sure(levels)
    for thing in (thing for level in levels for thing in level.things):
        if thing.role in ("doubt", "nothing") and thing.name in sure:
            thing.role, thing.why = sure[thing.name].role, sure[thing.name].why


def settle_doubts(study: Study) -> None:
    """In a terminal. The answers join the options."""
    doubts = defaultdict(list)
    for thing in (thing for level in study.levels for thing in level.things if thing.role == "doubt"):
        doubts[thing.name].append(thing)
    for name, things in doubts.items() if can_ask() else ():
        first = things[0]
        role = ask_role(
            f"{short(name)}, at {tuple(first.places[0])}: {first.why}. Which list is it in?", first.likeliest
        )
        study.options["answers"] = study.options.get("answers", {}) | {name: role}
        for thing in things:
            thing.role, thing.why = role, "as you answered"
