"""Any legal input, however absurd, gives finite numbers or a refusal."""

import json
from dataclasses import replace

import numpy as np
import pytest

from hangtime.errors import Invalid, TooMuchWork
from hangtime.physics.analysis.measure import compare
from hangtime.physics.analysis.simulate import simulate
from hangtime.physics.analysis.sweep import sweep
from hangtime.physics.analysis.trajectory import trajectory
from hangtime.physics.analysis.tunnelling import tunnelling
from hangtime.physics.model.loop import Loop
from hangtime.physics.model.parameters import parameters_of
from hangtime.physics.model.profiles import KINDS, build_profile
from hangtime.physics.reach.ledges import Ledge
from hangtime.physics.solvers.aim import Target, aim
from hangtime.physics.solvers.correct import corrected_params
from hangtime.physics.solvers.design import Wish, design
from hangtime.physics.solvers.pairings import SETTLES
from hangtime.physics.solvers.spread import Zone, spread
from hangtime.physics.stepping.budget import Budget
from hangtime.physics.stepping.frames import Jitter, steady
from tests.physics.examples import Dice, flight


def size(dice, most=1e9):
    return dice.choice([1e-9, most, *[dice.magnitude(1e-9, most)] * 3, *[dice.magnitude(0.1, min(most, 100))] * 4])


def signed(dice):
    return dice.choice([-1, 0, 1]) * size(dice)


def rate(dice):
    return dice.choice([1, 60, 60, 10_000, dice.magnitude(1, 10_000)])


def legal_values(dice, described, chance):
    values = {}
    for name, each in parameters_of(described).items():
        if name == "engine" or not (each.required or dice.random() < chance):
            continue
        if each.value_type is float:
            sign = dice.choice([-1, 1]) if each.minimum < 0 else 1
            values[name] = max(each.minimum, sign * size(dice, each.maximum))
        elif each.value_type is int:
            values[name] = dice.choice([each.minimum, 2, each.maximum])
        else:
            values[name] = dice.choice(each.choices or [False, True])
    if described is KINDS["jump"] and dice.random() < 0.7:  # which some of the others need
        values["run_speed"] = size(dice)
    if "angle_deg" in values:
        values["angle_deg"] = dice.choice([values["angle_deg"], dice.uniform(0, 180), 0, 90, -90, 180])
    return values


def extreme_flight(dice):
    kind = dice.choice(list(KINDS))
    profile = build_profile(kind, legal_values(dice, KINDS[kind], 0.3))
    hold_time, landing_height = dice.choice([None, 0, size(dice)]), dice.choice([0, 0, signed(dice)])
    extreme = flight(profile, hold_time, landing_height, **legal_values(dice, Loop, 0.12))
    return replace(extreme, budget=Budget(3_000_000), start_speed=dice.choice([None, None, signed(dice)]))


def reach(dice, extreme):
    fps = rate(dice)
    found = Ledge(extreme, signed(dice), run_up=dice.choice([None, size(dice)])).reach(steady([fps]), fps)
    return found.peak.tolist(), found.distance[~np.isnan(found.distance)].tolist()


def wish(dice, extreme):
    kind = extreme.profile.kind
    settles, values = SETTLES[kind], legal_values(dice, KINDS[kind], 0.2)
    basics = [name for name, each in parameters_of(KINDS[kind]).items() if each.required]
    kept_basics = dice.sample(basics, dice.choice([0, 1, 1, 2]))
    metrics = dice.sample(list(settles)[: len(basics)], len(basics) - len(kept_basics))
    metrics += list(settles)[len(basics) : dice.choice([3, 5])]
    wanted = {metric: size(dice, 600 if "time" in metric else 1e9) for metric in metrics}
    kept = {name: value for name, value in values.items() if name in kept_basics or name not in settles.values()}
    fps = dice.choice([None, rate(dice)])
    return design(Wish(kind, wanted, kept, fps, extreme.loop, extreme.landing_height, extreme.budget))


CALLS = {
    "metrics": lambda _, each: each.metrics,
    "validate": lambda _, each: compare(each, {}, 1),
    "trajectory": lambda _, each: trajectory(each, 8),
    "simulate": lambda dice, each: simulate(each, [1 / rate(dice)]),
    "sweep": lambda dice, each: sweep(each, [rate(dice)], Jitter(sd=size(dice, 10), trials=3)),
    "reach": reach,
    "design": wish,
    "correct": lambda dice, each: corrected_params(each, rate(dice)),
    "aim": lambda dice, each: aim(each, Target(*(signed(dice) for _ in range(4))), dice.choice([None, rate(dice)])),
    "spread": lambda dice, each: spread(each, 20, 0, Zone(signed(dice), size(dice))),
    "tunnelling": lambda dice, each: tunnelling(each, [1 / rate(dice)], size(dice)),
}


@pytest.mark.parametrize("name", CALLS)
def test_extreme_magnitudes_give_finite_numbers_or_a_refusal(name):
    answered = 0
    for seed in range(200):
        dice = Dice(seed)
        try:
            json.dumps(CALLS[name](dice, extreme_flight(dice)), allow_nan=False, default=vars)
        except (Invalid, TooMuchWork):
            continue
        answered += 1
    assert answered >= 10
