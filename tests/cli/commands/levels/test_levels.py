import json
from pathlib import Path

from tests.cli.terminal import as_json, error_of, printed, rows_of
from tests.formats.levels.helpers import tmx
from tests.support.examples import HILLS, LEVEL


def test_a_level_is_saved_shown_listed_and_deleted_and_no_save_is_lost(project):
    Path("cave.json").write_text(json.dumps(LEVEL))
    assert printed("level save cave --file cave.json") == "Saved cave@1.\n"
    Path("cave.json").write_text(json.dumps(as_json("level show cave") | {"description": "Dark"}))
    assert printed("level save cave --file cave.json") == "Saved cave@2.\n"

    assert "Nothing was saved" in error_of("level save cave --file cave.json")

    assert rows_of(printed("level show cave"))["exit"] == ["8", "2.25", "1", "0.5", "every", "profile"]
    assert rows_of(printed("level list"))["cave"][:4] == ["2", "-", "2", "1"]
    printed("level delete cave")
    assert as_json("level list") == []


def test_every_part_of_a_level_is_counted_shown_and_saved_back(project):
    Path("hills.json").write_text(json.dumps(HILLS))
    assert rows_of(printed("level import hills.json --dry-run"))["hills"] == ["2", "1", "1", "1", "1", "1", "0"]
    printed("level import hills.json")

    assert printed("level show hills").splitlines()[2:9] == [
        "Body: 12 by 16 with a radius of 6, starting at (16, 0)",
        "Boxes: solid 2",
        "Polygons: solid 1",
        "Also: 1 mover, 1 spring, 0 links",
        "Collisions: slide",
        "Slide: floor_max_angle_deg 50, floor_snap_length 4",
        "Ladders: 1",
    ]
    Path("hills.json").write_text(json.dumps(as_json("level show hills")))
    assert "Nothing changed" in printed("level save hills --file hills.json")


def test_a_refused_save_names_an_option_that_works(project):
    Path("cave.json").write_text(json.dumps(LEVEL))
    printed("level save cave --file cave.json")
    Path("cave.json").write_text(json.dumps(LEVEL | {"description": "Dark"}))

    option = error_of("level save cave --file cave.json").split("to replace it, add ")[1].strip().rstrip(".")

    assert printed(f"level save cave --file cave.json {option}") == "Saved cave@2.\n"


def test_a_map_is_sent_with_the_files_that_it_names(project):
    files = {
        "maps/Ice Cave.tmx": tmx(
            '<objectgroup name="Solid ground"><object id="1" x="0" y="32" width="64" height="16"/>'
            '<object id="2" template="../R&amp;D/hero.tj" x="8" y="32"/></objectgroup>'
        ),
        "R&D/hero.tj": r'{"object": {"gid": 1}, "tileset": {"firstgid": 1, "source": "art\/people.tsx"}}',
        "R&D/art/people.tsx": '<tileset tilewidth="8" tileheight="12"><tile id="0" type="Player"/></tileset>',
    }
    for path, text in files.items():
        Path(path).parent.mkdir(exist_ok=True)
        Path(path).write_text(text)

    plan = printed("level import 'maps/Ice Cave.tmx' --dry-run")

    assert "Suggested: --solid 'Solid ground' --start Player\n" in plan
    assert plan.endswith("Would be created: ice-cave\n")
    assert as_json("level import 'maps/Ice Cave.tmx' --scale 16")["created"] == ["ice-cave"]
    assert as_json("level show ice-cave")["body"] == {"w": 0.5, "h": 0.75}


def test_each_file_that_is_given_is_read_whatever_its_suffix(project):
    for name in ("ok.txt", "one.lvl", "plain"):
        Path(name).write_text("S.G\n###\n")
    Path("written.level").write_text(json.dumps(LEVEL))
    assert as_json("level import ok.txt one.lvl plain written.level")["created"] == ["ok", "one", "plain", "written"]


def test_a_level_keeps_its_name_when_its_namesake_in_another_folder_is_sent_too(project):
    for folder in ("w1", "w2"):
        Path(folder).mkdir()
        Path(folder, "cave.txt").write_text("S.G\n###\n")
    printed("level import w1/cave.txt")
    reply = as_json("level import w1/cave.txt w2/cave.txt")
    assert (reply["unchanged"], reply["created"]) == (["cave"], ["w2.cave"])


def test_an_import_that_skips_every_level_fails(project):
    Path("vault.map").write_text("###\n#.#\n###\n")
    assert "every level was skipped" in error_of("level import vault.map")
