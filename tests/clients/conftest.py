import pytest

from tests.clients.games import csharp_game, gdscript_game, javascript_game
from tests.clients.studio import Studio
from tests.support.server import Server


@pytest.fixture(scope="session")
def javascript():
    with javascript_game() as game:
        yield game


@pytest.fixture(scope="session")
def csharp(tmp_path_factory):
    with csharp_game(tmp_path_factory.mktemp("csharp")) as game:
        yield game


@pytest.fixture(scope="session")
def gdscript():
    return gdscript_game()


@pytest.fixture(params=["javascript", "csharp", "gdscript"])
def game(request):
    """A test that uses it runs once with each client."""
    return request.getfixturevalue(request.param)


@pytest.fixture(scope="session")
def studio(shared_server):
    return Studio(shared_server, "client-vectors")


@pytest.fixture(scope="module")
def one_worker_server(tmp_path_factory):
    """Once it has shown a moved channel to the test, it shows it to the game too."""
    server = Server(tmp_path_factory.mktemp("server"), workers=1)
    try:
        yield server.start()
    finally:
        server.stop()
