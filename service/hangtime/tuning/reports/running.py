"""Making drift reports."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Any

from sqlalchemy import Connection

from hangtime.errors import Fault, Invalid, NotFound, did_you_mean, named_at
from hangtime.judging.assessment import Criteria
from hangtime.judging.comparison import MOVED_PERCENT, compare
from hangtime.judging.conditions import Conditions
from hangtime.judging.documents import Revision
from hangtime.judging.findings import Findings, ReportSettings, answers
from hangtime.judging.levels.errands import play_ahead
from hangtime.judging.levels.goals import goal_checks
from hangtime.judging.revisions import Reference
from hangtime.limits import ROWS_PER_REPORT
from hangtime.names import fold
from hangtime.physics.model.parameters import values_of
from hangtime.physics.stepping.budget import Budget
from hangtime.physics.stepping.frames import Jitter
from hangtime.storage.database import Database
from hangtime.tuning.channels.drafts import main_channel, snapshots_beside
from hangtime.tuning.channels.pointers import get_channel
from hangtime.tuning.levels.revisions import current_levels
from hangtime.tuning.profiles.revisions import ProfileHistory
from hangtime.tuning.projects import get_project
from hangtime.tuning.releases.snapshots import DRAFT_RELEASE, Snapshot, snapshot_at
from hangtime.tuning.renames import Renames
from hangtime.tuning.reports.archive import baseline_for
from hangtime.tuning.reports.captures import CAPTURES, load_capture
from hangtime.tuning.reports.judgements import searcher_of

_CONDITIONS = (
    "fps",
    "loop",
    "jitter",
    "capture",
    "tolerance_percent",
    "max_drift_percent",
    "limit_covers_capture",
    "levels",
)


@dataclass(frozen=True)
class ReportRequest:
    profiles: list[Reference] | None = None
    tags: list[str] | None = None  # a profile with any of them is kept
    release: int | None = None
    channel: str | None = None
    fps: list[float] | None = None
    loop: dict[str, Any] | None = None
    jitter: Jitter | None = None
    capture: str | None = None
    tolerance_percent: float | None = None
    max_drift_percent: float | None = None
    limit_covers_capture: bool | None = None
    levels: bool | None = None
    label: str = ""
    against: int | str | None = None
    same_conditions: bool = True  # as the report named by `against`, for those that are None here
    moved_percent: float | None = None


def run_report(database: Database, project: str, request: ReportRequest, budget: Budget) -> Findings:
    """Reads one moment of the store, then simulates with no transaction open."""
    if request.tags is not None and request.profiles is not None:
        raise Invalid.at("/tags", "Give `tags` or `profiles`, not both.")
    if request.against is None and request.moved_percent is not None:
        raise Invalid.at("/moved_percent", "This is for a comparison. Give `against` too, or leave this out.")
    with database.read() as connection:
        snapshot = _tagged(_selected(connection, project, request), request.tags)
        baseline = None if request.against is None else baseline_for(connection, project, request.against)
        once_renamed = Renames(connection, project).since("") if baseline else {}
        asked = [name for name in _CONDITIONS if getattr(request, name) is not None]
        if baseline and request.same_conditions:
            request, asked = _repeating(connection, project, request, baseline.settings, snapshot)
        levels = request.levels is not False
        served = main_channel(connection, project).releases if levels else []
        released = snapshots_beside(connection, project, served, snapshot)
        with named_at("/capture"):
            capture, frames = load_capture(connection, project, request.capture) if request.capture else (None, None)
    if request.profiles is None:
        snapshot = replace(snapshot, revisions=[each for each in snapshot.revisions if each.document.flies])
    elif faults := [
        Fault(f"/profiles/{index}", f"`{each.name}` is a set of values, which does not fly. Leave it out.")
        for index, each in enumerate(snapshot.revisions)
        if not each.document.flies
    ]:
        raise Invalid.listing(faults)
    if not snapshot.revisions:
        raise Invalid.at("/profiles", "This report selects no profile. Save or name at least one.", code="no_profiles")
    rates = request.fps or snapshot.settings.fps
    if (rows := len(snapshot.revisions) * len(rates)) > ROWS_PER_REPORT:
        detail = f"This report has {rows:,} rows, and the limit is {ROWS_PER_REPORT:,}. Name fewer profiles or rates."
        raise Invalid.at("/profiles", detail, code="too_many_rows")

    tolerance = snapshot.settings.tolerance_percent if request.tolerance_percent is None else request.tolerance_percent
    covers = request.limit_covers_capture is not False
    criteria = Criteria(tolerance, request.max_drift_percent, limit_covers_capture=covers)
    subjects = [(each, each.document.loop_under(snapshot.settings.loop, request.loop)) for each in snapshot.revisions]
    whose = "the request's" if "fps" in asked else "the project's"
    tuning, searcher = replace(snapshot.tuning(released), subjects=subjects), searcher_of(database, project, budget)
    plays = list(tuning.plays.values()) if levels else []
    play_ahead(searcher, plays, rates, "goals")
    goals = goal_checks(searcher, plays, rates)
    searcher.require_room()
    effort, judged = answers(subjects, Conditions(rates, request.jitter, frames), criteria, budget, whose, goals)
    settings = ReportSettings(
        fps=rates,
        loop=request.loop,
        jitter=values_of(request.jitter) if request.jitter else None,
        release=snapshot.release or None,
        effort=effort,
        channel=request.channel,
        capture=capture,
        levels=levels,
        min_slack=tuning.min_slack,
        asked=asked,
        **vars(criteria),
    )
    findings = Findings(request.label, settings)
    for revision, answer in zip(snapshot.revisions, judged, strict=True):
        findings.add(revision, answer, frames.mean_fps if frames else None)

    def find(reference: Reference) -> Revision | None:
        with database.read() as connection:
            return ProfileHistory(connection, project).find(reference)

    if baseline:
        results = zip(snapshot.revisions, (each.answer for each in findings.results), strict=True)
        limit = MOVED_PERCENT if request.moved_percent is None else request.moved_percent
        findings.comparison = compare(baseline, vars(settings), results, limit, find, once_renamed)
    return findings


def _repeating(
    connection: Connection, project: str, request: ReportRequest, earlier: Mapping[str, Any], snapshot: Snapshot
) -> tuple[ReportRequest, list[str]]:
    """The request with its gaps filled from an earlier report's settings, and the conditions that either asked for.

    A setting that both left to the project takes the stricter of its earlier value and its present one.
    """
    # A report that does not say what was asked is from when the limit left out the capture by default.
    before = earlier.get("asked", [name for name in _CONDITIONS if name != "limit_covers_capture"])
    taken = {name: earlier[name] for name in before if earlier.get(name) is not None}
    if "jitter" in taken:
        taken["jitter"] = Jitter(**taken["jitter"])
    if "capture" in taken:
        try:
            taken["capture"] = CAPTURES.describe(connection, project, taken["capture"]["name"])["name"]
        except NotFound:  # the comparison says that it was left out
            del taken["capture"]
    taken |= {name: getattr(request, name) for name in _CONDITIONS if getattr(request, name) is not None}
    followed: dict[str, Any] = {
        "fps": sorted({*earlier["fps"], *snapshot.settings.fps}),
        "tolerance_percent": min(earlier["tolerance_percent"], snapshot.settings.tolerance_percent),
    }
    return replace(request, **followed | taken), [name for name in _CONDITIONS if name in taken]


def _tagged(snapshot: Snapshot, tags: list[str] | None) -> Snapshot:
    """A tag that chooses nothing is refused, or a misspelt one would leave its profiles untested with no word."""
    if tags is None:
        return snapshot
    wanted = set(map(fold, tags))
    chosen = [each for each in snapshot.revisions if wanted & set(map(fold, each.document.tags))]
    used = {fold(tag) for each in snapshot.revisions for tag in each.document.tags}
    if faults := [
        Fault(f"/tags/{index}", f"No profile here has the tag `{tag}`. {did_you_mean(fold(tag), sorted(used))}")
        for index, tag in enumerate(tags)
        if fold(tag) not in used
    ]:
        raise Invalid.listing(faults, code="no_profiles")
    return replace(snapshot, revisions=chosen)


def _selected(connection: Connection, project: str, request: ReportRequest) -> Snapshot:
    """The current profiles, a release's or a channel's, or just some of them."""
    settings, release, only = get_project(connection, project).settings, request.release, request.profiles
    if request.channel is not None:
        if release is not None:
            raise Invalid.at("/channel", "Give `release` or `channel`, not both.")
        with named_at("/channel"):
            release = get_channel(connection, project, request.channel).release
    if not release and only is not None:
        return Snapshot(
            DRAFT_RELEASE,
            settings,
            ProfileHistory(connection, project).named(only),
            current_levels(connection, project),
        )

    with named_at("/release"):
        snapshot = snapshot_at(connection, project, release or DRAFT_RELEASE)
    if only is None:
        return snapshot
    by_name = {each.present_name: each for each in snapshot.revisions} | snapshot.served()
    held = {Reference(name): each for name, each in by_name.items()}
    held |= {Reference(each.name, each.number): each for each in snapshot.revisions}
    if faults := [
        Fault(f"/profiles/{index}", f"Release {release} does not hold `{reference}`. Name a profile that it does.")
        for index, reference in enumerate(only)
        if reference not in held
    ]:
        raise Invalid.listing(faults)
    return replace(snapshot, revisions=[held[reference] for reference in only])
