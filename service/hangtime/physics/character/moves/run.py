"""Running, and steering in the air. `stepping.stages.steering` has its rules, which flights share."""

import math

from hangtime.physics.jit import compiled_hot
from hangtime.physics.stepping.stages.state import State
from hangtime.physics.stepping.structs import Params


@compiled_hot
def situation(params: Params, state: State, grain: float) -> int:
    """The speed along x, unless that follows the keys at once."""
    least_accel = min(params.ground_accel, params.air_accel, params.air_decel)
    if least_accel == math.inf and params.overspeed_scale * params.turn_scale != 0 and params.air_control:
        return 0
    return math.floor(state.body.vx / (max(params.run_speed, params.same_speed) * grain) + 0.5)
