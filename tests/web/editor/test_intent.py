import pytest
from playwright.sync_api import expect

from hangtime.physics.model.templates import TEMPLATES
from tests.support.examples import GRENADE, HERO, hero

DESIGN = "**/physics/design"
PROFILES = {template["id"]: template["profile"] for template in TEMPLATES}
KEPT = {"jump": ["apex_time"], "projectile": ["range", "airtime"]}  # by the intent's fields, as they start

# What the intent's fields and the handles both call.
SOLVE = """async ({ document, wanted }) => {
  const { solve } = await import("/static/js/editor/controls/designer.js");
  return solve({ document }, { wanted });
}"""


@pytest.fixture
def wishing(designer):
    designer.edit("hero", HERO)
    designer.choose("Intent")
    return designer


def test_a_save_waits_for_the_solver_and_stores_what_its_dialog_lists(wishing, project):
    with wishing.holding(DESIGN):
        wishing.field("Apex height").fill("3")
        wishing.click("Save")

    # 3 m in the same 0.4 s needs 2h / t and 2h / t².
    expect(wishing.page.locator("dialog tbody tr")).to_contain_text(["Launch speed m/s1215", "Gravity up m/s²3037.5"])
    wishing.click("Save revision")
    wishing.sees("Saved as revision 2")
    saved = project.get("profiles/hero")
    assert saved["params"] == hero(v0=15, gravity_up=37.5)["params"]
    assert saved["intent"] == {"apex_height": 3, "apex_time": 0.4}


def weaves(profile):
    """Such a shot has no handles."""
    return bool({"wave_hz", "orbit_hz"} & profile["params"].keys())


def words_of(params):
    return {name: value for name, value in params.items() if isinstance(value, str)}.items()


def test_every_template_takes_an_intent_and_a_drag(designer, project):
    for name, profile in PROFILES.items():
        metrics = project.save(name, profile)["metrics"]
        wanted = {each: metrics[each] for each in KEPT[profile["kind"]]}
        wanted["apex_height"] = height = 1.2 * metrics["apex_height"] or 50  # a level shot has none
        params = designer.page.evaluate(SOLVE, {"document": profile, "wanted": wanted})
        designer.edit(name, profile | {"params": params})
        assert project.get(f"profiles/{name}")["metrics"]["apex_height"] == pytest.approx(height, rel=1e-3), name
        if weaves(profile):
            assert designer.page.locator("[role=slider][aria-label=Apex]").count() == 0, name
            continue

        designer.drag("Apex", 0, -30)
        saved = designer.saved(name)
        assert saved["metrics"]["apex_height"] < 0.98 * height, name
        assert words_of(profile["params"]) <= saved["params"].items(), name


@pytest.mark.parametrize("template", ["celeste", "dawnosaur", "grenade", "zigzag"])  # dawnosaur has a choice
def test_an_intent_is_saved(designer, project, template):
    profile = PROFILES[template]
    designer.edit("it", profile)
    wanted = round(1.2 * project.get("profiles/it")["metrics"]["apex_height"], 3) or 50  # a level shot has none
    designer.choose("Intent")
    designer.enter("Apex height", str(wanted))
    saved = designer.saved("it")
    assert saved["metrics"]["apex_height"] == pytest.approx(wanted, rel=1e-3)
    assert words_of(profile["params"]) <= saved["params"].items()


@pytest.mark.parametrize(
    ("reply", "words"),
    [("{}", "That was not applied"), ("<html>", "is not answering"), (None, "did not answer in time")],
    ids=["no parameters", "not JSON", "no answer"],
)
def test_no_failure_of_the_solver_leaves_the_draft_waiting(designer, visitor, reply, words):
    if reply is None:
        designer = visitor().sign_in("designer")  # since a tab cannot be given its real clock back
        designer.page.clock.install()
    designer.edit("hero", HERO)
    designer.choose("Intent")
    designer.page.route(DESIGN, lambda route: reply and route.fulfill(body=reply))
    designer.enter("Apex height", "3")
    if reply is None:
        designer.page.clock.fast_forward(31_000)

    designer.sees(words)
    designer.click("Save")
    designer.sees("has not been solved")
    designer.role("link", "Library").click()
    expect(designer.role("button", "New profile")).to_be_visible()
    assert len(designer.complaints) == (reply == "{}")  # what should never happen still reaches the console
    designer.complaints.clear()


def test_a_wish_that_got_no_answer_is_not_saved_and_can_be_tried_again(wishing):
    wishing.expect_refusals("ERR_FAILED")
    with wishing.holding(DESIGN, then="abort"):
        wishing.enter("Apex height", "3")
        wishing.click("Save")
    wishing.sees("has not been solved")

    wishing.click("Try again")
    expect(wishing.metric("Apex height")).to_have_text("3 m")


def test_an_intent_is_kept_so_a_frame_rate_chosen_twice_gives_the_same_jump(wishing):
    wishing.enter("Apex height", "3")
    wishing.enter("Apex time", "0,35")
    wishing.enter("Min apex height", "1")
    exact = hero(v0=2 * 3 / 0.35, gravity_up=2 * 3 / 0.35**2, hold_penalty=3)
    assert wishing.saved("hero")["params"] == pytest.approx(exact["params"], rel=1e-5)
    wishing.select("Make it true for", "30")
    wishing.save()
    wishing.sees("Saved as revision 3")

    wishing.go()
    wishing.go("profiles/hero")
    wishing.choose("Intent")
    expect(wishing.field("Apex height")).to_have_value("3")
    expect(wishing.field("Min apex height")).to_have_value("1")
    expect(wishing.role("combobox", "Make it true for")).to_have_value("30")
    wishing.select("Make it true for", "60")
    wishing.select("Make it true for", "30")
    wishing.click("Save")
    wishing.sees("nothing to save")
    expect(wishing.region("Drift").locator("tbody tr").first).to_contain_text("30 fps3 m")


def test_a_blank_time_keeps_the_gravity(wishing, project):
    wishing.enter("Apex time", "")
    wishing.enter("Apex height", "3.75")

    assert wishing.saved("hero")["params"] == hero(v0=15)["params"]  # the root of 2 * 30 * 3.75

    wishing.edit("grenade", GRENADE)
    wishing.choose("Intent")
    for label, text in [("Airtime", ""), ("Apex height", "5"), ("Range", "20")]:
        wishing.enter(label, text)
    # A height of a quarter of the range is a 45° shot, whose range is v0² / g.
    wanted = {"v0": (20 * 9.81) ** 0.5, "angle_deg": 45, "gravity": 9.81}
    wishing.save()
    wishing.sees("saved just now")
    assert project.get("profiles/grenade")["params"] == pytest.approx(wanted, rel=1e-5)


def test_an_intent_that_the_parameters_no_longer_meet_says_so_and_can_be_solved_or_forgotten(designer, project):
    designer.edit("hero", hero(v0=9) | {"intent": {"apex_height": 2.4, "apex_time": 0.4}})
    designer.choose("Intent")
    designer.sees("no longer does this")

    designer.click("Solve it again")
    expect(designer.metric("Apex height")).to_have_text("2.4 m")
    designer.choose("Parameters")
    designer.enter("Run speed", "9")  # which this intent leaves alone
    with designer.page.expect_request_finished(lambda request: request.url.endswith("/design")):
        designer.choose("Intent")
    designer.settle()
    expect(designer.page.get_by_text("no longer does this")).to_have_count(0)

    designer.click("Forget this intent")
    assert designer.saved("hero")["intent"] is None
