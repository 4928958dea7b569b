"""`hangtime serve` and `hangtime worker`."""

import sys

import click

from hangtime.cli.command import command
from hangtime.settings import DEFAULT_HOST, DEFAULT_PORT, cores


@command(
    json=False,
    examples="""
        hangtime serve
        hangtime serve --host 0.0.0.0 --port 9000 --workers 4
    """,
)
@click.option("--host", default=DEFAULT_HOST, show_default=True, help="0.0.0.0 lets other machines connect.")
@click.option("--port", default=DEFAULT_PORT, type=click.IntRange(1, 65535), show_default=True)
@click.option(
    "--workers",
    default=2,
    type=click.IntRange(1, 64),
    show_default=True,
    help="Processes that answer requests; one for each core is right. waitress always has one.",
)
@click.option(
    "--job-workers",
    default=cores,
    type=click.IntRange(0, 256),
    help="Processes that run jobs. Default: one for each core, up to 16. With 0, jobs wait for `hangtime worker`.",
)
@click.option(
    "--server",
    type=click.Choice(["gunicorn", "waitress"]),
    default="waitress" if sys.platform == "win32" else "gunicorn",
    help="gunicorn, but waitress on Windows.",
)
def serve(host: str, port: int, workers: int, job_workers: int, server: str) -> None:
    """Migrate the database, serve the API and the workbench, and run jobs.

    \b
    HANGTIME_DATA_DIR      where the SQLite file and the generated admin token live
    HANGTIME_DATABASE_URL  use this database instead: postgresql://user:password@host/name
    HANGTIME_ADMIN_TOKEN   the admin token; without it, the first start makes one
    """
    from hangtime.server.run import serve

    serve(host, port, workers, job_workers, server)


@command(json=False, examples="hangtime worker\nhangtime worker --workers 4")
@click.option(
    "--workers", default=cores, type=click.IntRange(1, 256), help="Processes. Default: one for each core, up to 16."
)
def worker(workers: int) -> None:
    """Run a server's jobs on this machine too.

    It needs only the server's HANGTIME_DATABASE_URL, and the same version of Hangtime. A SQLite store can be shared
    only on its own machine, by HANGTIME_DATA_DIR.
    """
    from hangtime.server.workers import work

    work(workers)
