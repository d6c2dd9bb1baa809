"""Joins each isolate with the antibiotics that it was tested against."""

import re
from collections import defaultdict
from collections.abc import Iterator
from functools import lru_cache

from msgspec import structs

from biomarker.chart.growth import affirmed
from biomarker.chart.series import key_for
from biomarker.graph.knowledge import Knowledge
from biomarker.graph.microbiology import microbiology
from biomarker.record.model import RETRACTED, Record, Result, Susceptibility

TESTED = re.compile(r"\[susceptibility\]|\bsusceptibilit(y|ies)\W*$|\bmic\b", re.I)
RESISTANT = re.compile(r"^\W*(r|resistant|resistent|non-?susceptible|30714006)\b", re.I)
SUSCEPTIBLE = re.compile(r"^\W*(s|susceptible|sensitive|sensibel|131196009)\b", re.I)
INTERMEDIATE = re.compile(r"^\W*(i|intermediate|sdd)\b", re.I)
# As in "resistant to ampicillin and ciprofloxacin, sensitive to nitrofurantoin".
IN_A_LIST = re.compile(
    r"\b(not |non-?)?(resistant|sensitive|susceptible)(?: to\b| ?:)"
    r"((?:(?!not |resistan|sensiti|suscept|interm)[^.;\n])+)",
    re.I,
)
# As in "ciprofloxacin: R" and "ciprofloxacin-resistant".
AFTER_ITS_NAME = re.compile(
    r"([A-Za-z][A-Za-z/+-]{4,})[ :=(-]+(?:(R|[Rr]esistant|RESISTANT)|S|[Ss]ensitive)\b(?! to\b| ?[:.] ?[a-z])"
)
LONGEST_REPORT = 2000
# No specimen grows more.
MOST_ISOLATES = 10


def with_susceptibilities(
    results: list[Result], record: Record, knowledge: Knowledge
) -> tuple[list[Result], list[str]]:
    """The results, and the references of the tests that have become part of an isolate among them."""
    isolates = [result for result in results if result.growth]
    if not isolates:
        return results, []
    owners = _Owners(isolates, record)
    found: dict[int, list[Susceptibility]] = defaultdict(list)
    folded: dict[int, str] = {}
    uncoded = {code for code in record.codes if not key_for(knowledge, code.codings)}
    for result in results:
        if result.code not in uncoded or result.key:
            continue
        tested = None if result.growth or result.status in RETRACTED or result.modified else _tested(result, knowledge)
        for isolate in owners.of(result) if tested else ():
            assert tested
            found[id(isolate)].append(tested)
            folded[id(result)] = result.reference
    kept = [result for result in results if id(result) not in folded] if folded else results
    # An Observation may hold the isolate itself beside its tests.
    gone = set(folded.values()) - {each.reference for each in kept} if folded else set()
    return [_completed(result, found[id(result)]) if result.growth else result for result in kept], sorted(gone)


class _Owners:
    """Finds the isolates that a test may be of, by the closest tie that the record has."""

    def __init__(self, isolates: list[Result], record: Record) -> None:
        self._groups = defaultdict(list)
        for group, members in record.members.items():
            for member in members:
                self._groups[member].append(group)
        self._by_tie: dict[object, list[Result]] = defaultdict(list)
        for isolate in isolates:
            siblings = (("beside", group) for group in self._groups[isolate.reference])
            for tie in (isolate.reference, *siblings, isolate.specimen, isolate.collected):
                self._by_tie[tie].append(isolate)

    def of(self, test: Result) -> list[Result]:
        groups = self._groups[test.reference]
        groups = [*groups, *(outer for group in groups for outer in self._groups[group])]
        siblings = (("beside", group) for group in groups)
        ties = (test.reference, *groups, *siblings, test.specimen or test.collected)
        return next((self._by_tie[tie][:MOST_ISOLATES] for tie in ties if tie and tie in self._by_tie), [])


def _tested(result: Result, knowledge: Knowledge) -> Susceptibility | None:
    """None for any other test, since what is read with a culture is not judged by itself."""
    said = result.flag and result.flag.susceptibility
    words = said or result.text or ""
    if not result.label or not (words or _is_named_as_one(result.names)):
        return None
    resistant = True if RESISTANT.match(words) else False if SUSCEPTIBLE.match(words) else None
    if not said and not _is_named_as_one(result.names):
        # A laboratory's own name for the test is often just the antibiotic's.
        is_answer = resistant is not None or INTERMEDIATE.match(words)
        if not (is_answer and knowledge.drug_index.ingredients((), result.names)):
            return None
    return Susceptibility(result.label.partition(" [")[0], resistant, result.reference)


@lru_cache(maxsize=4096)
def _is_named_as_one(names: tuple[str, ...]) -> bool:
    return any(map(TESTED.search, names))


def _completed(isolate: Result, tested: list[Susceptibility]) -> Result:
    assert isolate.growth
    words = ". ".join((isolate.growth.report, *isolate.notes))[:LONGEST_REPORT]
    reference = isolate.reference
    written = [
        Susceptibility(drug.strip(), (verdict.lower() == "resistant") != bool(denied), reference)
        for denied, verdict, drugs in IN_A_LIST.findall(words)
        for drug in re.split(r",|\band\b", drugs)
    ]
    written += [Susceptibility(drug, bool(resistant), reference) for drug, resistant in AFTER_ITS_NAME.findall(words)]
    implied = _implied(affirmed(isolate.growth.organism), [*tested, *written], reference)
    # The list of antibiotics is no part of the organism's name.
    name = IN_A_LIST.sub("", isolate.growth.organism).strip(" ,;(") or isolate.growth.organism
    growth = isolate.growth._replace(organism=name, susceptibilities=(*tested, *written, *implied))
    return structs.replace(
        isolate, growth=growth, text=name if isolate.text == isolate.growth.organism else isolate.text
    )


def _implied(organism: str, answers: list[Susceptibility], reference: str) -> Iterator[Susceptibility]:
    """What follows from the organism's name, or from its resistance to another drug."""
    answered = " ".join(each.drug for each in answers).lower()
    for known in (each for each in microbiology().resistances.values() if each.are_in(organism)):
        grounds = [reference]
        if known.shown_by:
            grounds = [each.reference for each in answers if each.resistant and known.shown_by.are_in(each.drug)]
        if not grounds:
            continue
        failing = (drug for drug in known.to if not (known.unless_tested and drug in answered))
        covering = (drug for drug in known.covered_by if drug not in answered)
        yield from (Susceptibility(drug, True, grounds[0], known.intrinsic) for drug in failing)
        yield from (Susceptibility(drug, False, grounds[0], known.intrinsic) for drug in covering)
