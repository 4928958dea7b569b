"""The project that a new SQLite store starts with."""

from hangtime.storage.database import Database
from hangtime.tuning.actors import SERVER_ADMIN
from hangtime.tuning.changes import changing
from hangtime.tuning.documents import Document
from hangtime.tuning.preconditions import Expected
from hangtime.tuning.profiles import add_revisions
from hangtime.tuning.projects import Settings, save_project

PROFILES = {
    "symmetric": Document(
        "jump",
        {"v0": 9.7, "gravity_up": 22, "run_speed": 6},
        description="One gravity, up and down: the textbook parabola.",
        tags=["player"],
    ),
    "asymmetric": Document(
        "jump",
        {"v0": 11.3, "gravity_up": 28, "gravity_down": 56, "run_speed": 7},
        description="Falls twice as hard as it rises, which feels snappy.",
        tags=["player"],
    ),
    "variable-height": Document(
        "jump",
        {"v0": 12, "gravity_up": 30, "gravity_down": 55, "hold_penalty": 2.5, "run_speed": 8},
        description="Hold for 2.4 m, tap for a hop. At 30 fps it peaks at only 2.2 m.",
        tags=["player"],
        checks=[
            {"name": "clears the 2 m wall", "type": "reach", "distance": 2, "height": 2},
            {"name": "crosses the 4.5 m gap", "type": "reach", "distance": 4.5, "height": 0},
        ],
    ),
    "grenade": Document(
        "projectile",
        {"v0": 14, "angle_deg": 40, "gravity": 9.81, "launch_height": 1.6, "speed_sd": 0.4, "angle_sd_deg": 1.5},
        description="Thrown overarm, with a little spread.",
        tags=["weapon"],
    ),
}


def add_demo(database: Database) -> None:
    with changing(database, SERVER_ADMIN, "demo") as change:
        save_project(change, Settings(title="Demo"), Expected(absent=True))
        add_revisions(change, PROFILES, "Start the demo")
