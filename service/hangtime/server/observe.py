"""Around every request: its id, its line in the log, and its counts."""

import random
import re
import time
from collections.abc import Iterable
from functools import cache
from http import HTTPMethod
from typing import Any
from wsgiref.types import StartResponse, WSGIApplication, WSGIEnvironment

import structlog
from prometheus_client import Counter, Histogram

from hangtime.server.shortcut import RULE_KEY

_REQUESTS = Counter("hangtime_requests", "Requests answered.", ["method", "route", "status"])
_SECONDS = Histogram(
    "hangtime_request_duration_seconds",
    "From a request's headers to its reply's.",
    ["method", "route"],
    buckets=(0.001, 0.005, 0.025, 0.1, 0.25, 1, 2.5, 10, 60),
)
_METHODS = frozenset(map(str, HTTPMethod))
_REQUEST_ID = re.compile(r"[A-Za-z0-9_.-]{1,64}")
# When these succeed they are not logged: there are too many to read.
_ONLY_COUNTED = ("/bundle", "/healthz", "/readyz", "/metrics", "/jobs/{job_id}")

_log = structlog.get_logger()


class Observed:
    def __init__(self, app: WSGIApplication) -> None:
        self._app = app

    def __call__(self, environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        started = time.perf_counter()
        request_id = environ.get("HTTP_X_REQUEST_ID", "")
        if not _REQUEST_ID.fullmatch(request_id):
            request_id = f"{random.getrandbits(128):032x}"
        structlog.contextvars.bind_contextvars(request_id=request_id)
        # Anyone may say this, since it only shapes the links in their own reply.
        if environ.get("HTTP_X_FORWARDED_PROTO") == "https":
            environ["wsgi.url_scheme"] = "https"

        def start(status: str, headers: list[tuple[str, str]], exc_info: Any = None) -> Any:
            _record(environ, int(status[:3]), time.perf_counter() - started)
            return start_response(status, [*headers, ("X-Request-Id", request_id)], exc_info)

        return self._app(environ, start)


def _record(environ: WSGIEnvironment, status: int, seconds: float) -> None:
    """By the route's pattern and never by the path, which may hold a share link's secret."""
    method = environ["REQUEST_METHOD"] if environ["REQUEST_METHOD"] in _METHODS else "other"
    rule = environ.get(RULE_KEY) or getattr(environ["werkzeug.request"].url_rule, "rule", "none")
    route, counter, histogram = _series(method, rule, status)
    counter.inc()
    histogram.observe(seconds)
    if status >= 400 or not route.endswith(_ONLY_COUNTED):
        _log.info("request", method=method, route=route, status=status, ms=round(seconds * 1000, 1))


@cache
def _series(method: str, rule: str, status: int) -> tuple[str, Counter, Histogram]:
    route = re.sub(r"<(?:\w+:)?(\w+)>", r"{\1}", rule)  # as the OpenAPI document writes it
    return route, _REQUESTS.labels(method, route, status), _SECONDS.labels(method, route)
