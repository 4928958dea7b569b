"""Schemathesis against the real server: no 5xx, and no reply outside openapi.yaml."""

import subprocess
import sys
from pathlib import Path

from hangtime.tuning.demo import add_demo
from tests.api.tour import tour
from tests.support.programs import ROOT
from tests.support.server import hangtime_after

CHECKS = "not_a_server_error,status_code_conformance,content_type_conformance,response_schema_conformance"

# By chance, one request may ask for all the work that it may have. That is a minute's worth, and shows nothing more.
LESS_WORK = "from hangtime import limits; limits.STEPS_PER_REQUEST //= 20"

# Without these nearly every call would be a 404. Some operations still get made-up names, to test those too.
CONFIG = """
[parameters]
"path.project" = "demo"
"path.channel" = "live"

[[operations]]
include-operation-id-regex = "^(get|patch|restore|diff|create)_(profile|drift|share|revision)|list_revisions"
parameters = { "path.name" = "asymmetric", "header.If-Match" = "*" }

[[operations]]
include-operation-id = "save_project"
parameters = { "path.project" = "scratch" }
"""


def test_schemathesis_finds_nothing(start_server, database, database_url, tmp_path):
    add_demo(database)
    server = start_server(database_url, workers=1, command=hangtime_after(LESS_WORK))
    tour(server.client(), server.client().get("/openapi.json").json())  # so that there is one of everything to find
    (tmp_path / "schemathesis.toml").write_text(CONFIG)
    command = [
        *(Path(sys.executable).with_name("schemathesis"), "run", ROOT / "openapi.yaml", "--url", server.url),
        *("--header", f"Authorization: Bearer {server.token}", "--checks", CHECKS, "--phases", "examples,fuzzing"),
        *("--seed", str(1 + database.is_sqlite), "--max-examples", "8"),  # each database sees other examples
        *("--generation-database", "none", "--suppress-health-check", "all"),
        *("--request-timeout", "120"),
        "--no-color",
    ]
    run = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True)
    assert run.returncode == 0, run.stdout + run.stderr
    assert " generated, " in run.stdout
    assert "unexpected_error" not in server.log
