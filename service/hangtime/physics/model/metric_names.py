"""Which metrics there are. Apart from their formulas, so that naming them does not load the compiler."""

from typing import NamedTuple


class Metric(NamedTuple):
    unit: str  # {unit} stands for the profile's unit of length
    help: str


_BOTH = {
    "apex_time": Metric("s", "When the flight is highest."),
    "apex_height": Metric("{unit}", "The highest point, above y = 0."),
    "fall_time": Metric("s", "From the apex to the end."),
    "airtime": Metric("s", "From launch to the end."),
    "range": Metric("{unit}", "Signed x at the end."),
    "landing_speed": Metric("{unit}/s", "Size of the whole velocity at the end."),
}
MOVE_METRICS = {  # a reply has each only for a jump with that move
    "dash_distance": Metric("{unit}", "How far a level dash goes."),
    "dash_gap": Metric("{unit}", "Range with one dash in the air, at its best moment."),
    "wall_jump_height": Metric("{unit}", "Apex of a wall jump, above where it left the wall."),
    "wall_jump_gain": Metric(
        "{unit}",
        "How much higher a wall jump gets back to the same wall, or 0. Above 0, one wall can be climbed for ever.",
    ),
}
METRICS: dict[str, dict[str, Metric]] = {
    "jump": _BOTH
    | {
        "min_apex_height": Metric("{unit}", "Apex of the shortest hop."),
        "min_airtime": Metric("s", "Airtime of the shortest hop; to y = 0 if it cannot get up to the landing height."),
        "max_height": Metric("{unit}", "Height with every air jump taken at an apex."),
    }
    | MOVE_METRICS,
    "projectile": _BOTH
    | {
        "impact_angle_deg": Metric("°", "Heading at the end; negative going down."),
        "max_range": Metric("{unit}", "The longest range at any angle."),
        "best_angle_deg": Metric("°", "The angle that gives max_range."),
    },
}
ANY_METRIC = METRICS["jump"] | METRICS["projectile"]

DRIFT_METRICS = ("apex_time", "apex_height", "airtime", "range")  # what `exact`, `simulated` and `drift` always hold
