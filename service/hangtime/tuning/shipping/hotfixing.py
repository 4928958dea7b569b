"""Changing some of a release's profiles, and so its variants of them. Nothing here is stored."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import replace
from typing import Any

from hangtime.errors import Fault, Invalid, did_you_mean
from hangtime.inputs.documents import load_document, patched
from hangtime.judging.documents import VALUES_PREFIX, Document, Revision
from hangtime.tuning.profiles.diffs import differences
from hangtime.tuning.profiles.families import breaking_variant


class Hotfixing:
    """Each of `held` keeps the number of its `origins`, the stored revision that it is made from."""

    def __init__(self, revisions: Iterable[Revision], renamed: Mapping[str, str]) -> None:
        self.held = {each.name: each for each in revisions}
        self.origins = dict(self.held)
        self._renamed = renamed  # the draft's names, by their aliases
        self._index()

    def take(self, fixes: Sequence[Revision]) -> None:
        """Whole revisions. A variant that is among them does not also follow its base."""
        places = [
            next(filter(None, map(self._place_of, (fix.present_name, fix.name, *fix.document.aliases))), None)
            for fix in fixes
        ]
        if len({place or fix.name for place, fix in zip(places, fixes, strict=True)}) < len(fixes):
            raise Invalid.at("/profiles", "A release holds one revision of each profile. Name each only once.")
        before = dict(self.held)
        names = [self._put(fix, before.get(place or "")) for place, fix in zip(places, fixes, strict=True)]
        self._require_distinct_names()
        self._index()
        for index, (place, name) in enumerate(zip(places, names, strict=True)):
            if place:
                with _faults_at(f"/profiles/{index}"):
                    self._pass_on(name, before[place].document, set(names))

    def set_numbers(self, numbers_by_name: Mapping[str, Mapping[str, Any]]) -> None:
        done: set[str] = set()
        for asked, numbers in numbers_by_name.items():
            with _faults_at(f"/set/{asked}"):
                if (name := self._find(asked)) is None:
                    raise Invalid.at("", f"The base has no profile `{asked}`. {did_you_mean(asked, self.held)}")
                if name in done:
                    raise Invalid.at("", f"This is `{name}` again, under another of its names. Name it only once.")
                done.add(name)
                self._change(name, _with_numbers(self.held[name].document, numbers), set())

    def _index(self) -> None:
        self._by_present_name = {
            each.renamed_to or self._renamed.get(name, name): name for name, each in self.held.items()
        }
        self._by_alias = {alias: name for name, each in self.held.items() for alias in each.document.aliases}
        self._variants: dict[str | None, list[str]] = defaultdict(list)
        for name, each in self.held.items():
            if variant := each.document.variant:
                self._variants[self._find(variant.base)].append(name)

    def _place_of(self, name: str) -> str | None:
        """The name under which this profile is held, if it is."""
        return name if name in self.held else self._by_present_name.get(self._renamed.get(name, name))

    def _find(self, name: str) -> str | None:
        return self._place_of(name) or self._by_alias.get(name)

    def _put(self, fix: Revision, old: Revision | None) -> str:
        """Games ask for the names that `old` has, so a revision that lacks any of them takes those instead."""
        if old and not _names_of(old) <= _names_of(fix):
            self.held[old.name] = replace(old, document=replace(fix.document, aliases=old.document.aliases))
            return old.name
        if old:
            del self.held[old.name]
        self.held[fix.name] = self.origins[fix.name] = fix
        return fix.name

    def _require_distinct_names(self) -> None:
        owners = {name: name for name in self.held}
        for name, each in self.held.items():
            for alias in each.document.aliases:
                if (other := owners.setdefault(alias, name)) != name:
                    detail = f"Games would get both `{name}` and `{other}` as `{alias}`. Release the draft instead."
                    raise Invalid.at("/profiles", detail)

    def _change(self, name: str, document: Document, settled: set[str]) -> None:
        old = self.held[name]
        self.held[name] = replace(old, document=document)
        self._pass_on(name, old.document, settled | {name})

    def _pass_on(self, name: str, old: Document, settled: set[str]) -> None:
        """Revisions of different times may be each other's bases, so `settled` also stops a cycle."""
        new = self.held[name].document
        for other in self._variants[name]:
            variant = self.held[other].document
            if other in settled or new == old or variant.kind != old.kind:
                continue
            try:
                following = _following(variant, old, new)
            except Invalid as error:
                raise breaking_variant(other, error, "name it in the hotfix too") from None
            self._change(other, following, settled)


def _names_of(revision: Revision) -> set[str]:
    return {revision.name, *revision.document.aliases}


@contextmanager
def _faults_at(pointer: str) -> Iterator[None]:
    """A hotfix names only numbers, as `v0` or `values.damage`. Any other fault is in the profile as a whole."""

    def placed(fault: Fault) -> Fault:
        group, _, name = fault.pointer[1:].partition("/")
        within = {"params": f"/{name}", "values": f"/{VALUES_PREFIX}{name}"}.get(group, "") if name else ""
        return Fault(pointer + within, fault.detail)

    try:
        yield
    except Invalid as error:
        raise Invalid.listing(map(placed, error.faults), code=error.code) from None


def _with_numbers(old: Document, numbers: Mapping[str, Any]) -> Document:
    """In a variant they become its own."""
    patch: dict[str, dict[str, Any]] = {"params": {}, "values": {}}
    for key, number in numbers.items():
        is_value = key.startswith(VALUES_PREFIX)
        if key not in old.numbers and (is_value or not old.flies or key in ("values", *old.values)):
            values = [VALUES_PREFIX + name for name in old.values]
            mend = did_you_mean(VALUES_PREFIX + key.removeprefix(VALUES_PREFIX), values)
            raise Invalid.at(f"/params/{key}", f"The base gives this profile no `{key}`. {mend}")
        patch["values" if is_value else "params"][key.removeprefix(VALUES_PREFIX)] = number
    new = load_document(patched(replace(old, variant=None), patch))[0]
    if (own := old.variant) is None:
        return new
    named = {*numbers, *differences(old.params, new.params)}
    variant = replace(
        own,
        params={key: each for key, each in new.params.items() if key in own.params or key in named},
        values={key: each for key, each in new.values.items() if key in own.values or key in patch["values"]},
        scale={key: each for key, each in own.scale.items() if key not in named},
    )
    return replace(new, variant=variant)


def _following(variant: Document, old: Document, new: Document) -> Document:
    """The variant with only the changes from `old` to `new`, since it may be resolved on another revision of them."""
    assert variant.variant is not None
    scaled = {key.removeprefix(VALUES_PREFIX) for key in variant.variant.scale if key.startswith(VALUES_PREFIX)}
    unknown = dict.fromkeys(scaled - old.values.keys(), 1.0)  # values that only that other revision has

    def laid_over(base: Document) -> dict[str, Any]:
        base = replace(base, values=unknown | base.values)
        return replace(load_document(variant.source(), bases=lambda name: (name, base))[0], variant=None).source()

    was, now = laid_over(old), laid_over(new)
    whole = replace(variant, variant=None).source()
    for field, change in differences(was, now).items():
        if field in ("params", "values"):
            moved = {key: each["to"] for key, each in differences(change["from"] or {}, change["to"] or {}).items()}
            whole[field] = {key: each for key, each in (whole.get(field, {}) | moved).items() if each is not None}
        else:
            whole[field] = change["to"]
    return replace(load_document(whole)[0], variant=variant.variant)
