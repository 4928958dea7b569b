"""What sheets and captures have in common as text: encodings, delimiters and headers."""

import codecs
import csv
import re
import unicodedata

POINT = "."
COMMA = ","
DELIMITERS = ",;\t|"
WINDOWS = "cp1252"

_BYTE_ORDER_MARKS = (  # UTF-32's begins with UTF-16's, so it comes first
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
    (codecs.BOM_UTF8, "utf-8-sig"),
)
_LINE_END = re.compile(r"\r\n|\r|\n")


def encoding_of(start: bytes) -> str:
    """The encoding of a file that begins with, or is, `start`."""
    for mark, encoding in _BYTE_ORDER_MARKS:
        if start.startswith(mark):
            return encoding
    # Headers and numbers are ASCII, so in UTF-16 every other byte of them is 0.
    sample = start[:4096]
    even, odd = sample[0::2].count(0), sample[1::2].count(0)
    if abs(even - odd) > len(sample) / 8:
        return "utf-16-be" if even > odd else "utf-16-le"
    try:
        codecs.getincrementaldecoder("utf-8")().decode(start)
    except UnicodeDecodeError:
        return WINDOWS
    return "utf-8"


def split_lines(text: str) -> list[str]:
    """Split at CR, LF and CRLF alone. The last item is whatever follows the last line end."""
    return _LINE_END.split(text) if "\r" in text else text.split("\n")


def split_cells(line: str, delimiter: str) -> list[str]:
    if '"' not in line:
        return line.split(delimiter)
    return next(csv.reader([line], delimiter=delimiter, skipinitialspace=True))


def header_key(header: str) -> str:
    """A header without its case, spacing and punctuation: `Gravity Up` and `gravity_up` are both `gravityup`."""
    return "".join(filter(str.isalnum, unicodedata.normalize("NFKC", header).casefold()))


def quoted(text: object) -> str:
    """A user's text, cut short and made safe to show in a message."""
    whole = str(text)
    return repr(whole if len(whole) <= 40 else whole[:40] + "…")
