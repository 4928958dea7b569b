"""The rules of docs/moves.md, each by its own arithmetic. In a step of 1/60 s, gravity takes 0.5 from vy."""

from itertools import pairwise

import pytest

from tests.physics.character.test_replay import FLOOR, JUMP, played

H = 1 / 60
WALL = {"x": 0.25, "y": 0, "w": 1, "h": 200}  # flush with the body's right side
KICK = {"wall_jump_vx": 7, "wall_jump_vy": 9}
DASH = {"dash_speed": 24, "dash_time": 0.1}
LADDER = {"x": -0.5, "y": 0, "w": 1, "h": 4}


def keys(frames, move=0, **others):
    return {"frames": frames, "move": move} | others


def aloft(inputs, params, boxes=(WALL,), **more):
    """From rest, far above the floor."""
    return played(inputs, [FLOOR, *boxes], JUMP | params, start={"x": 0, "y": 100}, **more)


def names(replay):
    return [(move.name, move.frame) for move in replay.moves]


@pytest.mark.parametrize(("wall", "way"), [(WALL, -1), (WALL | {"x": -1.25}, 1)])
def test_a_wall_jump_throws_the_body_away_and_locks_its_steering(wall, way):
    found = aloft([keys(2, -way), keys(12, -way, jump=True)], KICK | {"wall_jump_lock": 0.1}, [wall])
    assert names(found) == [("wall_jump", 3)]
    assert [each.vx for each in found.frames[3:11]] == [7 * way] * 6 + [-6 * way] * 2
    assert [each.vy for each in found.frames[3:6]] == pytest.approx([8.5, 8, 7.5])


@pytest.mark.parametrize(("late", "works"), [(6, True), (7, False)])
def test_a_press_counts_for_wall_coyote_time_after_the_wall(late, works):
    found = aloft([keys(2, 1), keys(late, -1), keys(1, jump=True)], KICK | {"wall_coyote_time": 0.1})
    assert bool(found.moves) == works


@pytest.mark.parametrize(("gap", "works"), [(0.09, True), (0.11, False)])
def test_a_wall_counts_within_wall_reach(gap, works):
    found = aloft([keys(2), keys(1, jump=True)], KICK | {"wall_reach": 0.1}, [WALL | {"x": 0.25 + gap}])
    assert bool(found.moves) == works


def test_a_buffered_press_jumps_off_the_wall_when_the_body_gets_there():
    found = aloft([keys(2, 1), keys(8, 1, jump=True)], KICK | {"jump_buffer": 0.1}, [WALL | {"x": 0.7}])
    assert names(found) == [("wall_jump", 6)]  # 0.45 at 0.1 a frame takes five


def test_a_wall_jump_neither_spends_nor_gives_back_an_air_jump():
    off_the_wall, in_the_air = [keys(1, 1), keys(1, -1, jump=True)], [keys(2, -1), keys(1, -1, jump=True)]
    inputs = [*off_the_wall, *in_the_air, keys(9, 1), *off_the_wall, *in_the_air]
    found = aloft(inputs, KICK | {"air_jumps": 1})
    assert [move.name for move in found.moves] == ["wall_jump", "air_jump", "wall_jump"]


def test_a_slide_caps_only_a_fall_that_pushes_into_the_wall():
    frames = aloft([keys(10), keys(3, 1), keys(2)], {"wall_slide_speed": 2}).frames
    assert [each.vy for each in frames[10:]] == pytest.approx([-5, -2, -2, -2, -2.5, -3])


@pytest.mark.parametrize(("fallen", "speeds"), [(10, [-3.75, -2.5, -2, -2]), (1, [-1.75, -2, -2, -2])])
def test_a_slide_with_an_accel_nears_its_speed_from_either_side(fallen, speeds):
    frames = aloft([keys(fallen), keys(4, 1)], {"wall_slide_speed": 2, "wall_slide_accel": 75}).frames
    assert [each.vy for each in frames[-4:]] == pytest.approx(speeds)


@pytest.mark.parametrize(("fps", "steps"), [(30, 4), (60, 8), (144, 18)])
def test_a_dash_is_level_unsteered_and_goes_the_way_the_body_faces(fps, steps):
    inputs = [keys(1, -1), keys(5), keys(1, dash=True), keys(steps, 1)]
    *dashing, after = aloft(inputs, DASH | {"dash_time": 0.12}, [], fps=fps).frames[7:]
    assert {(each.vx, each.vy, each.y) for each in dashing} == {(-24, 0, dashing[0].y)}
    assert dashing[-1].x == pytest.approx((-6 - 24 * steps) / fps)
    assert (after.vx, after.vy) == pytest.approx((6, -30 / fps))


@pytest.mark.parametrize("count", [0, 1, 2])
def test_air_dashes_run_out_and_a_landing_gives_them_back(count):
    thrice = [keys(1, dash=True), keys(7)] * 3
    inputs = [keys(15, jump=True), *thrice, keys(90)] * 2
    found = played(inputs, [FLOOR | {"w": 99}], JUMP | DASH | {"air_dashes": count})
    assert [move.name for move in found.moves] == (["jump"] + ["dash"] * count) * 2


@pytest.mark.parametrize(("wait", "dashes"), [(11, 1), (12, 2)])
def test_a_press_within_the_cooldown_is_lost(wait, dashes):
    inputs = [keys(6, dash=True), keys(wait), keys(9, dash=True)]
    assert len(played(inputs, params=JUMP | DASH | {"dash_cooldown": 0.2}).moves) == dashes


def test_a_dash_can_start_late_end_slow_and_hang():
    extras = {"dash_delay": 2 * H, "dash_end_speed": 4, "dash_hang_time": 3 * H, "air_control": False}
    frames = aloft([keys(12, dash=True)], DASH | extras, []).frames
    moves = [((b.x - a.x) / H, (b.y - a.y) / H) for a, b in pairwise(frames)]
    expected = [(0, -0.5), (0, -1), *[(24, 0)] * 6, *[(4, 0)] * 3, (4, -0.5)]
    assert moves == [pytest.approx(each) for each in expected]


def test_an_aimed_dash_keeps_its_speed():
    last = aloft([keys(6, -1, dash=True, climb=1)], DASH | {"dash_aim": "eight_way"}, []).frames[-1]
    assert (last.x, last.y - 100) == pytest.approx((-2.4 / 2**0.5, 2.4 / 2**0.5))


def test_a_jump_and_a_dash_in_one_frame_are_both_listed():
    found = played([keys(3, 1, jump=True, dash=True)], params=JUMP | DASH | {"dash_delay": H})
    assert names(found) == [("jump", 1), ("dash", 1)]


@pytest.mark.parametrize(("params", "speed"), [({}, 6), ({"climb_speed": 3}, 3)])
def test_a_ladder_is_climbed_at_its_speed_and_held_still(params, speed):
    inputs = [keys(20, climb=1), keys(10), keys(10, climb=-0.5)]
    frames = played(inputs, [FLOOR], JUMP | params, ladders=[LADDER]).frames
    assert [frames[at].y for at in (20, 30, 40)] == pytest.approx([speed * H * steps for steps in (20, 20, 15)])


def test_the_body_jumps_off_the_middle_of_a_ladder_as_from_the_ground():
    found = played([keys(20, climb=1), keys(30, 1, jump=True, climb=1)], [FLOOR], ladders=[LADDER])
    assert names(found) == [("climb", 1), ("jump", 21)]
    assert max(each.y for each in found.frames) == pytest.approx(2 + 2.4 - 12 * H / 2)


def test_a_ladder_leads_up_to_its_one_way_top_and_down_through_it():
    top = {"x": -2, "y": 3.8, "w": 4, "h": 0.2, "type": "one_way"}
    frames = played([keys(50, climb=1), keys(20), keys(50, climb=-1)], [FLOOR, top], ladders=[LADDER]).frames
    assert [(each.y, each.grounded) for each in (frames[70], frames[-1])] == [(4, True), (0, True)]


def test_with_no_air_control_the_take_off_speed_is_kept_until_the_landing():
    frames = played([keys(5, 1), keys(1, 1, jump=True), keys(60, -1)], params=JUMP | {"air_control": False}).frames
    assert {each.vx for each in frames[6:] if not each.grounded} == {6}
    assert frames[-1].vx == -6


def test_the_top_of_a_jump_gives_one_boost_the_way_the_body_goes():
    params = JUMP | {"apex_boost": 2, "air_control": False}
    frames = played([keys(1, -1), keys(40, -1, jump=True)], params=params).frames
    assert [each.vx for each in frames[2:]] == [-6] * 24 + [-8] * 16  # vy is 0 after 12 / 0.5 steps


def test_a_released_jump_can_float_only_as_it_begins_to_fall():
    params = JUMP | {"apex_threshold": 1.2, "apex_released_fall_scale": 0.5}
    frames = played([keys(1, jump=True), keys(31)], params=params, loop={"apex_tie": "down"}).frames
    assert [each.vy for each in frames[22:31]] == pytest.approx([1, 0.5, 0, -0.25, -0.5, -0.75, -1, -1.25, -1.75])
