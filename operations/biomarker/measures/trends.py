"""Whether a change is more than noise, and how fast a series moves."""

import math
import statistics
from collections.abc import Sequence
from functools import cache, lru_cache

TWO_SIDED_95 = statistics.NormalDist().inv_cdf(0.975)
SMALL_SAMPLE_T = {1: 12.7062, 2: 4.3027, 3: 3.1824, 4: 2.7764, 5: 2.5706}


@cache
def reference_change(within_subject: float, analytical: float) -> float:
    """The ratio of two results that variation alone exceeds one time in twenty (log-normal; CVs in percent)."""
    variance = math.log1p((within_subject / 100) ** 2) + math.log1p((analytical / 100) ** 2)
    return math.exp(TWO_SIDED_95 * math.sqrt(2 * variance))


def differs(first: float, second: float, ratio: float) -> bool:
    return max(first, second) > ratio * min(first, second)


@lru_cache(maxsize=256)
def student_t_95(freedom: int) -> float:
    """Fisher's expansion, good to 0.1%. Importing SciPy for it would take longer than the analysis."""
    z = TWO_SIDED_95
    terms = ((z**3 + z) / 4, (5 * z**5 + 16 * z**3 + 3 * z) / 96, (3 * z**7 + 19 * z**5 + 17 * z**3 - 15 * z) / 384)
    return SMALL_SAMPLE_T.get(freedom) or z + sum(term / freedom**power for power, term in enumerate(terms, 1))


def fit_line(times: Sequence[float], values: Sequence[float]) -> tuple[float, float, float]:
    """The least-squares slope with its 95% interval, from at least three points at different times."""
    slope, intercept = statistics.linear_regression(times, values)
    freedom = len(times) - 2
    mean_time = statistics.fmean(times)
    residual = math.dist(values, [slope * time + intercept for time in times]) ** 2
    error = math.sqrt(residual / freedom / math.dist(times, [mean_time] * len(times)) ** 2)
    margin = student_t_95(freedom) * error
    return slope, slope - margin, slope + margin
