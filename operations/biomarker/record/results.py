"""Gathers a record's results, and completes each from its specimen, its report and its panel."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import replace

from msgspec import structs

from biomarker.measures.moments import Moment
from biomarker.record.codes import LOINC, CodeMap, Coding, codes
from biomarker.record.entries import Entry
from biomarker.record.fields import child, text
from biomarker.record.groups import Groups
from biomarker.record.lab_ranges import PREGNANT_CODE
from biomarker.record.model import RETRACTED, Heading, Record, Result, Skip
from biomarker.record.observations import ResultReader, is_laboratory
from biomarker.record.reading import Targets
from biomarker.record.shapes import Observation
from biomarker.record.specimens import Sample
from biomarker.record.subjects import Subjects

PREGNANCY_STATUS = Coding(LOINC, "82810-3")
NOT_PREGNANT_CODE = "60001007"
FASTING_STATUS = Coding(LOINC, "49541-6")
SYMPTOM = Coding(LOINC, "75325-1")
ABOUT_THE_PATIENT = frozenset((PREGNANCY_STATUS, FASTING_STATUS, SYMPTOM))
PANEL_REASON = "It only groups other results, or has no value that can be judged."
OTHER_REASON = "It belongs to another patient."
NO_SUBJECT_REASON = "It names no patient, and the input holds several."


class Results:
    """All is kept with its subject, since whose record this is shows only at the end."""

    def __init__(self, code_map: CodeMap, subjects: Subjects, targets: Targets) -> None:
        self._code_map = code_map
        self._subjects = subjects
        self._targets = targets
        self._reader = ResultReader(code_map)
        self._groups = Groups(code_map)
        self._results: dict[str | None, list[Result]] = defaultdict(list)
        self._asks_of_fasting = False
        self._panels: list[tuple[str | None, Result]] = []
        self._pregnancy: list[tuple[str | None, tuple[Moment, bool, str]]] = []
        # What references to specimens call them, for those that are not in the input.
        self._specimen_displays: dict[str, str] = {}

    def add_report(self, entry: Entry, report: Observation, subject: str | None, modified: bool) -> None:
        self._groups.add(entry, report, modified)
        self._add_panel(entry, report, subject, modified)

    def add_observation(self, entry: Entry, observation: Observation, subject: str | None, modified: bool) -> None:
        results, specimen = self._reader.read(entry, observation, modified), observation.specimen
        if observation.has_member is not None or observation.component is not None:
            self._groups.add(entry, observation, modified)
        if not results and is_laboratory(observation.category) is not False:
            self._add_panel(entry, observation, subject, modified)
        for result in results:
            if specimen and specimen.display is not None:
                name = result.specimen or f"{entry.reference}#specimen"
                self._specimen_displays[name] = text(specimen.display) or ""
                result = structs.replace(result, specimen=name)
            if not ABOUT_THE_PATIENT.isdisjoint(result.code.codings):
                result = self._with_answer_read(result, entry, subject)
            self._results[subject].append(result)

    def _with_answer_read(self, result: Result, entry: Entry, subject: str | None) -> Result:
        concept = entry.resource.get("valueCodeableConcept")
        if PREGNANCY_STATUS in result.codings and result.collected and _stands(result):
            answer = codes(concept)
            if answer & {PREGNANT_CODE, NOT_PREGNANT_CODE}:
                self._pregnancy.append((subject, (result.collected, PREGNANT_CODE in answer, entry.reference)))
        self._asks_of_fasting |= FASTING_STATUS in result.codings
        if SYMPTOM in result.codings:
            return structs.replace(result, complaint=self._code_map.translate(child(concept)))
        return result

    def _add_panel(self, entry: Entry, group: Observation, subject: str | None, modified: bool) -> None:
        panel = self._reader.read_group(entry, group, modified)
        self._asks_of_fasting |= FASTING_STATUS in panel.codings
        self._panels.append((subject, panel))

    def count_unattributed(self) -> int:
        return sum(result.laboratory is not False for result in self._results.get(None, ()))

    def added_to(self, record: Record) -> Record:
        current, skipped = self._current(record.versions)
        members = self._groups.members(self._subjects.resolve)
        group_of = self._groups.by_member(members)
        own_panels = self._subjects.only_own(self._panels)
        headings = self._groups.headings(group_of)
        specimens = {each.specimen for each in (*current, *own_panels)} | {each.specimen for each in headings.values()}
        samples = {name: self._targets.find(name, Sample) for name in specimens}
        results = tuple(self._completed(current, group_of, samples))
        panels = tuple(self._completed(own_panels, group_of, samples))
        return replace(
            record,
            results=results,
            panels=panels,
            members=members,
            headings=headings,
            specimen_types={name: kind for name in specimens if name and (kind := self._specimen_type(name))},
            pregnancy_statuses=tuple(sorted(self._subjects.only_own(self._pregnancy))),
            skipped=(*record.skipped, *skipped),
        )

    def _current(self, versions: dict[str, str]) -> tuple[list[Result], list[Skip]]:
        """The patient's own results in their latest versions, and why each other one is left out."""
        current = []
        panels = (panel.reference for _, panel in self._panels if not panel.reference.startswith("DiagnosticReport/"))
        skipped = [Skip(reference, "panel", PANEL_REASON) for reference in panels]
        for subject, results in self._results.items():
            if not self._subjects.is_own(subject):
                reason = OTHER_REASON if subject else NO_SUBJECT_REASON
                foreign = (result for result in results if result.laboratory is not False)
                skipped += [Skip(result.reference, "other_patient", reason) for result in foreign]
                continue
            for result in results:
                version = result.version and text(result.version)
                if version and version != versions[result.reference]:
                    reference = f"{result.reference}/_history/{version}"
                    skipped.append(Skip(reference, "superseded", "A later version exists."))
                else:
                    current.append(result)
        return current, skipped

    def _specimen_type(self, specimen: str) -> str | None:
        sample = self._targets.find(specimen, Sample)
        return (sample and sample.type_name) or self._specimen_displays.get(specimen)

    def _completed(
        self, results: list[Result], group_of: dict[str, Heading], samples: dict[str | None, Sample | None]
    ) -> Iterator[Result]:
        """Each result with what its specimen, its report and a fasting status add."""
        answers = (each for each in results if FASTING_STATUS in each.codings) if self._asks_of_fasting else ()
        fasted = {answer.collected for answer in answers if _says_yes(answer)}
        for result in results:
            sample, group = samples.get(result.specimen), group_of.get(result.reference)
            if sample and (sample.haemolysed or sample.fasting or sample.fluid or sample.remarks):
                haemolysed = result.haemolysed or sample.haemolysed
                result = structs.replace(result, haemolysed=haemolysed, fasting=sample.fasting, fluid=sample.fluid)
                result = structs.replace(result, remarks=sample.remarks)
            if not result.collected:
                collected = (sample and sample.collected) or (group and group.collected) or result.issued
                if collected:
                    result = structs.replace(result, collected=collected, misdated=None)
            if result.laboratory is None and (result.specimen or (group and group.laboratory)):
                result = structs.replace(result, laboratory=True)
            if group and group.modified:
                result = structs.replace(result, modified=True)
            if group and group.retracted:
                result = structs.replace(result, status="entered-in-error")
            yield structs.replace(result, fasting=True) if fasted and result.collected in fasted else result


def _stands(result: Result) -> bool:
    return result.status not in RETRACTED and not result.modified


def _says_yes(result: Result) -> bool:
    return bool(result.positive) or (result.text or "").lower() in ("y", "yes", "f", "fasting")
