import pytest

from tests.cli.terminal import as_json, error_of, printed, put, rows_of, run
from tests.support.examples import GRENADE, HERO, WALL, hero, ok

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

    assert (rows["v0"], rows["Added:"]) == (["12", "13"], ["grenade"])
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

    put(project, "hero", HERO)
    for channel in ("live", "live", "beta", "live"):
        run(f"release create --channel {channel}")
    assert rolled_back() == 2
    run("release create --channel live")

    assert [rolled_back(), rolled_back()] == [2, 1]
    assert "release publish" in error_of("release rollback --channel live")
    assert as_json("release publish 3 --channel live")["release"] == 3
