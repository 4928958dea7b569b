"""`hangtime godot confirm`."""

import math
from dataclasses import dataclass
from pathlib import Path

import click

from hangtime.cli.client import Api, connect
from hangtime.cli.command import project_command
from hangtime.cli.commands.godot.importing import USUAL_PROFILE
from hangtime.cli.commands.godot.starting import game_argument, godot_options, started
from hangtime.cli.failures import FAILED_CHECK
from hangtime.cli.godot.choices import short
from hangtime.cli.godot.running import Godot, Json, Stopped
from hangtime.cli.godot.study import GameLevel, Study, studied
from hangtime.cli.godot.takes import held
from hangtime.cli.output import counted, say, say_json, say_table, working
from hangtime.errors import Refusal, first_few

_APART = 1.0  # px; from here on the game and the model have parted
_GRACE = 0.05  # s for which a route's last inputs are held on
_ENDS = {
    "missed": "The route ends short of it",
    "died": "The player dies",
    "moved": "The game moves the player elsewhere",
    "left": "The game leaves the level",
}


@dataclass
class Confirmation:
    level: str
    goal: str
    required: bool
    outcome: str  # `confirmed`, `failed`, `no route`, or `not played`
    slack: float | None = None  # s
    detail: str = ""
    parts_at: Json | None = None  # the tick, and the feet's place in the `game` and the `model`, with y up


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
    stored = {name: level for name in options.get("levels", ()) if (level := api.find(f"levels/{name}"))}
    godot = started(path, program, timeout)
    study = studied(godot, options)
    running, results = {level.name: level for level in study.levels}, []
    for name, level in stored.items():
        scene = options["levels"][name]
        why = study.left_out.get(scene, f"{scene} is not among the game's levels. Import it again, or delete `{name}`.")
        with working(f"Playing {scene}"):
            results += _Confirmer(api, godot, study, project, level, running.get(name), why).results()
    if absent := sorted({short(name) for level in study.levels for name in level.called("enemy", "ignore")}):
        say(f"Played without {first_few(absent)}, as the levels are.")
    _say_results(results)
    if any(each.required and each.outcome != "confirmed" for each in results):
        click.get_current_context().exit(FAILED_CHECK)


@dataclass
class _Confirmer:
    api: Api
    godot: Godot
    study: Study
    project: str
    stored: Json
    running: GameLevel | None
    why_not_running: str

    def results(self) -> list[Confirmation]:
        name = self.api.get(f"profiles/{self.study.options.get('profile', USUAL_PROFILE)}")["name"]
        level = f"{self.project}/{self.stored['name']}@{self.stored['revision']}"
        question = {"profile": f"{self.project}/{name}", "level": level, "fps": self.godot.tick_rate}
        routes = self.api.send("POST", "/v1/physics/routes", question)["goals"] if self.stored["goals"] else []
        results = []
        for goal, route in zip(self.stored["goals"], routes, strict=True):
            is_required = not goal.get("optional") and name in goal.get("only", [name])
            results.append(result := Confirmation(self.stored["name"], goal["name"], is_required, "not played"))
            if not route["reached"]:
                result.outcome, result.detail = "no route", "The model finds no way to it."
            elif len(route["legs"]) > 1:
                result.required, result.detail = False, "Its route takes a link, which has no inputs to play."
            elif not self.running:
                result.detail = self.why_not_running
            else:
                result.slack = route["slack"]
                self._play(result, self.running, goal, question | {"inputs": route["legs"][0]["inputs"]})
        return results

    def _play(self, result: Confirmation, level: GameLevel, goal: Json, replay: Json) -> None:
        inputs = [(each["frames"], round(each["move"]), each["jump"]) for each in replay["inputs"]] or [(0, 0, False)]
        inputs.append((round(_GRACE * self.godot.tick_rate), *inputs[-1][1:]))
        self.godot.stop()  # no route may gain or lose by what an earlier one did
        try:
            played = self.godot.ask(
                "play", level.as_played(self.study.options), goal=goal, inputs=held(inputs, self.study.actions)
            )
        except Stopped as stopped:
            result.outcome, result.detail = "failed", stopped.detail
            return
        if played["end"] == "arrived":
            result.outcome = "confirmed"
            return
        frames = self.api.send("POST", "/v1/physics/replay", replay)["frames"][1:]
        pairs = enumerate(zip(played["path"], ((each["x"], each["y"]) for each in frames), strict=False), 1)
        apart = ({"tick": tick, "game": a, "model": b} for tick, (a, b) in pairs if math.dist(a, b) > _APART)
        result.outcome, result.parts_at = "failed", next(apart, None)
        result.detail = _why_failed(played, result.parts_at)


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
    for each in (each for each in results if each.outcome != "confirmed"):
        say(f"{each.level}/{each.goal}: {each.detail}", verdict="fail" if each.required else "warning")
    required = [each for each in results if each.required]
    arrived = sum(each.outcome == "confirmed" for each in required)
    verdict = "fail" if arrived < len(required) else "pass" if required else "warning"
    say(f"{arrived} of {counted(len(required), 'required goal')} confirmed in the real game.", verdict=verdict)
