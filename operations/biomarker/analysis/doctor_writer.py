"""Stage 5: the clinician's note. It holds no figure relative to today, so that it is the same tomorrow."""

from collections.abc import Iterator

from msgspec import Struct

from biomarker.analysis.diagnostician import Appraisal
from biomarker.analysis.reasoner import Reasoning, absence, faults_of, implication, is_unusable, unconfirmed
from biomarker.analysis.retriever import Context, FoundExposure
from biomarker.chart.change import EXPLAINING_ROLES, target
from biomarker.chart.chart import Chart
from biomarker.chart.values import ItemType, Slope, UsedRange
from biomarker.chart.wording import display
from biomarker.language import phrases
from biomarker.language.phrases import figure, inline, is_plural, listed, on, opening, paragraph, with_unit
from biomarker.measures.moments import parse_moment
from biomarker.measures.ranges import Interval, convert_interval

RANGE_OWNERS = {"laboratory": "laboratory range", "site": "site range", "knowledge": "general range"}
LIST_NAMES: dict[ItemType, str] = {"condition": "problem", "medication": "medication"}
MOST_FINDINGS = 3
MOST_LABS = 2
MOST_MECHANISMS = 2
MOST_NAMES = 3
REPEAT_FIRST = "Repeat it on a fresh specimen before acting on it."


class Note(Struct, frozen=True):
    interpretation: str
    trace: str
    # One for each found item, in the evidence builder's order.
    item_notes: tuple[str, ...]


def write_note(chart: Chart, reasoning: Reasoning) -> Note:
    context, appraisal = reasoning.context, reasoning.context.appraisal
    doubt = reasoning.doubt and f"Confirm it before treating it, as it may be spurious: {inline(reasoning.doubt)}."
    facts = (_result(appraisal), doubt, *_caveats(appraisal), *_change(appraisal), *_long_run(appraisal))
    first = paragraph(*facts, *_significance(appraisal), *_labs(chart, reasoning))
    second = paragraph(*_causes(chart, context), *_next_steps(chart, context))
    labs = zip(reasoning.concurrent, context.tests, strict=True)
    notes = [_exposure_note(appraisal, found) for found in context.exposures]
    notes += [paragraph(lab.implication_fact, found.why) for lab, found in labs]
    return Note(f"{first}\n\n{second}", "\n".join(_trace(reasoning)), tuple(notes))


def _result(appraisal: Appraisal) -> str:
    reading, status, result = appraisal.reading, appraisal.standing.status, appraisal.reading.result
    subject = f"{appraisal.series.name} {'were' if is_plural(appraisal.series.name) else 'was'}"
    when = f" {on(result.collected)}" if result.collected else " (undated)"
    if appraisal.standing.obstacle == "no_value":
        return f"{subject} requested{when} but cannot be interpreted."
    remarks = "; ".join(_remarks(appraisal))
    when += f" ({remarks})" if remarks else ""
    value = display(reading)
    if result.growth:
        return f"{appraisal.series.name} showed {value}{when}."
    if value in ("positive", "negative"):
        return f"{subject} {value}{when}."
    if not result.amount:
        return f"{subject} reported as “{value}”{when}{'' if status == 'indeterminate' else f', which is {status}'}."
    if status == "indeterminate":
        return f"{subject} {value}{when}{'' if reading.derivation else ' and cannot be classed'}."
    degree = "critically " if appraisal.alarm_then.triage == "critical" and status in ("low", "high") else ""
    place: str = "within range" if status == "normal" else status
    if appraisal.is_off_target and appraisal.direction != status:
        place = f"{'below' if appraisal.direction == 'low' else 'above'} target"
    return f"{subject} {degree}{place} at {value}{when}."


def _remarks(appraisal: Appraisal) -> Iterator[str]:
    reading, used = appraisal.reading, appraisal.standing.range
    if reading.result.status in ("preliminary", "corrected", "amended"):
        yield reading.result.status
    if reading.result.patient_supplied:
        yield "supplied by the patient"
    if reading.derivation:
        yield f"calculated: {reading.derivation.formula}"
    if used:
        yield _range(used) + (" in pregnancy" if appraisal.standing.allows_for_pregnancy else "")
    elif appraisal.standing.basis == "flag":
        yield "by the laboratory's flag"


def _range(used: UsedRange) -> str:
    return f"{RANGE_OWNERS[used.source]} {phrases.bounds(Interval(used.low, used.high))}"


def _caveats(appraisal: Appraisal) -> Iterator[str]:
    standing, alarm = appraisal.standing, appraisal.alarm_then
    yield from (detail for _, detail in faults_of(appraisal))
    is_alarm_in_range = standing.status == "normal" and alarm.triage != "normal" and not appraisal.fired
    if appraisal.reading.result.growth or standing.basis == "limit" or is_alarm_in_range:
        yield alarm.reason
    if appraisal.haemolysis_matters and appraisal.series.entry:
        yield f"The specimen was haemolysed, which {appraisal.series.entry.haemolysis} the measured value."


def _change(appraisal: Appraisal) -> Iterator[str]:
    trend, amount = appraisal.trend, appraisal.reading.result.amount
    earlier = trend and parse_moment(trend.previous_effective)
    if not trend or not amount or not earlier:
        return
    before = f"{figure(trend.previous_value)} {on(earlier)}"
    if trend.direction == "stable" and figure(trend.previous_value) == figure(amount.value):
        yield f"It is unchanged from {phrases.day(earlier)}."
    elif trend.direction == "stable":
        noise = "" if trend.exceeds_variation is None else "; the difference is within normal variation"
        yield f"It was {before}{noise}."
    else:
        beyond = ", more than normal variation accounts for" if trend.exceeds_variation else ""
        yield f"It is {'up' if trend.direction == 'rising' else 'down'} from {before}{beyond}."
        begun = trend.began_before[:2]
        events = [f"{each.name} was {'started' if 'Medication' in each.reference else 'recorded'}" for each in begun]
        events += [f"{factor.name} ended" for factor in trend.ended_before[:2]]
        if events and (appraisal.is_abnormal or trend.exceeds_variation):
            yield f"Between the two, {listed(events)}."


def _long_run(appraisal: Appraisal) -> Iterator[str]:
    trend, amount = appraisal.trend, appraisal.reading.result.amount
    if not trend or not amount:
        return
    slope = trend.slope
    if slope and _is_steady(slope, trend.direction) and appraisal.is_abnormal and (since := parse_moment(slope.since)):
        low, high = sorted((abs(slope.low), abs(slope.high)))
        yearly = with_unit(figure(abs(slope.per_year)), amount.unit)
        rate = f"{yearly} a year (95% interval {figure(low)}–{figure(high)})"
        yield f"Since {phrases.month(since)} it has {'risen' if slope.per_year > 0 else 'fallen'} by about {rate}."
    elif trend.baseline and trend.baseline.departed and appraisal.standing.status == "normal":
        side = "above" if amount.value > trend.baseline.median else "below"
        yield f"Though in range, it is {side} this patient's usual level of about {figure(trend.baseline.median)}."


def _is_steady(slope: Slope, last_move: str) -> bool:
    """Its whole interval lies well to one side of zero, and the last result has not turned against it."""
    is_clear = slope.low * slope.high > 0 and min(abs(slope.low), abs(slope.high)) > abs(slope.per_year) / 4
    return is_clear and last_move != ("falling" if slope.per_year > 0 else "rising")


def _significance(appraisal: Appraisal) -> Iterator[str]:
    """A guideline's finding if there is one, else what such a value means in general."""
    series, amount = appraisal.series, appraisal.reading.result.amount
    entry = series.entry
    for fired in appraisal.fired[:MOST_FINDINGS]:
        yield f"At the time: {inline(fired.finding.text)}" if appraisal.actuality == "stale" else fired.finding.text
        aim = fired.rule.target
        if aim and entry and amount and amount.unit != entry.unit and entry.si_unit == amount.unit:
            converted = convert_interval(Interval(aim.low, aim.high), series.converter, entry.unit, amount.unit)
            yield f"In {amount.unit} that target is {phrases.bounds(converted, digits=2)}." if converted else ""
    if appraisal.meaning and (not appraisal.fired or appraisal.alarm.triage == "critical"):
        yield appraisal.meaning.clinician


def _labs(chart: Chart, reasoning: Reasoning) -> Iterator[str]:
    """Related results that no finding has quoted: first those that mean something here."""
    context = reasoning.context
    quoted = {reading.key for fired in context.appraisal.fired for reading in fired.readings}
    labs = zip(context.tests, reasoning.concurrent, strict=True)
    pairs = [(found, lab) for found, lab in labs if found.reading.key not in quoted]
    telling = [lab for found, lab in pairs if implication(chart, found) or lab.status in ("low", "high", "abnormal")]
    telling.sort(key=lambda lab: lab.status == "normal")
    yield from (lab.implication_fact for lab in telling[:MOST_LABS])
    normal = [inline(lab.name) for _, lab in pairs if lab.status == "normal" and lab not in telling[:MOST_LABS]]
    if normal:
        yield f"{opening(listed(normal))} {'are' if len(normal) > 1 or is_plural(normal[0]) else 'is'} normal."


def _named(found: FoundExposure) -> str:
    name, since = found.exposure.name, found.exposure.since
    return f"{name} (since {phrases.month(since)})" if since else name


def _one_per_link(found: list[FoundExposure]) -> list[FoundExposure]:
    """A diagnosis is often coded several ways; each drug is named."""
    unique: dict[object, FoundExposure] = {}
    for each in found:
        unique.setdefault(each.link.condition or each.exposure.name, each)
    return list(unique.values())


def _causes(chart: Chart, context: Context) -> Iterator[str]:
    appraisal = context.appraisal
    explaining = _one_per_link(context.explaining)
    others = _one_per_link([found for found in context.exposures if not found.explains])
    other_drugs = [found for found in others if found.kind == "medication"]
    if explaining:
        yield f"{opening(listed(map(_named, explaining), most=MOST_NAMES))} may contribute."
        most = MOST_NAMES if appraisal.alarm.is_pressing else MOST_MECHANISMS
        yield from (found.link.mechanism for found in explaining[:most])
    elif _calls_for_a_cause(appraisal):
        yield _no_cause(chart, context)
    opposing = [found.exposure.name for found in other_drugs if found.link.role in EXPLAINING_ROLES]
    if opposing and appraisal.direction == appraisal.standing.status and not explaining:
        yield f"{opening(listed(opposing, most=MOST_NAMES))} would push it the other way."
    for found in other_drugs:
        if found.link.role == "consequence":
            yield f"{opening(found.exposure.name)} is being taken. {found.link.mechanism}"
    followed = [found.exposure.name for found in others if found.link.role == "monitoring-target"]
    if followed and not explaining:
        yield f"It is part of the monitoring of {listed(followed, most=MOST_NAMES)}."


def _calls_for_a_cause(appraisal: Appraisal) -> bool:
    """Where a pattern or a target has said what the result means, a list of usual causes would only distract."""
    is_off = appraisal.direction and appraisal.links and appraisal.alarm.triage != "normal"
    is_explained = any(each.rule.pattern or each.rule.target or each.rule.triage_at_most for each in appraisal.fired)
    return bool(is_off) and not is_explained and not appraisal.reading.result.positive


def _no_cause(chart: Chart, context: Context) -> str:
    unknown = [part for kind, part in LIST_NAMES.items() if not chart.can_rule_out(kind)]
    sentence = "No condition or drug on file is a known cause"
    if unknown:
        readable = chart.was_read("condition") and chart.was_read("medication")
        lists = f"{listed(unknown)} {'list is' if len(unknown) == 1 else 'lists are'}"
        sentence += f", but the {lists} {'empty' if readable else 'incomplete'}"
    usual = [inline(chart.knowledge.concept(*target(link)).name) for link in context.absent[: MOST_NAMES + 1]]
    return f"{sentence}." + (f" Causes to consider include {listed(usual)}." if usual else "")


def _next_steps(chart: Chart, context: Context) -> Iterator[str]:
    appraisal, entries = context.appraisal, chart.knowledge.biomarkers
    others = [wanted for wanted in context.wanted if wanted.key != appraisal.series.key]
    essential = [wanted for wanted in others if wanted.essential]
    doubtful = [wanted for wanted in essential if unconfirmed(chart, wanted) or is_unusable(chart, wanted)]
    yield from (absence(chart, wanted) for wanted in doubtful)
    if absent := [wanted for wanted in essential if wanted not in doubtful]:
        ages = (f" (last {phrases.month(each.last.at)})" if each.last else "" for each in absent)
        names = (inline(entries[each.key].name) + age for each, age in zip(absent, ages, strict=True))
        where = "on file" if chart.was_read("observation") else "in the results that could be read"
        yield f"There is no {'recent ' if any(each.last for each in absent) else ''}{listed(names, 'or')} {where}."
    yield from (wanted.why for wanted in essential[:2])
    optional = [each.key for each in others if not each.essential and each.gap_type != "monitoring_due"]
    if optional and appraisal.actuality != "stale" and not context.explaining and not essential:
        yield further_tests([entries[key].name for key in optional[:MOST_NAMES]])
    if later := appraisal.series.later:
        yield f"A later result is on file: {display(later)} {on(later.at)}."
        if later.result.trust < appraisal.reading.result.trust:
            doubt = "The patient supplied it" if later.result.patient_supplied else "It is not confirmed"
            yield f"{doubt}, so it does not settle the laboratory's result."
    elif appraisal.events:
        events = listed(event.text for event in appraisal.events[:3])
        yield f"Since this result, {events}, so it may no longer hold."
    yield _action(chart, context)


def further_tests(names: list[str]) -> str:
    return f"Further tests to consider: {listed(map(inline, names))}." if names else ""


def _action(chart: Chart, context: Context) -> str:
    appraisal, entry = context.appraisal, context.appraisal.series.entry
    repeat = any(wanted.key == appraisal.series.key and wanted.essential for wanted in context.wanted)
    if chart.is_deceased:
        return "The patient is recorded as deceased, so no follow-up is suggested."
    if not appraisal.reading.plausible:
        return f"Check the value and unit with the laboratory{' now' if appraisal.alarm.triage == 'critical' else ''}."
    if appraisal.alarm.triage != appraisal.alarm_then.triage:
        return f"{appraisal.alarm.reason} Check that it was followed up."
    if appraisal.alarm.is_pressing:
        when = "now" if appraisal.alarm.triage == "critical" else "within a day"
        return f"It needs clinical review {when}{', with a repeat on a fresh specimen' if repeat else ''}."
    if appraisal.actuality == "stale":
        return "The result is out of date and may no longer describe the patient."
    if appraisal.standing.status == "indeterminate" and not appraisal.reading.derivation:
        return "Read it in the laboratory's own report."
    if appraisal.alarm.triage == "normal":
        return "It calls for no action by itself."
    if repeat:
        return REPEAT_FIRST
    if not entry:
        return "This test is not in the knowledge base, so only the laboratory's range or flag was used."
    if appraisal.reading.result.positive:
        return "It needs a clinician's follow-up."
    return f"Routine review; a usual retest is in {phrases.duration(entry.retest)}."


def _exposure_note(appraisal: Appraisal, found: FoundExposure) -> str:
    held = "was being taken" if found.kind == "medication" else "was on record"
    recorded = found.exposure.recorded_as
    if recorded and recorded.lower() != found.exposure.name.lower():
        held += f", as “{recorded}”,"
    if found.kind == "medication" and found.exposure.end < appraisal.reading.at.start:
        held = "had ended, but its effect may have lasted,"
    standing = f"{opening(_named(found))} {held} at collection."
    return paragraph(standing, found.link.mechanism, _bearing(appraisal, found))


def _bearing(appraisal: Appraisal, found: FoundExposure) -> str | None:
    test, role = inline(appraisal.series.name), found.link.role
    if found.explains and role == "interference":
        return "It may have distorted this measurement."
    if found.explains:
        return f"It may contribute to this {test} of {display(appraisal.reading)}."
    if role not in EXPLAINING_ROLES:
        return f"It is followed with {test}." if role == "monitoring-target" else "It makes this result matter more."
    if appraisal.standing.status == "indeterminate":
        return None
    if appraisal.direction:
        return "It pushes the other way, so it does not explain this result."
    return f"No such effect shows in this {test}."


def _trace(reasoning: Reasoning) -> Iterator[str]:
    context, appraisal = reasoning.context, reasoning.context.appraisal
    reading, derivation = appraisal.reading, appraisal.reading.derivation
    origin = f"{derivation.formula} from {', '.join(derivation.inputs)}" if derivation else reading.reference
    value = display(reading)
    if reading.amount and reading.amount != reading.result.amount:
        value += f" = {phrases.quantity(reading.amount)}"
    yield f"Result: {appraisal.series.key} {value}, {origin}; {appraisal.actuality}."
    used = appraisal.standing.range
    basis = f"the {_range(used)}" if used else appraisal.standing.obstacle or appraisal.standing.basis
    cited = f" [{used.citation.key}{'' if used.seen else ', not seen there'}]" if used and used.citation else ""
    yield f"Status: {appraisal.standing.status}, by {basis}{cited}."
    if (limit := appraisal.alarm_then.limit) and limit.citation:
        caveat = ", our own figure" if limit.own else "" if limit.seen else ", not seen there"
        yield f"Limit: {figure(limit.value)} [{limit.citation.key}{caveat}]."
    for fired in appraisal.fired:
        yield f"Rule {fired.rule.key} holds on {', '.join(each.key for each in fired.readings)} [{fired.rule.source}]."
    for found in context.exposures:
        effect = "explains" if found.explains else "does not explain"
        link = f"{target(found.link)[1]} ({found.link.role}, {found.link.direction})"
        yield f"Found {found.exposure.reference} as {link}: {effect} [{found.link.source}]."
    for test, lab in zip(context.tests, reasoning.concurrent, strict=True):
        yield f"Found {lab.reference or 'a calculated value'} as {test.reading.key}: {lab.status}."
    if context.absent:
        yield f"Looked for, not in force: {', '.join(target(link)[1] for link in context.absent)}."
    for wanted in context.wanted:
        yield f"{'Missing' if wanted.essential else 'Optional'}: {wanted.key} ({wanted.gap_type})."
    yield f"Triage: {appraisal.alarm.triage}. {appraisal.alarm.reason}"
