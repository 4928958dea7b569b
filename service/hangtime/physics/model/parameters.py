"""How a parameter is described, once. Schemas, sheets, the workbench and the docs all follow from this."""

from collections.abc import Mapping
from dataclasses import MISSING, dataclass, field, fields, replace
from functools import cache
from typing import Any

from hangtime.limits import LARGEST_NUMBER, SMALLEST_NUMBER

Value = float | bool | str


@dataclass(frozen=True)
class Parameter:
    help: str
    unit: str = ""  # {unit} stands for the profile's unit of length
    default: Value | None = None  # None when required, or when it follows another parameter
    follows: str | None = None  # the parameter whose value is this one's default
    minimum: float = 0
    maximum: float = LARGEST_NUMBER
    positive: bool = False  # 0 itself is refused
    is_limit: bool = False  # 0 turns it off, and the stepper sees inf
    choices: tuple[str, ...] = ()
    when_too_small: str = ""  # what the user probably meant
    when_too_large: str = ""
    group: str = "basics"  # an editor folds the other groups away
    section: str = ""  # the heading that an editor puts it under, if not its group
    name: str = ""
    value_type: type = float

    @property
    def required(self) -> bool:
        return self.default is None and self.follows is None

    def default_among(self, values: Mapping[str, Any]) -> Any:
        """What it would be if it were not given, when the other parameters have these values."""
        return values[self.follows] if self.follows else self.default

    def objection(self, value: float) -> str | None:
        """Why a number will not do, and how to mend it."""
        if value < self.minimum or (self.positive and value <= 0):
            bound = "above 0" if self.positive else f"at least {self.minimum:g}"
            return f"`{self.name}` must be {bound}, not {value:g}. {self._small_hint(value)}".strip()
        if value > self.maximum:
            return f"`{self.name}` must be at most {self.maximum:g}, not {value:g}. {self.when_too_large}".strip()
        if self.minimum == 0 and 0 < value < SMALLEST_NUMBER:
            return f"`{self.name}` is too small to compute with. The limit is {SMALLEST_NUMBER:g}; use a larger value."
        return None

    def _small_hint(self, value: float) -> str:
        if value < 0 <= self.minimum and self.unit.startswith("{unit}/s"):
            return f"y is up here, and speeds and gravities carry no sign: use the magnitude, {-value:g}."
        return self.when_too_small


def parameter(help: str, unit: str = "", **details: Any) -> Any:
    """A dataclass field that carries its own description."""
    description = Parameter(help, unit, **details)
    default = MISSING if description.default is None else description.default
    return field(default=default, metadata={"parameter": description})


def parameters_of(described: type) -> dict[str, Parameter]:
    """The descriptions of a dataclass's fields, by name and in order."""
    return _parameters_of(described)


@cache
def _parameters_of(described: type) -> dict[str, Parameter]:
    return {
        each.name: replace(each.metadata["parameter"], name=each.name, value_type=each.type)
        for each in fields(described)
    }


def non_defaults_of(described: Any) -> dict[str, Any]:
    """The values of a described dataclass that differ from their defaults."""
    values, parameters = vars(described), parameters_of(type(described))
    return {name: values[name] for name, each in parameters.items() if values[name] != each.default_among(values)}


def significant(value: float, digits: int) -> float:
    """Rounded to so many significant digits."""
    return float(f"{value:.{digits}g}")


def values_of(described: Any) -> dict[str, Any]:
    """A described dataclass as a plain dict."""
    return dict(vars(described))
