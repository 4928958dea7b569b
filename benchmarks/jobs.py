"""A whole game through the command line: on one job worker and two, against the last release, beside other work."""

import json
import os
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import asdict
from functools import partial
from pathlib import Path
from typing import Any

from benchmarks.harness import Row, call, medians, peak_megabytes, requests_per_second, running, timed
from benchmarks.routes import RATES, level_of
from tests.support.examples import GAME, HERO_PARAMS, LEVEL, hero, new_token
from tests.support.jobs import rooms, submit
from tests.support.programs import ROOT
from tests.support.server import HANGTIME, Server, clean_environment

LAST_RELEASE = "3bed4ed"
SIZES = (20, 200, 500)
PLAYER = HERO_PARAMS | {"v0": 16, "coyote_time": 0.1, "jump_buffer": 0.1, "ground_accel": 60, "air_accel": 40}
PUBLISH = "release create --channel live"

Json = dict[str, Any]


def measure(part: str) -> list[Row]:
    return list({"workers": _workers, "before": _before, "beside": _beside, "mend": _mend}[part]())


def _workers() -> Iterator[Row]:
    for size in SIZES:
        seconds = []
        for count in (1, 2):
            with _serving(_screens(size), job_workers=count) as server:
                seconds.append(timed(_command, server, PUBLISH)())
                peak, again = peak_megabytes(server), timed(_command, server, PUBLISH)()
            yield f"{size} levels with {count} job workers: the largest process's peak, MB", peak, "at most 250"
        one, two = seconds
        yield f"{size} levels: two workers ÷ one ({two:.1f} s and {one:.1f} s)", two / one, "at most 0.65"
        yield f"{size} levels: the next release ÷ the first ({again:.1f} s)", again / two, ""


def _before() -> Iterator[Row]:
    game = json.loads(Path(os.environ["HANGTIME_TEST_LEVELS"], "thirty-rooms.json").read_bytes())
    parts = {"Thirty rooms": slice(None), "The first fifteen": slice(15), "The last fifteen": slice(15, None)}
    with _installed(LAST_RELEASE) as old:
        for name, part in parts.items():
            export = game | {"levels": game["levels"][part]}
            with _serving(export, command=old, job_workers=None) as server:
                then = timed(_command, server, PUBLISH, old, 9)()
            with _serving(export, job_workers=2) as server:
                now = timed(_command, server, PUBLISH)()
            yield f"{name} ÷ all the tries of {LAST_RELEASE} ({now:.0f} s and {then:.0f} s)", now / then, "at most 0.5"


def _beside() -> Iterator[Row]:
    with _serving(_screens(500), job_workers=2) as server:
        api, preview = server.client(), "/v1/projects/demo/releases/preview"
        call(server, "POST", "/v1/projects/demo/releases", {"channel": "live"})
        bundle, token = f"{server.url}/v1/projects/demo/channels/live/bundle", new_token(api, "game", "demo")
        slider = {"profile": hero(**PLAYER), "level": _screen(0), "fps": 60, "proofs": False}
        measurements = [
            partial(requests_per_second, bundle, token),
            timed(call, server, "POST", "/v1/physics/routes", slider),
            timed(_command, server, "release create --dry-run --project demo"),
        ]
        plain, listing = timed(call, server, "POST", preview, {}), timed(_command, server, "profile list -p demo")
        *idle, request, command = medians([*measurements, plain, listing], 5)
        job = submit(api, "POST", f"{GAME}/releases/preview", json={})
        time.sleep(3)
        busy = medians(measurements, 3)
        if api.delete(job).status_code != 204:
            raise RuntimeError("The job ended too soon to say anything.")
    yield (
        f"A quick command as a job ÷ one that is no job, with that request ({idle[2]:.2f} s)",
        idle[2] / (command + request),
        "at most 1.5",
    )
    yield "Fetches beside a job ÷ fetches alone", busy[0] / idle[0], "at least 0.333"
    yield f"A slider's search beside a job ÷ alone ({busy[1]:.2f} s)", busy[1] / idle[1], "at most 3"
    yield f"That quick command beside a job ÷ alone ({busy[2]:.2f} s)", busy[2] / idle[2], "at most 4"


def _mend() -> Iterator[Row]:
    """One wall among 500 small levels is too high."""
    game = rooms(500, RATES, wider=0.001)
    wall, [goal] = LEVEL["boxes"][1] | {"h": 3.3}, LEVEL["goals"]
    game["levels"][250] |= {"boxes": [LEVEL["boxes"][0], wall], "goals": [goal | {"y": 3.8}]}
    with _serving(game, job_workers=2) as server:
        gate = timed(_command, server, f"{PUBLISH} --dry-run", HANGTIME, 1, 1)()
        mend = timed(_command, server, "mend hero --free v0,gravity_up --save")()
        after = timed(_command, server, PUBLISH)()
        yield f"Mending 500 small levels ÷ judging them ({mend:.0f} s and {gate:.0f} s)", mend / gate, "at most 3"
        yield f"The release of the mended tuning ÷ that judging ({after:.1f} s)", after / gate, "at most 0.5"
        yield "The largest process's peak, MB", peak_megabytes(server), "at most 250"


def _screen(seed: int) -> Json:
    level = level_of(seed, 1)
    boxes = [{name: getattr(box, name) for name in ("x", "y", "w", "h", "type")} for box in level.boxes]
    exit_ = {name: getattr(level.goals[-1], name) for name in ("name", "x", "y", "w", "h")}
    return {"body": {"w": 0.75, "h": 0.9}, "start": asdict(level.start), "boxes": boxes, "goals": [exit_]}


def _screens(count: int) -> Json:
    levels = [_screen(seed) | {"name": f"screen-{seed}", "profiles": ["hero"]} for seed in range(count)]
    return {"format": 2, "settings": {"fps": RATES}, "profiles": [hero(**PLAYER) | {"name": "hero"}], "levels": levels}


@contextmanager
def _serving(export: Json, **options: Any) -> Iterator[Server]:
    """A new server with that game. A small one is published first, so that the compiled code is loaded."""
    with running(**options) as server:
        for project, content in (("warm", rooms(20)), ("game", export)):
            (server.folder / "game.json").write_text(json.dumps(content))
            _command(server, f"import game.json --project {project}", options.get("command", HANGTIME))
        _command(server, f"{PUBLISH} --project warm", options.get("command", HANGTIME))
        yield server


def _command(server: Server, line: str, program: tuple[str, ...] = HANGTIME, tries: int = 1, exits: int = 0) -> None:
    env = clean_environment(HANGTIME_URL=server.url, HANGTIME_TOKEN=server.token, HANGTIME_PROJECT="game")
    for _ in range(tries):
        done = subprocess.run([*program, *line.split()], env=env, cwd=server.folder, capture_output=True, text=True)
        if done.returncode == exits:
            return
    raise RuntimeError(f"`{line}` exited {done.returncode}: {done.stdout[-500:]}{done.stderr}")


@contextmanager
def _installed(commit: str) -> Iterator[tuple[str, ...]]:
    """Its command, with its own dependencies and its code compiled."""
    with tempfile.TemporaryDirectory() as folder:
        run, python = partial(subprocess.run, cwd=folder, capture_output=True, check=True), f"{folder}/.venv/bin/python"
        run(["tar", "x"], input=run(["git", "archive", commit], cwd=ROOT).stdout)
        run([sys.executable, "-m", "venv", ".venv"])
        run([python, "-m", "pip", "install", "--constraint", "constraints.txt", "."])
        run([python, "-c", "from hangtime.physics.warm_up import *; warm_up_flights(); warm_up_play()"])
        yield python, "-m", "hangtime"
