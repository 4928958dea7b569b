import pytest

from tests.api.releases.shipping import LIVE, RELEASES, codes, preview, release, ship
from tests.support.examples import GAME, faults, hero, new_token, ok, refused, save
from tests.support.server import bearer


def served(api, query=""):
    return ok(api.get(f"{LIVE}/bundle{query}"))["release"]


def rollout(release, percent, to=1):
    return {"release": to, "rollout": {"release": release, "percent": percent}}


def test_a_promotion_goes_through_the_gate_and_a_rollback_does_not(api):
    ship(api, 13, "live")
    ship(api, 9, "beta", force_reason="For testers")
    problem = refused(api.put(LIVE, json={"release": 2}), 409, "checks_failed")
    assert ok(api.get(f"{GAME}/reports/{problem['report_id']}"))["settings"]["release"] == 2
    assert [codes(plan["refusals"]) for plan in ok(api.post(f"{LIVE}/preview", json={"release": 2}))["plans"]] == [
        ["checks_failed"]
    ]
    refused(api.put(f"{GAME}/channels/new", json={"release": 2}), 409, "checks_failed")

    ok(api.put(LIVE, json={"release": 2, "force_reason": "The wall is gone"}))
    assert ok(api.get(f"{GAME}/audit"))["items"][0]["details"]["overrode"] == ["checks_failed"]
    ok(api.put(f"{LIVE}/policy", json={"strict": True, "approvals": 2, "after": "staging", "fps": [1]}))
    assert ok(api.put(LIVE, json={"release": 1}))["release"] == 1


def test_going_forward_to_a_release_that_was_once_forced_is_no_rollback(api):
    ship(api, 13, "live")
    ship(api, 9, "live", force_reason="A gamble")
    ok(api.put(LIVE, json={"release": 1}))
    for forward in ({"release": 2}, rollout(2, 100)):
        refused(api.put(LIVE, json=forward), 409, "checks_failed")
    ok(api.put(f"{LIVE}/policy", json={"approvals": 1}))
    refused(api.put(LIVE, json={"release": 2, "force_reason": "Again"}), 409, "needs_approval")


def test_the_preview_of_a_rollback_says_what_fails_in_its_release(api):
    def failures(number):
        seen = ok(api.post(f"{LIVE}/preview", json={"release": number}))
        assert seen["plans"] == []
        return seen["failures"]

    ship(api, 13, "live")
    ship(api, 9, "live", force_reason="A gamble")
    ship(api, 14, "live")
    assert failures(1) == []
    assert failures(2)[0].startswith("hero: clears the 2.3 m wall: fails at 30 fps")
    assert ok(api.put(LIVE, json={"release": 2}))["release"] == 2


def test_only_an_admin_deletes_a_channel_that_has_a_policy(api):
    ship(api, 13, "live")
    designer = bearer(new_token(api, "designer"))
    ok(api.put(f"{LIVE}/policy", json={"approvals": 1}))
    assert "needs the `admin` role" in refused(api.delete(LIVE, headers=designer), 403)["detail"]
    ok(api.put(f"{LIVE}/policy", json={}))
    ok(api.delete(LIVE, headers=designer), 204)


def test_the_way_back_skips_the_same_tuning_under_other_numbers(api):
    for v0 in (13, 14):
        ship(api, v0, "live")
    save(api, "hero", hero(v0=14, hold_penalty=2.5, drag=0) | {"description": "Reworded"})
    release(api, channel="live")
    assert ok(api.get(f"{LIVE}/history")) == {"served": [3, 2, 1], "previous": 1}
    ok(api.put(GAME, json={"loop": {"tick_rate": 50}}))
    release(api, channel="live")
    assert ok(api.get(f"{LIVE}/history"))["previous"] == 3


def test_the_way_back_from_an_older_release_that_was_promoted_is_the_newer_one(api):
    for v0, channel in ((13, "live"), (14, "beta"), (15, "live")):
        ship(api, v0, channel)
    for number, previous in ((2, 3), (3, 1), (1, None)):
        ok(api.put(LIVE, json={"release": number}))
        assert ok(api.get(f"{LIVE}/history"))["previous"] == previous


@pytest.mark.both_databases
def test_a_deleted_channel_keeps_its_policy_and_its_history(api):
    ship(api, 13, "live")
    ok(api.put(f"{LIVE}/policy", json={"strict": True}))
    refused(api.delete(LIVE, headers={"If-Match": '"9"'}), 412)
    ok(api.delete(LIVE), 204)
    for reply in (api.get(LIVE), api.get(f"{LIVE}/bundle"), api.delete(LIVE)):
        refused(reply, 404)
    assert (ok(api.get(f"{GAME}/channels"))["items"], ok(api.get(f"{LIVE}/history"))["served"]) == ([], [1])

    save(api, "hero", hero(v0=9))
    refused(api.post(RELEASES, json={"channel": "live"}), 409, "checks_weakened")
    assert ok(api.put(LIVE, json={"release": 1}), 201)["revision"] == 3
    refused(api.delete(f"{GAME}/channels/draft"), 422, "draft_is_built_in")


def test_a_designer_who_is_limited_to_channels_may_change_no_other(api):
    ship(api, 13, "live")
    limited, free = (bearer(new_token(api, "designer", channels=channels)) for channels in (["beta"], []))
    for reply in (
        api.post(RELEASES, json={"channel": "live", "force_reason": "Please"}, headers=limited),
        api.put(LIVE, json={"release": 1}, headers=limited),
        api.delete(LIVE, headers=limited),
    ):
        assert "limited to `beta`" in refused(reply, 403)["detail"]
    ok(api.post(RELEASES, json={"channel": "beta"}, headers=limited))
    ok(api.post(RELEASES, json={}, headers=limited))
    ok(api.put(LIVE, json={"release": 2}, headers=free))


def test_buckets_under_the_percentage_get_the_rollout_until_a_plain_move_ends_it(api):
    ship(api, 13, "live")
    ship(api, 14)
    assert ok(api.put(LIVE, json=rollout(2, 10)))["rollout"] == {"release": 2, "percent": 10}

    for query in ("?bucket={}", "?format=1&bucket={}", "?bucket={}&nonce=7"):
        assert [served(api, query.format(bucket)) for bucket in (0, 9, 10, 99)] == [2, 2, 1, 1]
    assert served(api) == served(api, "?bucket=") == 1
    for bucket in ("100", "-1", "1.5", "x"):
        assert list(faults(api.get(f"{LIVE}/bundle?bucket={bucket}"))) == ["/bucket"]
    assert ok(api.get(f"{LIVE}/history")) == {"served": [1], "previous": 1}

    assert ok(api.put(LIVE, json={"release": 1}))["rollout"] is None
    assert served(api, "?bucket=0") == 1


def test_a_rollout_is_gated_and_does_not_count_as_served(api):
    ship(api, 13, "live")
    ship(api, 9, force_reason="A gamble")
    refused(api.put(LIVE, json=rollout(2, 10)), 409, "checks_failed")
    ok(api.put(LIVE, json=rollout(2, 100) | {"force_reason": "Just to see"}))

    ok(api.put(LIVE, json=rollout(2, 5)))  # which only takes it away from players
    for wider in (rollout(2, 6), {"release": 2}):
        refused(api.put(LIVE, json=wider), 409, "checks_failed")
    for wrong, pointer in ((rollout(1, 5), "release"), (rollout(7, 5), "release"), (rollout(2, 101), "percent")):
        assert list(faults(api.put(LIVE, json=wrong))) == [f"/rollout/{pointer}"]


def test_a_game_can_ask_by_number_for_a_release_that_is_rolling_out_on_its_channel(api):
    ship(api, 13, "live")
    for v0 in (14, 15):
        ship(api, v0)
    ok(api.put(LIVE, json=rollout(2, 10)))
    game, other = (bearer(new_token(api, "game", channels=[name])) for name in ("live", "beta"))
    assert ok(api.get(f"{RELEASES}/2/bundle", headers=game))["release"] == 2
    refused(api.get(f"{RELEASES}/2/bundle", headers=other), 404)
    refused(api.get(f"{RELEASES}/3/bundle", headers=game), 404)


def test_a_publish_can_start_a_rollout_and_a_refused_one_makes_no_release(api):
    request = {"channel": "live", "percent": 10}
    save(api, "hero", hero())
    assert list(faults(api.post(RELEASES, json=request))) == ["/percent"]
    ship(api, 13, "live")
    save(api, "hero", hero(v0=9))
    refused(api.post(RELEASES, json=request), 409, "checks_weakened")

    save(api, "hero", hero(v0=14))
    request["digest"] = preview(api, channel="live")["digest"]
    assert [release(api, **request)["number"] for _ in range(2)] == [2, 2]
    assert [served(api, f"?bucket={bucket}") for bucket in (9, 10)] == [2, 1]
