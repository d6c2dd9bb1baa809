"""A patient's vital signs, weight and height in time."""

from bisect import bisect_left, bisect_right
from collections import defaultdict
from datetime import date

from biomarker.measures.moments import YEAR, Moment
from biomarker.record.model import Record, VitalKey
from biomarker.record.vital_signs import VitalSign, vital_signs

GROWN_UP = 18 * YEAR
# A child's size holds for this share of their age, but for a week at least.
SHARE_OF_AGE = 0.2


class Vitals:
    def __init__(self, record: Record, as_of: date | None) -> None:
        self._birth = record.patient.birth
        self._by_key: dict[VitalKey, list[VitalSign]] = defaultdict(list)
        for sign in sorted(vital_signs(record), key=lambda each: (each.at.start, each.reference)):
            # A reading of a whole month or year cannot be placed beside a result.
            if not sign.at.is_partial and not (as_of and sign.at.is_after(as_of)):
                self._by_key[sign.key].append(sign)

    def of(self, key: VitalKey) -> list[VitalSign]:
        """Oldest first, up to the date of the analysis."""
        return self._by_key.get(key, [])

    def around(self, key: VitalKey, at: Moment, within: float) -> list[VitalSign]:
        signs = self.of(key)
        first = bisect_left(signs, at.start - within - 1, key=lambda each: each.at.start)
        last = bisect_right(signs, at.end + within, key=lambda each: each.at.start)
        return [each for each in signs[first:last] if each.at.days_from(at) <= within]

    def nearest(self, key: VitalKey, at: Moment, within: float | None = None) -> VitalSign | None:
        """For a weight, height or BMI. A BMI that was not recorded is worked out."""
        nearby = self.around(key, at, within or self._holds_for(key, at))
        found = min(reversed(nearby), key=lambda each: each.at.days_from(at), default=None)
        return found or (self._bmi(at, within) if key == "bmi" else None)

    def _holds_for(self, key: VitalKey, at: Moment) -> float:
        age = at.start - self._birth.start if self._birth else GROWN_UP
        if age < GROWN_UP:
            return min(YEAR, max(7, age * SHARE_OF_AGE))
        return max(YEAR, age - GROWN_UP) if key == "height" else YEAR

    def _bmi(self, at: Moment, within: float | None) -> VitalSign | None:
        weight, height = self.nearest("weight", at, within), self.nearest("height", at)
        if not weight or not height:
            return None
        value = round(weight.value / (height.value / 100) ** 2, 1)
        presumed = weight.presumed or height.presumed
        return VitalSign("bmi", value, weight.at, weight.reference, presumed, also_from=height.reference)
