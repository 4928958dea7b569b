"""Levels that need a dash, a wall jump or a ladder, at the gate and in Mend."""

import pytest

from tests.api.releases.shipping import RELEASES, release
from tests.support.examples import GAME, HERO, KICK, hero, ok, refused, save

FLOOR = {"x": 0, "y": -1, "w": 4, "h": 1}
ROOM = {"body": {"w": 0.75, "h": 0.9}, "start": {"x": 1, "y": 0}}
# A gap of 8.5. The hero's jump goes 5.6, and 6.5 + the dash's distance with one. Its body spans 0.75 more.
CHASM = ROOM | {"boxes": [FLOOR, FLOOR | {"x": 12.5}], "goals": [{"name": "vault", "x": 15, "y": 0, "w": 1, "h": 1}]}
TOP = {"name": "top", "x": 4.5, "y": 6, "w": 1, "h": 1}
CLIFF = ROOM | {"boxes": [FLOOR, {"x": 4, "y": -1, "w": 2, "h": 7}], "goals": [TOP]}
LADDER = {"x": 3.2, "y": 0, "w": 0.8, "h": 6.5}


@pytest.fixture(autouse=True)
def one_rate(api):
    ok(api.put(GAME, json={"fps": [30]}, headers={"If-Match": "*"}))


def dasher(speed=20, **params):
    return hero(dash_speed=speed, dash_time=0.2, **params)


def put(api, level, *profiles):
    ok(api.put(f"{GAME}/levels/cave", json=level | {"profiles": profiles}, headers={"If-Match": "*"}))


def why_refused(api):
    return refused(api.post(RELEASES, json={"channel": "live"}), 409, "checks_failed")["detail"]


def test_a_weaker_dash_is_refused_and_mended(api):
    save(api, "hero", dasher())
    put(api, CHASM, "hero")
    release(api, channel="live")

    save(api, "hero", dasher(4))
    assert "vault" in why_refused(api)

    mended = ok(api.post("/v1/physics/mend", json={"profile": "game/hero", "free": ["dash_speed"]}))
    assert list(mended["changes"]) == ["dash_speed"]
    assert 4 < mended["params"]["dash_speed"] < 16
    save(api, "hero", HERO | {"params": mended["params"]})
    release(api, channel="live")


def test_a_variant_without_the_dash_catches_a_sequence_break(api):
    save(api, "dasher", dasher())
    save(api, "early", {"base": "dasher", "params": {"dash_speed": 0, "dash_time": 0}})
    put(api, CHASM | {"goals": [CHASM["goals"][0] | {"only": ["dasher"]}]}, "dasher", "early")
    release(api, channel="live")

    save(api, "dasher", dasher(run_speed=13))

    assert why_refused(api).startswith("early: ")


@pytest.mark.parametrize("change", [{"wall_jump_lock": 0.4}, {"wall_jump_vy": 1}, {"air_control": False}])
def test_no_stored_search_outlives_a_change_to_a_wall_jump(api, change):
    climber = KICK | {"wall_jump_lock": 0.1}
    save(api, "hero", hero(**climber))
    put(api, CLIFF, "hero")
    release(api, channel="live")

    save(api, "hero", hero(**climber | change))

    assert "top" in why_refused(api)


def test_no_stored_search_outlives_a_ladder(api):
    save(api, "hero", HERO)
    put(api, CLIFF | {"ladders": [LADDER]}, "hero")
    release(api, channel="live")

    put(api, CLIFF | {"ladders": [LADDER | {"h": 1}]}, "hero")

    assert "top" in why_refused(api)
