"""Reads one row's cells, with a person's corrections laid over them, and says what stands in its way."""

import re
from datetime import date, datetime, time
from functools import cache, lru_cache
from typing import Any

from biomarker.labfiles.agreement import flag_problem
from biomarker.labfiles.identity import Measured, by_code, by_name, by_parts, fits, is_possible, loinc_for
from biomarker.labfiles.model import (
    OWN_NAME,
    UNKNOWN_DATE,
    WITHDRAWN,
    Candidate,
    Conventions,
    Field,
    LabRow,
    Problem,
    Row,
    State,
)
from biomarker.labfiles.names import BRACKETS, NameIndex, says_fasting
from biomarker.labfiles.own_names import may_keep_own_name, own_name
from biomarker.labfiles.ranges import Ranges, read_range
from biomarker.labfiles.remarks import is_culture, is_remark
from biomarker.labfiles.values import Value, figure, flag_code, has_no_result, is_unit, number, parse_value, unit_of
from biomarker.tables import is_missing, numbers, times
from biomarker.value import unchecked

TYPED = Conventions()  # what a person types follows no convention of the file
EARLIEST_YEAR = 1900
LONGEST_NAME_IN_WORDS = 10
LONGEST_BARE_NAME_IN_WORDS = 6  # of an unknown test with neither a concentration nor a range
# A million in English and a thousand in Spanish and Portuguese. Only red cells come in millions.
MIL = re.compile(r"mil ?/", re.I)
SUPERSEDED = "Another message corrects, repeats or withdraws this result."
JUDGED_BY_LABORATORY = "so only the laboratory's range or flag can judge it"
# Without a slash, only these are taken for a unit in brackets after a name.
SHORT_UNITS = ("%", "fl", "pg", "s", "sec", "seconds", "mmhg", "kpa")
PRESUMED = "The test is presumed from a part of its name, with its unit and range."
KEPT_BY_NAME = f"We do not know this test. It keeps the name that the file gives it, {JUDGED_BY_LABORATORY}."
WITHDRAWAL = "The laboratory has withdrawn or cancelled this test. Any earlier result of it no longer holds."
_row = unchecked(LabRow)


def checked(row: Row, conventions: Conventions, index: NameIndex) -> LabRow:
    return Checker(conventions, index).checked(row)


class Checker:
    """For the rows of one file. Years of results repeat all but the date, and what is repeated is read once."""

    def __init__(self, conventions: Conventions, index: NameIndex) -> None:
        self.conventions, self.index = conventions, index
        self.read_range = cache(read_range)
        self._results: dict[object, tuple[dict[str, Any], list[Problem]]] = {}
        self._dates: dict[object, tuple[str, list[Problem]]] = {}

    def checked(self, row: Row) -> LabRow:
        cells, corrections = row.written, tuple(row.corrections.items())
        # Equal facts are nearly always one object, and the rows outlive this.
        test = cells.name, cells.unit, cells.range, cells.specimen, id(row.facts)
        result = test, cells.value, cells.flag, corrections
        if not (known := self._results.get(result)):
            known = self._results[result] = _Check(row, self).result()
        if not (dated := self._dates.get((cells.date, corrections))):
            dated = self._dates[cells.date, corrections] = _Check(row, self).date()
        (reading, of_result), (day, of_date) = known, dated
        state, problems = _settled(row, reading["biomarker"], [*of_result, *of_date], self.index)
        return _row(
            number=row.number,
            place=row.place,
            written=cells,
            facts=row.facts,
            corrections=row.corrections,
            superseded=row.superseded,
            date=day,
            state=state,
            problems=problems,
            **reading,
        )


class _Check:
    def __init__(self, row: Row, checker: Checker) -> None:
        self._row, self._checker = row, checker
        self._conventions, self._index = checker.conventions, checker.index
        self._problems: list[Problem] = []

    def date(self) -> tuple[str, list[Problem]]:
        return self._date(), self._problems

    def result(self) -> tuple[dict[str, Any], list[Problem]]:
        row = self._row
        value = parse_value(self._text("value"))
        amounts = self._amounts(value)
        name, unit = self._name_and_unit(value)
        ranges = self._ranges(unit)
        if not unit and not self._text("unit") and len(units := {found.unit for found in ranges.found}) == 1:
            unit = units.pop()  # a range is in the unit of its value
            ranges = self._ranges(unit)
        measured = Measured(amounts[0] if amounts else None, bool(value and value.words), unit, ranges.found)
        has_own_name = row.corrections.get("biomarker") == OWN_NAME and may_keep_own_name(row, self._index)
        key = None if has_own_name else self._biomarker(name, measured)
        if unit == "G/L":
            unit = self._giga_or_gram(key) if key else None
            ranges = self._ranges(unit) if ranges.found else ranges
        elif unit and key and key != "red-cell-count" and MIL.match(self._text("unit")):
            unit = unit.replace("10*6", "10*3")
            ranges = self._ranges(unit) if ranges.found else ranges
            measured = measured._replace(unit=unit, ranges=ranges.found)
        loinc = None if "biomarker" in row.corrections else row.facts.loinc
        if key:
            self._compare(key, measured, bool(value and value.comparator))
            loinc = loinc or loinc_for(key, measured, row.facts.fasting or says_fasting(name), self._index)
        shown = value.words if value else ""
        if value and amounts:
            shown = value.comparator + " to ".join(map(figure, amounts))
        flag = self._flag(value)
        is_exact = value and len(amounts) == 1 and not value.comparator
        if row.facts.spot and is_exact and (misfit := flag_problem(flag, measured)):
            self._problems.append(misfit)
        other_name = f"LOINC {loinc}" if loinc else ""
        if has_own_name:
            other_name = own_name(row)
            self._caution("biomarker", KEPT_BY_NAME)
        reading = {
            "biomarker": key,
            "loinc": loinc,
            "name": self._index.biomarkers[key].name if key else other_name,
            "value": shown,
            "unit": unit or "",
            "range": ranges.text,
            "reference_ranges": ranges.elements,
            "flag": flag,
        }
        return reading, self._problems

    def _text(self, field: Field) -> str:
        return self._row.corrections.get(field, getattr(self._row.written, field))

    def _style(self, field: Field) -> Conventions:
        return TYPED if field in self._row.corrections else self._conventions

    def _block(self, field: Field, message: str, *options: str) -> None:
        candidates = tuple(Candidate(value=option, label=option) for option in options)
        self._problems.append(Problem(field=field, message=message, candidates=candidates))

    def _caution(self, field: Field, message: str) -> None:
        self._problems.append(Problem(field=field, message=message, blocks=False))

    def _amounts(self, value: Value | None) -> list[float]:
        if not value:
            text = self._text("value")
            if times.readings(text):
                self._block("value", "The value is a date; a spreadsheet may have converted it.")
            elif has_no_result(text):
                self._block("value", "The row has no result.")
            else:
                self._block("value", "The value is not a number or a result that we can read.")
            return []
        amounts, style = [], self._style("value")
        for numeral in value.numerals:
            if (amount := number(numeral, style.value_marks, style)) is None:
                meanings = sorted(filter(None, numbers.readings(numeral) or ()), key=abs)
                options = [value.comparator + figure(each) for each in meanings] if len(value.numerals) == 1 else []
                doubt = f"The value {numeral} is ambiguous: its mark may set off thousands or decimals."
                self._block("value", doubt, *options)
                return []
            amounts.append(amount)
        if amounts != sorted(amounts):
            self._block("value", "The value is a span that runs backwards.")
            return []
        return amounts

    def _name_and_unit(self, value: Value | None) -> tuple[str, str | None]:
        """A unit may also stand after the value or after the name."""
        name, in_name = _units_in_name(self._row.written.name, self._index)
        units = [self._text("unit"), value.unit if value else "", *in_name]
        if "unit" in self._row.corrections:
            units = units[:1]
        spelled = {unit_of(unit) for unit in units if not is_missing(unit) and unit != "(calc)"}
        if not spelled and "%" in name:
            spelled = {"%"}
        if len(spelled) > 1:
            self._block("unit", "The row gives two different units.", *sorted(filter(None, spelled)))
        elif None in spelled:
            self._caution("unit", f"The unit is not one that we know, {JUDGED_BY_LABORATORY}.")
        return name.strip(), spelled.pop() if len(spelled) == 1 else None

    def _ranges(self, unit: str | None) -> Ranges:
        ranges = self._checker.read_range(self._text("range"), unit, self._style("range"))
        if ranges is None:
            self._caution("range", "The reference range could not be read, and is not used.")
        return ranges or Ranges()

    def _biomarker(self, name: str, measured: Measured) -> str | None:
        row = self._row
        # A person gives a biomarker's key, or a name, which is then read like the file's own.
        typed = row.corrections.get("biomarker")
        if typed in self._index.keys:
            return typed
        name = name if typed is None else typed
        if typed is None and (row.facts.biomarker or row.facts.loinc):
            found = by_code(row.written, row.facts, self._index)
        else:
            cells = row.written if name == row.written.name else row.written.model_copy(update={"name": name})
            if not self._index.find(name) and (key := by_parts(cells, row.facts, measured, self._index)):
                self._caution("biomarker", PRESUMED)
                return key
            found = by_name(cells, row.facts, measured, self._index)
        if isinstance(found, Problem):
            self._problems.append(found)
            return None
        return found

    def _giga_or_gram(self, key: str) -> str:
        """Laboratories write G/L for both 10⁹ cells and grams in a litre, so the test decides."""
        return "10*9/L" if (self._index.biomarkers[key].unit or "").startswith(("10*", "/")) else "g/L"

    def _compare(self, key: str, measured: Measured, is_bound: bool) -> None:
        if measured.value is None:
            return
        usual = self._index.biomarkers[key].unit
        if not measured.unit and usual not in (None, "1", "[pH]"):
            if not any(problem.field == "unit" for problem in self._problems):
                self._caution("unit", f"The row has no unit, {JUDGED_BY_LABORATORY}.")
        elif not fits(key, measured, self._index):
            self._caution("unit", f"The unit does not fit this test, {JUDGED_BY_LABORATORY}.")
        elif not is_bound and not is_possible(key, measured, self._index):
            self._caution("value", "The value is not possible in life; check it and its unit.")

    def _flag(self, value: Value | None) -> str:
        text = self._text("flag")
        if is_missing(text):
            return (flag_code(value.flag) if value and "flag" not in self._row.corrections else None) or ""
        if not (code := flag_code(text)):
            self._caution("flag", "The laboratory's flag is not one that we know, and is not used.")
        return code or ""

    def _date(self) -> str:
        text = self._text("date")
        if text == UNKNOWN_DATE and "date" in self._row.corrections:
            return text
        found = times.readings(text)
        if not found:
            cause = "is not given" if is_missing(text) else times.why_unread(text)
            self._block("date", f"The date of collection {cause}.")
            return ""
        day = found.given(set(self._style("date").date_orders))
        if day is None:
            options = (_iso(each, found.clock) for each in (found.day_first, found.month_first) if each)
            self._block("date", f"The date is ambiguous: it may be {found.day_first} or {found.month_first}.", *options)
        elif day.year < EARLIEST_YEAR:
            self._block("date", f"The date of collection is before {EARLIEST_YEAR}.")
        else:
            return _iso(day, found.clock)
        return ""


@lru_cache(maxsize=1024)
def _units_in_name(name: str, index: NameIndex) -> tuple[str, tuple[str, ...]]:
    """The name without them, and the units."""
    units = []
    for match in BRACKETS.finditer(name):
        inside = match[1] or match[2] or ""
        if ("/" in inside or inside.lower() in SHORT_UNITS) and is_unit(inside):
            name = name.replace(match[0], " ")
            units.append(inside)
    head, _, tail = name.replace(",", " ").rpartition(" ")
    if "/" in tail and is_unit(tail) and not index.find(name):
        return head, (*units, tail)
    return name, tuple(units)


def _settled(row: Row, key: str | None, problems: list[Problem], index: NameIndex) -> tuple[State, tuple[Problem, ...]]:
    """The row's state, and all that is to be said about it."""
    is_left_out = False
    if "leave_out" in row.corrections:
        is_left_out = bool(row.corrections["leave_out"])
    elif row.superseded or (row.facts.status in WITHDRAWN and not _value_of(row)):
        is_left_out = True
        problems = [Problem(field="value", message=SUPERSEDED if row.superseded else WITHDRAWAL, blocks=False)]
    elif row.facts.doubt:
        is_left_out = True
        problems = [*problems, Problem(field="value", message=row.facts.doubt, blocks=False)]
    elif not row.corrections or row.corrections.keys() == {"date"}:
        is_left_out = _is_no_result(row, key, index)
    if not problems:
        return "left-out" if is_left_out else "ready", ()
    is_blocked = any(problem.blocks for problem in problems)
    return "left-out" if is_left_out else "unclear" if is_blocked else "ready", tuple(dict.fromkeys(problems))


def _value_of(row: Row) -> Value | None:
    return parse_value(row.corrections.get("value", row.written.value))


def _is_no_result(row: Row, key: str | None, index: NameIndex) -> bool:
    """A remark, or a test still to come: nothing that a reading of the file would miss."""
    cells = row.written
    if has_no_result(cells.value) and (not cells.flag or flag_code(cells.flag) == "N"):
        return True
    if key or index.find(cells.name) or flag_code(cells.flag):
        return False
    has_measure = re.search(r"[/%]", cells.unit + cells.value) or cells.range
    is_long = len(cells.name.split()) > (LONGEST_NAME_IN_WORDS if has_measure else LONGEST_BARE_NAME_IN_WORDS)
    if not _value_of(row):
        return not is_culture(cells.name) and (is_long or is_remark(cells.name))
    return is_long and not index.suggest(cells.name)


def _iso(day: date, clock: time | None) -> str:
    """A spreadsheet gives a date alone the time of midnight."""
    if clock is None or (clock.tzinfo is None and clock == time()):
        return day.isoformat()
    return datetime.combine(day, clock).isoformat(timespec="seconds")
