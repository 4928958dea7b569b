"""What every rendering of a report says alike."""

from collections.abc import Iterator, Mapping
from typing import Any, NamedTuple

Json = Mapping[str, Any]

_VERDICT_CHANGES = (
    ("new_failures", "New failure", "fail"),
    ("untested_before", "Fails, and was not tested before", "fail"),
    ("untested_now", "Failed, and was not tested again", ""),
    ("fixed", "Fixed", "pass"),
)


class Difference(NamedTuple):
    title: str
    subject: str  # a profile, or a setting
    detail: str
    verdict: str  # empty for what is neither good nor bad


def own_advice(report: Json) -> Iterator[tuple[Json, list[Json]]]:
    """Each result, with its advice less any that the report gives once for all."""
    shared = {
        (each["remedy"], profile) for each in report.get("advice", ()) for profile in (*each["mends"], *each["leaves"])
    }
    for result in report["results"]:
        yield result, [each for each in result["advice"] if (each["remedy"], result["profile"]) not in shared]


def differences(comparison: Json) -> Iterator[Difference]:
    for each in comparison.get("differing", ()):
        yield Difference("Differs", each["setting"], f"was {each['before']}, and is {each['after']}", "")
    for key, title, verdict in _VERDICT_CHANGES:
        for each in comparison.get(key, ()):
            yield Difference(title, each["profile"], "; ".join(each["reasons"]), verdict)
    for each in comparison["moved"]:
        where = "as designed" if each["fps"] is None else f"at {each['fps']:g} fps"
        size = "" if each["percent"] is None else f" ({each['percent']:+.3g}%)"
        detail = f"{each['metric']} {where} went from {each['before']:.5g} to {each['after']:.5g}{size}"
        yield Difference("Moved", each["profile"], detail, "fail")
