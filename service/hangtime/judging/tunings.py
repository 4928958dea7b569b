"""All that a verdict depends on: profiles, levels and settings, beside the tunings that players have."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property

from hangtime.judging.documents import Document
from hangtime.judging.findings import Subject
from hangtime.judging.levels.documents import LevelRevision
from hangtime.judging.levels.plays import Play
from hangtime.physics.model.loop import Loop
from hangtime.physics.model.profiles import Jump


@dataclass(frozen=True)
class Tuning:
    subjects: Sequence[Subject]
    rates: Sequence[float]
    tolerance_percent: float
    min_slack: float  # s
    levels: Sequence[LevelRevision] = ()
    released: Sequence["Tuning"] = ()  # a channel's release, then its rollout; with profiles named as they are here
    whose_rates: str = "the project's"
    later_levels: Sequence[LevelRevision] = ()  # for an older release: the project's levels that it does not play

    @cached_property
    def jumps(self) -> dict[str, tuple[Document, Loop]]:
        return {each.name: (each.document, loop) for each, loop in self.subjects if each.document.kind == Jump.kind}

    @cached_property
    def plays(self) -> dict[tuple[str, str], Play]:
        """By level and profile. A level may list a jump under any name that it has had.

        A later level may be drawn for a later tuning, so it asks only that what could be reached stays reachable.
        """
        renamed = {alias: name for name, (document, _) in self.jumps.items() for alias in document.aliases}
        plays = {}
        for each in (*self.levels, *map(_demanding_nothing, self.later_levels)):
            level = each.document.renaming(renamed)
            for name in filter(self.jumps.__contains__, level.profiles):
                play = Play(each.name, level, name, *self.jumps[name], self.min_slack)
                plays[each.name, name] = replace(play, released=tuple(self._as_released(play)))
        return plays

    def _as_released(self, play: Play) -> Iterator[Play]:
        """A game has its levels before they are imported, so a release that lacks one is played in it as it is now."""
        for old in self.released:
            if was := old.plays.get((play.level_name, play.profile_name)):
                yield replace(was, min_slack=self.min_slack)
            elif (jump := old.jumps.get(play.profile_name)) and jump[0].unit == play.profile.unit:
                yield replace(play, profile=jump[0], loop=jump[1])


def _demanding_nothing(level: LevelRevision) -> LevelRevision:
    goals = [goal | {"optional": True} for goal in level.document.goals]
    return replace(level, document=replace(level.document, goals=goals))
