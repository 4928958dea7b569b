"""Which input actions run, jump and dash, by holding each on a test floor."""

import re
from contextlib import suppress
from itertools import product

from hangtime.cli.godot.choices import MOVES, OPTIONAL_MOVES, pick, short
from hangtime.cli.godot.running import Godot, Json, Stopped
from hangtime.cli.godot.scenes import KEYS, LONGEST_LOCK
from hangtime.errors import Refusal, did_you_mean

FLOOR: Json = {"x": -8_000, "y": -200, "w": 16_000, "h": 200}  # px, from under the player's feet

LANDING = {"drop": 0.5, "settling": 30}  # px and ticks, before any input

_HELD = 1.0  # s
_STILL = 1.0  # px

Path = list[list[float]]


def require_known(actions: list[str], given: dict[str, str]) -> None:
    for name in given.values():
        if name not in actions and not name.startswith(("key:", "ui_")):
            raise Refusal(f"The game has no input action `{name}`. {did_you_mean(name, actions)}")


def find_actions(godot: Godot, openings: list[Json], actions: list[str], given: dict[str, str]) -> tuple[Json, Json]:
    """Each of MOVES and any of OPTIONAL_MOVES, and apart from them those that a person had to pick."""
    found, picked, working = dict(given), {}, openings[0]
    tries = ((actions, 0), (KEYS, 0), (actions, LONGEST_LOCK * godot.tick_rate))
    for opening, (tried, wait) in product(openings[:3], tries):
        if not (missing := [move for move in MOVES if move not in found]):
            break
        working = opening | {"wait": wait}
        paths = {action: _path(godot, working, [action]) for action in tried}
        for move in missing:
            doers = {action: path for action, path in paths.items() if path and _does(move, path)}
            if len(best := _likeliest(move, doers)) > 1:
                picked[move] = pick(f"Which action is the player's {move}?", best, f"--actions {move}={{}}")
            if best:
                found[move] = picked.get(move, best[0])
    if missing := [move for move in MOVES if move not in found]:
        mend = f"Name it with --actions {missing[0]}=NAME, or another --player. The actions are: {', '.join(actions)}."
        raise Refusal(f"No action makes `{short(openings[0]['player'])}` {missing[0]}. {mend}{godot.blame}")
    others = [each for each in actions if each not in found.values()]
    if "dash" not in found and len(dashes := _dashes(godot, working, found["right"], others)) == 1:
        found["dash"] = dashes[0]
    for move in ("up", "down") if "dash" in found else ():  # they may aim it
        if called := [each for each in others if _is_called(move, each)]:
            found.setdefault(move, called[0])
    return {move: found[move] for move in (*MOVES, *OPTIONAL_MOVES) if move in found}, picked


def _dashes(godot: Godot, opening: Json, right: str, others: list[str]) -> list[str]:
    """Those of which a tap takes a run much further. A sprint lasts only while held, or is still going at the end."""
    ticks = round(_HELD * godot.tick_rate)

    def path_with(*tapped: str) -> Path:
        return _played(godot, opening, [(ticks, [right]), (2, [right, *tapped]), (3 * ticks // 2, [right])])

    def is_dash(path: Path) -> bool:
        gain, late_gain = (path[at][0] - run[at][0] for at in (-ticks // 4, -1))
        is_level = max(y for _, y in path) < path[0][1] + 4 * _STILL
        return is_level and gain > 4 * _STILL + 0.05 * (run[-1][0] - run[-ticks][0]) and late_gain < gain + _STILL

    run = path_with()
    paths = {action: path_with(action) for action in others if len(run) > 2 * ticks}
    godot.stop()  # one of them may have opened a menu
    return _likeliest(
        "dash", {action: path for action, path in paths.items() if len(path) == len(run) and is_dash(path)}
    )


def further_moves(godot: Godot, opening: Json, right: str, others: list[str]) -> list[str]:
    """Those of the other actions that take a run further, as a sprint does."""

    def reach(*actions: str) -> float:
        return max((x for x, _ in _path(godot, opening, [right, *actions])), default=0)

    run = reach()
    further = [action for action in others if reach(action) > run + 4 * _STILL]
    godot.stop()  # one of them may have opened a menu
    return further


def _path(godot: Godot, opening: Json, actions: list[str]) -> Path:
    """They are held, and then let go, since some games jump on the release."""
    ticks = round(_HELD * godot.tick_rate)
    return _played(godot, opening, [(ticks, actions), (ticks // 4, [])])


def _played(godot: Godot, opening: Json, inputs: list[tuple[int, list[str]]]) -> Path:
    with suppress(Stopped):  # it may quit
        rows: Path = godot.ask("record", opening, LANDING, boxes=[FLOOR], lift=0, inputs=inputs)["rows"]
        return [[round(x, 1), round(y, 1)] for x, y, _ in rows] if len(rows) > inputs[0][0] else []
    return []


def _does(move: str, path: Path) -> bool:
    """A run is still going late in the hold, where a dash has ended."""
    rises = max(y for _, y in path) > path[0][1] + 4 * _STILL
    late = path[len(path) * 3 // 4][0] - path[len(path) // 2][0]
    return rises if move == "jump" else not rises and late * (1 if move == "right" else -1) > _STILL


def _likeliest(move: str, doers: dict[str, Path]) -> list[str]:
    """Of actions that do just the same, any will do. Otherwise one that is called just that wins."""
    by_length = sorted(doers, key=lambda action: (move not in action.lower(), len(action)))
    distinct = [each for index, each in enumerate(by_length) if all(doers[each] != doers[a] for a in by_length[:index])]
    called = [each for each in distinct if _is_called(move, each)]
    return called if len(called) == 1 else distinct


def _is_called(move: str, action: str) -> bool:
    return bool(re.fullmatch(rf"(move|walk|player|ui)?[ _-]?{move}", action.lower()))
