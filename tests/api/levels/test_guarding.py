"""An imported level guards at once. The hero peaks at 2.2 at 30 fps, 2.3 at 60, and 2.0 at 15."""

import json

import pytest

from tests.api.levels.test_importing import CAVE, edit, send
from tests.api.levels.test_unjudged import costing
from tests.api.releases.shipping import LIVE, RELEASES, release
from tests.formats.levels.helpers import samples, zipped
from tests.support.examples import GAME, GRENADE, LEVEL, hero, ok, refused, save

TOWERS = """
.......G
.......#
.......#
...G...#
...#...#
S..#...#
########
""".lstrip()  # the first is 2 high, and the second 3 more


@pytest.fixture
def api(api):
    ok(api.put(GAME, json={"fps": [30, 60]}))
    return api


def draw(api, file=TOWERS, **options):
    return ok(send(api, file, name="cave", **options))


def required(api):
    return {(goal["x"], goal["y"]): not goal["optional"] for goal in ok(api.get(CAVE))["goals"]}


def warned(reply):
    return {each["code"]: each["detail"] for each in reply["warnings"] if each["code"] != "body_guessed"}


def test_the_goals_that_the_only_jump_reaches_are_required_and_the_rest_are_named(api):
    save(api, "hero", hero())
    save(api, "shot", GRENADE)
    plan, reply = draw(api, dry_run=True), draw(api)

    assert (ok(api.get(CAVE))["profiles"], required(api)) == (["hero"], {(3, 3): True, (7, 6): False})
    assert plan["required"] == reply["required"] == {"cave": ["goal"]}
    assert warned(reply) == {
        "goal_not_reached": "Goal `goal-2` stays optional: `hero` does not reach it at 30, 60 fps."
    }
    assert draw(api)["unchanged"] == ["cave"]
    assert release(api, channel="live")["warnings"] == []
    save(api, "hero", hero(v0=4))
    refused(api.post(RELEASES, json={"channel": "live"}), 409, "checks_failed")


def test_among_several_jumps_those_tagged_player_play_and_all_must_reach_a_goal(api):
    save(api, "hero", hero() | {"tags": ["Player"]})
    save(api, "toad", hero(v0=5) | {"tags": ["player"]})
    save(api, "wolf", hero())
    reply = draw(api)
    assert (ok(api.get(CAVE))["profiles"], reply["required"]) == (["hero", "toad"], {})
    assert "Goal `goal` stays optional: `toad` does not reach it at 30, 60 fps." in str(reply["warnings"])


def test_a_channels_own_rates_count_so_that_it_does_not_refuse_an_untouched_game(api):
    save(api, "hero", hero())
    ok(api.put(f"{LIVE}/policy", json={"fps": [5]}))
    assert draw(api)["required"] == {}
    release(api, channel="live")


def test_a_level_with_no_player_or_no_goal_is_a_warning_and_is_played_once_it_can_be(api):
    assert list(warned(draw(api))) == ["no_player"]
    save(api, "hero", hero())
    assert draw(api)["required"] == {"cave": ["goal"]}
    assert list(warned(ok(send(api, "S.\n##", name="hall")))) == ["no_goal"]


def test_an_empty_list_of_players_is_remembered_even_through_an_export(api):
    save(api, "hero", hero())
    draw(api, profiles="")
    ok(api.put(copy := "/v1/projects/copy", json={}))
    ok(api.post(f"{copy}/import", content=api.get(f"{GAME}/export").content))

    def again(**options):
        return ok(api.post(f"{copy}/levels/import", content=TOWERS, params={"name": "cave", **options}))

    assert again()["unchanged"] == ["cave"]
    assert again(profiles="hero")["required"] == {"cave": ["goal"]}


def test_a_goal_is_decided_once_and_still_follows_the_file(api):
    save(api, "hero", hero())
    draw(api)
    save(api, "hero", hero(v0=4))
    assert draw(api)["unchanged"] == ["cave"]  # or importing again would excuse a broken tuning
    save(api, "hero", hero(v0=20))
    assert draw(api)["unchanged"] == ["cave"]

    draw(api, TOWERS.replace("...G...#", ".......#"))
    assert required(api) == {(7, 6): False}
    draw(api)
    edit(api, goals=[goal | {"optional": True} for goal in ok(api.get(CAVE))["goals"]])
    assert draw(api)["unchanged"] == ["cave"]


@pytest.mark.parametrize(
    ("more", "is_required"), [({}, False), ({"warnings": []}, True)], ids=["typed", "the add-on's"]
)
def test_level_json_may_say_that_a_goal_is_optional_but_the_godot_add_on_always_does(api, more, is_required):
    save(api, "hero", hero(v0=13))
    draw(api, LEVEL | {"goals": [LEVEL["goals"][0] | {"optional": True}]} | more)
    assert required(api) == {(8, 2.25): is_required}


def test_when_the_work_runs_out_it_saves_names_the_levels_and_the_next_import_plays_them(api, monkeypatch):
    save(api, "hero", hero())
    costing(monkeypatch, lambda _: 120_000_000)
    world = zipped({"a.txt": TOWERS, "b.txt": TOWERS + "########"})
    reply = ok(send(api, world))
    assert (reply["created"], list(reply["required"])) == (["a", "b"], ["a"])
    assert [each["level"] for each in reply["warnings"] if each["code"] == "level_not_played"] == ["b"]
    assert list(ok(send(api, world))["required"]) == ["b"]


def test_ldtks_sample_with_no_options_ships_as_it_is_and_is_refused_with_its_jump_cut(api):
    def jump(height):
        params = {"v0": (2 * 900 * height) ** 0.5, "gravity_up": 900, "run_speed": 120}
        save(api, "hero", {"kind": "jump", "unit": "px", "params": params})

    jump(60)
    reply = ok(send(api, json.loads(samples("ldtk/Typical_2D_platformer_example.ldtk").read_bytes())))
    assert reply["required"]
    release(api, channel="live")
    jump(4)
    refused(api.post(RELEASES, json={"channel": "live"}), 409, "checks_failed")
