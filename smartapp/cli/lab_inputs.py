"""Joins lab files to a command's FHIR input. Nobody confirms a row here, so an unclear one is passed on or told."""

import argparse
from collections.abc import Iterator, Sequence
from datetime import date

from biomarker import Unread
from biomarker.labfiles import LabFileError, LabTable, correct, folded, read_lab_file
from biomarker.labfiles.model import UNKNOWN_DATE, WITHDRAWN
from biomarker.labfiles.observations import observations_to_read, origin_marks
from biomarker.labfiles.reader import LARGEST_FILE
from biomarker.labfiles.unconfirmed import Unconfirmed, unconfirmed
from biomarker.record.entries import Entries
from biomarker.record.model import LAB_FILE_PATIENT, Patient
from biomarker.record.subjects import Subjects
from biomarker.value import Json
from smartapp.cli import tell
from smartapp.cli.flags import patient_id
from smartapp.cli.lab_warnings import MOST_ROWS_TOLD, causes_of, warnings_of
from smartapp.files.opener import FileError, InputFile
from smartapp.usecases.site import Site

FIXES = {
    "date": "Add --date-order day-first or --date-order month-first.",
    "value": "Write numbers without a thousands mark, and a fraction with other than three decimals.",
}


def with_lab_files(
    resources: list[Json | Unread],
    files: Sequence[InputFile],
    arguments: argparse.Namespace,
    site: Site,
    assumed_day: date | None,
) -> Iterator[Json | Unread]:
    """`assumed_day` dates a file without dates, if it is the only lab file."""
    knowledge = site.knowledge
    read = [_table(file, arguments, site, assumed_day if len(files) == 1 else None) for file in files]
    tables = list(zip((file.name for file in files), folded(read, knowledge), strict=True))
    patient, described = _patient(resources, arguments.patient)
    reference = patient.reference or LAB_FILE_PATIENT
    sex, birth_date = _person(patient, tables, arguments)
    if not described:
        _require_same_person(resources, reference, sex, birth_date)
    yield from resources
    stated = {}
    if sex and not patient.sex:
        stated["gender"] = sex
    if birth_date and not patient.birth:
        stated["birthDate"] = birth_date
    if reference.startswith("Patient/") and (stated or not described):
        yield (described or {"resourceType": "Patient", "id": patient_id(reference)}) | stated
    has_results = any(entry.type == "Observation" for entry in Entries().walk(resources))
    for number, (name, table) in enumerate(tables, 1):
        others = list(unconfirmed(table, reference, knowledge))
        _require_a_result(name, table, others)
        tell(*(f"{name}: {warning}" for warning in warnings_of(table, others)))
        # Anyone can type a table, so it must not overrule a critical result of the record. HL7 is the laboratory's.
        is_supplied = has_results and table.format != "hl7"
        origin = origin_marks(reference, patient_supplied=is_supplied)
        yield from observations_to_read(table, reference, knowledge, patient_supplied=is_supplied)
        yield from (each.observation | origin for each in others if each.observation)
        yield from _unread(table, others, "the lab file" if len(tables) == 1 else f"lab file {number}")


def _table(file: InputFile, arguments: argparse.Namespace, site: Site, assumed_day: date | None) -> LabTable:
    content, knowledge = file.read(LARGEST_FILE), site.knowledge
    try:
        table = read_lab_file(content, knowledge, date_order=arguments.date_order, concept_maps=site.concept_maps)
    except LabFileError as error:
        from biomarker.plan.raw_dna import is_raw_dna

        if is_raw_dna(content):
            raise FileError(f"{file.name} is a raw DNA file, which only `biomarker plan` reads") from error
        raise FileError(f"{file.name}: {error}") from error
    if arguments.collected:
        undated = {row.number: {"date": arguments.collected.isoformat()} for row in table.rows if not row.written.date}
        table = correct(table, undated, knowledge)
    elif not any(row.written.date for row in table.rows):
        taken = "given that of --as-of" if assumed_day else "undated"
        when = assumed_day.isoformat() if assumed_day else UNKNOWN_DATE
        note = f"The file gives no date, so its results are {taken}; give one with --collected."
        table = correct(table, {}, knowledge, date=when).model_copy(update={"notes": (*table.notes, note)})
    for row in table.rows:
        for problem in row.problems:
            is_about_whole_file = problem.candidates and problem.field in FIXES
            if row.state == "unclear" and is_about_whole_file:
                raise FileError(f"{file.name}, {row.place}: {problem.message} {FIXES[problem.field]}")
    return table


def _patient(resources: list[Json | Unread], wanted: str | None) -> tuple[Patient, Json | None]:
    """Whom the FHIR files are about, chosen as the analysis will choose, and their Patient resource."""
    if not resources:
        return Patient(wanted and f"Patient/{patient_id(wanted)}"), None
    entries = Entries()
    subjects = Subjects(entries)
    named, described = [], {}
    for entry in entries.walk(resources):
        if entry.type == "Patient":
            subjects.add(entry)
            described[entry.reference] = dict(entry.resource)
        else:
            named.append(entry.subject)
    patient = subjects.choose(wanted, named)
    return patient, described.get(patient.reference or "")


def _person(
    patient: Patient, tables: list[tuple[str, LabTable]], arguments: argparse.Namespace
) -> tuple[str | None, str | None]:
    """Birth dates that differ mean two people. `--sex` outranks a lab file's, which may be administrative."""
    births = {table.birth_date: name for name, table in tables if table.birth_date}
    if arguments.birth_date:
        births[arguments.birth_date.isoformat()] = "--birth-date"
    if patient.birth and not patient.birth.is_partial:
        births[patient.birth.day.isoformat()] = "the Patient resource"
    if len(births) > 1:
        raise FileError(f"{' and '.join(births.values())} give different birth dates; are they about one patient?")
    if arguments.sex and patient.sex and arguments.sex != patient.sex:
        raise FileError("--sex differs from the Patient resource")
    sexes = {table.sex for _, table in tables if table.sex}
    return arguments.sex or (sexes.pop() if len(sexes) == 1 else None), next(iter(births), None)


def _require_same_person(resources: list[Json | Unread], patient: str, sex: str | None, birth_date: str | None) -> None:
    """Lab files carry no id, so nothing else tells one person's earlier plan from another's."""
    if not resources:
        return
    from biomarker.plan.stored import stored_plans

    for plan in stored_plans([each for each in resources if not isinstance(each, Unread)]):
        then = plan.demographics
        born_apart = birth_date and then.birth_date and not birth_date.startswith(then.birth_date)
        if plan.patient == patient and (born_apart or {sex, then.sex} == {"female", "male"}):
            raise FileError("the earlier plan gives another birth date or sex; is it about the same patient?")


def _unread(table: LabTable, others: Sequence[Unconfirmed], label: str) -> Iterator[Unread]:
    """The report names a row by its count among the results, which a title or a remark above it does not change."""
    doubtful = [each for each in others if not each.is_whole]
    ready = {row.number for row in table.rows if row.state == "ready"} if doubtful else set()
    results = sorted(ready | {each.row.number for each in others})
    for row, observation, _ in doubtful[:MOST_ROWS_TOLD]:
        flagged = ", which the laboratory flagged," if row.flag not in ("", "N") else ""
        fate = "was read only in part" if observation else "was left out"
        count = results.index(row.number) + 1
        yield Unread("Observation", f"result {count} of {label}{flagged} {fate}. {causes_of(row)}")
    if len(doubtful) > MOST_ROWS_TOLD:
        yield Unread("Observation", f"{len(doubtful) - MOST_ROWS_TOLD} more results of {label} were not read in full")
    if table.unread_pages:
        yield Unread("Observation", f"a page of {label} has no text, and may be a scan")
    for what in table.unread:
        yield Unread("Observation", f"in {label}, {what}")


def _require_a_result(name: str, table: LabTable, others: Sequence[Unconfirmed]) -> None:
    """A file that only withdraws another's results has been read too."""
    is_read = any(row.state == "ready" or row.superseded or row.facts.status in WITHDRAWN for row in table.rows)
    if not is_read and not any(each.observation for each in others):
        first = others[0].row if others else table.rows[0]
        raise FileError(f"{name} has no result that can be read. On {first.place}: {causes_of(first)}")
