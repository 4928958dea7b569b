"""Round shapes, polygons, movers and springs: what is refused, and that all else keeps them whole."""

import math
from itertools import pairwise

import pytest

from hangtime import limits
from tests.api.levels.test_at_the_gate import set_rates
from tests.api.levels.test_importing import CAVE, cave, codes, edit, send
from tests.api.releases.shipping import RELEASES, release
from tests.formats.levels.helpers import as_bytes, zipped
from tests.support.examples import GAME, HILLS, LADDER, LEVEL, LIFT, PAD, RAMP, faults, hero, ok, refused, save

ANY = {"If-Match": "*"}
[FLOOR, BOULDER], [COIN] = HILLS["boxes"], HILLS["goals"]
SPIKE = {"points": [[0, 80], [8, 96], [16, 80]], "type": "hazard"}
NO_BOXES = {part: HILLS[part] for part in ("body", "start", "polygons")}


def ring(corners):
    turns = (2 * math.pi * corner / corners for corner in range(corners))
    return {"points": [[round(900 + 500 * math.cos(turn), 2), round(500 * math.sin(turn), 2)] for turn in turns]}


def lifts(count, **changes):
    return [LIFT | {"name": f"lift-{index}"} | changes for index in range(count)]


def stored(api, path=CAVE):
    return {part: each for part, each in ok(api.get(path)).items() if part in HILLS}


@pytest.mark.both_databases
def test_every_part_is_stored_listed_and_restored(api):
    first = ok(api.put(CAVE, json=HILLS), 201)
    assert ok(api.put(CAVE, json=first, headers=ANY))["revision"] == 1
    [listed] = ok(api.get(f"{GAME}/levels"))["items"]
    assert (listed["box_count"], listed["shape_count"]) == (2, 5)

    ok(
        api.put(
            CAVE, json=LEVEL | {"polygons": [], "movers": [], "springs": [], "ladders": [], "slide": {}}, headers=ANY
        )
    )
    assert stored(api) == LEVEL | {"links": []}
    ok(api.post(f"{CAVE}/restore", json={"revision": 1}))
    assert stored(api) == HILLS


@pytest.mark.parametrize(
    ("change", "pointer", "words"),
    [
        ({"body": {"w": 12, "h": 16, "radius": 6.1}}, "/body/radius", "which is 6"),
        ({"boxes": [FLOOR | {"radius": -1}]}, "/boxes/0/radius", "-1"),
        ({"goals": [COIN | {"radius": 9}]}, "/goals/0/radius", "which is 8"),
        ({"polygons": [{"points": [[0, 0], [1, 1]]}]}, "/polygons/0/points", "3 corners"),
        ({"polygons": [{"points": [[0, 0], [1, 1], [2, 2]]}]}, "/polygons/0/points", "no single area"),
        ({"polygons": [{"points": [[0, 0]] * 3}]}, "/polygons/0/points", "no single area"),
        ({"polygons": [{"points": [[0, 0], [2, 2], [2, 0], [0, 2]]}]}, "/polygons/0/points", "cross"),
        ({"polygons": [{"points": [[0, 0], [1, 0], [1]]}]}, "/polygons/0/points/2", "[x, y]"),
        ({"polygons": [{"points": [[0, 0], [1, 0], {"x": 1, "y": 1}]}]}, "/polygons/0/points/2", "[x, y]"),
        ({"polygons": [{"points": [[0, 0], [1, 0], [1, "1"]]}]}, "/polygons/0/points/2/1", "a number"),
        ({"polygons": [{"points": [[0, 0], [1, 0], [1, None]]}]}, "/polygons/0/points/2/1", "null"),
        ({"polygons": [{"points": [[0, 0], [1, 0], [1, 1e10]]}]}, "/polygons/0/points/2/1", "limit"),
        ({"polygons": [{"points": 3}]}, "/polygons/0/points", "a list"),
        ({"polygons": [RAMP["points"]]}, "/polygons/0", "an object"),
        ({"polygons": [RAMP | {"radius": 1}]}, "/polygons/0/radius", "not a field"),
        ({"polygons": [ring(limits.POLYGON_POINTS + 1)]}, "/polygons/0/points", "2,000"),
        ({"movers": "lift"}, "/movers", "a list"),
        ({"movers": [None]}, "/movers/0", "null"),
        ({"movers": [LIFT, LIFT]}, "/movers/1/name", "Another mover"),
        ({"movers": [LIFT | {"boxes": [], "polygons": []}]}, "/movers/0/boxes", "needs a shape"),
        ({"movers": [LIFT | {"path": []}]}, "/movers/0/path", "two points"),
        ({"movers": [LIFT | {"path": [[1, 0, 0], [2, 0, 0]]}]}, "/movers/0/path", "t = 0"),
        ({"movers": [LIFT | {"path": [[0, 0], [2, 0, 0]]}]}, "/movers/0/path/0", "[t, dx, dy]"),
        ({"movers": [LIFT | {"path": [[0, 0, 0], [2, 9, 0], [2, 0, 0]]}]}, "/movers/0/path/2", "order of time"),
        ({"movers": [LIFT | {"path": [[0, 0, 0], [1500, 9, 0]]}]}, "/movers/0/path", "in seconds"),
        ({"movers": lifts(limits.LEVEL_MOVERS + 1)}, "/movers", "500"),
        ({"movers": lifts(2, boxes=[FLOOR] * 5000)}, "/boxes", "10,002 boxes"),
        ({"movers": lifts(2, polygons=[RAMP] * 5000)}, "/polygons", "10,001 polygons"),
        ({"polygons": [{"points": [0] * 2000}] * 50}, "/polygons", "100,006 points"),  # and no point is read
        ({"springs": [{side: PAD[side] for side in "xywh"}]}, "/springs/0/vy", "required"),
        ({"ladders": [LADDER] * (limits.LEVEL_LADDERS + 1)}, "/ladders", "2,000"),
        ({"ladders": [LADDER | {"w": 0}]}, "/ladders/0/w", "above 0"),
        ({"springs": [PAD] * (limits.LEVEL_SPRINGS + 1)}, "/springs", "500"),
        ({"collisions": "slides"}, "/collisions", "slide"),
        ({"collisions": "axes"}, "/collisions", "`radius` in `body`"),
        (LEVEL | {"collisions": "axes"}, "/collisions", "`polygons`"),
        ({"slide": {"floor_max_angle_deg": 90}}, "/slide/floor_max_angle_deg", "89"),
        ({"slide": {"floor_max_angle": 0.8}}, "/slide/floor_max_angle", "floor_max_angle_deg"),
        ({"start": {"x": 120, "y": 4}}, "/start", "polygon 0"),
    ],
)
def test_a_fault_in_a_shape_is_pointed_at(api, change, pointer, words):
    found = faults(api.put(CAVE, json=HILLS | change))
    assert list(found) == [pointer]
    assert words in found[pointer]


def test_a_concave_polygon_can_be_read_as_convex_pieces_that_cover_it(api):
    ell = {"points": [[0, 40], [0, 80], [10, 80], [10, 50], [30, 50], [30, 40]], "type": "hazard"}
    ok(api.put(CAVE, json=HILLS | {"polygons": [ell], "movers": [LIFT | {"polygons": [ell]}]}))

    level = ok(api.get(f"{CAVE}/revisions/1?convex=true"))

    for pieces in (level["polygons"], level["movers"][0]["polygons"]):
        sides = (side for each in pieces for side in pairwise([*each["points"], each["points"][0]]))
        assert sum(x * next_y - y * next_x for (x, y), (next_x, next_y) in sides) / 2 == 10 * 40 + 20 * 10
        assert {(len(each["points"]), each["type"]) for each in pieces} == {(3, "hazard")}
    assert stored(api, f"{CAVE}/revisions/1")["polygons"] == [ell]


def test_the_gate_and_mend_hold_a_jump_to_a_goal_that_is_up_a_ramp_and_above_a_lift(api):
    set_rates(api, 60)
    pixels = {"gravity_up": 800, "gravity_down": 800, "run_speed": 128}
    bell = {"name": "bell", "x": 250, "y": 48 + 16 + 36, "w": 44, "h": 8}  # 36 above a head at the top of the lift
    level = HILLS | {"boxes": [FLOOR], "goals": [bell], "springs": [], "slide": {"platform_on_leave": "do_nothing"}}
    save(api, "hero", hero(v0=260, **pixels))
    ok(api.put(CAVE, json=level | {"profiles": ["hero"]}))
    release(api, channel="live")

    save(api, "hero", hero(v0=230, **pixels))
    problem = refused(api.post(RELEASES, json={"channel": "live"}), 409, "checks_failed")
    assert "goal `bell` of level `cave` is not reached" in problem["detail"]

    mended = ok(api.post("/v1/physics/mend", json={"profile": "game/hero", "free": ["v0"]}))["params"]
    assert 246 < mended["v0"] < 253  # Euler rises v0² / 1600 - v0 / 120, which is 36 at 246.8


def test_an_import_may_hold_only_so_many_points(api):
    level = as_bytes(HILLS | {"polygons": [ring(2000)] * 49})
    reply = send(api, zipped({f"{name}.json": level for name in "abc"}))
    assert "200,000 points" in refused(reply, 413)["detail"]


@pytest.mark.parametrize("level", [HILLS, NO_BOXES], ids=["every part", "no boxes"])
@pytest.mark.parametrize("source", [False, True])
def test_an_export_carries_a_level_and_its_last_import_to_another_project(api, level, source):
    ok(send(api, level, name="cave"))
    export = api.get(f"{GAME}/export", params={"format": "json", "source": source})
    assert '\n        {"points":[[64,0],[128,32],[128,0]]}\n' in export.text

    ok(api.put(copy := "/v1/projects/copy", json={}))
    ok(api.post(f"{copy}/import", content=export.content))
    assert level.items() <= stored(api, f"{copy}/levels/cave").items()
    ok(api.post(f"{copy}/levels/import?name=cave", json=level | {"polygons": [SPIKE]}))
    assert stored(api, f"{copy}/levels/cave")["polygons"] == [SPIKE]


def test_an_import_follows_the_files_shapes_and_keeps_what_was_authored(api):
    ok(send(api, HILLS, name="cave"))
    assert stored(api) == HILLS
    assert ok(send(api, HILLS, name="cave"))["unchanged"] == ["cave"]
    edit(api, polygons=[RAMP, SPIKE], springs=[PAD | {"vy": 500}], goals=[COIN | {"optional": False}])
    edit(api, ladders=[LADDER, LADDER | {"x": 96}])

    redrawn = {
        "ladders": [LADDER | {"h": 64}],
        "body": {"w": 12, "h": 16, "radius": 2},
        "polygons": [{"points": [[64, 0], [128, 48], [128, 0]]}],
        "movers": [LIFT | {"path": [[0, 0, 0], [1, 48, 0], [3, 0, 0]], "carries": False}],
        "springs": [PAD | {"x": -32}],
        "goals": [COIN | {"radius": 4}],
        "slide": {"max_slides": 6},
    }
    reply = ok(send(api, HILLS | redrawn, name="cave"))

    assert stored(api) == HILLS | redrawn | {
        "polygons": [*redrawn["polygons"], SPIKE],
        "ladders": [LADDER | {"h": 64}, LADDER | {"x": 96}],
        "springs": [PAD | {"x": -32, "vy": 500}],
        "goals": [COIN | {"radius": 4, "optional": False}],
    }
    assert codes(reply) == ["boxes_kept"]
    assert reply["warnings"][0]["places"][0] == {"x": 0, "y": 80, "w": 16, "h": 16}


def test_parts_that_leave_the_file_leave_the_level_and_an_edited_mover_stays_whole(api):
    ok(send(api, HILLS | {"movers": lifts(2)}, name="cave"))
    slower = lifts(1, path=[[0, 0, 0], [4, 96, 16], [8, 0, 0]])
    edit(api, movers=[*slower, lifts(2)[1]])

    ok(send(api, LEVEL | {"movers": lifts(1, path=[[0, 0, 0], [1, 8, 0], [2, 0, 0]])}, name="cave"))

    assert stored(api).keys() == {*LEVEL, "links", "movers"}
    assert stored(api)["movers"] == slower


def test_a_scale_reaches_every_length_and_speed_even_the_defaults_and_no_time_or_angle(api):
    shelf = {"points": [[0, 64], [32, 64], [16, 48]], "type": "one_way"}
    ok(send(api, HILLS | {"polygons": [shelf]}, name="cave"))
    edit(api, polygons=[shelf, SPIKE])

    ok(send(api, HILLS | {"polygons": [shelf]}, name="cave", scale=16))

    level = stored(api)
    assert level["body"] == {"w": 0.75, "h": 1, "radius": 0.375}
    assert (level["boxes"][1]["radius"], level["goals"][0]["radius"]) == (0.5, 0.5)
    assert level["polygons"] == [
        {"points": [[0, 4], [2, 4], [1, 3]], "type": "one_way", "one_way_margin": 1 / 16},
        {"points": [[0, 5], [0.5, 6], [1, 5]], "type": "hazard"},
    ]
    [lift] = level["movers"]
    assert lift["path"] == [[0, 0, 0], [1.5, 6, 1], [3, 0, 0]]
    assert (lift["boxes"][0]["one_way_margin"], lift["polygons"][0]["points"][1]) == (0.125, [11, 1])
    assert level["springs"] == [{"name": "pad", "x": -3, "y": 0, "w": 1, "h": 0.25, "vy": 30, "vx": -2}]
    assert level["ladders"] == [{"x": -1.5, "y": 0, "w": 0.5, "h": 3}]
    assert level["slide"] == {"floor_max_angle_deg": 50, "floor_snap_length": 0.25, "safe_margin": 0.005}


def test_a_given_size_keeps_the_body_round(api):
    ok(send(api, HILLS, name="cave", body="8,20"))
    assert stored(api)["body"] == {"w": 8, "h": 20, "radius": 4}


def test_over_a_typed_level_a_drawing_keeps_what_it_cannot_draw_and_a_goal_takes_the_files_shape(api):
    ok(api.put(CAVE, json=HILLS))
    ok(send(api, cave()))
    assert [stored(api).get(part) for part in ("polygons", "movers", "springs")] == [None, [LIFT], [PAD]]
    assert stored(api)["ladders"] == [LADDER]

    ok(api.put(f"{GAME}/levels/hills", json=HILLS))
    small = {"name": "coin", "x": 0, "y": 0, "w": 4, "h": 4}
    ok(send(api, LEVEL | {"goals": [small]}, name="hills"))
    assert stored(api, f"{GAME}/levels/hills") == LEVEL | {"goals": [small | {"optional": True}], "links": []}


def test_two_branches_merge_mover_by_mover_and_clash_over_one_path(api):
    first, second = lifts(2)
    base = HILLS | {"movers": [first, second]}
    high, far = ({"path": [[0, 0, 0], [1, dx, dy], [3, 0, 0]]} for dx, dy in ((0, 64), (200, 0)))
    ok(api.put(CAVE, json=base | {"movers": [first | high, second]}))

    def push(movers):
        old, new = (
            {"format": 2, "profiles": [], "levels": [each | {"name": "cave"}]} for each in (base, base | movers)
        )
        return api.post(f"{GAME}/import", json=new | {"against": old})

    [clash] = refused(push({"movers": [first | far, second]}), 409)["errors"]
    assert clash["pointer"] == "/levels/0/movers"
    ok(push({"movers": [first, second | far]}))
    assert stored(api) == HILLS | {"movers": [first | high, second | far]}
