"""From a trace's numbers, however they were written, to a Trace."""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np

from hangtime import limits
from hangtime.errors import Invalid
from hangtime.formats.traces.columns import Columns
from hangtime.physics.fitting.reading.trace import BUTTONS, INPUTS, Flags, Trace, fall_direction
from hangtime.physics.jit import Floats

Y_AXES = ("up", "down")
_FEWEST_FRAMES = 5
_SURELY_MS = (2, 500)  # a typical frame of 1 is more likely a count of frames
_CLOCK_GRIDS = (1e-3, 1e-4, 1e-5, 1e-6)  # s, that a clock's readings are rounded to

Blame = Callable[[int, str, str], Invalid]  # from a frame, a column's role, and the rest of a sentence about that row


@dataclass(frozen=True)
class Recording:
    trace: Trace
    y: str  # which way it pointed in the file
    sha256: str = ""  # of the file's bytes


def recording_of(columns: Columns, numbers: Floats, y: str | None, blame: Blame) -> Recording:
    """`numbers` has a row a frame, in the order of `columns.places`."""
    if len(numbers) < _FEWEST_FRAMES:
        detail = f"The trace has {len(numbers)} frames, too few to hold a flight. Record a few seconds of play."
        raise Invalid.at("", detail, code="no_flight")
    values = {role: numbers[:, place].copy() for place, role in enumerate(columns.places)}

    def require(good: Flags, role: str, mend: str) -> None:
        if not good.all():
            frame = int(good.argmin())
            raise blame(frame, role, f"has {values[role][frame]:.10g} for `{role}`{mend}")

    for role, column in values.items():
        largest = np.inf if role == "t" else limits.LARGEST_NUMBER  # a clock may count from 1970
        require(np.abs(column) < largest, role, f". The limit is {limits.LARGEST_NUMBER:g}.")
        if role in BUTTONS:
            require(np.isin(column, (0, 1)), role, ". Write 1 while the button is down, and otherwise 0.")
        elif role in INPUTS:
            require(np.abs(column) <= 1.001, role, ". Write the direction held, from -1 to 1.")
    time = columns.time
    dt = np.diff(values["t"], prepend=values["t"][0]) if time == "t" else values["dt"].copy()
    require(dt >= 0, time, ", so time runs backwards. Keep the rows in order, and one recording to a file.")
    dt[0] = 0
    dt /= _per_second(dt, columns)
    require(dt <= limits.FLIGHT_SECONDS, time, f", a frame of over {limits.FLIGHT_SECONDS} s. Split the trace there.")
    dt[dt < limits.SMALLEST_NUMBER] = 0

    y = _y_axis(dt, values["x"], values["y"], y)
    inputs = {role: values[role].clip(-1, 1) for role in INPUTS if role in values}
    place = {"x": values["x"], "y": values["y"] if y == "up" else -values["y"]}
    return Recording(Trace.of({"dt": _without_rounding(dt) if time == "t" else dt} | place | inputs), y)


def _per_second(dt: Floats, columns: Columns) -> float:
    typical = float(np.median(dt[1:]))
    per_second = columns.per_second or (1e3 if _SURELY_MS[0] <= typical <= _SURELY_MS[1] else 1.0)
    if not 1 / limits.MAX_FPS <= typical / per_second < 1 / limits.MIN_FPS:
        bounds = f"{limits.MIN_FPS} to {limits.MAX_FPS:,} fps"
        detail = f"By `{columns.time}`, a typical frame lasts {typical:g}, which is not {bounds}. Give it in seconds."
        raise Invalid.at("", detail, code="invalid_trace")
    return per_second


def _without_rounding(dt: Floats) -> Floats:
    """Equal frames, if that is all that a clock printed to a few decimals hides."""
    t, frames = np.cumsum(dt), np.arange(len(dt))
    grid = next((each for each in _CLOCK_GRIDS if np.abs(t / each - np.rint(t / each)).max() < 0.01), 0)
    slope, start = np.polyfit(frames, t, 1)
    return np.where(frames, slope, 0.0) if np.abs(t - start - slope * frames).max() <= 0.6 * grid else dt


def _y_axis(dt: Floats, x: Floats, y: Floats, given: str | None) -> str:
    if given and (np.ptp(x) or np.ptp(y)):
        return given
    if direction := fall_direction(dt, y):
        return "up" if direction < 0 else "down"
    mend = "Record a jump or a shot. For a shot with no gravity, say which way y points: set `y` to `up` or `down`."
    raise Invalid.at("", f"The trace holds no flight: nothing in it falls. {mend}", code="no_flight")
