"""Changing one goal, link or mover of a stored level."""

from collections.abc import Callable
from typing import Any

import click

from hangtime.cli.client import connect, unchanged
from hangtime.cli.command import project_command
from hangtime.cli.options import NAME, NUMBER, PLACE, RECTANGLE, all_of, message_option
from hangtime.cli.output import say, say_json
from hangtime.errors import Refusal, did_you_mean
from hangtime.physics.model.paths import timed_path

Json = dict[str, Any]

_one_part = all_of(
    click.argument("level", type=NAME),
    click.argument("name"),
    click.option("--remove", is_flag=True, help="Take it out of the level."),
    message_option,
)


@project_command(
    examples="""
        hangtime level goal tunnel ledge --project demo --at 4,2,1,1
        hangtime level goal tunnel ledge --project demo --optional
    """
)
@_one_part
@click.option("--at", type=RECTANGLE, help="Its lower left corner and its size. This adds a goal, or moves it.")
@click.option("--required/--optional", default=None, help="Whether every player must reach it. A new one is required.")
@click.option("--only", metavar="PROFILES", help="These must reach it, and the other players must not.")
def goal(at: Json | None, required: bool | None, only: str | None, **which: Any) -> None:
    """Add a goal to a level, move one, or say who must reach it."""
    if only is not None and required is not None:
        raise click.UsageError("Give just one of --required, --optional and --only.")

    def changed(old: Json) -> Json:
        if only is not None or required is not None:
            old = {key: value for key, value in old.items() if key != "only"} | {"optional": required is False}
        players = {} if only is None else {"only": [each.strip() for each in only.split(",") if each.strip()]}
        return old | players | (at or {})

    _save("goal", changed, None if at else "--at", **which)


@project_command(examples="hangtime level link tunnel door --project demo --from 1,0,1,2 --to 2,0")
@_one_part
@click.option("--from", "entry", type=RECTANGLE, help="What the body must touch: its lower left corner and its size.")
@click.option("--to", type=PLACE, help="Where the middle of the body's feet goes on from.")
def link(entry: Json | None, to: Json | None, **which: Any) -> None:
    """Add a link to a level, such as a door, or change the one of that name."""
    given = {key: value for key, value in (("from", entry), ("to", to)) if value}
    _save("link", lambda old: old | given, None if entry and to else "--from and --to", **which)


@project_command(examples="hangtime level mover tunnel lift --project demo --at 1,3,2,0.5 --by 4,0 --speed 2")
@_one_part
@click.option("--at", type=RECTANGLE, help="Its lower left corner and its size. This adds a solid mover.")
@click.option("--by", "offsets", type=PLACE, multiple=True, help="An offset that it goes to. Repeat it for more.")
@click.option("--speed", type=NUMBER, help="In units a second.")
def mover(at: Json | None, offsets: tuple[Json, ...], speed: float | None, **which: Any) -> None:
    """Give a level's mover its path or its speed, or add one.

    It goes through each offset and back the same way, or round in a loop if the last is 0,0.
    """
    if not which["remove"] and not (speed and speed > 0):
        raise click.UsageError("Give a --speed above 0.")

    def changed(old: Json) -> Json:
        way = [(0, 0), *((each["x"], each["y"]) for each in offsets)] if offsets else [each[1:] for each in old["path"]]
        if not any(map(any, way)):
            raise click.UsageError("It has no path. Give --by, with an offset that it goes to.")
        shapes = {"boxes": [old.get("boxes", [{}])[0] | at], "polygons": []} if at else {}
        return old | shapes | {"path": timed_path(way, speed or 0)}

    _save("mover", changed, None if at and offsets else "--at and --by", **which)


def _save(
    noun: str,
    changed: Callable[[Json], Json],
    lacking: str | None,
    *,
    project: str,
    level: str,
    name: str,
    remove: bool,
    message: str,
) -> None:
    """`lacking` are the options that a new one would still need."""
    api, path = connect(project), f"levels/{level}"
    current = api.get(path)
    items = list(current.get(part := f"{noun}s", ()))
    found = [each for each in items if each["name"] == name]
    if not found and (remove or lacking):
        choices = did_you_mean(name, [each["name"] for each in items]) if items else ""
        mend = "" if remove else f"To add it, give {lacking}."
        raise Refusal(f"Level `{level}` has no {noun} `{name}`. {choices} {mend}")
    if len(found) > 1 and not remove:
        raise Refusal(f"Level `{level}` has {len(found)} {part} called `{name}`. To add one, give it another name.")
    if remove:
        items = [each for each in items if each not in found]
    elif found:
        items[items.index(found[0])] = changed(dict(found[0]))
    else:
        items.append(changed({"name": name}))
    did = "Remove" if remove else "Change" if found else "Add"
    saved = api.send(
        "PUT", path, current | {part: items, "message": message or f"{did} {noun} {name}"}, unchanged(current)
    )
    say_json(saved)
    is_same = saved["revision"] == current["revision"]
    say(
        f"Nothing changed: {level} is still at revision {saved['revision']}."
        if is_same
        else f"Saved {level}@{saved['revision']}."
    )
