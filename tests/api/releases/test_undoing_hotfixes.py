import pytest

from tests.api.releases.shipping import BETA, LIVE, RELEASES, codes, preview, release
from tests.api.releases.test_hotfixes import fix_live, rename, served
from tests.support.examples import GAME, HERO, hero, ok, refused, save

VALUES = {"values": {"damage": 10}}


def lacked(api):
    """What a release of the draft would undo on `live`: each number of the hotfixes, by profile."""
    plan = preview(api, channel="live")
    assert codes(plan["refusals"]) == ["undoes_hotfix"] * bool(plan["lacked_hotfixes"])
    return {(each["profile"], key): to["to"] for each in plan["lacked_hotfixes"] for key, to in each["changes"].items()}


def copy(api, number):
    return ok(api.post(f"{RELEASES}/{number}/copy-hotfix"))["copied"]


@pytest.fixture
def live(api):
    save(api, "hero", HERO | VALUES)
    release(api, channel="live")
    return api


def test_the_next_release_is_refused_until_the_hotfix_is_copied_into_the_draft(api):
    save(api, "hero", HERO)
    release(api, channel="live")
    fix_live(api, set={"hero": {"max_fall_speed": 18}})
    save(api, "hero", hero(run_speed=9))

    problem = refused(api.post(RELEASES, json={"channel": "live"}), 409, "undoes_hotfix")
    assert "`hero` would go from max_fall_speed 18 to 0" in problem["detail"]
    assert problem["hotfixes"] == [2]
    assert copy(api, 2) == [{"release": 2, "profile": "hero", "changes": {"max_fall_speed": {"from": 0, "to": 18}}}]
    assert copy(api, 2) == []

    release(api, channel="live")
    assert (served(api, "max_fall_speed"), served(api, "run_speed")) == ({"hero": 18}, {"hero": 9})
    assert "not a hotfix" in refused(api.post(f"{RELEASES}/3/copy-hotfix"), 422)["detail"]


def test_a_third_value_is_a_choice_only_if_it_was_made_after_the_hotfix(live):
    save(live, "hero", hero(v0=15) | VALUES)
    fix_live(live, set={"hero": {"v0": 13}})
    save(live, "hero", hero(v0=15, run_speed=9) | VALUES)
    assert lacked(live) == {("hero", "v0"): 13}
    save(live, "hero", hero(v0=14) | VALUES)
    assert lacked(live) == {}
    save(live, "hero", hero(v0=12) | VALUES)
    assert lacked(live) == {("hero", "v0"): 13}


def test_every_hotfix_in_a_row_counts_and_the_last_has_the_last_word(live):
    fix_live(live, set={"hero": {"v0": 13, "run_speed": 9, "values.damage": 4}})
    fix_live(live, set={"hero": {"v0": 14, "run_speed": 8}})
    rename(live, "hero", "knight")
    assert lacked(live) == {("knight", "v0"): 14, ("knight", "values.damage"): 4}
    copy(live, 3)
    assert lacked(live) == {}


def test_going_back_to_before_two_hotfixes_is_no_third_value(live):
    copy(live, fix_live(live, set={"hero": {"v0": 13}})["number"])
    fix_live(live, set={"hero": {"v0": 14}})
    save(live, "hero", HERO | {"values": {"damage": 10}} | VALUES)
    assert lacked(live) == {("hero", "v0"): 14}


def test_variants_inherit_the_copy_and_gain_no_numbers_of_their_own(live):
    save(live, "big", {"base": "hero", "scale": {"v0": 2}})
    release(live, channel="live")
    fix_live(live, set={"hero": {"v0": 13}})
    assert lacked(live) == {("hero", "v0"): 13}
    copy(live, 3)
    big = ok(live.get(f"{GAME}/profiles/big"))
    assert (big["params"], big["resolved"]["params"]["v0"]) == ({}, 26)


def test_a_whole_revisions_loop_is_copied_too(live):
    save(live, "hero", HERO | {"loop": {"tick_rate": 50}} | VALUES)
    save(live, "hero", HERO | {"loop": {"engine": "love"}} | VALUES)
    fix_live(live, profiles=["hero@2"])
    assert lacked(live) == {("hero", "loop"): {"tick_rate": 50}}
    copy(live, 2)
    assert ok(live.get(f"{GAME}/profiles/hero"))["loop"] == {"tick_rate": 50}


def test_a_promotion_is_held_to_it_and_so_is_a_hotfix_that_is_rolling_out_but_a_rollback_is_not(live):
    save(live, "hero", hero(run_speed=9) | VALUES)
    release(live, channel="beta")
    fix_live(live, set={"hero": {"v0": 13}}, percent=50)
    refused(live.put(LIVE, json={"release": 2}), 409, "undoes_hotfix")
    ok(live.put(BETA, json={"release": 1}))
    ok(live.put(LIVE, json={"release": 1}))
    ok(live.put(LIVE, json={"release": 2}))
