"""Play, in a level: the same frames as the server's replay."""

import random

import pytest

from hangtime.physics.model.rescaling import factors_for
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
JUMPS = [
    HERO,
    hero(sustain_time=0.2, coyote_time=0.1, jump_buffer=0.1, air_jumps=1, max_fall_speed=14),
    hero(ground_accel=40, air_accel=20, sustain_time=0.1, drag=0.3),
]
LOOPS = [{}, {"integrator": "explicit_euler"}, {"integrator": "velocity_verlet", "tick_rate": 50}, {"engine": "phaser"}]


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
        "links": [],
    }


def scaled(shape, by):
    if isinstance(shape, list):
        return [scaled(each, by) for each in shape]
    if isinstance(shape, dict):
        return {name: scaled(each, by) for name, each in shape.items()}
    return shape if isinstance(shape, str) else shape * by


@pytest.mark.parametrize("tile", [1, 64])
def test_play_collides_as_replay_does_frame_for_frame(designer, project, tile):
    rng, deaths, goals = random.Random(15), 0, 0
    factors = factors_for("jump", {"apex_height": tile, "range": tile})
    for document in JUMPS:
        params = {name: value * factors.get(name, 1) for name, value in document["params"].items()}
        for loop in LOOPS:
            resolved = project.save("hero", document | {"params": params, "loop": loop})["resolved"]
            for fps in (30, 60, 144):
                inputs = [
                    {"frames": rng.randint(1, fps // 2), "move": rng.choice([-1, -1, 0, 1, 1]), "jump": bool(turn % 2)}
                    for turn in range(30)
                ]
                run = {"level": scaled(random_level(rng), tile), "fps": fps, "inputs": inputs}
                replayed = ok(project.api.post("/v1/physics/replay", json=run | {"profile": f"{project.name}/hero"}))

                played = designer.page.evaluate(
                    PLAY, run | {"profile": resolved["params"] | {"loop": resolved["loop"]}}
                )

                for axis in "xy":
                    expected = [frame[axis] for frame in replayed["frames"][:-1]]
                    assert [each[axis] for each in played["frames"]] == pytest.approx(expected, abs=1e-7), (loop, fps)
                assert (set(played["goals"]), played["died"]) == (set(replayed["goals"]), replayed["died"])
                deaths, goals = deaths + replayed["died"], goals + len(replayed["goals"])
    assert 3 < deaths < 33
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
