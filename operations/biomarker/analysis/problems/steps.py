"""What to do next about a problem, and how soon."""

from collections.abc import Iterator
from math import inf

from biomarker.analysis.diagnostician import ALARM_STANDS
from biomarker.analysis.problems.candidate import Candidate
from biomarker.analysis.report import NextStep, StepKind
from biomarker.chart.chart import Chart
from biomarker.chart.citations import cite
from biomarker.chart.criteria import weigh_in
from biomarker.graph.fields import Triage
from biomarker.graph.problems import Step
from biomarker.language.phrases import counted, duration, inline
from biomarker.value import sharing

# Days.
HOUR = 1 / 24
IMMEDIATE = 6 * HOUR
TODAY = 1
REPEAT_OF_OLD = 28
MOST_STEPS = 6
_step = sharing(Step.model_construct)
REVIEW_TODAY = _step(review="assess the patient", within=TODAY, why="The other steps take longer.")


def next_steps(chart: Chart, candidate: Candidate, triage: Triage) -> tuple[NextStep, ...]:
    if chart.is_deceased:
        return ()
    anchor = candidate.scene.anchor
    is_pressing = triage in ("urgent", "critical")
    if anchor and chart.age_of(anchor) > ALARM_STANDS and (candidate.is_old or candidate.entry.pace == "acute"):
        planned = [(candidate, step) for step in _repeat_of_old(candidate, is_pressing)]
    elif candidate.entry.kind == "specimen":
        planned = list(_for_a_doubt(chart, candidate, triage))
    else:
        planned = [*_from_files(chart, candidate), *_repeat(chart, candidate, triage)]
    if not is_pressing and candidate.entry.triage in ("urgent", "critical"):
        # It has settled, so the moment for its emergency measures is past.
        planned = [(owner, step) for owner, step in planned if step.within > IMMEDIATE or step.test or step.repeat]
    if not is_pressing and chart.is_palliative(chart.today):
        planned = [(owner, step) for owner, step in planned if step.review or step.drug]
    if is_pressing and not candidate.is_old:
        planned = _with_something_for_today(candidate, planned)
    steps: dict[str, NextStep] = {}
    for owner, step in planned:
        worded = _worded(chart, owner, step, 0 if is_pressing else TODAY)
        steps.setdefault(worded.biomarker or worded.name, worded)
    # What cannot wait comes first, whichever file asks for it.
    in_order = sorted(steps.values(), key=lambda step: step.within_hours > 1)
    return tuple(in_order[:MOST_STEPS])


def _with_something_for_today(
    candidate: Candidate, planned: list[tuple[Candidate, Step]]
) -> list[tuple[Candidate, Step]]:
    """A file's times suit its usual case. Where a value makes it urgent, its first advice cannot wait for days."""
    advice = [(owner, step) for owner, step in planned if step.review or step.drug]
    if advice and all(step.within > TODAY for _, step in advice):
        owner, first = advice[0]
        sooner = first.model_copy(update={"within": TODAY})
        return [(owner, sooner), *(each for each in planned if each[1] is not first)]
    if all(step.within > TODAY for _, step in planned):
        return [(candidate, REVIEW_TODAY), *planned]
    return planned


def _from_files(chart: Chart, candidate: Candidate) -> Iterator[tuple[Candidate, Step]]:
    own = [step for step in candidate.entry.steps if _is_needed(chart, candidate, step)]
    yield from ((candidate, step) for step in own)
    soonest_advice = min((step.within for step in own if step.review or step.drug), default=inf)
    for part in () if candidate.is_expected else candidate.absorbed:
        is_apart = part.is_a_danger_beside(candidate) or (not part.entry.general and part.floor == "critical")
        for step in part.entry.steps:
            is_said_already = not is_apart and (step.review or step.drug) and step.within >= soonest_advice
            # Of a problem that is explained, only the steps that meet its danger remain.
            if step.within <= IMMEDIATE and not is_said_already and _is_needed(chart, part, step):
                yield part, step


def _for_a_doubt(chart: Chart, candidate: Candidate, triage: Triage) -> Iterator[tuple[Candidate, Step]]:
    """A suspect value is checked and is not treated. The tests that would show its danger, such as an ECG, remain."""
    entry = candidate.entry
    measured = (key for key in candidate.defining if not chart.series[key].newest.derivation)
    if entry.repeats and (test := next(measured, None)):
        yield candidate, _step(repeat=test, within=0, why="It shows whether the result is real.")
    own = [step for step in entry.steps if _is_needed(chart, candidate, step)]
    for step in own[:1]:
        yield candidate, step.model_copy(update={"within": 0}) if triage == "critical" and step.test_named else step
    for part in candidate.absorbed:
        checks = (step for step in part.entry.steps if step.test_named and not step.within)
        yield from ((part, step) for step in checks if _is_needed(chart, part, step))
    if triage in ("urgent", "critical") and triage != entry.triage:
        review, why = "see the patient, and act on signs or a confirmed result", "The danger stands until disproved."
        yield candidate, _step(review=review, within=0 if triage == "critical" else TODAY, why=why)
    yield from ((candidate, step) for step in own[1:])


def _is_needed(chart: Chart, owner: Candidate, step: Step) -> bool:
    if step.when and not weigh_in(owner.scene, step.when).is_supposed:
        return False
    if not step.test:
        return True
    entry = chart.knowledge.biomarkers[step.test]
    if entry.sex and chart.record.patient.sex not in (None, entry.sex):
        return False
    # A test that cannot wait is not answered by last month's.
    window = 2 * TODAY if step.within <= TODAY and entry.lag <= TODAY else entry.shelf_life
    on_file = (each for test in (step.test, *entry.alternatives) for each in chart.usable(test)[-1:])
    newest = (*on_file, *filter(None, [chart.namesake(step.test)]))
    return not any(each.at.end >= owner.scene.at.start - window for each in newest)


def _repeat_of_old(candidate: Candidate, is_pressing: bool) -> Iterator[Step]:
    why = "The result is old, and may not show how things are now."
    for test in candidate.defining[:1]:
        yield _step(repeat=test, within=7 if is_pressing else REPEAT_OF_OLD, why=why)


def _repeat(chart: Chart, candidate: Candidate, triage: Triage) -> Iterator[tuple[Candidate, Step]]:
    """The leading result again, as soon as its speed and its danger call for."""
    anchor, entry = candidate.scene.anchor, candidate.entry
    is_pointless = candidate.is_expected or entry.triage == "normal" or not entry.repeats
    if not anchor or not candidate.defining or is_pointless or any(step.repeat for step in entry.steps):
        return
    test = candidate.defining[0]
    series = chart.series[test]
    if not series.entry or not series.newest.result.amount or series.newest.derivation:
        return
    usual = series.entry.retest
    # A test that takes weeks to respond is not worth repeating any sooner.
    is_quick = series.entry.lag <= TODAY and usual <= REPEAT_OF_OLD and entry.pace == "acute"
    if is_quick and triage == "critical":
        within, why = IMMEDIATE, "It shows whether the danger is passing."
    elif is_quick and (triage == "urgent" or (chart.is_in_hospital(anchor.at) and candidate.course != "improving")):
        within, why = TODAY, "It shows how fast this is changing."
    else:
        within, why = usual, "It shows whether this lasts."
    yield candidate, _step(repeat=test, within=min(within, usual), why=why)


def _in_words(days: float) -> str:
    if not days:
        return "now"
    # Six weeks must not be rounded to a month.
    return counted(int(days // 7), "week") if days % 7 == 0 and days < 90 else duration(days)


def _worded(chart: Chart, owner: Candidate, step: Step, soonest: float) -> NextStep:
    test = step.test or step.repeat
    biomarker = chart.knowledge.biomarkers.get(test or "")
    name = inline(biomarker.name) if biomarker else step.test_named or step.review or step.drug or "the test"
    kind: StepKind = "repeat" if step.repeat else "review" if step.review else "drug" if step.drug else "test"
    if step.repeat and owner.entry.kind == "specimen" and owner.entry.pace == "acute":
        name += " and the rest on a fresh sample" if len(owner.covered) > 1 else " on a fresh sample"
    within = max(step.within, soonest)
    source = step.source or owner.entry.source
    # The interval of a repeat that no file asked for is our own judgement.
    is_cited = any(step.why == own.why for own in owner.entry.steps)
    return NextStep(
        kind=kind,
        name=f"repeat {name}" if step.repeat else name,
        biomarker=test if biomarker else None,
        loinc=tuple(biomarker.loinc) if biomarker else (),
        within=_in_words(within),
        within_hours=round(within / HOUR, 2),
        why=step.why,
        source=cite(chart.knowledge, source) if source and is_cited else None,
    )
