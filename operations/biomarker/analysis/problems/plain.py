"""A material abnormality that no file covers is a plain problem of its own."""

from collections.abc import Container, Iterator
from functools import lru_cache

from biomarker.analysis.diagnostician import Appraisal
from biomarker.analysis.problems.candidate import Appraisals, Candidate
from biomarker.analysis.problems.catalogue import Catalogue
from biomarker.analysis.problems.course import course_of
from biomarker.chart.chart import Chart
from biomarker.chart.facts import Fact, facts_behind
from biomarker.chart.series import Reading
from biomarker.chart.values import TRIAGE_ORDER
from biomarker.graph.fields import Triage
from biomarker.graph.problems import Description, ForPatient, Step
from biomarker.graph.rules import Rule
from biomarker.language.phrases import inline, sentences

NOT_IN_RANGE = "This result is outside the usual range."


def plain_problems(
    chart: Chart, catalogue: Catalogue, appraisals: Appraisals, covered: Container[str]
) -> Iterator[Candidate]:
    told_by_a_rule: set[str] = set()
    for key, appraisal in appraisals.items():
        if key not in covered and key not in told_by_a_rule and _needs_a_name(chart, appraisal):
            candidate = _plain(chart, catalogue, appraisals, appraisal)
            told_by_a_rule.update(candidate.explained)
            yield candidate


def _needs_a_name(chart: Chart, appraisal: Appraisal) -> bool:
    """Where a file names this abnormality and does not hold, it has found the value too slight."""
    is_named = (appraisal.series.key, appraisal.standing.side) in chart.knowledge.named_abnormalities
    if is_named and appraisal.reading.amount and appraisal.reading.plausible and not appraisal.alarm.is_pressing:
        return appraisal.is_material and (appraisal.is_off_target or appraisal.is_far_out)
    return appraisal.is_material


def _plain(chart: Chart, catalogue: Catalogue, appraisals: Appraisals, appraisal: Appraisal) -> Candidate:
    reading, scene = appraisal.reading, catalogue.scene_at(appraisal.reading)
    entry = plain_description(chart, reading, appraisal.direction or appraisal.standing.side)
    facts = [Fact(reading.reference, "", "result", reading)]
    sharing: tuple[str, ...] = ()
    changes: dict[str, object] = {"importance": "usual" if appraisal.alarm.is_pressing else "minor"}
    if not reading.plausible:
        changes["triage"] = _triage_if_true(chart, appraisals, reading)
        name = f"Error of unit or entry in {inline(appraisal.series.name)}"
        changes |= {"name": name, "kind": "specimen", "certainty": "likely"}
        changes["says"] = "The value is outside what is possible."
    elif fired := next((each for each in appraisal.fired if each.rule.triage_at_least), None):
        changes |= _as_the_rule_says(fired.rule, fired.finding.text, fired.plain, entry)
        facts += facts_behind(scene, fired.rule.when)
        others = (appraisals[test] for test in fired.rule.applies_to if test in appraisals and test != reading.key)
        sharing = tuple(each.series.key for each in others if any(fired.rule is own.rule for own in each.fired))
    elif meaning := appraisal.meaning:
        told = {"text": meaning.patient, "get_help_if": meaning.get_help_if}
        changes["patient"] = entry.patient.model_copy(update=told)
    key = f"abnormal-{appraisal.series.key}"
    entry, course = entry.model_copy(update=changes), course_of(chart, appraisal)
    return Candidate(key, entry, scene, tuple(facts), course=course, defining=(reading.key,), explained=sharing)


def _triage_if_true(chart: Chart, appraisals: Appraisals, reading: Reading) -> Triage:
    """An impossible value is evidence of no problem, but is never calmer than a less extreme one."""
    credulous = Catalogue(chart.with_impossible_values(), appraisals)
    entries = (chart.knowledge.problems[key] for key in chart.knowledge.problems_for.get(reading.key, ()))
    holding = (each for each in entries if credulous.is_defined_by(each, reading))
    floors: list[Triage] = ["watch", *(credulous.form_at(each, reading).triage for each in holding)]
    return max(floors, key=TRIAGE_ORDER.__getitem__)


def _as_the_rule_says(rule: Rule, finding: str, plain: str, entry: Description) -> dict[str, object]:
    soon = 1 if rule.triage_at_least in ("urgent", "critical") else 14
    needs = (need for need in rule.needs if need.essential)
    return {
        "name": rule.name,
        "says": sentences(finding)[0],
        "importance": "usual",
        "steps": tuple(Step.model_construct(test=need.test, within=soon, why=need.why) for need in needs),
        "patient": entry.patient.model_copy(update={"text": plain, "get_help_if": rule.get_help_if}),
        "source": rule.source,
        "evidence": rule.evidence,
        "seen": rule.seen,
    }


def plain_description(chart: Chart, reading: Reading, side: str) -> Description:
    test = inline(chart.series[reading.key].name)
    state = side if side in ("low", "high") else "abnormal"
    if reading.result.positive:
        state = "positive"
    return _described(test, state)


@lru_cache(maxsize=1024)
def _described(test: str, state: str) -> Description:
    title = f"Your {test} result is {'outside the usual range' if state == 'abnormal' else state}"
    return Description(
        name=f"{state.capitalize()} {test}",
        certainty="established",
        general=True,
        patient=ForPatient(title=title, text=NOT_IN_RANGE),
    )
