"""Logs that sample a frame at intervals. They miss most hitches, so they are refused."""

from array import array
from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from hangtime.errors import Invalid
from hangtime.formats.logs.table import LogTable
from hangtime.formats.numerals import read_numeral

_CLOCK_UNITS = (1e9, 1e6, 1e3, 1.0)  # how many make a second. MangoHud's is the first
_AGREEMENT = 1.1  # the most that a log of every frame is out by, as a ratio
_FEWEST_GAPS = 2


def refuse_afterburner(lines: Sequence[str]) -> None:
    if any("Hardware monitoring log v" in line for line in lines):
        raise _sampled(
            "This is MSI Afterburner's monitoring log, which holds one sample for each polling period and not every "
            "frame. Record with PresentMon or FrameView instead."
        )


class Clock:
    """MangoHud's `elapsed` column. In a log of every frame, it moves on by each frame's time."""

    def __init__(self, column: int) -> None:
        self._column = column
        self._readings = array("d")

    @classmethod
    def of(cls, table: LogTable) -> "Clock | None":
        column = table.column("elapsed")
        return cls(column) if column is not None and "fps" in table.keys else None

    def add(self, cells: list[str]) -> None:
        cell = cells[self._column]
        if cell.isdecimal() and len(cell) < 20:
            self._readings.append(float(cell))
        elif (numeral := read_numeral(cell)).is_number and abs(value := numeral.value()) < 1e20:
            self._readings.append(value)

    def require_every_frame(self, frame_times: NDArray[np.float64]) -> None:
        gaps = np.diff(self._readings)
        if len(gaps) < _FEWEST_GAPS or not gaps.any() or np.mean(gaps < 0) > 0.25:  # then it is no clock
            return
        gaps = gaps[gaps >= 0]  # it starts again where two logs were joined
        # Either may agree: the means do if the clock is coarse, and the medians if a loading screen was cut out.
        ratios = np.array([gaps.mean() / frame_times[1:].mean(), np.median(gaps) / np.median(frame_times)])
        if not any(1 / _AGREEMENT < ratio / unit < _AGREEMENT for ratio in ratios for unit in _CLOCK_UNITS):
            raise _sampled(
                f"This log holds samples and not every frame: its {len(frame_times):,} frame times add up to "
                f"{frame_times.sum():.3g} s, which is not what its `elapsed` column shows. "
                "Record again with `log_interval=0` in MangoHud's configuration."
            )


def _sampled(detail: str) -> Invalid:
    return Invalid.at("", detail, code="sampled_capture")
