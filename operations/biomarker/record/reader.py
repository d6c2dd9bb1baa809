"""Reads FHIR resources, in any order and one at a time, into one patient's record."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from typing import Any

from msgspec import Struct

from biomarker.record.codes import CodeMap, Coding
from biomarker.record.entries import Entries, Entry, is_modified
from biomarker.record.fields import RecordError, objects, text
from biomarker.record.kinds import KINDS, OPTIONAL_TYPES, TARGET_TYPES, RecordKind
from biomarker.record.model import UNSOUGHT, Episode, Patient, Record, Unread
from biomarker.record.reading import Targets
from biomarker.record.results import Results
from biomarker.record.security import read_labels
from biomarker.record.shapes import Resource, shaped
from biomarker.record.subjects import Subjects
from biomarker.value import Json

LEFT_OUT = ("incomplete", "suppressed", "too-costly", "forbidden", "timeout")
MOST_NAMED = 5


def read_record(
    source: Json | Iterable[Json | Unread], concept_maps: Iterable[Json] = (), patient: str | None = None
) -> Record:
    reader = RecordReader(CodeMap(concept_maps), Entries())
    for entry in reader.entries.walk(source):
        reader.add(entry)
    return reader.finish(patient)


class _Listed(Struct, frozen=True, gc=False):
    """An entry of one of the record's lists, such as a condition. `target` is what it refers to."""

    kind: RecordKind
    reference: str
    subject: str | None
    target: str | None
    draft: object


class RecordReader:
    """References can point forward, so entries are kept in a compact form and joined at the end."""

    def __init__(self, code_map: CodeMap, entries: Entries) -> None:
        self.entries = entries
        self.subjects = Subjects(entries)
        self._targets = Targets(self.subjects.resolve)
        self._readers = {name: kind.reader(code_map, self._targets) for name, kind in KINDS.items() if kind.reader}
        self._results = Results(code_map, self.subjects, self._targets)
        self._is_empty = True
        self._named: set[str | None] = set()
        self._versions: dict[str, str] = {}
        self._encounter_links: dict[str, object] = {}
        self._listed: list[_Listed] = []
        self._modified: list[tuple[str | None, Entry]] = []
        self._labels: dict[str, tuple[str | None, frozenset[Coding]]] = {}

    def add(self, entry: Entry) -> None:
        resource, kind = entry.resource, KINDS.get(entry.type)
        self._is_empty = False
        if not kind:
            if entry.type == "OperationOutcome":
                self.entries.unread += _unread_by_outcome(resource)
            return
        fields: Any = shaped(resource, kind.shape)
        meta = fields.meta
        version = meta.version_id and text(meta.version_id)
        if version and _is_newer(version, self._versions.get(entry.reference)):
            self._versions[entry.reference] = version
        subject = entry.reference if entry.type == "Patient" else entry.follow(fields.subject or fields.patient)
        if kind.identifies:
            self._named.add(subject)
        if meta.security and (labels := read_labels({"security": meta.security})):
            self._labels[entry.reference] = subject, labels
        if modified := is_modified(resource, kind.parts):
            self._modified.append((subject, entry))

        if entry.type == "Observation":
            self._results.add_observation(entry, fields, subject, modified)
            if fields.encounter:
                self._encounter_links[entry.reference] = fields.encounter
        elif entry.type == "DiagnosticReport":
            self._results.add_report(entry, fields, subject, modified)
        elif entry.type == "Patient":
            if not version or version == self._versions[entry.reference]:
                self.subjects.add(entry, is_reliable=not modified)
        elif not modified:
            self._read(kind, entry, fields, subject)

    def _read(self, kind: RecordKind, entry: Entry, fields: Resource, subject: str | None) -> None:
        draft = self._readers[entry.type].read(entry, fields)
        if entry.type in TARGET_TYPES:
            self._targets.by_reference[entry.reference] = draft
        # An Encounter is both referred to and listed.
        if entry.type not in TARGET_TYPES or kind.optional:
            link = entry.resource.get(kind.refers_to[0]) if draft and kind.refers_to else None
            target = entry.target(link) if link else None
            self._listed.append(_Listed(kind, entry.reference, subject, target, draft))

    def finish(self, wanted: str | None) -> Record:
        if self._is_empty:
            causes = [skip.reason for skip in self.entries.malformed[:1]]
            raise RecordError(" ".join(["The input holds no FHIR resources.", *causes]))
        patient = self.subjects.choose(wanted, self._named)
        own = set(filter(self.subjects.is_own, {each.subject for each in self._listed}))
        listed = [each for each in self._listed if each.subject in own]
        modified = [entry for subject, entry in self._modified if not subject or self.subjects.is_own(subject)]
        unread = (*self.entries.unread, *self.subjects.unread, *_unread_for_modifiers(modified))
        spared = (entry.type for entry in modified if entry.type in OPTIONAL_TYPES)
        unsought = sorted({each.reason for each in unread if each.resource_type == UNSOUGHT})
        warnings = (*unsought, *self._warnings(patient), *_modifier_warnings(modified))
        record = Record(
            patient=patient,
            episodes=self._episodes(listed, patient),
            versions=self._versions,
            encounter_links=self._encounter_links,
            skipped=tuple(self.entries.malformed),
            unread=tuple(each for each in unread if each.resource_type != UNSOUGHT),
            may_lack_results=bool(unsought),
            out_of_reach=frozenset((*self.entries.out_of_reach, *spared)),
            warnings=warnings,
        )
        record = self._results.added_to(record)
        return replace(record, labels=self._inherited_labels(record, listed)) if self._labels else record

    def _episodes(self, listed: list[_Listed], patient: Patient) -> dict[str, tuple[Episode, ...]]:
        by_topic: dict[str, list[Episode]] = {}
        for each in listed:
            episodes = by_topic.setdefault(each.kind.topic or each.kind.name, [])
            if each.draft and (episode := self._readers[each.kind.resource_type].finish(each.draft, patient)):
                episodes += episode if isinstance(episode, list) else [episode]
        return {topic: tuple(episodes) for topic, episodes in by_topic.items()}

    def _inherited_labels(self, record: Record, listed: list[_Listed]) -> dict[str, frozenset[Coding]]:
        """A result takes on the labels of its report and its specimen, an order those of its Medication, and so on."""
        labels = {reference: own for reference, (_, own) in self._labels.items()}
        # Reports come before the panels in them, so a label is passed all the way down.
        pairs = [
            *((member, group) for group, members in record.members.items() for member in members),
            *((result.reference, result.specimen) for result in record.results),
            *((each.reference, each.target) for each in listed),
            *((dose.reference, dose.order) for dose in record.drugs),
        ]
        for heir, source in pairs:
            if source and (inherited := labels.get(self.subjects.resolve(source))):
                labels[heir] = labels.get(heir, frozenset()) | inherited
        for reference, (subject, _) in self._labels.items():
            if subject and not self.subjects.is_own(subject):
                del labels[reference]
        return labels

    def _warnings(self, patient: Patient) -> Iterator[str]:
        if not self.subjects.is_described(patient):
            yield "The input has no Patient resource, so age and sex are unknown."
        elif not patient.birth:
            yield "The patient has no birth date written as YYYY-MM-DD, so ranges by age could not be chosen."
        if self.subjects.is_own(None) and patient.reference and (count := self._results.count_unattributed()):
            yield f"Results that name no patient were taken to be this patient's: {count}."


def _unread_by_outcome(outcome: Json) -> Iterator[Unread]:
    """A saved search may hold the server's word that it left something out."""
    for issue in objects(outcome.get("issue")):
        if issue.get("severity") in ("error", "fatal") or issue.get("code") in LEFT_OUT:
            yield Unread("Resource", "the server that sent it reported that something was left out")


def _unread_for_modifiers(modified: list[Entry]) -> Iterator[Unread]:
    """A condition, drug or allergy that was left out may still hold. A result that was is listed as skipped."""
    for entry in modified:
        if KINDS[entry.type].reader and entry.type not in (*TARGET_TYPES, *OPTIONAL_TYPES):
            yield Unread(entry.type, "one has a modifier extension")


def _modifier_warnings(modified: list[Entry]) -> Iterator[str]:
    if references := sorted({entry.reference for entry in modified}):
        named = ", ".join(references[:MOST_NAMED]) + (" and others" if references[MOST_NAMED:] else "")
        yield f"Not relied on, because a modifier extension may change the meaning: {named}."


def _is_newer(version: str, known: str | None) -> bool:
    return known is None or (len(version), version) > (len(known), known)
