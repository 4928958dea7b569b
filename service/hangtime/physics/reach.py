"""How far a player can get at a given height, with the best use of coyote time and air jumps."""

from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np

from hangtime.errors import Invalid
from hangtime.physics.arc import exact_arc
from hangtime.physics.flight import Flight
from hangtime.physics.frames import Frames, steady
from hangtime.physics.motion import EPSILON
from hangtime.physics.presses import EVERY_FRAME, RUNGS, Ladder, Play, Tables, best_plays, tables_for
from hangtime.physics.profiles import Jump
from hangtime.physics.stepper import ENDED, Floats

THOROUGH_STEPS = 2_000_000  # past this much work, all but the worst runs are searched on a ladder of frames
LADDER_STEPS = 8_000_000  # the ladder loses rungs to stay within this
MOST_FRAMES = 100_000  # in one play, which bounds the search's memory
LIFT_MARGIN = 2  # uneven frames can lift a body higher than either the exact arc or a steady rate does


@dataclass(frozen=True, eq=False)
class Reach:
    distance: Floats  # of each run, when it comes down through the height; NaN if it never gets that high
    peak: Floats  # the highest that each run can get


@dataclass(frozen=True)
class Ledge:
    """A height to be reached by a flight, whose own landing height plays no part."""

    flight: Flight
    height: float
    should_reach: bool = True  # which says whether the worst runs are the shortest or the longest
    effort: float = 1.0  # scales the work that is spent on many runs

    @cached_property
    def seconds(self) -> float:
        """About the longest that the best play lasts."""
        if not self._jumps:
            return exact_arc(self.flight.profile, self.flight.hold_time, min(0.0, self.height)).airtime
        return self._seconds_down_to(self.height, len(self._jumps))

    def work(self, fps: float, runs: float = 1) -> float:
        """About how many steps `reach` takes for this many runs."""
        if not self._jumps:
            return runs * self.flight.work_at(fps, self.seconds)
        thorough = self._work(fps)
        if runs <= self._thorough_runs(fps):
            return thorough * runs
        return thorough * (1 + self._thorough_runs(fps)) + self._work(fps, self._rungs(fps, runs)) * runs

    def reach(self, frames: Frames, fps: float) -> Reach:
        """The best play in each run of `frames`, whose mean rate is `fps`."""
        self.flight.budget.expect(self.work(fps, len(frames.starts)))
        if not self._jumps:
            runs = replace(self.flight, landing_height=self.height).run(frames)
            arrived = (runs["status"] == ENDED) & (runs["apex_height"] >= self.height - EPSILON)
            return Reach(np.where(arrived, np.abs(runs["range"]), np.nan), runs["apex_height"])

        play, tables = self._play(fps), self._tables(frames, fps)
        if len(frames.starts) <= self._thorough_runs(fps):
            return self._search(play, frames, EVERY_FRAME, tables)

        # A ladder round a steady rate's best timing can only understate, so the runs that it finds worst, which decide
        # a verdict, are searched again in full.
        self._search(play, steady([fps]), EVERY_FRAME, tables)
        ladder = Ladder(tables.presses.copy(), RUNGS[self._rungs(fps, len(frames.starts)) - 1])
        found = self._search(play, frames, ladder, tables)
        shortest_first = np.lexsort((found.peak, np.nan_to_num(found.distance, nan=-1.0)))
        worst = (shortest_first if self.should_reach else shortest_first[::-1])[: self._thorough_runs(fps)]
        again = self._search(play, frames.only(worst), EVERY_FRAME, tables)
        found.distance[worst], found.peak[worst] = again.distance, again.peak
        return found

    @cached_property
    def _jumps(self) -> list[Flight]:
        """The jump and each air jump, as flights of their own; none if there are no presses to time."""
        jump = self.flight.profile
        if not isinstance(jump, Jump) or not (jump.coyote_time or jump.air_jumps):
            return []
        first = replace(self.flight, loop=replace(self.flight.loop, interpolate=False), landing_height=0.0)
        return [first, *[replace(first, profile=jump.air_jump)] * jump.air_jumps]

    @property
    def _coyote_time(self) -> float:
        return self.flight.profile.coyote_time if isinstance(self.flight.profile, Jump) else 0.0

    def _floors(self, lifts: list[float]) -> list[float]:
        """For the fall and each jump, the height from below which the jumps left cannot make it back."""
        return [self.height - LIFT_MARGIN * sum(lifts[used:]) for used in range(len(lifts) + 1)]

    def _seconds_down_to(self, height: float, jump_count: int) -> float:
        """The longest that the first jumps take to get down to a height, which is when they share the drop equally."""
        jumps = self._jumps[:jump_count]
        drop = max(0.0, sum(jump.arc.apex_height for jump in jumps) - height) / len(jumps)
        seconds = [exact_arc(jump.profile, jump.hold_time, jump.arc.apex_height - drop).airtime for jump in jumps]
        return min(self._coyote_time, 2 * seconds[0]) + sum(seconds)

    @cached_property
    def _windows(self) -> list[float]:
        """How long after leaving the ledge each jump is still worth pressing for, and then when the last one lands."""
        floors = self._floors([jump.arc.apex_height for jump in self._jumps])
        ends = [self._seconds_down_to(floors[used], used) for used in range(1, len(floors))]
        return [min(self._coyote_time, ends[0]), *ends]

    def _frames_in(self, seconds: float, fps: float) -> float:
        return 1 + seconds / self.flight.loop.played_seconds(1 / fps)

    def _work(self, fps: float, rungs: int | None = None) -> float:
        """Of one run, on a ladder or in full. A press is flown down to its jump's floor, and in full to the height."""
        count = len(self._jumps)
        work = self.flight.work_at(fps, self._windows[0])
        for used in range(1, count + 1):
            presses = self._frames_in(self._windows[used - 1], fps)
            if rungs:  # the first press is usually planned for the last moment, so its ladder has one side
                presses = min(presses, rungs + 1 if used == 1 else 2 * rungs)
            work += presses * self.flight.work_at(fps, self._windows[used] / used)
            if used < count and not rungs:
                work += presses * self.flight.work_at(fps, self.seconds / count)
        return work

    def _rungs(self, fps: float, runs: float) -> int:
        fitting = (
            rungs for rungs in range(len(RUNGS), 1, -1) if self._work(fps, rungs) * runs <= LADDER_STEPS * self.effort
        )
        return next(fitting, 1)

    def _thorough_runs(self, fps: float) -> int:
        return max(1, int(THOROUGH_STEPS * self.effort / self._work(fps)))

    def _play(self, fps: float) -> Play:
        first, last = self._jumps[0], self._jumps[-1]
        falling = replace(first, hold_time=0.0).body._replace(vy=0.0, lifetime=self._coyote_time + 2 * EPSILON)
        lifts = [max(jump.arc.apex_height, float(jump.run(steady([fps]))["apex_height"][0])) for jump in self._jumps]
        return Play((falling, first.body, last.body), first.rules, float(self.height), np.array(self._floors(lifts)))

    def _tables(self, frames: Frames, fps: float) -> Tables:
        seconds = 2 * max(self._windows)  # a loop's flight can outlast the exact one
        if self._frames_in(seconds, fps) > MOST_FRAMES:
            detail = (
                f"At {fps:.4g} fps this play lasts too many frames to search; the limit is {MOST_FRAMES // 2:,}. "
                "Lower the frame rate, or raise the ledge."
            )
            raise Invalid.at("/fps", detail, code="too_many_frames")
        most = self._frames_in(seconds, max(fps, 1 / float(frames.times.min())))
        return tables_for(1 + len(self._jumps), int(min(most + 16, MOST_FRAMES)))

    def _search(self, play: Play, frames: Frames, ladder: Ladder, tables: Tables) -> Reach:
        found = Reach(np.empty(len(frames.starts)), np.empty(len(frames.starts)))
        budget = self.flight.budget
        times, starts, strides = frames.times, frames.starts, frames.strides
        budget.spend(best_plays(play, times, starts, strides, ladder, budget.left, tables, found.distance, found.peak))
        return found
