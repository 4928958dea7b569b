"""A profile's checks alone, with no drift or advice, at frame rates of the gate's choosing."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

from hangtime.judging.assessment import Assessment, Criteria
from hangtime.judging.conditions import Conditions
from hangtime.judging.digests import question_digest
from hangtime.judging.documents import Document
from hangtime.physics.model.loop import Loop
from hangtime.physics.stepping.budget import Budget

_SIZED_RATES = 8  # of a long list, when its work is estimated


@dataclass(frozen=True)
class Trial:
    profile: str
    document: Document
    loop: Loop
    rates: Sequence[float]

    @cached_property
    def digest(self) -> str:
        return checks_digest("failures", self.document, self.loop, self.rates)

    def work(self, budget: Budget) -> float:
        sample = self.rates[:: -math.ceil(len(self.rates) / _SIZED_RATES)]
        return self._assessment(sample, budget).checks_work() * len(self.rates) / len(sample)

    def failures(self, budget: Budget) -> dict[str, str]:
        """By the check's name, why it fails."""
        results = self._assessment(self.rates, budget).check_results()
        return {check.name: check.detail for check in results if check.verdict != "pass"}

    def _assessment(self, rates: Sequence[float], budget: Budget) -> Assessment:
        return Assessment(self.document, self.loop, Conditions(rates), Criteria(0, checks_only=True), budget)


def rates_between(rates: Sequence[float]) -> list[float]:
    """The whole rates between those listed. Range dips at any rate where a switch of gravity just misses a frame."""
    return sorted(set(range(math.ceil(min(rates)), math.floor(max(rates)) + 1)) - set(rates))


def listed_then_between(rates: Sequence[float]) -> list[Sequence[float]]:
    """The rates of a check's trials, in the gate's order. There may be none between."""
    return [each for each in (rates, rates_between(rates)) if each]


def checks_digest(question: object, document: Document, loop: Loop, rates: Sequence[float]) -> str:
    return question_digest(
        question, document.kind, document.unit, document.params, document.checks, document.muted, loop, rates
    )
