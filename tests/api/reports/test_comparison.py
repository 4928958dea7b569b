import pytest

from tests.support.examples import GAME, GRENADE, HERO, LEVEL, WALL, faults, hero, ok, save

CHECKED = {"checks": [WALL]}


def report(api, **body):
    return ok(api.post(f"{GAME}/reports", json={"fps": [120], **body}))


def profiles_in(comparison):
    return [sorted({each["profile"] for each in comparison[key]}) for key in ("new_failures", "fixed", "moved")]


@pytest.mark.both_databases
def test_a_comparison_names_what_broke_what_was_fixed_and_what_moved(api):
    before = {"breaks": 12, "mends": 11, "stays-broken": 11, "nudged": 12}  # the wall needs about 11.9
    for name, v0 in before.items():
        save(api, name, hero(v0=v0) | CHECKED)
    report(api, label="nightly", profiles=["nudged"])
    last_week = report(api, label="nightly")
    for name, v0 in {"breaks": 11, "mends": 12, "nudged": 12.01, "new": 11}.items():
        save(api, name, hero(v0=v0) | CHECKED)

    made = report(api, against="nightly", label="nightly")
    comparison = made["comparison"]
    assert comparison["against"] == last_week["id"]
    assert profiles_in(comparison) == [["breaks", "new"], ["mends"], ["breaks", "mends"]]
    [apex] = [each for each in comparison["moved"] if (each["profile"], each["metric"]) == ("breaks", "apex_height")]
    assert (apex["fps"], apex["before"], apex["after"]) == (None, pytest.approx(144 / 60), pytest.approx(121 / 60))
    assert apex["percent"] == pytest.approx(-100 * 23 / 144)
    assert ok(api.get(f"{GAME}/reports/{made['id']}")) == made

    assert "nudged" in profiles_in(report(api, against=last_week["id"], moved_percent=0.1)["comparison"])[2]
    assert profiles_in(report(api, against=str(made["id"]), moved_percent=0)["comparison"]) == [[], [], []]


def turns(made):
    keys = ("new_failures", "fixed", "untested_before", "untested_now")
    return [key for key in keys if made["comparison"][key]]


def upload(api, hitch_ms):
    ok(api.put(f"{GAME}/captures/deck", content="8\n" * 200 + f"{hitch_ms}\n" + "8\n" * 200))


# Euler's apex is 2.4 m less 6 / fps: 2.2 at 30 fps, and 2.35 at 120. Each row fails under the first conditions alone.
HARSH_AND_MILD = {
    "rate": (CHECKED, {"fps": [30]}, {}),
    "jitter": (CHECKED, {"jitter": {"sd": 0.1, "spike_chance": 0.1, "trials": 50}}, {}),
    "capture": (CHECKED, {"capture": "deck"}, {}),
    "loop": (CHECKED, {"loop": {"tick_rate": 30}}, {}),
    "variation's rates": ({}, {"fps": [30, 120]}, {}),
    "variation's tolerance": ({}, {"fps": [30, 120]}, {"fps": [30, 120], "tolerance_percent": 20}),
    "no drift limit": ({}, {"max_drift_percent": 1.9}, {}),
    "drift limit": ({}, {"max_drift_percent": 1.9}, {"max_drift_percent": 4}),
    "drift's rate": ({}, {"fps": [30], "max_drift_percent": 4}, {"max_drift_percent": 4}),
    "drift's capture": ({}, {"capture": "deck", "max_drift_percent": 4}, {"max_drift_percent": 4}),
    "exempt capture": (
        {},
        {"capture": "deck", "max_drift_percent": 4},
        {"capture": "deck", "max_drift_percent": 4, "limit_covers_capture": False},
    ),
    "target's rate": ({"targets": {"apex_height": 2.4}}, {"fps": [30]}, {}),
    "target's tolerance": ({"targets": {"apex_height": 2.4}}, {"tolerance_percent": 1}, {}),
}


@pytest.mark.parametrize(("tests", "harsh", "mild"), HARSH_AND_MILD.values(), ids=HARSH_AND_MILD)
def test_other_conditions_neither_fix_nor_break_an_unchanged_profile(api, tests, harsh, mild):
    save(api, "hero", HERO | tests)
    upload(api, 250)
    first = report(api, **harsh)
    repeated = ok(api.post(f"{GAME}/reports", json={"against": 1}))
    assert (first["verdict"], repeated["settings"], turns(repeated)) == ("fail", first["settings"], [])
    assert repeated["comparison"]["differing"] == []

    eased = report(api, against=1, same_conditions=False, **mild)
    assert (eased["verdict"], turns(eased)) == ("pass", ["untested_now"])
    differing = {each["setting"] for each in eased["comparison"]["differing"]}
    assert differing == {name for name in harsh | mild if harsh.get(name) != mild.get(name)}
    assert turns(report(api, against=eased["id"], same_conditions=False, **harsh)) == ["untested_before"]


@pytest.mark.parametrize("tests", [CHECKED, {"targets": {"apex_height": 2.4}}])
def test_what_both_ran_is_still_compared_when_more_is_asked(api, tests):
    more = {"fps": [120, 144], "jitter": {"trials": 20}, "tolerance_percent": 4}
    save(api, "hero", HERO | tests)
    report(api)
    save(api, "hero", hero(v0=11) | tests)
    assert turns(report(api, against=1, **more)) == ["new_failures"]
    broken = report(api)
    save(api, "hero", HERO | tests)
    assert turns(report(api, against=broken["id"], **more)) == ["fixed"]


@pytest.mark.parametrize(
    ("before", "after"),
    [
        (CHECKED, {}),
        (CHECKED, {"checks": [WALL | {"height": 1}]}),
        ({"targets": {"apex_height": 3}}, {}),
        ({"targets": {"apex_height": 3}}, {"targets": {"apex_height": 2}}),
    ],
)
def test_dropping_or_easing_a_test_fixes_nothing(api, before, after):
    save(api, "hero", hero(v0=11) | before)
    report(api)
    save(api, "hero", hero(v0=11) | after)
    made = report(api, against=1)
    assert (made["verdict"], turns(made)) == ("pass", ["untested_now"])


def test_levels_and_profiles_that_one_report_left_out_are_not_compared(api):
    save(api, "hero", hero(v0=2))
    save(api, "grenade", GRENADE)
    ok(api.put(f"{GAME}/levels/pit", json=LEVEL | {"profiles": ["hero"]}))
    assert report(api)["verdict"] == "fail"
    for less in ({"levels": False}, {"profiles": ["grenade"]}):
        made = report(api, against=1, **less)
        assert turns(made) == ["untested_now"]
        assert turns(report(api, against=made["id"], levels=True)) == ["untested_before"]


def test_a_capture_that_was_replaced_or_deleted_fixes_nothing(api):
    save(api, "hero", HERO | CHECKED)
    upload(api, 250)
    report(api, capture="deck")
    upload(api, 9)
    assert turns(report(api, against=1)) == ["untested_now"]
    assert api.delete(f"{GAME}/captures/deck").status_code == 204
    assert turns(report(api, against=1)) == ["untested_now"]


def test_a_chain_of_reports_follows_the_project_only_where_it_grows_stricter(api):
    save(api, "hero", HERO)

    def nightly(against, **settings):
        ok(api.put(GAME, json=settings))
        used = ok(api.post(f"{GAME}/reports", json={"against": against}))["settings"]
        return used["fps"], used["tolerance_percent"]

    nightly(None, fps=[30, 60], tolerance_percent=5)
    assert nightly(1, fps=[60, 144], tolerance_percent=20) == ([30, 60, 144], 5)
    assert nightly(2, fps=[240], tolerance_percent=2) == ([30, 60, 144, 240], 2)


def test_a_change_of_loop_moves_what_is_simulated(api):
    save(api, "hero", HERO)
    report(api, fps=[30, 60])
    moved = report(api, fps=[30, 144], against=1, loop={"integrator": "velocity_verlet"})["comparison"]["moved"]
    [apex] = [each for each in moved if each["metric"] == "apex_height"]
    assert (apex["fps"], apex["before"], apex["after"]) == (30, pytest.approx(2.2), pytest.approx(2.4))


def test_one_more_failing_check_is_new_and_a_rename_is_not(api):
    tricky = WALL | {"name": '"results":[{"profile":"x","revision":'}
    save(api, "old", hero(v0=11) | {"checks": [tricky]})
    report(api, label=tricky["name"])
    ok(api.post(f"{GAME}/profiles/old/rename", json={"to": "new"}))
    assert profiles_in(report(api, against=1)["comparison"]) == [[], [], []]
    save(api, "new", hero(v0=11) | {"checks": [tricky, WALL]})
    [failure] = report(api, against=1)["comparison"]["new_failures"]
    assert [reason.partition(":")[0] for reason in failure["reasons"]] == [WALL["name"]]


def test_a_range_that_was_nothing_has_moved_by_no_percent(api):
    save(api, "hero", hero(run_speed=0))
    report(api)
    save(api, "hero", HERO)
    [moved] = report(api, against=1)["comparison"]["moved"]
    assert (moved["metric"], moved["percent"]) == ("range", None)
    assert "range as designed went from 0 to 5.563" in api.get(f"{GAME}/reports/2?format=html").text


def test_tags_choose_from_the_draft_or_from_a_release(api):
    save(api, "hero", HERO | {"tags": ["Player"]})
    save(api, "grenade", GRENADE | {"tags": ["weapon"]})
    save(api, "wolf", HERO)
    ok(api.post(f"{GAME}/releases", json={}))
    save(api, "wolf", HERO | {"tags": ["player"]})

    def judged(**body):
        return [each["profile"] for each in report(api, **body)["results"]]

    assert judged(tags=["PLAYER"]) == ["hero", "wolf"]
    assert judged(tags=["player", "weapon"], release=1) == ["grenade", "hero"]


@pytest.mark.parametrize(
    ("body", "pointer"),
    [
        *(({"against": wrong}, "/against") for wrong in ("nightly", 7, 0, 1.5, True, [], " ", "9" * 50)),
        ({"moved_percent": 2}, "/moved_percent"),
        ({"tags": ["player", "playr"]}, "/tags/1"),
        ({"tags": ["player"], "profiles": ["hero"]}, "/tags"),
    ],
)
def test_a_bad_choice_is_named_and_stores_nothing(api, body, pointer):
    save(api, "hero", HERO | {"tags": ["player"]})
    assert list(faults(api.post(f"{GAME}/reports", json=body))) == [pointer]
    assert ok(api.get(f"{GAME}/reports"))["items"] == []


@pytest.mark.both_databases
def test_the_gates_runs_can_be_hidden_and_each_report_names_its_engines(api):
    save(api, "hero", hero(v0=14) | CHECKED)
    save(api, "wolf", HERO | {"loop": {"engine": "phaser"}})
    ok(api.post(f"{GAME}/releases", json={}))
    report(api, label="release gate", against=1)

    def listed(query):
        return [(each["id"], each["engines"]) for each in ok(api.get(f"{GAME}/reports?{query}"))["items"]]

    ours, gates = (2, ["custom", "phaser"]), (1, ["custom"])
    assert [listed(query) for query in ("", "gate=false", "gate=true")] == [[ours, gates], [ours], [gates]]


def test_a_remedy_in_the_projects_loop_is_given_once(api):
    for name, document in {"a": HERO, "b": HERO, "weak": hero(v0=9) | CHECKED, "own": HERO | {"loop": {}}}.items():
        save(api, name, document)
    made = report(api, fps=[30, 240])
    assert {each["remedy"]: (each["mends"], each["leaves"]) for each in made["advice"]} == {
        "velocity_verlet": (["a", "b"], ["weak"]),
        "fixed_tick": (["a", "b"], ["weak"]),
    }
    assert api.get(f"{GAME}/reports/1?format=html").text.count("With a fixed tick") == 2  # the other is for `own`


@pytest.mark.parametrize(
    ("loop", "remedies"),
    [
        ({"integrator": "velocity_verlet"}, ["fixed_tick"]),
        ({"engine": "godot_character"}, ["velocity_verlet"]),
        ({"engine": "phaser"}, ["velocity_verlet", "fixed_tick"]),  # whose jump logic is in the frame
        ({"engine": "unreal", "tick_rate": 30}, []),
    ],
)
def test_no_remedy_is_one_that_the_loop_has(api, loop, remedies):
    save(api, "weak", hero(v0=9) | CHECKED)
    [result] = report(api, loop=loop)["results"]
    assert [each["remedy"] for each in result["advice"] if each["loop"]] == remedies
