import os
import uuid

import pytest

from tests.cli.terminal import Impostor
from tests.support.examples import ok


@pytest.fixture
def impostor():
    server = Impostor()
    yield server
    server.stop()


@pytest.fixture
def desk(tmp_path, monkeypatch, impostor):
    """An empty working folder with no set-up. A stray call would reach the impostor, not a developer's own server."""
    for name in list(os.environ):
        if name.startswith("HANGTIME_") or name.lower().endswith("_proxy"):
            monkeypatch.delenv(name)
    monkeypatch.setenv("HANGTIME_DATA_DIR", str(tmp_path / "data"))
    monkeypatch.setenv("HANGTIME_URL", impostor.url)
    monkeypatch.setenv("ALL_PROXY", impostor.url)  # so it also gets whatever would have left this machine
    folder = tmp_path / "desk"
    folder.mkdir()
    monkeypatch.chdir(folder)
    return folder


@pytest.fixture
def project(desk, shared_server, monkeypatch):
    """An admin's client for a new project on a real server, at which the environment points."""
    name = f"cli-{uuid.uuid4().hex[:8]}"
    client = shared_server.client()
    ok(client.put(f"/v1/projects/{name}", json={"fps": [30, 60, 144]}))
    client.base_url = f"{shared_server.url}/v1/projects/{name}"
    for variable, value in {"URL": shared_server.url, "TOKEN": shared_server.token, "PROJECT": name}.items():
        monkeypatch.setenv(f"HANGTIME_{variable}", value)
    return client


@pytest.fixture
def misled(desk, impostor, monkeypatch):
    """The impostor, with the environment set up as for a real server."""
    monkeypatch.setenv("HANGTIME_TOKEN", "a-token")
    monkeypatch.setenv("HANGTIME_PROJECT", "game")
    return impostor
