"""When a pregnancy began and how long it runs, from what the record's entries say of its stage."""

import math
from bisect import bisect_left, bisect_right
from collections.abc import Iterable, Iterator
from itertools import accumulate
from typing import NamedTuple

from biomarker.graph.fields import AgeBand
from biomarker.measures.moments import Moment, parse_moment
from biomarker.record.codes import LOINC, Coding
from biomarker.record.fields import days
from biomarker.record.model import RETRACTED, Episode, Record, Result

WEEK = 7
# Gestation is counted from the last period, about two weeks before conception.
CONCEPTION = 2 * WEEK
FULL_TERM = 42 * WEEK
TRIMESTERS = {1: AgeBand(-math.inf, 14 * WEEK), 2: AgeBand(14 * WEEK, 28 * WEEK), 3: AgeBand(28 * WEEK, math.inf)}
ANY_STAGE = AgeBand(0, FULL_TERM)
# The onset of a pregnancy is given as the last period, or as the day on which it was found.
AT_ONSET = AgeBand(0, 12 * WEEK)
GESTATIONAL_AGE = {Coding(LOINC, code) for code in ("18185-9", "49051-6", "11884-4", "11885-1")}
DUE_DATE = {Coding(LOINC, code) for code in ("11778-8", "11779-6", "11780-4")}
DATING_CODES = GESTATIONAL_AGE | DUE_DATE
DUE_AT = 40 * WEEK
LONGEST_GESTATION = 45 * WEEK
# Before this, a pregnancy may be lost and another begun with no word of it in the record.
ESTABLISHED = 20 * WEEK


class Dating(NamedTuple):
    """An entry of day `at` puts the last period between `earliest` and `latest`. All are days since 1970."""

    at: float
    earliest: float
    latest: float

    @property
    def conceived_by(self) -> float:
        return self.latest + CONCEPTION

    @property
    def over_by(self) -> float:
        return max(self.latest + FULL_TERM, self.at + WEEK)

    @property
    def speaks_until(self) -> float:
        """Entries up to this day are about this pregnancy or an earlier one."""
        return self.over_by if self.at - self.latest >= ESTABLISHED else self.at

    def vagueness(self, day: float) -> float:
        """An entry far from the day counts as vague, since it may be about another pregnancy."""
        return self.latest - self.earliest + abs(day - self.at)


def dating(first: float, last: float, gestation: AgeBand) -> Dating:
    """For a gestation that held at some time from `first` to `last`."""
    first, last = math.floor(first), math.floor(last)
    return Dating(last, first - min(gestation.end, LONGEST_GESTATION), last - gestation.start)


def dating_of(episode: Episode, stated: AgeBand | None, is_state: bool) -> Dating | None:
    """`stated` is the gestation that its code gives. `is_state` marks the pregnancy itself, not a complication."""
    if episode.start is None or episode.last_known is None:
        return None
    first, last, recorded = episode.start, episode.last_known, episode.recorded
    if stated and stated.start and episode.since and recorded and recorded.end - first >= stated.start - CONCEPTION:
        # "32 weeks" with an onset 32 weeks before it was recorded: the onset is that of the pregnancy.
        first, last = recorded.start, recorded.end
    # Some systems fill in the onset with the day of the entry.
    has_own_onset = episode.since and not (recorded and recorded.day == episode.since.day)
    return dating(first, last, stated or (AT_ONSET if is_state and has_own_onset else ANY_STAGE))


def measured_gestations(record: Record) -> Iterator[tuple[Result, Dating]]:
    for result in record.results_coded(lambda code: DATING_CODES.intersection(code.codings)):
        at = result.collected
        if result.status in RETRACTED or not at:
            continue
        gestation = _as_measured(result) if DUE_DATE.isdisjoint(result.codings) else _by_due_date(result, at)
        if gestation:
            yield result, dating(at.start, at.end, gestation)


def _as_measured(result: Result) -> AgeBand | None:
    amount = result.amount
    elapsed = days({"value": amount.value, "unit": amount.unit}) if amount and amount.is_exact else None
    if not elapsed or not 0 < elapsed <= LONGEST_GESTATION:
        return None
    return AgeBand(elapsed, elapsed + (1 if elapsed % WEEK else WEEK))


def _by_due_date(result: Result, at: Moment) -> AgeBand | None:
    """A due date that had passed when it was written may be that of a child who has been born."""
    due = parse_moment(result.text)
    if not due or due.is_partial or at.is_partial:
        return None
    elapsed = DUE_AT - (due.day - at.day).days
    return AgeBand(elapsed, elapsed + 1) if 0 < elapsed < DUE_AT else None


class Pregnancies:
    """All that a record says of when its pregnancies began, and the days on which there was none."""

    def __init__(self, datings: Iterable[Dating], not_pregnant: Iterable[float]) -> None:
        self._not_pregnant = sorted([-math.inf, *not_pregnant, math.inf])
        self._datings = sorted(set(datings))
        self._days = [each.at for each in self._datings]
        by_reach = sorted(self._datings, key=lambda each: each.speaks_until)
        self._reaches = [each.speaks_until for each in by_reach]
        self._soonest_ends = list(accumulate((each.over_by for each in reversed(by_reach)), min))[::-1]

    def span(self, start: float, end: float, own: Dating | None, has_own_end: bool) -> tuple[float, float]:
        """When one entry counts: from conception if it gives a stage, until delivery at the latest."""
        after, before = self._between(start)
        if own:
            start = min(start, max(own.conceived_by, after))
        if own and not has_own_end:
            # An entry that gives no stage does not outlast the pregnancy that others date.
            end = min(end, self._soonest_ends[bisect_left(self._reaches, own.at)] + 1)
        return start, min(end, before - 1)

    def _between(self, day: float) -> tuple[float, float]:
        """The last day up to this one on which she was not pregnant, and the next."""
        following = bisect_right(self._not_pregnant, day, hi=len(self._not_pregnant) - 1)
        return self._not_pregnant[following - 1], self._not_pregnant[following]

    def trimesters(self, moment: Moment) -> tuple[int, ...]:
        """Those that are possible at a time; none if any is."""
        least, most = self.gestation(moment)
        possible = tuple(number for number, span in TRIMESTERS.items() if least < span.end and span.start < most)
        return possible if len(possible) < len(TRIMESTERS) else ()

    def gestation(self, moment: Moment) -> AgeBand:
        """The days that a pregnancy may have run at a time. The band has no ends if nothing dates it."""
        after, before = self._between(moment.start)
        first = bisect_right(self._days, max(after, moment.start - LONGEST_GESTATION))
        last = bisect_left(self._days, min(before, moment.end + LONGEST_GESTATION))
        fitting = [
            each for each in self._datings[first:last] if each.earliest <= moment.end and moment.start <= each.over_by
        ]
        earliest, latest = -math.inf, math.inf
        for each in sorted(fitting, key=lambda each: each.vagueness(moment.start)):
            # Of two that disagree, the more exact stands.
            if each.earliest < latest and earliest < each.latest:
                earliest, latest = max(earliest, each.earliest), min(latest, each.latest)
        return AgeBand(math.floor(moment.start) - latest, math.floor(moment.end) - earliest)
