"""How far a player can get at a given height, with the best use of coyote time and air jumps.

Play is a chain of legs: a fall from the ledge, the jump, then each air jump. A leg starts on a frame, and does not
depend on what came before, so of all the ways to start a leg on one frame only the highest matters. That makes the
search a dynamic programme over (leg, frame), in place of one over every combination of presses.
"""

import math
from dataclasses import dataclass, replace

import numpy as np

from hangtime.physics.arc import exact_arc
from hangtime.physics.flight import NO_LOG, Flight
from hangtime.physics.frames import Frames, steady
from hangtime.physics.jit import compiled
from hangtime.physics.motion import EPSILON
from hangtime.physics.profiles import Jump
from hangtime.physics.stepper import ENDED, FRAME_COLUMNS, RUN, Body, Floats, Rules, Runs, fly

# Past this much work, uneven frames are searched only on a ladder of frames round the best timing for a steady rate.
THOROUGH_STEPS = 20_000_000
LADDER_RUNGS = 15  # about how many frames of a leg that ladder tries

HEIGHT, X, CLOCK, BANKED, CAME_FROM = range(5)  # what is known of the best way to start a leg on a frame


@dataclass(frozen=True, eq=False)
class Reach:
    distance: Floats  # of each run, when it comes down through the height; NaN if it never gets that high
    peak: Floats  # the highest that each run can get


@dataclass(frozen=True)
class Ledge:
    """A height to be reached by a flight, whose own landing height plays no part."""

    flight: Flight
    height: float

    @property
    def _jump(self) -> Jump | None:
        """The profile, if there are presses to time."""
        profile = self.flight.profile
        return profile if isinstance(profile, Jump) and (profile.coyote_time or profile.air_jumps) else None

    @property
    def _legs(self) -> int:
        return 1 + self._jump.air_jumps if self._jump else 1

    @property
    def _air_lift(self) -> float:
        jump = self._jump
        return exact_arc(jump.air_jump, self.flight.hold_time).apex_height if jump and jump.air_jumps else 0.0

    @property
    def _leg_seconds(self) -> float:
        """The longest that one leg is worth following: down to where the jumps left could only just make it back."""
        floor = min(0.0, self.height) - (self._legs - 1) * self._air_lift
        arcs = [self.flight.profile, self._jump.air_jump] if self._jump else [self.flight.profile]
        return max(exact_arc(arc, self.flight.hold_time, floor).airtime for arc in arcs)

    @property
    def seconds(self) -> float:
        """The longest that the play can last."""
        return (self._jump.coyote_time if self._jump else 0) + self._legs * self._leg_seconds

    def work(self, fps: float, runs: float = 1) -> float:
        """About how many steps `reach` takes for this many runs."""
        thorough = self._work(fps, math.inf)
        if runs == 1 or thorough * runs <= THOROUGH_STEPS:
            return thorough * runs
        return thorough + self._work(fps, LADDER_RUNGS) * runs

    def _work(self, fps: float, most_presses: float) -> float:
        seconds = self._leg_seconds
        windows = [self._jump.coyote_time if self._jump else 0] + [seconds] * (self._legs - 1)
        presses = sum(min(most_presses, 1 + window * fps) for window in windows)
        return presses * self.flight.work_at(fps, seconds)

    def reach(self, frames: Frames, fps: float) -> Reach:
        """The best play in each run of `frames`, whose mean rate is `fps`."""
        if self._jump is None:
            runs = replace(self.flight, landing_height=self.height).run(frames)
            arrived = (runs["status"] == ENDED) & (runs["apex_height"] >= self.height - EPSILON)
            return Reach(np.where(arrived, np.abs(runs["range"]), np.nan), runs["apex_height"])

        runs_count = len(frames.starts)
        plan = np.empty(0)
        if runs_count > 1 and self._work(fps, math.inf) * runs_count > THOROUGH_STEPS:
            _, plan = self._search(self._jump, steady([fps]), fps, plan)
        return self._search(self._jump, frames, fps, plan)[0]

    def _search(self, jump: Jump, frames: Frames, fps: float, plan: Floats) -> tuple[Reach, Floats]:
        """Also gives the wall-clock times of the last run's presses."""
        flight = replace(self.flight, loop=replace(self.flight.loop, interpolate=False))
        falling = replace(flight, hold_time=0.0).body._replace(vy=0.0, lifetime=jump.coyote_time + 2 * EPSILON)
        in_air = replace(flight, profile=jump.air_jump)
        # A loop can lift a body higher than the exact arc does, so the search allows for twice what this one does.
        air_lift = 2 * max(self._air_lift, float(in_air.run(steady([fps]))["apex_height"][0]))
        most_frames = math.ceil(3 * self.seconds / min(1 / fps, flight.loop.max_dt or math.inf)) + 16

        best = np.empty((self._legs, most_frames, 5))
        log = np.empty((most_frames, len(FRAME_COLUMNS)))
        run = np.zeros(1, RUN)
        distances, peaks, presses = np.empty(len(frames.starts)), np.empty(len(frames.starts)), np.empty(self._legs)
        bodies = (falling, flight.body, in_air.body)
        for i, (start, stride) in enumerate(zip(frames.starts.tolist(), frames.strides.tolist(), strict=True)):
            distances[i], peaks[i], work = _best_play(
                bodies, flight.rules, jump.coyote_time, float(self.height), air_lift, frames.times, start, stride,
                plan, flight.budget.left, best, log, NO_LOG, run, presses,
            )  # fmt: skip
            flight.budget.spend(work)
        return Reach(distances, peaks), presses


@compiled
def _best_play(
    bodies: tuple[Body, Body, Body],
    rules: Rules,
    coyote_time: float,
    height: float,
    air_lift: float,
    times: Floats,
    start: int,
    stride: int,
    plan: Floats,
    allowance: int,
    best: Floats,
    log: Floats,
    no_log: Floats,
    runs: Runs,
    presses: Floats,
) -> tuple[float, float, int]:
    """The greatest distance (NaN if none), the greatest height, and the work done. Fills in `presses`."""
    falling, from_ground, in_air = bodies
    legs, run = len(best), runs[0]
    best[:, :, HEIGHT] = -math.inf
    best[0, 0] = 0.0

    fly(falling, rules, -math.inf, times, start, stride, 0.0, allowance, run, log, no_log)
    work = int(run["work"])
    in_time = np.searchsorted(log[: run["frames"], 0], coyote_time + EPSILON)
    _offer(best[0], best[0, 0], 0, log[:in_time])

    farthest = peak = -math.inf
    last_leg = last_frame = 0
    for leg in range(legs):
        body = in_air if leg else from_ground
        frames = np.flatnonzero(best[leg, :, HEIGHT] > -math.inf)
        planned = np.abs(best[leg, frames, CLOCK] - plan[leg]).argmin() if len(plan) and len(frames) else -1
        for index, frame in enumerate(frames):
            away = abs(index - planned)
            if planned >= 0 and away & (away - 1):  # the ladder's rungs are 0, 1, 2, 4, 8... frames away
                continue
            origin = best[leg, frame]
            cursor = (start + frame * stride) % len(times)
            climb, banked = height - origin[HEIGHT], origin[BANKED]

            fly(body, rules, climb, times, cursor, stride, banked, allowance - work, run, no_log, no_log)
            work += int(run["work"])
            distance = origin[X] + run["range"] if run["status"] == ENDED else -math.inf
            top = origin[HEIGHT] + run["apex_height"]
            if distance > farthest or (farthest == -math.inf and top > peak):
                last_leg, last_frame = leg, frame
            farthest, peak = max(farthest, distance), max(peak, top)

            if leg + 1 < legs:
                floor = climb - (legs - 1 - leg) * air_lift  # from below this, the jumps left cannot make it back
                fly(body, rules, floor, times, cursor, stride, banked, allowance - work, run, log, no_log)
                work += int(run["work"])
                _offer(best[leg + 1], origin, frame, log[: run["frames"]])
            if work > allowance:
                return math.nan, peak, work

    presses[:] = best[last_leg, last_frame, CLOCK]
    for leg in range(last_leg, -1, -1):
        presses[leg] = best[leg, last_frame, CLOCK]
        last_frame = int(best[leg, last_frame, CAME_FROM])
    return farthest if farthest > -math.inf else math.nan, peak, work


@compiled
def _offer(starts: Floats, origin: Floats, origin_frame: int, log: Floats) -> None:
    """The end of each frame of a leg is a place to start the next one. Keep it where it is the highest yet."""
    for elapsed in range(min(len(log), len(starts) - origin_frame - 1)):
        t, x, y, _, _, banked = log[elapsed]
        start = starts[origin_frame + 1 + elapsed]
        if origin[HEIGHT] + y > start[HEIGHT]:
            start[HEIGHT], start[X], start[CLOCK] = origin[HEIGHT] + y, origin[X] + x, origin[CLOCK] + t
            start[BANKED], start[CAME_FROM] = banked, origin_frame
