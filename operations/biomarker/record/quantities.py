"""FHIR's `value[x]` to an amount, words, or both."""

from functools import lru_cache
from typing import NamedTuple

from biomarker.measures.qualitative import parse_positive
from biomarker.measures.units import spell
from biomarker.measures.values import COMPARATORS, Amount, parse_amount, parse_remarked_amount
from biomarker.record.codes import SNOMED, codings, labels
from biomarker.record.fields import child, number, text
from biomarker.record.shapes import Quantity, shaped
from biomarker.value import Json

POSITIVE_CODES = {"10828004": True, "260373001": True, "260385009": False, "260415000": False, "264868006": False}


class Value(NamedTuple):
    amount: Amount | None = None
    text: str | None = None
    positive: bool | None = None


NO_VALUE = Value()


@lru_cache(maxsize=1024)
def _unit(written_code: str | None, written_unit: str | None) -> str | None:
    """In UCUM's spelling if we know the unit, else as written."""
    code, unit = text(written_code), text(written_unit)
    return (code and spell(code)) or (unit and spell(unit)) or unit or code


def read_quantity(quantity: Json) -> Amount | None:
    return amount_of(shaped(quantity, Quantity))


def amount_of(quantity: Quantity) -> Amount | None:
    unit = _unit(quantity.code, quantity.unit)
    sign = COMPARATORS.get(quantity.comparator.strip()) if quantity.comparator else None
    if not isinstance(quantity.value, str):
        value = number(quantity.value)
        return None if value is None else Amount(value, unit, sign)
    amount = parse_amount(quantity.value)
    return amount and Amount(amount.value, unit or amount.unit, amount.comparator or sign, amount.upper)


def read_value(element: Json) -> Value:
    if "valueQuantity" in element:
        if not isinstance(element["valueQuantity"], (dict, list)):
            return _read_words(element["valueQuantity"])
        quantity = child(element["valueQuantity"])
        amount = read_quantity(quantity)
        return Value(amount) if amount else _read_words(quantity.get("value"))
    if "valueString" in element:
        return _read_words(element["valueString"])
    if "valueCodeableConcept" in element:
        return _read_concept(child(element["valueCodeableConcept"]))
    if isinstance(answer := element.get("valueBoolean"), bool):
        return Value(None, "positive" if answer else "negative", answer)
    if "valueRange" in element:
        return _read_span(child(element["valueRange"]))
    if "valueRatio" in element:
        return _read_ratio(child(element["valueRatio"]))
    if "valueSampledData" in element:
        return Value(None, "sampled data")
    if (count := number(element.get("valueInteger", element.get("valueDecimal")))) is not None:
        return Value(Amount(count))
    when = element.get("valueDateTime") or element.get("valueTime") or child(element.get("valuePeriod")).get("start")
    return Value(None, text(when))


def read_misplaced_amount(element: Json) -> Amount | None:
    """A number that opens a remark, or that a converter could not parse and put in `dataAbsentReason`."""
    words = text(element.get("valueString")) or text(child(element.get("dataAbsentReason")).get("text"))
    return (parse_amount(words) or parse_remarked_amount(words)) if words else None


def _read_words(written: object) -> Value:
    if (value := number(written)) is not None:
        return Value(Amount(value))
    words = text(written)
    if not words:
        return NO_VALUE
    amount = parse_amount(words)
    return Value(amount, words, None if amount else parse_positive(words))


def _read_concept(concept: Json) -> Value:
    names, coded = labels(concept), codings(concept)
    if any(system.endswith(("data-absent-reason", "NullFlavor")) for system, _ in coded):
        return NO_VALUE
    names = names or [code for _, code in coded]
    answers = [POSITIVE_CODES.get(code) for system, code in coded if system == SNOMED]
    positive = next((answer for answer in (*answers, *map(parse_positive, names)) if answer is not None), None)
    # A code may be all digits, so only the concept's own text can be a number.
    amount = parse_amount(text(concept.get("text")) or "") if positive is None else None
    return Value(amount, names[0] if names else None, positive)


def _read_span(span: Json) -> Value:
    low, high = read_quantity(child(span.get("low"))), read_quantity(child(span.get("high")))
    if low and high:
        words = f"{low.value:g}-{high.value:g}"
        comparable = low.value <= high.value and (low.unit == high.unit or None in (low.unit, high.unit))
        return Value(Amount(low.value, low.unit or high.unit, None, high.value) if comparable else None, words)
    bound = low or high
    return Value(Amount(bound.value, bound.unit, ">=" if low else "<=")) if bound else NO_VALUE


def _read_ratio(ratio: Json) -> Value:
    top, bottom = read_quantity(child(ratio.get("numerator"))), read_quantity(child(ratio.get("denominator")))
    if not top or not bottom or not bottom.value:
        return NO_VALUE
    units = [None if part.unit == "1" else part.unit for part in (top, bottom)]
    if not any(units):
        words = f"{top.comparator or ''}{top.value:g}:{bottom.value:g}"
        if top.value == 1:  # a titre is compared by its dilution
            return Value(Amount(bottom.value, "{titer}", top.comparator), words)
        return Value(Amount(top.value / bottom.value, None, top.comparator), words)
    unit = f"{units[0] or ''}/{units[1]}" if units[1] else units[0] or ""
    return Value(Amount(top.value / bottom.value, spell(unit) or unit, top.comparator))
