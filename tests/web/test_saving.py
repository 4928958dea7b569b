import pytest
from playwright.sync_api import expect

from tests.support.examples import HERO, WALL, hero, ok


def test_a_save_is_kept_with_its_message_and_an_old_revision_is_restored(designer, project):
    designer.edit("hero", HERO)
    designer.field("Launch speed").fill("15")
    designer.page.keyboard.press("Control+s")
    designer.enter("Message", "Higher, for the caves")
    designer.sees("Saved as revision 2")

    designer.role("link", "History").click()
    designer.sees("Higher, for the caves")
    rows = designer.page.get_by_role("row")
    expect(rows.filter(has_text="Launch speed").get_by_role("cell")).to_have_text(
        ["Launch speed m/s", "12", "15", "+25.0%"]
    )
    expect(designer.page.locator(".arc")).to_have_count(2)

    designer.page.get_by_role("radio").last.click()
    designer.click("Restore")
    expect(designer.field("Launch speed")).to_have_value("12")
    assert project.get("profiles/hero")["revision"] == 3


def test_leaving_with_unsaved_work_asks_first(designer, project):
    designer.edit("hero", HERO)
    designer.enter("Launch speed", "15")

    designer.page.go_back()
    designer.click("Keep editing")
    assert designer.page.url.endswith("/profiles/hero")
    with designer.page.expect_event("dialog") as asked:
        designer.page.evaluate("setTimeout(() => location.reload())")
    assert asked.value.type == "beforeunload"
    asked.value.dismiss()
    expect(designer.field("Launch speed")).to_have_value("15")

    designer.role("link", "Reports").click()
    designer.click("Discard changes")
    designer.sees("No reports yet")
    assert project.get("profiles/hero")["revision"] == 1


@pytest.fixture
def second_to_save(designer, project):
    """A designer who has set v0 to 15, and finds that someone else has set run_speed to 9 and added a check."""
    designer.expect_refusals(412, 404)
    designer.edit("hero", HERO)
    designer.enter("Launch speed", "15")
    project.save("hero", hero(run_speed=9) | {"checks": [WALL]})
    designer.save("Mine")
    designer.sees("Someone else saved first")
    return designer


def test_two_saves_are_shown_side_by_side_and_can_be_combined(second_to_save):
    rows = second_to_save.page.locator("dialog tbody tr")
    expect(rows).to_contain_text(["Launch speed m/s1215", "Run speed m/s98", WALL["name"]])

    second_to_save.click("Combine both")

    saved = second_to_save.saved("hero")
    assert (saved["params"], saved["checks"]) == (hero(v0=15, run_speed=9)["params"], [WALL])


def test_saving_over_someone_elses_work_keeps_it_in_the_history(second_to_save, project):
    second_to_save.click("Save mine over theirs")

    second_to_save.sees("Saved as revision 3")
    mine, theirs, _ = project.get("profiles/hero/revisions")["items"]
    assert (mine["message"], mine["params"]["v0"], theirs["params"]["run_speed"]) == ("Mine", 15, 9)


def test_the_second_save_can_become_a_copy(second_to_save, project):
    second_to_save.click("Save mine as a copy")
    second_to_save.click("Create copy")

    expect(second_to_save.role("heading", "hero-copy")).to_be_visible()
    assert project.get("profiles/hero-copy")["params"]["v0"] == 15
    assert project.get("profiles/hero")["revision"] == 2


def test_a_profile_deleted_by_someone_else_can_still_be_saved_and_a_delete_undone(designer, project):
    designer.expect_refusals(412, 404)
    designer.edit("hero", HERO)
    designer.enter("Launch speed", "15")
    ok(project.api.delete(f"{project.url}/profiles/hero", headers={"If-Match": "*"}))
    designer.save()
    designer.click("Save mine")
    designer.sees("Saved as revision")

    designer.page.get_by_label("More actions").click()
    designer.click("Delete")
    designer.click("Delete")
    designer.sees("No profiles yet")
    designer.click("Undo")
    expect(designer.field("Launch speed")).to_have_value("15")


def test_any_two_profiles_or_revisions_are_overlaid(designer, project):
    project.save("boss", hero(v0=6))
    project.save("hero", HERO)
    project.save("hero", hero(v0=15))
    apex = designer.page.get_by_role("row").filter(has_text="Apex height").first

    designer.role("link", "Compare").click()
    expect(apex).to_contain_text("0.63.75")
    designer.enter("Second's revision", "1")
    expect(apex).to_contain_text("0.62.4")


def test_a_share_link_is_read_only_playable_and_revocable(designer, visitor, project):
    designer.edit("hero", HERO | {"checks": [WALL]})
    designer.click("Share")
    designer.click("Create a link")
    link = designer.field("Link").input_value()
    project.save("hero", hero(v0=20))

    guest = visitor()
    guest.page.goto(link)
    expect(guest.metric("Apex height")).to_have_text("2.4 m")
    guest.sees("fails at 30 fps")
    assert guest.page.get_by_role("slider").count() == guest.page.get_by_role("textbox").count() == 0
    guest.choose("Play")
    guest.page.keyboard.down("Space")
    guest.sees("2.3 m high")

    designer.click("Revoke")
    expect(designer.role("button", "Revoke")).to_have_count(0)
    guest.expect_refusals(404)
    guest.page.reload()
    guest.sees("This link leads nowhere")
