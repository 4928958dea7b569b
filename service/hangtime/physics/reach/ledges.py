"""How far a player can get at a given height, with the best use of coyote time, air jumps and steering."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from statistics import fmean
from typing import TypeVar

import numpy as np

from hangtime.errors import Invalid
from hangtime.physics.exact.arc import exact_arc
from hangtime.physics.exact.motion import EPSILON
from hangtime.physics.jit import Floats
from hangtime.physics.model.profiles import Jump
from hangtime.physics.reach.presses import EVERY_FRAME, OFFSETS, ReachProblem, Shortlist, Tables, best_plays, tables_for
from hangtime.physics.stepping.flight import Flight
from hangtime.physics.stepping.frames import Frames, steady
from hangtime.physics.stepping.runs import ENDED

THOROUGH_STEPS = 2_000_000  # past this much work, all but the worst runs try only a shortlist of frames
SHORTLIST_STEPS = 8_000_000  # the shortlist has fewer offsets, to stay within this
WIDE_STEPS = 30_000_000  # each frame keeps fewer starts to stay within this
MOST_WIDTH = 200  # the most starts kept for one frame, which is the search's width
MOST_STARTS = 400_000  # in all, at 48 bytes each
MOST_FRAMES = 100_000  # in one play, which bounds the search's memory
LIFT_MARGIN = 2  # times a jump's height, since uneven frames can lift a body higher than a steady rate does
_SIZED_RATES = 8  # of a long list; to size every search takes as long as to run it

Lift = TypeVar("Lift", float, Floats)  # of a jump: one, or one at each rate


@dataclass(frozen=True, eq=False)
class Reach:
    distance: Floats  # of each run, when it comes down through the height; NaN if it never gets that high
    peak: Floats  # the highest that each run can get


@dataclass(frozen=True)
class Ledge:
    """A height to be reached by a flight, whose own landing height plays no part."""

    flight: Flight
    height: float
    should_reach: bool = True  # then a shortcut may only understate the reach; otherwise it may only overstate
    effort: float = 1.0  # scales the work that is spent on many runs
    run_up: float | None = None  # the ground before the edge, to be run from a standstill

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
        thorough = self._work(fps) * min(self._width(fps, runs), self._usual_width(fps))
        if (in_full := self._runs_in_full(fps, runs)) == runs:
            return thorough * runs
        return thorough * (1 + in_full) + self._work(fps, self._offset_count(fps, runs)) * runs

    def reach(self, frames: Frames, fps: float | None = None) -> Reach:
        """The best play in each run of `frames`, whose mean rate is `fps`. Without it, they are `steady` rates."""
        rates = [fps] if fps else (1 / frames.times).tolist()
        stride = math.ceil(len(rates) / _SIZED_RATES)
        sized = sorted(rates)[stride // 2 :: stride]
        self.flight.budget.expect(
            len(rates) * fmean(self.work(each, len(frames.starts) / len(rates)) for each in sized)
        )
        if not self._jumps:
            runs = replace(self.flight, landing_height=self.height).run(frames)
            arrived = (runs["status"] == ENDED) & (runs["apex_height"] >= self.height - EPSILON)
            return Reach(np.where(arrived, np.abs(runs["range"]), np.nan), runs["apex_height"])

        problem = self._problem(steady([fps]) if fps else frames)
        tables = self._tables(frames, max(rates), self._width(max(rates), len(frames.starts) / len(rates)))
        if not fps or self._runs_in_full(fps, len(frames.starts)) == len(frames.starts):
            return self._search(problem, frames, EVERY_FRAME, tables)
        return self._search_shortlists(problem, frames, fps, tables)

    def _search_shortlists(self, problem: ReachProblem, frames: Frames, fps: float, tables: Tables) -> Reach:
        """Every run tries frames near a steady rate's best presses. The worst, which decide a verdict, try all."""
        self._search(problem, steady([fps]), EVERY_FRAME, tables)
        shortlist = Shortlist(tables.presses.copy(), OFFSETS[self._offset_count(fps, len(frames.starts)) - 1])
        found = self._search(problem, frames, shortlist, tables)
        shortest_first = np.lexsort((found.peak, np.nan_to_num(found.distance, nan=-1.0)))
        worst_first = shortest_first if self.should_reach else shortest_first[::-1]
        worst = worst_first[: int(self._runs_in_full(fps, len(frames.starts)))]
        again = self._search(problem, frames.only(worst), EVERY_FRAME, tables)
        for rough, exact in ((found.distance, again.distance), (found.peak, again.peak)):
            if not self.should_reach:  # a shortlist falls short, so add the most that it was seen to fall short by
                rough += np.nan_to_num(exact - rough[worst]).max()
            rough[worst] = exact
        return found

    @cached_property
    def _jumps(self) -> list[Flight]:
        """The jump and each air jump, as flights of their own; none if the player has nothing to choose."""
        jump = self.flight.profile
        if not isinstance(jump, Jump) or not (jump.coyote_time or jump.air_jumps or self._steers):
            return []
        first = replace(self.flight, landing_height=0.0, start_speed=None)  # at full speed, which jumps highest
        return [first, *[replace(first, profile=jump.air_jump)] * jump.air_jumps]

    @property
    def _steers(self) -> bool:
        return bool(self.flight.params.move) or self.run_up is not None

    @property
    def _coyote_time(self) -> float:
        return self.flight.profile.coyote_time if isinstance(self.flight.profile, Jump) else 0.0

    def _floors(self, lifts: Sequence[Lift]) -> list[float | Lift]:
        """For the fall and each jump, the height below which the jumps left cannot regain the ledge's."""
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

    def _work(self, fps: float, offsets: int | None = None) -> float:
        """Steps for one run at a width of 1, with a shortlist of so many offsets, or with every frame."""
        work = self.flight.work_at(fps, self._windows[0] + self._run_up_seconds)
        for used in range(1, len(self._jumps) + 1):
            presses = self._frames_in(self._windows[used - 1], fps)
            if offsets:  # the first press is usually on the last frame of coyote time, so only earlier ones are tried
                presses = min(presses, offsets + 1 if used == 1 else 2 * offsets)
            work += presses * self.flight.work_at(fps, self._windows[used] / used)
        return work

    @property
    def _run_up_seconds(self) -> float:
        params = self.flight.params
        return min(math.sqrt(2 * (self.run_up or 0) / params.ground_accel), params.run_speed / params.ground_accel)

    def _runs_in_full(self, fps: float, runs: float) -> float:
        """How many runs try every frame.

        A shortlist can miss the best play, so for a ledge that must stay out of reach, only a low `effort` uses one.
        """
        if not self.should_reach:
            return min(runs, math.ceil(runs * self.effort))
        return min(runs, max(1, THOROUGH_STEPS * self.effort // (self._work(fps) * self._usual_width(fps))))

    def _width(self, fps: float, runs: float) -> int:
        """How many starts a frame has room for. Only an air jump with steering can have more than one."""
        if not self._steers or len(self._jumps) == 1:
            return 1
        in_full = self._runs_in_full(fps, runs)
        return int(np.clip(WIDE_STEPS * self.effort / (in_full * self._work(fps)), 1, MOST_WIDTH))

    def _usual_width(self, fps: float) -> float:
        """About how many starts a frame keeps: one for each frame in 0.05 s, for each air jump."""
        return self._frames_in(0.05 * (len(self._jumps) - 1), fps) if self._steers else 1

    def _offset_count(self, fps: float, runs: float) -> int:
        fitting = (
            offsets
            for offsets in range(len(OFFSETS), 1, -1)
            if self._work(fps, offsets) * runs <= SHORTLIST_STEPS * self.effort
        )
        return next(fitting, 1)

    def _problem(self, rates: Frames) -> ReachProblem:
        lifts = [np.fmax(jump.arc.apex_height, jump.run(rates)["apex_height"]) for jump in self._jumps]
        floors = np.column_stack(np.broadcast_arrays(*self._floors(lifts)))
        params = self.flight.params._replace(move=float(self._steers))
        overstate = self._steers and not self.should_reach
        run_up = math.inf if self.run_up is None else float(self.run_up)
        return ReachProblem(params, self.flight.rules, run_up, float(self.height), floors, overstate)

    def _tables(self, frames: Frames, fps: float, width: int) -> Tables:
        seconds = 2 * max(self._windows)  # a loop's flight can outlast the exact one
        if self._frames_in(seconds, fps) > MOST_FRAMES:
            detail = (
                f"At {fps:.4g} fps this play lasts too many frames to search; the limit is {MOST_FRAMES // 2:,}. "
                "Lower the frame rate, or raise the ledge."
            )
            raise Invalid.at("/fps", detail, code="too_many_frames")
        most = self._frames_in(seconds, max(fps, 1 / float(frames.times.min())))
        segments, frame_count = 1 + len(self._jumps), int(min(most + 16, MOST_FRAMES))
        return tables_for(segments, frame_count, max(1, min(width, MOST_STARTS // (segments * frame_count))))

    def _search(self, problem: ReachProblem, frames: Frames, shortlist: Shortlist, tables: Tables) -> Reach:
        found = Reach(np.empty(len(frames.starts)), np.empty(len(frames.starts)))
        budget = self.flight.budget
        times, starts, strides = frames.times, frames.starts, frames.strides
        budget.spend(
            best_plays(problem, times, starts, strides, shortlist, budget.left, tables, found.distance, found.peak)
        )
        return found
