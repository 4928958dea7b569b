"""`hangtime godot confirm`."""

import math
from dataclasses import dataclass
from pathlib import Path

import click

from hangtime.cli.client import Api, connect
from hangtime.cli.command import project_command
from hangtime.cli.commands.godot.saving import is_required, profile_name
from hangtime.cli.commands.godot.starting import game_argument, godot_options, started
from hangtime.cli.failures import FAILED_CHECK
from hangtime.cli.godot.choices import short
from hangtime.cli.godot.ladders import find_climbing
from hangtime.cli.godot.running import Godot, Json, Stopped
from hangtime.cli.godot.study import GameLevel, Study, studied
from hangtime.cli.godot.takes import Held, held, moves_in
from hangtime.cli.output import counted, say, say_json, say_table
from hangtime.cli.progress import working
from hangtime.errors import Refusal, first_few

_APART = 1.0  # px; from here on the game and the model have parted
_GRACE = 0.05  # s for which a route's last inputs are held on
_ENDS = {
    "missed": "The route ends short of it",
    "died": "The player dies",
    "moved": "The game moves the player elsewhere",
    "ended": "The level restarts or ends",
}


@dataclass
class Confirmation:
    level: str
    goal: str
    required: bool
    slack: float | None  # s
    outcome: str  # `confirmed`, `failed`, `no route`, or `not played` if its route takes a link
    detail: str
    parts_at: Json | None  # the tick, and the feet's place in the `game` and the `model`, with y up

    @property
    def fails(self) -> bool:
        return self.required and self.outcome in ("failed", "no route")


@project_command(
    short_help="Play each route in the real game.",
    examples="hangtime godot confirm my-game --project game",
)
@game_argument
@godot_options
def confirm(path: Path, project: str, program: str | None, timeout: int) -> None:
    """Play the route to each goal in a copy of the Godot game at PATH, with the game's own controller.

    The routes are those of the project's present levels and profile. It needs no options, since the project remembers
    those of `godot import`. Exits 1 if a required goal does not arrive.
    """
    api = connect(project)
    if not (options := api.get("").get("godot")):
        raise Refusal(f"Project `{project}` has no Godot game yet. Run `hangtime godot import` first.")
    scenes = options.get("levels", {})
    stored = {name: level for name in scenes if (level := api.find(f"levels/{name}")) and level["goals"]}
    if not stored:
        raise Refusal("No level of the game has a goal. Name some with `hangtime godot import --goals`.")
    profile = profile_name(api, options)
    godot = started(path, program, timeout)
    study = studied(godot, options | {"scenes": [scenes[name] for name in stored]})
    find_climbing(godot, study, [(level, stored[level.name]) for level in study.levels])
    results = []
    for level in study.levels:
        document = stored[level.name]
        question: Json = {"profile": f"{project}/{profile}", "level": f"{project}/{level.name}@{document['revision']}"}
        question["fps"] = godot.tick_rate
        with working(f"Playing {level.opening['scene']}"):
            routes = api.send("POST", "/v1/physics/routes", question)["goals"]
            for goal, route in zip(document["goals"], routes, strict=True):
                required = is_required(goal, profile)
                tried = _tried(api, godot, study, level, goal, route, question)
                results.append(Confirmation(level.name, goal["name"], required, route.get("slack"), *tried))
    if absent := sorted({short(name) for level in study.levels for name in level.called("enemy", "ignore")}):
        say(f"Played without {first_few(absent)}, as the levels are.")
    _say_results(results)
    if any(each.fails for each in results):
        click.get_current_context().exit(FAILED_CHECK)


def _tried(
    api: Api, godot: Godot, study: Study, level: GameLevel, goal: Json, route: Json, question: Json
) -> tuple[str, str, Json | None]:
    """The outcome, its detail, and where the game parts from the model."""
    if not route["reached"]:
        return "no route", "The model finds no way to it.", None
    if len(route["legs"]) > 1:
        return "not played", "Its route takes a link, which has no inputs to play.", None
    stretches = route["legs"][0]["inputs"]
    inputs = [
        Held(each["frames"], round(each["move"]), each["jump"], each.get("dash", False), round(each.get("climb", 0)))
        for each in stretches
    ] or [Held(0)]
    inputs.append(inputs[-1]._replace(ticks=round(_GRACE * godot.tick_rate)))
    if absent := next((move for each in inputs for move in moves_in(each) if move not in study.actions), None):
        mend = f"Name one with `hangtime godot import --actions {absent}=NAME`."
        return "failed", f"Its route presses {absent}, for which the game has no known action. {mend}", None

    def play(alone: bool) -> Json:
        godot.stop()  # no route may gain or lose by what an earlier one did
        opening = level.as_played(study.options)
        return godot.ask("play", opening, goal=goal, alone=alone, inputs=held(inputs, study.actions))

    try:
        played = play(alone=False)
        if played["end"] != "arrived" and play(alone=True)["end"] == "arrived":
            return "confirmed", "Another goal on its route ends the try, so it arrives only with that one off.", None
    except Stopped as stopped:
        return "failed", stopped.detail, None
    if played["end"] == "arrived":
        return "confirmed", "", None
    frames = api.send("POST", "/v1/physics/replay", question | {"inputs": stretches})["frames"][1:]
    pairs = enumerate(zip(played["path"], ((each["x"], each["y"]) for each in frames), strict=False), 1)
    parting = next(({"tick": tick, "game": a, "model": b} for tick, (a, b) in pairs if math.dist(a, b) > _APART), None)
    return "failed", _why_failed(played, parting), parting


def _why_failed(played: Json, parting: Json | None) -> str:
    def place(feet: list[float]) -> str:
        return f"({feet[0]:z.1f}, {-feet[1]:z.1f})"

    end = f"{_ENDS[played['end']]} at tick {len(played['path'])}" + (
        f", on `{played['killer']}`" if played["killer"] else ""
    )
    if not parting:
        where = f" at {place(played['path'][-1])}" if played["path"] else ""
        return f"{end}. Until then the game follows the model, to its feet{where} in the scene."
    game, model = place(parting["game"]), place(parting["model"])
    where = f"at tick {parting['tick']}, with its feet at {game} in the scene, not {model}"
    return f"{end}. It first parts from the model {where}."


def _say_results(results: list[Confirmation]) -> None:
    say_json({"goals": list(map(vars, results))})
    rows = (
        [each.level, each.goal, each.required, each.slack and round(each.slack, 2), each.outcome] for each in results
    )
    say_table(["level", "goal", "required", "slack (s)", "outcome"], rows)
    for each in (each for each in results if each.detail):
        say(f"{each.level}/{each.goal}: {each.detail}", verdict="fail" if each.fails else "warning")
    required = [each for each in results if each.required]
    arrived = sum(each.outcome == "confirmed" for each in required)
    verdict = "fail" if any(each.fails for each in results) else "pass" if arrived else "warning"
    say(f"{arrived} of {counted(len(required), 'required goal')} confirmed in the real game.", verdict=verdict)
