"""A sheet of profiles, in CSV or XLSX: one a row."""

import re
from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from typing import Any

import orjson

from hangtime import limits, names
from hangtime.errors import Fault, Invalid, did_you_mean
from hangtime.formats.cell_text import trim, unguard
from hangtime.formats.csv_grid import write_csv
from hangtime.formats.grid import LONGEST_CELL, Cell, Row, Unreadable
from hangtime.formats.sheet_columns import (
    INPUTS,
    KIND,
    LABELS,
    NAME,
    PARAMETERS,
    REVISION,
    STORED,
    TAGS,
    is_unit_of,
)
from hangtime.formats.sheet_numbers import Numbers, wrong_unit
from hangtime.formats.sheet_tables import Table, find_tables
from hangtime.formats.text import header_key, quoted
from hangtime.formats.xlsx_writer import write_xlsx
from hangtime.physics.metric_names import ANY_METRIC
from hangtime.physics.parameters import Parameter
from hangtime.physics.profiles import KINDS

MOST_FAULTS = limits.SHEET_ROWS

_REVISION = Parameter("The revision that the row was exported from.", name=REVISION, minimum=1, value_type=int)
_TAG_SEPARATOR = re.compile(r"[,;\n]")


@dataclass(slots=True)
class SheetRow:
    """What a row says. A blank cell is None, and a column that the sheet lacks has no key."""

    table: Table = field(repr=False, compare=False)
    number: int = field(compare=False)
    name: str = ""
    kind: str | None = None
    revision: int | None = None
    labels: dict[str, Any] = field(default_factory=dict)  # unit, description and tags
    params: dict[str, float | None] = field(default_factory=dict)
    unread: frozenset[str] = frozenset()  # columns whose cell had a fault

    def locate(self, fault: Fault) -> Fault:
        """A fault in the profile, such as at /params/v0, as a fault in this row's cell."""
        parts = fault.pointer.split("/")
        positions = (position for position, column in enumerate(self.table.columns) if column.name in parts)
        return self.table.fault(self.number, next(positions, None), fault.detail, fault.pointer)


@dataclass
class Sheet:
    """The rows as far as they could be read, so that whoever checks their meaning can add to the faults."""

    rows: list[SheetRow] = field(default_factory=list)
    faults: list[Fault] = field(default_factory=list)


def read_sheet(data: bytes) -> Sheet:
    """Raises only when the file as a whole cannot be read."""
    sheet = Sheet()
    first_use: dict[str, SheetRow] = {}
    for table in find_tables(data):
        reader = _TableReader(table, sheet.faults)
        for cells in table.rows:
            if len(sheet.faults) >= MOST_FAULTS:
                return sheet
            if (row := reader.read(cells)) is None:
                continue
            if row.name and (first := first_use.setdefault(row.name, row)) is not row:
                detail = f"`{row.name}` is also in row {first.table.prefix}{first.number}. Rename or remove one."
                sheet.faults.append(row.locate(Fault(f"/{NAME}", detail)))
            sheet.rows.append(row)
        table.rows.clear()  # the table is kept only for its headers
    return sheet


def write_sheet(profiles: Iterable[Mapping[str, Any]], file_type: str) -> bytes:
    """A "csv" or "xlsx" file. Each profile has its `params` as authored, so that a default stays a blank cell."""
    leading = (NAME, KIND, REVISION, *LABELS)
    rows = (
        [
            *(_join_tags(each.get(TAGS) or []) if name == TAGS else each.get(name) for name in leading),
            *(_shortest(each["params"].get(name)) for name in STORED),
            *(_shortest(each["metrics"].get(name)) for name in ANY_METRIC),
        ]
        for each in profiles
    )
    headers = [*leading, *STORED, *ANY_METRIC]
    return write_csv([headers, *rows]) if file_type == "csv" else write_xlsx("Profiles", headers, rows, ANY_METRIC)


def _shortest(value: float | None) -> float | None:
    """1800 rather than 1800.0."""
    return int(value) if value is not None and float(value).is_integer() and repr(value) != "-0.0" else value


def _join_tags(tags: list[str]) -> str:
    """A plain list, unless a tag itself holds a separator."""
    plain = ", ".join(tags)
    return plain if _split_tags(plain) == tags else orjson.dumps(tags).decode()


def _split_tags(text: str) -> list[Any]:
    if text.startswith('["'):
        try:
            return list(orjson.loads(text))
        except orjson.JSONDecodeError:
            pass
    return [tag for part in _TAG_SEPARATOR.split(text) if (tag := trim(part))]


class _TableReader:
    def __init__(self, table: Table, faults: list[Fault]) -> None:
        self._table = table
        self._faults = faults
        self._numbers = Numbers(table)
        self._positions: dict[str, int] = {}
        self._widths = Counter(row.width for row in table.rows)
        for position, column in enumerate(table.columns):
            if column.name in ANY_METRIC or column.is_note or not column.header:
                continue
            if column.name is None:
                faults.append(table.fault(table.header.number, position, column.objection))
            elif self._positions.setdefault(column.name, position) != position:
                detail = f"There are two `{column.name}` columns. Remove one."
                faults.append(table.fault(table.header.number, position, detail))
        # A number's unit is checked against the row's, so the text goes first.
        self._order = sorted(self._positions.items(), key=lambda item: item[0] in PARAMETERS)

    def read(self, cells: Row) -> SheetRow | None:
        """None for a row that has nothing in our columns, or whose cells are out of line."""
        if not self._lines_up(cells):
            return None
        filled = {
            name: cells.cells[position]
            for name, position in self._order
            if position < len(cells.cells) and not _is_blank(cells.cells[position])
        }
        if not filled:
            return None
        row = SheetRow(self._table, cells.number)
        row.labels = {name: None for name in LABELS if name in self._positions}
        row.params = {name: None for name in self._positions if name in PARAMETERS}
        for name, cell in ({NAME: ""} | filled).items():
            try:
                self._take(row, name, cell)
            except Invalid as error:
                row.unread |= {name}
                pointer = f"/params/{name}" if name in PARAMETERS else f"/{name}"
                self._faults.append(self._table.fault(row.number, self._positions[name], error.detail, pointer))
        return row

    def _lines_up(self, row: Row) -> bool:
        table = self._table
        mend = " If a number or text in this row has a comma, put it in quotes." if table.grid.comma_separated else ""
        for position, cell in enumerate(row.cells):
            if (position >= len(table.columns) or not table.columns[position].header) and not _is_blank(cell):
                detail = f"This cell has no header. Give its column one, which may be #, or clear it.{mend}"
                self._faults.append(table.fault(row.number, position, detail))
                return False
        # A bare decimal comma pushes the row's cells to the right, and what falls off the end may be blank.
        if mend and row.width > table.header.width and len(self._widths) > 1:
            detail = f"It has {row.width} cells under {table.header.width} headers.{mend}"
            self._faults.append(table.fault(row.number, None, detail))
            return False
        return True

    def _take(self, row: SheetRow, name: str, cell: Cell) -> None:
        if isinstance(cell, Unreadable):
            raise Invalid(f"It {cell.reason}")
        if isinstance(cell, str) and len(cell) > LONGEST_CELL:
            raise Invalid(f"It is over {LONGEST_CELL:,} characters long. Shorten it.")
        if name in PARAMETERS:
            row.params[name] = self._parameter(row, name, cell)
        elif name == REVISION:
            row.revision = int(self._numbers.read(cell, _REVISION, None))
            if objection := _REVISION.objection(row.revision):
                raise Invalid(objection)
        else:
            text = unguard(cell) if isinstance(cell, str) else f"{cell:.15g}"
            if name == NAME:
                row.name = _name(text)
            elif name == KIND:
                row.kind = _kind(text)
            else:
                row.labels[name] = _split_tags(text) if name == TAGS else text

    def _parameter(self, row: SheetRow, name: str, cell: str | float) -> float:
        parameter = INPUTS.get(row.kind or "", PARAMETERS).get(name, PARAMETERS[name])
        length_unit = row.labels.get("unit")
        header_unit = self._table.columns[self._positions[name]].unit
        if header_unit and not is_unit_of(parameter, header_unit, length_unit):
            raise Invalid(wrong_unit(parameter, header_unit, length_unit))
        return self._numbers.read(cell, parameter, length_unit)


def _is_blank(cell: Cell) -> bool:
    return isinstance(cell, str) and not (cell and trim(cell))


def _name(text: str) -> str:
    if not text:
        raise Invalid("The row has no name. Give it one, or remove the row.")
    return names.canonical(re.sub(r"\s+-\s+|\s+", "-", text.strip()[: 4 * names.MAX_LENGTH]))


def _kind(text: str) -> str:
    if (kind := header_key(text)) not in KINDS:
        raise Invalid(f"{quoted(text)} is not a kind. {did_you_mean(text, KINDS)}")
    return kind
