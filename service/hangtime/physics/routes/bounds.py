"""Upper bounds on a flight's height, time and speed, with nothing in its way. A search prunes by them."""

import math
from typing import NamedTuple

import numpy as np

from hangtime.limits import FLIGHT_SECONDS
from hangtime.physics.character.player import at_rest
from hangtime.physics.character.replay import COLUMNS, play
from hangtime.physics.character.state import Player
from hangtime.physics.jit import Floats, Indices, compiled, compiled_hot
from hangtime.physics.routes.space import SearchSpace
from hangtime.physics.routes.targets import BOTTOM, LEFT, RIGHT
from hangtime.physics.stepping.flight import Flight
from hangtime.physics.stepping.stages.button import can_jump_from_ground
from hangtime.physics.stepping.stages.game_code import JUMP_FIRST, JUMP_LAST, NO_TAKE_OFF
from hangtime.physics.world.world import flat_ground

_FALL_SECONDS = 2.0  # recorded after the apex; a longer fall is taken to go on at its last speed


class ArcTable(NamedTuple):
    """A lookup table of the highest, slowest arc that the profile allows, as the stepper flies it. A row a frame."""

    falling_speeds: Floats  # -vy, which only grows
    times: Floats  # s since the apex
    drops: Floats  # below the apex
    apex: int  # its row
    spare_height: float  # added to each height, for what happens between two rows
    spare_speed: float  # that rounding can add along x


class FlightBound(NamedTuple):
    """Upper bounds on the rest of one flight, with its air jumps."""

    y: float
    top: float  # of this arc
    time_to_top: float  # s; negative once past it
    air_jumps: int  # left
    air_jump_rise: float
    air_jump_time: float  # s to its top
    peak: float  # the highest that the feet can still get
    top_speed: float


def arc_table_of(flight: Flight, space: SearchSpace) -> ArcTable:
    params = space.params
    floatiest = params._replace(
        air_jumps=1,
        air_jump_v0=max(params.v0 + max(0.0, params.run_jump_bonus), params.air_jump_v0),
        sustain_time=0.0,
        gravity_down=params.gravity_down * min(1.0, params.released_fall_scale),
        apex_gravity_scale=min(1.0, params.apex_gravity_scale, params.apex_released_scale),
        apex_fall_scale=min(1.0, params.apex_fall_scale, params.apex_released_scale),
    )
    rules = space.rules._replace(interpolate=False, gravity_lag=False, jump_order=JUMP_FIRST)
    sky = flat_ground()
    sky = sky._replace(grid=sky.grid._replace(firsts=np.zeros(2, np.int64)))
    for seconds in (2 * _FALL_SECONDS, 15 * _FALL_SECONDS, FLIGHT_SECONDS):
        frames = math.ceil((seconds + 4 * space.period) * space.frames_per_second)
        flight.budget.expect(flight.work_at(1 / space.dt, seconds) + frames)
        log = np.empty((frames + 1, len(COLUMNS)))
        inputs = np.full(frames, space.dt), np.zeros(frames), np.ones(frames)
        flight.budget.spend(
            play(
                floatiest,
                rules,
                sky,
                at_rest(floatiest, rules, sky, 0.0, 0.0),
                *inputs,
                flight.budget.left,
                space.touched,
                log,
            )[2]
        )
        y, vy = log[:, COLUMNS.index("y")], log[:, COLUMNS.index("vy")]
        vy[0] = floatiest.air_jump_v0
        if y[-1] < y[-2 - frames // 2]:
            break
    if not -math.inf < vy[-1] < 0:
        raise flight.never_lands()
    stepped = np.flatnonzero((np.diff(y, prepend=math.nan) != 0) | (np.diff(vy, prepend=math.nan) != 0))
    y, vy, apex = y[stepped], vy[stepped], int(y[stepped].argmax())
    spare = (max(params.gravity_up, params.gravity_down) * space.period / 2 + params.apex_threshold) * space.period
    step = flight.loop.step_seconds(space.dt)
    if rules.round_move:  # rounding can add up to a step at full speed, and one unit
        spare += floatiest.air_jump_v0 * step + 1
    spare_speed = 0.5 * rules.round_velocity + 0.5 / step * rules.round_move
    times = (stepped - stepped[apex]) / space.frames_per_second
    return ArcTable(np.maximum.accumulate(-vy), times, y[apex] - y, apex, spare, spare_speed)


@compiled
def bound_of(space: SearchSpace, arc: ArcTable, player: Player) -> FlightBound:
    params, rules, (clock, controller, (_, y, vx, vy)) = space.params, space.rules, player.state
    late = space.period if params.sustain_time > 0 or rules.gravity_lag or rules.jump_order == JUMP_LAST else 0.0
    speed, coasting = max(abs(vx), params.run_speed * max(1.0, params.apex_speed_scale)), 0.0
    if can_jump_from_ground(params, player.button):
        vy, coasting = params.v0 + max(0.0, params.run_jump_bonus), params.sustain_time + late
        speed += abs(params.takeoff_boost)
    elif controller.take_off != NO_TAKE_OFF:
        coasting, speed = params.sustain_time + late, speed + abs(params.takeoff_boost)
    elif player.button.holding and controller.sustain_until > clock.game:
        coasting = controller.sustain_until - clock.game + late
    if rules.gravity_lag:
        coasting += space.period
    rise, time = _to_the_top(arc, vy, coasting)
    jumps = params.air_jumps - player.button.air_jumps_used
    air_rise = air_time = 0.0
    if jumps:
        air_rise, air_time = _to_the_top(arc, params.air_jump_v0, params.sustain_time + late)
        air_rise, speed = air_rise + arc.spare_height, speed * max(1.0, params.air_jump_vx_scale) ** jumps
    top = y + rise + arc.spare_height
    peak = (top if vy > 0 else y + arc.spare_height) + jumps * air_rise
    return FlightBound(y, top, time, jumps, air_rise, air_time, peak, speed + arc.spare_speed)


@compiled_hot
def time_above(space: SearchSpace, arc: ArcTable, bound: FlightBound, height: float) -> float:
    """The most seconds until the feet last come down through `height`, which must not be above the peak."""
    y, top, time, jumps, rise, time_to_rise, _, _ = bound
    each_fall = (top + jumps * rise - height) / (jumps + 1)  # falls start slowly, so equal ones last longest
    if jumps and time < 0 and top - y > each_fall:
        time = jumps * _time_to_fall(arc, (y + jumps * rise - height) / jumps)
    else:
        time += (jumps + 1) * _time_to_fall(arc, each_fall)
    return time + jumps * time_to_rise + (2 + jumps) * space.period


@compiled
def within_reach(
    space: SearchSpace, arc: ArcTable, player: Player, left: float, right: float
) -> tuple[Indices, Floats]:
    """The targets that a flight might reach from between `left` and `right`, and from how far off along x."""
    bound, targets = bound_of(space, arc, player), space.targets
    found, ranges, count = np.empty(len(targets), np.int64), np.empty(len(targets)), 0
    coyote = space.params.coyote_time + space.period
    speed = bound.top_speed + abs(space.params.takeoff_boost)  # a hop may keep the last one's boost
    for i in range(len(targets)):
        if targets[i, BOTTOM] <= bound.peak:
            farthest = speed * (time_above(space, arc, bound, targets[i, BOTTOM]) + coyote)
            if max(targets[i, LEFT] - right, left - targets[i, RIGHT]) <= farthest:
                found[count], ranges[count] = i, farthest
                count += 1
    space.allowance[0] -= len(targets) // 4
    return found[:count], ranges[:count]


@compiled_hot
def _to_the_top(arc: ArcTable, vy: float, coasting: float) -> tuple[float, float]:
    """How far above the feet the top of the arc is, and the time to it. No gravity acts while `coasting`."""
    row, share = _between(arc.falling_speeds, 0, -vy)
    return _at(arc.drops, row, share) + max(vy, 0.0) * coasting, coasting - _at(arc.times, row, share)


@compiled_hot
def _time_to_fall(arc: ArcTable, drop: float) -> float:
    row, share = _between(arc.drops, arc.apex, drop)
    return float(_at(arc.times, row, share) + max(0.0, drop - arc.drops[-1]) / arc.falling_speeds[-1])


@compiled_hot
def _between(values: Floats, low: int, value: float) -> tuple[int, float]:
    """Where ascending `values` first reach `value`, from row `low` on: a row, and a share of the way to the next."""
    high = len(values) - 1
    while high - low > 1:
        middle = (low + high) // 2
        low, high = (middle, high) if values[middle] < value else (low, middle)
    return low, min(1.0, max(0.0, (value - values[low]) / max(values[high] - values[low], 1e-300)))


@compiled_hot
def _at(values: Floats, row: int, share: float) -> float:
    return float(values[row] + share * (values[row + 1] - values[row]))
