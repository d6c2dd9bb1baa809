"""Codings under one name per code system, and a site's ConceptMaps."""

import re
from collections import defaultdict
from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple

from msgspec import Struct

from biomarker.record.fields import RecordError, child, objects, remembering, text
from biomarker.value import Json

LOINC = "http://loinc.org"
SNOMED = "http://snomed.info/sct"
RXNORM = "http://www.nlm.nih.gov/research/umls/rxnorm"
ATC = "http://www.whocc.no/atc"
ICD10 = "http://hl7.org/fhir/sid/icd-10"
ICD9 = "http://hl7.org/fhir/sid/icd-9-cm"
PCS = "http://www.cms.gov/Medicare/Coding/ICD10"
ICD9_PROCEDURE = "urn:oid:2.16.840.1.113883.6.104"

# Converters keep OIDs and HL7 v2 names, and countries and hospitals publish ICD and ATC under their own URLs.
SYSTEM_NAMES = {
    LOINC: r"(https?://)?(www\.)?loinc(\.org)?/?|ln|(urn:oid:)?2\.16\.840\.1\.113883\.6\.1",
    SNOMED: r"https?://snomed\.info/sct(/.*)?|sct|snomed(-?ct)?|(urn:oid:)?2\.16\.840\.1\.113883\.6\.96",
    RXNORM: r"(.*/)?rxnorm/?|(urn:oid:)?2\.16\.840\.1\.113883\.6\.88",
    ATC: r"(.*/)?atc/?|(urn:oid:)?2\.16\.840\.1\.113883\.6\.73",
    PCS: r"(?=.*(pcs|procedure|cms\.gov)).*icd-?10.*|i10p|(urn:oid:)?2\.16\.840\.1\.113883\.6\.4",
    ICD9_PROCEDURE: r"(?=.*procedure).*icd-?9.*|i9cp|(urn:oid:)?2\.16\.840\.1\.113883\.6\.104",
    ICD10: r"(?!.*(pcs|procedure)).*icd-?10.*|i10c?|(urn:oid:)?2\.16\.840\.1\.113883\.6\.(3|90)",
    ICD9: r"(?!.*procedure).*icd-?9.*|i9c?|(urn:oid:)?2\.16\.840\.1\.113883\.6\.(2|103)",
}


class Coding(NamedTuple):
    system: str
    code: str


@lru_cache(maxsize=512)
def canonical_system(system: str) -> str:
    if len(system) > 200:
        return system
    return next((name for name, names in SYSTEM_NAMES.items() if re.fullmatch(names, system, re.I)), system)


@lru_cache(maxsize=4096)
def is_loinc(code: str) -> bool:
    """By its form and its check digit, so that a local number or a typing error is not taken for one."""
    if not re.fullmatch(r"[0-9]{1,7}-[0-9]", code):
        return False
    digits = [int(digit) for digit in reversed(code.replace("-", ""))]
    return (sum(digits[::2]) + sum(sum(divmod(2 * digit, 10)) for digit in digits[1::2])) % 10 == 0


def loinc_codes(codings: Iterable[Coding]) -> list[str]:
    return [code for system, code in codings if system == LOINC and is_loinc(code)]


def codings(concept: Json) -> list[Coding]:
    return [
        Coding(canonical_system(text(coding.get("system")) or ""), code)
        for coding in objects(concept.get("coding"))
        if (code := text(coding.get("code")))
    ]


def codes(concepts: object) -> set[str]:
    """The bare codes of one or several CodeableConcepts whose system is not in doubt."""
    return {
        code
        for concept in objects(concepts)
        for coding in objects(concept.get("coding"))
        if (code := text(coding.get("code")))
    }


def labels(concept: Json) -> list[str]:
    names = [concept.get("text"), *(coding.get("display") for coding in objects(concept.get("coding")))]
    return [label for name in names if (label := text(name))]


class Concept(Struct, frozen=True, gc=False, cache_hash=True):
    """A CodeableConcept. All entries that have it share one, so what follows from it is worked out once for them."""

    codings: tuple[Coding, ...]
    names: tuple[str, ...] = ()


@remembering
def _as_written(concept: object) -> Concept:
    return Concept(tuple(codings(child(concept))), tuple(dict.fromkeys(labels(child(concept)))))


class _Group(NamedTuple):
    target_system: str
    # Each code's `target` element, as it was written.
    targets: dict[str | None, object]


class CodeMap:
    """Adds the standard coding for a local one. Only an unconditional, single, equivalent target is trusted."""

    def __init__(self, concept_maps: Iterable[Json]) -> None:
        # A map is read for every analysis and a record uses little of it, so its elements are only indexed here.
        self._groups: dict[str, list[_Group]] = defaultdict(list)
        self._translated: dict[Concept, Concept] = {}
        for concept_map in concept_maps:
            if not isinstance(concept_map, dict) or concept_map.get("resourceType") != "ConceptMap":
                raise RecordError("A concept map must be a FHIR ConceptMap resource.")
            for group in objects(concept_map.get("group")):
                source = text(group.get("source")) or text(concept_map.get("sourceUri")) or ""
                target = text(group.get("target")) or text(concept_map.get("targetUri"))
                if not target:
                    raise RecordError("A group of the ConceptMap names no target code system.")
                targets: dict[str | None, object] = {}
                for element in objects(group.get("element")):
                    code, written = text(element.get("code")), element.get("target")
                    targets[code] = [*objects(targets[code]), *objects(written)] if code in targets else written
                self._groups[canonical_system(source)].append(_Group(canonical_system(target), targets))

    def read(self, concept: object) -> Concept:
        own = _as_written(concept)
        if not self._groups:
            return own
        if own not in self._translated:
            mapped = (
                target for coding in own.codings if coding.system in self._groups for target in self._find(coding)
            )
            self._translated[own] = Concept((*own.codings, *mapped), own.names)
        return self._translated[own]

    def translate(self, concept: Json) -> tuple[Coding, ...]:
        return self.read(concept).codings

    def _find(self, source: Coding) -> list[Coding]:
        found = {
            Coding(group.target_system, code)
            for group in self._groups[source.system]
            for match in objects(group.targets.get(source.code))
            if (code := text(match.get("code"))) and _is_equivalent(match)
        }
        return sorted(found) if len({each.system for each in found}) == len(found) else []


def _is_equivalent(target: Json) -> bool:
    relation = target.get("equivalence") or target.get("relationship") or "equivalent"
    return relation in ("equivalent", "equal") and not target.get("dependsOn")
