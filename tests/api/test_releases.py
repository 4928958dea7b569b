from concurrent.futures import ThreadPoolExecutor

import pytest

from hangtime.tuning import releases
from tests.support.examples import GAME, GRENADE, HERO, WALL, faults, hero, new_token, ok, refused, save
from tests.support.server import bearer

RELEASES = f"{GAME}/releases"
LIVE = f"{GAME}/channels/live"


def release(api, **body):
    return ok(api.post(RELEASES, json=body), 201)


def held(api, path):
    bundle = ok(api.get(f"{path}/bundle"))
    return {entry["name"]: entry["revision"] for entry in bundle["jumps"] + bundle["projectiles"]}


def test_the_gate_refuses_a_tuning_that_breaks_a_level(api):
    save(api, "hero", HERO | {"checks": [WALL]})
    problem = refused(api.post(RELEASES, json={"channel": "live"}), 409, "checks_failed")
    assert "clears the 2.3 m wall: fails at 30 fps, where the jump peaks at 2.20" in problem["detail"]
    assert ok(api.get(f"{GAME}/reports/{problem['report_id']}"))["results"][0]["advice"]
    assert ok(api.get(RELEASES))["items"] == []
    refused(api.get(LIVE), 404)


def test_the_gate_runs_the_checks_and_only_those(api):
    save(api, "hero", HERO | {"checks": [WALL | {"height": 2}], "targets": {"apex_height": 9}})
    assert ok(api.post(f"{GAME}/reports", json={}))["verdict"] == "fail"
    assert release(api)["overrode"] == []


def test_a_forced_release_records_who_and_why(api):
    save(api, "hero", HERO | {"checks": [WALL]})
    as_designer = bearer(new_token(api, "designer"))
    assert "/force_reason" in faults(api.post(RELEASES, json={"force_reason": " "}))
    ok(api.post(RELEASES, json={"force_reason": "The wall is being lowered"}, headers=as_designer), 201)
    wanted = {"forced_by": "designer", "force_reason": "The wall is being lowered", "overrode": ["checks_failed"]}
    assert wanted.items() <= ok(api.get(f"{RELEASES}/1")).items()
    assert wanted.items() <= ok(api.get(f"{GAME}/audit"))["items"][0]["details"].items()


def test_a_release_holds_what_was_checked_even_if_someone_saves_meanwhile(api, monkeypatch):
    save(api, "hero", hero(v0=13) | {"checks": [WALL]})
    run_gate = releases.run_gate

    def run_gate_then_save(*arguments):
        findings = run_gate(*arguments)
        with ThreadPoolExecutor() as other_person:
            other_person.submit(save, api, "hero", hero(v0=5) | {"checks": [WALL]}).result()
            other_person.submit(api.put, GAME, json={"loop": {"engine": "quake3"}}).result()
        return findings

    monkeypatch.setattr(releases, "run_gate", run_gate_then_save)
    release(api)
    [entry] = ok(api.get(f"{RELEASES}/1/bundle"))["jumps"]
    assert (entry["revision"], entry["v0"], entry["loop"]["engine"]) == (1, 13, "custom")
    assert held(api, f"{GAME}/channels/draft") == {"hero": 2}


def test_a_hotfix_changes_only_what_it_names(api):
    save(api, "hero", HERO)
    save(api, "shot", GRENADE)
    release(api)
    ok(api.put(GAME, json={"loop": {"engine": "unreal"}}))
    for v0 in (13, 14):
        save(api, "hero", hero(v0=v0))
    save(api, "shot", GRENADE | {"description": "Not ready"})

    assert release(api, base=1, profiles=["hero@2"])["settings"]["loop"] == {}
    assert held(api, f"{RELEASES}/2") == {"hero": 2, "shot": 1}
    [changed] = ok(api.get(f"{RELEASES}/diff?from=1&to=2"))["changed"]
    assert (changed["name"], changed["params"]["v0"]) == ("hero", {"from": 12, "to": 13})


@pytest.mark.parametrize(
    ("body", "pointer"),
    [
        ({"profiles": ["hero"]}, "/base"),
        ({"base": 1}, "/profiles"),
        ({"base": 7, "profiles": ["hero"]}, "/base"),
        ({"base": 1, "profiles": ["hero@9"]}, "/profiles/0"),
        ({"base": 1, "profiles": ["hero", "hero@1"]}, "/profiles"),
        ({"channel": "draft"}, "/channel"),
    ],
)
def test_a_release_that_makes_no_sense_is_refused(api, body, pointer):
    save(api, "hero", HERO)
    release(api)
    assert list(faults(api.post(RELEASES, json=body))) == [pointer]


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
    refused(api.post(RELEASES, json={"channel": "live"}), 409, "breaks_old_builds")
    release(api, channel="live", force_reason="Release 2 never shipped")
    release(api, channel="live")


def test_a_preview_shows_the_changes_and_the_verdict_and_stores_nothing(api):
    save(api, "hero", hero(v0=13) | {"checks": [WALL]})
    release(api, channel="live")
    save(api, "hero", HERO | {"checks": [WALL]})
    save(api, "shot", GRENADE)
    audit = ok(api.get(f"{GAME}/audit"))
    preview = ok(api.post(f"{RELEASES}/preview", json={"channel": "live"}))
    assert (preview["gate"]["verdict"], preview["diff"]["added"], preview["diff"]["from"]) == ("fail", ["shot"], 1)
    assert ok(api.get(f"{GAME}/audit")) == audit


def test_a_bundle_is_flat_and_complete_with_no_nulls(api):
    save(api, "hero", HERO | {"loop": {"engine": "unity_2d"}})
    save(api, "shot", GRENADE)
    reply = api.get(f"{GAME}/channels/draft/bundle?format=1&cache_buster=7")
    bundle = ok(reply)
    assert (bundle["format"], bundle["project"], bundle["release"]) == (1, "game", 0)
    [entry] = bundle["jumps"]
    assert (entry["air_jump_v0"], entry["coyote_time"], entry["loop"]["tick_rate"]) == (12, 0, 50)
    assert "null" not in reply.text
    refused(api.get(f"{GAME}/channels/draft/bundle?format=2"), 422, "unknown_format")


def test_the_draft_follows_every_change_and_a_release_follows_none(api):
    save(api, "hero", HERO)
    release(api)
    draft, frozen = f"{GAME}/channels/draft/bundle", api.get(f"{RELEASES}/1/bundle").content
    changes = (
        lambda: save(api, "hero", hero(v0=13)),
        lambda: api.put(GAME, json={"loop": {"tick_rate": 30}}),
        lambda: api.delete(f"{GAME}/profiles/hero", headers={"If-Match": "*"}),
    )
    for change in changes:
        have = {"If-None-Match": api.get(draft).headers["ETag"]}
        assert api.get(draft, headers=have).status_code == 304
        change()
        assert api.get(draft, headers=have).status_code == 200
    assert api.get(f"{RELEASES}/1/bundle").content == frozen


def test_bundles_are_compressed_on_request_and_match_weak_etags(api):
    save(api, "hero", HERO)
    release(api, channel="live")
    plain = api.get(f"{LIVE}/bundle", headers={"Accept-Encoding": "gzip;q=0"})
    packed = api.get(f"{LIVE}/bundle", headers={"Accept-Encoding": "br, gzip"})
    assert (plain.headers.get("Content-Encoding"), packed.headers["Content-Encoding"]) == (None, "gzip")
    assert packed.content == plain.content
    assert "Accept-Encoding" in packed.headers["Vary"]
    assert api.get(f"{LIVE}/bundle", headers={"If-None-Match": f'"x", W/{plain.headers["ETag"]}'}).status_code == 304


def test_cache_headers_fit_how_each_bundle_changes(api):
    save(api, "hero", HERO)
    release(api, channel="live")
    for path, directive in (("releases/1", "immutable"), ("channels/live", "no-cache"), ("channels/draft", "no-store")):
        assert directive in api.get(f"{GAME}/{path}/bundle").headers["Cache-Control"]


def test_a_web_build_on_another_origin_can_fetch_and_can_read_a_refusal(api):
    anonymous = {"Authorization": "", "Origin": "http://localhost:9000"}
    preflight = api.options(f"{LIVE}/bundle", headers=anonymous | {"Access-Control-Request-Method": "GET"})
    assert preflight.is_success
    assert {"Authorization", "If-None-Match"} <= set(preflight.headers["Access-Control-Allow-Headers"].split(", "))
    for reply in (preflight, api.get(f"{LIVE}/bundle", headers=anonymous), api.get(f"{GAME}/channels/draft/bundle")):
        assert reply.headers["Access-Control-Allow-Origin"] == "*"
    assert "Access-Control-Allow-Origin" not in api.get(GAME).headers
