"""The examples in --help and in the manual are run as they are written, against a new server's demo project."""

import json
import re
from pathlib import Path

import pytest

from hangtime.cli import main
from hangtime.physics.model.parameters import parameters_of
from hangtime.physics.stepping.frames import Jitter
from tests.cli.terminal import printed, run
from tests.physics.fitting.games import Platformer, as_csv, frames
from tests.support.examples import HERO, LEVEL
from tests.support.programs import ROOT

OPERATORS = ("serve", "worker", "backup", "restore")  # they open the store itself, and have tests of their own


def commands(group=main, path=""):
    yield path, group
    for name in group.list_commands(None) if hasattr(group, "commands") else ():
        if name not in OPERATORS:
            yield from commands(group.get_command(None, name), f"{path} {name}".strip())


def manual(page):
    return (ROOT / "docs" / page).read_text("utf-8")


@pytest.fixture
def demo(desk, start_server, monkeypatch):
    server = start_server(workers=1, job_workers=1)
    monkeypatch.setenv("HANGTIME_URL", server.url)
    monkeypatch.setenv("HANGTIME_TOKEN", server.token)
    Path("frames.csv").write_text("16.7\n" * 200)
    for fps in (45, 144):
        Path(f"play-{fps}.csv").write_text(as_csv(Platformer(HERO["params"]).record(frames(fps))))
    Path("cave.txt").write_text("S...G\n##.##\n")
    Path("cave.json").write_text(json.dumps(LEVEL))
    Path("hero.json").write_text(json.dumps(HERO))


def test_every_command_has_examples_and_they_work(demo):
    for path, _ in commands():
        examples = printed(f"{path} --help").partition("\nExamples:\n")[2].splitlines()
        assert examples, path
        for example in (line.strip().removeprefix("hangtime ") for line in examples):
            if not {"ID", "my-game"} & set(example.split()):  # a game needs Godot, and has tests of its own
                result = run(example, exits=None)
                assert result.exit_code in (0, 1), f"{example}: {result.output}"


@pytest.mark.parametrize("page", ["command-line", "jobs", "levels", "qa", "releases", "traces", "variants"])
def test_the_manuals_commands_exit_and_print_as_it_says(demo, page):
    blocks = re.findall(r"```sh\n(.*?)```(?:\n\n```text\n(.*?)```)?", manual(f"{page}.md"), re.DOTALL)
    assert blocks
    for script, promised in blocks:
        for line in script.replace("\\\n", "").splitlines():
            command, target, exits = re.fullmatch(r"hangtime (.*?)(?: > (\S+))?(?: +# exits (\d).*)?", line).groups()
            output = printed(command, int(exits or 0))
            if target:
                Path(target).write_text(output)
        assert set(promised.splitlines()) - {"..."} <= set(output.splitlines()), output


def test_the_manual_lists_every_command():
    leaves = [path for path, command in commands() if not hasattr(command, "commands")]

    assert [path for path in (*leaves, *OPERATORS) if f"`{path}" not in manual("command-line.md")] == []


def test_the_help_and_the_manual_name_every_jitter_setting():
    for text in (printed("report run --help"), manual("qa.md")):
        assert set(parameters_of(Jitter)) <= set(re.findall(r"\w+", text))
