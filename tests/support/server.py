"""The real `hangtime serve`, as a process."""

import contextlib
import os
import signal
import subprocess
import sys

import httpx

from tests.support.programs import free_port, is_listening, wait_until

ADMIN_TOKEN = "admin-token-for-the-tests"
HANGTIME = (sys.executable, "-m", "hangtime")


def hangtime_after(*statements):
    """The command, in a Python that has run these first."""
    return sys.executable, "-c", "; ".join([*statements, "from hangtime.cli import main; main()"])


def bearer(token):
    return {"Authorization": f"Bearer {token}"}


def clean_environment(**variables):
    """This process's environment, with no Hangtime settings but those given. None leaves one out."""
    inherited = {name: value for name, value in os.environ.items() if not name.startswith("HANGTIME_")}
    return inherited | {name: str(value) for name, value in variables.items() if value is not None}


class Server:
    """Keeps its port and store across restarts."""

    def __init__(
        self,
        folder,
        database_url=None,
        *,
        token=ADMIN_TOKEN,
        workers=2,
        job_workers=0,
        arguments=(),
        command=HANGTIME,
        env=None,
    ):
        """A job worker takes a second to start, so there is none unless asked for. None leaves out the option."""
        self.folder, self.token, self.port = folder, token, free_port()
        self.url = f"http://127.0.0.1:{self.port}"
        self.command = [*command, "serve", "--port", str(self.port), "--workers", str(workers), *arguments]
        self.command += [] if job_workers is None else ["--job-workers", str(job_workers)]
        self.env = clean_environment(
            HANGTIME_DATA_DIR=folder / "data",
            HANGTIME_DATABASE_URL=database_url,
            HANGTIME_ADMIN_TOKEN=token,
            **(env or {}),
        )
        self.process = None
        self._clients = []

    @property
    def log(self):
        """All that it has printed, on either stream."""
        return (self.folder / "log").read_text()

    def launch(self):
        with (self.folder / "log").open("a") as log:
            self.process = subprocess.Popen(
                self.command, env=self.env, cwd=self.folder, stdout=log, stderr=log, start_new_session=True
            )
        return self

    def wait_until_ready(self):
        def ready():
            assert self.process.poll() is None, f"the server exited:\n{self.log}"
            with contextlib.suppress(httpx.TransportError), httpx.Client(verify=False, trust_env=False) as client:
                return client.get(f"{self.url}/healthz").is_success

        wait_until(ready, "the server to start", seconds=120)
        return self

    def start(self):
        return self.launch().wait_until_ready()

    def client(self, token=None):
        """As the admin, unless another token is given. Closed when the server stops."""
        client = httpx.Client(
            base_url=self.url, headers=bearer(token or self.token), timeout=60, verify=False, trust_env=False
        )
        self._clients.append(client)
        return client

    def stop(self):
        """Gracefully. Gives the exit code."""
        while self._clients:
            self._clients.pop().close()
        if self.process and self.process.poll() is None:
            self.process.terminate()
            with contextlib.suppress(subprocess.TimeoutExpired):
                return self.process.wait(30)
            self.kill()
        return self.process and self.process.returncode

    def kill(self):
        """kill -9 of the server and all its workers."""
        os.killpg(self.process.pid, signal.SIGKILL)
        self.process.wait()
        wait_until(lambda: not is_listening(self.port), "the last worker to die")
