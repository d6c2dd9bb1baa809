"""The results of one draw as numbers, and how likely they are beside those before them."""

import math
from bisect import bisect_left
from collections.abc import Iterable, Mapping
from functools import lru_cache
from typing import NamedTuple

from biomarker.chart.chart import START, Chart
from biomarker.chart.series import Reading
from biomarker.graph.specimens import Panel, Spread
from biomarker.measures.likelihood import StudentT

# Days. Tubes of one draw are stamped some minutes apart.
ONE_DRAW = 1 / 24
# Some laboratories report urea, of whose mass this share is nitrogen.
STAND_INS = {"urea-nitrogen": ("urea", 28 / 60)}

Values = Mapping[str, float]


class Draw(NamedTuple):
    readings: dict[str, Reading]
    values: dict[str, float]


class Resembled(NamedTuple):
    """The results that a suspicion rests on, and what it amounts to in words."""

    readings: tuple[Reading, ...]
    text: str | None = None
    # The days over which they moved.
    over: float | None = None


def draw_of(chart: Chart, anchor: Reading, tests: Iterable[str]) -> Draw:
    draw = Draw({}, {})
    for test in tests:
        for key, factor in ((test, 1.0), *filter(None, [STAND_INS.get(test)])):
            reading = chart.near(key, anchor, ONE_DRAW)
            if reading and reading.amount and reading.amount.value > 0:
                draw.readings[test], draw.values[test] = reading, reading.amount.value * factor
                break
    return draw


def values_before(chart: Chart, draw: Draw, within: float, back: int = 1) -> dict[str, float]:
    """For each test of the draw, the result so many places before it, if that is recent."""
    values = {}
    for test, reading in draw.readings.items():
        readings = chart.usable(reading.key)
        place = bisect_left(readings, reading.at.start, key=START) - back
        earlier = readings[place] if place >= 0 else None
        if not earlier or not earlier.plausible or not earlier.amount or not reading.amount:
            continue
        if reading.at.start - earlier.at.start <= within and earlier.amount.value > 0:
            values[test] = draw.values[test] * earlier.amount.value / reading.amount.value
    return values


class Expectation:
    """What some tests are likely to read: given their earlier values, or in any patient if there are none."""

    def __init__(self, panel: Panel, freedom: float, tests: Iterable[str], earlier: Values | None = None) -> None:
        self.tests = tuple(test for test in panel.between.centre if test in tests)
        self._centres = [panel.between.centre[test] for test in self.tests]
        if earlier:
            self._centres = [
                centre + panel.persistence[test] * (math.log(earlier[test]) - centre)
                for test, centre in zip(self.tests, self._centres, strict=True)
            ]
        spread = panel.change if earlier else panel.between
        self._distribution = _distribution(_ByIdentity(spread), self.tests, freedom)

    def distance(self, values: Values) -> float:
        logarithms = (math.log(values[test]) for test in self.tests)
        return self._distribution.distance(
            [log - centre for log, centre in zip(logarithms, self._centres, strict=True)]
        )

    def log_likelihood(self, values: Values) -> float:
        of_logarithms = self._distribution.log_density(self.distance(values))
        return of_logarithms - sum(math.log(values[test]) for test in self.tests)


class _ByIdentity:
    """Lets a spread, which holds dictionaries, be the key of a cache."""

    def __init__(self, spread: Spread) -> None:
        self.spread = spread

    def __hash__(self) -> int:
        return id(self.spread)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, _ByIdentity) and other.spread is self.spread


@lru_cache(maxsize=256)
def _distribution(key: _ByIdentity, tests: tuple[str, ...], freedom: float) -> StudentT:
    return StudentT([[key.spread.covariance(one, other) for other in tests] for one in tests], freedom)
