"""`hangtime release`."""

from collections.abc import Mapping
from typing import Any

import click

from hangtime.cli.client import connect, given, unchanged
from hangtime.cli.command import ProjectGroup
from hangtime.cli.commands.profiles.views import change_rows
from hangtime.cli.commands.shipping.approvals import approve, waiting, withdraw
from hangtime.cli.commands.shipping.gate import at_the_gate, end_dry_run, gate_options, verbose_option
from hangtime.cli.commands.shipping.views import say_moved, say_plan, say_release, say_release_details, say_release_diff
from hangtime.cli.options import CHANGES, NAME, NUMBER, ORDINAL, limit_option
from hangtime.cli.output import Columns, say, say_json, say_list, shown, wants_json
from hangtime.errors import Conflict, first_few


@click.group(
    cls=ProjectGroup,
    commands=[waiting, approve, withdraw],
    examples="""
        hangtime release create --project demo --channel live --notes "Snappier fall"
        hangtime release list --project demo
    """,
)
def release() -> None:
    """Freeze tunings, publish them to channels, and roll back."""


_channel = click.option("--channel", type=NAME, required=True, help="The channel to move, such as live.")
_percent = click.option(
    "--percent", type=NUMBER, help="Give it to only this many of the players. The rest keep what they have."
)


@release.command(
    examples="""
        hangtime release create --project demo --channel live --dry-run
        hangtime release create --project demo --channel live --notes "Snappier fall"
        hangtime release create grenade@1 --base live --project demo --channel live --notes "Hotfix"
        hangtime release create --base live --set variable-height:max_fall_speed=18 --project demo --channel live
    """
)
@click.argument("profiles", nargs=-1)
@click.option("--channel", type=NAME, help="Also point this channel at it.")
@click.option("--notes", help="What changed, and why.")
@click.option("--base", metavar="N|CHANNEL", type=NAME, help="For a hotfix: the release to start from.")
@click.option("--set", "changes", type=CHANGES, multiple=True, help="For a hotfix: change only these numbers.")
@_percent
@click.option("--digest", help="From a dry run. Ship only if nothing has changed since then.")
@gate_options
def create(project: str, changes: Any, dry_run: bool, verbose: bool, **request: Any) -> None:
    """Release the current profiles, if they pass their checks and levels. Exits 1 if not.

    A hotfix has a --base, and changes only what you name in it: whole PROFILES, such as `hero@7`, or the parameters and
    `values.NAME` in --set. The draft stays as it is. With a --force-reason, a hotfix waits only a few seconds for the
    gate, and what is left is recorded as unjudged.
    """
    api, body = connect(project), given(request)
    for profile, params in changes:
        body.setdefault("set", {}).setdefault(profile, {}).update(params)
    if "base" in body and "force_reason" in body and "checks_left_out" in body.get("overrides", ["checks_left_out"]):
        api = api.at_once()  # an emergency
    with at_the_gate(api, project, verbose):
        reply = api.send("POST", "releases/preview", body) if dry_run or "digest" not in body else body
        if not dry_run:
            reply = api.post_until_answered("releases", body | {"digest": reply["digest"]})
    say_json(reply)
    if dry_run:
        say_plan(reply, verbose)
        say(f"To ship exactly this, leave out --dry-run and add --digest {reply['digest']}")
        end_dry_run(project, [reply], body)
    else:
        say_release(reply, project, request["percent"])


@release.command("list", examples="hangtime release list --project demo")
@limit_option
def list_releases(project: str, limit: int) -> None:
    """List releases, newest first, with the channels that serve them."""
    api = connect(project)
    releases = api.items("releases", limit)
    channels = api.items("channels")
    for each in releases:
        each["served_by"] = [channel["name"] for channel in channels if channel["release"] == each["number"]]

    def served_by(listed: Any) -> list[str]:
        staged = (each for each in channels if each["rollout"] and each["rollout"]["release"] == listed["number"])
        return [*listed["served_by"], *(f"{each['name']} ({each['rollout']['percent']}%)" for each in staged)]

    columns: Columns = {
        "release": "number",
        "served by": served_by,
        "profiles": "profile_count",
        "made": "created_at",
        "by": lambda each: each["created_by"] + (" (forced)" if each["overrode"] else ""),
        "notes": "notes",
    }
    say_list(releases, columns, "There is no release yet. `hangtime release create` makes one.")


@release.command(examples="hangtime release show 1 --project demo")
@click.argument("number", type=ORDINAL)
@verbose_option
def show(number: int, project: str, verbose: bool) -> None:
    """Show a release: who made it and why, and what it holds."""
    found = connect(project).get(f"releases/{number}")
    say_json(found)
    say_release_details(found, verbose)


@release.command(examples="hangtime release diff 1 --project demo\nhangtime release diff 1 2 --project demo")
@click.argument("start", metavar="FROM", type=ORDINAL)
@click.argument("end", metavar="[TO]", type=ORDINAL, required=False)
@verbose_option
def diff(start: int, end: int | None, project: str, verbose: bool) -> None:
    """Compare a release with another, or with the draft."""
    found = connect(project).get("releases/diff", **{"from": start, "to": end})
    say_json(found)
    say(f"From release {start} to {f'release {end}' if end else 'the draft'}:")
    say_release_diff(found, verbose)
    for each in found["breaks"]:
        say(f"Builds made for release {start} would break: {each}.", verdict="warning")


@release.command("copy-hotfix", examples="hangtime release copy-hotfix ID --project demo")
@click.argument("number", metavar="ID", type=ORDINAL)
def copy_hotfix(number: int, project: str) -> None:
    """Copy a hotfix's changes into the draft, so that the next release keeps them."""
    reply = connect(project).send("POST", f"releases/{number}/copy-hotfix", {})
    say_json(reply)
    for each in reply["copied"]:
        for name, was, now in change_rows(each["changes"]):
            say(f"{each['profile']}: {name} {shown(was)} -> {shown(now)}")
    say("The draft has the hotfix now." if reply["copied"] else "The draft lacks nothing of that hotfix.")


@release.command(
    examples="""
        hangtime release publish 1 --project demo --channel beta
        hangtime release publish 2 --project demo --channel beta --percent 10
    """
)
@click.argument("number", type=ORDINAL)
@_channel
@_percent
@gate_options
def publish(
    number: int, project: str, channel: str, percent: float | None, dry_run: bool, verbose: bool, **force: Any
) -> None:
    """Point a channel at any release, newer or older. Exits 1 if its checks fail.

    An earlier release that the channel served is a rollback, and skips the gate. Without --percent, any rollout ends.
    """
    api, path = connect(project), f"channels/{channel}"
    body, headers = given({"release": number, **force}), None
    if percent is not None:
        current = api.get(path)
        body |= {"release": current["release"], "rollout": {"release": number, "percent": percent}}
        headers = unchanged(current)
    with at_the_gate(api, project, verbose):
        reply = api.send("POST", f"{path}/preview", body) if dry_run else api.send("PUT", path, body, headers)
    if not dry_run:
        say_moved(reply)
        return
    say_json(reply)
    if not reply["plans"]:
        say("Its players have had this release already, so the gate does not hold it up.")
        _say_failures(number, reply)
    for plan in reply["plans"]:
        say_plan(plan, verbose)
    end_dry_run(project, reply["plans"], body)


@release.command(examples="hangtime release rollback --project demo --channel live")
@_channel
def rollback(project: str, channel: str) -> None:
    """End a channel's rollout or, if it has none, point it back at its last tuning that differs from this one.

    Each rollback goes one further back. To choose the release, use `release publish`.
    """
    api, path = connect(project).at_once(), f"channels/{channel}"
    current = api.get(path)
    if (previous := api.get(f"{path}/history")["previous"]) is None:
        mend = "Choose a release with `hangtime release publish`."
        raise Conflict(f"`{channel}` served no other tuning before this one. {mend}")
    say_moved(api.send("PUT", path, {"release": previous}, unchanged(current)))
    if not wants_json():
        _say_failures(previous, api.send("POST", f"{path}/preview", {"release": previous}))


def _say_failures(number: int, preview: Mapping[str, Any]) -> None:
    for failure in preview["failures"]:
        say(f"In release {number}: {failure}", verdict="warning")
    if preview["unjudged"]:
        say(f"Not judged in release {number}: {first_few(preview['unjudged'])}.")
