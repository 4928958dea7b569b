"""Whether an import's time and memory grow in proportion to its rows.

Run from the repository's root, on Linux: python -m benchmarks imports

Each import goes over HTTP into an empty project, on a new one-worker server with SQLite. Time is the worker's CPU
time, which other load disturbs little, and memory is the rise in its peak resident size.
"""

import os
import re
from pathlib import Path
from typing import NamedTuple

from benchmarks.harness import Row, running, workers_of
from tests.support.examples import ok
from tests.support.server import Server

FEW, MANY = 1_000, 10_000
MOST_GROWTH = 1.5 * MANY / FEW  # proportional, with room for noise; quadratic would be 100
FORMATS = ("csv", "xlsx", "json")


class Cost(NamedTuple):
    seconds: float
    megabytes: float


def sheet_of(rows: int) -> str:
    lines = ["name,kind,v0,gravity_up,gravity_down,hold_penalty,run_speed,angle_deg,gravity,tags,description"]
    for row in range(rows):
        v0 = 10 + row / 7919
        numbers = f"jump,{v0},30,55,2.5,8,," if row % 2 else f"projectile,{v0},,,,,40,9.81"
        lines.append(f'profile-{row},{numbers},"act {row % 5}, enemies",Row {row} of the benchmark')
    return "\n".join(lines)


def exports_of(server: Server, rows: int) -> dict[str, bytes]:
    client, project = server.client(), f"/v1/projects/rows-{rows}"
    ok(client.put(project, json={}))
    ok(client.post(f"{project}/import", content=sheet_of(rows)))
    return {each: client.get(f"{project}/export?format={each}").raise_for_status().content for each in FORMATS}


def cost_of_import(server: Server, data: bytes, warm_up: bytes, rows: int) -> Cost:
    client = server.client()
    for project in ("warm-up", "measured"):
        ok(client.put(f"/v1/projects/{project}", json={}))
    ok(client.post("/v1/projects/warm-up/import", content=warm_up))

    (worker,) = workers_of(server)
    (worker / "clear_refs").write_text("5")  # starts the peak again from the present size
    before = usage_of(worker)
    assert len(ok(client.post("/v1/projects/measured/import", content=data))["created"]) == rows
    after = usage_of(worker)
    return Cost(after.seconds - before.seconds, after.megabytes - before.megabytes)


def usage_of(process: Path) -> Cost:
    user_ticks, system_ticks = (process / "stat").read_text().rpartition(")")[2].split()[11:13]
    (peak_kib,) = re.findall(r"VmHWM:\s*(\d+)", (process / "status").read_text())
    return Cost((int(user_ticks) + int(system_ticks)) / os.sysconf("SC_CLK_TCK"), int(peak_kib) / 1024)


def on_a_new_server(work, *arguments):
    with running(workers=1) as server:
        return work(server, *arguments)


def measure() -> list[Row]:
    files = on_a_new_server(lambda server: {rows: exports_of(server, rows) for rows in (10, FEW, MANY)})
    found = []
    for each in FORMATS:
        few, many = (on_a_new_server(cost_of_import, files[rows][each], files[10][each], rows) for rows in (FEW, MANY))
        what, target = f"{each}, {MANY:,} rows ÷ {FEW:,}", f"at most {MOST_GROWTH:g}"
        found.append((f"{what}: time ({many.seconds:.1f} s)", many.seconds / few.seconds, target))
        found.append((f"{what}: memory ({many.megabytes:.0f} MB)", many.megabytes / few.megabytes, target))
    return found
