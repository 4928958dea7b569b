"""Serving on gunicorn."""

import logging
import os
import socket
from wsgiref.types import WSGIApplication

from gunicorn.app.base import BaseApplication
from gunicorn.config import Config
from gunicorn.glogging import Logger

from hangtime.server.gunicorn_worker import Worker, hold_signals_across_forks
from hangtime.server.serving import SHUTDOWN_SECONDS, STALL_SECONDS, THREADS


class _Logger(Logger):  # type: ignore[misc]
    def setup(self, _: Config) -> None:
        """Hands warnings to our own log. There is no access log, since it would hold paths."""
        self.error_log.setLevel(logging.WARNING)
        self.error_log.propagate = True


def run_gunicorn(app: WSGIApplication, listener: socket.socket, workers: int) -> None:
    options = {
        "bind": f"fd://{listener.detach()}",
        "workers": workers,
        "worker_class": Worker,
        "threads": THREADS,
        "keepalive": STALL_SECONDS,
        "graceful_timeout": SHUTDOWN_SECONDS,
        "limit_request_line": 8190,
        "logger_class": _Logger,
        "control_socket_disable": True,
        "worker_tmp_dir": os.environ.get("PROMETHEUS_MULTIPROC_DIR"),  # its heartbeat must not wait for a disk
        "forwarded_allow_ips": "",
    }

    class Server(BaseApplication):  # type: ignore[misc]
        def load_config(self) -> None:
            for name, value in options.items():
                self.cfg.set(name, value)

        def load(self) -> WSGIApplication:
            return app

    hold_signals_across_forks()
    Server().run()
