"""Whether one report put a profile to the test that it failed in another. Both are read as their JSON."""

import re
from collections.abc import Iterator, Mapping
from typing import Any, NamedTuple

from hangtime.judging.results import FELT_METRICS
from hangtime.physics.analysis.drift import percent_of
from hangtime.physics.exact.motion import EPSILON

Json = Mapping[str, Any]

_AT_RATE = re.compile(r"[Aa]t (\S+) fps")


class Run(NamedTuple):
    """One profile in one report."""

    settings: Json
    result: Json


class Coverage(NamedTuple):
    """How much of one failure the other run tested."""

    reason: str
    partly: bool  # enough to have failed too, with the same tuning
    wholly: bool  # so that a pass there shows it mended


def coverage(run: Run, other: Run) -> dict[tuple[str, str], Coverage]:
    """Of each failure of `run`, by its type and the name of its check or metric."""
    checks = {check["detail"]: check for check in run.result["checks"]}
    same_loop = run.settings["loop"] == other.settings["loop"] or run.result["loop"] == other.result["loop"]
    found = {}
    for reason in run.result["reasons"]:
        if check := checks.get(reason):
            topic, tested = ("check", check["name"]), list(_check_tested(check, run, other)) or [True]
        else:
            topic = _topic(reason)
            tested = [False] if other.settings["checks_only"] else _rule_tested(topic, reason, run, other)
        found[topic] = Coverage(reason, same_loop and any(tested), same_loop and all(tested))
    return found


def recording_of(settings: Json) -> tuple[object, ...] | None:
    """A capture's identity. A name can be used again, and one file can hold several applications."""
    capture = settings["capture"]
    return (capture["sha256"], capture["frames"], capture["mean_fps"]) if capture else None


def _topic(reason: str) -> tuple[str, str]:
    """Stored reports keep these failures only as the sentences of `Assessment.result`."""
    metric, verb, *_ = reason.split()
    if "the capture" in reason:
        return "capture", verb if verb == "drifts" else "unfinished"
    if verb in ("varies", "drifts"):
        return verb, metric
    return ("unfinished", verb) if metric == "At" else ("target", metric)


def _check_tested(check: Json, run: Run, other: Run) -> Iterator[bool]:
    if check["type"] == "goal" and not other.settings.get("levels", True):
        yield False
        return
    same_effort = run.settings.get("effort") == other.settings.get("effort")
    for failure in check["failures"]:
        if failure["source"] == "capture":
            yield same_effort and recording_of(run.settings) == recording_of(other.settings)
        elif check["type"] == "goal" and failure["value"] is not None:  # it had a route, with too little slack
            yield failure["fps"] in other.settings["fps"] and failure["value"] < other.settings.get("min_slack", 0)
        else:
            same_frames = same_effort and run.settings["jitter"] == other.settings["jitter"]
            yield failure["fps"] in other.settings["fps"] and (failure["source"] == "steady" or same_frames)
    # Where jitter fails too it stands for its rate in `failures`, and only the sentence tells of the steady run.
    if (detail := check["detail"].removeprefix(check["name"])).startswith(": fails at "):
        yield _ran_rate_in(detail, other)


def _rule_tested(topic: tuple[str, str], reason: str, run: Run, other: Run) -> list[bool]:
    """For a limit: whether the failure passes the other's limit too, and whether that limit is as strict."""
    (rule, metric), ours, theirs = topic, run.settings, other.settings
    shared = [row for row in run.result["rows"] if row["drift"] and row["fps"] in theirs["fps"]]
    every_rate = set(ours["fps"]) <= set(theirs["fps"])
    tolerance, limit = theirs["tolerance_percent"], theirs["max_drift_percent"]

    if rule == "unfinished":
        return [row["fps"] in theirs["fps"] for row in run.result["rows"] if row.get("error")]
    if rule == "varies":
        values = [row["simulated"][metric] for row in shared] or [0]
        varies = percent_of(max(values) - min(values), run.result["exact"][metric])
        return [varies > tolerance + EPSILON, every_rate and tolerance <= ours["tolerance_percent"]]
    if rule == "target":
        as_strict = tolerance <= ours["tolerance_percent"]
        missed = re.search(r"is (\S+) at .* target of (\S+) by", reason)
        beyond = missed is None or abs(percent_of(float(missed[1]) - float(missed[2]), float(missed[2]))) > tolerance
        return [_ran_rate_in(reason, other) and (as_strict or beyond), every_rate and as_strict]
    if rule == "drifts":
        drifts = [abs(row["drift"][metric]["percent"]) for row in shared]
    else:
        same_capture = recording_of(ours) == recording_of(theirs) and ours.get("effort") == theirs.get("effort")
        if metric == "unfinished":
            return [same_capture]
        covered, every_rate = same_capture and theirs.get("limit_covers_capture"), True
        drifts = [abs(run.result["capture"]["worst"]["drift"][each]["percent"]) for each in FELT_METRICS if covered]
    if limit is None or not drifts:
        return [False]
    return [max(drifts) > limit + EPSILON, every_rate and limit <= ours["max_drift_percent"]]


def _ran_rate_in(reason: str, other: Run) -> bool:
    named = _AT_RATE.search(reason)
    return named is not None and named[1] in (f"{fps:g}" for fps in other.settings["fps"])
