"""What a problem's chart shows: its results and vital signs, with the drugs and procedures of the same days."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from datetime import UTC, datetime, timedelta
from functools import cached_property
from operator import attrgetter
from typing import NamedTuple

from biomarker.analysis.diagnostician import Appraisal
from biomarker.analysis.problems.candidate import Appraisals
from biomarker.analysis.problems.wording import Told
from biomarker.analysis.report import EventKind, Problem, ProblemTimeline, TimelineEvent, VitalSeries
from biomarker.chart.chart import Chart
from biomarker.chart.exposures import Exposure
from biomarker.chart.series import Reading
from biomarker.measures.moments import SECONDS_PER_DAY, Moment
from biomarker.record.vital_signs import VITALS, VitalSign

MOST_TESTS = 3
MOST_VITALS = 2
MOST_POINTS = 40
MOST_EVENTS = 6
# So many results in range show what is usual for the patient.
BASELINE = 3
# Days. All the results of so short a time are drawn.
ONE_ILLNESS = 14
# A result this many times further back than all the later ones would squeeze them into a corner.
TOO_FAR = 8
# Days. Within so short a time any new drug may matter. Over years, only one that acts on the tests does.
ACUTE = 30
# A drug or procedure just before the first result is shown too: by this share of the time that the results span.
LEAD_IN = 0.15
EPOCH = datetime(1970, 1, 1, tzinfo=UTC)
# Seconds. A record may hold the years 1 and 9999, beyond which there are no dates.
EARLIEST, LATEST = ((datetime(year, 1, 2, tzinfo=UTC) - EPOCH).total_seconds() for year in (1, 9999))


class Window(NamedTuple):
    start: float
    end: float


def with_timelines(chart: Chart, problems: Sequence[Told], appraisals: Appraisals) -> list[Told]:
    timelines = _Timelines(chart, appraisals)
    drawn = (told.problem.model_copy(update={"timeline": timelines.of(told.problem)}) for told in problems)
    return [told._replace(problem=problem) for told, problem in zip(problems, drawn, strict=True)]


class _Timelines:
    def __init__(self, chart: Chart, appraisals: Appraisals) -> None:
        self._chart = chart
        self._appraisals = appraisals

    def of(self, problem: Problem) -> ProblemTimeline | None:
        """None if none of its results has an earlier one to be drawn with."""
        tests = (self._appraisals[key] for key in problem.results)
        followed = [each for each in tests if each.trend and not _only_follows(each, problem)]
        # A calculated value repeats the curve of what it is calculated from.
        drawn = sorted(followed, key=lambda each: each.reading.derivation is not None)[:MOST_TESTS]
        if not drawn:
            return None
        first = self._first_to_draw(drawn[0]).at.start
        last = max(each.reading.at.start for each in drawn)
        window = Window(first - LEAD_IN * (last - first), last if problem.old else max(last, self._chart.today.end))
        cited = {each.reference for each in problem.evidence} | {each.reference for each in problem.causes}
        ranked = sorted(
            (*self._procedures(window, cited), *self._drugs(window, cited, drawn)), key=lambda pair: pair[0]
        )
        events = [event for _, event in ranked[:MOST_EVENTS]]
        return ProblemTimeline(
            since=_instant(window.start),
            until=_instant(window.end),
            biomarkers=tuple(each.series.key for each in drawn),
            vitals=tuple(self._vitals(window, cited))[:MOST_VITALS],
            events=tuple(sorted(events, key=lambda event: (event.spans[0], event.name))),
            further_events=len(ranked) - len(events),
        )

    def _first_to_draw(self, appraisal: Appraisal) -> Reading:
        """Back to the patient's baseline, or to the gap before this episode."""
        newest = first = appraisal.reading
        in_range = 0
        for count, reading in enumerate(reversed(appraisal.history.readings[-MOST_POINTS:])):
            is_too_far = newest.at.start - reading.at.start > TOO_FAR * max(newest.at.start - first.at.start, 1)
            has_baseline = in_range >= BASELINE and newest.at.start - reading.at.start > ONE_ILLNESS
            if has_baseline or (is_too_far and count >= BASELINE - 1):
                break
            first = reading
            in_range += self._chart.verdict(reading).standing.status == "normal"
        return first

    def _vitals(self, window: Window, cited: set[str | None]) -> Iterator[VitalSeries]:
        for key, vital in VITALS.items():
            signs = [sign for sign in self._chart.vitals.of(key) if window.start <= sign.at.start <= window.end]
            if len(signs) > 1 and not cited.isdisjoint([sign.reference for sign in signs]):
                points = tuple((sign.at.text, round(sign.value, 1)) for sign in _thinned(signs, cited))
                yield VitalSeries(name=vital.name, unit=vital.unit, points=points)

    def _procedures(self, window: Window, cited: set[str | None]) -> Iterator[tuple[int, TimelineEvent]]:
        by_name = defaultdict(list)
        for done in self._chart.procedures.dated(self._chart.as_of):
            if done.start <= window.end and done.end >= window.start:
                by_name[done.name].append(done)
        for name, sessions in by_name.items():
            # One that takes a day at most, or whose end is not known, is a point in time.
            spans = [(each.start, each.end if 1 < each.end - each.start < ACUTE else each.start) for each in sessions]
            rank = 0 if any(each.reference in cited for each in sessions) else 1
            yield rank, _event(name, "procedure", sessions[0].at, spans, window)

    def _drugs(
        self, window: Window, cited: set[str | None], drawn: Sequence[Appraisal]
    ) -> Iterator[tuple[int, TimelineEvent]]:
        linked = {link.drug for each in drawn for link in each.links if link.drug}
        acting = {each.name for key in linked for each in self._chart.exposures.ever("medication", key)}
        is_acute = window.end - window.start <= ACUTE
        for name, entries in self._drugs_by_name.items():
            is_cited = not entries.keys().isdisjoint(cited)
            if not (is_acute or is_cited or name in acting):
                continue
            taken = [each for each in entries.values() if each.start <= window.end and each.end >= window.start]
            taken.sort(key=attrgetter("start"))
            if not taken:
                continue
            has_begun = taken[0].since is not None and taken[0].since.start >= window.start
            has_changed = has_begun or max([each.end for each in taken]) < window.end
            if is_cited:
                rank = 0
            elif has_changed and name in acting:
                rank = 2
            elif has_begun and is_acute:
                rank = 3
            else:
                continue
            # What was given says more than what was ordered.
            doses = [each.episode.since for each in taken if each.episode and each.episode.given and each.episode.since]
            points = [(dose.start, dose.start) for dose in doses if window.start <= dose.start <= window.end]
            spans = points or [(each.start, each.end) for each in taken]
            yield rank, _event(name, "dose" if points else "drug", taken[0].since, spans, window)

    @cached_property
    def _drugs_by_name(self) -> dict[str, dict[str, Exposure]]:
        """By name and reference. An entry is listed under each of its classes, and counts once."""
        found: dict[str, dict[str, Exposure]] = defaultdict(dict)
        for key in sorted(self._chart.exposures.concept_keys):
            for exposure in self._chart.exposures.ever("medication", key):
                found[exposure.name][exposure.reference] = exposure
        return found


def _only_follows(appraisal: Appraisal, problem: Problem) -> bool:
    """As haematocrit follows haemoglobin: its curve would add nothing."""
    leaders = appraisal.series.entry.follows if appraisal.series.entry else ()
    return appraisal.series.key not in problem.biomarkers and any(key in problem.results for key in leaders)


def _thinned(signs: list[VitalSign], cited: set[str | None]) -> list[VitalSign]:
    """A monitor gives hundreds. Evenly spaced ones are kept, with the last and those that are evidence."""
    step = 1 + len(signs) // MOST_POINTS
    return [sign for back, sign in enumerate(reversed(signs)) if back % step == 0 or sign.reference in cited][::-1]


def _event(
    name: str, kind: EventKind, since: Moment | None, spans: list[tuple[float, float]], window: Window
) -> TimelineEvent:
    """Spans that are too close to be drawn apart are joined."""
    closest = (window.end - window.start) / (2 * MOST_POINTS)
    joined: list[tuple[float, float]] = []
    for start, end in sorted((max(start, window.start), min(end, window.end)) for start, end in spans):
        if joined and start - joined[-1][1] < closest:
            joined[-1] = joined[-1][0], max(end, joined[-1][1])
        else:
            joined.append((start, max(start, end)))
    times = tuple((_instant(start), _instant(end)) for start, end in joined)
    return TimelineEvent(name=name, kind=kind, since=since.text if since else None, spans=times)


def _instant(days: float) -> str:
    seconds = min(max(days * SECONDS_PER_DAY, EARLIEST), LATEST)
    return (EPOCH + timedelta(seconds=round(seconds))).isoformat()
