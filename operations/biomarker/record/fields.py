"""Tolerant access to FHIR JSON: a field of the wrong shape is absent, and cannot cost us the result beside it."""

import math
from collections.abc import Callable, Sequence
from decimal import Decimal
from typing import Any, Literal, TypeVar

import orjson

from biomarker.measures.moments import Moment, parse_moment
from biomarker.value import Json

Read = TypeVar("Read")
NOTHING: Json = {}
LARGEST_NUMBER = 1e30
MOST_REMEMBERED = 2048
LONGEST_REMEMBERED = 4096


class RecordError(ValueError):
    """Input that cannot be analysed as one patient's record. The message is safe to show to whoever sent it."""

    def __init__(self, message: str, code: Literal["invalid", "several-patients", "no-date"] = "invalid") -> None:
        super().__init__(message)
        self.code = code


def text(value: object) -> str | None:
    if isinstance(value, str):
        # A lone surrogate is valid JSON but cannot be written out again.
        return (value if value.isascii() else value.encode(errors="replace").decode()).strip() or None
    return str(value) if type(value) is int and abs(value) < LARGEST_NUMBER else None


def number(value: object) -> float | None:
    if value is None:
        return None
    if type(value) is float or type(value) is int:
        return float(value) if abs(value) < LARGEST_NUMBER else None
    if isinstance(value, bool) or not isinstance(value, (float, int, Decimal)):
        return None
    try:
        converted = float(value)
    except (OverflowError, ValueError):
        return None
    return converted if math.isfinite(converted) and abs(converted) < LARGEST_NUMBER else None


def objects(value: object) -> Sequence[Json]:
    if isinstance(value, list):
        # Most lists hold one object, and need no copy.
        is_one_object = len(value) == 1 and isinstance(value[0], dict)
        return value if is_one_object else [item for item in value if isinstance(item, dict)]
    return (value,) if isinstance(value, dict) else ()


def child(value: object) -> Json:
    if isinstance(value, dict):
        return value
    return value[0] if isinstance(value, list) and value and isinstance(value[0], dict) else NOTHING


def remembering(read: Callable[[Any], Read]) -> Callable[[Any], Read]:
    """A hospital repeats a few hundred codes, ranges and dosages thousands of times, so each is read once.

    As a decorator it outlives the record, so use it that way only for codes and ranges, never for notes or dates.
    """
    known: dict[bytes, Read] = {}

    def remembered(element: Any) -> Read:
        try:
            written = orjson.dumps(element)
        except TypeError:  # a Decimal, or a number too long for JSON
            return read(element)
        try:
            return known[written]
        except KeyError:
            # From its JSON, so that what is remembered for other records depends on nothing but the key.
            found = read(orjson.loads(written))
        if len(known) >= MOST_REMEMBERED:
            known.clear()
        if len(written) <= LONGEST_REMEMBERED:
            known[written] = found
        return found

    return remembered


def first_moment(*values: object) -> Moment | None:
    for value in values:
        if value is not None and (moment := parse_moment(value)):
            return moment
    return None


def timed(resource: Json, name: str) -> Moment | None:
    """When a `name[x]` element begins."""
    if moment := parse_moment(resource.get(f"{name}DateTime")):
        return moment
    period = child(resource.get(f"{name}Period"))
    return first_moment(resource.get(f"{name}Instant"), period.get("start"), period.get("end"))


def days(duration: Json) -> float | None:
    value = number(duration.get("value")) if duration else None
    if value is None:
        return None
    unit = (text(duration.get("code")) or text(duration.get("unit")) or "").lower()
    size = next((size for start, size in DAYS_BY_UNIT_START.items() if unit.startswith(start)), None)
    return None if size is None else value * size


def at_age(age: object, birth: Moment | None) -> float | None:
    """When the patient was of an Age, in days since 1970."""
    elapsed = days(child(age))
    return birth.start + elapsed if birth and elapsed is not None else None


DAYS_BY_UNIT_START = {"a": 365.25, "y": 365.25, "mo": 365.25 / 12, "w": 7.0, "d": 1.0, "h": 1 / 24}
