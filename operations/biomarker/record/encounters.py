"""Encounters to where the patient was cared for, and why they came."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from biomarker.measures.moments import Moment, parse_moment
from biomarker.record.codes import Coding, codes, labels
from biomarker.record.entries import Entry
from biomarker.record.fields import child, objects, remembering, text
from biomarker.record.model import Episode, Patient, Setting
from biomarker.record.reading import Reader
from biomarker.record.shapes import Resource
from biomarker.value import Json

# The system of the one coding of an episode that says where the patient was. Any other episode is a reason for coming.
SETTING = "setting"
NEVER_BEGAN = ("planned", "cancelled", "entered-in-error")
GOING_ON = ("arrived", "triaged", "in-progress", "onleave")
# HL7 v3 ActCode, HL7 v2's patient classes, and the words of FHIR's earlier versions.
CLASSES: dict[Setting, str] = {
    "inpatient": "imp acute nonac obsenc ss i inpatient",
    "emergency": "emer e emergency",
    "outpatient": "amb hh vr fld prenc o outpatient ambulatory home virtual wellness",
}
SETTING_BY_CLASS = {name: setting for setting, names in CLASSES.items() for name in names.split()}
INTENSIVE_CARE = re.compile(
    r"\b((?:[mspnc]|cv|ct|ts|ped|pedn)?icu|itu|ccu|(?:intensive|critical|coronary) care)\b", re.I
)
PALLIATIVE_CARE = re.compile(r"\b(hospice|palliative care)\b", re.I)
# Days. Hospitals class a whole stay by the way in which it began, so a visit that outlasts this is an admission.
LONGEST_VISIT = 1
# Days. An encounter that nobody closed does not keep the patient in hospital for ever.
LONGEST_OPEN_STAY = 90


class Visit(NamedTuple):
    start: Moment | None
    end: Moment | None
    entry: Entry


class VisitReader(Reader):
    def read(self, entry: Entry, fields: Resource) -> Visit:
        period = child(entry.resource.get("period"))
        return Visit(parse_moment(period.get("start")), parse_moment(period.get("end")), entry)

    def finish(self, draft: Visit, patient: Patient) -> list[Episode]:
        resource, reference, began = draft.entry.resource, draft.entry.reference, draft.start
        if not began or resource.get("status") in NEVER_BEGAN:
            return []
        setting = _setting_of((resource.get("class"), resource.get("type"), resource.get("serviceType")))
        episodes = [
            Episode(reference, (Coding(SETTING, each),), (), start, end, began)
            for each, start, end in _stays(draft, began, setting)
        ]
        for reason in map(self.code_map.read, objects(resource.get("reasonCode"))):
            # The first samples often precede the encounter.
            start = began.start - 1
            episodes.append(Episode(reference, reason.codings, reason.names, start, None, last_known=began.end))
        return episodes


@remembering
def _setting_of(fields: tuple[object, object, object]) -> Setting | None:
    written_class, types, service = fields
    concepts = (*objects(types), *objects(service))
    described = " | ".join((*codes(concepts), *(name for concept in concepts for name in labels(concept))))
    name = text(written_class) or text(child(written_class).get("code")) or min(codes(written_class), default="")
    setting = SETTING_BY_CLASS.get(name.lower())
    if PALLIATIVE_CARE.search(described) and setting in ("outpatient", None):
        return "palliative"
    return "intensive-care" if INTENSIVE_CARE.search(described) and setting != "outpatient" else setting


def _stays(visit: Visit, began: Moment, setting: Setting | None) -> Iterator[tuple[Setting, float, float]]:
    resource, start = visit.entry.resource, began.start
    is_admission = "hospitalization" in resource or setting in ("inpatient", "intensive-care")
    if visit.end:
        end = visit.end.end
    elif resource.get("status") in GOING_ON:
        end = began.end + (LONGEST_OPEN_STAY if is_admission else 2 * LONGEST_VISIT)
    else:
        end = began.end + (LONGEST_VISIT if is_admission else 0)
    if setting == "inpatient" and _is_numbered_by_intensive_care(resource):
        setting = "intensive-care"
    admitted = began.end + LONGEST_VISIT
    if end > admitted and (setting == "emergency" or (setting == "outpatient" and is_admission)):
        yield setting, start, admitted
        yield "inpatient", admitted, end
    elif setting:
        yield setting, start, end
    if setting != "outpatient":
        yield from _in_intensive_care(resource, start, end)


def _is_numbered_by_intensive_care(resource: Json) -> bool:
    """A unit that has its own record system may show itself only in the system of its identifiers."""
    return any(INTENSIVE_CARE.search(text(each.get("system")) or "") for each in objects(resource.get("identifier")))


def _in_intensive_care(resource: Json, start: float, end: float) -> Iterator[tuple[Setting, float, float]]:
    for place in objects(resource.get("location")):
        name = text(child(place.get("location")).get("display")) or ""
        if INTENSIVE_CARE.search(name) and place.get("status") not in ("planned", "reserved"):
            period = child(place.get("period"))
            came, left = parse_moment(period.get("start")), parse_moment(period.get("end"))
            yield "intensive-care", came.start if came else start, left.end if left else end
