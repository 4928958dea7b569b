import socket
import threading
import time
from concurrent.futures import ThreadPoolExecutor

import pytest

from hangtime.errors import Busy
from hangtime.storage.database import Database
from hangtime.tuning.recent import Recent
from hangtime.tuning.workload import HEAVY_SECONDS, MeteredBudget
from tests.server.connections import post_head, reply_on, sent
from tests.support.examples import HERO, ok, refused
from tests.support.programs import wait_until

HEAVY = {"profile": HERO, "fps": [60, 144], "jitter": {"trials": 100_000}}


def test_heavy_work_past_the_limit_is_told_to_wait_while_light_work_goes_on(start_server):
    server = start_server(workers=1)
    client = server.client()

    def race():
        """Either may take the slot first."""
        upload = sent(server, post_head(2**21, "/v1/projects/demo/import") + b"name,kind\n")
        time.sleep(0.1)
        if (reply := client.post("/v1/physics/sweep", json=HEAVY)).is_error:
            return upload, reply
        return upload.close()

    upload, busy = wait_until(race, "the upload to take the slot")
    refused(busy, 429, "busy")
    assert int(busy.headers["Retry-After"]) > 0
    ok(client.post("/v1/physics/simulate", json={"profile": HERO}))
    ok(client.get("/v1/projects/demo/channels/draft/bundle"))

    upload.shutdown(socket.SHUT_WR)
    assert reply_on(upload)[0] == 400
    ok(client.post("/v1/physics/sweep", json=HEAVY))


def test_work_that_takes_long_in_few_steps_is_heavy_too():
    budget = MeteredBudget(threading.Semaphore(0))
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
