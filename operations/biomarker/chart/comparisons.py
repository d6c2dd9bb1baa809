"""Whether results pass what a criterion asks of a test or of a formula."""

import operator
from bisect import bisect_left
from collections.abc import Callable, Iterator, Mapping
from datetime import date
from typing import cast

from biomarker.chart.chart import START, Chart
from biomarker.chart.scene import Scene, is_firm
from biomarker.chart.series import Reading
from biomarker.chart.specimens import remarked_on
from biomarker.chart.thresholds import comparable, in_own_unit
from biomarker.chart.truth import FALSE, TRUE, Truth, all_of, any_of, known, supposed, unknown
from biomarker.chart.values import TRIAGE_ORDER
from biomarker.graph.criteria import Change, Criterion
from biomarker.graph.formulas import AGE, Formula, Term
from biomarker.measures.qualitative import is_a_trace
from biomarker.measures.ranges import span
from biomarker.record.model import REPORTED

# Finds the result of a test, within so many days.
Pick = Callable[[str, float | None], Reading | None]
ROUNDING = 1e-9  # 1.2 - 0.9 falls just short of 0.3
PASSES: dict[str, Callable[[float, float], bool]] = {
    "below": operator.lt,
    "at_most": operator.le,
    "above": operator.gt,
    "at_least": operator.ge,
}


def results_fit(scene: Scene, criterion: Criterion, found: dict[str, Reading]) -> Truth:
    readings: dict[str, Reading] = {}
    truth = _fit(scene, criterion, scene.result, readings)
    found.update(readings)
    if not scene.chart.has_doubtful or all(each is scene.anchor or is_firm(each) for each in readings.values()):
        return truth
    # A doubtful result must not hide the laboratory's own, so both are read.
    firm: dict[str, Reading] = {}
    firmly = _fit(scene, criterion, scene.firm_result, firm)
    if firmly.level > truth.level:
        found.update(firm)
    return _agreed(truth, firmly)


def _fit(scene: Scene, criterion: Criterion, pick: Pick, readings: dict[str, Reading]) -> Truth:
    lacking = []
    for test in criterion.tests:
        if reading := pick(test, criterion.within):
            readings[test] = reading
        else:
            lacking.append(scene.without_a_result(test, criterion.within))
    if lacking:
        return all_of(lacking)
    if criterion.test:
        return _result_fits(scene.chart, criterion, readings[criterion.test])
    values = formula_values(scene, criterion, readings)
    if None in values:
        return unknown("measurement")
    # A birth year alone gives two ages, and so two values.
    passed = {number_fits(criterion, value) for value in values if value is not None}
    if len(passed) == 1:
        return passed.pop()
    return supposed("age") if passed else unknown("age")


def number_fits(criterion: Criterion, value: float) -> Truth:
    return known(all(PASSES[field](value, threshold.value) for field, threshold in criterion.comparisons))


def formula_values(scene: Scene, criterion: Criterion, readings: Mapping[str, Reading]) -> list[float | None]:
    """One for each age that the patient may have, if the formula reads it. Each result must be one exact number."""
    formula = cast(Formula, criterion.value)
    values = {}
    for term in formula.terms:
        if term != AGE:
            value = term_value(scene.chart, term, readings[term.test], criterion.units.get(term.test))
            if value is None:
                return [None]
            values[term] = value
    if AGE not in formula.terms:
        return [formula.value(values)]
    return [formula.value(values | {AGE: years}) for years in ages_in_years(scene)]


def ages_in_years(scene: Scene) -> list[int]:
    return [_years(days, scene.at.day) for days in sorted(scene.person().ages)]


def _years(age_in_days: float, today: date) -> int:
    born = date.fromordinal(max(1, today.toordinal() - int(age_in_days)))
    return today.year - born.year - ((today.month, today.day) < (born.month, born.day))


def term_value(chart: Chart, term: Term, reading: Reading, unit: str | None) -> float | None:
    reported = reading.result.amount
    if not (reported and reading.amount and reported.is_exact):
        return None
    if term.is_multiple:
        return chart.times_upper_limit(reading)
    return chart.knowledge.converters[term.test].convert(reported.value, reported.unit, unit or reading.amount.unit)


def _agreed(with_doubtful: Truth, firmly: Truth) -> Truth:
    """What doubtful results make of a criterion, beside what the firm ones do alone."""
    if with_doubtful.level is firmly.level:
        return firmly
    if with_doubtful.is_supposed or firmly.is_supposed:
        return supposed("presumption")
    return any_of((with_doubtful, firmly))


def _result_fits(chart: Chart, criterion: Criterion, reading: Reading) -> Truth:
    truth = _compares(chart, criterion, reading)
    if not truth.is_possible or not criterion.asks_of_history:
        return truth
    readings = chart.baselines(reading.key)
    history = known(_history_fits(chart, criterion, reading, readings))
    if chart.least_trust[reading.key] < REPORTED:
        firm = [each for each in readings if is_firm(each)]
        history = _agreed(history, known(_history_fits(chart, criterion, reading, firm)))
    if not history.is_possible and not chart.was_read("observation"):
        history = unknown("observation")
    return all_of((truth, history))


def _compares(chart: Chart, criterion: Criterion, reading: Reading) -> Truth:
    parts = []
    if criterion.status:
        side = chart.verdict(reading).standing.side
        parts.append(unknown("measurement") if side == "indeterminate" else known(side in criterion.status))
    if criterion.limit:
        parts.append(known(chart.verdict(reading).alarm.gravity >= TRIAGE_ORDER[criterion.limit]))
    if criterion.times_upper_limit:
        parts.append(_is_multiple(chart, reading, criterion.times_upper_limit))
    if criterion.comparisons:
        parts.append(_is_within(chart, criterion, reading))
    truth = parts[0] if len(parts) == 1 else all_of(parts)
    if criterion.remark and truth.is_possible and not any(remarked_on(chart, reading, criterion.remark)):
        return FALSE
    if criterion.differs and truth.is_possible and not any(differing(chart, reading, criterion.differs)):
        return FALSE
    return truth


def differing(chart: Chart, reading: Reading, change: Change) -> Iterator[Reading]:
    by = in_own_unit(chart.knowledge, reading.key, change.by, is_change=True) if change.by else None
    readings = chart.usable(reading.key)
    first = bisect_left(readings, reading.at.start - change.within, key=START)
    for other in readings[first:]:
        # Two results with a date alone may be a day apart.
        apart = max(other.at.end - reading.at.start, reading.at.end - other.at.start)
        if apart <= change.within and other.amount and reading.amount and other.result.collected:
            smaller, larger = sorted((other.amount.value, reading.amount.value))
            needed = smaller + by if by is not None else smaller * (change.ratio or 1)
            if larger + ROUNDING >= needed and larger > smaller:
                yield other


def _is_multiple(chart: Chart, reading: Reading, multiple: float) -> Truth:
    times = chart.times_upper_limit(reading)
    if times is not None and times + ROUNDING >= multiple:
        return TRUE
    is_measured = times is not None and reading.result.amount and reading.result.amount.is_exact
    return FALSE if is_measured or chart.verdict(reading).standing.side in ("low", "normal") else unknown("measurement")


def _is_within(chart: Chart, criterion: Criterion, reading: Reading) -> Truth:
    if not reading.amount:
        # "Negative" exceeds no figure. Any other value that we cannot put in our unit may lie anywhere.
        has_floor = criterion.above or criterion.at_least
        # A trace on a strip is less than any figure that a criterion would name.
        if is_a_trace(reading.result.text):
            return known(not has_floor)
        return FALSE if reading.result.positive is False and has_floor else unknown("measurement")
    truth = TRUE
    for field, threshold in criterion.comparisons:
        amount, limit = comparable(chart.knowledge, reading, reading.amount, threshold)
        least, most = span(amount)
        passes = PASSES[field](least, limit)
        if passes != PASSES[field](most, limit):
            # A bound such as >20 may or may not be above 50.
            truth = unknown("measurement")
        elif not passes:
            return FALSE
    return truth


def _history_fits(chart: Chart, criterion: Criterion, reading: Reading, readings: list[Reading]) -> bool:
    for sign, change in ((1, criterion.rose), (-1, criterion.fell)):
        if change:
            by = in_own_unit(chart.knowledge, reading.key, change.by, is_change=True) if change.by else None
            before = _just_before(readings, reading) if change.since_last else readings
            if not has_moved(before, reading, sign, change.within, by, change.ratio):
                return False
    if criterion.persisted is None:
        return True
    for earlier in reversed(readings):
        if earlier.at.start <= reading.at.start:
            if not _compares(chart, criterion, earlier).is_certain:
                return False
            if reading.at.start - earlier.at.start >= criterion.persisted:
                return True
    return False


def _just_before(readings: list[Reading], reading: Reading) -> list[Reading]:
    place = bisect_left(readings, reading.at.start, key=START)
    return readings[max(0, place - 1) : place]


def has_moved(
    readings: list[Reading], reading: Reading, sign: int, within: float, by: float | None, ratio: float | None
) -> bool:
    """Whether a result rose (`sign` 1) or fell (-1) by so much from any result at most `within` days before it."""
    if not reading.amount:
        return False
    first = bisect_left(readings, reading.at.start - within - 1, key=START)
    last = bisect_left(readings, reading.at.start, key=START)
    for earlier in readings[first:last]:
        if earlier.amount and not earlier.at.is_partial and reading.at.start - earlier.at.end <= within:
            lower, higher = (earlier.amount, reading.amount) if sign > 0 else (reading.amount, earlier.amount)
            # With a bound such as <0.2, only the least possible move counts.
            smaller, larger = span(lower)[1], span(higher)[0]
            needed = smaller + by if by is not None else smaller * (ratio or 1)
            if larger + ROUNDING >= needed and larger > smaller:
                return True
    return False
