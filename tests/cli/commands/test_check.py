import json
from pathlib import Path
from xml.etree import ElementTree

import pytest

from tests.cli.terminal import as_json, error_of, printed, put, run
from tests.support.examples import GRENADE, HERO, WALL, ok

pytestmark = pytest.mark.usefixtures("desk")

WALLED = HERO | {"name": "hero", "revision": 7, "checks": [WALL]}


def export_of(*profiles, encoding="utf-8", **settings):
    Path("p.json").write_text(json.dumps({"format": 1, "settings": settings, "profiles": profiles}), encoding)


def test_a_failed_check_exits_1_and_still_writes_the_files_for_ci(tmp_path, impostor):
    export_of(WALLED, GRENADE | {"name": "grenade"}, fps=[30, 144])

    text = printed("check p.json --junit out.xml --html out.html", exits=1)

    failure = "clears the 2.3 m wall: fails at 30 fps, where the jump peaks at 2.20"
    assert "FAIL  hero@7" in text
    assert "1 of 2 profiles with checks" in text
    assert failure in text
    assert failure in ElementTree.parse("out.xml").find(".//failure").get("message")
    assert failure in Path("out.html").read_text("utf-8")
    assert not impostor.requests
    assert not (tmp_path / "data").exists()


@pytest.mark.parametrize(
    "settings", [{"fps": [144]}, {"loop": {"integrator": "velocity_verlet"}, "encoding": "utf-16"}]
)
def test_the_files_settings_count_and_only_checks_decide(settings):
    export_of(WALLED | {"targets": {"apex_height": 99}}, **settings)

    assert as_json("check p.json")["verdict"] == "pass"


def test_it_finds_exactly_what_the_release_gate_finds(project):
    put(project, "hero", HERO)
    put(project, "hero", WALLED)
    run("export -o p.json")

    assert as_json("check p.json", exits=1)["results"] == ok(project.post("/releases/preview"))["gate"]["results"]


@pytest.mark.parametrize("profiles", [[], [HERO | {"name": "hero"}]])
def test_a_file_with_no_checks_does_not_pass(profiles):
    export_of(*profiles)

    assert "has no checks" in error_of("check p.json")


def test_a_fault_in_the_file_is_named_by_its_place():
    export_of(WALLED | {"checks": [WALL | {"hieght": 2}]})

    assert "/profiles/0/checks/0/hieght" in error_of("check p.json")


@pytest.mark.parametrize("content", ["name,kind,v0,gravity_up\nhero,jump,12,30\n", json.dumps(WALLED), "", "[" * 9999])
def test_any_other_file_is_pointed_to_the_json_export(content):
    Path("other").write_text(content)

    assert "hangtime export" in error_of("check other")


def test_a_crash_inside_the_api_is_one_line_too(monkeypatch):
    export_of(WALLED)
    monkeypatch.setattr("hangtime.judging.gate.Gate.judge", lambda *_: 1 / 0)

    result = run("check p.json", exits=2)

    (line,) = result.output.splitlines()
    assert "ZeroDivisionError" in line


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ('// Tuning\n{"format": 1, "profiles": []}', "no comments"),
        ('```json\n{"format": 1, "profiles": []}\n```', "code fence"),
        ('{"format": "1", "profiles": []}', 'Write `"format": 2`'),
    ],
)
def test_a_slip_in_the_json_is_named(text, cause):
    Path("slip.json").write_text(text)
    assert cause in error_of("check slip.json")


def test_against_an_older_file_it_says_what_moved_and_what_was_removed(impostor):
    low = WALL | {"name": "step", "height": 1}
    variant = {"name": "twin", "base": "hero"}
    export_of(WALLED | {"checks": [WALL, low]}, variant, GRENADE | {"name": "grenade"})
    Path("p.json").rename("old.json")
    export_of(WALLED | {"params": HERO["params"] | {"run_speed": 10}, "checks": [low]}, variant)

    text, changes = printed("check p.json --against old.json"), as_json("check p.json --against old.json")["against"]

    assert "Removed: grenade" in text
    assert f"Removed checks of twin: {WALL['name']}" in text
    assert text.count("(range +25.0%)") == 2
    assert (changes["deleted"], changes["changes"][0]["metrics"].keys()) == (["grenade"], {"range", "landing_speed"})
    assert not impostor.requests


def test_a_fault_in_the_older_file_does_not_hold_up_its_mend():
    export_of(WALLED | {"params": {}})
    Path("p.json").rename("old.json")
    export_of(WALLED, fps=[144])

    assert "Nothing was compared" in run("check p.json --against old.json").stderr
