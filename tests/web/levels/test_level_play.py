"""Play, in a level: the same frames as the server's replay."""

import itertools
import random
from collections import Counter

import pytest
from playwright.sync_api import expect

from hangtime.physics.model.rescaling import factors_for
from hangtime.tuning.levels.merging import transformed
from tests.clients.generate import moves
from tests.physics.hills import hills
from tests.support.examples import HERO, hero, ok

# Steps Play's own world until the inputs end or the body dies.
PLAY = """async ({ profile, level, fps, inputs }) => {
  const { LevelWorld } = await import("/static/js/play/level-world.js");
  const played = { frames: [], goals: [], died: false };
  const onOutcome = ({ goal, died }) => (died ? (played.died = true) : played.goals.push(goal));
  const world = new LevelWorld(() => profile, level, onOutcome);
  for (const { frames, move, jump, dash, climb } of inputs) {
    for (let frame = 0; frame < frames && !played.died; frame++) {
      played.frames.push(world.bodies[0]);
      world.frame(1 / fps, { direction: move, held: jump, dash, climb });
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


def with_ladders(level, rng, tile):
    """Walls close in on the start. Each ladder has a one-way top, and one goes down through the floor."""
    x, y = level["start"]["x"], level["start"]["y"]
    walls = [
        {"x": x + side * tile, "y": y + rng.choice([0, 0.7]) * tile, "w": tile / 2, "h": 6 * tile} for side in (-3, 2)
    ]
    ladders = [
        {"x": x + rng.uniform(-2, 1) * tile, "y": bottom * tile, "w": tile, "h": rng.uniform(1.5, 4) * tile}
        for bottom in (0, -1.2, 2.5)
    ]
    tops = [each | {"y": each["y"] + each["h"] - tile / 8, "h": tile / 8, "type": "one_way"} for each in ladders]
    return level | {"boxes": level["boxes"] + walls + tops, "ladders": ladders}


@pytest.fixture
def play_both(designer, project, save_level):
    """Plays a level in the page and on the server, and gives the server's reply if they agree."""

    def play(params, loop, level, fps, inputs):
        resolved = project.save("hero", HERO | {"params": params, "loop": loop})["resolved"]
        revision = save_level(**level)["revision"]
        run = {"profile": f"{project.name}/hero", "level": f"{project.name}/cave", "fps": fps, "inputs": inputs}
        replayed = ok(project.api.post("/v1/physics/replay", json=run))

        run["level"] = project.get(f"levels/cave/revisions/{revision}?convex")
        run["profile"] = resolved["params"] | {"loop": resolved["loop"]}
        played = designer.page.evaluate(PLAY, run)

        for axis in "xy":
            expected = [frame[axis] for frame in replayed["frames"][:-1]]
            assert [each[axis] for each in played["frames"]] == pytest.approx(expected, abs=1e-7), (params, loop, fps)
        assert (set(played["goals"]), played["died"]) == (set(replayed["goals"]), replayed["died"])
        return replayed

    return play


def scaled(params, tile):
    factors = factors_for("jump", {"apex_height": tile, "range": tile}, params)
    return {name: value * factors[name] if name in factors else value for name, value in params.items()}


at_both_scales = pytest.mark.parametrize("tile", [1, 64])
by_both_rules = pytest.mark.parametrize(
    ("make_level", "its_tile"), [(random_level, 1), (cluttered_hills, 24)], ids=["axes", "slide"]
)


@at_both_scales
@by_both_rules
def test_play_collides_as_replay_does_frame_for_frame(play_both, make_level, its_tile, tile):
    rng, deaths, goals = random.Random(15), 0, 0
    for document, loop, fps in itertools.product(JUMPS, LOOPS, (30, 60, 144)):
        inputs = [
            {"frames": rng.randint(1, fps // 2), "move": rng.choice([-1, 0, 1, 1, 1]), "jump": bool(turn % 2)}
            for turn in range(30)
        ]
        level = transformed(make_level(rng), tile / its_tile)

        replayed = play_both(scaled(document["params"], tile), loop, level, fps, inputs)

        deaths, goals = deaths + replayed["died"], goals + len(replayed["goals"])
    assert 3 < deaths < 42
    assert goals > 10


@at_both_scales
@by_both_rules
def test_play_makes_every_move_as_replay_does_frame_for_frame(play_both, make_level, its_tile, tile):
    rng, made = random.Random(21), Counter()
    for document, loop, fps in itertools.product(JUMPS, [*LOOPS, {"jump_order": "last"}], (30, 60)):
        params = document["params"] | moves.random_params(rng)
        inputs = [each | {"frames": 2 * each["frames"]} for _ in range(2) for each in moves.random_inputs(rng)]
        level = transformed(with_ladders(make_level(rng), rng, its_tile), tile / its_tile)

        replayed = play_both(scaled(params, tile), loop, level, fps, inputs)

        made.update(each["name"] for each in replayed["moves"])
    assert min(made[name] for name in ("wall_jump", "dash", "climb")) > 30, made


@pytest.mark.parametrize("collisions", ["axes", "slide"])
def test_a_body_climbs_down_through_a_ladders_top_but_not_through_the_floor_at_its_foot(play_both, collisions):
    decks = [{"x": 0, "y": y - 0.25, "w": 4, "h": 0.25, "type": "one_way"} for y in (0, 3)]
    level = {"boxes": decks, "ladders": [{"x": 1, "y": 0, "w": 1, "h": 3}], "start": {"x": 1.5, "y": 3}, "goals": []}

    replayed = play_both(
        HERO["params"], {}, level | {"collisions": collisions}, 60, [{"frames": 90, "move": 0, "climb": -1}]
    )

    assert replayed["frames"][-1]["y"] == pytest.approx(0, abs=0.01)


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
