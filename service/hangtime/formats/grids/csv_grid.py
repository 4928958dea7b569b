"""Delimited text, read as spreadsheets save it and written so that they open it safely."""

import csv
import io
import re
from collections.abc import Iterable, Iterator

from hangtime.errors import Fault, Invalid, TooLarge
from hangtime.formats.encodings import decode
from hangtime.formats.grids.cell_text import guard
from hangtime.formats.grids.grid import LONGEST_CELL, Cell, Grid, Quoted, Row
from hangtime.formats.text import COMMA

_LINE = re.compile(r"[^\r\n]*+(?:\r\n?|\n)|[^\r\n]+")
_MOST_LINES = 2**21  # twice a spreadsheet's rows, all of which it may save though they are empty


def write_csv(rows: Iterable[Iterable[str | float | None]]) -> bytes:
    """With a byte-order mark, without which Excel takes UTF-8 for its own code page."""
    text = io.StringIO(newline="")
    csv.writer(text).writerows([guard(cell) if isinstance(cell, str) else cell for cell in row] for row in rows)
    return text.getvalue().encode("utf-8-sig")


def sheet_text(data: bytes, encoding: str | None) -> str:
    text = decode(data, encoding)
    if max(text.count("\n"), text.count("\r")) > _MOST_LINES:
        raise TooLarge(f"A file to import may have {_MOST_LINES:,} lines at most. Remove the empty ones.")
    return text.removeprefix("\N{BYTE ORDER MARK}").removesuffix("\x1a")  # DOS's end-of-file mark


def read_csv(text: str, delimiter: str) -> Grid:
    return Grid(_rows(text, delimiter), comma_separated=delimiter == COMMA)


def _rows(text: str, delimiter: str) -> Iterator[Row]:
    written: list[str] = []  # the lines of the row being read, since csv does not say which cells were quoted

    def lines() -> Iterator[str]:
        for line in _LINE.finditer(_with_regular_quotes(text, delimiter) if '"' in text else text):
            written.append(line[0])
            yield line[0]

    number = 0
    try:
        for number, texts in enumerate(csv.reader(lines(), delimiter=delimiter, skipinitialspace=True, strict=True), 1):
            if any(texts):
                row = Row.of(number, list[Cell](texts))
                if '"' in (source := "".join(written)):
                    row.cells[:] = [Quoted(cell) if f'"{cell}"' in source else cell for cell in row.cells]
                yield row
            written.clear()
    except csv.Error:
        detail = (
            f"Row {number + 1} has a quoted cell that does not end properly, or one over {LONGEST_CELL:,} characters. "
            'Close it, and write a quote inside it as "".'
        )
        raise Invalid.listing([Fault("", detail, row=number + 1)], code="unreadable_file") from None


def _with_regular_quotes(text: str, delimiter: str) -> str:
    """Mends two things that people type and a strict reader refuses: spaces after a closing quote, and `"Big" jump`."""
    ends = re.escape(delimiter) + r"\r\n"
    cell = rf'(?<![^{ends}]) *+(?:("(?:[^"]++|"")*+") *+(?![^{ends}])|("[^"{ends}]*+"[^{ends}]*+))'
    return re.sub(cell, lambda found: found[1] or '"' + found[2].replace('"', '""') + '"', text)
