"""Compiling before a server forks, so that no request waits for it."""

from hangtime.physics.aim import Target, aim
from hangtime.physics.flight import Flight
from hangtime.physics.frames import steady
from hangtime.physics.profiles import build_profile
from hangtime.physics.reach import Ledge
from hangtime.physics.simulate import simulate
from hangtime.physics.spread import spread
from hangtime.physics.trajectory import trajectory


def warm_up() -> None:
    """Calls every kernel once, with the argument types that requests use."""
    jump = Flight(build_profile("jump", {"v0": 12, "gravity_up": 30, "drag": 0.1, "air_jumps": 1}))
    shot = Flight(build_profile("projectile", {"v0": 20, "angle_deg": 45, "gravity": 10, "quadratic_drag": 0.01}))
    simulate(jump, [1 / 60])
    Ledge(jump, 1).reach(steady([60]), 60)
    trajectory(shot, 1)
    spread(shot, 1)
    aim(shot, Target(10, 0))
