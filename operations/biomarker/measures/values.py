"""Numeric results that arrive as text."""

import math
import re
from functools import lru_cache

from msgspec import Struct

from biomarker.measures.units import spell


class Amount(Struct, frozen=True, gc=False, cache_hash=True):
    """A number, a bound such as <0.01, or the span from `value` to `upper`."""

    value: float
    unit: str | None = None
    comparator: str | None = None
    upper: float | None = None

    @property
    def is_exact(self) -> bool:
        return self.comparator is None and self.upper is None


COMPARATORS = {
    "<=": "<=", "=<": "<=", "≤": "<=", "</=": "<=", "< or =": "<=", "up to": "<=", "bis": "<=", "<": "<",
    ">=": ">=", "=>": ">=", "≥": ">=", ">/=": ">=", "> or =": ">=", "at least": ">=", ">": ">",
    "less than or equal to": "<=", "greater than or equal to": ">=", "less than": "<", "below": "<", "under": "<",
    "greater than": ">", "more than": ">", "above": ">", "over": ">",
}  # fmt: skip
COMPARATOR = "|".join(re.escape(sign) for sign in sorted(COMPARATORS, key=len, reverse=True))
NUMBER = r"(?:1 ?: ?\d+|[-+]?(?:\d+(?:[.,]\d+)*|\.\d+)(?:(?<!10)[eE][-+]?\d\d?\b)?)"
QUANTITY = re.compile(
    rf"(?P<sign>{COMPARATOR})? ?(?P<first>{NUMBER})(?: ?(?:-|to|bis|\.\.|_) ?(?P<second>{NUMBER}))?(?P<rest>.*)", re.I
)
# After a number and its unit there may be a flag, a remark in brackets or a new sentence.
AFTERWORD = re.compile(r"\.(?: |$)|[;,] | [(\[]| (?:HH?|LL?|high|low|critical)\b(?!/)|(?<!\*)\*+(?=[. ]|$)", re.I)
LEADING_FLAG = re.compile(r"^(?:=(?![<>])|[*!]+|(?:HH?|LL?) )\s*")
REMARKED = re.compile(rf"(?:(?:critical|panic|high|low|result|value)\W+){{0,3}}(?P<amount>{NUMBER} ?\S+/\S+)", re.I)
LONGEST_TEXT = 400


def tidy(text: str) -> str:
    return " ".join(re.sub("[−–—]", "-", text[:LONGEST_TEXT]).split())


def parse_number(text: str) -> float | None:
    """None where a comma could mark either thousands or decimals, as in 1,250."""
    if ":" in text:
        text = text.partition(":")[2]
    elif re.fullmatch(r"[-+]?[1-9]\d{0,2}(,000|(,\d{3}){2,}|,\d{3}\.\d+)", text):
        text = text.replace(",", "")
    elif re.fullmatch(r"[-+]?[1-9]\d{0,2},\d{3}", text):
        return None
    try:
        number = float(text.replace(",", "."))
    except ValueError:
        return None
    return number if math.isfinite(number) else None


def parse_remarked_amount(text: str) -> Amount | None:
    """The concentration that a sentence opens with, as in "Critical high 7.4 mmol/L, called to the ward"."""
    match = REMARKED.match(tidy(text))
    return parse_amount(match["amount"].rstrip(".,;")) if match else None


@lru_cache(maxsize=1024)
def parse_amount(text: str) -> Amount | None:
    """The amount that a text opens with. Digits followed by words that are no unit are not one."""
    match = QUANTITY.fullmatch(LEADING_FLAG.sub("", tidy(text)))
    if not match:
        return None
    written = AFTERWORD.split(match["rest"], maxsplit=1)[0].strip()
    unit = spell(written) if written else "{titer}" if ":" in match["first"] else None
    value = parse_number(match["first"])
    upper = parse_number(match["second"]) if match["second"] else None
    if value is None or (written and not unit) or (match["second"] and (upper is None or upper < value)):
        return None
    return Amount(value, unit, COMPARATORS[match["sign"].lower()] if match["sign"] else None, upper)
