"""Finds the tables of profiles in a file: past titles, under whatever delimiter, on whichever sheets."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cached_property
from itertools import chain, islice

from openpyxl.utils import get_column_letter

from hangtime import limits
from hangtime.errors import Fault, Invalid, Refusal, TooLarge
from hangtime.formats.grids import csv_grid, xlsx_reader
from hangtime.formats.grids.grid import Grid, Row
from hangtime.formats.sheets.columns import BASE, KIND, NAME, Column, described
from hangtime.formats.text import DELIMITERS

_ROWS_ABOVE = 50  # filled rows that may come before the header
_MOST_SHEETS = 200
_MOST_ROWS_SEEN = 3 * limits.SHEET_ROWS  # with notes, repeated headers and rows of odd spaces


@dataclass
class Table:
    grid: Grid
    header: Row
    columns: list[Column]
    rows: list[Row] = field(default_factory=list)
    prefix: str = ""  # of its cells' names, when a workbook has several tables

    @cached_property
    def known(self) -> set[str]:
        return {column.name for column in self.columns if column.name}

    def fault(self, row: int, position: int | None, detail: str, pointer: str = "") -> Fault:
        """A fault in one cell, or without a `position` in a whole row. Its detail begins with where it is."""
        if position is None:
            return Fault(pointer, f"Row {self.prefix}{row}: {detail}", row=row)
        cell = f"{self.prefix}{get_column_letter(position + 1)}{row}"
        header = self.columns[position].header if position < len(self.columns) else ""
        return Fault(pointer, f"{cell}: {detail}", row=row, column=header or None, cell=cell)


def find_tables(data: bytes, encoding: str | None) -> list[Table]:
    if len(data) > limits.SHEET_BYTES:
        raise too_many_bytes()
    tables = _in_workbook(data) if data.startswith(xlsx_reader.SIGNATURES) else _in_text(data, encoding)
    if not tables:
        detail = "No table of profiles found. It needs a row of headers with `name` in it, such as: name, kind, v0."
        raise Invalid.at("", detail, code="no_table")
    room = limits.SHEET_ROWS
    for table in tables:
        table.rows = list(islice(_body(table), room + 1))
        if (room := room - len(table.rows)) < 0:
            raise too_many_rows()
        _fill_merged_cells(table)
    return tables


def too_many_bytes() -> TooLarge:
    return TooLarge(f"A file to import may be {limits.SHEET_BYTES // limits.MIB} MiB at most. Split it.")


def too_many_rows() -> TooLarge:
    return TooLarge(f"A file to import may have {limits.SHEET_ROWS:,} rows of profiles at most. Split it.")


def _in_text(data: bytes, encoding: str | None) -> list[Table]:
    text = csv_grid.sheet_text(data, encoding)
    tables, refusals = [], []
    for delimiter in DELIMITERS:
        try:
            if table := _table(csv_grid.read_csv(text, delimiter)):
                tables.append(table)
        except Refusal as refusal:  # most likely it is the wrong delimiter
            refusals.append(refusal)
    if len(refusals) == len(DELIMITERS):
        raise refusals[0]
    return sorted(tables, key=lambda table: -len(table.known))[:1]


def _in_workbook(data: bytes) -> list[Table]:
    """The sheets with profiles on them. Hidden ones, and lists with no parameters, count only if there is no other."""
    tables: list[Table] = []
    for count, grid in enumerate(xlsx_reader.read_xlsx(data), 1):
        if count > _MOST_SHEETS:
            raise TooLarge(f"A workbook may have {_MOST_SHEETS} sheets at most. Copy the table to a new one.")
        if table := _table(grid):
            tables.append(table)
    tables = [table for table in tables if table.known & {KIND, BASE} or any(map(described, table.known))] or tables
    tables = [table for table in tables if not table.grid.hidden] or tables
    for table in tables if len(tables) > 1 else ():
        table.prefix = f"{table.grid.title}!"
    return tables


def _table(grid: Grid) -> Table | None:
    """The header is the first row with `name` and another of our columns, or failing that with `name` alone."""
    grid.rows = _filled(grid.rows)
    seen: list[Row] = []
    best = None
    for row in islice(grid.rows, _ROWS_ABOVE + 1):
        seen.append(row)
        table = Table(grid, row, [Column.headed(cell) for cell in row.cells])
        if NAME in table.known and (best is None or len(table.known) > len(best.known)):
            best = table
            if len(table.known) > 1:
                break
    if best:
        grid.rows = chain(seen[seen.index(best.header) + 1 :], grid.rows)
    return best


def _filled(rows: Iterator[Row]) -> Iterator[Row]:
    for count, row in enumerate(rows):
        if count > _MOST_ROWS_SEEN:
            raise too_many_rows()
        if row.cells:
            yield row


def _body(table: Table) -> Iterator[Row]:
    """The rows under the header, less notes and repeats of the header."""
    for row in table.grid.rows:
        is_note = str(row.cells[0]).startswith("# ") and (table.columns[0].name == NAME or len(row.cells) == 1)
        if row.cells != table.header.cells and not is_note:
            yield row


def _fill_merged_cells(table: Table) -> None:
    """A cell that is merged down several rows gives its value to each of them."""
    numbers = [row.number for row in table.rows]
    filled_to: dict[int, int] = {}
    for column, first, last in sorted(table.grid.merges):
        start, end = bisect_left(numbers, first), bisect_right(numbers, last)
        if start >= end or numbers[start] != first or start < filled_to.get(column, 0):
            continue
        filled_to[column] = end
        source = table.rows[start].cells
        for row in table.rows[start + 1 : end] if column < len(source) else ():
            row.cells.extend([""] * (column + 1 - len(row.cells)))
            row.cells[column] = source[column]
