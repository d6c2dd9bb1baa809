"""The pages of one search, from the drawer where it holds the listed versions and from the server where not."""

from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass, field

from biomarker.value import Json
from smartapp.ehr.client import FhirClient, objects
from smartapp.ehr.kept.drawer import Drawer, as_entry
from smartapp.ehr.kept.listers import Tally, is_last
from smartapp.ehr.kept.listing import Listing, type_and_id
from smartapp.errors import FhirError

# Keeps a URL well under the 4 kB that the strictest servers allow.
_IDS_PER_SEARCH = 40
_MOST_SINGLE_READS = 20
# Past these, the server's own paging is quicker than asking by id.
_FEW_MISSING, _MOST_MISSING = 80, 5000


@dataclass(repr=False)
class KeptSearch:
    client: FhirClient
    drawer: Drawer
    stamp_of: Callable[[Json], str | None]
    query: str
    resource_type: str
    parameters: Mapping[str, str | list[str]]
    # False where the search is only run to fill the drawer. Its kept pages then come empty.
    is_read: bool = True
    # Of all that the search gives. None while that is unknown, or if the pages may have shown something else.
    digest: str | None = None
    _fetched: dict[str, Json] = field(default_factory=dict)

    def pages(self, listing: Listing | None) -> Iterator[Json]:
        """A page is fetched only when it is asked for, since a reader may want just the newest."""
        if listing is None:
            yield from self._from_server(None, ())
            return
        self.digest = listing.digest
        # No list says which match an included resource belongs to, so they all go on one page.
        size = len(listing.stamps) if listing.included else self.client.page_size
        for start in range(0, len(listing.matches) or 1, size):
            matches = listing.matches[start : start + size]
            if not (self._is_worth_asking_by_id(listing, matches, start) and self._gather(matches, listing.included)):
                yield from self._from_server(listing, set(listing.matches[:start]))
                return
            self.drawer.note(self.query, listing)
            entries = self._entries(matches, "match") + self._entries(listing.included, "include")
            links = [{"relation": "next"}] if start + size < len(listing.matches) else []
            yield {"resourceType": "Bundle", "type": "searchset", "link": links, "entry": entries}

    def _from_server(self, listing: Listing | None, given: Collection[str]) -> Iterator[Json]:
        tally = Tally(self.resource_type, self.stamp_of)
        listed = set(listing.stamps if listing else ())
        for page in self.client.search_afresh(self.resource_type, self.parameters):
            stamped = tally.add(page)
            for stamp, entry in stamped:
                self.drawer.add(stamp, entry)
            if not tally.is_sound or any(stamp not in listed for stamp, _ in stamped):
                self.digest = None
            if tally.is_sound:
                # What has arrived is kept even if the reader stops here.
                so_far = tally.listing() if is_last(page) else Listing("", tuple(tally.matches), tuple(tally.included))
                self.drawer.note(self.query, so_far)
                if is_last(page):
                    self.digest = so_far.digest if set(given) <= set(so_far.matches) else None
            repeated = {id(entry) for stamp, entry in stamped if stamp in given}
            fresh = [entry for entry in objects(page.get("entry")) if id(entry) not in repeated]
            yield page | {"entry": fresh} if repeated else page

    def _is_worth_asking_by_id(self, listing: Listing, matches: Sequence[str], start: int) -> bool:
        most_missing = _MOST_MISSING if start else min(_MOST_MISSING, len(listing.matches) // 2)
        return len(self._missing(matches)) <= _FEW_MISSING or len(self._missing(listing.matches)) <= most_missing

    def _gather(self, matches: Sequence[str], included: Sequence[str]) -> bool:
        """False if a listed version cannot be had, as when it has changed again since."""
        ids = [type_and_id(stamp)[1] for stamp in self._missing(matches)]
        try:
            for start in range(0, len(ids), _IDS_PER_SEARCH):
                by_id = {**self.parameters, "_id": ",".join(ids[start : start + _IDS_PER_SEARCH])}
                for page in self.client.search_afresh(self.resource_type, by_id, is_trial=True):
                    self._take(page)
                if not self._missing(matches):
                    # A server that ignores `_id` has given them all at once.
                    break
            # A changed match has brought its own. These changed by themselves.
            alone = self._missing(included)
            if len(alone) > _MOST_SINGLE_READS:
                return False
            for stamp in alone:
                resource = self.client.read_afresh(*type_and_id(stamp), is_trial=True)
                self._take({"entry": [as_entry(resource, self.client.public_url)]})
        except FhirError:
            return False
        return not self._missing([*matches, *included])

    def _take(self, page: Json) -> None:
        for stamp, entry in Tally(self.resource_type, self.stamp_of).add(page):
            self.drawer.add(stamp, entry)
            if stamp not in self.drawer.entries:
                self._fetched[stamp] = entry

    def _missing(self, stamps: Sequence[str]) -> list[str]:
        return [stamp for stamp in stamps if stamp not in self.drawer.entries and stamp not in self._fetched]

    def _entries(self, stamps: Sequence[str], mode: str) -> list[Json]:
        if not self.is_read:
            return []
        kept = iter(self.drawer.entries_of([stamp for stamp in stamps if stamp not in self._fetched]))
        entries = [self._fetched[stamp] if stamp in self._fetched else next(kept) for stamp in stamps]
        search = {"mode": mode}
        for stamp, entry in zip(stamps, entries, strict=True):
            self._fetched.pop(stamp, None)
            entry["search"] = search
        return entries
