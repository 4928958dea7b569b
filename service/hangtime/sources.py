"""A digest of this package's own source, for caches that must not outlive the code that filled them."""

import hashlib
import re
from collections.abc import Iterable, Iterator
from pathlib import Path

PACKAGE = Path(__file__).parent

# The one form in which the package imports itself. Parsing each file would add a tenth of a second to every start.
_IMPORT = re.compile(r"^ *from hangtime\b([\w.]*) import (\([^)]*\)|.+)", re.MULTILINE)


def source_digest(files: Iterable[Path]) -> str:
    """Changes with these files, and with every module of the package that they import, however indirectly."""
    return hashlib.sha256(b"".join(file.read_bytes() for file in sorted(with_imports(files)))).hexdigest()


def with_imports(files: Iterable[Path]) -> set[Path]:
    found, unread = set[Path](), set(files)
    while unread:
        found.add(file := unread.pop())
        unread |= set(_imported_by(file)) - found
    return found


def _imported_by(file: Path) -> Iterator[Path]:
    for dotted, names in _IMPORT.findall(file.read_text("utf-8")):
        module = PACKAGE.joinpath(*dotted.split("."))
        for each in (module, *(module / name for name in re.findall(r"\w+", names))):  # a name may be a module too
            yield from filter(Path.is_file, (each.with_suffix(".py"), each / "__init__.py"))
