"""Sorts a record's results into one series per biomarker, and accounts for those left out."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator
from datetime import date
from functools import cache, lru_cache
from itertools import takewhile
from operator import attrgetter

from msgspec import Struct, structs

from biomarker.chart.values import TRIAGE_ORDER, Derivation
from biomarker.graph.knowledge import Knowledge
from biomarker.graph.schema import Biomarker
from biomarker.language.loinc_names import spoken_name
from biomarker.language.phrases import label, opening
from biomarker.measures.moments import Moment
from biomarker.measures.ranges import convert_amount, position
from biomarker.measures.units import PREFIXES_ONLY, Converter
from biomarker.measures.values import Amount
from biomarker.record.codes import LOINC, Coding, Concept, loinc_codes
from biomarker.record.model import RETRACTED, Result, Skip

BLOOD = re.compile(r" (in|of) (Serum|Plasma|Blood|Arterial blood|Venous blood)\b")
LONGEST_NAME = 300
REFERENCE = attrgetter("reference")
FINALITY = {"corrected": 2, "amended": 2, "preliminary": 0, "registered": 0}


class Reading(Struct, frozen=True, gc=False):
    """A result with its amount in the graph's unit. An undated one is placed at the date of the analysis."""

    key: str
    result: Result
    at: Moment
    amount: Amount | None
    plausible: bool = True
    derivation: Derivation | None = None

    @property
    def reference(self) -> str | None:
        return None if self.derivation else self.result.reference

    @property
    def sources(self) -> tuple[str, ...]:
        """The Observations that it comes from."""
        return self.derivation.inputs if self.derivation else (self.result.reference,)


class Series(Struct, frozen=True):
    key: str
    entry: Biomarker | None
    converter: Converter
    # Oldest first; the last is the one to analyse.
    readings: tuple[Reading, ...]
    # Results that are history but not part of the series: undated ones, and later ones that cannot be judged.
    aside: tuple[Reading, ...] = ()
    # An attempt since the last reading that gave no value.
    failed: Result | None = None
    # The newest result, where an earlier one is analysed: the caller asked for it, or its alarm stands.
    later: Reading | None = None
    # Other values for the very moment of the one that is analysed.
    rivals: tuple[Reading, ...] = ()

    @property
    def newest(self) -> Reading:
        return self.readings[-1]

    def ending_at(self, reading: Reading) -> "Series":
        """For analysing an earlier result whose alarm stands. Those after it become its history."""
        if reading is self.newest:
            return self
        end = next(at for at, each in enumerate(self.readings) if each is reading) + 1
        later = self.later or self.newest
        return structs.replace(
            self, readings=self.readings[:end], aside=(*self.aside, *self.readings[end:]), later=later
        )

    @property
    def name(self) -> str:
        if self.entry:
            return self.entry.name
        result = self.newest.result
        if not result.label:
            return label(f"Test {result.codings[0].code}") if result.codings else "Unnamed test"
        return _spoken(result.code)

    @property
    def loinc(self) -> str | None:
        codes = loinc_codes(self.newest.result.codings)
        if not self.entry:
            return next(iter(codes), None)
        known = [code for code in codes if code in self.entry.loinc]
        return next(iter(known or codes or self.entry.loinc), None)


@lru_cache(maxsize=1024)
def _spoken(code: Concept) -> str:
    return opening(label(spoken_name(code.names[0][:LONGEST_NAME], bool(loinc_codes(code.codings)))))


def key_for(knowledge: Knowledge, codings: tuple[Coding, ...]) -> str | None:
    """The biomarker of the first coding that the knowledge has."""
    return next(filter(None, map(knowledge.key_by_coding.get, codings)), None)


def gather(
    results: tuple[Result, ...], knowledge: Knowledge, as_of: date | None, today: Moment, skipped: list[Skip]
) -> Iterator[Series]:
    """`as_of` cuts later results off; `today` is where undated ones are placed."""
    for key, group in _by_key(results, knowledge, as_of, skipped).items():
        entry, converter = knowledge.biomarkers.get(key), knowledge.converters.get(key, PREFIXES_ONLY)
        # Two plain sorts are faster than one by pairs.
        group.sort(key=REFERENCE)
        group.sort(key=_time)
        valued = _without_superseded(group, skipped)
        valueless = [result for result in valued if not result.amount and not has_value(result, entry)]
        if valueless:
            valued = [result for result in valued if result.amount or has_value(result, entry)] or [valueless.pop()]
        skipped += [Skip(result.reference, "no_value", "It has no usable value.") for result in valueless]
        readings = _measured(key, entry, converter, valued, today)
        readings = _without_duplicates(readings, skipped)
        undated = list(takewhile(lambda reading: not reading.result.collected, readings))
        dated = readings[len(undated) :]
        if not dated:
            dated, undated = undated, []
        failed = valueless[-1] if valueless and _time(valueless[-1]) > dated[-1].at.start else None
        yield Series(key, entry, converter, tuple(dated), tuple(undated), failed)


def _by_key(
    results: tuple[Result, ...], knowledge: Knowledge, as_of: date | None, skipped: list[Skip]
) -> dict[str, list[Result]]:
    by_key = defaultdict(list)
    coded_as = cache(lambda code: key_for(knowledge, code.codings))
    stand_in = cache(_stand_in_key)
    for result in results:
        key = result.key or coded_as(result.code)
        if not key and result.laboratory is False:
            continue
        if skip := _reason_to_skip(result, knowledge, key, as_of):
            skipped.append(skip)
        else:
            by_key[key or stand_in(result.code) or f"{result.reference}|{result.label or ''}"].append(result)
    return by_key


def _measured(
    key: str, entry: Biomarker | None, converter: Converter, results: list[Result], today: Moment
) -> list[Reading]:
    if not entry:
        return [Reading(key, result, result.collected or today, None) for result in results]
    known: dict[Amount | None, tuple[Amount | None, bool]] = {}
    readings = []
    for result in results:
        if result.amount not in known:
            known[result.amount] = measure(entry, converter, result.amount)
        amount, plausible = known[result.amount]
        readings.append(Reading(key, result, result.collected or today, amount, plausible))
    return readings


def measure(entry: Biomarker | None, converter: Converter, reported: Amount | None) -> tuple[Amount | None, bool]:
    """The amount in the graph's unit, and whether it is possible in life."""
    amount = reported and entry and entry.unit and convert_amount(reported, converter, entry.unit)
    if not amount or not entry:
        return None, True
    if reported and amount.value != reported.value:
        # Our figures have three digits at most, so a value on a bound stays on it in either unit system.
        amount = structs.replace(amount, value=float(f"{amount.value:.3g}"))
    possible = entry.plausible
    return amount, not possible or position(amount, possible.interval) not in ("low", "high")


def has_value(result: Result, entry: Biomarker | None) -> bool:
    if result.amount or result.flag:
        return True
    if not entry or entry.positive or not entry.unit:
        return bool(result.text) or result.positive is not None
    # "Negative" is a result for a troponin, but not for a platelet count.
    return result.positive is not None and not any(figure.low for figure in entry.ranges)


def _reason_to_skip(result: Result, knowledge: Knowledge, key: str | None, as_of: date | None) -> Skip | None:
    if result.status in RETRACTED:
        return Skip(result.reference, "retracted", f"Its status is {result.status}.")
    if result.about_another:
        return Skip(result.reference, "other_patient", "Its focus is not the patient, but a fetus or a donor, say.")
    if result.modified:
        return Skip(result.reference, "modified", "It has a modifier extension, which may change what it means.")
    if result.fluid and key and BLOOD.search(next(iter(knowledge.biomarkers[key].loinc.values()), "")):
        return Skip(result.reference, "malformed", f"Its code is for a blood test, but its specimen is {result.fluid}.")
    if not key and not result.laboratory:
        return Skip(result.reference, "not_laboratory", "Nothing marks it as a laboratory result.")
    if as_of and result.collected and result.collected.is_after(as_of):
        return Skip(result.reference, "after_as_of", "It was collected after the date of the analysis.")
    if result.status == "registered" and not result.amount and result.positive is None:
        return Skip(result.reference, "pending", "It has no result yet.")
    return None


def _stand_in_key(code: Concept) -> str | None:
    """Never the display name: blood and urine tests share those."""
    if not code.codings:
        return None
    return "|".join(next((coding for coding in code.codings if coding.system == LOINC), min(code.codings)))


def _time(result: Result) -> float:
    """An undated result comes before all others."""
    return result.collected.start if result.collected else -1e9


def _without_superseded(results: list[Result], skipped: list[Skip]) -> list[Result]:
    """Of several reports of one measurement, the most final and then the latest issued stands."""
    if len({result.status for result in results}) == 1 and FINALITY.get(results[0].status, 1) == 1:
        return results

    def identities(result: Result) -> list[object]:
        when = _time(result)
        same_test = [(when, coding) for coding in result.codings]
        return [*same_test, *(("same", result.codings, mark) for mark in (result.identifier, result.specimen) if mark)]

    def rank(result: Result) -> tuple[int, float]:
        finality = FINALITY.get(result.status, 1)
        return finality, issued.start if finality != 1 and (issued := result.issued) else 0

    best: dict[object, Result] = {}
    for result in results:
        for identity in identities(result):
            if identity not in best or rank(result) > rank(best[identity]):
                best[identity] = result
    kept = []
    for result in results:
        later = (best[identity] for identity in identities(result) if rank(best[identity]) > rank(result))
        if successor := next((other for other in later if _may_replace(other, result)), None):
            skipped.append(Skip(result.reference, "superseded", f"It was replaced by {successor.reference}."))
        else:
            kept.append(result)
    return kept


def _may_replace(successor: Result, result: Result) -> bool:
    if successor.trust < result.trust:
        return False
    has_answer = successor.amount or successor.flag or successor.positive is not None
    # A set of cultures has several bottles and may grow several organisms.
    if result.growth and not (successor.identifier and successor.identifier == result.identifier):
        return FINALITY.get(successor.status, 1) == 2 or bool(successor.growth and result.status == "preliminary")
    # Only a correction withdraws a value.
    if result.amount and not has_answer and FINALITY.get(successor.status, 1) < 2:
        return False
    if successor.specimen and result.specimen and successor.specimen != result.specimen:
        return False
    # Feeds reuse identifiers, so a correction may move the collection time only a little.
    return abs(_time(successor) - _time(result)) <= 1


def _without_duplicates(readings: list[Reading], skipped: list[Skip]) -> list[Reading]:
    """Keeps their order. Of two copies, the laboratory's stays, then that with a graver flag, a time, a range."""
    if len(readings) < 2:
        return readings
    moments = [reading.at for reading in readings]
    # Two feeds may write one instant in different zones, and so on different days.
    starts = [at.start for at in moments]
    dates = {at.day for at in moments if at.start != at.end}
    if not dates and len(set(starts)) == len(starts):
        return readings
    instants = Counter(starts)
    suspects = [each for each, at in zip(readings, moments, strict=True) if instants[at.start] > 1 or at.day in dates]
    first: dict[object, Reading] = {}
    copies = set()
    for reading in sorted(suspects, key=_preference):
        amount, at = reading.amount, reading.at
        value: object = reading.result.amount or reading.result.text
        if amount:
            value = f"{amount.value:.3g}", amount.unit, amount.comparator, amount.upper
        original = first.setdefault((value, at.start if at.start == at.end else at.day), reading)
        if original is reading:
            first.setdefault((value, at.day), reading)
            continue
        copies.add(id(reading))
        if original.result.reference != reading.result.reference:
            skipped.append(Skip(reading.result.reference, "duplicate", f"It repeats {original.result.reference}."))
    return [reading for reading in readings if id(reading) not in copies] if copies else readings


def _preference(reading: Reading) -> tuple[int | str, ...]:
    result, at = reading.result, reading.at
    severity = TRIAGE_ORDER[result.flag.severity] if result.flag else 1
    lacks = at.end > at.start, not result.ranges, not result.flag, not result.haemolysed
    return -result.trust, -severity, *lacks, result.reference
