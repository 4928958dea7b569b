"""Renaming, duplicating and deleting a profile, and bringing one back."""

import click

from hangtime.cli.client import connect, if_match
from hangtime.cli.command import Command
from hangtime.cli.commands.profiles.save import message_option, profile_path
from hangtime.cli.options import NAME, ORDINAL, limit_option, project_option, project_path
from hangtime.cli.output import Columns, json_option, moment, say, say_json, say_list, say_warnings
from hangtime.errors import NotFound

_name = click.argument("name", type=NAME)
_to = click.argument("to", type=NAME)


@click.command(cls=Command, examples="hangtime profile duplicate grenade rock --project demo")
@_name
@_to
@project_option
@message_option
@json_option
def duplicate(name: str, to: str, project: str, message: str) -> None:
    """Copy a profile. For a copy that follows the original, use `profile save --base`."""
    copy = connect().send("POST", f"{profile_path(project, name)}/duplicate", {"to": to, "message": message})
    say_json(copy)
    say(f"{to} is a copy of {name}.")
    say_warnings(copy["warnings"])


@click.command(cls=Command, examples="hangtime profile rename rock boulder --project demo")
@_name
@_to
@project_option
@json_option
def rename(name: str, to: str, project: str) -> None:
    """Rename a profile, with its history, variants and share links."""
    renamed = connect().send("POST", f"{profile_path(project, name)}/rename", {"to": to})
    say_json(renamed)
    say(f"{name} is now {to}. Bundles serve it under both names, until `hangtime profile drop-alias {to} {name}`.")
    say_warnings(renamed["warnings"])


@click.command("drop-alias", cls=Command, examples="hangtime profile drop-alias boulder rock --project demo")
@_name
@click.argument("alias", type=NAME)
@project_option
@json_option
def drop_alias(name: str, alias: str, project: str) -> None:
    """Stop serving a profile under an old name."""
    api, path = connect(), profile_path(project, name)
    current = api.get(path)
    if alias not in current["aliases"]:
        raise NotFound(f"`{name}` has no alias `{alias}`. `hangtime profile show` lists those that it has.")
    patch = {"aliases": [each for each in current["aliases"] if each != alias], "message": f"Drop the alias {alias}"}
    saved = api.send("PATCH", path, patch, if_match(current["revision"]))
    say_json(saved)
    say(f"The next release will not serve {name} as {alias}.")


@click.command(cls=Command, examples="hangtime profile deleted --project demo")
@project_option
@limit_option
@json_option
def deleted(project: str, limit: int) -> None:
    """List deleted profiles. `profile revert` brings one back."""
    columns: Columns = {
        **{field: field for field in ("name", "revision", "kind")},
        "deleted": lambda each: moment(each["deleted_at"]),
        "by": "deleted_by",
    }
    found = connect().newest(f"{project_path(project)}/deleted-profiles", limit)
    say_list(found, columns, "No profile has been deleted.")


@click.command(cls=Command, examples="hangtime profile revert grenade --project demo --to 1")
@_name
@project_option
@click.option("--to", "revision", type=ORDINAL, required=True, help="The revision to bring back.")
@message_option
@json_option
def revert(name: str, project: str, revision: int, message: str) -> None:
    """Bring an old revision back, as a new one.

    This also undoes a delete.
    """
    body = {"revision": revision, "message": message}
    saved = connect().send("POST", f"{profile_path(project, name)}/restore", body)
    say_json(saved)
    if not any(each["code"] == "nothing_restored" for each in saved["warnings"]):
        inherits = f", and what it inherits from {saved['base']} as that is now" if saved["base"] else ""
        say(f"{saved['name']} is at revision {saved['revision']}, with the values of revision {revision}{inherits}.")
    say_warnings(saved["warnings"])


@click.command(cls=Command, examples="hangtime profile delete symmetric --project demo")
@_name
@project_option
@json_option
def delete(name: str, project: str) -> None:
    """Delete a profile. Its revisions are kept."""
    api, path = connect(), profile_path(project, name)
    revision = api.get(path)["revision"]
    api.delete(path, if_match(revision))
    say_json({"name": name, "revision": revision})
    say(f"Deleted {name}. To bring it back: hangtime profile revert {name} --project {project} --to {revision}")
