"""How long a command that does not simulate takes, from the start of its process to its end.

Run from the repository's root: python -m benchmarks startup

Each figure is the median of several runs against a local server, so it includes the call and the output. Bytecode is
cached first, as it is in an install. The last row sets the slowest beside a Python that only imports click and httpx.
"""

import subprocess
import sys
from functools import partial

from benchmarks.harness import Row, medians, running, timed
from tests.support.server import HANGTIME, clean_environment

COMMANDS = ("--help", "profile list", "profile show grenade", "pull --channel draft -o tuning.json")
BASELINE = (sys.executable, "-c", "import click, httpx")
ROUNDS = 15


def measure() -> list[Row]:
    with running(workers=1) as server:
        env = clean_environment(HANGTIME_URL=server.url, HANGTIME_TOKEN=server.token, HANGTIME_PROJECT="demo")
        env |= {"PYTHONDONTWRITEBYTECODE": "", "PYTHONPYCACHEPREFIX": str(server.folder / "bytecode")}
        run = partial(subprocess.run, env=env, cwd=server.folder, stdout=subprocess.DEVNULL, check=True)
        runs = [timed(run, BASELINE), *(timed(run, [*HANGTIME, *command.split()]) for command in COMMANDS)]
        medians(runs, rounds=1)  # fills the cache
        baseline, *seconds = medians(runs, ROUNDS)
    rows = [(f"`hangtime {command}`, in s", each, "under 0.3") for command, each in zip(COMMANDS, seconds, strict=True)]
    return [*rows, ("the slowest command, over importing click and httpx", max(seconds) / baseline, "")]
