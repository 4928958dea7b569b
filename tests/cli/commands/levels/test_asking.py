"""An import that has a question, at a terminal and in a script."""

import json
import os
import pty
import shutil
import subprocess
import sys
from pathlib import Path

from tests.api.levels.test_asking import DATA
from tests.api.levels.test_authored import HILL
from tests.cli.terminal import as_json, error_of, printed, run
from tests.formats.levels.helpers import painted, thing
from tests.support.examples import HERO, LEVEL


def pasted(line):
    """Runs the command that `line` prints as it fails."""
    [command] = (each for each in printed(line, 2).splitlines() if each.startswith("  hangtime "))
    return printed(command.removeprefix("  hangtime "))


def test_a_script_gets_a_command_to_paste_with_its_own_options_in_it(project):
    shutil.copy(DATA / "unnamed-terrain.ldtk", "my world.ldtk")
    line = "level import 'my world.ldtk' --scale 16 --profiles ''"
    assert [each["name"] for each in as_json(line, 2)["undecided"]] == ["Platform", "Tiles=1"]
    assert "in doubt" in printed(f"{line} --dry-run")

    assert "To go back: hangtime undo 1" in pasted(line)

    assert [box["w"] for box in as_json("level show room")["boxes"]] == [14, 2]
    assert as_json("level import 'my world.ldtk'")["unchanged"] == ["room"]


def test_a_terminal_is_asked(project):
    ours, theirs = pty.openpty()
    os.write(ours, b"wet\n Hazard \n")
    command = [sys.executable, "-m", "hangtime", "level", "import", DATA / "water.ldtk"]
    done = subprocess.run(command, stdin=theirs, capture_output=True, text=True, check=True, timeout=60)
    for each in (ours, theirs):
        os.close(each)

    assert done.stderr.count("Water (10)") == 2
    assert as_json("level show room")["boxes"][-1] == {"x": 32, "y": 0, "w": 160, "h": 16, "type": "hazard"}


def test_a_shift_in_doubt_gets_a_command_too(project):
    Path("cave.txt").write_text(HILL)
    printed("level import cave.txt")
    printed("level goal cave roof --at 2,3,1,1")
    Path("cave.txt").write_text("......-...\n.#......S.\n..........\n.###..####")
    assert "Updated: cave" in pasted("level import cave.txt")


def test_a_tiled_world_is_sent_with_the_maps_that_its_pattern_fits(project):
    for name, things in {"m0_0": [thing(1, "Player", 0, 0)], "m1_0": [], "other": []}.items():
        Path(f"{name}.tmx").write_text(painted({"Ground": ". . / 1 1"}, things=things))
    Path("all.world").write_text(json.dumps({"patterns": [{"regexp": r"m(\d+)_(\d+)", "multiplierX": 32}]}))

    reply = as_json("level import all.world --join")

    assert (reply["created"], reply["joined"]) == (["m0_0"], {"m0_0": ["m0_0", "m1_0"]})


def test_goals_links_and_movers_are_authored_one_at_a_time(project):
    project.put("profiles/hero", json=HERO)
    project.put("levels/cave", json=LEVEL | {"profiles": ["hero"], "goals": [LEVEL["goals"][0] | {"optional": True}]})

    for change in (
        "goal cave exit --required",
        "goal cave roof --at -1,4,1,2",
        "goal cave roof --only hero",
        "link cave door --from 0,0,1,2 --to 7,2.25",
        "mover cave lift --at 2,1,2,0.5 --by 3,4 --speed 1",
        "mover cave lift --speed 2",
    ):
        assert printed(f"level {change}").startswith("Saved cave@")

    level = as_json("level show cave")
    assert [(each["x"], each["optional"], each.get("only")) for each in level["goals"]] == [
        (8, False, None),
        (-1, False, ["hero"]),
    ]
    assert level["links"] == [{"name": "door", "from": {"x": 0, "y": 0, "w": 1, "h": 2}, "to": {"x": 7, "y": 2.25}}]
    assert level["movers"][0]["path"] == [[0, 0, 0], [2.5, 3, 4], [5, 0, 0]]
    assert "Did you mean `exit`? To add it, give --at" in error_of("level goal cave exitt --required")
    assert "4 numbers" in error_of("level goal cave top --at 1,2")
    run("level link cave door --remove")
    assert as_json("level show cave")["links"] == []


def test_a_warning_that_levels_share_is_said_once(project):
    for name in ("one", "two"):
        Path(f"{name}.txt").write_text("S.\n##\n")
    [warning] = (each for each in printed("level import one.txt two.txt").splitlines() if "has no goal" in each)
    assert "one, two: It has no goal" in warning


def test_the_command_for_levels_that_differ_keeps_what_each_was_told(project):
    things = [thing(1, "Player", 0, 0), thing(2, "Platform", 16, 0)]
    for name, role in (("a", "solid Ground,Platform --start Player"), ("-b", "one-way Platform")):
        Path(f"{name}.tmx").write_text(painted({"Ground": ". . / 1 1"}, things=things))
        printed(f"level import ./{name}.tmx --{role}")
    Path("-b.tmx").write_text(painted({"Ground": ". . / 1 1", "Water": ". . / . 2"}, things=things))

    assert "Unchanged: b, a" in pasted("level import a.tmx ./-b.tmx")
