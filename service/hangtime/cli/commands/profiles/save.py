"""`hangtime profile save`, which never replaces a revision that its user has not seen."""

from collections.abc import Mapping
from pathlib import Path
from typing import Any

import click

from hangtime.cli.client import OVERWRITE, Api, connect, given, unchanged
from hangtime.cli.command import project_command
from hangtime.cli.commands.profiles.views import say_diff, say_profile
from hangtime.cli.files import encoding_option, read_json
from hangtime.cli.flight_options import changed_loop, kind_of, loop_in, loop_options, parameter_options, params_in
from hangtime.cli.options import INPUT_FILE, NAME, ORDINAL, PAIRS, VALUES, field_name, message_option, name_argument
from hangtime.cli.output import moment, say, say_json, say_warnings, wants_json
from hangtime.errors import Malformed, Stale, did_you_mean
from hangtime.limits import JSON_BYTES
from hangtime.physics.model.profiles import INPUTS

OPTIONAL_FIELDS = (
    *("unit", "description", "tags", "loop", "targets", "checks"),
    *("base", "scale", "inherit_checks", "values", "muted", "intent"),
)


@project_command(
    short_help="Create a profile, or change it.",
    examples="""
        hangtime profile save hero --project demo --v0 12 --gravity-up 30 --gravity-down 55 --tag player
        hangtime profile save hero --project demo --v0 12.5 --unset gravity_down -m "Floatier"
        hangtime profile save hero --project demo --file hero.json --revision 2
        hangtime profile save winged-hero --project demo --base hero --scale v0=1.2 --values damage=12
    """,
)
@name_argument
@click.option("--file", type=INPUT_FILE, help="The whole profile, as `profile show --json` prints it.")
@encoding_option
@click.option(
    "--revision", type=ORDINAL, help="Save only if the profile is still at this revision. Default: the file's."
)
@click.option("--overwrite", is_flag=True, help="Save whatever revision the profile is at.")
@message_option
@click.option("--unit", help="A label for length, such as px or tile; nothing is converted. Default: the project's.")
@click.option("--description")
@click.option("--tag", "tags", multiple=True, help="Repeat it for several. They replace the profile's tags.")
@click.option("--targets", type=PAIRS, help="What the game should show, such as apex_height=2.4,airtime=0.7.")
@click.option(
    "--values", type=VALUES, help="The game's own numbers, such as damage=12. Alone, they make a set of values."
)
@click.option(
    "--base", type=NAME, help="Make it a variant, which inherits whatever it does not give from this profile."
)
@click.option("--scale", type=PAIRS, help="Multiply the base's numbers, as in v0=1.2,values.damage=2.")
@click.option("--inherit-checks/--no-inherit-checks", default=None, help="Whether a variant has its base's checks.")
@click.option("--mute", "muted", metavar="CODE", multiple=True, help="Hide this warning. They replace those muted.")
@click.option(
    "--unset",
    metavar="NAME",
    multiple=True,
    help="Put a parameter, `values.NAME`, `scale.NAME`, or `loop`, `base`..., back to default.",
)
@parameter_options
@loop_options
def save(name: str, project: str, file: Path | None, revision: int | None, overwrite: bool, **options: Any) -> None:
    """Create a profile, or change it.

    Options change only what they name, on top of the current revision. A --file replaces the whole profile, checks
    included, so it is refused if someone has saved since the revision that it came from.
    """
    changes = given({field: options.get(field) for field in OPTIONAL_FIELDS})
    changes |= given({"params": params_in(options), "loop": loop_in(options)})
    if bool(file) == bool(changes or options["unset"]):
        raise click.UsageError("Give either values to save, such as --v0 12 --gravity-up 30, or a --file.")
    if revision and overwrite:
        raise click.UsageError("Give --revision or --overwrite, not both.")
    document = _read_profile(file, options["encoding"]) if file else None

    api, path = connect(project), f"profiles/{name}"
    current = api.find(path)
    mend = "Look at it with `hangtime profile diff`; to replace it, add --revision {revision}."
    expected = OVERWRITE if overwrite else require_seen(api, path, current, revision, document, mend)
    body = _as_patch(changes, options["unset"], current, api) if document is None else document
    saved = api.send("PATCH" if current and not file else "PUT", path, body | {"message": options["message"]}, expected)
    say_json(saved)
    if current is None:
        say_profile(saved)
    elif saved["revision"] == current["revision"]:
        say(f"Nothing changed: {name} is still at revision {saved['revision']}.")
    elif not wants_json():
        say(f"Saved {name}@{saved['revision']}, on top of {_last_save(current)}.")
        say_diff(api.get(f"{path}/diff", **{"from": current["revision"], "to": saved["revision"]}))
        say_warnings(saved["warnings"])


def _read_profile(path: Path, encoding: str | None) -> dict[str, Any]:
    mend = "Give one profile, as `profile show --json` prints it. For a sheet or an export, use `hangtime import`."
    document = read_json(path, JSON_BYTES, mend, encoding)
    if "profiles" in document:
        raise Malformed(f"{path} holds a whole project. {mend}")
    return document


def require_seen(
    api: Api,
    path: str,
    current: Mapping[str, Any] | None,
    revision: int | None,
    document: Mapping[str, Any] | None,
    mend: str,
) -> dict[str, str]:
    """Refuse to replace a save, or undo a delete, that the user does not know of. `mend` may name the {revision}.

    Gives the header that also refuses a save made after this look.
    """
    if revision is None and document is not None:
        revision = _origin_of(document, api, path)
        if current and revision is None:
            raise _would_overwrite(current, "the file is not from any revision of it", mend)
    if revision is None or (current and current["revision"] == revision):
        return unchanged(current)
    if current:
        raise _would_overwrite(current, f"your change is to revision {revision}", mend)
    history = api.find(f"{path}/revisions")
    if history and (name := history["items"][0]["name"]) != path.rpartition("/")[2]:
        if document is None:
            raise Stale(f"Nothing was saved, since it has been renamed `{name}`. Save it under that name.")
        return unchanged({"revision": revision})  # with which the server follows the rename
    raise Stale(f"Nothing was saved: revision {revision} was deleted, or never made. To save anyway, use --overwrite.")


def _origin_of(document: Mapping[str, Any], api: Api, path: str) -> int | None:
    """The revision that a file came from. The number in a copy of another profile, or another server's, is none."""
    revision = document.get("revision")
    origin = api.find(f"{path}/revisions/{revision}") if type(revision) is int else None
    if origin and all(document.get(field, origin[field]) == origin[field] for field in ("name", "updated_at")):
        return revision
    return None


def _as_patch(
    changes: Mapping[str, Any], unset: tuple[str, ...], current: Mapping[str, Any] | None, api: Api
) -> dict[str, Any]:
    """A merge patch for `current` or, when there is none, a whole profile."""
    params = dict(changes.get("params", {}))
    origin = api.find(f"profiles/{changes['base']}") if "base" in changes else current
    is_set = origin["kind"] == "values" if origin else "values" in changes and not params
    kind = "values" if is_set else kind_of(params, origin["kind"] if origin else None)
    patch = {**changes, "kind": kind, "params": params}
    if "loop" in changes:
        own = current["loop"] if current else None
        loop = changed_loop(_loop_in_effect(api, origin) if own is None else own, changes["loop"])
        patch["loop"] = dict.fromkeys(own or ()) | loop
    for field in map(field_name, unset):
        group, _, member = field.partition(".")
        known = [*INPUTS.get(kind, ()), *OPTIONAL_FIELDS]
        if member and group in ("values", "scale"):
            holder, field = patch.setdefault(group, {}), member
        elif field in known:
            holder = params if field in INPUTS.get(kind, ()) else patch
        else:
            raise click.UsageError(f"A {kind} has no `{field}` to unset. {did_you_mean(field, known)}")
        if holder is None or holder.get(field) is not None:
            raise click.UsageError(f"`{field}` is both given and unset. Choose one.")
        if current:
            holder[field] = None
    return patch


def _loop_in_effect(api: Api, profile: Mapping[str, Any] | None) -> Any:
    """As it was written: in the profile, or in the nearest of its bases, or else in the project."""
    while profile and profile["loop"] is None and profile["base"]:
        profile = api.get(f"profiles/{profile['base']}")
    return profile["loop"] if profile and profile["loop"] is not None else api.get("")["loop"]


def _last_save(current: Mapping[str, Any]) -> str:
    return f"revision {current['revision']} ({current['updated_by']}, {moment(current['updated_at'])})"


def _would_overwrite(current: Mapping[str, Any], why: str, mend: str) -> Stale:
    mend = mend.format(revision=current["revision"])
    return Stale(f"Nothing was saved: {current['name']} is at {_last_save(current)}, and {why}. {mend}")
