import random

import pytest

from tests.formats.levels.helpers import built, cells_of, entity, ldtk, ldtk_level, sides


def room(picture, *entities, body=(12, 14)):
    file = ldtk(ldtk_level("Room", picture, *entities))
    return built(file, body, solid="wall", one_way="OneWay", hazard="spikes", ladder="ladder", start="Player")


@pytest.mark.parametrize("seed", range(10))
def test_merged_boxes_cover_each_tile_once_and_keep_every_one_way_top(seed):
    chance = random.Random(seed)
    rows = ["".join(chance.choices("#-^.", [6, 3, 1, 2], k=30)) for _ in range(20)]

    boxes = built("\n".join(rows)).level["boxes"]

    for character, kind in {"#": None, "-": "one_way", "^": "hazard"}.items():
        drawn = [(x, y) for y, row in enumerate(reversed(rows)) for x, each in enumerate(row) if each == character]
        assert cells_of(boxes, 1, kind) == sorted(drawn)
    assert {height for *_, height in sides(boxes, "one_way")} == {1}


def test_a_walled_room_is_four_boxes():
    assert len(built("\n".join(["#" * 50, *["#" + "." * 48 + "#"] * 18, "#" * 50])).level["boxes"]) == 4


def test_a_ladder_is_a_ladder_with_a_one_way_top():
    level = room("... .H. .H. .H# .H. ###", entity("Player", 8, 80)).level

    assert sides(level["boxes"], "one_way") == [(16, 64, 16, 16)]
    assert (sides(level["ladders"]), level["links"]) == ([(16, 16, 16, 64)], [])


@pytest.mark.parametrize(
    ("picture", "start"),
    [
        ("#### ...# #... ####", (58, 16)),  # the lower of two doors
        ("#### #..# #..# #.##", (38, 16)),  # the brink of a hole
        ("#.## #..# #..# ####", (22, 16)),  # under a hole in the roof
        ("#### #..^ #..# ####", None),  # not on spikes
        ("#### #..# #..# ####", None),
    ],
)
def test_with_no_start_it_starts_at_the_lowest_place_beside_an_opening(picture, start):
    result = room(picture)

    assert result.level["start"] == (start and dict(zip("xy", start, strict=True)))
    assert [each.code for each in result.cautions] == (["start_guessed"] if start else [])


def test_a_ladder_is_an_opening_even_for_a_body_that_is_wider():
    assert room("##H## #.H.# #.H.# #####", body=(24, 24)).level["start"] == {"x": 40, "y": 16}


def test_the_first_of_several_starts_is_used():
    result = room(".. ##", entity("Player", 8, 16), entity("Player", 24, 16))
    assert (result.level["start"], [each.code for each in result.cautions]) == ({"x": 8, "y": 16}, ["several_starts"])
