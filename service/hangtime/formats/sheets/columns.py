"""The columns of a sheet of profiles. They follow from the descriptions of the parameters."""

import re
import unicodedata
from dataclasses import dataclass

from hangtime.errors import closest
from hangtime.formats.grids.cell_text import trim
from hangtime.formats.text import header_key, quoted
from hangtime.physics.model.metric_names import ANY_METRIC
from hangtime.physics.model.parameters import Parameter, parameters_of
from hangtime.physics.model.profiles import INPUTS, KINDS

NAME, KIND, REVISION, TAGS = "name", "kind", "revision", "tags"
BASE, INHERIT_CHECKS = "base", "inherit_checks"
LISTS = (TAGS, "aliases", "muted")
LABELS = ("unit", "description", TAGS, BASE, INHERIT_CHECKS, "aliases", "muted")
# Fields that hold numbers by name, each of which has a column, as in `values.damage`.
VALUES, SCALE, INTENT = GROUPS = ("values", "scale", "intent")

# What a sheet may give, and what an export holds: the same without the alternatives.
PARAMETERS = {name: each for inputs in INPUTS.values() for name, each in inputs.items()}
STORED = tuple(dict.fromkeys(name for kind in KINDS for name in parameters_of(KINDS[kind])))

_EDITABLE = (NAME, KIND, REVISION, *LABELS, *PARAMETERS)
_BY_KEY = {header_key(name): name for name in (*ANY_METRIC, *_EDITABLE)}
_LONGEST_HEADER = 100
_MEMBER = re.compile(rf"(?P<group>{'|'.join(GROUPS)})\s*\.\s*(?P<key>.+)", re.IGNORECASE | re.DOTALL)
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
        close = closest(self.header, _EDITABLE)
        mend = f"Did you mean `{close}`?" if close else "For a number of the game's own, write `values.NAME`."
        return f"{quoted(self.header)} is not a known column. {mend} To keep it as a note, begin its header with #."

    @classmethod
    def headed(cls, cell: object) -> "Column":
        """Recognises a header in any case and spacing."""
        header = trim(str(cell))[:_LONGEST_HEADER]
        if header.startswith("#"):
            return cls(header)
        if member := _member(header):
            return cls(header, member)
        if name := _BY_KEY.get(header_key(header.replace("°", "deg"))) or _BY_KEY.get(header_key(header)):
            return cls(header, name)
        if match := _WITH_UNIT.fullmatch(header):
            key, unit = header_key(match["name"]), match["unit"].strip()
            if name := _BY_KEY.get(key) or _BY_KEY.get(key + header_key(unit)[:3]):  # Angle (degrees)
                return cls(header, name, unit)
        return cls(header)


def _member(header: str) -> str | None:
    """A value's name keeps its letter case, while a parameter or a metric may be written in any way."""
    if not (match := _MEMBER.fullmatch(header)):
        return None
    group, key = match["group"].lower(), unicodedata.normalize("NFC", match["key"])
    return f"{group}.{key if group == VALUES else _member(key) or _BY_KEY.get(header_key(key), key)}"


def described(name: str | None, kind: str | None = None) -> Parameter | None:
    """What a column of parameters or of a group's numbers holds. None for any other column."""
    if name and "." in name:
        return Parameter("", "x" if name.startswith(SCALE) else "", name=name)
    return INPUTS.get(kind or "", {}).get(name or "") or PARAMETERS.get(name or "")


def pointer_to(name: str) -> str:
    """Where a column's cell goes in a profile."""
    return f"/params/{name}" if name in PARAMETERS else "/" + name.replace(".", "/", 1)


def holds(name: str, pointer: str) -> bool:
    """Whether a fault at `pointer` is in this column."""
    return f"{pointer}/".startswith(f"{pointer_to(name)}/")


def is_unit_of(parameter: Parameter, written: str, length_unit: str | None) -> bool:
    """Whether `written` is the parameter's own unit. Without the row's `length_unit`, any label for length will do."""
    length = "(?:units?|u|" + (re.escape(_plain(length_unit)) + "s?" if length_unit else "[^/]+") + ")"
    if parameter.unit == "{unit}" and not length_unit:
        length = r"[^\W\d_]{2,}|m|u"  # but not the k of 1.5k, or a bare symbol
    pattern = _SPELLINGS.get(parameter.unit) or _plain(parameter.unit).replace("{unit}", length)
    return bool(pattern and re.fullmatch(pattern, _plain(written)))


def _plain(unit: str) -> str:
    return "".join(unicodedata.normalize("NFKC", unit.replace("º", "°")).lower().replace("^", "").split())
