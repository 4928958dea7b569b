import pytest

from tests.support.examples import GAME, GRENADE, HERO, ok, refused, save


def opened(api, share):
    return ok(api.get(f"/v1/shares/{share['url'].rpartition('/')[2]}", headers={"Authorization": ""}))


@pytest.mark.both_databases
def test_a_projects_links_are_listed_by_label_with_those_of_deleted_profiles(api):
    for name in ("hero", "boss"):
        save(api, name, HERO)
    press = ok(api.post(f"{GAME}/profiles/hero/shares", json={"label": "the press"}))
    ok(api.post(f"{GAME}/profiles/boss/shares"))
    assert not opened(api, press)["profile_deleted"]

    ok(api.delete(f"{GAME}/profiles/hero", headers={"If-Match": "*"}))

    listed = ok(api.get(f"{GAME}/shares"))["items"]
    assert [(each["profile"], each["label"], each["profile_deleted"]) for each in listed] == [
        ("boss", "", False),
        ("hero", "the press", True),
    ]
    assert opened(api, press)["profile_deleted"]
    assert "the press" not in str(opened(api, press))
    ok(api.delete(f"{GAME}/profiles/hero/shares/{press['id']}"), 204)


def test_a_link_judges_the_targets(api):
    save(api, "hero", HERO | {"targets": {"apex_height": 3, "airtime": 0.68}})  # it gives 2.4 m and 0.695 s

    targets = opened(api, ok(api.post(f"{GAME}/profiles/hero/shares")))["targets"]

    assert {each["metric"]: each["verdict"] for each in targets} == {"apex_height": "fail", "airtime": "pass"}


@pytest.mark.parametrize("route", ["aim", "spread"])
def test_a_link_aims_and_spreads_only_its_own_projectile_and_only_until_it_is_revoked(api, route):
    save(api, "hero", HERO)
    save(api, "grenade", GRENADE)
    jump, shot = (ok(api.post(f"{GAME}/profiles/{name}/shares", json={})) for name in ("hero", "grenade"))
    target = {"x": 10} if route == "aim" else {"x": 10, "width": 1}

    def ask(share, **more):
        url = f"/v1/shares/{share['url'].rpartition('/')[2]}/{route}"
        return api.post(url, json={"target": target, **more}, headers={"Authorization": ""})

    ok(ask(shot))
    refused(ask(shot, profile=GRENADE), 422)
    refused(ask(jump), 422)
    ok(api.delete(f"{GAME}/profiles/grenade/shares/{shot['id']}"))
    refused(ask(shot), 404)
