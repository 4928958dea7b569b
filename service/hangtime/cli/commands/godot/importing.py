"""`hangtime godot import`."""

import json
import shlex
import zipfile
from pathlib import Path
from typing import Any

import click

from hangtime.cli.client import Api, connect
from hangtime.cli.command import project_command
from hangtime.cli.commands.godot.saving import USUAL_PROFILE, lost_goals, profile_name, save_profile, save_settings
from hangtime.cli.commands.godot.starting import game_argument, godot_options, started
from hangtime.cli.commands.godot.telling import (
    say_choices,
    say_climbing,
    say_levels,
    say_other_moves,
    say_profile,
    warnings_of,
)
from hangtime.cli.godot.actions import further_moves
from hangtime.cli.godot.choices import LISTS, MOVES, OPTIONAL_MOVES, with_given
from hangtime.cli.godot.controller import measured
from hangtime.cli.godot.ladders import find_climbing
from hangtime.cli.godot.running import Godot, Json
from hangtime.cli.godot.study import GameLevel, Study, settle_doubts, studied
from hangtime.cli.godot.takes import Studio
from hangtime.cli.godot.things import GameThing
from hangtime.cli.godot.trials import moves_alike
from hangtime.cli.options import NAME, Decorator
from hangtime.cli.output import say, say_json
from hangtime.cli.progress import working
from hangtime.errors import Refusal
from hangtime.limits import LEVEL_FILE_BYTES

_SAME_SPEED = 1  # px/s


def _names(_: click.Context, __: click.Parameter, texts: tuple[str, ...]) -> list[str] | None:
    return list(dict.fromkeys(filter(None, map(str.strip, ",".join(texts).split(","))))) if texts else None


def _actions(ctx: click.Context, param: click.Parameter, texts: tuple[str, ...]) -> dict[str, str] | None:
    pairs = [each.partition("=") for each in _names(ctx, param, texts) or ()]
    if not all(move in (*MOVES, *OPTIONAL_MOVES) and action for move, _, action in pairs):
        raise click.BadParameter(
            "Expected any of left=ACTION,right=ACTION,jump=ACTION,dash=ACTION,up=ACTION,down=ACTION."
        )
    return {move: action for move, _, action in pairs} if texts else None


def _list_option(flag: str, help: str) -> Decorator:
    return click.option(flag, metavar="NAMES", multiple=True, callback=_names, help=help)


@project_command(
    "import",
    short_help="Measure a game's jump, and import its levels.",
    examples="""
        hangtime godot import my-game --project game
        hangtime godot import my-game --project game --scene hills.tscn --goals coin.tscn,Exit
    """,
)
@game_argument
@click.option("--scene", "scenes", multiple=True, help="A level. Repeat it. Default: each scene with the player.")
@click.option("--player", metavar="NAME", help="Default: the body that answers to the input.")
@click.option("--profile", type=NAME, help=f"The name to save its jump under. Default: {USUAL_PROFILE}.")
@click.option(
    "--actions",
    metavar="MOVE=NAME",
    multiple=True,
    callback=_actions,
    help="The input action for left, right, jump, dash, up or down, with commas between.",
)
@_list_option("--goals", "All that the player must reach, with commas between.")
@_list_option("--hazards", "What kills, besides what is seen to.")
@_list_option("--springs", "What launches the player, besides what is seen to.")
@_list_option("--ladders", "The areas or tiles that the player climbs.")
@_list_option("--ignore", "What to leave out, such as an enemy or a door.")
@click.option("--overwrite", is_flag=True, help="Replace the profile's numbers even if someone has tuned them.")
@godot_options
def import_game(path: Path, project: str, overwrite: bool, program: str | None, timeout: int, **given: Any) -> None:
    """Run a copy of the Godot game at PATH, measure its player's jump, and import its levels.

    It finds the player, its actions, and the goals, hazards and springs by trying them, and says what it chose. The
    options settle what it cannot, and the project remembers them: an empty one forgets. Name a thing by its scene, as
    coin.tscn, or by its node. The project is made if it is absent.
    """
    given["scenes"] = list(filter(None, given["scenes"])) if given["scenes"] else None
    given = {name: value for name, value in given.items() if value is not None}
    api = connect(project)
    remembered = (api.find("") or {}).get("godot", {})
    godot = started(path, program, timeout)
    study = studied(godot, with_given(remembered, given))
    for listed in filter(None, map(given.get, LISTS)):
        if set(listed) <= study.unknown.keys():
            raise Refusal(f"Nothing in the levels is called `{listed[0]}`. {study.unknown[listed[0]]}")
    settle_doubts(study)
    levels = [_exported(godot, study, level) for level in study.levels]
    climb_speed = find_climbing(godot, study, list(zip(study.levels, levels, strict=True)))
    say_choices(study, godot.tick_rate)

    first, *others = (Studio(godot, level.opening, study.actions) for level in study.levels)
    with working("Measuring the jump"):
        fit = measured(first, api, levels[0], climb_speed)
        unlike = [each.opening["scene"] for each in others if not moves_alike(first, each)]
        further = further_moves(godot, first.opening, study.actions["right"], study.unused)
    name = profile_name(api, study.options)
    settings = save_settings(api, study, fit.loop, godot.tick_rate, name)
    profile, outcome = save_profile(api, name, fit, settings["loop"], overwrite)
    say_profile(profile, outcome, fit)
    say_other_moves(first.opening["scene"], unlike, further)
    say_climbing(levels, study.actions, climb_speed)
    with working("Playing the levels"):
        reply = _imported(api, godot.copy.folder.parent, levels, name)
        changed = reply["updated"] + reply["unchanged"] * (outcome != "unchanged")
        lost = {level: lost_goals(api, project, level, name, godot.tick_rate) for level in changed}
    say_levels(levels, reply, lost)
    say_json(
        {"player": study.player, "actions": study.actions, "tick_rate": godot.tick_rate, "left_out": study.left_out}
        | {"things": {level.name: list(map(vars, level.things)) for level in study.levels}}
        | {"moves_otherwise_in": unlike, "unused_actions": further, "lost": lost}
        | {"profile": {"name": name, "outcome": outcome} | vars(fit), "levels": reply}
    )
    for skipped in reply["skipped"]:
        if not skipped["is_deleted"]:
            raise Refusal(f"Level `{skipped['name']}` was not imported: {skipped['reason']}")
        say(f"{skipped['name']}: It was deleted, and stays so until you restore it from its history.")
    say()
    say("Next, release it. From then on the gate refuses a tuning that loses a required goal:")
    say(f"  hangtime release create -p {project} --channel live")
    say("To play each route in the real game:")
    say(f"  hangtime godot confirm {shlex.quote(str(path))} -p {project}")


def _exported(godot: Godot, study: Study, level: GameLevel) -> Json:
    played = level.as_played(study.options)
    launches: list[Json] = []
    with working(f"Watching {level.opening['scene']}"):
        while played["springs"] and (seen := godot.ask("launch", played, spring=len(launches), harder=1))["place"]:
            harder = godot.ask("launch", played, spring=len(launches), harder=2)["vy"] or 0
            if seen["vy"] is None or abs(seen["vy"] - harder) > _SAME_SPEED:
                level.things.append(GameThing("one", [seen["place"]], "unmeasured" if seen["vy"] is None else "uneven"))
            launches.append(seen)
        written = godot.ask("level", played, launches=launches)["level"]
    if not written:
        raise Refusal(f"The player has no collision shape in {level.opening['scene']}. Check --player.")
    described = {"name": level.name, "description": f"From {level.opening['scene']}"}
    return {**described, **written, "warnings": [*written["warnings"], *warnings_of(level)]}


def _imported(api: Api, scratch: Path, levels: list[Json], profile: str) -> Any:
    with zipfile.ZipFile(packed := scratch / "levels.zip", "w", zipfile.ZIP_DEFLATED) as archive:
        for level in levels:
            archive.writestr(f"{level['name']}.json", json.dumps(level))
    return api.upload("POST", "levels/import", packed, LEVEL_FILE_BYTES, profiles=profile)
