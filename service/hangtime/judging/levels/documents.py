"""A level as a designer wrote it: its shape, who plays it, and what each of them must reach."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Annotated, Any

import numpy as np

from hangtime.judging.revisions import RevisionOf
from hangtime.physics.model.levels import Box, Goal, Level, Link, Place, Rectangle, Size
from hangtime.physics.model.results import Complete, Shape

_OVERLAP = 1e-9  # boxes that overlap by no more than this do not overlap


@dataclass(frozen=True)
class LevelDocument(Complete):
    body: Annotated[dict[str, float], Shape("SizeInput")]
    start: Annotated[dict[str, float], Shape("PlaceInput")]
    boxes: list[Annotated[dict[str, Any], Shape("BoxInput")]]
    goals: list[Annotated[dict[str, Any], Shape("GoalInput")]] = field(default_factory=list)
    links: list[Annotated[dict[str, Any], Shape("LinkInput")]] = field(default_factory=list)
    profiles: list[str] = field(default_factory=list)
    description: str = ""

    def source(self) -> dict[str, Any]:
        return {name: getattr(self, name) for name in self.__dataclass_fields__}

    @cached_property
    def level(self) -> Level:
        return Level(
            Size(float(self.body["w"]), float(self.body["h"])),
            _place(self.start),
            tuple(Box(*_sides(box), box.get("type", "solid")) for box in self.boxes),
            tuple(Goal(*_sides(goal), goal["name"]) for goal in self.goals),
            tuple(Link(link["name"], Rectangle(*_sides(link["from"])), _place(link["to"])) for link in self.links),
        )

    @cached_property
    def _solids(self) -> tuple[list[int], Any]:
        """Their places in `boxes`, and their rows of x, y, w and h."""
        indices = [index for index, box in enumerate(self.boxes) if box.get("type", "solid") == "solid"]
        return indices, np.array([_sides(self.boxes[index]) for index in indices]).reshape(-1, 4)

    def solid_at(self, place: Mapping[str, float]) -> int | None:
        """The first of `boxes` that a body there would be inside."""
        indices, solids = self._solids
        x, y, w, h = solids.T
        left, bottom = place["x"] - self.body["w"] / 2, place["y"]
        across = np.minimum(left + self.body["w"], x + w) - np.maximum(left, x)
        upward = np.minimum(bottom + self.body["h"], y + h) - np.maximum(bottom, y)
        return next((indices[each] for each in np.flatnonzero(np.minimum(across, upward) > _OVERLAP)), None)

    @property
    def blocked_links(self) -> list[dict[str, Any]]:
        """Those that lead into a solid, which a search never takes."""
        return [link for link in self.links if self.solid_at(link["to"]) is not None]

    def demands_of(self, profile: str) -> dict[str, bool]:
        """By goal, whether this profile must reach it or must not. An optional goal demands nothing."""
        demanding = (goal for goal in self.goals if not goal.get("optional"))
        return {goal["name"]: profile in goal.get("only", [profile]) for goal in demanding}

    def renaming(self, names: Mapping[str, str]) -> "LevelDocument":
        goals = [goal | {"only": renamed(goal["only"], names)} if "only" in goal else goal for goal in self.goals]
        return replace(self, profiles=renamed(self.profiles, names), goals=goals)


LevelRevision = RevisionOf[LevelDocument]


def renamed(profiles: list[str], names: Mapping[str, str]) -> list[str]:
    return list(dict.fromkeys(names.get(name, name) for name in profiles))


def _sides(rectangle: Mapping[str, Any]) -> tuple[float, float, float, float]:
    return float(rectangle["x"]), float(rectangle["y"]), float(rectangle["w"]), float(rectangle["h"])


def _place(point: Mapping[str, float]) -> Place:
    return Place(float(point["x"]), float(point["y"]))
