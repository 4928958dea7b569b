"""One trace, read: its flights, its script for the stepper, and which of its positions are clean.

A position is clean if only the profile and the inputs decided it: no wall, ceiling or teleport did. Unless the trace
is read with its moves, nor did any of those.
"""

import math
from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise

import numpy as np

from hangtime.physics.fitting.following import TIES, Script
from hangtime.physics.fitting.reading.flights import FEWEST_STEPS, Airborne, JumpReader, read_shots
from hangtime.physics.fitting.reading.moves import SeenMove, find_moves
from hangtime.physics.fitting.reading.running import guess_moves
from hangtime.physics.fitting.reading.steps import steps_of, true_ranges
from hangtime.physics.fitting.reading.trace import Flags, Trace
from hangtime.physics.fitting.results import Omission, Reason, TakeOff
from hangtime.physics.stepping.stages.game_code import FROM_AIR, FROM_COYOTE, FROM_GROUND, FROM_WALL
from hangtime.physics.world.surroundings import AT_LADDER

_TAKE_OFFS = {"ground": FROM_GROUND, "coyote": FROM_COYOTE, "air": FROM_AIR, "wall": FROM_AIR, "shot": FROM_GROUND}
_LONGEST_GROUND_SPAN = 1.0  # s on the ground that is compared in one piece
_LONGEST_TICK = 1 / 30  # s by which an interpolated body can be drawn to land after it has
WHY: dict[Reason, str] = {
    "wall": "It stopped short, as at a wall.",
    "ceiling": "It hit a ceiling.",
    "fall": "It fell or went downhill, with no jump.",
    "no_press": "It rose with no press of the jump button, as on a spring or a slope.",
    "teleport": "It was put somewhere else.",
    "too_short": "The flight is too short to learn from.",
    "unknown_start": "The trace does not show where this flight began.",
}


@dataclass(frozen=True)
class Span:
    """Clean rows of a flight, or of the ground if it has no `take_off`. It starts from the row before `first`."""

    first: int
    last: int
    size: float
    take_off: TakeOff | None = None
    top: int = 0  # the row of its apex
    start_speed: float = 0.0
    air_jumps: int = 0  # since the ground, with this one

    @property
    def rows(self) -> slice:
        return slice(self.first, self.last + 1)


@dataclass(frozen=True)
class MoveReading:
    """How to read a trace's moves."""

    followed: bool = True  # or else left out, so that the plain jump is fitted alone
    expects_wall_jumps: bool = False


class TraceReading:
    def __init__(self, trace: Trace, is_shot: bool, tick_rate: float, rounds_moves: bool, how: MoveReading) -> None:
        self.trace, self.steps = trace, steps_of(trace, tick_rate, rounds_moves)
        self.script = _blank_script(trace)
        self.flights: list[Span] = []
        self.ground_spans: list[Span] = []
        self.left_out: list[Omission] = []
        self.clean_x = np.zeros(len(trace), np.bool_)
        self.unknown_speeds: list[int] = []  # rows at which vx has to be worked out
        self.airborne: list[Airborne] = []
        self.moves: list[SeenMove] = []
        self.in_move = np.zeros(len(self.steps), np.bool_)
        if len(self.steps) < 3:
            return
        if is_shot:
            self._add_flights(read_shots(self.steps))
        else:
            reader = JumpReader(self.steps, how.expects_wall_jumps)
            airborne, slides = reader.read(), reader.walls.find_slides()
            self.moves, self.in_move = find_moves(self.steps, airborne, reader.grounded, slides, reader.climbing)
            self._add_flights(airborne)
            if how.followed:
                self._add_moves(reader)
            self._add_running(reader, reader.climbing if how.followed else self.in_move)
        for first, last in true_ranges(self.steps.teleports):
            self._leave_out(first, last, "teleport")
        self.left_out.sort(key=lambda each: each.first_frame)

    def _rows(self, first: int, last: int) -> slice:
        """The trace's rows for these steps, with the frames after each in which the game did not step."""
        rows = self.steps.rows
        return slice(int(rows[first]), int(rows[last + 1]) if last + 1 < len(rows) else len(self.trace))

    def _by_row(self, by_step: np.ndarray) -> np.ndarray:
        return np.asarray(by_step[np.searchsorted(self.steps.rows, np.arange(len(self.trace)), "right") - 1])

    def _leave_out(self, first: int, last: int, reason: Reason) -> None:
        rows = self._rows(first, last)
        self.left_out.append(Omission(rows.start, rows.stop - 1, reason, WHY[reason]))

    def _add_flights(self, airborne: list[Airborne]) -> None:
        self.airborne, steps, script, trace = airborne, self.steps, self.script, self.trace
        for each in airborne:
            whole = self._rows(each.first, each.last)
            script.floor[whole] = -math.inf
            if each.lands:
                top = each.first + int(steps.y[each.first : each.last + 1].argmax())
                soon = max(top + 1, int(np.searchsorted(steps.t, steps.t[each.last] - _LONGEST_TICK)))
                script.floor[self._rows(min(soon, each.last), each.last)] = steps.y[each.last] - steps.y[each.first - 1]
            if each.take_off is None:
                if not self.in_move[each.first : each.last + 1].all():
                    self._leave_out(each.first, each.last, each.trouble or "fall")
                continue
            if each.ceiling:
                self._leave_out(each.clean_until + 1, each.last, "ceiling")
            clean = self._rows(each.first, each.clean_until)
            self.clean_x[clean if each.ceiling or each.take_off == "shot" else whole] = True
            script.take_off[whole.start] = _TAKE_OFFS[each.take_off]
            script.late[whole.start] = each.take_off == "ground" and self._is_late(each.first)
            script.held[whole] = 1 if trace.jump is None else np.logical_and.accumulate(trace.jump[whole])
            plain = int(np.logical_and.accumulate(~self.in_move[each.first : each.clean_until + 1]).sum())
            if plain >= FEWEST_STEPS:
                self._add_flight(each.first, each.first + plain - 1, each.take_off, each.air_jumps)

    def _add_flight(self, first: int, last: int, take_off: TakeOff, air_jumps: int = 0) -> None:
        steps, trace, clean = self.steps, self.trace, self._rows(first, last)
        seen = slice(clean.start - 1, clean.stop)
        size = float(max(np.ptp(trace.x[seen]), np.ptp(trace.y[seen])))
        top = clean.start + int(trace.y[clean].argmax())
        speed = steps.speed_over(steps.x, first - self._window, first - 1) * (take_off != "shot")
        self.flights.append(Span(clean.start, clean.stop - 1, size, take_off, top, speed, air_jumps))

    @cached_property
    def _window(self) -> int:
        return self.steps.window(self.steps.top_speed(self.steps.x))

    def _add_moves(self, reader: JumpReader) -> None:
        steps, script, walls = self.steps, self.script, reader.walls
        script.wall[:] = self._by_row(walls.sides)
        script.ladder[:] = AT_LADDER * self._by_row(np.roll(reader.climbing, -1))
        if self.trace.climb is not None:
            script.climb[:] = self.trace.climb
        if self.trace.dash is not None and self.trace.has_inputs:
            script.dash[:] = self.trace.dash
        for row in steps.rows[walls.pushed_presses]:
            script.take_off[row] = script.take_off[row] or FROM_WALL
        for move in self.moves:
            self.clean_x[self._rows(move.first, move.last)] = True
            self._add_flight(move.first, move.last, move.name)
        self.flights.sort(key=lambda each: each.first)

    def _is_late(self, take_off: int) -> bool:
        """Whether a step of several ticks rose by too little for all of them to have been in the air."""
        ticks, next_ticks = self.steps.ticks[take_off : take_off + 2]
        rise, next_rise = np.diff(self.steps.y[take_off - 1 : take_off + 2])
        return bool(ticks > 1 and rise + self.trace.rounding < (ticks - 0.25) * next_rise / next_ticks)

    @property
    def may_round_moves(self) -> bool:
        """Whether the loop may have `round_move`.

        A game that only rounds what it draws rises by 2, 3, 2, 3. One that rounds each move never speeds up in a rise.
        """
        if self.trace.rounding != 1:
            return False
        steps = self.steps
        vy, blur = steps.speeds(steps.y), 0.5 * steps.ticks / np.maximum(steps.h, 1e-12)
        flown = [slice(each.first + 1, each.clean_until + 1) for each in self.airborne if each.take_off]
        flown = [rows for rows in flown if not self.in_move[rows].any()]
        least, most = vy - 0.999 * blur, vy + 0.999 * blur
        return all((least[rows] < np.minimum.accumulate(most[rows])).all() for rows in flown)

    def _add_running(self, reader: JumpReader, unfollowed: Flags) -> None:
        steps, trace, script, grounded = self.steps, self.trace, self.script, reader.grounded
        if trace.move is None:
            script.move[:] = guess_moves(steps)[
                np.searchsorted(steps.rows, np.arange(len(trace))).clip(0, len(steps) - 1)
            ]
        for first, last in true_ranges(grounded):
            self.clean_x[self._rows(first, last)] = True
        self.clean_x[self._by_row(unfollowed)] = self.clean_x[0] = False

        moves, known = script.move[steps.rows], {}
        for first, last in true_ranges(reader.walls.blocked):
            self._leave_out(first, last, "wall")
            after = min(last + 1, len(steps) - 1)
            comes_clear = bool(moves[last] * moves[after] > 0)  # still pushing, so it slid past the wall's end
            comes_clear &= bool((steps.x[after] - steps.x[last]) * moves[after] >= 0)  # unless it jumped off
            rows = self._rows(first, after if comes_clear else last)
            self.clean_x[rows], script.start_vx[rows] = False, 0.0
            if not comes_clear and steps.x[last] == steps.x[max(last - 1, 0)]:
                known[rows.stop] = 0.0

        for first, _ in true_ranges(self.clean_x):
            step = int(np.searchsorted(steps.rows, first))
            script.start_vx[first] = known.get(first, steps.speed_over(steps.x, step, step + self._window - 1))
            at_rest = not script.start_vx[first] and not script.move[first]
            if first not in known and not at_rest:
                self.unknown_speeds.append(first)
        self._cut_ground_spans()

    def _cut_ground_spans(self) -> None:
        on_ground, t = self.clean_x.copy(), self.trace.t
        for flight in self.flights:
            on_ground[flight.rows] = False
        for first, last in true_ranges(on_ground):
            count = math.ceil((t[last] - t[first - 1]) / _LONGEST_GROUND_SPAN) or 1
            cuts = np.unique(np.linspace(first, last + 1, count + 1).astype(int)).tolist()
            self.ground_spans += [Span(a, b - 1, float(np.ptp(self.trace.x[a - 1 : b]))) for a, b in pairwise(cuts)]


def _blank_script(trace: Trace) -> Script:
    """The script of a body that stays on the ground."""

    def all_of(value: float) -> np.ndarray:
        return np.full(len(trace), value)

    start_vx = all_of(math.nan)
    start_vx[0] = 0.0
    return Script(
        dt=trace.exact_dt.copy(),
        move=all_of(0.0) if trace.move is None else trace.move.copy(),
        held=all_of(0.0),
        dash=all_of(0.0),
        climb=all_of(0.0),
        wall=np.zeros(len(trace), np.int64),
        ladder=np.zeros(len(trace), np.int64),
        take_off=np.zeros(len(trace), np.int64),
        late=all_of(0.0),
        floor=all_of(math.inf),
        ceiling=all_of(math.inf),
        drops=all_of(0.0),
        start_vx=start_vx,
        aim=all_of(0.0),
        behind=all_of(0.0),
        tie_bias=np.zeros((len(trace), len(TIES))),
        seen_dx=np.diff(trace.x, prepend=trace.x[0]),
        seen_dy=np.diff(trace.y, prepend=trace.y[0]),
        launch_scale=all_of(1.0),
        travel_scale=all_of(1.0),
        extra_drag_time=all_of(0.0),
        vy_per_move=all_of(0.0),
    )
