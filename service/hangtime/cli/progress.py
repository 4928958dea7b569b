"""Showing that work is under way, on a terminal."""

import sys
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from typing import TYPE_CHECKING, Protocol

import click

from hangtime.cli.output import printable

if TYPE_CHECKING:
    from rich.progress import Progress

_BAR = "hangtime.progress"


class Show(Protocol):
    def __call__(self, done: int, total: int, doing: str = "", seconds_left: float | None = None) -> None: ...


@contextmanager
def working(what: str) -> Iterator[Show]:
    """Until the work is done. Work within work takes over the line."""
    if not (sys.stderr and sys.stderr.isatty()):
        yield lambda *_, **__: None
        return
    meta = click.get_current_context().meta
    with ExitStack() as stack:
        if _BAR not in meta:
            meta[_BAR] = stack.enter_context(_new_bar())
            stack.callback(meta.pop, _BAR)
        bar: Progress = meta[_BAR]
        for outer in [each for each in bar.tasks if each.visible]:
            bar.update(outer.id, visible=False)
            stack.callback(bar.update, outer.id, visible=True)
            what = what or outer.description
        task = bar.add_task(printable(what or "Working"), total=None, left="")
        stack.callback(bar.remove_task, task)

        def show(done: int, total: int, doing: str = "", seconds_left: float | None = None) -> None:
            words = printable(doing or what or "Working")
            bar.update(
                task, completed=done, total=total if total > 1 else None, description=words, left=_left(seconds_left)
            )

        yield show


def _new_bar() -> "Progress":
    from rich.console import Console
    from rich.progress import BarColumn, Progress, TaskProgressColumn, TextColumn, TimeElapsedColumn

    words = (TextColumn(each, markup=False) for each in ("{task.fields[left]}", "{task.description}"))
    columns = BarColumn(20), TaskProgressColumn(), TimeElapsedColumn(), *words
    return Progress(*columns, console=Console(stderr=True), transient=True, redirect_stdout=False)


def _left(seconds: float | None) -> str:
    if seconds is None:
        return ""
    return f"{max(1, round(seconds))} s left" if seconds < 100 else f"{round(seconds / 60)} min left"
