"""What traces with a wall move or a dash in them leave open about it."""

from collections.abc import Iterator
from typing import Any

from hangtime.physics.fitting.prediction import Guess, Predictor
from hangtime.physics.fitting.results import Undetermined
from hangtime.physics.fitting.undetermined import as_well_with
from hangtime.physics.model.parameters import parameters_of, values_of
from hangtime.physics.model.profiles import DASH_AIMS, Jump, build_profile

_WALL_JUMP = "Record a jump off a wall, with the direction toward it still held."
_TO_SETTLE = {
    "wall_jump_vx": _WALL_JUMP,
    "wall_jump_vy": _WALL_JUMP,
    "wall_jump_lock": _WALL_JUMP,
    "wall_coyote_time": "A trace shows only the least that it can be. Copy it from the game's code.",
    "wall_slide_speed": "Record a long fall while pushing into a wall, and another in the open.",
    "wall_slide_accel": "Record a slide that begins in a fast fall.",
    "wall_reach": "A trace does not say where the walls are. Copy it from the game's code.",
    "dash_speed": "No press made a dash. Record one on open ground.",
    "dash_time": "Record a dash on open ground.",
    "air_dashes": "Record a long fall, and press dash in it more often than it works.",
    "dash_cooldown": "Record pressing dash again and again, as fast as you can, on the ground.",
    "dash_end_speed": "Record a dash in the air, with no direction held.",
    "dash_hang_time": "Record a dash in the air, and the fall after it.",
    "dash_aim": "Record a dash with `climb` held.",
    "dash_ends_at_wall": "Record a dash into a wall, in the air.",
    "wall_refills_dash": "Record a dash in the air, then a wall jump, then another press of dash.",
}
_MAIN = ("wall_jump_lock", "dash_speed", "air_dashes", "dash_cooldown")
_GROUPS = {"wall": "wall", "slide": "wall", "dash": "dash"}  # of the parameters, by what a flight begins with
_LEAST_DOUBT = 0.05  # s


def undetermined_moves(predictor: Predictor, guess: Guess) -> Iterator[Undetermined]:
    seen = {_GROUPS.get(each.take_off or "") for each in predictor.data.flights}
    values, own = values_of(build_profile(Jump.kind, guess.params)), predictor.score(guess)
    for name, advice in _TO_SETTLE.items():
        if parameters_of(Jump)[name].group not in seen:
            continue
        if name == "dash_speed" and not values[name]:
            yield Undetermined(name, advice, True)
            return
        for other in _others(name, values):
            if predictor.score(guess.with_params({name: other})).is_no_worse_than(own):
                matters = name in _MAIN and (name != "wall_jump_lock" or values["wall_jump_vy"] > 0)
                yield Undetermined(name, as_well_with(name, other, advice), matters)
                break


def _others(name: str, values: dict[str, Any]) -> list[Any]:
    value, described = values[name], parameters_of(Jump)[name]
    if isinstance(value, bool):
        return [not value]
    if name == "dash_aim":
        return [each for each in DASH_AIMS if each != value]
    if name == "air_dashes":
        return [each for each in (value + 1, value - 1) if 0 <= each <= described.maximum]
    if described.unit == "s":
        return [each for each in (value + _LEAST_DOUBT, value - _LEAST_DOUBT) if each >= 0]
    return [0.8 * value or 0.2 * values["v0"] * (_LEAST_DOUBT if name == "wall_reach" else 1)]
