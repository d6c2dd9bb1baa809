"""Links to a deleted resource. A server refuses a literal one, so it becomes an identifier with the same text."""

import re
from collections.abc import Collection
from typing import Any

import orjson

from biomarker.fhir.conformance import canonical
from biomarker.value import Json

_DELETED = canonical("sid", "deleted")
# Searching the JSON is ten times as fast as walking it. No text can match, since its quotation marks are escaped.
_RESULT_LINK = re.compile(rf'"(?:reference|system":"{re.escape(_DELETED)}","value)":"(Observation/[^"\\]*)"'.encode())


def unlinked(element: Any, deleted: Collection[str]) -> Any:
    """A copy with no literal reference to any of `deleted`."""
    if isinstance(element, list):
        return [unlinked(item, deleted) for item in element]
    if not isinstance(element, dict):
        return element
    copy = {name: unlinked(value, deleted) for name, value in element.items()}
    target = copy.get("reference")
    if isinstance(target, str) and target.partition("/_history/")[0] in deleted:
        copy["identifier"] = {"system": _DELETED, "value": copy.pop("reference")}
    return copy


def as_linked(element: Json) -> Json:
    """A Reference as it was before it was unlinked. Any other element is returned as it is."""
    found = element.get("identifier")
    if not isinstance(found, dict) or found.get("system") != _DELETED:
        return element
    return {name: value for name, value in element.items() if name != "identifier"} | {"reference": found.get("value")}


def results_named_in(element: Any) -> set[str]:
    """The Observations that it refers to, or did until they were deleted."""
    written = orjson.dumps(element, option=orjson.OPT_SORT_KEYS)
    return {target.decode() for target in _RESULT_LINK.findall(written)}
