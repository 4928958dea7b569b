"""PostgreSQL stopped, and PostgreSQL frozen."""

import contextlib
import os
import signal
import subprocess
import time
from concurrent.futures import ThreadPoolExecutor

import psycopg
import pytest

from hangtime.errors import Unavailable
from hangtime.storage.database import Database
from hangtime.tuning import recent
from tests.support.examples import GAME, HERO, new_token, ok, refused, save
from tests.support.forked_server import ForkedServer
from tests.support.postgres import Postgres
from tests.support.programs import wait_until

LIVE = f"{GAME}/channels/live/bundle"


@pytest.fixture(scope="module")
def own_postgres():
    postgres = Postgres().start()
    yield postgres
    postgres.remove()


@pytest.fixture(scope="module")
def server(own_postgres, tmp_path_factory):
    """With one worker, so that we know what it has seen."""
    server = ForkedServer(tmp_path_factory.mktemp("server"), own_postgres.new_database(), workers=1)
    try:
        client = server.start().client()
        ok(client.put(GAME, json={}))
        save(client, "hero", HERO)
        ok(client.post(f"{GAME}/releases", json={"channel": "live"}))
        yield server
    finally:
        server.stop()


@contextlib.contextmanager
def stopped(postgres):
    postgres.stop()
    try:
        yield
    finally:
        postgres.start()


@contextlib.contextmanager
def frozen(postgres):
    """Its sockets stay open, and nothing answers on them."""
    parent = (postgres.folder / "data" / "postmaster.pid").read_text().split()[0]
    os.kill(int(parent), signal.SIGSTOP)
    processes = [int(pid) for pid in [parent, *subprocess.check_output(["pgrep", "-P", parent], text=True).split()]]
    try:
        for pid in processes:
            os.kill(pid, signal.SIGSTOP)
        yield
    finally:
        for pid in processes:
            os.kill(pid, signal.SIGCONT)


@pytest.mark.parametrize("outage", [stopped, frozen])
def test_games_keep_their_bundles_the_rest_get_a_prompt_503_and_all_recovers(server, own_postgres, outage):
    admin = server.client()
    seen, unseen, revoked = (server.client(new_token(admin, "game", name=name)) for name in ("seen", "unseen", "old"))
    bundle = ok(seen.get(LIVE))
    ok(revoked.get(LIVE))
    (old,) = [token for token in ok(admin.get("/v1/tokens"))["items"] if token["name"] == "old"]
    ok(admin.delete(f"/v1/tokens/{old['id']}"))
    refused(revoked.get(LIVE), 401)

    with outage(own_postgres):
        time.sleep(recent.FRESH_SECONDS)
        with ThreadPoolExecutor(24) as pool:  # more than there are threads, all before it knows
            first = list(pool.map(lambda _: seen.get(LIVE, timeout=8), range(24)))
        assert [ok(reply) for reply in first] == [bundle] * 24

        for _ in range(2):  # before and after it has tried the database again
            assert ok(seen.get(LIVE, timeout=1.5)) == bundle
            ok(admin.get("/healthz"))
            ok(admin.post("/v1/physics/simulate", json={"profile": HERO}))
            for reply in (
                unseen.get(LIVE, timeout=1.5),
                revoked.get(LIVE, timeout=1.5),
                admin.get("/readyz", timeout=1.5),
                admin.put(f"{GAME}/profiles/lost", json=HERO, timeout=1.5),
            ):
                refused(reply, 503, "database_unavailable")
                assert "Retry-After" in reply.headers
            time.sleep(recent.RETRY_SECONDS)

    wait_until(lambda: admin.get("/readyz").is_success, "it to recover", seconds=5)
    assert ok(unseen.get(LIVE)) == bundle
    refused(admin.get(f"{GAME}/profiles/lost"), 404)
    save(admin, outage.__name__, HERO)


def test_a_slow_statement_is_not_taken_for_a_hang(own_postgres):
    database = Database(own_postgres.new_database())
    with database.read() as connection:
        assert connection.exec_driver_sql("SELECT 1 FROM pg_sleep(3.5)").scalar() == 1
    database.close()


def test_postgres_reporting_a_full_disk_is_a_507_that_changes_nothing(server):
    """Its own error code, raised by a trigger on the last table that a save writes to."""
    client = server.client()
    with psycopg.connect(server.env["HANGTIME_DATABASE_URL"], autocommit=True) as connection:
        connection.execute("CREATE FUNCTION fail() RETURNS trigger AS 'BEGIN RAISE disk_full; END' LANGUAGE plpgsql")
        connection.execute("CREATE TRIGGER fail BEFORE INSERT ON audit EXECUTE FUNCTION fail()")
        refused(client.put(f"{GAME}/profiles/late", json=HERO), 507, "storage_full")
        connection.execute("DROP TRIGGER fail ON audit")
    assert save(client, "late", HERO)["revision"] == 1


def test_an_answer_stands_in_for_an_hour_and_no_longer(monkeypatch, sqlite_url):
    def down(_):
        raise Unavailable("down")

    memory, now = recent.Recent(Database(sqlite_url), capacity=1), time.monotonic()
    memory.get("live", lambda _: "bundle")
    monkeypatch.setattr(recent.time, "monotonic", lambda: now + 3590)
    assert memory.get("live", down) == "bundle"
    monkeypatch.setattr(recent.time, "monotonic", lambda: now + 3610)
    with pytest.raises(Unavailable):
        memory.get("live", down)
