"""Where a guess at the game puts the body, in each row of a dataset."""

import math
from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import lru_cache
from typing import Any

import numpy as np

from hangtime.physics.fitting.dataset import READING_WORK, Dataset, Score
from hangtime.physics.fitting.following import FRAME, Script, follow
from hangtime.physics.fitting.reading.ticks import count_ticks
from hangtime.physics.fitting.reading.trace import Flags
from hangtime.physics.jit import Floats
from hangtime.physics.model.engines import resolve_loop
from hangtime.physics.model.loop import Loop
from hangtime.physics.model.profiles import build_profile
from hangtime.physics.stepping.budget import Budget
from hangtime.physics.stepping.structs import Params, Rules, params_of, rules_of

USUAL_FRAME = 1 / 60  # s. A game that forgets dt is given the profile that it has at this frame length
TIE = 2e-4  # of a speed or a time: rounding may put the game's on either side of a value this near
_OVERHEAD = 2500  # steps that take as long as setting up one prediction
_FEWEST_PREDICTIONS = 1000  # in a search
_MOST_SEARCHING = 200_000_000  # steps, in a search
_FAR = 1e12  # stands for a position that has run away


@dataclass(frozen=True, eq=False)
class Guess:
    params: Mapping[str, Any]
    loop: Mapping[str, Any]
    script: Script  # the dataset's, with the missing inputs filled in
    dt_bugs: frozenset[str] = frozenset()  # of DT_BUGS: where the game misuses dt
    phases: tuple[float, ...] = ()  # of each trace's accumulator, in ticks, when positions are interpolated
    margin: float = 0.002  # under `round_move`, in units. See `following._misrounding`

    def with_params(self, changes: Mapping[str, Any]) -> "Guess":
        return replace(self, params={**self.params, **changes})

    def with_script(self, column: str, values: Floats) -> "Guess":
        return replace(self, script=self.script._replace(**{column: values}))  # type: ignore[arg-type]


class Predictor:
    def __init__(self, data: Dataset, budget: Budget, patience: float = math.inf) -> None:
        """It gives up on a part whose best guess stays astray for `patience` predictions."""
        self.data, self.budget, self._patience = data, budget, patience
        self.work = 0
        self.given_up: set[str] = set()  # parts
        self._least_costs: dict[str, float] = {}
        self._predictions_astray: dict[str, int] = {}  # for the parts whose best guess is astray
        self._clocks: dict[tuple[Any, ...], Floats] = {}
        self._loops: dict[tuple[Any, ...], tuple[Rules, Floats, Floats]] = {}

    def is_spent(self, *parts: str) -> bool:
        """Whether to stop searching: it is in vain, or the rest of the budget is needed to give an answer."""
        return self.work > _MOST_SEARCHING or not self.given_up.isdisjoint(parts or self.data.parts)

    def take_over_from(self, other: "Predictor") -> None:
        self.work += other.work
        self.given_up |= other.given_up

    def expect_a_search(self, guess: Guess) -> None:
        self.budget.expect(_FEWEST_PREDICTIONS * self._steps(resolve_loop(guess.loop)))

    def path(self, guess: Guess, part: str) -> Floats:
        """How far the body has travelled by each row: every x, then every y. Only the axes of `part` are valid."""
        data = self.data
        rules, dt, behind = self._timing(guess)
        script, bias = guess.script._replace(dt=dt, behind=behind), guess.script.tie_bias[:, FRAME]
        if bias.any():
            script = _with_ticks_sooner(script, bias != 0) if rules.tick else script._replace(dt=dt * (1 + bias))
        if guess.dt_bugs:
            script = _with_dt_bugs(script, guess.dt_bugs, part)
        if data.is_shot and not data.is_aimed:
            aim = math.radians(guess.params["angle_deg"])
            script = script._replace(aim=np.where(np.cos(script.aim) * math.cos(aim) < -1e-9, math.pi - aim, aim))
        path, params = np.empty(2 * len(data)), _compiled_params(data.kind, *guess.params.items())
        unrounded, x, y = rules._replace(round_move=False), path[: len(data)], path[len(data) :]
        work = (
            follow(params, unrounded, script, data.is_shot, data.follows_moves, rules.round_move, guess.margin, x, y)
            + _OVERHEAD
        )
        self.work += work
        if part in self._predictions_astray:
            self._predictions_astray[part] += 1
            if self._predictions_astray[part] > self._patience:
                self.given_up.update([part] if part == "x" else data.parts)  # running is of no use without the jump
        self.budget.spend(work)
        is_sane = abs(path[len(data) - 1]) + abs(path[-1]) < _FAR
        return path if is_sane else np.nan_to_num(path, nan=_FAR).clip(-_FAR, _FAR)

    def score(self, guess: Guess, *parts: str) -> Score:
        """Of every part, unless some are named."""
        return Score.joined([self._score(guess, part) for part in parts or self.data.parts])

    def _score(self, guess: Guess, part: str) -> Score:
        points, path = self.data.parts[part], self.path(guess, part)
        if (score := points.score(path)).cost < self._least_costs.get(part, math.inf):
            self._least_costs[part] = score.cost
            if points.is_astray(path):
                self._predictions_astray.setdefault(part, 0)
            else:
                self._predictions_astray.pop(part, None)
        return score

    def _steps(self, loop: Loop) -> float:
        """The most steps that one prediction takes."""
        return loop.most_steps(len(self.data), self.data.t[-1])

    def _timing(self, guess: Guess) -> tuple[Rules, Floats, Floats]:
        key = (*guess.loop.items(), *guess.phases)
        if key not in self._loops:
            if len(self._loops) > 32:
                self._loops.clear()
            self._loops[key] = self._time(resolve_loop(guess.loop), guess.phases)
        return self._loops[key]

    def _time(self, loop: Loop, phases: tuple[float, ...]) -> tuple[Rules, Floats, Floats]:
        """With a tick, the stepper is handed just the ticks that ran in each frame."""
        data, rate = self.data, loop.tick_rate
        self.budget.expect(self._steps(loop))
        if not rate:
            return rules_of(loop), data.script.dt, data.script.behind
        rules, key = rules_of(replace(loop, max_dt=0.0, whole_ms=False)), (rate, loop.max_dt, loop.whole_ms)
        if loop.interpolate:
            dues = [np.cumsum(_handed(each.exact_dt, loop)) * rate for each in data.traces]
            dues = [due + phase for due, phase in zip(dues, phases or [0.0] * len(dues), strict=True)]
            ticks = [np.floor(due + 1e-9) for due in dues]
            counts = np.concatenate([np.diff(each, prepend=each[0]) for each in ticks])
            return rules, counts / rate, 1 - (np.concatenate(dues) - np.concatenate(ticks)).clip(0)
        if key not in self._clocks:
            self.budget.spend(READING_WORK * len(data))
            counts = np.concatenate([count_ticks(each, _handed(each.exact_dt, loop), rate) for each in data.traces])
            self._clocks[key] = counts / rate
        return rules, self._clocks[key], data.script.behind


def has_room_to_search(budget: Budget) -> bool:
    """Whether the budget holds one more whole search, and the answer after it."""
    return budget.left > 1.25 * _MOST_SEARCHING


@lru_cache(maxsize=16)  # missing inputs are tried many times with the same parameters
def _compiled_params(kind: str, *params: tuple[str, Any]) -> Params:
    return params_of(build_profile(kind, dict(params)), None)


def _handed(dt: Floats, loop: Loop) -> Floats:
    if loop.whole_ms:
        dt = np.where(dt > 0, np.maximum(1, np.floor(dt * 1000 + 1e-6)) / 1000, 0)
    return np.minimum(dt, loop.max_dt or math.inf)


def _with_ticks_sooner(script: Script, rows: Flags) -> Script:
    """Gives the previous frame's inputs to each tick that was due just as that frame ended.

    Interpolation draws such a tick in the same place whichever frame runs it, so only its inputs differ.
    """
    sooner = rows & (np.roll(script.behind, 1) < 0.02) & (script.dt > 0)
    held = np.maximum(np.roll(script.held, 1), script.take_off != 0)
    return script._replace(
        move=np.where(sooner, np.roll(script.move, 1), script.move), held=np.where(sooner, held, script.held)
    )


def _with_dt_bugs(script: Script, dt_bugs: frozenset[str], part: str) -> Script:
    """Code that forgets dt acts as if every frame lasted USUAL_FRAME, so the stepper is handed that."""
    real, usual = script.dt, np.where(script.dt > 0, USUAL_FRAME, 0.0)
    stepped = usual if ("steering" if part == "x" else "gravity") in dt_bugs else real
    travelled = usual if ("move_x" if part == "x" else "move_y") in dt_bugs else real
    return script._replace(
        dt=stepped,
        travel_scale=travelled / np.maximum(stepped, 1e-12),
        extra_drag_time=(usual if "drag" in dt_bugs else real) - stepped,
        launch_scale=real / USUAL_FRAME if "launch" in dt_bugs else script.launch_scale,
        vy_per_move=1 / np.maximum(real, 1e-12) if "whole_speed" in dt_bugs else script.vy_per_move,
    )
