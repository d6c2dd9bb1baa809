"""A result against its range, flag and limits, before any context."""

from collections.abc import Iterator
from typing import Literal, NamedTuple

from msgspec import Struct, structs

from biomarker.chart.citations import cite
from biomarker.chart.intervals import LIMIT_KINDS, Circumstances, LimitKind, in_unit_of, laboratory_ranges, our_figures
from biomarker.chart.series import Reading, Series, has_value
from biomarker.chart.unitless import possible_readings
from biomarker.chart.values import TRIAGE_ORDER, PassedLimit, Status, UsedRange
from biomarker.graph.fields import Triage
from biomarker.graph.knowledge import Knowledge
from biomarker.graph.schema import Limit
from biomarker.language.phrases import figure, with_unit
from biomarker.measures.qualitative import says_detected
from biomarker.measures.ranges import Interval, Position, Side, agreed_position, convert_interval, position, span
from biomarker.record.model import Flag, Result
from biomarker.value import sharing

Obstacle = Literal["no_value", "no_unit", "no_range", "straddles"]
WORDED_FLAGS = {
    "normal": Flag("normal"), "abnormal": Flag("abnormal"), "low": Flag("low"), "very low": Flag("low"),
    "high": Flag("high"), "very high": Flag("high"), "in range": Flag("normal"), "out of range": Flag("abnormal"),
}  # fmt: skip
_laboratorys_range = sharing(UsedRange)


class Standing(Struct, frozen=True, gc=False):
    """`side` is what links and rules see: a positive test is high whatever its status."""

    status: Status
    side: Position
    range: UsedRange | None = None
    basis: Literal["range", "flag", "words", "limit"] = "range"
    obstacle: Obstacle | None = None
    # Whether the range is one for pregnancy, which then cannot explain a value outside it.
    allows_for_pregnancy: bool = False


class Alarm(Struct, frozen=True, gc=False):
    triage: Triage
    reason: str
    side: Side | None = None
    limit: PassedLimit | None = None

    @property
    def gravity(self) -> int:
        return TRIAGE_ORDER[self.triage]

    @property
    def is_pressing(self) -> bool:
        return self.triage in LIMIT_KINDS


class Verdict(NamedTuple):
    standing: Standing
    alarm: Alarm


def judge(knowledge: Knowledge, series: Series, reading: Reading, who: Circumstances) -> Verdict:
    verdict = _judge(knowledge, series, reading, who)
    if not who.pregnancy_presumed:
        return verdict
    # A presumed pregnancy may raise a triage, and never lowers one.
    otherwise = _judge(knowledge, series, reading, structs.replace(who, pregnant=False, trimesters=()))
    return max(verdict, otherwise, key=lambda each: each.alarm.gravity)


def _judge(knowledge: Knowledge, series: Series, reading: Reading, who: Circumstances) -> Verdict:
    standing = _standing(knowledge, series, reading, who)
    alarm = max(_alarms(knowledge, series, reading, who, standing), key=lambda each: each.gravity)
    is_ours = standing.range is None or standing.range.source != "laboratory"
    if alarm.side and (standing.status == "indeterminate" or (standing.status == "normal" and is_ours)):
        standing = Standing(alarm.side, alarm.side, None, "limit")
    elif standing.obstacle == "no_unit" and alarm.is_pressing:  # too low in one unit, too high in another
        standing = Standing("abnormal", "indeterminate", None, "limit")
    return Verdict(standing, alarm)


def _standing(knowledge: Knowledge, series: Series, reading: Reading, who: Circumstances) -> Standing:
    result, entry = reading.result, series.entry
    harmless = entry.benign if entry else ()
    standing = Standing("indeterminate", "indeterminate", obstacle="no_range")
    if not has_value(result, entry):
        return structs.replace(standing, obstacle="no_value")
    if not result.amount:
        return _qualitative(series, reading) or standing
    if intervals := laboratory_ranges(series, result, who):
        place, shown = agreed_position(result.amount, intervals, harmless)
        standing = _against(place, _laboratorys_range(low=shown.low, high=shown.high, source="laboratory"))
        if place != "indeterminate":
            return standing
    elif entry and reading.amount and (figures := our_figures(knowledge, series, who).ranges):
        place, shown = agreed_position(reading.amount, (found.interval for found in figures), harmless)
        place, (low, high) = _at_reported_precision(place, shown, series, reading)
        claim = figures[0].claim
        citation = cite(knowledge, claim.source) if claim.source in knowledge.sources else None
        standing = _against(
            place, UsedRange(low=low, high=high, source=figures[0].source, citation=citation, seen=claim.seen)
        )
        standing = structs.replace(standing, allows_for_pregnancy=claim.pregnant)
        # The laboratory's flag comes from its own range, which outranks ours, unless it would hide a finding.
        if place in ("low", "high") or (place == "normal" and (not result.flag or result.flag.status == "normal")):
            return standing
        if place == "normal":
            standing = structs.replace(standing, range=None)
    elif entry and entry.unit and not reading.amount:
        standing = structs.replace(standing, obstacle="no_unit")
    return structs.replace(_flagged(result.flag), range=standing.range) if result.flag else standing


def _against(place: Position, used: UsedRange) -> Standing:
    return Standing(place, place, used, obstacle="straddles" if place == "indeterminate" else None)


def _flagged(flag: Flag) -> Standing:
    return Standing(flag.status, "indeterminate" if flag.status == "abnormal" else flag.status, basis="flag")


def _qualitative(series: Series, reading: Reading) -> Standing | None:
    result, entry = reading.result, series.entry
    flag = result.flag or WORDED_FLAGS.get((result.text or "").lower().partition(".")[0].strip("* "))
    if result.positive is None or not (entry or flag or result.expects_negative):
        return _flagged(flag) if flag else None
    is_unexpected = result.positive and (result.expects_negative or (entry and entry.positive != "normal"))
    is_finding = is_unexpected or (flag and flag.status != "normal")
    return Standing("abnormal" if is_finding else "normal", "high" if result.positive else "normal", basis="words")


def _in_reported_unit(interval: Interval, series: Series, reading: Reading) -> Interval:
    assert reading.amount
    assert reading.result.amount
    if reading.amount.unit == reading.result.amount.unit:
        return interval
    converted = (
        convert_interval(interval, series.converter, reading.amount.unit, reading.result.amount.unit) or interval
    )
    return converted if converted == interval else Interval(*(bound and float(f"{bound:.3g}") for bound in converted))


def _at_reported_precision(
    place: Position, ours: Interval, series: Series, reading: Reading
) -> tuple[Position, Interval]:
    """A bound of 5.6% is 37.7 mmol/mol, so a result given in whole numbers is on it at 38."""
    shown, reported = _in_reported_unit(ours, series, reading), reading.result.amount
    assert reported
    if shown == ours:
        return place, shown
    digits = max(2, len(f"{reported.value:.10g}".replace(".", "").lstrip("-0")))
    for side, bound, original in zip(Interval._fields, shown, ours, strict=True):
        is_rescaled = bound and original and not f"{bound / original:e}".startswith("1.000")
        if bound and is_rescaled and reported.is_exact:
            is_past = place == "normal" and position(reported, shown) == side
            if is_past or (place == side and float(f"{bound:.{digits}g}") == reported.value):
                return "normal", shown._replace(**{side: reported.value})
    return place, shown


def _alarms(
    knowledge: Knowledge, series: Series, reading: Reading, who: Circumstances, standing: Standing
) -> Iterator[Alarm]:
    """Every reason for a triage. Of equals the first is quoted."""
    result, entry = reading.result, series.entry
    lab_says_normal = standing.status == "normal" and standing.range and standing.range.source == "laboratory"
    if entry and reading.amount:
        yield from _past_limits(knowledge, series, reading, who, ("critical",) if lab_says_normal else LIMIT_KINDS)
    elif not lab_says_normal and (alarm := _in_every_unit(knowledge, series, reading, who)):
        yield alarm
    if _is_past_critical_range(series, result, standing):
        yield _beyond("critical", standing.side, "the laboratory's critical limit")
    if result.flag and result.flag.status != "normal":
        if standing.status == "normal":
            yield Alarm(result.flag.severity, "The laboratory flagged it although it is within the range sent with it.")
        elif result.flag.severity != "watch":
            yield Alarm(result.flag.severity, f"The laboratory flagged it as {result.flag.severity}.")
    if not reading.plausible:
        yield Alarm("watch", "The value is not possible in life, so it is probably a unit or entry error.")
    yield _by_status(series, reading, standing)


def _past_limits(
    knowledge: Knowledge, series: Series, reading: Reading, who: Circumstances, kinds: tuple[LimitKind, ...]
) -> Iterator[Alarm]:
    assert reading.amount
    assert reading.result.amount
    limits = our_figures(knowledge, series, who).limits
    for kind in kinds:
        for limit in limits[kind]:
            if (place := position(reading.amount, limit.interval)) in ("low", "high"):
                bound = getattr(_in_reported_unit(limit.interval, series, reading), place)
                shown = with_unit(figure(bound), reading.result.amount.unit)
                whose = "the site's" if limit.source == "site" else "the"
                source = limit.claim.source
                citation = cite(knowledge, source) if source in knowledge.sources else None
                is_own = isinstance(limit.claim, Limit) and limit.claim.own
                passed = PassedLimit(value=bound, citation=citation, seen=limit.claim.seen, own=is_own)
                yield structs.replace(_beyond(kind, place, f"{whose} {kind} limit of {shown}"), limit=passed)


def _in_every_unit(knowledge: Knowledge, series: Series, reading: Reading, who: Circumstances) -> Alarm | None:
    """For a value with no usable unit: the least alarm that it raises in any unit in which it is possible."""
    alarms = []
    for possible in possible_readings(knowledge, series, reading, who):
        alarm = next(_past_limits(knowledge, series, possible, who, LIMIT_KINDS), None)
        if not alarm:
            return None
        alarms.append(alarm)
    if not alarms:
        return None
    triage = min(alarms, key=lambda each: each.gravity).triage
    sides = {alarm.side for alarm in alarms}
    reason = f"It has no usable unit, but is beyond the {triage} limit in every unit in which it is possible."
    return Alarm(triage, reason, sides.pop() if len(sides) == 1 else None)


def _is_past_critical_range(series: Series, result: Result, standing: Standing) -> bool:
    """Such a range may give the safe span or the danger band, so each bound counts on its side of the normal range."""
    normal, amount = standing.range, result.amount
    if not normal or not amount or standing.side not in ("low", "high"):
        return False
    intervals = (in_unit_of(result, found, series) for found in result.ranges if found.kind == "critical")
    bounds = [bound for interval in intervals if interval for bound in interval if bound is not None]
    if standing.side == "low":
        return any(span(amount)[1] < bound <= (normal.low or 0) for bound in bounds)
    return any(span(amount)[0] > bound >= (normal.high or 0) for bound in bounds)


def _beyond(triage: Triage, place: Position, limit: str) -> Alarm:
    side: Side = "low" if place == "low" else "high"
    return Alarm(triage, f"It is {'below' if side == 'low' else 'above'} {limit}.", side)


def _by_status(series: Series, reading: Reading, standing: Standing) -> Alarm:
    entry = series.entry
    if standing.status == "indeterminate" and reading.result.positive and says_detected(reading.result.text or ""):
        return Alarm("watch", "It is reported as positive, and nothing says whether that is expected.")
    if standing.status == "indeterminate" and reading.result.expects_negative and reading.result.text:
        return Alarm("watch", "It is not the negative result that the laboratory expects.")
    if standing.status == "indeterminate":
        return Alarm("normal", "It could not be judged, so no priority is set.")
    if standing.status == "normal":
        return Alarm("normal", "It is within range." if standing.basis == "range" else "It is reported as normal.")
    if entry and entry.positive and reading.result.positive:
        return Alarm(entry.positive, "It is positive.")
    if entry and standing.status in entry.benign:
        return Alarm("normal", f"A {standing.status} value of this test needs no follow-up by itself.")
    if not entry and standing.range and standing.range.low == standing.range.high == 0:
        return Alarm("normal", "The laboratory's range of 0 to 0 is often only a placeholder.")
    if standing.basis != "range":
        return Alarm("watch", f"The laboratory reported it as {standing.status}.")
    unchecked = "" if entry and reading.amount else "; alert limits could not be checked"
    return Alarm("watch", f"It is {'below' if standing.status == 'low' else 'above'} the range{unchecked}.")
