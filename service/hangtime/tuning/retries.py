"""A write that carries its dry run's digest is safe to send twice: the second time, it finds what the first made."""

import hashlib
from dataclasses import dataclass
from typing import Any

import orjson
from sqlalchemy import Column, Connection, select


def digest_of(*parts: object) -> str:
    return hashlib.sha256(orjson.dumps(parts, option=orjson.OPT_SORT_KEYS)).hexdigest()[:32]


@dataclass(frozen=True)
class Retries:
    answer: Column[Any]  # what a retry gets, in a table that has a `retry_key`
    project: str
    asked: tuple[object, ...]  # what tells this request from another with the same digest

    def key(self, digest: str | None) -> str | None:
        return digest and digest_of(digest, *self.asked)

    def answered(self, connection: Connection, digest: str | None) -> Any:
        """None unless this very request has been carried out."""
        query = select(self.answer).filter_by(project=self.project, retry_key=self.key(digest))
        return connection.scalar(query) if digest else None

    def unused(self, connection: Connection, digest: str) -> str:
        """Things can come back to how they were, and a new dry run must not then be taken for a retry of the old."""
        while self.answered(connection, digest):
            digest = digest_of(digest)
        return digest
