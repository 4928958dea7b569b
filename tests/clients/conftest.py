import itertools

import pytest

from tests.clients.rig.games import csharp_game, gdscript_game, godot_project, javascript_game
from tests.clients.rig.studio import Studio
from tests.clients.rig.world import World, three_releases
from tests.support.forked_server import ForkedServer

_channel_numbers = itertools.count()


@pytest.fixture(scope="session")
def javascript():
    with javascript_game() as game:
        yield game


@pytest.fixture(scope="session")
def csharp(tmp_path_factory):
    with csharp_game(tmp_path_factory.mktemp("csharp")) as game:
        yield game


@pytest.fixture(scope="session")
def godot(tmp_path_factory):
    return godot_project(tmp_path_factory.mktemp("godot"))


@pytest.fixture(scope="session")
def gdscript(godot):
    with gdscript_game(godot) as game:
        yield game


@pytest.fixture(params=["javascript", "csharp", "gdscript"])
def game(request):
    """A test that uses it runs once with each client."""
    return request.getfixturevalue(request.param)


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    """It has one worker, so once it has shown a moved channel to the test, it shows it to the game too."""
    server = ForkedServer(tmp_path_factory.mktemp("server"), workers=1)
    try:
        yield server.start()
    finally:
        server.stop()


@pytest.fixture(scope="session")
def studio(server):
    """A project for trying one profile at a time."""
    return Studio(server, "scratch")


@pytest.fixture(scope="session")
def project(server):
    return three_releases(server)


@pytest.fixture
def world(project, game, tmp_path):
    with World(project, game, tmp_path / "device", f"kanał-{next(_channel_numbers)}") as world:
        yield world
