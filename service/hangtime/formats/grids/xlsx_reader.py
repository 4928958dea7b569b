"""A workbook's sheets as grids. openpyxl finds the sheets, the shared text and the styles, and the cells are read here.

`load_workbook` gives a formula or its saved value but not both, loses merged cells when it streams, and refuses a
workbook for a fault in its fonts or fills.
"""

import io
import re
import zipfile
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any, cast
from xml.etree.ElementTree import Element, fromstring, iterparse

from openpyxl.reader.excel import ExcelReader
from openpyxl.styles.stylesheet import Stylesheet
from openpyxl.utils import coordinate_to_tuple, range_boundaries
from openpyxl.utils.escape import unescape
from openpyxl.xml.constants import ARC_STYLE, REL_NS, SHEET_MAIN_NS

from hangtime import limits
from hangtime.errors import Invalid, Refusal, TooLarge
from hangtime.formats.grids.cell_text import trim
from hangtime.formats.grids.grid import MOST_COLUMNS, Cell, Grid, Merge, Row, Unreadable, too_wide
from hangtime.formats.text import quoted

SIGNATURES = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")  # the second is .xls, or XLSX with a password: both are refused

_MAIN = f"{{{SHEET_MAIN_NS}}}"  # what the tag of each of a sheet's elements begins with
_MOST_TAGS = limits.SHEET_ROWS * 400  # six for each cell of the widest export, and some to spare
_LAST_ROW = 2**24  # of the largest sheets that any spreadsheet makes
_RESPELLINGS = {
    b"_x005F_": b"_x005f_",  # an escaped underscore, which openpyxl would undo too soon in shared text
    # Excel's "Strict Open XML" differs in little but its namespaces.
    b"http://purl.oclc.org/ooxml/spreadsheetml/main": SHEET_MAIN_NS.encode(),
    b"http://purl.oclc.org/ooxml/officeDocument/relationships": REL_NS.encode(),
}
_DATE = Unreadable("holds a date or a time. Format the cell as a number or as text, and type its value again.")
_UNCALCULATED = Unreadable("holds a formula with no saved value. Open the workbook in a spreadsheet, and save it.")


def read_xlsx(data: bytes) -> Iterator[Grid]:
    with _refusing_damage():
        yield from _Workbook(data).grids()


@contextmanager
def _refusing_damage() -> Iterator[None]:
    try:
        yield
    except Refusal:
        raise
    except Exception as error:  # zipfile, the XML parser and openpyxl have no common base for theirs
        detail = "The file is damaged, or is not an XLSX workbook. Save it again as XLSX or CSV, without a password."
        raise Invalid.at("", detail, code="unreadable_file") from error


class _Archive(zipfile.ZipFile):
    """Unpacks within the limit. A part that is used many times counts each time."""

    room, tags = limits.SHEET_UNPACKED_BYTES, 0

    def open(self, name: Any, *_: Any, **__: Any) -> io.BytesIO:
        if self.getinfo(name).compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
            raise zipfile.BadZipFile("only these two stop at the size that a part states")
        self.spend(size := self.getinfo(name).file_size)
        with super().open(name) as packed:
            part = packed.read(size)
        self.tags += part.count(b"<")
        if self.tags > _MOST_TAGS:
            raise TooLarge("The workbook holds far more than a table of profiles. Copy the table to a new one.")
        if b"<!DOCTYPE" in part.replace(b"\0", b""):
            raise zipfile.BadZipFile("entities could unpack to any size")
        for written, readable in _RESPELLINGS.items():
            part = part.replace(written, readable)
        return io.BytesIO(part)

    def spend(self, size: int) -> None:
        self.room -= size
        if self.room < 0:
            raise _unpacks_too_large()


def _unpacks_too_large() -> TooLarge:
    most = limits.SHEET_UNPACKED_BYTES // limits.MIB
    return TooLarge(f"A workbook may unpack to {most} MiB at most. Copy the table to a new one.")


class _Workbook:
    def __init__(self, data: bytes) -> None:
        self._reader: Any = ExcelReader(io.BytesIO(data), keep_links=False)
        self._archive = self._reader.archive = _Archive(io.BytesIO(data))
        if sum(part.file_size for part in self._archive.infolist()) > self._archive.room:
            raise _unpacks_too_large()
        self._reader.read_manifest()
        self._reader.read_strings()
        self._reader.read_workbook()
        settings = self._archive.read(self._reader.parser.workbook_part_name)
        self._never_calculated = re.search(rb'fullCalcOnLoad="(1|true)"', settings)  # to openpyxl, absent is true
        self._date_styles: set[int] = set()
        if ARC_STYLE in self._reader.valid_files:
            styles: Any = fromstring(self._archive.read(ARC_STYLE))
            styles[:] = [each for each in styles if each.tag.endswith(("}numFmts", "}cellXfs"))]
            self._date_styles = cast(Any, Stylesheet.from_tree(styles)).date_formats

    def grids(self) -> Iterator[Grid]:
        for sheet, part in self._reader.parser.find_sheets():
            if part.Type.endswith("/worksheet"):
                merges: list[Merge] = []
                hidden = sheet.state != "visible"
                yield Grid(self._rows(part.target, merges), title=sheet.name[:31], hidden=hidden, merges=merges)

    def _rows(self, path: str, merges: list[Merge]) -> Iterator[Row]:
        number = 0
        with _refusing_damage():
            for _, element in iterparse(self._archive.open(path)):
                if element.tag == f"{_MAIN}row":
                    number = int(float(element.get("r", number + 1)))
                    if (row := self._row(number, element)).cells:
                        yield row
                    element.clear()
                elif element.tag == f"{_MAIN}mergeCell":
                    left, top, _, bottom = range_boundaries(element.attrib["ref"])
                    if left and top and bottom and bottom > top and left <= MOST_COLUMNS:
                        merges.append(Merge(left - 1, top, bottom))

    def _row(self, number: int, row: Element) -> Row:
        if not 0 < number <= _LAST_ROW:
            raise ValueError("no such row")
        cells: list[Cell] = []
        column = 0
        for element in row:
            column = coordinate_to_tuple(place)[1] if (place := element.get("r")) else column + 1
            cell = self._cell(element)
            if not isinstance(cell, str) or trim(cell):
                if column > MOST_COLUMNS:
                    raise too_wide(number)
                cells += [""] * (column - len(cells))
                cells[column - 1] = cell
        return Row(number, cells, len(cells))

    def _cell(self, element: Element) -> Cell:
        kind, value = element.get("t", "n"), element.findtext(f"{_MAIN}v")
        # Libraries that write formulas leave the value out, or put 0, for a spreadsheet to calculate on opening.
        is_placeholder = kind == "n" and (not value or (self._never_calculated and float(value) == 0))
        if is_placeholder and element.find(f"{_MAIN}f") is not None:
            return _UNCALCULATED
        if kind == "inlineStr":
            runs = [*element.iterfind(f"{_MAIN}is/{_MAIN}t"), *element.iterfind(f"{_MAIN}is/{_MAIN}r/{_MAIN}t")]
            value = "".join(run.text or "" for run in runs)
        if not value:
            return ""
        match kind:
            case "n":
                return _DATE if int(element.get("s") or 0) in self._date_styles else float(value)
            case "d":
                return _DATE
            case "b":
                return "TRUE" if int(value) else "FALSE"
            case "e":
                return Unreadable(f"holds the error {quoted(value)}. Mend its formula.")
            case "s":
                value = str(self._reader.shared_strings[int(value)])
                self._archive.spend(len(value))  # shared text is stored once
        return unescape(value).encode("utf-16", "surrogatepass").decode("utf-16") if "_x" in value else value
