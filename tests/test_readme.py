"""The README's examples, run as a newcomer would after `make run`, and the manual's links."""

import re
import subprocess
import sys
from pathlib import Path

import pytest

from tests.support.programs import ROOT, require_program

DOCUMENTS = [ROOT / "README.md", *ROOT.glob("docs/*.md"), *ROOT.glob("clients/*/README.md")]


def test_each_command_works_and_prints_what_is_shown(start_server, tmp_path):
    require_program("curl")
    server = start_server(token=None, job_workers=2)
    token = (server.folder / "data" / "admin-token").read_text().strip()
    consoles = "".join(re.findall(r"```console\n(.*?)```", (ROOT / "README.md").read_text("utf-8"), re.DOTALL))
    examples = [example.splitlines() for example in re.split(r"^\$ ", consoles, flags=re.MULTILINE)[1:]]
    assert len(examples) >= 3

    for command, *shown in examples:
        here = command.replace(".venv/bin", str(Path(sys.executable).parent)).replace(
            "http://127.0.0.1:8000", server.url
        )
        env = server.env | {"HANGTIME_URL": server.url, "TOKEN": token}
        run = subprocess.run(here, shell=True, cwd=tmp_path, env=env, capture_output=True, text=True)
        assert run.returncode == 0, run.stderr
        assert [line for line in shown if line not in run.stdout] == [], run.stdout


@pytest.mark.parametrize("document", DOCUMENTS, ids=lambda path: str(path.relative_to(ROOT)))
def test_links_lead_somewhere(document):
    for file, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", document.read_text("utf-8")):
        target = document.parent / file if file else document
        assert target.exists(), file
        if anchor:
            headings = re.findall(r"^#+ (.*)", target.read_text("utf-8"), re.MULTILINE)
            assert anchor in [re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings], file
