"""Changing some profiles, and so every variant that inherits from them. Nothing here is stored."""

from collections.abc import Callable, Collection, Mapping

from hangtime.errors import Conflict, Fault, Invalid, first_few
from hangtime.inputs.documents import load_document
from hangtime.inputs.variants import Bases
from hangtime.judging.documents import Document
from hangtime.tuning.profiles.storing import Changes, StoredLibrary

LONGEST_CHAIN = 32  # of bases

Draft = Callable[[Bases], Document | None]  # what a profile is to become, given its bases as they will be; None deletes


class Family:
    def __init__(
        self, library: StoredLibrary, drafts: Mapping[str, Draft], renamed: Mapping[str, str] | None = None
    ) -> None:
        self._library, self._drafts, self._renamed = library, drafts, renamed or {}
        self._settled: Changes = {}
        self._depths: dict[str, int] = {}  # how many bases each variant has above it
        self._trail: list[str] = []  # the variants that are waiting for a base, outermost first
        self._faulty_base: str | None = None  # the one whose own fault last stopped a variant

    def document(self, name: str) -> Document | None:
        """What it will be. Raises Invalid, with faults that point into its own draft."""
        if name not in self._settled:
            self._trail.append(name)
            try:
                self._settled[name] = self._drafts[name](self._base) if name in self._drafts else self._following(name)
            finally:
                self._trail.pop()
        return self._settled[name]

    def changes(self) -> Changes:
        """Every profile that will differ, bases before their variants. Raises Invalid or Conflict."""
        reached = set(self._drafts)
        try:
            for name in self._drafts:
                self.document(name)
        except Invalid:
            if base := self._faulty_base:  # raise the cause, and not its effect on a variant
                (self.document if base in self._drafts else self._follow)(base)
            raise
        while reached:
            reached = set(self._library.variants_of(reached)) - self._drafts.keys()
            self._require_bases(reached)
            for name in sorted(reached):
                self._follow(name)
        changes = {name: each for name, each in self._settled.items() if each != self._library.get(name)}
        self._require_free_names(changes)
        return changes

    def _base(self, name: str) -> tuple[str, Document]:
        name = self._renamed.get(name, name)
        if name not in self._drafts and self._library.get(name) is None:
            name = self._library.owners_of([name]).get(name, name)
        if name in self._trail:
            cycle = " → ".join([*self._trail[self._trail.index(name) :], name])
            raise Invalid.at(
                "/base", f"A profile cannot inherit from itself: {cycle}. Choose another base.", code="base_cycle"
            )
        _require_short(len(self._trail))
        try:
            base = self.document(name)
        except Invalid as error:
            detail = error.detail
            if [fault.pointer for fault in error.faults] != ["/base"]:  # or it is further up the chain
                self._faulty_base, detail = name, f"Its base `{name}` has a fault, so mend that first. {detail}"
            raise Invalid.at("/base", detail, code=error.code) from None
        if base is None:
            raise Invalid.at("/base", f"There is no profile `{name}` to be the base. Check its name, or restore it.")
        self._depths[self._trail[-1]] = _require_short(self._depths.get(name, 0) + 1)
        return name, base

    def _following(self, name: str) -> Document | None:
        """One that has no draft changes only if its base does."""
        current = self._library.get(name)
        if current is None or current.variant is None:
            return current
        if self._base(current.variant.base) == (current.variant.base, self._library.get(current.variant.base)):
            return current
        return load_document(current.source(), bases=self._base)[0]

    def _follow(self, name: str) -> None:
        try:
            self.document(name)
        except Invalid as error:
            raise breaking_variant(name, error, "change that first") from None

    def _require_bases(self, variants: Collection[str]) -> None:
        bases = {name: each.variant.base for name in variants if (each := self._library.get(name)) and each.variant}
        if orphans := sorted(
            name for name, base in bases.items() if self.document(self._renamed.get(base, base)) is None
        ):
            raise Conflict(
                f"`{bases[orphans[0]]}` is the base of {first_few([f'`{name}`' for name in orphans])}. "
                "Delete those first, or give them another base.",
                code="base_in_use",
                variants=orphans,
            )

    def _require_free_names(self, changes: Changes) -> None:
        """A bundle serves a profile under its aliases too, so each of those names can mean only one."""
        claims = [(name, each) for name, document in changes.items() if document for each in (name, *document.aliases)]
        owners = self._library.owners_of({claimed for _, claimed in claims})
        if any(document and name in document.aliases for name, document in changes.items()):
            raise Invalid.at("/aliases", "A profile's own name cannot be one of its aliases. Remove it.")
        taken = {alias: owner for alias, owner in owners.items() if owner not in changes}
        for name, claimed in claims:
            if claimed not in changes and self._library.get(claimed):
                taken[claimed] = claimed
            if (owner := taken.setdefault(claimed, name)) != name:
                detail = f"Bundles serve `{owner}` as `{claimed}`. Choose another name, or drop that alias."
                if owner == claimed:
                    detail = f"`{owner}` is a profile, so it cannot be an alias of `{name}`. Rename or delete it first."
                raise Conflict(detail, code="name_taken")


def descendants(library: StoredLibrary, name: str) -> list[str]:
    """Its variants, theirs, and so on, each after its base."""
    found, bases = list[str](), [name]
    while bases := library.variants_of(bases):
        found += bases
    return found


def following(variants: Mapping[str, Document], name: str, base: Document) -> dict[str, Document]:
    """What all of a profile's `descendants` would become. Raises Invalid."""
    family = {name: base}
    for each, document in variants.items():
        family[each] = load_document(document.source(), bases=lambda name: (name, family[name]))[0]
    return {each: family[each] for each in variants}


def breaking_variant(name: str, error: Invalid, mend: str) -> Invalid:
    faults = (Fault("", f"This would break the variant `{name}`, so {mend}. {each.detail}") for each in error.faults)
    return Invalid.listing(faults, code="breaks_variant")


def _require_short(depth: int) -> int:
    if depth > LONGEST_CHAIN:
        raise Invalid.at("/base", f"A chain of bases may be {LONGEST_CHAIN} long at most. Choose a nearer base.")
    return depth
