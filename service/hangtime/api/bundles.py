"""Bundles: what games fetch. This is the hot path."""

from typing import Any

from flask import Response, request

from hangtime.api.conditional import IF_NONE_MATCH
from hangtime.api.context import actor, services
from hangtime.api.flight_replies import ResolvedLoopSchema
from hangtime.api.routes import JSON, PROJECT, Routes
from hangtime.api.schemas import Reply, out, reply_schema
from hangtime.errors import Invalid
from hangtime.physics.parameters import parameters_of
from hangtime.physics.profiles import KINDS
from hangtime.tuning.actors import Role
from hangtime.tuning.bundles import FORMAT
from hangtime.tuning.delivery import Ready
from hangtime.tuning.snapshots import DRAFT

routes = Routes("bundles", "What games fetch: every profile, resolved. Any origin may ask.", PROJECT)

# Private, since a reply is for its token. X-Accel-Expires lets our own nginx, which keys by token, keep it a second.
_DRAFT_CACHING = {"Cache-Control": "private, no-store"}
_CHANNEL_CACHING = {"Cache-Control": "private, no-cache", "X-Accel-Expires": "1"}
_RELEASE_CACHING = {"Cache-Control": "private, max-age=31536000, immutable", "X-Accel-Expires": "1"}

# Tokens travel in a header and never in a cookie, so no origin gains anything that it did not bring.
_CORS = {"Access-Control-Allow-Origin": "*", "Access-Control-Expose-Headers": "ETag, Retry-After"}
_PREFLIGHT = {
    "Access-Control-Allow-Methods": "GET",
    "Access-Control-Allow-Headers": "Authorization, If-None-Match, Cache-Control, *",
    "Access-Control-Max-Age": "86400",
}


def _entry_schema(kind: str) -> Any:
    return reply_schema(
        f"{kind.title()}Entry",
        name=out(str),
        revision=out(int),
        unit=out(str),
        tags=out([str]),
        **{name: out(each.value_type, each.help) for name, each in parameters_of(KINDS[kind]).items()},
        loop=out(ResolvedLoopSchema, "The loop that it was checked under."),
    )


class BundleSchema(Reply):
    format = out(int)
    project = out(str)
    release = out(int, "0 for `draft`.")
    jumps = out([_entry_schema("jump")])
    projectiles = out([_entry_schema("projectile")])


_FORMAT = {"in": "query", "name": "format", "schema": {"type": "integer", "enum": [FORMAT], "default": FORMAT}}
_BUNDLE_ROUTE: dict[str, Any] = {
    "role": Role.GAME,
    "reply": BundleSchema,
    "statuses": (200, 304),
    "errors": (422,),
    "doc": {"parameters": [_FORMAT, *IF_NONE_MATCH["parameters"]]},
    "through_outage": True,
}


@routes.add("GET", "/channels/<name:channel>/bundle", **_BUNDLE_ROUTE)
def get_channel_bundle(project: str, channel: str) -> Response:
    """Fetch what a channel serves

    The built-in channel `draft` always serves the current profiles.
    """
    ready = services().delivery.of_channel(actor(), project, channel)
    return _send(ready, _DRAFT_CACHING if channel == DRAFT else _CHANNEL_CACHING)


@routes.add("GET", "/releases/<number:number>/bundle", **_BUNDLE_ROUTE)
def get_release_bundle(project: str, number: int) -> Response:
    """Fetch a release

    It never changes by a byte.
    """
    return _send(services().delivery.of_release(actor(), project, number), _RELEASE_CACHING)


def _send(ready: Ready, caching: dict[str, str]) -> Response:
    """Other query parameters are ignored, since engines and proxies add their own."""
    if request.args.get("format", str(FORMAT)) != str(FORMAT):
        raise Invalid.at(
            "/format", f"This server has bundle format {FORMAT} only. Ask for that.", code="unknown_format"
        )
    plain_tag, gzip_tag = ready.digest, f"{ready.digest}-gzip"
    gzipped = request.accept_encodings["gzip"] > 0
    headers = caching | {"ETag": f'"{gzip_tag if gzipped else plain_tag}"', "Vary": "Accept-Encoding, Authorization"}
    held = request.if_none_match
    if held.contains_weak(plain_tag) or held.contains_weak(gzip_tag):
        return Response(status=304, headers=headers)
    if gzipped:
        headers["Content-Encoding"] = "gzip"
    return Response(ready.gzipped if gzipped else ready.plain, headers=headers, content_type=JSON)


@routes.after_request  # type: ignore[untyped-decorator]
def allow_any_origin(response: Response) -> Response:
    """On errors too, so that a web build can tell a refusal from a dead network."""
    response.headers.update(_CORS | _PREFLIGHT if request.method == "OPTIONS" else _CORS)
    return response
