"""Reading a sheet of profiles, in CSV or XLSX: one a row."""

from collections import Counter
from collections.abc import Collection
from dataclasses import dataclass, field
from typing import Any

from hangtime import limits, names
from hangtime.errors import Fault, Invalid, did_you_mean
from hangtime.formats.grids.cell_text import trim, unguard
from hangtime.formats.grids.grid import LONGEST_CELL, Cell, Row, Unreadable
from hangtime.formats.sheets.columns import (
    BASE,
    INHERIT_CHECKS,
    KIND,
    LISTS,
    NAME,
    PARAMETERS,
    REVISION,
    described,
    holds,
    is_unit_of,
    pointer_to,
)
from hangtime.formats.sheets.lists import split_list
from hangtime.formats.sheets.numbers import Numbers, wrong_unit
from hangtime.formats.sheets.tables import Table, find_tables
from hangtime.formats.text import header_key, quoted
from hangtime.judging.documents import VALUE_SET
from hangtime.physics.model.metric_names import ANY_METRIC
from hangtime.physics.model.parameters import Parameter, Value
from hangtime.physics.model.profiles import KINDS

MOST_FAULTS = limits.SHEET_ROWS

_REVISION = Parameter("The revision that the row was exported from.", name=REVISION, minimum=1, value_type=int)
_TRUTHS = {"true": True, "yes": True, "1": True, "false": False, "no": False, "0": False}


@dataclass(slots=True)
class SheetRow:
    """What a row's filled cells say. The rest of `table.known` are blank."""

    table: Table = field(repr=False, compare=False)
    number: int = field(compare=False)
    name: str = ""
    written_name: str = field(default="", compare=False)
    kind: str | None = None
    revision: int | None = None
    labels: dict[str, Any] = field(default_factory=dict)
    params: dict[str, Value] = field(default_factory=dict)
    members: dict[str, Value] = field(default_factory=dict)  # of groups, such as `values.damage`
    unread: frozenset[str] = frozenset()  # columns whose cell had a fault

    def locate(self, fault: Fault) -> Fault:
        """A fault in the profile, such as at /params/v0, as a fault in this row's cell."""
        columns = enumerate(self.table.columns)
        positions = (position for position, column in columns if column.name and holds(column.name, fault.pointer))
        return self.table.fault(self.number, next(positions, None), fault.detail, fault.pointer)


@dataclass
class Sheet:
    """The rows as far as they could be read, so that whoever checks their meaning can add to the faults."""

    rows: list[SheetRow] = field(default_factory=list)
    faults: list[Fault] = field(default_factory=list)

    @property
    def renamed(self) -> dict[str, str]:
        """What was written, by the name that was made of it. A change of letter case alone does not count."""
        return {row.name: row.written_name for row in self.rows if names.fold(row.written_name) != row.name}


def read_sheet(data: bytes, encoding: str | None = None) -> Sheet:
    """Raises only when the file as a whole cannot be read."""
    sheet = Sheet()
    first_use: dict[str, SheetRow] = {}
    for table in find_tables(data, encoding):
        reader = _TableReader(table, sheet.faults)
        for cells in table.rows:
            if len(sheet.faults) >= MOST_FAULTS:
                return sheet
            if (row := reader.read(cells)) is None:
                continue
            if row.name and (first := first_use.setdefault(row.name, row)) is not row:
                sheet.faults.append(row.locate(Fault(f"/{NAME}", _collision(row, first))))
            sheet.rows.append(row)
        table.rows.clear()  # the table is kept only for its headers
    return sheet


def _collision(row: SheetRow, first: SheetRow) -> str:
    where = f"in row {first.table.prefix}{first.number}"
    if names.fold(row.written_name) == names.fold(first.written_name):
        return f"`{row.name}` is also {where}. Rename or remove one."
    both = f"{quoted(row.written_name)}, and {quoted(first.written_name)} {where},"
    return f"{both} would both be named `{row.name}`. Make them differ by a letter or a digit."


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
        self._order = sorted(self._positions.items(), key=lambda item: described(item[0]) is not None)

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
        for name, cell in ({NAME: ""} | filled).items():
            try:
                self._take(row, name, cell)
            except Invalid as error:
                row.unread |= {name}
                self._faults.append(
                    self._table.fault(row.number, self._positions[name], error.detail, pointer_to(name))
                )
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
        if parameter := described(name, row.kind):
            (row.params if name in PARAMETERS else row.members)[name] = self._value(row, parameter, cell)
        elif name == REVISION:
            row.revision = int(self._numbers.read(cell, _REVISION, None))
            if objection := _REVISION.objection(row.revision):
                raise Invalid(objection)
        else:
            text = _text(cell)
            if name == NAME:
                row.name, row.written_name = _name(text), text.strip()
            elif name == KIND:
                row.kind = _choice(text, (*KINDS, VALUE_SET), "a kind")
            else:
                row.labels[name] = _label(name, text)

    def _value(self, row: SheetRow, parameter: Parameter, cell: str | float) -> Value:
        if parameter.value_type is bool:
            return _truth(_text(cell))
        if parameter.choices:
            return _choice(_text(cell), parameter.choices, f"a choice of `{parameter.name}`")
        length_unit = row.labels.get("unit")
        header_unit = self._table.columns[self._positions[parameter.name]].unit
        if header_unit and not is_unit_of(parameter, header_unit, length_unit):
            raise Invalid(wrong_unit(parameter, header_unit, length_unit))
        return self._numbers.read(cell, parameter, length_unit)


def _is_blank(cell: Cell) -> bool:
    return isinstance(cell, str) and not (cell and trim(cell))


def _name(text: str) -> str:
    if not text:
        raise Invalid("The row has no name. Give it one, or remove the row.")
    return names.made_legal(text)


def _text(cell: str | float) -> str:
    return unguard(cell) if isinstance(cell, str) else f"{cell:.15g}"


def _label(name: str, text: str) -> Any:
    if name == BASE:
        return names.made_legal(text)
    if name == INHERIT_CHECKS:
        return _truth(text)
    return split_list(text) if name in LISTS else text


def _truth(text: str) -> bool:
    return _TRUTHS[_choice(text, _TRUTHS, "true or false")]


def _choice(text: str, choices: Collection[str], what: str) -> str:
    for each in choices:
        if header_key(each) == header_key(text):
            return each
    raise Invalid(f"{quoted(text)} is not {what}. {did_you_mean(text, choices)}")
