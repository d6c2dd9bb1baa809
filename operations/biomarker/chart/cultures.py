"""Finds the cultures and stains among a record's results, and judges what grew by where it grew."""

import re
from bisect import bisect_left, bisect_right
from collections import defaultdict
from functools import lru_cache, partial
from typing import NamedTuple

from msgspec import structs

from biomarker.chart.growth import (
    UNNAMED,
    Answer,
    affirmed,
    is_from_skin,
    is_usual_flora,
    names_an_organism,
    read_answer,
)
from biomarker.chart.intervals import Circumstances
from biomarker.chart.judgement import Alarm, Standing, Verdict
from biomarker.chart.series import key_for
from biomarker.chart.values import TRIAGE_ORDER
from biomarker.graph.knowledge import Knowledge
from biomarker.graph.microbiology import microbiology
from biomarker.language.phrases import label
from biomarker.record.codes import LOINC, Coding
from biomarker.record.model import RETRACTED, Growth, Record, Result, Site

CULTURE = re.compile(
    r"\b(cultures?|cult|[bu]?cx|c ?& ?s|gram stain|isolate|(micro)?organisms?|\w+ (# \d )?identified)\b", re.I
)
# What stands beside a culture under the same words, and is not what grew.
BESIDE_A_CULTURE = re.compile(
    r"suscept|\bmic\b|source|site\b|status|comment|date|time|volume|count|request|description|method|\btype\b", re.I
)
# Tests that show the organism itself, as against the body's answer to it.
DIRECT_TEST = re.compile(r"\b(dna|rna|pcr|naa|naat|smear|film|antigen|ag)\b", re.I)
ANTIGEN = re.compile(r"\b(antigen|ag)\b", re.I)
SEEN = re.compile(r"\b(seen|scanty|trophozoites?|gametocytes?|schizonts?|ring forms?)\b", re.I)
STERILE_CULTURES = ("blood-culture", "csf-culture", "sterile-site-culture")
URINE_CULTURE = "urine-culture"
# A count below 10,000 in a mL.
SCANTY = re.compile(r"(<|less than|fewer than) ?10[,. ]?000\b(?![,.]\d)", re.I)
# Cultures whose code does not say where they are from.
OF_ANY_SPECIMEN = {
    Coding(LOINC, code) for code in (
        "11475-1", "6463-4", "634-6", "635-3", "21020-3", "580-1", "543-9", "43409-2", "610-6", "611-4", "664-3"
    )
}  # fmt: skip
# The same skin organism in a second set within so many days is seldom chance.
REPEAT_WITHIN = 3.0
# In a young infant even a skin organism is a usual cause of sepsis.
YOUNG_INFANT = 90


class _Test(NamedTuple):
    """What a test's codes and names say it is. `culture` is the words that make it a culture, or its biomarker."""

    culture: str | None
    shows_an_organism: bool
    is_a_smear: bool = False


ANOTHER_KIND = _Test(None, False)


def with_cultures_read(record: Record, knowledge: Knowledge) -> list[Result]:
    classify = partial(_classify, knowledge)
    # Most results are of none of these tests, and stand under no report of one.
    codes = {code for code in record.codes if classify(code.codings, code.names) is not ANOTHER_KIND}
    under_a_culture = {name for name, each in record.headings.items() if classify(each.codings, each.names).culture}

    def read(result: Result) -> Result | None:
        """None for a test of another kind."""
        own, heading = classify(result.codings, result.names), record.headings.get(result.reference)
        if own.is_a_smear:
            return read_smear(result, record.specimen_type_of(result) or "")
        outer = classify(heading.codings, heading.names).culture if heading else None
        is_isolate = own.culture is None and outer is not None and names_an_organism(result.label or "")
        if own.culture is not None or is_isolate:
            places = (own.culture or "", record.specimen_type_of(result) or "", outer or "")
            return _read_culture(result, places, is_isolate)
        return _read_direct_test(result, record.specimen_type_of(result) or "") if own.shows_an_organism else None

    results = list(record.results)
    for at, result in enumerate(results):
        if result.code in codes or result.reference in under_a_culture:
            results[at] = read(result) or result
    panels = list(filter(None, map(read, record.panels)))
    is_listed = any(panel.reference in record.members for panel in panels)
    present = {result.reference for result in (*record.results, *record.panels)} if is_listed else set()
    for panel in panels:
        # An isolate may be a panel of its susceptibilities, and a report may hold nothing but its conclusion.
        if panel.growth or present.isdisjoint(record.members.get(panel.reference, ())):
            results.append(panel)
    return _with_repeats_counted(results)


@lru_cache(maxsize=4096)
def _classify(knowledge: Knowledge, codings: tuple[Coding, ...], names: tuple[str, ...]) -> _Test:
    if key := key_for(knowledge, codings):
        culture = key if key in (*STERILE_CULTURES, URINE_CULTURE) else None
        test = _Test(culture, False, knowledge.biomarkers[key].names_organism)
    else:
        is_named = any(CULTURE.search(name) and not BESIDE_A_CULTURE.search(name) for name in names)
        is_culture = is_named or not OF_ANY_SPECIMEN.isdisjoint(codings)
        is_direct = any(DIRECT_TEST.search(name) and names_an_organism(name) for name in names)
        test = _Test(" ".join(names) if is_culture else None, is_direct)
    return ANOTHER_KIND if test == ANOTHER_KIND else test


def _read_culture(result: Result, places: tuple[str, ...], is_isolate: bool) -> Result:
    answer = _isolate(result) if is_isolate else _answer(result)
    key, site = _site(places)
    is_told_by_name = key is not None and key not in places
    result = structs.replace(result, key=key, presumed=result.presumed or is_told_by_name, laboratory=True)
    if answer.grew is None and key == URINE_CULTURE and microbiology().mixed.are_in(result.text or ""):
        answer = Answer(False)
    if answer.grew is None:
        return structs.replace(result, positive=None)
    report = result.text or ""
    is_doubtful = key == URINE_CULTURE and bool(microbiology().mixed.are_in(report) or SCANTY.search(report))
    is_scanty = answer.organism == UNNAMED and (is_doubtful or report.startswith("<"))
    is_harmless = site == "not sterile" and (is_scanty or is_usual_flora(answer.organism))
    if not answer.grew or is_harmless:
        return structs.replace(result, positive=False, expects_negative=True, amount=None)
    growth = Growth(answer.organism, site, is_doubtful or is_from_skin(answer.organism), report)
    return structs.replace(result, growth=growth, positive=True, text=answer.organism, amount=None)


def _read_direct_test(result: Result, specimen: str) -> Result | None:
    """An organism that is shown in a sterile site matters as much as one that grew there."""
    name = " ".join(result.names)
    key, site = _site((name, specimen))
    # Blood carries antigens and viruses from elsewhere in the body, often for life.
    is_carried = key == "blood-culture" and (ANTIGEN.search(name) or microbiology().viruses.are_in(name))
    if site != "sterile" or is_carried or (answer := _answer(result)).grew is None:
        return None
    growth = Growth(answer.organism, site, is_from_skin(answer.organism)) if answer.grew else None
    return structs.replace(result, growth=growth, positive=answer.grew, expects_negative=True, laboratory=True)


def read_smear(result: Result, specimen: str) -> Result:
    """Its biomarker judges it, once "Plasmodium falciparum trophozoites" has been read as a positive."""
    grew = _answer(result).grew if result.text else None
    if grew is None:
        grew = True if result.positive is None and SEEN.search(result.text or "") else result.positive
    key, site = _site((specimen,))
    # Its code may not say that it is from spinal fluid or a joint, where it is graver.
    if grew and site == "sterile" and key != "blood-culture":
        return structs.replace(result, positive=True, growth=Growth(_answer(result).organism or UNNAMED, site, False))
    return structs.replace(result, positive=grew, growth=None)


def _short_name(result: Result) -> str:
    """Without what LOINC adds to it, as in "[Presence] in Blood"."""
    return label((result.label or "").partition(" [")[0])


def _isolate(result: Result) -> Answer:
    """A result under a culture that is named after an organism. Any value but a negative one means that it grew."""
    return Answer(False) if result.positive is False else Answer(True, _short_name(result))


def _answer(result: Result) -> Answer:
    """Some laboratories put the organism in the test's name, with "detected", a count or nothing as its value."""
    if result.amount and not result.text:
        return Answer(None)
    answer = read_answer(result.text) if result.text else Answer(result.positive, UNNAMED)
    if result.positive is False and not names_an_organism(result.text or ""):
        answer = Answer(False)
    if answer.grew is None and result.flag and result.flag.status != "normal":
        answer = Answer(True, UNNAMED)
    in_name = _short_name(result)
    if answer.grew and not names_an_organism(answer.organism) and names_an_organism(in_name):
        return Answer(True, in_name)
    return answer


def _site(places: tuple[str, ...]) -> tuple[str | None, Site]:
    """The biomarker of a culture, if its site has one. The test's own name is asked first, then its specimen."""
    words = microbiology()
    for place in places:
        if place in STERILE_CULTURES:
            return place, "sterile"
        if words.urine.are_in(place):
            return URINE_CULTURE, "not sterile"
        if words.other_sites.are_in(place):
            return None, "not sterile"
        for key, names in words.sterile_sites.items():
            if names.are_in(place):
                return key, "sterile"
    return None, "unknown"


def _with_repeats_counted(results: list[Result]) -> list[Result]:
    """A skin organism that a second set grew too is not taken for a contaminant."""
    # The positions of the doubtful isolates of each site, in order of time.
    by_site = defaultdict(list)
    for at, result in enumerate(results):
        if not result.growth or not result.growth.may_be_contaminant:
            continue
        if result.key != URINE_CULTURE and result.status not in RETRACTED:
            by_site[result.key].append(at)
    for positions in by_site.values():
        positions.sort(key=lambda at: _time(results[at]))
        isolates = [results[at] for at in positions]
        for at, isolate in zip(positions, isolates, strict=True):
            first = bisect_left(isolates, _time(isolate) - REPEAT_WITHIN, key=_time)
            last = bisect_right(isolates, _time(isolate) + REPEAT_WITHIN, key=_time)
            if isolate.growth and any(_is_another_set(isolate, other) for other in isolates[first:last]):
                results[at] = structs.replace(isolate, growth=isolate.growth._replace(may_be_contaminant=False))
    return results


def _time(result: Result) -> float:
    return result.collected.start if result.collected else 0


def _is_another_set(first: Result, second: Result) -> bool:
    if "DiagnosticReport/" in first.reference or "DiagnosticReport/" in second.reference:
        return False  # its conclusion only repeats its results
    if first.specimen and second.specimen:
        return first.specimen != second.specimen
    is_same_report = first.status != second.status and first.collected == second.collected
    return first.reference != second.reference and not is_same_report


def with_growth_judged(verdict: Verdict, result: Result, who: Circumstances) -> Verdict:
    """The laboratory's own flag can raise it further."""
    assert result.growth
    alarm = _alarm(result.growth, who)
    if result.flag and TRIAGE_ORDER[result.flag.severity] > alarm.gravity:
        alarm = verdict.alarm
    return Verdict(Standing("abnormal", "high", basis="words"), alarm)


def _alarm(growth: Growth, who: Circumstances) -> Alarm:
    if growth.site == "not sterile" and microbiology().never_carried.are_in(affirmed(growth.organism)):
        return Alarm("urgent", "This organism is a danger to the patient or to others wherever it grows.")
    if growth.site == "not sterile":
        return Alarm("watch", "Whether growth from this site is an infection depends on the symptoms.")
    if growth.site == "unknown":
        return Alarm("urgent", "Nothing says where the specimen is from, and growth from a sterile site is critical.")
    if growth.may_be_contaminant and min(who.ages, default=YOUNG_INFANT) >= YOUNG_INFANT:
        return Alarm("urgent", "A skin organism in one set is often a contaminant, but less so with a line or implant.")
    return Alarm("critical", "It is from a site that is normally sterile.")
