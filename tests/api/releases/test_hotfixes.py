import pytest

from tests.api.releases.shipping import LIVE, RELEASES, codes, held, preview, release, ship
from tests.support.examples import GAME, GRENADE, HERO, WALL, faults, hero, ok, refused, save


def served(api, field):
    """By name, a parameter or a value of each entry that has it."""
    bundle = ok(api.get(f"{LIVE}/bundle"))
    entries = (
        each | {one["name"]: one["value"] for one in each["values"]} for each in bundle["jumps"] + bundle["value_sets"]
    )
    return {each["name"]: each[field] for each in entries if field in each}


def fix_live(api, **body):
    return release(api, base="live", channel="live", **body)


def rename(api, name, to):
    ok(api.post(f"{GAME}/profiles/{name}/rename", json={"to": to}))


def history(api, name):
    return [(each["hotfix_of"], each["message"]) for each in ok(api.get(f"{GAME}/profiles/{name}/revisions"))["items"]]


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


def test_set_changes_one_number_shows_in_history_and_leaves_the_draft(api):
    ship(api, 13, "live")
    draft = save(api, "hero", hero(v0=20) | {"checks": [WALL]})
    request = {"base": "Live", "set": {"Hero": {"max_fall_speed": 18}}, "channel": "live"}
    seen = preview(api, **request)
    assert (seen["base"], seen["diff"]["changed"][0]["params"]) == (1, {"max_fall_speed": {"from": 0, "to": 18}})

    made = release(api, **request, digest=seen["digest"])

    [entry] = ok(api.get(f"{LIVE}/bundle"))["jumps"]
    assert (made["base"], made["warnings"], entry["revision"], entry["v0"], entry["max_fall_speed"]) == (
        1,
        [],
        3,
        13,
        18,
    )
    assert ok(api.get(f"{GAME}/reports/{made['report_id']}"))["results"][0]["revision"] == 3
    assert ok(api.get(f"{GAME}/profiles/hero")) == draft
    newest = ok(api.get(f"{GAME}/profiles/hero/revisions"))["items"][0]
    assert (newest["hotfix_of"], newest["message"]) == (1, "Hotfix of max_fall_speed, in release 2")

    assert ok(api.patch(f"{GAME}/profiles/hero", json={"unit": "px"}, headers={"If-Match": '"2"'}))["revision"] == 4
    assert [ok(api.get(f"{GAME}/profiles/hero/diff?to={number}"))["from"] for number in (3, 4)] == [1, 2]


@pytest.mark.both_databases
def test_a_hotfix_that_is_refused_leaves_no_revision(api):
    ship(api, 13, "live")
    refused(api.post(RELEASES, json={"base": 1, "set": {"hero": {"v0": 9}}}), 409, "checks_failed")
    assert len(ok(api.get(f"{GAME}/profiles/hero/revisions"))["items"]) == 1


@pytest.mark.both_databases
def test_digits_are_a_release_even_if_a_channel_has_that_name(api):
    ship(api, 13)
    ship(api, 14, "1")
    assert [preview(api, base=base, profiles=["hero"])["base"] for base in (1, "1")] == [1, 1]


def test_a_hotfix_that_would_undo_the_one_before_it_is_refused(api):
    def fix(base, **body):
        return release(api, base=base, set={"hero": {"drag": 0.01}}, force_reason="To see", **body)["overrode"]

    ship(api, 13, "live")
    assert fix(1, channel="live") == []
    assert fix(1) == ["stale_base"]  # release 3, which goes to no channel yet
    refused(api.put(LIVE, json={"release": 3}), 409, "stale_base")
    ok(api.put(LIVE, json={"release": 3, "force_reason": "To see"}))
    assert fix(2, channel="live") == ["stale_base"]
    assert fix("live", channel="live") == []


def test_promoting_a_hotfix_along_with_its_base_undoes_nothing(api):
    ship(api, 13, "live")
    ship(api, 14, "beta")
    release(api, base="beta", set={"hero": {"v0": 15}}, channel="beta")
    assert ok(api.put(LIVE, json={"release": 3}))["warnings"] == []


@pytest.mark.parametrize(
    ("body", "pointer"),
    [
        ({"set": {"hero": {"v0": 14}}}, "/base"),
        ({"base": "nowhere", "set": {"hero": {"v0": 14}}}, "/base"),
        ({"base": "draft", "set": {"hero": {"v0": 14}}}, "/base"),
        ({"base": 1, "set": {"nobody": {"v0": 14}}}, "/set/nobody"),
        ({"base": 1, "set": {"hero": {}}}, "/set/hero"),
        ({"base": 1, "set": {"hero": {"v0": 14}, "HERO": {"v0": 15}}}, "/set/HERO"),
        ({"base": 1, "set": {"hero": {"v0": -1}}}, "/set/hero/v0"),
        ({"base": 1, "set": {"hero": {"v0": None}}}, "/set/hero/v0"),
        ({"base": 1, "set": {"hero": {"angle_deg": 3}}}, "/set/hero/angle_deg"),
        ({"base": 1, "set": {"hero": {"v0": 1e9}}}, "/set/hero"),
        ({"base": 1, "set": {"hero": {"values.mana": 1}}}, "/set/hero/values.mana"),
    ],
)
def test_a_fault_in_a_hotfix_is_pointed_at(api, body, pointer):
    ship(api, 13)
    assert list(faults(api.post(RELEASES, json=body))) == [pointer]


def test_set_changes_a_value_in_a_profile_or_a_set_and_in_their_variants(api):
    save(api, "hero", HERO | {"values": {"damage": 10}})
    save(api, "big", {"base": "hero", "scale": {"values.damage": 2}})
    save(api, "bigger", {"base": "big", "scale": {"values.damage": 3}})
    save(api, "shop", {"kind": "values", "values": {"coin": 5, "lives": 3}})
    save(api, "sale", {"base": "shop"})
    release(api, channel="live")

    fix_live(api, set={"hero": {"values.damage": 4}, "shop": {"values.coin": 6}})
    assert served(api, "damage") == {"hero": 4, "big": 4 * 2, "bigger": 4 * 2 * 3}
    assert (served(api, "coin"), served(api, "lives")) == ({"shop": 6, "sale": 6}, {"shop": 3, "sale": 3})
    assert history(api, "sale")[0] == (1, "Hotfix of values.coin, in release 2")

    fix_live(api, set={"big": {"values.damage": 8}, "hero": {"values.damage": 1}})  # now its own, though the same
    assert served(api, "damage") == {"hero": 1, "big": 8, "bigger": 8 * 3}

    def fault(**changes):
        return faults(api.post(RELEASES, json={"base": "live", "set": changes}))

    assert "`values.coin`" in fault(shop={"coin": 1})["/set/shop/coin"]
    assert list(fault(shop={"values.coin": "x"})) == ["/set/shop/values.coin"]
    assert "variant `bigger`" in fault(big={"values.damage": None})["/set/big"]


@pytest.mark.both_databases
def test_variants_follow_a_whole_revision_without_their_own_unreleased_edits(api):
    save(api, "hero", hero(v0=13, run_speed=6))
    for name in ("big", "taken"):
        save(api, name, {"base": "hero", "scale": {"v0": 1.5}})
    save(api, "slow", {"base": "big", "params": {"run_speed": 2}})
    release(api, channel="live")
    save(api, "hero", hero(v0=16, run_speed=7) | {"values": {"damage": 3}, "checks": [WALL], "loop": {"tick_rate": 50}})
    save(api, "big", {"base": "hero", "scale": {"v0": 2}})

    made = fix_live(api, profiles=["taken@1", "hero"])

    assert served(api, "v0") == {"hero": 16, "big": 16 * 1.5, "slow": 16 * 1.5, "taken": 13 * 1.5}
    assert served(api, "run_speed") == {"hero": 7, "big": 7, "slow": 2, "taken": 6}
    assert served(api, "damage") == {"hero": 3, "big": 3, "slow": 3}
    assert served(api, "loop")["slow"]["tick_rate"] == 50
    results = ok(api.get(f"{GAME}/reports/{made['report_id']}"))["results"]
    assert [each["profile"] for each in results] == ["big", "hero", "slow"]

    fix_live(api, set={"hero": {"max_fall_speed": 40}})  # `taken` gets this, and nothing else of the newer base
    assert (served(api, "max_fall_speed")["taken"], served(api, "v0")["taken"]) == (40, 13 * 1.5)


@pytest.mark.parametrize("name", ["hero", "knight"])
def test_set_finds_a_renamed_profile_by_either_name_and_shows_in_its_history(api, name):
    ship(api, 13, "live")
    rename(api, "hero", "knight")
    fix_live(api, set={name: {"v0": 14}})
    assert served(api, "v0") == {"hero": 14}
    assert history(api, "knight")[0] == (1, "Hotfix of v0, in release 2")

    release(api, channel="live", force_reason="Back to the draft")
    fix_live(api, set={name: {"v0": 15}})
    assert served(api, "v0") == {"hero": 15, "knight": 15}
    twice = {"base": "live", "set": {"hero": {"v0": 14}, "knight": {"v0": 15}}}
    assert list(faults(api.post(RELEASES, json=twice))) == ["/set/knight"]

    rename(api, "knight", "hero")
    assert [message for _, message in history(api, "hero")].count("Hotfix of v0, in release 2") == 1


@pytest.mark.both_databases
@pytest.mark.parametrize("name", ["hero", "knight"])
def test_a_revision_from_before_a_rename_keeps_the_names_that_games_ask_for(api, name):
    save(api, "hero", hero(v0=13))
    save(api, "big", {"base": "hero", "scale": {"v0": 2}})
    ship(api, 14, "live")
    rename(api, "hero", "knight")
    fix_live(api, profiles=[f"{name}@1"])
    assert served(api, "v0") == {"hero": 13, "big": 26}

    release(api, channel="live", force_reason="Back to the draft")
    fix_live(api, profiles=[f"{name}@1"])
    assert served(api, "v0") == {"hero": 13, "knight": 13, "big": 26}
    assert list(faults(api.post(RELEASES, json={"base": 1, "profiles": ["hero@1", "knight"]}))) == ["/profiles"]


def test_a_hotfix_cannot_serve_two_profiles_under_one_name(api):
    save(api, "hero", HERO)
    rename(api, "hero", "knight")
    release(api, channel="live")
    ok(api.patch(f"{GAME}/profiles/knight", json={"aliases": []}, headers={"If-Match": "*"}))
    save(api, "hero", hero(v0=20))
    assert "as `hero`" in faults(api.post(RELEASES, json={"base": 1, "profiles": ["hero"]}))["/profiles"]


def test_a_digest_covers_a_revision_that_is_taken_under_the_bases_names(api):
    save(api, "hero", HERO)
    rename(api, "hero", "knight")
    release(api, channel="live")
    request = {"base": "live", "profiles": ["knight"], "channel": "live"}
    digests = []
    for v0 in (13, 14):
        ok(api.patch(f"{GAME}/profiles/knight", json={"aliases": [], "params": {"v0": v0}}, headers={"If-Match": "*"}))
        digests.append(preview(api, **request)["digest"])
    refused(api.post(RELEASES, json=request | {"digest": digests[0]}), 412)


def test_a_hotfix_that_would_undo_a_rollout_is_refused(api):
    def stops(base, **body):
        return codes(preview(api, base=base, set={"hero": {"drag": 0.01}}, **body)["refusals"])

    def moved(number, rollout=None):
        plans = ok(api.post(f"{LIVE}/preview", json={"release": number, "rollout": rollout}))["plans"]
        return [code for plan in plans for code in codes(plan["refusals"])]

    ship(api, 13, "live")
    for v0 in (14, 15):
        release(api, base=1, set={"hero": {"v0": v0}})
    under_way = {"release": 2, "percent": 90}
    ok(api.put(LIVE, json={"release": 1, "rollout": under_way}))

    assert stops("live", channel="live") == stops("live") == ["stale_base"]
    assert moved(3) == moved(1, {"release": 3, "percent": 5}) == ["stale_base"]
    assert stops(2, channel="live") == moved(2) == moved(3, under_way) == moved(1, under_way | {"percent": 95}) == []

    refused(api.put(LIVE, json={"release": 3}), 409, "stale_base")
    assert ok(api.put(LIVE, json={"release": 1}))["rollout"] is None
    assert stops("live", channel="live") == []


def test_a_hotfix_of_the_release_that_is_rolling_out_undoes_nothing(api):
    ship(api, 13, "live")
    ship(api, 14)
    ok(api.put(LIVE, json={"release": 1, "rollout": {"release": 2, "percent": 10}}))
    assert release(api, base=2, set={"hero": {"v0": 15}}, channel="live")["warnings"] == []
