"""`hangtime fit` and `hangtime verify`."""

import json
import re
from collections import Counter
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

import click

from hangtime.cli.client import Api, connect, unchanged
from hangtime.cli.command import command
from hangtime.cli.commands.uploads import upload, y_option
from hangtime.cli.failures import FAILED_CHECK
from hangtime.cli.files import encoding_option, read_json, replace_file
from hangtime.cli.flight_options import changed_loop, kind_of, loop_in, loop_options, parameter_options, params_in
from hangtime.cli.offline import offline_api, scratch_store
from hangtime.cli.options import INPUT_FILE, NAME, OUTPUT_FILE, REFERENCE, all_of, optional_project, revision_path
from hangtime.cli.output import counted, say, say_always, say_json, say_table, shown
from hangtime.cli.progress import working
from hangtime.errors import Conflict, Invalid, Refusal
from hangtime.limits import JSON_BYTES, TRACES_PER_REQUEST
from hangtime.physics.model.profiles import KINDS

_SCRATCH = "files"  # the project, in a store that goes when the command ends
_AT_LEAST = ("air_jumps", "air_dashes", "wall_coyote_time")  # a trace shows only the least that these can be

_trace_options = all_of(
    click.argument("files", metavar="[FILE]...", type=INPUT_FILE, nargs=-1),
    click.option("--trace", "stored", type=NAME, multiple=True, help="A stored trace, in place of files. Repeat it."),
    optional_project("Where stored traces and profiles are."),
    y_option,
    encoding_option,
)


@command(
    short_help="Learn a profile from traces of play.",
    examples="""
        hangtime fit play-45.csv play-144.csv -o fitted.json
        hangtime fit play-45.csv play-144.csv --coyote-time 0.1 --save fitted --project demo
    """,
)
@_trace_options
@click.option("--kind", type=click.Choice(list(KINDS)), help="What the traces are of. Default: a jump.")
@click.option("-o", "--output", type=OUTPUT_FILE, help="Write the profile to this JSON file.")
@click.option("--save", metavar="NAME", type=NAME, help="Save the profile in the project, under this name.")
@click.option("--overwrite", is_flag=True, help="Let --save replace a profile's numbers.")
@click.option("--unit", help="The traces' unit of length. Default: the project's, or px if they are not in metres.")
@parameter_options
@loop_options
def fit(kind: str | None, output: Path | None, save: str | None, overwrite: bool, **options: Any) -> None:
    """Learn the simplest profile and loop that explain traces of a build, and find bugs in its code.

    Files need no server. Give traces at two frame rates. Any parameter or loop option is taken as known, and kept.
    Exits 1, and writes and saves nothing, if there is a finding.
    """
    params = params_in(options)
    body = {"kind": kind_of(params, kind), "params": params, "loop": loop_in(options)}
    current = connect(_project(options)).find(f"profiles/{save}") if save else None
    if current and not overwrite:
        raise Conflict(f"There is a profile `{save}` already. Choose another name, or add --overwrite.")
    project = connect(options["project"]).get("") if save else {}
    own_loop = current["loop"] if current else None
    base_loop = (project["loop"] if own_loop is None else own_loop) if save else None
    fitted, labels = _ask("fit", body | {"base_loop": base_loop}, options)
    usual_unit = (current or project).get("unit")
    unit = options["unit"] or (fitted["unit"] if usual_unit in ("m", None) else None) or usual_unit
    profile = fitted["profile"] | ({"unit": unit} if unit else {})
    say_json(fitted)
    _say_fit(fitted, labels, unit)
    if fitted["objection"] and (output or save):
        say(f"Nothing was saved. {fitted['objection']}", err=True)
    if not fitted["matched"] or (fitted["objection"] and (output or save)):
        click.get_current_context().exit(FAILED_CHECK)
    if output:
        replace_file(output, (json.dumps(profile, indent=2) + "\n").encode())
        say_always(f"Wrote {output}.")
    if save:
        document = (current or {}) | profile | {"message": f"Fitted to {', '.join(labels)}"[:1000]}
        if profile["loop"] == base_loop:
            document["loop"] = own_loop
        if current and current["kind"] == profile["kind"]:
            document["params"] = _with_unseen(fitted, current["params"])
        document.pop("intent", None)  # it was for the numbers that these replace
        saved = connect(options["project"]).send("PUT", f"profiles/{save}", document, unchanged(current))
        changes_loop = ", with a loop of its own" * (document["loop"] != own_loop)
        say_always(f"Saved {save}@{saved['revision']}{changes_loop}.")


def _with_unseen(fitted: Mapping[str, Any], stored: Mapping[str, Any]) -> dict[str, Any]:
    """The fitted parameters, with those of the stored ones that a trace may not show."""
    params, kept = fitted["profile"]["params"], {name: stored[name] for name in fitted["unseen"] if name in stored}
    return {
        **kept,
        **params,
        **{name: max(kept[name], params[name]) for name in _AT_LEAST if name in kept.keys() & params},
    }


@command(
    short_help="Check that a build does what a profile says.",
    examples="""
        hangtime verify hero.json play-45.csv play-144.csv
        hangtime verify variable-height --trace nightly --project demo
    """,
)
@click.argument("profile")
@_trace_options
@loop_options
def verify(profile: str, **options: Any) -> None:
    """Check traces of a build against a profile. Exits 1 if they differ.

    PROFILE is a .json file, which needs no server, or a stored one such as `hero` or `hero@7`. Any loop options change
    its loop.
    """
    document = _profile_in(profile, options)
    body = {"profile": document, "loop": changed_loop(document.get("loop") or {}, loop_in(options))}
    verdict, labels = _ask("verify", body, options)
    say_json(verdict)
    _say_verdict(verdict, labels)
    if not verdict["matched"]:
        click.get_current_context().exit(FAILED_CHECK)


def _project(options: Mapping[str, Any]) -> str:
    if not options["project"]:
        raise click.UsageError("Name a project, with --project or HANGTIME_PROJECT.")
    return str(options["project"])


def _profile_in(argument: str, options: Mapping[str, Any]) -> dict[str, Any]:
    if argument.lower().endswith(".json"):
        mend = "Give a profile, as `hangtime fit -o` writes it."
        return read_json(Path(argument), JSON_BYTES, mend, options["encoding"])
    name, revision = REFERENCE(argument)
    stored = connect(_project(options)).get(revision_path(f"profiles/{name}", revision))
    if stored["kind"] not in KINDS:
        raise Invalid(f"`{name}` is a set of values, which does not fly. Name a jump or a projectile.")
    return {"kind": stored["kind"], **{field: stored["resolved"][field] for field in ("params", "loop")}}


def _ask(question: str, body: dict[str, Any], options: Mapping[str, Any]) -> tuple[Any, list[str]]:
    """The reply, and what to call each trace."""
    files, stored = options["files"], options["stored"]
    if bool(files) == bool(stored):
        raise click.UsageError("Give either the files of traces, or stored ones with --trace.")
    if len(files or stored) > TRACES_PER_REQUEST:
        raise click.UsageError(f"Give {TRACES_PER_REQUEST} traces at most.")
    with working("Following the traces"):
        if stored:
            api, traces = connect(), [f"{_project(options)}/{name}" for name in stored]
        else:
            api = offline_api(scratch_store()).within(_SCRATCH)
            traces = _store_files(api, files, {name: options[name] for name in ("y", "encoding")})
        reply = api.send("POST", f"/v1/physics/{question}", body | {"traces": traces})
    return reply, [*stored, *map(click.format_filename, files)]


def _store_files(api: Api, files: Sequence[Path], query: Mapping[str, Any]) -> list[str]:
    """Under names that the reply's sentences can use."""
    api.send("PUT", "", {})
    names: list[str] = []
    for index, file in enumerate(files):
        name = re.sub(r"[^a-z0-9_]+", "-", file.stem.lower())[:40].strip("-_") or "trace"
        names.append(f"{name}-{index}" if name in names else name)
        try:
            upload(api, "trace", names[-1], file, **query)
        except Refusal as refusal:
            raise Invalid(f"{click.format_filename(file)}: {refusal.detail}") from None
    return [f"{_SCRATCH}/{name}" for name in names]


def _say_fit(fitted: Mapping[str, Any], labels: Sequence[str], unit: str | None) -> None:
    for finding in fitted["findings"]:
        say(f"{finding['code']}: {finding['detail']}", verdict="fail")
    if fitted["matched"]:
        say(f"No findings. The profile explains {_how_closely(fitted)}.", verdict="pass")
    for each in fitted["undetermined"]:
        if each["matters"]:
            say(f"{each['name']} is not settled. {each['detail']}", verdict="warning")
    _say_left_out(fitted, labels)
    say()
    say_table(["parameter", "value"], [[name, shown(value)] for name, value in fitted["profile"]["params"].items()])
    say()
    if unit:
        say(f"Unit: {unit}")
    loop = fitted["profile"]["loop"]
    say(f"Loop: {'not settled' if loop is None else shown(loop) if loop else 'the default'}")
    if minor := [each["name"] for each in fitted["undetermined"] if not each["matters"]]:
        say(f"Not shown by these traces: {', '.join(minor)}. --json says how to settle each.")


def _say_verdict(verdict: Mapping[str, Any], labels: Sequence[str]) -> None:
    if first := verdict["first_difference"]:
        where = f"first at frame {first['frame']} of {labels[first['trace']]}"
        say(f"The build differs from the profile by up to {verdict['error_percent']:.2f}%, {where}.", verdict="fail")
    else:
        say(f"The build matches the profile in {_how_closely(verdict)}.", verdict="pass")
    _say_left_out(verdict, labels)
    if verdict["suspects"]:
        say()
        rows = [[each["name"], shown(each["expected"]), shown(each["seen"])] for each in verdict["suspects"]]
        say_table(["suspect", "profile", "build"], rows)
    elif first:
        say("No one number accounts for it. `hangtime fit` shows what the build does.")


def _how_closely(reply: Mapping[str, Any]) -> str:
    return f"{counted(len(reply['flights']), 'flight')}, to {reply['error_percent']:.2f}% at worst"


def _say_left_out(reply: Mapping[str, Any], labels: Sequence[str]) -> None:
    for index, label in enumerate(labels):
        reasons = Counter(each["reason"].replace("_", " ") for each in reply["left_out"] if each["trace"] == index)
        if reasons:
            say(f"Left out of {label}: {', '.join(f'{reason} ({count})' for reason, count in reasons.items())}.")
