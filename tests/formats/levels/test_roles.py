"""What a listed name picks, and what a name says by itself."""

import pytest

from hangtime.formats.levels.drawings import Label
from hangtime.formats.levels.roles.words import meaning_of
from tests.formats.levels.helpers import built, painted, tile

FILE = painted(
    {"Ground": "1 2 3 . . .", "Lava": ". . . 1 4 .", "Back/drop": ". . . . . 1"},
    tile(0, "collides"),
    tile(1, "collides", "thin"),
    tile(2, kind="Rock"),
)


def drawn(**lists):
    """A character for each column."""
    columns = ["."] * 6
    for box in built(FILE, **lists).level["boxes"]:
        for column in range(box["x"] // 16, (box["x"] + box["w"]) // 16):
            columns[column] = {None: "#", "one_way": "-", "hazard": "^"}[box.get("type")]
    return "".join(columns)


@pytest.mark.parametrize(
    ("lists", "expected"),
    [
        ({"solid": "collides"}, "##.#.#"),
        ({"solid": "Ground/collides"}, "##...."),
        ({"solid": "back/DROP/collides"}, ".....#"),
        ({"solid": "collides", "ignore": "Back/drop"}, "##.#.."),
        ({"solid": "art:1-2"}, ".##..."),
        ({"solid": "gid:1-900", "one_way": "gid:2"}, "#-####"),
        ({"one_way": "gid:1-4", "solid": "gid:2"}, "-#----"),
        ({"solid": "Ground/art:0", "hazard": "art:0"}, "#..^.^"),
        ({"solid": "collides", "hazard": "Lava"}, "##.^^#"),
        ({"solid": "collides,Lava/collides", "hazard": "Lava"}, "##.#^#"),
        ({"solid": "art", "one_way": "thin", "hazard": "Lava"}, "#-#^^#"),
        ({"solid": "Rock", "ignore": "Ground"}, "..#..."),
        ({"solid": "Ground/collides", "one_way": "thin"}, "#-...."),
    ],
    ids=str,
)
def test_any_rule_can_be_said(lists, expected):
    assert drawn(**lists) == expected


@pytest.mark.parametrize(
    ("names", "sense", "is_sure"),
    [
        ("Walls GROUND_2 groundtiles StoneWall", "terrain", True),
        ("isSolid Collision_Layer wall_colliders", "collision", True),
        ("OneWay one_way_platforms jumpthru semi-solid", "one_way", True),
        ("Spikes killzone KillFloor type=lava", "hazard", True),
        ("BreakableWall wall_secret GroundEnemy", None, False),
        ("LavaFall damage=2 Trap", "hazard", False),
        ("NoCollision FakeWall collides=false", "unlike", False),
        ("Wall_shadows BGWalls LavaBackground", "backdrop", True),
        ("Legend Goo 壁 Keyboard", None, False),
        ("img=stone_wall.png Collisions=3", "", True),
    ],
)
def test_a_name_is_sure_only_if_all_of_it_is_known(names, sense, is_sure):
    for name in names.split():
        meaning = meaning_of(Label("value" if name[-2:] == "=3" else "property", name))
        assert (name, meaning.is_sure, sense and meaning.sense) == (name, is_sure, sense)
