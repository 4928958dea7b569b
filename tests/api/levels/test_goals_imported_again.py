"""Which goal is which, when both the level and its file have changed."""

import pytest

from tests.api.levels.test_importing import CAVE, PLAYER, cave, codes, edit, send
from tests.formats.levels.helpers import entity
from tests.support.examples import ok


def chests(**columns):
    """By id. Each fills one tile."""
    return cave(PLAYER, *(entity("Chest", 16 * x + 8, 32, iid, (16, 16)) for iid, x in columns.items()))


def draw(api, file):
    """The warnings' codes, and each goal's column and whether it is required."""
    options = {"name": "cave"} if isinstance(file, str) else {"scale": 16}
    warned = codes(ok(send(api, file, **options)))
    return warned, {goal["name"]: (goal["x"], not goal["optional"]) for goal in ok(api.get(CAVE))["goals"]}


def author(api, *changes):
    """One for each goal. None deletes it."""
    goals = zip(ok(api.get(CAVE))["goals"], changes, strict=True)
    edit(api, goals=[goal | change for goal, change in goals if change is not None])


REQUIRED = {"optional": False}


@pytest.mark.parametrize("more", [{}, {"h": 3}], ids=["renamed", "renamed and resized"])
def test_a_renamed_goal_follows_its_object(api, more):
    draw(api, chests(a=1))
    author(api, REQUIRED | {"name": "exit"} | more)
    for column in (2, 3):
        assert draw(api, chests(a=column)) == ([], {"exit": (column, True)})


def test_goals_that_swapped_names_follow_their_own_objects(api):
    draw(api, chests(a=1, b=2))
    author(api, REQUIRED | {"name": "Chest-2"}, {"name": "Chest"})
    assert draw(api, chests(a=3, b=2)) == ([], {"Chest-2": (3, True), "Chest": (2, False)})


def test_a_goal_that_was_renamed_and_moved_away_is_a_warning_when_its_object_moves(api):
    draw(api, chests(a=1))
    author(api, {"name": "exit", "x": 3})
    assert draw(api, chests(a=1)) == ([], {"exit": (3, False)})
    assert draw(api, chests(a=2)) == (["goal_guessed"], {"exit": (3, False)})


def test_another_object_gets_neither_the_name_nor_the_demands_of_one_that_left(api):
    draw(api, chests(a=1))
    author(api, REQUIRED)
    assert draw(api, chests(b=3)) == (["goal_kept"], {"Chest": (1, True), "Chest-2": (3, False)})
    draw(api, chests(c=1, b=3))  # drawn again in its place
    assert draw(api, chests(c=2, b=3)) == ([], {"Chest": (2, True), "Chest-2": (3, False)})


@pytest.mark.parametrize(
    ("first", "then", "expected"),
    [
        (chests(a=1, b=3), chests(b=3, c=5), {"Chest-2": (3, False), "Chest": (5, False)}),
        ("SG.G..\n######", "S..G.G\n######", {"goal-2": (3, False), "goal": (5, False)}),
    ],
    ids=["objects", "cells"],
)
def test_a_new_goal_is_not_taken_for_one_that_was_deleted(api, first, then, expected):
    draw(api, first)
    author(api, None, {})
    assert draw(api, then) == ([], expected)


def test_cells_are_known_by_their_places_in_a_drawing_that_has_shifted(api):
    draw(api, "...G......\n..........\nS.......G.\n##########")
    author(api, REQUIRED, REQUIRED)
    assert draw(api, ".....G......\n............\n..S.G.....G.\n############") == (
        [],
        {"goal": (5, True), "goal-2": (10, True), "goal-3": (4, False)},
    )


def test_cells_that_may_have_moved_are_followed_only_if_they_are_alone_and_never_without_a_word(api):
    draw(api, "S.G.....\n########")
    author(api, REQUIRED)
    assert draw(api, "S..G....\n########") == (["goal_guessed"], {"goal": (3, True)})
    assert draw(api, "S....G.G\n########") == (
        ["goal_kept"],
        {"goal": (3, True), "goal-2": (5, False), "goal-3": (7, False)},
    )
