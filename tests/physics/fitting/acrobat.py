"""A game with a wall jump, a wall slide, a dash and a ladder. It shares no code with the stepper or the controller."""

import math
from dataclasses import dataclass

import numpy as np

from hangtime.physics.fitting.reading.trace import Trace

WALL, LADDER = 400.0, (-60.0, 60.0, 260.0)  # the x of a wall to the right; a ladder's left, right and top

# Seconds, and the keys held: < and > steer, J jumps, D dashes, ^ and v climb. Each play starts at x = 0.
JUMPS = [
    *[(0.3, ""), (1, "J"), (0.2, ""), (0.08, "J<"), (1.1, "<"), (1, "J<"), (0.3, "<"), (0.5, "")],
    *[(0.6, ">"), (0.17, "J>"), (0.2, "<"), (0.8, ""), (0.5, "<"), (0.25, "J<"), (0.75, "J"), (0.3, "")],
]
WALL_PLAY = [
    *[(0.2, ""), (1.6, ">"), (0.62, "J>"), (0.1, ">"), (1.3, "J>"), (0.8, ">")],
    *[(0.3, "J>"), (0.05, ">"), (0.12, "J"), (1, ""), (1.5, ">")],
    *[(0.4, "J>"), (0.06, "<"), (0.9, "J<"), (0.5, "")],
]
DASHES = [
    *[(0.2, ""), (0.1, "<"), (0.4, ""), (0.05, "D"), (1, "")],
    *[(0.25, "J<"), (0.05, "D<"), (1.2, "<"), (0.5, "J"), (0.05, "D"), (0.42, ""), (0.05, "D"), (1, "")],
    *[(0.04, "D<"), (0.03, "<")] * 14,
    (1, ""),
]
DASHES_AT_WALL = [(0.2, ""), (1.45, ">"), (0.15, "J>"), (0.05, "D>"), (0.35, ">"), (0.2, "J"), (0.05, "D"), (1.5, "")]
AIMED_DASHES = [(0.2, ""), (0.05, "D^"), (1.5, ""), (0.3, "J<"), (0.05, "D^<"), (1.6, "")]
CLIMBS = [
    (0.2, ""),
    (0.8, "^"),
    (0.3, ""),
    (0.4, "v"),
    (0.2, ""),
    (1.2, "J"),
    (0.2, "J^"),
    (0.1, ""),
    (0.3, "J<"),
    (1, ""),
]


@dataclass
class Acrobat:
    """`params` have Hangtime's names. Its clocks count up from each event, where the model's count down."""

    params: dict
    tick_rate: float = 0

    def record(self, times, play):
        self.x = self.y = self.vx = self.vy = self.now = 0.0
        self.floored, self.on_ladder, self.facing, self.dashes, self.jumps, self.holding = True, False, 1, 0, 0, False
        self.touched = self.kicked = self.dash_ended = self.jumped = -math.inf
        self.dash_begins, self.in_dash, self.aim = None, False, 0j
        rows, ends, clock, banked, before, fresh = [[0] * 7], np.cumsum([s for s, _ in play]), 0, 0, set(), set()
        while clock < ends[-1]:
            keys, dt = set(play[np.searchsorted(ends, clock, "right")][1]), next(times)
            fresh, before, clock, banked = fresh | (keys - before), keys, clock + dt, banked + dt
            move, climb = (">" in keys) - ("<" in keys), ("^" in keys) - ("v" in keys)
            while banked > (h := 1 / self.tick_rate if self.tick_rate else dt) - 1e-9:
                self.holding &= "J" in keys
                self._step(h, move, climb, fresh)
                banked, fresh = banked - h, set()
            rows.append([dt, self.x, self.y, "J" in keys, move, "D" in keys, climb])
        dt, x, y, jump, move, dash, climb = np.array(rows, float).T.copy()
        return Trace(dt, x + 300, y - 480, jump == 1, move, dash == 1, climb)

    def _since(self, moment, name):
        """Whether that parameter's time has passed."""
        return self.now - moment > self.params.get(name, 0) - 1e-9

    def _step(self, h, move, climb, fresh):
        p = self.params
        if move and not self.in_dash and self._since(self.kicked, "wall_jump_lock"):
            self.facing = move
        is_ready = self.dash_begins is None and self._since(self.dash_ended, "dash_cooldown")
        if "D" in fresh and "dash_speed" in p and is_ready and (self.floored or self.dashes < p.get("air_dashes", 1)):
            self.aim = complex(move, climb) if climb and "dash_aim" in p else complex(self.facing)
            self.dash_begins, self.dashes = self.now + p.get("dash_delay", 0), self.dashes + 1
        if self.dash_begins is not None and self.now > self.dash_begins - 1e-9:
            self.dash_begins = self.dash_begins if self.in_dash else self.now
            self._dash(h)
            return
        if "J" in fresh:
            self._jump()
        self._run_and_fall(h, move, climb)
        self._move(h)
        if self.dash_begins is None and (self.floored or self.on_ladder):
            self.dashes = 0

    def _dash(self, h):
        p, way = self.params, self.aim / abs(self.aim)
        self.in_dash, self.holding, self.on_ladder, self.jumped, self.kicked = True, False, False, -math.inf, -math.inf
        self.vx, self.vy = p["dash_speed"] * way.real, p["dash_speed"] * way.imag
        self._move(h)
        if self._since(self.dash_begins, "dash_time") or (
            p.get("dash_ends_at_wall") and self.x == WALL and way.real > 0
        ):
            left = p.get("dash_end_speed", p["dash_speed"]) * way
            self.vx, self.vy, self.dash_begins, self.dash_ended, self.in_dash = (
                left.real,
                left.imag,
                None,
                self.now,
                False,
            )
            self.dashes *= not self.floored

    def _jump(self):
        p = self.params
        if self.floored or self.on_ladder:
            self.vy = p["v0"]
        elif "wall_jump_vy" in p and self.now - self.touched < p.get("wall_coyote_time", 0) + 1e-9:
            self.vx, self.vy, self.facing = -p["wall_jump_vx"], p["wall_jump_vy"], -1
            self.kicked, self.touched = self.now, -math.inf
            self.dashes *= not p.get("wall_refills_dash")
        elif self.jumps < p.get("air_jumps", 0):
            self.vy, self.jumps = p["v0"], self.jumps + 1
        else:
            return
        self.floored, self.on_ladder, self.holding, self.jumped, self.dash_ended = (
            False,
            False,
            True,
            self.now,
            -math.inf,
        )

    def _run_and_fall(self, h, move, climb):
        p = self.params
        at_ladder = "climb_speed" in p and LADDER[0] < self.x < LADDER[1] and self.y < LADDER[2]
        if at_ladder and climb and not self.on_ladder and self.vy <= 0:
            self.on_ladder, self.vx = True, 0.0
        if self.on_ladder and not at_ladder:
            self.on_ladder, self.vy = False, min(self.vy, 0)
        supported = self.floored or self.on_ladder
        if self._since(self.kicked, "wall_jump_lock") and (supported or p.get("air_control", True)):
            most = h * p.get("ground_accel" if supported else "air_accel", p.get("ground_accel", math.inf))
            self.vx += max(-most, min(most, move * p["run_speed"] - self.vx))
        if self.on_ladder:
            self.vy = climb * p["climb_speed"]
            return
        slides = self.touched == self.now and move > 0 and self.vy <= 0
        gravity = p["gravity_up"] if self.vy >= 0 else p.get("gravity_down", p["gravity_up"])
        if self.vy > 0 and self.jumped > -math.inf and not self.holding:
            gravity *= p.get("hold_penalty", 1)
        self.vy -= gravity * h * self._since(self.dash_ended, "dash_hang_time")
        if slides:
            self.vy = max(self.vy, -p.get("wall_slide_speed", math.inf))
            self.dashes *= not p.get("wall_refills_dash")

    def _move(self, h):
        self.x, self.y, self.now = self.x + self.vx * h, self.y + self.vy * h, self.now + h
        self.floored = self.y <= 0
        if self.floored:
            self.y, self.vy, self.jumps, self.on_ladder, self.touched = 0.0, 0.0, 0, False, -math.inf
        if self.x >= WALL:
            self.x, self.vx, self.touched = WALL, 0.0, -math.inf if self.floored else self.now
