"""A profile and a loop as compiled code takes them: named tuples of numbers.

Their fields follow from the descriptions, so a new parameter reaches the stages with no change here. A limit that is
off is inf, and a choice is its place among the choices (see `codes`).
"""

import math
from collections import namedtuple
from collections.abc import Sequence
from dataclasses import dataclass, fields
from functools import cache, lru_cache
from operator import itemgetter
from typing import TYPE_CHECKING, Any, Self, TypeVar, cast

from hangtime.physics.exact.motion import EPSILON
from hangtime.physics.model.loop import Loop
from hangtime.physics.model.parameters import Parameter, parameters_of
from hangtime.physics.model.profiles import Jump, Profile, build_profile

Described = TypeVar("Described", bound=type)


def as_struct(described: Described) -> Described:
    """A named tuple with a dataclass's fields. A NamedTuple could not inherit them."""
    names = [each.name for each in fields(described)]
    return cast(Described, namedtuple(described.__name__, names, module=described.__module__))


def codes(choices: Sequence[str]) -> Sequence[Any]:
    """What each choice is in compiled code."""
    return range(len(choices))


@as_struct
@dataclass(frozen=True)
class Params(Jump):
    """A profile's parameters, and how the body starts. A projectile is a jump with one gravity and no release."""

    y: float
    vx: float
    vy: float
    drag_x: float  # `drag` acts along y
    quadratic_drag: float
    lifetime: float
    hold_time: float
    same_speed: float  # speeds this close are equal
    move: float  # the direction held throughout a flight; 0 leaves vx to the engine

    if TYPE_CHECKING:

        def _replace(self, **changes: float) -> Self: ...


@as_struct
@dataclass(frozen=True, kw_only=True)
class Rules(Loop):
    """A loop's fields. Its two caps are in the profile's unit."""

    tick: float  # s; 0 steps with the frame's own dt

    if TYPE_CHECKING:

        def _replace(self, **changes: float) -> Self: ...


def params_of(profile: Profile, hold_time: float | None, start_speed: float | None = None) -> Params:
    if isinstance(profile, Jump):
        vx = profile.run_speed if start_speed is None else float(start_speed)
        given = numbers_of(profile)
        given.update(y=0.0, vx=vx, vy=profile.launch_speed(vx), drag_x=0.0, quadratic_drag=0.0, lifetime=math.inf)
        given.update(move=float(profile.steers or vx != profile.run_speed))
    else:
        (vx, vy), gravity = profile.velocity, profile.gravity
        given = _PLAIN_JUMP | numbers_of(profile)
        given.update(
            y=profile.launch_height, vx=vx, vy=vy, drag_x=profile.drag, gravity_up=gravity, gravity_down=gravity
        )
        hold_time = None
    given.update(hold_time=math.inf if hold_time is None else float(hold_time), same_speed=EPSILON * profile.v0)
    return Params(*_in_order(given))


@lru_cache(maxsize=256)
def rules_of(loop: Loop) -> Rules:
    given = numbers_of(loop)
    for cap in ("max_speed", "max_travel"):
        given[cap] *= loop.units_per_meter
    return Rules(**given, tick=1 / loop.tick_rate if loop.tick_rate else 0.0)


def numbers_of(described: object) -> dict[str, Any]:
    """The fields of a dataclass of parameters, as compiled code takes them."""
    values = dict(vars(described))
    for each in _not_plain(type(described)):  # type: ignore[arg-type]
        value = values[each.name]
        values[each.name] = (value or math.inf) if each.is_limit else each.choices.index(value) if each.choices else 0
    return values


@cache
def _not_plain(described: type) -> list[Parameter]:
    return [each for each in parameters_of(described).values() if each.is_limit or each.value_type is str]


_in_order = itemgetter(*Params._fields)  # type: ignore[attr-defined]
_PLAIN_JUMP = numbers_of(build_profile(Jump.kind, {"v0": 1, "gravity_up": 1})) | {"move": 0.0}
