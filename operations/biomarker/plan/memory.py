"""What a new plan takes over from the last one. It takes keys and results, and never its wording."""

from collections.abc import Iterator
from dataclasses import replace
from datetime import date

from biomarker.chart.chart import Chart
from biomarker.measures.moments import parse_moment
from biomarker.measures.ranges import Interval
from biomarker.measures.values import Amount
from biomarker.plan.result import Commitment, GradedCommitment, Marker, Measurement, Plan, PreviousPlan
from biomarker.record.codes import LOINC, Coding, Concept
from biomarker.record.kinds import was_read
from biomarker.record.model import Flag, LabRange, Record, Result
from biomarker.record.subjects import SEXES


def last_plan(plans: list[Plan], patient: str | None, as_of: date | None) -> Plan | None:
    own = [plan for plan in plans if plan.patient == patient and (as_of is None or plan.made <= as_of)]
    return own[-1] if own else None


def as_previous(plan: Plan, chart: Chart) -> PreviousPlan:
    replaced = (review.key for review in plan.review if review.outcome == "replace")
    set_aside = {*replaced, *(plan.replaces.set_aside if plan.replaces else ())}
    # Until its marker is tested again, a grade rests on a result that may yet be corrected or withdrawn.
    graded = tuple(each for each in _graded_by(plan) if not _has_later_result(chart, each))
    return PreviousPlan(
        reference=f"CarePlan/{plan.id}",
        number=plan.number,
        made=plan.made,
        habits=tuple(
            Commitment(key=item.key, biomarker=item.biomarker, since=item.since, baseline=item.baseline)
            for item in plan.of_kind("habit")
            if item.since and item.baseline
        ),
        set_aside=tuple(sorted(set_aside - {each.key for each in graded})),
        graded=graded,
    )


def _graded_by(plan: Plan) -> list[GradedCommitment]:
    if not plan.replaces:
        return []
    commitments = {each.key: GradedCommitment(**dict(each), graded_on=plan.made) for each in plan.replaces.habits}
    commitments |= {each.key: each for each in plan.replaces.graded}
    return [commitments[review.key] for review in plan.review if review.key in commitments]


def _has_later_result(chart: Chart, commitment: GradedCommitment) -> bool:
    series = chart.series.get(commitment.biomarker)
    return series is not None and series.newest.at.day > commitment.graded_on


def gone_from(record: Record, plan: Plan) -> frozenset[str]:
    """The stored results behind a plan that the whole record now lacks: deleted, moved, or hidden from this reader."""
    if not was_read(record, "observation"):
        return frozenset()
    return frozenset(plan.audit.versions.keys() - record.versions.keys())


def forgetting(plan: Plan, references: frozenset[str], record: Record) -> Plan:
    """Without what it took from these results, which are gone or no longer for the patient."""
    measurements = (each for marker in plan.markers for each in (marker.latest, marker.previous) if each)
    times = {each.effective for each in measurements if each.reference in references}
    times |= {each.collected.text for each in record.results if each.collected and each.reference in references}

    def is_forgotten(measurement: Measurement | None) -> bool:
        if not measurement:
            return False
        # A calculated or remembered value no longer names its Observation, so its time has to tell.
        is_second_hand = not measurement.reference or measurement.reference.startswith("CarePlan/")
        return measurement.effective in times if is_second_hand else measurement.reference in references

    markers = (
        marker.model_copy(update={"previous": None}) if is_forgotten(marker.previous) else marker
        for marker in plan.markers
        if not is_forgotten(marker.latest)
    )
    items = (item for item in plan.items if not is_forgotten(item.baseline))
    replaces = plan.replaces and plan.replaces.model_copy(
        update={
            "habits": tuple(each for each in plan.replaces.habits if not is_forgotten(each.baseline)),
            "graded": tuple(each for each in plan.replaces.graded if not is_forgotten(each.baseline)),
        }
    )
    return plan.model_copy(update={"markers": tuple(markers), "items": tuple(items), "replaces": replaces})


def with_remembered(record: Record, plan: Plan | None) -> Record:
    """Adds the plan's results from days that the record has nothing for, as when only the newest file is given."""
    if not plan:
        return record
    days = {result.collected.day for result in record.results if result.collected and result.laboratory is not False}
    remembered = (result for marker in plan.markers for result in _results(plan, marker))
    missing = [result for result in remembered if result.collected and result.collected.day not in days]
    patient = record.patient._replace(
        sex=record.patient.sex or SEXES.get(plan.demographics.sex or ""),
        birth=record.patient.birth or parse_moment(plan.demographics.birth_date),
    )
    return replace(record, patient=patient, results=(*record.results, *missing))


def _results(plan: Plan, marker: Marker) -> Iterator[Result]:
    for each in (marker.latest, marker.previous):
        if each and each.reference and marker.loinc:
            yield Result(
                reference=f"CarePlan/{plan.id}",
                code=Concept((Coding(LOINC, marker.loinc),), (marker.name,)),
                status="final",
                collected=parse_moment(each.effective),
                amount=None if each.value is None else Amount(each.value, each.unit, each.comparator),
                text=each.display if each.value is None else None,
                flag=None if each.status == "indeterminate" else Flag(each.status),
                ranges=_laboratory_range(marker, each),
                patient_supplied=each.patient_supplied,
            )


def _laboratory_range(marker: Marker, measurement: Measurement) -> tuple[LabRange, ...]:
    if not marker.range or marker.range.source != "laboratory" or measurement.unit != marker.latest.unit:
        return ()
    return (LabRange(Interval(marker.range.low, marker.range.high), measurement.unit),)
