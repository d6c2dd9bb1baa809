"""Puts the stages' outputs into the report's shape."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import cache
from importlib.metadata import version

from biomarker.analysis.actions import patient_action
from biomarker.analysis.doctor_writer import Note
from biomarker.analysis.encounters import encounters_of
from biomarker.analysis.evidence import Evidence
from biomarker.analysis.grounds import labelled_grounds
from biomarker.analysis.overview import is_acutely_ill, merge_gaps, summarize
from biomarker.analysis.problems.wording import Told
from biomarker.analysis.reasoner import Reasoning
from biomarker.analysis.report import (
    Analysis,
    Audit,
    BiomarkerName,
    Demographics,
    Gap,
    InContextStatus,
    PackVersion,
    Report,
    ReportedResult,
    SecurityLabel,
    Skipped,
)
from biomarker.analysis.retriever import Due
from biomarker.analysis.timeline import result_notes, thresholds, timeline, unit_scales
from biomarker.chart.chart import Chart
from biomarker.chart.series import Reading
from biomarker.chart.values import TRIAGE_ORDER
from biomarker.chart.wording import display
from biomarker.language.phrases import counted, inline, label, listed
from biomarker.value import sharing, unchecked

HISTORY_VERSIONED = 10
MOST_NAMED = 5
STATUS_ORDER = {"low": 0, "high": 0, "abnormal": 0, "normal": 1, "indeterminate": 2}
_biomarker_name = sharing(BiomarkerName)
UNEXPLAINED = InContextStatus(explaining_factors=())
_analysis = unchecked(Analysis)
_reported_result = unchecked(ReportedResult)


def assemble_analysis(
    chart: Chart, reasoning: Reasoning, evidence: Evidence, note: Note, for_patient: str | None
) -> Analysis:
    appraisal = reasoning.context.appraisal
    series, reading = appraisal.series, appraisal.reading
    earlier = (*reversed(series.readings[:-1]), *series.aside)
    return _analysis(
        observation=reading.reference,
        biomarker=_biomarker_name(
            key=series.key,
            name=series.name,
            loinc=series.loinc,
            panel=series.entry.panel if series.entry else None,
            in_graph=series.entry is not None,
            aliases=series.entry.aliases if series.entry else (),
            presumed=reading.result.presumed,
        ),
        result=_reported(reading),
        range=appraisal.standing.range,
        status=appraisal.standing.status,
        triage=appraisal.alarm.triage,
        triage_rationale=reasoning.triage_rationale,
        limit=chart.verdict(reading).alarm.limit,
        patient_action=patient_action(chart, appraisal),
        evidence_tier=appraisal.tier,
        actuality=appraisal.actuality,
        derivation=reading.derivation,
        history=tuple([each.result.reference for each in earlier if not each.derivation]),
        later=series.later.reference if series.later else None,
        grounds=labelled_grounds(chart, appraisal),
        trend=appraisal.trend,
        timeline=timeline(chart, appraisal),
        units=unit_scales(series),
        thresholds=thresholds(chart, appraisal),
        notes=result_notes(series),
        findings=tuple(fired.finding for fired in appraisal.fired),
        found_context=evidence.found,
        missing_context=evidence.missing,
        reference_context=evidence.reference,
        additional_workup=evidence.workup,
        concurrent_lab_context=reasoning.concurrent,
        in_context_status=InContextStatus(explaining_factors=reasoning.factors) if reasoning.factors else UNEXPLAINED,
        mechanistic_chain=reasoning.chain,
        data_gaps=reasoning.gaps,
        clarifying_data_items=reasoning.clarifying,
        clinical_interpretation=note.interpretation,
        reasoning=note.trace,
        what_additional_data_would_clarify=for_patient,
    )


def _reported(reading: Reading) -> ReportedResult:
    result, amount = reading.result, reading.result.amount
    return _reported_result(
        value=amount.value if amount and amount.upper is None else None,
        comparator=amount.comparator if amount else None,
        unit=amount.unit if amount and result.unit_given else None,
        text=result.text,
        effective=result.collected.text if result.collected else None,
        display=display(reading),
        preliminary=result.status == "preliminary",
        patient_supplied=result.patient_supplied,
    )


def assemble_report(
    chart: Chart, problems: list[Told], analyses: list[Analysis], due: list[Due], filtered: bool
) -> Report:
    patient = chart.record.patient
    ranked = sorted(analyses, key=lambda analysis: _worst_first(chart, analysis))
    gaps = merge_gaps(chart, ranked, due, is_acutely_ill(chart, problems))
    return Report(
        patient=patient.reference,
        demographics=Demographics(
            name=patient.name,
            sex=patient.sex,
            birth_date=patient.birth and patient.birth.text,
            identifier=patient.identifier,
            deceased=chart.is_deceased,
        ),
        as_of=chart.as_of,
        overview=summarize(chart, problems, ranked, gaps),
        problems=tuple(each.problem for each in problems),
        analyses=tuple(ranked),
        gaps=gaps,
        skipped=tuple(Skipped(**skip._asdict()) for skip in sorted(set(chart.skipped))),
        warnings=tuple(_warnings(chart)),
        audit=Audit(
            software=software_version(),
            knowledge=tuple(PackVersion(name=pack.name, version=pack.version) for pack in chart.knowledge.packs),
            versions=_versions_used(chart, problems, ranked, gaps),
            labels={
                name: tuple(SecurityLabel(**label._asdict()) for label in sorted(labels))
                for name, labels in sorted(chart.record.labels.items())
            },
            encounters=encounters_of(chart, [each.problem for each in problems], ranked),
            unread=tuple(sorted({unread.resource_type for unread in chart.record.unread})),
            out_of_reach=tuple(sorted(chart.record.out_of_reach)),
            filtered=filtered,
        ),
    )


def _worst_first(chart: Chart, analysis: Analysis) -> tuple[int | str, ...]:
    """Within a triage, tests that can become an emergency come before those that cannot."""
    biomarker = analysis.biomarker
    entry = chart.knowledge.biomarkers.get(biomarker.key)
    return (
        -TRIAGE_ORDER[analysis.triage],
        STATUS_ORDER[analysis.status],
        analysis.actuality == "stale",
        analysis.triage != "normal" and not (entry and (entry.critical or entry.urgent)),
        not analysis.findings,
        not biomarker.in_graph,
        biomarker.panel or "",
        biomarker.key,
    )


def _versions_used(chart: Chart, problems: list[Told], analyses: list[Analysis], gaps: Sequence[Gap]) -> dict[str, str]:
    versions = chart.record.versions
    if not versions:
        return {}
    mentioned = {chart.record.patient.reference, *(reference for each in analyses for reference in _references(each))}
    mentioned.update(reference for gap in gaps for reference in gap.prompted_by)
    mentioned.update(fact.reference for each in problems for fact in each.problem.evidence)
    scores = (score for each in problems for score in each.problem.scores)
    mentioned.update(fact.reference for score in scores for fact in score.inputs)
    mentioned.update(cause.reference for each in problems for cause in each.problem.causes)
    return {name: versions[name] for name in sorted(versions.keys() & mentioned)}


def _references(analysis: Analysis) -> Iterator[str | None]:
    yield analysis.observation
    yield from analysis.derivation.inputs if analysis.derivation else ()
    yield from analysis.history[:HISTORY_VERSIONED]
    if trend := analysis.trend:
        yield trend.previous
        yield from (factor.reference for factor in (*trend.began_before, *trend.ended_before))
    yield from (item.reference for item in analysis.found_context)


def _warnings(chart: Chart) -> Iterator[str]:
    for kind, reason in sorted(set(chart.record.unread)):
        what = "Part of the input" if kind == "Resource" else f"{kind} resources"
        yield f"{what} could not be read in full ({reason.rstrip('.')}). What seems to be missing may exist."
    yield from chart.record.warnings
    yield from _misdated(chart)
    if unnamed := chart.exposures.unidentified_drugs:
        yield f"The drug could not be identified in {counted(unnamed, 'medication order')}."
    if later := sum(skip.code == "after_as_of" for skip in chart.skipped):
        yield f"Left out as later than the date of the analysis: {counted(later, 'result')}."
    everything = chart.series.values()
    unmapped = sum(not each.entry and not each.loinc and bool(each.newest.result.codings) for each in everything)
    if unmapped:
        tests = counted(unmapped, "test")
        yield f"No LOINC code, so no context or critical limits: {tests}. A ConceptMap can supply the codes."
    presumed = sum(bool(series.newest.result.key and series.newest.result.presumed) for series in everything)
    if presumed == 1:
        yield "1 test has no usable code and was identified by name. A ConceptMap can supply the code."
    elif presumed:
        yield f"{presumed} tests have no usable code and were identified by name. A ConceptMap can supply the codes."
    if chart.is_deceased:
        yield "The patient is recorded as deceased."


def _misdated(chart: Chart) -> Iterator[str]:
    names_by_date = defaultdict(list)
    for reading in chart.misdated:
        day = label((reading.result.misdated or "").partition("T")[0])
        names_by_date[day].append(inline(chart.series[reading.key].name))
    dated = [f"{listed(names, most=MOST_NAMED)} ({written})" for written, names in sorted(names_by_date.items())]
    if dated:
        yield f"A date that cannot be right or cannot be read was not used: {listed(dated, most=MOST_NAMED)}."


@cache
def software_version() -> str:
    return version("biomarker-fhir")
