import socket
import time
from pathlib import Path

import pytest

from tests.cli.terminal import as_json, error_of, run

NO_ITEMS = {"items": [], "next": None}
BUSY = {"body": {"code": "busy", "detail": "Too busy."}, "status": 429, "media_type": "application/problem+json"}


@pytest.fixture
def saved_token(desk, tmp_path):
    (tmp_path / "data").mkdir()
    (tmp_path / "data" / "admin-token").write_text("saved-secret\n")


@pytest.fixture
def pauses(monkeypatch):
    taken = []
    monkeypatch.setattr(time, "sleep", taken.append)
    return taken


def test_the_local_server_gets_the_saved_token_and_no_proxy_does(saved_token, impostor, monkeypatch):
    monkeypatch.delenv("HANGTIME_URL")
    monkeypatch.setattr("hangtime.cli.client.LOCAL_URL", impostor.url)
    impostor.says(NO_ITEMS)

    run("project list")

    (request,) = impostor.requests
    assert request.headers["Authorization"] == "Bearer saved-secret"
    assert request.path.startswith("/v1/")  # a proxy is sent the whole URL


@pytest.mark.parametrize("host", ["tuning.invalid", "localhost.invalid", "127.0.0.1.invalid"])
def test_another_machine_gets_only_the_token_given_for_it(saved_token, impostor, monkeypatch, host):
    monkeypatch.setenv("HANGTIME_URL", f"http://{host}/under/")
    monkeypatch.setenv("HANGTIME_ADMIN_TOKEN", "admin-secret")
    impostor.says(NO_ITEMS)

    assert "Set HANGTIME_TOKEN" in error_of("project list")
    monkeypatch.setenv("HANGTIME_TOKEN", "given")
    run("project list")

    (request,) = impostor.requests
    assert request.headers["Authorization"] == "Bearer given"
    assert request.path.startswith(f"http://{host}/under/v1/projects")


def test_with_no_set_up_it_says_how_to_start(desk):
    assert "hangtime serve" in error_of("project list")
    assert "--project" in error_of("profile list")


@pytest.mark.parametrize(
    "url", ["{address}", "ftp://{address}", "http://{address}/#token=secret", "http://", "http://["]
)
def test_a_bad_address_is_refused_without_being_repeated(misled, monkeypatch, url):
    monkeypatch.setenv("HANGTIME_URL", url.format(address=misled.url.removeprefix("http://")))

    message = error_of("project list")

    assert "HANGTIME_URL must be" in message
    assert "secret" not in message


@pytest.mark.parametrize("token", ["secret\nmore", "“secret”"])
def test_a_mangled_token_is_refused_without_being_repeated(misled, monkeypatch, token):
    monkeypatch.setenv("HANGTIME_TOKEN", token)

    assert "secret" not in error_of("project list")


def test_a_dead_server_is_named(misled, monkeypatch):
    with socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        monkeypatch.setenv("HANGTIME_URL", url := f"http://127.0.0.1:{deaf.getsockname()[1]}")

        assert f"Cannot reach the server at {url}" in error_of("project list")


def test_a_silent_server_is_given_up_on(misled, monkeypatch):
    monkeypatch.setattr("hangtime.cli.commands.pull.REPLY_SECONDS", 0.05)

    assert "timed out" in error_of("pull --channel live -o tuning.json")


@pytest.mark.parametrize("command", ["profile list", "profile show hero", "report run", "export -o p.json"])
@pytest.mark.parametrize(
    "reply",
    [
        {"body": b"<h1>Sign in</h1>", "media_type": "text/html"},
        {"body": {"hello": "world"}},
        {"body": [1]},
        {"body": b"Not Found", "status": 404, "media_type": "text/plain"},
        {"body": b"", "status": 302, "location": "/sign-in"},
    ],
)
def test_a_reply_that_is_not_ours_is_an_error_and_no_redirect_is_followed(misled, command, reply):
    misled.says(**reply)

    assert "Check that HANGTIME_URL" in error_of(command)
    assert len(misled.requests) == 1
    assert not Path("p.json").exists()


def test_a_busy_server_is_tried_again_when_it_asks_with_the_whole_file(misled, pauses):
    misled.says(**BUSY, retry_after=3)
    misled.says(b"<h1>Slow down</h1>", 429, "text/html", retry_after=86400)
    misled.says(saved := {"frames": 2, "skipped": 0, "mean_fps": 60.6, "application": None})
    Path("frames.csv").write_bytes(b"16\n17\n")

    assert as_json("capture upload boss frames.csv") == saved
    assert pauses == [3, 30]
    assert [request.body for request in misled.requests] == [b"16\n17\n"] * 3


def test_a_server_that_stays_busy_is_given_up_on(misled, pauses):
    misled.says(**BUSY, retry_after=2)

    assert "Too busy." in error_of("report run")
    assert pauses == [2, 4, 8, 16, 30]
