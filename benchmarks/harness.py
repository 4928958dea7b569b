"""What the benchmarks share: real servers, wrk, and a stopwatch."""

import http.client
import re
import statistics
import subprocess
import tempfile
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import orjson

from tests.support.programs import require_program
from tests.support.server import ADMIN_TOKEN, Server

Row = tuple[str, float, str]  # what was measured, the figure, and the target

CONNECTIONS = 32
LOAD_SECONDS = 2

_EACH_BUCKET_IN_TURN = """
local requests, sent = {}, 0
function init()
  for bucket = 0, 99 do requests[bucket] = wrk.format(nil, wrk.path .. "?format=1&bucket=" .. bucket) end
end
function request() sent = sent + 1; return requests[sent % 100] end
"""


@contextmanager
def running(database_url: str | None = None, **options: Any) -> Iterator[Server]:
    with tempfile.TemporaryDirectory() as folder:
        server = Server(Path(folder), database_url, **options)
        try:
            yield server.start()
        finally:
            server.stop()


def requests_per_second(url: str, token: str, body: Any = None, *, in_buckets: bool = False) -> float:
    """By wrk. A refusal is quicker than an answer, so any one spoils the run."""
    with tempfile.NamedTemporaryFile("w", suffix=".lua") as script:
        if body is not None:
            script.write(f'wrk.method = "POST"\nwrk.body = [==[{orjson.dumps(body).decode()}]==]\n')
            script.write('wrk.headers["Content-Type"] = "application/json"\n')
        if in_buckets:
            script.write(_EACH_BUCKET_IN_TURN)
        script.flush()
        load = ["--threads=1", f"--connections={CONNECTIONS}", f"--duration={LOAD_SECONDS}s", "--timeout=30s"]
        command = [require_program("wrk"), *load, f"--script={script.name}", f"--header=Authorization: Bearer {token}"]
        output = subprocess.run([*command, url], capture_output=True, text=True, check=True).stdout
    if "Non-2xx" in output or "Socket errors" in output:
        raise RuntimeError(f"Some requests failed:\n{output}")
    return float(re.findall(r"Requests/sec:\s*(\S+)", output)[0])


def call(server: Server, method: str, path: str, body: Any = None, token: str = ADMIN_TOKEN) -> bytes:
    """With the lightest client there is, whose own time would otherwise flatter every ratio."""
    connection = http.client.HTTPConnection("127.0.0.1", server.port)
    headers = {"Authorization": f"Bearer {token}", "Content-Type": "application/json", "If-Match": "*"}
    try:
        connection.request(method, path, None if body is None else orjson.dumps(body), headers)
        reply = connection.getresponse()
        content = reply.read()
    finally:
        connection.close()
    if reply.status >= 300:
        raise RuntimeError(f"{method} {path} gave {reply.status}: {content[:300]!r}")
    return content


def medians(measurements: Sequence[Callable[[], float]], rounds: int) -> list[float]:
    return [statistics.median(each) for each in _in_turn(measurements, rounds)]


def fastest(measurements: Sequence[Callable[[], float]], rounds: int) -> list[float]:
    """For times of a few milliseconds, to which other programs can only add."""
    return [min(each) for each in _in_turn(measurements, rounds)]


def _in_turn(measurements: Sequence[Callable[[], float]], rounds: int) -> Iterator[tuple[float, ...]]:
    """So that a change in the machine's speed falls on all alike."""
    return zip(*([measure() for measure in measurements] for _ in range(rounds)), strict=True)


def timed(action: Callable[..., object], *arguments: Any) -> Callable[[], float]:
    def seconds() -> float:
        started = time.perf_counter()
        action(*arguments)
        return time.perf_counter() - started

    return seconds


def workers_of(server: Server) -> list[Path]:
    """The folders in /proc of its web and job workers."""
    group = subprocess.check_output(["pgrep", "--pgroup", str(server.process.pid)], text=True).split()
    return [Path("/proc", pid) for pid in group if int(pid) != server.process.pid]


def peak_megabytes(server: Server) -> float:
    """The most that any worker has had resident, counting what it shares with the others."""
    peaks = [re.findall(r"VmHWM:\s*(\d+)", (worker / "status").read_text())[0] for worker in workers_of(server)]
    return max(map(int, peaks)) * 1024 / 1e6
