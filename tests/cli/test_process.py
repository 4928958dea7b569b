"""What only a real process shows: its imports, signals, pipes and terminal."""

import json
import os
import shlex
import signal
import subprocess
from contextlib import suppress
from pathlib import Path

import pytest

from tests.cli.terminal import error_of, put
from tests.support.examples import HERO
from tests.support.programs import wait_until
from tests.support.server import HANGTIME

HEAVY = {"numba", "numpy", "flask", "sqlalchemy", "alembic", "marshmallow", "openpyxl", "pygments", "rich.console"}


def start(line, env=None, **streams):
    streams = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE} | streams
    inherited = {name: value for name, value in os.environ.items() if name != "PYTHONUNBUFFERED"}
    return subprocess.Popen([*HANGTIME, *shlex.split(line)], env=inherited | (env or {}), **streams)


def finished(process, stdin=None):
    stdout, stderr = process.communicate(stdin, timeout=60)
    return process.returncode, stdout, stderr


@pytest.mark.parametrize(
    ("line", "also_unloaded"),
    [("--help", {"httpx"}), ("profile list", set()), ("pull --channel draft -o t.json", set())],
)
def test_a_command_that_does_not_simulate_loads_nothing_heavy(project, line, also_unloaded):
    put(project, "hero", HERO)

    code, _, log = finished(start(line, {"PYTHONPROFILEIMPORTTIME": "1"}))

    loaded = {entry.rpartition("|")[2].strip() for entry in log.decode().splitlines()}
    assert code == 0
    assert "click" in loaded
    assert not loaded & (HEAVY | also_unloaded)


def test_ctrl_c_is_one_line(misled):
    process = start("report run", preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL))
    wait_until(lambda: misled.requests, "the request")

    process.send_signal(signal.SIGINT)

    code, _, stderr = finished(process)
    assert (code, stderr.count(b"\n")) == (2, 1)
    assert b"Interrupted" in stderr


@pytest.mark.parametrize("line", ["--help", "export"])
def test_a_closed_pipe_is_one_line(project, line):
    reader, writer = os.pipe()
    os.close(reader)
    process = start(line, stdout=writer)
    os.close(writer)

    code, _, stderr = finished(process)

    assert (code, stderr.count(b"\n")) == (2, 1)
    assert b"closed the pipe" in stderr


def test_a_console_that_lacks_a_character_shows_an_escape_and_json_stays_exact(project):
    put(project, "hero", HERO | {"description": "Héros 勇"})
    windows = {"PYTHONIOENCODING": "cp850"}

    code, stdout, _ = finished(start("profile show hero", windows))

    assert code == 0
    assert r"Héros \u52c7" in stdout.decode("cp850")
    assert json.loads(finished(start("profile show hero --json", windows))[1])["description"] == "Héros 勇"


def test_a_file_may_be_a_pipe(project):
    process = start("capture upload boss /dev/stdin --json", stdin=subprocess.PIPE)

    assert json.loads(finished(process, b"20\n" * 50)[1])["frames"] == 50


def test_progress_shows_on_a_terminal_and_stays_out_of_stdout(project):
    Path("[red]frames.csv").write_text("20\n" * 50)
    screen, terminal = os.openpty()
    process = start("capture upload boss [red]frames.csv --json", {"TERM": "xterm"}, stderr=terminal)
    os.close(terminal)

    seen = b""
    with open(screen, "rb", buffering=0) as display, suppress(OSError):  # noqa: PTH123
        while chunk := display.read(4096):
            seen += chunk

    assert b"Reading [red]frames.csv" in seen
    assert json.loads(finished(process)[1])["frames"] == 50


@pytest.mark.parametrize(
    ("line", "says"),
    [
        ("rollback", "Did you mean `release rollback`?"),
        ("drfit", "Did you mean `drift`?"),
        ("--nope", "hangtime --help"),
        ("check missing.json", "does not exist"),
        ("restore", "hangtime restore --help"),
        ("serve --port 0", "--port"),
    ],
)
def test_a_usage_error_is_one_line(desk, line, says):
    assert says in error_of(line)
