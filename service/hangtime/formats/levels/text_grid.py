"""A level typed as characters. Each is a cell that is one pixel wide and high."""

import re

import numpy as np

from hangtime.formats.levels.drawings import Drawing, Label, Thing, cells_by_value, rectangle
from hangtime.formats.levels.sources import Sources, unreadable
from hangtime.formats.text import quoted, split_lines
from hangtime.physics.model.levels import Rectangle, Size

_MEANINGS = {"#": "solid", "-": "one_way", "^": "hazard", "S": "start", "G": "goals"}
_CELL = Size(1, 1)
_STRANGER = re.compile(r"[^#^SG. \r\n-]")


def read_grid(text: str, name: str, what: str, sources: Sources) -> Drawing:
    """`what` is the file, as an error names it."""
    text = text.replace("\N{NO-BREAK SPACE}", " ").rstrip()
    if stranger := _STRANGER.search(text):
        before = split_lines(text[: stranger.start()])
        raise unreadable(
            f"{what} is read as a text grid, and line {len(before)} has {quoted(stranger[0])} in column "
            f"{len(before[-1]) + 1}. "
            "Use # for solid, - for one-way, ^ for a hazard, S for the start, G for a goal, and . or a space for air."
        )
    lines = [line.rstrip() for line in split_lines(text.lstrip("\r\n"))]
    width = max(map(len, lines))
    sources.cells.spend(width * len(lines))
    characters = np.frombuffer("".join(line.ljust(width) for line in lines).encode(), np.uint8)
    things = [
        Thing(_labels(character), [rectangle(0, 0, 1, 1)], places)
        for character in _MEANINGS
        for places in cells_by_value(characters == ord(character), width, (0, 0), _CELL).values()
    ]
    defined = [label for character in _MEANINGS for label in _labels(character)]
    meanings = {option: [_labels(character)[0].name] for character, option in _MEANINGS.items()}
    return Drawing(name, Rectangle(0, 0, width, len(lines)), _CELL, things, defined, meanings=meanings)


def _labels(character: str) -> tuple[Label, ...]:
    return (Label("value", _MEANINGS[character].removesuffix("s")),)
