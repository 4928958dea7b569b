import pytest

from tests.api.releases.shipping import LIVE, RELEASES, codes, held, preview, release, ship, while_the_gate_runs
from tests.support.examples import GAME, GRENADE, HERO, WALL, faults, hero, new_token, ok, refused, save
from tests.support.server import bearer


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


@pytest.mark.both_databases
def test_a_release_holds_what_was_checked_even_if_someone_saves_meanwhile(api, monkeypatch):
    save(api, "hero", hero(v0=13) | {"checks": [WALL]})

    def save_others():
        save(api, "hero", hero(v0=5) | {"checks": [WALL]})
        api.put(GAME, json={"loop": {"engine": "quake3"}})

    while_the_gate_runs(monkeypatch, save_others)
    release(api)
    [entry] = ok(api.get(f"{RELEASES}/1/bundle"))["jumps"]
    assert (entry["revision"], entry["v0"], entry["loop"]["engine"]) == (1, 13, "custom")
    assert held(api, f"{GAME}/channels/draft") == {"hero": 2}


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


def test_a_preview_shows_the_changes_and_the_verdict_and_stores_nothing(api):
    save(api, "hero", hero(v0=13) | {"checks": [WALL]})
    release(api, channel="live")
    save(api, "hero", HERO | {"checks": [WALL]})
    save(api, "shot", GRENADE)
    audit = ok(api.get(f"{GAME}/audit"))
    seen = preview(api, channel="live")
    assert (seen["gate"]["verdict"], seen["diff"]["added"], seen["diff"]["from"]) == ("fail", ["shot"], 1)
    assert ok(api.get(f"{GAME}/audit")) == audit


def test_a_digest_ships_only_what_its_preview_saw(api):
    ship(api, 13, "live")
    ship(api, 14, "beta")
    changes = (
        lambda: save(api, "hero", hero(v0=15)),
        lambda: save(api, "shot", GRENADE),
        lambda: api.put(GAME, json={"fps": [60]}),
        lambda: api.put(f"{LIVE}/policy", json={"fps": [30]}),
        lambda: api.put(LIVE, json={"release": 2}),
    )
    for change in changes:
        digest = preview(api, channel="live")["digest"]
        change()
        refused(api.post(RELEASES, json={"channel": "live", "digest": digest}), 412, "stale")
    digest = preview(api, channel="live")["digest"]
    refused(api.post(RELEASES, json={"channel": "beta", "digest": digest}), 412, "stale")
    assert release(api, channel="live", digest=digest, notes="Not part of what was judged")["number"] == 3


@pytest.mark.parametrize("channel", ["live", None])
def test_a_retry_gives_the_same_release_and_a_new_preview_a_new_one(api, channel):
    ship(api, 13, "live")
    request = {"channel": channel, "digest": preview(api, channel=channel)["digest"]}
    first = release(api, **request)
    assert release(api, channel=channel, digest=preview(api, channel=channel)["digest"])["number"] == 3
    save(api, "hero", HERO)
    ok(api.put(LIVE, json={"release": 1}))

    assert release(api, **request) == first
    assert ok(api.get(LIVE))["release"] == 1


@pytest.mark.both_databases
def test_a_retry_that_overtakes_its_first_try_makes_one_release(api, monkeypatch):
    save(api, "hero", HERO)
    request = {"channel": "live", "digest": preview(api, channel="live")["digest"]}
    while_the_gate_runs(monkeypatch, lambda: release(api, **request))
    assert release(api, **request)["number"] == 1


@pytest.mark.both_databases
@pytest.mark.parametrize("promoting", [False, True])
def test_a_rollback_made_while_the_gate_runs_is_not_overwritten(api, monkeypatch, promoting):
    for v0, channel in ((13, "live"), (14, "live"), (15, "beta")):
        ship(api, v0, channel)
    while_the_gate_runs(monkeypatch, lambda: ok(api.put(LIVE, json={"release": 1})))
    reply = api.put(LIVE, json={"release": 3}) if promoting else api.post(RELEASES, json={"channel": "live"})
    refused(reply, 412, "stale")
    assert (ok(api.get(LIVE))["release"], len(ok(api.get(RELEASES))["items"])) == (1, 3)


@pytest.mark.both_databases
def test_a_hotfix_that_another_overtakes_is_made_on_top_of_it(api, monkeypatch):
    def fix(**params):
        return release(api, base="live", channel="live", set={"hero": params})

    ship(api, 13, "live")
    while_the_gate_runs(monkeypatch, lambda: fix(v0=14))
    assert fix(run_speed=9)["base"] == 2
    [entry] = ok(api.get(f"{LIVE}/bundle"))["jumps"]
    assert (entry["v0"], entry["run_speed"]) == (14, 9)


def test_a_refusal_lists_them_all_and_a_reason_covers_only_its_overrides(api):
    ship(api, 13, "live")
    save(api, "hero", HERO | {"checks": [WALL], "unit": "px"})
    both, forced = ["checks_failed", "breaks_old_builds"], {"channel": "live", "force_reason": "Agreed"}
    assert codes(preview(api, channel="live")["refusals"]) == both

    for overrides, code in (([], both[0]), (both[:1], both[1]), (both[1:], both[0])):
        problem = refused(api.post(RELEASES, json=forced | {"overrides": overrides}), 409, code)
        assert codes(problem["refusals"]) == both
    assert "checks_failed" in faults(api.post(RELEASES, json=forced | {"overrides": ["check_failed"]}))["/overrides/0"]
    assert release(api, **forced, overrides=both)["overrode"] == both
