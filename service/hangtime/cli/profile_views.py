"""Profiles and their differences, for people."""

from collections.abc import Iterator, Mapping
from typing import Any

from hangtime.cli.flight_options import PARAMETERS, loop_in_words, unit_in_words
from hangtime.cli.output import moment, say, say_table, say_warnings, shown
from hangtime.physics.metric_names import METRICS


def say_profile(profile: Mapping[str, Any]) -> None:
    kind, length, targets = profile["kind"], profile["unit"], profile["targets"]
    saved = f"saved by {profile['updated_by']}, {moment(profile['updated_at'])}"
    say(f"{profile['name']}@{profile['revision']}: a {kind}, {saved}")
    for line in profile["description"].splitlines():
        say(f"  {line}")
    if profile["tags"]:
        say(f"Tags: {shown(profile['tags'])}")
    whose = "the project's" if profile["loop"] is None else "its own"
    say(f"Loop ({whose}): {loop_in_words(profile['resolved']['loop'])}")

    def rows(values: Mapping[str, Any], described: Mapping[str, Any]) -> Iterator[list[Any]]:
        for name, about in described.items():
            if name in values:
                yield [name, values[name], unit_in_words(about.unit, length)]

    say()
    say_table(["parameter", "value", "unit"], rows(profile["params"], PARAMETERS[kind]))
    say()
    metrics = rows(profile["metrics"], METRICS[kind])
    if targets:
        say_table(["metric", "exact", "unit", "target"], ([*row, targets.get(row[0])] for row in metrics))
    else:
        say_table(["metric", "exact", "unit"], metrics)
    if profile["checks"]:
        say()
        say_table(["check", "needs"], ([check["name"], _unnamed(check)] for check in profile["checks"]))
    say_warnings(profile["warnings"])


def say_diff(diff: Mapping[str, Any], indent: str = "") -> None:
    """The changes to parameters and other fields, then what they do to the metrics."""
    rows = [*change_rows(diff["params"]), *change_rows(diff["fields"])]
    rows += change_rows({f"{name} (metric)": change for name, change in diff["metrics"].items()})
    if rows:
        say_table([diff["name"], f"@{diff['from']}", f"@{diff['to']}"], rows, indent=indent)
    else:
        say(f"{indent}{diff['name']}@{diff['from']} and @{diff['to']} give a game the same values.")


def change_rows(changes: Mapping[str, Mapping[str, Any]]) -> Iterator[list[Any]]:
    for name, change in changes.items():
        before, after = change["from"], change["to"]
        if name == "checks":
            old, new = ({check["name"]: _unnamed(check) for check in side} for side in (before, after))
            for check in old | new:
                if old.get(check) != new.get(check):
                    yield [f"check: {check}", old.get(check), new.get(check)]
        elif before and after and shown(before) == shown(after):  # they differ only past the digits shown
            yield [name, repr(before), repr(after)]
        else:
            yield [name, before, after]


def _unnamed(check: Mapping[str, Any]) -> dict[str, Any]:
    return {"type": check["type"]} | {field: value for field, value in check.items() if field != "name"}
