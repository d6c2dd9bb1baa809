"""One patient's record, free of FHIR's shapes. The values that come in thousands are structs, for speed."""

from collections.abc import Callable
from dataclasses import dataclass, field
from functools import cached_property
from typing import Literal, NamedTuple

from msgspec import Struct, structs

from biomarker.measures.moments import Moment, parse_moment
from biomarker.measures.ranges import Interval
from biomarker.measures.sigs import Sig
from biomarker.measures.values import Amount
from biomarker.record.codes import Coding, Concept
from biomarker.record.fields import text
from biomarker.record.shapes import Identifier

SkipCode = Literal[
    "retracted", "superseded", "duplicate", "other_patient", "after_as_of", "not_requested", "not_laboratory",
    "panel", "pending", "no_value", "malformed", "modified", "susceptibility",
]  # fmt: skip
Sex = Literal["female", "male"]
Site = Literal["sterile", "not sterile", "unknown"]
Setting = Literal["inpatient", "intensive-care", "emergency", "outpatient", "palliative"]
VitalKey = Literal[
    "temperature", "systolic", "diastolic", "heart-rate", "respiratory-rate", "pulse-oximetry", "weight", "height",
    "bmi",
]  # fmt: skip
SUPPLIED, PRESUMED, REPORTED = range(3)
# Whose results they are when lab files come with no FHIR record.
LAB_FILE_PATIENT = "Patient/lab-file"
RETRACTED = ("entered-in-error", "cancelled")


class Unread(NamedTuple):
    """Tells `analyze` that resources of a type could not be read in full; "Resource" if the type is unknown."""

    resource_type: str
    reason: str


class OutOfReach(Unread):
    """An optional type that this site does not open to us. The record is whole without it."""


# The type of an `Unread` that says only that more may exist. It takes the all-clear away, and puts no rule in doubt.
UNSOUGHT = "Unsought"


class Skip(NamedTuple):
    reference: str
    code: SkipCode
    reason: str


class Patient(NamedTuple):
    reference: str | None
    sex: Sex | None = None
    birth: Moment | None = None
    deceased: bool = False
    death: Moment | None = None
    name: str | None = None
    identifier: str | None = None


class LabRange(NamedTuple):
    """`uncertain` marks a range for a group that the record cannot place the patient in, such as a cycle phase."""

    interval: Interval
    unit: str | None
    kind: Literal["normal", "target", "critical"] = "normal"
    sex: Sex | None = None
    ages: tuple[float, float] | None = None
    pregnant: bool | None = None
    uncertain: bool = False
    trimester: int | None = None


class Flag(Struct, frozen=True, gc=False):
    """The laboratory's own reading of a result."""

    status: Literal["low", "normal", "high", "abnormal"]
    severity: Literal["watch", "urgent", "critical"] = "watch"
    susceptibility: Literal["resistant", "susceptible"] | None = None


class Heading(Struct, frozen=True, gc=False):
    """The reports and panels that a result stands under. Their codes and names come innermost first."""

    codings: tuple[Coding, ...]
    names: tuple[str, ...]
    specimen: str | None
    collected: Moment | None
    laboratory: bool
    retracted: bool
    modified: bool

    def within(self, outer: "Heading") -> "Heading":
        return structs.replace(
            self,
            codings=self.codings + outer.codings,
            names=self.names + outer.names,
            specimen=self.specimen or outer.specimen,
            collected=self.collected or outer.collected,
            retracted=self.retracted or outer.retracted,
            modified=self.modified or outer.modified,
        )


class Susceptibility(NamedTuple):
    """`resistant` is None where the answer is neither, or is not yet in."""

    drug: str
    resistant: bool | None
    reference: str
    # Whether it is only what the species is known for.
    intrinsic: bool = False


class Growth(NamedTuple):
    """What a culture grew, or a stain showed."""

    organism: str
    site: Site
    # Whether it usually comes from the skin and no other set grew it, or is a mixed or scanty growth in urine.
    may_be_contaminant: bool = False
    # All that the laboratory wrote as its value.
    report: str = ""
    susceptibilities: tuple[Susceptibility, ...] = ()


# What a laboratory may say of a specimen.
Remark = Literal[
    "haemolysed", "lipaemic", "icteric", "clotted", "clumped", "agglutinated", "underfilled", "delayed", "contaminated",
    "mislabelled", "interference",
]  # fmt: skip


class Result(Struct, frozen=True, gc=False):
    """One value of an Observation, or of one of its components."""

    reference: str
    code: Concept
    status: str
    collected: Moment | None
    issued_text: str | None = None
    # True or False where a category says so, else None.
    laboratory: bool | None = True
    amount: Amount | None = None
    flag: Flag | None = None
    ranges: tuple[LabRange, ...] = ()
    specimen: str | None = None
    written_identifier: Identifier | None = None
    patient_supplied: bool = False
    # Whether it has a modifier extension, which may change all that it seems to say.
    modified: bool = False
    notes: tuple[str, ...] = ()
    haemolysed: bool = False
    absent_reason: str | None = None
    # The `versionId` of its Observation, as it was written.
    version: str | None = None
    text: str | None = None
    positive: bool | None = None
    expects_negative: bool = False
    # The unit as reported, where `amount` has taken its range's.
    unit_given: bool = True
    about_another: bool = False
    # A collection time that was written but cannot be right. Its time of issue then serves, if it has one.
    misdated: str | None = None
    # Whether the test or its value had to be presumed.
    presumed: bool = False
    fasting: bool = False
    # The specimen, where it is plainly not blood.
    fluid: str | None = None
    # What its Specimen says. Its own `notes` may say more.
    remarks: frozenset[Remark] = frozenset()
    # The biomarker, where it was told from more than a code.
    key: str | None = None
    growth: Growth | None = None
    # The codings of the value, where the Observation asks what the patient complains of.
    complaint: tuple[Coding, ...] | None = None

    @property
    def codings(self) -> tuple[Coding, ...]:
        return self.code.codings

    @property
    def names(self) -> tuple[str, ...]:
        return self.code.names

    @property
    def label(self) -> str | None:
        return self.code.names[0] if self.code.names else None

    @property
    def identifier(self) -> tuple[str | None, str] | None:
        """Its system and its value."""
        written = self.written_identifier
        return (text(written.system), value) if written and (value := text(written.value)) else None

    @property
    def trust(self) -> int:
        """A result answers an earlier alarm only if it is trusted at least as far."""
        if self.patient_supplied:
            return SUPPLIED
        # A value on a result that is only registered has not been released.
        return PRESUMED if self.presumed or self.status == "registered" else REPORTED

    @property
    def issued(self) -> Moment | None:
        """Seldom needed, so not parsed before."""
        return parse_moment(self.issued_text)


class Instruction(NamedTuple):
    """How a drug is to be taken, and in which days since 1970 if that is said."""

    sig: Sig
    start: float | None = None
    end: float | None = None

    def holds_at(self, at: Moment) -> bool:
        return (self.start is None or self.start <= at.end) and (self.end is None or at.start <= self.end)


class Episode(Struct, frozen=True, gc=False):
    """When a condition or drug held, in days since 1970. An open end is None."""

    reference: str
    codings: tuple[Coding, ...]
    names: tuple[str, ...]
    start: float | None
    end: float | None
    # The recorded start, for wording.
    since: Moment | None = None
    # When it was last known to hold, from which a passing condition's usual course is counted.
    last_known: float | None = None
    stated_active: bool = False
    provisional: bool = False
    systemic: bool = True
    # Whether `end` is our estimate. A drug that ended at an unknown time has an `end` of minus infinity.
    end_assumed: bool = False
    # When the entry was made, which for a code such as "32 weeks of gestation" may be long after its onset.
    recorded: Moment | None = None
    # False where the entry says that a drug was not being taken.
    taken: bool = True
    # Whether its period merely came to an end, and nobody is known to have stopped the drug.
    ran_out: bool = False
    instructions: tuple[Instruction, ...] = ()
    # Whether it is one dose that was given, and the order through which that names its drug.
    given: bool = False
    order: str | None = None
    # For a state that follows from a procedure which is known only by its name.
    presumed: bool = False


@dataclass(frozen=True)
class Record:
    patient: Patient
    # By topic, such as "condition". A topic is present if the record has any entry for it, in force or not.
    episodes: dict[str, tuple[Episode, ...]] = field(default_factory=dict)
    versions: dict[str, str] = field(default_factory=dict)
    skipped: tuple[Skip, ...] = ()
    unread: tuple[Unread, ...] = ()
    # Whether the source may hold results that could not be asked for.
    may_lack_results: bool = False
    # The optional kinds that the site does not open to us.
    out_of_reach: frozenset[str] = frozenset()
    warnings: tuple[str, ...] = ()
    results: tuple[Result, ...] = ()
    pregnancy_statuses: tuple[tuple[Moment, bool, str], ...] = ()
    # What each DiagnosticReport and panel lists.
    members: dict[str, frozenset[str]] = field(default_factory=dict)
    # The reports and panels themselves, with a report's conclusion as its text. Some cultures are nothing more.
    panels: tuple[Result, ...] = ()
    # By a result's reference, and by its `specimen` or that of its heading.
    headings: dict[str, Heading] = field(default_factory=dict)
    specimen_types: dict[str, str] = field(default_factory=dict)
    # `Observation.encounter` as it was written, by the Observation's reference.
    encounter_links: dict[str, object] = field(default_factory=dict)
    # The security labels of each resource that has any.
    labels: dict[str, frozenset[Coding]] = field(default_factory=dict)

    @cached_property
    def codes(self) -> set[Concept]:
        return {result.code for result in (*self.results, *self.panels)}

    def results_coded(self, is_wanted: Callable[[Concept], object]) -> list[Result]:
        wanted = set(filter(is_wanted, self.codes))
        return [result for result in self.results if result.code in wanted] if wanted else []

    @property
    def conditions(self) -> tuple[Episode, ...]:
        return self.episodes.get("condition", ())

    @cached_property
    def drugs(self) -> tuple[Episode, ...]:
        return tuple(drug for drug in self.episodes.get("medication", ()) if drug.taken)

    @cached_property
    def drugs_not_taken(self) -> tuple[Episode, ...]:
        return tuple(drug for drug in self.episodes.get("medication", ()) if not drug.taken)

    @property
    def allergies(self) -> tuple[Episode, ...]:
        return self.episodes.get("allergy", ())

    def specimen_type_of(self, result: Result) -> str | None:
        heading = self.headings.get(result.reference)
        own = self.specimen_types.get(result.specimen or "")
        return self.specimen_types.get(heading.specimen or "") if heading and not own else own
