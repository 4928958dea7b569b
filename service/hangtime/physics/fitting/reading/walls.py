"""Which side a wall is on, and where the body jumps off one or slides down it. A side is -1, 1, or 0 for none."""

from functools import cached_property

import numpy as np

from hangtime.physics.fitting.reading.running import find_walls
from hangtime.physics.fitting.reading.steps import TraceSteps, true_ranges
from hangtime.physics.fitting.reading.trace import Flags
from hangtime.physics.jit import Floats

_LATELY = 0.3  # s, the longest wall_coyote_time that is looked for
_SUDDEN = 0.15  # of the running speed: the least that counts as a kick


class WallReader:
    """`blocked` steps have an x that a wall decided. All else is read only from a trace that has its inputs."""

    def __init__(self, steps: TraceSteps, grounded: Flags, expects_jumps: bool) -> None:
        self._steps, self._in_air, trace = steps, ~grounded, steps.trace
        self._move = np.zeros(len(steps)) if trace.move is None else trace.move[steps.rows]
        self._top = steps.top_speed(steps.x)
        self._window = steps.window(self._top)
        self.blocked = find_walls(steps, grounded, None if trace.move is None else self._move)
        self.sides = self._find_sides() if trace.has_inputs else np.zeros(len(steps))  # at the end of each step
        presses = np.flatnonzero(steps.presses(trace.jump) & np.roll(self._in_air, 1)).tolist()
        self.kicks = [step for step in presses if self.is_kick(step)]
        self.has_jumps = expects_jumps or bool(self.kicks)
        self.pushed_presses = [step for step in presses if self.sides[step - 1] * self._move[step - 1] > 0]

    def is_kick(self, step: int) -> bool:
        """Whether a take-off here throws the body off a wall, more suddenly than steering could."""
        if not self._steps.trace.has_inputs or self._steps.may_start_dash[step]:
            return False
        before, after = self._speeds_round(step)
        away, least = np.sign(after), _SUDDEN * self._top + 2 * self._steps.blur(self._window)
        is_steered = max(self._move[step - 1] * away, self._move[step] * away) > 0
        is_sudden = min(abs(after), (after - before) * away - 1.5 * self._hardest_steering * is_steered) > least
        return bool(is_sudden and (self.side_lately(step) == -away or before * away < -least))

    def side_lately(self, step: int) -> float:
        """Of the wall that the body last touched in the air, shortly before this step."""
        since = slice(int(np.searchsorted(self._steps.t, self._steps.t[step] - _LATELY)), step)
        sides = self.sides[since][::-1] * np.logical_and.accumulate(self._in_air[since][::-1])
        return float(next(iter(sides[sides != 0]), 0))

    def note_jump(self, step: int) -> None:
        """A body that jumps as soon as it meets a wall is never seen to rest against it."""
        if not self.side_lately(step):
            self.sides[step - 1], self.blocked[step - 1] = -np.sign(self._speeds_round(step)[1]), True
        self.blocked[step] &= self._steps.x[step] == self._steps.x[step - 1]

    def find_slides(self) -> list[int]:
        """The first step of each fall against a wall that is pushed, if any of those falls is slowed."""
        steps = self._steps
        pushes = (np.roll(self.sides, 1) * self._move > 0) & self._in_air & (steps.speeds(steps.y) <= 0)
        falls = true_ranges(pushes)
        window = steps.window(steps.top_speed(steps.y) / 4) if falls else 1
        fastest, blur = steps.fastest(-steps.y, window) if falls else 0, steps.blur(window)

        def is_slowed(first: int, last: int) -> bool:
            """Its last step may be a landing."""
            earlier, later = (-steps.speed_over(steps.y, at - window, at - 1) for at in (last - window, last))
            return last - first >= 2 * window and 0 < later < min(1.005 * earlier + 1.2 * blur, 0.9 * fastest)

        return [first for first, _ in falls] if any(is_slowed(*each) for each in falls) else []

    def _speeds_round(self, step: int) -> tuple[float, float]:
        steps, window = self._steps, self._window
        return steps.speed_over(steps.x, step - window, step - 1), steps.speed_over(steps.x, step, step + window - 1)

    @cached_property
    def _hardest_steering(self) -> float:
        """The most that a new direction is seen to change vx by at once."""
        steps = self._steps
        is_plain = ~(steps.presses(steps.trace.jump) | steps.after_dash | self.blocked | np.roll(self.blocked, -1))
        turns = np.flatnonzero((np.diff(self._move, prepend=0) != 0) & (self._move != 0) & is_plain).tolist()
        return max((abs(after - before) for before, after in map(self._speeds_round, turns)), default=0.0)

    def _find_sides(self) -> Floats:
        """The body is against a wall from when that stops it until it next moves."""
        steps, sides = self._steps, np.zeros(len(self._steps))
        vx = steps.speeds(steps.x)
        for first, last in true_ranges(np.abs(vx) <= 0.001 * self._top):
            stopped = first + np.flatnonzero(self.blocked[first : last + 1])
            pushes = self._move[stopped][self._move[stopped] != 0]
            if len(pushes):
                sides[max(first - 1, 0) : last + 1] = np.sign(pushes[0])
            elif last + 1 < len(vx) and vx[last + 1] * vx[first - 1] > 0:  # it goes on, so it had only stopped
                continue
            elif len(stopped) and (not steps.after_dash[first] or self._is_cut_short(first - 1)):
                sides[first - 1 : last + 1] = np.sign(vx[first - 1])
        return np.asarray(sides * (self._in_air | steps.after_dash))

    def _is_cut_short(self, step: int) -> bool:
        """Whether a dash stopped within a tick, as it does at a wall and not at its own end."""
        steps = self._steps
        speed = steps.speed_over(steps.x, step - 1, step - 1)
        ticks = steps.ticks[step] * steps.speed_over(steps.x, step, step) / speed if speed else 0.5
        return bool(abs(ticks - round(ticks)) * abs(speed) > 0.01 * abs(speed) + 2 * steps.blur(1) * steps.ticks[step])
