"""The API inside this process, for commands that need no server. So their errors and verdicts are the server's."""

import secrets
import tempfile
from pathlib import Path
from typing import TYPE_CHECKING, NoReturn

import click

from hangtime import settings
from hangtime.cli.client import Api, open_api

if TYPE_CHECKING:
    from hangtime.storage.database import Database

_ALONE_SECONDS = 1.0  # before other processes are started, which quick work would only wait for


def scratch_store() -> "Database":
    """In a temporary folder, which goes when the command ends."""
    from hangtime.storage.migrate import migrate

    migrate(database := _scratch_database())
    return database


def offline_api(store: "Database | None" = None) -> Api:
    """With a store, it runs jobs too."""
    import httpx

    from hangtime.api.app import create_api
    from hangtime.api.http.answering import ThroughViews
    from hangtime.tuning.jobs.worker import JobWorker

    token, ctx = secrets.token_urlsafe(), click.get_current_context()
    app = create_api(store or _scratch_database(), token)
    app.config["PROPAGATE_EXCEPTIONS"] = True
    app.register_error_handler(Exception, _pass_on)
    if store:
        ctx.call_on_close(app.extensions["hangtime"].jobs.close)
        ctx.call_on_close(JobWorker(store, ThroughViews(app, tells_crashes=True)).start().stop)
    return open_api("http://offline", token, jobs=bool(store), transport=httpx.WSGITransport(app), trust_env=False)


def search_on_every_core(store: "Database") -> None:
    """Until the command ends."""
    from hangtime.server.children import Children
    from hangtime.server.memory import pack_linking_modules, share_one_heap
    from hangtime.server.workers import start_searchers

    share_one_heap()
    pack_linking_modules()
    children = click.get_current_context().with_resource(Children())
    start_searchers(children, settings.cores() - 1, store.url.render_as_string(), after=_ALONE_SECONDS)


def _scratch_database() -> "Database":
    from sqlalchemy import URL

    from hangtime.storage.database import Database

    ctx = click.get_current_context()
    folder = Path(ctx.with_resource(tempfile.TemporaryDirectory(prefix="hangtime-", ignore_cleanup_errors=True)))
    database = Database(URL.create("sqlite", database=str(folder / "store.db")))
    ctx.call_on_close(database.close)
    return database


def _pass_on(error: Exception) -> NoReturn:
    """There is no server's log to point to, so the command itself says what went wrong."""
    raise error
