"""The one stepper: a game loop, written as a game would write it. docs/model.md gives its rules in words."""

import math
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from hangtime.limits import FLIGHT_SECONDS
from hangtime.physics.jit import compiled, write_row
from hangtime.physics.loop import DRAG_FORMS, DRAG_ORDERS, INTEGRATORS
from hangtime.physics.motion import EPSILON, Motion, acceleration, runge_kutta

Floats = NDArray[np.float64]
Indices = NDArray[np.int64]
Runs = NDArray[np.void]  # of RUN

SEMI_IMPLICIT_EULER, EXPLICIT_EULER, VELOCITY_VERLET, RK4 = range(len(INTEGRATORS))
EXPONENTIAL, LINEAR, PADE = range(len(DRAG_FORMS))
AFTER_GRAVITY, BEFORE_GRAVITY, AFTER_STEP = range(len(DRAG_ORDERS))

FLYING, ENDED, NEVER_UP, NEVER_DOWN, UNSTABLE, OUT_OF_STEPS = range(6)
RUNAWAY_SPEED = 1e15  # no legal profile gets near this unless its drag has gone unstable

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
FRAME_COLUMNS = ("t", "x", "y", "vx", "vy", "banked")  # t is the wall clock; banked is the accumulator, in s
STEP_COLUMNS = ("t", "x", "y")  # t is game time


class Body(NamedTuple):
    """What is launched. A projectile is a jump that has one gravity and is never released. inf means no limit."""

    y: float
    vx: float
    vy: float
    gravity_up: float
    gravity_down: float
    drag_x: float
    drag_y: float
    same_speed: float  # speeds this close are equal
    quadratic_drag: float = 0.0
    lifetime: float = math.inf
    hold_time: float = math.inf
    hold_penalty: float = 1.0
    release_speed_scale: float = 1.0
    release_speed_cap: float = math.inf
    sustain_time: float = 0.0
    apex_threshold: float = 0.0
    apex_gravity_scale: float = 1.0
    max_fall_speed: float = math.inf


class Rules(NamedTuple):
    """A Loop in the form that compiles. inf means no limit, and the caps are in the profile's unit."""

    integrator: int
    tick: float  # s; 0 steps with the frame's own dt
    logic_each_frame: bool
    max_dt: float
    max_step: float
    substeps: int
    drag_form: int
    drag_order: int
    max_speed: float
    max_travel: float
    whole_ms: bool
    round_velocity: bool
    tie_falls: bool
    interpolate: bool


@compiled
def pick_gravity(
    body: Body, rules: Rules, held: bool, already_cut: bool, game_time: float, vy: float
) -> tuple[float, float, bool]:
    """The game's own code. Gives the gravity, the new vy, and whether release has cut the speed by now."""
    if not held and vy > body.same_speed:
        if not already_cut:
            vy *= body.release_speed_scale
        vy = min(vy, body.release_speed_cap)
        already_cut = True

    rising = vy > body.same_speed
    falling = vy < -body.same_speed or (rules.tie_falls and not rising)
    gravity = body.gravity_down if falling else body.gravity_up
    if rising and not held:
        gravity *= body.hold_penalty
    if held and abs(vy) < body.apex_threshold - body.same_speed:
        gravity *= body.apex_gravity_scale
    if held and game_time < body.sustain_time - EPSILON:
        gravity = 0.0
    return gravity, vy, already_cut


@compiled
def share_kept(drag_form: int, drag: float, h: float) -> float:
    if drag == 0:
        return 1.0
    if drag_form == EXPONENTIAL:
        return math.exp(-drag * h)
    if drag_form == LINEAR:
        return max(0.0, 1 - drag * h)
    return 1 / (1 + drag * h)


@compiled
def substep(body: Body, rules: Rules, gravity: float, vx: float, vy: float, h: float) -> tuple[Motion, bool]:
    """The engine's solver. Gives the motion, and whether one of the engine's caps bit."""
    dx = dy = 0.0
    if rules.integrator == RK4:
        dx, dy, new_vx, new_vy = runge_kutta(vx, vy, gravity, body.drag_x, body.drag_y, body.quadratic_drag, h)
    else:
        ax, ay = acceleration(vx, vy, gravity, 0.0, 0.0, body.quadratic_drag)
        kept_x = share_kept(rules.drag_form, body.drag_x, h)
        kept_y = share_kept(rules.drag_form, body.drag_y, h)
        if rules.drag_order == AFTER_GRAVITY:
            new_vx, new_vy = (vx + ax * h) * kept_x, (vy + ay * h) * kept_y
        elif rules.drag_order == BEFORE_GRAVITY:
            new_vx, new_vy = vx * kept_x + ax * h, vy * kept_y + ay * h
        else:
            new_vx, new_vy = vx + ax * h, vy + ay * h

    terminal = new_vy < -body.max_fall_speed
    if terminal:
        new_vy = -body.max_fall_speed
    capped = False
    if rules.max_speed < math.inf or rules.max_travel < math.inf:
        cap = min(rules.max_speed, rules.max_travel / h)
        speed = math.sqrt(new_vx * new_vx + new_vy * new_vy)
        capped = speed > cap + body.same_speed
        if capped:
            new_vx, new_vy = new_vx * cap / speed, new_vy * cap / speed

    if rules.integrator == SEMI_IMPLICIT_EULER:
        dx, dy = new_vx * h, new_vy * h
    elif rules.integrator == EXPLICIT_EULER:
        dx, dy = vx * h, vy * h
    elif rules.integrator == VELOCITY_VERLET or terminal or capped:  # a clamp voids RK4's own move
        dx, dy = (vx + new_vx) * h / 2, (vy + new_vy) * h / 2
    return (dx, dy, new_vx, new_vy), capped


@compiled
def round_half_even(speed: float, same_speed: float) -> float:
    nearest_half = float(np.rint(speed * 2)) / 2
    return float(np.rint(nearest_half if abs(speed - nearest_half) <= same_speed else speed))


@compiled
def step(body: Body, rules: Rules, gravity: float, vx: float, vy: float, dt: float) -> tuple[Motion, bool]:
    """One physics step: its substeps, then what engines do once the body has moved."""
    step_x = step_y = 0.0
    capped = False
    h = dt if rules.substeps == 1 else dt / rules.substeps
    for _ in range(rules.substeps):
        (dx, dy, vx, vy), bit = substep(body, rules, gravity, vx, vy, h)
        step_x += dx
        step_y += dy
        capped = capped or bit
    if rules.drag_order == AFTER_STEP and rules.integrator != RK4:
        vx *= share_kept(rules.drag_form, body.drag_x, dt)
        vy *= share_kept(rules.drag_form, body.drag_y, dt)
    if rules.round_velocity:
        vx, vy = round_half_even(vx, body.same_speed), round_half_even(vy, body.same_speed)
    return (step_x, step_y, vx, vy), capped


@compiled
def fly(
    body: Body,
    rules: Rules,
    landing_height: float,
    frame_times: Floats,
    cursor: int,
    stride: int,
    banked: float,
    allowance: int,
    run: Any,
    frame_log: Floats,
    step_log: Floats,
) -> None:
    """Fly once, and fill in the RUN record `run`.

    Frames last frame_times[cursor], then [cursor + stride] and so on, round and round. `banked` is what the
    accumulator holds at launch, and `allowance` is the most work to do. The logs are filled as far as they have rows.
    """
    x, y, vx, vy = 0.0, body.y, body.vx, body.vy
    last_x, last_y = x, y
    wall_clock = game_time = time_lost = gravity = apex_time = longest_squared = 0.0
    apex_height = y
    already_cut = tied = capped = False
    frames = steps = work = 0
    status = FLYING
    # On equal frames, a velocity that rounding leaves unchanged once stays so for good: no need to fly that out.
    can_stick = rules.round_velocity and (stride == 0 or len(frame_times) == 1) and body.lifetime == math.inf

    while status == FLYING:
        dt = float(frame_times[cursor])
        cursor += stride
        if cursor >= len(frame_times):
            cursor -= len(frame_times)
        if rules.whole_ms:
            dt = max(1, math.floor((dt + EPSILON) * 1000)) / 1000
        held = wall_clock < body.hold_time - EPSILON
        wall_clock += dt
        if dt > rules.max_dt + EPSILON:
            time_lost += dt - rules.max_dt
            dt = rules.max_dt
        banked = banked + dt if rules.tick else dt
        work_before, steps_before, y_before, velocity_before = work, steps, y, (vx, vy)

        if rules.logic_each_frame:
            gravity, vy, already_cut = pick_gravity(body, rules, held, already_cut, game_time, vy)
            tied = tied or abs(vy) <= body.same_speed

        while banked > 0 and banked >= rules.tick - EPSILON and work <= allowance:
            if not rules.logic_each_frame:
                gravity, vy, already_cut = pick_gravity(body, rules, held, already_cut, game_time, vy)
                tied = tied or abs(vy) <= body.same_speed
            h = rules.tick or (rules.max_step if banked > rules.max_step + EPSILON else banked)
            last_x, last_y, last_vx, last_vy = x, y, vx, vy
            (dx, dy, vx, vy), bit = step(body, rules, gravity, vx, vy, h)
            x += dx
            y += dy
            game_time += h
            banked -= h
            work += rules.substeps
            if not abs(vx) + abs(vy) < RUNAWAY_SPEED:
                status = UNSTABLE
                break
            if status != FLYING:
                continue  # the frame runs to its end, but the flight has been measured

            capped = capped or bit
            longest_squared = max(longest_squared, dx * dx + dy * dy)
            if y > apex_height + EPSILON:
                apex_time, apex_height = game_time, y
            if steps < len(step_log):
                write_row(step_log[steps], (game_time, x, y))
            steps += 1

            landed = dy < 0 and y <= landing_height + EPSILON
            if landed or game_time >= body.lifetime - EPSILON:
                share = min(1.0, 1 - (game_time - body.lifetime) / h)  # of this step, until the end
                if landed:
                    share = max(0.0, min(share, (landing_height - last_y) / dy))
                run["airtime"] = max(0.0, game_time - h + share * h)
                run["range"], run["end_y"] = last_x + share * dx, last_y + share * dy
                run["end_vx"] = last_vx + share * (vx - last_vx)
                run["end_vy"] = last_vy + share * (vy - last_vy)
                status = NEVER_UP if landed and apex_height < landing_height - EPSILON else ENDED

        if frames < len(frame_log):
            behind = 1 - max(0.0, banked) / rules.tick if rules.interpolate and rules.tick else 0.0
            drawn_x, drawn_y = x - behind * (x - last_x), y - behind * (y - last_y)
            write_row(frame_log[frames], (wall_clock, drawn_x, drawn_y, vx, vy, banked))
        frames += 1
        work = max(work, work_before + 1)
        if work > allowance:
            status = OUT_OF_STEPS
        elif status == FLYING and wall_clock > FLIGHT_SECONDS + 1:
            status = NEVER_DOWN
        elif status == FLYING and can_stick and steps > steps_before and y >= y_before and (vx, vy) == velocity_before:
            sustained = game_time - dt - rules.tick < body.sustain_time
            if not held or (body.hold_time == math.inf and not sustained):  # no rule is left that could free it
                status, apex_height = NEVER_DOWN, max(apex_height, y + vy * (FLIGHT_SECONDS - game_time))

    run["status"], run["frames"], run["steps"], run["work"] = status, frames, steps, work
    run["apex_time"], run["apex_height"] = apex_time, apex_height
    run["max_step_distance"], run["time_lost"] = math.sqrt(longest_squared), time_lost
    run["tied"], run["capped"] = tied, capped


@compiled
def fly_each(
    body: Body,
    rules: Rules,
    landing_height: float,
    frame_times: Floats,
    starts: Indices,
    strides: Indices,
    allowance: int,
    runs: Runs,
    frame_log: Floats,
    step_log: Floats,
) -> int:
    """Fly once from each start, into `runs`. Gives the work done, which is over `allowance` if it had to stop."""
    work = 0
    for i in range(len(runs)):
        start, stride = int(starts[i]), int(strides[i])
        fly(
            body, rules, landing_height, frame_times, start, stride, 0.0, allowance - work, runs[i], frame_log, step_log
        )
        work += int(runs[i]["work"])
        if work > allowance:
            break
    return work
