"""The workbench's pages and static files. None of them needs a token: the numbers come from the API."""

from pathlib import Path

import orjson
from flask import Blueprint, Response, current_app, make_response, render_template

from hangtime.api.http.assets import send_asset
from hangtime.api.http.context import services
from hangtime.api.physics.catalogue import describe_parameters
from hangtime.errors import NotFound
from hangtime.physics.model.engines import ENGINES
from hangtime.tuning.profiles import shares
from hangtime.web.api_names import api_names

pages = Blueprint("web", __name__, template_folder="templates")

_STATIC = Path(__file__).parent / "static"
_PACKAGED_CLIENT = Path(__file__).parent / "client"
_CLIENT = _PACKAGED_CLIENT if _PACKAGED_CLIENT.is_dir() else Path(__file__).parents[3] / "clients/js/src"  # a checkout

_POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self'; "
    "base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
)


@pages.context_processor
def _for_every_page() -> dict[str, list[str]]:
    kept = current_app.extensions
    if "api_names" not in kept:
        kept["api_names"] = api_names(kept["openapi"])
    return {"api_names": kept["api_names"]}


@pages.get("/")
def workbench() -> str:
    return render_template("workbench.html")


@pages.get("/s/<secret>")
def shared_profile(secret: str) -> Response:
    """A visitor has no token to fetch units and help with, so the page brings them along."""
    try:
        with services().database.read() as connection:
            shares.open_share(connection, secret)
    except NotFound as error:
        return make_response(render_template("no_share.html", detail=error.detail), 404)
    engines = [{"name": name, "title": each.title, "limits": each.limits} for name, each in ENGINES.items()]
    described = orjson.loads(orjson.dumps(describe_parameters()))  # as the API sends it
    return make_response(render_template("share.html", catalogue=described | {"engines": engines}))


@pages.get("/static/<path:name>")
def static_file(name: str) -> Response:
    return send_asset(_STATIC, name)


@pages.get("/static/client/<name>")
def client_file(name: str) -> Response:
    """The JavaScript game client, which Play runs on."""
    return send_asset(_CLIENT, name)


@pages.after_request
def _lock_down(response: Response) -> Response:
    response.headers["Content-Security-Policy"] = _POLICY
    response.headers["Referrer-Policy"] = "no-referrer"  # a share's address is its secret
    return response
