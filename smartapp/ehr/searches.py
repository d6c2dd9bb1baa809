"""The searches and reads for one patient id, each with the fallback that a stricter server needs."""

from collections.abc import Collection, Iterable, Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass
from textwrap import wrap

from biomarker import Unread
from biomarker.record.kinds import KINDS
from biomarker.record.model import UNSOUGHT, OutOfReach
from biomarker.value import Json
from smartapp.ehr.client import FhirClient, Rejected, objects, resources_in
from smartapp.ehr.outcomes import HELD_BACK, faults, shortfall, without_outcomes
from smartapp.ehr.parallel import interleave
from smartapp.errors import BadGateway, FhirError, Forbidden, Gone, NotFound, Unauthorized
from smartapp.smart.caller import Caller

Part = Json | Unread

MAX_SINGLE_READS = 1000
# Stands in for a resource type among what is unread, since these Observations are no laboratory results.
PREGNANCY = "PregnancyStatus"
PREGNANCY_AND_HEIGHT = "http://loinc.org|82810-3,http://loinc.org|8302-2"

UNCATEGORISED = Unread(UNSOUGHT, "Results that lack the laboratory category could not be searched for in full.")

_FEW_ENCOUNTERS = 16
_FEW_MEDICATIONS = 2
# Keeps a URL under the 4 kB that the strictest servers allow.
_LONGEST_ID_LIST = 3000
# Errors inside a searchset by which a server refuses the query itself.
_REFUSALS = ("required", "not-supported", "invalid")
NO_SCOPE = "The token's scopes do not allow it."
_NOT_OFFERED = "The FHIR server does not offer them."


@dataclass(frozen=True)
class Searches:
    """With a `caller`, nothing beyond its scopes is asked for."""

    client: FhirClient
    patient_id: str
    caller: Caller | None = None

    def may(self, resource_type: str, letter: str) -> bool:
        return self.caller is None or self.caller.allows(resource_type, letter, self.patient_id)

    def context(self, resource_type: str) -> Iterator[Part]:
        """All of a type that the analysis can go without, with what those resources point to."""
        return self.optional(resource_type, self.with_targets(resource_type))

    def with_targets(self, resource_type: str, **parameters: str | list[str]) -> Iterator[Part]:
        refers_to = KINDS[resource_type].refers_to if resource_type in KINDS else None
        if not refers_to:
            return self.pages(resource_type, **parameters)
        return self._with_targets(self._pages_including(resource_type, refers_to[1], parameters), *refers_to)

    def if_granted(self, resource_type: str, parts: Iterator[Part]) -> Iterator[Part]:
        """For an optional kind. What the site will never give is no hole in the record, but a failure is one."""
        if not self.may(resource_type, "s") or not self.client.offers(resource_type):
            yield OutOfReach(*self._out_of_reach(resource_type))
            return
        try:
            for part in parts:
                is_withheld = isinstance(part, Unread) and part.reason in (NO_SCOPE, HELD_BACK, _NOT_OFFERED)
                yield OutOfReach(resource_type, NO_SCOPE) if is_withheld else part
        except (Forbidden, NotFound, Rejected, Unauthorized) as error:
            yield OutOfReach(*self.failed(resource_type, error))
        except FhirError as error:
            yield self.failed(resource_type, error)

    def optional(self, resource_type: str, parts: Iterator[Part]) -> Iterator[Part]:
        if not self.may(resource_type, "s"):
            yield self._out_of_reach(resource_type)
            return
        try:
            yield from parts
        except FhirError as error:
            yield self.failed(resource_type, error)

    def failed(self, resource_type: str, error: FhirError) -> Unread:
        if isinstance(error, Unauthorized):
            # Some servers answer 401 for a missing scope. If the token itself has expired, this raises.
            self.client.read("Patient", self.patient_id)
        is_absent = isinstance(error, NotFound) and not self.client.offers(resource_type)
        return Unread(resource_type, _NOT_OFFERED if is_absent else error.message)

    def pages(self, resource_type: str, **parameters: str | list[str]) -> Iterator[Part]:
        given, promised = 0, None
        for page in self.client.search(resource_type, {"patient": self.patient_id, **parameters}):
            rest = without_outcomes(page)
            if rest is page:
                yield page
            else:
                yield from _with_its_outcomes(page, rest, resource_type)
            given += len(objects(page.get("entry")))
            promised = page.get("total")
        if isinstance(promised, int) and promised > given:
            yield Unread(resource_type, "The FHIR server counted more than it gave.")

    def pregnancy(self) -> Iterator[Part]:
        for part in self.optional("Observation", self.pages("Observation", code=PREGNANCY_AND_HEIGHT)):
            yield Unread(PREGNANCY, part.reason) if isinstance(part, Unread) else part

    def newest_first(self, **parameters: str | list[str]) -> Iterator[Part]:
        """Observations, in the server's own order if it refuses to sort them."""
        return or_else(self.pages("Observation", **parameters, _sort="-date"), self.pages("Observation", **parameters))

    def specimens(self, references: Iterable[str], at_hand: Collection[str]) -> Iterator[Part]:
        """A Specimen need not name a patient, and then no search for the patient finds it. `at_hand` are ids."""
        named = {self.client.local_id(reference, "Specimen") for reference in references}
        wanted = sorted(one for one in named if one and one not in at_hand)
        if len(wanted) > MAX_SINGLE_READS:
            yield _too_many("Specimen")
        elif wanted:
            yield from self._targets("Specimen", wanted)

    def _out_of_reach(self, resource_type: str) -> Unread:
        return Unread(resource_type, NO_SCOPE if self.client.offers(resource_type) else _NOT_OFFERED)

    def _pages_including(
        self, resource_type: str, target_type: str, parameters: Mapping[str, str | list[str]]
    ) -> Iterator[Part]:
        plain = self.pages(resource_type, **parameters)
        if not self.may(target_type, "r"):
            return plain
        return or_else(
            self.pages(resource_type, **parameters, _include=f"{resource_type}:{target_type.lower()}"), plain
        )

    def _with_targets(self, parts: Iterator[Part], element: str, target_type: str) -> Iterator[Part]:
        """The matches, then what they name and the server did not include, then what those name, as mixtures do."""
        named: set[str] = set()
        handled: set[str] = set()
        reads = 0
        while True:
            for part in parts:
                resources = resources_of(part)
                references = {reference for each in resources for reference in _references_in(each, element)}
                named.update(filter(None, (self.client.local_id(each, target_type) for each in references)))
                handled.update(str(each.get("id")) for each in resources if each.get("resourceType") == target_type)
                yield part
            wanted = sorted(named - handled)
            if not wanted:
                return
            reads += len(wanted)
            if reads > MAX_SINGLE_READS:
                yield _too_many(target_type)
                return
            handled.update(wanted)
            parts = self._targets(target_type, wanted)

    def _targets(self, resource_type: str, ids: list[str]) -> Iterator[Part]:
        if not self.may(resource_type, "r"):
            # An encounter only refines a date, so the record is whole without it.
            if resource_type != "Encounter":
                yield self._out_of_reach(resource_type)
            return
        parts = self._one_by_one(resource_type, ids)
        if resource_type == "Encounter" and len(ids) > _FEW_ENCOUNTERS and self.may(resource_type, "s"):
            parts = or_else(self.pages(resource_type), parts)
        elif resource_type == "Medication" and len(ids) > _FEW_MEDICATIONS and self.may(resource_type, "s"):
            parts = self._by_id(resource_type, ids)
        try:
            yield from parts
        except FhirError as error:
            yield self.failed(resource_type, error)

    def _by_id(self, resource_type: str, ids: list[str]) -> Iterator[Part]:
        """A server may refuse or ignore the search, so only its first page is read, and what that lacks by itself."""
        lacking = set(ids)
        with suppress(Forbidden, NotFound, Rejected, Unauthorized):
            for some in wrap(" ".join(ids), _LONGEST_ID_LIST, break_on_hyphens=False):
                page = next(self.client.search(resource_type, {"_id": some.replace(" ", ",")}))
                for resource in of_type([page], resource_type):
                    if str(resource.get("id")) in lacking:
                        lacking.remove(str(resource["id"]))
                        yield resource
        yield from self._one_by_one(resource_type, sorted(lacking))

    def _one_by_one(self, resource_type: str, ids: list[str]) -> Iterator[Part]:
        return interleave([self._target(resource_type, one) for one in ids], self.client.seconds_left)

    def _target(self, resource_type: str, resource_id: str) -> Iterator[Part]:
        try:
            yield self.client.read(resource_type, resource_id)
        except (NotFound, Gone) as error:
            # A dangling reference is a fault of the record, not of the read. A proxy's 404 does not show one.
            if error.is_unexplained:
                raise


def _with_its_outcomes(page: Json, rest: Json, resource_type: str) -> Iterator[Part]:
    """`rest` is the page without them."""
    errors = faults(page)
    has_matches = bool(of_type([page], resource_type))
    if "required" in errors or (not has_matches and any(code in _REFUSALS for code in errors)):
        raise Rejected(f"The FHIR server does not take the parameters of the search for {resource_type}.")
    yield rest
    if errors:
        raise BadGateway(f"The FHIR server reported an error inside the search for {resource_type}.")
    if reason := shortfall(page):
        yield Unread(resource_type, reason)


def _references_in(resource: Json, element: str) -> list[str]:
    """That of the element, and those of any ingredients."""
    links = [resource.get(element)]
    if "contained" in resource or "ingredient" in resource:
        products = [resource, *objects(resource.get("contained"))]
        links += [item.get("itemReference") for one in products for item in objects(one.get("ingredient"))]
    return [str(link.get("reference")) for link in links if isinstance(link, dict)]


def resources_of(part: Part) -> list[Json]:
    """The resource itself and, for a page, those in it."""
    return [] if isinstance(part, Unread) else [part, *resources_in(part)]


def of_type(parts: Iterable[Part], resource_type: str) -> list[Json]:
    return [found for part in parts for found in resources_of(part) if found.get("resourceType") == resource_type]


def is_unread(part: Part, resource_type: str) -> bool:
    return isinstance(part, Unread) and part.resource_type == resource_type


def specimen_of(resource: Json) -> str | None:
    specimen = resource.get("specimen")
    reference = specimen.get("reference") if isinstance(specimen, dict) else None
    return reference if isinstance(reference, str) else None


def or_else(preferred: Iterator[Part], fallback: Iterator[Part]) -> Iterator[Part]:
    """Turns to the fallback if the server refuses the very first request."""
    try:
        yield next(preferred)
    except (Rejected, Forbidden):
        yield from fallback
    else:
        yield from preferred


def _too_many(resource_type: str) -> Unread:
    return Unread(resource_type, f"More than {MAX_SINGLE_READS} would have to be read one by one.")
