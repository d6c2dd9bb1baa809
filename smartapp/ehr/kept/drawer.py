"""What was read by the queries on one resource type. Its bytes are a stored format, which any release may discard."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from threading import Lock
from typing import Self

import orjson

from biomarker.fhir.elements import reference_to
from biomarker.value import Json
from smartapp.ehr.kept.listing import Listing

FORMAT = 1
MOST_BYTES = 32 * 2**20
# Each new day and each `asOf` adds queries. The oldest go.
MOST_QUERIES = 1200


@dataclass(repr=False)
class Drawer:
    """Entries are held as JSON, so that only those in use are parsed and no reader can change another's."""

    # It keeps its first expiry, so nothing in it outlasts the stated time.
    until: float
    listings: dict[str, Listing] = field(default_factory=dict)
    entries: dict[str, bytes] = field(default_factory=dict)
    is_changed: bool = False
    _size: int = 0
    _lock: Lock = field(default_factory=Lock)

    @classmethod
    def opened(cls, content: bytes) -> Self:
        head, *lines = content.split(b"\n")
        until, listed, stamps = orjson.loads(head)
        listings = {
            query: Listing(digest, tuple(matches), tuple(included)) for query, digest, matches, included in listed
        }
        return cls(until, listings, dict(zip(stamps, lines, strict=True)), _size=len(content))

    def packed(self) -> bytes:
        """Without the versions that no query gives any more."""
        with self._lock:
            listings = list(self.listings.items())[-MOST_QUERIES:]
            in_use = {stamp for _, listing in listings for stamp in listing.stamps}
            entries = {stamp: entry for stamp, entry in self.entries.items() if stamp in in_use}
        listed = [(query, one.digest, one.matches, one.included) for query, one in listings]
        return b"\n".join([orjson.dumps([self.until, listed, list(entries)]), *entries.values()])

    def note(self, query: str, listing: Listing) -> None:
        with self._lock:
            before = self.listings.pop(query, None)
            self.listings[query] = listing
            self.is_changed |= before is None or before.digest != listing.digest

    def add(self, stamp: str, entry: Json) -> None:
        """A full drawer takes no more, and what it lacks is read each time."""
        if stamp in self.entries or self._size >= MOST_BYTES:
            return
        try:
            content = orjson.dumps({name: entry[name] for name in ("fullUrl", "resource") if name in entry})
        except orjson.JSONEncodeError:
            # It is nested too deeply.
            return
        with self._lock:
            self.entries[stamp] = content
            self._size += len(content)
            self.is_changed = True

    def entries_of(self, stamps: Iterable[str]) -> list[Json]:
        entries: list[Json] = orjson.loads(b"[%b]" % b",".join([self.entries[stamp] for stamp in stamps]))
        return entries


def as_entry(resource: Json, base_url: str) -> Json:
    return {"fullUrl": f"{base_url}/{reference_to(resource)}", "resource": resource}
