import pytest

from tests.api.releases.shipping import LIVE, RELEASES, release, ship, while_the_gate_runs
from tests.support.examples import WALL, hero, ok, refused, save
from tests.support.server import bearer

REQUESTS = f"{LIVE}/approval-requests"


@pytest.fixture
def guarded(api):
    ship(api, 13, "live")
    ok(api.put(f"{LIVE}/policy", json={"approvals": 1}))
    return api


def ask(api, **body):
    return refused(api.post(RELEASES, json={"channel": "live", **body}), 409, "needs_approval")["release"]


def approve(api, number):
    """Gives the id of the approver's token."""
    made = ok(api.post("/v1/tokens", json={"name": "Lead", "role": "designer", "project": "game"}))
    ok(api.post(f"{RELEASES}/{number}/approvals", headers=bearer(made["token"])))
    return made["id"]


def waiting(api):
    return [each["release"]["number"] for each in ok(api.get(REQUESTS))["items"]]


def test_a_later_release_answers_an_earlier_draft_but_not_a_hotfix(guarded):
    draft, hotfix, later = ask(guarded), ask(guarded, base="live", set={"hero": {"v0": 14}}), ask(guarded)
    assert waiting(guarded) == [later, hotfix, draft]
    approve(guarded, later)
    ok(guarded.put(LIVE, json={"release": later}))
    assert waiting(guarded) == [hotfix]

    ok(guarded.delete(f"{REQUESTS}/{hotfix}"), 204)
    assert waiting(guarded) == []
    refused(guarded.delete(f"{REQUESTS}/{hotfix}"), 404)


def test_a_rollout_that_was_withdrawn_waits_no_more(guarded):
    number = ask(guarded, percent=10)
    assert ok(guarded.get(REQUESTS))["items"][0]["percent"] == 10
    approve(guarded, number)
    ok(guarded.put(LIVE, json={"release": 1, "rollout": {"release": number, "percent": 10}}))
    ok(guarded.put(LIVE, json={"release": 1}))
    assert waiting(guarded) == []


def test_a_promotion_asks_for_approval_with_its_reason_once_nothing_else_stops_it(guarded):
    save(guarded, "hero", hero(v0=9) | {"checks": [WALL]})
    release(guarded, channel="beta", notes="Lower", force_reason="For testers")
    refused(guarded.put(LIVE, json={"release": 2}), 409, "checks_failed")
    assert waiting(guarded) == []

    refused(guarded.put(LIVE, json={"release": 2, "force_reason": "The wall is gone"}), 409, "needs_approval")
    [request] = ok(guarded.get(REQUESTS))["items"]
    assert (request["force_reason"], request["release"]["notes"]) == ("The wall is gone", "Lower")


def test_a_revoked_tokens_approval_stays_on_record_and_does_not_count(guarded):
    number = ask(guarded)
    ok(guarded.delete(f"/v1/tokens/{approve(guarded, number)}"))
    refused(guarded.put(LIVE, json={"release": number}), 409, "needs_approval")
    found = ok(guarded.get(f"{RELEASES}/{number}"))
    assert (found["approvals"], [each["created_by"] for each in found["revoked_approvals"]]) == ([], ["Lead"])


@pytest.mark.both_databases
def test_nor_does_one_that_is_revoked_while_the_checks_run(guarded, monkeypatch):
    token = approve(guarded, number := ask(guarded))
    while_the_gate_runs(monkeypatch, lambda: ok(guarded.delete(f"/v1/tokens/{token}")))
    refused(guarded.put(LIVE, json={"release": number}), 409, "needs_approval")
