"""The columns of a sheet of profiles. They follow from the descriptions of the parameters."""

import re
import unicodedata
from collections.abc import Iterable
from dataclasses import dataclass
from difflib import get_close_matches

from hangtime.formats.cell_text import trim
from hangtime.formats.text import header_key, quoted
from hangtime.physics.parameters import Parameter, parameters_of
from hangtime.physics.profiles import ALTERNATIVES, KINDS

NAME, KIND, REVISION, TAGS = "name", "kind", "revision", "tags"
LABELS = ("unit", "description", TAGS)

# What a sheet may give for each kind, and what an export holds: the same without the alternatives.
_DESCRIBED: dict[str, type] = dict(KINDS)
INPUTS = {
    kind: parameters_of(described) | {name: each.parameter for name, each in ALTERNATIVES[kind].items()}
    for kind, described in _DESCRIBED.items()
}
PARAMETERS = {name: each for inputs in INPUTS.values() for name, each in inputs.items()}
STORED = tuple(dict.fromkeys(name for described in _DESCRIBED.values() for name in parameters_of(described)))

_LONGEST_HEADER = 100
_WITH_UNIT = re.compile(r"(?P<name>[^(\[]+)[(\[](?P<unit>[^)\]]*)[)\]]")
_SPELLINGS = {
    "s": "s|sec|secs|seconds?",
    "°": "°|deg|degrees?",
    "rad": "rad|radians?",
    "x": "x|\N{MULTIPLICATION SIGN}",
}


@dataclass(frozen=True)
class Column:
    header: str  # as written
    name: str | None = None  # None when it is not one of ours
    unit: str = ""  # as in `Coyote time (s)`

    @property
    def is_note(self) -> bool:
        return self.header.startswith("#")


class Headers:
    """Recognises headers in any case and spacing."""

    def __init__(self, metrics: Iterable[str]) -> None:
        self.metrics = frozenset(metrics)
        self._editable = (NAME, KIND, REVISION, *LABELS, *PARAMETERS)
        self._names = {header_key(name): name for name in (*self.metrics, *self._editable)}

    def column(self, cell: object) -> Column:
        header = trim(str(cell))[:_LONGEST_HEADER]
        if header.startswith("#"):
            return Column(header)
        if name := self._names.get(header_key(header.replace("°", "deg"))) or self._names.get(header_key(header)):
            return Column(header, name)
        if match := _WITH_UNIT.fullmatch(header):
            key, unit = header_key(match["name"]), match["unit"].strip()
            if name := self._names.get(key) or self._names.get(key + header_key(unit)[:3]):  # Angle (degrees)
                return Column(header, name, unit)
        return Column(header)

    def objection(self, column: Column) -> str:
        """What to tell someone whose column is not one of ours."""
        close = get_close_matches("_".join(column.header.lower().split()), self._editable, n=1)
        mend = f"Did you mean `{close[0]}`?" if close else "An export has every column that there is."
        return f"{quoted(column.header)} is not a known column. {mend} To keep it as a note, begin its header with #."


def is_unit_of(parameter: Parameter, written: str, length_unit: str | None) -> bool:
    """Whether `written` is the parameter's own unit. Without the row's `length_unit`, any label for length will do."""
    length = "(?:units?|u|" + (re.escape(_plain(length_unit)) + "s?" if length_unit else "[^/]+") + ")"
    if parameter.unit == "{unit}" and not length_unit:
        length = r"[^\W\d_]{2,}|m|u"  # but not the k of 1.5k, or a bare symbol
    pattern = _SPELLINGS.get(parameter.unit) or _plain(parameter.unit).replace("{unit}", length)
    return bool(pattern and re.fullmatch(pattern, _plain(written)))


def _plain(unit: str) -> str:
    return "".join(unicodedata.normalize("NFKC", unit.replace("º", "°")).lower().replace("^", "").split())
