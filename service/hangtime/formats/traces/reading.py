"""Reading a trace's file, or its frames as JSON."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import replace
from itertools import chain, islice
from typing import Any, BinaryIO

import numpy as np

from hangtime import limits
from hangtime.errors import Fault, Invalid
from hangtime.formats.json_text import parse_json
from hangtime.formats.logs.lines import LogKind, LogLines
from hangtime.formats.logs.table import PREAMBLE_LINES, LogTable, Rows, possible_tables
from hangtime.formats.numerals import read_numeral
from hangtime.formats.text import COMMA, POINT, quoted
from hangtime.formats.traces.columns import NEEDED, Columns, find_columns
from hangtime.formats.traces.frames import Y_AXES, Recording, recording_of
from hangtime.physics.fitting.reading.trace import BUTTONS

_KIND = LogKind("trace", limits.TRACE_BYTES, limits.TRACE_FRAMES)
_BUTTON_WORDS = {"true": 1.0, "false": 0.0}
_JSON_STARTS = ("{", "[{", "[[", "[]")
_MARK_SAMPLE = 2000  # rows that settle the decimal mark


def read_trace(stream: BinaryIO, y: str | None = None, encoding: str | None = None) -> Recording:
    """CSV or JSON. `y` is which way y points, when that is not to be read from which way things fall."""
    source = LogLines(stream, _KIND, encoding, whole_if=_is_json)
    lines = iter(source)
    start = list(islice(lines, PREAMBLE_LINES))
    if _is_json("".join(start)):
        recording = trace_from_json(parse_json("\n".join(chain(start, lines)), "The trace"), y)
    else:
        table, columns = _find_header(start)
        rows = _data_rows(table, columns, chain(start[table.preamble :], lines), source)
        recording = _from_cells(table, columns, rows, y)
    return replace(recording, sha256=source.sha256)


def trace_from_json(document: Any, y: str | None = None) -> Recording:
    """`{"frames": [{"t", "x", "y"}, ...]}`, which may have a `y` of its own, or that list alone."""
    frames, under = (document.get("frames"), "/frames") if isinstance(document, dict) else (document, "")
    y = y or (document.get("y") if isinstance(document, dict) else None)
    if y is not None and y not in Y_AXES:
        raise Invalid.at("/y", "`y` is which way y points: `up` or `down`. Leave it out to have that worked out.")
    keys = list(frames[0]) if isinstance(frames, list) and frames and isinstance(frames[0], dict) else []
    if not isinstance(frames, list) or not (columns := find_columns(keys)):
        detail = 'This is not a trace. Send {"frames": [...]}, in which each frame has `t` or `dt`, `x` and `y`.'
        raise Invalid.at(under, detail, code="not_a_trace")
    if len(frames) > _KIND.most_frames:
        raise _KIND.too_many_frames()
    key_of = {role: keys[place] for role, place in columns.places.items()}

    def blame(frame: int, role: str, detail: str) -> Invalid:
        return Invalid.at(f"{under}/{frame}/{role}", f"Frame {frame} {detail}", code="invalid_trace")

    def number(frame: int, role: str) -> float:
        value = frames[frame].get(key_of[role]) if isinstance(frames[frame], dict) else None
        if not isinstance(value, int | float) or (isinstance(value, bool) and role not in BUTTONS):
            raise blame(frame, role, f"has no number for `{role}`. Give every frame the fields of the first.")
        return float(value)

    numbers = np.array([[number(frame, role) for role in key_of] for frame in range(len(frames))])
    return recording_of(columns, numbers, y, blame)


def _is_json(start: str) -> bool:
    return "".join(start[:1000].split()).startswith(_JSON_STARTS)


def _find_header(lines: Sequence[str]) -> tuple[LogTable, Columns]:
    for table in possible_tables(lines):
        if columns := find_columns(table.headers):
            return table, columns
    if not any(line.strip() for line in lines):
        raise Invalid.at("", "The trace is empty. Send the file as the request's body.", code="not_a_trace")
    raise Invalid.at("", f"This is not a trace. It needs a header with {NEEDED}.", code="not_a_trace")


def _data_rows(table: LogTable, columns: Columns, lines: Iterable[str], source: LogLines) -> dict[int, list[str]]:
    """Each row's cells for `columns`, by its number. A game that is stopped may leave its last row half-written."""
    rows, width, places = Rows(table, lines), len(table.headers), list(columns.places.values())
    kept: dict[int, list[str]] = {}

    def keep(row: int, cells: list[str]) -> None:
        if len(cells) > width:
            mend = "If its numbers have decimal commas, write them with points, or put semicolons between the cells."
            raise _fault(row, None, f"has {len(cells)} cells under {width} headers. {mend}")
        if len(kept) == _KIND.most_frames:
            raise _KIND.too_many_frames()
        kept[row] = [cells[place].strip() if place < len(cells) else "" for place in places]

    for row, cells in rows:
        keep(row, cells)
    row, last = rows.last
    if last and not rows.last_lost_cells:
        keep(row, last)
        if source.ends_mid_line and len(last) - 1 in places and _is_cut_short(kept, places.index(len(last) - 1)):
            del kept[row]
    return kept


def _is_cut_short(rows: dict[int, list[str]], place: int) -> bool:
    """Whether the file's last cell is shorter than those above it. Plenty of whole files have no final line end."""
    last, *above = (cells[place].lstrip("-") for cells in islice(reversed(rows.values()), 4))
    return len(last) < min(map(len, above), default=0)


def _from_cells(table: LogTable, columns: Columns, rows: dict[int, list[str]], y: str | None) -> Recording:
    row_of, mark = list(rows), _decimal_mark(rows.values())

    def blame(frame: int, role: str, detail: str) -> Invalid:
        return _fault(row_of[frame], table.headers[columns.places[role]].strip(), detail)

    def number(frame: int, role: str, cell: str) -> float:
        if role in BUTTONS and cell.lower() in _BUTTON_WORDS:
            return _BUTTON_WORDS[cell.lower()]
        if mark == POINT and cell.removeprefix("-").replace(POINT, "", 1).isdecimal():  # nearly every cell
            return float(cell)
        if not (numeral := read_numeral(cell)).is_number:
            found = quoted(cell) if cell else "nothing"
            raise blame(frame, role, f"has {found} for `{role}`, where a number should be. Mend that cell.")
        return numeral.value(mark)

    numbers = [
        [number(frame, role, cell) for role, cell in zip(columns.places, cells, strict=True)]
        for frame, cells in enumerate(rows.values())
    ]
    return recording_of(columns, np.array(numbers), y, blame)


def _decimal_mark(rows: Iterable[list[str]]) -> str:
    """The one that the file's numbers show. A frame's time, being under 1, nearly always does."""
    shown = Counter(read_numeral(cell).decimal_mark for cells in islice(rows, _MARK_SAMPLE) for cell in cells[:3])
    return COMMA if shown[COMMA] > shown[POINT] else POINT


def _fault(row: int, column: str | None, detail: str) -> Invalid:
    return Invalid.listing([Fault("", f"Row {row} {detail}", row=row, column=column)], code="invalid_trace")
