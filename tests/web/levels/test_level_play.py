"""Play, in a level: the same frames as the server's replay."""

import random

import pytest
from playwright.sync_api import expect

from hangtime.physics.model.rescaling import factors_for
from hangtime.tuning.levels.merging import transformed
from tests.physics.hills import hills
from tests.support.examples import HERO, hero, ok

# Steps Play's own world until the inputs end or the body dies.
PLAY = """async ({ profile, level, fps, inputs }) => {
  const { LevelWorld } = await import("/static/js/play/level-world.js");
  const played = { frames: [], goals: [], died: false };
  const onOutcome = ({ goal, died }) => (died ? (played.died = true) : played.goals.push(goal));
  const world = new LevelWorld(() => profile, level, onOutcome);
  for (const { frames, move, jump } of inputs) {
    for (let frame = 0; frame < frames && !played.died; frame++) {
      played.frames.push(world.bodies[0]);
      world.frame(1 / fps, { direction: move, held: jump });
    }
  }
  return played;
}"""
ON_SCREEN = "(all) => all.map((each) => document.querySelector(each).getBoundingClientRect().toJSON())"
JUMPS = [
    HERO,
    hero(sustain_time=0.2, coyote_time=0.1, jump_buffer=0.1, air_jumps=1, max_fall_speed=14, release_speed_cap=5),
    hero(ground_accel=40, air_accel=20, sustain_time=0.1, drag=0.3),
]
LOOPS = [{}, {"integrator": "explicit_euler"}, {"integrator": "velocity_verlet", "tick_rate": 50}]
LOOPS += [{"engine": "phaser"}, {"engine": "godot_template"}]
ARCH = [(0, 0), (8, 0), (8, 12), (30, 16), (30, 0), (40, 0), (40, 24), (0, 24)]
WEDGE = {"points": [[-58, 2], [-20, 2], [-58, 14]]}


def random_level(rng):
    """A walled room that is cluttered, except where the body starts, and has a hole in its floor."""

    def somewhere():
        x = rng.choice([rng.uniform(-7, -2.5), rng.uniform(0.5, 6)])
        return {"x": x, "y": rng.randrange(0, 8) / 2, "w": rng.uniform(0.1, 2), "h": rng.choice([0.05, 0.5, 1])}

    room = [(-8, -1, 13, 1), (7, -1, 1, 9), (-9, 0, 1, 8), (-1, rng.uniform(1.2, 3), 2, 0.1)]
    clutter = [somewhere() | {"type": kind} for kind in ["solid"] * 5 + ["one_way"] * 4 + ["hazard"]]
    return {
        "body": {"w": 0.75, "h": 0.9},
        "start": {"x": 0, "y": rng.choice([0, 0.25])},
        "boxes": [dict(zip("xywh", box, strict=True)) for box in room] + clutter,
        "goals": [somewhere() | {"name": name} for name in "abc"],
        "springs": [somewhere() | {"vy": 15} | sideways for sideways in ({}, {"vx": -4})],
    }


def cluttered_hills(rng):
    """With a concave arch, a hazard that moves, and a mover that may carry nothing."""
    level, x, y = hills(rng, settings=True), rng.uniform(-50, 60), rng.uniform(30, 50)
    saw = {"x": rng.uniform(80, 250), "y": rng.uniform(0, 60), "w": 8, "h": 8, "radius": 4, "type": "hazard"}
    belt = {"polygons": [WEDGE], "path": [[0, 0, 4], [1, 30, 0], [2, 0, 4]], "carries": rng.random() < 0.5}
    level["polygons"].append({"points": [[x + dx, y + dy] for dx, dy in ARCH]})
    level["movers"] += [{"name": "saw", "boxes": [saw], "path": [[0, 0, 0], [1.3, 20, 60]]}, {"name": "belt"} | belt]
    return level | {"start": {"x": 0, "y": rng.choice([0, 3])}}


@pytest.mark.parametrize("tile", [1, 64])
@pytest.mark.parametrize(("make_level", "its_tile"), [(random_level, 1), (cluttered_hills, 24)], ids=["axes", "slide"])
def test_play_collides_as_replay_does_frame_for_frame(designer, project, save_level, make_level, its_tile, tile):
    rng, deaths, goals = random.Random(15), 0, 0
    factors = factors_for("jump", {"apex_height": tile, "range": tile})
    for document in JUMPS:
        params = {name: value * factors.get(name, 1) for name, value in document["params"].items()}
        for loop in LOOPS:
            resolved = project.save("hero", document | {"params": params, "loop": loop})["resolved"]
            for fps in (30, 60, 144):
                inputs = [
                    {"frames": rng.randint(1, fps // 2), "move": rng.choice([-1, 0, 1, 1, 1]), "jump": bool(turn % 2)}
                    for turn in range(30)
                ]
                revision = save_level(**transformed(make_level(rng), tile / its_tile))["revision"]
                run = {"profile": f"{project.name}/hero", "level": f"{project.name}/cave", "fps": fps, "inputs": inputs}
                replayed = ok(project.api.post("/v1/physics/replay", json=run))

                run["level"] = project.get(f"levels/cave/revisions/{revision}?convex")
                run["profile"] = resolved["params"] | {"loop": resolved["loop"]}
                played = designer.page.evaluate(PLAY, run)

                for axis in "xy":
                    expected = [frame[axis] for frame in replayed["frames"][:-1]]
                    assert [each[axis] for each in played["frames"]] == pytest.approx(expected, abs=1e-7), (loop, fps)
                assert (set(played["goals"]), played["died"]) == (set(replayed["goals"]), replayed["died"])
                deaths, goals = deaths + replayed["died"], goals + len(replayed["goals"])
    assert 3 < deaths < 42
    assert goals > 10


def test_the_keyboard_plays_a_level_and_takes_its_links(designer, cave, save_level):
    door = {"name": "door", "from": {"x": 9, "y": 0, "w": 2, "h": 1}, "to": {"x": 21, "y": 2}}
    save_level(links=[door], goals=[{"name": "exit", "x": 23, "y": 2, "w": 1, "h": 1}])
    designer.edit("hero", HERO)
    designer.choose("Play")
    designer.select("Play in", "cave")
    designer.sees("take a link")

    designer.page.keyboard.press("e")
    designer.page.keyboard.down("ArrowRight")

    designer.sees("Died")  # off the step's far end; but for the link, its near side would have stopped the run
    designer.page.keyboard.up("ArrowRight")


def test_a_mover_is_drawn_under_the_body_that_it_carries(designer, cave, save_level):
    raft = {"name": "raft", "boxes": [{"x": 9, "y": -1, "w": 2, "h": 1}], "path": [[0, 0, 0], [1, 6, 0], [600, 6, 0]]}
    save_level(boxes=[], movers=[raft], goals=[{"name": "far bank", "x": 16, "y": 0, "w": 1, "h": 1}])
    designer.edit("hero", HERO)
    designer.choose("Play")
    designer.select("Play in", "cave")

    designer.sees("Reached “far bank”")

    expect(designer.page.locator(".scene .mover")).to_have_attribute("transform", "translate(6 0)")
    body, deck = designer.page.evaluate(ON_SCREEN, [".scene .player rect", ".scene .mover"])
    assert deck["x"] < body["x"] < body["x"] + body["width"] < deck["x"] + deck["width"]
    assert body["y"] + body["height"] == pytest.approx(deck["y"], abs=2)
