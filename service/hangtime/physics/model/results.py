"""What results are built from. A result is a frozen dataclass, and its JSON has the same fields.

The text in a field's `Annotated` is its description in the API. Rows that come by the thousand are TypedDicts, which
take a fifth of the time to make.
"""

from dataclasses import dataclass
from typing import Generic, TypeVar

Value = TypeVar("Value")


class Sparse:
    """A result whose JSON leaves out each field that is at its default of None."""

    def __post_init__(self) -> None:
        members = vars(self)  # orjson writes these. A deleted field still reads as its class's default
        for name in [name for name, value in members.items() if value is None and hasattr(type(self), name)]:
            del members[name]


@dataclass(frozen=True)
class ByMetric(Generic[Value]):
    """One value for each of DRIFT_METRICS."""

    apex_time: Value
    apex_height: Value
    airtime: Value
    range: Value

    def __getitem__(self, metric: str) -> Value:
        value: Value = getattr(self, metric)
        return value


@dataclass(frozen=True)
class FlightMetrics(ByMetric[float]):
    pass
