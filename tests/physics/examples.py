"""Profiles and flights for the physics tests: a few fixed ones, and seeded random ones."""

import math
import random

from hangtime.physics.model.engines import resolve_loop
from hangtime.physics.model.profiles import build_profile
from hangtime.physics.stepping.flight import Flight
from hangtime.physics.stepping.frames import steady

HERO = {"v0": 12, "gravity_up": 30, "gravity_down": 55, "hold_penalty": 2.5, "run_speed": 8}
GRENADE = {"v0": 20, "angle_deg": 40, "gravity": 9.81}


def jump(**params):
    return build_profile("jump", HERO | params)


def shot(**params):
    return build_profile("projectile", GRENADE | params)


def flight(profile, hold_time=None, landing_height=0.0, **loop):
    return Flight(profile, resolve_loop(loop), hold_time, landing_height)


def flight_of(request):
    """The flight that a body for `simulate` describes."""
    profile = build_profile(request["profile"]["kind"], request["profile"]["params"])
    return flight(profile, request.get("hold_time"), request.get("landing_height", 0.0), **request.get("loop", {}))


def run_at(flight, fps):
    return flight.run(steady([fps]))[0]


class Dice(random.Random):
    def sometimes(self, **ranges):
        """About half of the named parameters, each drawn from its range."""
        return {name: self.uniform(*bounds) for name, bounds in ranges.items() if self.random() < 0.5}

    def magnitude(self, low, high):
        return math.exp(self.uniform(math.log(low), math.log(high)))

    def jump_params(self):
        basics = {"v0": self.uniform(6, 18), "gravity_up": self.uniform(20, 60), "run_speed": self.uniform(2, 10)}
        return basics | self.sometimes(
            gravity_down=(20, 110),
            hold_penalty=(1, 4),
            release_speed_scale=(0, 1),
            release_speed_cap=(1, 10),
            sustain_time=(0, 0.25),
            apex_threshold=(0.5, 5),
            apex_gravity_scale=(0.3, 1.5),
            max_fall_speed=(3, 20),
            drag=(0, 3),
        )

    def steering_params(self):
        return {"steering": self.choice(["linear", "proportional"]), "ground_accel": self.uniform(10, 90)} | (
            self.sometimes(
                air_accel=(4, 60),
                air_decel=(1, 60),
                turn_scale=(0.5, 3),
                overspeed_scale=(0, 1.5),
                takeoff_boost=(0, 5),
                run_jump_bonus=(0, 3),
                air_jump_vx_scale=(0.3, 2.5),
                released_fall_scale=(0.7, 2),
                apex_fall_scale=(0.3, 1.5),
                apex_released_scale=(0.3, 1.5),
                apex_speed_scale=(0.5, 1.6),
                apex_accel_scale=(0.5, 2),
                apex_released_fall_scale=(0.3, 1.5),
                unheld_fall_scale=(0.7, 2),
                apex_boost=(0, 3),
            )
        )

    def shot_params(self):
        basics = {"v0": self.uniform(5, 60), "angle_deg": self.uniform(5, 175), "gravity": self.uniform(5, 30)}
        return basics | self.sometimes(launch_height=(0, 20), drag=(0, 1.5), quadratic_drag=(0, 0.1), lifetime=(0.3, 4))

    def jump(self, **params):
        return build_profile("jump", self.jump_params() | params)

    def shot(self, **params):
        return build_profile("projectile", self.shot_params() | params)

    def hold_time(self):
        return self.choice([None, None, 0.0, self.uniform(0, 0.3), self.uniform(0, 1)])
