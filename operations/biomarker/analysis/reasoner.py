"""Stage 3: what the found and missing context means for one result."""

from collections.abc import Iterator, Sequence

from msgspec import Struct

from biomarker.analysis.diagnostician import Appraisal
from biomarker.analysis.report import ClarifyingItem, ConcurrentLab, DataGap, GapType, Problem, Step
from biomarker.analysis.retriever import Context, FoundTest, WantedTest
from biomarker.chart.chart import Chart
from biomarker.chart.series import Reading
from biomarker.chart.values import Factor, ItemType
from biomarker.chart.wording import dated_display, display, state
from biomarker.graph.schema import Link
from biomarker.language.phrases import inline, is_plural, label, listed, on, opening
from biomarker.measures.units import readable
from biomarker.value import sharing

MOST_RIVALS = 3
MOST_CLARIFYING_ITEMS = 5
UNREADABLE_PARTS: tuple[tuple[ItemType, str], ...] = (
    ("observation", "Laboratory results"),
    ("condition", "The problem list"),
    ("medication", "The medication list"),
)
_step, _clarifying_item = sharing(Step), sharing(ClarifyingItem)


class Reasoning(Struct, frozen=True):
    context: Context
    concurrent: tuple[ConcurrentLab, ...]
    factors: tuple[Factor, ...]
    chain: tuple[Step, ...]
    gaps: tuple[DataGap, ...]
    clarifying: tuple[ClarifyingItem, ...]
    triage_rationale: str
    # The name of a fault in the specimen or the assay that may account for the result.
    doubt: str | None


def reason(chart: Chart, context: Context, problems: Sequence[Problem]) -> Reasoning:
    appraisal, explaining = context.appraisal, context.explaining
    triage, rationale = appraisal.alarm.triage, appraisal.alarm.reason
    if appraisal.standing.status != "indeterminate" or triage != "normal":
        rationale = f"{triage.capitalize()}: {rationale[0].lower()}{rationale[1:]}"
    if explaining and triage == "critical":
        rationale += " A known cause does not make it less dangerous."
    name = appraisal.series.name
    faults = (DataGap(gap_type=kind, name=name, detail=detail) for kind, detail in faults_of(appraisal))
    steps = (_step(driver=found.exposure.name, effect=found.link.mechanism) for found in explaining)
    return Reasoning(
        context=context,
        concurrent=tuple(_concurrent(chart, context, found) for found in context.tests),
        factors=_factors(context, problems),
        chain=tuple(dict.fromkeys(steps)),
        gaps=(*faults, *_record_gaps(chart, context)),
        clarifying=tuple(_clarifying(chart, context))[:MOST_CLARIFYING_ITEMS],
        triage_rationale=rationale,
        doubt=_doubt(appraisal.series.key, problems) if appraisal.reading.plausible else None,
    )


def _doubt(test: str, problems: Sequence[Problem]) -> str | None:
    faults = (each for each in problems if each.kind == "specimen")
    return next((each.name for each in faults if test in (*each.biomarkers, *each.explains)), None)


def _factors(context: Context, problems: Sequence[Problem]) -> tuple[Factor, ...]:
    """Those that the graph links to the result, and the causes of a problem that it defines."""
    factors = [Factor(reference=found.exposure.reference, name=found.exposure.name) for found in context.explaining]
    linked = {factor.reference for factor in factors}
    causes = (cause for each in problems if context.appraisal.series.key in each.biomarkers for cause in each.causes)
    for cause in causes:
        if cause.reference and cause.reference not in linked:
            linked.add(cause.reference)
            factors.append(Factor(reference=cause.reference, name=cause.name))
    return tuple(factors)


def implication(chart: Chart, found: FoundTest) -> str | None:
    """What the graph says that this test's present status means, if it says."""
    if not isinstance(found.claim, Link) or found.claim.test != found.reading.key:
        return None
    side = chart.verdict(found.reading).standing.side
    return None if side == "indeterminate" else found.claim.implies.get(side)


def _concurrent(chart: Chart, context: Context, found: FoundTest) -> ConcurrentLab:
    reading, name = found.reading, chart.series[found.reading.key].name
    status = chart.verdict(reading).standing.status
    shown, meaning = dated_display(reading, context.appraisal.reading), implication(chart, found)
    fact = f"{name} {'are' if is_plural(name) else 'is'} {state(reading, status)}"
    if shown != state(reading, status):
        fact += f" ({shown})"
    return ConcurrentLab(
        reference=reading.reference,
        name=name,
        display=display(reading),
        status=status,
        implication_fact=f"{fact}, which {meaning.rstrip('.')}." if meaning else f"{fact}.",
    )


def faults_of(appraisal: Appraisal) -> Iterator[tuple[GapType, str]]:
    """What is wrong with the result itself."""
    series, reading, standing = appraisal.series, appraisal.reading, appraisal.standing
    result = reading.result
    if not reading.plausible:
        yield "implausible_value", "Such a value is not possible in life: it is probably a unit or entry error."
    if standing.obstacle == "no_value":
        said = result.text or result.absent_reason
        yield "no_value", "No usable value was reported" + (f" (“{label(said).rstrip('.')}”)." if said else ".")
    elif series.entry and series.entry.unit and result.amount and not reading.amount:
        unit = readable(result.amount.unit) or result.amount.unit
        cause = f"Its unit ({label(unit)}) cannot be converted" if unit else "It has no unit"
        figures = "ranges" if standing.basis == "limit" else "ranges and critical limits"
        yield "no_unit", f"{cause}, so our {figures} could not be applied."
    elif standing.obstacle == "straddles" and result.amount and result.amount.is_exact:
        yield "no_range", "Several ranges could apply, and they disagree."
    elif standing.obstacle == "straddles":
        yield "no_range", "The true value may lie on either side of the limit."
    elif standing.obstacle == "no_range" and reading.plausible and not reading.derivation:
        sent = "The range sent does not fit this result" if result.ranges else "The laboratory sent no range or flag"
        yield "no_range", f"{sent}, and we hold none for this {'patient' if series.entry else 'test'}."
    if result.ranges and standing.range and standing.range.source != "laboratory":
        faults = "upside down, empty, or meant for another group or unit"
        yield "no_range", f"The laboratory's range is {faults}; it was not used."
    if series.failed and series.failed.collected:
        yield "no_value", f"A later attempt {on(series.failed.collected)} gave no value."
    if result.misdated:
        yield "misdated", f"Its date ({label(result.misdated)}) cannot be right or cannot be read."
    if series.rivals:
        values = listed(map(display, series.rivals), most=MOST_RIVALS)
        yield "conflict", f"Also on file for the same time: {values}. The most pressing is the one analysed."
    if result.presumed and result.key:
        named = label(result.label or result.codings[0].code)
        yield "uncoded", f"It has no code that we know, and was presumed to be this test from its name (“{named}”)."
    elif result.presumed and not reading.derivation:
        yield "no_value", "Its number was taken from a remark, and not from a value."
    elif result.presumed:
        yield "uncoded", "It rests on a result that was only presumed."
    if not result.codings and not series.entry:
        yield "uncoded", "The result has no code, so it cannot be related to anything else."


def _record_gaps(chart: Chart, context: Context) -> Iterator[DataGap]:
    for wanted in context.wanted:
        if wanted.essential:
            name = chart.knowledge.biomarkers[wanted.key].name
            yield DataGap(gap_type=wanted.gap_type, name=name, detail=absence(chart, wanted))
    if context.appraisal.direction and context.appraisal.links:
        for kind, name in UNREADABLE_PARTS:
            if not chart.was_read(kind):
                yield DataGap(gap_type="unreadable", name=name, detail=f"{name} could not be read in full.")


def unconfirmed(chart: Chart, wanted: WantedTest) -> Reading | None:
    """A result of the wanted test's name, newer than any that is known to be that test."""
    namesake = chart.namesake(wanted.key) if wanted.gap_type != "repeat_needed" else None
    return namesake if namesake and (not wanted.last or namesake.at.start > wanted.last.at.start) else None


def is_unusable(chart: Chart, wanted: WantedTest) -> bool:
    return not wanted.last and (wanted.key in chart.series or wanted.key in chart.set_aside)


def absence(chart: Chart, wanted: WantedTest) -> str:
    """How a wanted test stands in the record."""
    name = inline(chart.knowledge.biomarkers[wanted.key].name)
    partly = "" if chart.was_read("observation") else " in the results that could be read"
    if wanted.gap_type == "repeat_needed":
        return f"No repeat {name} is on file{partly}."
    if namesake := unconfirmed(chart, wanted):
        named = chart.series[namesake.key].name
        return f"A result named “{named}” is on file, but could not be confirmed as {name}."
    if wanted.last:
        last = inline(chart.series[wanted.last.key].name)
        return f"The last {last}{partly} was {display(wanted.last)} {on(wanted.last.at)}."
    if is_unusable(chart, wanted):
        return f"{opening(name)} is on file, but could not be used."
    return f"No {name} is on file{partly}."


def _clarifying(chart: Chart, context: Context) -> Iterator[ClarifyingItem]:
    appraisal = context.appraisal
    is_unjudged = appraisal.standing.obstacle in ("no_unit", "no_range")
    if not appraisal.reading.plausible or (appraisal.reading.reference and is_unjudged):
        distinguishes = "Its value, unit and range would separate a true result from a fault in transmission."
        yield _clarifying_item(name="The laboratory's original report", what_it_would_distinguish=distinguishes)
    for wanted in sorted(context.wanted, key=lambda wanted: not wanted.essential):
        name = chart.knowledge.biomarkers[wanted.key].name
        name = f"Repeat {inline(name)}" if wanted.key == appraisal.series.key else opening(name)
        yield _clarifying_item(name=name, what_it_would_distinguish=wanted.why)
    if not chart.can_rule_out("medication") and any(link.drug for link in context.absent):
        distinguishes = "It would show whether a drug known to have this effect is being taken."
        yield _clarifying_item(name="A current medication list", what_it_would_distinguish=distinguishes)
