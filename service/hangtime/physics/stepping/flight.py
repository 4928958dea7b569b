"""A profile under a game loop: the way in to the stepper."""

import math
from collections.abc import Collection
from dataclasses import dataclass, field
from functools import cached_property

import numpy as np

from hangtime.errors import Invalid
from hangtime.limits import FLIGHT_SECONDS
from hangtime.physics.exact.arc import Arc, NeverUp, exact_arc
from hangtime.physics.exact.metrics import exact_metrics
from hangtime.physics.exact.moves import exact_move, move_metrics_of
from hangtime.physics.jit import Floats
from hangtime.physics.model.loop import Loop
from hangtime.physics.model.metric_names import MOVE_METRICS
from hangtime.physics.model.profiles import Profile, as_jump
from hangtime.physics.model.results import FlightMetrics
from hangtime.physics.stepping.budget import Budget
from hangtime.physics.stepping.frames import Frames, steady
from hangtime.physics.stepping.runs import ENDED, NEVER_DOWN, NEVER_UP, RUN, Runs
from hangtime.physics.stepping.stepper import fly_each
from hangtime.physics.stepping.structs import Params, Rules, params_of, rules_of

NO_LOG: Floats = np.empty((0, 0))


@dataclass(frozen=True)
class Flight:
    """Vary one with `dataclasses.replace`: the copies share one budget."""

    profile: Profile
    loop: Loop = field(default_factory=Loop)
    hold_time: float | None = None  # s; None is throughout
    landing_height: float = 0.0
    budget: Budget = field(default_factory=Budget, compare=False)
    muted: Collection[str] = field(default=(), compare=False)  # the codes of warnings not to give
    start_speed: float | None = None  # a jump's vx just before the press; None is its run_speed

    @cached_property
    def arc(self) -> Arc:
        """Raises Invalid when the exact flight does not end."""
        return exact_arc(self.profile, self.hold_time, self.landing_height, self.start_speed)

    @cached_property
    def metrics(self) -> dict[str, float]:
        """Every exact metric of the profile's kind."""
        return exact_metrics(self.profile, self.hold_time, self.landing_height, self.start_speed)

    def metric(self, name: str) -> float:
        """One exact metric, even of a move that the jump lacks."""
        if name not in MOVE_METRICS:
            return self.metrics[name]
        return exact_move(as_jump(self.profile, name), name, self.hold_time, self.landing_height, self.start_speed)

    @property
    def exact(self) -> FlightMetrics:
        arc, moves = self.arc, {name: self.metric(name) for name in move_metrics_of(self.profile)}
        return FlightMetrics(arc.apex_time, arc.apex_height, arc.airtime, arc.range, moves)

    def work_at(self, fps: float, seconds: float | None = None) -> float:
        """About how many steps one run takes, if it lasts `seconds` (the exact airtime by default)."""
        seconds = self.arc.airtime if seconds is None else seconds
        frame, step = self.loop.played_seconds(1 / fps), self.loop.step_seconds(1 / fps)
        seconds += max(frame, step)  # the last frame and the last step run to their ends
        return max(seconds / frame - seconds / step, 0) + seconds / step * self.loop.substeps

    def run(self, frames: Frames, frame_log: Floats = NO_LOG, step_log: Floats = NO_LOG) -> Runs:
        """Step every run of `frames`. One that fails is not an error here: see its status, and `failure`."""
        return self.launch(self.params, self.rules, self.landing_height, frames, frame_log, step_log)

    def launch(
        self,
        params: Params,
        rules: Rules,
        landing_height: float | Floats,
        frames: Frames,
        frame_log: Floats = NO_LOG,
        step_log: Floats = NO_LOG,
    ) -> Runs:
        """Like `run`, with other parameters, other rules or a landing height for each run, on the same budget."""
        runs = np.zeros(len(frames.starts), RUN)
        work = fly_each(
            params,
            rules,
            np.array(landing_height, np.float64, ndmin=1),
            frames.times,
            frames.starts,
            frames.strides,
            self.budget.left,
            runs,
            frame_log,
            step_log,
        )
        self.budget.spend(work)
        return runs

    def never_lands_at(self, fps: float) -> bool:
        """Whether rounding cancels gravity. Ask before flying uneven frames, where each run would go on and on."""
        return bool(self.loop.rounding_field) and bool(self.run(steady([fps]))["status"][0] == NEVER_DOWN)

    def failure(self, run: np.void, moves: Collection[float] = ()) -> Invalid | None:
        """Why the loop could not finish a flight that the exact arc does, or a move whose metric is among `moves`."""
        if run["status"] == ENDED:
            return self.never_lands() if any(map(math.isnan, moves)) else None
        if run["status"] == NEVER_UP:
            return NeverUp(float(run["apex_height"]), self.landing_height)
        if run["status"] == NEVER_DOWN:
            return self.never_lands()
        return self.unstable()

    def unstable(self) -> Invalid:
        detail = "Under this loop the drag overshoots and the speed grows without end. Use shorter steps, or less drag."
        return Invalid.at("/loop", detail, code="unstable")

    def never_lands(self) -> Invalid:
        field = self.loop.rounding_field
        cause = f"`{field}` is rounding gravity away: use a smaller unit" if field else "Check its clamps and caps"
        detail = f"Under this loop the flight never lands: it is still up at the limit of {FLIGHT_SECONDS} s. {cause}."
        return Invalid.at("/loop", detail, code="never_lands")

    @cached_property
    def params(self) -> Params:
        return params_of(self.profile, self.hold_time, self.start_speed)

    @cached_property
    def rules(self) -> Rules:
        return rules_of(self.loop)
