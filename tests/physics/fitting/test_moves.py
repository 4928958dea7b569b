"""Wall moves, dashes, ladders and no air control, from traces of a game that shares no code with the model."""

import pytest

from hangtime.physics.fitting.fit import fit
from tests.physics.fitting import acrobat
from tests.physics.fitting.acrobat import AIMED_DASHES, CLIMBS, DASHES, DASHES_AT_WALL, JUMPS, WALL_PLAY, Acrobat
from tests.physics.fitting.games import frames, in_whole_pixels
from tests.physics.fitting.helpers import verify

INSTANT = {"v0": 430, "gravity_up": 1150, "gravity_down": 1800, "hold_penalty": 2, "run_speed": 220}
PLAIN = INSTANT | {"ground_accel": 1400, "air_accel": 900}
WALL_JUMP = {"wall_jump_vx": 260, "wall_jump_vy": 380, "wall_coyote_time": 0.1}
WALL = WALL_JUMP | {"wall_jump_lock": 0.15, "wall_slide_speed": 70}
DASH = {"dash_speed": 600, "dash_time": 0.15, "dash_cooldown": 0.2}
RARE = {"dash_end_speed": 160, "dash_delay": 0.05, "dash_hang_time": 0.1}
RARE |= {"dash_ends_at_wall": True, "wall_refills_dash": True}
ALL = PLAIN | WALL | DASH | {"climb_speed": 90}

GAMES = {
    "wall": (PLAIN | WALL, [WALL_PLAY]),
    "wall jump alone": (PLAIN | WALL_JUMP, [WALL_PLAY]),
    "dash": (PLAIN | DASH, [DASHES]),
    "rare": (PLAIN | WALL | DASH | RARE, [WALL_PLAY, DASHES, DASHES_AT_WALL]),
    "aimed": (PLAIN | DASH | {"dash_aim": "eight_way", "dash_end_speed": 200}, [DASHES, AIMED_DASHES]),
    "ladder": (PLAIN | {"climb_speed": 90}, [CLIMBS]),
    "instant": (INSTANT | WALL | DASH, [WALL_PLAY, DASHES, DASHES_AT_WALL]),
    "no air control": (INSTANT | {"ground_accel": 1400, "air_control": False}, []),
    "no moves": (PLAIN, [WALL_PLAY, DASHES, CLIMBS]),
}


def traces_of(params, plays, tick_rate=0):
    rates = [(45, 0.2), (144, 0.2)] if tick_rate else [(60, 0)]
    return [Acrobat(params, tick_rate).record(frames(*rate), play) for rate in rates for play in (JUMPS, *plays)]


def doubts(fitted):
    return {each.name: each for each in fitted.undetermined}


@pytest.mark.parametrize("tick_rate", [0, 60])
@pytest.mark.parametrize("game", GAMES)
def test_a_fit_finds_the_games_own_numbers_and_no_others_and_they_verify(game, tick_rate):
    params, plays = GAMES[game]
    traces = traces_of(params, plays, tick_rate)

    fitted = fit("jump", traces)

    assert (fitted.matched, fitted.profile.params) == (True, params)
    assert verify(params, {"tick_rate": tick_rate}, traces).matched


@pytest.mark.parametrize("game", ["wall", "dash", "ladder", "no moves"])
def test_in_whole_pixels_the_numbers_are_near(game):
    params, plays = GAMES[game]
    traces = list(map(in_whole_pixels, traces_of(params, plays)))

    fitted = fit("jump", traces)

    assert (fitted.matched, fitted.profile.params) == (True, pytest.approx(params, rel=0.02))
    assert verify(params, {}, traces).matched


def test_it_works_in_metres(monkeypatch):
    lengths = {name for name in ALL if any(word in name for word in ("v0", "gravity", "speed", "accel", "_v"))}
    params = {name: value / 50 if name in lengths else value for name, value in ALL.items()}
    monkeypatch.setattr(acrobat, "WALL", acrobat.WALL / 50)
    monkeypatch.setattr(acrobat, "LADDER", [each / 50 for each in acrobat.LADDER])

    assert fit("jump", traces_of(params, [WALL_PLAY, DASHES, CLIMBS])).profile.params == pytest.approx(params)


@pytest.mark.parametrize(
    ("name", "in_the_build"),
    [
        ("wall_jump_vx", 280),
        ("wall_jump_vy", 360),
        ("wall_jump_lock", 0.1),
        ("wall_slide_speed", 80),
        ("dash_speed", 630),
        ("dash_time", 0.2),
        ("dash_cooldown", 0.4),
        ("air_dashes", 0),
        ("dash_end_speed", 300),
        ("climb_speed", 100),
    ],
)
def test_verify_names_the_number_that_a_build_has_otherwise(name, in_the_build):
    verdict = verify(ALL, {}, traces_of(ALL | {name: in_the_build}, [WALL_PLAY, DASHES, CLIMBS]))

    assert not verdict.matched
    assert (verdict.suspects[0].name, verdict.suspects[0].seen) == (name, pytest.approx(in_the_build, rel=0.1))


@pytest.mark.parametrize(
    ("move", "name"),
    [(WALL_JUMP, "wall_jump_vy"), ({"wall_slide_speed": 70}, "wall_slide_speed"), (DASH, "dash_speed")],
)
def test_verify_fails_a_move_that_only_the_build_or_only_the_profile_has(move, name):
    for profile, build in ((PLAIN, PLAIN | move), (PLAIN | move, PLAIN)):
        verdict = verify(profile, {}, traces_of(build, [WALL_PLAY, DASHES]))

        assert not verdict.matched
        assert name in [each.name for each in verdict.suspects]


def test_a_wall_jump_is_not_taken_for_an_air_jump_nor_the_other_way_round():
    air_jump = [(0.2, ""), (0.3, "J<"), (0.05, "<"), (1.5, "J<")]
    both, only_air = PLAIN | WALL_JUMP | {"air_jumps": 1}, PLAIN | {"air_jumps": 1}

    for params in (both, only_air):
        assert fit("jump", traces_of(params, [air_jump, WALL_PLAY])).profile.params == params


def test_a_dash_that_the_model_cannot_follow_is_a_finding_and_leaves_the_jump_exact():
    class Fading(Acrobat):
        def _move(self, h):
            self.vx *= 1 - 4 * (self.now - self.dash_begins) if self.in_dash else 1
            super()._move(h)

    fitted = fit("jump", [Fading(PLAIN | DASH).record(frames(60), play) for play in (JUMPS, DASHES)])

    assert "after a press of dash" in fitted.findings[0].detail
    assert PLAIN.items() <= fitted.profile.params.items()


def test_one_dash_leaves_its_other_rules_undetermined_with_what_to_record():
    fitted = fit("jump", traces_of(PLAIN | DASH, [DASHES[:5]]))

    assert fitted.profile.params == PLAIN | {"dash_speed": 600, "dash_time": 0.15}
    assert {"dash_cooldown", "air_dashes"} <= {name for name, each in doubts(fitted).items() if each.matters}
    assert "Record pressing dash again and again" in doubts(fitted)["dash_cooldown"].detail
    assert not {"dash_speed", "dash_time", "wall_jump_vy"} & doubts(fitted).keys()
    assert {"dash_cooldown", "wall_jump_vy", "climb_speed"} <= set(fitted.unseen)
    assert not {"dash_speed", "dash_end_speed"} & set(fitted.unseen)


def test_what_is_known_of_a_move_is_kept():
    fitted = fit("jump", traces_of(PLAIN | DASH, [DASHES]), {"dash_speed": 500.0, "air_dashes": 1})

    assert (fitted.matched, fitted.profile.params["dash_speed"]) == (False, 500)
