import pytest

from tests.api.releases.shipping import LIVE, RELEASES, codes, held, preview, release, ship
from tests.support.examples import GAME, GRENADE, HERO, hero, ok, refused, save

PROFILES = f"{GAME}/profiles"
ANY = {"If-Match": "*"}


def rename(api, name, to):
    return api.post(f"{PROFILES}/{name}/rename", json={"to": to})


def messages(api, name):
    return [each["message"] for each in ok(api.get(f"{PROFILES}/{name}/revisions"))["items"]][::-1]


@pytest.mark.both_databases
def test_a_rename_keeps_the_history_the_variants_and_the_shares(api):
    save(api, "hero", HERO | {"message": "First"})
    link = ok(api.post(f"{PROFILES}/hero/shares"))["url"].rpartition("/")[2]
    save(api, "hero", hero(v0=13) | {"message": "Second"})
    save(api, "winged", {"base": "hero", "scale": {"v0": 2}})

    assert ok(rename(api, "hero", "Knight"))["aliases"] == ["hero"]

    assert messages(api, "knight") == ["First", "Second", "Rename hero to knight"]
    assert "now `knight`" in refused(api.get(f"{PROFILES}/hero"), 404)["detail"]
    shared = ok(api.get(f"/v1/shares/{link}"))
    assert (shared["profile"]["name"], shared["profile"]["params"]["v0"], shared["profile_deleted"]) == (
        "knight",
        12,
        False,
    )
    save(api, "knight", hero(v0=10))
    winged = ok(api.post(f"{PROFILES}/winged/restore", json={"revision": 1}))  # which names the old base
    assert (winged["base"], winged["resolved"]["params"]["v0"]) == ("knight", 20)
    assert ok(api.get(f"{GAME}/deleted-profiles"))["items"] == []


@pytest.mark.both_databases
def test_bundles_serve_the_old_names_until_they_are_dropped(api):
    ship(api, 13, "live")
    ok(rename(api, "hero", "knight"))
    ok(rename(api, "knight", "paladin"))
    save(api, "paladin", hero(v0=9))

    seen = preview(api, channel="live")
    assert (seen["diff"]["renamed"], seen["diff"]["removed"]) == ({"hero": "paladin"}, [])
    assert codes(seen["refusals"]) == ["checks_weakened"]
    release(api, channel="live", base="live", profiles=["paladin"], force_reason="The wall is gone")
    assert held(api, LIVE) == {"hero": 4, "knight": 4, "paladin": 4}
    assert held(api, f"{RELEASES}/1") == {"hero": 1}

    refused(api.put(f"{PROFILES}/hero", json=HERO), 409, "name_taken")
    ok(api.put(f"{PROFILES}/copy", json=ok(api.get(f"{PROFILES}/paladin"))))
    ok(api.post(f"{PROFILES}/paladin/restore", json={"revision": 1}))
    assert ok(api.patch(f"{PROFILES}/paladin", json={"aliases": ["hero"]}, headers=ANY))["aliases"] == ["hero"]
    assert refused(api.post(RELEASES, json={"channel": "live"}), 409)["breaks"] == ["`knight` is dropped"]


@pytest.mark.both_databases
def test_a_rename_can_go_back_and_can_take_a_deleted_name_but_not_one_in_use(api):
    save(api, "hero", HERO | {"message": "First"})
    save(api, "shot", GRENADE | {"message": "A shot"})
    refused(rename(api, "hero", "shot"), 409, "name_taken")
    ok(rename(api, "hero", "knight"))
    refused(rename(api, "shot", "hero"), 409, "name_taken")
    assert ok(rename(api, "knight", "hero"))["aliases"] == ["knight"]
    assert messages(api, "hero") == ["First", "Rename hero to knight", "Rename knight to hero"]

    ok(api.delete(f"{PROFILES}/shot", headers=ANY))
    assert codes(ok(rename(api, "hero", "shot"))["warnings"]) == ["name_used_before"]
    assert messages(api, "shot")[:2] == ["A shot", "First"]


def test_a_patch_of_the_name_points_to_rename(api):
    save(api, "hero", HERO)
    reply = ok(api.patch(f"{PROFILES}/hero", json={"name": "knight"}, headers=ANY))
    assert (reply["name"], codes(reply["warnings"])) == ("hero", ["use_rename"])


def test_a_duplicate_is_a_copy_that_does_not_follow(api):
    save(api, "hero", HERO | {"values": {"damage": 2}})
    copy = ok(api.post(f"{PROFILES}/hero/duplicate", json={"to": "twin"}), 201)
    refused(api.post(f"{PROFILES}/hero/duplicate", json={"to": "twin"}), 409, "name_taken")
    save(api, "hero", hero(v0=20))
    assert ok(api.get(f"{PROFILES}/twin")) == copy
    assert (copy["params"], copy["values"], messages(api, "twin")) == (
        HERO["params"],
        {"damage": 2},
        ["Duplicate hero@1"],
    )


@pytest.mark.both_databases
def test_deleted_profiles_are_listed_until_their_names_are_in_use_again(api):
    for name in ("hero", "shot", "hero"):
        saved = save(api, name, HERO)
        ok(api.delete(f"{PROFILES}/{name}", headers=ANY))
    assert codes(saved["warnings"]) == ["name_used_before"]

    def deleted():
        return [(each["name"], each["revision"]) for each in ok(api.get(f"{GAME}/deleted-profiles"))["items"]]

    assert deleted() == [("hero", 2), ("shot", 1)]
    ok(api.post(f"{PROFILES}/hero/restore", json={"revision": 2}))
    assert deleted() == [("shot", 1)]
