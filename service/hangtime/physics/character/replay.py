"""Playing given inputs, and reporting every frame."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Annotated

import numpy as np

from hangtime.physics.character.keys import Inputs, Stretch
from hangtime.physics.character.move_names import MoveName, names_of
from hangtime.physics.character.player import at_rest, play_frame
from hangtime.physics.character.state import Player
from hangtime.physics.jit import Floats, Indices, compiled, write_row
from hangtime.physics.model.levels import Level, Place
from hangtime.physics.stepping.flight import Flight
from hangtime.physics.stepping.stages.measuring import RUNAWAY_SPEED
from hangtime.physics.stepping.stepper import frame_row
from hangtime.physics.stepping.structs import Params, Rules
from hangtime.physics.world.areas import UNTOUCHED
from hangtime.physics.world.building import flat_ground, world_of
from hangtime.physics.world.world import World

COLUMNS = ("t", "x", "y", "vx", "vy", "grounded", "begun")


@dataclass(frozen=True)
class PlayedFrame:
    t: float
    x: float
    y: float
    vx: float
    vy: float
    grounded: bool


@dataclass(frozen=True)
class BegunMove:
    name: MoveName
    frame: Annotated[int, "The place in `frames` of the end of the frame in which it began."]


@dataclass(frozen=True)
class Replay:
    frames: Annotated[list[PlayedFrame], "First the start, then the end of each frame."]
    goals: Annotated[list[str], "The goals touched, in that order."]
    died: Annotated[bool, "Then `frames` ends with the frame in which it happened."]
    moves: Annotated[list[BegunMove], "In order."]


def replay(
    flight: Flight,
    frame_times: Sequence[float],
    inputs: Sequence[Stretch],
    level: Level | None = None,
    start: Place | None = None,
) -> Replay:
    """`frame_times` repeat as needed. With no level, the ground is flat and the start is its origin."""
    world, goals = (world_of(level), level.goals) if level else (flat_ground(), ())
    start = start or (level.start if level else Place(0.0, 0.0))
    stretches = np.array([(each.move, each.jump, each.dash, each.climb) for each in inputs], np.float64).reshape(-1, 4)
    held = np.repeat(stretches, [each.frames for each in inputs], axis=0)
    times = np.resize(np.array(frame_times, np.float64), len(held))

    played = np.minimum(times, flight.loop.max_dt or np.inf).sum()
    flight.budget.expect(flight.loop.most_steps(len(times), played))

    log, touched = np.empty((len(held) + 1, len(COLUMNS))), np.full(len(world.shapes), UNTOUCHED)
    player = at_rest(flight.params, flight.rules, world, float(start.x), float(start.y))
    given = flight.params, flight.rules, world, player, times, held
    frames, died, work = play(*given, flight.budget.left, touched, log)
    flight.budget.spend(work)
    if not np.abs(log[: frames + 1, COLUMNS.index("vy")]).max() < RUNAWAY_SPEED:
        raise flight.unstable()

    in_order = sorted((touched[i], i) for i in range(len(goals)) if touched[i] != UNTOUCHED)
    logged = log[: frames + 1].tolist()
    rows = [PlayedFrame(t, x, y, vx, vy, bool(grounded)) for t, x, y, vx, vy, grounded, _ in logged]
    moves = [BegunMove(name, frame) for frame, row in enumerate(logged) if row[-1] for name in names_of(int(row[-1]))]
    return Replay(rows, [goals[i].name for _, i in in_order], died, moves)


@compiled
def play(
    params: Params,
    rules: Rules,
    world: World,
    player: Player,
    frame_times: Floats,
    held: Floats,
    allowance: int,
    touched: Indices,
    log: Floats,
) -> tuple[int, bool, int]:
    """`held` has each frame's Inputs. Fills in `log` with COLUMNS.

    Gives the frames played, whether the body died, and the work done.
    """
    frame, work = 0, 0
    while True:
        t, x, y, vx, vy = frame_row(rules, player.state, player.last)
        write_row(log[frame], (t, x, y, vx, vy, 1.0 if player.button.grounded else 0.0, float(player.begun)))
        if frame == len(held) or player.dead or work > allowance:
            return frame, player.dead, work
        inputs = Inputs(float(held[frame, 0]), bool(held[frame, 1]), bool(held[frame, 2]), float(held[frame, 3]))
        player, done = play_frame(params, rules, world, player, inputs, float(frame_times[frame]), touched, frame)
        frame, work = frame + 1, work + done
