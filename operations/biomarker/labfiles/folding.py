"""Plays HL7 messages in the order in which they were sent, so that only the laboratory's last word stands."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import NamedTuple

from biomarker.graph.knowledge import Knowledge, load_knowledge
from biomarker.labfiles.checking import checked
from biomarker.labfiles.model import WITHDRAWN, LabRow, LabTable, Sending
from biomarker.labfiles.names import index_of
from biomarker.labfiles.values import has_no_result

# A row's table and its number there.
Place = tuple[int, int]


class _Sent(NamedTuple):
    place: Place
    row: LabRow
    sending: Sending

    @property
    def message(self) -> tuple[int, int]:
        """Its table, and the line of its message there."""
        return self.place[0], self.sending.message

    @property
    def is_withdrawal(self) -> bool:
        return self.row.facts.status in WITHDRAWN

    @property
    def corrects_a_number(self) -> bool:
        return self.row.facts.status == "corrected" and any(map(str.isdigit, self.row.value))

    @property
    def reading(self) -> tuple[str | None, ...]:
        return self.row.biomarker or self.row.loinc, self.row.date, self.row.value, self.row.unit


def folded(tables: Sequence[LabTable], knowledge: Knowledge | None = None) -> list[LabTable]:
    """The tables, with each HL7 row left out that a later message of any of them has replaced."""
    index = index_of(knowledge or load_knowledge())
    superseded = _superseded(tables)

    def marked(number: int, table: LabTable) -> Iterator[LabRow]:
        for row in table.rows:
            is_superseded = (number, row.number) in superseded
            if is_superseded != row.superseded:
                row = checked(row.model_copy(update={"superseded": is_superseded}), table.conventions, index)
            yield row

    return [
        table.model_copy(update={"rows": tuple(marked(number, table))}) if table.format == "hl7" else table
        for number, table in enumerate(tables)
    ]


def _superseded(tables: Sequence[LabTable]) -> set[Place]:
    everything = [
        _Sent((number, row.number), row, row.facts.sending)
        for number, table in enumerate(tables)
        for row in table.rows
        if row.facts.sending
    ]
    # Files are often named in another order than they were sent in.
    if all(each.sending.sent for each in everything):
        everything.sort(key=lambda each: each.sending.sent or "")
    ledger = _Ledger()
    for _, message in groupby(everything, lambda each: each.message):
        ledger.play(list(message))
    # A result that was withdrawn from one order and reported under another still stands.
    standing = [each for each in everything if each.place not in ledger.superseded]
    readings = {each.reading for each in standing if not each.is_withdrawal}
    moved = (each for each in standing if each.is_withdrawal and each.sending.order and each.reading in readings)
    return ledger.superseded | {each.place for each in moved}


class _Ledger:
    """What stands so far: by order and test, and then by the time of the result."""

    def __init__(self) -> None:
        self.superseded: set[Place] = set()
        self._standing: dict[tuple[str | None, str | None], dict[str, list[_Sent]]] = defaultdict(dict)
        self._panels: dict[tuple[str | None, str], list[Place]] = defaultdict(list)

    def play(self, message: list[_Sent]) -> None:
        """A message may give one test twice, as for two organisms. Only a corrected number replaces its own."""
        results = [each for each in message if not each.is_withdrawal]
        for each in results:
            self._replace(each)
        for each in results:
            if each.corrects_a_number and each.row.written.date in self._times(each):
                self._replace(each)
            self._enter(each)
        for each in message:
            if each.sending.test is None:
                self.superseded.update(self._panels.pop((each.sending.order, each.sending.panel), ()))
            elif each.is_withdrawal:
                self._withdraw(each)

    def _enter(self, new: _Sent) -> None:
        self._times(new).setdefault(new.row.written.date, []).append(new)
        self._panels[new.sending.order, new.sending.panel].append(new.place)

    def _replace(self, new: _Sent) -> None:
        times, time = self._times(new), self._time_meant(new)
        if time is None:
            return
        first = times[time][0].row
        if has_no_result(new.row.written.value) and not has_no_result(first.written.value):
            return  # a change of status, or a notice that came late
        if new.row.facts.status == "preliminary" and first.facts.status != "preliminary":
            return
        self.superseded.update(each.place for each in times.pop(time))

    def _withdraw(self, withdrawal: _Sent) -> None:
        """It takes back the result with its value, or else those of earlier messages, or else the one above it."""
        times, time = self._times(withdrawal), self._time_meant(withdrawal)
        if time is None:
            return
        rivals = times.pop(time)
        named = {each.place for each in rivals if each.row.written.value == withdrawal.row.written.value}
        earlier = {each.place for each in rivals if each.message != withdrawal.message}
        is_only_one = len(rivals) == 1 and rivals[0].place < withdrawal.place
        self.superseded |= named or earlier or ({rivals[0].place} if is_only_one else set())
        if left := [each for each in rivals if each.place not in self.superseded]:
            times[time] = left

    def _times(self, sent: _Sent) -> dict[str, list[_Sent]]:
        return self._standing[sent.sending.order, sent.sending.test]

    def _time_meant(self, new: _Sent) -> str | None:
        """The time of the result that it amends. Unless there is a timed series, the two times need not agree."""
        times, written = self._times(new), new.row.written.date
        if written in times:
            return written
        if len(times) != 1 or (written and not new.sending.order):
            return None
        ((time, earlier),) = times.items()
        is_amendment = new.is_withdrawal or new.row.facts.status == "corrected"
        is_final_word = new.row.facts.status == "final" and earlier[0].row.facts.status == "preliminary"
        return time if is_amendment or is_final_word else None
