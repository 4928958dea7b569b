import json

import pytest

from tests.cli.terminal import as_json, error_of, printed, put, rows_of, run
from tests.support.examples import GRENADE, HERO, LEVEL, WALL, hero, ok

pytestmark = pytest.mark.usefixtures("project")


def test_the_gate_refuses_with_exit_1_until_it_is_forced(project):
    put(project, "hero", HERO | {"checks": [WALL]})

    for option in ("--dry-run", ""):
        assert "fails at 30 fps, where the jump peaks at 2.20" in printed(f"release create {option}", exits=1)
    assert as_json("release create", exits=1)["code"] == "checks_failed"
    assert as_json("release list") == []

    assert "forced past: checks_failed" in printed("release create --channel live --force-reason Demo")
    assert rows_of(printed("release list"))["1"][0] == "live"


def test_a_dry_run_shows_the_changes_and_stores_nothing(project):
    put(project, "hero", HERO)
    assert "the gate tested nothing" in printed("release create --channel live")
    put(project, "hero", hero(v0=13))
    put(project, "grenade", GRENADE)

    rows = rows_of(printed("release create --channel live --dry-run"))

    assert (rows["hero:"][:4], rows["Added:"]) == (["v0", "12", "->", "13;"], ["grenade"])
    assert rows_of(printed("release create --channel live --dry-run --verbose"))["v0"] == ["12", "13"]
    assert rows_of(printed("release diff 1"))["hero:"] == rows["hero:"]
    assert "1 profile: hero@1" in printed("release show 1")
    assert len(as_json("release list")) == 1


@pytest.mark.parametrize("option", ["", "--dry-run"])
def test_breaking_old_builds_is_an_error_that_names_the_flag(project, option):
    put(project, "hero", HERO)
    run("release create --channel live")
    put(project, "hero", HERO | {"unit": "px"})

    assert "--force-reason" in error_of(f"release create --channel live {option}")


def test_a_hotfix_changes_only_the_profiles_named(project):
    for v0 in (12, 13):
        put(project, "hero", hero(v0=v0))
        put(project, "enemy", hero(v0=v0))
        run("release create")

    fixed = as_json("release create hero@2 --base 1")

    assert fixed["profiles"] == [{"name": "enemy", "revision": 1}, {"name": "hero", "revision": 2}]


def test_each_rollback_goes_further_back_and_skips_what_was_rolled_back_or_never_served(project):
    def rolled_back():
        run("release rollback --channel live")
        return ok(project.get("/channels/live"))["release"]

    def publish(v0, channel="live"):
        put(project, "hero", hero(v0=v0))
        run(f"release create --channel {channel}")

    for v0, channel in ((11, "live"), (12, "live"), (13, "beta"), (14, "live")):
        publish(v0, channel)
    assert rolled_back() == 2
    publish(15)
    publish(15)  # sent twice, so the release before it is no way back

    assert [rolled_back(), rolled_back()] == [2, 1]
    assert "release publish" in error_of("release rollback --channel live")
    assert as_json("release publish 3 --channel live")["release"] == 3


def test_a_hotfix_sets_one_number_on_what_a_channel_serves(project):
    put(project, "hero", HERO)
    run("release create --channel live")
    put(project, "hero", hero(v0=20))

    assert as_json("release create --base live --set Hero:max-fall-speed=18 --channel live")["base"] == 1

    [entry] = ok(project.get("/channels/live/bundle"))["jumps"]
    assert (entry["v0"], entry["max_fall_speed"]) == (12, 18)
    assert "undo" in error_of("release create --base 1 --set hero:drag=1 --channel live")
    assert as_json("release create --base live --set hero:steering=linear")["base"] == 2
    assert "PROFILE:NAME=NUMBER" in error_of("release create --base live --set v0=3")


def test_a_dry_runs_digest_ships_only_what_it_showed(project):
    put(project, "hero", HERO)
    digest = printed("release create --channel live --dry-run").split()[-1]
    put(project, "hero", hero(v0=9))

    assert "changed since that preview" in error_of(f"release create --channel live --digest {digest}")


def test_a_publish_whose_reply_is_lost_is_sent_again_with_its_digest(misled, monkeypatch):
    monkeypatch.setenv("HANGTIME_URL", misled.url)
    misled.says({"digest": "seen"})
    misled.says(b"{", content_length=99)
    made = {"number": 4, "channel": "live", "profile_count": 1, "report_id": 1, "base": None}
    misled.says(made | {"overrode": [], "unjudged": [], "warnings": []}, 201)

    assert as_json("release create --channel live")["number"] == 4
    assert [json.loads(request.body).get("digest") for request in misled.requests] == [None, "seen", "seen"]


def test_a_promotion_meets_the_gate_and_a_reason_covers_only_what_it_names(project):
    put(project, "hero", hero(v0=13) | {"checks": [WALL]})
    run("release create --channel live")
    put(project, "hero", HERO | {"checks": [WALL], "unit": "px"})
    run("release create --channel beta --force-reason Testing")
    promote = "release publish 2 --channel live"

    assert "also refused for breaks_old_builds" in printed(promote, exits=1)
    assert "peaks at 2.20" in printed(f"{promote} --dry-run", exits=1)
    for option in ("", "--dry-run"):
        assert "changes its unit" in error_of(f"{promote} --force-reason Yes --overrides checks_failed {option}")
    assert as_json(f"{promote} --force-reason Yes")["release"] == 2


def test_a_rollout_is_listed_and_a_rollback_ends_it(project):
    for v0, option in ((12, "--channel live"), (13, "--channel live"), (14, "")):
        put(project, "hero", hero(v0=v0))
        run(f"release create {option}")

    assert "release 2, and release 3 to 10% of players" in printed("release publish 3 --channel live --percent 10")
    assert rows_of(printed("release list"))["3"][:2] == ["live", "(10%)"]
    assert "release 3 to 10%" in printed("channel list")
    assert printed("release rollback --channel live") == "live now serves release 2.\n"


def test_a_policy_keeps_the_rules_that_are_not_named_and_waits_for_approval(project, monkeypatch):
    run("channel policy live --strict --after beta")
    changed = as_json("channel policy live --approvals 1 --unset after")
    assert changed == {"strict": True, "approvals": 1, "after": None, "fps": None, "revision": 2}
    put(project, "hero", HERO)
    assert "Release 1 is stored" in error_of("release create --channel live")

    put(project, "hero", hero(v0=13))
    assert "Release 2 is stored" in error_of("release create --channel live --notes Floatier")
    assert rows_of(printed("release waiting --channel live"))["2"][-1] == "Floatier"
    run("release withdraw 2 --channel live")
    assert [each["release"]["number"] for each in as_json("release waiting --channel live")] == [1]

    with monkeypatch.context() as colleague:
        colleague.setenv("HANGTIME_TOKEN", as_json("token create Colleague --role designer")["token"])
        assert "has 1 approval" in printed("release approve 1")
        run("release publish 1 --channel live")
        assert "needs the `admin` role" in error_of("channel delete live")
    assert "release publish 1 --channel live" in printed("channel delete live")
    assert as_json("channel list") == []


def test_a_dry_run_names_only_what_changed_and_what_fails(project):
    for number in range(20):
        put(project, f"enemy-{number}", hero(v0=14) | {"checks": [WALL]})
    run("release create --channel live")
    put(project, "enemy-7", hero(v0=9) | {"checks": [WALL]})

    lines = printed("release create --channel live --dry-run", exits=1).splitlines()

    assert [line.count("enemy-7") for line in lines if "enemy" in line] == [1, 1]
    assert len(lines) < 10
    assert rows_of(printed("audit --action channel.moved --limit 1")).popitem()[1][3:5] == ["channel.moved", "live"]


def test_a_lost_goal_exits_1_and_a_smaller_change_is_printed_by_the_publish(project):
    put(project, "hero", hero(v0=13))
    optional = LEVEL | {"profiles": ["hero"], "goals": [LEVEL["goals"][0] | {"optional": True}]}
    ok(project.put("/levels/cave", json=optional))
    run("release create --channel live")
    put(project, "hero", hero(v0=9))
    for option in ("", "--dry-run"):
        assert "hero loses goal `exit` of level `cave`" in printed(f"release create --channel live {option}", exits=1)

    assert "loses the platform at (6, 2.25)" in printed("release create --channel live --force-reason Closed")
    put(project, "hero", hero(v0=13))
    assert "gains goal `exit`" in printed("release create --channel live")


def test_a_release_that_would_undo_a_hotfix_says_how_to_keep_it(project):
    put(project, "hero", HERO)
    run("release create --channel live")
    run("release create --base live --set hero:v0=13 --channel live")
    for option in ("--dry-run", ""):
        offered = error_of(f"release create --channel live {option}").rpartition(": hangtime ")[2]
    assert "hero: v0 12 -> 13" in printed(offered)
    assert "serves it to 10% of players" in printed("release create --channel live --percent 10")


def test_a_rollback_says_what_fails_in_its_release(project):
    for v0 in (9, 13):
        put(project, "hero", hero(v0=v0) | {"checks": [WALL]})
        run("release create --channel live --force-reason Demo")
    assert "In release 1: hero: clears the 2.3 m wall: fails" in printed("release rollback --channel live")
