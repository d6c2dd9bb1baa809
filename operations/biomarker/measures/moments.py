"""FHIR dates and times as spans, since a year or a day is not an instant."""

import calendar
import re
from datetime import UTC, date, datetime
from functools import lru_cache

from msgspec import Struct

EPOCH = date(1970, 1, 1).toordinal()
SECONDS_PER_DAY = 86400
YEAR = 365.25
PARTIAL_DATE = re.compile(r"(\d{4})(?:-(\d\d)(?:-(\d\d))?)?")
ZONE = re.compile(r"(Z|[+-]\d\d(:?\d\d)?)$", re.I)
WIDEST_OFFSET = 14 / 24


class Moment(Struct, frozen=True, order=True, gc=False, cache_hash=True):
    """`start` and `end` are days since 1970. `day` is the first calendar day, as written."""

    start: float
    end: float
    day: date
    text: str
    # Whether the zone in `text` was only added because FHIR demands one.
    is_zone_assumed: bool = False

    @property
    def has_zone(self) -> bool:
        return not self.is_zone_assumed and bool(ZONE.search(self.text))

    @property
    def is_partial(self) -> bool:
        return self.end - self.start > 1

    @property
    def last_day(self) -> date:
        return date.fromordinal(int(self.end) + EPOCH) if self.is_partial else self.day

    def days_from(self, other: "Moment") -> float:
        """Zero if the two may overlap."""
        if self.start > other.end:
            return self.start - other.end
        return other.start - self.end if other.start > self.end else 0

    def may_follow(self, other: "Moment") -> bool:
        """Two times without a zone share one clock. Beside a time that has a zone, theirs could be any."""
        gap = other.start - self.end
        if not 0 < gap <= WIDEST_OFFSET:
            return gap <= 0
        are_instants = self.start == self.end and other.start == other.end
        return are_instants and self.has_zone != other.has_zone

    def is_after(self, day: date) -> bool:
        """Later both where it was written and in UTC, so that no time zone hides today's result."""
        return self.day > day and self.start >= day.toordinal() - EPOCH + 1


def whole_days(first: date, last: date, text: str) -> Moment:
    return Moment(first.toordinal() - EPOCH, last.toordinal() - EPOCH + 1 - 1 / SECONDS_PER_DAY, first, text)


def whole_day(day: date) -> Moment:
    return whole_days(day, day, day.isoformat())


def parse_moment(text: object) -> Moment | None:
    """None for what is no date. A time without a zone is taken as UTC."""
    return _parse(text) if isinstance(text, str) and len(text) < 50 else None


@lru_cache(maxsize=1024)
def _parse(written: str) -> Moment | None:
    text = written.strip()
    try:
        if len(text) <= 10 and (partial := PARTIAL_DATE.fullmatch(text)):
            year, month, day = (int(part) if part else None for part in partial.groups())
            assert year is not None
            first = date(year, 1 if month is None else month, 1 if day is None else day)
            last = date(year, month or 12, day or calendar.monthrange(year, month or 12)[1])
            return whole_days(first, last, text)
        instant = datetime.fromisoformat(text)
        days = (instant if instant.tzinfo else instant.replace(tzinfo=UTC)).timestamp() / SECONDS_PER_DAY
    except (ValueError, OverflowError):
        return None
    return Moment(days, days, instant.date(), text)
