"""Running commands as a user types them, and a server that says whatever it is told to."""

import json
import shlex
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

from click.testing import CliRunner

from hangtime.cli import main
from tests.support.examples import save

HERO_FLAGS = "--v0 12 --gravity-up 30 --gravity-down 55"


def run(line, exits=0):
    """`line` is what follows `hangtime`."""
    result = CliRunner().invoke(main, shlex.split(line), catch_exceptions=False)
    assert exits in (None, result.exit_code), result.output
    return result


def printed(line, exits=0):
    return run(line, exits).stdout


def as_json(line, exits=0):
    return json.loads(printed(f"{line} --json", exits))


def error_of(line):
    """The one line of a command that must exit 2, for a cause that was foreseen."""
    (message,) = run(line, 2).stderr.splitlines()
    assert message.startswith("hangtime: ")
    assert "Unexpected" not in message
    return message


def rows_of(text):
    """Each line's words, by the first."""
    return {words[0]: words[1:] for line in text.splitlines() if (words := line.split())}


def put(project, name, document):
    """Someone else's save, through the `project` fixture."""
    return save(project, name, document, project="")


class Impostor:
    """Gives its `replies` in turn, and then repeats the last. With none, it keeps the caller waiting."""

    def __init__(self):
        self.replies, self.requests = [], []
        self._stopping = threading.Event()
        impostor = self

        class Handler(BaseHTTPRequestHandler):
            def answer(self):
                self.body = self.rfile.read(int(self.headers.get("Content-Length", 0)))
                impostor.requests.append(self)
                if not impostor.replies:
                    impostor._stopping.wait(60)
                    return
                status, body, headers = impostor.replies[min(len(impostor.requests), len(impostor.replies)) - 1]
                self.send_response(status)
                for name, value in ({"Content-Length": len(body)} | headers).items():
                    self.send_header(name, value)
                self.end_headers()
                self.wfile.write(body)

            do_GET = do_PUT = do_POST = do_PATCH = do_DELETE = answer  # noqa: N815

            def log_message(self, *_):
                pass

        self._server = ThreadingHTTPServer(("127.0.0.1", 0), Handler)
        self.url = f"http://127.0.0.1:{self._server.server_port}"
        threading.Thread(target=self._server.serve_forever, args=(0.01,), daemon=True).start()

    def says(self, body, status=200, media_type="application/json", **headers):
        content = body if isinstance(body, bytes) else json.dumps(body).encode()
        named = {name.replace("_", "-").title(): value for name, value in headers.items()}
        self.replies.append((status, content, {"Content-Type": media_type} | named))

    def stop(self):
        self._stopping.set()
        self._server.shutdown()
        self._server.server_close()
