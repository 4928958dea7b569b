"""Real Godot games through `hangtime godot import`, against what a bot reached with each game's own controller.

HANGTIME_TEST_GAMES names a folder with `truth.json`, `games.json`, and a `corpus.py` that tunes and plays.
"""

import json
import os
import runpy
import subprocess
import sys
import tempfile
import time
from collections import Counter
from pathlib import Path
from typing import Any

from benchmarks.harness import Row, call, running
from tests.support.server import Server

EASY = 0.1  # s of slack
NOT_MODELLED = {"dash", "wall_jump"}


def measure(*only: str) -> list[Row]:
    """`only` picks games, and is for a call from Python."""
    if not (named := os.environ.get("HANGTIME_TEST_GAMES")):
        print("games: skipped, since HANGTIME_TEST_GAMES is not set.", file=sys.stderr)
        return []
    folder, total, slowest = Path(named), Counter[str](), 0.0
    corpus = runpy.run_path(str(folder / "corpus.py"))
    with running(workers=1) as server, tempfile.TemporaryDirectory() as scratch:
        for number, case in enumerate(json.loads((folder / "truth.json").read_text())):
            if NOT_MODELLED & set(corpus["GAMES"][case["game"]]["mechanics"]) or (only and case["game"] not in only):
                continue
            counts, seconds = _measure_case(server, corpus, Path(scratch), case, f"case-{number}")
            print(case["game"], case["level"], case["scale"], dict(counts), f"{seconds:.2f} s", file=sys.stderr)
            total, slowest = total + counts, max(slowest, seconds)
    found, arrived = 100 * total["found"] / total["reached"], 100 * total["arrived"] / max(1, total["easy"])
    return [
        (f"Of {total['reached']} goals that the bot reached, the percent found", found, "at least 97"),
        (f"Of {total['lost']} lost goals, those that pass the gate and do not arrive", total["wrong"], "at most 0"),
        (f"Of {total['easy']} routes with {EASY} s of slack, the percent that arrive blind", arrived, "at least 90"),
        ("The slowest search of a level at its tick rate, in seconds", slowest, "at most 2"),
    ]


def _measure_case(
    server: Server, corpus: dict[str, Any], scratch: Path, case: dict[str, Any], project: str
) -> tuple[Counter[str], float]:
    key, game = case["game"], corpus["GAMES"][case["game"]]
    # The bot played with no enemies. All else is left for the command to find.
    options = ["--scene", game["levels"][case["level"]], "--ignore", ",".join(game["enemies"])]
    command = [sys.executable, "-m", "hangtime", "godot", "import", corpus["prepare"](scratch, key, case["scale"])]
    environment = os.environ | {"HANGTIME_URL": server.url, "HANGTIME_TOKEN": server.token}
    done = subprocess.run(
        [*command, "-p", project, "--json", *options], env=environment, stdout=subprocess.PIPE, check=True
    )
    (level,) = json.loads(done.stdout)["levels"]["created"]

    question = {"profile": f"{project}/player", "level": f"{project}/{level}", "fps": game["tick_rate"]}
    started = time.perf_counter()
    routes = json.loads(call(server, "POST", "/v1/physics/routes", question))["goals"]
    seconds = time.perf_counter() - started
    goals = json.loads(call(server, "GET", f"/v1/projects/{project}/levels/{level}"))["goals"]

    def is_of(name: str, path: str) -> bool:
        return f"/{path}".endswith(f"/{name}")

    def count(paths: list[str], names: set[str]) -> int:
        return sum(any(is_of(name, path) for name in names) for path in paths)

    found, files = [each for each in routes if each["reached"]], []
    for index, route in enumerate(found):
        files.append(scratch / f"{index}.json")
        files[-1].write_text(json.dumps(route["legs"][0]["inputs"]))
    plays = corpus["play"](scratch, key, case["level"], case["scale"], "replay", *files) if found else []
    arrived = {each["name"] for each, play in zip(found, plays, strict=True) if count(play["touched"], {each["name"]})}
    easy = {each["name"] for each in found if each["slack"] >= EASY - 1e-9}
    passing = {goal["name"] for goal in goals if not goal.get("optional")}  # the import asks what the gate does
    return Counter(
        reached=len(case["reached"]),
        found=count(case["reached"], {each["name"] for each in found}),
        lost=len(case["lost"]),
        wrong=count(case["lost"], passing - arrived),
        easy=len(easy),
        arrived=len(easy & arrived),
    ), seconds
