"""What gunicorn's threaded worker has no setting for, and needs to face slow clients with no proxy.

The stock one reads a request in a thread with no timeout, so a few stalled clients stop it. Each method here answers a
test in tests/server/test_serving.py. They lean on gunicorn's internals, which is why its version is bounded.
"""

import contextlib
import select
import socket
import time
from bisect import insort
from functools import partial
from operator import attrgetter
from selectors import EVENT_READ
from typing import Any

import structlog
from gunicorn import util
from gunicorn.http import RequestParser, errors
from gunicorn.workers.gthread import ThreadWorker

from hangtime.api.http.problems import PROBLEM_JSON
from hangtime.limits import CAPTURE_BYTES
from hangtime.server.webservers.serving import HEAD_BYTES, STALL_SECONDS, early_problem

SLOWEST_UPLOAD = 1000  # bytes a second
_MOST_DRAINED = 64 * 1024  # of a body that the app left unread, before gunicorn closes the connection instead
_STATUSES = {errors.LimitRequestLine: 414, errors.LimitRequestHeaders: 431}


class _SocketReader:
    """Stands between a socket and gunicorn's parser, which reads by `recv`."""

    def __init__(self, sock: socket.socket) -> None:
        self._sock, self.head, self.deadline = sock, b"", 0.0

    def gather_head(self) -> bool:
        """Takes what has arrived, without waiting. True once a thread has all that it needs to go on."""
        while b"\r\n\r\n" not in self.head and len(self.head) < HEAD_BYTES:
            try:
                arrived = self._sock.recv(HEAD_BYTES, socket.MSG_DONTWAIT)
            except OSError as error:
                return not isinstance(error, BlockingIOError)
            if not arrived:
                break
            self.head += arrived
        return True

    def recv(self, size: int) -> bytes:
        """Each byte extends the deadline, so an upload may be long, but may neither pause nor trickle."""
        if self.head:
            data, self.head = self.head, b""
            return data
        poll = select.poll()
        poll.register(self._sock, select.POLLIN)
        if not poll.poll(max(0, self.deadline - time.monotonic()) * 1000):
            raise TimeoutError
        received, now = self._sock.recv(size), time.monotonic()
        self.deadline = min(now + STALL_SECONDS, max(now, self.deadline) + len(received) / SLOWEST_UPLOAD)
        return received


class Worker(ThreadWorker):  # type: ignore[misc]
    def enqueue_req(self, connection: Any) -> None:
        """Until its headers are whole, a request waits among gunicorn's pending connections, and holds no thread."""
        if not connection.initialized:
            connection.reader, connection.initialized = _SocketReader(connection.sock), True
            connection.parser = RequestParser(self.cfg, connection.reader, connection.client)
        reader = connection.reader
        if not connection.data_ready:  # which gunicorn sets when a pending one wakes, so a request is beginning
            reader.head = connection.parser.unreader.take_buffered() + reader.head
            reader.deadline = connection.timeout = time.monotonic() + STALL_SECONDS
        connection.data_ready = False
        if reader.gather_head():
            super().enqueue_req(connection)
        else:
            insort(self.pending_conns, connection, key=attrgetter("timeout"))
            self.poller.register(connection.sock, EVENT_READ, partial(self.on_pending_socket_readable, connection))

    def murder_pending(self) -> None:
        """A stopping worker waits only for what has just connected."""
        for connection in () if self.alive else self.pending_conns:
            connection.timeout = connection.reader.deadline - STALL_SECONDS + 1
        super().murder_pending()

    def handle_quit(self, signal: int, frame: Any) -> None:
        """Ctrl-C sends two signals. The stock handler locks the thread pool, so the second can wait for ever."""
        super(ThreadWorker, self).handle_quit(signal, frame)

    def handle(self, connection: Any) -> bool:
        """gunicorn waits for a client to finish before closing, but in its event loop, and for only 64 KiB."""
        keep_alive: bool = super().handle(connection)
        if not keep_alive:
            with contextlib.suppress(OSError):
                if time.monotonic() < connection.reader.deadline and _may_be_sending(connection.parser.mesg):
                    util.close_graceful(connection.sock.dup(), max_drain=CAPTURE_BYTES)
                connection.sock.shutdown(socket.SHUT_RDWR)
        return keep_alive

    def handle_request(self, request: Any, connection: Any) -> bool:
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


def _may_be_sending(request: Any) -> bool:
    """Only a client that asked for one thing, with no body, has surely finished."""
    return request is None or not request.should_close() or request.method not in ("GET", "HEAD")
