"""The network between a game and the server: a loopback relay that a test can make misbehave."""

import contextlib
import socket
import socketserver
import threading
from urllib.parse import urlsplit


def http_reply(body, status="200 OK", content_type="application/json", length=None, headers=""):
    head = (
        f"HTTP/1.1 {status}\r\nContent-Type: {content_type}\r\nContent-Length: {length or len(body)}\r\n"
        f'ETag: "not-the-servers"\r\nConnection: close\r\n{headers}\r\n'
    )
    return head.encode() + body


class Network(socketserver.ThreadingTCPServer):
    daemon_threads = True  # so that a client's idle spare connection does not hold up the end of a test

    def __init__(self, server_url):
        super().__init__(("127.0.0.1", 0), _Relay)
        self.url = f"http://127.0.0.1:{self.server_address[1]}"
        self.upstream = urlsplit(server_url)
        self.exchanges = []  # (request head, reply head) of what was relayed
        self.closing = threading.Event()
        self.mend()

    def __enter__(self):
        threading.Thread(target=self.serve_forever, args=(0.01,)).start()
        return self

    def __exit__(self, *_):
        self.closing.set()
        self.shutdown()
        self.server_close()

    def mend(self):
        self.answer_with(None)

    def cut(self):
        self.answer_with(b"")

    def answer_with(self, reply, seconds_a_byte=0):
        """Send these bytes in place of the server's."""
        self.reply, self.seconds_a_byte = reply, seconds_a_byte

    def statuses(self):
        return [int(reply.split()[1]) for _, reply in self.exchanges]


class _Relay(socketserver.StreamRequestHandler):
    timeout = 5

    def handle(self):
        network = self.server
        with contextlib.suppress(OSError):  # a client may hang up at any time
            lines = []
            while (line := self.rfile.readline()).strip():
                lines.append(line)
            if not lines:
                return
            reply = self._relay(lines) if network.reply is None else network.reply
            if not network.seconds_a_byte:
                self.wfile.write(reply)
                return
            for at in range(len(reply)):
                if network.closing.wait(network.seconds_a_byte):
                    return
                self.wfile.write(reply[at : at + 1])

    def _relay(self, lines):
        request = b"".join(line for line in lines if not line.lower().startswith(b"connection:"))
        with socket.create_connection((self.server.upstream.hostname, self.server.upstream.port), 5) as upstream:
            upstream.sendall(request + b"Connection: close\r\n\r\n")
            reply = b"".join(iter(lambda: upstream.recv(65536), b""))
        self.server.exchanges.append((request.decode(), reply.partition(b"\r\n\r\n")[0].decode()))
        return reply
