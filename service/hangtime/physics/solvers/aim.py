"""The angles at which a shot hits a target.

At time t, the shots at every angle lie on a ring, which is a circle unless there is quadratic drag or a cap. A shot
hits whenever that ring passes over the target. So the search is over t alone, whether or not the target moves.
"""

import math
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import pairwise
from typing import Annotated, NamedTuple

import numpy as np

from hangtime.limits import FLIGHT_SECONDS, LARGEST_NUMBER, SMALLEST_NUMBER
from hangtime.physics.analysis.warnings import Notice, offset_warnings, solver_warnings
from hangtime.physics.exact.arc import launch_piece
from hangtime.physics.exact.motion import EPSILON
from hangtime.physics.exact.pieces import STEPS_PER_PIECE, T, integrate, state_in
from hangtime.physics.model.profiles import Projectile, as_projectile, velocity_of
from hangtime.physics.search import find_peak, find_root
from hangtime.physics.stepping.flight import Flight
from hangtime.physics.stepping.frames import Frames, steady
from hangtime.physics.stepping.runs import ENDED

_SCANNED_TIMES = 40
_MOST_TURNS = 4  # peaks and dips of one scan to look into; a shot meets a target at most four times
_USUAL_FLIGHTS = 500  # for sizing the work beforehand
_SOONEST = 1e-12  # s
_GRAZE = 1e-9  # a margin this near 0 is a hit
_SPARE_SPEEDS = [0.0, *(0.001 * 1.5**power for power in range(16))]  # shares to add to a speed that should hit


class Target(NamedTuple):
    x: float
    y: float  # above the ground, not above the muzzle
    vx: float = 0.0
    vy: float = 0.0

    def at(self, t: float) -> complex:
        return complex(self.x + self.vx * t, self.y + self.vy * t)


@dataclass(frozen=True)
class Solution:
    angle_deg: float
    angle_rad: float
    time: Annotated[float, "Seconds of game time until the hit."]


@dataclass(frozen=True)
class Aim:
    reachable: bool
    solutions: Annotated[list[Solution], "Soonest first."]
    min_speed: Annotated[float | None, "The least `v0` that hits; null when none does."]
    warnings: list[Notice]


def aim(flight: Flight, target: Target, fps: float | None = None) -> Aim:
    """With `fps`, for what the loop does. The profile's angle plays no part. `min_speed` is None if none will do."""
    gun = _Gun(flight, as_projectile(flight.profile, "aim"), target, fps)
    speed = gun.shot.v0
    if fps:
        flight.budget.expect(_USUAL_FLIGHTS * flight.work_at(fps, gun.last_chance(speed)))

    upright = replace(flight, profile=replace(gun.shot, angle_deg=90.0))
    if fps and gun.shot.gravity and upright.never_lands_at(fps):
        raise upright.never_lands()

    scan = gun.scan(speed)
    solutions = gun.solutions(speed, scan)
    warnings = [*solver_warnings(upright, fps), *offset_warnings(gun.shot, [each.time for each in solutions])]
    return Aim(bool(solutions), solutions, gun.min_speed(scan, bool(solutions)), warnings)


_Scan = list[tuple[float, float]]  # (t, margin), in order of time


@dataclass(frozen=True)
class _Gun:
    """Places are complex numbers, x + iy."""

    flight: Flight
    shot: Projectile
    target: Target
    fps: float | None

    @cached_property
    def _frames(self) -> Frames | None:
        return steady([self.fps]) if self.fps else None

    @property
    def _rounds(self) -> bool:
        return bool(self.fps and self.flight.loop.rounding_field)

    def place(self, speed: float, angle_deg: float, t: float) -> complex:
        """Where a shot is at t, with no ground in its way; NaN if the loop has gone unstable by then."""
        vx, vy = velocity_of(speed, angle_deg)
        if self._frames:
            params = self.flight.params._replace(vx=vx, vy=vy, lifetime=t)
            run = self.flight.launch(params, self.flight.rules, -math.inf, self._frames)[0]
            return complex(run["range"], run["end_y"]) if run["status"] == ENDED else complex(math.nan)
        piece = np.array(launch_piece(self.shot, vx, vy))
        if self.shot.quadratic_drag:
            pieces, _ = integrate(piece, -math.inf, t)
            self.flight.budget.spend(STEPS_PER_PIECE * len(pieces))
            piece = pieces[-1]
        return complex(*state_in(piece, t - piece[T])[:2])

    def towards_target(self, speed: float, t: float) -> tuple[float, float]:
        """The angle whose shot is in line with the target at t, seen from the ring's middle, and that shot's margin.

        The margin goes from -1 to 1: it is 0 for a hit, and positive when the shot has gone past.
        """
        middle = (self.place(speed, 90, t) + self.place(speed, -90, t)) / 2
        wanted = self.target.at(t) - middle
        bearing = math.atan2(wanted.imag, abs(wanted.real))  # a shot to the left mirrors one to the right
        flown: dict[float, complex] = {}

        def aside(angle: float) -> float:
            flown[angle] = self.place(speed, math.degrees(angle), t) - middle
            return math.atan2(flown[angle].imag, abs(flown[angle].real)) - bearing

        angle = find_root(aside, bearing, -math.pi / 2, math.pi / 2, tolerance=1e-10, finest=1e-11)
        got, needed = abs(flown[angle]), abs(wanted)
        margin = (got - needed) / (got + needed) if got + needed > 0 else -1.0
        angle_deg = math.degrees(angle)
        return angle_deg if wanted.real >= 0 else math.copysign(180, angle_deg) - angle_deg, margin

    def margin(self, speed: float, t: float) -> float:
        return self.towards_target(speed, t)[1]

    def hits(self, speed: float, angle_deg: float, t: float) -> bool:
        """The check on every answer, by flying it."""
        place, goal = self.place(speed, angle_deg, t), self.target.at(t)
        share = 1e-3 if self._rounds else 1e-6  # rounding allows only some velocities
        return abs(place - goal) <= share * max(abs(goal - self._muzzle), min(speed * t, self.shot.gravity * t * t))

    @property
    def _muzzle(self) -> complex:
        return complex(0, self.shot.launch_height)

    def last_chance(self, speed: float) -> float:
        """When the lifetime ends, or the target sinks into the ground, or even the highest shot has fallen past it."""
        target, ground = self.target, self.flight.landing_height
        limit = float(self.shot.lifetime or FLIGHT_SECONDS)
        if target.vy < 0 and target.y > ground:
            limit = min(limit, (target.y - ground) / -target.vy)
        t = max(_SOONEST, min(limit, self._first_chance(speed)))
        above = self.shot.launch_height - target.y
        while t < limit:
            was_above, above = above, (self.place(speed, 90, t) - target.at(t)).imag
            if above < min(0, was_above) and self.shot.gravity:
                return t
            t *= 2
        return limit

    def _first_chance(self, speed: float) -> float:
        """A time before any possible hit, even with a loop's long steps."""
        distance = abs(self.target.at(0) - self._muzzle)
        closing = speed + math.hypot(self.target.vx, self.target.vy) + math.sqrt(self.shot.gravity * distance)
        if self.fps:
            closing += self.shot.gravity * self.flight.loop.step_seconds(1 / self.fps)
        return max(_SOONEST, distance / closing / 2 or 1e-3)

    def scan(self, speed: float) -> _Scan:
        """The margin at many times, with the top of each peak and the bottom of each dip, which could hide two hits."""
        last = max(self.last_chance(speed), _SOONEST)
        times = np.geomspace(min(self._first_chance(speed), last / 2), last, _SCANNED_TIMES).tolist()
        scan = [(t, self.margin(speed, t)) for t in times]

        turns = []
        padded = [scan[0], *scan, (last, -math.inf)]
        for (early, before), (_, here), (late, after) in zip(padded, padded[1:], padded[2:], strict=False):
            if before < here >= after or 0 < here < min(before, after):
                turns.append((abs(here) if here < before else -here, early, late, 1 if here > before else -1))
        for _, early, late, sign in sorted(turns)[:_MOST_TURNS]:
            scan.append(self._turn(speed, early, late, sign))
        return sorted(set(scan))

    def _turn(self, speed: float, early: float, late: float, sign: int) -> tuple[float, float]:
        height, t = find_peak(lambda t: sign * self.margin(speed, t), early, late, finest=1e-8 * late)
        return t, sign * height

    def crossings(self, speed: float, scan: _Scan) -> list[float]:
        """The times at which the margin is 0."""
        times = []
        for (early, before), (late, after) in pairwise(scan):
            if abs(after) <= _GRAZE < abs(before):
                times.append(late)
            elif before * after < 0 and abs(before) > _GRAZE:
                times.append(self._crossing(speed, early, late, slope=after - before))
        return times

    def _crossing(self, speed: float, early: float, late: float, slope: float) -> float:
        def rising(share: float) -> float:
            return self.margin(speed, early + share * (late - early)) / slope

        return early + find_root(rising, 0.5, 0, 1, tolerance=1e-12) * (late - early)

    def solutions(self, speed: float, scan: _Scan) -> list[Solution]:
        aimed = [(self.towards_target(speed, t)[0], t) for t in self.crossings(speed, scan)]
        return [Solution(angle, math.radians(angle), t) for angle, t in aimed if self.hits(speed, angle, t)]

    def min_speed(self, scan: _Scan, reachable: bool) -> float | None:
        """`scan` and `reachable` are at the profile's own speed, which is the answer if no lower one is found."""
        own = self.shot.v0 if reachable else math.inf
        grazing, hits = self._grazing_speed(scan)
        if grazing and (self._rounds or (reachable and not hits)):
            # Where only some velocities exist, the shot that would just graze the target may not be one of them.
            speeds = (speed for spare in _SPARE_SPEEDS if (speed := grazing * (1 + spare)) < min(own, LARGEST_NUMBER))
            least = next((speed for speed in speeds if self.solutions(speed, self.scan(speed))), own)
        else:
            least = min(grazing, own) if hits else own
        return least if least < math.inf else None

    def _grazing_speed(self, scan: _Scan) -> tuple[float, bool]:
        """The least speed that reaches the target: solves for it at the time with the best margin, and repeats.

        Also gives whether that shot hits.
        """
        speed = self.shot.v0
        if self.target.at(0) == self._muzzle and not (self.target.vx or self.target.vy):
            return 0.0, True
        for _ in range(8):
            t, margin = max(scan, key=lambda each: each[1])
            if abs(margin) <= _GRAZE / 2:
                break
            if margin > 1 - 1e-5:  # a dropped shot would hit
                return 0.0, True
            last_speed, speed = speed, self._speed_to_hit(speed, t)
            if abs(speed - last_speed) <= EPSILON * speed:
                break
            scan = self.scan(speed)
        return speed, self.hits(speed, self.towards_target(speed, t)[0], t)

    def _speed_to_hit(self, guess: float, t: float) -> float:
        def log_ratio(log_speed: float) -> float:
            margin = self.margin(math.exp(log_speed), t)
            return 2 * math.atanh(margin) if abs(margin) < 1 else margin * math.inf

        bounds = math.log(SMALLEST_NUMBER), math.log(LARGEST_NUMBER)
        return math.exp(find_root(log_ratio, math.log(guess), *bounds, tolerance=1e-10, finest=1e-11))
