"""What a page needs to draw a result: its earlier values, the drugs begun meanwhile, and its other unit."""

from functools import lru_cache

from biomarker.analysis.diagnostician import Appraisal
from biomarker.analysis.report import DrugStart, ResultNote, Timeline, UnitScale
from biomarker.chart.change import target
from biomarker.chart.chart import Chart
from biomarker.chart.series import Series
from biomarker.chart.thresholds import printed
from biomarker.measures.units import Converter
from biomarker.value import unchecked

MOST_POINTS = 100
MOST_NOTES = 5
_timeline = unchecked(Timeline)


def timeline(chart: Chart, appraisal: Appraisal) -> Timeline | None:
    newest = appraisal.reading
    amount = newest.result.amount
    if not appraisal.trend or not amount:
        return None
    earlier, values = appraisal.history.readings[-MOST_POINTS + 1 :], appraisal.history.values[-MOST_POINTS + 1 :]
    first, last = earlier[0].at.start, chart.today.end
    drugs = {target(link) for link in appraisal.links if link.drug}
    starts = {
        (exposure.since, exposure.name)
        for drug in drugs
        for exposure in chart.exposures.ever(*drug)
        if exposure.since and first <= exposure.since.start <= last
    }
    return _timeline(
        points=tuple(zip([reading.at.text for reading in (*earlier, newest)], (*values, amount.value), strict=True)),
        drug_starts=tuple(DrugStart(name=name, date=since.text) for since, name in sorted(starts)),
    )


def unit_scales(series: Series) -> dict[str, UnitScale]:
    entry, amount = series.entry, series.newest.result.amount
    if not entry or not amount or not series.newest.amount:
        return {}
    return _scales(series.converter, amount.unit, entry.unit, entry.si_unit or entry.unit)


@lru_cache(maxsize=1024)
def _scales(converter: Converter, reported: str | None, usual: str | None, si: str | None) -> dict[str, UnitScale]:
    scales = {}
    for system, unit in (("conventional", usual), ("si", si)):
        zero, one = (converter.convert(value, reported, unit) for value in (0, 1))
        if unit and zero is not None and one is not None:
            scales[system] = UnitScale(unit=unit, factor=float(f"{one - zero:.8g}"), offset=zero)
    return scales


def thresholds(chart: Chart, appraisal: Appraisal) -> tuple[float, ...]:
    key, amount = appraisal.series.key, appraisal.reading.result.amount
    if not amount or not appraisal.fired:
        return ()
    parts = (part for fired in appraisal.fired for part in chart.knowledge.parts(fired.rule.when) if part.test == key)
    # A change converts as a level does, unless the two scales start at different points, as those of HbA1c do.
    has_offset = any(scale.offset for scale in unit_scales(appraisal.series).values())
    levels = (level for part in parts for level in (dict(part.comparisons) if has_offset else part.thresholds).values())
    quoted = (printed(chart.knowledge, key, level, amount.unit, is_change=False) for level in levels)
    return tuple(sorted({float(number) for number, unit in quoted if unit == amount.unit}))


def result_notes(series: Series) -> tuple[ResultNote, ...]:
    """Newest first, and each text once: laboratories repeat a standing comment on every result."""
    notes: dict[str, ResultNote] = {}
    for result in [each.result for each in reversed(series.readings) if each.result.notes]:
        for text in result.notes:
            if text not in notes and len(notes) < MOST_NOTES:
                effective = result.collected.text if result.collected else None
                notes[text] = ResultNote(reference=result.reference, effective=effective, text=text)
    return tuple(notes.values())
