"""A Godot game with a controller of its own records itself, and Hangtime learns it."""

import re

import pytest

from tests.clients.rig.games import CLIENTS
from tests.physics.fitting.games import OTHER_PLAY, PLAY
from tests.support.examples import ok

# As own_controller.gd has them.
CONSTANTS = {"v0": 487, "gravity_up": 1310, "gravity_down": 2140, "hold_penalty": 2.7, "max_fall_speed": 430}
CONSTANTS |= {"run_speed": 215, "ground_accel": 1900, "air_accel": 1150}


def test_the_readme_records_where_this_game_does():
    readme = (CLIENTS / "godot/README.md").read_text("utf-8")

    assert re.findall(r"func (\w+)\(.*\n(?:\t.*\n)*?\trecorder\.record", readme) == ["_process"]


@pytest.mark.parametrize(
    ("moves_each", "loop"), [("frame", {}), ("tick", {"tick_rate": 60}), ("tick", {"tick_rate": 120})]
)
def test_the_fitted_profile_predicts_the_next_run_at_another_frame_rate(godot, server, moves_each, loop):
    tick_rate = loop.get("tick_rate", 60)
    client, project = server.client(), f"traces-{tick_rate}-{moves_each}"
    ok(client.put(f"/v1/projects/{project}", json={}))

    def record(fps, play, wall):
        [csv] = godot.play(moves_each, "own_controller.gd", fixed_fps=fps, play=play, wall=wall, tick_rate=tick_rate)
        ok(client.put(f"/v1/projects/{project}/traces/at-{fps}", content=csv))
        return f"{project}/at-{fps}"

    fitted = ok(client.post("/v1/physics/fit", json={"traces": [record(fps, PLAY, 800) for fps in (45, 144)]}))

    assert fitted["matched"], fitted["findings"]
    assert "wall" in {each["reason"] for each in fitted["left_out"]}
    assert fitted["profile"]["params"] == pytest.approx(CONSTANTS, rel=0.002), fitted["profile"]
    assert fitted["profile"]["loop"] == loop | {"jump_order": "last"}
    question = {"profile": fitted["profile"], "traces": [record(100, OTHER_PLAY, 3000)]}
    verdict = ok(client.post("/v1/physics/verify", json=question))
    assert (verdict["matched"], len(verdict["flights"])) == (True, 4)
    assert verdict["error_percent"] < 0.1
