"""What every dialog, field and menu does."""

import re

from playwright.sync_api import expect

from hangtime.names import legal_name
from tests.support.examples import HERO, WALL, hero, ok

READ_RATES = """async (texts) => {
  const { parseRates } = await import("/static/js/lib/numbers.js");
  return texts.map((text) => { try { return parseRates(text); } catch (error) { return error.message; } });
}"""
RATES = {
    "59,94": [59.94],
    "30, 59,94, 144": [30, 59.94, 144],
    "30,59,94": [30, 59.94],
    "23,976 29,97 119,88": [23.976, 29.97, 119.88],
    "30; 72,5": [30, 72.5],
    "30,60": [30, 60],
    "30,75,144,": [30, 75, 144],
    "59.94,144": [59.94, 144],
    "72,5": "Write “72, 5” for two rates, or “72.5” for one.",
    "60,144": "Write “60, 144” for two rates, or “60.144” for one.",
}


def test_a_comma_in_frame_rates_is_read_as_it_was_meant_or_asked_about(designer, project):
    assert dict(zip(RATES, designer.page.evaluate(READ_RATES, list(RATES)), strict=True)) == RATES

    designer.go("settings")
    designer.enter("Frame rates", "30, 59,94")
    designer.sees("Settings saved")
    assert ok(project.api.get(project.url))["fps"] == [30, 59.94]


def test_settings_and_a_delete_can_be_tried_again_after_a_conflict(designer, project):
    designer.expect_refusals(412)
    designer.go("settings")
    designer.field("Title").fill("Mine")
    ok(project.api.put(project.url, json={"fps": [30, 60, 144], "tolerance_percent": 9}))
    designer.click("Save settings")
    expect(designer.page.get_by_role("row").filter(has_text="Tolerance 59")).to_be_in_viewport()
    designer.click("Save settings")
    designer.sees("Settings saved")

    designer.edit("hero", HERO)
    project.save("hero", hero(v0=15))
    designer.page.get_by_label("More actions").click()
    designer.click("Delete")
    designer.click("Delete")
    expect(designer.page.locator("dialog tbody")).to_contain_text("Launch speed m/s1215")
    designer.click("Delete")
    designer.sees("No profiles yet")


def test_an_error_at_the_end_of_a_long_dialog_comes_into_sight(designer):
    designer.expect_refusals("ERR_FAILED")
    designer.edit("hero", HERO | {"checks": [WALL | {"params": {"v0": 14}}]})
    designer.click(f"Edit {WALL['name']}")
    assert designer.page.locator("dialog").evaluate("(node) => node.scrollHeight > node.clientHeight + 100")
    designer.page.route("**/physics/metrics", lambda route: route.abort(), times=1)

    designer.click("Change check")

    error = designer.page.locator("dialog").get_by_role("alert")
    expect(error).to_be_in_viewport(ratio=1)
    box, buttons = error.bounding_box(), designer.page.locator("dialog .actions").bounding_box()
    assert box["y"] + box["height"] <= buttons["y"]


def test_a_dialog_says_that_what_was_sent_cannot_be_cancelled(designer):
    designer.expect_refusals("ERR_FAILED")
    designer.edit("hero", HERO)
    designer.enter("Launch speed", "15")
    designer.click("Save")
    for dismiss, then in [("Close", "abort"), ("Escape", "abort"), ("Cancel", "continue_")]:
        with designer.holding("**/profiles/hero", then):
            designer.click("Save revision")
            designer.page.keyboard.press(dismiss) if dismiss == "Escape" else designer.click(dismiss)
            designer.sees("This has been sent")
        expect(designer.page.get_by_text("This has been sent")).to_have_count(0)
    designer.sees("Saved as revision 2")


def test_a_failure_is_told_after_its_dialog_was_closed_and_an_edit_is_really_cancelled(designer):
    designer.expect_refusals("ERR_FAILED")
    designer.edit("hero", HERO)
    designer.click("Add check")
    designer.field("Height").fill("1")
    with designer.holding("**/physics/metrics"):
        designer.enter("Name", "wall")
        designer.click("Cancel")

    designer.enter("Launch speed", "15")
    with designer.holding("**/profiles/hero", then="abort"):
        designer.save()
        designer.click("Cancel")
        designer.click("Cancel")
        expect(designer.page.locator("dialog")).to_have_count(0)
    designer.sees("not answering")
    designer.sees("No checks yet")


def test_the_apis_names_are_said_in_plain_words_and_users_names_are_not(designer):
    say = """async (text) => {
      const { h, prose } = await import("/static/js/lib/dom.js");
      return h("p", prose(text)).textContent;
    }"""
    said = "`v0` of `boss_jump` and hero-v0: apex_height is low. Give a `force_reason`, or use `velocity_verlet`."
    assert designer.page.evaluate(say, said) == (
        "Launch speed of boss_jump and hero-v0: apex height is low. Give a reason to override, or use velocity Verlet."
    )

    low = {"name": "low", "type": "metric", "metric": "apex_height", "max": 1, "params": {"gravity_up": 20}}
    designer.edit("hero", HERO | {"checks": [WALL, low], "targets": {"apex_time": 1}})
    designer.sees("What would help")
    assert re.findall(r"\w+_\w+|v0", designer.page.locator("main").inner_text()) == []


def test_a_menu_stays_on_a_phones_screen_wherever_its_button_is(phone):
    menu = phone.page.locator("main .menu").first
    menu.evaluate("(node) => node.parentElement.prepend(node)")

    menu.locator("summary").tap()

    expect(menu.locator(".menu-items")).to_be_in_viewport(ratio=1)


TYPE_AND_LEAVE = """async (name) => {
  const { profileField } = await import("/static/js/forms/profile-field.js");
  const { node, input } = profileField({ name }, { name: "profile", label: "Profile" }, { kinds: ["jump"] });
  document.body.append(node);
  for (const text of ["shown", "gone"]) {
    input.value = text;
    input.dispatchEvent(new Event("input"));
  }
  node.remove();
  await new Promise((resume) => setTimeout(resume, 600)); // past the pause between two questions
}"""


def test_a_profile_field_that_has_left_the_page_asks_for_no_more_suggestions(qa, project):
    asked = []

    def suggest_nothing(route):
        asked.append(re.search(r"q=(\w+)", route.request.url)[1])
        route.fulfill(json={"items": []})

    qa.page.route(re.compile(r"/profiles\?q="), suggest_nothing)
    qa.page.evaluate(TYPE_AND_LEAVE, project.name)
    assert asked == ["shown"]


def test_a_typed_name_is_made_legal_as_an_import_makes_it(designer):
    typed = [
        "Boss (phase 2)",
        " King's  Guard ",
        "a - b",
        "a--b_",
        "_x.y",
        "Żółw/2",
        "洞窟 ①",
        "x" * 63 + " (y)",
        "A+B",
    ]
    made = designer.page.evaluate("async (all) => all.map((await import('/static/js/lib/words.js')).asName)", typed)
    assert made == [legal_name(each) for each in typed]
    assert made[0] == "boss-phase-2"


def test_a_tag_that_holds_a_comma_stays_one_tag(designer, project):
    tags = ["fire, ice", 'the "big" one', '"quoted"']
    designer.edit("hero", HERO | {"tags": tags})
    designer.click("Edit the description, tags and loop")
    designer.enter("Tags", designer.field("Tags").input_value() + ", new")
    designer.sees("unsaved changes")
    assert designer.saved("hero")["tags"] == [*tags, "new"]
