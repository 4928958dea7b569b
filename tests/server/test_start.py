import os
import pty
import re
import signal
import socket
import stat
import subprocess
import sys

import pytest
from sqlalchemy import text

from hangtime.server.welcome import welcome
from hangtime.storage.database import Database
from hangtime.storage.migrate import migrate
from tests.support.examples import ok, refused
from tests.support.programs import require_program
from tests.support.server import HANGTIME, Server


def run_curl_line(output, server):
    require_program("curl")
    line = re.findall(r"curl .*", output)[-1]
    environment = server.env | {"no_proxy": "*"}
    return subprocess.run(line, shell=True, env=environment, capture_output=True, text=True, check=True).stdout


def test_a_first_start_shows_how_to_get_in_and_no_log_holds_the_token(start_server):
    server = start_server(token=None, workers=1, command=HANGTIME)
    file = server.folder / "data" / "admin-token"
    token = file.read_text().strip()
    assert stat.S_IMODE(file.stat().st_mode) == 0o600
    assert token not in server.log
    assert str(file) in server.log
    command = next(line for line in server.log.splitlines() if "Sign in" in line).partition("prints: ")[2]
    assert subprocess.check_output(command, shell=True, text=True) == f"{server.url}/#token={token}\n"
    assert '"name":"demo"' in run_curl_line(server.log, server)
    refused(server.client("another").get("/v1/projects"), 401)
    assert len(ok(server.client(token).get("/v1/projects/demo/profiles"))["items"]) == 4

    assert server.stop() == 0
    server.start()
    ok(server.client(token).get("/v1/projects"))
    assert token not in server.log


def test_a_given_token_is_not_printed_to_a_log_and_the_curl_line_still_works(shared_server):
    assert shared_server.token not in shared_server.log
    assert '"items"' in run_curl_line(shared_server.log, shared_server)


def test_a_terminal_is_always_shown_the_sign_in_link(tmp_path):
    server = Server(tmp_path, token="a+b/c=", workers=1)
    ours, theirs = pty.openpty()
    server.process = subprocess.Popen(server.command, env=server.env, stdout=theirs, start_new_session=True)
    os.close(theirs)
    with os.fdopen(ours) as terminal:
        try:
            link = next(line for line in terminal if "Sign in" in line)
            socket.create_connection(("127.0.0.1", server.port)).close()  # bound by the time that it says so
        finally:
            server.stop()
    assert link.split()[-1] == f"{server.url}/#token=a%2Bb%2Fc%3D"


@pytest.mark.parametrize(("host", "shown"), [("0.0.0.0", "127.0.0.1"), ("::", "[::1]"), ("studio", "studio")])
def test_the_address_shown_is_one_that_a_browser_can_open(host, shown):
    assert f"http://{shown}:9000/#token=secret" in welcome(host, 9000, "secret", reveal=True)


def test_a_dead_worker_is_replaced_and_ctrl_c_stops_it_quietly(start_server):
    server = start_server(workers=1)
    (worker,) = subprocess.check_output(["pgrep", "-P", str(server.process.pid)], text=True).split()
    os.kill(int(worker), signal.SIGKILL)
    ok(server.client().get("/readyz"))  # another has taken its place
    os.killpg(server.process.pid, signal.SIGINT)
    assert server.process.wait(10) == 0
    assert "Traceback" not in server.log
    assert "SIGKILL" in server.log


def failure_of(server):
    result = subprocess.run(server.command, env=server.env, capture_output=True, text=True, timeout=60)
    assert (result.returncode, result.stdout) == (2, ""), result.stderr
    (line,) = result.stderr.splitlines()
    return line


def test_a_port_in_use_is_one_line_and_makes_no_store(tmp_path):
    server = Server(tmp_path)
    with socket.create_server(("127.0.0.1", server.port)):
        line = failure_of(server)
    assert f"127.0.0.1:{server.port}: the port is in use" in line
    assert not (tmp_path / "data").exists()


def test_an_unreachable_database_is_one_line_without_its_password(tmp_path):
    with socket.socket() as closed:
        closed.bind(("127.0.0.1", 0))
        address = f"127.0.0.1:{closed.getsockname()[1]}"
        line = failure_of(Server(tmp_path, f"postgresql://studio:hunter2@{address}/hangtime"))
    assert f"postgresql://{address}/hangtime" in line
    assert "refused" in line
    assert "hunter2" not in line


def test_a_store_from_a_newer_version_is_one_line(tmp_path, sqlite_url):
    migrate(database := Database(sqlite_url))
    with database.write("") as connection:
        connection.execute(text("UPDATE alembic_version SET version_num = '9999'"))
    database.close()
    assert "newer Hangtime" in failure_of(Server(tmp_path, sqlite_url))


def test_a_file_that_is_not_a_store_is_one_line_and_is_left_alone(tmp_path):
    (file := tmp_path / "notes.txt").write_text("Not a database. " * 100)
    assert "not a database" in failure_of(Server(tmp_path, f"sqlite:///{file}"))
    assert file.read_text() == "Not a database. " * 100


def test_a_data_folder_that_cannot_be_made_is_one_line(tmp_path):
    (tmp_path / "data").touch()
    assert "Set HANGTIME_DATA_DIR" in failure_of(Server(tmp_path))


def test_an_admin_token_that_no_client_could_send_is_refused(tmp_path):
    line = failure_of(Server(tmp_path, token="pass wört"))
    assert "HANGTIME_ADMIN_TOKEN" in line
    assert "wört" not in line


def test_waitress_is_the_default_on_windows():
    script = (
        "import sys, click, platformdirs; sys.platform = 'win32';"
        "from hangtime.cli.commands.operating.serve import serve;"
        "print(serve.make_context('serve', []).params['server'])"
    )
    assert subprocess.check_output([sys.executable, "-c", script], text=True) == "waitress\n"
