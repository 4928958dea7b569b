"""The columns of a sheet of profiles. They follow from the descriptions of the parameters."""

import re
import unicodedata
from dataclasses import dataclass
from difflib import get_close_matches

from hangtime.formats.cell_text import trim
from hangtime.formats.text import header_key, quoted
from hangtime.physics.metric_names import ANY_METRIC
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

_EDITABLE = (NAME, KIND, REVISION, *LABELS, *PARAMETERS)
_BY_KEY = {header_key(name): name for name in (*ANY_METRIC, *_EDITABLE)}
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

    @property
    def objection(self) -> str:
        """What to tell someone whose column is not one of ours."""
        close = get_close_matches("_".join(self.header.lower().split()), _EDITABLE, n=1)
        mend = f"Did you mean `{close[0]}`?" if close else "An export has every column that there is."
        return f"{quoted(self.header)} is not a known column. {mend} To keep it as a note, begin its header with #."

    @classmethod
    def headed(cls, cell: object) -> "Column":
        """Recognises a header in any case and spacing."""
        header = trim(str(cell))[:_LONGEST_HEADER]
        if header.startswith("#"):
            return cls(header)
        if name := _BY_KEY.get(header_key(header.replace("°", "deg"))) or _BY_KEY.get(header_key(header)):
            return cls(header, name)
        if match := _WITH_UNIT.fullmatch(header):
            key, unit = header_key(match["name"]), match["unit"].strip()
            if name := _BY_KEY.get(key) or _BY_KEY.get(key + header_key(unit)[:3]):  # Angle (degrees)
                return cls(header, name, unit)
        return cls(header)


def is_unit_of(parameter: Parameter, written: str, length_unit: str | None) -> bool:
    """Whether `written` is the parameter's own unit. Without the row's `length_unit`, any label for length will do."""
    length = "(?:units?|u|" + (re.escape(_plain(length_unit)) + "s?" if length_unit else "[^/]+") + ")"
    if parameter.unit == "{unit}" and not length_unit:
        length = r"[^\W\d_]{2,}|m|u"  # but not the k of 1.5k, or a bare symbol
    pattern = _SPELLINGS.get(parameter.unit) or _plain(parameter.unit).replace("{unit}", length)
    return bool(pattern and re.fullmatch(pattern, _plain(written)))


def _plain(unit: str) -> str:
    return "".join(unicodedata.normalize("NFKC", unit.replace("º", "°")).lower().replace("^", "").split())
