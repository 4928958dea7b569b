import json
from pathlib import Path

import numpy as np
import pytest

from hangtime.errors import Invalid
from hangtime.inputs.levels import load_level
from hangtime.physics.character.keys import Stretch
from hangtime.physics.character.replay import replay
from hangtime.physics.model.engines import resolve_loop
from hangtime.physics.model.profiles import build_profile
from hangtime.physics.stepping.flight import Flight

# From a separate implementation of the movement and collision rules.
CASES = json.loads((Path(__file__).parent / "data/replays.json").read_text())
JUMP = {"v0": 12, "gravity_up": 30, "run_speed": 6}
FLOOR = {"x": -5, "y": -1, "w": 10, "h": 1}


def played(inputs, boxes=None, params=JUMP, loop=None, fps=60, **level):
    level = boxes and {"body": {"w": 0.5, "h": 1}, "start": {"x": 0, "y": 0}, "boxes": boxes} | level
    flight = Flight(build_profile("jump", params), resolve_loop(loop or {}))
    return replay(flight, [1 / fps], [Stretch(**each) for each in inputs], level and load_level(level)[0].level)


@pytest.mark.parametrize("case", CASES)
def test_every_frame_agrees_with_a_separate_implementation(case):
    asked = case["request"]
    found = played(asked["inputs"], None, asked["profile"]["params"], asked["loop"], asked["fps"])
    if "level" in asked:
        found = played(
            asked["inputs"], params=asked["profile"]["params"], loop=asked["loop"], fps=asked["fps"], **asked["level"]
        )
        assert (found.goals, found.died) == (case["goals"], case["died"])
    np.testing.assert_allclose([(each.x, each.y) for each in found.frames[1:]], case["positions"], atol=1e-6)


def test_a_fast_body_does_not_tunnel_through_a_thin_wall():
    wall = {"x": 3, "y": 0, "w": 0.001, "h": 5}
    last = played([{"frames": 2, "move": 1}], [FLOOR, wall], JUMP | {"run_speed": 6000}).frames[-1]
    assert (last.x, last.vx, last.grounded) == (2.75, 0, True)


def test_a_ceiling_ends_the_sustain():
    frames = played([{"frames": 6, "jump": True}], [FLOOR, FLOOR | {"y": 1.5}], JUMP | {"sustain_time": 1}).frames
    assert [each.y for each in frames] == pytest.approx([0, 0.2, 0.4, 0.5, 0.5 - 1 / 120, 0.5 - 3 / 120, 0.5 - 6 / 120])


def test_a_bump_on_a_ceiling_is_not_ground_however_much_it_shortens_the_step():
    roof = FLOOR | {"y": 3}  # a step of 10 is cut to 2
    frames = played([{"frames": 2, "jump": True}], [FLOOR, roof], {"v0": 630, "gravity_up": 1800}).frames
    assert [(each.y, each.grounded) for each in frames[1:]] == [(2, False), (pytest.approx(1.5), False)]


def test_a_hazard_wins_over_a_goal_in_the_same_sweep():
    goal, spikes = {"name": "coin", "x": 1, "y": 0, "w": 1, "h": 1}, {"x": 3, "y": 0, "w": 1, "h": 1, "type": "hazard"}
    slow, fast = (
        played([{"frames": 60, "move": 1}], [FLOOR, spikes], JUMP | {"run_speed": speed}, goals=[goal])
        for speed in (6, 240)
    )
    assert (slow.goals, slow.died, len(slow.frames)) == (["coin"], True, 1 + 28)  # 2.75 at 0.1 a frame
    assert (fast.goals, fast.died, len(fast.frames)) == ([], True, 2)


def test_a_body_dies_once_its_top_is_below_every_box():
    found = played([{"frames": 600, "move": 1}], [FLOOR])
    assert found.died
    assert found.frames[-1].y + 1 < -1 <= found.frames[-2].y + 1


@pytest.mark.parametrize("boxes", [None, [FLOOR | {"w": 1e6}]])
def test_a_loop_that_runs_away_is_refused(boxes):
    with pytest.raises(Invalid) as refusal:
        played([{"frames": 500, "jump": True}], boxes, JUMP | {"drag": 10000}, {"integrator": "rk4"}, fps=10)

    assert refusal.value.code == "unstable"
