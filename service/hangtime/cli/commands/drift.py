"""`hangtime drift`."""

from collections.abc import Iterator, Mapping
from typing import Any

import click

from hangtime.cli.client import connect, given
from hangtime.cli.command import command
from hangtime.cli.flight_options import kind_of, loop_in, loop_in_words, loop_options, parameter_options, params_in
from hangtime.cli.offline import offline_api
from hangtime.cli.options import NUMBER, REFERENCE, fps_option, jitter_option, optional_project, stored_in
from hangtime.cli.output import figure, say, say_json, say_table, say_warnings
from hangtime.cli.progress import working
from hangtime.physics.model.metric_names import DRIFT_METRICS, MOVE_METRICS

SWEEP = "/v1/physics/sweep"


@command(
    short_help="Show how far a game loop strays from the designed arc.",
    examples="""
        hangtime drift --v0 12 --gravity-up 30 --gravity-down 55 --fps 30,60,144
        hangtime drift --v0 14 --angle-deg 40 --gravity 9.81 --drag 0.3 --engine unity_2d
        hangtime drift variable-height --project demo --hold-time 0.1 --jitter 0.2
    """,
)
@click.argument("profile", type=REFERENCE, required=False)
@optional_project("Where PROFILE is stored.")
@fps_option("Default: the project's, or a usual spread.")
@jitter_option
@click.option("--hold-time", type=NUMBER, help="Seconds that the button is held. Default: throughout.")
@click.option("--start-speed", type=NUMBER, help="Speed just before the press; 0 is standing. Default: the run speed.")
@click.option("--landing-height", type=NUMBER, help="The flight ends when it comes down through this. Default: 0.")
@parameter_options
@loop_options
def drift(profile: tuple[str, int | None] | None, project: str | None, **options: Any) -> None:
    """Show how far a game loop strays from the designed arc, at each frame rate.

    Give the parameters of a jump or a projectile, which needs no server. Or name a stored PROFILE, such as `hero` or
    `hero@7`; any loop options then replace its loop.

    This measures and does not judge. For a verdict, see `check` and `report run`.
    """
    params = params_in(options)
    if bool(profile) == bool(params):
        raise click.UsageError("Give either parameters, such as --v0 12 --gravity-up 30, or a stored profile's name.")
    body = given({name: options[name] for name in ("fps", "jitter", "hold_time", "start_speed", "landing_height")})
    body |= given({"loop": loop_in(options)})
    if profile is None:
        body["profile"] = {"kind": kind_of(params), "params": params}
    else:
        body["profile"] = stored_in(project, profile)
    with working("Simulating"):
        sweep = (connect() if profile else offline_api()).send("POST", SWEEP, body)
    say_json(sweep)
    say_sweep(sweep)
    say_warnings(sweep["warnings"])


def say_sweep(sweep: Mapping[str, Any], indent: str = "") -> None:
    """Of a sweep, or of one result in a report. A jump on the spot has no range to show."""
    rows = sweep["rows"]
    metrics = [metric for metric in DRIFT_METRICS if metric != "range" or sweep["exact"][metric]]
    say(f"{indent}Loop: {loop_in_words(sweep['loop'])}")
    _say_steady(sweep, metrics, indent)
    if moves := [metric for metric in MOVE_METRICS if metric in sweep["exact"]]:
        say()
        _say_steady(sweep, moves, indent)
    for row in rows:
        if "error" in row:
            say(f"{indent}At {row['fps']:g} fps: {row['error']['detail']}")
        elif row.get("unfinished_share"):
            say(f"{indent}At {row['fps']:g} fps, {row['unfinished_share']:.1%} of jittered flights do not finish.")

    spreads = [(f"jitter at {row['fps']:g}", row["jitter"]) for row in rows if row["jitter"]]
    if capture := sweep.get("capture"):
        spreads.append(("capture", capture))
    if spreads:
        say()
        ranges = (
            [name, *(f"{figure(spread[metric]['min'])} to {figure(spread[metric]['max'])}" for metric in metrics)]
            for name, spread in spreads
        )
        say_table(["least to most", *metrics], ranges, indent=indent)
    if capture:
        worst = capture["worst"]
        where = f"{worst['time']:.1f} s into the capture, with a frame of {worst['longest_frame_ms']:.0f} ms"
        say(f"{indent}The worst launch is {where}.")


def _say_steady(sweep: Mapping[str, Any], metrics: list[str], indent: str) -> None:
    headers = ["fps", *(header for metric in metrics for header in (metric, "drift"))]
    say_table(headers, _steady_rows(sweep, metrics), indent=indent)


def _steady_rows(sweep: Mapping[str, Any], metrics: list[str]) -> Iterator[list[str]]:
    def line(name: str, values: Mapping[str, float] | None, drift: Mapping[str, Any] | None = None) -> list[str]:
        cells = [name]
        for metric in metrics:
            cells.append(figure(values[metric]) if values else "")
            cells.append(f"{drift[metric]['percent']:+z.2f}%" if drift else "")
        return cells

    yield line("exact", sweep["exact"])
    for row in sweep["rows"]:
        yield line(f"{row['fps']:g}", row["simulated"], row["drift"])
    if len(sweep["rows"]) > 1:
        yield line("variation", sweep["variation"])
