"""A workbook's sheets as grids.

openpyxl's reader gives a formula or its saved value but not both, so a formula that was never calculated would pass
for a blank cell. It also leaves escaped characters escaped, and cannot be held to a limit on memory.
"""

import re
import struct
import zipfile
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from xml.parsers import expat

from openpyxl.styles.numbers import BUILTIN_FORMATS, is_date_format
from openpyxl.utils import column_index_from_string, range_boundaries

from hangtime.formats.cell_text import trim
from hangtime.formats.grid import MOST_COLUMNS, Cell, Grid, Merge, Row, Unreadable, too_wide
from hangtime.formats.text import quoted
from hangtime.formats.xlsx_package import Element, Package, damaged

SIGNATURES = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")  # the second is .xls, or XLSX with a password: both are refused

_ESCAPE = re.compile(r"_x([0-9A-Fa-f]{4})_")
_LONGEST_NUMBER_FORMAT = 255
_LAST_ROW = 2**24  # of the largest sheets that any spreadsheet makes
_DATE = Unreadable("holds a date or a time. Format the cell as a number or as text, and type its value again.")
_UNCALCULATED = Unreadable("holds a formula with no saved value. Open the workbook in a spreadsheet, and save it.")


def read_xlsx(data: bytes) -> Iterator[Grid]:
    with _refusing_damage():
        yield from _Workbook(Package(data)).grids()


@contextmanager
def _refusing_damage() -> Iterator[None]:
    unpacking = (zipfile.BadZipFile, zlib.error, struct.error, EOFError, OSError, RuntimeError, OverflowError)
    try:
        yield
    except (*unpacking, expat.ExpatError, LookupError, ValueError) as error:
        raise damaged() from error


class _Workbook:
    def __init__(self, package: Package) -> None:
        self._package = package
        path = dict(package.relations("").values())["officeDocument"]
        self._related = package.relations(path)
        by_kind = {kind: part for kind, part in self._related.values() if part in package}
        self._strings = list(self._shared_strings(by_kind["sharedStrings"])) if "sharedStrings" in by_kind else []
        self._date_styles = self._find_date_styles(by_kind["styles"]) if "styles" in by_kind else set()
        self._sheets: list[dict[str, str]] = []
        self._never_calculated = False
        for element in package.elements(path):
            if element.name == "sheet":
                self._sheets.append({name.rpartition(":")[2]: value for name, value in element.attributes.items()})
            elif element.name == "calcPr":
                self._never_calculated = element.attributes.get("fullCalcOnLoad") in ("1", "true")

    def grids(self) -> Iterator[Grid]:
        for sheet in self._sheets:
            kind, path = self._related.get(sheet.get("id", ""), ("", ""))
            if kind == "worksheet":
                merges: list[Merge] = []
                hidden = sheet.get("state", "visible") != "visible"
                yield Grid(self._rows(path, merges), title=sheet["name"][:31], hidden=hidden, merges=merges)

    def _shared_strings(self, path: str) -> Iterator[str]:
        runs: list[str] = []
        for element in self._package.elements(path):
            if _is_text_run(element):
                runs.append(element.text)
            elif element.name == "si":
                yield _unescape("".join(runs))
                runs.clear()

    def _find_date_styles(self, path: str) -> set[str]:
        is_date = {str(number): is_date_format(code) for number, code in BUILTIN_FORMATS.items()}
        formats = []
        for name, parent, attributes, _ in self._package.elements(path):
            if name == "numFmt" and parent == "numFmts":
                is_date[attributes["numFmtId"]] = is_date_format(attributes["formatCode"][:_LONGEST_NUMBER_FORMAT])
            elif name == "xf" and parent == "cellXfs":
                formats.append(attributes.get("numFmtId", "0"))
        return {str(style) for style, number in enumerate(formats) if is_date.get(number)}

    def _rows(self, path: str, merges: list[Merge]) -> Iterator[Row]:
        number, column = 0, -1
        cells: list[Cell] = []
        text, formula, too_far = "", False, False
        with _refusing_damage():
            for element in self._package.elements(path):
                if element.name == "v" or _is_text_run(element):
                    text += element.text
                elif element.name == "f":
                    formula = True
                elif element.name == "c":
                    letters = element.attributes.get("r", "").rstrip("0123456789")
                    column = column_index_from_string(letters) - 1 if letters else column + 1
                    cell = self._cell(element.attributes, text, formula)
                    text, formula = "", False
                    if isinstance(cell, str) and not trim(cell):
                        continue
                    if column >= MOST_COLUMNS:
                        too_far = True
                    else:
                        cells += [""] * (column + 1 - len(cells))
                        cells[column] = cell
                elif element.name == "row":
                    number = int(element.attributes.get("r", number + 1))
                    if not 0 < number <= _LAST_ROW:
                        raise damaged()
                    if too_far:
                        raise too_wide(number)
                    if cells:
                        yield Row(number, cells, len(cells))
                    cells, column = [], -1
                elif element.name == "mergeCell":
                    left, top, _, bottom = range_boundaries(element.attributes["ref"])
                    if left and top and bottom and bottom > top and left <= MOST_COLUMNS:
                        merges.append(Merge(left - 1, top, bottom))

    def _cell(self, attributes: dict[str, str], text: str, formula: bool) -> Cell:
        kind = attributes.get("t", "n")
        # Libraries that write formulas leave the value out, or put 0, for a spreadsheet to calculate on opening.
        if formula and ((not text and kind != "str") or (text == "0" and kind == "n" and self._never_calculated)):
            return _UNCALCULATED
        if not text:
            return ""
        match kind:
            case "s":
                self._package.spend(len(shared := self._strings[int(text)]))
                return shared
            case "b":
                return "FALSE" if text == "0" else "TRUE"
            case "e":
                return Unreadable(f"holds the error {quoted(text)}. Mend its formula.")
            case "d":
                return _DATE
            case "n":
                return _DATE if attributes.get("s") in self._date_styles else float(text)
        return _unescape(text)


def _is_text_run(element: Element) -> bool:
    return element.name == "t" and element.parent != "rPh"  # rPh is a guide to pronunciation


def _unescape(text: str) -> str:
    """XML cannot hold most control characters, so a workbook writes them as _x0001_."""
    if "_x" not in text:
        return text
    units = _ESCAPE.sub(lambda match: chr(int(match[1], 16)), text)
    return units.encode("utf-16", "surrogatepass").decode("utf-16")
