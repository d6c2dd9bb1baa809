"""What was unread or not judged, in the one sentence that comes before any other."""

from collections.abc import Sequence

from biomarker.analysis.descriptive import is_not_for_judging
from biomarker.analysis.report import Analysis
from biomarker.chart.chart import Chart
from biomarker.chart.series import Series
from biomarker.language.phrases import counted, listed, opening

OVERTAKEN_DAYS = 30
NOT_THEIRS = "Nothing could be judged, because the results on file are not known to be this patient's."


def shortfall(chart: Chart, analyses: Sequence[Analysis]) -> str | None:
    """None if every current result was judged. It names no test, so that any reader may see it."""
    if not chart.series and any(skip.code == "other_patient" for skip in chart.skipped):
        return NOT_THEIRS
    causes = []
    if chart.record.unread or any(skip.code == "malformed" for skip in chart.record.skipped):
        causes.append("part of the record could not be read")
    elif chart.record.may_lack_results:
        causes.append("the source may hold results that were not seen")
    unjudged = sum(_is_unjudged(chart, analysis) for analysis in analyses) + _unreliable(chart)
    if unjudged:
        causes.append(f"{counted(unjudged, 'result')} could not be judged")
    if misdated := _misdated(chart):
        causes.append(f"{counted(misdated, 'result')} could not be placed in time")
    return f"{opening(listed(causes))}, so this is not the whole picture." if causes else None


def _is_unjudged(chart: Chart, analysis: Analysis) -> bool:
    """Whether the newest attempt at a test is current and was left without a status."""
    series = chart.series[analysis.biomarker.key]
    if is_not_for_judging(series):
        return False
    if not series.entry and _is_long_past(chart, series):
        return False
    if series.failed and series.failed.collected:
        return chart.today.start - series.failed.collected.end <= chart.shelf_life(series.key)
    newest = series.later or series.newest
    if newest.derivation or chart.is_stale(newest):
        return False
    status = analysis.status if newest.reference == analysis.observation else chart.verdict(newest).standing.status
    return status == "indeterminate"


def _is_long_past(chart: Chart, series: Series) -> bool:
    """An unknown test has no shelf life of its own, so it stops counting once later blood has been drawn."""
    last = series.failed.collected if series.failed else (series.later or series.newest).result.collected
    return last is not None and chart.newest_known_draw - last.end > OVERTAKEN_DAYS


def _unreliable(chart: Chart) -> int:
    """Results that were skipped for a doubt about what they are, unless they are old or have been repeated."""
    count = 0
    for key, results in chart.set_aside.items():
        oldest = chart.today.start - chart.shelf_life(key)
        repeats = (reading.at.start for reading in chart.usable(key or "")[-1:])
        oldest = max((oldest, *repeats))
        count += sum(not result.collected or result.collected.end >= oldest for result in results)
    return count


def _misdated(chart: Chart) -> int:
    ahead = sum(skip.code == "after_as_of" for skip in chart.skipped) if chart.is_for_today else 0
    return ahead + sum(not reading.result.collected for reading in chart.misdated)
