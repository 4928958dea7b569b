"""What results are built from. A result is a frozen dataclass, and its JSON has the same fields.

The text in a field's `Annotated` is its description in the API. Rows that come by the thousand are TypedDicts, which
take a fifth of the time to make.
"""

from collections.abc import Mapping
from dataclasses import InitVar, dataclass, field
from typing import Annotated, Any, Generic, Self, TypeVar

Value = TypeVar("Value")


class Shape(str):
    """In an `Annotated`, the name of the API's schema that a plain dictionary follows."""


LoopFields = Annotated[dict[str, Any], Shape("Loop")]  # as authored
Metrics = Annotated[dict[str, Any], Shape("Metrics")]  # exact, with their `method`


class Complete:
    """A result whose JSON has every field, even those that have defaults."""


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
class WithMoves(ByMetric[Value], Sparse):
    """And one for each of MOVE_METRICS, where the jump has that move."""

    dash_distance: Value | None = field(default=None, init=False)
    dash_gap: Value | None = field(default=None, init=False)
    wall_jump_height: Value | None = field(default=None, init=False)
    wall_jump_gain: Value | None = field(default=None, init=False)
    moves: InitVar[Mapping[str, Value] | None] = None  # by metric; this way a plain jump pays nothing for them

    def __post_init__(self, moves: Mapping[str, Value] | None) -> None:
        if moves:
            vars(self).update(moves)

    @classmethod
    def of(cls, values: Mapping[str, Value]) -> Self:
        return cls(values["apex_time"], values["apex_height"], values["airtime"], values["range"], values)


@dataclass(frozen=True)
class FlightMetrics(WithMoves[float]):
    pass
