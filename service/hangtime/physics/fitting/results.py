"""What fitting and verifying give. Traces and their frames both count from 0."""

from dataclasses import dataclass
from typing import Annotated, Any, Literal

TakeOff = Literal["ground", "coyote", "air", "shot", "wall", "slide", "dash", "climb"]
Reason = Literal["wall", "ceiling", "fall", "no_press", "teleport", "too_short", "unknown_start"]
Code = Literal[
    "gravity_per_frame",
    "move_per_frame",
    "drag_per_frame",
    "steering_per_frame",
    "launch_times_dt",
    "speed_rounded",
    "unexplained",
]


@dataclass(frozen=True)
class RecordedPoint:
    """From where and when its flight began, with y up."""

    frame: int
    t: float
    x: float
    y: float


@dataclass(frozen=True)
class ComparedPoint(RecordedPoint):
    predicted_x: Annotated[float, "The same as `x` where that is left out, as against a wall."]
    predicted_y: float
    error_percent: Annotated[float, "The distance between the two, of the flight's size."]


@dataclass(frozen=True)
class _FlightFacts:
    first_frame: Annotated[int, "The frame of the take-off."]
    last_frame: Annotated[int, "The last clean one, before any landing or ceiling."]
    take_off: Annotated[TakeOff, "How it begins. `dash` is a press of that button, even one that made no dash."]
    hold_time: Annotated[float | None, "Null when the button was held throughout, or is not known."]
    start_speed: Annotated[float, "vx just before the take-off; negative is to the left."]
    size: Annotated[float, "Its width or its height, whichever is more."]


@dataclass(frozen=True)
class RecordedFlight(_FlightFacts):
    points: Annotated[list[RecordedPoint], "First the start. A long trace's are thinned."]


@dataclass(frozen=True)
class ComparedFlight(_FlightFacts):
    trace: Annotated[int, "Its place in `traces`, from 0."]
    matched: bool
    error_percent: float
    points: Annotated[list[ComparedPoint], "First the start. A long trace's are thinned, but keep the worst."]


@dataclass(frozen=True)
class Omission:
    first_frame: int
    last_frame: int
    reason: Reason
    detail: str


@dataclass(frozen=True)
class LeftOut(Omission):
    trace: Annotated[int, "Its place in `traces`, from 0."]


@dataclass(frozen=True)
class TraceFrame:
    trace: Annotated[int, "Its place in `traces`, from 0."]
    frame: Annotated[int, "Its row, where the first under the header is 0."]


@dataclass(frozen=True)
class FittedProfile:
    kind: str
    params: dict[str, Any]
    loop: Annotated[dict[str, Any] | None, "Null if the traces hide the tick, and no loop was given or is needed."]


@dataclass(frozen=True)
class Undetermined:
    name: Annotated[str, "A parameter or a loop field."]
    detail: Annotated[str, "Why these traces cannot settle it, and what to record."]
    matters: Annotated[bool, "Whether to settle it before relying on the profile. Those that matter come first."]


@dataclass(frozen=True)
class TraceFinding:
    code: Code
    detail: str


@dataclass(frozen=True)
class Suspect:
    name: Annotated[str, "A parameter, a loop field, or the code of a finding."]
    expected: Annotated[Any, "What the profile says."]
    seen: Annotated[Any, "What would explain the traces better."]


@dataclass(frozen=True)
class _TraceMatch:
    matched: Annotated[
        bool, "Whether every clean position is within 0.5% of its flight's size, or the trace's rounding."
    ]
    error_percent: Annotated[float, "The worst, in flight or running on the ground."]
    first_difference: TraceFrame | None
    flights: list[ComparedFlight]
    left_out: list[LeftOut]


@dataclass(frozen=True)
class Fit(_TraceMatch):
    profile: Annotated[
        FittedProfile, "The simplest that explains the traces, ready to save unless there is an objection."
    ]
    objection: Annotated[str | None, "Why the profile must not be saved, and what to do. Null if it may be."]
    unit: Annotated[str | None, "`px`, or `cm` in Unreal, if the lengths are too large to be metres."]
    findings: Annotated[list[TraceFinding], "Bugs in the game's code. With any, `matched` is false."]
    undetermined: list[Undetermined]
    unseen: Annotated[
        list[str], "Parameters that the game may have though the traces are silent. Keep a profile's own."
    ]


@dataclass(frozen=True)
class Verification(_TraceMatch):
    suspects: Annotated[list[Suspect], "Likeliest first."]
