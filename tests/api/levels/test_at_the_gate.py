"""The hero's jump peaks at v0² / 60 - v0 / (2 fps): with a v0 of 12, at 2.2 at 30 fps and 2.3 at 60."""

from xml.etree import ElementTree

import pytest

from hangtime.judging.levels import searching
from tests.api.releases.shipping import LIVE, RELEASES, preview, release
from tests.support.examples import GAME, LEVEL, hero, ok, refused, save

EXIT = {"name": "exit", "x": 8, "y": 2.25, "w": 1, "h": 0.5}  # on a wall of 2.25
CAVE = LEVEL | {"profiles": ["hero"], "goals": [EXIT]}


def put(api, level, name="cave"):
    return ok(api.put(f"{GAME}/levels/{name}", json=level, headers={"If-Match": "*"}))


def set_rates(api, *rates):
    ok(api.put(GAME, json={"fps": rates}, headers={"If-Match": "*"}))


@pytest.fixture
def shipped(api):
    """A hero who climbs the wall at both rates, live."""
    set_rates(api, 30, 60)
    save(api, "hero", hero(v0=12.5))
    put(api, CAVE)
    release(api, channel="live")
    return api


@pytest.fixture
def searches(monkeypatch):
    made, survey = [], searching.survey

    def counting(flight, fps, level):
        made.append(fps)
        return survey(flight, fps, level)

    monkeypatch.setattr(searching, "survey", counting)
    return made


def refusals(api, **body):
    """Of a release to `live`, by code."""
    return {each["code"]: each["detail"] for each in preview(api, channel="live", **body)["refusals"]}


def test_a_failed_goal_stops_a_release_and_says_where(shipped):
    save(shipped, "hero", hero(v0=12))
    problem = refused(shipped.post(RELEASES, json={"channel": "live"}), 409, "checks_failed")
    assert problem["detail"].startswith("hero: goal `exit` of level `cave` is not reached at 30 fps.")

    report = f"{GAME}/reports/{problem['report_id']}"
    [check] = ok(shipped.get(report))["results"][0]["checks"]
    assert (check["name"], check["type"], [each["fps"] for each in check["failures"]]) == ("cave/exit", "goal", [30])
    junit = ElementTree.fromstring(shipped.get(report, params={"format": "junit"}).content)
    assert [case.get("name") for case in junit.iter("testcase") if len(case)] == ["check: cave/exit"]


def test_a_goal_for_one_profile_must_be_out_of_the_others_reach(shipped):
    save(shipped, "walker", hero(v0=12))
    put(shipped, CAVE | {"profiles": ["hero", "walker"], "goals": [EXIT | {"only": ["hero"]}]})
    [refusal] = preview(shipped)["refusals"]
    assert refusal["detail"] == "walker: goal `exit` of level `cave` must stay out of reach, but is reached at 60 fps."


def test_the_preview_lists_platforms_and_optional_goals_lost_and_gained(shipped):
    put(shipped, CAVE | {"goals": [EXIT | {"optional": True}]})
    assert preview(shipped, channel="live")["levels"] == []
    save(shipped, "hero", hero(v0=12))
    ground = {"goals": [{"name": "exit", "fps": [30]}], "platforms": [{"x": 6, "y": 2.25, "w": 3, "fps": [30]}]}
    nothing = {"goals": [], "platforms": []}

    plan = preview(shipped, channel="live")
    assert plan["levels"] == [{"level": "cave", "profile": "hero", "lost": ground, "gained": nothing}]
    assert plan["diff"]["levels"] == {"added": [], "removed": [], "changed": ["cave"]}
    release(shipped, channel="live", force_reason="The exit is closed")
    save(shipped, "hero", hero(v0=13))
    assert preview(shipped, channel="live")["levels"][0]["gained"] == ground


@pytest.mark.parametrize(
    "drop",
    [
        lambda api: put(api, CAVE | {"goals": []}),
        lambda api: put(api, CAVE | {"goals": [EXIT | {"optional": True}]}),
        lambda api: put(api, CAVE | {"profiles": ["other"]}),
        lambda api: ok(api.delete(f"{GAME}/levels/cave", headers={"If-Match": "*"})),
        lambda api: set_rates(api, 60),
    ],
    ids=["goal", "optional", "player", "level", "rate"],
)
def test_dropping_what_would_fail_is_weakening_and_dropping_what_would_pass_is_not(shipped, drop):
    save(shipped, "other", hero(v0=14))
    drop(shipped)
    assert refusals(shipped) == {}
    save(shipped, "hero", hero(v0=12))
    assert "hero: goal `exit` of level `cave` is not reached at 30 fps" in refusals(shipped)["checks_weakened"]


def test_a_dropped_goal_is_tried_in_the_level_as_it_is_now(shipped):
    put(shipped, CAVE | {"goals": [], "boxes": [*CAVE["boxes"], {"x": 4, "y": 0, "w": 1, "h": 9}]})
    assert list(refusals(shipped)) == ["checks_weakened", "level_regressed"]


def test_a_hotfix_is_played_in_its_bases_levels(shipped):
    ok(shipped.delete(f"{GAME}/levels/cave", headers={"If-Match": "*"}))
    refused(shipped.post(RELEASES, json={"base": "live", "set": {"hero": {"v0": 12}}}), 409, "checks_failed")


def test_a_renamed_profile_still_plays_its_old_releases_levels(shipped):
    ok(shipped.post(f"{GAME}/profiles/hero/rename", json={"to": "knight"}, headers={"If-Match": "*"}))
    plan = preview(shipped, channel="live")
    assert (plan["warnings"], plan["diff"]["levels"]["changed"]) == ([], [])
    save(shipped, "knight", hero(v0=12))
    [refusal] = preview(shipped, base="live", profiles=["knight"])["refusals"]
    assert refusal["detail"].startswith("knight: goal `exit`")


def test_a_level_that_nobody_plays_is_a_warning(shipped):
    put(shipped, CAVE | {"profiles": []}, "attic")
    [warning] = preview(shipped)["warnings"]
    assert warning["code"] == "level_not_played"
    assert "`attic` lists no profile" in warning["detail"]


def test_a_link_into_a_solid_is_a_warning(shipped):
    door = {"name": "door", "from": {"x": 0, "y": 0, "w": 1, "h": 1}}
    put(shipped, CAVE | {"links": [door | {"to": {"x": 7, "y": y}} for y in (2.25, 2)]})
    [warning] = preview(shipped)["warnings"]
    assert warning["code"] == "link_blocked"
    assert ": `door` of level `cave` leads to (7, 2). Move" in warning["detail"]


@pytest.mark.parametrize(("v0", "change"), [(12, {"w": 4}), (12.5, {"h": 5})], ids=["widened", "raised"])
def test_a_platform_that_was_edited_is_lost_as_it_is_now(shipped, v0, change):
    floor, wall = CAVE["boxes"]
    save(shipped, "hero", hero(v0=v0))
    put(shipped, CAVE | {"goals": [], "boxes": [floor, wall := wall | change]})
    [lost] = preview(shipped, channel="live")["levels"][0]["lost"]["platforms"]
    assert lost == {"x": 6, "y": wall["h"], "w": wall["w"], "fps": [30] if v0 == 12 else [30, 60]}


@pytest.mark.both_databases
def test_only_what_has_changed_is_searched_again(shipped, searches):
    save(shipped, "hero", hero(v0=12.5) | {"description": "The same jump."})
    put(shipped, CAVE | {"description": "The same shape."})
    release(shipped, channel="live")
    assert searches == []
    save(shipped, "hero", hero(v0=13))
    preview(shipped, channel="live")
    release(shipped, channel="live")
    ok(shipped.post(f"{GAME}/reports", json={}))
    assert searches == [30, 60]


def test_a_promotion_and_a_hotfix_are_judged_at_the_present_rates(api):
    set_rates(api, 60)
    save(api, "hero", hero(v0=12))
    put(api, CAVE)
    release(api, channel="beta")
    fix = {"base": "beta", "set": {"hero": {"run_speed": 9}}}
    digest = preview(api, **fix)["digest"]
    set_rates(api, 30, 60)

    for reply in (api.put(LIVE, json={"release": 1}), api.post(RELEASES, json=fix)):
        assert "is not reached at 30 fps" in refused(reply, 409, "checks_failed")["detail"]
    refused(api.post(RELEASES, json=fix | {"digest": digest}), 412)


def test_the_library_fails_whoever_the_gate_refuses_and_follows_each_cause(api):
    def failing():
        items = ok(api.get(f"{GAME}/profiles", params={"failing": True}))["items"]
        return {each["name"]: each["failures"] for each in items}

    set_rates(api, 30, 60)
    for name in ("hero", "bystander"):
        save(api, name, hero(v0=12))
    assert failing() == {}
    put(api, CAVE)
    assert failing() == {"hero": ["goal `exit` of level `cave` is not reached at 30 fps"]}
    put(api, CAVE | {"goals": [EXIT | {"optional": True}]})
    assert failing() == {}

    save(api, "hero", hero(v0=13))
    release(api, channel="live")
    save(api, "hero", hero(v0=12))
    assert failing() == {"hero": ["loses goal `exit` of level `cave` at 30 fps"]}
    release(api, channel="live", force_reason="It is a secret now")
    assert failing() == {}


@pytest.mark.parametrize("chosen", [{}, {"profiles": ["hero"]}])
def test_a_report_plays_the_levels_unless_told_not_to(shipped, chosen):
    save(shipped, "hero", hero(v0=12))
    body = chosen | {"tolerance_percent": 50}
    [result] = ok(shipped.post(f"{GAME}/reports", json=body))["results"]
    assert (result["reasons"], result["advice"]) == (["goal `exit` of level `cave` is not reached at 30 fps"], [])
    assert ok(shipped.post(f"{GAME}/reports", json=body | {"levels": False}))["verdict"] == "pass"
