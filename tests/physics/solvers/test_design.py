import itertools
import math
from dataclasses import asdict

import pytest

from hangtime.errors import Invalid
from hangtime.physics.analysis.simulate import simulate
from hangtime.physics.exact.metrics import exact_metrics
from hangtime.physics.model.engines import ENGINES, resolve_loop
from hangtime.physics.model.profiles import build_profile
from hangtime.physics.solvers.design import Wish, design
from hangtime.physics.solvers.pairings import SETTLES
from tests.physics.examples import Dice, flight

THREE_TILES = {"apex_height": 3, "apex_time": 0.35}
LOB = {"range": 30, "apex_height": 5, "airtime": 2}


def test_a_plain_jump_gets_the_textbook_values_and_nothing_else():
    assert design(Wish("jump", {"apex_height": 2.4, "apex_time": 0.4})).params == {"v0": 12, "gravity_up": 30}


def test_each_further_wish_settles_one_more_parameter():
    params = design(Wish("jump", THREE_TILES | {"fall_time": 0.25, "min_apex_height": 1, "range": 6})).params
    assert params == pytest.approx(
        {"v0": 6 / 0.35, "gravity_up": 6 / 0.35**2, "gravity_down": 96, "hold_penalty": 3, "run_speed": 10}
    )


@pytest.mark.parametrize(("distance", "angle_deg"), [(20, 45), (-20, 135), (0, 90)])
def test_a_plain_shot_gets_the_textbook_values(distance, angle_deg):
    params = design(Wish("projectile", LOB | {"range": distance})).params
    assert params == pytest.approx({"v0": math.hypot(distance / 2, 10), "angle_deg": angle_deg, "gravity": 10})


def test_an_apex_at_the_launch_height_makes_a_level_shot():
    params = design(Wish("projectile", LOB, {"launch_height": 5})).params
    assert params == pytest.approx({"v0": 15, "angle_deg": 0, "gravity": 2.5, "launch_height": 5})


def test_a_kept_alternative_is_converted_with_the_solved_values():
    params = design(Wish("jump", {"apex_height": 2.4, "apex_time": 0.4}, {"gravity_released": 75})).params
    assert params == {"v0": 12, "gravity_up": 30, "hold_penalty": 2.5}


def possible_wish(seed):
    """The metrics of a random profile, and its other parameters."""
    dice = Dice(seed)
    if seed % 3:
        kind, params = "jump", dice.jump_params() | {"hold_penalty": dice.uniform(1.6, 4)}
        params = {name: value for name, value in params.items() if not name.startswith("release")}
    else:
        kind, params = "projectile", dice.shot_params() | {"angle_deg": dice.uniform(25, 155), "lifetime": 0}
    landing_height = dice.choice([0, -2])
    metrics = exact_metrics(build_profile(kind, params), None, landing_height)
    kept = {name: value for name, value in params.items() if name not in SETTLES[kind].values()}
    return kind, {metric: metrics[metric] for metric in SETTLES[kind]}, kept, landing_height, params


@pytest.mark.parametrize("seed", range(30))
def test_a_profile_is_recovered_from_its_metrics_whatever_is_kept(seed):
    kind, wanted, kept, landing_height, params = possible_wish(seed)
    designed = design(Wish(kind, wanted, kept, landing_height=landing_height)).params
    found, original = (
        {name: value for name, value in vars(build_profile(kind, each)).items() if not isinstance(value, str)}
        for each in (designed, params)
    )
    assert found == pytest.approx(original, rel=1e-5)


@pytest.mark.parametrize("seed", range(60))
def test_given_fps_the_simulated_flight_is_the_wanted_one(seed):
    kind, wanted, kept, landing_height, _ = possible_wish(seed)
    dice = Dice(-seed)
    engine, fps = dice.choice([name for name in ENGINES if name != "quake3"]), dice.choice([30, 60, 144])
    loop = resolve_loop({"engine": engine, "max_travel": 0})

    reply = design(Wish(kind, wanted, kept, fps, loop, landing_height))

    profile = build_profile(kind, reply.params)
    flown = asdict(simulate(flight(profile, None, landing_height, **vars(loop)), [1 / fps]).simulated)
    flown["fall_time"] = flown["airtime"] - flown["apex_time"]
    flown["min_apex_height"] = simulate(flight(profile, 0, **vars(loop)), [1 / fps]).simulated.apex_height
    for metric, value in wanted.items():
        allowed = 1 / (loop.tick_rate or fps) if metric.endswith("time") else 0.001 * abs(value)
        assert flown[metric] == pytest.approx(value, abs=allowed + 1e-9)
        assert reply.simulated[metric] == pytest.approx(flown[metric], rel=1e-12)


@pytest.mark.parametrize(
    ("wish", "pointer", "reason"),
    [
        (Wish("jump", THREE_TILES | {"min_apex_height": 4}), "/min_apex_height", "higher than the full jump"),
        (Wish("jump", THREE_TILES | {"min_apex_height": 0.01}), "/min_apex_height", "nearest is 0.03.*stops at 100"),
        (
            Wish("jump", THREE_TILES | {"min_apex_height": 2}, {"release_speed_scale": 0.5}),
            "/min_apex_height",
            "nearest is 0.75.*release_speed_scale",
        ),
        (Wish("jump", THREE_TILES | {"fall_time": 0.1}, {"max_fall_speed": 10}), "/fall_time", "0.3.*max_fall_speed"),
        (Wish("jump", THREE_TILES, {"sustain_time": 0.4}), "/apex_time", "sustain_time"),
        (Wish("jump", THREE_TILES | {"range": -1}), "/range", "without its sign"),
        (Wish("jump", THREE_TILES, landing_height=4), "/apex_height", "below `landing_height`"),
        (Wish("jump", {"apex_height": 3, "apex_time": 400}), "/apex_height", "600 s"),
        (Wish("jump", {"apex_height": 1e8, "apex_time": 0.01}), "/apex_time", "another unit"),
        (Wish("jump", THREE_TILES, fps=60, loop=resolve_loop({"max_speed": 2})), "/apex_height", "speed cap"),
        (Wish("projectile", LOB, {"launch_height": 6}), "/apex_height", "below `launch_height`"),
        (Wish("projectile", LOB, {"lifetime": 1}), "/airtime", "nearest is 1.*lifetime"),
    ],
)
def test_an_impossible_wish_is_explained(wish, pointer, reason):
    with pytest.raises(Invalid, match=reason) as refusal:
        design(wish)
    assert (refusal.value.code, refusal.value.faults[0].pointer) == ("impossible_design", pointer)


def test_what_a_wish_settles_cannot_also_be_kept():
    with pytest.raises(Invalid) as refusal:
        design(Wish("projectile", LOB, {"angle_rad": 1, "drag": 1, "v0": 3}))
    assert [fault.pointer for fault in refusal.value.faults] == ["/params/angle_rad", "/params/v0"]


def wish_from(kind, known, given, **more):
    wanted = {name: known[name] for name in given if name in SETTLES[kind]}
    return Wish(
        kind, wanted, {name: known[name] for name in given if name not in wanted} | more.pop("kept", {}), **more
    )


JUMP = {"v0": 1300, "gravity_up": 4500, "apex_height": 187.777778, "apex_time": 1300 / 4500}
SHOT = {"v0": 25, "angle_deg": math.degrees(math.atan2(20, 15)), "gravity": 10}
SHOT |= {"apex_height": 20, "airtime": 4, "range": 60}
SHOT_WISHES = [
    *(("range", *two) for two in itertools.combinations(("apex_height", "airtime", "gravity"), 2)),
    *(("angle_deg", *two) for two in itertools.combinations(("v0", "gravity", "airtime", "apex_height"), 2)),
    *(("angle_deg", "range", other) for other in ("v0", "gravity", "airtime")),
]


@pytest.mark.parametrize("given", list(itertools.combinations(JUMP, 2)), ids=" ".join)
def test_any_two_of_speed_gravity_height_and_time_settle_the_others(given):
    designed = design(wish_from("jump", JUMP | {"range": 200}, (*given, "range")))
    assert designed.params == pytest.approx({"v0": 1300, "gravity_up": 4500, "run_speed": 100 / JUMP["apex_time"]})


@pytest.mark.parametrize("given", SHOT_WISHES, ids=" ".join)
def test_a_shot_can_keep_its_gravity_or_its_angle(given):
    params = design(wish_from("projectile", SHOT, given)).params
    assert params == pytest.approx({name: SHOT[name] for name in ("v0", "angle_deg", "gravity")})


@pytest.mark.parametrize(
    ("kind", "known", "given"),
    [
        *(("jump", JUMP, two) for two in itertools.combinations(JUMP, 2)),
        *(("projectile", SHOT, x) for x in SHOT_WISHES),
    ],
)
def test_what_is_kept_stays_and_what_is_wanted_is_flown_under_drag_and_a_loop(kind, known, given):
    wish = wish_from(kind, known, given, kept={"drag": 0.1}, fps=30, landing_height=-1)
    params = design(wish).params
    flown = simulate(flight(build_profile(kind, params), None, -1), [1 / 30]).simulated
    assert params.items() >= wish.kept.items()
    for metric, value in wish.wanted.items():
        assert flown[metric] == pytest.approx(value, abs=1 / 30 if metric.endswith("time") else value / 1000)


def test_a_level_shot_gets_the_speed_for_its_range():
    params = design(Wish("projectile", {"range": 30}, {"angle_rad": 0, "gravity": 10, "launch_height": 5})).params
    assert params["v0"] == pytest.approx(30)


@pytest.mark.parametrize(
    ("kind", "known", "given", "pointers"),
    [
        ("jump", JUMP, ["apex_height"], ["/apex_time"]),
        ("jump", JUMP, ["apex_height", "v0", "gravity_up"], ["/params/v0", "/params/gravity_up"]),
        ("projectile", SHOT, ["range", "v0", "gravity"], ["/params/v0", "/params/gravity"]),
        ("projectile", SHOT, ["range", "apex_height", "angle_deg"], ["/params/angle_deg"]),
    ],
)
def test_a_wish_that_says_too_much_or_too_little_is_told_what_to_give(kind, known, given, pointers):
    with pytest.raises(Invalid, match=r"Give (two|three)") as refusal:
        design(wish_from(kind, known, given))
    assert [fault.pointer for fault in refusal.value.faults] == pointers
