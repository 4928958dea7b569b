"""All the searching that a verdict on some plays needs, in pieces that a job can share out."""

from collections.abc import Collection, Sequence
from functools import partial
from typing import Literal

from hangtime.judging.levels.changes import changes_at
from hangtime.judging.levels.goals import unmet_goals
from hangtime.judging.levels.plays import Play
from hangtime.judging.levels.searching import Errand, Searcher

Asked = Literal["goals", "losses", "changes"]  # each includes those before it. The last two are against a release


def play_ahead(searcher: Searcher, plays: Collection[Play], rates: Sequence[float], asked: Asked) -> None:
    searcher.prefetch(plays, rates)
    searcher.send_ahead(errand_for(play, fps, asked) for play in plays for fps in rates)


def errand_for(play: Play, fps: float, asked: Asked) -> Errand:
    return Errand(f"Playing {play.level_name} with {play.profile_name} at {fps:g} fps", partial(_ask, play, fps, asked))


def _ask(play: Play, fps: float, asked: Asked, searcher: Searcher) -> None:
    if play.demands:
        unmet_goals(searcher, play, fps)
    for old in () if asked == "goals" else play.released:
        changes_at(searcher, old, play, fps, gains=asked == "changes")
