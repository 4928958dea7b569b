"""A level keeps its name when a second world or folder would make it longer, or the loss of one shorter."""

from collections.abc import Callable, Iterator
from dataclasses import replace

from hangtime.formats.levels.drawings import Found, Skipped
from hangtime.tuning.levels.origins import Origin


def as_named_before(found: list[Found], origin_of: Callable[[str], Origin | None]) -> Iterator[Found]:
    """`origin_of` gives a stored level's."""
    taken = {each.name for each in found if not isinstance(each, Skipped)}
    for each in found:
        if isinstance(each, Skipped) or not each.home:
            yield each
            continue
        home = each.home
        known = (name for name in (home.long, home.short) if (was := origin_of(name)) and was.home == home.identity)
        name = next(known, each.name)
        yield each if name in taken else replace(each, name=name)
        taken.add(name)


def left_behind(found: list[Found], origin_of: Callable[[str], Origin | None]) -> dict[str, str]:
    """By a new level's name, the stored one that it may be, where nothing shows that it is."""
    names = {each.name for each in found}
    return {
        each.name: other
        for each in found
        if not isinstance(each, Skipped) and each.home and not origin_of(each.name)
        for other in (each.home.long, each.home.short)
        if other not in names and origin_of(other)
    }
