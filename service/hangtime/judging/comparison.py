"""What has changed between two reports."""

from collections.abc import Callable, Container, Iterable, Iterator
from dataclasses import dataclass, field
from operator import attrgetter
from typing import Annotated

from hangtime.judging.coverage import Json, Run, coverage, recording_of
from hangtime.judging.documents import Document, Revision
from hangtime.judging.packing import unpack
from hangtime.judging.results import felt_among
from hangtime.judging.revisions import Reference
from hangtime.physics.analysis.warnings import list_rates
from hangtime.physics.exact.motion import EPSILON

MOVED_PERCENT = 1.0


@dataclass(frozen=True)
class Baseline:
    """The report to compare with."""

    id: int
    label: str
    created_at: str
    settings: Json
    results: Iterable[Json]


@dataclass(frozen=True)
class Turned:
    profile: str
    reasons: Annotated[list[str], "From the report in which it fails."]


@dataclass(frozen=True)
class Differing:
    setting: str
    before: Annotated[str, "In words, as `after` is."]
    after: str


@dataclass(frozen=True)
class Moved:
    profile: str
    metric: str
    fps: Annotated[float | None, "Where it moved most. Null when the designed arc itself moved."]
    before: float
    after: float
    percent: Annotated[float | None, "Signed. Null when it was 0 before."]


@dataclass(frozen=True)
class ReportComparison:
    against: Annotated[int, "The id of the earlier report."]
    label: Annotated[str, "Of the earlier report."]
    moved_percent: float
    new_failures: Annotated[list[Turned], "What fails now, and then passed the same test or had not been written."]
    fixed: Annotated[list[Turned], "Those that pass now, and were put again to every test that they failed."]
    moved: Annotated[list[Moved], "One for each profile and metric that changed by over `moved_percent`."]
    untested_before: Annotated[list[Turned], "What fails now, in a test that was not run then."] = field(
        default_factory=list
    )
    untested_now: Annotated[list[Turned], "What failed then, in a test that is left out or changed now."] = field(
        default_factory=list
    )
    differing: Annotated[list[Differing], "The settings that the two reports do not share."] = field(
        default_factory=list
    )


def compare(
    baseline: Baseline,
    settings: Json,
    results: Iterable[tuple[Revision, bytes]],
    moved_percent: float,
    find: Callable[[Reference], Revision | None],
    once_renamed: Container[str],
) -> ReportComparison:
    """`results` have their answers packed. `find` gives the revisions that the baseline judged."""
    differing = list(_differing(baseline.settings, settings))
    found = ReportComparison(baseline.id, baseline.label, moved_percent, [], [], [], differing=differing)

    def note(listed: list[Turned], name: str, reasons: list[str]) -> None:
        if reasons:
            listed.append(Turned(name, reasons))

    waiting: dict[str, list[tuple[Revision, bytes]]] = {}  # a report may hold several revisions of one profile
    renamed: dict[str, str] = {}
    for revision, answer in results:
        waiting.setdefault(revision.name, []).append((revision, answer))
        renamed |= dict.fromkeys((*revision.document.aliases, revision.present_name), revision.name)
    for then in baseline.results:
        reference = Reference(then["profile"], then["revision"])
        was = find(reference) if reference.name in once_renamed else None
        name: str = was.present_name if was else reference.name
        name = renamed.get(name, name)
        if name not in waiting:
            note(found.untested_now, name, then["reasons"])
        for revision, answer in waiting.pop(name, ()):
            now = unpack(answer)
            edited = then["reasons"] and then["revision"] != revision.number
            judged = find(reference) if edited else revision
            kept = _kept_tests(judged.document, revision.document, now) if judged else set()
            new, first_tested, left_out = _turns(Run(baseline.settings, then), Run(settings, now), kept)
            note(found.new_failures, name, new)
            note(found.untested_before, name, first_tested)
            note(found.untested_now, name, left_out)
            if now["verdict"] == "pass" and not left_out:
                note(found.fixed, name, then["reasons"])
            found.moved.extend(_moves(name, then, now, moved_percent))
    for name, unmatched in waiting.items():
        for revision, answer in unmatched:
            existed = revision.created_at < baseline.created_at
            note(found.untested_before if existed else found.new_failures, name, unpack(answer)["reasons"])
    for listed in (found.new_failures, found.fixed, found.moved, found.untested_before, found.untested_now):
        listed.sort(key=attrgetter("profile"))
    return found


def _kept_tests(before: Document, after: Document, now: Json) -> set[tuple[str, str]]:
    """The checks, goals and targets that still ask what they asked."""
    checks = [check["name"] for check in before.checks if check in after.checks]
    goals = [check["name"] for check in now["checks"] if check["type"] == "goal"]
    targets = [metric for metric, value in before.targets.items() if after.targets.get(metric) == value]
    return {("check", name) for name in checks + goals} | {("target", metric) for metric in targets}


def _turns(then: Run, now: Run, kept: set[tuple[str, str]]) -> tuple[list[str], list[str], list[str]]:
    """The reasons that are new, those of tests first run now, and those of tests not run again."""
    failed, fails = coverage(then, now), coverage(now, then)
    unknown = [each for topic, each in fails.items() if topic not in failed or failed[topic].partly != each.partly]
    left_out = [
        each.reason
        for topic, each in failed.items()
        if topic not in fails and not (each.wholly and (topic in kept or topic[0] not in ("check", "target")))
    ]
    return (
        [each.reason for each in unknown if each.partly],
        [each.reason for each in unknown if not each.partly],
        left_out,
    )


def _differing(before: Json, after: Json) -> Iterator[Differing]:
    def value(settings: Json, name: str) -> object:
        return recording_of(settings) if name == "capture" else set(settings[name]) if name == "fps" else settings[name]

    for name in after:
        idle = name == "limit_covers_capture" and not (after["capture"] and after["max_drift_percent"] is not None)
        if name in before and name != "asked" and not idle and value(before, name) != value(after, name):
            yield Differing(name, _in_words(before, name), _in_words(after, name))


def _in_words(settings: Json, name: str) -> str:
    value = settings[name]
    if value is None:
        return "none"
    if name == "fps":
        return list_rates(value, most=12)
    if name == "capture":
        return f"{value['name']} ({value['frames']:,} frames, {value['sha256'][:8]})"
    if isinstance(value, dict):
        return ", ".join(f"{key} {each}" for key, each in value.items()) or "the default"
    return f"{value:g}" if isinstance(value, float) else str(value).lower()


def _moves(profile: str, then: Json, now: Json, limit: float) -> Iterator[Moved]:
    """For each metric, a change in its exact value, or else its largest change at a rate that both reports ran."""
    flown = {row["fps"]: row["simulated"] for row in then["rows"]}
    pairs = [(row["fps"], flown.get(row["fps"]), row["simulated"]) for row in now["rows"]]
    for metric in filter(then["exact"].__contains__, now["exact"]):
        designed = [(None, then["exact"], now["exact"])]
        for places in (designed, pairs if metric in felt_among(now["exact"]) else []):
            changes = [(_size(a[metric], b[metric]), fps, a[metric], b[metric]) for fps, a, b in places if a and b]
            if changes and (most := max(changes, key=lambda change: change[0]))[0] > limit + EPSILON:
                _, fps, before, after = most
                percent = 100 * (after - before) / abs(before) if abs(before) > EPSILON else None
                yield Moved(profile, metric, fps, before, after, percent)
                break


def _size(before: float, after: float) -> float:
    """In percent."""
    return 100 * abs(after - before) / max(abs(before), EPSILON)
