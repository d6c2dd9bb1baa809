"""Counts the laboratory codes that the knowledge does not know, over any number of patients."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Any

from biomarker.chart.series import key_for
from biomarker.fhir.elements import tidy
from biomarker.graph.knowledge import Knowledge
from biomarker.language.phrases import bounds, counted, label, with_unit
from biomarker.measures.ranges import Interval
from biomarker.record.codes import LOINC, CodeMap, Coding, codes, is_loinc, labels
from biomarker.record.entries import Entries
from biomarker.record.fields import child
from biomarker.record.model import RETRACTED, Result, Unread
from biomarker.record.observations import ResultReader
from biomarker.record.shapes import Observation, shaped
from biomarker.value import Json

MOST_SHOWN = 4

_INSTRUCTIONS = (
    'To map a test, add its LOINC code to its target, as in "code": "2823-3". A target without a code maps nothing. '
    "Check the specimen and the unit first: blood and urine tests share names."
)


@dataclass
class Usage:
    """What helps to tell which test a code is. It holds no patient's value."""

    results: int = 0
    names: Counter[str] = field(default_factory=Counter)
    units: Counter[str] = field(default_factory=Counter)
    ranges: Counter[tuple[Interval, str | None]] = field(default_factory=Counter)
    specimens: Counter[str] = field(default_factory=Counter)

    def add(self, result: Result) -> None:
        self.results += 1
        self.names.update(filter(None, [result.label]))
        self.units[(result.amount.unit or "no unit") if result.amount else "no number"] += 1
        self.ranges.update(
            (found.interval, found.unit) for found in result.ranges[:1] if found.interval != (None, None)
        )

    @property
    def name(self) -> str | None:
        return next((label(name) for name, _ in _ranked(self.names)), None)

    def describe(self) -> str:
        facts = {
            "Units": [f"{label(unit)} ({count})" for unit, count in _ranked(self.units)],
            "Specimens": [label(name) for name, _ in _ranked(self.specimens)[:MOST_SHOWN]],
            "Ranges": [label(with_unit(bounds(span), unit)) for (span, unit), _ in _ranked(self.ranges)[:MOST_SHOWN]],
            "Also named": [label(name) for name, _ in _ranked(self.names)[1:MOST_SHOWN]],
        }
        told = [f"{title}: {', '.join(values)}." for title, values in facts.items() if values]
        return " ".join([f"{counted(self.results, 'result')}.", *told])


@dataclass
class Census:
    known: int = 0
    uncoded: int = 0
    # Codes that a ConceptMap can mend, and sound LOINC codes that only more knowledge can.
    local: dict[Coding, Usage] = field(default_factory=lambda: defaultdict(Usage))
    outside_knowledge: dict[Coding, Usage] = field(default_factory=lambda: defaultdict(Usage))
    # Given as LOINC, by the laboratory or by a map, but with the wrong form or check digit.
    mistyped: set[str] = field(default_factory=set)
    unread: list[Unread] = field(default_factory=list)

    def concept_map(self) -> Json:
        groups: dict[str, list[Json]] = defaultdict(list)
        for (system, code), usage in by_frequency(self.local):
            target = {"equivalence": "equivalent", "comment": usage.describe()}
            groups[system].append({"code": code, "display": usage.name, "target": [target]})
        concept_map = {
            "resourceType": "ConceptMap",
            "name": "LocalLaboratoryCodes",
            "status": "draft",
            "description": _INSTRUCTIONS,
            "group": [{"source": system, "target": LOINC, "element": found} for system, found in groups.items()],
        }
        return dict(tidy(concept_map))


def take_census(source: Iterable[Json | Unread], knowledge: Knowledge, concept_maps: Iterable[Json] = ()) -> Census:
    entries, reader = Entries(), ResultReader(CodeMap(concept_maps))
    census = Census(unread=entries.unread)
    seen: set[int] = set()
    specimen_types: dict[str, str] = {}
    sampled: list[tuple[Usage, str]] = []
    for entry in entries.walk(source):
        if entry.type == "Specimen":
            kind = child(entry.resource.get("type"))
            specimen_types[entry.reference] = next(iter(labels(kind) or sorted(codes(kind))), "")
        for result in reader.read(entry, shaped(entry.resource, Observation)) if entry.type == "Observation" else ():
            # Exports overlap, and ids repeat between patients' files.
            identity = hash((entry.subject, result.reference, result.codings))
            if identity in seen or result.status in RETRACTED:
                continue
            seen.add(identity)
            if usage := _usage_of(result, census, knowledge):
                usage.add(result)
                if result.specimen:
                    sampled.append((usage, result.specimen))
    for usage, specimen in sampled:
        usage.specimens.update(filter(None, [specimen_types.get(entries.resolve(specimen))]))
    return census


def by_frequency(usages: dict[Coding, Usage]) -> list[tuple[Coding, Usage]]:
    return sorted(usages.items(), key=lambda item: (-item[1].results, item[0]))


def _usage_of(result: Result, census: Census, knowledge: Knowledge) -> Usage | None:
    """Counts the result at once if there is nothing to list for it."""
    if key_for(knowledge, result.codings):
        census.known += 1
        return None
    if result.laboratory is False:
        return None
    coded = [coding for coding in result.codings if not coding.system.endswith(("data-absent-reason", "NullFlavor"))]
    if not coded:
        census.uncoded += 1
        return None
    loincs = [coding for coding in coded if coding.system == LOINC]
    if sound := next((coding for coding in loincs if is_loinc(coding.code)), None):
        return census.outside_knowledge[sound]
    census.mistyped.update(coding.code for coding in loincs)
    return census.local[min(coded, key=lambda coding: (coding.system == LOINC, not coding.system))]


def _ranked(counts: Counter[Any]) -> list[tuple[Any, int]]:
    return sorted(counts.items(), key=lambda item: (-item[1], str(item[0])))
