"""Translates between our derived ids and those of a server that assigns its own.

On such a server a resource carries our id as an identifier, and so does each reference to it. Reading puts our ids
back, so that planning, digests and comparisons are the same on every server. A "name" is `Type/id` with our id, and an
"address" is `Type/id` with the server's.
"""

import re
from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Any

from biomarker.fhir.elements import extension_url, extensions, identifier, reference_to
from biomarker.fhir.stored import OWN_ID, own_id
from biomarker.record.fields import child, objects
from biomarker.record.kinds import RECORD_TYPES
from biomarker.value import Json
from smartapp.ehr.references import references_in

SYSTEM = identifier("result", "")["system"]

_SOURCE = extension_url("issue-source")
_NAME = re.compile(rf"[A-Z][A-Za-z]+/(?:{OWN_ID.pattern})")
# These have no identifier, so a tag holds our id.
_TAGGED_TYPES = ("Provenance", "AuditEvent", "Subscription")
# These elements name resources in their text. No digest covers them, so they need not be translated back.
_PROSE = ("mitigation", "issue")


def is_name(reference: str) -> bool:
    return bool(_NAME.fullmatch(reference))


def is_renamed(resource: Json) -> bool:
    """Whether reading gives it our id. What is part of the record, as an upload is, must be cited by the server's."""
    return resource.get("resourceType") not in RECORD_TYPES and _carried_id(resource) is not None


def criteria(resource_type: str, ids: Iterable[str]) -> dict[str, str]:
    """The standard search for the resources that carry these ids of ours."""
    parameter = "_tag" if resource_type in _TAGGED_TYPES else "identifier"
    return {parameter: ",".join(f"{SYSTEM}|{one}" for one in ids)}


def names_in(resource: Json) -> set[str]:
    """The resources of ours that it refers to."""
    targets = (_split(link)[0] for _, link in references_in(resource))
    return set(filter(is_name, targets))


class OwnIds:
    """What one client has learnt of where our resources are."""

    def __init__(self) -> None:
        self._found: dict[str, str] = {}
        # A reference may be out of date, so it counts only until the resource itself is seen.
        self._cited: dict[str, str] = {}

    def address(self, name: str) -> str | None:
        return self._found.get(name) or self._cited.get(name)

    def note(self, name: str, address: str) -> None:
        self._found[name] = address

    def inward(self, resource: Json) -> Json:
        """The resource as we wrote it. Anyone else's is returned as it is, and so is a second with the same name."""
        ours = _carried_id(resource)
        if ours is None:
            return resource
        name, address = f"{resource['resourceType']}/{ours}", reference_to(resource)
        if self._found.setdefault(name, address) != address or not is_renamed(resource):
            return resource
        restored: Json = _with_references(resource, self._restored) | {"id": ours}
        if resource["resourceType"] == "Provenance":
            restored["target"] = _without_plain_twins(objects(restored.get("target")))
        return _with_source_in_place(restored)

    def outward(self, resource: Json, pending: Mapping[str, str] = {}) -> Json:
        """The resource as the server holds it. `pending` has the fullUrl of each name that is about to be created."""
        placed: Json = _with_references(resource, lambda link: self._placed(link, pending))
        placed |= {name: self._in_prose(placed[name]) for name in _PROSE if name in placed}
        name = f"{resource['resourceType']}/{resource.get('id')}"
        if not is_name(name):
            return placed
        placed = _with_source_aside(_carrying_its_id(placed))
        if resource["resourceType"] == "Provenance":
            placed["target"] = _with_plain_twins(placed["target"])
        del placed["id"]
        address = None if name in pending else self.address(name)
        return placed | {"id": address.partition("/")[2]} if address else placed

    def _restored(self, link: Json) -> Json:
        marked = child(link.get("identifier"))
        if marked.get("system") != SYSTEM:
            return link
        address, version = _split(link)
        resource_type = address.split("/")[-2] if "/" in address else link.get("type")
        name = f"{resource_type}/{marked.get('value')}"
        if address:
            self._cited[name] = f"{resource_type}/{address.rpartition('/')[2]}"
        added = ("identifier",) if address else ("identifier", "type")
        return {member: value for member, value in link.items() if member not in added} | {"reference": name + version}

    def _placed(self, link: Json, pending: Mapping[str, str]) -> Json:
        name, version = _split(link)
        if not is_name(name):
            return link
        resource_type, _, ours = name.partition("/")
        marked = link | {"identifier": identifier("result", ours)}
        if name in pending:
            return marked | {"reference": pending[name]}
        if address := self.address(name):
            return marked | {"reference": address + version}
        # Its target is not on the server, which would refuse a literal reference.
        del marked["reference"]
        return marked | {"type": resource_type}

    def _in_prose(self, element: Any) -> Any:
        if isinstance(element, str):
            return _NAME.sub(lambda name: self.address(name[0]) or name[0], element)
        if isinstance(element, dict):
            return {name: self._in_prose(value) for name, value in element.items()}
        return list(map(self._in_prose, element)) if isinstance(element, list) else element


def _carried_id(resource: Json) -> str | None:
    if not isinstance(resource.get("id"), str):
        return None
    tags = objects(child(resource.get("meta")).get("tag"))
    tagged = (str(tag.get("code")) for tag in tags if tag.get("system") == SYSTEM)
    found = next(tagged, None) or own_id(resource)
    return found if OWN_ID.fullmatch(found) else None


def _carrying_its_id(resource: Json) -> Json:
    if resource["resourceType"] in _TAGGED_TYPES:
        meta, tag = resource.get("meta", {}), {"system": SYSTEM, "code": resource["id"]}
        return resource | {"meta": meta | {"tag": _with(meta.get("tag", []), tag)}}
    return resource | {"identifier": _with(resource.get("identifier", []), identifier("result", resource["id"]))}


def _with(items: list[Json], item: Json) -> list[Json]:
    return items if item in items else [*items, item]


def _with_source_aside(resource: Json) -> Json:
    """Medplum takes a resource that has a `reference`, as an issue may, for a Reference, and links to that URL."""
    if resource["resourceType"] != "DetectedIssue" or "reference" not in resource:
        return resource
    rest = {name: value for name, value in resource.items() if name != "reference"}
    return rest | {"extension": [*resource.get("extension", []), {"url": _SOURCE, "valueUri": resource["reference"]}]}


def _with_source_in_place(resource: Json) -> Json:
    if not (sources := extensions(resource, _SOURCE)):
        return resource
    others = [each for each in resource["extension"] if each not in sources]
    return resource | {"reference": sources[0].get("valueUri"), "extension": others}


def _with_plain_twins(targets: list[Json]) -> list[Json]:
    """Medplum compares references as text, so a search would not find a Provenance by a target with a version."""
    return [*targets, *(link | {"reference": _split(link)[0]} for link in targets if _split(link)[1])]


def _without_plain_twins(targets: Sequence[Json]) -> list[Json]:
    versioned = {_split(link)[0] for link in targets if _split(link)[1]}
    return [link for link in targets if link.get("reference") not in versioned]


def _split(link: Json) -> tuple[str, str]:
    """A reference's target, and its `/_history/` ending if it has one."""
    target, mark, version = str(link.get("reference", "")).partition("/_history/")
    return target, mark + version


def _with_references(element: Any, change: Callable[[Json], Json]) -> Any:
    """A copy in which each Reference, literal or logical, is changed."""
    if isinstance(element, list):
        return [_with_references(item, change) for item in element]
    if not isinstance(element, dict):
        return element
    copy = {name: _with_references(value, change) for name, value in element.items()}
    is_link = isinstance(copy.get("reference"), str) or ("type" in copy and isinstance(copy.get("identifier"), dict))
    return change(copy) if is_link and "resourceType" not in copy else copy
