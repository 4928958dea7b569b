"""`hangtime job`."""

from functools import partial
from typing import Any

import click

from hangtime.cli.client import connect
from hangtime.cli.command import Group
from hangtime.cli.jobs import followed
from hangtime.cli.options import NAME, limit_option
from hangtime.cli.output import Columns, say, say_json, say_list
from hangtime.errors import Refusal

_id = click.argument("job_id", metavar="ID")


@click.group(cls=Group, examples="hangtime job list --project demo")
def job() -> None:
    """See the server's long work, wait for it, or cancel it."""


@job.command("list", examples="hangtime job list --project demo")
@click.option("-p", "--project", type=NAME, envvar="HANGTIME_PROJECT", help="Only this project's.")
@click.option("--unfinished", is_flag=True, help="Only those that are queued or running.")
@limit_option
def list_jobs(limit: int, **only: Any) -> None:
    """List jobs, newest first. A finished one is kept for a day."""
    columns: Columns = {name: name for name in ("id", "project", "operation", "state")}
    more: Columns = {"done": lambda each: f"{each['done']}/{each['total']}", "made": "created_at", "by": "created_by"}
    say_list(connect().items("/v1/jobs", limit, **only), {**columns, **more}, "There is no job.")


@job.command(examples="hangtime job show ID --json")
@_id
def show(job_id: str) -> None:
    """Wait for a job to end, and exit 2 if it was refused or cancelled. --json has its result, with any verdict."""
    fetch = partial(connect().get, _path(job_id))
    ended = followed(fetch(), fetch)
    say_json(ended)
    what, result = f"{ended['operation']} by {ended['created_by']}", ended["result"]
    if not result:
        raise Refusal(f"{what} was cancelled.")
    if result["status"] >= 400:
        raise Refusal(f"{what} was refused. {result['body']['detail']}")
    say(f"{what} is done.")


@job.command(json=False, examples="hangtime job cancel ID")
@_id
def cancel(job_id: str) -> None:
    """Cancel a job. It has then changed nothing."""
    connect().delete(_path(job_id))
    say("Cancelled.")


def _path(job_id: str) -> str:
    if not (job_id.isascii() and job_id.isalnum()):
        raise click.BadParameter("It has only letters and digits. `hangtime job list` shows them.", param_hint="ID")
    return f"/v1/jobs/{job_id}"
