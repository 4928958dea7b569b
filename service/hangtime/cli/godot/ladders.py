"""Which actions climb, and how fast, by holding each on one of a level's own ladders."""

from contextlib import suppress
from itertools import groupby, pairwise

from hangtime.cli.godot.running import Godot, Json, Stopped
from hangtime.cli.godot.study import GameLevel, Study

_USUAL = {"up": ["ui_up", "key:Up", "key:W"], "down": ["ui_down", "key:Down", "key:S"]}
_SHORTEST_CLIMB = 0.1  # s at one speed


def find_climbing(godot: Godot, study: Study, levels: list[tuple[GameLevel, Json]]) -> float | None:
    """The speed up the tallest ladder, or None if nothing climbs it. `up` and `down` join the study's actions."""
    ladders = [(ladder, level) for level, document in levels for ladder in document.get("ladders", ())]
    if not ladders:
        return None
    ladder, level = max(ladders, key=lambda each: each[0]["h"])
    feet, second = [ladder["x"] + ladder["w"] / 2, ladder["y"] + ladder["h"] / 4], godot.tick_rate

    def speed_with(*stretches: tuple[int, list[str]]) -> float:
        """In the last stretch, the first speed that lasts."""
        with suppress(Stopped):  # it may quit
            (body,) = godot.ask("follow", level.as_played(study.options), feet=feet, inputs=stretches)["bodies"]
            ys = [y for _, y in body["path"][-stretches[-1][0] :]]
            for _, same in groupby(pairwise(ys), key=lambda pair: round(pair[1] - pair[0], 1)):
                if len(steps := list(same)) >= _SHORTEST_CLIMB * second:
                    return float(steps[-1][1] - steps[0][0]) * second / len(steps)
        return 0.0

    def first_that_climbs(move: str, way: int, before: tuple[int, list[str]]) -> float | None:
        named = [study.actions.pop(move)] if move in study.actions else []
        anyway = speed_with(before, (second // 2, []))
        for action in named if move in study.options.get("actions", {}) else [*named, *study.unused, *_USUAL[move]]:
            speed = speed_with(before, (second // 2, [action]))
            if speed * way > 1 and abs(speed - anyway) > 1:
                study.actions[move] = action
                return speed
        return None

    if speed := first_that_climbs("up", 1, (3, [])):
        first_that_climbs("down", -1, (second // 5, [study.actions["up"]]))
    godot.stop()  # one of them may have opened a menu
    return speed and float(f"{speed:.3g}")
