"""The metrics of a dash and a wall jump, on paper. docs/moves.md gives their formulas.

Forward is +x. For a wall jump that is toward the wall, which is at x = 0.
"""

import math
from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import lru_cache

import numpy as np

from hangtime.physics.exact.arc import Arc, NeverUp, exact_arc
from hangtime.physics.exact.motion import EPSILON
from hangtime.physics.exact.pieces import Piece, T, X, Y
from hangtime.physics.jit import compiled_or_plain
from hangtime.physics.model.profiles import Jump, Profile
from hangtime.physics.search import find_peak

AIMS = (1, 0), (1, 1), (0, 1)  # `move` and `climb` of each dash worth trying; only `eight_way` has the last two
_MOMENTS = 33  # at which a dash is tried before the best is refined, since there can be more than one peak

AfterDash = Callable[[float, float, int, int], float]  # the score of a dash from (x, y) with an aim


@compiled_or_plain
def has_dash(jump: Jump) -> bool:
    return jump.dash_speed > 0 and jump.dash_time > 0


@compiled_or_plain
def has_wall_jump(jump: Jump) -> bool:
    return jump.wall_jump_vx > 0 or jump.wall_jump_vy > 0


def move_metrics_of(profile: Profile) -> list[str]:
    """Those of the moves that it has."""
    if not isinstance(profile, Jump):
        return []
    of_dash = ["dash_distance", *["dash_gap"] * (profile.air_dashes > 0)] if has_dash(profile) else []
    return of_dash + ["wall_jump_height", "wall_jump_gain"] * has_wall_jump(profile)


def aims_for(jump: Jump, metric: str) -> int:
    """How many of AIMS can add to a metric. On a wall a dash counts only if each wall jump gives it back."""
    helps = metric == "dash_gap" or (metric == "wall_jump_gain" and jump.wall_refills_dash)
    if not (helps and has_dash(jump) and jump.air_dashes):
        return 0
    return len(AIMS) if jump.dash_aim == "eight_way" else 1


@lru_cache(maxsize=1024)
def exact_move(
    jump: Jump, metric: str, hold_time: float | None, landing_height: float, start_speed: float | None
) -> float:
    """One of MOVE_METRICS. Without the move it is 0, and `dash_gap` is the range."""
    if metric == "dash_distance":
        return jump.dash_speed * jump.dash_time
    if metric == "dash_gap":
        return dash_gap_arc(jump, hold_time, landing_height, start_speed).range
    if not has_wall_jump(jump):
        return 0.0
    arc = wall_jump_arc(jump, hold_time)
    return arc.apex_height if metric == "wall_jump_height" else _wall_jump_gain(jump, arc)


def wall_jump_arc(jump: Jump, hold_time: float | None) -> Arc:
    """With the direction of the wall held, until it is down at its take-off. The wall itself does not stop it."""
    kicked = replace(jump.air_jump, v0=jump.wall_jump_vy)
    return exact_arc(kicked, hold_time, 0.0, -jump.wall_jump_vx, jump.wall_jump_lock)


@lru_cache(maxsize=64)
def dash_gap_arc(jump: Jump, hold_time: float | None, landing_height: float, start_speed: float | None) -> Arc:
    """The jump with its best dash, or with none if that goes as far."""
    plain, distance = exact_arc(jump, hold_time, landing_height, start_speed), jump.dash_speed * jump.dash_time

    def landing(x: float, y: float, move: int, climb: int) -> float:
        across, up = _along_axes(distance, move, climb)
        try:
            return x + across + _after_dash(jump, move, climb, landing_height - y - up).range
        except NeverUp:
            return -math.inf

    aims = AIMS[: aims_for(jump, "dash_gap")]
    tried = [(*_best_dash(plain, landing, aim, jump.dash_delay, plain.airtime), aim) for aim in aims]
    gap, t, aim = max(tried, default=(-math.inf, 0.0, AIMS[0]))
    if gap <= plain.range:
        return plain
    (x, y), (across, up) = _place_at(plain, t), _along_axes(distance, *aim)
    dash = Piece(t, x, y, *_along_axes(jump.dash_speed, *aim), 0.0, 0.0, 0.0, 0.0)
    after, ended = _after_dash(jump, *aim, landing_height - y - up), t + jump.dash_time
    pieces = np.vstack([plain.pieces[plain.pieces[:, T] < t], dash, after.pieces])
    pieces[-len(after.pieces) :, [T, X, Y]] += ended, x + across, y + up
    apex = pieces[pieces[:, Y].argmax()].tolist()  # a piece starts at each
    return Arc(pieces, apex[T], apex[Y], ended + after.airtime, gap, after.end_vx, after.end_vy)


def _wall_jump_gain(jump: Jump, arc: Arc) -> float:
    back_at, gain = _highest_at_wall(arc, 0.0)

    def height_at_wall(x: float, y: float, move: int, climb: int) -> float:
        across, up = _along_axes(jump.dash_speed * jump.dash_time, move, climb)
        away = max(0.0, -x)
        y += up * away / across if jump.dash_ends_at_wall and across > away else up
        return y + _highest_at_wall(_after_dash(jump, move, climb, -max(y, 0.0)), away - across)[1]

    def with_each_dash() -> Iterator[float]:
        for aim in AIMS[: aims_for(jump, "wall_jump_gain")]:
            faces_wall = 0.0 if aim[1] else jump.wall_jump_lock  # an aimed dash does not go by the facing
            earliest = max(faces_wall, jump.dash_cooldown) + jump.dash_delay
            yield _best_dash(arc, height_at_wall, aim, earliest, min(back_at + jump.dash_delay, arc.airtime))[0]

    return max([0.0, gain, *with_each_dash()])


def _highest_at_wall(arc: Arc, wall_x: float) -> tuple[float, float]:
    """The time and y at which the arc is first at a wall, from its apex on. If it never is, its end and -inf."""
    if arc.range < wall_x - EPSILON:
        return arc.airtime, -math.inf
    early, late = arc.apex_time, arc.airtime
    for _ in range(5):  # each is 128 times finer
        times = np.linspace(early, late, 129)
        states = arc.states(times)
        first = min(int((states[:, 0] < wall_x - EPSILON).sum()), 128)
        early, late = float(times[max(0, first - 1)]), float(times[first])
        if not first:
            break
    return late, float(states[first, 1])


def _best_dash(arc: Arc, score: AfterDash, aim: tuple[int, int], earliest: float, latest: float) -> tuple[float, float]:
    """Its score, and when it starts."""

    def from_moment(t: float) -> float:
        return score(*_place_at(arc, t), *aim)

    if earliest > latest:
        return -math.inf, earliest
    moments = np.linspace(earliest, latest, _MOMENTS).tolist()
    most, at = max((from_moment(t), index) for index, t in enumerate(moments))
    if most == -math.inf:
        return most, earliest
    low, high = moments[max(0, at - 1)], moments[min(at + 1, _MOMENTS - 1)]
    return max((most, moments[at]), find_peak(from_moment, low, high, finest=1e-8))


def _place_at(arc: Arc, t: float) -> tuple[float, float]:
    x, y, _, _ = arc.states(np.array([t]))[0].tolist()
    return x, y


def _after_dash(jump: Jump, move: int, climb: int, landing_height: float) -> Arc:
    vx, vy = _along_axes(jump.dash_end_speed, move, climb)
    return exact_arc(_not_jumping(jump, vy), None, landing_height, vx)


@lru_cache(maxsize=16)
def _not_jumping(jump: Jump, vy: float) -> Jump:
    """What follows a dash, as an arc of its own. It is no jump, so the apex has no rules."""
    plain = replace(jump.air_jump, apex_threshold=0.0, apex_speed_scale=1.0, apex_accel_scale=1.0, apex_boost=0.0)
    return replace(
        plain, v0=vy, sustain_time=jump.dash_hang_time, gravity_down=jump.gravity_down * jump.unheld_fall_scale
    )


def _along_axes(size: float, move: int, climb: int) -> tuple[float, float]:
    each = size / math.hypot(move, climb)
    return move * each, climb * each
