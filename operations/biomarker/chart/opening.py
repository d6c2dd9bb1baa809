"""The one way from a parsed record to a chart: what each result is, when it was taken, and what follows from it."""

from dataclasses import replace
from datetime import date

from biomarker.chart.chart import Chart
from biomarker.chart.cultures import read_smear, with_cultures_read
from biomarker.chart.dating import laboratory_days, without_false_dates
from biomarker.chart.derived import add_derived
from biomarker.chart.products import with_products_named
from biomarker.chart.series import key_for
from biomarker.chart.susceptibilities import with_susceptibilities
from biomarker.graph.knowledge import Knowledge
from biomarker.record.codes import loinc_codes
from biomarker.record.model import Record, Result, Skip


def open_chart(record: Record, knowledge: Knowledge, as_of: date | None, today: date | None = None) -> Chart:
    """`today` is the calendar's, if the caller has one. It only tells which dates cannot be right."""
    record = with_products_named(record, knowledge)
    results, folded = with_susceptibilities(_identified(record, knowledge), record, knowledge)
    skipped = (*record.skipped, *(Skip(each, "susceptibility", "It is read with its culture.") for each in folded))
    days = laboratory_days(results, knowledge)
    if redated := without_false_dates(results, days, record.patient, today):
        results, days = redated, laboratory_days(redated, knowledge)
    record = replace(record, results=tuple(results), skipped=skipped)
    chart = Chart(record, knowledge, as_of, max(days, default=None), today)
    add_derived(chart)
    return chart


def _identified(record: Record, knowledge: Knowledge) -> list[Result]:
    """Finds what a result is where its code alone does not say: a culture, or a test that is known by its name."""
    results = with_cultures_read(record, knowledge)
    # A sound LOINC code that we lack still says what the test is, so a name never overrules it.
    unusable = {code for code in record.codes if not key_for(knowledge, code.codings) and not loinc_codes(code.codings)}
    uncoded = [
        at
        for at, result in enumerate(results)
        if result.code in unusable and result.laboratory is not False and not result.key
    ]
    if uncoded:
        # Most records have none, and the name matcher takes a while to load.
        from biomarker.chart.presumption import Presumer

        presumer = Presumer(record, knowledge)
        for at in uncoded:
            result = presumer.identify(results[at])
            is_a_smear = result.key and knowledge.biomarkers[result.key].names_organism
            results[at] = read_smear(result, record.specimen_type_of(result) or "") if is_a_smear else result
    return results
