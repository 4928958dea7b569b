"""Games to record, written as a game would write them. They share no code with the stepper."""

import math
import random
from dataclasses import dataclass, field, replace
from types import SimpleNamespace

import numpy as np

from hangtime.physics.fitting.reading.trace import Trace

# Seconds, the direction held, and the button: the play that docs/traces.md asks for.
PLAY = [
    *[(0.3, 0, 0), (1.0, 0, 1), (0.4, 0, 0)],
    *[(0.08, 1, 1), (1.2, 1, 0)],
    *[(1.0, 1, 1), (0.4, 1, 0), (0.6, 0, 0)],
    *[(0.7, -1, 0), (0.17, -1, 1), (0.2, 1, 0), (0.9, 0, 0)],
    *[(0.7, 1, 0), (0.25, 1, 1), (0.75, 0, 1), (0.3, 0, 0)],
    *[(0.6, 1, 0), (0.6, -1, 0), (0.4, 0, 0)],
]
# For a test that needs no more, since a fit takes far less time with one axis or with few flights.
STANDING_JUMPS = [(0.2, 0, 0), (1, 0, 1), (0.1, 0, 0), (0.1, 0, 1), (1, 0, 0)]
RUNNING_JUMP = [(0.2, 0, 0), (0.4, 1, 0), (1, 1, 1), (0.4, 0, 0)]
OTHER_PLAY = [
    *[(0.2, 0, 0), (0.1, 1, 0), (0.13, 1, 1), (1.3, 1, 0), (0.22, 1, 1), (1.3, 1, 0), (0.7, 0, 0)],
    *[(1.0, -1, 1), (0.4, -1, 0), (0.05, -1, 1), (1.1, -1, 0)],
]


def frames(fps, unevenness=0.0, seed=0):
    chance = random.Random(seed)
    while True:
        yield (1 + chance.uniform(-unevenness, unevenness)) / fps


@dataclass(frozen=True)
class Platformer:
    """`params` and `loop` have Hangtime's names. `quirk` is the game's own extra code, run before each move."""

    params: dict
    loop: dict = field(default_factory=dict)
    forgets: tuple = ()  # where it leaves dt out: gravity, move, move_x, drag, steering; or puts it in: launch
    quirk: object = None
    floor: object = lambda x: 0.0
    ceiling: object = lambda x: math.inf
    walls: tuple = (-math.inf, math.inf)

    def record(self, times, play=PLAY):
        body = SimpleNamespace(x=0.0, y=0.0, vx=0.0, vy=0.0, grounded=True, held=False, cut=False, age=0.0, jumps=0)
        rows, ends, now, banked, was_down, pending = (
            [(0, 0, 0, 0, 0)],
            np.cumsum([s for s, _, _ in play]),
            0,
            0,
            0,
            False,
        )
        tick, last = 1 / self.loop["tick_rate"] if "tick_rate" in self.loop else 0, (0.0, 0.0)
        while now < ends[-1]:
            _, move, down = play[np.searchsorted(ends, now, "right")]
            dt = next(times)
            pending, was_down, now = pending or (down and not was_down), down, now + dt
            banked += min(dt, self.loop.get("max_dt", math.inf))
            while banked >= (tick or 1e-6) - 1e-9:
                h, last = tick or banked, (body.x, body.y)
                self._step(body, h, move, down, pending)
                banked, pending = banked - h, False
            behind = 1 - banked / tick if self.loop.get("interpolate") else 0
            rows.append((dt, body.x - behind * (body.x - last[0]), body.y - behind * (body.y - last[1]), down, move))
        dt, x, y, jump, move = np.array(rows, float).T.copy()
        return Trace(dt, x + 300, y - 480, jump == 1, move)

    def _step(self, body, h, move, down, pressed):
        p, jumps_last = self.params, self.loop.get("jump_order") == "last"

        def per(place):
            return 1 / 60 if place in self.forgets else h

        was_grounded = body.grounded
        jumps = pressed and (body.grounded or body.jumps < p.get("air_jumps", 0))
        if jumps:
            bonus = p.get("run_jump_bonus", 0) * min(1, abs(body.vx) / p["run_speed"])
            body.vy = p["v0"] + bonus if body.grounded else p.get("air_jump_v0", p["v0"])
            body.vy *= 60 * h if "launch" in self.forgets else 1
            body.jumps, body.grounded, body.held, body.cut, body.age = int(not body.grounded), False, True, False, 0.0
        body.held = body.held and down
        gravity = 0 if jumps and jumps_last else self._gravity(body)

        boost = p.get("takeoff_boost", 0) * move * (jumps and was_grounded)
        body.vx += 0 if jumps_last else boost
        self._steer(body, move, body.grounded or (was_grounded and jumps_last), per("steering"))
        body.vx += boost if jumps_last else 0

        old_vy = body.vy
        body.vy = (body.vy - gravity * per("gravity")) * math.exp(-p.get("drag", 0) * per("drag"))
        body.vy = max(body.vy, -p.get("max_fall_speed", math.inf))
        if self.quirk:
            self.quirk(body, h, move, down)
        share = {"explicit_euler": 0, "velocity_verlet": 0.5}.get(self.loop.get("integrator"), 1)
        body.age += h
        self._move(
            body,
            body.vx * (per("move") if "move" in self.forgets else per("move_x")),
            (old_vy + share * (body.vy - old_vy)) * per("move"),
        )

    def _gravity(self, body):
        p = self.params
        if not body.held and body.vy > 0:
            body.vy = min(
                body.vy * (1 if body.cut else p.get("release_speed_scale", 1)), p.get("release_speed_cap", 1e9)
            )
            body.cut = True
        gravity = p["gravity_up"] if body.vy >= 0 else p.get("gravity_down", p["gravity_up"])
        if body.vy > 0 and not body.held:
            gravity *= p.get("hold_penalty", 1)
        if body.held and abs(body.vy) < p.get("apex_threshold", 0):
            gravity *= p["apex_gravity_scale"]
        return 0 if body.held and body.age < p.get("sustain_time", 0) - 1e-9 else gravity

    def _steer(self, body, move, on_ground, h):
        p = self.params
        goal, ground = move * p["run_speed"], p.get("ground_accel", 0)
        accel = ground if on_ground else p.get("air_accel", ground)
        if not move:
            accel = p.get("ground_decel" if on_ground else "air_decel", accel)
        by = (accel or math.inf) * h
        if body.vx * move < -1e-7:
            by *= p.get("turn_scale", 1)
        elif body.vx * move > p["run_speed"] + 1e-7:
            by *= p.get("overspeed_scale", 1)
        if p.get("steering") == "proportional":
            body.vx += (goal - body.vx) * min(1, by / p["run_speed"])
        else:
            body.vx += max(-by, min(by, goal - body.vx))

    def _move(self, body, dx, dy):
        if self.loop.get("round_move"):
            dx, dy = (math.copysign(math.floor(abs(each) + 0.5), each) for each in (dx, dy))
        x = min(max(body.x + dx, self.walls[0]), self.walls[1])
        if self.floor(x) > body.y + 1e-9:
            inside, x = x, body.x
            for _ in range(50):  # up to the step's face
                middle = (x + inside) / 2
                x, inside = (x, middle) if self.floor(middle) > body.y + 1e-9 else (middle, inside)
        if x != body.x + dx:
            body.vx = 0.0
        body.x, body.y = x, body.y + dy
        if body.y > self.ceiling(x):
            body.y, body.vy, body.age = self.ceiling(x), 0.0, math.inf
        body.grounded = body.y <= self.floor(x) and body.vy <= 0
        if body.grounded:
            body.y, body.vy, body.jumps, body.held = self.floor(x), 0.0, 0, False


def shoot(params, times, loop=(), forgets=(), angles=None, bounce=0.0):
    """Shots from 1.5 above the ground, each put back at the muzzle half a second after it lands."""
    loop, rows, banked = dict(loop), [], 0.0
    tick = 1 / loop["tick_rate"] if "tick_rate" in loop else 0
    for angle in angles or [params["angle_deg"]]:
        place, velocity, landed = 1.5j, None, 0.0
        rows.append((next(times) if rows else 0, place.real, place.imag))
        banked = (banked + rows[-1][0]) % (tick or 1e-12)
        while landed < 0.5:
            dt = next(times)
            banked += dt
            while banked >= (tick or 1e-6) - 1e-9:
                h = tick or banked
                banked -= h
                per = {name: 1 / 60 if name in forgets else h for name in ("gravity", "drag", "move")}
                if velocity is None:
                    velocity = params["v0"] * np.exp(1j * math.radians(angle)) * (60 * h if "launch" in forgets else 1)
                old, drag = velocity, params.get("drag", 0) * per["drag"]
                velocity -= (
                    1j * params["gravity"] * per["gravity"] + params.get("quadratic_drag", 0) * abs(old) * old * h
                )
                velocity *= {"linear": 1 - drag, "pade": 1 / (1 + drag)}.get(loop.get("drag_form"), math.exp(-drag))
                share = {"explicit_euler": 0, "velocity_verlet": 0.5}.get(loop.get("integrator"), 1)
                if bounce or not landed:
                    place += (old + share * (velocity - old)) * per["move"]
                if place.imag < 0:
                    place, velocity, landed = complex(place.real), bounce * velocity.conjugate(), landed or 1e-9
            landed += dt * bool(landed)
            rows.append((dt, place.real, place.imag))
    return Trace(*np.array(rows).T.copy())


def as_csv(trace):
    """As a client's recorder writes it, with y down."""
    rows = zip(trace.dt, trace.x, -trace.y, trace.jump, trace.move, strict=True)
    return "dt,x,y,jump,move\n" + "".join(
        f"{dt:.9f},{x:.6f},{y:.6f},{jump:d},{move:g}\n" for dt, x, y, jump, move in rows
    )


def in_whole_pixels(trace):
    return replace(trace, x=np.rint(trace.x), y=np.rint(trace.y))


def noise_traces(count):
    """What no profile explains, by name. Each has `count` frames at 60 fps."""
    real = Platformer({"v0": 430, "gravity_up": 1150, "run_speed": 220}).record(frames(60), PLAY * (count // 600 + 1))
    real, noise = real.part(0, count), np.random.default_rng(1).normal(0, 2, (2, count))
    places = {"white noise": noise, "a random walk": noise.cumsum(1), "shaken play": np.array([real.x, real.y]) + noise}
    traces = {name: Trace(real.dt, x, y) for name, (x, y) in places.items()}
    return traces | {f"{name}, with inputs": replace(real, x=x, y=y) for name, (x, y) in places.items()}


def random_platformer(seed):
    """In pixels. Each has a few features, as real controllers do."""
    chance = random.Random(seed)
    between, maybe = chance.uniform, lambda share: chance.random() < share
    v0, run = between(300, 600), between(150, 300)
    gravity = v0 / between(0.3, 0.42)
    params = {"v0": v0, "gravity_up": gravity, "run_speed": run}
    releases = {
        "hold_penalty": between(1.6, 3.5),
        "release_speed_scale": between(0.3, 0.7),
        "release_speed_cap": v0 * between(0.2, 0.45),
    }
    if maybe(0.8):
        params.update([chance.choice(list(releases.items()))])
    if maybe(0.5):
        params["gravity_down"] = gravity * between(1.3, 2.2)
    if maybe(0.35):
        params["max_fall_speed"] = v0 * between(0.6, 0.8)
    if maybe(0.2):
        params |= {"apex_threshold": v0 * between(0.15, 0.3), "apex_gravity_scale": between(0.4, 0.7)}
    elif maybe(0.15):
        params["sustain_time"] = between(0.09, 0.15)
    if maybe(0.75):
        params["ground_accel"] = run * between(4, 10)
        if maybe(0.4):
            params["air_accel"] = params["ground_accel"] * between(0.4, 0.75)
        if maybe(0.3):
            params["ground_decel"] = params["ground_accel"] * between(1.4, 2)
        if maybe(0.3):
            params["steering"] = "proportional"
        if maybe(0.15):
            params["turn_scale"] = between(1.5, 2.5)
    loop = {"tick_rate": chance.choice([60, 60, 50, 30, 120])} if maybe(0.5) else {}
    loop |= chance.choice(
        [{}, {}, {"jump_order": "last"}, {"integrator": "explicit_euler"}, {"integrator": "velocity_verlet"}]
    )
    return Platformer(params, loop)
