import math

import pytest

from tests.support.examples import GAME, GRENADE, HERO, HERO_PARAMS, WALL, faults, hero, ok, refused, save

PROFILES = f"{GAME}/profiles"
URL = f"{PROFILES}/hero"


def if_match(response):
    return {"If-Match": response.headers["ETag"]}


def patch(api, changes, url=URL):
    return api.patch(url, json=changes, headers={"If-Match": "*", "Content-Type": "application/merge-patch+json"})


def names(api, query=""):
    return [item["name"] for item in ok(api.get(f"{PROFILES}?{query}"))["items"]]


@pytest.mark.both_databases
def test_a_profile_is_kept_as_authored_with_the_defaults_beside_it(api):
    created = ok(api.put(URL, json={"kind": "jump", "params": {"v0": 12, "gravity_up": 30}}), 201)
    assert created == ok(api.get(URL))
    assert (created["params"], created["loop"], created["unit"]) == ({"v0": 12, "gravity_up": 30}, None, "m")
    assert created["resolved"]["params"]["gravity_down"] == 30
    assert created["metrics"]["apex_height"] == pytest.approx(12**2 / (2 * 30))


def test_what_was_read_can_be_put_back_and_makes_no_revision(api):
    save(api, "hero", HERO | {"checks": [WALL], "loop": {"engine": "phaser"}, "targets": {"range": 5}, "tags": ["a"]})
    read = api.get(URL)
    assert ok(api.put(URL, json=read.json(), headers=if_match(read)), 200) == read.json()
    assert len(ok(api.get(f"{URL}/revisions"))["items"]) == 1


@pytest.mark.parametrize("method", ["PUT", "PATCH", "DELETE"])
def test_a_change_needs_the_current_etag(api, method):
    first = api.put(URL, json=HERO)
    second = api.put(URL, json=hero(v0=13), headers=if_match(first))
    body = None if method == "DELETE" else hero(v0=14)

    refused(api.request(method, URL, json=body), 428, "precondition_required")
    assert refused(api.request(method, URL, json=body, headers=if_match(first)), 412, "stale")["current_revision"] == 2
    refused(api.request(method, URL, json=body, headers={"If-Match": '"nonsense", ""'}), 412)
    assert ok(api.get(URL))["params"]["v0"] == 13
    ok(api.request(method, URL, json=body, headers={"If-Match": "W/" + second.headers["ETag"]}))


def test_if_none_match_star_only_creates(api):
    ok(api.put(URL, json=HERO, headers={"If-None-Match": "*"}), 201)
    refused(api.put(URL, json=hero(v0=13), headers={"If-None-Match": "*"}), 412)


def test_a_new_project_loop_changes_the_reply_but_spoils_no_ones_save(api):
    read = api.put(URL, json=HERO)
    assert api.get(URL, headers={"If-None-Match": "W/" + read.headers["ETag"]}).status_code == 304
    ok(api.put(GAME, json={"loop": {"engine": "unity_2d"}}))
    again = api.get(URL, headers={"If-None-Match": read.headers["ETag"]})
    assert ok(again, 200)["resolved"]["loop"]["tick_rate"] == 50
    ok(api.put(URL, json=hero(v0=13), headers=if_match(read)), 200)


def test_a_patch_merges_and_null_brings_back_the_default(api):
    save(api, "hero", HERO | {"description": "Main", "loop": {"engine": "phaser"}})
    patched = ok(patch(api, {"params": {"v0": 13, "gravity_down": None}, "loop": None, "message": "Higher"}))
    assert patched["params"] == {"v0": 13, "gravity_up": 30, "hold_penalty": 2.5, "run_speed": 8}
    assert (patched["description"], patched["loop"]) == ("Main", None)
    assert ok(api.get(f"{URL}/revisions/2"))["message"] == "Higher"


def test_an_input_alternative_replaces_its_twin_in_a_patch_too(api):
    save(api, "hero", HERO)
    assert ok(patch(api, {"params": {"gravity_released": 120}}))["params"] == HERO_PARAMS | {"hold_penalty": 4}
    assert "/params/gravity_released" in faults(patch(api, {"params": {"gravity_released": 90, "hold_penalty": 3}}))
    save(api, "shot", GRENADE)
    turned = ok(patch(api, {"params": {"angle_rad": math.pi / 6}}, f"{PROFILES}/shot"))["params"]
    assert turned == GRENADE["params"] | {"angle_deg": pytest.approx(30)}


@pytest.mark.parametrize(
    ("changes", "pointer"),
    [
        ({"params": {"v0": None}}, "/params/v0"),
        ({"params": {"gravity_dwon": None}}, "/params/gravity_dwon"),
        ({"kind": "projectile"}, "/params/gravity"),
        ({"colour": "red"}, "/colour"),
        ({"params": 3}, "/params"),
    ],
)
def test_a_patch_that_would_leave_a_bad_profile_changes_nothing(api, changes, pointer):
    save(api, "hero", HERO)
    assert pointer in faults(patch(api, changes))
    assert ok(api.get(URL))["revision"] == 1


@pytest.mark.both_databases
def test_a_delete_keeps_the_history_and_restore_undoes_it(api):
    save(api, "hero", HERO | {"tags": ["player"]})
    current = api.put(URL, json=hero(v0=13), headers={"If-Match": '"1"'})
    ok(api.delete(URL, headers=if_match(current)), 204)
    refused(api.get(URL), 404)
    refused(api.put(URL, json=HERO, headers=if_match(current)), 412)
    assert names(api) == []

    restored = ok(api.post(f"{URL}/restore", json={"revision": 1}))
    assert (restored["revision"], restored["params"]) == (3, HERO_PARAMS)
    assert names(api, "tag=player") == ["hero"]
    assert [item["revision"] for item in ok(api.get(f"{URL}/revisions"))["items"]] == [3, 2, 1]
    refused(api.post(f"{URL}/restore", json={"revision": 9}), 404)


def test_a_diff_shows_parameters_metrics_and_the_rest(api):
    save(api, "hero", HERO)
    save(api, "hero", hero(v0=15) | {"unit": "tile"})
    diff = ok(api.get(f"{URL}/diff?from=1&to=2"))
    assert diff == ok(api.get(f"{URL}/diff"))
    assert diff["params"] == {"v0": {"from": 12, "to": 15}, "air_jump_v0": {"from": 12, "to": 15}}
    assert diff["metrics"]["apex_height"] == pytest.approx({"from": 2.4, "to": 15**2 / 60})
    assert diff["fields"] == {"unit": {"from": "m", "to": "tile"}}


@pytest.mark.both_databases
def test_names_match_in_any_case_and_composition(api):
    assert save(api, "He\u0301roi\u0308ne", HERO)["name"] == "héroïne"
    assert ok(api.get(f"{PROFILES}/HÉROÏNE"))["name"] == "héroïne"
    assert save(api, "ジャンプ_2.b", HERO)["name"] == "ジャンプ_2.b"


@pytest.mark.parametrize("name", ["hero jump", "-hero", "x" * 65, "a%00b", "hero@1", "%F0%9F%99%82"])
def test_a_bad_name_is_explained(api, name):
    assert (
        "letters, marks or digits" in refused(api.put(f"{PROFILES}/{name}", json=HERO), 422, "invalid_name")["detail"]
    )
    refused(api.get(f"{PROFILES}/{name}"), 404)


@pytest.mark.both_databases
def test_filters_take_their_text_literally(api):
    save(api, "hero", HERO | {"tags": ["Player"], "description": "100% Größe"})
    save(api, "boss_a", HERO | {"tags": ["enemy"], "description": "'; DROP TABLE profiles; --"})
    save(api, "bossca", GRENADE | {"tags": ["enemy"]})
    assert names(api, "kind=projectile") == ["bossca"]
    assert names(api, "tag=player") == ["hero"]
    assert names(api, "tag=enemy&kind=jump") == names(api, "q=s_a") == names(api, "q=';+drop") == ["boss_a"]
    assert names(api, "q=%25") == names(api, "q=GRÖSSE") == ["hero"]


@pytest.mark.both_databases
@pytest.mark.parametrize("query", ["", "&tag=all"])
def test_paging_gives_each_profile_once_while_others_are_added(api, query):
    wanted = ["a-1", "a.1", "a1", "a_1", "z", "é"]  # in code point order, on either database
    for name in reversed(wanted):
        save(api, name, HERO | {"tags": ["all"]})
    page = ok(api.get(f"{PROFILES}?limit=4{query}"))
    save(api, "a", HERO | {"tags": ["all"]})
    last = ok(api.get(f"{PROFILES}?limit=4&cursor={page['next']}{query}"))
    assert [item["name"] for item in page["items"] + last["items"]] == wanted
    assert last["next"] is None


def test_drift_uses_the_projects_settings_unless_told_otherwise(api):
    save(api, "hero", HERO)
    ok(api.put(GAME, json={"fps": [30, 144]}))

    def apexes(query=""):
        return {row["fps"]: row["simulated"]["apex_height"] for row in ok(api.get(f"{URL}/drift{query}"))["rows"]}

    assert apexes() == pytest.approx({30: 2.2, 144: 2.35851}, abs=1e-5)
    assert apexes("?fps=60") == pytest.approx({60: 2.3})
    ok(api.put(GAME, json={"fps": [30, 144], "loop": {"tick_rate": 60}}))
    assert apexes() == pytest.approx({30: 2.3, 144: 2.3})


def test_loops_replace_one_another_and_never_merge(api):
    ok(api.put(GAME, json={"loop": {"engine": "box2d3"}}))
    save(api, "hero", HERO)
    save(api, "hero", HERO | {"loop": {"max_dt": 0.1}})

    def loop_of(profile, **body):
        loop = ok(api.post("/v1/physics/simulate", json={"profile": profile, **body}))["loop"]
        return loop["substeps"], loop["max_dt"]

    assert loop_of("game/hero@1") == (4, 0)
    assert loop_of("Game/Hero") == (1, 0.1)
    assert loop_of("game/hero", loop={}) == (1, 0)


def test_a_project_can_be_read_and_put_back(api):
    read = api.get(GAME)
    assert (read.json()["fps"], read.json()["tolerance_percent"]) == ([30, 60, 120, 144, 240], 5)
    assert ok(api.put(GAME, json=read.json()), 200) == read.json()
    ok(api.put(GAME, json=read.json() | {"title": "New"}, headers=if_match(read)))
    refused(api.put(GAME, json={}, headers=if_match(read)), 412)
    refused(api.put("/v1/projects/missing/profiles/hero", json=HERO), 404)
