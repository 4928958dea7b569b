import stat
import subprocess
import zipfile

import pytest
from click.testing import CliRunner
from sqlalchemy import select, text

from hangtime.cli import main
from hangtime.storage import backup
from hangtime.storage.database import Database
from hangtime.storage.migrate import migrate
from hangtime.storage.tables import metadata
from hangtime.tuning.demo import add_demo
from tests.storage.keep_stores import fill
from tests.support.examples import GAME, HERO, hero, new_token, ok, save
from tests.support.programs import ROOT
from tests.support.server import HANGTIME, clean_environment

KEPT = ROOT / "tests" / "storage" / "kept" / "0001" / "backup.zip"


def hangtime(command, file, url, exit_code=0):
    result = CliRunner().invoke(main, [command, str(file)], env={"HANGTIME_DATABASE_URL": url})
    assert result.exit_code == exit_code, result.output
    (line,) = result.output.splitlines()
    return line


def rows_of(url):
    database = Database(url)
    with database.read() as connection:
        tables = [table for table in metadata.sorted_tables if not table.name.startswith("job")]  # no backup has those
        rows = {table.name: connection.execute(select(table).order_by(*table.primary_key)).all() for table in tables}
    database.close()
    return rows


@pytest.fixture
def file(tmp_path):
    return tmp_path / "nightly.zip"


@pytest.fixture
def new_url(tmp_path):
    return f"sqlite:///{tmp_path / 'new.db'}"


@pytest.mark.both_databases
def test_a_store_moves_row_for_row_to_the_other_kind_of_database(api, connect, database_url, file, new_url, postgres):
    token = fill(api)["game_token"]
    assert "profiles 6" in hangtime("backup", file, database_url)
    assert stat.S_IMODE(file.stat().st_mode) == 0o600
    bundle = api.get(f"{GAME}/channels/live/bundle").content

    other_url = postgres.new_database() if database_url.startswith("sqlite") else new_url
    hangtime("restore", file, other_url)
    assert all(rows_of(database_url).values())
    assert rows_of(other_url) == rows_of(database_url)
    moved = connect(other := Database(other_url))
    assert moved.get(f"{GAME}/channels/live/bundle", headers={"Authorization": f"Bearer {token}"}).content == bundle
    assert save(moved, "héroïne", HERO)["revision"] == 4
    other.close()


@pytest.mark.parametrize("script", ['"$@" backup - | {} restore -', '{} restore <("$@" backup /dev/stdout)'])
def test_a_store_moves_through_a_pipe(sqlite_url, new_url, tmp_path, script):
    hangtime("restore", KEPT, sqlite_url)
    command = ["bash", "-c", script.format('HANGTIME_DATABASE_URL="$0" "$@"'), new_url, *HANGTIME]
    environment = clean_environment(HANGTIME_DATABASE_URL=sqlite_url)
    result = subprocess.run(command, env=environment, cwd=tmp_path, capture_output=True, text=True)
    assert (result.stderr[:9], result.stdout[:8]) == ("Backed up", "Restored"), result.stderr
    assert rows_of(new_url) == rows_of(sqlite_url)


def test_a_pipe_that_broke_off_restores_nothing(new_url, tmp_path):
    half = KEPT.read_bytes()[:2000]
    result = CliRunner().invoke(main, ["restore", "-"], input=half, env={"HANGTIME_DATABASE_URL": new_url})
    assert (result.exit_code, list(tmp_path.iterdir())) == (2, [])
    assert "standard input is damaged" in result.stderr


@pytest.mark.both_databases
def test_a_backup_is_of_one_moment_and_holds_up_no_save(api, database_url, file, new_url, monkeypatch):
    save(api, "hero", HERO)
    before, copy_rows = rows_of(database_url), backup._copy_rows

    def save_after_each_table(tables, source, target):
        counts = {}
        for speed, table in enumerate(tables, 13):
            counts |= copy_rows([table], source, target)
            save(api, "hero", hero(v0=speed))
        return counts

    with monkeypatch.context() as patch:
        patch.setattr(backup, "_copy_rows", save_after_each_table)
        hangtime("backup", file, database_url)
    hangtime("restore", file, new_url)
    assert rows_of(new_url) == before != rows_of(database_url)


def test_a_restore_replaces_an_untouched_demo_but_nothing_that_someone_made(database, database_url, new_url):
    hangtime("restore", KEPT, new_url)
    add_demo(database)
    hangtime("restore", KEPT, database_url)
    restored = rows_of(database_url)
    assert restored == rows_of(new_url)
    assert "has data" in hangtime("restore", KEPT, database_url, exit_code=2)
    assert rows_of(database_url) == restored


@pytest.mark.parametrize(
    "work",
    [
        lambda api: save(api, "hero", HERO, "/v1/projects/demo"),
        lambda api: ok(api.post("/v1/projects/demo/reports")),
        lambda api: ok(api.post("/v1/projects/demo/profiles/grenade/shares")),
        lambda api: ok(api.put("/v1/projects/demo/captures/run", content="frametime_ms\n" + "16.7\n" * 300)),
        lambda api: new_token(api, "admin", None),
    ],
)
def test_any_work_on_the_demo_counts_as_data(connect, sqlite_url, work):
    migrate(database := Database(sqlite_url))
    add_demo(database)
    work(connect(database))
    database.close()
    assert "has data" in hangtime("restore", KEPT, sqlite_url, exit_code=2)


def test_a_restore_that_fails_half_way_leaves_nothing(database, database_url, monkeypatch):
    add_demo(database)
    before, copy_rows = rows_of(database_url), backup._copy_rows

    def fail_half_way(tables, source, target):
        copy_rows(tables[:5], source, target)
        raise OSError(5, "Input/output error")

    monkeypatch.setattr(backup, "_copy_rows", fail_half_way)
    assert "Nothing was changed" in hangtime("restore", KEPT, database_url, exit_code=2)
    assert rows_of(database_url) == before


@pytest.mark.parametrize(
    "spoil",
    [
        lambda whole: b"",
        lambda whole: b"name,kind\n",
        lambda whole: whole[: len(whole) // 2],
        lambda whole: whole[:2000] + bytes([whole[2000] ^ 1]) + whole[2001:],
    ],
)
def test_a_damaged_backup_is_refused_before_a_store_is_made(file, new_url, tmp_path, spoil):
    file.write_bytes(spoil(KEPT.read_bytes()))
    assert "is damaged" in hangtime("restore", file, new_url, exit_code=2)
    assert list(tmp_path.iterdir()) == [file]


def test_a_backup_in_a_later_format_is_refused(file, new_url):
    with zipfile.ZipFile(file, "w") as archive:
        archive.writestr("backup.json", '{"format": 2}')
    assert "newer Hangtime" in hangtime("restore", file, new_url, exit_code=2)


def test_a_failed_backup_leaves_the_last_one(database, database_url, file):
    hangtime("backup", file, database_url)
    hangtime("backup", file, database_url)
    last = file.read_bytes()
    with database.write("") as connection:
        connection.execute(text("UPDATE alembic_version SET version_num = '9999'"))
    assert "newer Hangtime" in hangtime("backup", file, database_url, exit_code=2)
    assert file.read_bytes() == last
    assert not list(file.parent.glob(".*"))


def test_a_backup_never_overwrites_anything_else_such_as_the_store(sqlite_url, tmp_path):
    hangtime("restore", KEPT, sqlite_url)
    assert "is not a backup" in hangtime("backup", tmp_path / "store.db", sqlite_url, exit_code=2)
    assert rows_of(sqlite_url)["projects"]


def test_a_missing_store_folder_or_file_is_one_line(file, sqlite_url, tmp_path, monkeypatch):
    monkeypatch.setenv("HANGTIME_DATA_DIR", str(tmp_path / "typo"))
    assert "no store" in hangtime("backup", file, None, exit_code=2)
    assert "No such file" in hangtime("restore", file, sqlite_url, exit_code=2)
    assert list(tmp_path.iterdir()) == []
    assert "no store" in hangtime("backup", file, sqlite_url, exit_code=2)
    assert "Cannot write" in hangtime("backup", tmp_path / "typo" / "nightly.zip", sqlite_url, exit_code=2)
