from playwright.sync_api import expect

from tests.support.examples import HERO, WALL, hero, ok


def live_speed(project):
    release = project.get("channels/live")["release"]
    return project.get(f"releases/{release}/bundle")["jumps"][0]["v0"]


def test_a_tuning_is_published_refused_mended_and_rolled_back(designer, project):
    project.save("hero", hero(v0=13) | {"checks": [WALL]})
    designer.go("releases")
    designer.sees("The gate passes")
    designer.click("Publish to live")
    designer.click("Publish")
    designer.sees("is up to date")

    project.save("hero", HERO | {"checks": [WALL]})
    designer.page.reload()
    designer.sees("fails at 30 fps")
    expect(designer.page.get_by_role("row").filter(has_text="Launch speed")).to_contain_text("1312")
    expect(designer.role("button", "Publish to live")).to_have_count(0)

    designer.role("link", "hero").click()
    designer.enter("Launch speed", "12.5")
    designer.saved("hero")
    designer.role("link", "Releases").click()
    designer.click("Publish to live")
    designer.field("Notes").fill("A little lower")
    designer.click("Publish")
    designer.sees("now serves release 2")
    assert live_speed(project) == 12.5

    designer.click("Roll back to this")
    expect(designer.page.locator("dialog").get_by_role("row").nth(1)).to_contain_text("12.513")
    designer.click("Roll back")
    designer.sees("now serves release 1")
    assert live_speed(project) == 13


def test_a_gate_that_refuses_after_the_preview_can_be_overridden_with_a_reason(designer, project):
    designer.expect_refusals(409)
    project.save("hero", HERO)
    designer.go("releases")
    designer.click("Publish to live")
    project.save("hero", HERO | {"checks": [WALL]})

    designer.click("Publish")
    designer.sees("fails at 30 fps")
    designer.enter("Reason to override the refusal", "The wall is being lowered")

    designer.sees("Forced by designer: The wall is being lowered")


def test_a_release_that_would_break_old_builds_says_so(designer, project):
    project.save("hero", HERO)
    project.save("boss", HERO)
    project.post("releases", channel="live")
    ok(project.api.delete(f"{project.url}/profiles/boss", headers={"If-Match": "*"}))

    designer.go("releases")

    designer.sees("boss is dropped")
    designer.click("Publish anyway…")
    designer.click("Publish")
    designer.sees("This is needed")
