"""Scaling a flight's metrics, by changing the units that its parameters are measured in.

Stretch time by k, and the same arc takes k times as long: a speed is divided by k, a gravity by k², and a duration is
multiplied by k. Lengths work alike. A jump's two axes are independent, and a shot's are not.
"""

from collections.abc import Collection, Mapping

from hangtime.errors import Invalid
from hangtime.physics.model.parameters import Parameter, parameters_of
from hangtime.physics.model.profiles import KINDS, Jump

AXES = {"airtime": "time", "apex_time": "time", "fall_time": "time", "apex_height": "height", "range": "distance"}
_ACROSS = ("run_speed", "takeoff_boost", "apex_boost", "wall_jump_vx", "wall_reach", "dash_speed", "dash_end_speed")
_POWERS = {  # of length and of time, by unit
    "{unit}": (1, 0),
    "{unit}/s": (1, -1),
    "{unit}/s²": (1, -2),
    "1/{unit}": (-1, 0),
    "s": (0, 1),
    "1/s": (0, -1),
    "Hz": (0, -1),
}


def factors_for(kind: str, metrics: Mapping[str, float], given: Collection[str]) -> dict[str, float]:
    """What multiplies each parameter, for these metrics of AXES to be multiplied as given.

    A parameter that follows another and is not among those `given` goes on following, even on the other axis.
    """
    by_axis: dict[str, float] = {}
    for metric, factor in metrics.items():
        axis = AXES[metric] if kind == Jump.kind or AXES[metric] == "time" else "height"
        if by_axis.setdefault(axis, factor) != factor:
            twin = next(iter(each for each in metrics if metrics[each] == by_axis[axis]))
            raise Invalid.at(f"/scale/{metric}", f"A {kind}'s `{metric}` and `{twin}` scale together. Give only one.")

    def factor_of(parameter: Parameter) -> float:
        of_length, of_time = _POWERS.get(parameter.unit, (0, 0))
        length = by_axis.get("distance" if _is_across(parameter) else "height", 1.0)
        return length**of_length * by_axis.get("time", 1.0) ** of_time

    factors: dict[str, float] = {}
    for name, each in parameters_of(KINDS[kind]).items():
        factors[name] = factors[each.follows] if each.follows and name not in given else factor_of(each)
    return {name: factor for name, factor in factors.items() if factor != 1}


def _is_across(parameter: Parameter) -> bool:
    return parameter.name in _ACROSS or parameter.group == "steering"
