"""Calling the API. Whatever goes wrong on the way becomes a Refusal that says what to do."""

import ipaddress
import json
import os
import posixpath
import re
import sys
import time
from collections.abc import Iterator, Mapping
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Any, NoReturn

import click

from hangtime import __version__, settings
from hangtime.cli.files import opened
from hangtime.cli.jobs import UNREACHABLE, cancelled_on_interrupt, followed
from hangtime.cli.progress import working
from hangtime.errors import Fault, Refusal

if TYPE_CHECKING:
    import httpx

JSON = "application/json"
LOCAL_URL = f"http://{settings.DEFAULT_HOST}:{settings.DEFAULT_PORT}"
CONNECT_SECONDS = 5
REPLY_SECONDS = 300  # a report at the limit of work, on a slow server
RETRIES = 5  # of a request that the server is too busy for
RESENDS = 2
LONGEST_PAUSE_SECONDS = 30
PAGE = 1000
CHUNK_BYTES = 256 * 1024
OVERWRITE = {"If-Match": "*"}

_AS_JOB = {"Prefer": "respond-async"}
_NOT_OURS = "Check that HANGTIME_URL is Hangtime's address, and that no proxy or sign-in page is in the way."


class _NoReply(Refusal):
    code = UNREACHABLE


class _Reply(dict[str, Any]):
    def __missing__(self, member: str) -> NoReturn:
        raise Refusal(f"The server's reply has no `{member}`, so it is not Hangtime's. {_NOT_OURS}")


class Api:
    """Each method takes a path: within the project, unless it starts with a slash. A query's Nones are left out.

    Whatever the server can run as a job is sent as one, and followed to its end.
    """

    def __init__(self, http: "httpx.Client", project: str | None = None, *, jobs: bool = True) -> None:
        self._http, self._project, self._jobs = http, project, jobs
        self._root = f"/v1/projects/{project}" if project else "/"
        self._url = str(http.base_url).rstrip("/")

    def within(self, project: str) -> "Api":
        return Api(self._http, project, jobs=self._jobs)

    def at_once(self) -> "Api":
        """For what must not wait for a worker."""
        return Api(self._http, self._project, jobs=False)

    def get(self, path: str, **query: Any) -> Any:
        return self._ask("GET", path, query, as_job=query.get("failing") is not None)  # a verdict plays levels

    def find(self, path: str) -> Any:
        """None where `get` would be refused as not found."""
        try:
            return self.get(path)
        except Refusal as refusal:
            if refusal.code == "not_found":
                return None
            raise

    def items(self, path: str, limit: int | None = None, **query: Any) -> list[Any]:
        """A list's items across its pages, or only the first `limit`."""
        found: list[Any] = []
        while True:
            page = self.get(path, limit=min(limit or PAGE, PAGE), **query)
            found += page["items"]
            if not page["next"] or (limit and len(found) >= limit):
                return found[:limit]
            query["cursor"] = page["next"]

    def send(self, method: str, path: str, body: object, headers: Mapping[str, str] | None = None, **query: Any) -> Any:
        headers = {"Content-Type": JSON, **(headers or {})}
        return self._ask(method, path, query, headers, content=json.dumps(body))

    def post_until_answered(self, path: str, body: object) -> Any:
        """For a request that is safe to send twice, in case its reply is lost."""
        for _ in range(RESENDS):
            with suppress(_NoReply):
                return self.send("POST", path, body)
        return self.send("POST", path, body)

    def delete(self, path: str, headers: Mapping[str, str] | None = None) -> None:
        response = self._send("DELETE", path, {}, headers=headers)
        if response.status_code != 204:
            raise self._not_ours(response)

    def delete_current(self, path: str) -> Any:
        """Deletes what has revisions, and gives the last of them."""
        current = self.get(path)
        self.delete(path, unchanged(current))
        return current

    def download(self, path: str, media_type: str, holding: bytes = b"", **query: Any) -> bytes:
        """`holding` is something that the file is sure to hold, to tell it from another server's reply."""
        response = self._send("GET", path, query)
        if response.status_code != 200 or _media_type(response) != media_type or holding not in response.content:
            raise self._not_ours(response)
        return response.content

    def upload(self, method: str, path: str, source: Path, limit: int, **query: Any) -> Any:
        """Streams the file, with progress."""
        with opened(source, limit) as (file, size), working(f"Reading {source.name}") as show:

            class Chunks:  # not a generator, since a retry starts it again
                def __iter__(self) -> Iterator[bytes]:
                    file.seek(0)
                    while chunk := file.read(min(CHUNK_BYTES, size - file.tell())):  # a live capture grows meanwhile
                        yield chunk
                        show(file.tell(), size + 1)  # the server has work left, once it has the last byte

            headers = {"Content-Type": "application/octet-stream", "Content-Length": str(size)}
            return self._ask(method, path, query, headers, content=Chunks())

    def _ask(
        self,
        method: str,
        path: str,
        query: Mapping[str, Any],
        headers: Mapping[str, str] | None = None,
        as_job: bool = True,
        **request: Any,
    ) -> Any:
        headers = {**(headers or {}), **(_AS_JOB if as_job and self._jobs else {})}
        response = self._send(method, path, query, headers=headers, **request)
        reply = self._json_of(response)
        if response.status_code != 202:
            return reply
        location = f"/v1/jobs/{reply['id']}"
        with cancelled_on_interrupt(partial(self.delete, location)):
            result = followed(reply, partial(self.get, location))["result"]
        if not result:
            raise Refusal("Someone cancelled this job, so nothing was changed.")
        if result["status"] >= 400:
            raise _refusal_of(result["body"])
        return result["body"]

    def _send(self, method: str, path: str, query: Mapping[str, Any], **request: Any) -> "httpx.Response":
        import httpx

        path, retries = posixpath.join(self._root, path).rstrip("/"), 0
        while True:
            try:
                response = self._http.request(method, path, params=given(query), **request)
            except httpx.RequestError as error:
                raise self._unreachable(error, method) from error
            if response.is_success:
                return response
            if response.status_code != 429 or retries == RETRIES:
                raise self._refusal_in(response)
            asked = response.headers.get("Retry-After", "")
            pause = (int(asked) if asked.isdecimal() else 1) * 2**retries  # other CI jobs may be queueing too
            time.sleep(min(pause, LONGEST_PAUSE_SECONDS))
            retries += 1

    def _json_of(self, response: "httpx.Response") -> Any:
        with suppress(ValueError, RecursionError):
            if isinstance(document := json.loads(response.content, object_hook=_Reply), dict):
                return document
        raise self._not_ours(response)

    def _refusal_in(self, response: "httpx.Response") -> Refusal:
        if response.is_redirect and "Location" in response.headers:
            return Refusal(f"{self._url} redirects to {response.headers['Location']}. {_NOT_OURS}")
        if _media_type(response) != "application/problem+json":
            if response.status_code in (429, 502, 503, 504):  # from a proxy in front of it
                return Refusal(
                    f"{self._url} is busy or down (HTTP {response.status_code}). Try again shortly.", code=UNREACHABLE
                )
            return self._not_ours(response)
        return _refusal_of(self._json_of(response))

    def _not_ours(self, response: "httpx.Response") -> Refusal:
        what = f"HTTP {response.status_code}, {_media_type(response) or 'no content type'}"
        return Refusal(f"The reply from {self._url} is not Hangtime's ({what}). {_NOT_OURS}")

    def _unreachable(self, error: Exception, method: str) -> Refusal:
        import httpx

        cause = str(error).rstrip(".") or type(error).__name__
        if isinstance(error, httpx.ConnectError | httpx.ConnectTimeout | httpx.ProxyError):
            mend = "Start it with `hangtime serve`, or set HANGTIME_URL to its address."
            if "CERTIFICATE_VERIFY_FAILED" in cause:
                mend = "If your studio has its own certificate authority, name its file in SSL_CERT_FILE."
            return Refusal(f"Cannot reach the server at {self._url} ({cause}). {mend}", code=UNREACHABLE)
        mend = "Try again." if method == "GET" else "The change may have been made, so look before you try again."
        return _NoReply(f"No whole reply came from {self._url} ({cause}). {mend}")


def _refusal_of(problem: Any) -> Refusal:
    faults = [
        Fault(each["pointer"], each["detail"], each.get("row"), each.get("column"), each.get("cell"))
        for each in problem.get("errors", ())
    ]
    hint = " The token comes from HANGTIME_TOKEN." if problem.get("status") == 401 else ""
    return Refusal(problem["detail"] + hint, code=problem["code"], faults=faults, problem=problem)


def _media_type(response: "httpx.Response") -> str:
    return str(response.headers.get("Content-Type", "")).partition(";")[0].strip()


def given(values: Mapping[str, Any]) -> dict[str, Any]:
    """Without the options that the user left out."""
    return {name: value for name, value in values.items() if value not in (None, (), {})}


def problem_of(refusal: Refusal) -> Any:
    """The problem document behind a refusal, or None if it did not come from the API."""
    return refusal.extra.get("problem")


def unchanged(current: Mapping[str, Any] | None) -> dict[str, str]:
    """The header that refuses a write unless `current` is still what is stored, or there is still nothing."""
    return {"If-Match": f'"{current["revision"]}"'} if current else {"If-None-Match": "*"}


def open_api(url: str, token: str, project: str | None = None, *, jobs: bool = True, **options: Any) -> Api:
    """Open until the command ends."""
    import httpx

    headers = {"Authorization": f"Bearer {token}", "User-Agent": f"hangtime/{__version__}"}
    client = httpx.Client(base_url=url, headers=headers, **options)
    return Api(click.get_current_context().with_resource(client), project, jobs=jobs)


def connect(project: str | None = None, reply_seconds: float = REPLY_SECONDS) -> Api:
    """To the server that the environment names."""
    # httpx would import its own command line, and with it most of rich and pygments: a third of our start-up time.
    sys.modules.setdefault("httpx._main", None)  # type: ignore[arg-type]
    import httpx

    url = _server_url()
    local = _is_loopback(url.host)
    return open_api(
        str(url),
        _token(local, str(url)),
        project,
        timeout=httpx.Timeout(reply_seconds, connect=CONNECT_SECONDS),
        limits=httpx.Limits(keepalive_expiry=0.5),  # s; well before a server would close an idle connection on us
        trust_env=not local or url.scheme == "https",  # a local token must not pass through a proxy
        verify=url.scheme == "https",  # loading certificates is slow, and no redirect is followed
    )


def _server_url() -> "httpx.URL":
    import httpx

    with suppress(httpx.InvalidURL):
        url = httpx.URL(os.environ.get("HANGTIME_URL", "").strip() or LOCAL_URL)
        plain = not (url.userinfo or url.query or url.fragment or "%" in url.host)  # httpx escapes what no host has
        if url.scheme in ("http", "https") and url.host and plain and 0 < (url.port or 1) < 2**16:
            return url
    # It is not quoted, as it may be the sign-in link, which holds a token.
    raise Refusal(f"HANGTIME_URL must be just the server's address, such as {LOCAL_URL} or https://tuning.example.")


def _is_loopback(host: str) -> bool:
    try:
        return ipaddress.ip_address(host).is_loopback
    except ValueError:
        return host == "localhost"


def _token(local: bool, url: str) -> str:
    """The admin token of this machine never leaves it."""
    token = os.environ.get("HANGTIME_TOKEN", "").strip() or (settings.admin_token() if local else None)
    if not token:
        mend = "Start a server here with `hangtime serve`, or set HANGTIME_URL and" if local else "Set"
        raise Refusal(f"There is no token for {url}. {mend} HANGTIME_TOKEN.")
    if not re.fullmatch(r"[ -~]+", token):
        raise Refusal("The token holds a character that no token has. Copy it into HANGTIME_TOKEN again.")
    return token
