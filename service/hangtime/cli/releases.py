"""`hangtime release`."""

from collections.abc import Mapping
from typing import Any

import click
from click.exceptions import Exit

from hangtime.cli.client import Api, connect, given, if_match, problem_of
from hangtime.cli.command import Group
from hangtime.cli.failures import FAILED_CHECK
from hangtime.cli.options import NAME, ORDINAL, json_option, limit_option, project_option, project_path
from hangtime.cli.output import Columns, counted, moment, say, say_json, say_list, say_table, shown, working
from hangtime.cli.profile_views import change_rows, say_diff
from hangtime.cli.verdicts import exit_by_verdict, report_path, say_findings
from hangtime.errors import Conflict, Refusal


@click.group(
    cls=Group,
    examples="""
        hangtime release create --project demo --channel live --notes "Snappier fall"
        hangtime release list --project demo
    """,
)
def release() -> None:
    """Freeze tunings, publish them to channels, and roll back."""


_force_reason = click.option("--force-reason", help="Overrides a refusal, and is recorded with your name.")
_channel = click.option("--channel", type=NAME, required=True, help="The channel to move, such as live.")


@release.command(
    examples="""
        hangtime release create --project demo --channel live --dry-run
        hangtime release create --project demo --channel live --notes "Snappier fall"
        hangtime release create grenade@1 --base 1 --project demo --channel live --notes "Hotfix"
    """
)
@click.argument("profiles", nargs=-1)
@project_option
@click.option("--channel", type=NAME, help="Also point this channel at it.")
@click.option("--notes", help="What changed, and why.")
@click.option("--base", type=ORDINAL, help="For a hotfix: the release to start from. Only PROFILES change.")
@_force_reason
@click.option("--dry-run", is_flag=True, help="Show what would change and what the gate would say, and store nothing.")
@json_option
def create(project: str, dry_run: bool, as_json: bool, **request: Any) -> None:
    """Release the current profiles, if their checks pass. Exits 1 if not.

    A hotfix names its PROFILES, such as `hero@7`, and a --base.
    """
    api, path, body = connect(), f"{project_path(project)}/releases", given(request)
    try:
        with working("Running the checks"):
            reply = api.send("POST", f"{path}/preview" if dry_run else path, body)
    except Refusal as refusal:
        if refusal.code != "checks_failed":
            raise
        _say_refused(api, project, problem_of(refusal), as_json)
        raise Exit(FAILED_CHECK) from refusal
    if as_json:
        say_json(reply)
    else:
        (_say_preview if dry_run else _say_release)(reply)
    if dry_run and "force_reason" not in body:
        exit_by_verdict(reply["gate"])
        if breaks := reply["diff"]["breaks"]:
            raise Conflict(f"Old builds would break: {'; '.join(breaks)}. Keep what they need, or give `force_reason`.")


def _say_refused(api: Api, project: str, problem: Mapping[str, Any], as_json: bool) -> None:
    if as_json:
        say_json(problem)
    else:
        say_findings(api.get(report_path(project, problem["report_id"])), f"Report {problem['report_id']}")
        say("Nothing was released. Mend the tuning, or give a --force-reason.")


def _say_release(made: Mapping[str, Any]) -> None:
    published = f"{made['channel']} now serves it" if made["channel"] else "no channel serves it yet"
    say(f"Release {made['number']} has {counted(made['profile_count'], 'profile')}, and {published}.")
    if made["overrode"]:
        say(f"It was forced past: {shown(made['overrode'])}.", verdict="warning")
    elif made["report_id"] is None:
        say("No profile has a check, so the gate tested nothing.", verdict="warning")


def _say_preview(preview: Mapping[str, Any]) -> None:
    diff = preview["diff"]
    say(f"Changes since release {diff['from']}:" if diff["from"] else "There is no channel's release to compare with.")
    for what in ("added", "removed"):
        if diff[what]:
            say(f"  {what.title()}: {shown(diff[what])}")
    if diff["settings"]:
        say_table(["setting", "from", "to"], change_rows(diff["settings"]), indent="  ")
    for changed in diff["changed"]:
        say_diff(changed, "  ")
    if not any(diff[what] for what in ("added", "removed", "settings", "changed")):
        say("  None.")
    say()
    if preview["gate"]["results"]:
        say_findings(preview["gate"], "The gate")
    else:
        say("No profile has a check, so the gate would test nothing.", verdict="warning")


@release.command("list", examples="hangtime release list --project demo")
@project_option
@limit_option
@json_option
def list_releases(project: str, limit: int, as_json: bool) -> None:
    """List releases, newest first, with the channels that serve them."""
    api = connect()
    releases = api.newest(f"{project_path(project)}/releases", limit)
    channels = list(api.items(f"{project_path(project)}/channels"))
    for each in releases:
        each["served_by"] = [channel["name"] for channel in channels if channel["release"] == each["number"]]
    columns: Columns = {
        "release": "number",
        "served by": "served_by",
        "profiles": "profile_count",
        "made": lambda each: moment(each["created_at"]),
        "by": lambda each: each["created_by"] + (" (forced)" if each["overrode"] else ""),
        "notes": "notes",
    }
    say_list(releases, columns, as_json, "There is no release yet. `hangtime release create` makes one.")


@release.command(examples="hangtime release publish 1 --project demo --channel beta")
@click.argument("number", type=ORDINAL)
@project_option
@_channel
@_force_reason
@json_option
def publish(number: int, project: str, channel: str, force_reason: str | None, as_json: bool) -> None:
    """Point a channel at any release, newer or older."""
    body = given({"release": number, "force_reason": force_reason})
    _say_moved(connect().send("PUT", f"{project_path(project)}/channels/{channel}", body), as_json)


@release.command(examples="hangtime release rollback --project demo --channel live")
@project_option
@_channel
@json_option
def rollback(project: str, channel: str, as_json: bool) -> None:
    """Point a channel back at the release that it served before.

    Each rollback goes one further back. To choose the release, use `release publish`.
    """
    api, path = connect(), f"{project_path(project)}/channels/{channel}"
    current = api.get(path)
    earlier = _served_before(api, project, channel, current["release"])
    _say_moved(api.send("PUT", path, {"release": earlier}, if_match(current["revision"])), as_json)


def _served_before(api: Api, project: str, channel: str, number: int) -> int:
    """Only a move forward counts, so that a release that was rolled back is never returned to."""
    for entry in api.items(f"{project_path(project)}/audit"):
        if (entry["action"], entry["subject"]) == ("channel.moved", channel):
            move = entry["details"]
            if move["release"] == number and move["previous"] and move["previous"] < number:
                return int(move["previous"])
    raise Conflict(
        f"`{channel}` served no earlier release before this one. Choose one with `hangtime release publish`."
    )


def _say_moved(channel: Mapping[str, Any], as_json: bool) -> None:
    if as_json:
        say_json(channel)
    else:
        say(f"{channel['name']} now serves release {channel['release']}.")
