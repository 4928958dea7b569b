"""The API as a Flask app."""

from flask import Flask, Response

from hangtime.api import batches, health, jobs, merging, projects, transfer
from hangtime.api.access import audit, tokens
from hangtime.api.http import docs
from hangtime.api.http.context import Services, release_budget
from hangtime.api.http.openapi import add_routes
from hangtime.api.http.problems import handle_errors
from hangtime.api.levels import importing, stored
from hangtime.api.physics import catalogue, fitting, flights, mending, playing, solvers
from hangtime.api.profiles import current, history, lifecycle, listing, shared, shares
from hangtime.api.releases import bundles, channels, policies, publishing
from hangtime.api.reports import archive, captures, traces
from hangtime.storage.database import Database

RESOURCES = (
    *(flights, playing, solvers, mending, fitting, catalogue),
    *(projects, listing, current, history, lifecycle, shares, shared, batches, transfer),
    *(archive, captures, traces, publishing, channels, policies, bundles),
    *(stored, importing, merging),
    *(jobs, tokens, audit, health),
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
