"""Jobs in real processes that are killed or stopped."""

import contextlib
import os
import signal
import subprocess
import sys
import time

import psycopg
import pytest

from tests.api.releases.shipping import LIVE, RELEASES
from tests.support.examples import GAME, HERO, LEVEL, ok, save
from tests.support.jobs import ended, rooms, submit
from tests.support.programs import wait_until
from tests.support.server import HANGTIME, Server, clean_environment

ROOMS = 40
# Notes who claims a job and who stores each answer, and makes that slow enough to be interrupted.
SPIES = """
CREATE TABLE seen (what text, worker text);
CREATE FUNCTION spy() RETURNS trigger LANGUAGE plpgsql AS $$ BEGIN
    INSERT INTO seen VALUES (coalesce(to_jsonb(NEW) ->> 'digest', 'claim'), current_setting('application_name'));
    PERFORM pg_sleep(0.05);
    RETURN NEW;
END $$;
CREATE TRIGGER spy AFTER INSERT ON cached_answers FOR EACH ROW EXECUTE FUNCTION spy();
CREATE TRIGGER spy AFTER UPDATE OF attempt ON jobs FOR EACH ROW EXECUTE FUNCTION spy();
"""
LISTENERS = """
SELECT count(DISTINCT application_name) FROM pg_stat_activity
WHERE query LIKE 'listen%' AND datname = current_database()
"""


def in_its_group(process):
    """The live processes, of which a zombie is not one."""
    command = ["pgrep", "--pgroup", str(process.pid), "--runstates", "R,S,D"]
    return subprocess.run(command, capture_output=True, text=True).stdout.split()


def children_of(pid):
    return [int(each) for each in subprocess.check_output(["pgrep", "--parent", str(pid)]).split()]


@pytest.fixture
def start_worker():
    workers = []

    def start(url):
        command, env = [*HANGTIME, "worker", "--workers", "1"], clean_environment(HANGTIME_DATABASE_URL=url)
        workers.append(subprocess.Popen(command, env=env, stdout=subprocess.DEVNULL, start_new_session=True))
        return workers[-1]

    yield start
    for worker in workers:
        worker.terminate()
        worker.wait(10)
        assert in_its_group(worker) == []


@pytest.mark.parametrize("victim", ["leader", "helper"])
def test_two_workers_share_a_publish_and_it_survives_the_death_of_either(postgres, start_server, start_worker, victim):
    url = postgres.new_database()
    api = start_server(url).client()
    ok(api.post(f"{GAME}/import", json=rooms(ROOMS, [30, 60, 120, 144])))
    with psycopg.connect(url, autocommit=True) as spy:
        spy.execute(SPIES)
        glue = "&" if "?" in url else "?"
        workers = {name: start_worker(f"{url}{glue}application_name={name}") for name in ("one", "two")}

        def who(condition):
            return {name for (name,) in spy.execute(f"SELECT worker FROM seen WHERE {condition}")}

        wait_until(lambda: spy.execute(LISTENERS).fetchone() == (2,), "both workers to start")
        job = submit(api, "POST", RELEASES, json={"channel": "live"})
        wait_until(lambda: who("what <> 'claim'") == set(workers), "both to have searched")
        [leader] = who("what = 'claim'")
        os.killpg(workers[leader if victim == "leader" else (workers.keys() - {leader}).pop()].pid, signal.SIGKILL)
        assert ok(api.get(job))["state"] == "running"

        result = ended(api, job)["result"]
        assert (result["status"], result["body"]["unjudged"]) == (201, [])
        assert [each["number"] for each in ok(api.get(RELEASES))["items"]] == [ok(api.get(LIVE))["release"]] == [1]
        assert len(who("what = 'claim'")) == (2 if victim == "leader" else 1)
        [(stored, distinct)] = spy.execute("SELECT count(*), count(DISTINCT what) FROM seen WHERE what <> 'claim'")
        assert ROOMS * 4 <= distinct <= stored <= distinct + 1  # the survivor's own may have been under way


def test_a_job_outlives_the_loss_of_every_connection(postgres, start_server):
    url = postgres.new_database()
    server = start_server(url, job_workers=1)
    api = server.client()
    ok(api.post(f"{GAME}/import", json=rooms(ROOMS, [30, 60, 120])))
    with psycopg.connect(url, autocommit=True) as spy:
        spy.execute(SPIES)
        job = submit(api, "POST", RELEASES, json={"channel": "live"})
        wait_until(lambda: ok(api.get(job))["done"], "some searches")
        spy.execute(
            "SELECT pg_terminate_backend(pid, 5000) FROM pg_stat_activity"
            " WHERE datname = current_database() AND application_name = 'hangtime'"
        )
    assert ended(api, job)["result"]["status"] == 201
    assert [each["number"] for each in ok(api.get(RELEASES))["items"]] == [1]


@pytest.mark.parametrize("ending", ["kill", "stop"])
def test_a_job_survives_a_restart_and_everyone_is_served_meanwhile(start_server, ending):
    server = start_server(job_workers=1)
    api = server.client()
    ok(api.post(f"{GAME}/import", json=rooms(150, [30, 60, 120, 144, 240])))
    job = submit(api, "POST", RELEASES, json={"channel": "live"})
    wait_until(lambda: ok(api.get(job))["done"], "some searches")
    ok(api.get(f"{GAME}/channels/draft/bundle"))
    save(api, "other", HERO)
    ok(api.post(f"{GAME}/adjust", json={"profiles": ["hero"], "scale": {"v0": 1.1}, "dry_run": True}))
    ok(api.post("/v1/physics/routes", json={"profile": HERO, "level": LEVEL}))
    before = ok(api.get(job))
    assert before["state"] == "running"

    getattr(server, ending)()
    api = server.start().client()
    after = ended(api, job)
    assert (after["result"]["status"], after["done"] > before["done"]) == (201, True)
    assert [each["number"] for each in ok(api.get(RELEASES))["items"]] == [1]
    assert "Traceback" not in server.log


def test_a_job_worker_that_dies_is_replaced(start_server):
    server = start_server(job_workers=1, arguments=["--server=waitress"])
    api = server.client()
    for generation in ("the worker", "its parent"):
        assert ended(api, submit(api, "POST", "/v1/projects/demo/reports", json={}))["state"] == "done"
        [parent] = children_of(server.process.pid)
        [worker] = children_of(parent)
        os.kill(worker if generation == "the worker" else parent, signal.SIGKILL)
        wait_until(lambda worker=worker: str(worker) not in in_its_group(server.process), "the worker to go")
    assert ended(api, submit(api, "POST", "/v1/projects/demo/reports", json={}))["state"] == "done"
    assert "job_worker_died" in server.log


def test_workers_start_where_there_is_no_fork(start_server):
    """As on Windows."""
    server = start_server()
    program = "import os; from hangtime.server import memory, workers; del os.fork; workers.supervise('1', '1')"
    parent = subprocess.Popen([sys.executable, "-c", program], env=server.env, start_new_session=True)
    try:
        api = server.client()
        assert ended(api, submit(api, "POST", "/v1/projects/demo/reports", json={}))["state"] == "done"
    finally:
        parent.kill()
        parent.wait()
    wait_until(lambda: not in_its_group(parent), "its worker to leave", seconds=10)


@pytest.mark.parametrize("stop", [signal.SIGTERM, signal.SIGKILL])
def test_nothing_outlives_a_first_start(tmp_path, stop):
    server = Server(tmp_path, job_workers=2, env={"NUMBA_CACHE_DIR": tmp_path / "compiled"}).launch()
    try:
        wait_until(lambda: len(in_its_group(server.process)) >= 4, "two compilers, and the workers' parent")
        time.sleep(1)
        server.process.send_signal(stop)
        server.process.wait(10)
        if stop == signal.SIGTERM:
            assert in_its_group(server.process) == []
        wait_until(lambda: not in_its_group(server.process), "them to leave", seconds=10)
    finally:
        with contextlib.suppress(ProcessLookupError):
            os.killpg(server.process.pid, signal.SIGKILL)
