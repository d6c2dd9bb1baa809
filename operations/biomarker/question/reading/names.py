"""Every name by which a question may call a column, a level, or a measure taken at several times."""

import re
from functools import cached_property
from typing import NamedTuple

from biomarker.collector import collecting_afterwards
from biomarker.question.dataset import ANALYSABLE, Column, Dataset, Heading
from biomarker.question.profile import is_reference
from biomarker.question.reading.families import Member, families, spelling
from biomarker.question.reading.index import Fit, Index
from biomarker.question.reading.synonyms import thesaurus
from biomarker.question.words import Words, everyday_kind, key_of, period_of, phrase, stem, tokens, vocabulary

ADULT = 18
MOST_MEANINGS = 12


class Target(NamedTuple):
    """A column, one of its levels, or a family of columns, for which the newest stands."""

    column: str
    level: str | None = None
    members: tuple[Member, ...] = ()
    # Whether it is that one column of the family.
    is_dated: bool = False


class Names:
    """Only the columns that a question names are looked into, since that is slow in a wide table."""

    @collecting_afterwards()
    def __init__(self, data: Dataset) -> None:
        self.data = data
        self.index: Index[Target] = Index()
        self.families = {} if data.around_start else families(data)
        self.occasions = {each.written[0] for members in self.families.values() for each in members if each.written}
        self._spelt: dict[str, Target] = {}
        for measure, members in self.families.items():
            self.index.add(measure, Target(members[-1].column, members=members))
            # "LDL before" is read as the family and a time, so that "LDL before and after" can be.
            numbered = (each.column for each in members if each.column[-1].isdigit())
            self._spelt |= {phrase(name): Target(name, members=members, is_dated=True) for name in numbered}
        in_a_family = {each.column for members in self.families.values() for each in members}
        for column in data.headings:
            if column.name not in in_a_family:
                self._add_column(column)
        for worded in data.worded:
            if worded.kind in ANALYSABLE:
                self._add_levels(worded)

    def find(self, words: Words) -> tuple[Fit, list[Target]]:
        """The best fit, and all that fit so."""
        if spelt := self._spelt.get(key_of(words)):
            return Fit.SPELT, [spelt]
        found = self.index.find(words)
        best = min(found.values(), default=Fit.GUESS)
        targets = [target for target, fit in found.items() if fit == best][:MOST_MEANINGS]
        # In a column `smoker` with the levels smoker and non-smoker, the word means the level.
        with_one_level = [each.column for each in targets if each.level]
        columns = [each for each in targets if not each.level and with_one_level.count(each.column) != 1]
        named = {each.column for each in columns}
        targets = [*columns, *(each for each in targets if each.level and each.column not in named)]
        analysable = [each for each in targets if self.data.by_name[each.column].kind not in ("date", "identifier")]
        if best == Fit.WHOLE and key_of(words) in thesaurus().tests:
            # "Cholesterol" usually means the total, but not surely beside an LDL cholesterol.
            analysable += [each for each, fit in found.items() if fit == Fit.GUESS]
        return best, analysable or (targets if best == Fit.SPELT and not everyday_kind(" ".join(words)) else [])

    def words_in(self, target: Target) -> set[str]:
        """The stems of its name and unit, which a question may repeat."""
        columns = [self.data.by_name[name] for name in (target.column, *(each.column for each in target.members))]
        words = [word for each in columns for word in spelling(each.title) if not period_of(word)]
        words += own_unit(columns[0])
        return {stem(re.sub("^(pre|post)", "", word)) for word in words}

    @cached_property
    def age(self) -> Column | None:
        ages = (self.data.by_name[each.column] for each in self.find(("age",))[1])
        return next((each for each in ages if each.kind == "number" and "gest" not in each.title.lower()), None)

    @cached_property
    def arms(self) -> list[Column]:
        """What a question calls "the groups" or "treatment"."""
        named = (each for each in self.data.headings if vocabulary().arms.issuperset(spelling(each.title)))
        return [column for each in named if (column := self.data.by_name[each.name]).levels]

    def is_a_treatment(self, column: Column) -> bool:
        return column in self.arms or thesaurus().is_a_drug(spelling(column.title))

    @cached_property
    def visits(self) -> Column | None:
        """The column that tells a person's rows apart."""
        named = (each for each in self.data.headings if " ".join(spelling(each.title)) in vocabulary().visits)
        return next((self.data.by_name[each.name].as_category() for each in named if self.data.has_repeats), None)

    @cached_property
    def everyone(self) -> set[str]:
        """Words that narrow nothing here, as "mothers" in a table of births."""
        names = [(*words, "".join(words[:2])) for words in (spelling(each.title) for each in self.data.headings)]
        words = set(tokens(" ".join(self.data.sources).replace("_", " ")))
        for cohort in vocabulary().cohorts:
            if sum(not cohort.signs.isdisjoint(name) for name in names) >= cohort.signs_needed:
                words |= cohort.everyone
        is_young = self.age and (own_unit(self.age)[:1] == ("months",) or not (self.age.values > ADULT).any())
        return words | vocabulary().children if is_young or "babies" in words else words

    def _add_column(self, column: Heading) -> None:
        names = dict.fromkeys(form(name) for name in (column.name, *column.aliases) for form in (spelling, tokens))
        for words in names:
            self.index.add(words, Target(column.name))
        same = {key for word in spelling(column.title) for key in thesaurus().synonyms(key_of([word]))}
        for meaning, opposites in vocabulary().opposites.items():
            if phrase(meaning) in same and (sides := yes_and_no(self.data.by_name[column.name])):
                for name in opposites:
                    self.index.add(tokens(name), Target(column.name, sides[1]))
        sex = " ".join(word for word in spelling(column.title) if word not in ("is", "sex", "gender"))
        if sex in ("female", "male") and (sides := yes_and_no(self.data.by_name[column.name])):
            self.index.add(("sex",), Target(column.name))
            for name in ("female", "male"):
                for word in (name, *vocabulary().other_words[name]):
                    self.index.add((word,), Target(column.name, sides[name != sex]))

    def _add_levels(self, column: Column) -> None:
        title = spelling(column.title)
        # Beside `infant_sex`, "women" are the mothers.
        is_of_a_baby = not vocabulary().of_the_baby.isdisjoint(title) and "at" not in title
        others = vocabulary().babies if is_of_a_baby else vocabulary().other_words
        for level in (each for each in column.levels if each not in ("yes", "no")):
            # A number names a level only with its unit, as the dose "5 mg" does.
            written = [level] if re.search(r"[^\d.-]", level) else [f"{level} {column.unit}"] if column.unit else []
            for name in (*written, *others.get(level.lower(), ())):
                self.index.add(spelling(name), Target(column.name, level))


def yes_and_no(column: Column) -> tuple[str, str] | None:
    """The levels that a column's bare name and its denial mean, as "diabetics" and "no diabetes"."""
    if column.has_yes:
        return column.yes, "no" if column.yes == "yes" else "0"
    denials = [level for level in column.levels if level.lower() in vocabulary().denials]
    if len(column.levels) == 2 and len(denials) == 1:
        return next(level for level in column.levels if level != denials[0]), denials[0]
    return None


def own_unit(column: Column) -> Words:
    in_name = tuple(word for word in spelling(column.name)[1:] if word in vocabulary().units)
    words = tokens(column.unit) if column.unit else in_name
    words = tuple(word for word in words if word != "per" and not word.startswith("pred"))
    return words or (("years",) if "age" in map(stem, spelling(column.title)) else ())


def reference_level(column: Column) -> str | None:
    return next(filter(is_reference, column.levels), None)
