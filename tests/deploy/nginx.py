"""A real nginx with the shipped configuration. Only the two files that name addresses are replaced."""

import contextlib
import shutil
import subprocess
import tempfile
from pathlib import Path

import httpx

from tests.support.programs import ROOT, free_port, is_listening, require_program, wait_until
from tests.support.server import ADMIN_TOKEN, bearer

SHIPPED = ROOT / "deploy" / "nginx"


class Nginx:
    def __init__(self, servers, more=""):
        """`more` is added to the public server's configuration."""
        program = require_program("nginx")
        self.port = free_port()
        self.url = f"http://127.0.0.1:{self.port}"
        self.folder = Path(tempfile.mkdtemp(prefix="hangtime-nginx-"))
        self.folder.chmod(0o755)  # started by root, its workers run as another user
        conf = shutil.copytree(SHIPPED, self.folder / "conf")
        (conf / "listen.conf").write_text(f"listen 127.0.0.1:{self.port};\n{more}")
        instances = "".join(f"server 127.0.0.1:{server.port} fail_timeout=1s;\n" for server in servers)
        (conf / "instances.conf").write_text(instances)
        self._command = [program, "-p", self.folder, "-c", conf / "nginx.conf"]
        self._clients = contextlib.ExitStack()

    def __enter__(self):
        with (self.folder / "log").open("a") as log:
            self._process = subprocess.Popen(self._command, cwd=self.folder, stdout=log, stderr=log)
        wait_until(self._is_listening, "nginx to start")
        return self

    def __exit__(self, *_):
        self._clients.close()
        self._process.terminate()
        self._process.wait()
        shutil.rmtree(self.folder)

    def _is_listening(self):
        assert self._process.poll() is None, self.log
        return is_listening(self.port)

    @property
    def log(self):
        """Its access log and its error log."""
        return (self.folder / "log").read_text()

    def client(self, token=ADMIN_TOKEN):
        client = httpx.Client(base_url=self.url, headers=bearer(token), timeout=60, verify=False, trust_env=False)
        return self._clients.enter_context(client)
