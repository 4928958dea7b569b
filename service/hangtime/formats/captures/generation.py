"""Frame generation. The game never steps for a generated frame, so that frame's time belongs to the game's next."""

import re

import numpy as np
from numpy.typing import NDArray

from hangtime.formats.logs.table import LogTable, has_no_value

# The frame types that PresentMon itself counts as the application's. It writes `Unknown` for any other technique.
_FROM_THE_GAME = {"application", "notset", "not set"}
_MULTIPLIER = re.compile(r"\s*[xX]?(\d{1,2})")  # 2, 2x or 2.0
_PRESENT_TIMES = ("timeinseconds", "timeinms", "timeinqpc", "timeindatetime")
_IN_SECONDS = ("timeinseconds", "timeindatetime")
_THOUSANDTHS = re.compile(r"[.,]\d{3}")


class Generation:
    """Follows one swap chain's rows, and says which of them end a frame of the game's."""

    def __init__(self, table: LogTable, time_column: int) -> None:
        is_presentmon = table.column("msbetweenpresents", "swapchainaddress", "application") is not None
        self._type_column = table.column("frametype") if is_presentmon else None
        self._multiplier_column = table.column("framegenmultiplier")
        self._present_column, self._time_column = table.column(*_PRESENT_TIMES), time_column
        self._in_seconds = self._present_column == table.column(*_IN_SECONDS)
        self._clock_is_fine = False  # a spreadsheet may have rounded several presents to one time
        self._ends = bytearray()  # for each time that was kept, whether a frame of the game's ends with it
        self._unfinished = 0  # rows since the last that did
        self._previous: list[str] = []
        self.generated = 0

    @property
    def is_recorded(self) -> bool:
        return self._type_column is not None or self._multiplier_column is not None

    def is_generated(self, cells: list[str]) -> bool:
        """Asked once of each row, in order."""
        kind = "" if self._type_column is None else cells[self._type_column].strip().lower()
        generated = kind not in _FROM_THE_GAME and not has_no_value(kind)
        if self._multiplier_column is not None and (found := _MULTIPLIER.match(cells[self._multiplier_column])):
            generated |= self._unfinished + 1 < int(found[1])  # FrameView says only how many rows make a frame
        self._unfinished = self._unfinished + 1 if generated else 0
        self.generated += generated
        return generated

    def keeps(self, cells: list[str], generated: bool) -> bool:
        """False for a row that repeats the last present. PresentMon writes a row each time that one is displayed."""
        previous, self._previous = self._previous, cells
        if self._present_column is not None:
            at = cells[self._present_column].strip()
            if not self._clock_is_fine and not has_no_value(at) and "e" not in at.lower():
                self._clock_is_fine = not self._in_seconds or bool(_THOUSANDTHS.search(at))
            columns = (self._present_column, self._time_column)
            if previous and all(cells[column] == previous[column] for column in columns):
                if generated or not self._ends[-1]:
                    self._ends[-1] |= not generated
                    return False
                if self._clock_is_fine and not has_no_value(at):
                    self.generated += 1
                    return False
        self._ends.append(not generated)
        return True

    def game_frames(self, times: NDArray[np.float64]) -> tuple[NDArray[np.float64], int]:
        """From the times that were kept. Also gives 1 if the capture began part-way through a frame, which is lost."""
        ends = np.flatnonzero(np.frombuffer(self._ends, np.uint8)) + 1
        if len(ends) in (0, len(times)):
            return times[: len(ends)], 0
        frames = np.add.reduceat(times[: ends[-1]], np.r_[0, ends[:-1]])
        partial = int(len(ends) > 1 and ends[0] < ends[1] - ends[0])
        return frames[partial:], partial
