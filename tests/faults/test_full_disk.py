"""A disk that really fills: a small tmpfs, which needs no privilege inside a user namespace."""

import contextlib
import errno
import shutil
import sqlite3
import subprocess
from pathlib import Path

import pytest

from tests.support.examples import GAME, HERO, hero, ok, refused, save
from tests.support.programs import require_program
from tests.support.server import HANGTIME


def on_a_small_disk(folder):
    """A command's prefix."""
    script = 'mount -t tmpfs -o size=4m tmpfs "$0" && exec "$@"'
    prefix = [require_program("unshare"), "--map-root-user", "--mount", "sh", "-c", script, str(folder)]
    if subprocess.run([*prefix, "true"], capture_output=True).returncode:
        pytest.skip("this system does not allow user namespaces")
    return prefix


def fill(file):
    with pytest.raises(OSError, check=lambda error: error.errno == errno.ENOSPC):
        file.write_bytes(bytes(8 * 2**20))


def test_a_full_disk_gives_a_clear_error_and_loses_nothing(start_server, tmp_path):
    (disk := tmp_path / "disk").mkdir()
    server = start_server(f"sqlite:///{disk}/store.db", command=[*on_a_small_disk(disk), *HANGTIME])
    as_it_sees_it = Path(f"/proc/{server.process.pid}/root{disk}")
    client = server.client()
    ok(client.put(GAME, json={}))
    save(client, "hero", HERO)
    ok(client.post(f"{GAME}/releases", json={"channel": "live"}))

    fill(ballast := as_it_sees_it / "ballast")
    revision = 1
    while (
        reply := client.put(f"{GAME}/profiles/hero", json=hero(v0=13 + revision), headers={"If-Match": "*"})
    ).is_success:
        revision += 1  # while there is room in its log
    assert "disk is full" in refused(reply, 507, "storage_full")["detail"]
    refused(client.post(f"{GAME}/releases", json={"channel": "live"}), 507)
    for _ in range(6):  # new connections, so that the other worker answers some
        assert ok(server.client().get(f"{GAME}/profiles/hero"))["revision"] == revision
        assert ok(server.client().get(f"{GAME}/channels/live/bundle"))["release"] == 1

    ballast.unlink()
    assert save(client, "hero", hero(v0=11))["revision"] == revision + 1
    copy = shutil.copytree(as_it_sees_it, tmp_path / "copy")
    with contextlib.closing(sqlite3.connect(copy / "store.db")) as store:
        assert store.execute("PRAGMA integrity_check").fetchall() == [("ok",)]
        assert store.execute("SELECT count(*) FROM revisions WHERE name = 'hero'").fetchone() == (revision + 1,)


def test_a_backup_to_a_full_disk_is_one_line(shared_server, tmp_path):
    script = 'head -c 4100000 /dev/zero > "$0/ballast"; "$@"; echo $?; ls -A "$0"'
    command = [*on_a_small_disk(tmp_path), "sh", "-c", script, tmp_path, *HANGTIME, "backup", tmp_path / "backup.zip"]
    result = subprocess.run(command, env=shared_server.env, capture_output=True, text=True)
    assert result.stdout.split() == ["2", "ballast"]
    (line,) = result.stderr.splitlines()
    assert f"Cannot write {tmp_path / 'backup.zip'}: No space left" in line
