import csv
from pathlib import Path
from xml.etree import ElementTree

import pytest

from tests.cli.terminal import as_json, error_of, printed, put, rows_of, run
from tests.support.examples import GRENADE, HERO, WALL, hero


@pytest.fixture(autouse=True)
def profiles(project):
    put(project, "hero", HERO)
    put(project, "grenade", GRENADE)


def test_a_failing_report_exits_1_with_its_reasons_advice_and_files():
    text = printed("report run --junit r.xml --html r.html --csv r.csv", exits=1)

    assert "PASS  grenade@1" in text
    assert "apex_height varies by 6.60%" in text  # (2.35851 - 2.2) / 2.4
    assert "Advice: With velocity Verlet" in text
    assert ElementTree.parse("r.xml").getroot().get("failures") == "1"
    assert "<svg" in Path("r.html").read_text("utf-8")
    assert len(list(csv.DictReader(Path("r.csv").read_text("utf-8-sig").splitlines()))) == 2 * 3


def test_a_fixed_tick_passes_until_drift_itself_is_limited():
    run("report run hero --tick-rate 60")
    run("report run hero --tick-rate 60 --max-drift-percent 4.2")
    run("report run hero --tick-rate 60 --max-drift-percent 4.1", exits=1)  # 0.1 of 2.4


def test_past_reports_are_listed_filtered_and_shown():
    run("report run --label 'build 1'", exits=1)
    made = as_json("report run grenade --fps 50 --jitter 0.2")

    def ids(filters):
        return [each["id"] for each in as_json(f"report list {filters}")]

    assert (ids(""), ids("--limit 1"), ids("--fps 50"), ids("--since 2999-01-01")) == ([2, 1], [2], [2], [])
    assert ids("--verdict fail") == ids("--label 'build 1'") == ids("--profile hero --min-drift-percent 8") == [1]
    assert rows_of(printed("report list"))["1"][:5] == ["fail", "1", "of", "2", "8.33%"]
    assert as_json("report show 2") == made
    assert "FAIL  Report 1" in printed("report show 1")


def test_a_report_launches_from_an_uploaded_capture(project):
    put(project, "hero", HERO | {"checks": [WALL]})
    Path("frames.csv").write_text("5\n" * 400 + "100\n" + "5\n" * 400)

    assert "801 frames" in printed("capture upload boss frames.csv")
    assert rows_of(printed("capture list"))["boss"][0] == "801"
    text = printed("report run hero --fps 200 --capture boss", exits=1)

    assert "of jumps on the capture" in text
    assert "with a frame of 100 ms" in text


def test_a_capture_of_several_applications_asks_for_one_by_its_flag():
    Path("frames.csv").write_text("Application,MsBetweenPresents\n" + "a.exe,10\nb.exe,20\n" * 5)

    assert "Set --application to one of: a.exe, b.exe" in error_of("capture upload boss frames.csv")
    assert as_json("capture upload boss frames.csv --application b.exe")["mean_fps"] == pytest.approx(50)


def test_a_file_that_cannot_be_written_is_refused_before_any_work():
    assert "no folder" in error_of("report run --junit missing/r.xml")
    assert as_json("report list") == []


def test_against_exits_1_only_on_a_new_failure_or_a_move(project):
    run("report run --label nightly", exits=1)
    assert "Against report 1 (nightly): 0 new failures, 0 fixed, 0 metrics moved" in printed("report run --against 1")

    put(project, "hero", hero(v0=12.6) | {"tags": ["player"]})
    moved = printed("report run --against nightly --tag player", exits=1)
    assert "Moved: hero: apex_height as designed went from 2.4 to 2.646" in moved
    run("report run --against nightly --moved-percent 20")

    put(project, "hero", HERO | {"checks": [WALL]})
    assert f"New failure: hero: {WALL['name']}" in printed("report run --against nightly", exits=1)
    assert "No report has the id or label `weekly`" in error_of("report run --against weekly")


def test_against_repeats_the_conditions_and_a_failure_under_others_is_neither_new_nor_fixed(project):
    put(project, "hero", HERO | {"checks": [WALL]})
    run("report run hero --fps 30 --label slow", exits=1)
    assert "FAIL  hero" in printed("report run hero --against slow")

    text = printed("report run hero --against slow --fps 120 --label fast --junit r.xml --html r.html")
    assert "0 fixed" in text
    for output in (text, Path("r.xml").read_text(), Path("r.html").read_text()):
        assert "was 30 fps, and is 120 fps" in output
        assert "Failed, and was not tested again" in output
    text = printed("report run hero --against fast --no-same-conditions", exits=1)
    assert "Fails, and was not tested before: hero" in text
    assert "0 new failures" in text


def test_advice_for_the_projects_loop_is_printed_once(project):
    put(project, "twin", HERO)
    text = printed("report run", exits=1)
    assert text.count("With velocity Verlet") == 1
    assert "all of these 2 profiles would pass" in text
    assert "Engine: custom." in text


def test_profiles_are_sorted_bounded_and_filtered_by_their_checks(project):
    put(project, "weak", hero(v0=9) | {"checks": [WALL], "tags": ["enemy"]})

    def names(options):
        return [each["name"] for each in as_json(f"profile list {options}")]

    assert names("--sort -apex_height") == ["grenade", "hero", "weak"]
    assert names("--min airtime=0.6 --max apex_height=2.4") == ["hero"]
    assert (names("--failing"), names("--passing")) == (["weak"], ["grenade", "hero"])
    assert "Did you mean `airtime`?" in error_of("profile list --min airtim=1")
    assert as_json("profile tags") == [{"tag": "enemy", "count": 1}]
