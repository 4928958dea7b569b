"""Mending a stored profile: in its levels, beside what players have, and with its variants following."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from hangtime.judging.documents import Document
from hangtime.judging.mending.mend import Mend, mend
from hangtime.judging.revisions import Reference
from hangtime.physics.model.loop import Loop
from hangtime.physics.stepping.budget import Budget
from hangtime.storage.database import Database
from hangtime.tuning.channels.drafts import draft_tuning
from hangtime.tuning.profiles.families import descendants, following
from hangtime.tuning.profiles.revisions import ProfileHistory
from hangtime.tuning.profiles.storing import StoredLibrary
from hangtime.tuning.reports.judgements import searcher_of


def mend_stored(
    database: Database,
    project: str,
    reference: Reference,
    document: Document,
    loop: Loop,
    rates: Sequence[float] | None,
    free: Sequence[str],
    budget: Budget,
) -> Mend:
    """`document` and `loop` take the place of the stored profile's, as an editor's unsaved changes do."""
    with database.read() as connection:
        stored = ProfileHistory(connection, project).get(reference)
        own = replace(stored, document=replace(document, aliases=stored.document.aliases))
        library = StoredLibrary(connection, project)
        variants = [each for name in descendants(library, own.name) if (each := library.revision(name))]
        tuning = draft_tuning(connection, project, [own, *variants])
    tuning = replace(tuning, subjects=[(own, loop), *tuning.subjects[1:]], rates=rates or tuning.rates)
    searcher = searcher_of(database, project, budget)
    return mend(tuning, free, searcher, budget, partial(following, {each.name: each.document for each in variants}))
