"""A result against the patient's earlier ones, and against what has happened since."""

import math
import statistics
from collections import defaultdict
from collections.abc import Iterable
from datetime import date
from functools import lru_cache
from typing import Literal, NamedTuple

from biomarker.chart.chart import Chart
from biomarker.chart.criteria import weigh
from biomarker.chart.exposures import Exposure, Kind
from biomarker.chart.series import Reading, Series
from biomarker.chart.values import Baseline, Factor, Slope, Trend
from biomarker.graph.knowledge import Knowledge
from biomarker.graph.schema import Link
from biomarker.language.phrases import figure
from biomarker.measures.moments import YEAR, Moment
from biomarker.measures.trends import differs, fit_line, reference_change
from biomarker.value import unchecked

EXPLAINING_ROLES = ("cause", "drug-effect", "interference")
LOOK_BACK = 5 * YEAR
LEAST_DAYS_SAMPLED = 4
SHORTEST_SLOPE = YEAR / 2
# Where a test's variation is unknown, a move counts if it is this share of the range's width, or else of the value.
NOTABLE_SHARE_OF_RANGE = 0.25
NOTABLE_RATIO = 1.15
FAR_ABOVE = 3
LONG_TERM_USE = 30
HOUR = 1 / 24
Target = tuple[Kind, str]
_trend = unchecked(Trend)


class History(NamedTuple):
    """Exact values before the newest result, in its unit, oldest first."""

    readings: list[Reading]
    values: list[float]


class Event(NamedTuple):
    exposure: Exposure
    what: Literal["started", "stopped"]

    @property
    def text(self) -> str:
        episode, name = self.exposure.episode, self.exposure.name
        # A later report that the drug was stopped ends the exposure before its order does.
        if self.what == "stopped" and episode and episode.ran_out and episode.end == self.exposure.end:
            return f"the order for {name} ran out"
        return f"{name} was {self.what}"


def target(link: Link) -> Target:
    return ("condition", link.condition) if link.condition else ("medication", link.drug or "")


def is_in_effect(chart: Chart, link: Link, anchor: Reading) -> bool:
    """Doubt neither explains a result away nor takes a warning or a test from it."""
    if not link.unless:
        return True
    exception = weigh(chart, link.unless, anchor)
    return not (exception.is_supposed if link.role in EXPLAINING_ROLES else exception.is_certain)


def history(chart: Chart, series: Series) -> History:
    """Empty if the newest result cannot be compared with any."""
    newest, amount = series.newest, series.newest.result.amount
    found = History([], [])
    if not amount or not amount.is_exact or not newest.plausible or not newest.result.collected:
        return found
    before, unit = newest.at.start, amount.unit
    readings, values = found
    convert = series.converter.convert
    for reading in chart.usable(series.key):
        earlier = reading.result.amount
        if earlier and reading.at.end < before and earlier.is_exact:
            value = convert(earlier.value, earlier.unit, unit)
            if value is not None:
                readings.append(reading)
                values.append(value)
    return found


def trend(chart: Chart, series: Series, earlier: History, on_file: list[Link]) -> Trend | None:
    newest, amount = series.newest, series.newest.result.amount
    if not amount or not earlier.values:
        return None
    previous, previous_value = earlier.readings[-1], earlier.values[-1]
    noise = _noise(series)
    moved = _has_moved(chart, newest, previous_value, amount.value, noise)
    side = "high" if amount.value > previous_value else "low"
    began, ended = _around(chart, on_file, previous, newest, side) if moved else ((), ())
    days, daily = _daily_medians(earlier, newest.at)
    return _trend(
        previous=previous.reference,
        previous_value=float(figure(previous_value)),
        previous_effective=previous.at.text,
        direction="stable" if not moved else "rising" if side == "high" else "falling",
        change_percent=round(100 * (amount.value / previous_value - 1), 1) if previous_value > 1e-9 else None,
        exceeds_variation=moved if noise else None,
        slope=_slope([*days, newest.at], [*daily, amount.value]),
        baseline=_baseline(chart, newest, amount.value, daily, noise),
        began_before=began,
        ended_before=ended,
    )


def has_changed(chart: Chart, earlier: Reading, later: Reading) -> bool:
    """Whether two results of a test differ by more than it varies by chance."""
    series, before, now = chart.series[later.key], earlier.result.amount, later.result.amount
    value = series.converter.convert(before.value, before.unit, now.unit) if before and now else None
    return now is not None and value is not None and _has_moved(chart, later, value, now.value, _noise(series))


def _noise(series: Series) -> float | None:
    variation = series.entry.variation if series.entry else None
    return reference_change(variation.within_subject, variation.analytical) if variation else None


def _has_moved(chart: Chart, newest: Reading, before: float, now: float, noise: float | None) -> bool:
    if noise:
        return differs(before, now, noise)
    used = chart.verdict(newest).standing.range
    # Far above the range, a share of its width is lost in the scatter of the value itself.
    if used and used.high and used.high > (used.low or 0) and min(before, now) <= FAR_ABOVE * used.high:
        return abs(now - before) > NOTABLE_SHARE_OF_RANGE * (used.high - (used.low or 0))
    return differs(abs(before), abs(now), NOTABLE_RATIO) or before * now < 0


def _daily_medians(earlier: History, newest: Moment) -> tuple[list[Moment], list[float]]:
    """Each day's last time and its median. A day in intensive care must not outweigh years of clinic visits."""
    last: dict[date, Moment] = {}
    values = defaultdict(list)
    for reading, value in zip(*earlier, strict=True):
        at = reading.at
        if newest.start - at.start <= LOOK_BACK:
            last[at.day] = at
            values[at.day].append(value)
    return list(last.values()), _medians(values.values())


def _medians(groups: Iterable[list[float]]) -> list[float]:
    return [values[0] if len(values) == 1 else statistics.median(values) for values in groups]


def _slope(moments: list[Moment], values: list[float]) -> Slope | None:
    first = moments[0]
    if len(moments) < LEAST_DAYS_SAMPLED or moments[-1].start - first.start < SHORTEST_SLOPE:
        return None
    # Likewise, one admission counts as one month's value.
    times, monthly = defaultdict(list), defaultdict(list)
    for at, value in zip(moments, values, strict=True):
        month = (at.start - first.start) // 30
        times[month].append(at.start)
        monthly[month].append(value)
    if len(monthly) < LEAST_DAYS_SAMPLED:
        return None
    years = [math.fsum(starts) / len(starts) / YEAR for starts in times.values()]
    fit = fit_line(years, _medians(monthly.values()))
    per_year, low, high = (float(f"{round(value, 9):.2g}") for value in fit)
    return Slope(per_year=per_year, low=low, high=high, results=len(monthly), since=first.text)


def _baseline(
    chart: Chart, newest: Reading, value: float, earlier: list[float], noise: float | None
) -> Baseline | None:
    if len(earlier) < LEAST_DAYS_SAMPLED - 1:
        return None
    median = statistics.median(earlier)
    departed = not min(earlier) <= value <= max(earlier) and _has_moved(chart, newest, median, value, noise)
    return Baseline(median=float(f"{median:.3g}"), results=len(earlier), departed=departed)


def _around(
    chart: Chart, on_file: list[Link], previous: Reading, newest: Reading, side: str
) -> tuple[tuple[Factor, ...], tuple[Factor, ...]]:
    """What pushes this way and began between two results, and what pushes the other way and ended between them."""
    began: dict[str, Factor] = {}
    ended: dict[str, Factor] = {}
    for link in on_file:
        if link.role in EXPLAINING_ROLES:
            kind, key = target(link)
            pushes_this_way = link.direction in (side, "either")
            if pushes_this_way and not chart.exposures.is_in_force(kind, key, previous.at):
                now = chart.exposures.in_force(kind, key, newest.at)
                began |= _factors(each for each in now if each.since and each.since.end >= previous.at.start)
            elif not pushes_this_way and not chart.exposures.is_in_force(kind, key, newest.at):
                then = chart.exposures.in_force(kind, key, previous.at)
                ended |= _factors(each for each in then if not each.end_assumed)
    return tuple(began.values()), tuple(ended.values())


def links_on_file(chart: Chart, series: Series) -> list[Link]:
    """A test's links to the conditions and drugs that the patient has, or has had."""
    if not series.entry:
        return []
    places = _places_of_links(chart.knowledge, series.key)
    on_file = sorted([place for concept in chart.exposures.concepts.intersection(places) for place in places[concept]])
    links = [series.entry.links[place] for place in on_file]
    return [link for link in links if is_in_effect(chart, link, series.newest)]


@lru_cache(maxsize=1024)
def _places_of_links(knowledge: Knowledge, test: str) -> dict[Target, list[int]]:
    places: dict[Target, list[int]] = {}
    for place, link in enumerate(knowledge.biomarkers[test].links):
        if not link.test:
            places.setdefault(target(link), []).append(place)
    return places


def _factors(exposures: Iterable[Exposure]) -> dict[str, Factor]:
    return {each.name: Factor(reference=each.reference, name=each.name) for each in exposures}


def later_events(chart: Chart, series: Series, on_file: list[Link] | None = None) -> tuple[Event, ...]:
    """Drugs that act on a test and were started for good, or stopped after long use, since its newest result."""
    events: dict[str, Event] = {}
    collected = series.newest.at
    for link in links_on_file(chart, series) if on_file is None else on_file:
        if not link.drug or link.role not in (*EXPLAINING_ROLES, "monitoring-target"):
            continue
        then = chart.exposures.in_force(*target(link), collected)
        ongoing = [each for each in chart.exposures.ever(*target(link)) if each.end >= chart.today.start]
        now = [each for each in ongoing if each.start < chart.today.end + HOUR]
        for each in now if not then else ():
            if each.since and each.since.end >= collected.start:
                events.setdefault(each.name, Event(each, "started"))
        for each in then if not now else ():
            if each.end > collected.end and _was_long_term(each):
                events.setdefault(each.name, Event(each, "stopped"))
    return tuple(events.values())


def _was_long_term(exposure: Exposure) -> bool:
    return not exposure.end_assumed and exposure.end - exposure.start >= LONG_TERM_USE
