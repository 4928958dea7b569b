import contextlib
import time

from hangtime.storage.database import Database
from tests.support.examples import GAME, HERO, ok, save
from tests.support.forked_server import ForkedServer


def test_two_instances_that_start_at_once_migrate_once_and_share_one_token(tmp_path, database_url):
    database = Database(database_url)
    with contextlib.ExitStack() as stack:
        stack.callback(database.close)
        servers = []
        with database.write("/migrations"):  # holds both at the door, so that they really do go in together
            for name in ("first", "second"):
                (tmp_path / name).mkdir()
                server = ForkedServer(tmp_path / name, database_url, token=None, workers=1)
                server.env["HANGTIME_DATA_DIR"] = str(tmp_path / "data")
                stack.callback(server.launch().stop)
                servers.append(server)
            time.sleep(2)
        for server in servers:
            server.wait_until_ready()

        token = (tmp_path / "data" / "admin-token").read_text().strip()
        assert not any(token in server.log for server in servers)
        first, second = (server.client(token) for server in servers)
        assert len(ok(second.get("/v1/projects"))["items"]) == (1 if database.is_sqlite else 0)  # the demo
        ok(first.put(GAME, json={}))
        assert save(second, "hero", HERO)["revision"] == 1
