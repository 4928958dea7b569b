"""The options that settle doubts, and asking for one that is missing."""

import shlex
import sys
from collections.abc import Mapping, Sequence
from typing import Any

import click

from hangtime.cli.output import printable, say, wants_json
from hangtime.errors import Refusal, first_few

LISTS = ("goals", "hazards", "springs", "ladders", "ignore")
MOVES = ("left", "right", "jump")
OPTIONAL_MOVES = ("dash", "up", "down")


def with_given(remembered: Mapping[str, Any], given: Mapping[str, Any]) -> dict[str, Any]:
    """An option replaces what was remembered, and an empty one forgets it. A name leaves the list that it was in."""
    moved = {name for role in LISTS for name in given.get(role, ())}
    kept = {role: [name for name in remembered.get(role, ()) if name not in moved] for role in LISTS}
    if given.get("actions"):
        given = {**given, "actions": remembered.get("actions", {}) | given["actions"]}
    return {name: value for name, value in {**remembered, **kept, **given}.items() if value}


def can_ask() -> bool:
    return sys.stdin.isatty() and sys.stderr.isatty() and not wants_json()


def pick(question: str, candidates: Sequence[str], flag: str) -> str:
    """`flag` has a {} for the answer. With no terminal, it is refused with each way to run the command again."""
    if not can_ask():
        ways = [shlex.join(flag.format(each).split(" ", 1)) for each in candidates]
        raise Refusal(f"{question} Run this again with one of: {first_few(ways, '; ', most=30)}")
    say(question, err=True)
    for number, each in enumerate(candidates, 1):
        say(f"  {number}. {each}", err=True)
    chosen: int = click.prompt("Number", type=click.IntRange(1, len(candidates)), err=True)
    return candidates[chosen - 1]


def ask_role(question: str, likeliest: str) -> str:
    role: str = click.prompt(printable(question), type=click.Choice(LISTS), default=likeliest, err=True)
    return role


def short(name: str) -> str:
    """A scene by its file's name alone."""
    file, hash, part = name.partition("#")
    return file.rpartition("/")[2] + hash + part if name.startswith("res://") else name
