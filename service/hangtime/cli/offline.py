"""The API inside this process, for commands that need no server. So their errors and verdicts are the server's."""

import secrets
import tempfile
from pathlib import Path
from typing import NoReturn

import click

from hangtime.cli.client import Api, open_api


def offline_api(*, with_store: bool) -> Api:
    """Any store is in a temporary folder, which goes when the command ends."""
    import httpx
    from sqlalchemy import URL

    from hangtime.api.app import create_api
    from hangtime.storage.database import Database

    ctx = click.get_current_context()
    folder = Path(ctx.with_resource(tempfile.TemporaryDirectory(prefix="hangtime-", ignore_cleanup_errors=True)))
    database = Database(URL.create("sqlite", database=str(folder / "store.db")))
    ctx.call_on_close(database.close)
    if with_store:
        from hangtime.storage.migrate import migrate

        migrate(database)

    token = secrets.token_urlsafe()
    app = create_api(database, token)
    app.config["PROPAGATE_EXCEPTIONS"] = True
    app.register_error_handler(Exception, _pass_on)
    return open_api("http://offline", token, transport=httpx.WSGITransport(app), trust_env=False)


def _pass_on(error: Exception) -> NoReturn:
    """There is no server's log to point to, so the command itself says what went wrong."""
    raise error
