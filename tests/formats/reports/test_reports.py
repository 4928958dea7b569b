"""The JUnit and CSV forms, of reports that the service really made."""

import csv
import io
import json
from xml.etree import ElementTree

import pytest

from hangtime.formats.reports.as_csv import report_csv
from hangtime.formats.reports.as_html import report_html
from hangtime.formats.reports.as_junit import report_junit
from tests.storage.keep_stores import KEPT
from tests.support.examples import GAME, GRENADE, HERO, WALL, ok, save

STEP = {"name": "=clears <a> \x01step", "type": "reach", "height": 1}


def rendered(api, file_type, **request):
    report = ok(api.post(f"{GAME}/reports", json={"fps": [30, 144]} | request))
    return api.get(f"{GAME}/reports/{report['id']}", params={"format": file_type}).content


def table(data):
    return list(csv.DictReader(io.StringIO(data.decode("utf-8-sig"))))


def test_junit_has_a_case_for_each_check_and_fails_only_those_that_failed(api):
    save(api, "hero", HERO | {"checks": [WALL, STEP]})
    save(api, "grenade", GRENADE)
    root = ElementTree.fromstring(rendered(api, "junit", tolerance_percent=50))
    assert [root.get(count) for count in ("tests", "failures", "errors")] == ["4", "1", "0"]
    (failed,) = root.iterfind(".//testcase[failure]")
    assert (failed.get("classname"), failed.get("name")) == ("hero", "check: clears the 2.3 m wall")
    assert "fails at 30 fps" in failed[0].get("message")
    assert "With velocity Verlet" in failed[0].text


def test_junit_fails_a_profile_that_varies_too_much_without_any_check(api):
    save(api, "hero", HERO)
    (case,) = ElementTree.fromstring(rendered(api, "junit", tolerance_percent=1)).iter("testcase")
    assert case.get("name") == "drift"
    assert "apex_height varies" in case.find("failure").get("message")


def test_csv_has_a_row_for_each_rate_with_numbers_as_numbers(api):
    save(api, "hero", HERO | {"checks": [WALL]})
    slow, fast = table(rendered(api, "csv"))
    numbers = [float(slow[f"apex_height_{part}"]) for part in ("exact", "simulated", "drift", "drift_percent")]
    assert numbers == pytest.approx([2.4, 2.2, -0.2, -100 / 12])
    assert [(float(row["fps"]), row["failed_checks"]) for row in (slow, fast)] == [(30, WALL["name"]), (144, "")]


def test_csv_keeps_text_from_running_as_a_formula(api):
    save(api, "hero", HERO | {"unit": "@px", "checks": [WALL | {"name": "=1+1"}]})
    row = table(rendered(api, "csv", label="-nightly"))[0]
    assert (row["unit"], row["failed_checks"], row["label"]) == ("'@px", "'=1+1", "'-nightly")
    assert row["reasons"].startswith("'=1+1: fails")


def test_csv_ends_with_a_row_for_the_capture(api):
    save(api, "hero", HERO | {"checks": [WALL]})
    ok(api.put(f"{GAME}/captures/slow", content="50\n" * 100))
    row = table(rendered(api, "csv", capture="slow"))[-1]
    assert (row["source"], row["failed_checks"]) == ("capture", WALL["name"])
    assert [float(row["fps"]), float(row["apex_height_simulated"])] == pytest.approx([20, 2.4 - 12 / 20 / 2])


def test_every_form_gives_each_metric_its_own_worst_on_a_capture(api):
    save(api, "hero", HERO)
    ok(api.put(f"{GAME}/captures/hitch", content="2\n" * 500 + "100\n" + "2\n" * 500))
    request = {"fps": [144], "capture": "hitch", "max_drift_percent": 5, "limit_covers_capture": False}
    (result,) = ok(api.post(f"{GAME}/reports", json=request))["results"]
    longest, exact = result["capture"]["airtime"]["max"], result["exact"]["airtime"]
    assert longest > exact > result["capture"]["worst"]["simulated"]["airtime"]  # so another launch is its worst
    percent = 100 * (longest / exact - 1)

    assert float(table(rendered(api, "csv", **request))[-1]["airtime_drift_percent"]) == pytest.approx(percent)

    suite = ElementTree.fromstring(rendered(api, "junit", **request))[0]
    stated = suite.find(".//property[@name='capture_airtime_drift_percent']").get("value")
    assert float(stated) == pytest.approx(percent, abs=0.01)
    assert "into the capture, and the limit is 5%" in suite.findtext("system-out")

    html = rendered(api, "html", **request).decode()
    assert f"+{percent:.1f}%" in html
    assert "5%, which does not cover the capture" in html
    assert 'class="heat-3"' in html  # 5% or more: the hitch costs the apex g * dt² / 2, which is 6%


def test_a_report_that_the_first_version_stored_shows_its_capture_in_every_form():
    known = json.loads((KEPT / "0001" / "known.json").read_text("utf-8"))
    report = json.loads(known["bytes"]["reports/1"])
    assert "capture_drift_percent" not in report

    assert b"The worst drift on the capture is" in report_html(report)
    assert b"capture_range_drift_percent" in report_junit(report)
    assert table(report_csv(report))[-1]["source"] == "capture"


def test_a_flight_that_the_loop_cannot_finish_is_an_error_in_both_forms(api):
    feather = {"kind": "jump", "params": {"v0": 3, "gravity_up": 1}, "loop": {"round_velocity": True}}
    save(api, "feather", feather)
    assert ElementTree.fromstring(rendered(api, "junit")).get("errors") == "1"
    row = table(rendered(api, "csv"))[0]
    assert (row["verdict"], row["airtime_simulated"], bool(row["error"])) == ("error", "", True)
