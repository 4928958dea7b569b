"""Bundles: what games fetch. This is the hot path."""

import re
from dataclasses import dataclass, make_dataclass
from functools import lru_cache
from typing import Annotated, Any, NotRequired, TypedDict
from wsgiref.types import WSGIEnvironment

from flask import Response, request
from werkzeug.http import parse_accept_header, parse_etags

from hangtime.api.http.conditional import IF_NONE_MATCH
from hangtime.api.http.context import actor, services
from hangtime.api.http.operations import JSON
from hangtime.api.http.routes import PROJECT, Routes
from hangtime.errors import Invalid
from hangtime.physics.model.loop import Loop
from hangtime.physics.model.profiles import KINDS
from hangtime.physics.model.results import Sparse
from hangtime.tuning.access.actors import Role
from hangtime.tuning.channels.delivery import Ready
from hangtime.tuning.channels.pointers import BUCKETS, DRAFT
from hangtime.tuning.releases.bundles import FORMAT

routes = Routes("bundles", "What games fetch: every profile, resolved. Any origin may ask.", PROJECT)

# Private, since a reply is for its token. X-Accel-Expires lets our own nginx, which keys by token, keep it a second.
_FOR_NGINX = {"X-Accel-Expires": "1"}
_DRAFT_CACHING = {"Cache-Control": "private, no-store"}
_CHANNEL_CACHING = {"Cache-Control": "private, no-cache", **_FOR_NGINX}
_RELEASE_CACHING = {"Cache-Control": "private, max-age=31536000, immutable", **_FOR_NGINX}

# Tokens travel in a header and never in a cookie, so allowing every origin gives none of them a token.
CORS = {"Access-Control-Allow-Origin": "*", "Access-Control-Expose-Headers": "ETag, Retry-After"}
_PREFLIGHT = {
    "Access-Control-Allow-Methods": "GET",
    "Access-Control-Allow-Headers": "Authorization, If-None-Match, Cache-Control, *",
    "Access-Control-Max-Age": "86400",
}


@dataclass(frozen=True)
class NamedValue:
    name: str
    value: float


@dataclass(frozen=True, kw_only=True)
class ValuesEntry(Sparse):
    name: Annotated[str, "A profile that was renamed has an entry for each of its names."]
    revision: int
    unit: str
    tags: list[str]
    renamed_to: Annotated[str | None, "Only under an old name. Leave such an entry out of a list."] = None
    values: Annotated[list[NamedValue] | None, "The game's own numbers."] = None
    needs: Annotated[list[str] | None, "The later fields not at their defaults. Know them all, or skip it."] = None


def _entry(kind: str) -> type:
    loop = ("loop", Annotated[Loop, "The loop that it was checked under."])
    return make_dataclass(f"{kind.title()}Entry", [loop], bases=(KINDS[kind], ValuesEntry), frozen=True, kw_only=True)


class Bundle(TypedDict):
    """A release that is older than a field lacks it, and a reader then gives it its default."""

    format: int
    project: str
    release: Annotated[int, "0 for `draft`."]
    jumps: list[_entry("jump")]  # type: ignore[valid-type]
    projectiles: list[_entry("projectile")]  # type: ignore[valid-type]
    value_sets: NotRequired[list[ValuesEntry]]


_FORMAT = {"in": "query", "name": "format", "schema": {"type": "integer", "enum": [FORMAT], "default": FORMAT}}
_BUCKET = {
    "in": "query",
    "name": "bucket",
    "description": "A random number that the client keeps. Those under a rollout's `percent` get its release.",
    "schema": {"type": "integer", "minimum": 0, "maximum": BUCKETS - 1},
}
_PARAMETERS = [_FORMAT, *IF_NONE_MATCH["parameters"]]
_BUNDLE_ROUTE: dict[str, Any] = {
    "role": Role.GAME,
    "reply": Bundle,
    "statuses": (200, 304),
    "errors": (422,),
    "through_outage": True,
}


@routes.add("GET", "/channels/<name:channel>/bundle", doc={"parameters": [*_PARAMETERS, _BUCKET]}, **_BUNDLE_ROUTE)
def get_channel_bundle(project: str, channel: str) -> Response:
    """Fetch what a channel serves

    The built-in channel `draft` always serves the current profiles.
    """
    return _send(services().delivery.of_channel(actor(), project, channel, _bucket()), channel)


@routes.add("GET", "/releases/<number:number>/bundle", doc={"parameters": _PARAMETERS}, **_BUNDLE_ROUTE)
def get_release_bundle(project: str, number: int) -> Response:
    """Fetch a release

    It never changes by a byte.
    """
    return _send(services().delivery.of_release(actor(), project, number), channel=None)


def _bucket() -> int | None:
    """Found as nginx finds it, in any case and with no decoding, or one bucket's reply could be cached as another's."""
    found = re.search(rb"(?:^|&)bucket=([^&]*)", request.query_string, re.IGNORECASE)
    if not found or not found[1]:
        return None
    if not re.fullmatch(rb"[0-9]{1,2}", found[1]):
        raise Invalid.at("/bucket", f"`bucket` must be a whole number from 0 to {BUCKETS - 1}. Send one, or none.")
    return int(found[1])


def _send(ready: Ready, channel: str | None) -> Response:
    """Other query parameters are ignored, since engines and proxies add their own."""
    if request.args.get("format", str(FORMAT)) != str(FORMAT):
        raise Invalid.at(
            "/format", f"This server has bundle format {FORMAT} only. Ask for that.", code="unknown_format"
        )
    body, headers = bundle_reply(ready, channel, request.environ)
    return Response(body, 304 if body is None else 200, headers)


def bundle_reply(ready: Ready, channel: str | None, environ: WSGIEnvironment) -> tuple[bytes | None, dict[str, str]]:
    """The body, or None if the client has it already, and the headers. No `channel` means a pinned release."""
    caching = _RELEASE_CACHING if channel is None else _DRAFT_CACHING if channel == DRAFT else _CHANNEL_CACHING
    plain_tag, gzip_tag = ready.digest, f"{ready.digest}-gzip"
    gzipped = _accepts_gzip(environ.get("HTTP_ACCEPT_ENCODING"))
    headers = caching | {"ETag": f'"{gzip_tag if gzipped else plain_tag}"', "Vary": "Accept-Encoding, Authorization"}
    held = parse_etags(environ["HTTP_IF_NONE_MATCH"]) if "HTTP_IF_NONE_MATCH" in environ else None
    if held and (held.contains_weak(plain_tag) or held.contains_weak(gzip_tag)):
        return None, headers
    if gzipped:
        headers["Content-Encoding"] = "gzip"
    body = ready.gzipped if gzipped else ready.plain
    return body, headers | {"Content-Type": JSON, "Content-Length": str(len(body))}


@lru_cache(maxsize=32)
def _accepts_gzip(header: str | None) -> bool:
    return parse_accept_header(header)["gzip"] > 0


@routes.after_request
def allow_any_origin(response: Response) -> Response:
    """On errors too, so that a web build can tell a refusal from a dead network."""
    response.headers.update(CORS | _PREFLIGHT if request.method == "OPTIONS" else CORS)
    return response


@routes.after_request
def displace_cached_bundle(response: Response) -> Response:
    """nginx keeps a refusal too, or in an outage it would bring out the bundle that a revoked token last had."""
    if response.status_code in (401, 404):
        response.headers.update(_FOR_NGINX)
    return response
