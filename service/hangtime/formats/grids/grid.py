"""Rows of cells, whatever kind of file they come from or go to."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import NamedTuple

from hangtime.errors import TooLarge
from hangtime.formats.grids.cell_text import trim

MOST_COLUMNS = 250
LONGEST_CELL = 32_767  # characters, as in Excel


class Quoted(str):
    """Text that a CSV file had in quotes."""


@dataclass(frozen=True)
class Unreadable:
    """A cell with no value to take, such as a formula's error."""

    reason: str  # follows the cell's name in a sentence, and ends with the mend


Cell = str | float | Unreadable


class Row(NamedTuple):
    number: int  # from 1, as a spreadsheet shows it
    cells: list[Cell]  # up to the last that is filled
    width: int  # with the empty cells after that

    @classmethod
    def of(cls, number: int, cells: list[Cell]) -> "Row":
        kept = cells[:MOST_COLUMNS]
        if trim("".join(map(str, cells[MOST_COLUMNS:]))):
            raise too_wide(number)
        while kept and not trim(str(kept[-1])):
            kept.pop()
        return cls(number, kept, len(cells))


class Merge(NamedTuple):
    """Cells of one column that show as one."""

    column: int  # from 0
    first_row: int
    last_row: int


@dataclass
class Grid:
    rows: Iterator[Row]  # the filled ones, read on demand
    title: str = ""
    hidden: bool = False
    comma_separated: bool = False
    merges: list[Merge] = field(default_factory=list)  # complete once every row has been read


def too_wide(row: int) -> TooLarge:
    return TooLarge(f"A sheet may have {MOST_COLUMNS} columns at most, and row {row} has more. Remove the rest.")
