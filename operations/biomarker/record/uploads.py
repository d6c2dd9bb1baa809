"""Tells a result that the patient supplied from one that a laboratory reported."""

import re

from biomarker.record.fields import objects, text
from biomarker.record.shapes import Observation, shaped
from biomarker.value import Json

ORIGINS = "https://fhir.biomarker.example/CodeSystem/result-origin"
UPLOAD_TAG = {"system": ORIGINS, "code": "patient-supplied"}
LAB_FILE_TAG = {"system": ORIGINS, "code": "lab-file"}

_LAY_PERSON = re.compile(r"(^|/)(Patient|RelatedPerson)/")
_OWN_IDS = "https://fhir.biomarker.example/sid/result"
_DERIVED_ID = re.compile(r"bm-[0-9a-f]{32}")


def is_patient_supplied(observation: Json) -> bool:
    return comes_from_the_patient(shaped(observation, Observation))


def is_untagged_upload(observation: Json) -> bool:
    """Whether it was stored before uploads had a tag."""
    if observation.get("resourceType") != "Observation":
        return False
    fields = shaped(observation, Observation)
    return _is_from_a_lab_file(fields) and not _origins(fields)


def comes_from_the_patient(observation: Observation) -> bool:
    if observation.meta.tag and (origins := _origins(observation)):
        return UPLOAD_TAG["code"] in origins
    if observation.performer and _is_by_lay_people(observation):
        return True
    return _is_from_a_lab_file(observation)


def has_assumed_zone(observation: Observation) -> bool:
    """A lab file's time ends in Z only if the file gave no zone. One that it gave in UTC ends in +00:00."""
    return _is_from_a_lab_file(observation) and str(observation.effective_date_time).endswith("Z")


def _is_by_lay_people(observation: Observation) -> bool:
    """As a portal or a home meter's app files it."""
    performers = [text(each.get("reference")) or "" for each in objects(observation.performer)]
    subject = text(observation.subject and observation.subject.reference)
    return bool(performers) and all(each == subject or _LAY_PERSON.search(each) for each in performers)


def _origins(observation: Observation) -> list[object]:
    return [tag.get("code") for tag in objects(observation.meta.tag) if tag.get("system") == ORIGINS]


def _is_from_a_lab_file(observation: Observation) -> bool:
    """Of the Observations whose id we derive, only a lab file's are in the laboratory category."""
    is_ours = "bm-" in observation.id and bool(_DERIVED_ID.fullmatch(observation.id.strip()))
    # A server that assigns its own ids keeps ours as an identifier.
    for identifier in observation.identifier:
        is_ours |= identifier.system == _OWN_IDS
    if not is_ours:
        return False
    codings = (coding for category in objects(observation.category) for coding in objects(category.get("coding")))
    return any(coding.get("code") == "laboratory" for coding in codings)
