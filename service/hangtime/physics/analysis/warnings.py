"""Warnings for the mistakes that people really make. Each says what to do, and none blocks anything."""

import math
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import compress
from typing import Annotated

from hangtime.limits import MIN_FPS
from hangtime.physics.exact.motion import EPSILON
from hangtime.physics.exact.moves import aims_for, has_wall_jump
from hangtime.physics.model.engines import ENGINES
from hangtime.physics.model.loop import APEX_TIES, Loop
from hangtime.physics.model.profiles import Jump, Projectile, as_jump
from hangtime.physics.stepping.flight import Flight
from hangtime.physics.stepping.frames import Frames, steady
from hangtime.physics.stepping.runs import ENDED, Runs
from hangtime.physics.stepping.structs import Params

MOON_GRAVITY = 1.62  # m/s²
ENDLESS_CLIMB = "endless_wall_climb"
MUTABLE = (  # those that are about the profile, and not about one request
    *("light_fall", "short_flight", "looks_per_frame", "angle_looks_like_radians"),
    *("default_damping", "apex_tie", "speed_capped", "time_lost", "half_set_move", ENDLESS_CLIMB),
)


@dataclass(frozen=True)
class Notice:
    code: str
    detail: Annotated[str, "What looks wrong, and what to do."]


def profile_warnings(flight: Flight, slowest_fps: float = 60) -> list[Notice]:
    """What can be told without stepping."""
    profile = flight.profile
    found = list(_jump_mistakes(flight, profile) if isinstance(profile, Jump) else _shot_mistakes(flight, profile))
    if flight.arc.airtime < 3 / slowest_fps - EPSILON:
        mend = "Raise `v0` or lower gravity" if isinstance(profile, Jump) else "Aim higher, or raise `launch_height`"
        detail = (
            f"The flight lasts {flight.arc.airtime:.3g} s, under three frames at {slowest_fps:.4g} fps, so no loop "
            f"can follow it. {mend}, and check that all values share one unit."
        )
        found.append(Notice(code="short_flight", detail=detail))
    damping = ENGINES[flight.loop.engine].damping
    if damping and damping.default and not profile.drag:
        detail = (
            f"This engine damps bodies by {damping.default:g} unless told not to, but the profile has no drag. "
            f"Set {damping.setting} to 0 in the game, or set `drag` to match. {damping.note}"
        ).strip()
        found.append(Notice(code="default_damping", detail=detail))
    return [each for each in found if each.code not in flight.muted]


def _jump_mistakes(flight: Flight, jump: Jump) -> Iterator[Notice]:
    if flight.arc.apex_time > 5:
        yield _per_frame(f"takes {flight.arc.apex_time:.3g} s to rise", jump.v0, "gravity_up", jump.gravity_up)
    if jump.gravity_down < jump.gravity_up:
        detail = (
            f"The fall ({jump.gravity_down:g}) is lighter than the rise ({jump.gravity_up:g}), which feels floaty. "
            "Unless it is a glide, swap them: `gravity_down` is usually 1.5 to 3 times `gravity_up`."
        )
        yield Notice(code="light_fall", detail=detail)
    if halves := " ".join(_half_set_moves(jump)):
        yield Notice(code="half_set_move", detail=halves)
    if has_wall_jump(jump) and (gain := flight.metric("wall_jump_gain")) > EPSILON:
        yield _endless_climb(jump, "By design", gain)


def _half_set_moves(jump: Jump) -> Iterator[str]:
    if bool(jump.dash_speed) != bool(jump.dash_time):
        given, missing = ("dash_speed", "dash_time") if jump.dash_speed else ("dash_time", "dash_speed")
        yield f"`{given}` is set and `{missing}` is 0, so there is no dash. Set both, or neither."
    if jump.wall_slide_accel and not jump.wall_slide_speed:
        yield "`wall_slide_accel` is set, but there is no slide. Set `wall_slide_speed`, or clear it."
    if not has_wall_jump(jump):
        if jump.wall_jump_lock or jump.wall_coyote_time:
            given = "wall_jump_lock" if jump.wall_jump_lock else "wall_coyote_time"
            yield f"`{given}` is set, but there is no wall jump. Set `wall_jump_vx` and `wall_jump_vy`, or clear it."
    elif not jump.wall_jump_vy:
        yield "`wall_jump_vx` is set and `wall_jump_vy` is 0, so a wall jump does not rise. Set both."
    elif jump.wall_jump_vx and jump.air_control and not (jump.wall_jump_lock or jump.air_accel or jump.air_decel):
        yield "Steering is instant, so it cancels `wall_jump_vx` at once. Set `wall_jump_lock` or `air_accel`."


def climb_warnings(flight: Flight, moves: Sequence[Mapping[str, float]], rates: Sequence[float]) -> list[Notice]:
    """Where the loop lets one wall be climbed for ever, though the design does not. `moves` has each rate's metrics."""
    gains = [gain if (gain := each.get("wall_jump_gain", 0.0)) > EPSILON else 0.0 for each in moves]
    if not any(gains) or flight.metric("wall_jump_gain") > EPSILON or ENDLESS_CLIMB in flight.muted:
        return []
    return [_endless_climb(as_jump(flight.profile, "wall_jump_gain"), _where(rates, gains), max(gains))]


def _endless_climb(jump: Jump, where: str, gain: float) -> Notice:
    dashes = " That counts a dash, because of `wall_refills_dash`." if aims_for(jump, "wall_jump_gain") else ""
    detail = (
        f"{where}, one wall can be climbed for ever: a wall jump gets back to it up to {gain:.3g} higher.{dashes} "
        "Unless it is meant, raise `wall_jump_vx` or `wall_jump_lock`, or lower `wall_jump_vy`."
    )
    return Notice(code="endless_wall_climb", detail=detail)


def _shot_mistakes(flight: Flight, shot: Projectile) -> Iterator[Notice]:
    angle = abs(shot.angle_deg)
    if 0 < angle < 3.2:
        twelfths = angle / (math.pi / 12)
        round_in_radians = round(twelfths) > 0 and abs(twelfths - round(twelfths)) < 0.04 and (angle * 2) % 1 > 0
        skims_the_ground = flight.arc.airtime < 0.25 and not shot.launch_height and shot.gravity
        if round_in_radians or skims_the_ground:
            detail = (
                f"`angle_deg` is {shot.angle_deg:g}, which looks like radians. If you meant "
                f"{math.degrees(shot.angle_deg):.3g} degrees, give that, or send it as `angle_rad`."
            )
            yield Notice(code="angle_looks_like_radians", detail=detail)
    if 0 < shot.gravity < MOON_GRAVITY and flight.arc.airtime > 10:
        yield _per_frame(f"lasts {flight.arc.airtime:.3g} s", shot.v0, "gravity", shot.gravity)


def _per_frame(symptom: str, v0: float, gravity_name: str, gravity: float) -> Notice:
    detail = (
        f"The flight {symptom}, so these values look per-frame rather than per-second. At 60 fps, multiply speeds by "
        f"60 and gravities by 3,600 (`v0` {v0 * 60:g}, `{gravity_name}` {gravity * 3600:g}), and divide times by 60."
    )
    return Notice(code="looks_per_frame", detail=detail)


def frame_time_warnings(mean_fps: float) -> Iterator[Notice]:
    if mean_fps < MIN_FPS:
        detail = f"A frame lasts about {1 / mean_fps:.4g} s. If `frame_times` are milliseconds, divide them by 1,000."
        yield Notice(code="looks_like_milliseconds", detail=detail)


def solver_warnings(flight: Flight, fps: float | None) -> list[Notice]:
    """Why a solver's answer may not be what the game does: the loop played no part, or its speed cap bites."""
    if fps:
        frames = steady([fps])
        runs = flight.run(frames)
        return [each for each in loop_warnings(flight, frames, runs, [fps]) if each.code == "speed_capped"]
    if flight.loop == Loop():
        return []
    return [
        Notice(code="loop_ignored", detail="This is for the exact arc. Give `fps` to solve for what the loop does.")
    ]


def offset_warnings(shot: Projectile, hit_times: Sequence[float]) -> Iterator[Notice]:
    """An aim is for the centre line, so a wave or an orbit can make it miss."""
    wave = shot.wave_amplitude if shot.wave_hz or shot.wave_phase_deg else 0.0
    orbit = max(abs(shot.orbit_radius + shot.orbit_growth * t) for t in hit_times or [0.0])
    if wave or shot.orbit_radius or shot.orbit_growth:
        by = f"by up to {wave + orbit:.4g}" if wave + orbit else "by as much as it strays"
        detail = (
            f"This aims the centre line, and the shot zigzags or spirals round that, so it can miss {by}. Make the "
            "target at least that large, or check an angle with `trajectory`."
        )
        yield Notice(code="centre_line_only", detail=detail)


def loop_warnings(flight: Flight, frames: Frames, runs: Runs, rates: Sequence[float]) -> list[Notice]:
    """What the loop did to these runs, each of which is at one of `rates`."""
    found: list[Notice] = []
    if any(runs["tied"].tolist()) and _falls_otherwise(flight.params):
        found += _apex_ties(flight, frames, runs, rates)
    if any(capped := runs["capped"].tolist()):
        detail = (
            f"{_where(rates, capped)}, the engine's speed cap slows the body. Its caps are in metres: if the profile "
            "is in another unit, set `units_per_meter`. Otherwise lower the speed, or raise the cap in the engine."
        )
        found.append(Notice(code="speed_capped", detail=detail))
    if any(lost := runs["time_lost"].tolist()):
        detail = (
            f"{_where(rates, lost)}, `max_dt` clamps long frames, and up to {max(lost):.3g} s is lost: the game runs "
            "in slow motion. Raise `max_dt`, or keep frames shorter."
        )
        found.append(Notice(code="time_lost", detail=detail))
    return [each for each in found if each.code not in flight.muted]


def _falls_otherwise(params: Params) -> bool:
    """Whether a fall has other rules than a rise. If not, a tie at the apex changes nothing."""
    falling = params.gravity_down, params.apex_fall_scale, params.apex_released_fall_scale
    rising = params.gravity_up, params.apex_gravity_scale, params.apex_released_scale
    return falling != rising or (params.released_fall_scale, params.unheld_fall_scale, params.apex_boost) != (1, 1, 0)


def _apex_ties(flight: Flight, frames: Frames, runs: Runs, rates: Sequence[float]) -> Iterator[Notice]:
    other_way = "down" if flight.loop.apex_tie == "up" else "up"
    rules = flight.rules._replace(apex_tie=APEX_TIES.index(other_way))
    others = flight.launch(flight.params, rules, flight.landing_height, frames)
    airtimes, other_airtimes = runs["airtime"].tolist(), others["airtime"].tolist()
    outcomes = zip(runs["status"].tolist(), others["status"].tolist(), airtimes, other_airtimes, strict=True)
    changed = [ours == theirs == ENDED and abs(airtime - other) > EPSILON for ours, theirs, airtime, other in outcomes]
    if any(changed):
        first = changed.index(True)
        detail = (
            f"{_where(rates, changed)}, vy lands exactly on 0, so an engine's rounding picks the next gravity. If it "
            f"goes `{other_way}`, the airtime at {rates[first]:.4g} fps is "
            f"{other_airtimes[first]:.5f} s, not {airtimes[first]:.5f} s. Nudge `v0` by 0.1% to settle it."
        )
        yield Notice(code="apex_tie", detail=detail)


def _where(rates: Sequence[float], affected: Sequence[float]) -> str:
    return f"At {list_rates(list(compress(rates, affected)), most=5, digits=4)}"


def list_rates(rates: Sequence[float], most: int = 6, digits: int = 6) -> str:
    """Such as "30, 60 fps and 3 more"."""
    more = f" and {len(rates) - most} more" if len(rates) > most else ""
    return f"{', '.join(f'{fps:.{digits}g}' for fps in rates[:most])} fps{more}"
