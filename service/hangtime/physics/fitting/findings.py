"""Bugs in a game's code, in words."""

from collections.abc import Sequence

from hangtime.physics.fitting.comparison import Comparison, frame_at
from hangtime.physics.fitting.course import Course, X, Y
from hangtime.physics.fitting.prediction import Guess
from hangtime.physics.fitting.reading.play import Stretch
from hangtime.physics.fitting.results import Code, TraceFinding
from hangtime.physics.fitting.search.options import SLIPS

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


def findings_of(course: Course, guess: Guess, comparison: Comparison, given: Sequence[str]) -> list[TraceFinding]:
    codes = {SLIPS[name] for name in guess.slips}
    mend = ", with this profile's numbers: they are what the game does at 60 fps."
    found = [TraceFinding(code, detail + mend) for code, detail in _BUGS.items() if code in codes]
    if (row := comparison.first_row) is not None:
        departure, advice = _departure(course, guess, comparison, row), _advice(course, comparison, row, given)
        found.append(TraceFinding("unexplained", f"{departure} {advice}"))
    return found


def _advice(course: Course, comparison: Comparison, row: int, given: Sequence[str]) -> str:
    trace = course.traces[course.trace_at(row)]
    missing = [f"`{name}`" for name in ("jump", "move") if getattr(trace, name) is None and not course.is_shot]
    if course.is_shot and trace.jump is not None and trace.jump.any():
        return "It has presses of `jump`, and was fitted as a projectile: fit it as a jump."
    if missing:
        return f"It has no {' or '.join(missing)} column, so the inputs were guessed: record them."
    if given:
        return (
            f"What was given ({', '.join(f'`{name}`' for name in given)}) was kept, and may be wrong: fit without it."
        )
    if comparison.explains_one_trace_alone:
        return "Another trace is explained in full: see that they are all of one build and one character."
    return "Look there for a rule that the model lacks, or for a slope or something else in the level."


def _departure(course: Course, guess: Guess, comparison: Comparison, row: int) -> str:
    stretch = next(each for each in course.stretches if each.first <= row <= each.last)
    misses, place = comparison.misses[:, stretch.first : stretch.last + 1], frame_at(course, row)
    axis = X if abs(comparison.misses[X, row]) > abs(comparison.misses[Y, row]) else Y
    worst = float(misses[axis, abs(misses[axis]).argmax()])
    way = (("left of", "right of"), ("below", "above"))[axis][worst < 0]
    wrong = sum(not comparison.explains(each) for each in course.flights)
    return (
        f"No profile was found that explains {course.name_of(place.trace)}. It first departs at frame {place.frame}, "
        f"{_moment(course, guess, stretch, row)}, and goes up to {abs(worst):.3g} {way} the closest profile. "
        f"{wrong} of {len(course.flights)} flights differ."
    )


def _moment(course: Course, guess: Guess, stretch: Stretch, row: int) -> str:
    if not stretch.take_off:
        return "on the ground"
    since = f"{course.t[row] - course.t[stretch.first - 1]:.2f} s into a flight"
    motion = "rising" if row <= stretch.top else "falling"
    if course.is_shot or course.traces[course.trace_at(row)].jump is None:
        return f"{since}, while {motion}"
    return f"{since}, while {motion} with the button {'held' if guess.script.held[row] else 'released'}"
