"""Whether a level import's time grows in proportion to its world, and what refusing a checkerboard costs.

Run from the repository's root, on Linux: python -m benchmarks levels
"""

import time

from benchmarks.harness import Row, running, workers_of
from benchmarks.imports import usage_of
from tests.formats.levels.helpers import as_bytes, entity, ldtk, ldtk_level
from tests.support.examples import ok
from tests.support.server import Server

FEW, MANY = 50, 500
ROOM = " ".join(["." * 30] * 8 + ["..###" * 6] + ["." * 30] * 5 + ["#" * 30])  # 480 by 240 px


def world_of(rooms: int) -> bytes:
    places = ({"iid": f"room{n}", "worldX": n % 25 * 480, "worldY": n // 25 * 240} for n in range(rooms))
    starts = [[entity("Player", 8, 224)], *[[]] * (rooms - 1)]
    return as_bytes(ldtk(*(ldtk_level(at["iid"], ROOM, *start) | at for at, start in zip(places, starts, strict=True))))


def seconds_for(server: Server, rooms: int, join: bool) -> float:
    """The fastest of three. The project has no jump, so nothing is played."""
    client, world, times = server.client(), world_of(rooms), []
    for attempt in range(3):
        ok(client.put(project := f"/v1/projects/{rooms}-{join}-{attempt}", json={}))
        began = time.perf_counter()
        ok(client.post(f"{project}/levels/import", content=world, params={"join": join}, timeout=120))
        times.append(time.perf_counter() - began)
    return min(times)


def checkerboard_megabytes(server: Server) -> float:
    client, (worker,) = server.client(), workers_of(server)
    ok(client.put(project := "/v1/projects/board", json={}))
    (worker / "clear_refs").write_text("5")  # starts the peak again from the present size
    before = usage_of(worker).megabytes
    board = ("#." * 700 + "\n" + ".#" * 700 + "\n") * 700
    assert client.post(f"{project}/levels/import?dry_run", content=board).status_code == 413
    return usage_of(worker).megabytes - before


def measure() -> list[Row]:
    with running(workers=1) as server:
        found = [("refusing a 2 MB checkerboard: MB", checkerboard_megabytes(server), "at most 25")]
        for join in (False, True):
            few, many = (seconds_for(server, rooms, join) for rooms in (FEW, MANY))
            what = f"{MANY} rooms ÷ {FEW}, {'joined' if join else 'apart'} ({many:.1f} s)"
            found.append((what, many / few, f"at most {1.5 * MANY / FEW:g}"))
    return found
