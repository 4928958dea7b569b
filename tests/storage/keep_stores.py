"""Keeps a filled store in today's formats, for every later version to open. Run once for each new format:

python -m tests.storage.keep_stores NAME
"""

import json
import shutil
import sqlite3
import subprocess
import sys
import tempfile
from contextlib import closing
from pathlib import Path

from hangtime.storage.backup import back_up, restore
from hangtime.storage.database import Database
from tests.support.examples import GAME, GRENADE, HERO, WALL, hero, new_token, ok, save
from tests.support.postgres import Postgres
from tests.support.server import Server

KEPT = Path(__file__).with_name("kept")
CHECKS = [
    WALL,
    {"name": "hop", "type": "metric", "metric": "apex_height", "max": 1.5, "hold_time": 0},
    {"name": "steady", "type": "drift", "metric": "range", "max_percent": 9, "params": {"run_speed": 10}},
    {"name": "floors", "type": "tunnelling", "thickness": 0.5, "body_size": 0.5},
]
READ = """
    . profiles profiles?tag=player&q=main&kind=jump profiles/héroïne/revisions profiles/héroïne/shares
    profiles/gone/revisions captures reports reports?profile=héroïne&fps=30
    releases releases/1 releases/2 channels audit
"""
READ_AS_BYTES = "releases/1/bundle releases/2/bundle channels/live/bundle reports/1"


def fill(client):
    """Something in every table. Gives the secrets, which the store holds only as hashes."""
    ok(client.put(GAME, json={"title": "Kept ✓", "loop": {"engine": "love"}, "fps": [30, 59.94]}))
    about = {"description": "Main 'character'\n", "tags": ["Player"], "targets": {"apex_height": 2.4}, "checks": CHECKS}
    save(client, "héroïne", HERO | about | {"message": "First"})
    save(client, "grenade", GRENADE | {"unit": "tile", "loop": {"engine": "box2d3", "substeps": 8}})
    save(client, "gone", HERO)
    ok(client.delete(f"{GAME}/profiles/gone", headers={"If-Match": "*"}))
    ok(client.put(f"{GAME}/captures/deck", content="16.7\n" * 60 + "50\n"))
    ok(client.post(f"{GAME}/reports", json={"profiles": ["héroïne"], "capture": "deck", "jitter": {"trials": 5}}))
    ok(client.post(f"{GAME}/releases", json={"channel": "live", "force_reason": "To keep a forced one"}))
    save(client, "héroïne", hero(v0=13) | about)
    ok(client.post(f"{GAME}/releases", json={"channel": "live", "base": 1, "profiles": ["héroïne@2"]}))
    ok(client.put(f"{GAME}/channels/live", json={"release": 1}))
    share = ok(client.post(f"{GAME}/profiles/héroïne/shares"))["url"].rpartition("/")[2]
    return {"game_token": new_token(client, "game"), "share_secret": share}


def main(name):
    folder = KEPT / name
    folder.mkdir(parents=True)
    with tempfile.TemporaryDirectory() as scratch:
        file = Path(scratch) / "store.db"
        server = Server(Path(scratch), f"sqlite:///{file}").start()
        client = server.client()
        known = fill(client) | {
            "replies": {path: ok(client.get(f"{GAME}/{path}".removesuffix("/."))) for path in READ.split()},
            "bytes": {path: client.get(f"{GAME}/{path}").text for path in READ_AS_BYTES.split()},
        }
        (folder / "known.json").write_text(json.dumps(known, ensure_ascii=False) + "\n", "utf-8")
        (folder / "export.json").write_bytes(client.get(f"{GAME}/export?format=json").content)
        server.stop()
        with closing(sqlite3.connect(file)) as connection:
            (folder / "sqlite.sql").write_text("\n".join(connection.iterdump()) + "\n", "utf-8")
        back_up(Database(f"sqlite:///{file}"), folder / "backup.zip")

    postgres = Postgres().start()
    try:
        url = postgres.new_database()
        restore(Database(url), folder / "backup.zip")
        dump = subprocess.check_output([shutil.which("pg_dump"), "--inserts", "--no-owner", url], text=True)
    finally:
        postgres.remove()
    statements = [line for line in dump.splitlines() if line and not line.startswith(("--", "\\"))]
    (folder / "postgres.sql").write_text("\n".join(statements) + "\n", "utf-8")


if __name__ == "__main__":
    main(sys.argv[1])
