import subprocess
import sys

from tests.support.programs import ROOT

# In a process of its own, where no other test has compiled anything. The requests hold whole numbers, as JSON can.
REQUESTS_AFTER_WARM_UP = """
import sys

import numpy as np
from numba.core import event

from hangtime.physics.solvers.aim import Target, aim
from hangtime.physics.stepping.capture import Captured
from hangtime.physics.solvers.correct import corrected_params
from hangtime.physics.solvers.design import Wish, design
from hangtime.physics.stepping.frames import Jitter, jittered
from hangtime.physics.analysis.measure import compare
from hangtime.physics.reach.ledges import Ledge
from hangtime.physics.analysis.simulate import simulate
from hangtime.physics.solvers.spread import Zone, spread
from hangtime.physics.analysis.sweep import sweep
from hangtime.physics.analysis.trajectory import trajectory
from hangtime.physics.analysis.tunnelling import tunnelling
from hangtime.physics.warm_up import warm_up_flights, warm_up_play
from hangtime.physics.routes.search import find_routes
from hangtime.physics.routes.survey import survey, survey_again
from tests.physics.examples import Dice, flight, jump, shot
from tests.physics.routes.exhaustive import MOVES, case_with, small_case

warm_up_flights()
warm_up_play()
assert "scipy.optimize" not in sys.modules
with event.install_recorder("numba:compiler_lock") as compiling:  # loading from the cache takes that lock too
    stored = np.frombuffer(np.full(3000, 0.01).tobytes())  # read-only
    jumps = jump(), jump(air_jumps=2, coyote_time=1, drag=1, max_fall_speed=9, release_speed_cap=3)
    jumps += (jump(dash_speed=20, dash_time=1, wall_jump_vx=3, wall_jump_vy=9, wall_refills_dash=True),)
    shots = shot(), shot(drag=1, lifetime=2), shot(quadratic_drag=1, launch_height=3)
    for profile in (*jumps, *shots):
        for each in (flight(profile), flight(profile, 0, -1, engine="box2d3", tick_rate=50, max_dt=1)):
            simulate(each, [1])
            sweep(each, [30, 60], Jitter(sd=0, trials=5))
            compare(each, {}, 1)
            trajectory(each, 4)
            tunnelling(each, [1], 1, 0)
            corrected_params(each, 30)
            for times in (stored, stored.astype(np.float32)):
                Ledge(each, 0).reach(Captured(times).launches(each, 3, 100), 100)
            Ledge(each, 0).reach(jittered(Jitter(), 60, 1), 60)
            if profile in shots:
                aim(each, Target(1, 0, 0, 0))
                aim(each, Target(1, 3, 0, -1), 30)
                spread(each, 3, 0, Zone(1, 1))
    for seed in range(20):
        case = small_case(Dice(seed))
        find_routes(*case)
        survey_again(*case, survey(*case), None, 0.1)
        find_routes(*case_with(MOVES[seed % 3], Dice(seed)))
    design(Wish("jump", {"apex_height": 3, "apex_time": 1, "min_apex_height": 1, "range": 0}, {"drag": 1}, 60))
    design(Wish("projectile", {"apex_height": 3, "airtime": 1, "range": 5}, {"launch_height": 3}, 60))
print(len(compiling.buffer))
"""


def test_no_request_compiles_after_warm_up():
    command = [sys.executable, "-c", REQUESTS_AFTER_WARM_UP]
    assert subprocess.run(command, cwd=ROOT, stdout=subprocess.PIPE, text=True, check=True).stdout == "0\n"
