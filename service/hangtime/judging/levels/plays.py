"""One profile in one level."""

from dataclasses import dataclass, replace
from functools import cached_property

from hangtime.judging.digests import question_digest
from hangtime.judging.documents import Document
from hangtime.judging.levels.documents import LevelDocument
from hangtime.physics.model.loop import Loop
from hangtime.physics.routes.effort import SAME_SLACK


@dataclass(frozen=True)
class Play:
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

    def digest_at(self, fps: float) -> str:
        """Of its search. Rates that the game cannot tell apart share one."""
        return question_digest(self.digest, self.loop.input_rate(fps))

    def with_jump_of(self, other: "Play") -> "Play":
        return replace(self, profile=other.profile, loop=other.loop, released=())

    def is_playable(self, slack: float | None) -> bool:
        return slack is not None and slack >= self.min_slack - SAME_SLACK
