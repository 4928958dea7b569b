"""A profile under a game loop: the way in to the stepper."""

import math
from dataclasses import dataclass, field
from functools import cached_property, lru_cache

import numpy as np

from hangtime.errors import Invalid
from hangtime.limits import FLIGHT_SECONDS
from hangtime.physics.arc import Arc, NeverUp, exact_arc
from hangtime.physics.budget import Budget
from hangtime.physics.frames import Frames, steady
from hangtime.physics.loop import DRAG_FORMS, DRAG_ORDERS, INTEGRATORS, Loop
from hangtime.physics.metric_names import DRIFT_METRICS
from hangtime.physics.motion import EPSILON
from hangtime.physics.profiles import Jump, Profile
from hangtime.physics.stepper import ENDED, NEVER_DOWN, NEVER_UP, RUN, Body, Floats, Rules, Runs, fly_each

NO_LOG: Floats = np.empty((0, 0))


@dataclass(frozen=True)
class Flight:
    """Vary one with `dataclasses.replace`: the copies share one budget."""

    profile: Profile
    loop: Loop = field(default_factory=Loop)
    hold_time: float | None = None  # s; None is throughout
    landing_height: float = 0.0
    budget: Budget = field(default_factory=Budget, compare=False)

    @cached_property
    def arc(self) -> Arc:
        """Raises Invalid when the exact flight does not end."""
        return exact_arc(self.profile, self.hold_time, self.landing_height)

    @property
    def exact(self) -> dict[str, float]:
        return {metric: getattr(self.arc, metric) for metric in DRIFT_METRICS}

    def work_at(self, fps: float, seconds: float | None = None) -> float:
        """About how many steps one run takes, if it lasts `seconds` (the exact airtime by default)."""
        seconds = self.arc.airtime if seconds is None else seconds
        frame, step = self.loop.played_seconds(1 / fps), self.loop.step_seconds(1 / fps)
        seconds += max(frame, step)  # the last frame and the last step run to their ends
        return max(seconds / frame - seconds / step, 0) + seconds / step * self.loop.substeps

    def run(self, frames: Frames, frame_log: Floats = NO_LOG, step_log: Floats = NO_LOG) -> Runs:
        """Step every run of `frames`. One that fails is not an error here: see its status, and `failure`."""
        return self.launch(self.body, self.rules, self.landing_height, frames, frame_log, step_log)

    def launch(
        self,
        body: Body,
        rules: Rules,
        landing_height: float,
        frames: Frames,
        frame_log: Floats = NO_LOG,
        step_log: Floats = NO_LOG,
    ) -> Runs:
        """Like `run`, with another body or other rules, on the same budget."""
        runs = np.zeros(len(frames.starts), RUN)
        work = fly_each(
            body,
            rules,
            float(landing_height),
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
        """Worth asking before many uneven runs, each of which would then last to the limit on a flight."""
        return self.loop.round_velocity and bool(self.run(steady([fps]))["status"][0] == NEVER_DOWN)

    def failure(self, run: np.void) -> Invalid | None:
        """Why the loop could not finish a flight that the exact arc does."""
        if run["status"] == ENDED:
            return None
        if run["status"] == NEVER_UP:
            return NeverUp(float(run["apex_height"]), self.landing_height)
        if run["status"] == NEVER_DOWN:
            return self.never_lands()
        detail = "Under this loop the drag overshoots and the speed grows without end. Use shorter steps, or less drag."
        return Invalid.at("/loop", detail, code="unstable")

    def never_lands(self) -> Invalid:
        rounding = "`round_velocity` is rounding gravity away: use a smaller unit"
        cause = rounding if self.loop.round_velocity else "Check its clamps and caps"
        detail = f"Under this loop the flight never lands: it is still up at the limit of {FLIGHT_SECONDS} s. {cause}."
        return Invalid.at("/loop", detail, code="never_lands")

    @cached_property
    def body(self) -> Body:
        profile = self.profile
        if isinstance(profile, Jump):
            return Body(
                y=0.0,
                vx=profile.run_speed,
                vy=profile.v0,
                gravity_up=profile.gravity_up,
                gravity_down=profile.gravity_down,
                drag_x=0.0,
                drag_y=profile.drag,
                same_speed=EPSILON * profile.v0,
                hold_time=math.inf if self.hold_time is None else float(self.hold_time),
                hold_penalty=profile.hold_penalty,
                release_speed_scale=profile.release_speed_scale,
                release_speed_cap=profile.release_speed_cap or math.inf,
                sustain_time=profile.sustain_time,
                apex_threshold=profile.apex_threshold,
                apex_gravity_scale=profile.apex_gravity_scale,
                max_fall_speed=profile.max_fall_speed or math.inf,
            )
        vx, vy = profile.velocity
        return Body(
            y=profile.launch_height,
            vx=vx,
            vy=vy,
            gravity_up=profile.gravity,
            gravity_down=profile.gravity,
            drag_x=profile.drag,
            drag_y=profile.drag,
            same_speed=EPSILON * profile.v0,
            quadratic_drag=profile.quadratic_drag,
            lifetime=profile.lifetime or math.inf,
        )

    @cached_property
    def rules(self) -> Rules:
        return _rules_of(self.loop)


@lru_cache(maxsize=256)
def _rules_of(loop: Loop) -> Rules:
    return Rules(
        integrator=INTEGRATORS.index(loop.integrator),
        tick=1 / loop.tick_rate if loop.tick_rate else 0.0,
        logic_each_frame=loop.logic == "frame",
        max_dt=loop.max_dt or math.inf,
        max_step=loop.max_step or math.inf,
        substeps=loop.substeps,
        drag_form=DRAG_FORMS.index(loop.drag_form),
        drag_order=DRAG_ORDERS.index(loop.drag_order),
        max_speed=loop.max_speed * loop.units_per_meter or math.inf,
        max_travel=loop.max_travel * loop.units_per_meter or math.inf,
        whole_ms=loop.whole_ms,
        round_velocity=loop.round_velocity,
        tie_falls=loop.apex_tie == "down",
        interpolate=loop.interpolate,
    )
