"""One call's use of a patient's kept copy. Nothing comes from it that the server has not just listed for this token."""

import time
from collections.abc import Collection, Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass
from threading import Lock
from urllib.parse import urlencode

from biomarker.fhir.lifecycle import STANDING
from biomarker.value import Json
from smartapp.ehr.client import FhirClient
from smartapp.ehr.kept.drawer import FORMAT, Drawer, as_entry
from smartapp.ehr.kept.listers import ByElements, ByOperation
from smartapp.ehr.kept.listing import Listing
from smartapp.ehr.kept.pages import KeptSearch
from smartapp.errors import FhirError
from smartapp.runtime.activity import activity
from smartapp.smart.caller import Caller
from smartapp.store.kept_records import Shelf

# With any other of the common parameters, a search may give part of a resource or something that is no list.
_LISTABLE = ("_id", "_sort", "_include", "_revinclude")


@dataclass(repr=False)
class Reading:
    """A query that was answered, and the digest of its answer if that is known."""

    query: str
    digest: str | None = None


class KeptRecord:
    """Stands between a client and its server. `reader` names who is reading, and with which rights."""

    def __init__(
        self, client: FhirClient, patient_id: str, shelf: Shelf, reader: str, lister: ByOperation | ByElements
    ) -> None:
        self.client = client
        self.shelf = shelf
        self.reader = reader
        self.lister = lister
        # All that this call has read so far, and whose records that was.
        self.readings: list[Reading | KeptSearch] = []
        self.patients = {patient_id}
        self.written_types: set[str] = set()
        # Asked for in one go. Each is used once, so that reading something again asks again.
        self.listed_ahead: dict[str, Listing] = {}
        # Further values for the shelf, by name.
        self.memos: dict[str, bytes] = {}
        self._drawers: dict[str, Drawer] = {}
        self._opening = Lock()
        self._activity = activity()

    def holds_results(self) -> bool:
        return self.shelf.holds(self._drawer_name("Observation"))

    def search(
        self, resource_type: str, parameters: Mapping[str, str | list[str]], is_read: bool = True
    ) -> Iterator[Json]:
        query = f"{resource_type}?{urlencode(parameters, doseq=True)}"
        if any(name.startswith("_") and name not in _LISTABLE for name in parameters):
            self.readings.append(Reading(query))
            yield from self.client.search_afresh(resource_type, parameters)
            return
        drawer = self._drawer(resource_type)
        search = KeptSearch(self.client, drawer, self.lister.stamp_of, query, resource_type, dict(parameters), is_read)
        self.readings.append(search)
        ahead = self.listed_ahead.get(query)
        try:
            for page in search.pages(self._listing(query, drawer)):
                if resource_type in STANDING and (ahead is None or ahead.digest != search.digest):
                    self._forget_the_records_listings()
                if isinstance(patient_id := parameters.get("patient"), str):
                    self.note_patients([patient_id.removeprefix("Patient/")])
                yield page
        except FhirError:
            search.digest = None
            raise

    def read(self, resource_type: str, resource_id: str) -> Json:
        """Asking about one resource costs as much as reading it, so only what was listed ahead comes from the copy."""
        reading = Reading(f"{resource_type}/{resource_id}")
        self.readings.append(reading)
        drawer, listed = self._drawer(resource_type), self.listed_ahead.pop(reading.query, None)
        held = drawer.listings.get(reading.query)
        if listed and held and listed.digest == held.digest and held.matches[0] in drawer.entries:
            resource: Json = drawer.entries_of(held.matches)[0]["resource"]
        else:
            resource = self.client.read_afresh(resource_type, resource_id)
        if stamp := self.lister.stamp_of(resource):
            listing = Listing.of([stamp])
            drawer.add(stamp, as_entry(resource, self.client.public_url))
            drawer.note(reading.query, listing)
            reading.digest = listing.digest
        if resource_type == "Patient":
            self.note_patients([resource_id])
        return resource

    def note_patients(self, patient_ids: Collection[str]) -> None:
        """What comes from the copy is audited as if it had been read."""
        self.patients.update(patient_ids)
        self._activity.patients.update(patient_ids)

    def before_writing(self, resource_types: Collection[str]) -> None:
        self.written_types.update(resource_types)
        self.listed_ahead.clear()

    def finish(self) -> None:
        """Stores what changed. What the call wrote is read back first, as the server may have altered it."""
        searches = (each for each in list(self.readings) if isinstance(each, KeptSearch))
        again = {each.query: each for each in searches if each.resource_type in self.written_types}
        with suppress(FhirError):
            for search in again.values():
                if "_id" not in search.parameters:
                    for _ in self.search(search.resource_type, search.parameters, is_read=False):
                        pass
        drawers = dict(self._drawers)
        if not any(drawer.entries for drawer in drawers.values()):
            # An id that gave nothing may be no patient's, and gets no key.
            return
        changed = {name: drawer for name, drawer in drawers.items() if drawer.is_changed}
        values = {name: (drawer.packed(), drawer.until) for name, drawer in changed.items()}
        until = time.time() + self.shelf.seconds
        values |= {name: (memo, until) for name, memo in self.memos.items()}
        self.shelf.put(values, about=set(self.patients))

    def _forget_the_records_listings(self) -> None:
        """The record must be no older than the stored results that it may replace. Other stored results may be."""
        for query in list(self.listed_ahead):
            if query.partition("?")[0] not in STANDING:
                self.listed_ahead.pop(query, None)

    def _listing(self, query: str, drawer: Drawer) -> Listing | None:
        """None where the server cannot tell, or where reading all of it is as quick."""
        held = drawer.listings.get(query)
        known = [held.digest] if held and held.digest else []
        listing = self.listed_ahead.pop(query, None)
        # Without the operation, listing a search that was never read to its end might take longer than reading did.
        if listing is None and drawer.entries and (known or isinstance(self.lister, ByOperation)):
            listing = self.lister.list([query], known).get(query)
        if listing is None or listing.is_spelt_out:
            return listing
        if listing.digest in known:
            return held
        listing = self.lister.list([query], []).get(query) if drawer.entries else None
        return listing if listing and listing.is_spelt_out else None

    def _drawer_name(self, resource_type: str) -> str:
        # Our server gives all who may see a version the same content. Another may mask elements for some readers.
        return f"drawer {FORMAT} {resource_type} {'' if isinstance(self.lister, ByOperation) else self.reader}"

    def _drawer(self, resource_type: str) -> Drawer:
        name = self._drawer_name(resource_type)
        with self._opening:
            if name not in self._drawers:
                content = self.shelf.get(name)
                self._drawers[name] = Drawer.opened(content) if content else Drawer(time.time() + self.shelf.seconds)
            return self._drawers[name]


def reader_name(caller: Caller) -> str:
    """It stays the same when the token is renewed."""
    return ascii((caller.identity, caller.may_be_patient, sorted(map(ascii, caller.scopes))))
