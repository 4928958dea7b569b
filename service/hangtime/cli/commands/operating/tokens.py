"""`hangtime token`."""

from typing import Any

import click

from hangtime.cli.client import connect, given
from hangtime.cli.command import Group
from hangtime.cli.options import NAME, optional_project
from hangtime.cli.output import Columns, say, say_json, say_list

TOKENS = "/v1/tokens"


@click.group(
    cls=Group,
    examples="""
        hangtime token create "Nightly CI" --role qa --project demo
        hangtime token list
    """,
)
def token() -> None:
    """Grant and revoke access. This needs an admin's token."""


@token.command(
    examples="""
        hangtime token create "Steam build" --role game --project demo --channel live --channel beta
        hangtime token create "Contractor" --role designer --project demo --expires-at 2099-03-01
    """
)
@click.argument("name")
@click.option("--role", metavar="ROLE", required=True, help="admin, designer, qa or game.")
@optional_project("The one project that it may know of. Only an admin may have none.")
@click.option(
    "--channel",
    "channels",
    type=NAME,
    multiple=True,
    help="What a game token may fetch (default: live), or a designer's may change (default: all).",
)
@click.option("--expires-at", metavar="TIME", help="As in 2027-03-01 or 2027-03-01T12:00:00Z. Default: never.")
def create(**grant: Any) -> None:
    """Create a token, and print it this once.

    NAME says who or what holds it, and shows in the history. The token alone goes to stdout, for a script to keep.
    """
    made = connect().send("POST", TOKENS, given(grant))
    say_json(made)
    say(made["token"])
    scope = f"project {made['project']}" if made["project"] else "the whole server"
    say(f"Created token {made['id']}: {made['role']} of {scope}. It will not be shown again.", err=True)


@token.command("list", examples="hangtime token list")
def list_tokens() -> None:
    """List the tokens that have not been revoked."""
    columns: Columns = {
        **{field: field for field in ("id", "role", "project", "channels")},
        "expires": "expires_at",
        "name": "name",
    }
    say_list(connect().items(TOKENS), columns, "There is no token but the server's own.")


@token.command(examples="hangtime token revoke ID")
@click.argument("token_id", metavar="ID")
def revoke(token_id: str) -> None:
    """Revoke a token, by the id that `token list` shows."""
    api = connect()
    # Looked up first, so that a secret given by mistake goes into no URL, and so into no log.
    found = next((each for each in api.items(TOKENS) if each["id"] == token_id), None)
    if found is None:
        raise click.UsageError("No token has that id. `hangtime token list` shows the ids.")
    api.delete(f"{TOKENS}/{token_id}")
    say_json(found)
    say(f"Revoked token {token_id} ({found['name']}).")
