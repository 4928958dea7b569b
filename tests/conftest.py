import gc
import os
import shutil

import httpx
import pytest
from hypothesis import settings

from hangtime.api.http.context import Services
from hangtime.physics.warm_up import warm_up_flights, warm_up_play
from hangtime.server.app import create_app
from hangtime.storage.database import Database
from hangtime.storage.migrate import migrate
from tests.support.contract import Contract
from tests.support.examples import GAME, ok
from tests.support.forked_server import ForkedServer
from tests.support.postgres import Postgres
from tests.support.programs import ROOT, require_program
from tests.support.server import ADMIN_TOKEN, Server, bearer

settings.register_profile("seeded", derandomize=True, database=None, deadline=None)
settings.load_profile("seeded")


REAL_PROGRAMS = {"postgres", "start_servers", "shared_server", "browser"}  # fixtures that start one
SLOW_PATHS = (
    *("clients/", "deploy/", "faults/", "server/", "web/"),
    # These take seconds even when they start nothing: they fit, search or try every case.
    *("physics/fitting/", "physics/routes/test_search", "physics/routes/test_shapes", "physics/solvers/test_aim"),
    *("physics/test_extremes", "physics/test_warm_up", "api/access/test_roles", "cli/commands/"),
)


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    """`make quick` leaves out whatever starts another program, or takes seconds."""
    for item in items:
        parameters = item.callspec.params if hasattr(item, "callspec") else {}
        starts_one = REAL_PROGRAMS & set(item.fixturenames) or parameters.get("database_url") == "postgres"
        if starts_one or item.path.relative_to(ROOT / "tests").as_posix().startswith(SLOW_PATHS):
            item.add_marker(pytest.mark.slow)


def pytest_collection_finish():
    gc.freeze()  # or each full collection would walk through every module and test


@pytest.hookimpl(wrapper=True)
def pytest_xdist_auto_num_workers():
    """One more than there are cores, since many tests wait for a timeout or a browser."""
    return (yield) + 1


def pytest_xdist_setupnodes():
    """Or after a change to the physics, every worker would compile it."""
    warm_up_flights()
    warm_up_play()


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


def _migrated(url):
    store = Database(url)
    migrate(store)
    store.close()
    return url


@pytest.fixture(scope="session")
def new_sqlite_store(tmp_path_factory):
    """Puts a migrated store at a URL. Copying one is many times quicker than migrating."""
    file = tmp_path_factory.mktemp("template") / "store.db"
    _migrated(f"sqlite:///{file}")
    return lambda url: f"sqlite:///{shutil.copy(file, url.removeprefix('sqlite:///'))}"


@pytest.fixture(scope="session")
def postgres_template(postgres):
    return _migrated(postgres.new_database())


def pytest_generate_tests(metafunc):
    """A test of the store runs on each kind of database. One that goes through `api` must be marked as such."""
    asks_for_both = "api" not in metafunc.fixturenames or metafunc.definition.get_closest_marker("both_databases")
    if "database_url" in metafunc.fixturenames and asks_for_both:
        metafunc.parametrize("database_url", ["sqlite", "postgres"], indirect=True)


@pytest.fixture
def database_url(request):
    """It has no tables, unless the test uses `database` too."""
    if getattr(request, "param", "sqlite") == "sqlite":
        yield request.getfixturevalue("sqlite_url")
        return
    postgres = request.getfixturevalue("postgres")
    like = request.getfixturevalue("postgres_template") if "database" in request.fixturenames else "template1"
    yield (url := postgres.new_database(like))
    postgres.drop_database(url)


@pytest.fixture
def database(database_url, new_sqlite_store):
    store = Database(new_sqlite_store(database_url) if database_url.startswith("sqlite") else database_url)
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
def connect(app, contract, request):
    """Gives an admin's in-process client for a store. Every reply is held to the OpenAPI document."""

    def as_a_server_calls_it(environ, start_response):
        environ["PATH_INFO"] = environ["PATH_INFO"].encode().decode("latin-1")  # which httpx leaves undone
        return app(environ, start_response)

    def client_for(store):
        app.extensions["hangtime"] = services = Services(store, ADMIN_TOKEN)
        request.addfinalizer(services.jobs.close)
        return httpx.Client(
            transport=httpx.WSGITransport(app=as_a_server_calls_it),
            base_url="http://localhost",
            headers=bearer(ADMIN_TOKEN),
            event_hooks={"response": [contract.check]},
        )

    return client_for


@pytest.fixture
def api(connect, database):
    """A client with an empty project at GAME. Its store is SQLite, unless the test is marked `both_databases`."""
    client = connect(database)
    ok(client.put(GAME, json={}))
    return client


@pytest.fixture
def stateless_api(connect, sqlite_url):
    """A client for routes that store nothing."""
    return connect(Database(sqlite_url))


@pytest.fixture
def start_servers(tmp_path_factory):
    """Starts real servers side by side (see Server for the options), and stops them afterwards."""
    servers = []

    def start(count, database_url=None, **options):
        kind = Server if "command" in options else ForkedServer
        servers.extend(kind(tmp_path_factory.mktemp("server"), database_url, **options).launch() for _ in range(count))
        return [server.wait_until_ready() for server in servers[-count:]]

    yield start
    for server in servers:
        server.stop()


@pytest.fixture
def start_server(start_servers):
    return lambda database_url=None, **options: start_servers(1, database_url, **options)[0]


@pytest.fixture(scope="session")
def shared_server(tmp_path_factory):
    """One real server on SQLite for the whole run. Work in a project of your own, and leave it running."""
    server = ForkedServer(tmp_path_factory.mktemp("shared-server"), job_workers=1)
    try:
        yield server.start()
    finally:
        server.stop()


@pytest.fixture(scope="session")
def browser():
    from playwright.sync_api import sync_playwright

    # The shell comes first: it is the same engine, and spends nothing on a browser's own windows.
    chromium = require_program("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome")
    with sync_playwright() as playwright:
        launched = playwright.chromium.launch(executable_path=chromium, args=["--disable-gpu", "--disable-quic"])
        yield launched
        launched.close()
