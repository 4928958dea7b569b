"""A character controller written as a game would write it, from the rules in words. Shares no code with the product."""

import math
from dataclasses import dataclass, replace

TINY = 1e-9


def move_toward(value, goal, by):
    return min(value + by, goal) if value < goal else max(value - by, goal)


@dataclass
class Character:
    jump: object
    vx: float = 0.0
    vy: float = 0.0
    x: float = 0.0
    y: float = 0.0
    grounded: bool = True
    jumps: int = 0
    since_jump: float = math.inf
    just_jumped: bool = False
    cut: bool = False
    topped: bool = False

    def jumped(self):
        jump = self.jump
        bonus = jump.run_jump_bonus * min(1, abs(self.vx) / jump.run_speed)
        vy = jump.air_jump_v0 if self.jumps else jump.v0 + bonus
        return replace(
            self, vy=vy, grounded=False, jumps=self.jumps + 1, since_jump=0, just_jumped=True, cut=False, topped=False
        )

    def stepped(self, move, hold_time, dt):
        jump, vx, vy, cut = self.jump, self.vx, self.vy, self.cut
        held = self.since_jump < hold_time - TINY
        if vy > TINY and not held:
            vy, cut = min(vy * (1 if cut else jump.release_speed_scale), jump.release_speed_cap or math.inf), True
        falling = vy < -TINY
        if falling:
            gravity = jump.gravity_down * (jump.released_fall_scale if cut else 1)
            gravity *= 1 if held and self.jumps else jump.unheld_fall_scale
        else:
            gravity = jump.gravity_up * (jump.hold_penalty if vy > TINY and not held else 1)
        floating = self.jumps and abs(vy) < jump.apex_threshold
        if floating and held:
            gravity *= jump.apex_fall_scale if falling else jump.apex_gravity_scale
        elif floating:
            gravity *= jump.apex_released_fall_scale if falling else jump.apex_released_scale
        if held and self.since_jump < jump.sustain_time - TINY:
            gravity = 0

        topped = self.topped or vy <= TINY
        if self.jumps and topped and not self.topped and abs(vx) > TINY:
            vx += math.copysign(jump.apex_boost, vx)
        if self.just_jumped:
            vx = vx + jump.takeoff_boost * move if self.jumps == 1 else vx * jump.air_jump_vx_scale
        goal = move * jump.run_speed * (jump.apex_speed_scale if floating else 1)
        rates = (jump.ground_accel, jump.ground_decel) if self.grounded else (jump.air_accel, jump.air_decel)
        accel = rates[move == 0] * (jump.apex_accel_scale if floating else 1)
        if move and vx < 0:
            accel *= jump.turn_scale
        elif move and vx > goal + TINY:
            accel *= jump.overspeed_scale
        if not (self.grounded or jump.air_control):
            accel = 0
        if jump.steering == "linear":
            vx = move_toward(vx, goal, accel * dt)
        else:
            vx += (goal - vx) * min(1, accel * dt / jump.run_speed)

        vy = max((vy - gravity * dt) * math.exp(-jump.drag * dt), -(jump.max_fall_speed or math.inf))
        x, y = self.x + vx * dt, self.y + vy * dt
        return Character(jump, vx, vy, x, y, False, self.jumps, self.since_jump + dt, False, cut, topped)

    def crossing(self, after, height):
        """The x at which the step to `after` comes down through a height, if it does."""
        if self.y >= height - TINY and after.y < self.y and after.y <= height + TINY:
            return self.x + (after.x - self.x) * (self.y - height) / (self.y - after.y)
        return None


def fly(jump, start_speed, hold_time, dt):
    """The apex height and range of one jump with forward held."""
    now, apex = Character(jump, start_speed).jumped(), 0
    while True:
        after = now.stepped(1, math.inf if hold_time is None else hold_time, dt)
        if (distance := now.crossing(after, 0)) is not None:
            return apex, distance
        now, apex = after, max(apex, after.y)
