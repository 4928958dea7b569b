"""Every error as application/problem+json (RFC 9457)."""

from typing import Annotated, Any, NotRequired, TypedDict

import orjson
import structlog
from flask import Flask, Response
from werkzeug.exceptions import HTTPException, MethodNotAllowed, NotFound
from werkzeug.http import HTTP_STATUS_CODES

from hangtime import errors
from hangtime.physics.analysis.warnings import Notice
from hangtime.tuning.level_import.deciding import Undecided

PROBLEM_JSON = "application/problem+json"
RETRY_AFTER_SECONDS = 2

_STATUSES: dict[type[errors.Refusal], int] = {
    errors.Malformed: 400,
    errors.Unauthenticated: 401,
    errors.Forbidden: 403,
    errors.NotFound: 404,
    errors.Conflict: 409,
    errors.Stale: 412,
    errors.TooLarge: 413,
    errors.Invalid: 422,
    errors.TooMuchWork: 422,
    errors.PreconditionRequired: 428,
    errors.Busy: 429,
    errors.Unavailable: 503,
    errors.StorageFull: 507,
}

# For each status: when it happens, and an example's code and detail.
DOCUMENTED = {
    400: ("The body cannot be read.", "malformed_json", "The body is not valid JSON: unexpected end of data."),
    401: ("The token is missing, unknown, revoked or expired.", "unauthenticated", "This token is not known."),
    403: ("The token's role may not do this.", "forbidden", "This needs the `designer` role."),
    404: ("It does not exist, or the token may not know of it.", "not_found", "Project `demo` has no profile `hero`."),
    409: (
        "A release is refused, and `refusals` says why; or an import would undo a save (`conflict`).",
        "checks_failed",
        "hero: the wall: fails at 30 fps.",
    ),
    412: ("Someone else changed it first.", "stale", "Profile `hero` has changed since you read it."),
    413: ("The body is past a limit.", "too_large", "The body is over the limit of 1 MiB for JSON."),
    414: ("The URL is too long.", "uri_too_long", "The URL is too long. Keep it under 8 KiB."),
    415: ("The body is of the wrong type.", "unsupported_media_type", "The body must be JSON."),
    422: ("The input is wrong; `errors` lists every fault.", "invalid", "`v0` must be above 0, not -12."),
    428: ("`If-Match` is needed.", "precondition_required", "Profile `hero` exists, so changing it needs `If-Match`."),
    429: ("Too much is going on; see `Retry-After`.", "busy", "The server is busy with other heavy requests."),
    503: ("The database is down; see `Retry-After`.", "database_unavailable", "The database is not answering."),
    507: ("The database's disk is full.", "storage_full", "The database's disk is full, so nothing was changed."),
}


class FaultReply(TypedDict):
    pointer: Annotated[str, "A JSON Pointer into the body, or the name of a query parameter after a slash."]
    detail: Annotated[str, "What is wrong, and how to mend it."]
    row: NotRequired[Annotated[int, "In a file."]]
    column: NotRequired[Annotated[str, "In a file: the header, as it was written."]]
    cell: NotRequired[Annotated[str, "In a sheet, such as D2."]]


class Problem(TypedDict):
    type: str
    title: str
    status: int
    code: Annotated[str, "Stable, for programs."]
    detail: Annotated[str, "For people. The wording may change."]
    errors: NotRequired[list[FaultReply]]
    current_revision: NotRequired[Annotated[int, "With `stale`."]]
    renamed_to: NotRequired[Annotated[str, "When a profile was asked for by an old name: its present one."]]
    refusals: NotRequired[Annotated[list[Notice], "Of a release or a move: all of them."]]
    release: NotRequired[Annotated[int, "With `needs_approval`: the one to approve."]]
    report_id: NotRequired[Annotated[int, "With `checks_failed`."]]
    breaks: NotRequired[Annotated[list[str], "With `breaks_old_builds`."]]
    hotfixes: NotRequired[Annotated[list[int], "With `undoes_hotfix`: the releases to copy into the draft."]]
    variants: NotRequired[Annotated[list[str], "With `base_in_use`."]]
    undecided: NotRequired[Annotated[list[Undecided], "With `undecided_names`."]]
    suggested: NotRequired[Annotated[dict[str, list[str]], "With `undecided_names`: options that answer them all."]]
    lists_differ: NotRequired[Annotated[bool, "With `undecided_names`: send `suggested` with `add`."]]
    suggests_join: NotRequired[Annotated[bool, "With `undecided_names`: whether `join` is suggested too."]]
    shifts: NotRequired[Annotated[dict[str, list[float]], "With `undecided_shift`: the likeliest, by level."]]
    applications: NotRequired[Annotated[list[str], "With `several_applications` and `unknown_application`."]]


def problem_document(status: int, code: str, detail: str, **extra: Any) -> dict[str, Any]:
    title = HTTP_STATUS_CODES[status]  # Python's own phrases differ between its versions
    return {"type": "about:blank", "title": title, "status": status, "code": code, "detail": detail, **extra}


def problem(status: int, code: str, detail: str, **extra: Any) -> Response:
    response = Response(orjson.dumps(problem_document(status, code, detail, **extra)), status, mimetype=PROBLEM_JSON)
    if status == 401:
        response.headers["WWW-Authenticate"] = "Bearer"
    if status in (429, 503):
        response.headers["Retry-After"] = str(RETRY_AFTER_SECONDS)
    return response


def refusal_response(refusal: errors.Refusal) -> Response:
    status = next((_STATUSES[kind] for kind in type(refusal).__mro__ if kind in _STATUSES), 400)
    if status >= 500:
        cause = getattr(refusal.__cause__, "orig", refusal.__cause__)
        structlog.get_logger().error(refusal.code, cause=str(cause))
    faults = refusal.faults or ([errors.Fault("", refusal.detail)] if status == 422 else [])
    listed = [{name: value for name, value in vars(fault).items() if value is not None} for fault in faults]
    return problem(status, refusal.code, refusal.detail, **({"errors": listed} if listed else {}), **refusal.extra)


def _http_error_response(error: HTTPException) -> Response:
    detail = "There is no such route. /docs lists them." if isinstance(error, NotFound) else error.description or ""
    response = problem(error.code or 500, error.name.lower().replace(" ", "_"), detail)
    if isinstance(error, MethodNotAllowed):
        response.allow.update(sorted(error.valid_methods or ()))
    return response


def crash_response(error: Exception) -> Response:
    structlog.get_logger().error("unexpected_error", exc_info=error)
    return problem(500, "internal_error", "Something went wrong in Hangtime. The server's log has the details.")


def handle_errors(app: Flask) -> None:
    app.register_error_handler(errors.Refusal, refusal_response)
    app.register_error_handler(HTTPException, _http_error_response)
    app.register_error_handler(Exception, crash_response)
