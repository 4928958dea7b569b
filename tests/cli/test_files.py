import json
from pathlib import Path

import pytest

from tests.cli.terminal import HERO_FLAGS, error_of, printed
from tests.physics.fitting.games import Platformer, as_csv, frames
from tests.support.examples import HERO, HERO_PARAMS, LEVEL, WALL, hero

WORD = "żółw"


@pytest.fixture
def polish_files():
    trace = as_csv(Platformer(HERO_PARAMS).record(frames(45)))
    files = {
        "sheet.csv": f"name,v0,gravity_up\n{WORD},12,30\n",
        "capture.csv": f"Application,FrameTime\n{WORD}.exe,16\n",
        "trace.csv": f"{WORD}\n{trace}",
        "plain.csv": trace,
        "hero.json": HERO | {"description": WORD},
        "export.json": {"format": 1, "profiles": [hero(v0=14) | {"name": WORD, "checks": [WALL]}]},
        "level.json": LEVEL | {"goals": [LEVEL["goals"][0] | {"name": WORD}]},
    }
    for name, content in files.items():
        Path(name).write_text(json.dumps(content, ensure_ascii=False) if ".json" in name else content, "windows-1250")


@pytest.mark.parametrize(
    ("command", "shows"),
    [
        ("import sheet.csv", WORD),
        ("import export.json", WORD),
        ("check export.json", WORD),
        ("profile save hero --file hero.json", WORD),
        ("capture upload run capture.csv", WORD),
        ("trace upload run trace.csv", "45.0 fps"),
        ("verify hero.json plain.csv", "PASS"),
        ("level save cave --file level.json", "Saved"),
        ("level import level.json", "Created: level"),
        (f"level routes level.json {HERO_FLAGS} --run-speed 8", WORD),
    ],
)
def test_a_file_in_a_code_page_is_refused_until_its_encoding_is_named(project, polish_files, command, shows):
    assert "--encoding NAME" in error_of(command)
    assert "not a known encoding" in error_of(f"{command} --encoding rot13")
    assert shows in printed(f"{command} --encoding windows-1250")
