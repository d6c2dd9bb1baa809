"""`Observation.referenceRange` to the ranges that can decide a result."""

import math
import re
from collections.abc import Iterator
from typing import Literal

from biomarker.measures.moments import YEAR
from biomarker.measures.qualitative import parse_positive
from biomarker.measures.range_text import AGE, parse_ranges
from biomarker.measures.ranges import Interval
from biomarker.measures.units import PREFIXES_ONLY
from biomarker.record.codes import codes, labels
from biomarker.record.fields import child, days, objects, remembering, text
from biomarker.record.model import LabRange, Sex
from biomarker.record.quantities import read_quantity
from biomarker.value import Json

Kind = Literal["normal", "target", "critical"]

SEX_CODES: dict[str, Sex] = {"248153007": "male", "248152002": "female", "male": "male", "female": "female"}
PREGNANT_CODE = "77386006"
CRITICAL = re.compile(r"critical|panic|alert", re.I)
TARGET = re.compile(r"therap|treatment|target|goal", re.I)
NORMAL = re.compile(r"\bnormal|reference|desirable|(?<!near )optim|recommended|negative|\bsufficien", re.I)
# Laboratories list the bands of an abnormal result as if they were further ranges.
ABNORMAL_BAND = re.compile(
    r"\b(high|low|elevated|borderline|equivocal|positive|toxic|abnormal|deficien|insufficien|impair|(pre-?)?diabet"
    r"|moderate|severe|near optim|absolute)",
    re.I,
)
SEX_WORDS: dict[Sex, re.Pattern[str]] = {
    "female": re.compile(r"\b(females?|wom[ae]n|girls?|weiblich|f)\b", re.I),
    "male": re.compile(r"\b(males?|m[ae]n|boys?|männlich|m)\b", re.I),
}
PREGNANCY = re.compile(r"(?P<denied>non-? ?|not )?(?:pregnan|trimester)", re.I)
SUBGROUP = re.compile(r"follicular|luteal|mid-?cycle|menopaus|pubert|tanner|smok|fasting", re.I)
TRIMESTER_CODES = {"57630001": 1, "59466002": 2, "41587001": 3}
# A bare digit counts only beside the word, and not as part of a bound: "0.1-2.5, first trimester".
TRIMESTERS = {
    number: re.compile(
        rf"\b({ordinal})\b.{{0,16}}trimester|(^|[(;:] ?){number}\.? ?trimester"
        rf"|trimester ({number}|{'i' * number})\b(?![.,]\d| ?(-|to) ?\d)",
        re.I,
    )
    for number, ordinal in {1: "first|1st", 2: "second|2nd", 3: "third|3rd"}.items()
}
AGE_GROUPS = {
    re.compile(r"\badults?\b", re.I): (18 * YEAR, math.inf),
    re.compile(r"newborn|neonat", re.I): (0, 28),
    re.compile(r"infant", re.I): (0, YEAR),
    re.compile(r"\bchild|pa?ediatric", re.I): (0, 18 * YEAR),
}


@remembering
def read_ranges(ranges: object) -> tuple[LabRange, ...]:
    found = [each for written in objects(ranges) for each in _read(written)]
    if len(found) == 2:
        lower, upper = sorted(found, key=lambda each: each.interval.low is None)
        is_split = lower.interval.high is upper.interval.low is None and lower[1:] == upper[1:]
        if is_split and (lower.interval.low or 0) <= (upper.interval.high or 0):  # one range, sent as its two ends
            return (lower._replace(interval=Interval(lower.interval.low, upper.interval.high)),)
    return tuple(found)


def expects_negative(ranges: object) -> bool:
    texts = (text(written.get("text")) for written in objects(ranges))
    return any(parse_positive(words) is False for words in texts if words)


def _read(written: Json) -> Iterator[LabRange]:
    low, high = read_quantity(child(written.get("low"))), read_quantity(child(written.get("high")))
    words = text(written.get("text")) or ""
    if not low and not high:
        for part in parse_ranges(words):
            yield from _qualified(written, Interval(part.low, part.high), part.unit, part.label)
        return
    unit = (low and low.unit) or (high and high.unit) or None
    upper = PREFIXES_ONLY.convert(high.value, high.unit or unit, unit) if high else None
    interval = Interval(low.value if low else None, upper)
    if interval == (None, None) or (high and upper is None):
        return
    if written.keys() <= {"low", "high"}:
        yield LabRange(interval, unit)
    else:
        # Text that lists several bands describes the test, not this range.
        is_own_label = len(words) < 40 and len(parse_ranges(words)) < 2
        yield from _qualified(written, interval, unit, words if is_own_label else "")


def _qualified(written: Json, interval: Interval, unit: str | None, label: str) -> Iterator[LabRange]:
    type_words = " ".join((*codes(written.get("type")), *labels(child(written.get("type")))))
    kind = _kind(type_words) if type_words else "normal"
    if kind == "normal" and not NORMAL.search(type_words):
        kind = _kind(label)
    if not kind:
        return
    groups = objects(written.get("appliesTo"))
    coded = codes(written.get("appliesTo"))
    described = " ".join((*(name for group in groups for name in labels(group)), label, type_words)).strip()
    sexes = {SEX_CODES[code] for code in coded if code in SEX_CODES}
    sexes.update(sex for sex, words in SEX_WORDS.items() if words.search(described))
    trimesters = {TRIMESTER_CODES[code] for code in coded if code in TRIMESTER_CODES}
    trimesters.update(number for number, words in TRIMESTERS.items() if words.search(described))
    pregnant = True if PREGNANT_CODE in coded or trimesters else None
    if not pregnant and (mention := PREGNANCY.search(described)):
        pregnant = not mention["denied"]
    ages = _ages(child(written.get("age")), described)
    unplaced = bool(groups) and not sexes and pregnant is None and not ages
    sex = sexes.pop() if len(sexes) == 1 else None
    is_of_unknown_trimester = not trimesters and "trimester" in described.lower()
    uncertain = unplaced or is_of_unknown_trimester or bool(SUBGROUP.search(described))
    found = LabRange(interval, unit, kind, sex, ages, pregnant, uncertain)
    yield from [found._replace(trimester=number) for number in sorted(trimesters)] or [found]


def _kind(words: str) -> Kind | None:
    if CRITICAL.search(words):
        return "critical"
    if TARGET.search(words):
        return "target"
    return None if ABNORMAL_BAND.search(words) and not NORMAL.search(words) else "normal"


def _ages(age: Json, described: str) -> tuple[float, float] | None:
    """In days. An upper age of 12 years lasts until the thirteenth birthday."""
    if age:
        bounds = child(age.get("low")), child(age.get("high"))
        low, high = (bound if bound.get("unit") else {"code": "a", **bound} for bound in bounds)
        last = days(high)
        return days(low) or 0, math.inf if last is None else last + (days({**high, "value": 1}) or 0)
    if span := AGE.search(described):
        unit, first, sign = days({"value": 1, "unit": span["unit"]}) or YEAR, int(span["first"]), span["sign"] or ""
        if sign[:1] in ("<", "≤", "u", "U"):
            return 0, (first + (sign in ("<=", "≤"))) * unit
        return first * unit, math.inf if sign or span["plus"] else (int(span["last"] or first) + 1) * unit
    return next((ages for words, ages in AGE_GROUPS.items() if words.search(described)), None)
