from dataclasses import replace

import orjson
import pytest

from hangtime.errors import TooMuchWork
from hangtime.physics.character.keys import Stretch
from hangtime.physics.character.replay import replay
from hangtime.physics.model.levels import Box, Goal, Level, Link, Place, Rectangle
from hangtime.physics.routes.search import find_routes
from hangtime.physics.routes.survey import Survey, second_effort, survey, survey_again
from hangtime.physics.stepping.budget import Budget
from tests.physics.examples import Dice, flight, jump
from tests.physics.routes.exhaustive import BODY, cluttered_case, small_case
from tests.physics.routes.proofs import assert_proved

ENOUGH = 0.05 - 1e-9
GAP = Level(BODY, Place(-5, 0), (Box(-6, -1, 10, 1), Box(8, -1, 8, 1)), (Goal(14, 0, 1, 1, "exit"),))


def slacks(found):
    return [*found.goals.values(), *(slack for *_, slack in found.platforms)]


def slacks_of(routes):
    return [each.slack for each in (*routes.goals, *routes.platforms)]


def stored(found):
    return Survey(**orjson.loads(orjson.dumps(found)))


def work_of(search, played, *given):
    budget = Budget()
    search(replace(played, budget=budget), *given)
    return Budget().left - budget.left


@pytest.mark.parametrize("seed", range(10))
def test_a_survey_says_what_the_routes_do_and_survives_json(seed):
    case = small_case(Dice(seed))
    found, routes = survey(*case), find_routes(*case)

    assert slacks(found) == slacks_of(routes)
    assert [each[:3] for each in found.platforms] == [[each.x, each.y, each.w] for each in routes.platforms]
    assert stored(found) == found


@pytest.mark.parametrize(("min_slack", "seeds"), [(0.05, (2, 5, 6, 9, 21, 44)), (0.2, (2, 5, 6, 9, 36))])
def test_a_second_survey_is_never_worse_and_all_that_it_claims_can_be_played(min_slack, seeds):
    gains = 0
    for seed in seeds:
        played, fps, level = cluttered_case(Dice(seed))
        found = survey(played, fps, level)
        everything = Survey(dict.fromkeys(found.goals, 1.0), [[*each[:3], 1.0] for each in found.platforms])

        again = survey_again(played, fps, level, stored(found), everything, min_slack)

        first = find_routes(played, fps, level)
        effort = second_effort(level, found, everything, min_slack)
        second = find_routes(played, fps, level, effort=effort) if effort else first
        assert_proved(played, fps, level, first, 0.05)
        assert_proved(played, fps, level, second, min_slack)
        for slack, *proved in zip(slacks(again), slacks_of(first), slacks_of(second), strict=True):
            assert (slack or 0) == max(each or 0 for each in proved)
            gains += (proved[0] or 0) < min_slack - 1e-9 <= (slack or 0)
    assert gains


def test_a_jump_that_is_a_thousandth_higher_loses_nothing():
    for seed in range(2, 46, 3):
        played, fps, level = cluttered_case(Dice(seed))
        higher = replace(played, profile=replace(played.profile, v0=played.profile.v0 * 1.001))
        earlier = stored(survey_again(played, fps, level, survey(played, fps, level), None, 0.05))

        now = survey_again(higher, fps, level, survey(higher, fps, level), earlier, 0.05)

        for was, slack in zip(slacks(earlier), slacks(now), strict=True):
            assert min(slack or 0, ENOUGH) >= min(was or 0, ENOUGH), seed


@pytest.mark.parametrize("v0", [12, 12.87])
def test_trying_hard_finds_no_more_slack_than_there_is(v0):
    """With no steering and no wall, a body can take off only at whole strides from its start."""
    played, level = flight(jump(v0=v0)), replace(GAP, boxes=(GAP.boxes[0], Box(10.12, -1, 8, 1)))
    tries = ([Stretch(run, 1), Stretch(120, 1, True)] for run in range(55, 80))
    presses = sum(bool(replay(played, [1 / 60], inputs, level).goals) for inputs in tries)

    for min_slack in ((presses + 1) / 60, 0.5):
        found = survey_again(played, 60, level, survey(played, 60, level), None, min_slack)
        assert found.goals["exit"] == pytest.approx(presses / 60)


def test_nothing_is_searched_again_unless_a_verdict_could_change():
    played = flight(jump())
    found = survey(played, 60, GAP)
    assert work_of(survey_again, played, 60, GAP, found, found, 0.05) == 0
    assert work_of(survey_again, played, 60, GAP, found, None, 0.05) == 0
    assert work_of(survey_again, played, 60, GAP, found, None, 0.5) > 0


def test_a_plain_loss_stands_and_costs_little():
    earlier, feeble = survey(flight(jump()), 60, GAP), flight(jump(v0=3))
    found = survey(feeble, 60, GAP)

    assert survey_again(feeble, 60, GAP, found, earlier, 0.05).goals == {"exit": None}
    assert work_of(survey_again, feeble, 60, GAP, found, earlier, 0.05) < 3 * work_of(survey, feeble, 60, GAP)


def test_it_expects_a_platform_that_has_moved_and_links_but_not_what_was_never_reached():
    level = replace(GAP, links=(Link("door", Rectangle(0, 9, 1, 1), Place(9, 0)),))
    earlier = Survey({"exit": None}, [[-6, 0, 10, 1.0], [7, 0, 8, 0.3]])
    found = Survey({"exit": None}, [[-6, 0, 10, 1.0], [8, 0, 8, None]])
    assert second_effort(level, found, earlier, 0.05).expected == {1, 2, 3}


def test_a_second_survey_that_runs_out_of_work_says_so():
    played = flight(jump())
    found = survey(played, 60, GAP)
    allowed = Budget(work_of(survey_again, played, 60, GAP, found, None, 0.5) // 2)
    with pytest.raises(TooMuchWork):
        survey_again(replace(played, budget=allowed), 60, GAP, found, None, 0.5)


def room_with_a_cage(lid):
    """A long fall passes the cage, which has a coin in it."""
    walls = Box(0, -1, 60, 1), Box(-1, -1, 1, 32), Box(60, -1, 1, 32), Box(0, 30, 60, 1)
    ledges = (Box(2 + 5 * (i % 2), 2 * i, 2, 0.5) for i in range(1, 14))
    cage = Box(30, 4, 5, 1), Box(30, 4, 1, 4), Box(34, 4, 1, 4), lid
    return Level(BODY, Place(1, 0), (*walls, *ledges, *cage), (Goal(32, 5, 1, 1, "coin"),))


@pytest.mark.parametrize("kind", ["solid", "hazard"])
def test_a_slow_fall_spends_little_on_what_is_sealed_off(kind):
    played = flight(jump(air_jumps=2, max_fall_speed=1, air_accel=35))
    sealed, ajar = (room_with_a_cage(Box(30, 8, width, 1, kind)) for width in (5, 2))

    assert survey(played, 60, sealed).goals == {"coin": None}
    assert survey(played, 60, ajar).goals["coin"]
    assert work_of(survey, played, 60, sealed) < 3 * work_of(survey, played, 60, ajar)
