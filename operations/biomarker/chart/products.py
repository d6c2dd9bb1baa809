"""Gives a name to the drugs that a record knows only by the RxNorm code of a product."""

from dataclasses import replace
from functools import lru_cache

from msgspec import structs

from biomarker.graph.knowledge import Knowledge
from biomarker.graph.products import TOPICAL, Content, products
from biomarker.record.codes import RXNORM, Coding
from biomarker.record.model import Episode, Record


def with_products_named(record: Record, knowledge: Knowledge) -> Record:
    def named(drug: Episode) -> Episode:
        contents = _unnamed_contents(knowledge, drug.codings, drug.names)
        if not contents:
            return drug
        name = " / ".join(" ".join(filter(None, each)) for each in contents)
        is_topical = all(each.route == TOPICAL for each in contents)
        return structs.replace(drug, names=(*drug.names, name), systemic=drug.systemic and not is_topical)

    drugs = record.episodes.get("medication")
    return replace(record, episodes=record.episodes | {"medication": tuple(map(named, drugs))}) if drugs else record


@lru_cache(maxsize=4096)
def _unnamed_contents(knowledge: Knowledge, codings: tuple[Coding, ...], names: tuple[str, ...]) -> list[Content]:
    """A display such as "Bactrim" or "heart pill" may name only some of the ingredients, or none."""
    contents = [each for system, code in codings if system == RXNORM for each in products().get(code, ())]
    named = knowledge.drug_index.ingredients((), names) if contents else frozenset()
    return [] if named.issuperset(each.ingredient for each in contents) else list(dict.fromkeys(contents))
