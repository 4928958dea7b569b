"""The API as a Flask app."""

from flask import Flask, Response

from hangtime.api import (
    audit,
    bundles,
    captures,
    catalogue,
    channels,
    docs,
    health,
    history,
    physics,
    profiles,
    projects,
    releases,
    reports,
    shares,
    solvers,
    tokens,
    transfer,
)
from hangtime.api.context import Services, release_budget
from hangtime.api.openapi import add_routes
from hangtime.api.problems import handle_errors
from hangtime.storage.database import Database

RESOURCES = (
    *(physics, solvers, catalogue),
    *(projects, profiles, history, shares, transfer),
    *(reports, captures, releases, channels, bundles),
    *(tokens, audit, health),
)


def create_api(database: Database, admin_token: str) -> Flask:
    """For a database that has been migrated."""
    app = Flask("hangtime", static_folder=None)
    app.url_map.merge_slashes = False  # a redirect is no answer to a program
    app.extensions["hangtime"] = Services(database, admin_token)
    app.extensions["openapi"] = add_routes(app, [resource.routes for resource in RESOURCES])
    app.register_blueprint(docs.pages)
    handle_errors(app)
    app.after_request(_add_safe_defaults)
    app.teardown_request(release_budget)
    return app


def _add_safe_defaults(response: Response) -> Response:
    response.headers["X-Content-Type-Options"] = "nosniff"
    response.headers.setdefault("Cache-Control", "no-store")
    return response
