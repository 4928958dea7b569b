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
from tests.api.levels.test_joining import WORLD
from tests.support.examples import (
    DASH,
    GAME,
    GRENADE,
    HERO,
    HILLS,
    KICK,
    LEVEL,
    WALL,
    hero,
    new_token,
    ok,
    refused,
    save,
)
from tests.support.postgres import Postgres
from tests.support.server import Server, bearer

KEPT = Path(__file__).with_name("kept")
CHECKS = [
    WALL,
    {"name": "hop", "type": "metric", "metric": "apex_height", "max": 1.5, "hold_time": 0},
    {"name": "steady", "type": "drift", "metric": "range", "max_percent": 9, "params": {"run_speed": 10}},
    {"name": "floors", "type": "tunnelling", "thickness": 0.5, "body_size": 0.5},
]
GRID = "S    G\n### ##\n"
READ = """
    . profiles profiles?tag=player&q=main&kind=jump profiles/héroïne/revisions profiles/héroïne/shares
    profiles/gone/revisions captures reports reports?profile=héroïne&fps=30
    profiles?kind=values batches levels/cave levels/drawn levels/hills releases/4 traces
    releases releases/1 releases/2 releases/3 channels channels/beta/policy channels/old/history audit
    channels/beta/approval-requests
"""
READ_AS_BYTES = """
    releases/1/bundle releases/2/bundle channels/live/bundle channels/live/bundle?bucket=0 reports/1 reports/3
"""


def fill(client):
    """Something in every table. Gives the secrets, which the store holds only as hashes."""
    ok(client.put(GAME, json={"title": "Kept ✓", "loop": {"engine": "love"}, "fps": [30, 59.94], "min_slack": 0.1}))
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
    save(client, "coins", {"kind": "values", "values": {"Gold": 5}})
    save(client, "wings", {"base": "héroïne", "scale": {"v0": 1.2}, "values": {"damage": 3}, "muted": ["light_fall"]})
    steered = hero(ground_accel=40, steering="proportional") | {"loop": {"jump_order": "last", "min_step": 0.01}}
    save(client, "skater", steered | {"checks": [{"name": "gap", "type": "reach", "distance": 3, "run_up": 1}]})
    save(client, "ninja", hero(**DASH, **KICK, dash_aim="eight_way", air_control=False) | {"targets": {"dash_gap": 9}})
    ok(client.post(f"{GAME}/profiles/wings/rename", json={"to": "winged"}))
    floatier = {"profiles": ["winged"], "scale": {"airtime": 1.1}}
    seen = ok(client.post(f"{GAME}/adjust", json=floatier | {"dry_run": True}))
    ok(client.post(f"{GAME}/adjust", json=floatier | {"digest": seen["digest"]}))
    ok(client.post(f"{GAME}/import", content=client.get(f"{GAME}/export?source=true").content))
    ok(client.put(f"{GAME}/levels/cave", json=LEVEL | {"profiles": ["winged"]}))
    ok(client.put(f"{GAME}/channels/beta/policy", json={"strict": True, "approvals": 1, "fps": [30]}))
    ok(client.post(f"{GAME}/releases", json={"base": 2, "set": {"héroïne": {"max_fall_speed": 18}}, "channel": "old"}))
    ok(client.post(f"{GAME}/releases/3/approvals", headers=bearer(new_token(client, "designer", channels=["beta"]))))
    ok(client.delete(f"{GAME}/channels/old"))
    ok(client.put(f"{GAME}/channels/live", json={"release": 1, "rollout": {"release": 3, "percent": 10}}))
    ok(client.post(f"{GAME}/releases", json={"force_reason": "To keep one with a level"}))
    ok(client.post(f"{GAME}/levels/import?name=drawn&scale=2&profiles=skater", content=GRID))
    ok(client.post(f"{GAME}/levels/import?name=unplayed&profiles=", content=GRID))
    ok(client.post(f"{GAME}/levels/import?name=hills&profiles=", json=HILLS))
    ok(client.post(f"{GAME}/levels/import?join&profiles=&ignore=Exit&mover_speed=40", json=WORLD))
    refused(client.put(f"{GAME}/channels/beta", json={"release": 4, "force_reason": "To keep a request"}), 409)
    hop = "".join(f"0.05,{frame},{max(0, frame * (10 - frame))},{int(frame > 0)}\n" for frame in range(-2, 13))
    ok(client.put(f"{GAME}/traces/hop", content="dt,x,y,jump\n" + hop))
    ok(client.post(f"{GAME}/reports", json={"label": "queued"}, headers={"Prefer": "respond-async"}))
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
            # The index's own tables hold it whole, and it cannot be written to until the store is opened again.
            lines = [line for line in connection.iterdump() if not line.startswith('INSERT INTO "search_index" ')]
            (folder / "sqlite.sql").write_text("\n".join(lines) + "\n", "utf-8")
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
