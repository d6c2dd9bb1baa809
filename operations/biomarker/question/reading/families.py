"""Columns that hold one measure at several times, such as `ldl_before` and `ldl_after`."""

import math
import re
from collections import defaultdict
from collections.abc import Iterator
from typing import NamedTuple

from biomarker.question.dataset import Column, Dataset, Heading
from biomarker.question.reading.synonyms import thesaurus
from biomarker.question.words import Words, key_of, name_words, stem, time_of, tokens, vocabulary

UNNAMED = ("value",)
# More columns than this, as `gene_1` to `gene_2000`, are numbered and not timed.
MOST_TIMES = 60

BEFORE_A_NUMBER = re.compile(r"(?<=[a-z]{4})(?=\d)|(?<=[a-z]{3})(?=\d+[a-z])")
LAST_BRACKETS = re.compile(r"\s*[(\[][^()\[\]\d]*[)\]]$")


class Member(NamedTuple):
    # In days; infinite for a word such as "before" or "after".
    when: float
    written: Words
    column: str


def families(data: Dataset) -> dict[Words, tuple[Member, ...]]:
    """Each measure's columns, oldest first."""
    timed: dict[Words, dict[Words, Member]] = defaultdict(dict)
    untimed = {form: column for column in reversed(data.headings) for form in _forms(column)}
    for place, column in enumerate(data.headings):
        if split := split_time(column):
            measure, written = split
            when = when_of(written)
            # Occasions, such as `left` and `right`, have no order but the table's.
            timed[measure].setdefault(written, Member(place + 0.5 if when is None else when, written, column.name))
    found = {}
    for measure, by_time in timed.items():
        members = list(by_time.values())
        plain = untimed.get(measure)
        if len(members) == 1 and plain and measure != ("age",) and members[0].written[0] not in vocabulary().occasions:
            members.append(Member(-members[0].when or 1, (), plain.name))
        columns = [data.by_name[each.column] for each in members] if 1 < len(members) <= MOST_TIMES else []
        if len({each.has_yes for each in columns}) == 1 and not {each.kind for each in columns} & {
            "date",
            "identifier",
        }:
            found[measure] = tuple(sorted(members))
    return found


def split_time(column: Column | Heading) -> tuple[Words, Words] | None:
    """The measure and the time in a column's name."""
    for words in _forms(column):
        if key_of(words) in thesaurus().same:
            return None
        if time_of(" ".join(words)) is not None:
            return UNNAMED, words
        if glued := re.fullmatch(r"(\w*?[a-z])(\d{1,2}|\d+[dwmyh][a-z]*)", words[-1] if words else ""):
            is_whole = time_of(words[-1]) is not None or words[-1] in vocabulary().units
            words = words if is_whole else (*words[:-1], glued[1], glued[2])
        for size in (3, 2, 1):
            for written, measure in ((words[-size:], words[:-size]), (words[:size], words[size:])):
                is_occasion = " ".join(written).removesuffix(" season") in vocabulary().occasions
                if measure and (is_occasion or time_of(" ".join(written)) is not None):
                    return (measure[:-1] if measure[1:] and measure[-1] in vocabulary().linking else measure), written
        if len(words) > 2 and words[-2] in ("pre", "post", "before", "after"):
            return words[:-2], words[-2:]
    return None


def when_of(written: Words) -> float | None:
    when = time_of(" ".join(written))
    return time_of(written[0]) if when is None else when


def _forms(column: Column | Heading) -> Iterator[Words]:
    """The name as its unit, and words such as "on" and "score", are peeled off."""
    known = vocabulary()
    words = spelling(LAST_BRACKETS.sub("", column.title))
    yield words
    while len(words) > 1:
        has_a_tail = words[-1] in known.units or words[-1] in known.suffixes
        if not has_a_tail and words[0] not in known.prefixes:
            break
        words = words[:-1] if has_a_tail else words[1:]
        yield words
    yield spelling(column.title)


def spelling(name: str) -> Words:
    """With a number apart from the word that it trails, as in `Death1yr`."""
    words = (word for word in name_words(name) if word not in ",;:")
    return tuple(part for word in words for part in BEFORE_A_NUMBER.split(word))


def member_at(members: tuple[Member, ...], said: str) -> Member | None:
    """ "Baseline" is the first of any, but "discharge" and "postpartum" are not a column of 24 hours."""
    when, number, known = time_of(said), re.sub(r"\D", "", said), vocabulary()
    is_dated = when is not None and abs(when) < math.inf
    for member in members:
        is_so_written = key_of(member.written[:1]) == stem(said.replace(" ", ""))
        if is_so_written or member.written in (tokens(said), (number,)) or (is_dated and member.when == when):
            return member
    if when is None or (is_dated and when > 0):
        return None
    member = members[0] if when <= 0 else members[-1]
    is_other_end = len(members) == 1 and (member.when <= 0) != (when <= 0)
    is_specific = member.when < math.inf or not known.any_later.issuperset(member.written[:1])
    is_other_milestone = when > 0 and is_specific and said not in known.any_later | known.last
    return None if is_other_end or is_other_milestone or known.occasions.intersection(member.written) else member
