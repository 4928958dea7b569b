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
MOVES = {"dash", "wall_jump"}  # games with these have rows of their own


def measure(*only: str) -> list[Row]:
    """`only` picks games, and is for a call from Python."""
    if not (named := os.environ.get("HANGTIME_TEST_GAMES")):
        print("games: skipped, since HANGTIME_TEST_GAMES is not set.", file=sys.stderr)
        return []
    folder, totals, slowest = Path(named), {False: Counter[str](), True: Counter[str]()}, {False: 0.0, True: 0.0}
    corpus = runpy.run_path(str(folder / "corpus.py"))
    with running(workers=1, job_workers=1) as server, tempfile.TemporaryDirectory() as scratch:
        for number, case in enumerate(json.loads((folder / "truth.json").read_text())):
            if only and case["game"] not in only:
                continue
            counts, seconds = _measure_case(server, corpus, Path(scratch), case, f"case-{number}")
            print(case["game"], case["level"], case["scale"], dict(counts), f"{seconds:.2f} s", file=sys.stderr)
            has_moves = bool(MOVES & set(corpus["GAMES"][case["game"]]["mechanics"]))
            totals[has_moves] += counts
            slowest[has_moves] = max(slowest[has_moves], seconds)
    with_moves = _rows(totals[True], slowest[True], least_found=95, least_arrived=80)
    return [
        *_rows(totals[False], slowest[False], least_found=97, least_arrived=90),
        *((f"With a dash and a wall jump: {what[0].lower()}{what[1:]}", *rest) for what, *rest in with_moves),
    ]


def _rows(total: Counter[str], slowest: float, least_found: int, least_arrived: int) -> list[Row]:
    if not total:
        return []
    found, arrived = 100 * total["found"] / total["reached"], 100 * total["arrived"] / max(1, total["easy"])
    return [
        (f"Of {total['reached']} goals that the bot reached, the percent found", found, f"at least {least_found}"),
        (f"Of {total['lost']} lost goals, those that pass the gate and do not arrive", total["wrong"], "at most 0"),
        (
            f"Of {total['easy']} routes with {EASY} s of slack, the percent that arrive blind",
            arrived,
            f"at least {least_arrived}",
        ),
        ("The slowest search of a level at its tick rate, in seconds", slowest, "at most 2"),
    ]


def _measure_case(
    server: Server, corpus: dict[str, Any], scratch: Path, case: dict[str, Any], project: str
) -> tuple[Counter[str], float]:
    key, game = case["game"], corpus["GAMES"][case["game"]]
    # The bot played with no enemies. All else is left for the command to find.
    options = ["--scene", game["levels"][case["level"]], "--ignore", ",".join(game["enemies"])]
    options += ["--actions", f"dash={game['actions']['dash']}"] if "dash" in game["actions"] else []
    command = [sys.executable, "-m", "hangtime", "godot", "import", corpus["prepare"](scratch, key, case["scale"])]
    environment = os.environ | {"HANGTIME_URL": server.url, "HANGTIME_TOKEN": server.token}
    done = subprocess.run(
        [*command, "-p", project, "--json", *options], env=environment, stdout=subprocess.PIPE, check=True
    )
    (level,) = json.loads(done.stdout)["levels"]["created"]
    if added := game.get("added_goals", {}).get(case["level"]):  # as the corpus adds them, with y down
        url = f"/v1/projects/{project}/levels/{level}"
        squares = [
            {"name": name, "x": x - 10, "y": -y - 10, "w": 20, "h": 20, "optional": True}
            for name, (x, y) in added.items()
        ]
        call(server, "PUT", url, json.loads(call(server, "GET", url)) | {"goals": squares})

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
