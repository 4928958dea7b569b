"""The bundle that games read. Format 1 is for good: fields may be added, but none changed or removed."""

import orjson

from hangtime.physics.parameters import values_of
from hangtime.tuning.snapshots import Snapshot

FORMAT = 1


def build_bundle(project: str, snapshot: Snapshot) -> bytes:
    """An object root, arrays rather than maps, and no nulls, so that Unity's JsonUtility reads it."""
    entries: dict[str, list[dict[str, object]]] = {"jump": [], "projectile": []}
    for revision in snapshot.revisions:
        document = revision.document
        entries[document.kind].append(
            {
                "name": revision.name,
                "revision": revision.number,
                "unit": document.unit,
                "tags": document.tags,
                **values_of(document.profile),
                "loop": values_of(document.loop_under(snapshot.settings.loop)),
            }
        )
    heading = {"format": FORMAT, "project": project, "release": snapshot.release}
    return orjson.dumps({**heading, "jumps": entries["jump"], "projectiles": entries["projectile"]})
