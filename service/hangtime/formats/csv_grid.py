"""Delimited text, read as spreadsheets save it and written so that they open it safely."""

import csv
import io
import re
from collections.abc import Iterable, Iterator

from hangtime.errors import Fault, Invalid
from hangtime.formats.cell_text import guard, trim
from hangtime.formats.grid import MOST_COLUMNS, Cell, Grid, Quoted, Row, too_wide
from hangtime.formats.text import COMMA, encoding_of

_REST_OF_LINE = re.compile(r"[^\r\n]*")


def write_csv(rows: Iterable[Iterable[str | float | None]]) -> bytes:
    """With a byte-order mark, without which Excel takes UTF-8 for its own code page."""
    text = io.StringIO(newline="")
    csv.writer(text).writerows([guard(cell) if isinstance(cell, str) else cell for cell in row] for row in rows)
    return text.getvalue().encode("utf-8-sig")


def decode(data: bytes) -> str:
    try:
        text = data.decode(encoding_of(data))
    except UnicodeDecodeError:
        text = None
    if text is None or "\0" in text:
        detail = "The file is not text in UTF-8, UTF-16 or Windows-1252, or is damaged. Save it as CSV UTF-8 or XLSX."
        raise Invalid.at("", detail, code="unreadable_file")
    return text.removesuffix("\x1a")  # DOS's end-of-file mark


def read_csv(text: str, delimiter: str) -> Grid:
    return Grid(_rows(text, delimiter), comma_separated=delimiter == COMMA)


def _rows(text: str, delimiter: str) -> Iterator[Row]:
    """The csv module cannot say which cells were quoted, and lets an unclosed quote swallow the rows below it."""
    stop = re.escape(delimiter)
    empty_lines = re.compile(rf'(?:[{stop} \t]*+(?:""(?!")[{stop} ]*+)*+[\r\n]++)*+')
    one_cell = re.compile(
        rf"""\ *"(?P<quoted>(?:[^"]++|"")*+)"\ *(?![^{stop}\r\n])
        |(?P<bare>(?:\ *"[^"{stop}\r\n]*+"|(?!\ *"))[^{stop}\r\n]*+)""",  # "Big" jump is bare text
        re.VERBOSE,
    )
    padding = re.compile(rf'(?:{stop}\ *+(?:"")?)*+(?![^\r\n])')
    position, number = 0, 0
    while position < len(text):
        gap = _matched(empty_lines, text, position)
        number += gap.count("\n") + gap.count("\r") - gap.count("\r\n") + 1
        position += len(gap)
        line = _matched(_REST_OF_LINE, text, position)
        cells: list[Cell]
        if '"' not in line:
            cells = list(line.rstrip(delimiter).split(delimiter, MOST_COLUMNS))
            width = line.count(delimiter) + 1
            position += len(line)
        else:
            cells = []
            while True:
                if not (match := one_cell.match(text, position)):
                    raise _unclosed_quote(number)
                cells.append(match["bare"] if match["quoted"] is None else Quoted(match["quoted"].replace('""', '"')))
                position = match.end()
                if (rest := padding.match(text, position)) or len(cells) > MOST_COLUMNS:
                    break
                position += 1
            width = len(cells) + (rest[0].count(delimiter) if rest else 0)
            position = rest.end() if rest else position
        position += 2 if text.startswith("\r\n", position) else 1
        if len(cells) > MOST_COLUMNS:
            raise too_wide(number)
        while cells and not trim(str(cells[-1])):
            cells.pop()
        yield Row(number, cells, width)


def _matched(pattern: re.Pattern[str], text: str, position: int) -> str:
    return match[0] if (match := pattern.match(text, position)) else ""


def _unclosed_quote(row: int) -> Invalid:
    detail = f'Row {row} has a quoted cell that does not end properly. Close it, and write a quote inside it as "".'
    return Invalid.listing([Fault("", detail, row=row)], code="unreadable_file")
