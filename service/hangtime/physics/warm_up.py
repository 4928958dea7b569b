"""Compiling at a server's start, so that no request waits for it.

Every kernel is called once, with the argument types that requests use. Nothing here loads SciPy.
"""

from dataclasses import replace

import numpy as np

from hangtime.physics.analysis.simulate import simulate
from hangtime.physics.analysis.trajectory import trajectory
from hangtime.physics.character.keys import Stretch
from hangtime.physics.character.replay import replay
from hangtime.physics.fitting.dataset import Dataset
from hangtime.physics.fitting.prediction import Guess, Predictor
from hangtime.physics.fitting.reading.trace import Trace
from hangtime.physics.model.levels import Box, Collider, Goal, Level, Mover, Place, Slide
from hangtime.physics.model.profiles import build_profile
from hangtime.physics.reach.ledges import Ledge
from hangtime.physics.routes.effort import FIRST_EFFORT
from hangtime.physics.routes.hop_finder import HopFinder, Source
from hangtime.physics.routes.search import find_routes
from hangtime.physics.solvers.spread import spread
from hangtime.physics.stepping.flight import Flight
from hangtime.physics.stepping.frames import steady

_JUMP = {"v0": 12, "gravity_up": 30, "drag": 0.1, "air_jumps": 1, "takeoff_boost": 1}
_MOVES = {"dash_speed": 20, "dash_time": 0.1, "air_dashes": 0, "wall_jump_vy": 9}  # a dash in the air needs SciPy
_SHOT = {"v0": 20, "angle_deg": 45, "gravity": 10}


def warm_up_flights() -> None:
    """What a project without levels or traces needs."""
    jump, shot = Flight(build_profile("jump", _JUMP)), Flight(build_profile("projectile", _SHOT))
    slowed_shot = Flight(build_profile("projectile", _SHOT | {"quadratic_drag": 0.01}))
    simulate(jump, [1 / 60])
    Ledge(jump, 1).reach(steady([60]), 60)
    trajectory(shot, 1)
    trajectory(slowed_shot, 1)
    spread(slowed_shot, 1)


def warm_up_play() -> None:
    """Moves, replays, levels and traces, which take several times as long to compile."""
    jump = Flight(build_profile("jump", _JUMP))
    simulate(Flight(build_profile("jump", _JUMP | _MOVES)), [1 / 60])
    replay(jump, [1 / 60], [Stretch(1)])
    goals = Goal(0, 2, 1, 1, "overhead"), Goal(0, -0.9, 0.1, 0.1, "buried")
    level = Level(Collider(1, 1), Place(0, 0), (Box(-1, -1, 2, 1),), goals)
    find_routes(jump, 30, level)
    lift = Mover("lift", ((0, 0, 0), (1, 0, 1), (2, 0, 0)), level.boxes)
    high, slide = Goal(0, 4, 1, 1, "high"), Slide.of(level.body)
    find_routes(jump, 30, replace(level, boxes=(), goals=(high,), movers=(lift,), slide=slide))
    finder = HopFinder(jump, 30, level)  # for what a search calls only when a hop is tight
    player = finder.at_rest(level.start)
    keys = finder.hill_climb(player, finder.standing_hops(player, [0], True)[0].keys, 0, FIRST_EFFORT)
    finder.flood([Source(player, [0])] * 2, 0.1, 100)
    finder.approach(player, finder.tidied(player, keys, 0), 0, 1)
    finder.bunny_hop(player, 1)
    finder.follow_through(player, 0)
    finder.replays_of(player, finder.save_hop(player, keys, player))
    trace = Trace(np.full(6, 0.1), np.zeros(6), np.array([0.0, 0, 3, 4, 3, 2]))
    data = Dataset("jump", [trace], jump.budget)
    Predictor(data, jump.budget).path(Guess({"v0": 12, "gravity_up": 30}, {}, data.script), "y")
