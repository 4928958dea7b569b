"""Importing only what differs between two files."""

import json

import pytest

from tests.api.transfer.helpers import export, send
from tests.support.examples import GAME, GRENADE, HERO, LEVEL, WALL, hero, ok, refused, save

GAP = {"name": "gap", "type": "reach", "distance": 3}
START = HERO | {"tags": ["a", "b"], "checks": [WALL], "values": {"damage": 1}}


def source(api):
    return json.loads(export(api, "json", source=True))


@pytest.fixture
def old(api):
    ok(api.put(GAME, json={}))
    save(api, "hero", START)
    save(api, "rock", GRENADE)
    ok(api.put(f"{GAME}/levels/cave", json=LEVEL))
    return source(api)


def changed(file, profile):
    """With another hero, or with none."""
    heroes = [{"name": "hero", **profile}] if profile else []
    return file | {"profiles": [*heroes, *file["profiles"][1:]]}


def merge(api, new, old, **query):
    return send(api, json.dumps(new | {"against": old}), **query)


@pytest.mark.parametrize(
    ("in_file", "on_server", "merged"),
    [
        (hero(v0=13), hero(run_speed=9), hero(v0=13, run_speed=9)),
        (hero(v0=13), hero(v0=13, drag=1), hero(v0=13, drag=1)),
        ({"tags": ["b", "c"]}, {"tags": ["a", "b", "d"]}, {"tags": ["b", "c", "d"]}),
        ({"checks": [WALL, GAP]}, {"checks": []}, {"checks": [GAP]}),
        (
            {"checks": [WALL | {"height": 2}]},
            {"checks": [WALL | {"distance": 2}]},
            {"checks": [WALL | {"height": 2, "distance": 2}]},
        ),
        ({"values": {}}, {"values": {"damage": 1, "lives": 3}}, {"values": {"lives": 3}}),
        ({"targets": {"range": 5}}, {"targets": {"airtime": 1}}, {"targets": {"range": 5, "airtime": 1}}),
    ],
)
def test_changes_to_different_fields_are_both_kept(api, old, in_file, on_server, merged):
    save(api, "hero", START | on_server)
    for _ in range(2):
        ok(merge(api, changed(old, START | in_file), old))
        assert source(api) == changed(old, START | merged)


@pytest.mark.parametrize(
    ("in_file", "on_server", "pointer", "words"),
    [
        (START | hero(v0=13), hero(v0=14), "/profiles/0/params/v0", "from 12 to 13, but the server now has 14"),
        (HERO, {"values": {"damage": 2}}, "/profiles/0/values/damage", "from 1 to nothing"),
        (HERO, {"checks": [WALL | {"height": 2}]}, "/profiles/0/checks", WALL["name"]),
        (None, hero(v0=14), "/against/profiles/0", "removes `hero`"),
    ],
)
def test_a_change_to_the_same_field_is_a_conflict(api, old, in_file, on_server, pointer, words):
    save(api, "hero", START | on_server)
    before = source(api)
    (fault,) = refused(merge(api, changed(old, in_file), old), 409, "conflict")["errors"]
    assert (fault["pointer"], words in fault["detail"]) == (pointer, True)
    assert source(api) == before


def test_a_profile_that_the_server_deleted_comes_back_for_no_file(api, old):
    api.delete(f"{GAME}/profiles/hero", headers={"If-Match": "*"})
    assert ok(merge(api, old, old))["created"] == []
    assert "it was deleted" in refused(merge(api, changed(old, hero(v0=13)), old), 409)["detail"]


def test_only_what_the_old_file_had_is_deleted(api, old):
    save(api, "newcomer", HERO)
    reply = ok(merge(api, {"format": 1, "profiles": old["profiles"][1:]}, old, prune=True))
    assert (reply["deleted"], reply["levels"]["deleted"]) == (["hero"], ["cave"])
    assert [each["name"] for each in source(api)["profiles"]] == ["newcomer", "rock"]


def test_a_field_that_the_file_drops_is_cleared(api, old):
    ok(merge(api, changed(old, HERO), old))
    assert source(api) == changed(old, HERO)


def test_two_ways_to_write_one_number_are_no_change(api, old):
    whole = json.loads(export(api, "json"))
    params = {name: each for name, each in HERO["params"].items() if name != "hold_penalty"}
    save(api, "hero", START | hero(hold_penalty=3))
    reply = ok(merge(api, changed(old, START | {"params": params | {"gravity_released": 75}}), whole))
    assert (reply["updated"], reply["batch"]) == ([], None)


def test_settings_and_levels_merge_too(api, old):
    ok(api.put(GAME, json={"title": "Theirs"}))
    ok(api.put(f"{GAME}/levels/cave", json=LEVEL | {"description": "Darker"}, headers={"If-Match": "*"}))
    cave = old["levels"][0] | {"start": {"x": 2, "y": 0}}
    ok(merge(api, old | {"settings": old["settings"] | {"fps": [60]}, "levels": [cave]}, old))
    now = source(api)
    assert now["settings"] == old["settings"] | {"title": "Theirs", "fps": [60]}
    assert now["levels"] == [cave | {"description": "Darker"}]
    refused(merge(api, old | {"settings": {"title": "Mine"}}, old), 409)


def test_a_fault_says_which_file_it_is_in(api, old):
    broken = changed(old, START | hero(v0="fast"))
    assert refused(merge(api, broken, old), 422)["errors"][0]["pointer"] == "/profiles/0/params/v0"
    for earlier, pointer in [({"format": 1, "profiles": [3]}, "/against/profiles/0"), ([{}], "/against")]:
        problem = refused(merge(api, old, earlier), 422)
        assert (problem["detail"][:17], problem["errors"][0]["pointer"]) == ("In the older file", pointer)


def test_sets_of_values_are_changed_and_added(api):
    def file(coin, factor, *more):
        shop = {"name": "shop", "kind": "values", "values": {"coin": coin}}
        sale = {"name": "sale", "base": "shop", "scale": {"values.coin": factor}}
        return {"format": 2, "profiles": [shop, sale, *more]}

    ok(api.put(GAME, json={}))
    ok(send(api, json.dumps(file(5, 2))))
    ok(merge(api, file(6, 3, {"name": "rules", "kind": "values", "values": {"lives": 3}}), file(5, 2)))
    stored = [ok(api.get(f"{GAME}/profiles/{name}"))["resolved"]["values"] for name in ("shop", "sale", "rules")]
    assert stored == [{"coin": 6}, {"coin": 6 * 3}, {"lives": 3}]
