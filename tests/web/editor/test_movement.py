"""A real controller in the editor: its many parameters, its standing jump, and its steering in Play."""

import pytest
from playwright.sync_api import expect

from tests.support.examples import HERO, hero, ok

# In the air for 0.8 s, so it goes 6.4 m at a run. From rest it takes 0.4 s and 1.6 m to reach 8 m/s, and goes 4.8.
SLOW_START = hero(gravity_down=30, ground_accel=20)
GAP = {"name": "the gap", "type": "reach", "distance": 6}
WIDTHS = "(paths) => paths.map((path) => document.querySelector(`.arc-view ${path}`).getBBox().width)"

# Plays inputs at a station of Play's own level, and gives where the body is on each frame, from the edge.
RUN = """async ({ saved, inputs }) => {
  const { buildLevel, sizeOf } = await import("/static/js/play/level.js");
  const { JumpWorld } = await import("/static/js/play/jump-world.js");
  const level = buildLevel(saved, sizeOf({ document: saved, metrics: saved.metrics }));
  const world = new JumpWorld(() => ({ ...saved.resolved.params, loop: saved.resolved.loop }), level, () => {});
  return inputs.flatMap(({ frames, move, jump }) => Array.from({ length: frames }, (_, frame) => {
    world.frame(1 / 60, { direction: move, held: jump, pressed: jump && !frame });
    return [world.bodies[0].x, world.bodies[0].y];
  }));
}"""


def labels_in(designer, section):
    return designer.role("group", f"{section} section").locator("label:visible")


def test_each_section_shows_its_basics_and_what_is_set_and_the_rest_on_request(designer):
    designer.edit("hero", hero(turn_scale=2, coyote_time=0))

    titles = ["Jump 6 more", "Fall 4 more", "Apex 8 more", "Run 9 more", "Forgiveness 2 more"]
    titles += ["Wall 7 more", "Dash 10 more", "Ladder 1 more"]
    expect(designer.page.locator(".parameter-section h2")).to_have_text(titles)
    expect(labels_in(designer, "Run")).to_have_text(["Run speed", "Turn scale"])
    expect(labels_in(designer, "Forgiveness")).to_have_count(0)

    designer.unfold("Forgiveness")
    designer.enter("Jump buffer", "0.1")
    designer.unfold("Forgiveness")
    expect(labels_in(designer, "Forgiveness")).to_have_text(["Jump buffer"])

    designer.enter("Turn scale", "")
    expect(designer.field("Turn scale")).to_be_focused()


def test_steering_is_a_choice_that_says_when_it_cannot_work(designer):
    designer.expect_refusals(422)
    designer.edit("hero", hero(run_speed=0))
    designer.unfold("Run")

    designer.select("Steering", "proportional")
    expect(designer.role("group", "Run section")).to_contain_text("works in shares of")
    designer.enter("Run speed", "8")
    designer.settle()

    assert designer.saved("hero")["params"]["steering"] == "proportional"


def test_the_standing_jump_is_drawn_beside_the_running_one_once_they_differ(designer):
    designer.edit("hero", hero(gravity_down=30))
    expect(designer.page.locator(".arc.standing")).to_have_count(0)

    designer.unfold("Run")
    designer.enter("Ground accel", "20")

    designer.sees("Standing jump, 4.8 m far")
    expect(designer.page.locator(".arc.standing")).to_have_count(1)
    widths = designer.page.evaluate(WIDTHS, [".arc.standing", ".arc.exact"])
    assert widths[0] / widths[1] == pytest.approx(4.8 / 6.4, abs=0.005)


def test_a_share_link_draws_the_standing_jump_and_names_the_steering(visitor, project):
    project.save("hero", hero(gravity_down=30, ground_accel=20, steering="linear"))
    stranger = visitor()

    stranger.page.goto(project.post("profiles/hero/shares")["url"])

    stranger.sees("Standing jump, 4.8 m far")
    expect(stranger.region("Parameters")).to_contain_text("Linear")


def test_a_check_takes_a_run_up_or_a_start_speed_and_its_own_steering(designer):
    designer.expect_refusals(422)
    designer.edit("hero", SLOW_START)
    designer.click("Add check")
    for label, text in {"Name": "the gap", "Distance": "6", "Run-up": "0.1"}.items():
        designer.field(label).fill(text)
    designer.page.locator("summary", has_text="Use other values").click()
    designer.field("Start speed").fill("0")
    designer.page.locator("dialog summary").get_by_text("Run", exact=True).click()
    designer.select("Steering", "proportional")
    designer.click("Add check")
    designer.sees("not both")

    designer.field("Run-up").fill("")
    designer.click("Add check")

    designer.sees("from a standstill, with steering proportional")
    assert designer.saved("hero")["checks"] == [GAP | {"start_speed": 0, "params": {"steering": "proportional"}}]


def test_play_steers_as_replay_does_from_the_start_of_a_checks_run_up(designer, project):
    steering = {"ground_accel": 30, "air_accel": 12, "air_decel": 3, "turn_scale": 2, "takeoff_boost": 1.5}
    document = hero(**steering) | {"loop": {"jump_order": "last"}, "checks": [GAP | {"run_up": 9}]}
    stretches = [(12, 1, False), (14, 1, True), (8, 0, False), (30, -1, False), (9, 0, False)]
    inputs = [{"frames": frames, "move": move, "jump": jump} for frames, move, jump in stretches]
    saved = project.save("hero", document)
    request = {"profile": f"{project.name}/hero", "fps": 60, "inputs": inputs}
    frames = ok(project.api.post("/v1/physics/replay", json=request))["frames"][1:]

    played = designer.page.evaluate(RUN, {"saved": saved, "inputs": inputs})

    assert played == [pytest.approx([frame["x"] - 9, frame["y"]], abs=1e-9) for frame in frames]


def test_play_takes_off_at_a_checks_start_speed(designer, project):
    saved = project.save("hero", SLOW_START | {"checks": [GAP | {"start_speed": 5}]})

    first, second = designer.page.evaluate(RUN, {"saved": saved, "inputs": [{"frames": 2, "move": 1, "jump": True}]})

    assert (second[0] - first[0]) * 60 == pytest.approx(5 + 2 * 20 / 60)


def test_the_order_of_a_step_is_set_in_the_loop_form(admin, project):
    project.save("hero", HERO)
    admin.go("settings")
    for title in ("Order", "Timing"):
        admin.page.locator("summary", has_text=title).click()

    admin.select("Jump order", "last")
    admin.select("Fall cap order", "before_gravity")
    admin.select("Gravity lag", "true")
    admin.enter("Min step", "0.01")

    admin.sees("Settings saved.")
    loop = {"jump_order": "last", "fall_cap_order": "before_gravity", "gravity_lag": True, "min_step": 0.01}
    assert ok(project.api.get(project.url))["loop"] == loop
