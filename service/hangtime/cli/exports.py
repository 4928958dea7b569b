"""JSON exports, as `import` and `check` compare them, and what an import of one would do."""

from collections.abc import Callable, Mapping
from pathlib import Path
from typing import Any

import click
from click.decorators import FC

from hangtime.cli.files import read_json
from hangtime.cli.options import INPUT_FILE
from hangtime.cli.output import say, shown
from hangtime.errors import Invalid
from hangtime.limits import EXPORT_BYTES

_USE_AN_EXPORT = "This takes a project's JSON export, from `hangtime export -o project.json`."


def against_option(help: str) -> Callable[[FC], FC]:
    return click.option("--against", metavar="OLD", type=INPUT_FILE, help=help)


def read_export(path: Path, encoding: str | None) -> dict[str, Any]:
    export = read_json(path, EXPORT_BYTES, _USE_AN_EXPORT, encoding)
    if "profiles" not in export:
        raise Invalid(f"{path} has no `profiles`. {_USE_AN_EXPORT}")
    return export


def difference(new: dict[str, Any], old: dict[str, Any]) -> dict[str, Any]:
    """The body of an import. What both files share is sent as its name alone, so faults keep their places."""
    new, old = dict(new), dict(old)
    for part in ("profiles", "levels"):
        if isinstance(new.get(part), list) and isinstance(old.get(part), list):
            earlier = {name: each for each in old[part] if (name := _name_of(each))}
            same = {name for each in new[part] if (name := _name_of(each)) and earlier.get(name) == each}
            for file in (new, old):
                file[part] = [{"name": each["name"]} if _name_of(each) in same else each for each in file[part]]
    return new | {"against": old}


def _name_of(item: Any) -> str | None:
    return item["name"] if isinstance(item, dict) and isinstance(item.get("name"), str) else None


def say_names(plan: Mapping[str, Any], gone: str) -> None:
    """Of the profiles that come and go, and of the levels. `gone` is the word for those that go."""
    levels = plan["levels"]
    lists = {
        "New": plan["created"],
        gone: plan["deleted"],
        "New levels": levels["created"],
        "Changed levels": levels["updated"],
        f"{gone} levels": levels["deleted"],
    }
    for label, names in lists.items():
        if names:
            say(f"{label}: {shown(names)}")
