"""Serving."""

from typing import Any

from gunicorn.app.base import BaseApplication

from hangtime.physics.warm_up import warm_up
from hangtime.server.app import create_app
from hangtime.server.store import ensure_admin_token, open_store


def serve(host: str, port: int, workers: int) -> None:
    database = open_store()
    token, _ = ensure_admin_token()
    app = create_app(database, token)
    warm_up()
    database.close()

    class Server(BaseApplication):  # type: ignore[misc]
        def load_config(self) -> None:
            options = {"bind": f"{host}:{port}", "workers": workers, "threads": 8, "control_socket_disable": True}
            for name, value in options.items():
                self.cfg.set(name, value)

        def load(self) -> Any:
            return app

    Server().run()
