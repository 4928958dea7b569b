"""`hangtime level routes` and `hangtime replay`."""

import re
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

import click

from hangtime.cli.client import connect, given
from hangtime.cli.command import command
from hangtime.cli.commands.levels.stored import GIVE_ONE_LEVEL
from hangtime.cli.files import encoding_option, read_json
from hangtime.cli.flight_options import jump_options, loop_in, loop_options, params_in
from hangtime.cli.offline import offline_api
from hangtime.cli.options import NUMBER, PLACE, REFERENCE, all_of, optional_project, stored_in
from hangtime.cli.output import figure, say, say_json, say_table, shown
from hangtime.cli.progress import working
from hangtime.errors import Invalid
from hangtime.limits import JSON_BYTES

_KEYS = {  # the input that each sets, and to what
    "left": ("move", -1),
    "right": ("move", 1),
    "up": ("climb", 1),
    "down": ("climb", -1),
    "jump": ("jump", True),
    "dash": ("dash", True),
}
_STRETCH = re.compile(r"([a-z+]+):([0-9]{1,9})")
_LEVEL_HELP = "A JSON file, or a stored level such as `cave` or `cave@3`."

_who_plays = all_of(
    click.option("--profile", type=REFERENCE, help="A stored jump, in place of parameters."),
    optional_project("Where the stored profile or level is."),
    click.option("--fps", type=NUMBER, help="Frames a second. Default: 60."),
    encoding_option,
    jump_options,
    loop_options,
)


@command(
    short_help="Find what a jump can reach in a level, and how.",
    examples="""
        hangtime level routes cave.json --v0 12 --gravity-up 30 --run-speed 8
        hangtime level routes tunnel --project demo --profile variable-height --fps 30
    """,
)
@click.argument("level")
@_who_plays
def routes(level: str, **options: Any) -> None:
    """Find what a jump can reach in a level, and the inputs that get there.

    LEVEL is a JSON file, or a stored level such as `cave` or `cave@3`. A file and parameters need no server. The
    inputs are as `hangtime replay` takes them.

    This measures and does not judge: it exits 0 whatever is reached.
    """
    with working("Searching"):
        found = _ask("routes", level, options, {})
    say_json(found)
    if found["goals"]:
        say_table(["goal", "reached", "slack (s)", "short by", "moves"], map(_goal_row, found["goals"]))
    missed = [each for each in found["platforms"] if not each["reached"]]
    say(f"Platforms reached: {len(found['platforms']) - len(missed):,} of {len(found['platforms']):,}.")
    if missed:
        say_table(["not reached: x", "y", "w"], ([f"{each[side]:g}" for side in "xyw"] for each in missed))
    for goal in found["goals"]:
        for leg in goal["legs"] or ():
            say(f"{goal['name']}: --start {leg['start']['x']},{leg['start']['y']} {_in_words(leg['inputs'])}")


@command(
    short_help="Play inputs frame by frame.",
    examples="""
        hangtime replay right:12 right+jump:20 wait:30 --v0 12 --gravity-up 30 --run-speed 8
        hangtime replay jump:10 right+dash:20 --v0 12 --gravity-up 30 --dash-speed 20 --dash-time 0.15
        hangtime replay right:30 --level cave.json --project demo --profile variable-height
    """,
)
@click.argument("inputs", nargs=-1, required=True)
@click.option("--level", help=f"{_LEVEL_HELP} Default: flat ground.")
@click.option("--start", type=PLACE, help="The middle of the feet. Default: the level's start, or 0,0.")
@_who_plays
def replay(inputs: Sequence[str], level: str | None, start: dict[str, float] | None, **options: Any) -> None:
    """Play inputs frame by frame, from rest.

    Each of INPUTS is keys and a number of frames, such as right+jump:20. The keys are left, right, up, down, jump and
    dash, joined by +, or wait for none. Parameters, with a level's file or none, need no server.
    """
    stretches = [_stretch(word) for each in inputs for word in each.replace(",", " ").split()]
    played = _ask("replay", level, options, {"inputs": stretches} | ({"start": start} if start else {}))
    say_json(played)
    measures = ("t", "x", "y", "vx", "vy")
    rows = (
        [number, *(figure(frame[each]) for each in measures), shown(frame["grounded"])]
        for number, frame in enumerate(played["frames"])
    )
    say_table(["frame", *measures, "grounded"], rows)
    if begun := [f"{move['name']} in frame {move['frame']}" for move in played["moves"]]:
        say(f"Moves: {', '.join(begun)}.")
    if level:
        say(f"Goals touched: {shown(played['goals'] or 'none')}." + " The body died." * played["died"])


def _ask(route: str, level: str | None, options: Mapping[str, Any], more: dict[str, Any]) -> Any:
    params, profile, project = params_in(options), options["profile"], options["project"]
    if bool(profile) == bool(params):
        raise click.UsageError("Give either parameters, such as --v0 12 --gravity-up 30 --run-speed 8, or --profile.")
    body = more | given({"fps": options["fps"], "loop": loop_in(options)})
    body["profile"] = stored_in(project, profile) if profile else {"kind": "jump", "params": params}
    if level and (level.lower().endswith(".json") or Path(level).name != level or Path(level).is_file()):
        body["level"] = read_json(Path(level), JSON_BYTES, GIVE_ONE_LEVEL, options["encoding"])
    elif level is not None:
        body["level"] = stored_in(project, REFERENCE(level))
    needs_server = profile or isinstance(body.get("level"), str)
    return (connect() if needs_server else offline_api()).send("POST", f"/v1/physics/{route}", body)


def _stretch(word: str) -> dict[str, Any]:
    if found := _STRETCH.fullmatch(word.lower()):
        keys = [] if found[1] == "wait" else found[1].split("+")
        held = dict(_KEYS[key] for key in keys if key in _KEYS)
        if len(held) == len(keys):  # so none is unknown, repeated or the opposite of another
            return {"frames": int(found[2]), **held}
    raise Invalid(
        f"Expected keys and frames, such as right:12, right+jump:20, jump:5 or wait:30, not {word!r}. "
        "The keys are left or right, up or down, jump and dash."
    )


def _goal_row(goal: Mapping[str, Any]) -> list[str]:
    figures = _or_blank(goal["slack"]), _or_blank(goal["short_by"])
    return [goal["name"], shown(goal["reached"]), *figures, ", ".join(goal["moves"] or ())]


def _in_words(inputs: Sequence[Mapping[str, Any]]) -> str:
    def keys(stretch: Mapping[str, Any]) -> str:
        return "+".join(key for key, (name, value) in _KEYS.items() if stretch[name] == value) or "wait"

    return " ".join(f"{keys(each)}:{each['frames']}" for each in inputs)


def _or_blank(value: float | None) -> str:
    return "" if value is None else figure(value)
