"""Both commands in real Godot, on the small game beside this file. What is expected is read from its source."""

import json
import math
import os
import pty
import re
import shlex
import shutil
import subprocess
import sys
import uuid
from pathlib import Path

import numpy as np
import pytest

from tests.cli.terminal import as_json, error_of, printed
from tests.support.examples import ok
from tests.support.programs import require_program

GAME = Path(__file__).with_name("game")
HERO = {"v0": 320, "gravity_up": 900, "max_fall_speed": 480, "run_speed": 140, "ground_accel": 1200, "air_jumps": 1}
FORGIVENESS = {"coyote_time": 9 / 90, "jump_buffer": 6 / 90}
TICK = 1 / 90


class Studio:
    """A copy of the game, a home for its saves, and a project that does not exist yet."""

    def __init__(self, folder, server, patch, game=GAME):
        require_program("godot", "godot4")
        self.game, self.home = folder / "my game", folder / "home"
        self.project = f"godot-{uuid.uuid4().hex[:8]}"
        self.api = server.client()
        self.url = f"/v1/projects/{self.project}"
        shutil.copytree(game, self.game)
        # It skips the editor's import, which takes seconds and which this game, having no assets, can do without.
        self.godot = folder / "quick-godot"
        real = shlex.quote(require_program("godot", "godot4"))
        self.godot.write_text(f'#!/bin/sh\ncase "$*" in *--import*) exit;; esac\nexec {real} "$@"\n')
        self.godot.chmod(0o755)
        variables = {"HANGTIME_URL": server.url, "HANGTIME_TOKEN": server.token, "GODOT": self.godot}
        for name, value in (variables | {"XDG_DATA_HOME": self.home}).items():
            patch.setenv(name, str(value))

    def line(self, command, options=""):
        return f"godot {command} {shlex.quote(str(self.game))} -p {self.project} {options}"

    def edit(self, file, old, new):
        text = (self.game / file).read_text()
        assert old in text
        (self.game / file).write_text(text.replace(old, new))

    def get(self, path=""):
        return ok(self.api.get(self.url + path))

    def put(self, path, document):
        return ok(self.api.put(self.url + path, json=document, headers={"If-Match": "*"}))


@pytest.fixture
def studio(tmp_path, shared_server, monkeypatch):
    return Studio(tmp_path, shared_server, monkeypatch)


@pytest.fixture
def tower(tmp_path, shared_server, monkeypatch):
    """A game with a wall jump, a dash and a ladder, and a goal for each."""
    return Studio(tmp_path, shared_server, monkeypatch, GAME.with_name("tower"))


@pytest.fixture
def small(studio):
    """With only the goals that are quick to search for."""
    studio.edit("hills.gd", '#########",\n]', '         ",\n]')
    studio.edit("hills.gd", '######",', '      ",')
    return studio


def files_of(folder):
    return {path.relative_to(folder): path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def offset_at(mover, seconds):
    times, dx, dy = np.array(mover["path"]).T
    return np.array([np.interp(seconds % times[-1], times, each) for each in (dx, dy)])


def test_with_no_options_a_game_goes_from_its_folder_to_a_guarded_release(studio, monkeypatch):
    monkeypatch.delenv("GODOT")

    said = printed(studio.line("import"))

    assert files_of(studio.game) == files_of(GAME)
    assert said.count("WARNING") == 4  # those below
    assert not studio.home.exists()  # though a coin that is touched saves the score
    for words in (
        "Player: res://hero.tscn, at 90 ticks a second",
        "Actions: left=west,right=east,jump=hop",
        "Scenes: res://hills.tscn\n",
        "It starts paused",
        "left out. Name one in --hazards to keep it: blob.tscn at (60, -7)",
        "stay as they first stand: Plank/Top at (24, -264)",
        "Bell at (600, -16), since touching it did nothing that shows. Settle it with --ignore Bell",
    ):
        assert words in said
    project, profile, level = studio.get(), studio.get("/profiles/player"), studio.get("/levels/hills")
    assert (project["loop"], project["unit"]) == ({"engine": "godot_character", "tick_rate": 90}, "px")
    assert profile["params"] == pytest.approx(HERO | FORGIVENESS, abs=1e-4)  # and so no `air_jump_v0`
    assert profile["loop"] is None

    assert (level["body"], level["start"]) == ({"w": 12, "h": 12, "radius": 6}, {"x": 24, "y": 14})
    assert level["springs"] == [{"name": "Pad", "x": 496, "y": 0, "w": 16, "h": 4, "vy": 600}]
    assert [[96, 0], [112, 0], [112, 16]] in [sorted(each["points"]) for each in level["polygons"]]
    assert {"x": 224, "y": 0, "w": 32, "h": 6, "type": "hazard"} in level["boxes"]
    assert {"x": 192, "y": 76, "w": 48, "h": 4, "type": "one_way"} in level["boxes"]
    assert not [box for box in level["boxes"] if (box["w"], box["h"]) == (12, 12)]  # the enemy
    assert sorted((goal["x"], goal["y"], goal.get("optional", False)) for goal in level["goals"]) == [
        (131, 51, False),
        (211, 83, False),
        (592, 208, False),
    ]
    lift, saw = level["movers"]
    assert (lift["path"][-1][0], saw["path"][-1][0]) == pytest.approx((3.4, 2.35), abs=TICK / 100)
    for tick in (1, 40, 200, 2000):
        # The tween has had a tick when the level's first begins, and an area is tested a tick after a move.
        assert offset_at(lift, tick * TICK)[0] == pytest.approx(
            128 - abs(128 - 128 * (tick * TICK % 3.4) / 1.7), abs=0.9
        )
        assert offset_at(saw, tick * TICK)[1] == pytest.approx(
            -30 * math.sin(math.tau * (tick + 1) * TICK / 2.35), abs=0.05
        )

    release, confirm = (
        line.strip().removeprefix("hangtime ") for line in said.splitlines() if line.startswith("  hang")
    )
    assert "3 of 3 required goals confirmed" in printed(confirm)
    printed(release)
    printed(f"profile save player -p {studio.project} --v0 120")
    assert "hills" in printed(release, exits=1)


def test_confirm_says_where_a_changed_game_parts_from_the_model_and_an_import_what_is_lost(small):
    printed(small.line("import", "--goals coin.tscn"))
    small.edit("hero.gd", "V0 = 320.0", "V0 = 120.0")

    goals = as_json(small.line("confirm"), exits=1)["goals"]

    high = max(small.get("/levels/hills")["goals"], key=lambda goal: goal["y"])["name"]
    (failed,) = (each for each in goals if each["goal"] == high)
    assert (failed["outcome"], failed["required"]) == ("failed", True)
    question = {"profile": f"{small.project}/player", "level": f"{small.project}/hills", "fps": 90}
    (route,) = (
        each for each in ok(small.api.post("/v1/physics/routes", json=question))["goals"] if each["name"] == high
    )
    held = [each["jump"] for each in route["legs"][0]["inputs"] for _ in range(each["frames"])]
    assert failed["parts_at"]["tick"] == held.index(True) + 1  # 200 px/s less is over 2 px in the first tick
    assert f"first parts from the model at tick {held.index(True) + 1}" in failed["detail"]
    assert re.search(rf"hills: .*{high}.* can no longer be reached", printed(small.line("import")))


def test_a_second_import_remembers_its_options_and_keeps_what_people_did(small):
    printed(small.line("import", "--profile hero --goals coin.tscn --ignore Saw,Bell"))
    level = small.get("/levels/hills")
    secret = {"name": "secret", "x": 0, "y": 20, "w": 8, "h": 8}
    small.put("/levels/hills", level | {"goals": [*level["goals"], secret]})
    small.put("", {"title": "Renamed", "fps": [90], "loop": small.get()["loop"]})
    small.edit("hero.gd", "RUN = 140.0", "RUN = 150.0")
    small.edit("hills.tscn", "speed = 600.0", "speed = 500.0")

    assert "Bell at" not in printed(small.line("import"))

    level = small.get("/levels/hills")
    assert [mover["name"] for mover in level["movers"]] == ["Lift"]
    assert (len(level["goals"]), level["goals"][-1], level["springs"][0]["vy"]) == (3, secret, 500)
    assert small.get("/profiles/hero")["params"]["run_speed"] == 150
    assert {each["goal"]: each["outcome"] for each in as_json(small.line("confirm"))["goals"]}["secret"] == "confirmed"

    printed(f"profile save hero -p {small.project} --v0 333")
    printed(f"profile rename hero runner -p {small.project}")
    assert "`runner` was tuned here, so it keeps v0 333" in printed(small.line("import"))
    assert small.get("/profiles/runner")["params"]["v0"] == 333
    printed(small.line("import", "--overwrite --ignore ''"))
    assert small.get("/profiles/runner")["params"]["v0"] == 320
    assert len(small.get("/levels/hills")["movers"]) == 2


def test_a_rule_that_the_model_lacks_still_saves_the_nearest_profile(small):
    late = "\tmove_and_slide()\n\tif is_on_floor() and Input.is_action_just_pressed('hop'):\n\t\t_jump()\n"
    small.edit("hero.gd", "\tmove_and_slide()\n", late)
    small.edit("hero.gd", "\t\t_since_press = 0", "\t\tpass")

    said = printed(small.line("import", "--goals coin.tscn"))

    assert "Its jump begins 1 tick after the press" in said
    assert 320 * TICK * 0.9 < float(re.search(r"off by up to ([\d.]+) px", said)[1]) < 480 * TICK * 1.1
    assert small.get("/profiles/player")["params"] == {name: HERO[name] for name in HERO if name != "air_jumps"}


def test_a_door_that_fades_to_the_next_scene_is_a_goal_and_lends_that_to_nothing_else(small):
    leave = """
func leave(hero: Node2D) -> void:
	hero.set_deferred("position", Vector2(24, -20))
	await get_tree().create_timer(0.6).timeout
	get_tree().change_scene_to_file("res://menu.tscn")

func ring() -> void:
	await get_tree().create_timer(4).timeout
	get_tree().reload_current_scene()
"""
    small.edit("run.gd", "var score := 0\n", f"var score := 0\n{leave}")
    small.edit("hills.tscn", r"get_tree().change_scene_to_file.call_deferred(\"res://menu.tscn\")", "Run.leave(_body)")
    small.edit("coin.tscn", "Run.collect()", "Run.collect()\n\tRun.ring()")

    things = as_json(small.line("import"))["things"]["hills"]

    roles = {each["name"]: each["role"] for each in things if each["role"] in ("goals", "hazards")}
    assert roles == dict.fromkeys(["res://coin.tscn", "Door"], "goals") | dict.fromkeys(
        ["Tiles#physics_1", "Saw", "Deep"], "hazards"
    )


def test_it_says_each_move_and_shape_that_it_cannot_model(small):
    moves = """	if Input.is_action_pressed("give_up"):
		position.x += signf(velocity.x)
	scale.y = 1.5 if velocity.y > 400 else 1.0
	move_and_slide()
"""
    small.edit("hero.gd", "\tmove_and_slide()\n", moves)
    small.edit("hero.gd", "COYOTE_TICKS = 9", "COYOTE_TICKS = 900")
    small.edit("run.gd", "get_tree().quit()", "pass")
    small.edit("hero.tscn", "collision_mask = 4", "collision_mask = 4\nscale = Vector2(0.5, 0.5)")
    diamond = '"CollisionPolygon2D" parent="."]\npolygon = PackedVector2Array(0, -5, 5, 0, 0, 5, -5, 0)'
    small.edit("coin.tscn", '"CollisionShape2D" parent="."]\nshape = SubResource("ball")', diamond)
    drop = 'var pad: Node2D = load("res://pad.tscn").instantiate()\n\t\tadd_child(pad)\n\t\tpad.position.x = -300'
    small.edit("hills.gd", "\t_time += delta", f"\t_time += delta\n\tif is_equal_approx(_time, 5):\n\t\t{drop}")

    said = printed(small.line("import", "--goals coin.tscn"))

    for words in (
        "It can jump over 0.5 s after leaving a ledge",
        "Its body changes size",
        "`give_up` takes the player further",
        "not its areas of another size: 1 in all, the first at (24, -20)",
        "are the box round them: 2 in all, the first at (216, -88)",
        "such as bullets, are left out: 1 in all, the first at (-300, 0)",
    ):
        assert words in said
    assert small.get("/profiles/player")["params"]["coyote_time"] == 0.5


def test_it_says_when_the_player_moves_otherwise_in_another_level(small):
    for name in ("ice", "more"):
        (small.game / f"{name}.tscn").write_text((small.game / "hills.tscn").read_text())
    small.edit("menu.tscn", 'name="Menu"', 'name="Boss"')  # a name from a scene that is not imported is no slip
    small.edit("hero.gd", "ACCEL * delta", '(100 if "ice" in get_parent().scene_file_path else ACCEL) * delta')

    said = printed(small.line("import", "--goals coin.tscn --ignore Boss"))

    assert "measured in res://hills.tscn, and moves otherwise in res://ice.tscn." in said
    assert "hills, ice, more: It starts paused" in said
    printed(f"level delete more -p {small.project}")
    assert "more: It was deleted" in printed(small.line("import"))


def test_confirm_sees_a_hazard_that_only_the_players_hurt_box_meets(small):
    small.edit("hero.tscn", "get_tree().reload_current_scene.call_deferred()", "pass")
    small.edit("hero.tscn", 'signal="body_entered"', 'signal="area_entered"')
    small.edit("hills.tscn", "(600, -16)\ncollision_mask = 2", "(600, -16)\ncollision_layer = 4\ncollision_mask = 0")
    printed(small.line("import", "--goals coin.tscn --hazards Bell"))
    small.edit("hills.tscn", "Vector2(600, -16)", "Vector2(60, -16)\nscale = Vector2(1, 20)")

    assert re.search(r"The player dies at tick \d+, on `Bell`", printed(small.line("confirm"), exits=1))


def test_confirm_warns_of_a_route_that_passes_through_the_exit(small):
    small.edit("hills.tscn", "Vector2(600, -224)", "Vector2(60, -16)\nscale = Vector2(1, 20)")
    printed(small.line("import"))

    said = printed(small.line("confirm"))

    assert said.count("Another goal on its route ends the try") == 2
    assert "3 of 3 required goals confirmed" in said


def test_a_wall_jump_a_dash_and_a_ladder_are_measured_and_their_routes_arrive(tower):
    said = printed(tower.line("import", "--ladders Vine"))

    assert "Actions: left=west,right=east,jump=hop,dash=zip,up=north,down=south" in said
    assert "That follows the game's controller" in said
    assert "`hurry` takes the player further" in said
    jump = {"v0": 330, "gravity_up": 1000, "run_speed": 150, "ground_accel": 1500, "climb_speed": 80}
    wall = {"wall_jump_vx": 210, "wall_jump_vy": 310, "wall_slide_speed": 60}
    times = {"wall_jump_lock": 9 / 60, "wall_coyote_time": 6 / 60, "dash_time": 12 / 60, "dash_cooldown": 18 / 60}
    dash = {"dash_speed": 480, "dash_end_speed": 120}
    assert tower.get("/profiles/player")["params"] == pytest.approx(jump | wall | times | dash, abs=1e-4)
    assert tower.get("/levels/tower")["ladders"] == [{"x": 300, "y": 0, "w": 16, "h": 240}]
    assert tower.get()["godot"]["ladders"] == ["Vine"]
    assert "3 of 3 required goals confirmed" in printed(tower.line("confirm"))

    tower.edit("acrobat.gd", "DASH = 480.0", "DASH = 200.0")
    tower.edit("acrobat.gd", "climb * CLIMB", "0.0")
    goals = {each["goal"]: each for each in as_json(tower.line("confirm"), exits=1)["goals"]}
    assert [goals[name]["outcome"] for name in ("Far", "Top")] == ["failed", "failed"]
    assert "presses up, for which the game has no known action" in goals["Top"]["detail"]


def test_it_says_what_may_be_a_ladder_and_when_a_named_dash_is_none(tower):
    said = printed(tower.line("import", "--actions dash=north"))

    assert "Vine at (308, -120), since it is named as a ladder. Settle it with --ladders Vine" in said
    assert "What its `dash` action does is no dash" in said
    assert "`zip` takes the player further, but no route uses it. If it is a dash, add --actions dash=zip" in said
    assert not {"dash_speed", "climb_speed"} & tower.get("/profiles/player")["params"].keys()


def test_a_wall_jump_from_a_distance_and_ladders_of_tiles_are_found(small):
    kick = """	elif _since_press == 0 and test_move(transform, Vector2(3.5, 0)):
		_jump()
		velocity.x = -200
	elif _since_press == 0 and _air_jumps:"""
    small.edit("hero.gd", "\telif _since_press == 0 and _air_jumps:", kick)

    said = printed(small.line("import", "--goals coin.tscn --ladders Tiles#physics_1"))

    assert "No action was seen to climb up the tallest ladder" in said
    assert small.get("/levels/hills")["ladders"] == [{"x": 224, "y": 0, "w": 32, "h": 6}]
    wall = {"wall_jump_vx": 200, "wall_jump_vy": 320, "wall_reach": 3}
    assert small.get("/profiles/player")["params"] == pytest.approx(HERO | FORGIVENESS | wall, abs=1e-4)


def with_a_twin(studio):
    (studio.game / "twin.tscn").write_text((GAME / "hero.tscn").read_text())
    twin = 'var twin = load("res://twin.tscn").instantiate()\n\ttwin.position = at / 2\n\tlevel.add_child(twin)'
    studio.edit("run.gd", "level.add_child(hero)", f"level.add_child(hero)\n\t{twin}")


def test_with_no_terminal_it_lists_the_players_in_doubt_and_saves_nothing(small):
    with_a_twin(small)

    assert "--player res://hero.tscn; --player res://twin.tscn" in error_of(small.line("import"))
    assert small.api.get(small.url).status_code == 404


def test_in_a_terminal_it_asks_once(small):
    with_a_twin(small)
    keyboard, terminal = pty.openpty()
    os.write(keyboard, b"1\nhazards\n")
    command = [sys.executable, "-m", "hangtime", *shlex.split(small.line("import", "--goals coin.tscn"))]

    with os.fdopen(keyboard, "rb", buffering=0) as screen:
        process = subprocess.Popen(command, stdin=terminal, stderr=terminal, stdout=subprocess.DEVNULL)
        os.close(terminal)
        shown = b""
        with pytest.raises(OSError, match="Input/output"):  # noqa: PT012  as the command closes its terminal
            while True:
                shown += screen.read(4096)
        assert process.wait() == 0, shown

    assert b"Which is the player?" in shown
    assert small.get()["godot"]["player"] == "res://hero.tscn"
    bell = {"x": 592, "y": 0, "w": 16, "h": 32, "type": "hazard"}
    assert bell in small.get("/levels/hills")["boxes"]
    assert json.loads(printed(small.line("import", "--json")))["levels"]["unchanged"] == ["hills"]


@pytest.mark.parametrize(
    ("file", "old", "new", "options", "words"),
    [
        ("project.godot", "config_version=5", "config_version=4", "", "This is a Godot 3 project"),
        ("menu.tscn", '"Control"', '"Node3D"', "--scene menu.tscn", "res://menu.tscn is a 3D scene"),
        (
            "hills.gd",
            "\tRun.enter",
            "\twhile true:\n\t\tpass\n\tRun.enter",
            "--scene hills --timeout 3",
            "no answer in 3 s",
        ),
        ("hills.gd", "\tRun.enter", "\tOS.crash('')\n\tRun.enter", "--scene hills.tscn", "hills.tscn crashed Godot"),
        ("hero.gd", "V0 = 320.0", "V0 = FAST", "", "Godot said: Parse Error"),
        ("hero.gd", "", "", "--scene hils.tscn", "Did you mean `hills.tscn`?"),
        ("hero.gd", "", "", "--actions jump=hpo", "The game has no input action `hpo`"),
        ("hero.gd", "", "", "--actions leap=hop", "Expected any of left=ACTION"),
        ("hero.gd", "", "", "--goals Dor", "Nothing in the levels is called `Dor`. Did you mean `Door`?"),
        ("hero.gd", "", "", "--player blob.tscn", "No action makes `blob.tscn`"),
        ("hero.gd", "", "", "--godot nowhere", "nowhere is not a program. Name Godot's executable with --godot"),
    ],
)
def test_what_cannot_be_imported_is_refused_with_its_cause(studio, file, old, new, options, words):
    studio.edit(file, old, new)

    assert words in error_of(studio.line("import", options))
    assert studio.api.get(studio.url).status_code == 404


def test_a_csharp_game_needs_a_godot_that_can_run_it(studio):
    for name in ("Hills.csproj", "Hero.cs"):
        (studio.game / name).touch()

    assert "Name a .NET build with --godot" in error_of(studio.line("import"))


def test_confirm_needs_an_import_first(studio):
    ok(studio.api.put(studio.url, json={}), 201)

    assert "Run `hangtime godot import` first" in error_of(studio.line("confirm"))
