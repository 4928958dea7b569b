"""Playing a project's levels with its profiles. A search is slow, so each is remembered, one frame rate at a time."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, replace
from functools import cached_property

from hangtime.errors import Invalid, TooMuchWork
from hangtime.judging.digests import Recall, question_digest
from hangtime.judging.documents import Document
from hangtime.judging.levels.documents import LevelDocument
from hangtime.judging.packing import pack, unpack
from hangtime.limits import STEPS_AT_ONCE, STEPS_PER_REQUEST
from hangtime.physics.model.loop import Loop
from hangtime.physics.routes.effort import SAME_SLACK
from hangtime.physics.routes.survey import Survey, survey, survey_again
from hangtime.physics.stepping.budget import Budget, OverBudget, Portion
from hangtime.physics.stepping.flight import Flight

_FOR_LEVELS = 0.9  # of a request's budget; the rest is kept for the checks
_FOR_A_FIRST_TRY = 0.5  # of what is left of that, so that one level cannot hide all the others
_HOPELESS = 0.8 * STEPS_PER_REQUEST  # a search that ran out of this much is not tried again

_RAN_OUT = "The limit on work ran out."
_GETS_FURTHER = " The searches that ended are remembered, so trying again gets further."
_TOO_LARGE = "That one search needs more than a request's limit on work. Split the level, or test a lower frame rate."


@dataclass(frozen=True)
class Play:
    """One profile in one level."""

    level_name: str
    level: LevelDocument
    profile_name: str
    profile: Document
    loop: Loop
    min_slack: float  # s
    released: tuple["Play", ...] = ()  # the same, under each tuning that players have

    @property
    def demands(self) -> dict[str, bool]:
        return self.level.demands_of(self.profile_name)

    @cached_property
    def digest(self) -> str:
        return question_digest("play", self.level.level, self.profile.profile, self.loop)

    def with_jump_of(self, other: "Play") -> "Play":
        return replace(self, profile=other.profile, loop=other.loop, released=())

    def is_playable(self, slack: float | None) -> bool:
        return slack is not None and slack >= self.min_slack - SAME_SLACK


class Unsearched(TooMuchWork):
    """A level that could not be played. `may_fit` is whether asking again can help."""

    def __init__(self, detail: str, *, may_fit: bool) -> None:
        super().__init__(detail)
        self.may_fit = may_fit


class Searcher:
    """For one request. It hands each answer to `keep` at once, so a request that is refused still gets further."""

    def __init__(
        self, budget: Budget, recall: Recall = lambda _: {}, keep: Callable[[str, bytes], None] | None = None
    ) -> None:
        self._budget, self._recall, self._keep = Portion(budget, _FOR_LEVELS * budget.left), recall, keep
        self._known: dict[str, bytes] = {}  # by digest: a survey and its retries, or the steps that one ran out of
        self._stopped: dict[tuple[str, str], Unsearched] = {}  # by level and play, whose other rates are then not tried
        self.unsearched: dict[str, Unsearched] = {}  # by level

    def prefetch(self, play: Play, rates: Sequence[float]) -> None:
        """Reads the remembered surveys in one query, rather than one for each rate."""
        self._look_up([_digest(play, fps) for fps in rates])

    def survey(self, play: Play, fps: float) -> Survey:
        """The best that is known. Raises Unsearched."""
        self._look_up([digest := _digest(play, fps)])
        if digest not in self._known:
            with self._searching(play, fps) as flight:
                found = survey(flight, fps, play.level.level)
            self._learn(digest, {"survey": found, "retries": []})
        return Survey(**unpack(self._known[digest])["survey"])

    def retry(self, play: Play, fps: float, other: Play | None = None) -> Survey:
        """Try hard for what has too little slack, and for what `other` reaches. Raises Unsearched.

        What this finds takes the first survey's place, so that every later verdict has it too.
        """
        found, digest = self.survey(play, fps), _digest(play, fps)
        lead = self.survey(other, fps) if other and other.digest != play.digest else None
        retries = unpack(self._known[digest])["retries"]
        if (question := question_digest(play.min_slack, lead)) not in retries:
            with self._searching(play, fps) as flight:
                found = survey_again(flight, fps, play.level.level, found, lead, play.min_slack)
            self._learn(digest, {"survey": found, "retries": [*retries, question]})
        return found

    @contextmanager
    def excusing(self) -> Iterator[None]:
        """Ignores a search that can never fit the budget. It is for old levels and tunings, which nobody can mend."""
        named = set(self.unsearched)
        try:
            yield
        except Unsearched as error:
            if error.may_fit:
                raise
        finally:
            self.unsearched = {name: why for name, why in self.unsearched.items() if name in named or why.may_fit}

    def comparable(self, old: Play, new: Play, fps: float) -> Play | None:
        """`old`, or else its jump in the level as it is now, if either can be searched. Raises Unsearched."""
        for each in (old, new.with_jump_of(old)):
            with self.excusing():
                self.survey(each, fps)
                return each
        return None

    def require_room(self) -> None:
        """Raises Unsearched if a search ran out of budget, but may finish in a later request."""
        if error := next((each for each in self.unsearched.values() if each.may_fit), None):
            raise error

    def _look_up(self, digests: Sequence[str]) -> None:
        if unknown := [digest for digest in digests if digest not in self._known]:
            self._known |= self._recall(unknown)

    def _learn(self, digest: str, answer: object) -> None:
        self._known[digest] = pack(answer)
        if self._keep:
            self._keep(digest, self._known[digest])

    @contextmanager
    def _searching(self, play: Play, fps: float) -> Iterator[Flight]:
        """A search gets a share of the budget. If it runs out, it gets all that is left in the next request."""
        key, ran_out = (play.level_name, play.digest), question_digest("ran out", play.digest, float(fps))
        if key not in self._stopped:
            self._look_up([ran_out])
            had = unpack(self._known.get(ran_out, pack(0)))
            steps = 0 if had >= _HOPELESS else self._budget.left * (1 if had else _FOR_A_FIRST_TRY)
            try:
                yield Flight(play.profile.profile, play.loop, budget=Portion(self._budget, steps))
                return
            except OverBudget:
                if steps > max(had, STEPS_AT_ONCE):
                    self._learn(ran_out, had := steps)
                may_fit = had < _HOPELESS
                why = _RAN_OUT + _GETS_FURTHER * bool(self._keep) if may_fit else _TOO_LARGE
            except (TooMuchWork, Invalid) as error:
                may_fit, why = False, error.detail
            where = f"Level `{play.level_name}` was not played with `{play.profile_name}` at {fps:g} fps."
            self._stopped[key] = Unsearched(f"{where} {why}", may_fit=may_fit)
        self.unsearched.setdefault(play.level_name, self._stopped[key])
        raise self._stopped[key]


def _digest(play: Play, fps: float) -> str:
    return question_digest(play.digest, float(fps))
