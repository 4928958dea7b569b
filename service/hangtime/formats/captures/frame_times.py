"""Frame-time captures: the logs of PresentMon, FrameView, MangoHud and Unreal, or one column of times."""

import re
from array import array
from dataclasses import dataclass, field
from itertools import chain, islice
from typing import BinaryIO

import numpy as np
from numpy.typing import NDArray

from hangtime import limits, names
from hangtime.errors import Fault, Invalid, did_you_mean
from hangtime.formats.captures.generation import Generation
from hangtime.formats.captures.layout import Layout, find_layout, without_unit
from hangtime.formats.captures.sampling import Clock
from hangtime.formats.logs.lines import LogKind, LogLines
from hangtime.formats.logs.table import PREAMBLE_LINES, Rows, has_no_value
from hangtime.formats.numerals import read_numeral
from hangtime.formats.text import COMMA, POINT, quoted

UNITS = {"ms": 1e3, "s": 1.0, "us": 1e6}  # how many make a second

_MOST_SOURCES = 1000  # applications, or swap chains of one
_SURELY_MS = (1, 500)  # a typical frame outside this could as well be in seconds or microseconds
_LONGEST_APPLICATION = 255  # characters, as for a file's name

# Nearly every cell is like this, and needs no more than float(). Three decimals could be thousands.
_ORDINARY = re.compile(r"[0-9]{1,8}(?:([.,])([0-9]{1,20}))?")
_UNREAL_METADATA = re.compile(r"\[\w+\]")  # the first cell of its last row


@dataclass(frozen=True, eq=False)
class Capture:
    frame_times: NDArray[np.float64]  # s, each finite and above 0
    skipped: int  # rows with no time (NA, empty or 0), and a half-written last line
    generated: int  # rows that were not the game's own frames
    application: str | None  # as the file spells it; None when it names none
    sha256: str  # of the file's bytes

    @property
    def mean_fps(self) -> float:
        return len(self.frame_times) / float(self.frame_times.sum())


def read_capture(
    stream: BinaryIO, application: str | None = None, unit: str | None = None, encoding: str | None = None
) -> Capture:
    """The frames of one application's busiest swap chain. `unit` overrides whatever the file says or suggests."""
    if unit is not None and unit not in UNITS:
        raise Invalid.at("/unit", f"{quoted(unit)} is not a unit of time. {did_you_mean('', UNITS)}")
    kind = LogKind("capture", limits.CAPTURE_BYTES, limits.CAPTURE_FRAMES)
    source = LogLines(stream, kind, encoding)
    lines = iter(source)
    start = list(islice(lines, PREAMBLE_LINES))
    layout = find_layout(start)
    frames = _Frames(layout, application, kind)
    rows = Rows(layout.table, chain(start[layout.table.preamble :], lines))
    for row, cells in rows:
        frames.add(cells, row)

    row, last = rows.last
    ends_in_time = source.ends_mid_line and len(last) == layout.time_column + 1
    is_cut = rows.last_lost_cells or (ends_in_time and frames.lost_digits(last[-1].strip()))
    half_written = is_cut and not frames.is_metadata(last)
    if last and not half_written:
        frames.add(last, row)

    name, busiest = frames.choose()
    times, partial = frames.settle_marks(busiest, unit or layout.unit), 0
    if busiest.generation:
        times, partial = busiest.generation.game_frames(times)
    if not len(times):
        raise Invalid.at("", "Every frame in the capture is a generated one. Capture a longer run.", code="no_frames")
    times /= UNITS[_settle_unit(times, layout, unit)]  # in place, since there can be 16 MB of them
    if busiest.clock and len(times) > 1:
        busiest.clock.require_every_frame(times)
    generated = busiest.generation.generated if busiest.generation else 0
    return Capture(times, busiest.skipped + half_written + partial, generated, name, source.sha256)


@dataclass
class _SwapChain:
    generation: Generation | None  # None when the file cannot tell
    clock: Clock | None
    times: "array[float]" = field(default_factory=lambda: array("d"))  # any lone mark read as a decimal mark
    doubts: bytearray = field(default_factory=bytearray)  # for each time, the mark that may mean thousands, or 0
    skipped: int = 0


class _Frames:
    """Gathers the times of the wanted application, and only the names of the others."""

    def __init__(self, layout: Layout, wanted: str | None, kind: LogKind) -> None:
        self._layout, self._kind, self._width = layout, kind, len(layout.table.headers)
        self._wanted = wanted if layout.application_column is not None else None
        self._kept: dict[str, bool] = {}  # by application, in order of appearance
        self._chains: dict[tuple[str, ...], _SwapChain] = {}
        self._count = 0
        self._decimal_marks: set[str] = set()
        self._first_doubt: dict[str, tuple[int, str]] = {}  # row and cell, by mark

    def add(self, cells: list[str], row: int) -> None:
        layout = self._layout
        if layout.is_unreal and self.is_metadata(cells):
            return
        if len(cells) > self._width and not layout.is_unreal:
            mend = "If its numbers have decimal commas, save it with semicolons between the cells."
            raise self._fault(row, f"has {len(cells)} cells under {self._width} headers. {mend}")
        cells = cells + [""] * (self._width - len(cells))
        time = cells[layout.time_column].strip()
        if time == layout.header:  # two captures joined end to end, or Unreal's closing header
            return
        name = "" if layout.application_column is None else cells[layout.application_column].strip()
        if not (self._kept[name] if name in self._kept else self._meet(name, row)):
            return
        key = (name, *[cells[column] for column in layout.chain_columns])
        swap_chain = self._chains.get(key) or self._start_chain(key, row)
        value, doubt = self._read(time, row)
        generation = swap_chain.generation
        generated = generation is not None and generation.is_generated(cells)
        if value < limits.SMALLEST_NUMBER:  # PresentMon gives 0 to a first frame, and as a generated one's FrameTime
            swap_chain.skipped += not generated
            return
        if generation and not generation.keeps(cells, generated):
            return
        if swap_chain.clock:
            swap_chain.clock.add(cells)
        swap_chain.times.append(value)
        swap_chain.doubts.append(doubt)
        self._count += 1
        if self._count > self._kind.most_frames:
            raise self._kind.too_many_frames()

    def is_metadata(self, cells: list[str]) -> bool:
        return self._layout.is_unreal and bool(_UNREAL_METADATA.fullmatch(cells[0]))

    def _start_chain(self, key: tuple[str, ...], row: int) -> _SwapChain:
        if len(self._chains) == _MOST_SOURCES:
            raise self._fault(row, f"brings the swap chains to over {_MOST_SOURCES:,}. Send a shorter capture.")
        generation = Generation(self._layout.table, self._layout.time_column)
        self._chains[key] = _SwapChain(generation if generation.is_recorded else None, Clock.of(self._layout.table))
        return self._chains[key]

    def _meet(self, name: str, row: int) -> bool:
        if len(self._kept) == _MOST_SOURCES or len(name) > _LONGEST_APPLICATION or "\0" in name:
            raise self._fault(row, f"has {quoted(name)} where an application's name should be. Capture it again.")
        wanted = self._wanted or next(iter(self._kept), name)
        self._kept[name] = _program(name) == _program(wanted)
        return self._kept[name]

    def _read(self, cell: str, row: int) -> tuple[float, int]:
        """The cell's value, 0 for none, and its mark if that could also separate thousands."""
        cell = without_unit(cell)
        if ordinary := _ORDINARY.fullmatch(cell):
            mark, decimals = ordinary.groups("")
            value = float(cell.replace(COMMA, POINT))
            if len(decimals) == 3 and 1 <= value < 1000:
                self._first_doubt.setdefault(mark, (row, cell))
                return value, ord(mark)
        elif has_no_value(cell):
            return 0, 0
        else:
            numeral = read_numeral(cell)
            mark = numeral.decimal_mark or ""
            value = numeral.value(COMMA if COMMA in cell else POINT) if numeral.is_number else -1.0
            if not 0 <= value <= limits.LARGEST_NUMBER:
                raise self._fault(row, f"has {quoted(cell)}, which is not a frame's time. Mend or remove that row.")
        if mark:
            self._decimal_marks.add(mark)
        return value, 0

    def lost_digits(self, time: str) -> bool:
        """Whether the file's last text is a time cut short. Plenty of whole files have no final line end."""
        if time.endswith((POINT, COMMA)) or time == "N":
            return True
        earlier = max((each.times for each in self._chains.values()), key=len, default=None)
        return bool(earlier and re.fullmatch(r"[0-9]+", time) and 4 * float(time) < np.median(earlier[-100:]))

    def choose(self) -> tuple[str | None, _SwapChain]:
        applications = sorted(self._kept, key=str.lower)
        listed = ", ".join(applications)
        if self._wanted and applications and not any(self._kept.values()):
            detail = f"The capture has no frames of {quoted(self._wanted)}. Set `application` to one of: {listed}."
            raise Invalid.at("/application", detail, code="unknown_application", applications=applications)
        if not self._wanted and not all(self._kept.values()):
            detail = f"The capture holds several applications. Set `application` to one of: {listed}."
            raise Invalid.at("/application", detail, code="several_applications", applications=applications)
        if not self._count:
            raise Invalid.at("", "The capture has no frame with a time. Capture a longer run.", code="no_frames")
        (name, *_), busiest = max(self._chains.items(), key=lambda item: len(item[1].times))
        return name or None, busiest

    def settle_marks(self, swap_chain: _SwapChain, unit: str | None) -> NDArray[np.float64]:
        """The times, with each like `1,250` read as the file's other numbers show."""
        times = np.frombuffer(swap_chain.times)
        for mark, (row, cell) in self._first_doubt.items():
            doubtful = np.frombuffer(swap_chain.doubts, np.uint8) == ord(mark)
            if mark in self._decimal_marks or (mark == POINT and self._layout.table.delimiter == COMMA):
                continue
            rivals = np.count_nonzero(swap_chain.doubts) - doubtful.sum()  # those with the other mark
            if self._decimal_marks or unit == "us" or rivals > doubtful.sum():
                times[doubtful] = np.round(times[doubtful] * 1000)
            elif mark == COMMA and 0 < doubtful.mean() < 0.5:
                detail = f"has {quoted(cell)}, where the comma could mark decimals or thousands. Write it without."
                raise self._fault(row, detail, code="ambiguous_number")
        return times

    def _fault(self, row: int, detail: str, code: str = "invalid_capture") -> Invalid:
        return Invalid.listing([Fault("", f"Row {row} {detail}", row=row, column=self._layout.header)], code=code)


def _program(application: str) -> str:
    return names.fold(application.strip()).removesuffix(".exe")


def _settle_unit(times: NDArray[np.float64], layout: Layout, given: str | None) -> str:
    typical = float(np.median(times))
    rates = {unit: per_second / typical for unit, per_second in UNITS.items()}
    possible = [unit for unit, fps in rates.items() if limits.MIN_FPS <= fps <= limits.MAX_FPS]
    if given is None and len(times) >= 20 and (times[1:] > times[:-1]).all() and times[-1] > 10 * times[0]:
        detail = "The times only ever rise, like a clock's. Send how long each frame took, not when it began."
        raise Invalid.at("", detail, code="not_a_capture")
    stated = given or layout.unit
    if stated is not None and stated in possible:
        return stated
    if stated is None and _SURELY_MS[0] <= typical <= _SURELY_MS[1]:
        return "ms"
    if not possible:
        bounds = f"{limits.MIN_FPS} to {limits.MAX_FPS:,} fps"
        detail = f"A typical frame is {typical:g}, which is not {bounds} in ms, s or us. Send times in milliseconds."
        raise Invalid.at("", detail, code="not_a_capture")
    choices = " or ".join(f"`{unit}` ({rates[unit]:.4g} fps)" for unit in possible)
    assumed = stated or "ms"
    detail = f"A typical frame is {typical:g}, which in {assumed} is {rates[assumed]:.6g} fps. Set `unit` to {choices}."
    raise Invalid.at("/unit", detail, code="unit_in_doubt")
