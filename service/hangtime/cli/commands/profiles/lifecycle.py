"""Renaming, duplicating and deleting a profile, and bringing one back."""

import click

from hangtime.cli.client import connect, unchanged
from hangtime.cli.command import project_command
from hangtime.cli.options import NAME, ORDINAL, limit_option, message_option, name_argument
from hangtime.cli.output import Columns, say, say_json, say_list, say_warnings
from hangtime.errors import NotFound

_to = click.argument("to", type=NAME)


@project_command(examples="hangtime profile duplicate grenade rock --project demo")
@name_argument
@_to
@message_option
def duplicate(name: str, to: str, project: str, message: str) -> None:
    """Copy a profile. For a copy that follows the original, use `profile save --base`."""
    copy = connect(project).send("POST", f"profiles/{name}/duplicate", {"to": to, "message": message})
    say_json(copy)
    say(f"{to} is a copy of {name}.")
    say_warnings(copy["warnings"])


@project_command(examples="hangtime profile rename rock boulder --project demo")
@name_argument
@_to
def rename(name: str, to: str, project: str) -> None:
    """Rename a profile, with its history, variants and share links."""
    renamed = connect(project).send("POST", f"profiles/{name}/rename", {"to": to})
    say_json(renamed)
    say(f"{name} is now {to}. Bundles serve it under both names, until `hangtime profile drop-alias {to} {name}`.")
    say_warnings(renamed["warnings"])


@project_command("drop-alias", examples="hangtime profile drop-alias boulder rock --project demo")
@name_argument
@click.argument("alias", type=NAME)
def drop_alias(name: str, alias: str, project: str) -> None:
    """Stop serving a profile under an old name."""
    api, path = connect(project), f"profiles/{name}"
    current = api.get(path)
    if alias not in current["aliases"]:
        raise NotFound(f"`{name}` has no alias `{alias}`. `hangtime profile show` lists those that it has.")
    patch = {"aliases": [each for each in current["aliases"] if each != alias], "message": f"Drop the alias {alias}"}
    saved = api.send("PATCH", path, patch, unchanged(current))
    say_json(saved)
    say(f"The next release will not serve {name} as {alias}.")


@project_command(examples="hangtime profile deleted --project demo")
@limit_option
def deleted(project: str, limit: int) -> None:
    """List deleted profiles. `profile revert` brings one back."""
    columns: Columns = {
        **{field: field for field in ("name", "revision", "kind")},
        "deleted": "deleted_at",
        "by": "deleted_by",
    }
    say_list(connect(project).items("deleted-profiles", limit), columns, "No profile has been deleted.")


@project_command(examples="hangtime profile revert grenade --project demo --to 1")
@name_argument
@click.option("--to", "revision", type=ORDINAL, required=True, help="The revision to bring back.")
@message_option
def revert(name: str, project: str, revision: int, message: str) -> None:
    """Bring an old revision back, as a new one.

    This also undoes a delete.
    """
    body = {"revision": revision, "message": message}
    saved = connect(project).send("POST", f"profiles/{name}/restore", body)
    say_json(saved)
    if not any(each["code"] == "nothing_restored" for each in saved["warnings"]):
        inherits = f", and what it inherits from {saved['base']} as that is now" if saved["base"] else ""
        say(f"{saved['name']} is at revision {saved['revision']}, with the values of revision {revision}{inherits}.")
    say_warnings(saved["warnings"])


@project_command(examples="hangtime profile delete symmetric --project demo")
@name_argument
def delete(name: str, project: str) -> None:
    """Delete a profile. Its revisions are kept."""
    revision = connect(project).delete_current(f"profiles/{name}")["revision"]
    say_json({"name": name, "revision": revision})
    say(f"Deleted {name}. To bring it back: hangtime profile revert {name} --project {project} --to {revision}")
