"""What our commands add to click's: --json, --project, examples and sections in --help, and errors that name flags."""

import inspect
import re
from collections import defaultdict
from collections.abc import Callable
from functools import partial
from typing import Any

import click

from hangtime.cli.options import project_option
from hangtime.cli.output import json_option
from hangtime.errors import Fault, Refusal

FAULTS_IN_A_LINE = 5


class Option(click.Option):
    """Listed in --help under a heading of its own."""

    def __init__(self, *args: Any, section: str, **options: Any) -> None:
        super().__init__(*args, **options)
        self.section = section


class _WithExamples(click.Command):
    def __init__(self, *args: Any, examples: str, **options: Any) -> None:
        super().__init__(*args, **options)
        self.examples = inspect.cleandoc(examples).splitlines()

    def format_epilog(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        with formatter.section("Examples"):
            for example in self.examples:
                formatter.write(f"  {example}\n")  # unwrapped, so that it can be copied


class Command(_WithExamples):
    def __init__(self, *args: Any, json: bool = True, **options: Any) -> None:
        super().__init__(*args, **options)
        if json:
            json_option(self)

    def format_options(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        sections: dict[str, list[tuple[str, str]]] = defaultdict(list, Options=[])
        for option in self.get_params(ctx):
            if isinstance(option, click.Option) and (record := option.get_help_record(ctx)):
                sections[getattr(option, "section", "Options")].append(record)
        for heading, records in sections.items():
            with formatter.section(heading):
                formatter.write_dl(records)

    def invoke(self, ctx: click.Context) -> Any:
        try:
            return super().invoke(ctx)
        except Refusal as refusal:
            raise Refusal(_in_terms_of_flags(refusal, ctx), code=refusal.code) from refusal


class ProjectCommand(Command):
    """It requires --project, which comes first among its options."""

    def __init__(self, *args: Any, params: list[click.Parameter], **options: Any) -> None:
        arguments = [each for each in params if isinstance(each, click.Argument)]
        super().__init__(*args, params=[*arguments, project_option, *params[len(arguments) :]], **options)


class Group(_WithExamples, click.Group):
    command_class: type[Command] = Command

    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(self.commands)  # as they were written, the most used first


class ProjectGroup(Group):
    command_class = ProjectCommand


command: Callable[..., Callable[[Callable[..., None]], Command]] = partial(click.command, cls=Command)
project_command = partial(command, cls=ProjectCommand)


def flag_of(name: str) -> str:
    return "--" + name.replace("_", "-")


def _in_terms_of_flags(refusal: Refusal, ctx: click.Context) -> str:
    """The API names its fields, such as `gravity_up`. Someone at a terminal typed --gravity-up."""
    flags = {flag for option in ctx.command.params for flag in option.opts}
    given = {each.opts[-1] for each in ctx.command.params if ctx.params.get(each.name or "") not in (None, (), {})}

    def reworded(text: str, field: str = "") -> str:
        def as_flag(match: re.Match[str]) -> str:
            flag = flag_of(match[1])
            is_field = match[1] == field or "_" in match[1] or flag in given  # another word may be someone's profile
            return flag if is_field and flag in flags else match[0]

        return re.sub(r"`(\w+)`", as_flag, text)

    def located(fault: Fault) -> str:
        if fault.row is not None:
            return fault.detail  # it says where
        fields = fault.pointer.split("/")[1:]
        flag = next((flag_of(field) for field in reversed(fields) if flag_of(field) in given), None)
        if flag is None and ctx.params.get("file"):
            return f"{fault.pointer}: {fault.detail}" if fault.pointer else fault.detail
        detail = reworded(fault.detail, fields[-1] if fields else "")
        return f"{flag}: {detail}" if flag and flag not in detail else detail

    if not refusal.faults:
        return reworded(refusal.detail)
    unsaid = len(refusal.faults) - FAULTS_IN_A_LINE
    return " ".join(map(located, refusal.faults[:FAULTS_IN_A_LINE])) + (f" (And {unsaid} more.)" if unsaid > 0 else "")
