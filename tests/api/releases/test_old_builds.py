import pytest

from hangtime.physics.model import needs
from tests.api.releases.shipping import BETA, LIVE, RELEASES, codes, held, preview, release
from tests.support.examples import GAME, GRENADE, HERO, WALL, hero, ok, refused, save


@pytest.mark.parametrize("new_hero", [None, GRENADE, HERO | {"unit": "px"}], ids=["dropped", "kind", "unit"])
def test_old_builds_are_guarded(api, new_hero):
    save(api, "hero", HERO)
    save(api, "other", HERO)
    release(api, channel="live")
    ok(api.delete(f"{GAME}/profiles/hero", headers={"If-Match": "*"}))
    if new_hero:
        save(api, "hero", new_hero)

    refused(api.post(RELEASES, json={"channel": "live"}), 409, "breaks_old_builds")
    assert release(api, channel="beta")["number"] == 2  # the refusal left nothing behind
    assert "`hero`" in refused(api.put(LIVE, json={"release": 2}), 409, "breaks_old_builds")["breaks"][0]
    ok(api.put(LIVE, json={"release": 2, "force_reason": "Old builds are retired"}), 200)
    assert ok(api.get(f"{GAME}/audit"))["items"][0]["details"]["force_reason"] == "Old builds are retired"


def test_a_rollback_is_one_put_even_when_it_drops_a_profile(api):
    save(api, "hero", HERO)
    release(api, channel="live")
    before = api.get(LIVE)
    save(api, "shot", GRENADE)
    release(api, channel="live")
    refused(api.put(LIVE, json={"release": 1}, headers={"If-Match": before.headers["ETag"]}), 412)
    ok(api.put(LIVE, json=before.json()))
    assert held(api, LIVE) == {"hero": 1}


def test_the_guard_remembers_a_profile_that_a_rollback_withdrew(api):
    save(api, "hero", HERO)
    release(api, channel="live")
    save(api, "boss", HERO)
    release(api, channel="live")
    ok(api.put(LIVE, json={"release": 1}))
    save(api, "boss", GRENADE)
    assert preview(api, channel="live")["diff"]["breaks"] == ["`boss` changes its kind from jump to projectile"]
    refused(api.post(RELEASES, json={"channel": "live"}), 409, "breaks_old_builds")
    release(api, channel="live", force_reason="Release 2 never shipped")
    release(api, channel="live")


def test_the_gate_guards_what_only_a_rollout_serves(api):
    save(api, "hero", HERO)
    release(api, channel="live")
    save(api, "hero", hero(v0=13) | {"checks": [WALL]})
    save(api, "wolf", HERO)
    release(api)
    ok(api.put(LIVE, json={"release": 1, "rollout": {"release": 2, "percent": 90}}))
    save(api, "hero", HERO)
    ok(api.delete(f"{GAME}/profiles/wolf", headers={"If-Match": "*"}))

    problem = refused(api.post(RELEASES, json={"channel": "live"}), 409, "breaks_old_builds")
    assert codes(problem["refusals"]) == ["breaks_old_builds", "checks_weakened"]
    assert problem["breaks"] == ["`wolf` is dropped"]
    ok(api.put(LIVE, json={"release": 1}))
    assert release(api, channel="live")["warnings"] == []


def test_a_need_that_a_channel_never_served_breaks_its_builds(api, monkeypatch):
    monkeypatch.setattr(needs, "FIRST_FIELDS", needs.FIRST_FIELDS - {"air_jump_v0", "whole_ms"})  # as if they were new

    def needs_on(channel):
        return ok(api.get(f"{channel}/bundle"))["jumps"][0]["needs"]

    save(api, "hero", hero(air_jump_v0=12) | {"loop": {"whole_ms": False}})
    release(api, channel="live")
    assert needs_on(LIVE) == []

    save(api, "hero", hero(air_jump_v0=9) | {"loop": {"engine": "quake3"}})
    release(api, channel="beta")  # which has no builds yet
    assert needs_on(BETA) == ["air_jump_v0", "whole_ms"]
    [why] = refused(api.put(LIVE, json={"release": 2}), 409, "breaks_old_builds")["breaks"]
    assert "`hero` needs `air_jump_v0`, `whole_ms`" in why

    ok(api.put(LIVE, json={"release": 2, "force_reason": "Every build is new"}))
    ok(api.put(LIVE, json={"release": 1}))
    save(api, "other", hero(air_jump_v0=8))
    assert release(api, channel="live")["needs"] == ["air_jump_v0", "whole_ms"]


def test_an_integrator_that_released_clients_throw_on_is_refused_once_for_each_channel_and_profile(api):
    save(api, "hero", HERO)
    save(api, "shot", GRENADE | {"loop": {"integrator": "rk4"}})
    [warning] = release(api)["warnings"]
    assert warning["code"] == "old_clients_refuse"
    assert "the integrator of `shot`, and throw" in warning["detail"]
    for reply in (api.put(LIVE, json={"release": 1}), api.post(RELEASES, json={"channel": "live"})):
        assert refused(reply, 409)["refusals"] == [warning]

    release(api, channel="live", force_reason="The game steps it")
    assert release(api, channel="live")["warnings"] == [warning]
    refused(api.put(BETA, json={"release": 1}), 409, "old_clients_refuse")
    save(api, "hero", HERO | {"loop": {"integrator": "rk4"}})
    refused(api.post(RELEASES, json={"channel": "live"}), 409, "old_clients_refuse")
