import hashlib
from xml.etree import ElementTree

import numpy as np
import pytest

from hangtime import __version__
from hangtime.tuning.reports import archive
from tests.support.examples import GAME, GRENADE, HERO, WALL, faults, hero, ok, refused, save

REPORTS = f"{GAME}/reports"
FIXED_TICK = {"tick_rate": 60}


def report(api, **body):
    return ok(api.post(REPORTS, json=body), 201)


def result(api, **body):
    return report(api, **body)["results"][0]


def upload(api, milliseconds):
    text = "frametime\n" + "".join(f"{each:.3f}\n" for each in milliseconds)
    return ok(api.put(f"{GAME}/captures/deck", content=text)), text


def test_variation_past_the_tolerance_fails(api):
    save(api, "hero", HERO)
    [reason] = result(api, fps=[30, 60], tolerance_percent=4)["reasons"]
    assert reason.startswith("apex_height varies by 4.17%")  # (2.3 - 2.2) / 2.4
    assert result(api, fps=[30, 60])["verdict"] == "pass"


def test_steady_drift_fails_only_when_a_limit_is_given(api):
    save(api, "hero", HERO | {"loop": FIXED_TICK})
    assert result(api, tolerance_percent=0)["verdict"] == "pass"
    assert result(api, max_drift_percent=4.2)["verdict"] == "pass"
    assert "apex_height drifts by 4.17%" in result(api, max_drift_percent=4)["reasons"][0]


def test_a_target_is_missed_in_the_game_even_if_the_design_meets_it(api):
    save(api, "hero", HERO | {"targets": {"apex_height": 2.4}})
    assert result(api, fps=[60])["verdict"] == "pass"
    assert "apex_height is 2.20 at 30 fps" in result(api, fps=[30])["reasons"][0]


def test_a_time_target_is_allowed_one_step(api):
    save(api, "hero", HERO | {"targets": {"apex_time": 0.4}})  # at 30 fps it peaks one step early, which is 8%
    assert result(api, fps=[30], tolerance_percent=1)["verdict"] == "pass"
    save(api, "hero", HERO | {"targets": {"apex_time": 0.41}})
    assert result(api, fps=[30], tolerance_percent=1)["verdict"] == "fail"


def test_one_flight_that_cannot_finish_is_an_error_beside_the_other_results(api):
    save(api, "a", HERO | {"loop": {"round_velocity": True}})
    save(api, "b", HERO)
    made = report(api, fps=[144])
    assert [made["verdict"], *(each["verdict"] for each in made["results"])] == ["error", "error", "pass"]


def test_advice_comes_true_when_it_is_followed(api):
    document = HERO | {"checks": [WALL]}
    save(api, "hero", document)
    advice = result(api)["advice"]
    assert [each["remedy"] for each in advice] == ["velocity_verlet", "fixed_tick", "corrected_params"]
    assert [each["verdict"] for each in advice] == ["pass", "pass", "fail"]  # no parameters can remove variation
    assert advice[1]["drift_percent"] == pytest.approx(100 * 0.1 / 2.4)
    for each in advice:
        save(api, "hero", document | hero(**each["params"]) | {"loop": each["loop"]})
        followed = result(api)
        assert (followed["reasons"], followed["checks"][0]["verdict"]) == (each["reasons"], "pass")


@pytest.mark.both_databases
def test_a_report_is_stored_unchanged_with_what_made_it(api):
    save(api, "hero", HERO)
    _, text = upload(api, [16.7] * 100)
    made = api.post(REPORTS, json={"capture": "deck", "jitter": {"trials": 10}, "label": "build 7"})
    save(api, "hero", hero(v0=13))
    upload(api, [33.3] * 100)
    ok(api.put(GAME, json={"fps": [50]}))

    stored = api.get(f"{REPORTS}/{made.json()['id']}")
    assert stored.content == made.content
    settings = stored.json()["settings"]
    assert settings["capture"]["sha256"] == hashlib.sha256(text.encode()).hexdigest()
    assert (settings["jitter"]["sd"], stored.json()["version"]) == (0.1, __version__)


def test_a_report_can_be_on_old_revisions_a_release_or_a_channel(api):
    ok(api.put(GAME, json={"fps": [50]}))
    save(api, "hero", HERO)
    ok(api.post(f"{GAME}/releases", json={"channel": "live"}))
    ok(api.put(GAME, json={"fps": [75]}))
    save(api, "hero", hero(v0=13))
    save(api, "shot", GRENADE)

    def selected(**body):
        return [(each["profile"], each["revision"], each["rows"][0]["fps"]) for each in report(api, **body)["results"]]

    assert selected() == selected(channel="draft") == [("hero", 2, 75), ("shot", 1, 75)]
    assert selected(profiles=["hero@1"]) == [("hero", 1, 75)]
    assert selected(release=1) == selected(channel="live", profiles=["hero"]) == [("hero", 1, 50)]
    assert "/profiles/0" in faults(api.post(REPORTS, json={"release": 1, "profiles": ["shot"]}))


@pytest.mark.parametrize(
    ("body", "pointer"),
    [
        ({}, "/profiles"),
        ({"profiles": []}, "/profiles"),
        ({"profiles": ["ghost"]}, "/profiles/0"),
        ({"release": 3}, "/release"),
        ({"channel": "live"}, "/channel"),
        ({"capture": "deck"}, "/capture"),
    ],
)
def test_a_report_that_selects_nothing_is_refused(api, body, pointer):
    assert list(faults(api.post(REPORTS, json=body))) == [pointer]
    assert ok(api.get(REPORTS))["items"] == []


@pytest.mark.both_databases
@pytest.mark.parametrize("few", [0, 500], ids=["by walking back", "by gathering"])
def test_reports_are_listed_newest_first_and_filtered(api, monkeypatch, few):
    monkeypatch.setattr(archive, "FEW", few)
    save(api, "hero", HERO)  # drifts 8.3% at 30 fps and 4.2% at 60
    save(api, "shot", GRENADE)  # drifts under 2% at 60
    report(api, fps=[30, 240], profiles=["hero"], label="nightly")
    second = report(api, fps=[60])
    report(api, fps=[59.94], profiles=["shot"], label="nightly")

    def ids(**filters):
        return [item["id"] for item in ok(api.get(REPORTS, params=filters))["items"]]

    assert ids() == [3, 2, 1]
    assert ids(profile="Hero") == [2, 1]
    assert ids(verdict="fail") == ids(min_drift_percent=8) == ids(fps=30, min_drift_percent=8) == [1]
    assert ids(label="nightly") == [3, 1]
    assert ids(fps=59.94) == ids(label="nightly", verdict="pass") == [3]
    assert ids(profile="shot", min_drift_percent=4) == ids(fps=240, min_drift_percent=8) == []
    assert ids(since=second["created_at"]) == [3, 2]
    assert ids(profile="hero", cursor=ok(api.get(REPORTS, params={"profile": "hero", "limit": 1}))["next"]) == [1]


def test_a_report_comes_as_junit_csv_and_html(api):
    save(api, "hero", HERO | {"checks": [WALL]})
    url = f"{REPORTS}/{report(api)['id']}"
    assert "peaks at 2.20" in "".join(ElementTree.fromstring(api.get(f"{url}?format=junit").content).itertext())
    assert "hero" in api.get(f"{url}?format=csv").text
    assert "peaks at 2.20" in api.get(f"{url}?format=html").text
    refused(api.get(f"{url}?format=pdf"), 422)


def test_a_capture_is_flown_from_every_frame_and_the_hitch_is_found(api):
    save(api, "hero", HERO | {"checks": [WALL | {"height": 2.25}]})
    details, _ = upload(api, [10] * 500 + [200] + [10] * 499)  # 100 fps peaks at 2.34, and lands on frame 40 + 1 + 29
    made = result(api, fps=[100], capture="deck")

    assert made["capture"]["launches"] == made["capture"]["simulated_launches"] == 1000 - 70 + 1
    assert made["capture"]["apex_height"]["p50"] == pytest.approx(2.34)
    assert made["capture"]["worst"]["longest_frame_ms"] == pytest.approx(200)
    [failure] = made["checks"][0]["failures"]
    assert failure["fps"] == details["mean_fps"] == pytest.approx(1000 / 10.19)
    assert 20 <= failure["share"] * 931 <= 40  # only launches that are rising at the hitch


def test_a_capture_too_short_for_a_flight_is_an_error(api):
    save(api, "hero", HERO | {"checks": [WALL]})
    upload(api, [16.7] * 10)
    assert result(api, fps=[60], capture="deck")["verdict"] == "error"


@pytest.mark.slow
def test_twenty_minutes_at_144_fps_across_30_profiles(api):
    frames = np.random.default_rng(0).normal(1000 / 144, 0.3, 20 * 60 * 144)
    frames[100_003] = 250
    upload(api, frames)
    for number in range(30):
        checks = [WALL, {"name": "gap", "type": "reach", "distance": 4}]
        save(api, f"p{number}", hero(v0=12 + number / 100, air_jumps=1, coyote_time=0.1) | {"checks": checks})
    save(api, "p0", HERO | {"checks": [WALL]})
    made = report(api, capture="deck", fps=[144])
    assert (made["settings"]["effort"] < 1, made["counts"]["fail"]) == (True, 1)
    for each in made["results"]:
        assert each["capture"]["simulated_launches"] < 30_000 < each["capture"]["launches"]
        assert each["capture"]["worst"]["longest_frame_ms"] == pytest.approx(250)
        # Sampling keeps every launch that meets the hitch, but must not count them for more than they are.
        assert all(failure["share"] < 0.4 * 144 / len(frames) for failure in each["checks"][0]["failures"])


def test_a_loop_that_never_lands_costs_no_other_profile_its_result(api):
    save(api, "a", HERO | {"loop": {"engine": "quake3"}, "checks": [WALL]})
    save(api, "b", HERO)
    upload(api, [6.9] * 20_000)
    stuck, other = report(api, fps=[144, 240], jitter={"trials": 10_000}, capture="deck")["results"]
    assert (stuck["verdict"], stuck["checks"][0]["verdict"], other["verdict"]) == ("error", "error", "pass")
    assert "velocity_verlet" not in [each["remedy"] for each in stuck["advice"]]  # which it has already


def test_no_correction_is_offered_against_an_engines_speed_cap(api):
    in_pixels = hero(v0=640, gravity_up=1800, gravity_down=1800)
    save(api, "hero", in_pixels | {"loop": {"engine": "box2d2"}, "checks": [WALL | {"height": 100}]})
    made = result(api, fps=[30])
    assert [each["remedy"] for each in made["advice"]] == ["velocity_verlet"]  # it has a fixed tick
    assert "speed_capped" in [each["code"] for each in made["warnings"]]


def test_a_target_that_cannot_be_flown_is_an_error_and_no_pass(api):
    rail_gun = {"kind": "projectile", "params": {"v0": 5000, "angle_deg": 1, "gravity": 9.81}}  # 720 s at 45 degrees
    save(api, "shot", rail_gun | {"targets": {"max_range": 10}})
    assert result(api, fps=[60])["verdict"] == "error"


def test_too_much_work_names_what_costs_the_most(api):
    ok(api.put(GAME, json={"fps": {"from": 9000, "to": 9900}}))
    save(api, "hero", hero(air_jumps=2) | {"checks": [WALL]})
    detail = refused(api.post(f"{GAME}/releases", json={}), 422, "too_much_work")["detail"]
    assert "the project's 901 `fps`, and `hero` costs the most" in detail


@pytest.mark.both_databases
def test_the_worst_drift_and_its_filter_count_the_capture(api):
    """A frame of 0.25 s at take-off lifts the hero by 4.5 * 0.25, and the rest of the rise adds 0.3."""
    save(api, "hero", HERO)
    upload(api, [1000 / 60] * 100 + [250] + [1000 / 60] * 100)
    steady, captured = report(api, fps=[60]), report(api, fps=[60], capture="deck")

    assert steady["capture_drift_percent"] is None
    assert captured["worst_drift_percent"] == captured["capture_drift_percent"] >= 100 * (1 - 1.425 / 2.4) - 1e-6
    for query in ("min_drift_percent=40", "min_drift_percent=40&profile=hero"):
        [found] = ok(api.get(f"{GAME}/reports?{query}"))["items"]
        assert (found["id"], found["worst_drift_percent"]) == (captured["id"], captured["worst_drift_percent"])
    assert ok(api.get(f"{GAME}/reports?min_drift_percent=40&fps=60"))["items"] == []


def test_a_capture_past_the_drift_limit_fails_unless_it_is_exempted(api):
    save(api, "hero", HERO)
    upload(api, [1000 / 60] * 100 + [250] + [1000 / 60] * 100)
    request = {"fps": [60], "capture": "deck", "max_drift_percent": 5}
    warned, failed = result(api, **request, limit_covers_capture=False), result(api, **request)

    assert (warned["verdict"], warned["warnings"][-1]["code"]) == ("pass", "capture_past_limit")
    assert (failed["verdict"], "into the capture, and the limit is 5%" in failed["reasons"][0]) == ("fail", True)
    assert result(api, **request | {"max_drift_percent": 90})["verdict"] == "pass"


@pytest.mark.both_databases
def test_a_label_is_found_by_its_words_and_a_wildcard_is_only_text(api):
    save(api, "hero", HERO)
    for label in ("Nightly build 412", "100% build_7"):
        report(api, fps=[60], label=label)
    for q, ids in (("BUILD", [2, 1]), ("412 night", [1]), ("%", [2]), ("d_", [2]), ("weekly", [])):
        assert [each["id"] for each in ok(api.get(f"{GAME}/reports", params={"q": q}))["items"]] == ids
