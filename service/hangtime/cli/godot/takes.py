"""Takes: inputs played by the game's own controller, on a test floor."""

from dataclasses import dataclass, replace
from itertools import pairwise
from typing import NamedTuple

from hangtime.cli.godot.actions import FLOOR, LANDING
from hangtime.cli.godot.running import Godot, Json

_RISE = 1.0  # px/s; a gain in upward speed that no rounding makes


class Held(NamedTuple):
    ticks: int
    move: int = 0
    jump: bool = False
    dash: bool = False
    climb: int = 0


@dataclass(frozen=True)
class Take:
    """Row 0 is at rest, and row n is the end of tick n."""

    inputs: list[Held]
    boxes: list[Json]
    rows: list[list[float]]  # x, y, and whether it is on the floor
    tick_rate: int

    def take_offs(self) -> list[int]:
        """The ticks in which the body began to rise, or rose faster."""
        speeds = [0.0, *((b[1] - a[1]) * self.tick_rate for a, b in pairwise(self.rows))]
        least = max(speeds) / 10 + 10 * _RISE
        gains = [tick for tick in range(1, len(speeds)) if speeds[tick] > max(speeds[tick - 1] + _RISE, least)]
        return [tick for tick in gains if tick - 1 not in gains]

    def velocity(self, tick: int) -> tuple[float, float]:
        (x, y, _), (next_x, next_y, _) = self.rows[tick - 1 : tick + 1]
        return (next_x - x) * self.tick_rate, (next_y - y) * self.tick_rate

    def first(self, on_floor: bool, after: int = 0) -> int:
        """The first later tick that ends so, or else the last."""
        ticks = range(after + 1, len(self.rows))
        return next((tick for tick in ticks if bool(self.rows[tick][2]) == on_floor), len(self.rows) - 1)

    def straight_up(self) -> "Take":
        """Its heights alone."""
        inputs, rows = [each._replace(move=0) for each in self.inputs], [[0.0, *row[1:]] for row in self.rows]
        return replace(self, inputs=inputs, rows=rows)

    def as_trace(self, delay: int) -> Json:
        """With each press of jump in the tick in which the game acts on it."""
        keys = [Held(1), *(each for each in self.inputs for _ in range(each.ticks))]
        frames = [
            {"dt": 1 / self.tick_rate, "x": x, "y": y, "jump": keys[max(0, tick - delay)].jump}
            | {"move": keys[tick].move, "dash": keys[tick].dash, "climb": keys[tick].climb}
            for tick, (x, y, _) in enumerate(self.rows)
        ]
        return {"frames": frames, "y": "up"}


@dataclass
class Studio:
    godot: Godot
    opening: Json
    actions: dict[str, str]
    is_rigid: bool = False
    moves_in_frames: bool = False  # in `_process`, and so with no fixed tick
    resizes: bool = False

    def ticks(self, seconds: float) -> int:
        return max(1, round(seconds * self.godot.tick_rate))

    def record(self, inputs: list[Held], ledge: tuple[float, float] | None = None, wall: float = 0) -> Take:
        """With a `ledge`, the floor ends so far to the right, and the next is so far below. So far off is a `wall`."""
        boxes, lift, keys = [FLOOR], 0.0, [each for each in inputs if each.ticks > 0]
        if ledge:
            end, lift = ledge
            boxes = [FLOOR | {"w": end - FLOOR["x"], "y": -8, "h": 8}, FLOOR | {"y": FLOOR["y"] - lift}]
        if wall:
            boxes.append({"x": wall, "y": -lift, "w": 200, "h": 8_000 + lift})
        answer = self.godot.ask(
            "record", self.opening, LANDING, boxes=boxes, lift=lift, inputs=held(keys, self.actions)
        )
        self.is_rigid, self.moves_in_frames = answer["is_rigid"], answer["in_frames"]
        self.resizes |= answer["resizes"]
        return Take(keys, boxes, answer["rows"], self.godot.tick_rate)


def held(inputs: list[Held], actions: dict[str, str]) -> list[tuple[int, list[str]]]:
    """As the probe takes them. A key for which the game has no action is left out."""
    return [(each.ticks, [actions[move] for move in moves_in(each) if move in actions]) for each in inputs]


def moves_in(keys: Held) -> list[str]:
    steering = {"left": keys.move < 0, "right": keys.move > 0, "up": keys.climb > 0, "down": keys.climb < 0}
    return [move for move, is_held in (steering | {"jump": keys.jump, "dash": keys.dash}).items() if is_held]
