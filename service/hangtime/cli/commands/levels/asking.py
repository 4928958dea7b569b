"""Answering what an import asks: at a terminal, or else by a command to paste."""

import os
import shlex
import subprocess
import sys
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

import click

from hangtime.cli.command import flag_of
from hangtime.cli.options import PLACE
from hangtime.cli.output import printable, say, say_always, say_json, say_table, wants_json
from hangtime.errors import Refusal, first_few

Json = dict[str, Any]

QUESTIONS = ("undecided_names", "undecided_shift")
_ANSWERS = {  # with the options that list the name
    "solid": ["solid"],
    "one-way": ["one_way"],
    "hazard": ["hazard"],
    "ladder": ["ladder"],
    "spring": ["springs"],
    "mover": ["movers"],
    "one-way-mover": ["movers", "one_way"],
    "hazard-mover": ["movers", "hazard"],
    "goal": ["goals"],
    "start": ["start"],
    "ignore": ["ignore"],
}


def answered(problem: Json, files: Sequence[Path], project: str, options: Json) -> Json:
    """The options to try next. Raises where nobody can be asked."""
    is_about_names = problem["code"] == "undecided_names"
    if is_about_names:
        options = options | {"add": problem["lists_differ"] or None}
    if sys.stdin and sys.stdin.isatty() and not wants_json():
        try:
            return options | (_asked_names(problem) if is_about_names else _asked_shifts(problem["shifts"], options))
        except click.Abort:
            raise Refusal("Nothing was saved, since a question was not answered.", code=problem["code"]) from None
    say_json(problem)
    if is_about_names:
        say_undecided(problem["undecided"])
        options = options | problem["suggested"] | ({"join": True} if problem["suggests_join"] else {})
        doubt = f"these names are in doubt: {first_few([each['name'] for each in problem['undecided']])}"
    else:
        options = options | _with_shifts(options, problem["shifts"])
        doubt = f"it is not clear how far what was authored should move in {first_few(list(problem['shifts']))}"
    say_always("If the suggestions are right, run this. Otherwise change it first:")
    paths = [f"./{each}" if each.startswith("-") else each for each in map(str, files)]
    say_always(f"  hangtime level import {_words(paths)} --project {project} {as_flags(options)}")
    raise Refusal(f"Nothing was saved, since {doubt}. Run the command above.", code=problem["code"])


def say_undecided(undecided: list[Json]) -> None:
    if undecided:
        rows = ([each["name"], each["count"], _answer_for(each), each["reason"]] for each in undecided)
        say_table(["in doubt", "count", "suggested", "why"], rows)


def as_query(options: Json) -> Json:
    return {name: ",".join(value) if isinstance(value, list) else value for name, value in options.items()}


def as_flags(options: Mapping[str, Any]) -> str:
    """Those that are set."""
    words = []
    for option, value in options.items():
        if isinstance(value, bool):
            words += [flag_of(option)] if value else ["--no-join"] * (option == "join")
        elif value or value == "":
            parts = value.values() if isinstance(value, dict) else value if isinstance(value, list) else [value]
            words += [flag_of(option), ",".join(map(str, parts))]
    return _words(words)


def _asked_names(problem: Json) -> Json:
    say(f"Say what each of these is in the game: {', '.join(_ANSWERS)}. Enter takes the suggestion.", err=True)
    asked = {each["name"] for each in problem["undecided"]}
    lists = {role: [name for name in names if name not in asked] for role, names in problem["suggested"].items()}
    for each in problem["undecided"]:
        question = printable(f"{each['name']} ({each['count']:,}). {each['reason']}")
        for role in click.prompt(question, _answer_for(each), value_proc=_roles_of, err=True):
            lists[role].append(each["name"])
    if not problem["suggests_join"]:
        return lists
    return lists | {"join": click.confirm("There is one start among many rooms. Join them?", True, err=True)}


def _roles_of(answer: str) -> list[str]:
    if roles := _ANSWERS.get(answer.strip().lower().replace("_", "-")):
        return roles
    raise click.UsageError(f"Answer one of these: {', '.join(_ANSWERS)}.")


def _asked_shifts(shifts: Json, options: Json) -> Json:
    question = "{} was resized. How far right and up does what was authored there move?"
    asked = {name: click.prompt(question.format(name), _pair(by), type=PLACE, err=True) for name, by in shifts.items()}
    return _with_shifts(options, {name: [by["x"], by["y"]] for name, by in asked.items()})


def _with_shifts(options: Json, shifts: Mapping[str, Sequence[float]]) -> Json:
    added = (f"{level}:{_pair(by)}" for level, by in shifts.items())
    return {"shift": " ".join([options["shift"] or "", *added]).strip()}


def _pair(by: Sequence[float]) -> str:
    return ",".join(f"{each:.12g}" for each in by)


def _answer_for(undecided: Json) -> str:
    return next(answer for answer, roles in _ANSWERS.items() if roles == undecided["suggested"])


def _words(words: list[str]) -> str:
    return subprocess.list2cmdline(words) if os.name == "nt" else shlex.join(words)
