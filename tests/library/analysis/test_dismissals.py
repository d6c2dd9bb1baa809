"""A report without the tests that a clinician has dismissed."""

import gzip
import json

from biomarker import analyze
from biomarker.analysis.dismissals import without_dismissed
from biomarker.language.phrases import inline
from library.fhir.records import TODAY, anaemia, bundle_of, lisinopril, patient, result
from support import shared_data


def verdicts(report):
    judged = (report.overview, *report.problems, *report.analyses)
    return [(each.triage, each.patient_action) for each in judged], report.gaps


def test_routine_monitoring_names_only_what_is_left():
    report = analyze(bundle_of(patient("p"), *lisinopril("p"), result("p", "mcv", 90)), as_of=TODAY)
    assert {gap.item.key for gap in report.gaps} == {"potassium", "egfr"}
    summary = without_dismissed(report, {"potassium"}).overview.summary.lower()
    assert "egfr" in summary
    assert "potassium" not in summary.rpartition(": ")[2]


def test_a_danger_keeps_its_steps_and_says_which_was_dismissed():
    report = analyze(bundle_of(patient("p"), result("p", "potassium", 7.0)), as_of=TODAY)
    (before,) = report.problems
    (step, *_) = [step for step in before.next_steps[:3] if step.biomarker]
    shortened = without_dismissed(report, {step.biomarker})
    assert shortened.problems[0].next_steps == before.next_steps
    assert f"Dismissed by the clinician: {step.name}." in shortened.overview.summary


def test_another_test_is_still_asked_for():
    report = analyze(bundle_of(patient("p"), *anaemia("p")), as_of=TODAY)
    assert without_dismissed(report, {"sodium"}) == report


def test_a_dismissed_test_is_no_longer_one_to_consider():
    checked = 0
    for path in sorted(shared_data().glob("synthea-smart/*.json.gz"))[:8]:
        report = analyze(json.loads(gzip.decompress(path.read_bytes())))
        for before in report.analyses:
            considered = [item for item in before.additional_workup if inline(item.name) in to_consider(before)]
            if len(considered) > 1:
                first, second, *_ = considered
                after = without_dismissed(report, {first.key}).analyses[report.analyses.index(before)]
                assert to_consider(after).startswith(inline(second.name))
                checked += 1
    assert checked


def to_consider(analysis):
    return analysis.clinical_interpretation.partition("Further tests to consider: ")[2].partition(". ")[0]


def test_on_public_records_nothing_dismissed_is_asked_for_and_no_verdict_changes():
    dismissals = 0
    for path in sorted(shared_data().glob("synthea-smart/*.json.gz"))[:8]:
        report = analyze(json.loads(gzip.decompress(path.read_bytes())))
        shortened = without_dismissed(report, {gap.item.key for gap in report.gaps})
        dismissals += len(report.gaps)
        assert verdicts(shortened) == verdicts(report)
        assert "Routine monitoring is due" not in shortened.overview.summary
        for before, after in zip(report.analyses, shortened.analyses, strict=True):
            assert "You could ask about" not in (after.what_additional_data_would_clarify or "")
            for item in before.missing_context:
                assert item.rationale not in after.clinical_interpretation
                assert inline(item.name) in after.clinical_interpretation.partition("Dismissed by the clinician")[2]
    assert dismissals >= 5
