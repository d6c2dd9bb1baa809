"""Goes through a printed report from top to bottom, keeping track of its table, specimen and date."""

import re
from collections.abc import Sequence

from msgspec import structs

from biomarker.labfiles.draft import Draft
from biomarker.labfiles.labels import DATE, LabelledDate, best_dates, read_labels
from biomarker.labfiles.model import Facts, LabFileError, Spot
from biomarker.labfiles.names import NameIndex
from biomarker.labfiles.pdf.cards import with_cards_as_lines
from biomarker.labfiles.pdf.columns import Header
from biomarker.labfiles.pdf.lines import LONGEST_LINE, Cell, Line, lines_of
from biomarker.labfiles.pdf.naming import side_by_side
from biomarker.labfiles.pdf.pieces import BAND
from biomarker.labfiles.pdf.rows import Printed, RowReader, Setting, printed_row
from biomarker.labfiles.pdf.run_on import RunOn
from biomarker.labfiles.pdf.unread import OtherLine, tell_of_unread
from biomarker.labfiles.pdf.words import words_of_pages
from biomarker.labfiles.specimens import Heading, after_heading, specimen_in
from biomarker.labfiles.values import parse_value
from biomarker.record.specimens import says_haemolysed
from biomarker.tables import fold

SPECIMEN_LINE = re.compile(r"(?:^|  )(?:primary )?(?:specimen|sample|material)(?: type)? *: *(\S+(?: \S+)*)", re.I)
HAEMOLYSIS_NOTE = re.compile(r"\W*((note|comment)s?\W+)?((specimen|sample)( is| was)? )?(\w+ly )?ha?emoly[sz]ed", re.I)
LEGEND = re.compile(r"(\w+ )?(interpretations?|targets?|goals?|guidelines?|classification|legend|risk \w+)\b.{0,60}")
SCAN = (
    "the PDF has no text, so it is probably a scan, and scans are not read; "
    "ask the laboratory for its own PDF or a CSV, or type the results into a table"
)
NO_RESULTS = "no line of the PDF reads as a test with its result; results in a picture or a scan are not read"


def read_report(data: bytes, index: NameIndex) -> Draft:
    pages = [lines_of(words) for words in words_of_pages(data)]
    if not any(re.search(r"\w", line.text) for page in pages for line in page):
        raise LabFileError(SCAN)
    draft = Draft()
    labels = [read_labels([line.text[:LONGEST_LINE] for line in page], draft) for page in pages]
    every_date = [found for page in labels for found in page.dates]
    best = best_dates(every_date, draft)
    later_dates = set(map(_day_in, every_date)) - set(map(_day_in, best))
    report = _Report(draft, index, best[0].text if best else "", later_dates)
    for number, (page, labelled) in enumerate(zip(pages, labels, strict=True), 1):
        if not page:
            draft.unread_pages.append(number)
        dates = [found for found in labelled.dates if found.rank == best[0].rank]
        report.read_page(number, page, dates, labelled.fasting)
    if not draft.rows:
        raise LabFileError(NO_RESULTS)
    tell_of_unread(report.others, draft, index)
    return draft


class _Report:
    def __init__(self, draft: Draft, index: NameIndex, date: str, later_dates: set[str]) -> None:
        """`later_dates` are those of receipt or of the report, where the file also gives that of collection."""
        self._draft, self._index, self._date = draft, index, date
        self._later_dates = later_dates
        # A table may run over several pages, so these outlast a page.
        self._header = Header()
        self._heading: Heading | None = None
        self._fasting = self._in_legend = False
        self.others: list[OtherLine] = []

    def read_page(self, page: int, lines: list[Line], dates: list[LabelledDate], fasting: bool) -> None:
        """A date holds for the lines after it. A page's only date also holds for those before it, as in a footer."""
        if len({found.text for found in dates}) == 1 and dates[0].text != self._date:
            self._date, self._fasting = dates[0].text, False
        self._fasting |= fasting
        date_at = {found.line + 1: found.text for found in reversed(dates)}
        self.others += [OtherLine(_place(page, line), line, False) for line in lines if not line.is_short]
        lines = list(with_cards_as_lines([line for line in lines if line.is_short], self._index))
        rows = [[printed_row(cells, self._index) for cells in side_by_side(line.cells, self._index)] for line in lines]
        reader = RowReader(self._index, [row for in_line in rows for row in in_line])
        run_on = RunOn(self._draft, self._index, reader.alignment)
        above = taken = last_of_table = None
        for line, in_line, below in zip(lines, rows, [*lines[1:], None], strict=False):
            self._date = date_at.get(line.number, self._date)
            if self._takes_header(line, below):
                run_on.forget()
                above, last_of_table = None, line
                continue
            neighbours = _wrapping(line, above, below)
            own_rows = [] if line is taken or run_on.is_range_alone(line, self._header) else in_line
            in_table = bool(last_of_table and last_of_table.is_just_above(line)) and not _opens_legend(line)
            setting = Setting(self._header, self._in_legend, in_table, *neighbours)
            names = [name for row in own_rows if (name := self._read_row(page, line, row, reader, setting))]
            above = None
            # A heading or a method between two rows does not end the table.
            last_of_table = line if names or (in_table and len(line.cells) == 1) else None
            if names:
                run_on.after_result(line)
                taken = below if neighbours[1] and names[0].endswith(f" {neighbours[1]}") else None
            elif not run_on.takes(line, self._header) and line is not taken:
                self._read_remark(line)
                self.others.append(OtherLine(_place(page, line), line, self._in_legend))
                above = line

    def _takes_header(self, line: Line, below: Line | None) -> bool:
        header = Header.wrapped(line.cells, below.cells if below else ()) or Header.of(line.cells)
        if header:
            self._header, self._in_legend = header, False
        return bool(header)

    def _read_row(self, page: int, line: Line, row: Printed, reader: RowReader, setting: Setting) -> str:
        """Returns the test's whole name if the row is a result."""
        name = ""
        for found in reader.results(row, setting):
            # A summary may repeat this report's results under the day on which it was issued.
            date = self._date if found.date is None or found.date in self._later_dates else found.date
            facts = Facts(heading=self._heading, fasting=self._fasting, doubt=found.doubt, spot=_spot(page, row.cells))
            self._draft.add(_place(page, line), facts, **found.cells, date=date)
            name = found.cells["name"]
            self._in_legend &= not found.cells["range"]
        return name

    def _read_remark(self, line: Line) -> None:
        text = line.text
        is_alone = len(line.cells) == 1 and not self._index.find(text)
        if stated := SPECIMEN_LINE.search(text):
            named = {specimen for word in fold(stated[1]).split() if (specimen := specimen_in(word))}
            if len(named) > 1:
                self._heading = "unsure"
            elif named:
                only = named.pop()
                self._heading = None if only == "blood" else only
        elif is_alone and ":" not in text.rstrip(":") and not re.search(r"\d{3}|\d of \d", text):
            self._heading = after_heading(self._heading, text)
        self._in_legend |= _opens_legend(line)
        if (rows := self._draft.rows) and HAEMOLYSIS_NOTE.match(text) and says_haemolysed(text):
            facts = rows[-1].facts.model_copy(update={"haemolysed": True})
            rows[-1] = structs.replace(rows[-1], facts=facts)


def _opens_legend(line: Line) -> bool:
    titles_bands = len(line.cells) > 1 and sum(bool(BAND.search(cell.text)) for cell in line.cells) > 1
    return titles_bands or bool(LEGEND.fullmatch(fold(line.text)))


def _place(page: int, line: Line) -> str:
    return f"page {page}, line {line.number}"


def _spot(page: int, cells: Sequence[Cell]) -> Spot:
    words = [word for cell in cells for word in cell.words]
    return Spot(
        page=page,
        left=round(min(word.start for word in words)),
        top=round(min(word.baseline - word.size for word in words)),
        right=round(max(word.end for word in words)),
        bottom=round(max(word.baseline + 0.3 * word.size for word in words)),
    )


def _is_words(line: Line) -> bool:
    return not any(parse_value(cell.text) for cell in line.cells)


def _wrapping(line: Line, above: Line | None, below: Line | None) -> tuple[str, str]:
    """The words above and below that may be part of the line's name. A heading is told by its other type."""
    name_ends = line.cells[1].start if len(line.cells) > 1 else line.cells[0].end

    def words_in(other: Line | None) -> str:
        is_in_column = other and _is_words(other) and other.cells[0].start < name_ends
        return other.cells[0].text if other and is_in_column else ""

    is_same_type = above and above.first.font == line.first.font and abs(above.first.size - line.first.size) < 0.5
    return (
        words_in(above) if above and is_same_type and above.is_just_above(line) else "",
        words_in(below) if below and line.is_just_above(below) else "",
    )


def _day_in(found: LabelledDate) -> str:
    day = DATE.match(found.text)
    return day[0] if day else found.text
