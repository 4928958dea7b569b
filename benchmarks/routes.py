"""What searching a level costs, how often it agrees with trying every input, and how often it is unlucky."""

import os
import random
import subprocess
import sys
import tempfile
from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial
from itertools import product
from pathlib import Path

import numpy as np

from benchmarks.harness import Row, fastest, timed
from hangtime.limits import STEPS_PER_REQUEST
from hangtime.physics.jit import Indices
from hangtime.physics.model.levels import Box, Collider, Goal, Level, Place, Rectangle, ShapeType
from hangtime.physics.routes.effort import SAME_SLACK
from hangtime.physics.routes.search import find_routes
from hangtime.physics.routes.survey import Survey, second_effort, survey, survey_again
from hangtime.physics.stepping.budget import Budget
from hangtime.physics.stepping.flight import Flight
from tests.physics import hills
from tests.physics.examples import Dice, flight, jump
from tests.physics.routes.exhaustive import (
    CLIMBER,
    MOVES,
    case_with,
    cluttered_case,
    reachable,
    small_case,
    walled_room,
)
from tests.support.programs import ROOT

RATES = (30, 60, 120, 144, 240)
HERO = jump(v0=16, coyote_time=0.1, jump_buffer=0.1, ground_accel=60, air_accel=40)
ACROBAT = replace(
    HERO,
    wall_jump_vx=9.0,
    wall_jump_vy=14.0,
    wall_jump_lock=0.15,
    wall_coyote_time=0.1,
    wall_slide_speed=3.0,
    dash_speed=22.0,
    dash_end_speed=22.0,
    dash_time=0.15,
    dash_cooldown=0.2,
)
ROUNDS = 5
MIN_SLACK = 0.05  # s
BOXES_ONLY = "f93a990"  # the last commit whose search knew only boxes and jumps
JUMPS_ONLY = "cd95ede"  # the last that knew no wall jump, dash or ladder

_TIMED = """
import time
from benchmarks.routes import HERO, Dice, cluttered_case, find_routes, flight, level_of, small_case
from hangtime.physics.warm_up import warm_up_play

warm_up_play()
screens = [(flight(HERO), 60, level_of(seed, 1)) for seed in range(20)]
small, cluttered = [small_case(Dice(seed)) for seed in range(100)], [cluttered_case(Dice(seed)) for seed in range(40)]
for cases in screens, small, cluttered:
    start = time.process_time()
    for case in cases:
        find_routes(*case)
    print(time.process_time() - start)
"""


def measure(part: str) -> list[Row]:
    """`part` is cost, agreement, luck or before."""
    return {"before": _before, "cost": _cost, "agreement": _agreement, "luck": _luck}[part]()


def _luck() -> list[Row]:
    """A loss is luck if a far finer search, which knows the hops of both tunings, shows that it is none."""
    reached, lost, unlucky = 0, [0, 0], [0, 0]
    for seed in range(150):
        played, fps, level = cluttered_case(Dice(seed))
        first = survey(played, fps, level)
        earlier = first, survey_again(played, fps, level, first, None, MIN_SLACK)
        for name, factor in product(("v0", "run_speed"), (1.001, 1.01, 1.03)):
            profile = replace(played.profile, **{name: getattr(played.profile, name) * factor})
            case = replace(played, profile=profile, budget=Budget()), fps, level
            found = survey(*case)
            now = found, survey_again(*case, found, earlier[1], MIN_SLACK)
            reached += int((_grades(earlier[1]) > 0).sum())
            losses = [_grades(after) < _grades(before) for before, after in zip(earlier, now, strict=True)]
            if not np.any(losses):
                continue
            best = _grades(now[1])
            if effort := second_effort(level, now[1], earlier[1], MIN_SLACK):
                finest = replace(effort, spacing=0.0, seeds=6, tries=3000, alignments=16, work=100_000_000)
                best = np.maximum(best, _grades(survey(*case, finest)))
            for i, is_lost in enumerate(losses):
                lost[i] += int(is_lost.sum())
                unlucky[i] += int((is_lost & (best > _grades(now[i]))).sum())
    return [
        (f"Of {reached:,} goals and platforms, lost by a first search to a change of up to 3%", lost[0], ""),
        ("Of those, by luck", unlucky[0], ""),
        ("Lost after a second search", lost[1], ""),
        ("Of those, by luck, for each 1,000 reached", 1000 * unlucky[1] / reached, "at most 1"),
    ]


def _grades(found: Survey) -> Indices:
    """0 if missed, 1 if tight, and 2 with enough slack."""
    slacks = [*found.goals.values(), *(slack for *_, slack in found.platforms)]
    return np.array([0 if slack is None else 1 + (slack > MIN_SLACK - SAME_SLACK) for slack in slacks])


def _agreement() -> list[Row]:
    with_moves = (row for move in MOVES for row in _agreement_in(partial(case_with, move), f"{move} levels"))
    return [*_agreement_in(small_case, "levels"), *with_moves, _agreement_among_slopes()]


def _agreement_in(case_of: Callable[[Dice], tuple[Flight, float, Level]], kind: str) -> list[Row]:
    levels = possible = found = impossible = 0
    for seed in range(200):
        case = case_of(Dice(seed))
        if (truth := reachable(*case)) is not None:
            reached = {goal.name for goal in find_routes(*case, proofs=False).goals if goal.reached}
            levels, possible, found = levels + 1, possible + len(truth), found + len(reached & truth)
            impossible += len(reached - truth)
    what = f"Of the {possible} goals that trying every input reaches in {levels} {kind}, % found"
    return [(what, 100 * found / possible, "at least 98"), ("Goals found there wrongly", impossible, "at most 0")]


def _agreement_among_slopes() -> Row:
    possible = found = 0
    for dice in map(Dice, range(200)):
        numbers, document = hills.hard_hills(dice)
        level = hills.level_of(document)
        truth = hills.reached_at_random(dice, numbers, level, 60)
        routes = find_routes(hills.flight_with(**numbers), 60, level, proofs=False)
        possible, found = (
            possible + len(truth),
            found + sum(each.reached and each.name in truth for each in routes.goals),
        )
    what = f"Of the {possible} goals that random play reaches among slopes, movers and springs, % found"
    return what, 100 * found / possible, "at least 97"


def _before() -> list[Row]:
    return [*_against(BOXES_ONLY, "at most 1.5"), *_against(JUMPS_ONLY, "at most 1.1")]


def _against(commit: str, target: str) -> list[Row]:
    """Each tree times the same levels in a process of its own, in turn."""
    with tempfile.TemporaryDirectory() as folder:
        archive = subprocess.run(["git", "archive", commit], cwd=ROOT, capture_output=True, check=True).stdout
        subprocess.run(["tar", "x", "-C", folder], input=archive, check=True)
        times = np.array([[_seconds_in(tree) for tree in (folder, ROOT)] for _ in range(3)]).min(axis=0)
    names = "Twenty levels of 50 by 20 tiles", "A hundred small levels", "Forty cluttered levels, at up to 240 fps"
    return [
        (f"{name} ÷ their time at {commit}", now / then, target) for name, then, now in zip(names, *times, strict=True)
    ]


def _seconds_in(tree: Path | str) -> list[float]:
    environment = os.environ | {"PYTHONPATH": f"{tree}/service"}
    done = subprocess.run([sys.executable, "-c", _TIMED], cwd=tree, env=environment, capture_output=True, check=True)
    return list(map(float, done.stdout.split()))


def _cost() -> list[Row]:
    def search(level: Level, fps: float, proofs: bool = True) -> None:
        found = find_routes(flight(HERO), fps, level, proofs=proofs)
        if not found.goals[-1].reached:
            raise RuntimeError("The search stopped short of the exit, so its time says nothing.")

    short, long = level_of(0, 1), level_of(0, 10)
    once, tenfold, bare, fast = fastest(
        [timed(search, short, 60), timed(search, long, 60), timed(search, short, 60, False), timed(search, short, 240)],
        ROUNDS,
    )
    floored = fastest([timed(search, with_a_floor(level), 60) for level in (short, long)], ROUNDS)
    rows = [
        (f"A level of 500 by 20 tiles ÷ one of 50 by 20 ({once:.3f} s at 60 fps)", tenfold / once, "at most 12"),
        ("The same, over one unbroken floor", floored[1] / floored[0], "at most 12"),
        ("Without proofs ÷ with them", bare / once, ""),
        ("At 240 fps ÷ at 60", fast / once, "at most 5"),
    ]
    for name, hero in (("", HERO), (", with an air jump", replace(HERO, air_jumps=1))):
        world = replace(flight(hero), budget=Budget())
        for level, fps in ((level_of(seed, 1), fps) for seed in range(20) for fps in RATES):
            find_routes(world, fps, level, proofs=False)
        share = 1 - world.budget.left / STEPS_PER_REQUEST
        rows.append((f"Twenty levels at five rates{name} ÷ one request's limit on work", share, "at most 1"))
    return [*rows, _cost_of_a_slow_fall(), *_cost_of_moves()]


def _cost_of_a_slow_fall() -> Row:
    """It glides across a room, so every place in it seems to have the caged coin and the roof within reach."""
    rooms = [caged_room(seed) for seed in range(8)]
    plain, slow = (
        fastest([timed(lambda room=room, hero=hero: survey(flight(hero), 60, room)) for room in rooms], 2)
        for hero in (replace(HERO, air_jumps=2), replace(HERO, air_jumps=2, max_fall_speed=1.0))
    )
    what = f"The slowest of eight 60 by 30 rooms with two air jumps and a slow fall ({max(slow):.2f} s)"
    return f"{what} ÷ the slowest with a plain fall", max(slow) / max(plain), "at most 3"


def _cost_of_moves() -> Iterator[Row]:
    """About half of the levels have a coin that nothing reaches, which is what costs most."""
    screens = [with_ladders(level_of(seed, 1), seed) for seed in range(20, 40)]
    cases = {
        "": (ACROBAT, screens),
        " and an air jump": (replace(ACROBAT, air_jumps=1), screens),
        ", with eight-way dashes": (replace(ACROBAT, dash_aim="eight_way"), screens),
        ", walled in, with a slow climb": (jump(**CLIMBER), [walled_room(Dice(seed)) for seed in range(40, 60)]),
    }
    for name, (hero, levels) in cases.items():
        times = fastest(
            [timed(lambda level=level, hero=hero: find_routes(flight(hero), 60, level)) for level in levels], 2
        )
        what = f"The slowest of twenty 50 by 20 levels with all three moves{name}, in s (median {np.median(times):.2f})"
        yield what, max(times), "at most 1"


def with_ladders(level: Level, seed: int) -> Level:
    """Beside some of its ledges."""
    dice, ledges = random.Random(seed), [box for box in level.boxes if box.h == 1 and 3 < box.y < 19]
    chosen = dice.sample(ledges, len(ledges) // 6)
    return replace(level, ladders=tuple(Rectangle(box.x - 1, box.y - 3, 1, 4) for box in chosen))


def caged_room(seed: int) -> Level:
    """60 by 30 and closed, with ledges and pillars, and a coin in a cage whose roof is spikes."""
    dice = random.Random(seed)
    walls = Box(0, -1, 60, 1), Box(-1, -1, 1, 32), Box(60, -1, 1, 32), Box(0, 30, 60, 1)
    ledges = [Box(dice.randint(3, 54), dice.randint(3, 27), dice.randint(2, 6), 1) for _ in range(45)]
    pillars = [Box(dice.randint(6, 55), dice.randint(2, 22), 1, dice.randint(2, 7)) for _ in range(8)]
    x, y = dice.randint(10, 50), dice.randint(4, 20)
    cage = Box(x, y, 5, 1), Box(x, y, 1, 4), Box(x + 4, y, 1, 4), Box(x, y + 4, 5, 1, "hazard")
    goals = Goal(x + 2, y + 2, 1, 1, "caged"), Goal(58, 0, 1, 1, "exit")
    return Level(Collider(0.75, 0.9), Place(1, 0), (*walls, *ledges, *pillars, *cage), goals)


def with_a_floor(level: Level) -> Level:
    ledges = (box for box in level.boxes if box.y > 0 or box.h > 20)
    return replace(level, boxes=(Box(0, -1, level.boxes[-1].x, 1), *ledges))


def level_of(seed: int, screens: int) -> Level:
    """One screen of 50 by 20 tiles, repeated: ground with pits and spikes, ledges above it, and a coin on some."""
    dice, boxes, coins = random.Random(seed), [Box(0, 19, 50, 1)], []
    for x in range(0, 50, 10):
        pit = dice.randint(0, 3)
        boxes += [Box(x, -1, 10 - pit, 1 + dice.randint(0, 2) * bool(x)), Box(x + 10 - pit, -2, pit or 1, 1, "hazard")]
        for y in range(4, 18, 3):
            kind: ShapeType = dice.choice(("solid", "solid", "one_way"))
            boxes.append(ledge := Box(x + dice.randint(0, 6), y + dice.randint(0, 1), dice.randint(2, 4), 1, kind))
            if dice.random() < 0.2:
                coins.append(Goal(ledge.x, ledge.y + 2, 0.5, 0.5, "coin"))
    boxes = [replace(each, x=each.x + 50 * screen) for screen in range(screens) for each in boxes]
    coins = [replace(each, x=each.x + 50 * screen) for screen in range(screens) for each in coins]
    walls = Box(-1, -2, 1, 22), Box(50 * screens, -2, 1, 22)
    return Level(Collider(0.75, 0.9), Place(1, 0), (*boxes, *walls), (*coins, Goal(50 * screens - 5, 0, 1, 4, "exit")))
