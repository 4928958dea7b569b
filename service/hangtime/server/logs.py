"""Logs go to standard error: a JSON object a line, or plain columns on a terminal. They never hold a secret."""

import contextlib
import logging
import re
import sys
from typing import Any

import orjson
import structlog
from structlog.typing import Processor

# Our own lines name a route, never a path. This is for what a library or a traceback may quote.
_SECRETS = re.compile(r"(/s/|/v1/shares/|\bh[st]_)[\w-]{20,}")


class _StandardError:
    def write(self, line: str) -> None:
        with contextlib.suppress(OSError):  # a log on a full disk must not fail the request
            sys.stderr.write(_SECRETS.sub(r"\1<secret>", line) + "\n")
            sys.stderr.flush()

    info = warning = error = critical = write


class _FromLibraries(logging.Handler):
    def emit(self, record: logging.LogRecord) -> None:
        write = structlog.get_logger().error if record.levelno >= logging.ERROR else structlog.get_logger().warning
        write("library_message", library=record.name, message=record.getMessage(), exc_info=record.exc_info)


def configure_logs() -> None:
    """Must come before anything logs, since structlog's own default prints a traceback's local variables."""
    renderer: Processor = (
        structlog.dev.ConsoleRenderer(
            colors=False, pad_event_to=0, sort_keys=False, exception_formatter=structlog.dev.plain_traceback
        )
        if sys.stderr.isatty()
        else _as_json
    )
    structlog.configure(
        processors=[
            structlog.contextvars.merge_contextvars,
            structlog.processors.add_log_level,
            structlog.processors.TimeStamper("iso"),
            structlog.processors.format_exc_info,
            renderer,
        ],
        wrapper_class=structlog.make_filtering_bound_logger(logging.INFO),
        logger_factory=lambda *_: _StandardError(),
        cache_logger_on_first_use=True,
    )
    logging.basicConfig(handlers=[_FromLibraries(logging.WARNING)], force=True)
    logging.captureWarnings(True)


def _as_json(_logger: Any, _level: str, event: Any) -> str:
    try:
        return orjson.dumps(event, default=str).decode()
    except TypeError:  # half of a surrogate pair
        return orjson.dumps({name: ascii(value) for name, value in event.items()}).decode()
