"""The analysis, stage by stage. The seventh, `serializer`, turns the report into FHIR."""

from collections.abc import Collection, Iterable
from datetime import date

from biomarker.analysis.assembly import assemble_analysis, assemble_report
from biomarker.analysis.diagnostician import diagnose
from biomarker.analysis.disclosure import as_pressing_as, not_reassuring, with_patient_copy
from biomarker.analysis.doctor_writer import write_note
from biomarker.analysis.evidence import build_evidence
from biomarker.analysis.personalizer import personalize
from biomarker.analysis.precedence import with_alarms_standing
from biomarker.analysis.problems.assembly import tell_problems
from biomarker.analysis.problems.doubts import with_doubted_history
from biomarker.analysis.problems.finding import find_problems
from biomarker.analysis.problems.timeline import with_timelines
from biomarker.analysis.reasoner import reason
from biomarker.analysis.report import Report
from biomarker.analysis.request import Request
from biomarker.analysis.retriever import Context, monitoring_due, retrieve
from biomarker.chart.chart import Chart
from biomarker.chart.opening import open_chart
from biomarker.collector import collecting_afterwards
from biomarker.graph.knowledge import Knowledge, load_knowledge
from biomarker.record.model import Unread
from biomarker.record.reader import read_record
from biomarker.record.security import restricted_references, withheld_references, without
from biomarker.value import Json


@collecting_afterwards()
def analyze(
    bundle: Json | Iterable[Json | Unread],
    *,
    as_of: date | None = None,
    concept_maps: Iterable[Json] | None = None,
    patient: str | None = None,
    codes: Collection[str] = (),
    diagnostic_report: str | None = None,
    since: date | None = None,
    knowledge: Knowledge | None = None,
    for_model: bool = False,
    today: date | None = None,
) -> Report:
    """Explains each laboratory result of one patient. Raises `RecordError` if the input is not one patient's record."""
    record = read_record(bundle, concept_maps or (), patient)
    chart = open_chart(record, knowledge or load_knowledge(), as_of, today)
    request = Request(codes, diagnostic_report, since)
    report, contexts = _run_stages(chart, request)
    if for_model:
        report = report.model_copy(update={"briefing": _briefing(chart, report, contexts)})
    if withheld := withheld_references(record):
        shown = open_chart(without(record, withheld), chart.knowledge, as_of, today)
        patient_copy, _ = _run_stages(shown, request, whole=report)
        return with_patient_copy(report, patient_copy)
    return report


def report_on(chart: Chart, whole: Report | None = None) -> Report:
    """The entrance for other operations, which have read the record already.

    `whole` is the report on the whole record, where the chart holds only what the patient may see.
    """
    report, _ = _run_stages(chart, Request(), whole)
    return report


def _run_stages(chart: Chart, request: Request, whole: Report | None = None) -> tuple[Report, list[Context]]:
    chart = with_doubted_history(chart)
    selected = {series.key: series for series in request.select(chart)}
    # A problem may rest on results that were not asked for, so all are judged.
    judged = with_alarms_standing(chart, [diagnose(chart, series) for series in (chart.series | selected).values()])
    due = monitoring_due(chart)
    candidates, appraisals = find_problems(chart, {each.series.key: each for each in judged}, due)
    if whole:
        candidates, appraisals = as_pressing_as(chart, candidates, appraisals, whole)
    contexts = {key: retrieve(chart, appraisal, due) for key, appraisal in appraisals.items()}
    problems = request.select_problems(tell_problems(chart, candidates, appraisals, contexts), selected)
    problems = with_timelines(chart, problems, appraisals)
    told = [each.problem for each in problems]
    asked_for = [contexts[key] for key in selected]
    reasonings = [reason(chart, context, told) for context in asked_for]
    notes = [write_note(chart, reasoning) for reasoning in reasonings]
    evidence = [build_evidence(chart, each, note.item_notes) for each, note in zip(asked_for, notes, strict=True)]
    for_patient = [personalize(chart, context) for context in asked_for]
    written = zip(reasonings, evidence, notes, for_patient, strict=True)
    analyses = [assemble_analysis(chart, *parts) for parts in written]
    report = assemble_report(chart, problems, analyses, request.select_due(chart, due), request.is_filtered)
    return not_reassuring(report, whole) if whole else report, asked_for


def _briefing(chart: Chart, report: Report, contexts: list[Context]) -> Json:
    """A model is briefed on the record without its restricted facts, which takes an analysis of its own."""
    from biomarker.analysis.model_stages.briefing import brief, brief_in_part

    restricted = restricted_references(chart.record.labels)
    if not restricted:
        return brief(chart, report, contexts).model_dump(mode="json")
    cleared = open_chart(without(chart.record, restricted), chart.knowledge, chart.as_of)
    report, contexts = _run_stages(cleared, Request())
    return brief_in_part(brief(cleared, report, contexts), report, chart.record, restricted).model_dump(mode="json")
