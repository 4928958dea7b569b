"""`hangtime serve`, with a bare Flask view in place of the app: python -m benchmarks.bare FILE serve [OPTIONS]"""

import sys
from pathlib import Path

from flask import Flask, Response

from hangtime.server.webservers.listener import listen, reserve
from hangtime.server.webservers.on_gunicorn import run_gunicorn


def main(file: str, _serve: str, _port_flag: str, port: str, _workers_flag: str, workers: str, *_: str) -> None:
    body = Path(file).read_bytes()
    app = Flask(__name__)

    @app.get("/healthz")
    @app.get("/bundle")
    def bundle() -> Response:
        return Response(body, mimetype="application/json")

    listener = reserve("127.0.0.1", int(port))
    listen(listener)
    run_gunicorn(app, listener, int(workers))


if __name__ == "__main__":
    main(*sys.argv[1:])
