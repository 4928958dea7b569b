import json

import pytest

from tests.cli.terminal import HERO_FLAGS, as_json, error_of, printed, rows_of, run

pytestmark = pytest.mark.usefixtures("project")


def test_a_variant_is_saved_by_flags_and_shows_where_each_number_comes_from():
    run(f"profile save hero {HERO_FLAGS} --values damage=10,dash-speed=4 --engine unity_2d")
    shown = rows_of(printed("profile save winged --base hero --scale v0=1.5,values.dash-speed=2 --run-speed 9"))
    assert shown["v0"] == ["18", "m/s", "hero", "x", "1.5"]
    assert (shown["run_speed"][2:], shown["damage"], shown["dash-speed"][0]) == (["its", "own"], ["10", "hero"], "8")

    changed = as_json("profile save winged --unset scale.v0 --unset run-speed --values damage=1 --substeps 2")
    assert (changed["params"], changed["scale"], changed["values"]) == ({}, {"values.dash-speed": 2}, {"damage": 1})
    assert changed["loop"] == {"engine": "unity_2d", "substeps": 2}
    assert "is the base of `winged`" in error_of("profile delete hero")


def test_values_alone_make_a_set():
    assert "a set of values" in printed("profile save economy --values CoinValue=5")
    assert rows_of(printed("profile save economy --values CoinValue=6"))["values.CoinValue"] == ["5", "6"]
    assert [each["name"] for each in as_json("profile list --kind values")] == ["economy"]
    assert "economy" in printed("profile list --kind values")


def test_a_profile_is_duplicated_renamed_deleted_and_found_again():
    run(f"profile save hero {HERO_FLAGS}")
    run("profile duplicate hero twin")
    assert as_json("profile rename twin knight")["aliases"] == ["twin"]
    assert "no alias `hero`" in error_of("profile drop-alias knight hero")
    assert as_json("profile drop-alias knight twin")["aliases"] == []
    run("profile delete knight")
    assert rows_of(printed("profile deleted"))["knight"][:2] == ["3", "jump"]


def test_an_adjustment_says_what_it_did_and_how_to_undo_it():
    run(f"profile save wolf {HERO_FLAGS} --tag enemy")
    assert "(airtime +10.0%)" in printed("adjust --tag enemy --scale airtime=1.1 --dry-run")
    assert "hangtime undo 1" in printed("adjust wolf --scale v0=2")
    assert rows_of(printed("undo"))["1"][0] == "adjustment"
    assert "wolf: v0 24 -> 12" in printed("undo 1")


def test_a_file_that_was_read_before_a_rename_saves_to_the_renamed_profile(tmp_path):
    read = as_json(f"profile save hero {HERO_FLAGS}")
    (file := tmp_path / "hero.json").write_text(json.dumps(read | {"description": "Edited"}))
    run("profile rename hero knight")
    assert "renamed `knight`" in error_of("profile save hero --revision 1 --v0 9")
    saved = as_json(f"profile save hero --file {file}")
    assert (saved["name"], saved["description"], saved["aliases"]) == ("knight", "Edited", ["hero"])
