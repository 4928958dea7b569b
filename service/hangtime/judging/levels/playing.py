"""Playing a project's levels with its profiles. A search is slow, so each is remembered, one frame rate at a time."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from functools import cached_property

from hangtime.errors import Invalid, TooMuchWork
from hangtime.judging.digests import Recall, digest_of
from hangtime.judging.documents import Document
from hangtime.judging.levels.documents import LevelDocument
from hangtime.judging.packing import pack, unpack
from hangtime.physics.exact.motion import EPSILON
from hangtime.physics.model.loop import Loop
from hangtime.physics.routes.survey import Survey, survey, survey_again
from hangtime.physics.stepping.budget import Budget, OverBudget, Portion
from hangtime.physics.stepping.flight import Flight

_FOR_LEVELS = 0.9  # of a request's budget; the rest is kept for the checks
_FOR_ONE_SEARCH = 0.5  # of what is left of that, so that one level cannot hide all the others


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
        return digest_of("play", self.level.level, self.profile.profile, self.loop)

    def is_playable(self, slack: float | None) -> bool:
        return slack is not None and slack >= self.min_slack - EPSILON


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
        self._known: dict[str, bytes] = {}  # by digest: a survey, and the retries that have gone into it
        self._stopped: dict[tuple[str, str], Unsearched] = {}  # by level and play, whose other rates are then not tried
        self.unsearched: dict[str, Unsearched] = {}  # by level

    def each_rate(self, play: Play, rates: Sequence[float]) -> Iterator[tuple[float, Survey]]:
        """Those at which it can be searched."""
        self._look_up([_digest(play, fps) for fps in rates])
        for fps in rates:
            with suppress(Unsearched):
                yield fps, self.survey(play, fps)

    def survey(self, play: Play, fps: float) -> Survey:
        """The best that is known. Raises Unsearched."""
        self._look_up([digest := _digest(play, fps)])
        if digest not in self._known:
            with self._searching(play, fps) as flight:
                found = survey(flight, fps, play.level.level)
            self._learn(digest, found, [])
        return Survey(**unpack(self._known[digest])["survey"])

    def retry(self, play: Play, fps: float, other: Play | None = None) -> Survey:
        """Try hard for what has too little slack, and for what `other` reaches. Raises Unsearched.

        What this finds takes the first survey's place, so that every later verdict has it too.
        """
        found, digest = self.survey(play, fps), _digest(play, fps)
        lead = self.survey(other, fps) if other and other.digest != play.digest else None
        retries = unpack(self._known[digest])["retries"]
        if (question := digest_of(play.min_slack, lead)) not in retries:
            with self._searching(play, fps) as flight:
                found = survey_again(flight, fps, play.level.level, found, lead, play.min_slack)
            self._learn(digest, found, [*retries, question])
        return found

    def require_room(self) -> None:
        """For a caller that would sooner be asked again than answer in part."""
        if error := next((each for each in self.unsearched.values() if each.may_fit), None):
            raise error

    def _look_up(self, digests: Sequence[str]) -> None:
        if unknown := [digest for digest in digests if digest not in self._known]:
            self._known |= self._recall(unknown)

    def _learn(self, digest: str, found: Survey, retries: list[str]) -> None:
        self._known[digest] = pack({"survey": found, "retries": retries})
        if self._keep:
            self._keep(digest, self._known[digest])

    @contextmanager
    def _searching(self, play: Play, fps: float) -> Iterator[Flight]:
        key = play.level_name, play.digest
        if key not in self._stopped:
            try:
                budget = Portion(self._budget, _FOR_ONE_SEARCH * self._budget.left)
                yield Flight(play.profile.profile, play.loop, budget=budget)
                return
            except (TooMuchWork, Invalid) as error:
                where = f"Level `{play.level_name}` was not played with `{play.profile_name}` at {fps:g} fps."
                may_fit = isinstance(error, OverBudget)
                why = "The limit on work ran out." if may_fit else error.detail
                if may_fit and self._keep:
                    why += " The searches that ended are remembered, so trying again gets further."
                self._stopped[key] = Unsearched(f"{where} {why}", may_fit=may_fit)
        self.unsearched.setdefault(play.level_name, self._stopped[key])
        raise self._stopped[key]


def _digest(play: Play, fps: float) -> str:
    return digest_of(play.digest, float(fps))
