"""Encrypted values that expire.

A row's id and key are derived from the deployment's key and its owner's secret, and the database holds neither.
"""

import hmac
import os
import time
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from typing import Any

import orjson
from cryptography.hazmat.primitives.ciphers.aead import AESGCM
from isal import isal_zlib
from sqlalchemy import ColumnElement, Connection, Engine, and_, delete, func, insert, select, update
from sqlalchemy.dialects import postgresql, sqlite
from sqlalchemy.exc import IntegrityError, InterfaceError, InternalError, OperationalError
from sqlalchemy.exc import TimeoutError as PoolTimeoutError

from smartapp.errors import Unavailable
from smartapp.store.tables import sealed_values as rows

UNREACHABLE = "The app's database cannot be reached, or cannot be written to. Try again in a moment."
# What a database raises when it is down, silent, full or read-only.
DATABASE_FAULTS = (OperationalError, InterfaceError, InternalError, PoolTimeoutError)
FOR_GOOD = 100 * 365 * 24 * 3600

_NONCE_BYTES = 12
_TIE = "tie"
# Expired rows go in batches, so that no statement runs into its time limit.
_REMOVED_AT_ONCE = 1000


@dataclass(frozen=True)
class Slot:
    """Where a value is kept. Only its `kind` can be read from the database."""

    secret: str = field(repr=False)
    kind: str
    name: str = ""


class Vault:
    def __init__(self, engine: Engine, key: str) -> None:
        self.engine = engine
        self._key = key.encode()

    def put(self, slot: Slot, value: bytes, seconds: float) -> None:
        self._upsert(self._row(slot, value, seconds))

    def put_all(self, values: Iterable[tuple[Slot, bytes, float]]) -> int:
        """In one transaction. Returns how many bytes they take."""
        # In one order, so that two such transactions cannot wait for each other.
        sealed = sorted((self._row(*value) for value in values), key=lambda row: row["id"])
        self._upsert(*sealed)
        return sum(len(row["content"]) for row in sealed)

    def trim(self, kind: str, most_bytes: int) -> None:
        """Removes the values of a kind that expire first, until the others fit."""
        so_far = func.sum(func.length(rows.c.content)).over(order_by=(rows.c.expires.desc(), rows.c.id))
        ranked = select(rows.c.id, so_far.label("so_far")).where(rows.c.kind == kind).subquery()
        beyond = select(ranked.c.id).where(ranked.c.so_far > most_bytes).limit(_REMOVED_AT_ONCE)
        removed = _REMOVED_AT_ONCE
        while removed == _REMOVED_AT_ONCE:
            with self.transaction() as database:
                removed = database.execute(delete(rows).where(rows.c.id.in_(beyond))).rowcount

    def put_if_empty(self, slot: Slot, value: bytes, seconds: float) -> bool:
        """Of callers that race, one gets True. It also clears out some of what has expired."""
        try:
            with self.transaction() as database:
                _remove_some_expired(database)
                database.execute(delete(rows).where(rows.c.id == self._id(slot), rows.c.expires <= time.time()))
                database.execute(insert(rows).values(self._row(slot, value, seconds)))
        except IntegrityError:
            return False
        return True

    def get(self, slot: Slot) -> bytes | None:
        with self.transaction() as database:
            return self.unseal(slot, database.scalar(select(rows.c.content).where(self._is_live(slot))))

    def holds(self, slot: Slot) -> bool:
        with self.transaction() as database:
            return database.scalar(select(rows.c.id).where(self._is_live(slot))) is not None

    def take(self, slot: Slot) -> bytes | None:
        """Removes the value. Of callers that race, one gets it."""
        statement = delete(rows).where(self._is_live(slot)).returning(rows.c.content)
        with self.transaction() as database:
            return self.unseal(slot, database.scalar(statement))

    def change(self, slot: Slot, changed: Callable[[bytes], bytes]) -> bool:
        """Of callers that race, none undoes another's change. False if there was no value, or nothing to change."""
        while True:
            with self.transaction() as database:
                content = database.scalar(select(rows.c.content).where(rows.c.id == self._id(slot)))
                value = self.unseal(slot, content)
                if value is None or (new := changed(value)) == value:
                    return False
                as_read = update(rows).where(rows.c.id == self._id(slot), rows.c.content == content)
                if database.execute(as_read.values(content=self.seal(slot, new))).rowcount:
                    return True

    def prolong(self, slot: Slot, seconds: float) -> bool:
        """False if it is gone."""
        statement = update(rows).where(self._is_live(slot)).values(expires=time.time() + seconds)
        with self.transaction() as database:
            return database.execute(statement).rowcount == 1

    def remove_expired(self) -> None:
        removed = _REMOVED_AT_ONCE
        while removed == _REMOVED_AT_ONCE:
            with self.transaction() as database:
                removed = _remove_some_expired(database)

    def count(self, kind: str) -> int:
        query = select(func.count()).where(rows.c.kind == kind, rows.c.expires > time.time())
        with self.transaction() as database:
            return database.scalar(query) or 0

    def tie(self, secret: str, to: str, seconds: float) -> None:
        """Erasing the owner `to` then erases the owner `secret` as well. Neither can read the other's values."""
        owner = self._owner(secret)
        tie = Slot(to, _TIE, owner)
        self._upsert(self._row(tie, b"", seconds) | {"content": owner.encode()})

    def erase(self, secret: str) -> int:
        """Removes every value of this owner, and of those tied to it. Returns how many."""
        owner = self._owner(secret)
        ties = delete(rows).where(rows.c.owner == owner, rows.c.kind == _TIE).returning(rows.c.content)
        with self.transaction() as database:
            owners = [owner, *(tied.decode() for tied in database.scalars(ties).all())]
            return sum(database.execute(delete(rows).where(rows.c.owner == each)).rowcount for each in owners)

    def _upsert(self, *new: dict[str, Any]) -> None:
        upsert = postgresql.insert if self.engine.name == "postgresql" else sqlite.insert
        with self.transaction() as database:
            for row in new:
                database.execute(upsert(rows).values(row).on_conflict_do_update(index_elements=["id"], set_=row))

    def digest(self, *parts: str) -> str:
        """A name for something that must not be stored, and cannot be guessed without the deployment's key."""
        return self._derived("digest", *parts).hex()

    @contextmanager
    def transaction(self) -> Iterator[Connection]:
        try:
            with self.engine.begin() as connection:
                yield connection
        except DATABASE_FAULTS:
            raise Unavailable(UNREACHABLE) from None

    def _is_live(self, slot: Slot) -> ColumnElement[bool]:
        return and_(rows.c.id == self._id(slot), rows.c.expires > time.time())

    def _row(self, slot: Slot, value: bytes, seconds: float) -> dict[str, Any]:
        return {
            "id": self._id(slot),
            "owner": self._owner(slot.secret),
            "kind": slot.kind,
            "expires": time.time() + seconds,
            "content": self.seal(slot, value),
        }

    def seal(self, slot: Slot, value: bytes) -> bytes:
        nonce = os.urandom(_NONCE_BYTES)
        return nonce + self._cipher(slot).encrypt(nonce, isal_zlib.compress(value, 1), None)

    def unseal(self, slot: Slot, content: bytes | None) -> bytes | None:
        if content is None:
            return None
        return isal_zlib.decompress(self._cipher(slot).decrypt(content[:_NONCE_BYTES], content[_NONCE_BYTES:], None))

    def _owner(self, secret: str) -> str:
        return self._derived("owner", secret).hex()

    def _id(self, slot: Slot) -> str:
        return self._derived("id", slot.secret, slot.kind, slot.name).hex()

    def _cipher(self, slot: Slot) -> AESGCM:
        return AESGCM(self._derived("key", slot.secret, slot.kind, slot.name))

    def _derived(self, *parts: str) -> bytes:
        return hmac.digest(self._key, orjson.dumps(parts), "sha256")


def _remove_some_expired(database: Connection) -> int:
    has_expired = rows.c.expires <= time.time()
    some = select(rows.c.id).where(has_expired).limit(_REMOVED_AT_ONCE).correlate(None)
    # Asked again, since a row may be renewed between the choice and the deletion.
    return database.execute(delete(rows).where(rows.c.id.in_(some), has_expired)).rowcount
