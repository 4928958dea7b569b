"""What the stepper records: a RUN each time that it flies and, when asked, a row for each frame and step."""

import numpy as np
from numpy.typing import NDArray

Runs = NDArray[np.void]  # of RUN

FLYING, ENDED, NEVER_UP, NEVER_DOWN, UNSTABLE, OUT_OF_STEPS = range(6)

RUN = np.dtype(
    [
        ("status", np.int64),
        ("apex_time", np.float64),  # s of game time
        ("apex_height", np.float64),
        ("airtime", np.float64),  # s of game time
        ("range", np.float64),
        ("end_y", np.float64),
        ("end_vx", np.float64),
        ("end_vy", np.float64),
        ("max_step_distance", np.float64),
        ("time_lost", np.float64),  # s cut off by max_dt
        ("frames", np.int64),
        ("steps", np.int64),
        ("work", np.int64),  # substeps, and frames that had none
        ("tied", np.bool_),  # gravity was picked while vy was 0
        ("capped", np.bool_),  # an engine's cap slowed the body
    ],
    align=True,
)
FRAME_COLUMNS = ("t", "x", "y", "vx", "vy")  # t is the wall clock
STEP_COLUMNS = ("t", "x", "y")  # t is game time
