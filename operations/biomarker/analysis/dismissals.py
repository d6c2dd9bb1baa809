"""A report that no longer asks for the tests whose gaps a clinician has dismissed.

Each sentence that asks is made again from the report's data, with and without those tests, and the two are swapped.
No verdict changes, and the gaps stay, so that a dismissal can be taken back.
"""

from collections.abc import Collection

from biomarker.analysis.doctor_writer import REPEAT_FIRST, further_tests
from biomarker.analysis.overview import routine_monitoring
from biomarker.analysis.personalizer import MAY_REPEAT, asking_for
from biomarker.analysis.problems.wording import WHOLE, steps_in_words
from biomarker.analysis.report import Analysis, Problem, Report
from biomarker.language.phrases import inline, listed, paragraph

DISMISSED = "Dismissed by the clinician: {}."


def without_dismissed(report: Report, dismissed: Collection[str]) -> Report:
    """`dismissed` holds the keys of the gaps' items."""
    if not dismissed:
        return report
    summary = report.overview.summary
    for problem in report.problems:
        summary = _with_steps_left(summary, problem, dismissed)
    asked_for = {step.biomarker for problem in report.problems for step in problem.next_steps}
    gaps = [gap for gap in report.gaps if gap.item.key not in asked_for]
    left = [gap for gap in gaps if gap.item.key not in dismissed]
    summary = _swapped(summary, routine_monitoring(gaps), routine_monitoring(left))
    changes = {
        "overview": report.overview.model_copy(update={"summary": summary}),
        "problems": tuple(_problem_without(problem, dismissed) for problem in report.problems),
        "analyses": tuple(analysis_without(analysis, dismissed) for analysis in report.analyses),
    }
    return report.model_copy(update=changes)


def analysis_without(analysis: Analysis, dismissed: Collection[str]) -> Analysis:
    gone = [item for item in (*analysis.missing_context, *analysis.additional_workup) if item.key in dismissed]
    if not gone:
        return analysis
    own_key, names = analysis.biomarker.key, [item.name for item in gone]
    left = tuple(item for item in analysis.missing_context if item.key not in dismissed)

    note = analysis.clinical_interpretation
    # Two tests may be needed for one reason.
    for reason in {item.rationale for item in gone} - {item.rationale for item in left}:
        note = _swapped(note, reason, None)
    optional = [item for item in analysis.additional_workup if item.key != own_key]
    # The note names the first few of them.
    for count in range(1, len(optional) + 1):
        told = further_tests([item.name for item in optional[:count]])
        note = _swapped(note, told, further_tests([item.name for item in optional[:count] if item not in gone]))
    others = [item for item in analysis.missing_context if item.key != own_key]
    asked = asking_for([item.name for item in others])
    still_asked = asking_for([item.name for item in others if item in left])
    for_patient = _swapped(analysis.what_additional_data_would_clarify or "", asked, still_asked)
    if own_key in dismissed:
        note = _swapped(note, REPEAT_FIRST, None)
        for_patient = _swapped(for_patient, MAY_REPEAT, None)
    declined = (f"repeat {inline(item.name)}" if item.key == own_key else inline(item.name) for item in gone)
    changes = {
        "clinical_interpretation": paragraph(note, DISMISSED.format(listed(declined))),
        "what_additional_data_would_clarify": for_patient or None,
        "missing_context": left,
        "data_gaps": tuple(gap for gap in analysis.data_gaps if gap.name not in names),
    }
    return analysis.model_copy(update=changes)


def _problem_without(problem: Problem, dismissed: Collection[str]) -> Problem:
    steps = tuple(step for step in problem.next_steps if problem.is_pressing or step.biomarker not in dismissed)
    summary = _with_steps_left(problem.summary, problem, dismissed)
    return problem.model_copy(update={"summary": summary, "next_steps": steps})


def _with_steps_left(text: str, problem: Problem, dismissed: Collection[str]) -> str:
    """A dismissal may be months old, so a danger keeps all its steps, and says which were dismissed."""
    # A text tells the first few steps, as many as it has room for.
    for count in range(WHOLE.steps, 0, -1):
        steps = problem.next_steps[:count]
        told = steps_in_words(steps)
        if not told or told not in text:
            continue
        declined = listed(step.name for step in steps if step.biomarker in dismissed)
        if not declined:
            return text
        if problem.is_pressing:
            return _swapped(text, told, paragraph(told, DISMISSED.format(declined)))
        return _swapped(text, told, steps_in_words([step for step in steps if step.biomarker not in dismissed]))
    return text


def _swapped(text: str, old: str | None, new: str | None) -> str:
    if not old or old not in text:
        return text
    paragraphs = (" ".join(each.replace(old, new or "").split()) for each in text.split("\n\n"))
    return "\n\n".join(filter(None, paragraphs))
