"""Releases, channels and plans, for people."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from typing import Any

from hangtime.cli.commands.profiles.views import change_rows, say_changes, say_diff
from hangtime.cli.output import counted, moment, say, say_json, say_table, say_warnings, shown
from hangtime.cli.verdicts import say_findings
from hangtime.errors import first_few

_NAMES_IN_A_LINE = 12
_NOTHING_DEMANDED = {  # by whether it may have been played in levels
    False: "No profile has a check, so the gate tested nothing.",
    True: "No profile has a check or a required goal, so the gate only compared any levels with the channel's release.",
}


def say_release(made: Mapping[str, Any], project: str, percent: float | None) -> None:
    share = "" if percent is None else f" to {percent:g}% of players"
    published = f"{made['channel']} now serves it{share}" if made["channel"] else "no channel serves it yet"
    say(f"Release {made['number']} has {counted(made['profile_count'], 'profile')}, and {published}.")
    if made["overrode"]:
        say(f"It was forced past: {shown(made['overrode'])}.", verdict="warning")
    elif made["report_id"] is None:
        say(_NOTHING_DEMANDED[bool(made["levels"] or made["base"])], verdict="warning")
    _say_doubts(made)
    if made["base"]:
        say(f"To keep this change in the draft: hangtime release copy-hotfix {made['number']} --project {project}")


def _say_doubts(release: Mapping[str, Any]) -> None:
    if release["unjudged"]:
        say(f"Unjudged: {first_few(release['unjudged'], most=_NAMES_IN_A_LINE)}.", verdict="warning")
    say_warnings(release["warnings"])


def say_release_details(release: Mapping[str, Any], verbose: bool) -> None:
    hotfix = f", as a hotfix of release {release['base']}" if release["base"] else ""
    say(f"Release {release['number']}: made by {release['created_by']}, {moment(release['created_at'])}{hotfix}")
    for line in release["notes"].splitlines():
        say(f"  {line}")
    if release["overrode"]:
        say(f"Forced past {shown(release['overrode'])}: {release['force_reason']}", verdict="warning")
    _say_doubts(release)
    if release["approvals"]:
        say(f"Approved by {shown([each['created_by'] for each in release['approvals']])}")
    say(f"The gate: {'report ' + str(release['report_id']) if release['report_id'] else 'no check or required goal'}")
    held = [f"{each['name']}@{each['revision']}" for each in release["profiles"]]
    say(f"{counted(len(held), 'profile')}: {_some(held, verbose)}")


def say_release_diff(diff: Mapping[str, Any], verbose: bool) -> None:
    renamed = [f"{old} to {new}" for old, new in diff["renamed"].items()]
    levels = [(f"Levels {what}", names) for what, names in diff["levels"].items() if names]
    for what, names in (("Added", diff["added"]), ("Removed", diff["removed"]), ("Renamed", renamed), *levels):
        if names:
            say(f"  {what}: {_some(names, verbose)}")
    if diff["settings"] and diff["from"] is not None:
        say_table(["setting", "from", "to"], change_rows(diff["settings"]), indent="  ")
    if verbose:
        for changed in diff["changed"]:
            say_diff(changed, "  ")
    else:
        say_changes(diff["changed"], "  ")
    if not levels and not any(diff[what] for what in ("added", "removed", "settings", "changed")):
        say("  None.")


def say_plan(plan: Mapping[str, Any], verbose: bool) -> None:
    diff = plan["diff"]
    say(f"Changes since release {diff['from']}:" if diff["from"] else "There is no channel's release to compare with.")
    say_release_diff(diff, verbose)
    for change in plan["levels"]:
        say_level_change(change, verbose)
    say()
    if plan["gate"]["results"]:
        say_gate(plan["gate"], "The gate", verbose)
    else:
        say("No profile has a check or a required goal.", verdict="warning")
    say_warnings(plan["warnings"])


def say_level_change(change: Mapping[str, Any], verbose: bool) -> None:
    for verb, ground in (("loses", change["lost"]), ("gains", change["gained"])):
        by_rates = defaultdict(list)
        for each in (*ground["goals"], *ground["platforms"]):
            place = f"goal {each['name']}" if "name" in each else f"the platform at ({each['x']:g}, {each['y']:g})"
            by_rates[", ".join(f"{fps:g}" for fps in each["fps"])].append(place)
        for rates, places in by_rates.items():
            say(f"  In {change['level']} at {rates} fps, {change['profile']} {verb} {_some(places, verbose)}.")


def say_gate(findings: Mapping[str, Any], title: str, verbose: bool) -> None:
    """Only what fails, unless every result is asked for."""
    if verbose:
        say_findings(findings, title)
        return
    for result in findings["results"]:
        for reason in result["reasons"]:
            say(f"{result['profile']}: {reason}", verdict=result["verdict"])
    counts = ", ".join(f"{count:,} {verdict}" for verdict, count in findings["counts"].items() if count)
    more = "" if findings["verdict"] == "pass" else " --verbose shows each rate, and advice."
    say(f"{title}: {counts}.{more}", verdict=findings["verdict"])


def _some(names: Sequence[str], verbose: bool) -> str:
    return first_few(names, most=len(names) if verbose else _NAMES_IN_A_LINE)


def rollout_of(channel: Mapping[str, Any]) -> str | None:
    rollout = channel["rollout"]
    return f"release {rollout['release']} to {rollout['percent']}% of players" if rollout else None


def say_moved(channel: Mapping[str, Any]) -> None:
    say_json(channel)
    staged = f", and {rollout_of(channel)}" if channel["rollout"] else ""
    say(f"{channel['name']} now serves release {channel['release']}{staged}.")
    say_warnings(channel["warnings"])
