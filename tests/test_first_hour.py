"""The story in docs/first-hour.md, typed into one shell against a new server."""

import os
import re
import subprocess
import sys
from pathlib import Path

from tests.support.programs import ROOT, require_program

PAGE = (ROOT / "docs/first-hour.md").read_text("utf-8")


def test_the_story_ships_is_refused_and_ships_again(start_server, tmp_path):
    require_program("curl")
    server = start_server(token=None, job_workers=2)
    (level,) = re.findall(r"```text\n(.*?)```", PAGE, re.DOTALL)
    (tmp_path / "cave.txt").write_text(level)
    consoles = "".join(re.findall(r"```console\n(.*?)```", PAGE, re.DOTALL))
    steps = [step.splitlines() for step in re.split(r"^\$ ", consoles, flags=re.MULTILINE)[1:]]
    script = "".join(f'{command}\necho "[exit $?]"\n' for command, *_ in steps)

    transcript = subprocess.run(
        [require_program("sh"), "-c", script.replace("http://127.0.0.1:8000", server.url)],
        cwd=tmp_path,
        env=server.env | {"HANGTIME_URL": server.url, "PATH": f"{Path(sys.executable).parent}:{os.environ['PATH']}"},
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        text=True,
    ).stdout

    results = re.findall(r"(.*?)\[exit (\d+)\]\n", transcript, re.DOTALL)
    release_exits = []
    for (command, *shown), (printed, exit_code) in zip(steps, results, strict=True):
        assert exit_code == (command.partition("# exits ")[2] or "0"), printed
        assert [line for line in shown if line.removesuffix("...") not in printed] == [], printed
        if command.startswith("hangtime release create"):
            release_exits.append(exit_code)
    assert release_exits == ["0", "1", "0"]
