"""`hangtime pull`."""

import json
from collections.abc import Mapping
from pathlib import Path
from typing import Any

import click

from hangtime.cli.client import JSON, connect
from hangtime.cli.command import project_command
from hangtime.cli.files import replace_file
from hangtime.cli.options import NAME, ORDINAL, OUTPUT_FILE
from hangtime.cli.output import counted, say, say_json
from hangtime.errors import Malformed
from hangtime.physics.model.loop import Loop
from hangtime.physics.model.needs import FIRST_FIELDS
from hangtime.physics.model.parameters import parameters_of
from hangtime.physics.model.profiles import KINDS

FORMAT = 1
REPLY_SECONDS = 30  # a bundle is ready bytes, and a build is waiting


@project_command(
    examples="""
        hangtime pull --project demo --channel live -o tuning.json
        hangtime pull --project demo --release 1 -o tuning.json
    """,
)
@click.option("--channel", type=NAME, help="Fetch what this channel serves; `draft` is the current profiles.")
@click.option("--release", type=ORDINAL, help="Fetch this release.")
@click.option("-o", "--output", type=OUTPUT_FILE, required=True, help="The file to write.")
def pull(project: str, channel: str | None, release: int | None, output: Path) -> None:
    """Write a bundle to bake into a build.

    The file is replaced in one step, and only by a whole bundle. If anything goes wrong, the old one stays. A game's
    token is enough.
    """
    if bool(channel) == bool(release):
        raise click.UsageError("Give either --channel or --release.")
    source = f"channels/{channel}" if channel else f"releases/{release}"
    content = connect(project, REPLY_SECONDS).download(f"{source}/bundle", JSON, format=FORMAT)
    try:
        bundle = _whole_bundle(content, project, release)
    except (ValueError, RecursionError) as error:
        raise Malformed(f"The reply is not a whole bundle ({error}), so {output} was left as it was.") from None
    replace_file(output, content)

    entries = [entry for entry in _entries(bundle) if not entry.get("renamed_to")]
    # What counts is what the game's client knows, not this command, so a need is reported and never refused.
    needs = sorted({need for entry in entries for need in entry.get("needs", [])})
    say_json({"project": project, "release": bundle["release"], "profile_count": len(entries), "needs": needs})
    what = f"release {bundle['release']}" if bundle["release"] else "the draft"
    say(f"Wrote {what} of {project} to {output}: {counted(len(entries), 'profile')}.")
    if needs:
        say(f"The game's client must know {', '.join(needs)}. An older one cannot run the profiles that set them.")


def _entries(bundle: Mapping[str, Any]) -> list[Any]:
    return [*(entry for kind in KINDS for entry in bundle[f"{kind}s"]), *bundle.get("value_sets", [])]


def _whole_bundle(content: bytes, project: str, release: int | None) -> Any:
    """Raises ValueError unless a game's client would take it. Unknown fields are no fault."""
    bundle = json.loads(content.decode(), parse_constant=str)
    _require_shape(bundle, {"format": int, "project": str, "release": int})
    for field, wanted in (("format", FORMAT), ("project", project), ("release", release or bundle["release"])):
        if bundle[field] != wanted:
            raise ValueError(f"its {field} is {bundle[field]}, not {wanted}")
    _require_shape(bundle, {f"{kind}s": list for kind in KINDS})
    _require_shape({"value_sets": []} | bundle, {"value_sets": list})
    for entry in _entries(bundle):
        _require_shape(entry, {"name": str, "revision": int, "unit": str, "tags": list})
        needs = entry.get("needs", [])
        if not isinstance(needs, list) or not all(isinstance(need, str) for need in needs):
            raise ValueError("`needs` is not a list of names")
        _require_shape({"values": []} | entry, {"values": list})
        for value in entry.get("values", []):
            _require_shape(value, {"name": str, "value": float})
    for kind, described in KINDS.items():
        for entry in bundle[f"{kind}s"]:
            _require_shape(entry, {"loop": dict})
            _require_parameters(entry, described)
            _require_parameters(entry["loop"], Loop)
    return bundle


def _require_parameters(values: Mapping[str, object], described: type) -> None:
    """A release that is older than a later field lacks it."""
    due = FIRST_FIELDS.union(values)
    _require_shape(values, {name: each.value_type for name, each in parameters_of(described).items() if name in due})


def _require_shape(value: object, shape: Mapping[str, type]) -> None:
    for field, wanted in shape.items():
        found = type(value.get(field)) if isinstance(value, dict) else None
        if found is not wanted and (wanted, found) != (float, int):
            raise ValueError(f"`{field}` is missing or of the wrong type")
