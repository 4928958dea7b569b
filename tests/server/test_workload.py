import socket
import threading
import time
from concurrent.futures import ThreadPoolExecutor, wait

import pytest

from hangtime.errors import Busy
from hangtime.storage.database import Database
from hangtime.tuning import workload
from hangtime.tuning.recent import Recent
from hangtime.tuning.workload import HEAVY_SECONDS, MeteredBudget, Turns
from tests.server.connections import post_head, reply_on, sent
from tests.support.examples import HERO, ok, refused
from tests.support.programs import wait_until

HEAVY = {"profile": HERO, "fps": [60, 144], "jitter": {"trials": 100_000}}


def test_a_heavy_request_waits_its_turn_while_light_ones_go_on(start_server):
    server = start_server(workers=1)
    client = server.client()
    with (
        sent(server, post_head(2**21, "/v1/projects/demo/import") + b"name,kind\n") as upload,
        ThreadPoolExecutor() as pool,
    ):
        time.sleep(0.5)
        sweep = pool.submit(server.client().post, "/v1/physics/sweep", json=HEAVY)
        ok(client.post("/v1/physics/simulate", json={"profile": HERO}))
        ok(client.get("/v1/projects/demo/channels/draft/bundle"))
        ok(client.post("/v1/projects/demo/adjust", json={"tags": ["player"], "scale": {"v0": 2}, "dry_run": True}))
        assert not wait([sweep], timeout=2).done

        upload.shutdown(socket.SHUT_WR)
        assert reply_on(upload)[0] == 400
        ok(sweep.result())


def test_a_long_wait_or_a_long_line_is_a_429(api, app, monkeypatch):
    app.extensions["hangtime"].turns.take()
    monkeypatch.setattr(workload, "WAIT_SECONDS", 0.01)
    busy = api.post("/v1/physics/sweep", json=HEAVY)
    refused(busy, 429, "busy")
    assert int(busy.headers["Retry-After"]) > 0

    monkeypatch.setattr(workload, "MOST_WAITING", 0)
    with pytest.raises(Busy):
        Turns().take()


def test_work_that_takes_long_in_few_steps_is_heavy_too(monkeypatch):
    monkeypatch.setattr(workload, "MOST_WAITING", 0)
    budget = MeteredBudget(Turns())
    budget.spend(1)
    until = time.thread_time() + HEAVY_SECONDS
    while time.thread_time() < until:
        pass
    with pytest.raises(Busy):
        budget.spend(1)


def test_of_a_crowd_that_asks_at_once_one_loads_and_other_keys_do_not_wait(sqlite_url):
    memory, loads, may_finish = Recent(Database(sqlite_url), capacity=2), [], threading.Event()

    def load(_):
        loads.append(True)
        may_finish.wait(10)
        return "draft"

    with ThreadPoolExecutor(8) as pool:
        crowd = [pool.submit(memory.get, "draft", load, fresh_seconds=60) for _ in range(8)]
        wait_until(lambda: loads, "the first to start loading")
        assert memory.get("live", lambda _: "live") == "live"
        assert not any(each.done() for each in crowd)
        may_finish.set()
    assert ([each.result() for each in crowd], len(loads)) == (["draft"] * 8, 1)
