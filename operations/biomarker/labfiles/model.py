"""The table that is read from a lab file. `Cells`, `notes` and `patient_name` hold the file's own words."""

from typing import Any, Literal

from msgspec import Struct
from pydantic import BaseModel, ConfigDict

from biomarker.tables.times import DateOrder

Field = Literal["biomarker", "value", "unit", "range", "flag", "date"]
Format = Literal["table", "pdf", "hl7", "xml"]
Status = Literal["final", "preliminary", "corrected", "entered-in-error", "cancelled"]
State = Literal["ready", "unclear", "left-out"]
WITHDRAWN = ("entered-in-error", "cancelled")
UNKNOWN_DATE = "unknown"
# In place of a biomarker: the test is none of ours, and keeps the name that the file gives it.
OWN_NAME = "own-name"


class LabFileError(ValueError):
    """A file that cannot be read as laboratory results. The message gives the cause and the fix."""


class Frozen(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid", defer_build=True)


class Cells(Frozen):
    """A result as the file has it. For the eyes of the person who gave the file, and nobody else's."""

    name: str = ""
    value: str = ""
    unit: str = ""
    range: str = ""
    flag: str = ""
    date: str = ""
    specimen: str = ""


class Sending(Frozen):
    """Which result an HL7 message speaks of, and when. The file's own numbers and codes are kept as digests."""

    # The message's line in its file, and its time in UTC.
    message: int
    sent: str | None
    order: str | None
    panel: str
    # None where the whole panel is cancelled.
    test: str | None


class Spot(Frozen):
    """Where a row is printed, in points from the top left of its page when the text is upright."""

    page: int
    left: int
    top: int
    right: int
    bottom: int


class Facts(Frozen):
    """What else the file says about a result, as codes. `heading` is the specimen of the section it stands in."""

    loinc: str | None = None
    biomarker: str | None = None
    heading: Literal["urine", "stool", "other", "unsure"] | None = None
    status: Status = "final"
    fasting: bool = False
    haemolysed: bool = False
    # Why the row is left out until a person takes it in.
    doubt: str | None = None
    # A code or a narrative is never a number. `snomed` is the value's code.
    value_kind: Literal["plain", "coded", "narrative"] = "plain"
    snomed: str | None = None
    sending: Sending | None = None
    spot: Spot | None = None


class Candidate(Frozen):
    value: str
    label: str


class Problem(Frozen):
    """One that does not block is a caution: the row can be stored as it is shown."""

    field: Field
    message: str
    candidates: tuple[Candidate, ...] = ()
    blocks: bool = True


class DraftRow(Struct, frozen=True):
    """A row before any of its cells is interpreted."""

    number: int
    place: str
    written: Cells
    facts: Facts
    corrections: dict[str, str] = {}
    superseded: bool = False


class LabRow(Frozen):
    """The fields from `biomarker` to `date` are our reading, in our words; each is empty where there is none.

    Only a row that was given `OWN_NAME` has the file's words as its `name`.
    """

    number: int
    place: str
    written: Cells
    facts: Facts
    corrections: dict[str, str] = {}

    biomarker: str | None = None
    loinc: str | None = None
    name: str = ""
    value: str = ""
    unit: str = ""
    range: str = ""
    flag: str = ""
    date: str = ""
    reference_ranges: tuple[dict[str, Any], ...] = ()

    state: State = "unclear"
    # Whether another HL7 message has taken its place.
    superseded: bool = False
    problems: tuple[Problem, ...] = ()


Row = DraftRow | LabRow


class Conventions(Frozen):
    """How the file as a whole has shown that it writes numbers and dates."""

    value_marks: tuple[str, ...] = ()
    range_marks: tuple[str, ...] = ()
    point_is_decimal: bool = True
    date_orders: tuple[DateOrder, ...] = ()


class LabTable(Frozen):
    """`patient_name`, `sex` and `birth_date` are those that the file states for its patient.

    `unread` says in our words what may hold a result and has no row. `notes` says it too, with its place.
    """

    format: Format
    rows: tuple[LabRow, ...]
    notes: tuple[str, ...] = ()
    unread: tuple[str, ...] = ()
    unread_pages: tuple[int, ...] = ()
    patient_name: str | None = None
    sex: Literal["female", "male"] | None = None
    birth_date: str | None = None
    conventions: Conventions = Conventions()
