"""What traces cannot settle: whatever could be otherwise, and explain them as well."""

from collections.abc import Iterator, Mapping
from typing import Any

from hangtime.physics.fitting.dataset import Dataset
from hangtime.physics.fitting.prediction import Guess
from hangtime.physics.fitting.results import Undetermined
from hangtime.physics.fitting.search.selection import ModelSearch
from hangtime.physics.fitting.search.simplifying import digits_in
from hangtime.physics.fitting.search.terms import (
    ACCELS,
    ORDERS,
    RELEASE_RULES,
    Term,
    changed,
    parts_moved_by,
    terms_for,
)
from hangtime.physics.model.engines import resolve_loop
from hangtime.physics.model.parameters import parameters_of, significant
from hangtime.physics.model.profiles import KINDS

_OTHER_RATE = "Record the same play at a second frame rate, such as 45 fps and 144."
_SHORT_HOPS = "Record short hops, released at two different moments of the rise."
_TO_SETTLE = {
    "v0": "Record a whole jump from level ground.",
    "gravity_down": "Record a held jump that comes all the way down.",
    "hold_penalty": _SHORT_HOPS,
    "release_speed_scale": _SHORT_HOPS,
    "release_speed_cap": _SHORT_HOPS,
    "released_fall_scale": "Record both a held jump and a short hop, down to the ground.",
    "unheld_fall_scale": "Record a jump off a high ledge, and let go of the button early in its fall.",
    "sustain_time": "Record a held jump at a higher frame rate, with positions that are not rounded.",
    "air_jump_v0": "Record a whole air jump.",
    "run_speed": "Record a long run, to full speed.",
    "run_jump_bonus": "Record both a standing jump and a running one.",
    "ground_accel": "Record a start from a standstill, on the ground.",
    "ground_decel": "Record letting go of the direction while running on the ground.",
    "air_accel": "Record a standing jump in which a direction is then held.",
    "air_decel": "Record a running jump in which the direction is let go.",
    "air_control": "Record a standing jump in which a direction is then held.",
    "steering": "Record a start from a standstill, to full speed.",
    "turn_scale": "Record a turn from a full run, with no pause.",
    "takeoff_boost": "Record a jump with a direction held.",
    "air_jump_vx_scale": "Record an air jump at a full run.",
    "drag": "Record a longer flight.",
    "quadratic_drag": "Record a longer or faster flight.",
    "tick_rate": _OTHER_RATE,
    "integrator": _OTHER_RATE,
    "jump_order": _OTHER_RATE,
    "drag_form": _OTHER_RATE,
    "drag_order": _OTHER_RATE,
    "fall_cap_order": _OTHER_RATE,
}
# The settings that `matter`, most important first: those that shape an ordinary jump.
_MAIN = ("tick_rate", "v0", "run_speed", "gravity_down", *RELEASE_RULES, "air_jump_v0", "ground_accel", "air_accel")
_SIDEWAYS = ("run_speed", "ground_accel", "air_accel")
_NEED_AN_ACCEL = ("steering", "turn_scale", "takeoff_boost")  # and mean nothing while speed changes at once
_NEVER_FITTED = {"forgiveness", "air jumps", "spread", "wave", "orbit", "launch_height", "lifetime"}  # or not in full
_MOVES = ("wall", "dash", "ladder")  # groups of parameters
_LEAST_DOUBT = 0.1  # a fitted number is undetermined if this share more explains the traces as well


def undetermined_in(
    search: ModelSearch, guess: Guess, simplest: Guess, base_loop: Mapping[str, Any]
) -> list[Undetermined]:
    """`simplest` is the guess as it was before it was put under the loop in use."""
    found = dict(_never_seen(search, guess))
    is_ticked = bool(resolve_loop(guess.loop).tick_rate)
    for name, other in () if search.predictor.given_up else _rivals(search, guess):
        advice = _TO_SETTLE[name]
        if advice == _OTHER_RATE and name != "tick_rate" and (is_ticked or not search.data.has_one_frame_length):
            advice = (
                "To settle it, read the code or name the `engine`."
                + " At one tick rate, it hardly matters." * is_ticked
            )
        found.setdefault(name, as_well_with(name, other, advice))
    found = {name: detail for name, detail in found.items() if name not in search.known}
    main = _main_questions(found, guess)
    v0, loop = simplest.params["v0"], resolve_loop(guess.loop)
    if "tick_rate" in found and resolve_loop(base_loop).tick_rate != loop.tick_rate == search.data.steady_rate > 0:
        main.insert(0, "tick_rate")
        found["tick_rate"] = (
            f"The loop in use has a fixed tick, so each row was taken to be one, which makes it {loop.tick_rate:g}. To "
            f"be sure, write a row for each drawn frame (in Godot, from `_process`). {_OTHER_RATE}"
        )
    for name in ORDERS if digits_in(v0) < digits_in(guess.params["v0"]) else ():
        if (other := simplest.loop.get(name)) and other != getattr(loop, name):
            main.append(name)
            found[name] = (
                f"With `{name}` at `{other}`, these traces are explained as well, and `v0` is {v0:g}. If that is the "
                f"number in the game's code, give the loop that `{name}`, and fit again."
            )
    return [Undetermined(name, found[name], name in main) for name in dict.fromkeys([*main, *found])]


def unseen_in(data: Dataset, guess: Guess, undetermined: list[Undetermined]) -> list[str]:
    described, doubted = parameters_of(KINDS[data.kind]), {each.name for each in undetermined}
    shown = {described[name].group for name in guess.params}
    shown |= {"ladder" for each in data.flights if each.take_off == "climb"}

    def is_unseen(name: str, group: str) -> bool:
        if group in _MOVES:
            return group not in shown or name in doubted
        return bool({name, group} & _NEVER_FITTED) and not (
            name.startswith("air_jump_") and guess.params.get("air_jumps")
        )

    return [name for name, each in described.items() if is_unseen(name, each.group)]


def as_well_with(name: str, other: Any, advice: str) -> str:
    value = f"`{str(other).lower()}`" if isinstance(other, str | bool) else f"{significant(other, 3):g}"
    return f"With `{name}` at {value}, these traces are explained as well. {advice}"


def states_the_tick(loop: Mapping[str, Any]) -> bool:
    return "tick_rate" in loop or loop.get("engine", "custom") != "custom"


def _main_questions(found: Mapping[str, str], guess: Guess) -> list[str]:
    """The names in `found` that matter. Of several that one recording would settle, only the first is given."""
    minor = {*[name for name in RELEASE_RULES if name in found][1:]}
    if states_the_tick(guess.loop):
        minor.add("tick_rate")
    if "run_speed" in found:
        minor.update(ACCELS)
    if "ground_accel" in found or "ground_accel" not in guess.params:
        minor.add("air_accel")
    return [name for name in _MAIN if name in found and name not in minor]


def _rivals(search: ModelSearch, guess: Guess) -> Iterator[tuple[str, Any]]:
    """Other values that explain the traces as well. Each setting is fixed at one, and the rest are fitted again."""
    data, settled = search.data, set[str]()
    fitted = [
        Term(name, [{name: value * (1 + _LEAST_DOUBT)}])
        for name, value in guess.params.items()
        if type(value) in (float, int) and value
    ]
    unticked = [Term("tick_rate", [{"tick_rate": 0}])] if guess.loop.get("tick_rate") else []
    floats = guess.with_params(
        {name: float(guess.params[name]) for each in fitted if (name := each.name) != "air_jumps"}
    )
    skipped = {*guess.params, *(RELEASE_RULES if guess.params.keys() & RELEASE_RULES else ())}
    others = [each for each in terms_for(data, guess) if each.name not in skipped]
    for term in (*fitted, *others, *unticked):
        name, parts = term.name, parts_moved_by(data, guess, term.name)
        if name not in _TO_SETTLE or name in search.known or name in settled or not parts or not term.starts:
            continue
        if name in _NEED_AN_ACCEL and not any(map(guess.params.get, ACCELS)):
            continue
        score, start = search.predictor.score(floats, *parts), term.starts[-1 if name in RELEASE_RULES else 0]
        start = {each: value for each, value in start.items() if each not in search.known}
        _, found = search.fitter.refit(changed(floats, start), parts, only=set(guess.params) - {name})
        if found.is_no_worse_than(score):
            settled.add(name)
            yield name, start[name]
    yield from _other_releases(search, floats)


def _other_releases(search: ModelSearch, guess: Guess) -> Iterator[tuple[str, Any]]:
    """One length of hop cannot tell a share of the speed from a cap on it."""
    used = [name for name in RELEASE_RULES if name in guess.params and name not in search.known]
    if len(used) != 1:
        return
    score, without = search.predictor.score(guess, "y"), changed(guess, {used[0]: None})
    for term in search.open_terms(guess):
        trial = search.attempt(without, term) if term.name in RELEASE_RULES else None
        if trial and trial.score.is_no_worse_than(score):
            yield term.name, trial.guess.params[term.name]


def _never_seen(search: ModelSearch, guess: Guess) -> Iterator[tuple[str, str]]:
    data, params = search.data, guess.params
    if not data.tick_rate and data.has_one_frame_length:
        detail = (
            f"Every row lasts 1/{1 / data.traces[0].frame_seconds:.4g} s, which hides a fixed tick and any code that "
            f"forgets the frame time. {_OTHER_RATE} Write a row for each drawn frame, and not for each tick: in Godot, "
            "from `_process`. Or name the `engine`."
        )
        yield "tick_rate", detail
        yield "integrator", f"One frame rate cannot tell the integrators apart. {_OTHER_RATE}"
    if "max_dt" not in guess.loop:
        longest = max(data.script.dt[each.rows].max() for each in data.flights)
        yield "max_dt", f"No frame in a flight lasts over {longest * 1000:.0f} ms. Record a hitch in mid-air."
    if data.is_shot:
        if data.is_aimed:
            yield "angle_deg", "The shots leave at different angles, and each was fitted with its own."
        yield "launch_height", "A trace does not say where the ground is. Give the muzzle's height above it."
        return
    if "max_fall_speed" not in params:
        falls = (
            -reading.steps.speed_over(reading.steps.y, each.clean_until - 1, each.clean_until)
            for reading in data.readings
            for each in reading.airborne
            if each.take_off and not reading.in_move[each.clean_until]
        )
        yield "max_fall_speed", f"There is none below about {max([0, *falls]):.3g}. Record a jump off a high ledge."
    if "run_speed" not in params:
        for name in _SIDEWAYS:
            yield name, "The body never runs. Record a start from a standstill, and a running jump."
    seen = f"The most in one flight is {params['air_jumps']}" if params.get("air_jumps") else "None was seen"
    yield "air_jumps", f"{seen}, and the game may allow more. Give the number if you know it."
    for name in ("coyote_time", "jump_buffer"):
        yield name, "Take-offs are read from the trace, so this is not fitted. Copy it from the game's code."
