"""What each format's reader hands over, before any cell is interpreted."""

from dataclasses import dataclass, field
from functools import lru_cache

from biomarker.labfiles.model import Cells, DraftRow, Facts, LabFileError
from biomarker.value import unchecked

MOST_RESULTS = 20_000
TOO_MANY = f"the file holds more than the limit of {MOST_RESULTS:,} results; split it"
LONGEST_CELL = 300
# Full-width forms become plain, and padding goes. NFKC would also turn the raised 9 of 10⁹ into a digit.
PLAIN = {wide: wide - 0xFEE0 for wide in range(0xFF01, 0xFF5F)} | dict.fromkeys(map(ord, "\0\u200b\ufeff"))
_cells = unchecked(Cells)


@dataclass
class Draft:
    rows: list[DraftRow] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)
    # As written. More than one id or birth date means more than one patient.
    patient_ids: set[str] = field(default_factory=set)
    birth_dates: set[str] = field(default_factory=set)
    patient_name: str = ""
    sexes: set[str] = field(default_factory=set)
    # Dates of any kind, which may show whether the day or the month comes first.
    other_dates: set[str] = field(default_factory=set)
    point_is_decimal: bool = True
    unread_pages: list[int] = field(default_factory=list)
    unread: list[str] = field(default_factory=list)

    def add(self, place: str, facts: Facts, **cells: str) -> None:
        if len(self.rows) == MOST_RESULTS:
            raise LabFileError(TOO_MANY)
        written = _cells(**{name: tidy(text) for name, text in cells.items() if text})
        self.rows.append(DraftRow(len(self.rows) + 1, place, written, facts))

    def note(self, text: str) -> None:
        if text not in self.notes:
            self.notes.append(text)

    def miss(self, what: str, note: str) -> None:
        """For a part that may hold a result. `what` goes into a report, so it has none of the file's words."""
        self.note(note)
        if what not in self.unread:
            self.unread.append(what)


def tidy(text: str) -> str:
    return _tidy(text[:LONGEST_CELL]) if text else ""


@lru_cache(maxsize=4096)
def _tidy(text: str) -> str:
    return " ".join(text.translate(PLAIN).split())
