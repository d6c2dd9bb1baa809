"""Reads the kinds of which a stay in hospital leaves thousands, within a window before the day of the analysis."""

from collections.abc import Iterator
from datetime import date, timedelta

from biomarker import Unread
from biomarker.record.codes import LOINC, codes
from biomarker.record.fields import remembering, timed
from biomarker.record.kinds import KINDS, VITAL_SIGNS
from biomarker.record.model import OutOfReach
from biomarker.record.vital_signs import BODY_MEASURES, VITALS
from biomarker.value import Json
from smartapp.ehr.client import Rejected
from smartapp.ehr.searches import NO_SCOPE, Part, Searches, of_type, or_else
from smartapp.errors import Forbidden

VITAL_SIGN_DAYS = 30
MOST_VITAL_SIGNS = 5000
MOST_BODY_MEASURES = 1000
CATEGORY = "vital-signs"
BODY_MEASURE_CODES = ",".join(f"{LOINC}|{code}" for key in BODY_MEASURES for code in VITALS[key].loinc.split())


def optional_kind(searches: Searches, resource_type: str, day: date) -> Iterator[Part]:
    """A server that cannot search by date is asked for all of them."""
    window = KINDS[resource_type].window
    parts = searches.with_targets(resource_type)
    if window:
        dated = searches.with_targets(resource_type, **{window.parameter: _between(day, window.days)})
        parts = or_else(dated, parts)
    return searches.if_granted(resource_type, parts)


def vital_signs(searches: Searches, day: date) -> Iterator[Part]:
    """The newest of the last month, and weights and heights of any age."""
    if searches.caller and not searches.caller.reaches_category(CATEGORY, searches.patient_id):
        yield OutOfReach(VITAL_SIGNS, NO_SCOPE)
        return
    for part in searches.if_granted("Observation", _vital_signs(searches, day)):
        yield type(part)(VITAL_SIGNS, part.reason) if isinstance(part, Unread) else part


def with_recent_vital_signs(searches: Searches, everything: Iterator[Part], day: date) -> Iterator[Part]:
    """Gives up the search for all Observations once it proves to be full of vital signs, for narrower ones.

    Those are not tried first, since a server may mistake `category:not` and so hide results that have no category.
    """
    given: set[object] = set()
    count = 0
    for part in everything:
        yield part
        observations = of_type([part], "Observation")
        given.update(each.get("id") for each in observations)
        count += sum(_is_a_vital_sign(each.get("category")) for each in observations)
        if count > MOST_VITAL_SIGNS:
            break
    else:
        return
    others = searches.pages("Observation", **{"category:not": ["laboratory", CATEGORY]})
    try:
        first = next(others)
    except (Rejected, Forbidden):
        yield from everything
        return
    for parts in ([first], others, searches.pages("Observation", category="laboratory"), vital_signs(searches, day)):
        yield from (part if isinstance(part, Unread) else _without(part, given) for part in parts)


@remembering
def _is_a_vital_sign(category: object) -> bool:
    return CATEGORY in codes(category)


def _vital_signs(searches: Searches, day: date) -> Iterator[Part]:
    recent = searches.newest_first(category=CATEGORY, date=_between(day, VITAL_SIGN_DAYS))
    yield from _newest(recent, MOST_VITAL_SIGNS)
    by_code = {"code": BODY_MEASURE_CODES, "date": f"le{day + timedelta(1)}"}
    # A narrowed scope needs the category, and a server may not take it beside a code.
    measures = or_else(searches.newest_first(category=CATEGORY, **by_code), searches.newest_first(**by_code))
    yield from _newest(measures, MOST_BODY_MEASURES)


def _newest(parts: Iterator[Part], most: int) -> Iterator[Part]:
    """A server that does not sort is read to the end, since its newest may come last."""
    times: list[float] = []
    for part in parts:
        yield part
        times += (at.start for each in of_type([part], "Observation") if (at := timed(each, "effective")))
        if len(times) >= most and times[0] > times[-1] and times == sorted(times, reverse=True):
            return


def _between(day: date, days: int) -> list[str]:
    """It ends a day late, since the server's day may be that of another time zone."""
    return [f"ge{day - timedelta(days)}", f"le{day + timedelta(1)}"]


def _without(page: Json, ids: set[object]) -> Json:
    fresh = [each for each in of_type([page], "Observation") if each.get("id") not in ids]
    return page | {"entry": [{"resource": each} for each in fresh]}
