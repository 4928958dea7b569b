"""Cutting a trace into time on the ground and flights, from its heights and its jump button."""

from bisect import bisect_left
from dataclasses import dataclass, field
from itertools import pairwise
from typing import Literal

import numpy as np

from hangtime.physics.fitting.reading.ladders import find_climbing
from hangtime.physics.fitting.reading.steps import TraceSteps, true_ranges
from hangtime.physics.fitting.reading.trace import Flags
from hangtime.physics.fitting.reading.walls import WallReader
from hangtime.physics.fitting.results import Reason, TakeOff

FEWEST_STEPS = 3  # in a flight that is used
_LONGEST_APEX = 0.35  # s at one height after a rise; longer is a landing
_SHORTEST_STAY = 0.04  # s on a ledge between two falls
_LONGEST_HOVER = 1.2  # s at one height in the air, in a dash and after it
_FORGIVENESS = 0.3  # s, the longest coyote time or jump buffer that is looked for


@dataclass(frozen=True)
class Airborne:
    """A time in the air, in steps. It has a `take_off` if a fit can use it, and otherwise a `trouble`."""

    first: int
    last: int
    lands: bool  # in its last step
    take_off: TakeOff | None = None
    clean_until: int = 0
    ceiling: bool = False
    air_jumps: int = 0  # since the ground, with this one
    trouble: Reason | None = None


@dataclass
class JumpReader:
    """A ladder counts as ground, since the body steers and jumps there as it does on that."""

    steps: TraceSteps
    expects_wall_jumps: bool  # even if none is seen to throw the body back
    grounded: Flags = field(init=False)

    def __post_init__(self) -> None:
        steps, jump = self.steps, self.steps.trace.jump
        self._rounding, self._top = steps.trace.rounding, steps.top_speed(steps.y)
        self._window = steps.window(self._top)
        self._vy = steps.speeds(steps.y)
        # A body settles into the floor by an engine's margin, which is no rise or fall.
        least = np.minimum(0.05 * steps.h, 0.0004) * self._top
        self.climbing = find_climbing(steps)
        self._way = np.sign(self._vy) * (np.abs(self._vy) * steps.h > least) * ~(steps.teleports | self.climbing)
        self._pressed = self._down = None
        if jump is not None:
            self._pressed, self._down = steps.presses(jump), jump[steps.rows]
        self.grounded = self._find_ground()
        self._floors = np.unique(steps.y[self.grounded & ~self.climbing])
        self.walls = WallReader(steps, self.grounded, self.expects_wall_jumps)

    def read(self) -> list[Airborne]:
        found: list[Airborne] = []
        for first, last in true_ranges(~self.grounded & ~self.steps.teleports):
            found += self._cut(max(first, 1), last) if last else []
        return found

    def _find_ground(self) -> Flags:
        """Level steps are on the ground, unless they are an apex or a dash, or rounding hides a slow fall."""
        steps, way, grounded = self.steps, self._way, np.zeros(len(self.steps), np.bool_)
        changes = np.flatnonzero(way)
        for first, last in true_ranges((way == 0) & ~steps.teleports):
            seconds = steps.seconds(first, last)
            if first == 0 or way[first - 1] == 0 or self.climbing[first : last + 1].any():
                grounded[first : last + 1] = True
            elif self._may_hover(first, last):
                is_floor = (np.abs(steps.y[grounded] - steps.y[last]) <= 0.0003 * self._top).any()
                grounded[first : last + 1] = is_floor and (last + 1 == len(steps) or way[last + 1] >= 0)
            elif way[first - 1] > 0:
                grounded[first : last + 1] = seconds > _LONGEST_APEX
            else:
                earlier = int(changes[max(0, int(np.searchsorted(changes, first - 1)) - 2)])
                hidden = 2.5 * self._rounding / max(abs(steps.speed_over(steps.y, earlier + 1, first - 1)), 1e-12)
                falls_on = last + 1 < len(steps) and way[last + 1] < 0
                grounded[first : last + 1] = seconds > min(max(hidden, _SHORTEST_STAY * falls_on), _LONGEST_APEX)
        for start in self._starts_of_rises(grounded):
            grounded[self._at_its_press(start) : start] = False
        return grounded

    def _may_hover(self, first: int, last: int) -> bool:
        """Whether these level steps may be a dash in the air, or the hang after one."""
        steps = self.steps
        starts_dash = steps.may_start_dash[first : min(first + 2 * self._window, last + 1)].any()
        return bool(starts_dash or steps.after_dash[first]) and steps.seconds(first, last) < _LONGEST_HOVER

    def _starts_of_rises(self, grounded: Flags) -> list[int]:
        events = np.flatnonzero((self._way != 0) | grounded | self.steps.teleports)
        rising = self._way[events] > 0
        return list(map(int, events[rising & ~np.concatenate([[False], rising[:-1]])]))

    def _at_its_press(self, start: int) -> int:
        """Moves the start of a rise back to its press, since rounding can hide its first steps."""
        step = start
        while self._pressed is not None and step > 1 and not self._pressed[step] and self._way[step - 1] == 0:
            step -= 1
            if (self.steps.t[start - 1] - self.steps.t[step - 1]) * self._top > 2 * self._rounding:
                break
            if self._pressed[step]:
                return step
        return start

    def _cut(self, first: int, last: int) -> list[Airborne]:
        """One time off the ground, cut at each take-off in it."""
        steps, starts = self.steps, self._take_offs(first, last)
        ends_on_ground = last + 1 < len(steps) and bool(self.grounded[last + 1])
        from_ground = first > 1 and bool(self.grounded[first - 1])
        kinds = [self._kind(start, first, from_ground, is_first=start == starts[0]) for start in starts]
        ends = [*(start - 1 for start in starts), last]
        lands = [*(kind in ("ground", "unknown_start") for kind in kinds), ends_on_ground]

        found, air_jumps = [], 0
        if ends[0] >= first:
            found.append(Airborne(first, ends[0], lands[0], trouble="fall"))
        for start, end, kind, landing in zip(starts, ends[1:], kinds, lands[1:], strict=True):
            air_jumps = air_jumps + 1 if kind == "air" else air_jumps if kind == "wall" else 0
            if kind == "wall":
                self.walls.note_jump(start)
            if kind == "no_press" or kind == "unknown_start":
                found.append(Airborne(start, end, landing, trouble=kind))
                continue
            bump = self._bump(start, end)
            clean_until = bump - 1 if bump else end - landing
            if clean_until - start + 1 < FEWEST_STEPS:
                found.append(Airborne(start, end, landing, trouble="ceiling" if bump else "too_short"))
            else:
                found.append(Airborne(start, end, landing, kind, clean_until, bool(bump), air_jumps))
        return found

    def _take_offs(self, first: int, last: int) -> list[int]:
        """Where a rise starts, or suddenly gets faster."""
        steps, window, starts, way = self.steps, self._window, list[int](), -1.0
        for step in range(first, last + 1):
            if self._way[step] > 0 >= way:
                starts.append(max(first, self._at_its_press(step)))
            elif way > 0 and step - starts[-1] > window and self._speeds_up(step, last):
                starts.append(step)
            way = self._way[step] or way
        starts = [start for start in starts if steps.y[start : last + 1].max() > steps.y[start - 1]]
        kicks = self.walls.kicks[bisect_left(self.walls.kicks, first + 1) : bisect_left(self.walls.kicks, last + 1)]
        unseen = [kick for kick in kicks if all(abs(kick - start) > window for start in starts)]
        return sorted(start for start in starts + unseen if not self._is_dash(start))

    def _is_dash(self, rise: int) -> bool:
        return bool(self.steps.may_start_dash[rise] and self._pressed is not None and not self._pressed[rise])

    def _speeds_up(self, step: int, last: int) -> bool:
        steps, window = self.steps, self._window

        def gain(at: int) -> float:
            after = steps.speed_over(steps.y, at, min(at + window - 1, last))
            return after - steps.speed_over(steps.y, at - window, at - 1)

        if self._pressed is not None:
            return bool(self._pressed[step]) and gain(step) > 0.03 * self._top + steps.blur(window)
        if step + window > last or gain(step) < 0.15 * self._top + 2 * steps.blur(window):
            return False
        after_a_hitch = steps.h[step - window : step].max() > 3 * steps.usual_h
        return not after_a_hitch and all(gain(step) >= gain(step + ahead) for ahead in range(1, window + 1))

    def _kind(
        self, start: int, first: int, from_ground: bool, is_first: bool
    ) -> TakeOff | Literal["no_press", "unknown_start"]:
        steps, pressed, down = self.steps, self._pressed, self._down
        if start == first and not from_ground:  # the trace began here, or the body was put here
            known = start > 0 and pressed is not None and pressed[start]
            return "ground" if known else "unknown_start"
        lately = int(np.searchsorted(steps.t, steps.t[start] - _FORGIVENESS))
        if pressed is not None and down is not None and not down[start] and not pressed[lately : start + 1].any():
            return "no_press"
        if start == first:
            return "ground"
        walls = self.walls
        if walls.is_kick(start) or (walls.has_jumps and walls.side_lately(start) and not self._has_landed(start - 1)):
            return "wall"
        at_a_press = pressed is not None and bool(pressed[start])
        if self._has_landed(start - 1) or (pressed is not None and not at_a_press):
            shares_a_frame = not at_a_press and steps.ticks[start - 1 : start + 1].max() > 1
            return "unknown_start" if shares_a_frame else "ground"
        just_left = is_first and from_ground and steps.t[start] - steps.t[first] < _FORGIVENESS
        return "coyote" if just_left else "air"

    def _has_landed(self, step: int) -> bool:
        """For a jump with no rest before it: was the fall cut short, or does it end where the body has stood?"""
        steps, before = self.steps, self.steps.speed_over(self.steps.y, step - self._window, step - 1)
        if before >= 0:
            return False
        cut_short = self._vy[step] > 0.9 * before + 2 * steps.blur(1)
        return bool(cut_short or (np.abs(self._floors - steps.y[step]) <= 0.0003 * self._top).any())

    def _bump(self, first: int, last: int) -> int:
        """The step in which a ceiling plainly stopped the rise, or 0. A light touch shows only against a profile."""
        steps, window = self.steps, self._window
        top = first + int(steps.y[first : last + 1].argmax())
        if top == last or steps.after_dash[top + 1]:
            return 0
        if self._down is not None and self._down[max(first, top - window - 1)] and not self._down[top + 1]:
            return 0  # a release may stop a rise dead

        def speed_and_time(start: int) -> tuple[float, float]:
            start, end = min(max(start, first), last), min(max(start + window - 1, first), last)
            return steps.speed_over(steps.y, start, end), float(steps.t[start - 1] + steps.t[end]) / 2

        # Gravity is measured on either side of the top. A ceiling takes away more speed than that does.
        moments = [speed_and_time(top + offset) for offset in (-2 * window, -window, 1, 1 + window)]
        losses = [(was - now, max(later - then, 1e-9)) for (was, then), (now, later) in pairwise(moments)]
        (lost, seconds), first_fall = losses.pop(1), (-moments[2][0], 2 * (moments[2][1] - steps.t[top]))
        gravity = max(loss / time for loss, time in (*losses, first_fall))
        return top if lost - 1.25 * gravity * seconds > 0.04 * self._top + 3 * steps.blur(window) else 0


def read_shots(steps: TraceSteps) -> list[Airborne]:
    """A shot starts from rest, the trace's start or where it is put, and ends at the first thing that it hits."""
    vx, vy = steps.speeds(steps.x), steps.speeds(steps.y)
    moving = ((vx != 0) | (vy != 0)) & ~steps.teleports
    for first, last in true_ranges(~moving & ~steps.teleports):  # rounding can hide the top of an upright shot
        if first > 0 and last + 1 < len(steps) and vy[first - 1] > 0 > vy[last + 1] and not steps.teleports[last + 1]:
            moving[first : last + 1] = steps.seconds(first, last) < _LONGEST_APEX
    window = steps.window(max(steps.top_speed(steps.x), steps.top_speed(steps.y)))
    for first, last in true_ranges(~moving & ~steps.teleports):  # it can also hide a few steps of a slow shot
        if first > 0 and last + 1 < len(steps) and last - first + 1 < window:
            moving[first : last + 1] |= moving[first - 1] and moving[last + 1]

    found = []
    for first, last in true_ranges(moving):
        hit = _first_hit(steps, first, last, window)
        stops = last + 1 < len(steps) and not steps.teleports[last + 1]
        clean_until = hit - 1 if hit else last - stops
        if clean_until - first + 1 < FEWEST_STEPS:
            found.append(Airborne(first, last, stops, trouble="too_short"))
            continue
        found.append(Airborne(first, min(clean_until + 1, last), stops or bool(hit), "shot", clean_until))
        if hit and hit < last:
            found.append(Airborne(hit + 1, last, stops, trouble="wall"))
    return found


def _first_hit(steps: TraceSteps, first: int, last: int, window: int) -> int:
    """The first step that may hold a sudden loss of speed along an axis, or 0."""
    middles = np.arange(first + window, last - window)
    if not len(middles):
        return 0
    places, t = steps.x + 1j * steps.y, steps.t
    before = (places[middles - 1] - places[middles - 1 - window]) / (t[middles - 1] - t[middles - 1 - window])
    after = (places[middles + window] - places[middles]) / (t[middles + window] - t[middles])
    seconds = (t[middles + window] + t[middles] - t[middles - 1] - t[middles - 1 - window]) / 2
    change = np.abs(after - before)
    usual = np.median(change / seconds) * seconds
    stopped = np.zeros(len(middles), np.bool_)
    for was, now in ((before.real, after.real), (before.imag, after.imag)):
        stopped |= (now * np.sign(was) < 0.2 * np.abs(was)) & (np.abs(was) > 0.1 * np.abs(before))
    hits = middles[stopped & (change > 3 * usual + 3 * steps.blur(window))]
    return int(hits[0]) if len(hits) else 0
