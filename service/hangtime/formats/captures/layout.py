"""Where the frame times are in a capture, found from its first lines."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from statistics import median

from hangtime.errors import Invalid
from hangtime.formats.captures.sampling import refuse_afterburner
from hangtime.formats.logs.table import LogTable, has_no_value, lone_cell, possible_tables
from hangtime.formats.numerals import read_numeral
from hangtime.formats.text import header_key

_UNIT_WORDS = {
    "ms": ("ms", "msec", "millis", "milliseconds"),
    "s": ("s", "sec", "secs", "seconds"),
    "us": ("us", "\N{GREEK SMALL LETTER MU}s", "usec", "microseconds"),
}
_UNIT_OF_WORD = {word: unit for unit, words in _UNIT_WORDS.items() for word in words}

# Headers of a frame-time column, best first, with the unit that each states.
_TIME_HEADERS: dict[str, str | None] = {
    "msbetweenpresents": "ms",
    **{
        name + word: unit
        for name in ("frametime", "deltatime", "delta", "dt")
        for word, unit in [("", None), *_UNIT_OF_WORD.items()]
    },
    "framems": "ms",
    "ms": "ms",
}


@dataclass(frozen=True, kw_only=True)
class Layout:
    table: LogTable
    header: str | None  # of the frame-time column, as written
    unit: str | None  # when the file itself states or shows it
    time_column: int = 0
    application_column: int | None = None
    chain_columns: tuple[int, ...] = ()  # together they tell swap chains apart
    is_unreal: bool = False  # whose rows grow wider as statistics appear, and which ends with a row of [metadata]


def without_unit(cell: str) -> str:
    return cell[:-2].rstrip() if cell.endswith("ms") and len(cell) > 2 else cell


def find_layout(lines: Sequence[str]) -> Layout:
    refuse_afterburner(lines)
    if layout := _table(lines) or _plain_column(lines):
        return layout
    if not any(line.strip() for line in lines):
        raise Invalid.at("", "The capture is empty. Send the file as the request's body.", code="no_frames")
    raise Invalid.at(
        "",
        "No frame times found. Send the CSV of PresentMon, FrameView or Unreal's profiler (MsBetweenPresents or "
        "FrameTime), a MangoHud log (frametime; not its summary), or one column of milliseconds.",
        code="not_a_capture",
    )


def _table(lines: Sequence[str]) -> Layout | None:
    """The first header of several columns that has frames under it. Other lines may be titles."""
    without_frames = None
    for line, table in zip(lines, possible_tables(lines), strict=True):
        keys = table.keys
        key = next((key for key in _TIME_HEADERS if key in keys), None)
        if key is None or len(keys) == 1 or (all(keys) and header_key(line) in _TIME_HEADERS):  # "Frame time, ms"
            continue
        is_unreal = key == "frametime" and "EVENTS" in table.headers
        layout = Layout(
            table=table,
            header=table.headers[keys.index(key)].strip(),
            unit=_TIME_HEADERS[key] or ("ms" if "swapchainaddress" in keys or is_unreal else None),
            time_column=keys.index(key),
            application_column=table.column("application"),
            chain_columns=tuple(keys.index(name) for name in ("processid", "swapchainaddress") if name in keys),
            is_unreal=is_unreal,
        )
        rows = [cells for below in lines[table.preamble :] if len(cells := table.cells(below)) > layout.time_column]
        if rows and _is_frame(rows[0][layout.time_column]):
            if layout.unit is None and "fps" in keys:
                return replace(layout, unit=_unit_by_fps(rows, layout.time_column, keys.index("fps")))
            return layout
        without_frames = layout
    return without_frames


def _unit_by_fps(rows: list[list[str]], time_column: int, fps_column: int) -> str | None:
    """MangoHud writes milliseconds, and its older versions microseconds. The rate beside each time shows which."""
    products = [
        time.value(mark) * fps.value(mark)
        for cells in rows
        if len(cells) > fps_column
        and (time := read_numeral(cells[time_column])).is_number
        and (fps := read_numeral(cells[fps_column])).is_number
        and (mark := time.decimal_mark or fps.decimal_mark or ("" if time.is_ambiguous or fps.is_ambiguous else "."))
    ]
    for unit, per_second in (("ms", 1e3), ("us", 1e6)):
        if products and 0.5 < median(products) / per_second < 2:
            return unit
    return None


def _plain_column(lines: Sequence[str]) -> Layout | None:
    header = None
    for index, line in enumerate(lines):
        if not (cell := lone_cell(line)):
            continue
        is_faulty_frame = header_key(header or "") in _TIME_HEADERS and re.search(r"\d|^#[A-Z]|^inf", cell)
        if not _is_frame(cell) and not is_faulty_frame:
            if cell[0].isdigit() and all(_is_frame(part) for part in re.split(r"[,;\s|]+", cell)):
                return None  # several columns of numbers, and no telling which
            header = cell
            continue
        words = [header_key(word) for word in re.findall(r"[A-Z]?[^\W\dA-Z_]+|[A-Z]+(?![a-z])", header or "")]
        unit = _TIME_HEADERS.get("".join(words)) or next(filter(None, map(_UNIT_OF_WORD.get, words[-1:])), None)
        if words in (["fps"], ["frame", "rate"], ["framerate"], ["frames", "per", "second"]):
            detail = "This is a column of frame rates. Send each frame's time in milliseconds, which is 1000 / fps."
            raise Invalid.at("", detail, code="not_a_capture")
        return Layout(table=LogTable(index), header=header, unit=unit)
    return None


def _is_frame(cell: str) -> bool:
    return has_no_value(cell) or read_numeral(without_unit(cell.strip())).is_number
