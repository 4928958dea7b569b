"""Which of a game's scenes are its levels, and who plays them."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, field

from hangtime.cli.godot.choices import pick, short
from hangtime.cli.godot.running import Godot, Json, Stopped
from hangtime.errors import Refusal, did_you_mean, first_few

KEYS = [f"key:{name}" for name in ("Left", "Right", "Up", "Space", "A", "D", "W", "Z", "X", "C")]

_PROMPT = 3  # ticks; a controller that answers within these is not locked
LONGEST_LOCK = 8  # s; of a countdown before the controls work


@dataclass
class Scenes:
    """What each scene that may be a level showed when it ran, with the main one first."""

    runnable: dict[str, Json] = field(default_factory=dict)
    left_out: dict[str, str] = field(default_factory=dict)  # the reason, as a sentence


def named_scenes(project: Json, names: list[str]) -> Iterator[str]:
    for name in names:
        tail = "/" + name.replace("\\", "/").removeprefix("res://").removeprefix("./")
        found = [each for each in project["scenes"] if each == "res:/" + tail]
        found = found or [each for each in project["scenes"] if each.endswith((tail, f"{tail}.tscn"))]
        if not found:
            mend = did_you_mean(short(name), map(short, project["scenes"]))
            raise Refusal(f"The game has no scene `{name}`. {mend} If it has gone, delete its level or its option.")
        yield found[0] if len(found) == 1 else pick(f"Which scene is `{name}`?", found, "--scene {}")


def surveyed(godot: Godot, project: Json, named: list[str]) -> Scenes:
    """Runs the named scenes, or else all of the game's own."""
    own = [each for each in project["scenes"] if not each.startswith("res://addons/") or each == project["main"]]
    scenes, seen = Scenes(), {}
    for scene in named or sorted(own, key=lambda each: each != project["main"]):
        try:
            seen[scene] = godot.ask("scene", scene=scene) | {"blame": godot.blame}
        except Stopped as stopped:
            scenes.left_out[scene] = stopped.detail
    scenes.runnable = {scene: each for scene, each in seen.items() if each["has_terrain"] and not each["is_3d"]}
    if (solid := [scene for scene, each in seen.items() if each["is_3d"]]) and (named or not scenes.runnable):
        raise Refusal(f"{solid[0]} is a 3D scene. Only 2D levels can be imported. `hangtime fit` can learn a 3D jump.")
    for scene in seen.keys() & named - scenes.runnable.keys():
        reason = "has no tile map or static body once it runs, or leaves for another scene"
        scenes.left_out[scene] = f"{scene} {reason}.{seen[scene]['blame']}"
    return scenes


def find_player(godot: Godot, scenes: Scenes, actions: list[str], options: Json) -> str:
    """The body that answers first to an action. One that chases the player answers later. A pick joins `options`."""
    peopled = [scene for scene, each in scenes.runnable.items() if each["has_characters"]]
    # An idle player is first let land. It may die meanwhile, or have its controls locked for longer.
    for tried, seconds in ((actions, 1.5), (actions, 0), (KEYS, 1.5), (actions, LONGEST_LOCK)):
        for scene in peopled:
            if found := _answering(godot, scene, tried, round(seconds * godot.tick_rate)):
                if len(found) > 1:
                    question = f"Several bodies in {scene} answer to the input. Which is the player?"
                    options["player"] = pick(question, found, "--player {}")
                return str(options.get("player", found[0]))
    if not peopled:
        why = next(iter(scenes.left_out.values()), "Name a level with --scene, and the player's scene with --player.")
        raise Refusal(f"No 2D scene has both terrain and a CharacterBody2D or RigidBody2D. {why}")
    bodies = godot.ask("follow", scene=peopled[0], inputs=[[2, []]])["bodies"]
    names = first_few(list(dict.fromkeys(short(each["name"]) for each in bodies)), most=30)
    detail = f"Nothing in {first_few(peopled)} answers to the input actions. The bodies in the first are: {names}."
    blame = scenes.runnable[peopled[0]]["blame"]
    raise Refusal(f"{detail} Name a level with --scene, the player with --player, and its --actions.{blame}")


def _answering(godot: Godot, scene: str, actions: list[str], idle: int) -> list[str]:
    def follow(*held: str) -> list[Json]:
        with suppress(Stopped):  # an action may quit
            bodies: list[Json] = godot.ask("follow", scene=scene, wait=idle, inputs=[[godot.tick_rate // 3, held]])[
                "bodies"
            ]
            return bodies
        return []

    alone, again = follow(), {each["node"]: each["path"] for each in follow()}
    steady = {each["node"]: each for each in alone if each["path"] == again.get(each["node"])}  # not those that wander
    alone_first: list[str] = []
    tied: list[str] = []
    for action in actions if steady else ():
        bodies = [each for each in follow(action) if each["node"] in steady]
        ticks = [(_parting(each["path"], steady[each["node"]]["path"]), each["name"]) for each in bodies]
        soonest = min((tick for tick, _ in ticks if tick is not None), default=-1)
        first = {name for tick, name in ticks if tick == soonest}
        (alone_first if len(first) == 1 else tied).extend(sorted(first))  # a pause stops all that moves at once
    return list(dict.fromkeys(alone_first or tied))


def _parting(path: list[list[float]], other: list[list[float]]) -> int | None:
    """The ticks for which two paths agree, unless they always do."""
    return next((tick for tick, (a, b) in enumerate(zip(path, other, strict=False)) if a != b), None)


def seated(godot: Godot, scenes: Scenes, player: str, named: bool) -> Iterator[Json]:
    """How to open each scene that has the player: the scene itself, or with the player put at its marker."""
    holders = {}
    for scene, seen in scenes.runnable.items():
        opening = {"scene": scene, "player": player}
        try:
            godot.ask("follow", opening, inputs=[])
            holders[scene] = opening
        except Stopped as stopped:
            if named and player.endswith("scn") and len(seen["markers"]) == 1:
                holders[scene] = opening | {"marker": seen["markers"][0]}
            elif named or seen["has_tiles"]:
                mend = " To put it at a node called Start or Spawn, name the scene with --scene." * (not named)
                scenes.left_out[scene] = stopped.detail + mend * bool(seen["markers"])
    parts = set() if named else {part for scene in holders for part in scenes.runnable[scene]["parts"]}
    for scene in parts:
        scenes.left_out.pop(scene, None)
    return (opening for scene, opening in holders.items() if scene not in parts)


def when_playable(godot: Godot, opening: Json, actions: dict[str, str]) -> Json:
    """With the `wait` in ticks before the controls work, and the `seat` if the first such body is not the player."""
    for seconds in (0.25, LONGEST_LOCK):
        for seat in range(4):
            ticks, seated = round(seconds * godot.tick_rate), opening | ({"seat": seat} if seat else {})
            try:
                left, right = (
                    godot.ask("follow", seated, inputs=[[ticks, [actions[move]]]])["bodies"][0]["path"]
                    for move in ("left", "right")
                )
            except Stopped:
                break
            if (wait := _parting(left, right)) is not None:
                return seated | ({"wait": wait} if wait > _PROMPT else {})
    moves = f"`{actions['left']}` or `{actions['right']}`"
    raise Stopped(f"No `{short(opening['player'])}` in {opening['scene']} answers to {moves}.{godot.blame}")
