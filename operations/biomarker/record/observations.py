"""An Observation to its results."""

import re
from collections.abc import Iterator
from functools import lru_cache, partial

from msgspec import Struct, structs

from biomarker.measures.moments import Moment, parse_moment
from biomarker.measures.values import Amount
from biomarker.record.codes import CodeMap, Concept, codes, labels
from biomarker.record.entries import Entry
from biomarker.record.fields import child, first_moment, objects, remembering, text, timed
from biomarker.record.lab_ranges import expects_negative, read_ranges
from biomarker.record.model import Flag, LabRange, Result
from biomarker.record.quantities import NO_VALUE, Value, amount_of, read_misplaced_amount, read_value
from biomarker.record.shapes import Observation, shaped
from biomarker.record.specimens import says_haemolysed
from biomarker.record.uploads import comes_from_the_patient, has_assumed_zone
from biomarker.record.vital_signs import is_surely_a_vital_sign
from biomarker.value import Json

LABORATORY = {"laboratory", "lab", "26436-6", "275711006"}
OTHER_CATEGORIES = {
    "vital-signs", "vital-sign", "survey", "social-history", "exam", "imaging", "procedure", "therapy", "activity",
    "sdoh", "clinical-test", "functional-status", "disability-status", "cognitive-status",
}  # fmt: skip
FLAGS = {
    spelling: flag
    for flag, spellings in {
        Flag("high", "critical"): "hh|critical high|critically high|panic high",
        Flag("low", "critical"): "ll|critical low|critically low|panic low",
        Flag("abnormal", "critical"): "aa|critical|critical abnormal|panic",
        Flag("high", "urgent"): "hu|h>",
        Flag("low", "urgent"): "lu|l<",
        Flag("high"): "h|hx|high|281302008",
        Flag("low"): "l|lx|low|281300000",
        Flag("abnormal", susceptibility="resistant"): "r|resistant|ns|non-susceptible",
        Flag("normal", susceptibility="susceptible"): "s|susceptible|sensitive",
        Flag("abnormal"): "a|abnormal|pos|positive|det|detected|rr|reactive|wr",
        Flag("normal"): "n|normal|neg|negative|nd|not detected|nr|non-reactive",
    }.items()
    for spelling in spellings.split("|")
}
AMOUNTS_REMEMBERED = 8192
ISOLATE = re.compile(r"organism|isolate|identified|culture|gram stain|susceptib", re.I)
ANOTHER_PERSON = re.compile(r"Patient/|RelatedPerson/|(?i:fo?et(us|al)|donor)")


@remembering
def is_laboratory(category: object) -> bool | None:
    categories = {code.lower() for code in codes(category)}
    categories = categories or {name.lower() for concept in objects(category) for name in labels(concept)}
    return True if categories & LABORATORY else False if categories & OTHER_CATEGORIES else None


class Description(Struct, frozen=True, gc=False):
    """What the results of one test tend to have in common."""

    code: Concept
    status: str
    laboratory: bool | None
    absent_reason: str | None
    flag: Flag | None
    ranges: tuple[LabRange, ...]
    expects_negative: bool


class ResultReader:
    def __init__(self, code_map: CodeMap) -> None:
        self._describe = remembering(partial(_describe, code_map))
        self._notes = remembering(_read_notes)
        self._amount = lru_cache(AMOUNTS_REMEMBERED)(amount_of)

    def read(self, entry: Entry, observation: Observation, modified: bool = False) -> list[Result]:
        """Empty for a panel that only groups other results."""
        result = self._result(entry, observation, observation, modified)
        if not result.amount:
            value = read_value(entry.resource)
            is_panel = value == NO_VALUE and (objects(observation.component) or observation.has_member)
            if is_panel:
                return list(self._components(entry, observation, modified))
            result = _with_value(result, entry.resource, value)
        return [result, *self._components(entry, observation, modified)] if observation.component else [result]

    def read_group(self, entry: Entry, group: Observation, modified: bool) -> Result:
        """A panel or a DiagnosticReport as if it were a result."""
        resource = entry.resource
        coded = (name for concept in objects(resource.get("conclusionCode")) for name in labels(concept)[:1])
        conclusion = "; ".join(filter(None, (text(resource.get("conclusion")), *coded)))
        return _with_value(self._result(entry, group, group, modified), resource, Value(text=conclusion or None))

    def _components(self, entry: Entry, whole: Observation, modified: bool) -> Iterator[Result]:
        for component in objects(whole.component):
            value = read_value(component)
            is_judged = value.amount or value.positive is not None or _flag(component.get("interpretation"))
            if is_judged or read_misplaced_amount(component) or _names_an_isolate(component):
                part = shaped(component, Observation)
                yield _with_value(self._result(entry, whole, part, modified), component, value)

    def _result(self, entry: Entry, whole: Observation, part: Observation, modified: bool) -> Result:
        """`part` is a component, or else the whole. Of the kinds of value, only a quantity is read here."""
        repeated = part.code, part.reference_range, part.interpretation, part.data_absent_reason
        described = self._describe((repeated, whole.category, whole.status))
        amount = self._amount(part.value_quantity) if part.value_quantity else None
        collected = parse_moment(whole.effective_date_time)
        notes, haemolysed = self._notes(whole.note) if whole.note else ((), False)
        identifier = whole.identifier[0] if whole.identifier else None
        # By position: with this many fields, keywords take twice as long.
        result = Result(
            entry.reference, described.code, described.status, collected, whole.issued, described.laboratory, amount,
            described.flag, described.ranges, entry.follow(whole.specimen), identifier, comes_from_the_patient(whole),
            modified, notes, haemolysed, described.absent_reason, whole.meta.version_id,
        )  # fmt: skip
        if not collected:
            collected = _collected_otherwise(entry.resource)
            misdated = None if collected else text(whole.effective_date_time)
            result = structs.replace(result, collected=collected, misdated=misdated)
        if collected and collected.text[-1] == "Z" and has_assumed_zone(whole):
            result = structs.replace(result, collected=structs.replace(collected, is_zone_assumed=True))
        if whole.focus and _is_about_another(entry):
            result = structs.replace(result, about_another=True)
        if not amount:
            return structs.replace(result, expects_negative=True) if described.expects_negative else result
        return result if amount.unit else _with_unit_of_range(result, amount)


def _with_value(result: Result, element: Json, value: Value) -> Result:
    amount, words, positive = value
    may_hide_one = not amount and positive is None and (words or result.absent_reason)
    misplaced = read_misplaced_amount(element) if may_hide_one else None
    amount = amount or misplaced
    result = structs.replace(
        result,
        amount=amount,
        unit_given=True,
        text=words,
        positive=positive,
        presumed=bool(misplaced),
        expects_negative=result.expects_negative and not amount,
        haemolysed=result.haemolysed or (words is not None and says_haemolysed(words)),
    )
    return _with_unit_of_range(result, amount) if amount and not amount.unit else result


def _with_unit_of_range(result: Result, amount: Amount) -> Result:
    """FHIR defines a range as being in the unit of its value, so the laboratory has told us."""
    units = {found.unit for found in result.ranges}
    if len(units) != 1:
        return result
    return structs.replace(result, amount=structs.replace(amount, unit=units.pop()), unit_given=False)


def _names_an_isolate(component: Json) -> bool:
    return any(map(ISOLATE.search, labels(child(component.get("code")))))


def _describe(code_map: CodeMap, fields: tuple[tuple[object, ...], object, object]) -> Description:
    (concept, reference_range, interpretation, absent), category, status = fields
    code, laboratory = code_map.read(concept), is_laboratory(category)
    flag = _flag(interpretation) if interpretation else None
    # A vital sign may have a range too.
    if laboratory is None and (reference_range is not None or flag) and not is_surely_a_vital_sign(code):
        laboratory = True
    return Description(
        code=code,
        status=(text(status) or "unknown").lower(),
        laboratory=laboratory,
        absent_reason=next(iter(labels(child(absent)) or sorted(codes(absent))), None) if absent else None,
        flag=flag,
        ranges=read_ranges(reference_range),
        expects_negative=expects_negative(reference_range),
    )


def _is_about_another(entry: Entry) -> bool:
    subject = entry.subject
    focuses = ((entry.target(focus), focus.get("display")) for focus in objects(entry.resource["focus"]))
    return any(target != subject and ANOTHER_PERSON.search(f"{target} {name}") for target, name in focuses)


def _collected_otherwise(resource: Json) -> Moment | None:
    events = child(resource.get("effectiveTiming")).get("event")
    return timed(resource, "effective") or (first_moment(*events) if isinstance(events, list) else None)


def _flag(interpretation: object) -> Flag | None:
    words = codes(interpretation) | {name for concept in objects(interpretation) for name in labels(concept)}
    given = {FLAGS.get(word.lower()) for word in words}
    return next((flag for flag in FLAGS.values() if flag in given), None)


def _read_notes(notes: object) -> tuple[tuple[str, ...], bool]:
    """Their texts, and whether one reports haemolysis."""
    texts = tuple(words for note in objects(notes) if (words := text(note.get("text"))))
    return texts, any(map(says_haemolysed, texts))
