"""Bugs in a game's code, in words."""

from collections.abc import Sequence

from hangtime.physics.fitting.comparison import TraceComparison, frame_at
from hangtime.physics.fitting.dataset import Dataset, X, Y
from hangtime.physics.fitting.prediction import Guess, Predictor
from hangtime.physics.fitting.reading.moves import MOVES
from hangtime.physics.fitting.reading.trace_reading import Span
from hangtime.physics.fitting.results import Code, TraceFinding
from hangtime.physics.fitting.search.terms import DT_BUGS

_BUGS: dict[Code, str] = {
    "gravity_per_frame": "Gravity is added once a frame, whatever the frame's length, so flights are lower at higher "
    "frame rates. Change `velocity.y += gravity` to `velocity.y += gravity * dt`",
    "move_per_frame": "The body moves by its whole velocity once a frame, so it is faster at higher frame rates. "
    "Change `position += velocity` to `position += velocity * dt`",
    "drag_per_frame": "Drag takes the same share of the speed in every frame, so it is stronger at higher frame "
    "rates. Change `velocity *= 0.98` to `velocity *= exp(-drag * dt)`",
    "steering_per_frame": "Running speed changes by the same step in every frame, so it changes sooner at higher "
    "frame rates. Change `move_toward(vx, goal, accel)` to `move_toward(vx, goal, accel * dt)`, or "
    "`lerp(vx, goal, 0.1)` to `lerp(vx, goal, ground_accel / run_speed * dt)`",
    "launch_times_dt": "The launch speed is multiplied by the frame's length, so it is slower at higher frame rates. "
    "Change `velocity.y = v0 * dt` to `velocity.y = v0`",
    "speed_rounded": "The vertical speed is kept in whole units a frame, so gravity is rounded differently at each "
    "frame rate. Keep it as a float. Change `velocity.y = round(velocity.y)` to `position.y += round(velocity.y * dt)`",
}
_GAVE_UP = (
    " The search stopped early, since most of the motion is noisy or far from every profile that was tried. See that "
    "`x` and `y` are the body's own position, with no shake, camera or animation in them."
)
_SINCE = {
    "wall": "after a wall jump",
    "slide": "after a slide began",
    "dash": "after a press of dash",
    "climb": "into a climb",
}


def findings_of(
    predictor: Predictor, guess: Guess, comparison: TraceComparison, given: Sequence[str]
) -> list[TraceFinding]:
    data = predictor.data
    codes = {DT_BUGS[name] for name in guess.dt_bugs}
    mend = ", with this profile's numbers: they are what the game does at 60 fps."
    found = [TraceFinding(code, detail + mend) for code, detail in _BUGS.items() if code in codes]
    if (row := comparison.first_row) is not None:
        departure, advice = _departure(data, guess, comparison, row), _advice(data, comparison, row, given)
        found.append(TraceFinding("unexplained", f"{departure} {advice}" + _GAVE_UP * bool(predictor.given_up)))
    return found


def _advice(data: Dataset, comparison: TraceComparison, row: int, given: Sequence[str]) -> str:
    trace = data.trace_of(row)
    missing = [f"`{name}`" for name in ("jump", "move") if getattr(trace, name) is None and not data.is_shot]
    if data.is_shot and trace.jump is not None and trace.jump.any():
        return "It has presses of `jump`, and was fitted as a projectile: fit it as a jump."
    if missing:
        return f"It has no {' or '.join(missing)} column, so the inputs were guessed: record them."
    if any(each.first <= row <= each.last and each.take_off in MOVES for each in data.flights) and not given:
        return "Look there for a rule of the move that the model lacks, or for a wall that is not upright and still."
    if given:
        return (
            f"What was given ({', '.join(f'`{name}`' for name in given)}) was kept, and may be wrong: fit without it."
        )
    if comparison.explains_one_trace_alone:
        return "Another trace is explained in full: see that they are all of one build and one character."
    return "Look there for a rule that the model lacks, or for a slope or something else in the level."


def _departure(data: Dataset, guess: Guess, comparison: TraceComparison, row: int) -> str:
    span = next(each for each in data.spans if each.first <= row <= each.last)
    residuals, place = comparison.residuals[:, span.rows], frame_at(data, row)
    axis = X if abs(comparison.residuals[X, row]) > abs(comparison.residuals[Y, row]) else Y
    worst = float(residuals[axis, abs(residuals[axis]).argmax()])
    way = (("left of", "right of"), ("below", "above"))[axis][worst < 0]
    wrong = sum(not comparison.explains(each) for each in data.flights)
    return (
        f"No profile was found that explains {data.name_of(place.trace)}. It first departs at frame {place.frame}, "
        f"{_moment(data, guess, span, row)}, and goes up to {abs(worst):.3g} {way} the closest profile. "
        f"{wrong} of {len(data.flights)} flights differ."
    )


def _moment(data: Dataset, guess: Guess, span: Span, row: int) -> str:
    if not span.take_off:
        return "on the ground"
    since = f"{data.t[row] - data.t[span.first - 1]:.2f} s {_SINCE.get(span.take_off, 'into a flight')}"
    if span.take_off in MOVES:
        return since
    motion = "rising" if row <= span.top else "falling"
    if data.is_shot or data.trace_of(row).jump is None:
        return f"{since}, while {motion}"
    return f"{since}, while {motion} with the button {'held' if guess.script.held[row] else 'released'}"
