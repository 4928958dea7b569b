"""`hangtime report`."""

from typing import Any

import click

from hangtime.cli.client import connect, given
from hangtime.cli.command import ProjectGroup
from hangtime.cli.flight_options import loop_in, loop_options
from hangtime.cli.options import NAME, NUMBER, ORDINAL, fps_option, jitter_option, limit_option
from hangtime.cli.output import Columns, say_list
from hangtime.cli.progress import working
from hangtime.cli.verdicts import deliver_stored, exit_by_verdict, report_outputs


@click.group(
    cls=ProjectGroup,
    examples="""
        hangtime report run --project demo --junit drift.xml
        hangtime report list --project demo --verdict fail
    """,
)
def report() -> None:
    """Judge profiles at each frame rate, and read past reports."""


@report.command(
    examples="""
        hangtime report run --project demo --max-drift-percent 10 --junit drift.xml --html drift.html
        hangtime report run variable-height --project demo --fps 30,144 --jitter 0.2 --label "build 412"
        hangtime report run --project demo --tag player --against 1 --moved-percent 2
    """
)
@click.argument("profiles", nargs=-1)
@click.option("--tag", "tags", multiple=True, help="Judge the profiles with this tag. Repeat it for several.")
@click.option("--channel", type=NAME, help="Judge the release that this channel serves.")
@click.option("--release", type=ORDINAL, help="Judge this release, under its own settings.")
@fps_option("Default: the project's.")
@jitter_option
@click.option("--capture", type=NAME, help="Also launch from the frames of this uploaded capture.")
@click.option("--tolerance-percent", type=NUMBER, help="For variation and targets. Default: the project's.")
@click.option("--max-drift-percent", type=NUMBER, help="Also fail on drift beyond this.")
@click.option(
    "--limit-covers-capture/--no-limit-covers-capture",
    default=None,
    help="Whether the capture's worst launch is held to that limit too. Default: it is.",
)
@click.option("--levels/--no-levels", default=None, help="Whether to play the levels. Default: they are played.")
@click.option("--label", help="To find it by, such as a build number.")
@click.option("--against", metavar="REPORT", help="Compare with the newest report with this label, or else this id.")
@click.option(
    "--same-conditions/--no-same-conditions",
    default=None,
    help="With --against: take that report's rates, loop, jitter, capture and limits, unless given. Default: yes.",
)
@click.option("--moved-percent", type=NUMBER, help="With --against: a metric has moved past this. Default: 1.")
@report_outputs
@loop_options
def run(project: str, **options: Any) -> None:
    """Run a report, and keep it. Exits 1 unless it passes, or with --against, on an unknown failure or a move.

    PROFILES are names such as `hero` or `hero@7`; the default is all of them. Any loop options replace each profile's
    loop.
    """
    what = ("profiles", "tags", "channel", "release", "levels", "label", "against", "same_conditions", "moved_percent")
    how = ("fps", "jitter", "capture", "tolerance_percent", "max_drift_percent", "limit_covers_capture")
    body = given({name: options[name] for name in (*what, *how)} | {"loop": loop_in(options)})
    api = connect(project)
    with working("Running the report"):
        made = api.send("POST", "reports", body)
    deliver_stored(api, made, options)
    exit_by_verdict(made)


@report.command(examples="hangtime report show 1 --project demo --html report.html")
@click.argument("report_id", metavar="ID", type=ORDINAL)
@report_outputs
def show(report_id: int, project: str, **options: Any) -> None:
    """Show a past report. Exits 0 whatever its verdict."""
    api = connect(project)
    deliver_stored(api, api.get(f"reports/{report_id}"), options)


@report.command("list", examples="hangtime report list --project demo --profile grenade --min-drift-percent 2")
@click.option("--profile", type=NAME, help="Only those that judged this profile.")
@click.option("--verdict", metavar="VERDICT", help="Only those with this verdict: pass, fail or error.")
@click.option("--label", help="Only those with exactly this label.")
@click.option("--search", "q", help="Only those with each of these words somewhere in their label.")
@click.option("--fps", type=NUMBER, help="Only those that tested this frame rate.")
@click.option("--min-drift-percent", type=NUMBER, help="Only those with at least this much drift.")
@click.option("--since", metavar="TIME", help="Only those made since, as in 2027-03-01 or 2027-03-01T12:00:00Z.")
@click.option("--gate/--no-gate", default=None, help="Only the release gate's own runs, or only the rest.")
@limit_option
def list_reports(project: str, limit: int, **filters: Any) -> None:
    """List reports, newest first.

    --profile, --fps and --min-drift-percent must all hold for the same row of a report.
    """
    columns: Columns = {
        "id": "id",
        "verdict": "verdict",
        "passing": lambda each: f"{each['counts']['pass']} of {sum(each['counts'].values())}",
        "worst drift": lambda each: f"{each['worst_drift_percent']:.2f}%",
        "engine": lambda each: ", ".join(each.get("engines", ())),
        "made": "created_at",
        "by": "created_by",
        "label": "label",
    }
    say_list(connect(project).items("reports", limit, **filters), columns, "No report was found.")
