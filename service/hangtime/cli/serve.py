"""`hangtime serve`."""

import click

from hangtime.settings import DEFAULT_HOST, DEFAULT_PORT


@click.command()
@click.option("--host", default=DEFAULT_HOST, show_default=True)
@click.option("--port", default=DEFAULT_PORT, type=click.IntRange(1, 65535), show_default=True)
@click.option("--workers", default=2, type=click.IntRange(1), show_default=True)
def serve(host: str, port: int, workers: int) -> None:
    """Migrate the database, and serve."""
    from hangtime.server.run import serve

    serve(host, port, workers)
