"""Making releases: the preview, the gate and hotfixes."""

from playwright.sync_api import expect

from tests.support.examples import HERO, WALL, hero, ok

REASON = "Reason to override the refusal"


def live_jumps(project):
    """Not by the channel's own bundle, which another worker may hold for a moment longer."""
    release = project.get("channels/live")["release"]
    return {each["name"]: each for each in project.get(f"releases/{release}/bundle")["jumps"]}


def test_a_tuning_is_published_refused_mended_and_rolled_back(designer, project):
    project.save("hero", hero(v0=13) | {"checks": [WALL]})
    designer.go("releases")
    designer.sees("The gate passes")
    designer.sees("0.3 m to spare at 30 fps")  # 13² / 60, less Euler's 13 / 60, against 2.3
    designer.click("Publish to live")
    designer.sees("There is no channel live yet")
    designer.click("Publish to a new channel")
    designer.sees("is up to date")

    project.save("hero", HERO | {"checks": [WALL]})
    designer.show_again()
    designer.sees("Out by 0.1 m at 30 fps")
    expect(designer.page.get_by_role("row").filter(has_text="Launch speed")).to_contain_text("1312")
    expect(designer.role("button", "Publish to live")).to_have_count(0)

    project.save("hero", hero(v0=12.5) | {"checks": [WALL]})
    designer.show_again()
    designer.click("Publish to live")
    designer.field("Notes").fill("A little lower")
    designer.click("Publish")
    designer.sees("now serves release 2")
    assert live_jumps(project)["hero"]["v0"] == 12.5

    designer.click("Roll back to 1…")
    expect(designer.page.locator("dialog").get_by_role("row").nth(1)).to_contain_text("12.513")
    designer.click("Roll back")
    designer.sees("now serves release 1")
    assert live_jumps(project)["hero"]["v0"] == 13


def test_a_save_after_the_preview_is_shown_and_never_shipped_unseen(designer, project):
    designer.expect_refusals(412)
    project.save("hero", hero(v0=13) | {"checks": [WALL]})
    project.save("boss", HERO)
    project.post("releases", channel="live")
    project.save("hero", HERO)
    ok(project.api.delete(f"{project.url}/profiles/boss", headers={"If-Match": "*"}))
    designer.go("releases")
    designer.sees("Refused: a check was dropped or loosened")
    designer.sees("boss is dropped")
    designer.click("Publish anyway…")

    project.save("hero", HERO | {"checks": [WALL]})
    designer.enter(REASON, "The boss is cut")
    designer.sees("hero changed since the last preview")
    designer.sees("Refused: a check fails")
    designer.click("Publish")
    designer.sees("This is needed")  # the first reason was for less than this
    assert len(project.get("releases")["items"]) == 1

    with designer.page.expect_request("**/releases") as sent:
        designer.enter(REASON, "The wall is cut too")
    assert sent.value.post_data_json["overrides"] == ["checks_failed", "breaks_old_builds"]
    designer.sees("Forced by designer: The wall is cut too")


def test_a_publish_whose_reply_is_lost_makes_one_release_and_cancel_does_not_pretend(designer, project):
    designer.expect_refusals("ERR_FAILED")
    project.save("hero", HERO)
    designer.go("releases")
    designer.click("Publish to live")
    held = []
    designer.page.route("**/releases", lambda route: held.append(route), times=1)

    designer.click("Publish to a new channel")
    designer.click("Cancel")
    designer.sees("This has been sent")
    assert held[0].fetch().status == 202
    held[0].abort()

    designer.sees("now serves release 1")
    assert len(project.get("releases")["items"]) == 1


def test_a_hotfix_ships_only_what_it_names(designer, project):
    designer.expect_refusals(422)
    project.save("hero", HERO)
    project.post("releases", channel="live")
    project.save("hero", hero(v0=9))
    project.save("boss", HERO)
    designer.go("releases")

    designer.click("Hotfix…")
    designer.select("Change", "max_fall_speed")
    designer.enter("New value", "-1")
    expect(designer.field("New value")).to_have_attribute("aria-invalid", "true")
    designer.field("New value").fill("18")
    designer.click("Add a change")
    designer.role("combobox", "Profile").last.fill("boss")
    designer.page.keyboard.press("Tab")
    expect(designer.role("combobox", "Revision")).to_have_value("1")
    designer.click("Preview")
    designer.click("Publish")
    designer.sees("a hotfix of release 1")

    jumps = live_jumps(project)
    assert (jumps["hero"]["v0"], jumps["hero"]["max_fall_speed"], "boss" in jumps) == (12, 18, True)


def test_a_hotfix_changes_a_value_of_a_set_that_has_been_renamed(designer, project):
    project.save("hero", HERO)
    project.save("sword", {"kind": "values", "values": {"damage": 12}})
    project.post("releases", channel="live")
    ok(project.api.post(f"{project.url}/profiles/sword/rename", json={"to": "sabre"}))
    designer.go("releases")

    designer.click("Hotfix…")
    designer.role("combobox", "Profile").fill("sabre")
    designer.page.keyboard.press("Tab")
    expect(designer.field("New value")).to_have_attribute("placeholder", "12 now")
    expect(designer.role("combobox", "Change")).to_have_value("values.damage")
    designer.field("New value").fill("7")
    designer.click("Preview")
    designer.click("Publish")
    designer.sees("a hotfix of release 1")

    [sword] = ok(project.api.get(f"{project.url}/channels/live/bundle"))["value_sets"]
    assert (sword["name"], sword["values"]) == ("sword", [{"name": "damage", "value": 7}])


def test_a_change_of_only_a_value_or_a_name_is_in_the_preview(designer, project):
    project.save("hero", HERO)
    project.save("sword", {"kind": "values", "values": {"damage": 12}})
    project.post("releases", channel="live")
    project.save("sword", {"kind": "values", "values": {"damage": 15}})
    ok(project.api.post(f"{project.url}/profiles/hero/rename", json={"to": "knight"}, headers={"If-Match": "*"}))

    designer.go("releases")

    expect(designer.page.get_by_role("row").filter(has_text="damage")).to_contain_text("1215+25.0%")
    designer.sees("hero to knight")


def test_a_hotfix_never_offers_the_numbers_of_the_profile_that_was_named_before(designer, project):
    project.save("boss", hero())
    project.save("hero", hero())
    project.post("releases", channel="live")
    designer.go("releases")
    offered = designer.page.locator("dialog").get_by_label("Change", exact=True).locator("option")

    with designer.holding("**/hero/revisions"):
        with designer.page.expect_response("**/boss/revisions/1"), designer.holding("**/boss/revisions"):
            designer.click("Hotfix…")
            designer.role("combobox", "Profile").fill("hero")
            designer.page.keyboard.press("Tab")
        designer.page.wait_for_timeout(200)  # for the late reply to be drawn, if it were
        assert offered.count() == 0
    expect(offered.last).to_have_text("Take a whole revision")


def test_a_hotfix_takes_a_name_in_any_case_and_a_choice_and_is_then_copied_into_the_draft(designer, project):
    project.save("hero", hero(ground_accel=40, steering="proportional"))
    project.post("releases", channel="live")
    project.save("hero", hero(ground_accel=50, steering="proportional"))
    designer.go("releases")

    designer.click("Hotfix…")
    designer.role("combobox", "Profile").fill("Hero")
    designer.page.keyboard.press("Tab")
    designer.select("Change", "steering")
    designer.select("New choice", "linear")
    designer.field("Reason to ship at once").fill("Players slide")
    designer.click("Preview")
    designer.click("Publish")
    designer.sees("Refused: it would undo a hotfix")
    assert (live_jumps(project)["hero"]["steering"], live_jumps(project)["hero"]["ground_accel"]) == ("linear", 40)

    designer.click("Copy the hotfix into the draft")
    designer.click("Publish to live")
    designer.click("Publish")
    designer.sees("now serves release 3")
    assert (live_jumps(project)["hero"]["steering"], live_jumps(project)["hero"]["ground_accel"]) == ("linear", 50)
