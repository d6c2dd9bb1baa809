"""The fields that are read from resources that come in thousands. msgspec picks them out in one step."""

from functools import cache
from typing import Any, TypeVar

from msgspec import Struct, ValidationError, convert, inspect

from biomarker.record.fields import child, number, objects, text
from biomarker.value import Json


class Shape(Struct, frozen=True, gc=False, rename="camel"):
    """A field of type `Any` is left as it was written. Strings are not yet trimmed."""


class Identifier(Shape, frozen=True):
    system: str | None = None
    value: str | None = None


class Reference(Shape, frozen=True):
    reference: Any = None
    identifier: Any = None
    display: Any = None


class Meta(Shape, frozen=True):
    version_id: str | None = None
    tag: Any = None
    security: Any = None


class Quantity(Shape, frozen=True):
    value: float | str | None = None
    comparator: str | None = None
    unit: str | None = None
    code: str | None = None


class Resource(Shape, frozen=True):
    id: str = ""
    meta: Meta = Meta()
    subject: Reference | None = None
    patient: Reference | None = None


class Observation(Resource, frozen=True):
    """Also serves for a component and a DiagnosticReport, which have some of these fields."""

    identifier: tuple[Identifier, ...] = ()
    value_quantity: Quantity | None = None
    specimen: Reference | None = None
    status: Any = None
    category: Any = None
    code: Any = None
    focus: Any = None
    encounter: Any = None
    effective_date_time: Any = None
    issued: str | None = None
    performer: Any = None
    data_absent_reason: Any = None
    interpretation: Any = None
    note: Any = None
    reference_range: Any = None
    has_member: Any = None
    component: Any = None


class Span(Shape, frozen=True):
    start: Any = None
    end: Any = None


class Dispensing(Shape, frozen=True):
    validity_period: Span = Span()
    expected_supply_duration: Any = None
    number_of_repeats_allowed: Any = None


class DrugUse(Resource, frozen=True):
    """A MedicationRequest, a MedicationStatement or a MedicationAdministration."""

    medication_codeable_concept: Any = None
    medication_reference: Reference | None = None
    request: Reference | None = None
    status: Any = None
    intent: Any = None
    do_not_perform: Any = None
    reported_boolean: Any = None
    reported_reference: Any = None
    authored_on: Any = None
    course_of_therapy_type: Any = None
    dosage_instruction: Any = None
    dosage: Any = None
    dispense_request: Dispensing = Dispensing()
    date_asserted: Any = None
    effective_date_time: Any = None
    effective_period: Span = Span()


Shaped = TypeVar("Shaped", bound=Shape)


def shaped(element: Json, shape: type[Shaped]) -> Shaped:
    """A field of the wrong shape is absent, and cannot cost us the result beside it."""
    try:
        return convert(element, shape)
    except (ValidationError, ValueError):
        return convert(_mended(element, _type_of(shape)), shape)


_type_of = cache(inspect.type_info)


def _mended(value: object, wanted: inspect.Type) -> object:
    """By the rules of `record.fields`, such as that a list may stand for its first item."""
    match wanted:
        case inspect.StructType(fields=fields) if element := child(value):
            parts = {each.encode_name: _mended(element.get(each.encode_name), each.type) for each in fields}
            return {name: part for name, part in parts.items() if part is not None}
        case inspect.StructType():
            return {} if isinstance(value, dict) else None
        case inspect.VarTupleType(item_type=item_type):
            return [_mended(item, item_type) for item in objects(value)]
        case inspect.UnionType(types=choices):
            readings = (_mended(value, choice) for choice in choices)
            return next((each for each in readings if each is not None), None)
        case inspect.StrType():
            return text(value)
        case inspect.FloatType():
            return number(value)
    return value if isinstance(wanted, inspect.AnyType) else None
