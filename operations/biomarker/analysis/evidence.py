"""Stage 4: the four cited sections."""

from collections.abc import Sequence
from functools import lru_cache
from typing import Any

from msgspec import Struct

from biomarker.analysis.personalizer import name_for_patient
from biomarker.analysis.reasoner import absence, unconfirmed
from biomarker.analysis.report import FoundItem, MissingItem, Quote
from biomarker.analysis.retriever import Context, FoundExposure, FoundTest, WantedTest
from biomarker.chart.change import target
from biomarker.chart.chart import Chart
from biomarker.chart.citations import cite
from biomarker.graph.rules import Monitoring, Rule
from biomarker.graph.schema import Link
from biomarker.language.phrases import duration, inline, opening
from biomarker.value import unchecked

MOST_OTHER_CAUSES = 8
_found = unchecked(FoundItem)
_missing = unchecked(MissingItem)


class Evidence(Struct, frozen=True):
    """`found` is in the order of the context's exposures and then its tests."""

    found: tuple[FoundItem, ...]
    missing: tuple[MissingItem, ...]
    reference: tuple[MissingItem, ...]
    workup: tuple[MissingItem, ...]


def build_evidence(chart: Chart, context: Context, notes: Sequence[str]) -> Evidence:
    """`notes` say what each found item means for this patient."""
    found: list[FoundExposure | FoundTest] = [*context.exposures, *context.tests]
    return Evidence(
        found=tuple(_found_item(chart, each, note) for each, note in zip(found, notes, strict=True)),
        missing=tuple(missing_test(chart, wanted) for wanted in context.wanted if wanted.essential),
        reference=tuple(_other_cause(chart, link) for link in context.absent[:MOST_OTHER_CAUSES]),
        workup=tuple(missing_test(chart, wanted) for wanted in context.wanted if not wanted.essential),
    )


def _backing(chart: Chart, claim: Link | Rule | Monitoring | None, statement: str) -> dict[str, Any]:
    if not claim:
        return {"rationale": statement, "quotes": (), "source": None, "evidence": None}
    quotes = _quotes(statement, isinstance(claim, Link) and claim.verbatim, claim.seen)
    source = cite(chart.knowledge, claim.source)
    return {"rationale": statement, "quotes": quotes, "source": source, "evidence": claim.evidence}


@lru_cache(maxsize=4096)
def _quotes(statement: str, verbatim: bool, seen: bool) -> tuple[Quote, ...]:
    """They come from the knowledge alone, so all reports can share them."""
    return (Quote(text=statement, verbatim=verbatim, seen=seen),)


def _found_item(chart: Chart, found: FoundExposure | FoundTest, note: str) -> FoundItem:
    return _found_test(chart, found, note) if isinstance(found, FoundTest) else _found_exposure(chart, found, note)


def _found_exposure(chart: Chart, found: FoundExposure, note: str) -> FoundItem:
    return _found(
        key=target(found.link)[1],
        name=opening(found.exposure.name),
        type=found.kind,
        reference=found.exposure.reference,
        role=found.link.role,
        presumed=found.exposure.presumed,
        patient_name=name_for_patient(chart, found),
        personalized_rationale=note,
        **_backing(chart, found.link, found.link.mechanism),
    )


def _found_test(chart: Chart, found: FoundTest, note: str) -> FoundItem:
    entry = chart.knowledge.biomarkers[found.reading.key]
    return _found(
        key=found.reading.key,
        name=entry.name,
        type="observation",
        loinc=tuple(entry.loinc),
        reference=found.reading.reference,
        role=found.claim.role if isinstance(found.claim, Link) else "differential",
        presumed=found.reading.result.presumed,
        personalized_rationale=note,
        **_backing(chart, found.claim, found.why),
    )


def missing_test(chart: Chart, wanted: WantedTest) -> MissingItem:
    entry = chart.knowledge.biomarkers[wanted.key]
    if wanted.gap_type == "repeat_needed":
        how = f"Repeat {inline(entry.name)} on a fresh specimen."
    else:
        how = f"{'Repeat' if wanted.last else 'Measure'} {inline(entry.name)}, or file a recent result from elsewhere."
    if isinstance(wanted.claim, Monitoring):
        how += f" It is usually checked at least every {duration(wanted.claim.every).removeprefix('1 ')}."
        if wanted.claim.first_within:
            how += f" The first check is due within {duration(wanted.claim.first_within)} of starting."
    is_absent = chart.can_rule_out("observation") and not unconfirmed(chart, wanted)
    return _missing(
        key=wanted.key,
        name=entry.name,
        type="observation",
        loinc=tuple(entry.loinc),
        state="inferred_absent" if is_absent else "unknown",
        how_to_close=how,
        personalized_rationale=absence(chart, wanted),
        **_backing(chart, wanted.claim, wanted.why),
    )


def _other_cause(chart: Chart, link: Link) -> MissingItem:
    kind, key = target(link)
    part = "problem list" if kind == "condition" else "medication list"
    if not chart.can_rule_out(kind):
        standing = f"The {part} {'is empty' if chart.was_read(kind) else 'could not be read in full'}."
    elif chart.exposures.ever(kind, key):
        standing = f"It is on the {part}, but was not in force at collection."
    else:
        standing = f"It is not among the coded entries of the {part} that were in force."
    if kind == "medication" and key in chart.exposures.allergies:
        standing += " It is recorded as an allergy, which is not exposure."
    return _missing(
        key=key,
        name=chart.knowledge.concept(kind, key).name,
        type=kind,
        state="inferred_absent" if chart.can_rule_out(kind) else "unknown",
        how_to_close=f"Ask the patient, and add it to the {part} if it applies.",
        personalized_rationale=standing,
        **_backing(chart, link, link.mechanism),
    )
