"""A bundle from a later server: a client passes over an entry that needs what it does not know."""

import json
import shutil

import pytest

from hangtime.physics.model.loop import Loop
from hangtime.physics.model.needs import FIRST_FIELDS
from hangtime.physics.model.parameters import parameters_of
from hangtime.physics.model.profiles import Jump
from tests.clients.rig.games import CLIENTS, Refused, javascript_game
from tests.clients.rig.studio import Studio
from tests.support.examples import ok, refused

PLAIN = {"v0": 10, "gravity_up": 50, "run_speed": 5}
MOVES = {name: 2 for name, field in parameters_of(Jump).items() if field.group in ("wall", "dash", "ladder")}
MOVES |= {"dash_end_speed": 0.5}  # which would be no need at the value of dash_speed
MOVES |= {"air_control": False, "dash_aim": "eight_way", "dash_ends_at_wall": True, "wall_refills_dash": True}


@pytest.fixture
def needing(project):
    """Release 3 under another number, in which these jumps need a grapple."""

    def bundle(release, *names):
        made = json.loads(project.bundle(3)) | {"release": release}
        for entry in made["jumps"]:
            if entry["name"] in names:
                entry |= {"v0": 99, "grapple": 4, "needs": ["v0", "grapple", "tick_rate"]}
        return made

    return bundle


def test_every_later_field_that_is_set_is_a_need_that_todays_clients_meet(game, studio):
    later = [name for name in parameters_of(Jump) if name not in FIRST_FIELDS]
    params = {name: 2 + place for place, name in enumerate(later)} | {"steering": "proportional"} | MOVES
    loop = {"jump_order": "last", "fall_cap_order": "before_gravity", "gravity_lag": True, "min_step": 0.01}
    loop |= {"round_move": True}
    assert set(loop) == set(parameters_of(Loop)) - FIRST_FIELDS
    first = {"v0": 10, "gravity_up": 50, "run_speed": 5, "apex_gravity_scale": 0.5}

    entry = studio.entry("jump", first | params, loop)

    assert set(entry["needs"]) == {*params, *loop}
    assert game.jump(entry, [(0.02, True, True)])[0].jumped
    assert studio.entry("jump", first)["needs"] == []


def test_a_client_from_before_the_moves_refuses_each_of_their_parameters(studio, tmp_path):
    source = shutil.copytree(CLIENTS / "js", tmp_path / "js", ignore=shutil.ignore_patterns("node_modules")) / "src"
    lines = (source / "fields.js").read_text().splitlines(keepends=True)
    (source / "fields.js").write_text("".join(line for line in lines if line.split(":")[0].strip() not in MOVES))

    with javascript_game(source) as game:
        assert game.jump(studio.entry("jump", PLAIN), [(0.02, True, True)])[0].jumped
        for name, value in MOVES.items():
            with pytest.raises(Refused, match=f"it needs {name}"):
                game.jump(studio.entry("jump", PLAIN | {name: value}), [])


def test_the_gate_keeps_the_moves_from_builds_that_read_no_needs(server):
    project = Studio(server, "old-builds")
    project.save("hero", {"kind": "jump", "params": PLAIN})
    ok(project.release(channel="live"))

    project.save("hero", {"kind": "jump", "params": PLAIN | {"air_control": False, "wall_jump_vy": 3}})

    [why] = refused(project.release(channel="live"), 409, "breaks_old_builds")["breaks"]
    assert "`hero` needs `air_control`, `wall_jump_vy`" in why


def test_an_entry_with_an_unknown_need_gives_way_to_the_saved_one_and_the_client_says_why(game, world, needing):
    world.start()

    started = world.start_with(needing(4, "hero"))

    assert started["problem"] == "This client is too old for part of release 4: hero needs grapple."
    assert (game.origin("hero"), game.find("hero")["v0"]) == (("saved", 2), 12.5)
    assert game.origin("héros") == ("server", 4)


def test_the_last_usable_entry_outlasts_later_releases_and_restarts(game, world, project, needing):
    baked = project.bundle(1)
    world.serve(3)
    world.start(baked=baked)
    for release in (4, 5, 6):
        world.start_with(needing(release, "hero"), baked=baked)

    problem = world.restart_offline(baked=baked)["problem"]

    assert game.origin("hero") == ("saved", 3)
    assert problem.startswith("No usable reply")
    assert problem.endswith("release 6: hero needs grapple.")
    assert next(world.device.iterdir()).read_text("utf-8").count('"jumps"') == 2  # 4 and 5 are of no use


def test_a_playtest_keeps_the_last_usable_draft(game, world, project, needing):
    world.start_with(needing(0), channel="draft", baked=project.bundle(1))

    world.start_with(needing(0, "hero"), channel="draft", baked=project.bundle(1))

    assert (game.origin("hero"), game.find("hero")["v0"]) == (("saved", 0), 13.5)


def test_with_nothing_saved_the_baked_entry_stands_in(game, world, project, needing):
    world.start_with(needing(4, "hero"), baked=project.bundle(1))

    assert game.origin("hero") == ("baked", 1)


@pytest.mark.parametrize("change", [{"release": 1}, {"build": "1.1"}], ids=["a rollback", "a game update"])
@pytest.mark.parametrize(("has_baked", "origin"), [(True, ("baked", 3)), (False, ("saved", 2))])
def test_a_withdrawn_or_older_builds_entry_is_the_last_resort(game, world, project, needing, change, has_baked, origin):
    baked = project.bundle(3) if has_baked else ""
    world.start(baked=baked)

    world.start_with(needing(change.get("release", 4), "hero"), baked=baked, build=change.get("build", ""))
    world.restart_offline(baked=baked, build=change.get("build", ""))

    assert game.origin("hero") == origin


def test_a_profile_with_no_usable_copy_is_an_error_that_names_the_need(game, world, needing):
    world.restart_offline(baked=json.dumps(needing(4, "hero", "héros")))

    with pytest.raises(Refused, match=r'no "hero" .* release 4: hero needs grapple\.'):
        game.find("hero")
    assert game.origin("grenade", "projectile") == ("baked", 4)


def test_the_problem_names_three_profiles_and_counts_the_rest(world, needing):
    bundle = needing(4, "hero")
    (hero,) = (entry for entry in bundle["jumps"] if entry["name"] == "hero")
    bundle["jumps"] = [hero | {"name": name} for name in "abcde"]

    assert world.start_with(bundle)["problem"].endswith("b needs grapple; c needs grapple; and 2 more.")


def test_the_problem_clears_once_the_need_is_gone(game, world, needing):
    world.start_with(needing(4, "hero"))

    assert world.start_with(needing(5))["problem"] == ""
    assert game.origin("hero") == ("server", 5)
