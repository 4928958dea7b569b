"""A level means the same in tiles as in pixels."""

from dataclasses import replace

import pytest

from hangtime.physics.model.levels import Box, Collider, Goal, Level, Place
from hangtime.physics.model.rescaling import factors_for
from hangtime.physics.routes.survey import survey, survey_again
from tests.physics.examples import Dice, flight, jump
from tests.physics.routes.exhaustive import BODY, cluttered_case, reachable, small_case


def scaled(played, level, by):
    def grown(shape):
        return replace(shape, **{side: getattr(shape, side) * by for side in "xywh" if hasattr(shape, side)})

    params = vars(played.profile)
    factors = factors_for("jump", {"apex_height": by, "range": by}, params)
    profile = replace(played.profile, **{name: params[name] * factors[name] for name in factors if params[name]})
    shapes = (tuple(map(grown, each)) for each in (level.boxes, level.goals))
    return replace(played, profile=profile), Level(grown(level.body), grown(level.start), *shapes)


def verdicts(played, fps, level):
    found = survey(played, fps, level)
    both = found, survey_again(played, fps, level, found, None, 0.1)
    return [(each.goals, [slack for *_, slack in each.platforms]) for each in both]


@pytest.mark.parametrize("seed", range(12))
def test_scaling_a_level_and_its_profile_changes_no_verdict_and_no_slack(seed):
    played, fps, level = (small_case if seed % 2 else cluttered_case)(Dice(seed))
    level = replace(level, boxes=(*level.boxes, Box(0, 2.5, 3, 0.25), Box(5, 6, 20, 1)))
    expected = verdicts(played, fps, level)
    for by in (64, 1 / 64):
        other, other_level = scaled(played, level, by)
        assert verdicts(other, fps, other_level) == expected


@pytest.mark.parametrize("by", [1, 16, 64])
def test_no_route_crawls_along_a_roof(by):
    boxes = Box(0, -1, 4, 1), Box(0, 2, 30, 1), Box(24, -1, 6, 1)
    played, level = scaled(flight(jump()), Level(BODY, Place(1, 0), boxes, (Goal(28, 0, 1, 1, "exit"),)), by)
    assert survey(played, 30, level).goals == {"exit": None}


def test_the_speed_that_whole_pixels_add_is_not_overlooked():
    played = flight(jump(v0=300, gravity_up=900, gravity_down=900, hold_penalty=1, run_speed=45), round_move=True)
    for width in range(36, 52, 3):  # 1.5 px a frame become 2
        level = Level(Collider(6, 8), Place(3, 0), (Box(0, -8, 12, 8), Box(12 + width, -8, 12, 8)))
        level = replace(level, goals=(Goal(20 + width, 0, 2, 1, "exit"),))
        found = {name for name, slack in survey(played, 30, level).goals.items() if slack}
        assert found == reachable(played, 30, level)
        assert found or width > 36
