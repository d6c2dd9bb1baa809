"""A table's ready rows as FHIR Observations, built from our reading and not from the file's words."""

from biomarker.collector import collecting_afterwards
from biomarker.fhir.elements import derived_id, tidy
from biomarker.graph.knowledge import Knowledge, load_knowledge
from biomarker.labfiles.model import UNKNOWN_DATE, LabRow, LabTable
from biomarker.labfiles.ranges import quantity
from biomarker.labfiles.values import parse_value
from biomarker.record.codes import LOINC, SNOMED
from biomarker.record.uploads import LAB_FILE_TAG, UPLOAD_TAG
from biomarker.value import Json

LABORATORY = {"system": "http://terminology.hl7.org/CodeSystem/observation-category", "code": "laboratory"}
INTERPRETATION = "http://terminology.hl7.org/CodeSystem/v3-ObservationInterpretation"
STANDING = ("preliminary", "final", "corrected", "cancelled", "entered-in-error")


@collecting_afterwards()
def to_observations(
    table: LabTable, patient: str, knowledge: Knowledge | None = None, *, patient_supplied: bool = True
) -> list[Json]:
    """One for each ready row, about `patient` (such as "Patient/1"), and by default marked as the patient's own.

    The id comes from patient, test, date and value, so that the same file stored twice adds nothing.
    """
    knowledge = knowledge or load_knowledge()
    return [tidy(each) for each in observations_to_read(table, patient, knowledge, patient_supplied=patient_supplied)]


def observations_to_read(table: LabTable, patient: str, knowledge: Knowledge, *, patient_supplied: bool) -> list[Json]:
    """The same, but not to be changed: the results of a test share all that they have in common."""
    origin = origin_marks(patient, patient_supplied=patient_supplied)
    observations: dict[str, Json] = {}
    common: dict[object, Json] = {}
    values: dict[tuple[str, str], Json] = {}
    ready = (row for row in table.rows if row.state == "ready")
    for row in sorted(ready, key=lambda row: STANDING.index(row.facts.status)):
        named, facts, date = row.biomarker or row.loinc or row.name, row.facts, row.date
        # Equal ranges are nearly always one object.
        test = named, row.loinc, id(row.reference_ranges), row.flag, facts.status, facts.haemolysed
        if not (of_test := common.get(test)):
            code = {"coding": [coding_of(row, knowledge)] if row.biomarker or row.loinc else None, "text": row.name}
            undated = observation_of(row, "", patient, code, {}) | origin | {"effectiveDateTime": None}
            of_test = common[test] = tidy(undated)
        value = row.value, row.unit
        if value not in values:
            values[value] = tidy(value_of(row))
        identity = derived_id("lab-file", patient, named, date, *value)
        observation = {"resourceType": "Observation", "id": identity, **of_test, **values[value]}
        if effective := _effective(date):
            observation["effectiveDateTime"] = effective
        observations[identity] = observation
    return list(observations.values())


def origin_marks(patient: str, *, patient_supplied: bool) -> Json:
    """The elements that tell a lab file's result from one that a laboratory's system stored."""
    if patient_supplied:
        return {"meta": {"tag": [UPLOAD_TAG]}, "performer": [{"reference": patient}]}
    return {"meta": {"tag": [LAB_FILE_TAG]}}


def observation_of(row: LabRow, identity: str, patient: str, code: Json, value: Json) -> Json:
    return {
        "resourceType": "Observation",
        "id": identity,
        "code": code,
        **value,
        "status": row.facts.status,
        "category": [{"coding": [LABORATORY]}],
        "subject": {"reference": patient},
        "effectiveDateTime": _effective(row.date),
        "interpretation": [{"coding": [{"system": INTERPRETATION, "code": row.flag}]}] if row.flag else None,
        "note": [{"text": "The sample was haemolysed."}] if row.facts.haemolysed else None,
        "referenceRange": list(row.reference_ranges),
    }


def coding_of(row: LabRow, knowledge: Knowledge) -> Json:
    entry = knowledge.biomarkers.get(row.biomarker or "")
    if row.loinc or not entry:
        return {"system": LOINC, "code": row.loinc, "display": entry and entry.loinc.get(row.loinc or "")}
    systems = [(SNOMED, tuple(entry.snomed)), *entry.local_codes.items()]
    return next({"system": system, "code": codes[0]} for system, codes in systems if codes)


def _effective(text: str) -> str | None:
    """FHIR has no time without a zone. The Z keeps the day, and tells `has_assumed_zone` that none was given."""
    if text in ("", UNKNOWN_DATE):
        return None
    return f"{text}Z" if len(text) == len("2026-06-30T08:30:00") else text


def value_of(row: LabRow) -> Json:
    value = parse_value(row.value)
    assert value
    if value.words:
        return {"valueString": value.words}
    low, *high = (quantity(float(numeral), row.unit or None) for numeral in value.numerals)
    if high:
        return {"valueRange": {"low": low, "high": high[0]}}
    return {"valueQuantity": low | {"comparator": value.comparator}}
