"""Any metric as a game loop gives it, and the exact metrics held to an independent integration."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Annotated, Literal

import numpy as np

from hangtime.physics.analysis.drift import percent_of
from hangtime.physics.analysis.moves import measure_move, move_work
from hangtime.physics.exact.metrics import hop_landing_height, longest_shot
from hangtime.physics.jit import Floats
from hangtime.physics.model.loop import Loop
from hangtime.physics.model.metric_names import MOVE_METRICS
from hangtime.physics.model.profiles import Jump, Projectile
from hangtime.physics.stepping.flight import Flight
from hangtime.physics.stepping.frames import Frames, listed, steady
from hangtime.physics.stepping.runs import ENDED

FINE_STEPS = 50_000  # in a rise, and again in a fall
FINE_MOVE_STEPS = 10_000  # in a jump with a move, which is played a hundred times over

Source = Literal["numeric", "target"]


@dataclass(frozen=True)
class MetricComparison:
    metric: str
    source: Source
    exact: float
    value: Annotated[float, "The fine integration's, or the target."]
    ok: bool


def measure(flight: Flight, metric: str, frames: Frames) -> Floats:
    """The metric's simulated value in each run; NaN where the loop cannot finish the flight."""
    profile = flight.profile
    if metric in MOVE_METRICS:
        return measure_move(flight, metric, frames)
    if isinstance(profile, Jump) and metric == "max_height" and profile.air_jumps:
        air_lift = measure(replace(flight, profile=profile.air_jump, landing_height=0.0), "apex_height", frames)
        return measure(flight, "apex_height", frames) + profile.air_jumps * air_lift
    if isinstance(profile, Projectile) and metric == "best_angle_deg":  # an input to a flight, which no loop changes
        return np.full(len(frames.starts), longest_shot(profile, flight.landing_height)[1])

    runs = flight_behind(flight, metric).run(frames)
    match metric:
        case "fall_time":
            values = runs["airtime"] - runs["apex_time"]
        case "landing_speed":
            values = np.hypot(runs["end_vx"], runs["end_vy"])
        case "impact_angle_deg":
            values = np.degrees(np.arctan2(runs["end_vy"], runs["end_vx"]))
        case "max_height":
            values = runs["apex_height"]
        case _:
            values = runs[metric.removeprefix("min_").removeprefix("max_")]
    return np.where(runs["status"] == ENDED, values, np.nan)


def measure_work(flight: Flight, metric: str, fps: float) -> float:
    """About how many steps one run of `measure` takes."""
    return move_work(flight, metric, fps) if metric in MOVE_METRICS else flight.work_at(fps)


def flight_behind(flight: Flight, metric: str) -> Flight:
    """The flight that a metric describes: the shortest hop for the `min_` ones, and the best shot for `max_range`."""
    profile = flight.profile
    if isinstance(profile, Jump) and metric.startswith("min_"):
        landing_height = hop_landing_height(profile, flight.landing_height, flight.start_speed)
        return replace(flight, hold_time=0.0, landing_height=landing_height)
    if isinstance(profile, Projectile) and metric == "max_range":
        return replace(flight, profile=replace(profile, angle_deg=longest_shot(profile, flight.landing_height)[1]))
    return flight


def compare(flight: Flight, targets: Mapping[str, float], tolerance_percent: float) -> list[MetricComparison]:
    """Each exact metric against the stepper's Runge-Kutta in very fine steps, and against its target."""
    exact = flight.metrics
    fine = replace(flight, loop=Loop(integrator="rk4"))
    # The best angle is not flown, and nor is the shot behind max_range, which may outlast the limit on a flight.
    flown = [metric for metric in exact if metric not in ("best_angle_deg", "max_range")]

    def comparison(metric: str, source: Source, value: float, scale: float, allowed: float = 0) -> MetricComparison:
        design = flight.metric(metric)
        miss = abs(value - design)
        ok = miss <= allowed + 1e-9 or (scale != 0 and percent_of(miss, scale) <= tolerance_percent)
        return MetricComparison(metric, source, design, value, ok)

    comparisons = []
    for metric in flown:
        frames = _fine_frames(flight_behind(fine, metric), metric)
        value = float(measure(fine, metric, frames)[0])
        if not np.isnan(value):
            one_step = float(frames.times.max()) if metric.endswith("time") else 0
            scale = exact["wall_jump_height" if metric == "wall_jump_gain" else metric]  # since a gain can be near 0
            comparisons.append(comparison(metric, "numeric", value, scale, one_step))
    return comparisons + [comparison(metric, "target", value, value) for metric, value in targets.items()]


def _fine_frames(flight: Flight, metric: str) -> Frames:
    """The rise gets its own steps, since it can be far shorter than the fall."""
    arc = flight.arc
    if metric in MOVE_METRICS:
        params = flight.params
        seconds = params.dash_delay + params.dash_time + (0 if metric == "dash_distance" else arc.airtime)
        return steady([FINE_MOVE_STEPS / seconds])
    fall_step = max(arc.airtime, 1e-6) / FINE_STEPS
    rise_step = arc.apex_time / FINE_STEPS or fall_step
    return listed(np.repeat([rise_step, fall_step], [FINE_STEPS + 100, 2 * FINE_STEPS]))
