"""The whole service as one WSGI app."""

from flask import Flask

from hangtime.api.app import create_api
from hangtime.server.shortcut import BundleShortcut
from hangtime.storage.database import Database
from hangtime.web.pages import pages


def create_app(database: Database, admin_token: str) -> Flask:
    app = create_api(database, admin_token)
    app.register_blueprint(pages)
    app.wsgi_app = BundleShortcut(app)  # type: ignore[method-assign]
    return app
