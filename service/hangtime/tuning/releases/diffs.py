"""What differs between two releases, and which of that a build already in players' hands could not cope with."""

from collections.abc import Collection, Mapping
from typing import Annotated, TypedDict

from hangtime.judging.documents import Revision
from hangtime.physics.model.needs import needs_of
from hangtime.tuning.profiles.diffs import Differences, ProfileDiff, diff_revisions, differences
from hangtime.tuning.releases.snapshots import Snapshot

ReleaseDiff = TypedDict(
    "ReleaseDiff",
    {
        "from": Annotated[int | None, "Null when there is nothing to compare with."],
        "to": Annotated[int | None, "Null for a release that is still to be made."],
        "settings": Differences,
        "added": list[str],
        "removed": list[str],
        "renamed": Annotated[dict[str, str], "Each new name, by the old."],
        "changed": list[ProfileDiff],
        "levels": Annotated[dict[str, list[str]], "Those `added`, `removed` and `changed`."],
        "breaks": Annotated[list[str], "What a build made for `from` could not cope with."],
    },
)


def diff_snapshots(before: Snapshot, after: Snapshot) -> ReleaseDiff:
    alike = before.named_as_in(after)
    renamed = alike.revisions
    old, new = {each.name: each for each in renamed}, {each.name: each for each in after.revisions}
    return {
        "from": before.release,
        "to": after.release,
        "settings": differences(vars(before.settings), vars(after.settings)),
        "added": [name for name in new if name not in old],
        "removed": [name for name in old if name not in new],
        "renamed": {
            was.name: now.name for was, now in zip(before.revisions, renamed, strict=True) if was.name != now.name
        },
        "changed": [
            diff_revisions(old[name], revision)
            for name, revision in new.items()
            if name in old and old[name].document != revision.document
        ],
        "levels": _level_differences(alike, after),
        "breaks": breaks_between(before.served(), before.needs, after),
    }


def _level_differences(before: Snapshot, after: Snapshot) -> dict[str, list[str]]:
    old, new = ({each.name: each.document for each in snapshot.levels} for snapshot in (before, after))
    return {
        "added": [name for name in new if name not in old],
        "removed": [name for name in old if name not in new],
        "changed": [name for name, document in new.items() if old.get(name, document) != document],
    }


def breaks_between(held: Mapping[str, Revision], known_needs: Collection[str], after: Snapshot) -> list[str]:
    """What a build that asks for these profiles, and knows these needs, could not cope with in `after`."""
    served = after.served()
    breaks = []
    for name, revision in held.items():
        if name not in served:
            breaks.append(f"`{name}` is dropped")
            continue
        old, new = revision.document, served[name].document
        for field in ("kind", "unit"):
            if (was := getattr(old, field)) != (now := getattr(new, field)):
                breaks.append(f"`{name}` changes its {field} from {was} to {now}")
        breaks += [f"`{name}` drops its value `{value}`" for value in old.values if value not in new.values]
    for revision, loop in after.flights():
        if unknown := [f"`{need}`" for need in needs_of(revision.document.profile, loop) if need not in known_needs]:
            breaks.append(f"`{revision.name}` needs {', '.join(unknown)}, which older clients ignore")
    return breaks
