"""The kinds of resource in a patient's record. What is read, fetched, prefetched and scoped follows from this table."""

from typing import NamedTuple

from biomarker.record.administrations import AdministrationReader
from biomarker.record.conditions import AllergyReader, ConditionReader
from biomarker.record.encounters import VisitReader
from biomarker.record.medications import MedicationReader, OrderReader
from biomarker.record.model import Record
from biomarker.record.procedures import ProcedureReader
from biomarker.record.reading import Reader
from biomarker.record.shapes import DrugUse, Observation, Resource
from biomarker.record.specimens import SampleReader


class Window(NamedTuple):
    """The search parameter of a kind's date, and how many days before the analysis are fetched."""

    parameter: str
    days: int


class RecordKind(NamedTuple):
    resource_type: str
    # What a message calls these resources, as in "Not read in full: conditions."
    name: str
    # None for the patient and the results, which are read together with each other.
    reader: type[Reader] | None = None
    # The key of the search in a CDS Hooks prefetch. A kind without one is read by id, and not searched for.
    prefetch: str | None = None
    # The list of the record that it goes into. While the kind is unread, that list rules nothing out.
    topic: str | None = None
    # The element that points to another kind, and that kind. The two are fetched together and share security labels.
    refers_to: tuple[str, str] | None = None
    # The parts that are read, and that may have a modifier extension of their own.
    parts: tuple[str, ...] = ()
    # Whether its subject counts in deciding whose record the input is.
    identifies: bool = False
    # Whether a record is whole without it at a site that does not grant or offer it.
    optional: bool = False
    # For an optional kind of which only the recent ones matter.
    window: Window | None = None
    # The fields that are picked out for its reader.
    shape: type[Resource] = Resource


_DRUG = ("medicationReference", "Medication")
_ROWS = (
    RecordKind("Patient", "the patient"),
    RecordKind(
        "Observation", "results", prefetch="laboratory", topic="observation",
        refers_to=("specimen", "Specimen"), parts=("component", "referenceRange"), identifies=True, shape=Observation,
    ),
    RecordKind(
        "Condition", "conditions", ConditionReader, prefetch="conditions", topic="condition",
        refers_to=("encounter", "Encounter"), identifies=True,
    ),
    RecordKind(
        "MedicationRequest", "medication orders", OrderReader, prefetch="medicationRequests", topic="medication",
        refers_to=_DRUG, parts=("dosageInstruction", "dispenseRequest"), identifies=True, shape=DrugUse,
    ),
    RecordKind(
        "MedicationStatement", "reported medication", OrderReader, prefetch="medicationStatements", topic="medication",
        refers_to=_DRUG, parts=("dosage",), identifies=True, shape=DrugUse,
    ),
    RecordKind(
        "MedicationAdministration", "doses given", AdministrationReader, prefetch="medicationAdministrations",
        topic="medication", refers_to=_DRUG, optional=True, window=Window("effective-time", 30), shape=DrugUse,
    ),
    RecordKind("Medication", "drug names", MedicationReader, topic="medication", parts=("ingredient",)),
    RecordKind("DiagnosticReport", "reports", prefetch="reports", shape=Observation),
    RecordKind("Specimen", "specimens", SampleReader, prefetch="specimens", parts=("collection",)),
    RecordKind("AllergyIntolerance", "allergies", AllergyReader, prefetch="allergies", topic="allergy"),
    RecordKind(
        "Encounter", "encounters", VisitReader, prefetch="encounters", topic="encounter",
        optional=True, window=Window("date", 366),
    ),
    RecordKind(
        "Procedure", "procedures", ProcedureReader, prefetch="procedures", topic="procedure",
        refers_to=("encounter", "Encounter"), optional=True,
    ),
)  # fmt: skip

KINDS = {kind.resource_type: kind for kind in _ROWS}
RECORD_TYPES = tuple(KINDS)
SEARCHED_TYPES = tuple(kind.resource_type for kind in _ROWS if kind.prefetch)
# These are looked up by reference, and need not name a patient.
TARGET_TYPES = frozenset(kind.refers_to[1] for kind in _ROWS if kind.refers_to)
ABOUT_A_PATIENT = frozenset(kind.resource_type for kind in _ROWS if kind.identifies)
# Stands in for a resource type among what is unread, since these Observations may be fetched and granted apart.
VITAL_SIGNS = "VitalSigns"
OPTIONAL_TYPES = frozenset((VITAL_SIGNS, *(kind.resource_type for kind in _ROWS if kind.optional)))
_TOPICS = {kind.resource_type: kind.topic for kind in _ROWS} | {VITAL_SIGNS: "vital"}
_NEEDED_TOPICS = {kind.topic for kind in _ROWS if not kind.optional}


def was_read(record: Record, topic: str) -> bool:
    """Whether every kind that goes into one of the record's lists was read in full.

    An optional kind that is out of reach leaves a list unknown only if nothing else fills it.
    """
    for resource_type, _ in record.unread:
        if resource_type == "Observation" and topic == "vital":
            return False
        if resource_type == "Resource" or _TOPICS.get(resource_type) == topic:
            return False
    return topic in _NEEDED_TOPICS or all(_TOPICS.get(each) != topic for each in record.out_of_reach)
