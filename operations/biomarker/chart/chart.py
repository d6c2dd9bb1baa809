"""A patient's record seen through the graph: what was measured, and what held, at any time."""

import math
from bisect import bisect_left
from collections import defaultdict
from copy import copy
from datetime import date
from functools import cache, cached_property, lru_cache, partial
from operator import attrgetter

from msgspec import structs

from biomarker.chart.cultures import URINE_CULTURE, with_growth_judged
from biomarker.chart.exposures import PREGNANCY, Exposures
from biomarker.chart.growth import UNNAMED
from biomarker.chart.intervals import Circumstances
from biomarker.chart.judgement import Verdict, judge
from biomarker.chart.procedures import Procedures
from biomarker.chart.series import Reading, Series, gather, has_value, key_for
from biomarker.chart.settings import Settings
from biomarker.chart.symptoms import symptoms
from biomarker.chart.vitals import Vitals
from biomarker.graph.criteria import UNREAD, mention
from biomarker.graph.knowledge import Knowledge
from biomarker.measures.moments import YEAR, Moment, whole_day
from biomarker.measures.ranges import span
from biomarker.record.codes import LOINC, Coding
from biomarker.record.kinds import was_read
from biomarker.record.model import REPORTED, Record, Result, Setting

UNKNOWN_SHELF_LIFE = YEAR
# A newborn's record carries its mother's obstetric codes and a gestational age.
YOUNGEST_MOTHER = 9 * YEAR
OLDEST_MOTHER = 56 * YEAR
START = attrgetter("at.start")
PALLIATIVE_CARE = "palliative-care"
MOST_ACUTE_FIRST: tuple[Setting, ...] = ("intensive-care", "inpatient", "emergency", "outpatient")


class Chart:
    def __init__(
        self, record: Record, knowledge: Knowledge, as_of: date | None, last_draw: date | None, today: date | None
    ) -> None:
        self.record = record
        self.knowledge = knowledge
        self._was_read = cache(partial(was_read, record))
        self.procedures = Procedures(record, knowledge)
        implied = (*self.procedures.lasting_states(), *symptoms(record, knowledge))
        self.exposures = Exposures(record, knowledge, implied)
        # A panel that turned out to be an isolate is analysed after all.
        isolates = {result.reference for result in record.results if result.growth}
        self.skipped = [skip for skip in record.skipped if skip.code != "panel" or skip.reference not in isolates]
        self.as_of = as_of or last_draw
        self.is_for_today = bool(as_of and today and as_of >= today)
        self.today = whole_day(self.as_of or date.max)
        self.series: dict[str, Series] = {}
        self._usable: dict[str, list[Reading]] = {}
        # By test, the ids of earlier results that came from a faulty tube.
        self._doubted: dict[str, set[int]] = {}
        # The least trust that a result of each test has.
        self.least_trust: dict[str, int] = {}
        self.has_doubtful = False
        self._circumstances: dict[Moment, Circumstances] = {}
        # By the id of a reading. The reading is kept too, so that its id cannot be reused.
        self._verdicts: dict[int, tuple[Reading, Verdict]] = {}
        for series in gather(record.results, knowledge, as_of, self.today, self.skipped):
            self.add(series)

    def add(self, series: Series) -> None:
        """Settles which result of the series is analysed. That is the newest, unless it would hide a worse one."""
        # The steps below judge results, for which their series must already be on the chart.
        self.series[series.key] = series
        series = self._with_worst_last(series)
        series = self._with_growth_standing(series)
        series = self._with_alarm_standing(series)
        self.series[series.key] = series
        self.least_trust[series.key] = min([each.result.trust for each in series.readings])
        self.has_doubtful |= self.least_trust[series.key] < REPORTED
        self._usable[series.key] = [
            each for each in series.readings if each.plausible and (each.amount or has_value(each.result, series.entry))
        ]

    def trusting(self, least: int) -> "Chart":
        """This chart without the results that are trusted less far."""
        narrowed = copy(self)
        narrowed._usable = self._usable | {
            key: [reading for reading in self._usable[key] if reading.result.trust >= least]
            for key, trust in self.least_trust.items()
            if trust < least
        }
        return narrowed

    def without(self, suspect: list[Reading]) -> "Chart":
        """This chart without these results, what was calculated from them, and what they replaced."""
        sources = {source for reading in suspect for source in reading.sources}
        spoilt = (key for key, series in self.series.items() if not sources.isdisjoint(series.newest.sources))
        narrowed = copy(self)
        narrowed._usable = self._usable | {key: [] for key in spoilt}
        return narrowed

    def with_impossible_values(self) -> "Chart":
        """What no patient could have is the best evidence against a specimen."""
        widened = copy(self)
        widened._usable = self._usable | {
            key: [each for each in series.readings if each.amount]
            for key, series in self.series.items()
            if len(series.readings) > len(self._usable[key]) and not all(each.plausible for each in series.readings)
        }
        return widened

    def doubting(self, doubted: list[Reading]) -> "Chart":
        """This chart with those earlier results in doubt."""
        narrowed = copy(self)
        narrowed._doubted = {}
        for reading in doubted:
            if reading is not self.series[reading.key].newest:
                narrowed._doubted.setdefault(reading.key, set()).add(id(reading))
        return narrowed

    def is_doubted(self, reading: Reading) -> bool:
        return id(reading) in self._doubted.get(reading.key, ())

    def _with_worst_last(self, series: Series) -> Series:
        """Where the record cannot say which of several results came last, the worst is not hidden behind the others."""
        newest = series.newest.at
        earliest = newest.start - 1
        overlapping = [each for each in series.readings if each.at.end >= earliest and each.at.may_follow(newest)]
        tied = [each for each in overlapping if not each.at.is_partial or each.at == newest]
        misdated = [reading for reading in series.aside if reading.result.misdated and self.is_alarming(reading)]
        if len(tied) + len(misdated) < 2:
            return series
        # Of equals, `max` takes the first, which is then the newest.
        worst = max((*reversed(tied), *misdated), key=self._severity)
        others = tuple(each for each in series.readings if each is not worst)
        rivals = tuple(each for each in tied if each is not worst and _disagree(each, worst))
        aside = tuple(each for each in series.aside if each is not worst)
        return structs.replace(series, readings=(*others, worst), aside=aside, rivals=rivals)

    def _with_growth_standing(self, series: Series) -> Series:
        """A bottle that stays sterile does not undo one that grew. A later clean urine does."""
        if not series.entry or series.entry.panel != "infection" or series.key == URINE_CULTURE:
            return series
        grown = [reading for reading in series.readings if reading.result.growth and not self.is_stale(reading)]
        # Of equals, the newest that has a name says most.
        worst = max(reversed(grown), key=lambda each: (self._severity(each), each.result.text != UNNAMED), default=None)
        return series.ending_at(worst) if worst else series

    def _with_alarm_standing(self, series: Series) -> Series:
        """A result that cannot be judged, say for want of a unit, does not answer the alarm before it."""
        unanswered = []
        for reading in reversed(series.readings):
            if self.is_stale(reading):
                break
            unanswered.append(reading)
            standing = self.verdict(reading).standing
            # A value that is alarming in every unit may still be worse than it is known to be.
            lacks_a_unit = standing.basis == "limit" and not reading.amount
            if standing.status != "indeterminate" and not lacks_a_unit:
                break
        worst = max(unanswered, key=lambda each: self.verdict(each).alarm.gravity, default=None)
        return series.ending_at(worst) if worst and self.is_alarming(worst) else series

    def is_alarming(self, reading: Reading) -> bool:
        return self.verdict(reading).alarm.is_pressing

    def _severity(self, reading: Reading) -> tuple[int, bool, bool]:
        """By triage, then a judged result over one that is not, then an abnormal result over a normal one."""
        standing, alarm = self.verdict(reading)
        return alarm.gravity, standing.status != "indeterminate", standing.status != "normal"

    def usable(self, key: str) -> list[Reading]:
        """Results that can serve as evidence, oldest first."""
        return self._usable.get(key, [])

    def baselines(self, key: str) -> list[Reading]:
        """The results from which a change is measured. Doubted ones serve only if a change would be lost without."""
        usable = self.usable(key)
        if key not in self._doubted:
            return usable
        believed = [reading for reading in usable if not self.is_doubted(reading)]
        return believed if len(believed) > 1 else usable

    def near(self, key: str, anchor: Reading, within: float | None = None) -> Reading | None:
        """The result of a test that was taken closest to another, if close enough to be read with it."""
        if key == anchor.key:
            return anchor
        readings = self.usable(key)
        if not readings:
            return None
        # Most often the two are of one draw.
        if readings[-1].at.start == anchor.at.start:
            return readings[-1]
        window = within or min(self.shelf_life(key), self.shelf_life(anchor.key))
        closest = readings[-1]
        after = bisect_left(readings, anchor.at.start, key=START)
        for each in readings[max(0, after - 1) : after + 1]:
            if each.at.days_from(anchor.at) < closest.at.days_from(anchor.at):
                closest = each
        return closest if closest.at.days_from(anchor.at) <= window else None

    @cached_property
    def mentions(self) -> frozenset[str]:
        """Every test, condition and drug of which the record has, or may have, any trace."""
        tests = (*self.series, *filter(None, self.set_aside), *self._namesakes)
        unread = (topic for topic in ("observation", "condition", "medication") if not self.was_read(topic))
        traces = [mention("observation", test) for test in tests]
        traces += (mention(kind, key) for kind, key in self.exposures.concepts)
        return frozenset((*traces, *(mention(topic, UNREAD) for topic in unread)))

    def namesake(self, key: str) -> Reading | None:
        """The newest result that goes by a test's name but could not be confirmed as that test."""
        return self._namesakes.get(key)

    @cached_property
    def _namesakes(self) -> dict[str, Reading]:
        unknown = [series.newest for series in self.series.values() if not series.entry]
        if not unknown:
            return {}
        from biomarker.chart.presumption import namesakes_of

        unknown.sort(key=lambda reading: reading.at.start)
        return {key: each for each in unknown for key in namesakes_of(each.result, self.record, self.knowledge)}

    @cached_property
    def set_aside(self) -> dict[str | None, list[Result]]:
        """Results that stand in the record but cannot be relied on, by their biomarker."""
        doubted = {skip.reference for skip in self.skipped if skip.code in ("modified", "malformed")}
        by_key = defaultdict(list)
        for result in self.record.results if doubted else ():
            if result.reference in doubted:
                by_key[result.key or key_for(self.knowledge, result.codings)].append(result)
        return dict(by_key)

    @cached_property
    def misdated(self) -> list[Reading]:
        """Results whose written date cannot be right or cannot be read."""
        everything = self.series.values()
        return [each for series in everything for each in (*series.readings, *series.aside) if each.result.misdated]

    @cached_property
    def vitals(self) -> Vitals:
        return Vitals(self.record, self.as_of)

    @cached_property
    def settings(self) -> Settings:
        return Settings(self.record)

    def setting_at(self, at: Moment) -> Setting | None:
        """The most acute place of care, or None if no Encounter says. Palliative care can go with any of them."""
        return next((setting for setting in MOST_ACUTE_FIRST if any(self.settings.stays(setting, at))), None)

    def is_in_hospital(self, at: Moment) -> bool:
        return any(self.settings.stays("inpatient", at))

    def is_palliative(self, at: Moment) -> bool:
        return self.exposures.is_in_force("condition", PALLIATIVE_CARE, at) or any(
            self.settings.stays("palliative", at)
        )

    @cached_property
    def newest_draw(self) -> float:
        """When the newest dated result was taken. Unlike the date of the analysis, it is the same tomorrow."""
        newest = (series.newest for series in self.series.values())
        return max((each.at.start for each in newest if each.result.collected), default=self.today.start)

    @cached_property
    def newest_known_draw(self) -> float:
        """The same, among the tests that the knowledge has."""
        newest = (series.newest for series in self.series.values() if series.entry)
        return max((each.at.start for each in newest if each.result.collected), default=-math.inf)

    def days_behind(self, reading: Reading) -> float:
        """For how long other tests went on after this result was known."""
        issued = reading.result.issued
        return max(0, self.newest_draw - max(reading.at.end, issued.end if issued else reading.at.end))

    def age_of(self, reading: Reading) -> float:
        """Days from a result to the date of the analysis."""
        return self.today.start - reading.at.end

    def shelf_life(self, key: str | None) -> float:
        entry = self.knowledge.biomarkers.get(key or "")
        return entry.shelf_life if entry else UNKNOWN_SHELF_LIFE

    def is_stale(self, reading: Reading) -> bool:
        return self.age_of(reading) > self.shelf_life(reading.key)

    def circumstances_at(self, at: Moment) -> Circumstances:
        who = self._circumstances.get(at)
        if not who:
            who = self._circumstances[at] = self._work_out_circumstances(at)
        return who

    def _work_out_circumstances(self, at: Moment) -> Circumstances:
        patient = self.record.patient
        ages: tuple[float, ...] = ()
        if patient.birth and self.as_of and at.last_day >= patient.birth.day:
            # A partial date leaves a youngest and an oldest age.
            youngest = max(0, (at.day - patient.birth.last_day).days)
            oldest = (at.last_day - patient.birth.day).days
            ages = tuple({youngest, oldest})
        # Problem lists keep an undated pregnancy for decades.
        is_of_age = not ages or (max(ages) >= YOUNGEST_MOTHER and min(ages) < OLDEST_MOTHER)
        pregnant = patient.sex != "male" and is_of_age and self.exposures.is_in_force("condition", PREGNANCY, at)
        return Circumstances(
            ages=ages,
            sex=patient.sex,
            pregnant=pregnant,
            trimesters=self.exposures.trimesters(at) if pregnant else (),
            pregnancy_presumed=pregnant and self.exposures.is_presumed("condition", PREGNANCY, at),
            fasting=False,
        )

    def circumstances(self, reading: Reading) -> Circumstances:
        fasting = reading.result.fasting or not _fasting_codings(self.knowledge, reading.key).isdisjoint(
            reading.result.codings
        )
        who = self.circumstances_at(reading.at)
        return structs.replace(who, fasting=True) if fasting else who

    def verdict(self, reading: Reading) -> Verdict:
        if known := self._verdicts.get(id(reading)):
            return known[1]
        who = self.circumstances(reading)
        verdict = judge(self.knowledge, self.series[reading.key], reading, who)
        if reading.result.growth:
            verdict = with_growth_judged(verdict, reading.result, who)
        self._verdicts[id(reading)] = reading, verdict
        return verdict

    def times_upper_limit(self, reading: Reading) -> float | None:
        used, amount = self.verdict(reading).standing.range, reading.result.amount
        return span(amount)[0] / used.high if amount and used and used.high else None

    def was_read(self, topic: str) -> bool:
        """The topics are those of `record.kinds`."""
        if topic == "medication" and self.exposures.unidentified_drugs:
            return False
        return self._was_read(topic)

    def can_rule_out(self, topic: str) -> bool:
        """Whether "not on file" tells us anything: an empty problem list is usually one that was not sent."""
        return (topic == "observation" or topic in self.record.episodes) and self.was_read(topic)

    @cached_property
    def is_deceased(self) -> bool:
        patient = self.record.patient
        return patient.deceased and not (patient.death and patient.death.start > self.today.end)


@lru_cache(maxsize=1024)
def _fasting_codings(knowledge: Knowledge, key: str) -> frozenset[Coding]:
    names = knowledge.biomarkers[key].loinc if key in knowledge.biomarkers else {}
    return frozenset(Coding(LOINC, code) for code, name in names.items() if "fasting" in name.lower())


def _disagree(first: Reading, second: Reading) -> bool:
    """Whether two values claim the same moment. Two timed draws on one day do not."""
    is_timed = first.at.start == first.at.end and second.at.start == second.at.end
    is_same_moment = first.at.start == second.at.start or not is_timed
    return is_same_moment and bool(first.result.collected) and not first.derivation
