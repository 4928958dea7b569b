"""Starting the service, with whatever can go wrong found early and said in one line."""

import gc
import os
import shutil
import socket
import sys
import tempfile
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from wsgiref.types import WSGIApplication

from hangtime.errors import Refusal
from hangtime.server.children import Children
from hangtime.server.logs import configure_logs
from hangtime.server.store import check_given_admin_token, ensure_admin_token, open_store
from hangtime.server.webservers.listener import listen, reserve
from hangtime.server.welcome import welcome
from hangtime.server.workers import exit_when_told_to_stop, start_workers

WebServer = Callable[[WSGIApplication, socket.socket, int], None]


def serve(host: str, port: int, workers: int, job_workers: int, server: str) -> None:
    configure_logs()
    exit_when_told_to_stop()  # until the web server takes over the signals
    with reserve(host, port) as listener, _shared_metrics(), Children() as children:
        run = _web_server(server)
        check_given_admin_token()
        database = open_store()
        start_workers(children, job_workers)

        # Not imported sooner: they take a second, and prometheus_client must find its folder set.
        from hangtime.server.app import create_app
        from hangtime.server.memory import load_kernels, pack_linking_modules, share_one_heap
        from hangtime.server.observe import Observed

        share_one_heap()
        pack_linking_modules()
        load_kernels(children)
        listen(listener)  # only now, so that until now a proxy turns to another instance
        token = ensure_admin_token()
        app = Observed(create_app(database, token))
        database.close()  # a connection must not cross a fork
        gc.freeze()  # or each worker's collector would touch, and so copy, the memory that they share
        print(welcome(host, port, token, reveal=sys.stdout.isatty()), flush=True)
        run(app, listener, workers)


def _web_server(name: str) -> WebServer:
    if name == "waitress":
        from hangtime.server.webservers.on_waitress import run_waitress

        return run_waitress
    try:
        from hangtime.server.webservers.on_gunicorn import run_gunicorn
    except ImportError:
        raise Refusal("gunicorn cannot run on this system. Use --server waitress.") from None
    return run_gunicorn


@contextmanager
def _shared_metrics() -> Iterator[None]:
    """A folder where workers keep their counts. In memory if we can: a mapped file on a full disk kills its user."""
    in_memory = Path("/dev/shm")
    folder = tempfile.mkdtemp(prefix="hangtime-metrics-", dir=in_memory if os.access(in_memory, os.W_OK) else None)
    os.environ["PROMETHEUS_MULTIPROC_DIR"] = folder
    owner = os.getpid()
    try:
        yield
    finally:
        if os.getpid() == owner:  # a forked worker leaves this way too
            shutil.rmtree(folder, ignore_errors=True)
