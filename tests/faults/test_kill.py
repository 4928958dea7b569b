"""kill -9 of the whole service, in the middle of saves and releases."""

import contextlib
import itertools
import random
import time
from concurrent.futures import ThreadPoolExecutor

import httpx

from tests.support.examples import GAME, WALL, hero, ok
from tests.support.programs import wait_until

KILLS = 6
NAMES = ("hero", "rival")


class Studio:
    """Keeps what the server has acknowledged."""

    def __init__(self):
        self.saves, self.releases = [], []
        self._serial = itertools.count()

    def save(self, client, name):
        serial = next(self._serial)
        document = hero(v0=13 + serial / 1000) | {"description": str(serial), "tags": [f"t{serial}"], "checks": [WALL]}
        saved = ok(client.put(f"{GAME}/profiles/{name}", json=document, headers={"If-Match": "*"}))
        self.saves.append((name, saved["revision"], serial))

    def release(self, client):
        self.releases.append(ok(client.post(f"{GAME}/releases", json={"channel": "live"})))

    def work_until_killed(self, server, seconds):
        def repeat(action, *arguments):
            with contextlib.suppress(httpx.TransportError):
                while True:
                    action(*arguments)

        jobs = [(self.save, server.client(), name) for name in NAMES * 2]
        jobs += [(self.release, server.client()) for _ in range(2)]
        saves, releases = len(self.saves), len(self.releases)
        with ThreadPoolExecutor(len(jobs)) as pool:
            running = [pool.submit(repeat, *job) for job in jobs]
            try:
                wait_until(lambda: len(self.saves) > saves and len(self.releases) > releases, "writes")
                time.sleep(seconds)
            finally:
                server.kill()
        for job in running:
            job.result()


def everything(client, path):
    items, cursor = [], ""
    while cursor is not None:
        page = ok(client.get(f"{GAME}/{path}", params={"limit": 1000, "cursor": cursor}))
        items, cursor = items + page["items"], page["next"]
    return items


def test_every_acknowledged_write_is_whole_and_numbers_have_no_gaps(start_server, database_url):
    server, studio, dice = start_server(database_url), Studio(), random.Random(0)
    ok(server.client().put(GAME, json={}))
    for name in NAMES:
        studio.save(server.client(), name)
    for _ in range(KILLS):
        studio.work_until_killed(server, dice.uniform(0, 0.1))
        server.start()
    client = server.client()
    audit = everything(client, "audit")

    def audited(action, subject=None):
        return [each for each in audit if each["action"] == action and subject in (None, each["subject"])]

    stored = {}
    for name in NAMES:
        current = ok(client.get(f"{GAME}/profiles/{name}"))
        numbers = list(range(current["revision"], 0, -1))
        assert [each["revision"] for each in everything(client, f"profiles/{name}/revisions")] == numbers
        assert [each["details"]["revision"] for each in audited("profile.saved", name)] == numbers
        tagged = ok(client.get(f"{GAME}/profiles", params={"tag": current["tags"][0]}))["items"]
        assert [each["name"] for each in tagged] == [name]
        stored |= {(name, n): ok(client.get(f"{GAME}/profiles/{name}/revisions/{n}")) for n in numbers}
    for name, revision, serial in studio.saves:
        assert stored[name, revision]["description"] == str(serial)

    newest = ok(client.get(f"{GAME}/channels/live"))["release"]
    numbers = list(range(newest, 0, -1))
    assert [each["number"] for each in everything(client, "releases")] == numbers
    assert [int(each["subject"]) for each in audited("release.created")] == numbers
    assert [each["id"] for each in everything(client, "reports")] == numbers  # the gate's, one for each
    releases = {number: ok(client.get(f"{GAME}/releases/{number}")) for number in numbers}
    for number, release in releases.items():
        held = [(each["name"], each["revision"]) for each in release["profiles"]]
        assert [name for name, _ in held] == list(NAMES)
        jumps = ok(client.get(f"{GAME}/releases/{number}/bundle"))["jumps"]
        assert [each["v0"] for each in jumps] == [stored[key]["params"]["v0"] for key in held]
    for acknowledged in studio.releases:
        assert releases[acknowledged["number"]] == acknowledged
