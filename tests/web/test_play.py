import pytest
from playwright.sync_api import expect

from tests.support.examples import GRENADE, HERO, hero, ok
from tests.web.workbench import PHONE

# Steps Play's own world with the button held, and gives what it drew until it stood again.
FLY = """async ({ profile, fps, platforms }) => {
  const { JumpWorld } = await import("/static/js/play/jump-world.js");
  const stations = [{ start: { x: 0, y: 0 }, ledge: platforms.at(-1) }];
  let landed = false;
  const world = new JumpWorld(profile, { platforms, stations, size: { height: 1 } }, () => (landed = true));
  for (let frame = 0; frame < 2000 && !landed; frame++) world.frame(1 / fps, { direction: 1, held: true });
  return world.trail;
}"""


def entry_of(saved):
    return saved["resolved"]["params"] | {"loop": saved["resolved"]["loop"]}


def test_plays_arc_is_the_simulated_one_frame_for_frame(designer, project):
    floaty = hero(sustain_time=0.05, apex_threshold=2, apex_gravity_scale=0.5, max_fall_speed=11, drag=0.3)
    for engine in ("custom", "phaser", "box2d3", "unreal", "godot_template"):
        saved = project.save("hero", floaty | {"loop": {"engine": engine}})
        for fps in (30, 144):
            request = {"profile": f"{project.name}/hero", "fps": fps}
            *in_the_air, _ = ok(project.api.post("/v1/physics/simulate", json=request))["frames"]

            floor = {"left": -1, "right": 99, "top": 0}
            *played, _ = designer.page.evaluate(FLY, {"profile": entry_of(saved), "fps": fps, "platforms": [floor]})

            for axis in "xy":
                assert [each[axis] for each in played] == pytest.approx([each[axis] for each in in_the_air], abs=1e-9)


def test_a_fast_fall_does_not_pass_through_a_thin_platform(designer, project):
    saved = project.save("hero", hero(gravity_down=20_000))  # its first falling step is over 20 m long
    platforms = [{"left": -1, "right": 1, "top": 0}, {"left": 1, "right": 99, "top": -5}]

    played = designer.page.evaluate(FLY, {"profile": entry_of(saved), "fps": 30, "platforms": platforms})

    assert played[-1]["y"] == -5


def test_the_keyboard_jumps_with_the_unsaved_values_at_the_chosen_rate(designer, project):
    designer.edit("hero", HERO)
    designer.enter("Launch speed", "13")
    designer.settle()
    designer.choose("Play")

    for fps in (30, 144):
        simulated = ok(project.api.post("/v1/physics/simulate", json={"profile": hero(v0=13), "fps": fps}))
        designer.choose(f"{fps} fps")
        designer.page.keyboard.down("Space")
        height, frames = simulated["simulated"]["apex_height"], len(simulated["frames"]) - 1
        designer.sees(f"{fps} fps {height:.4g} m high, 0 m far, {frames} frames")
        designer.page.keyboard.up("Space")


def test_the_level_comes_from_the_checks_and_a_ledge_is_reached(designer):
    designer.edit("hero", HERO | {"checks": [{"name": "the low step", "type": "reach", "height": 0.5}]})
    designer.choose("Play")
    expect(designer.page.locator(".platform .sign")).to_have_text(["the low step"])

    designer.page.evaluate(  # both in one frame, however busy the machine is
        "(keys) => keys.map((code) => document.activeElement.dispatchEvent(new KeyboardEvent('keydown', { code })))",
        ["Space", "ArrowRight"],
    )

    expect(designer.page.locator(".platform.reached .sign")).to_have_text(["the low step"])


def test_a_touch_jumps_and_fires(visitor):
    phone = visitor(**PHONE).sign_in("designer")
    # Each exact apex, less Euler's vy * dt / 2.
    for action, document, height in [("Jump", hero(hold_penalty=1), "2.3 m high"), ("Fire", GRENADE, "4.053 m high")]:
        phone.edit(document["kind"], document)
        phone.role("radio", "Play").tap()
        phone.role("button", action).tap()
        phone.sees(height)


def test_play_says_when_it_can_only_approximate(designer):
    designer.edit("exact", HERO)
    designer.choose("Play")
    expect(designer.page.locator(".caveats")).to_be_empty()

    designer.edit("near", HERO | {"loop": {"integrator": "rk4"}})
    designer.choose("Play")
    designer.sees("can only approximate")
