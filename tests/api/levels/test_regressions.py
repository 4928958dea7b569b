"""What could be reached stays reachable. The hero climbs the cave's wall at 30 fps with a v0 of 12.125 or more."""

from dataclasses import replace

import pytest

from hangtime.judging.levels import searching
from tests.api.levels.test_at_the_gate import CAVE, EXIT, put, refusals, set_rates
from tests.api.releases.shipping import BETA, LIVE, RELEASES, codes, preview, release
from tests.support.examples import GAME, hero, ok, refused, save

COIN = EXIT | {"name": "coin", "optional": True}
DOOR = {"name": "door", "x": 3, "y": 0, "w": 1, "h": 1}


@pytest.fixture
def api(api):
    set_rates(api, 30, 60)
    return api


def lowered(api, goals):
    save(api, "hero", hero(v0=13))
    put(api, CAVE | {"goals": goals})
    release(api, channel="live")
    save(api, "hero", hero(v0=12))


@pytest.mark.parametrize(("goals", "lost"), [([COIN], "goal `coin`"), ([], "the platform at (6, 2.25)")])
def test_losing_an_optional_goal_or_a_platform_of_a_level_with_no_goals_is_refused(api, goals, lost):
    lowered(api, goals)
    problem = refused(api.post(RELEASES, json={"channel": "live"}), 409, "level_regressed")
    assert f"hero loses {lost} of level `cave` at 30 fps" in problem["detail"]

    release(api, channel="beta")  # whose players never had it
    refused(api.put(LIVE, json={"release": 2}), 409, "level_regressed")
    hotfix = {"base": "live", "set": {"hero": {"v0": 12}}, "channel": "live"}
    refused(api.post(RELEASES, json=hotfix), 409, "level_regressed")
    assert release(api, channel="live", force_reason="It is for later")["overrode"] == ["level_regressed"]


def test_other_losses_and_gains_are_warnings_that_are_stored_and_that_a_strict_channel_refuses(api):
    lowered(api, [DOOR])
    made = release(api, channel="live")
    assert made["warnings"] == ok(api.get(f"{RELEASES}/2"))["warnings"]
    assert codes(made["warnings"]) == ["level_changed"]
    assert "hero loses the platform at (6, 2.25) of level `cave` at 30 fps" in made["warnings"][0]["detail"]

    ok(api.put(BETA, json={"release": 2}))
    [warning] = ok(api.put(BETA, json={"release": 1}))["warnings"]
    assert "hero gains the platform at (6, 2.25) of level `cave` at 30 fps" in warning["detail"]
    ok(api.put(f"{LIVE}/policy", json={"strict": True}))
    save(api, "hero", hero(v0=13))
    assert list(refusals(api)) == ["level_changed"]


def test_a_level_that_is_added_after_the_release_is_held_to_that_releases_jump(api):
    save(api, "hero", hero(v0=13))
    release(api, channel="live")
    put(api, CAVE | {"goals": [COIN]})
    assert preview(api, channel="live")["levels"] == []
    save(api, "hero", hero(v0=12))
    assert list(refusals(api)) == ["level_regressed"]


@pytest.mark.parametrize("goal", [EXIT, COIN])
def test_a_hotfix_or_a_promotion_may_not_lose_what_is_in_a_level_that_came_after_its_release(api, goal):
    for v0, channel in ((12, "beta"), (13, "live")):
        save(api, "hero", hero(v0=v0))
        release(api, channel=channel)
    put(api, CAVE | {"goals": [goal, EXIT | {"name": "for a later tuning", "y": 9}]})
    ok(api.post(f"{GAME}/profiles/hero/rename", json={"to": "knight"}))

    assert refusals(api, base="live", set={"hero": {"run_speed": 9}}) == {}
    assert list(refusals(api, base="live", set={"hero": {"v0": 12}})) == ["level_regressed"]
    refused(api.put(LIVE, json={"release": 1}), 409, "level_regressed")


@pytest.mark.parametrize(
    ("goals", "hide", "code"),
    [
        ([COIN], lambda api: put(api, CAVE | {"goals": [COIN | {"name": "gem"}]}), "checks_weakened"),
        ([COIN], lambda api: put(api, CAVE | {"goals": [COIN], "profiles": []}), "checks_weakened"),
        ([COIN], lambda api: set_rates(api, 60), "checks_weakened"),
        ([], lambda api: ok(api.delete(f"{GAME}/levels/cave", headers={"If-Match": "*"})), "checks_weakened"),
        ([], lambda api: put(api, CAVE | {"goals": [DOOR]}), "level_regressed"),
    ],
    ids=["renamed", "no player", "rate dropped", "level deleted", "first goal"],
)
def test_an_edit_that_would_hide_a_loss_is_refused_with_it_and_passes_without_it(api, goals, hide, code):
    lowered(api, goals)
    hide(api)
    assert list(refusals(api)) == [code]
    save(api, "hero", hero(v0=13))
    assert refusals(api) == {}


def test_the_library_and_mend_test_the_rates_of_lives_policy_too(api):
    set_rates(api, 60)
    save(api, "hero", hero(v0=12))
    put(api, CAVE)
    assert ok(api.get(f"{GAME}/profiles?failing=true"))["items"] == []
    ok(api.put(f"{LIVE}/policy", json={"fps": [30]}))
    assert "at 30 fps" in ok(api.get(f"{GAME}/profiles?failing=true"))["items"][0]["failures"][0]
    assert ok(api.post("/v1/physics/mend", json={"profile": "game/hero", "free": ["v0"]}))["changes"]


def test_what_only_a_rollout_reaches_is_guarded_too(api):
    save(api, "hero", hero(v0=12))
    put(api, CAVE | {"goals": [COIN]})
    release(api, channel="live")
    save(api, "hero", hero(v0=13))
    release(api, channel="live", percent=50)
    save(api, "hero", hero(v0=12))
    assert list(refusals(api)) == ["level_regressed"]
    assert len(ok(api.get(f"{GAME}/profiles?failing=true"))["items"]) == 1


def test_a_search_that_was_unlucky_is_retried_and_what_that_finds_holds_everywhere(api, monkeypatch):
    save(api, "hero", hero(v0=13))
    put(api, CAVE | {"goals": [EXIT, COIN]})
    release(api, channel="live")
    survey = searching.survey

    def unlucky(*asked):
        found = survey(*asked)
        return replace(found, goals=dict.fromkeys(found.goals))

    monkeypatch.setattr(searching, "survey", unlucky)
    save(api, "hero", hero(v0=13.1))
    assert release(api, channel="live")["warnings"] == []
    assert release(api, channel="live")["warnings"] == []  # with no other tuning to follow
    assert ok(api.get(f"{GAME}/profiles?failing=true"))["items"] == []
