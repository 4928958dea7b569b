"""What a real build did, a row a frame."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import Any

import numpy as np
from numpy.typing import NDArray

from hangtime.physics.jit import Floats

Flags = NDArray[np.bool_]

INPUTS = ("jump", "move", "dash", "climb")  # the optional columns
BUTTONS = ("jump", "dash")  # 0 or 1, where the others go from -1 to 1

_GRIDS = (1.0, 0.5, 0.25, 0.125, 0.1, 1 / 16, 1 / 32, 0.01, 1 / 256, 0.001, 0.0001)  # that positions are rounded to
_FEWEST_PLACES = 8  # fewer could lie on a grid by chance
_WRITTEN_TO = 5.1e-6  # s, the most by which five decimals round a frame's length
_CURVE_SECONDS = (0.04, 0.08, 0.16)  # to either side of a moment: long enough for whole pixels, short enough for a hop


@dataclass(frozen=True, eq=False)
class Trace:
    """Row i holds the position at the end of frame i, and the input read during it. Row 0 only says where it starts."""

    dt: Floats  # s; 0 in row 0
    x: Floats
    y: Floats  # up
    jump: Flags | None = None
    move: Floats | None = None
    dash: Flags | None = None
    climb: Floats | None = None
    name: str = ""

    def __len__(self) -> int:
        return len(self.dt)

    def part(self, first: int, count: int) -> "Trace":
        rows = slice(first, first + count)
        columns = {name: values[rows] for name, values in self.columns.items()}
        return Trace.of(columns | {"dt": np.concatenate([[0.0], self.dt[rows][1:]])}, self.name)

    @classmethod
    def of(cls, columns: Mapping[str, Floats], name: str = "") -> "Trace":
        given: dict[str, Any] = {each: values == 1 if each in BUTTONS else values for each, values in columns.items()}
        return cls(**given, name=name)

    @property
    def columns(self) -> dict[str, Floats]:
        """Those that it has."""
        return {name: getattr(self, name) for name in ("dt", "x", "y", *INPUTS) if getattr(self, name) is not None}

    @property
    def has_inputs(self) -> bool:
        """Those without which no move is looked for."""
        return self.jump is not None and self.move is not None

    @cached_property
    def t(self) -> Floats:
        return np.cumsum(self.dt)

    @cached_property
    def frame_seconds(self) -> float:
        """The median length of a frame."""
        return float(np.median(self.dt[self.dt > 0]))

    @cached_property
    def is_steady(self) -> bool:
        """Whether most frames have the very same length."""
        return bool((np.abs(self.dt - self.frame_seconds) < _WRITTEN_TO).mean() > 0.5)

    @cached_property
    def exact_dt(self) -> Floats:
        """With 0.016666667 put back to 1/60, so that what is a tie at that frame rate stays one."""
        frame, whole_ms = 1 / max(1, round(1 / self.frame_seconds)), np.abs(self.dt - self.dt.round(3)) < 1e-9
        return np.where(self.is_steady & (np.abs(self.dt - frame) < _WRITTEN_TO) & ~whole_ms, frame, self.dt)

    @cached_property
    def rounding(self) -> float:
        """The grid that positions were rounded to, such as 1 for whole pixels. 0 if there is none to be seen."""
        places = np.concatenate([np.unique(self.x - self.x[0]), np.unique(self.y - self.y[0])])
        if len(places) < _FEWEST_PLACES:
            return 0.0
        return next((grid for grid in _GRIDS if np.abs(places / grid - np.rint(places / grid)).max() < 1e-3), 0.0)


def fall_direction(dt: Floats, y: Floats) -> int:
    """-1 if things fall toward smaller y, 1 if toward larger, and 0 if nothing falls.

    A flight bends toward the ground all the time, and a take-off or a landing bends away only for a moment. So each
    moment has a vote, of limited weight.
    """
    t, votes = np.cumsum(dt), []
    for seconds in _CURVE_SECONDS:
        inner = (t >= seconds) & (t <= t[-1] - seconds)
        before, after = y[inner] - np.interp(t[inner] - seconds, t, y), np.interp(t[inner] + seconds, t, y) - y[inner]
        least = 1e-3 * np.abs(after).max(initial=0)
        bends = (after - before)[(np.abs(before) > least) & (np.abs(after) > least)]
        if len(bends) and (usual := np.quantile(np.abs(bends), 0.5)) + np.abs(bends).mean() > least / 10:
            votes.append(np.clip(bends / max(usual, least / 10), -1, 1).mean())
    return int(np.sign(sum(votes)))
