"""What clients/ takes from the server is current, and a new parameter needs nothing else to be read."""

import json
import shutil
from dataclasses import dataclass

import numpy as np
import pytest

from hangtime.physics.model.loop import Loop
from hangtime.physics.model.needs import FIRST_FIELDS
from hangtime.physics.model.parameters import parameter, parameters_of
from hangtime.physics.model.profiles import Jump, Projectile
from tests.clients.generate.cases import cases_of
from tests.clients.generate.fields import field_files
from tests.clients.rig.flights import read_cases
from tests.clients.rig.games import CLIENTS, csharp_game, gdscript_game, godot_project, javascript_game

STALE = "Run `python -m tests.clients.generate`."


@pytest.mark.parametrize("path", field_files())
def test_a_clients_fields_are_the_servers(path):
    assert (CLIENTS / path).read_text("utf-8") == field_files()[path], STALE


def test_the_cases_are_what_the_server_simulates(studio):
    kept, current = read_cases(), cases_of(studio)

    runs = (each["cases"] + each["plays"] + each["moves"] for each in (kept, current))
    for kept_case, case in zip(*runs, strict=False):
        # Another processor may round the last digit the other way.
        np.testing.assert_allclose(kept_case.pop("frames"), case.pop("frames"), rtol=2e-7, atol=2e-8, err_msg=STALE)
    assert kept == current, STALE


def test_every_later_field_has_a_case():
    """A client claims to meet the need for each field in its list, so its rules must be held to that."""
    cases = read_cases()
    used = [each["params"] for each in cases["profiles"].values()] + list(cases["loops"].values())
    used += [play[part] for play in cases["plays"] + cases["moves"] for part in ("params", "loop")]

    def is_tried(field):
        return any(each[field.name] != each.get(field.follows, field.default) for each in used if field.name in each)

    fields = [field for described in (Jump, Projectile, Loop) for field in parameters_of(described).values()]
    assert [field.name for field in fields if field.name not in FIRST_FIELDS and not is_tried(field)] == []


@dataclass(frozen=True, kw_only=True)
class LaterJump(Jump):
    glide_time: float = parameter("A number.", default=0.25)
    glide_count: int = parameter("A whole number.", default=2)
    glide_speed: float = parameter("It follows a first field.", follows="v0")
    glide_end_speed: float = parameter("It follows a later one.", follows="glide_speed")
    glide_style: str = parameter("A choice.", default="steady", choices=("swooping", "steady"))


@dataclass(frozen=True, kw_only=True)
class LaterLoop(Loop):
    glide_lag: bool = parameter("A flag.", default=False)
    glide_order: str = parameter("A choice.", default="first", choices=("first", "last"))


@pytest.fixture(scope="module", params=["javascript", "csharp", "gdscript"])
def game(request, tmp_path_factory):
    """Each client as it would be generated if jumps could glide."""
    folder = tmp_path_factory.mktemp("later")
    clients = shutil.copytree(CLIENTS, folder / "clients", ignore=shutil.ignore_patterns("node_modules"))
    for path, text in field_files(jump=LaterJump, loop=LaterLoop).items():
        (clients / path).write_text(text, "utf-8")
    launch = {
        "javascript": lambda: javascript_game(clients / "js/src"),
        "csharp": lambda: csharp_game(folder, clients / "unity/Runtime/Core"),
        "gdscript": lambda: gdscript_game(godot_project(folder, clients / "godot")),
    }
    with launch[request.param]() as game:
        yield game


@pytest.fixture
def hero_with(project):
    """Release 3, with these fields in its hero."""

    def bundle(loop=None, **fields):
        made = json.loads(project.bundle(3))
        (hero,) = (entry for entry in made["jumps"] if entry["name"] == "hero")
        hero |= fields | {"loop": hero["loop"] | (loop or {})}
        return made

    return bundle


def glide_of(found):
    return {name: value for name, value in (found | found["loop"]).items() if name.startswith("glide_")}


def test_a_release_from_before_a_field_gives_it_its_default(game, world, project):
    bundle = json.loads(project.bundle(3))
    for entry in bundle["jumps"]:
        del entry["needs"]

    assert world.start_with(bundle)["problem"] == ""
    assert glide_of(game.find("hero")) == {
        "glide_time": 0.25,
        "glide_count": 2,
        "glide_speed": 13.5,
        "glide_end_speed": 13.5,
        "glide_style": "steady",
        "glide_lag": False,
        "glide_order": "first",
    }


def test_an_entry_whose_needs_are_known_is_used(game, world, hero_with):
    given = {"glide_time": 0, "glide_speed": 4, "glide_style": "swooping"}
    loop = {"glide_lag": True, "glide_order": "last"}

    assert world.start_with(hero_with(loop, **given, needs=[*given, *loop]))["problem"] == ""
    assert glide_of(game.find("hero")) == given | loop | {"glide_count": 2, "glide_end_speed": 4}


@pytest.mark.parametrize(
    ("fields", "problem"),
    [
        ({"glide_style": "looping", "needs": ["glide_style"]}, "hero needs glide_style"),
        ({"loop": {"glide_order": "middle"}, "needs": ["glide_order"]}, "hero needs glide_order"),
        ({"glide_time": "0.5"}, "glide_time is missing or of the wrong type"),
        ({"loop": {"glide_lag": None}}, "glide_lag is missing or of the wrong type"),
    ],
)
def test_a_later_field_with_a_value_that_the_client_cannot_run_is_not_used(game, world, hero_with, fields, problem):
    world.start()

    assert problem in world.start_with(hero_with(**fields))["problem"]
    assert game.origin("hero") == ("saved", 2)


def test_a_profile_that_a_game_wrote_itself_runs_without_the_later_fields(game, studio):
    entry = studio.entry("jump", {"v0": 10, "gravity_up": 50})

    (row,) = game.jump(entry, [(0.02, True, True)], by_hand=True)

    assert row.vy == pytest.approx(9)
