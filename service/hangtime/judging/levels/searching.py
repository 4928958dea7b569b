"""Searching levels. A search is slow, so each is remembered, one frame rate at a time, and a job shares them out."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from typing import Any, NamedTuple

from hangtime.errors import Invalid, TooMuchWork
from hangtime.judging.digests import Memory, question_digest
from hangtime.judging.levels.plays import Play
from hangtime.judging.packing import pack, unpack
from hangtime.limits import STEPS_PER_SEARCH
from hangtime.physics.routes.survey import Survey, survey, survey_again
from hangtime.physics.stepping.budget import Budget, OverBudget, Portion
from hangtime.physics.stepping.flight import Flight

_TOO_LARGE = f"One search may take {STEPS_PER_SEARCH:,} steps. Split the level, or test a lower frame rate."


class Errand(NamedTuple):
    """A question about a level. Any process can ask it, for the sake of the searches that it leaves in the memory."""

    about: str  # for a job's progress
    ask: Callable[["Searcher"], object]  # it must pickle


Share = Callable[[Sequence[Errand]], Mapping[str, bytes]]  # has them run elsewhere, and gives the answers by digest


class Unsearched(TooMuchWork):
    """A level that could not be played. `may_fit` is whether a larger budget can help."""

    def __init__(self, detail: str, *, may_fit: bool) -> None:
        super().__init__(detail)
        self.may_fit = may_fit


class _NotKnown(Exception):
    def __init__(self, digest: str) -> None:
        self.digest = digest


class Searcher:
    """For one request. It keeps each answer at once, so work that is cut short loses only the search under way."""

    def __init__(self, budget: Budget, memory: Memory | None = None, share: Share | None = None) -> None:
        self.budget, self._memory, self._share = budget, memory or Memory(), share
        self.known: dict[str, bytes] = {}  # by digest: a survey and its retries, or why there can be none
        self.unsearched: dict[str, Unsearched] = {}  # by level
        self._stopped: dict[tuple[str, str], Unsearched] = {}  # by level and play, whose other rates are then not tried
        self._may_search = True

    def prefetch(self, plays: Iterable[Play], rates: Sequence[float]) -> None:
        """Reads the remembered surveys in a few queries, rather than one for each."""
        self._look_up({each.digest_at(fps) for play in plays for each in (play, *play.released) for fps in rates})

    def send_ahead(self, errands: Iterable[Errand]) -> None:
        """Only saves time: whatever is still unknown afterwards is searched here, when it is asked for."""
        while self._share and errands:
            firsts, twins = dict[str, Errand](), []  # a twin needs the same search as an earlier errand
            for errand in errands:
                if (digest := self._first_unknown(errand)) and firsts.setdefault(digest, errand) is not errand:
                    twins.append(errand)
            self.known |= self._share(list(firsts.values()))
            errands = twins

    def survey(self, play: Play, fps: float) -> Survey:
        """The best that is known. Raises Unsearched."""

        def search(flight: Flight, rate: float) -> object:
            return {"survey": survey(flight, rate, play.level.level), "retries": {}}

        return Survey(**self._answer(play, fps, search)["survey"])

    def retry(self, play: Play, fps: float, other: Play | None = None) -> Survey:
        """Try hard for what has too little slack, and for what `other` reaches. Raises Unsearched.

        What this finds takes the first survey's place, so that every later verdict has it too.
        """
        self.survey(play, fps)
        digest = play.digest_at(fps)
        other = other if other and other.digest != play.digest else None
        lead = self.survey(other, fps) if other else None
        question = question_digest(play.min_slack, other and other.digest_at(fps))

        def search(flight: Flight, rate: float) -> object:
            latest = unpack(self.known[digest])  # which another process may just have improved
            better = survey_again(flight, rate, play.level.level, Survey(**latest["survey"]), lead, play.min_slack)
            return {"survey": better, "retries": latest["retries"] | {question: None}}

        return Survey(**self._answer(play, fps, search, question)["survey"])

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
        """Raises Unsearched if the budget ran out."""
        if error := next((each for each in self.unsearched.values() if each.may_fit), None):
            raise error

    def without_memory(self) -> "Searcher":
        """One that knows what this does, and opens no transaction."""
        other = Searcher(self.budget)
        other.known = self.known
        return other

    def _first_unknown(self, errand: Errand) -> str | None:
        """The digest of the first search that it would make."""
        probe = self.without_memory()
        probe._may_search = False
        try:
            with suppress(Unsearched):
                errand.ask(probe)
        except _NotKnown as unknown:
            return unknown.digest
        return None

    def _answer(
        self, play: Play, fps: float, search: Callable[[Flight, float], object], retry: str | None = None
    ) -> dict[str, Any]:
        key, digest = (play.level_name, play.digest), play.digest_at(fps)
        if not (answer := self._remembered(digest, retry)) and key not in self._stopped:
            if not self._may_search:
                raise _NotKnown(digest)
            self.known |= self._memory.recall([digest])  # another process may have come to it meanwhile
            answer = self._remembered(digest, retry) or self._search(play, fps, search, retry)
        refusal = answer and (answer.get("refusal") or answer["retries"].get(retry))
        if answer and not refusal:
            return answer
        where = f"Level `{play.level_name}` was not played with `{play.profile_name}` at {fps:g} fps."
        why = refusal or f"The limit on work ran out. {self.budget.limit}"
        stop = self._stopped.setdefault(key, Unsearched(f"{where} {why}", may_fit=not refusal))
        self.unsearched.setdefault(play.level_name, stop)
        raise stop

    def _remembered(self, digest: str, retry: str | None) -> dict[str, Any] | None:
        answer = unpack(self.known[digest]) if digest in self.known else None
        return answer if answer and (not retry or retry in answer["retries"]) else None

    def _search(
        self, play: Play, fps: float, search: Callable[[Flight, float], object], retry: str | None
    ) -> dict[str, Any] | None:
        """None if the budget runs out. A refusal that no budget could mend is an answer, and is remembered too."""
        digest, own = play.digest_at(fps), Portion(self.budget, STEPS_PER_SEARCH)
        flight, had_it_all = Flight(play.profile.profile, play.loop, budget=own), own.left == STEPS_PER_SEARCH
        try:
            answer = search(flight, play.loop.input_rate(fps))
        except (TooMuchWork, Invalid) as error:
            if isinstance(error, OverBudget) and not (had_it_all and own.left < 0):  # a budget above it ran out
                return None
            why = _TOO_LARGE if isinstance(error, OverBudget) else error.detail
            first = unpack(self.known[digest]) if retry else None
            answer = first | {"retries": first["retries"] | {retry: why}} if first else {"refusal": why}
        self.known[digest] = pack(answer)
        self._memory.keep({digest: self.known[digest]})
        return self._remembered(digest, retry)

    def _look_up(self, digests: set[str]) -> None:
        if unknown := digests - self.known.keys():
            self.known |= self._memory.recall(list(unknown))
