"""Which stored profile a name in a file means, since it may have been renamed after the file was written."""

from collections.abc import Mapping, Sequence

from hangtime.judging.revisions import Reference, RevisionOf, Written
from hangtime.tuning.history import History
from hangtime.tuning.transfer.uploads import Exported


def exported_from(
    history: History[Written], entry: Exported, current: RevisionOf[Written] | None = None
) -> RevisionOf[Written] | None:
    """None if the file does not say, or is from another project, whose numbers mean nothing here."""
    if entry.revision is None:
        return None
    is_current = current and (current.name, current.number) == (entry.name, entry.revision)
    origin = current if is_current else history.find(Reference(entry.name, entry.revision))
    return origin if origin and entry.saved_at in (None, origin.created_at) else None


def present_names(history: History[Written], entries: Sequence[Exported]) -> dict[str, str]:
    """Of the documents that the file has under an old name, unless it has them under another too."""
    once_renamed, names = history.names_since(""), dict[str, str]()
    for entry in (each for each in entries if each.name in once_renamed):
        origin = exported_from(history, entry)
        name = origin.renamed_to if origin else history.renames.aliases.get(entry.name)
        if name and name not in names.values():
            names[entry.name] = name
    in_file = {each.name for each in entries}
    while taken := [old for old, name in names.items() if name in in_file and name not in names]:
        del names[taken[0]]
    return names


def names_in(
    history: History[Written], entry: Exported, current: RevisionOf[Written] | None, in_file: Mapping[str, str]
) -> Mapping[str, str]:
    """The present names of the profiles that an entry refers to. `in_file` has those of the file's own profiles."""
    origin = exported_from(history, entry, current) if history.renames.since("") else None
    return history.renames.since(origin.created_at) if origin and origin != current else in_file
