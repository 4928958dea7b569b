import json
from pathlib import Path

import pytest

from hangtime.limits import EXPORT_BYTES
from tests.cli.terminal import as_json, error_of, printed, put, rows_of, run
from tests.support.examples import HERO, WALL, hero, ok


@pytest.fixture(autouse=True)
def profiles(project):
    put(project, "hero", HERO | {"checks": [WALL], "description": "=Héros"})


@pytest.mark.parametrize(("name", "start"), [("p.csv", b"\xef\xbb\xbfname"), ("P.XLSX", b"PK"), ("p.json", b"{")])
def test_the_ending_picks_the_format_and_importing_it_changes_nothing(name, start):
    run(f"export -o {name}")

    assert Path(name).read_bytes().startswith(start)
    assert "0 profiles created, 0 updated and 1 unchanged" in printed(f"import {name}")


def test_an_export_goes_to_stdout_unaltered(project):
    assert run("export --format csv").stdout_bytes == project.get("/export?format=csv").content
    assert json.loads(printed("export"))["profiles"][0]["checks"] == [WALL]


def test_an_unknown_ending_is_not_guessed_at():
    assert "--format" in error_of("export -o p.xls")


def test_json_carries_settings_and_checks_to_a_new_project():
    run("export -o p.json")
    run("import p.json --project cli-copy")

    assert as_json("project show cli-copy")["fps"] == [30, 60, 144]
    assert as_json("profile show hero --project cli-copy")["checks"] == [WALL]


def test_a_dry_run_shows_each_change_and_makes_none(project):
    Path("p.csv").write_text("name;kind;v0;gravity_up\nHero;jump;12,5;30\nNew One;jump;9;20\n")

    rows = rows_of(printed("import p.csv --dry-run"))

    assert (rows["hero"], rows["New:"]) == (["v0", "12", "12.5"], ["new-one"])
    assert ok(project.get("/profiles/hero"))["revision"] == 1
    assert as_json("import p.csv")["updated"] == ["hero"]


def test_every_fault_is_listed_by_row_and_column_and_the_error_is_still_one_line():
    Path("p.csv").write_text("name,kind,v0,gravity_up\n" + "".join(f"p{n},jump,-1,30\n" for n in range(20)))

    rows = rows_of(printed("import p.csv", exits=2))

    assert [rows[str(row)][:2] for row in range(2, 22)] == [["v0", f"C{row}:"] for row in range(2, 22)]
    assert "20 faults" in error_of("import p.csv")
    assert len(as_json("import p.csv", exits=2)["errors"]) == 20


def test_an_old_sheet_does_not_overwrite_a_newer_save(project):
    run("export -o p.csv")
    put(project, "hero", hero(v0=9))

    assert "has since saved revision 2" in error_of("import p.csv")


def test_a_file_past_the_limit_is_not_sent():
    with Path("big.csv").open("wb") as file:
        file.truncate(EXPORT_BYTES + 1)

    assert "big.csv is over the limit of 64 MiB" in error_of("import big.csv")
