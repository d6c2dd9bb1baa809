"""Wearable, survey, microbiome and air-quality Observations, each kind boiled down to one figure."""

import statistics
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from datetime import date
from typing import NamedTuple

from biomarker.graph.knowledge import Knowledge
from biomarker.measures.ranges import position
from biomarker.measures.units import PREFIXES_ONLY
from biomarker.plan.catalogue import Catalogue, Signal
from biomarker.record.codes import CodeMap, Coding, codings
from biomarker.record.entries import Entry
from biomarker.record.fields import child
from biomarker.record.model import Result
from biomarker.record.observations import ResultReader
from biomarker.record.shapes import Observation, shaped

# Ways of writing a unit that our table of laboratory units does not hold.
SPELLINGS = {"ug/m3": ("ug/m3", "µg/m3", "μg/m3", "µg/m³", "μg/m³", "ug/m^3")}


class Level(NamedTuple):
    value: float
    # The newest Observation.
    reference: str


def as_signs(levels: Mapping[str, Level]) -> dict[str, float]:
    return {f"signal:{key}": level.value for key, level in levels.items()}


def levels(
    observations: Sequence[tuple[Coding, Entry]], catalogue: Catalogue, knowledge: Knowledge, day: date
) -> Iterator[tuple[str, Level]]:
    reader = ResultReader(CodeMap(()))
    for key, signal in catalogue.signals.items():
        found = {
            (result.collected, value, coding.code): entry.reference
            for coding, entry in observations
            if coding in signal.codings
            and (result := next(iter(reader.read(entry, shaped(entry.resource, Observation))), None))
            and result.collected
            and 0 <= (day - result.collected.day).days <= signal.window
            and (value := _value(signal, result, entry, knowledge)) is not None
        }
        by_day: dict[date, dict[str, list[float]]] = defaultdict(lambda: defaultdict(list))
        for moment, value, code in found:
            by_day[moment.day][code].append(value)
        if len(by_day) >= (signal.least_days or 1):
            newest = max(found)
            daily = (_of_one_day(signal, by_code) for by_code in by_day.values())
            yield key, Level(statistics.median(daily) if signal.least_days else newest[1], found[newest])


def _of_one_day(signal: Signal, by_code: Mapping[str, list[float]]) -> float:
    """Two devices may each report a day's total, so those are not added."""
    return max(sum(each) if code in signal.added_up else statistics.median(each) for code, each in by_code.items())


def _value(signal: Signal, result: Result, entry: Entry, knowledge: Knowledge) -> float | None:
    amount = result.amount
    if signal.answer_is:
        answer = codings(child(entry.resource.get("valueCodeableConcept")))
        matches = knowledge.condition_index.match(answer)
        return any(match.key == signal.answer_is for match in matches) if answer else None
    if signal.reported_low:
        ranges = [each.interval for each in result.ranges if each.kind == "normal"]
        by_range = position(amount, ranges[0]) == "low" if amount and ranges else None
        return result.flag.status == "low" if result.flag else by_range
    if not amount or not amount.is_exact or amount.value < 0:
        return None
    if not signal.unit or amount.unit in SPELLINGS.get(signal.unit, ()):
        return amount.value
    return PREFIXES_ONLY.convert(amount.value, amount.unit, signal.unit)
