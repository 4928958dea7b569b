"""Sending requests as jobs, and games that keep workers busy."""

from tests.support.examples import HERO, LEVEL, ok
from tests.support.programs import wait_until

AS_JOB = {"Prefer": "respond-async"}


def submit(client, method, path, headers=(), **request):
    """Gives the job's address."""
    reply = client.request(method, path, headers=AS_JOB | dict(headers), **request)
    assert ok(reply, 202)["state"] == "queued"
    return reply.headers["Location"]


def ended(client, job):
    return wait_until(lambda: (now := ok(client.get(job)))["ended_at"] and now, "the job to end", seconds=120)


def result_of(client, method, path, **request):
    result = ended(client, submit(client, method, path, **request))["result"]
    return result["status"], result["body"]


def rooms(count, fps=(30, 60), wider=1):
    """An export of that many levels, each `wider` than the last, each of whose exits its hero reaches."""
    floors = ({"x": -1 - wider * number, "y": -1, "w": 10 + wider * number, "h": 1} for number in range(count))
    levels = [
        LEVEL | {"name": f"room-{number}", "profiles": ["hero"], "boxes": [floor, *LEVEL["boxes"][1:]]}
        for number, floor in enumerate(floors)
    ]
    hero = HERO | {"name": "hero", "params": HERO["params"] | {"v0": 14}}
    return {"format": 2, "settings": {"fps": list(fps)}, "profiles": [hero], "levels": levels}
