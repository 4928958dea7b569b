"""gunicorn's threaded worker, made safe to face slow clients with no proxy.

The stock one reads a request in a thread with no timeout, so a few stalled clients stop it. This one gathers the
headers in its event loop, and gives every read a deadline.
"""

import contextlib
import os
import select
import signal
import socket
import struct
import time
from functools import partial
from selectors import EVENT_READ
from typing import Any

import structlog
from gunicorn import util
from gunicorn.http import RequestParser, errors
from gunicorn.workers.gthread import TConn, ThreadWorker

from hangtime.api.problems import PROBLEM_JSON
from hangtime.limits import CAPTURE_BYTES
from hangtime.server.serving import HEAD_BYTES, STALL_SECONDS, early_problem

SLOWEST_UPLOAD = 1000  # bytes a second
_STOPS = (signal.SIGTERM, signal.SIGINT, signal.SIGQUIT)
_MOST_DRAINED = 64 * 1024  # of a body that the app left unread, before gunicorn closes the connection instead
_END_OF_HEAD = b"\r\n\r\n"
_SEND_TIMEOUT = struct.pack("ll", STALL_SECONDS, 0)
_STATUSES = {errors.LimitRequestLine: 414, errors.LimitRequestHeaders: 431}


class _Connection(TConn):  # type: ignore[misc]
    """Also stands between the socket and the parser, which reads by `recv`."""

    def __init__(self, *arguments: Any) -> None:
        super().__init__(*arguments)
        self.sock.setsockopt(socket.SOL_SOCKET, socket.SO_SNDTIMEO, _SEND_TIMEOUT)
        self.parser, self.initialized = RequestParser(self.cfg, self, self.client), True
        self.head = b""
        self.deadline = 0.0

    def gather_head(self) -> bool:
        """Takes what has arrived, without waiting. True once a thread has all that it needs to go on."""
        try:
            arrived = self.sock.recv(HEAD_BYTES, socket.MSG_DONTWAIT)
        except BlockingIOError:
            arrived = None
        except OSError:
            arrived = b""
        self.head += arrived or b""
        return arrived == b"" or _END_OF_HEAD in self.head or len(self.head) >= HEAD_BYTES

    def recv(self, size: int) -> bytes:
        """Bytes buy time, so an upload may be long, but may neither pause nor trickle."""
        if self.head:
            data, self.head = self.head, b""
            return data
        poll = select.poll()
        poll.register(self.sock, select.POLLIN)
        if not poll.poll(max(0, self.deadline - time.monotonic()) * 1000):
            raise TimeoutError
        received: bytes = self.sock.recv(size)
        now = time.monotonic()
        self.deadline = min(now + STALL_SECONDS, max(now, self.deadline) + len(received) / SLOWEST_UPLOAD)
        return received

    def close(self, graceful: bool = False) -> None:
        """At once, since this is the event loop. `Worker.handle` has done the lingering."""
        self.sock.close()
        self.parser = None  # it refers back to us


def hold_signals_across_forks() -> None:
    """A worker that is told to stop before it has set its handlers would never hear, and be killed much later."""
    os.register_at_fork(
        before=partial(signal.pthread_sigmask, signal.SIG_BLOCK, _STOPS), after_in_parent=_release_signals
    )


def _release_signals() -> None:
    signal.pthread_sigmask(signal.SIG_UNBLOCK, _STOPS)


class Worker(ThreadWorker):  # type: ignore[misc]
    def init_process(self) -> None:
        self._gathering: dict[_Connection, None] = {}  # oldest first
        super().init_process()

    def init_signals(self) -> None:
        super().init_signals()
        _release_signals()

    def accept(self, listener: Any) -> None:
        with contextlib.suppress(BlockingIOError, ConnectionError):  # another worker took it, or it has gone
            client, address = listener.accept()
            connection = _Connection(self.cfg, client, address, listener.getsockname())
            self.nr_conns += 1
            self.enqueue_req(connection)

    def enqueue_req(self, connection: _Connection) -> None:
        """A request is beginning."""
        connection.deadline = time.monotonic() + STALL_SECONDS
        connection.head = connection.parser.unreader.take_buffered()
        if _END_OF_HEAD in connection.head or connection.gather_head():
            super().enqueue_req(connection)
        else:
            self._gathering[connection] = None
            self.poller.register(connection.sock, EVENT_READ, lambda _: self._gather_more(connection))

    def _gather_more(self, connection: _Connection) -> None:
        if connection.gather_head():
            self._stop_gathering(connection)
            super().enqueue_req(connection)

    def _stop_gathering(self, connection: _Connection) -> None:
        del self._gathering[connection]
        self.poller.unregister(connection.sock)

    def murder_pending(self) -> None:
        """Called on every turn of the event loop. A stopping worker waits only for what has just connected."""
        cutoff = time.monotonic() + (0 if self.alive else STALL_SECONDS - 1)
        while self._gathering and (oldest := next(iter(self._gathering))).deadline < cutoff:
            self._stop_gathering(oldest)
            self.nr_conns -= 1
            oldest.close()

    def handle(self, connection: _Connection) -> bool:
        keep_alive: bool = super().handle(connection)
        if not keep_alive and time.monotonic() < connection.deadline and _may_be_sending(connection):
            # Closing on a client that is still sending would reset it before it has read our refusal.
            util.close_graceful(connection.sock, max_drain=CAPTURE_BYTES)
        return keep_alive

    def handle_request(self, request: Any, connection: _Connection) -> bool:
        if getattr(request.body.reader, "length", _MOST_DRAINED) >= _MOST_DRAINED:  # a chunked one has no length
            request.force_close()  # so that the reply never promises a connection that is then closed
        keep_alive: bool = super().handle_request(request, connection)
        return keep_alive

    def handle_error(self, _request: Any, client: socket.socket, _address: Any, error: BaseException) -> None:
        is_clients = isinstance(error, errors.ParseException)
        if not is_clients:
            structlog.get_logger().error("unexpected_error", exc_info=error)
        status, body = early_problem(_STATUSES.get(type(error), 400) if is_clients else 500)
        head = f"HTTP/1.1 {status}\r\nConnection: close\r\nContent-Type: {PROBLEM_JSON}\r\nContent-Length: {len(body)}"
        with contextlib.suppress(OSError):
            client.sendall(f"{head}\r\n\r\n".encode() + body)


def _may_be_sending(connection: _Connection) -> bool:
    """Only a client that asked for one thing, with no body, has surely finished."""
    request = connection.parser.mesg
    return request is None or not request.should_close() or request.method not in ("GET", "HEAD")
