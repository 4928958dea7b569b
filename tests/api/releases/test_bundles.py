import pytest

from tests.api.releases.shipping import LIVE, RELEASES, release
from tests.support.examples import GAME, GRENADE, HERO, hero, ok, refused, save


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


@pytest.mark.both_databases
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


@pytest.mark.both_databases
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
