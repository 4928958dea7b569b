import os

import httpx
import pytest
from hypothesis import settings

from hangtime.api.context import Services
from hangtime.server.app import create_app
from hangtime.storage.database import Database
from hangtime.storage.migrate import migrate
from tests.support.contract import Contract
from tests.support.examples import GAME, ok
from tests.support.postgres import Postgres
from tests.support.programs import require_program
from tests.support.server import ADMIN_TOKEN, Server, bearer

settings.register_profile("seeded", derandomize=True, database=None, deadline=None)
settings.load_profile("seeded")


def _fail_a_skip(report):
    """CI installs everything, so a skip there means that something went untested."""
    if report.skipped and os.environ.get("HANGTIME_TEST_NO_SKIPS"):
        report.outcome, report.longrepr = "failed", f"A skip is a failure here: {report.longrepr}"
    return report


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport():
    return _fail_a_skip((yield))


@pytest.hookimpl(wrapper=True)
def pytest_make_collect_report():
    return _fail_a_skip((yield))


@pytest.fixture(scope="session")
def postgres():
    server = Postgres().start()
    yield server
    server.remove()


@pytest.fixture
def sqlite_url(tmp_path):
    return f"sqlite:///{tmp_path / 'store.db'}"


@pytest.fixture(params=["sqlite", "postgres"])
def database_url(request):
    """An empty database. A test that uses it runs once on each kind."""
    if request.param == "sqlite":
        return request.getfixturevalue("sqlite_url")
    return request.getfixturevalue("postgres").new_database()


@pytest.fixture
def database(database_url):
    store = Database(database_url)
    migrate(store)
    yield store
    store.close()


@pytest.fixture(scope="session")
def app(tmp_path_factory):
    """Built once, since making the OpenAPI document is slow. Each test gives it a store of its own."""
    return create_app(Database(f"sqlite:///{tmp_path_factory.mktemp('unused') / 'store.db'}"), ADMIN_TOKEN)


@pytest.fixture(scope="session")
def contract(app):
    return Contract(app.extensions["openapi"])


@pytest.fixture
def connect(app, contract):
    """Gives an admin's in-process client for a store. Every reply is held to the OpenAPI document."""

    def as_a_server_calls_it(environ, start_response):
        environ["PATH_INFO"] = environ["PATH_INFO"].encode().decode("latin-1")  # which httpx leaves undone
        return app(environ, start_response)

    def client_for(store):
        app.extensions["hangtime"] = Services(store, ADMIN_TOKEN)
        return httpx.Client(
            transport=httpx.WSGITransport(app=as_a_server_calls_it),
            base_url="http://localhost",
            headers=bearer(ADMIN_TOKEN),
            event_hooks={"response": [contract.check]},
        )

    return client_for


@pytest.fixture
def api(connect, database):
    """A client on each kind of database, with an empty project at GAME."""
    client = connect(database)
    ok(client.put(GAME, json={}))
    return client


@pytest.fixture
def stateless_api(connect, sqlite_url):
    """A client for routes that store nothing, which need not run twice."""
    return connect(Database(sqlite_url))


@pytest.fixture
def start_server(tmp_path_factory):
    """Starts real servers (see Server for the options), and stops them afterwards."""
    servers = []

    def start(database_url=None, **options):
        servers.append(Server(tmp_path_factory.mktemp("server"), database_url, **options))
        return servers[-1].start()

    yield start
    for server in servers:
        server.stop()


@pytest.fixture(scope="session")
def shared_server(tmp_path_factory):
    """One real server on SQLite for the whole run. Work in a project of your own, and leave it running."""
    server = Server(tmp_path_factory.mktemp("shared-server"))
    try:
        yield server.start()
    finally:
        server.stop()


@pytest.fixture(scope="module")
def browser():
    from playwright.sync_api import sync_playwright

    chromium = require_program("chromium", "chromium-browser", "google-chrome")
    with sync_playwright() as playwright:
        launched = playwright.chromium.launch(executable_path=chromium, args=["--disable-gpu", "--disable-quic"])
        yield launched
        launched.close()
