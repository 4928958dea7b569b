import pytest

from tests.physics.fitting.games import PLAY, Platformer, frames, in_whole_pixels, shoot
from tests.physics.fitting.helpers import CONTROLLERS, HERO, at_two_rates, recorded, verify


@pytest.mark.parametrize("controller", CONTROLLERS)
def test_the_true_constants_match_every_trace_from_godot_and_v0_three_percent_off_does_not(controller):
    params, loop = CONTROLLERS[controller]
    for trace in recorded(controller):
        right = verify(params, loop, [trace])
        assert (right.matched, right.first_difference, right.suspects) == (True, None, [])
        for share in (0.97, 1.03):
            wrong = verify(params | {"v0": params["v0"] * share}, loop, [trace])
            assert (wrong.matched, wrong.suspects[0].name) == (False, "v0")
            assert wrong.suspects[0].seen == pytest.approx(params["v0"], rel=0.001)


@pytest.mark.parametrize(
    ("name", "rounded"), [("v0", lambda trace: trace), *((name, in_whole_pixels) for name in HERO)]
)
def test_a_wrong_number_is_the_first_suspect(name, rounded):
    traces = [rounded(each) for each in at_two_rates(Platformer(HERO))]

    first = verify(HERO | {name: HERO[name] * 1.2}, {}, traces).suspects[0]

    assert (first.name, first.expected) == (name, HERO[name] * 1.2)
    assert first.seen == pytest.approx(HERO[name], rel=0.02)


@pytest.mark.parametrize(
    ("game", "suspects"),
    [
        (Platformer(HERO, {"tick_rate": 50}), {"tick_rate"}),
        (Platformer(HERO, {"integrator": "velocity_verlet"}), {"integrator"}),
        (Platformer(HERO, forgets=["gravity"]), {"gravity_per_frame"}),
        (Platformer(HERO | {"max_fall_speed": 300, "run_speed": 250}), {"max_fall_speed", "run_speed"}),
    ],
)
def test_other_differences_are_named(game, suspects):
    verdict = verify(HERO, {}, at_two_rates(game))

    assert {each.name for each in verdict.suspects[: len(suspects)]} == suspects


def test_the_first_difference_is_where_the_build_departs():
    same, other = (Platformer(HERO | changes).record(frames(60)) for changes in ({}, {"release_speed_scale": 0.2}))
    first_apart = int((same.y != other.y).argmax())

    verdict = verify(HERO, {}, [same, other])

    assert (verdict.first_difference.trace, verdict.first_difference.frame) == (1, first_apart)
    assert all(each.matched for each in verdict.flights if each.trace == 0)


@pytest.mark.parametrize(("in_the_build", "in_the_profile"), [(1, 0), (0, 1)])
def test_an_air_jump_on_only_one_side_is_a_mismatch(in_the_build, in_the_profile):
    play = [*PLAY, (0.2, 0, 1), (0.05, 0, 0), (1.2, 0, 1)]
    trace = Platformer(HERO | {"air_jumps": in_the_build}).record(frames(60), play)

    verdict = verify(HERO | {"air_jumps": in_the_profile}, {}, [trace])

    assert not verdict.matched
    assert [(each.name, each.expected, each.seen) for each in verdict.suspects] == [
        ("air_jumps", in_the_profile, in_the_build)
    ]


def test_a_projectile_may_face_either_way():
    params = {"v0": 14, "angle_deg": 50, "gravity": 9.81}
    traces = [shoot(params, frames(60), angles=[50, 130])]

    assert verify(params, {}, traces, "projectile").matched
    assert verify(params | {"angle_deg": 45}, {}, traces, "projectile").suspects[0].name == "angle_deg"


@pytest.mark.parametrize("fps", [30, 144])
@pytest.mark.parametrize("height", [40, 60, 70])
def test_a_true_profile_matches_under_a_ceiling_that_every_jump_hits(fps, height):
    trace = Platformer(HERO, ceiling=lambda x: height).record(frames(fps), [(0.3, 0, 0), (1, 0, 1)] * 2)

    assert verify(HERO, {}, [trace]).matched
    assert not verify(HERO | {"v0": 1.03 * HERO["v0"]}, {}, [trace]).matched


def test_a_build_that_cannot_move_is_not_excused_by_walls():
    found = verify(HERO, {}, [Platformer(HERO, walls=(0, 0)).record(frames(60))])

    assert not found.matched
    assert found.suspects[0].name in ("run_speed", "ground_accel")
