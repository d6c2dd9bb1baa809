"""Finds the vital signs among a record's Observations, and puts each into one unit."""

import re
from collections.abc import Iterator, Mapping
from functools import lru_cache
from typing import Literal, NamedTuple

from msgspec import Struct

from biomarker.measures.moments import Moment
from biomarker.measures.values import Amount
from biomarker.record.codes import LOINC, Coding, Concept, loinc_codes
from biomarker.record.model import RETRACTED, Record, Result, VitalKey


class Vital(NamedTuple):
    name: str
    unit: str
    # What is possible in life, in that unit.
    lowest: float
    highest: float
    # The size of each unit in ours, by its letters. The empty one is a value that has no unit.
    units: Mapping[str, float]
    loinc: str
    # A pattern for the whole of a name, less the words that only say how it was measured.
    names: str


_PER_MINUTE = dict.fromkeys(
    (
        "",
        "min",
        "minute",
        "bpm",
        "beatsmin",
        "beatsminute",
        "breathsmin",
        "breathsminute",
        "brmin",
        "inspmin",
        "permin",
    ),
    1.0,
)
_PRESSURE = {"": 1.0, "mmhg": 1.0, "kpa": 7.50062, "cmhg": 10.0}
_POUND, _INCH = 0.45359237, 2.54
_MASS = {"kg": 1.0, "kilogram": 1.0, "g": 0.001, "gram": 0.001, "oz": _POUND / 16, "ozav": _POUND / 16}
_MASS |= {
    "lb": _POUND,
    "lbav": _POUND,
    "pound": _POUND,
    "st": 14 * _POUND,
    "stone": 14 * _POUND,
    "stoneav": 14 * _POUND,
}
_LENGTH = {"cm": 1.0, "m": 100.0, "mm": 0.1, "ft": 12 * _INCH, "fti": 12 * _INCH}
_LENGTH |= dict.fromkeys(("in", "ini", "inus", "inch", "inche"), _INCH)
_CELSIUS, _FAHRENHEIT = ("cel", "c", "degc", "celsius", "degreesc"), ("degf", "f", "fahrenheit", "degreesf")

VITALS: dict[VitalKey, Vital] = {
    "temperature": Vital(
        "temperature", "°C", 20, 46, dict.fromkeys(("", *_CELSIUS), 1.0),
        "8310-5 8331-1 8332-9 8333-7 8328-7 8329-5 8334-5 75539-7 76011-6 60836-4 11289-6",
        r"temp(erature)?",
    ),
    "systolic": Vital(
        "systolic pressure", "mmHg", 30, 320, _PRESSURE,
        "8480-6 8459-0 8460-8 8461-6 8479-8 76534-7 75997-7 11378-7 96608-5",
        r"(blood pressure |n?bp )?systolic( blood pressure| pressure| bp)?|sbp",
    ),
    "diastolic": Vital(
        "diastolic pressure", "mmHg", 10, 220, _PRESSURE,
        "8462-4 8453-3 8454-1 8455-8 76535-4 75995-1 11377-9 96609-3",
        r"(blood pressure |n?bp )?diastolic( blood pressure| pressure| bp)?|dbp",
    ),
    "heart-rate": Vital(
        "heart rate", "/min", 10, 350, _PER_MINUTE,
        "8867-4 8889-8 40443-4 68999-2 69000-8 69001-6 76477-9",
        r"heart rate|pulse( rate)?|hr",
    ),
    "respiratory-rate": Vital(
        "respiratory rate", "/min", 2, 120, _PER_MINUTE,
        "9279-1 9303-9 76170-0 76171-8 76172-6 76174-2 76270-8",
        r"(resp|respiratory|respiration|breathing) rate|respirations?|resps?|rr",
    ),
    "pulse-oximetry": Vital(
        "oxygen saturation", "%", 30, 100, {"": 1.0, "%": 1.0, "percent": 1.0},
        "59408-5 59410-1 59417-6 2708-6 20564-1",
        r"spo2|((o2|oxygen) sat(s|uration)? )?pulse ?ox(imetry)?|(o2|oxygen) sat(s|uration)?",
    ),
    "weight": Vital(
        "weight", "kg", 0.2, 650, _MASS,
        "29463-7 3141-9 3142-7 8335-2 8350-1 8351-9 79348-9",
        r"weight|wt",
    ),
    "height": Vital("height", "cm", 20, 275, _LENGTH, "8302-2 3137-7 3138-5 8306-3 8308-9 8301-4", r"height|length|ht"),
    "bmi": Vital("BMI", "kg/m²", 7, 200, {"": 1.0, "kgm": 1.0}, "39156-5 89270-3", r"bmi|mass index( bmi)?"),
}  # fmt: skip
# These change slowly, so the nearest reading is asked about. Of the others, any reading in a window is.
BODY_MEASURES: tuple[VitalKey, ...] = ("weight", "height", "bmi")
KEY_BY_CODING = {Coding(LOINC, code): key for key, vital in VITALS.items() for code in vital.loinc.split()}
# These are also the codes of a blood gas analyser's saturation, which is a laboratory result.
SATURATION_OF_BLOOD = {Coding(LOINC, "2708-6"), Coding(LOINC, "20564-1")}
PRESSURE_PANELS = {Coding(LOINC, code) for code in ("85354-9", "55284-4", "35094-2")}
BOTH_PRESSURES = re.compile(r"(\d{2,3}) ?/ ?(\d{2,3})(?: ?mm ?Hg)?", re.I)
HOW_MEASURED = re.compile(
    r"\b(body|oral|rectal|axillary|tympanic|core|celsius|fahrenheit|arterial|non ?invasive|manual|sitting|standing"
    r"|supine|resting|measured|admission|daily|by|observable entity|[cf]|kg|lbs?|cm|in|mmhg|bpm)\b"
)
LONGEST_NAME = 100


class VitalSign(Struct, frozen=True, gc=False):
    """`value` is in the unit that `VITALS` gives."""

    key: VitalKey
    value: float
    at: Moment
    reference: str
    # Known only by its name, without a unit, or from the patient. It may raise a triage, and never lowers one.
    presumed: bool = False
    # The height, for a BMI that was worked out.
    also_from: str | None = None


def vital_signs(record: Record) -> Iterator[VitalSign]:
    for result in record.results_coded(lambda code: identify(code, None)[0]):
        key, is_coded = identify(result.code, result.laboratory)
        if not key or not result.collected or result.status in RETRACTED or result.modified or result.about_another:
            continue
        for each, amount in _amounts(key, result):
            if (value := _in_our_unit(each, amount)) is not None:
                presumed = not is_coded or result.patient_supplied
                yield VitalSign(each, value, result.collected, result.reference, presumed)


def is_surely_a_vital_sign(code: Concept) -> bool:
    """For an Observation with no category. A saturation may be a laboratory's."""
    key, _ = identify(code, None)
    return key is not None and key != "pulse-oximetry"


@lru_cache(maxsize=4096)
def identify(code: Concept, laboratory: bool | None) -> tuple[VitalKey | Literal["pressures"] | None, bool]:
    """What an Observation measures, and whether a code says so. A sound LOINC code is never overruled by a name."""
    codings, names = code.codings, code.names
    for coding in codings:
        if coding in KEY_BY_CODING and not (laboratory and coding in SATURATION_OF_BLOOD):
            return KEY_BY_CODING[coding], True
    if not PRESSURE_PANELS.isdisjoint(codings):
        return "pressures", True
    # A laboratory also reports a temperature and a weight, but of a sample.
    for name in () if laboratory or loinc_codes(codings) else names:
        written = " ".join(re.findall(r"[a-z0-9]+", name[:LONGEST_NAME].lower()))
        plain = " ".join(HOW_MEASURED.sub(" ", written).split())
        if plain in ("blood pressure", "bp"):
            return "pressures", False
        if key := next((key for key, vital in VITALS.items() if re.fullmatch(vital.names, plain)), None):
            return key, False
    return None, False


def _amounts(key: VitalKey | Literal["pressures"], result: Result) -> Iterator[tuple[VitalKey, Amount]]:
    if key != "pressures":
        if result.amount and result.amount.is_exact:
            yield key, result.amount
    elif both := BOTH_PRESSURES.fullmatch(result.text or ""):
        yield "systolic", Amount(float(both[1]))
        yield "diastolic", Amount(float(both[2]))


def _in_our_unit(key: VitalKey, amount: Amount) -> float | None:
    """None for a unit that we do not know, and for a value that is impossible in life."""
    vital, unit, value = VITALS[key], _letters(amount.unit or ""), amount.value
    # No temperature is possible on both scales, so the number tells its scale.
    if key == "temperature" and (unit in _FAHRENHEIT or (not unit and value > vital.highest)):
        value = (value - 32) / 1.8
    elif key == "pulse-oximetry" and not unit and value <= 1:
        value *= 100
    elif size := vital.units.get(unit) or vital.units.get(unit.removesuffix("s")):
        value *= size
    else:
        return None
    # Rounded, so that 100.4 °F is 38 °C.
    value = round(value, 3 if key == "weight" else 1)
    return value if vital.lowest <= value <= vital.highest else None


@lru_cache(maxsize=256)
def _letters(unit: str) -> str:
    return re.sub(r"[^a-z%]", "", unit[:LONGEST_NAME].lower())
