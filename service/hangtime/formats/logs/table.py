"""A log's header and rows: under any titles, with any delimiter, and perhaps cut off in mid-line."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass

from hangtime.formats.text import DELIMITERS, header_key, split_cells

PREAMBLE_LINES = 200  # in which to look for the header

_NO_VALUE = {"", "na", "n/a", "#n/a", "#nv", "nan", "-nan", "null", "none", "-"}


@dataclass(frozen=True)
class LogTable:
    preamble: int  # lines before the first row, with the header
    headers: Sequence[str] = ("",)  # as written
    delimiter: str | None = None  # None for a plain column

    @property
    def keys(self) -> list[str]:
        return [header_key(header) for header in self.headers]

    def column(self, *keys: str) -> int | None:
        """The place of the first of these that the table has."""
        own = self.keys
        return next((own.index(key) for key in keys if key in own), None)

    def cells(self, line: str) -> list[str]:
        """A line's cells, less the empty ones that a spreadsheet pads it with."""
        cells = split_cells(line, self.delimiter) if self.delimiter else [lone_cell(line)]
        while cells and not cells[-1].strip():
            cells.pop()
        return cells


class Rows:
    """Gives each row's number and cells, but keeps back the last, which may be half-written. Iterate once."""

    def __init__(self, table: LogTable, lines: Iterable[str]) -> None:
        """`lines` are those after the table's preamble."""
        self._table, self._lines = table, lines
        self.last: tuple[int, list[str]] = (0, [])
        self.last_lost_cells = False

    def __iter__(self) -> Iterator[tuple[int, list[str]]]:
        before: list[str] = []
        last = self.last
        for number, line in enumerate(self._lines, self._table.preamble + 1):
            if (cells := self._table.cells(line)) and not line.startswith("# "):
                if last[1]:
                    yield last
                before, last = last[1], (number, cells)
        width = len(self._table.headers)
        self.last, self.last_lost_cells = last, 0 < len(last[1]) < min(len(before) or width, width)


def possible_tables(lines: Sequence[str]) -> Iterator[LogTable]:
    """The table that each line would head. The caller knows a header from a title by its columns."""
    for number, line in enumerate(lines, 1):
        delimiter = max(DELIMITERS, key=line.count)
        yield LogTable(number, split_cells(line, delimiter), delimiter)


def lone_cell(line: str) -> str:
    return line.rstrip(DELIMITERS + ' "').lstrip(';\t| "').strip()


def has_no_value(cell: str) -> bool:
    return cell.strip().lower() in _NO_VALUE
