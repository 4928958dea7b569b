import json
from pathlib import Path

import pytest

from tests.cli.terminal import as_json, printed, run
from tests.physics.fitting.games import Platformer, as_csv, frames
from tests.support.examples import HERO, HERO_PARAMS, WALL, hero, ok

GODOT, PIXELS = {"engine": "godot_character"}, {"v0": 430, "gravity_up": 1150, "run_speed": 220}


def record(**game):
    for name, fps in (("a.csv", 45), ("Zweiter Lauf ü.csv", 144)):
        Path(name).write_text(as_csv(Platformer(HERO_PARAMS, **game).record(frames(fps))))
    return "a.csv 'Zweiter Lauf ü.csv'"


def test_fit_needs_no_server_and_prints_the_findings_first(desk, impostor):
    assert printed(f"fit {record(forgets=['gravity'])}", exits=1).startswith("FAIL  gravity_per_frame: ")
    assert printed(f"fit {record()} -o hero.json").startswith("PASS")

    assert json.loads(Path("hero.json").read_text()) == {"kind": "jump", "params": HERO_PARAMS, "loop": {}}
    assert not impostor.requests


def test_a_fit_that_fails_is_neither_written_nor_saved(project):
    result = run(f"fit {record(forgets=['gravity'])} -o hero.json --save hero --json", exits=1)

    assert "Nothing was saved" in result.stderr
    assert json.loads(result.stdout)["matched"] is False
    assert not Path("hero.json").exists()
    assert project.get("profiles/hero").status_code == 404


@pytest.mark.parametrize(("rate", "own_loop"), [(60, None), (120, GODOT | {"tick_rate": 120})])
def test_a_row_for_each_tick_keeps_the_projects_engine_and_is_in_pixels(project, rate, own_loop):
    ok(project.put(str(project.base_url).rstrip("/"), json={"loop": GODOT}, headers={"If-Match": "*"}))
    Path("ticks.csv").write_text(as_csv(Platformer(PIXELS).record(frames(rate))))

    run("fit ticks.csv --save hero")

    saved = ok(project.get("profiles/hero"))
    assert (saved["params"], saved["loop"], saved["unit"]) == (PIXELS, own_loop, "px")
    assert saved["resolved"]["loop"]["tick_rate"] == rate


def test_a_refit_keeps_the_profiles_own_loop_its_unit_and_what_no_trace_shows(project):
    unseen, loop = {"coyote_time": 0.1, "air_jumps": 1, "air_jump_v0": 250}, {"tick_rate": 60, "max_dt": 0.2}
    ok(project.put("profiles/hero", json=hero(drag=0.2, **unseen) | {"loop": loop, "unit": "dots"}))
    Path("ticks.csv").write_text(as_csv(Platformer(PIXELS).record(frames(60))))

    run("fit ticks.csv --save hero --overwrite")

    saved = ok(project.get("profiles/hero"))
    assert (saved["params"], saved["loop"], saved["unit"]) == (PIXELS | unseen, loop, "dots")


def test_the_question_that_matters_follows_the_verdict_and_the_rest_take_a_line(desk):
    Path("ticks.csv").write_text(as_csv(Platformer(PIXELS).record(frames(60))))

    lines = printed("fit ticks.csv").splitlines()

    assert lines[1].startswith("WARNING  tick_rate is not settled.")
    assert [line for line in lines if "coyote_time" in line or "max_dt" in line] == lines[-1:]


def test_verify_exits_1_on_a_mismatch(desk):
    files = record()
    Path("right.json").write_text(json.dumps(HERO))
    Path("wrong.json").write_text(json.dumps(hero(v0=12.36)))

    assert printed(f"verify right.json {files}").startswith("PASS")
    lines = printed(f"verify wrong.json {files}", exits=1).splitlines()
    assert lines[0].endswith("of a.csv.")
    assert lines[3].split() == ["v0", "12.36", "12"]


def test_a_bad_file_is_named(desk):
    Path("notes.csv").write_text("name,v0\nhero,12\n")

    assert "notes.csv: This is not a trace" in run(f"fit {record()} notes.csv", exits=2).stderr


def test_a_fit_replaces_a_profiles_numbers_only_when_told_to(project):
    files = record()
    ok(project.put("profiles/hero", json=hero(v0=14, drag=0.2) | {"checks": [WALL]}))
    run(f"verify hero {files}", exits=1)

    assert "--overwrite" in run(f"fit {files} --save hero", exits=2).stderr
    assert printed(f"fit {files} --save hero --overwrite").endswith("Saved hero@2.\n")

    saved = ok(project.get("profiles/hero"))
    assert (saved["params"], saved["checks"]) == (HERO_PARAMS, [WALL])
    run("trace upload nightly a.csv")
    assert [each["name"] for each in as_json("trace list")] == ["nightly"]
    run("verify hero --trace nightly")
    run("verify hero@1 --trace nightly", exits=1)
    run("trace delete nightly")
    assert as_json("trace list") == []
