"""`hangtime profile`."""

from collections.abc import Mapping
from functools import partial
from typing import Any

import click

from hangtime.cli.client import connect
from hangtime.cli.command import ProjectGroup
from hangtime.cli.commands.profiles.lifecycle import delete, deleted, drop_alias, duplicate, rename, revert
from hangtime.cli.commands.profiles.save import save
from hangtime.cli.commands.profiles.views import MAIN_METRICS, say_diff, say_profile
from hangtime.cli.options import ORDINAL, REFERENCE, limit_option, name_argument, revision_path
from hangtime.cli.output import Columns, figure, say_json, say_list
from hangtime.errors import did_you_mean
from hangtime.physics.model.metric_names import ANY_METRIC


@click.group(
    cls=ProjectGroup,
    commands=[save],
    examples="""
        hangtime profile list --project demo
        hangtime profile save enemy --project demo --v0 9 --gravity-up 25
    """,
)
def profile() -> None:
    """Save, show, list and compare jumps and projectiles."""


@profile.command(
    examples="hangtime profile show grenade --project demo\nhangtime profile show grenade@1 -p demo --json"
)
@click.argument("reference", metavar="NAME[@REVISION]", type=REFERENCE)
def show(reference: tuple[str, int | None], project: str) -> None:
    """Show a profile, with its exact metrics.

    What --json prints can be edited, and saved with `profile save --file`.
    """
    name, revision = reference
    found = connect(project).get(revision_path(f"profiles/{name}", revision))
    say_json(found)
    say_profile(found)


@profile.command(
    "list",
    examples="""
        hangtime profile list --project demo --kind jump --tag player
        hangtime profile list --project demo --sort -apex_height --min airtime=0.5
        hangtime profile list --project demo --failing
    """,
)
@click.option("--kind", metavar="KIND", help="Only `jump`s, or only `projectile`s.")
@click.option("--tag", help="Only those with this tag.")
@click.option("--search", "q", help="Only those with each of these words in their name, description or tags.")
@click.option("--sort", metavar="ORDER", help="A metric, `name` or `updated_at`. A `-` before it reverses the order.")
@click.option("--min", "least", metavar="METRIC=N", multiple=True, help="Only those with at least this. Repeatable.")
@click.option("--max", "most", metavar="METRIC=N", multiple=True, help="Only those with at most this. Repeatable.")
@click.option("--failing/--passing", default=None, help="Only those that now fail a check, or only the rest.")
def list_profiles(project: str, least: list[str], most: list[str], **filters: Any) -> None:
    """List profiles, by name unless --sort says otherwise."""
    bounds = _bounds("min", least) | _bounds("max", most)
    asked = [(filters["sort"] or "").removeprefix("-"), *(key.partition(".")[0] for key in bounds)]
    metrics = [*MAIN_METRICS, *(each for each in asked if each in ANY_METRIC)]
    columns: Columns = {
        **{field: field for field in ("name", "revision", "kind", "unit")},
        **{metric: partial(_metric, metric) for metric in metrics},
        "checks": lambda each: len(each["resolved"]["checks"]),
        "tags": "tags",
    }
    if filters["kind"] == "values":
        columns = {"name": "name", "revision": "revision", "values": lambda each: each["resolved"]["values"]}
    if filters["failing"]:
        columns = {**columns, "failures": lambda each: "; ".join(each["failures"])}
    found = connect(project).items("profiles", limit=None, **filters, **bounds)
    is_filtered = bounds or any(value is not None for value in filters.values())
    say_list(found, columns, "No profile was found." + " `hangtime profile save` makes one." * (not is_filtered))


def _bounds(end: str, given: list[str]) -> dict[str, str]:
    """As the query takes them."""
    pairs = [each.partition("=") for each in given]
    for metric, _, number in pairs:
        if metric not in ANY_METRIC or not number:
            mend = did_you_mean(metric, ANY_METRIC) if number else "Write it as in airtime=0.5."
            raise click.BadParameter(f"This takes a metric and a number. {mend}", param_hint=f"--{end}")
    return {f"{metric}.{end}": number for metric, _, number in pairs}


def _metric(name: str, profile: Mapping[str, Any]) -> str:
    return figure(profile["metrics"][name])


@profile.command(examples="hangtime profile tags --project demo")
def tags(project: str) -> None:
    """List the tags in use, and how many profiles have each."""
    say_list(connect(project).items("tags"), {"tag": "tag", "profiles": "count"}, "No profile has a tag.")


@profile.command(examples="hangtime profile diff grenade --project demo --from 1")
@name_argument
@click.option("--from", "start", type=ORDINAL, help="A revision. Default: the one before --to.")
@click.option("--to", "end", type=ORDINAL, help="A revision. Default: the current one.")
def diff(name: str, project: str, start: int | None, end: int | None) -> None:
    """Compare two revisions: parameters and metrics."""
    found = connect(project).get(f"profiles/{name}/diff", **{"from": start, "to": end})
    say_json(found)
    say_diff(found)


@profile.command(examples="hangtime profile history grenade --project demo")
@name_argument
@limit_option
def history(name: str, project: str, limit: int) -> None:
    """List a profile's revisions, newest first."""
    columns: Columns = {"revision": "revision", "saved": "updated_at", "by": "updated_by", "message": "message"}
    say_list(connect(project).items(f"profiles/{name}/revisions", limit), columns, "No revisions.")


for each in (revert, duplicate, rename, drop_alias, delete, deleted):
    profile.add_command(each)
