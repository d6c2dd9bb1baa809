"""Walks Bundles down to their resources, and names each so that references can find it."""

import re
import sys
from collections import Counter
from collections.abc import Iterable, Iterator
from functools import lru_cache
from itertools import repeat
from typing import Any

from msgspec import Struct

from biomarker.record.fields import RecordError, child, objects, text
from biomarker.record.model import OutOfReach, Skip, Unread
from biomarker.record.shapes import Reference
from biomarker.value import Json

DEEPEST_NESTING = 32
NO_RESOURCE = "The entry is not a FHIR resource."
MISSPELT = "Its resourceType is not spelt as FHIR requires, such as Observation."
RESOURCE_TYPE = re.compile(r"[A-Z][a-z][A-Za-z]+")
TYPE_AND_ID = re.compile(r"(?:^|/)([A-Z][A-Za-z]+/[^/?]+)(?:/_history/[^/]+)?/?$")
# What ought to be a resource, and its `fullUrl`.
Item = tuple[Any, str | None]


class Entry(Struct, gc=False):
    """`container` is what a reference that starts with # is relative to."""

    type: str
    reference: str
    resource: Json
    container: str

    @property
    def subject(self) -> str | None:
        return self.target(self.resource.get("subject") or self.resource.get("patient"))

    def target(self, reference: object) -> str | None:
        """Where a Reference element points, before `Entries.resolve`."""
        link = child(reference)
        return self.follow(Reference(link.get("reference"), link.get("identifier")))

    def follow(self, link: Reference | None) -> str | None:
        if link is None:
            return None
        literal = text(link.reference)
        if not literal:
            return identifier_key(child(link.identifier))
        return self.container + literal.removesuffix("#") if literal[0] == "#" else literal


def is_modified(resource: Json, parts: Iterable[str]) -> bool:
    """A modifier extension may turn a resource's meaning around, and we understand none of them."""
    for name in parts:
        if name in resource:
            for part in objects(resource[name]):
                if part.get("modifierExtension"):
                    return True
    return bool(resource.get("modifierExtension"))


@lru_cache(maxsize=256)
def type_name(written: str) -> str | None:
    """None unless it is spelt as FHIR requires."""
    return sys.intern(written.strip()) if RESOURCE_TYPE.fullmatch(written.strip()) else None


def identifier_key(identifier: Json) -> str | None:
    value = text(identifier.get("value"))
    return value and f"?identifier={text(identifier.get('system')) or ''}|{value}"


class Entries:
    def __init__(self) -> None:
        self.unread: list[Unread] = []
        self.out_of_reach: set[str] = set()
        self.malformed: list[Skip] = []
        self.aliases: dict[str, str] = {}
        self._unnamed: Counter[str] = Counter()

    def walk(self, source: Json | Iterable[Json | Unread]) -> Iterator[Entry]:
        if isinstance(source, (str, bytes)) or not isinstance(source, Iterable):
            raise RecordError("Expected FHIR JSON as a dict, or an iterable of them.")
        if isinstance(source, dict):
            if not text(source.get("resourceType")):
                raise RecordError("This is not a FHIR resource: it has no resourceType.")
            source = [source]
        return self._descend(zip(source, repeat(None)), 0)

    def resolve(self, target: str) -> str:
        if target in self.aliases:
            return self.aliases[target]
        if "?identifier=" in target:
            return self.aliases.get(target[target.index("?") :], target)
        if target.count("/") == 1 or not (match := TYPE_AND_ID.search(target[-300:])):
            return target
        return self.aliases.get(match[1], match[1])

    def _descend(self, items: Iterable[Item], depth: int) -> Iterator[Entry]:
        for resource, full_url in items:
            if depth > DEEPEST_NESTING:
                raise RecordError(f"Bundles are nested more than {DEEPEST_NESTING} deep.")
            written = resource.get("resourceType") if isinstance(resource, dict) else None
            kind = type_name(written) if isinstance(written, str) else None
            if not kind:
                self._set_aside(resource, full_url, MISSPELT if text(written) else NO_RESOURCE)
            elif kind in ("Bundle", "Parameters"):
                yield from self._descend(self._parts(resource.get("entry") or resource.get("parameter")), depth + 1)
            else:
                identity = text(resource.get("id"))
                reference = f"{kind}/{identity}" if identity else full_url or self._name(kind)
                if full_url:
                    self.aliases[full_url] = reference
                yield Entry(kind, reference, resource, reference)
                if "contained" in resource:
                    yield from self._contained(resource, reference)

    def _parts(self, parts: object) -> Iterator[Item]:
        for part in parts if isinstance(parts, list) else [parts] if parts else ():
            if not isinstance(part, dict):
                self._set_aside(part, None, "The Bundle entry is not an object.")
            elif "resource" in part:
                yield part["resource"], text(part.get("fullUrl"))
            elif "part" in part:
                yield {"resourceType": "Parameters", "parameter": part["part"]}, None

    def _contained(self, resource: Json, container: str) -> Iterator[Entry]:
        for inner in objects(resource["contained"]):
            name = f"{container}#{text(inner.get('id')) or self._name('contained')}"
            yield Entry(text(inner.get("resourceType")) or "", name, inner, container)

    def _name(self, kind: str) -> str:
        self._unnamed[kind] += 1
        return f"{kind}/unidentified-{self._unnamed[kind]}"

    def _set_aside(self, item: object, full_url: str | None, reason: str) -> None:
        """Notes what is no resource: word of something that was not read, or else a fault."""
        if isinstance(item, OutOfReach):
            self.out_of_reach.add(item.resource_type)
        elif isinstance(item, Unread):
            self.unread.append(item)
        else:
            self.malformed.append(Skip(full_url or self._name("Resource"), "malformed", reason))
