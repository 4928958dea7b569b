"""Which column of a trace is which."""

from collections.abc import Sequence
from dataclasses import dataclass

from hangtime.errors import Invalid
from hangtime.formats.text import header_key
from hangtime.physics.fitting.reading.trace import INPUTS

NEEDED = "a column `t` or `dt`, in seconds, and columns `x` and `y`"

_TIME_UNITS = {"": None, "s": 1.0, "sec": 1.0, "seconds": 1.0, "ms": 1e3, "msec": 1e3, "us": 1e6, "usec": 1e6}
_TIMES = {"dt": ("dt", "delta", "deltatime", "frametime"), "t": ("t", "time")}
_PER_SECOND = {name + unit: each for names in _TIMES.values() for name in names for unit, each in _TIME_UNITS.items()}
_ROLES = {
    **{name + unit: role for role, names in _TIMES.items() for name in names for unit in _TIME_UNITS},
    **{
        f"{before}{axis}{unit}": axis for axis in "xy" for before in ("", "pos", "position") for unit in ("", "px", "m")
    },
    **{name: name for name in INPUTS},
}


@dataclass(frozen=True)
class Columns:
    places: dict[str, int]  # by role: `t` or `dt`, then `x`, `y`, and any of INPUTS
    per_second: float | None  # of the time's unit, if its header gives one

    @property
    def time(self) -> str:
        return "dt" if "dt" in self.places else "t"


def find_columns(headers: Sequence[str]) -> Columns | None:
    """None unless these head a trace. Other columns are ignored, and so is `t` beside the game's own `dt`."""
    keys = [header_key(header) for header in headers]
    roles = [_ROLES.get(key) for key in keys]
    time = "dt" if "dt" in roles else "t"
    if not {time, "x", "y"} <= set(roles):
        return None
    places = {role: roles.index(role) for role in (time, "x", "y", *INPUTS) if role in roles}
    if twice := next((role for role in places if roles.count(role) > 1), None):
        raise Invalid.at("", f"The trace has two columns for `{twice}`. Remove one.", code="invalid_trace")
    return Columns(places, _PER_SECOND[keys[places[time]]])
