"""Takes: inputs played by the game's own controller, on a test floor."""

from dataclasses import dataclass
from itertools import pairwise

from hangtime.cli.godot.actions import FLOOR, LANDING
from hangtime.cli.godot.running import Godot, Json

Stretch = tuple[int, int, bool]  # ticks, the direction held, and whether jump is down

_RISE = 1.0  # px/s; a gain in upward speed that no rounding makes


@dataclass(frozen=True)
class Take:
    """Row 0 is at rest, and row n is the end of tick n."""

    inputs: list[Stretch]
    boxes: list[Json]
    rows: list[list[float]]  # x, y, and whether it is on the floor
    tick_rate: int

    def take_offs(self) -> list[int]:
        """The ticks in which the body began to rise, or rose faster."""
        speeds = [0.0, *((b[1] - a[1]) * self.tick_rate for a, b in pairwise(self.rows))]
        least = max(speeds) / 10 + 10 * _RISE
        gains = [tick for tick in range(1, len(speeds)) if speeds[tick] > max(speeds[tick - 1] + _RISE, least)]
        return [tick for tick in gains if tick - 1 not in gains]

    def first(self, on_floor: bool, after: int = 0) -> int:
        """The first later tick that ends so, or else the last."""
        ticks = range(after + 1, len(self.rows))
        return next((tick for tick in ticks if bool(self.rows[tick][2]) == on_floor), len(self.rows) - 1)

    def as_trace(self, delay: int) -> Json:
        """With each press in the tick in which the game acts on it."""
        keys = [(0, False), *((move, jump) for ticks, move, jump in self.inputs for _ in range(ticks))]
        frames = [
            {"dt": 1 / self.tick_rate, "x": x, "y": y, "move": keys[tick][0], "jump": keys[max(0, tick - delay)][1]}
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

    def record(self, inputs: list[Stretch], ledge: tuple[float, float] | None = None, wall: float = 0) -> Take:
        """With a `ledge`, the floor ends so far to the right, and the next is so far below. So far off is a `wall`."""
        boxes, lift = [FLOOR], 0.0
        if ledge:
            end, lift = ledge
            boxes = [FLOOR | {"w": end - FLOOR["x"], "y": -8, "h": 8}, FLOOR | {"y": FLOOR["y"] - lift}]
        if wall:
            boxes.append({"x": wall, "y": 0, "w": 200, "h": 8_000})
        answer = self.godot.ask(
            "record", self.opening, LANDING, boxes=boxes, lift=lift, inputs=held(inputs, self.actions)
        )
        self.is_rigid, self.moves_in_frames = answer["is_rigid"], answer["in_frames"]
        self.resizes |= answer["resizes"]
        return Take(inputs, boxes, answer["rows"], self.godot.tick_rate)


def held(inputs: list[Stretch], actions: dict[str, str]) -> list[tuple[int, list[str]]]:
    """As the probe takes them."""
    moves = {-1: [actions["left"]], 0: [], 1: [actions["right"]]}
    return [(ticks, moves[move] + [actions["jump"]] * jump) for ticks, move, jump in inputs]
