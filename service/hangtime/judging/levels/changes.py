"""What a tuning gains and loses in a level against one that players have, beyond the goals that are demanded."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from typing import Annotated, NamedTuple

from hangtime.errors import first_few
from hangtime.judging.levels.goals import Slacks, where_missed
from hangtime.judging.levels.platforms import Platform, forerunners
from hangtime.judging.levels.plays import Play
from hangtime.judging.levels.searching import Searcher, Unsearched
from hangtime.physics.analysis.warnings import list_rates
from hangtime.physics.routes.survey import Survey

Target = str | Platform  # a goal's name, or a platform as it is now


@dataclass(frozen=True)
class GoalChange:
    name: str
    fps: Annotated[list[float], "The rates at which it differs."]


@dataclass(frozen=True)
class PlatformChange:
    x: float
    y: float
    w: float
    fps: Annotated[list[float], "The rates at which it differs."]


@dataclass(frozen=True)
class Ground:
    goals: Annotated[list[GoalChange], "Optional ones. The others are in the gate's results."]
    platforms: list[PlatformChange]


@dataclass(frozen=True)
class LevelChange:
    level: str
    profile: str
    lost: Annotated[Ground, "Reached in the channel's release, and not in this one."]
    gained: Ground


class RateChanges(NamedTuple):
    """At one frame rate. Each target has the slack that it has now."""

    lost: dict[Target, float | None]
    gained: dict[Target, float | None]


def changes_at(searcher: Searcher, old: Play, new: Play, fps: float, *, gains: bool = True) -> RateChanges:
    """A difference stands only once the side that lacks it has been retried. Raises Unsearched."""
    if old.digest == new.digest:
        return RateChanges({}, {})
    after = searcher.survey(new, fps)
    if not (was := searcher.comparable(old, new, fps)):
        return RateChanges({}, {})
    found = _compared(new, before := searcher.survey(was, fps), after)
    if gains and found.gained:
        found = _compared(new, before := searcher.retry(was, fps, new), after)
    return _compared(new, before, searcher.retry(new, fps, was)) if found.lost else found


def is_regression(old: Play, new: Play, lost: Target) -> bool:
    """A lost goal is one. So is a lost platform in a level that has or had no goals, since players may need it."""
    return isinstance(lost, str) or not (old.level.goals and new.level.goals)


def _compared(play: Play, before: Survey, after: Survey) -> RateChanges:
    olds, news = ({(x, y, w): slack for x, y, w, slack in each.platforms} for each in (before, after))
    shared = (before.goals.keys() & after.goals.keys()) - play.demands.keys()
    pairs: list[tuple[Target, bool, float | None]] = [
        *((goal, play.is_playable(before.goals[goal]), now) for goal, now in after.goals.items() if goal in shared),
        *(
            (platform, any(play.is_playable(olds[each]) for each in were), news[platform])
            for platform, were in forerunners(olds, news).items()
        ),
    ]
    return RateChanges(
        lost={target: now for target, had, now in pairs if had and not play.is_playable(now)},
        gained={target: now for target, had, now in pairs if not had and play.is_playable(now)},
    )


@dataclass(frozen=True)
class Changes:
    """Of one play, at all of the frame rates."""

    old: Play
    play: Play
    lost: dict[Target, Slacks]
    gained: dict[Target, Slacks]

    def listed(self) -> LevelChange:
        return LevelChange(self.play.level_name, self.play.profile_name, _ground(self.lost), _ground(self.gained))

    def regressions(self) -> Iterator[str]:
        return self._said("loses", self._lost(regressed=True))

    def others(self) -> Iterator[str]:
        yield from self._said("loses", self._lost(regressed=False))
        yield from self._said("gains", self.gained)

    def _lost(self, *, regressed: bool) -> dict[Target, Slacks]:
        return {each: at for each, at in self.lost.items() if is_regression(self.old, self.play, each) == regressed}

    def _said(self, verb: str, targets: dict[Target, Slacks]) -> Iterator[str]:
        """Such as "loses goal `coin` of level `cave` at 30 fps". The platforms share one sentence."""
        level, min_slack = f"of level `{self.play.level_name}`", self.play.min_slack

        def where(slacks: Slacks) -> str:
            return where_missed(slacks, min_slack) if verb == "loses" else f"at {list_rates(list(slacks))}"

        platforms = {each: at for each, at in targets.items() if not isinstance(each, str)}
        yield from (
            f"{verb} goal `{each}` {level} {where(at)}" for each, at in targets.items() if each not in platforms
        )
        if len(platforms) == 1:
            [((x, y, _), at)] = platforms.items()
            yield f"{verb} the platform at ({x:g}, {y:g}) {level} {where(at)}"
        elif platforms:
            places = first_few([f"({x:g}, {y:g})" for x, y, _ in platforms], most=3)
            rates = list_rates(sorted({fps for at in platforms.values() for fps in at}))
            yield f"{verb} {len(platforms):,} platforms {level} at {rates}: {places}"


def changes_in(searcher: Searcher, old: Play, new: Play, rates: Sequence[float], *, gains: bool = True) -> Changes:
    """Of the platforms and optional goals that both have, at the rates at which both can be searched."""
    if old.digest == new.digest:
        return Changes(old, new, {}, {})
    lost: dict[Target, dict[float, float | None]] = defaultdict(dict)
    gained: dict[Target, dict[float, float | None]] = defaultdict(dict)
    for fps in rates:
        with suppress(Unsearched):
            for at_all, at_this in zip((lost, gained), changes_at(searcher, old, new, fps, gains=gains), strict=True):
                for target, slack in at_this.items():
                    at_all[target][fps] = slack
    return Changes(old, new, dict(lost), dict(gained))


def _ground(targets: dict[Target, Slacks]) -> Ground:
    return Ground(
        [GoalChange(each, list(at)) for each, at in targets.items() if isinstance(each, str)],
        [PlatformChange(*each, list(at)) for each, at in targets.items() if not isinstance(each, str)],
    )
