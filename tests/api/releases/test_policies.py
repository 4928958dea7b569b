from tests.api.releases.shipping import BETA, LIVE, RELEASES, codes, preview, release, ship
from tests.support.examples import GAME, HERO, LEVEL, WALL, faults, new_token, ok, refused, save
from tests.support.server import bearer


def test_a_policy_is_replaced_whole_and_may_come_before_its_channel(api):
    assert ok(api.get(f"{LIVE}/policy")) == {"strict": False, "approvals": 0, "after": None, "fps": None, "revision": 0}
    saved = ok(api.put(f"{LIVE}/policy", json={"strict": True, "after": "Beta"}))
    assert ok(api.put(f"{LIVE}/policy", json=saved)) == saved
    refused(api.put(f"{LIVE}/policy", json={}, headers={"If-Match": '"0"'}), 412)
    for path, after in ((BETA, "live"), (LIVE, "live"), (LIVE, "draft")):
        assert list(faults(api.put(f"{path}/policy", json={"after": after}))) == ["/after"]
    assert ok(api.put(f"{LIVE}/policy", json={}))["strict"] is False


def test_a_strict_channel_refuses_a_warning_by_its_code(api):
    save(api, "hero", HERO)
    ok(api.put(f"{GAME}/levels/cave", json=LEVEL))
    ok(api.put(f"{LIVE}/policy", json={"strict": True}))
    assert codes(release(api, channel="beta")["warnings"]) == ["level_not_played"]
    for reply in (api.post(RELEASES, json={"channel": "live"}), api.put(LIVE, json={"release": 1})):
        refused(reply, 409, "level_not_played")
    ok(api.put(LIVE, json={"release": 1, "force_reason": "A menu", "overrides": ["level_not_played"]}))


def test_a_release_waits_for_others_to_approve_it_and_no_reason_overrides_that(api):
    author, first, second = (bearer(new_token(api, "designer")) for _ in range(3))  # all of one name
    ship(api, 13, "live")
    ok(api.put(f"{LIVE}/policy", json={"approvals": 2}))
    forced = {"force_reason": "Urgent", "overrides": ["needs_approval"]}
    assert (
        refused(api.post(RELEASES, json={"channel": "live"} | forced, headers=author), 409, "needs_approval")["release"]
        == 2
    )

    refused(api.post(f"{RELEASES}/2/approvals", headers=author), 403)
    ok(api.post(f"{RELEASES}/2/approvals", headers=first), 201)
    ok(api.post(f"{RELEASES}/2/approvals", headers=first), 200)
    for move in ({"release": 2}, {"release": 1, "rollout": {"release": 2, "percent": 1}}):
        refused(api.put(LIVE, json=move | forced), 409, "needs_approval")
    assert ok(api.get(LIVE))["release"] == 1

    assert len(ok(api.post(f"{RELEASES}/2/approvals", headers=second))["approvals"]) == 2
    ok(api.put(LIVE, json={"release": 2}, headers=author))
    refused(api.post(f"{RELEASES}/3/approvals"), 404)


def test_a_publish_that_is_sent_again_finds_the_release_that_is_waiting(api):
    ok(api.put(f"{LIVE}/policy", json={"approvals": 1}))
    save(api, "hero", HERO | {"checks": [WALL]})
    problem = refused(api.post(RELEASES, json={"channel": "live"}), 409, "checks_failed")
    assert (codes(problem["refusals"]), ok(api.get(RELEASES))["items"]) == (["checks_failed", "needs_approval"], [])

    save(api, "hero", HERO)
    request = {"channel": "live", "digest": preview(api, channel="live")["digest"]}
    assert [refused(api.post(RELEASES, json=request), 409)["release"] for _ in range(2)] == [1, 1]
    ok(api.post(f"{RELEASES}/1/approvals", headers=bearer(new_token(api, "designer"))))
    assert release(api, **request)["number"] == ok(api.get(LIVE))["release"] == 1


def test_a_channel_takes_only_what_the_one_before_it_has_served_in_full(api):
    ok(api.put(f"{LIVE}/policy", json={"after": "beta"}))
    ship(api, 13, "beta")
    refused(api.post(RELEASES, json={"channel": "live"}), 409, "not_served_first")
    ship(api, 14)
    ok(api.put(BETA, json={"release": 1, "rollout": {"release": 2, "percent": 50}}))
    refused(api.put(LIVE, json={"release": 2}), 409, "not_served_first")
    ok(api.put(BETA, json={"release": 2}))
    assert [ok(api.put(LIVE, json={"release": number}))["release"] for number in (1, 2)] == [1, 2]


def test_a_channels_own_rates_replace_the_projects(api):
    """The apex is about v0² / 60 - v0 / (2 fps): 2.36 for 12 at 144 fps, and 2.19 for 12.5 at 15."""
    ok(api.put(f"{BETA}/policy", json={"fps": [144]}))
    ok(api.put(f"{LIVE}/policy", json={"fps": [15, 60]}))
    assert ship(api, 12, "beta")["overrode"] == []
    ship(api, 12.5)
    for reply in (api.put(LIVE, json={"release": 2}), api.post(RELEASES, json={"channel": "live"})):
        assert "fails at 15 fps" in refused(reply, 409, "checks_failed")["detail"]
