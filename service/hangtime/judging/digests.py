"""Naming a question by all that its answer depends on, so that it is answered only once."""

import hashlib
from collections.abc import Mapping, Sequence
from functools import cache

import orjson

from hangtime.sources import PACKAGE, source_digest


class Memory:
    """Where answers wait, by digest, for whoever asks next. This one forgets them all."""

    def recall(self, digests: Sequence[str]) -> Mapping[str, bytes]:
        return {}

    def keep(self, answers: Mapping[str, bytes]) -> None:
        pass


def question_digest(*asked: object) -> str:
    return hashlib.sha256(orjson.dumps((_code_digest(), asked))).hexdigest()[:32]


@cache
def _code_digest() -> str:
    """Of the code that judges and all that it imports, so that no answer outlives an upgrade that corrects it."""
    return source_digest((PACKAGE / "judging").rglob("*.py"))
