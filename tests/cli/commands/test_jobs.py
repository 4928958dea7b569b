"""Commands that wait for a job, and `hangtime job`."""

import json
import os
import signal
import time
from contextlib import suppress
from functools import partial
from pathlib import Path

import pytest

from hangtime.cli import jobs
from tests.api.levels.test_at_the_gate import searches  # noqa: F401
from tests.api.levels.test_unjudged import costing
from tests.cli.terminal import as_json, error_of, printed, run
from tests.cli.test_process import finished, start
from tests.support.examples import ok
from tests.support.jobs import rooms, submit
from tests.support.programs import wait_until

JOB = {"id": "1a", "state": "running", "done": 1, "total": 9, "doing": "", "seconds_left": None, "result": None}


@pytest.fixture
def idle(desk, start_server, monkeypatch):
    """The admin's client of a server that has no job worker."""
    server = start_server(workers=1)
    monkeypatch.setenv("HANGTIME_URL", server.url)
    monkeypatch.setenv("HANGTIME_TOKEN", server.token)
    return server.client()


def test_a_terminal_shows_what_is_being_played_and_the_time_left(project):
    ok(project.post("import", json=rooms(200, [30, 60, 120, 144, 240])))
    screen, terminal = os.openpty()
    process = start("release create --json", {"TERM": "xterm", "COLUMNS": "120"}, stderr=terminal)
    os.close(terminal)
    seen = b""
    with open(screen, "rb", buffering=0) as display, suppress(OSError):  # noqa: PTH123
        while chunk := display.read(4096):
            seen += chunk

    assert all(words in seen for words in (b"Playing room-", b" with hero at ", b" s left", b"%"))
    assert json.loads(finished(process)[1])["number"] == 1


@pytest.mark.parametrize("stop", [signal.SIGINT, signal.SIGTERM])
def test_an_interrupted_command_cancels_its_job(idle, stop):
    screen, terminal = os.openpty()
    heeding = partial(signal.signal, signal.SIGINT, signal.SIG_DFL)  # a shell's background commands ignore it
    process = start("report run -p demo", {"TERM": "xterm", "COLUMNS": "120"}, stderr=terminal, preexec_fn=heeding)
    seen = []
    wait_until(lambda: seen.append(os.read(screen, 4096)) or b"Waiting for a worker" in b"".join(seen), "it to wait")
    process.send_signal(stop)
    assert finished(process)[0] == 2
    for each in (screen, terminal):
        os.close(each)
    assert [each["state"] for each in as_json("job list")] == ["cancelled"]


def test_a_job_is_listed_cancelled_and_shown(idle):
    job = submit(idle, "POST", "/v1/projects/demo/reports", json={}).rpartition("/")[2]
    assert f"{job}  demo     create_report  queued" in printed("job list --unfinished")
    run(f"job cancel {job}")
    assert error_of(f"job show {job}") == "hangtime: create_report by admin was cancelled."
    assert "letters and digits" in error_of("job cancel ../tokens/1")


def test_a_rollback_needs_no_worker(idle):
    for v0 in (15, 16):
        ok(idle.patch("/v1/projects/demo/profiles/grenade", json={"params": {"v0": v0}}, headers={"If-Match": "*"}))
        ok(idle.post("/v1/projects/demo/releases", json={"channel": "live"}))
    assert as_json("release rollback --project demo --channel live")["release"] == 1


def test_a_command_waits_through_a_restart_but_not_for_ever(misled, monkeypatch):
    misled.says(JOB, 202)
    misled.says(b"", 502, "text/html")
    misled.says(
        JOB | {"state": "done", "result": {"status": 409, "body": {"code": "conflict", "detail": "It clashes."}}}
    )
    assert error_of("report run") == "hangtime: It clashes."

    del misled.replies[2:], misled.requests[:]
    monkeypatch.setattr(jobs, "PATIENCE_SECONDS", 0.1)
    assert "hangtime job show 1a" in error_of("report run")


def test_check_runs_past_a_requests_limit_and_its_cache_spares_the_next_run(desk, monkeypatch, searches):  # noqa: F811
    monkeypatch.setattr("hangtime.settings.cores", lambda: 1)
    costing(monkeypatch, lambda _: 200_000_000)

    def searched(count):
        Path("game.json").write_text(json.dumps(rooms(count)))
        searches.clear()
        result = run("check game.json --cache ci/cache")
        return len(searches), "damaged" in result.stderr

    assert [searched(6), searched(6), searched(7)] == [(12, False), (0, False), (2, False)]
    cache = Path("ci/cache/searches.json.gz")
    cache.write_bytes(cache.read_bytes()[:300])
    assert [searched(7), searched(7)] == [(14, True), (0, False)]


def test_check_shares_its_searches_with_other_processes(desk, monkeypatch):
    """Each search that this process makes is slow, so another makes most of the hundred."""
    monkeypatch.setattr("hangtime.settings.cores", lambda: 2)
    made_here = []
    costing(monkeypatch, lambda level: made_here.append(level) or time.sleep(1) or 0)
    Path("game.json").write_text(json.dumps(rooms(50)))
    assert as_json("check game.json")["verdict"] == "pass"
    assert len(made_here) < 50
