"""The gate never passes what it did not judge."""

import pytest

from hangtime.judging.levels import searching
from hangtime.limits import STEPS_AT_ONCE
from tests.api.levels.test_at_the_gate import CAVE, EXIT, put, refusals, set_rates
from tests.api.releases.shipping import LIVE, RELEASES, preview, release
from tests.support.examples import GAME, WALL, hero, ok, refused, save

ENDLESS = CAVE | {"boxes": [{"x": 0, "y": -1, "w": 48_000, "h": 1}]}  # over 100,000 frames to cross
HOTFIX = {"base": "live", "set": {"hero": {"v0": 14}}, "channel": "live"}


@pytest.fixture
def api(api):
    set_rates(api, 30, 60)
    save(api, "hero", hero(v0=13))
    put(api, CAVE | {"goals": [EXIT | {"optional": True}]})
    release(api, channel="live")
    return api


def costing(monkeypatch, steps_for):
    """Each search also spends `steps_for(level)`."""
    survey = searching.survey

    def costly(flight, fps, level):
        flight.budget.spend(steps_for(level))
        return survey(flight, fps, level)

    monkeypatch.setattr(searching, "survey", costly)


@pytest.mark.parametrize("goals", [[EXIT], []], ids=["with a goal", "with none"])
def test_a_level_that_cannot_be_searched_is_named_and_hides_no_other(api, goals):
    put(api, ENDLESS | {"goals": goals}, "a-desert")
    save(api, "hero", hero(v0=12))
    said = refusals(api)
    assert list(said) == ["level_regressed", "checks_left_out"]
    assert "Level `a-desert` was not played with `hero` at 30 fps" in said["checks_left_out"]
    assert "frames to cross" in said["checks_left_out"]

    save(api, "hero", hero(v0=14))
    refused(api.post(RELEASES, json={"channel": "live"}), 409, "checks_left_out")
    made = release(api, channel="live", force_reason="It is flat", overrides=["checks_left_out"])
    assert (made["overrode"], made["unjudged"]) == (["checks_left_out"], ["level `a-desert`"])


def test_a_report_judges_the_other_levels_too(api):
    put(api, CAVE)
    put(api, ENDLESS, "a-desert")
    [result] = ok(api.post(f"{GAME}/reports", json={"tolerance_percent": 50}))["results"]
    assert {each["name"]: each["verdict"] for each in result["checks"]} == {
        "a-desert/exit": "error",
        "cave/exit": "pass",
    }
    assert result["verdict"] == "error"


def test_a_level_that_would_take_the_whole_limit_leaves_room_for_the_rest(api, monkeypatch):
    costing(monkeypatch, lambda level: 10**9 * (len(level.boxes) == 1))
    put(api, CAVE | {"boxes": CAVE["boxes"][:1]}, "a-maze")
    save(api, "hero", hero(v0=12) | {"checks": [WALL]})
    assert list(refusals(api)) == ["checks_failed", "level_regressed", "checks_left_out"]


def test_a_request_that_runs_out_of_work_is_refused_and_the_next_gets_further(api, monkeypatch):
    """Two tunings at two rates are four searches, of which two fit."""
    costing(monkeypatch, lambda _: 200_000_000)
    save(api, "hero", hero(v0=14))
    problem = refused(api.post(RELEASES, json={"channel": "live"}), 409, "checks_left_out")
    assert "level `cave`. The limit on work ran out" in problem["detail"]
    assert "`Prefer: respond-async`" in problem["detail"]
    assert release(api, channel="live")["unjudged"] == []


def test_a_forced_hotfix_does_not_wait_and_is_recorded_as_unjudged(api, app, monkeypatch):
    costing(monkeypatch, lambda _: STEPS_AT_ONCE)
    assert preview(api, **HOTFIX, force_reason="Down", overrides=["stale_base"])["unjudged"] == []

    app.extensions["hangtime"].turns.take()  # as when someone's report is running
    made = release(api, **HOTFIX | {"set": {"hero": {"v0": 15}}}, force_reason="Players are stuck")
    assert (made["overrode"], made["unjudged"]) == (["checks_left_out"], ["level `cave`"])
    assert ok(api.get(LIVE))["release"] == made["number"]
    assert ok(api.get(f"{GAME}/audit"))["items"][0]["details"]["unjudged"] == ["level `cave`"]


def test_a_forced_hotfix_ships_even_if_its_checks_are_past_the_limit(api):
    save(api, "hero", hero(v0=13, air_jumps=2) | {"checks": [WALL]})
    release(api, channel="live", force_reason="Air jumps")
    ok(api.put(GAME, json={"fps": {"from": 9000, "to": 9900}}))
    refused(api.post(RELEASES, json=HOTFIX), 422, "too_much_work")
    assert "the checks of `hero`" in release(api, **HOTFIX, force_reason="Players are stuck")["unjudged"]


def test_each_copy_of_such_a_level_is_named_and_a_mend_goes_on_without_them(api):
    for name in ("dune", "desert"):
        put(api, ENDLESS, name)
    save(api, "hero", hero(v0=12))
    assert preview(api)["unjudged"] == ["level `desert`", "level `dune`"]

    found = ok(api.post("/v1/physics/mend", json={"profile": "game/hero", "free": ["v0"]}))
    assert found["params"]["v0"] == pytest.approx(12.125, abs=0.01)
    assert "Level `dune` was not played" in found["detail"]


@pytest.mark.parametrize(("steps", "outcome"), [(300_000_000, []), (10**9, ["level `a-maze`"])])
def test_one_search_has_a_limit_of_its_own(api, monkeypatch, steps, outcome):
    set_rates(api, 30)
    costing(monkeypatch, lambda level: steps * (len(level.boxes) == 1))
    put(api, CAVE | {"boxes": CAVE["boxes"][:1]}, "a-maze")
    assert [preview(api)["unjudged"] for _ in range(2)] == [outcome, outcome]
    assert ("Split the level" in refusals(api).get("checks_left_out", "")) == bool(outcome)
    ok(api.get(f"{GAME}/profiles?failing=true"))


def test_shortening_or_deleting_such_a_level_clears_the_refusal(api):
    put(api, ENDLESS, "desert")
    release(api, channel="live", force_reason="It is flat")
    save(api, "hero", hero(v0=12.9))
    put(api, CAVE | {"goals": [EXIT | {"optional": True}]}, "desert")
    assert refusals(api) == {}
    ok(api.delete(f"{GAME}/levels/desert", headers={"If-Match": "*"}))
    assert refusals(api) == {}


def test_a_hurried_list_and_a_rollback_do_not_wait_and_call_nothing_failed(api, monkeypatch):
    put(api, CAVE)
    release(api, channel="live")
    release(api, channel="live")
    set_rates(api, 45)
    costing(monkeypatch, lambda _: STEPS_AT_ONCE)
    seen = ok(api.post(f"{LIVE}/preview", json={"release": 2}))
    assert (seen["failures"], seen["unjudged"]) == ([], ["level `cave`"])
    refused(api.get(f"{GAME}/profiles?verdicts=true&hurried=true"), 422, "too_much_work")
    assert ok(api.get(f"{GAME}/profiles?failing=true"))["items"] == []
