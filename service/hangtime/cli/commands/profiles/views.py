"""Profiles and their differences, for people."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from hangtime.cli.flight_options import loop_in_words, unit_in_words
from hangtime.cli.output import moment, say, say_table, say_warnings, shown
from hangtime.physics.model.metric_names import METRICS
from hangtime.physics.model.profiles import INPUTS

MAIN_METRICS = ("apex_height", "airtime", "range")


def say_profile(profile: Mapping[str, Any]) -> None:
    kind = profile["kind"]
    saved = f"saved by {profile['updated_by']}, {moment(profile['updated_at'])}"
    say(f"{profile['name']}@{profile['revision']}: a {'set of values' if kind == 'values' else kind}, {saved}")
    for line in profile["description"].splitlines():
        say(f"  {line}")
    for label in ("base", "tags", "aliases", "intent", "muted"):
        if profile.get(label):
            say(f"{label.title()}: {shown(profile[label])}")
    if "metrics" in profile:
        _say_flight(profile)
    if values := profile["resolved"]["values"]:
        say()
        _say_numbers(profile, ["value", "number"], [[name, each] for name, each in values.items()], "values.")
    if checks := profile["resolved"]["checks"]:
        say()
        say_table(["check", "needs"], ([check["name"], _unnamed(check)] for check in checks))
    say_warnings(profile["warnings"])


def _say_flight(profile: Mapping[str, Any]) -> None:
    kind, targets, resolved = profile["kind"], profile["targets"], profile["resolved"]
    whose = "its own" if profile["loop"] is not None else "inherited" if profile["base"] else "the project's"
    say(f"Loop ({whose}): {loop_in_words(resolved['loop'])}")

    def rows(values: Mapping[str, Any], described: Mapping[str, Any]) -> list[list[Any]]:
        unit = profile["unit"]
        return [
            [name, values[name], unit_in_words(each.unit, unit)] for name, each in described.items() if name in values
        ]

    def is_set(name: str) -> bool:
        default = INPUTS[kind][name].default_among(resolved["params"])
        return name in profile["params"] or bool(profile["base"] and resolved["params"][name] != default)

    say()
    params = {name: value for name, value in resolved["params"].items() if name in INPUTS[kind] and is_set(name)}
    _say_numbers(profile, ["parameter", "value", "unit"], rows(params, INPUTS[kind]))
    say()
    metrics = rows(profile["metrics"], METRICS[kind])
    if targets:
        say_table(["metric", "exact", "unit", "target"], ([*row, targets.get(row[0])] for row in metrics))
    else:
        say_table(["metric", "exact", "unit"], metrics)


def _say_numbers(profile: Mapping[str, Any], headers: list[str], rows: list[list[Any]], prefix: str = "") -> None:
    """A variant's also say where each comes from."""

    def origin(name: str) -> str:
        if name in profile["values" if prefix else "params"]:
            return "its own"
        factor = profile["scale"].get(prefix + name)
        return str(profile["base"]) if factor is None else f"{profile['base']} x {factor:g}"

    if profile["base"]:
        headers, rows = [*headers, "from"], [[*row, origin(row[0])] for row in rows]
    say_table(headers, rows)


def say_changes(diffs: Sequence[Mapping[str, Any]], indent: str = "") -> None:
    """Of many profiles, a line each: what was changed, and what that does to the main metrics."""
    for diff in diffs:
        said = [f"{name} {shown(was)} -> {shown(now)}" for name, was, now in authored_rows(diff)]
        moved = {name: each for name, each in diff["metrics"].items() if name in MAIN_METRICS}
        effects = [
            f"{name} {each['to'] / each['from'] - 1:+.1%}"
            for name, each in moved.items()
            if each["from"] and each["to"] is not None
        ]
        effects = [each for each in effects if not each.endswith(("+0.0%", "-0.0%"))]
        say(
            f"{indent}{diff['name']}: {'; '.join(said) or 'the same values'}"
            + (f" ({', '.join(effects)})" if effects else "")
        )


def authored_rows(diff: Mapping[str, Any]) -> list[list[Any]]:
    values = {f"values.{name}": change for name, change in diff["values"].items()}
    return [*change_rows(diff["params"]), *change_rows(values), *change_rows(diff["fields"])]


def say_diff(diff: Mapping[str, Any], indent: str = "") -> None:
    """The changes to parameters and other fields, then what they do to the metrics."""
    rows = authored_rows(diff)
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
