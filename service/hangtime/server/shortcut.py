"""A lean path round Flask for the one request that every player makes: a plain, successful fetch of a bundle.

Whatever is unusual or refused goes on to the route itself, and a test holds the two to the same replies.
"""

import re
from collections.abc import Iterable
from wsgiref.types import StartResponse, WSGIEnvironment

from flask import Flask

from hangtime.api.http.context import Services, bearer_token
from hangtime.api.releases.bundles import CORS, bundle_reply
from hangtime.errors import Refusal
from hangtime.tuning.access.actors import Role
from hangtime.tuning.channels.delivery import Ready
from hangtime.tuning.channels.pointers import BUCKETS
from hangtime.tuning.releases.bundles import FORMAT

RULE_KEY = "hangtime.rule"  # in the environ: the route that the shortcut stood in for

_NAME = "[a-z0-9][a-z0-9_.-]{0,63}"  # the names that need no normalising
_PATH = re.compile(rf"/v1/projects/({_NAME})/(?:channels/({_NAME})|releases/([0-9]{{1,9}}))/bundle")
_BUCKET_BY_QUERY: dict[str, int | None] = {"": None, f"format={FORMAT}": None} | {
    f"{start}bucket={bucket}": bucket for start in ("", f"format={FORMAT}&") for bucket in range(BUCKETS)
}
_COMMON_HEADERS = [*CORS.items(), ("X-Content-Type-Options", "nosniff")]


class BundleShortcut:
    def __init__(self, app: Flask) -> None:
        self._app, self._long_way = app, app.wsgi_app
        self._channel_rule, self._release_rule = (
            next(app.url_map.iter_rules(f"bundles.get_{each}_bundle")).rule for each in ("channel", "release")
        )

    def __call__(self, environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        query = environ.get("QUERY_STRING", "")
        is_plain = environ["REQUEST_METHOD"] == "GET" and query in _BUCKET_BY_QUERY
        path = _PATH.fullmatch(environ["PATH_INFO"]) if is_plain else None
        ready = path and self._find(environ.get("HTTP_AUTHORIZATION", ""), _BUCKET_BY_QUERY[query], *path.groups())
        if not path or not ready:
            return self._long_way(environ, start_response)
        channel = path[2]
        environ[RULE_KEY] = self._channel_rule if channel else self._release_rule
        body, headers = bundle_reply(ready, channel, environ)
        start_response("200 OK" if body else "304 NOT MODIFIED", [*headers.items(), *_COMMON_HEADERS])
        return [body] if body else []

    def _find(
        self, authorization: str, bucket: int | None, project: str, channel: str | None, number: str
    ) -> Ready | None:
        services: Services = self._app.extensions["hangtime"]
        try:
            actor = services.authenticator.identify(bearer_token(authorization), through_outage=True)
            actor.require(Role.GAME, project)
            if channel:
                return services.delivery.of_channel(actor, project, channel, bucket)
            return services.delivery.of_release(actor, project, int(number))
        except Refusal:
            return None
