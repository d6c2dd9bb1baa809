"""The record's conditions and drugs as concepts of the graph, each with the time in which it counts."""

import math
import re
from bisect import bisect_left, bisect_right
from collections import defaultdict
from collections.abc import Iterable, Iterator
from functools import cache, lru_cache, partial
from itertools import accumulate
from operator import attrgetter
from typing import Literal

from msgspec import Struct, structs

from biomarker.chart.pregnancy import WEEK, Dating, Pregnancies, dating_of, measured_gestations
from biomarker.graph.fields import AgeBand
from biomarker.graph.knowledge import Knowledge
from biomarker.graph.matching import Match
from biomarker.language.phrases import inline, label
from biomarker.measures.moments import YEAR, Moment
from biomarker.record.codes import Coding
from biomarker.record.model import Episode, Record

Kind = Literal["condition", "medication"]
PREGNANCY = "pregnancy"
PREGNANCY_ENDED = "pregnancy-ended"
# A pregnancy status does not say how far along it was; it is usually recorded in the first trimester.
PREGNANT_AFTER_STATUS = 30 * 7
LONGEST_REFILL_GAP = 30
LONGEST_ORDER = 366
REMEMBERED = 4096
HISTORY_OF = re.compile(r"^((personal|past) )?(history of|hx of|h/o:?) ", re.I)


class Exposure(Struct, frozen=True, gc=False):
    """`start` and `end` are days since 1970, infinite where open. A drug's effect may outlast `end`.

    `since` is when the unbroken run of entries that this one continues began.
    """

    reference: str
    name: str
    concept: str
    start: float
    end: float
    since: Moment | None = None
    lingers: float = 0
    end_assumed: bool = False
    provisional: bool = False
    # A condition is named by its concept: "diabetic retinopathy" raises no HbA1c, but the diabetes it implies does.
    recorded_as: str | None = None
    # Known by its name alone. It may raise a triage, and never lowers one.
    presumed: bool = False
    # A drug's entry, which has its dosing.
    episode: Episode | None = None

    @property
    def is_given(self) -> bool:
        return bool(self.episode and self.episode.given)

    def covers(self, moment: Moment) -> bool:
        return self.start <= moment.end and moment.start <= self.end + self.lingers


class Identity(Struct, frozen=True):
    """What a Condition is: by its own codings, or by those that its words stand for."""

    codings: tuple[Coding, ...]
    matches: list[Match]
    presumed: bool = False


class Content(Struct, frozen=True, gc=False):
    """A concept that a drug counts as. `ingredient` is what a statement must name to deny it."""

    key: str
    through: str
    ingredient: str
    name: str
    lingers: float
    presumed: bool


class Exposures:
    def __init__(self, record: Record, knowledge: Knowledge, implied: Iterable[Episode] = ()) -> None:
        """`implied` are the conditions that follow from other entries, such as procedures."""
        self._conditions = (*record.conditions, *implied)
        self._record = record
        self._knowledge = knowledge
        self._tidied = cache(label)
        self._match_drug = partial(_match_drug, knowledge)
        self._by_concept: dict[tuple[Kind, str], list[Exposure]] = defaultdict(list)
        for episode in self._conditions:
            for key, through, _ in self._identity(episode).matches:
                if key != PREGNANCY:
                    self._by_concept["condition", key].append(self._condition(episode, key, [through]))
            for exposure in self._history(episode):
                self._by_concept["condition", exposure.concept].append(exposure)
        signs = list(self._signs_of_pregnancy(record))
        # What is only presumed neither dates nor ends a pregnancy that is coded.
        self._pregnancies = {presumed: self._dated(record, signs, presumed) for presumed in (False, True)}
        for sign, dating in signs:
            start, end = self._pregnancies[sign.presumed].span(sign.start, sign.end, dating, not sign.end_assumed)
            self._by_concept["condition", PREGNANCY].append(structs.replace(sign, start=start, end=end))
        for key, exposure in self._drugs(record):
            self._by_concept["medication", key].append(exposure)
        for concept, exposures in self._by_concept.items():
            exposures.sort(key=attrgetter("start", "reference", "name"))
            self._by_concept[concept] = list(_joined_into_runs(exposures))[::-1]
        self.concepts = frozenset(self._by_concept)
        self.concept_keys = {key for _, key in self.concepts}
        # Few of the concepts are asked about, and most of them many times for one draw.
        self._reach = cache(partial(_reach_of, self._by_concept))
        self._in_force: dict[tuple[Kind, str, Moment], list[Exposure]] = {}
        self.unidentified_drugs = sum(
            not self._match_drug(drug.codings, (), True) for drug in record.drugs if not drug.names and not drug.given
        )
        self.allergies = {
            match.key
            for allergy in record.allergies
            for match in self._match_drug(allergy.codings, allergy.names, True)
        }

    def ever(self, kind: Kind, key: str) -> list[Exposure]:
        """Newest first."""
        return self._by_concept.get((kind, key), [])

    def is_in_force(self, kind: Kind, key: str, moment: Moment) -> bool:
        """Asked for every result, so it does not go through the entries."""
        return key in self.concept_keys and _reaches(self._reach(kind, key, True), moment)

    def is_presumed(self, kind: Kind, key: str, moment: Moment) -> bool:
        """Whether it is in force only through entries that are known by their names."""
        return self.is_in_force(kind, key, moment) and not _reaches(self._reach(kind, key, False), moment)

    def trimesters(self, moment: Moment) -> tuple[int, ...]:
        """Those that a pregnancy may be in at a time; none if the record does not date it."""
        return self._pregnancies[self.is_presumed("condition", PREGNANCY, moment)].trimesters(moment)

    def gestation(self, moment: Moment) -> AgeBand:
        return self._pregnancies[self.is_presumed("condition", PREGNANCY, moment)].gestation(moment)

    def in_force(self, kind: Kind, key: str, moment: Moment) -> list[Exposure]:
        """One entry for each name, since refills and readmissions repeat them."""
        if not self.is_in_force(kind, key, moment):
            return []
        if (kind, key, moment) not in self._in_force:
            by_name: dict[tuple[str, str | None], Exposure] = {}
            for exposure in self.ever(kind, key):
                if exposure.covers(moment):
                    by_name.setdefault((exposure.name, exposure.recorded_as), exposure)
            self._in_force[kind, key, moment] = list(by_name.values())
        return list(self._in_force[kind, key, moment])

    def taking(self, ingredient: str, moment: Moment) -> list[Exposure]:
        """The entries by which an ingredient is still being taken, and does not merely linger."""
        homes = self._knowledge.drug_index.homes.get(ingredient, ())
        entries = (each for key in homes for each in self.ever("medication", key) if each.name == ingredient)
        return [each for each in entries if each.start <= moment.end and moment.start <= each.end]

    def all_in_force(self, kind: Kind, moment: Moment) -> Iterator[tuple[str, Exposure]]:
        for key in sorted(key for each, key in self._by_concept if each == kind):
            yield from ((key, exposure) for exposure in self.ever(kind, key) if exposure.covers(moment))

    def unknown_in_force(self, kind: Kind, moment: Moment) -> Iterator[Episode]:
        """Entries that are no concept of the graph. Not knowing a condition's course, we let it last a year."""
        is_drug = kind == "medication"
        for each in sorted(self._record.drugs if is_drug else self._record.conditions, key=lambda each: each.reference):
            end = _end(each, None if is_drug else YEAR)
            if _start(each) <= moment.end and moment.start <= end and each.systemic:
                known = self._match_drug(each.codings, each.names, True) if is_drug else self._identity(each).matches
                if not known and not (is_drug and self._is_denied(each, moment)):
                    yield each

    def _is_denied(self, drug: Episode, moment: Moment) -> bool:
        return any(
            _start(denial) <= moment.end and not set(denial.codings).isdisjoint(drug.codings)
            for denial in self._record.drugs_not_taken
        )

    def _identity(self, condition: Episode) -> Identity:
        identity = _identify(self._knowledge, condition.codings, condition.names)
        return structs.replace(identity, presumed=True) if condition.presumed else identity

    def _condition(self, episode: Episode, key: str, throughs: list[str]) -> Exposure:
        concepts, presumed = self._knowledge.conditions, self._identity(episode).presumed
        courses = [course for each in (key, *throughs) if (course := concepts[each].lasts)]
        doubts = ["unconfirmed"] * episode.provisional + ["presumed from its name"] * presumed
        return Exposure(
            reference=episode.reference,
            name=inline(concepts[key].name) + (f" ({', '.join(doubts)})" if doubts else ""),
            concept=key,
            recorded_as=self._tidied(episode.names[0]) if episode.names else episode.codings[0].code,
            start=_start(episode),
            end=_end(episode, min(courses, default=None)),
            since=episode.since,
            provisional=episode.provisional,
            end_assumed=episode.end is None,
            presumed=presumed,
        )

    def _history(self, episode: Episode) -> Iterator[Exposure]:
        """A "history of" entry held at some unknown time, so it is never in force and explains no result."""
        identity = _identify_history(self._knowledge, episode.codings, episode.names)
        for key in dict.fromkeys(match.key for match in identity.matches if match.key != PREGNANCY):
            name = f"history of {inline(self._knowledge.conditions[key].name)}"
            past = Exposure(episode.reference, name, key, -math.inf, -math.inf)
            yield structs.replace(past, provisional=episode.provisional, presumed=identity.presumed or episode.presumed)

    def _signs_of_pregnancy(self, record: Record) -> Iterator[tuple[Exposure, Dating | None]]:
        for episode in self._conditions:
            identity = self._identity(episode)
            if throughs := [through for key, through, _ in identity.matches if key == PREGNANCY]:
                dating = dating_of(episode, self._gestation(identity, throughs), is_state=PREGNANCY in throughs)
                yield self._condition(episode, PREGNANCY, throughs), dating
        for moment, pregnant, reference in record.pregnancy_statuses:
            if pregnant:
                end = moment.end + PREGNANT_AFTER_STATUS
                yield Exposure(reference, PREGNANCY, PREGNANCY, moment.start - 1, end), None
        for result, dating in measured_gestations(record):
            yield Exposure(result.reference, PREGNANCY, PREGNANCY, dating.at, math.inf, end_assumed=True), dating

    def _gestation(self, identity: Identity, throughs: list[str]) -> AgeBand | None:
        if week := self._knowledge.condition_index.week_of_gestation(identity.codings):
            return AgeBand(week * WEEK, (week + 1) * WEEK)
        stated = [gestation for key in throughs if (gestation := self._knowledge.conditions[key].gestation)]
        return min(stated, key=lambda gestation: gestation.end - gestation.start, default=None)

    def _dated(self, record: Record, signs: list[tuple[Exposure, Dating | None]], with_presumed: bool) -> Pregnancies:
        not_pregnant = [moment.start for moment, pregnant, _ in record.pregnancy_statuses if not pregnant]
        for episode in self._conditions if signs else ():
            identity = self._identity(episode)
            is_an_end = any(match.key == PREGNANCY_ENDED for match in identity.matches)
            if is_an_end and episode.last_known and (with_presumed or not identity.presumed):
                not_pregnant.append(episode.last_known + 1)
        datings = [dating for sign, dating in signs if dating and (with_presumed or not sign.presumed)]
        return Pregnancies(datings, not_pregnant)

    def _drugs(self, record: Record) -> Iterator[tuple[str, Exposure]]:
        denials = self._denials(record)
        for episode in record.drugs:
            start = _start(episode)
            for content in _contents(self._knowledge, episode.codings, episode.names, episode.systemic):
                end = math.inf if episode.end is None else episode.end
                if denied := denials.get(content.ingredient):
                    end = min(end, _first_denial(episode, denied))
                assumed = episode.end_assumed and end == episode.end
                exposure = Exposure(
                    episode.reference, content.name, content.through, start, end, episode.since, content.lingers,
                    assumed, presumed=content.presumed, episode=episode,
                )  # fmt: skip
                yield content.key, exposure

    def _denials(self, record: Record) -> dict[str, list[float]]:
        """When each drug was said not to be taken, in order. An undated denial comes first and covers all time."""
        denials = defaultdict(list)
        for episode in record.drugs_not_taken:
            if episode.start is not None or episode.end is None:
                for match in self._match_drug(episode.codings, episode.names, episode.systemic):
                    denials[match.ingredient or match.through].append(_start(episode))
        return {name: sorted(times) for name, times in denials.items()}


# A hospital's records draw on a few thousand codes and names between them.
@lru_cache(maxsize=REMEMBERED)
def _match_drug(
    knowledge: Knowledge, codings: tuple[Coding, ...], names: tuple[str, ...], systemic: bool
) -> list[Match]:
    return knowledge.drug_index.match(codings, names, systemic)


@lru_cache(maxsize=REMEMBERED)
def _contents(
    knowledge: Knowledge, codings: tuple[Coding, ...], names: tuple[str, ...], systemic: bool
) -> list[Content]:
    matches = _match_drug(knowledge, codings, names, systemic)
    is_presumed = bool(matches) and knowledge.drug_index.is_presumed(codings, names)
    contents = []
    for key, through, ingredient in matches:
        concept = knowledge.drugs[through]
        name = ingredient or inline(concept.name)
        contents.append(Content(key, through, ingredient or through, name, concept.lingers, is_presumed))
    return contents


@lru_cache(maxsize=REMEMBERED)
def _identify(knowledge: Knowledge, codings: tuple[Coding, ...], names: tuple[str, ...]) -> Identity:
    index = knowledge.condition_index
    matches = index.match(codings)
    if matches or not names or index.rules_out(codings):
        return Identity(codings, matches)
    named = tuple(knowledge.condition_names.presume(names))
    return Identity(named, index.match(named), presumed=True)


@lru_cache(maxsize=REMEMBERED)
def _identify_history(knowledge: Knowledge, codings: tuple[Coding, ...], names: tuple[str, ...]) -> Identity:
    if _identify(knowledge, codings, names).matches:
        return Identity(codings, [])
    if matches := knowledge.history_index.match(codings):
        return Identity(codings, matches)
    past = [HISTORY_OF.sub("", name) for name in names if HISTORY_OF.match(name)]
    named = tuple(knowledge.condition_names.presume(past))
    return Identity(named, knowledge.condition_index.match(named), presumed=True)


def _first_denial(drug: Episode, denied: list[float]) -> float:
    if denied[0] == -math.inf:
        return -math.inf
    # "Stopped" beside "taking" on one list is a change of dose.
    earliest = _start(drug) if drug.last_known is None else max(_start(drug), drug.last_known + 1)
    following = bisect_left(denied, earliest)
    return denied[following] if following < len(denied) else math.inf


def _reach_of(
    by_concept: dict[tuple[Kind, str], list[Exposure]], kind: Kind, key: str, with_presumed: bool
) -> tuple[list[float], list[float]]:
    """The starts of a concept's entries in order, and for each how long any that had begun by then counts."""
    exposures = [each for each in by_concept.get((kind, key), ()) if with_presumed or not each.presumed]
    exposures.sort(key=attrgetter("start"))
    return [each.start for each in exposures], list(accumulate([each.end + each.lingers for each in exposures], max))


def _reaches(reach: tuple[list[float], list[float]], moment: Moment) -> bool:
    starts, furthest = reach
    begun = bisect_right(starts, moment.end)
    return begun > 0 and moment.start <= furthest[begun - 1]


def _joined_into_runs(oldest_first: list[Exposure]) -> Iterator[Exposure]:
    """A refill or a yearly renewal is no new start, and covers the day on which it was written."""
    runs: dict[str, tuple[Moment | None, float]] = {}
    for exposure in oldest_first:
        since, reach = runs.get(exposure.name, (None, -math.inf))
        if exposure.name in runs and exposure.start <= reach:
            start = exposure.since.start if exposure.since else exposure.start
            exposure = structs.replace(exposure, start=start, since=since)
        ended = exposure.start + LONGEST_ORDER if exposure.end == -math.inf else exposure.end
        runs[exposure.name] = exposure.since, max(reach, ended + LONGEST_REFILL_GAP)
        yield exposure


def _start(episode: Episode) -> float:
    return -math.inf if episode.start is None else episode.start


def _end(episode: Episode, course: float | None) -> float:
    if episode.end is not None:
        return episode.end
    # A problem list's "active" is believed of what can last for years, but not of last winter's pneumonia.
    if course is None or (course >= YEAR and episode.stated_active):
        return math.inf
    if episode.last_known is None:
        return math.inf if episode.stated_active else -math.inf
    return episode.last_known + course
