"""Numbers, dates and lists as prose."""

import re
from collections.abc import Iterable
from decimal import Decimal
from functools import lru_cache

from biomarker.measures.moments import YEAR, Moment
from biomarker.measures.ranges import Interval
from biomarker.measures.units import readable
from biomarker.measures.values import Amount

MONTHS = ("Jan", "Feb", "Mar", "Apr", "May", "Jun", "Jul", "Aug", "Sep", "Oct", "Nov", "Dec")
EPONYMS = (
    "Addison|Auer|Bartter|Conn|Crohn|Cushing|Epstein|Fanconi|Gilbert|Graves|Hashimoto|Hodgkin|Kawasaki|Paget|Sjogren"
    "|Waldenstrom|Wilson"
)
GENERA = "Clostridioides|Helicobacter|Legionella|Mycobacterium|Plasmodium|Staphylococcus|Streptococcus"
CAPITALISED_WORD = re.compile(rf"(?!(?:{EPONYMS}|{GENERA})\b)[A-Z][a-z]+\b(?!['’])")
LONGEST_LABEL = 120
SEMANTIC_TAG = re.compile(r" \((disorder|finding|situation|qualifier value)\)$")


def figure(value: float, digits: int = 4) -> str:
    """A number of up to `digits` digits stands as it is. A longer one is a calculator's, and is cut to three."""
    short = f"{value:.{digits}g}"
    if float(short) != value:
        digits = min(digits, 3)
    elif "e" not in short:
        return short
    rounded = f"{value:.0f}" if abs(value) >= 10**digits else f"{value:.{digits}g}"
    return format(Decimal(rounded), "f") if "e-" in rounded and abs(value) > 1e-9 else f"{float(rounded):.15g}"


def with_unit(text: str, unit: str | None) -> str:
    printed = readable(unit)
    return f"{text}{'' if printed[:1] in '%/' else ' '}{printed}"


@lru_cache(maxsize=64)  # one patient's results are each quoted several times
def quantity(amount: Amount) -> str:
    text = ("1:" if amount.unit == "{titer}" else "") + figure(amount.value)
    text += "" if amount.upper is None else f"–{figure(amount.upper)}"
    return with_unit((amount.comparator or "").replace("<=", "≤").replace(">=", "≥") + text, amount.unit)


@lru_cache(maxsize=1024)
def bounds(interval: Interval, digits: int = 4) -> str:
    low, high = (None if bound is None else figure(bound, digits) for bound in interval)
    if low is None or high is None:
        return f"up to {high}" if low is None else f"{low} or more"
    return low if low == high else f"{low} to {high}" if low.startswith("-") else f"{low}–{high}"


def day(moment: Moment) -> str:
    return month(moment) if moment.is_partial else f"{moment.day.day} {month(moment)}"


@lru_cache(maxsize=16)
def on(moment: Moment) -> str:
    return f"{'in' if moment.is_partial else 'on'} {day(moment)}"


def month(moment: Moment) -> str:
    year = str(moment.day.year)
    return year if moment.end - moment.start > 31 else f"{MONTHS[moment.day.month - 1]} {year}"


def duration(days: float) -> str:
    sizes = (("year", YEAR, YEAR), ("month", YEAR / 12, 28), ("week", 7, 7), ("day", 1, 1), ("hour", 1 / 24, 0))
    name, size = next((name, size) for name, size, least in sizes if days >= least)
    return counted(max(1, round(days / size)), name)


def counted(count: int, noun: str) -> str:
    return f"{count} {noun}{'' if count == 1 else 's'}"


def listed(items: Iterable[str], conjunction: str = "and", most: int | None = None) -> str:
    names = list(dict.fromkeys(items))
    if most and len(names) > most + 1:
        names[most:] = [f"{len(names) - most} more"]
    if len(names) < 2:
        return "".join(names)
    separator = "; " if any(", " in name for name in names) and len(names) > 2 else ", "
    return f"{separator.join(names[:-1])}{';' if separator == '; ' else ''} {conjunction} {names[-1]}"


@lru_cache(maxsize=2048)
def inline(name: str) -> str:
    """A name inside a sentence: "Ferritin" loses its capital; "HbA1c" and "Gilbert syndrome" keep theirs."""
    return name[0].lower() + name[1:] if CAPITALISED_WORD.match(name) else name


@lru_cache(maxsize=1024)
def is_plural(name: str) -> bool:
    return bool(re.search(r"[^sui]s$", name)) and not name.isupper()


def opening(text: str) -> str:
    """A name or phrase that starts a sentence. Names such as eGFR and pH stay as they are."""
    return text if text[1:2].isupper() else text[:1].upper() + text[1:]


def printable(text: str) -> str:
    """With a space for each line break or control code."""
    if text.isprintable():
        return text
    return "".join(character if character.isprintable() else " " for character in text)


def label(text: str) -> str:
    """A name from the record, on one line and without SNOMED CT's suffix."""
    words = printable(text[: 4 * LONGEST_LABEL]).split()
    tidy = SEMANTIC_TAG.sub("", " ".join(words))
    return tidy if len(tidy) <= LONGEST_LABEL else tidy[: LONGEST_LABEL - 1] + "…"


def sentences(text: str) -> list[str]:
    """Of our own prose, which has no abbreviations with full stops."""
    return re.split(r"(?<=[.?]) (?![a-z]{2})", text)


def paragraph(*parts: str | None) -> str:
    return " ".join(dict.fromkeys(filter(None, parts)))
