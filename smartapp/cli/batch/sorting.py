"""Finds whom each resource of a piece is about."""

import json
import re
from codecs import BOM_UTF8
from collections import Counter, defaultdict
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from biomarker import RecordError, Unread
from biomarker.record.entries import Entries, Entry, identifier_key, type_name
from biomarker.record.fields import child, objects, text
from biomarker.record.kinds import ABOUT_A_PATIENT, RECORD_TYPES, TARGET_TYPES
from biomarker.value import Json
from smartapp.cli.batch.exports import DELETIONS, Export, deleted_by, is_warning, read_export
from smartapp.cli.batch.pieces import Piece, patients_or_anybody, subjects_in_file
from smartapp.ehr.outcomes import shortfall
from smartapp.files.fhir import LARGEST_DOCUMENT, NotFhirError, is_resource, parse_json, resources_of
from smartapp.files.opener import FileError

NO_ID = "/unidentified-1"
CONTAINERS = ("Bundle", "Parameters")
NOT_A_PATIENT = re.compile(r"(Group|Device|Location|Substance|Practitioner|Organization)/")


class Person(NamedTuple):
    """A Patient resource. Two that differ in `traits` under one reference and version are two people."""

    reference: str
    version: str
    traits: str
    aliases: tuple[str, ...]
    # Each merge that it tells of, as the record that was retired and the one that took its place.
    merges: tuple[tuple[str, str], ...]


@dataclass
class Sorted:
    """What a piece held. Resources stay JSON text, one document a line."""

    parts: dict[str, list[bytes]] = field(default_factory=lambda: defaultdict(list))
    shared: dict[str, bytes] = field(default_factory=dict)
    people: list[Person] = field(default_factory=list)
    # Why something could not be read, by the subject that it concerns, or None where that is unknown.
    gaps: dict[str | None, str] = field(default_factory=dict)
    # Why a file that is read as a whole gave nothing.
    failure: str | None = None
    # How many resources of each type it held.
    types: Counter[str] = field(default_factory=Counter)
    # The resources that it says were deleted.
    deleted: list[str] = field(default_factory=list)
    # Set if the file is a Bulk Data manifest.
    export: Export | None = None
    # Lines or documents that are JSON but not FHIR.
    foreign: int = 0
    # Results, conditions and drugs that name no patient.
    unassigned: int = 0

    def leave_out(self, entry: Entry, place: str) -> None:
        """One about a Group or a device is nobody's. One with no subject may be anybody's, like a damaged line."""
        self.unassigned += 1
        if not entry.subject:
            self.gaps.setdefault(None, f"{place} holds a result, condition or drug that names no patient")


def sort_piece(piece: Piece) -> Sorted:
    found = Sorted()
    if piece.fault:
        found.gaps = dict.fromkeys(piece.subjects, piece.fault)
    elif piece.lines is None:
        _sort_file(piece, found)
    else:
        _sort_lines(piece, found)
    return found


def _sort_file(piece: Piece, found: Sorted) -> None:
    name = piece.source.name
    try:
        items = list(resources_of(piece.source.file, LARGEST_DOCUMENT))
        documents = [item for item in items if not isinstance(item, Unread)]
        if any(map(is_warning, documents)):
            found.gaps[None] = _server_said(name)
        whole = documents[0] if len(documents) == 1 else _bundle([{"resource": each} for each in documents])
        _sort_document(whole, name, found)
        if isinstance(items[-1], Unread):
            found.gaps[None] = items[-1].reason
    except NotFhirError as error:
        found.foreign += 1
        found.export = read_export(error.document)
    except FileError as error:
        found.failure = str(error)
    except RecordError as error:
        found.failure = f"{name}: {error}"
    except RecursionError:
        found.failure = f"{name} is nested too deeply"
    except MemoryError:
        found.failure = f"{name} does not fit in this machine's memory"
    if found.failure:
        # The file may be one page of a record whose other pages are sound.
        found.gaps |= dict.fromkeys(subjects_in_file(piece.source), found.failure)


def _sort_lines(piece: Piece, found: Sorted) -> None:
    try:
        lines = piece.read_lines()
    except FileError as error:
        found.gaps[None] = str(error)
        return
    entries = Entries()
    for number, line in enumerate(lines.removeprefix(BOM_UTF8).split(b"\n"), piece.first_line):
        if not line or line.isspace():
            continue
        try:
            document = parse_json(line)
            if not is_resource(document):
                found.foreign += 1
            elif document["resourceType"] in CONTAINERS:
                _sort_document(document, f"line {number} of {piece.source.name}", found)
            else:
                found.types[str(document["resourceType"])] += 1
                if is_warning(document):
                    found.gaps.setdefault(None, _server_said(piece.source.name))
                elif _is_needed(document):
                    _sort_resource(document, line, piece.source.name, entries, found)
        except (ValueError, RecursionError, MemoryError) as error:
            fault = "does not fit in memory" if isinstance(error, MemoryError) else "is not a FHIR resource"
            for subject in patients_or_anybody([line]):
                found.gaps.setdefault(subject, f"line {number} of {piece.source.name} {fault}")


def _server_said(name: str) -> str:
    """The server's own words are left out: they may name one patient, and this goes into every report."""
    return f"{name} holds an error or a warning from the server"


def _sort_resource(resource: Json, line: bytes, place: str, entries: Entries, found: Sorted) -> None:
    kind = text(resource["resourceType"]) or ""
    reference = f"{kind}/{text(resource.get('id')) or 'unidentified'}"
    entry = Entry(kind, reference, resource, reference)
    if kind == "Patient":
        found.people.append(_person(entry, entries))
    if subject := _subject(entry, entries):
        found.parts[subject].append(line)
    elif kind in TARGET_TYPES:
        found.shared[reference] = line
    elif kind in ABOUT_A_PATIENT:
        found.leave_out(entry, place)
    elif not type_name(kind):
        raise ValueError("The resourceType is misspelt.")


def _sort_document(document: Json, place: str, found: Sorted) -> None:
    """A Bundle about one patient stays whole, as `analyze` would get it: its ids need be unique only within it."""
    if deleted := deleted_by(document):
        found.types[DELETIONS] += 1
        found.deleted += filter(None, deleted)
        if None in deleted:
            found.gaps.setdefault(None, f"{place} deletes resources without giving their type and id")
        return
    entries = Entries()
    listed = [entry for entry in entries.walk(document) if entry.reference == entry.container]
    if entries.malformed and not listed:
        raise RecordError(entries.malformed[0].reason)
    found.types.update(entry.type for entry in listed)
    if document["resourceType"] == "Bundle" and "type" in document:
        found.types["Bundle"] += 1
    needed = [(entry, _subject(entry, entries)) for entry in listed if _is_needed(entry.resource)]
    urls = {reference: url for url, reference in entries.aliases.items()}
    subjects = {subject for _, subject in needed if subject}
    nameless = [entry for entry, _ in needed if entry.type == "Patient" and entry.reference.endswith(NO_ID)]
    is_container = document["resourceType"] in CONTAINERS
    if is_container and len(subjects) == len(nameless):
        # With no id to go by, the document itself stands for its patient.
        subjects = {place} if any(entry.type == "Observation" for entry, _ in needed) else set()
    if reason := shortfall(document):
        concerned: set[str | None] = {*subjects} or {None}
        found.gaps |= dict.fromkeys(concerned, f"{place}: {reason}")
    stays_whole = is_container and len(subjects) == 1
    by_subject: dict[str, list[Json]] = defaultdict(list)
    for entry, subject in needed:
        url = urls.get(entry.reference)
        written = {"fullUrl": url, "resource": entry.resource}
        if entry.type == "Patient" and not entry.reference.endswith(NO_ID):
            found.people.append(_person(entry, entries, url))
        if not subject and entry.type in TARGET_TYPES:
            found.shared |= dict.fromkeys(filter(None, (entry.reference, url)), _line(_bundle([written])))
        if stays_whole:
            continue
        if subject:
            by_subject[subject].append(written)
        elif entry.type in ABOUT_A_PATIENT:
            found.leave_out(entry, place)
    for subject, own in by_subject.items():
        found.parts[subject].append(_line(_bundle(own)))
    if stays_whole:
        found.parts[subjects.pop()].append(_line(_trimmed(document)))


def _is_needed(resource: object) -> bool:
    """Claims and the like are most of an export. What is malformed is kept, so that the report can list it."""
    if not isinstance(resource, dict):
        return True
    kind = resource.get("resourceType")
    if not isinstance(kind, str) or kind in RECORD_TYPES or kind in CONTAINERS:
        return True
    inner = (text(each.get("resourceType")) for each in objects(resource.get("contained")))
    return not type_name(kind) or any(name in RECORD_TYPES for name in inner)


def _subject(entry: Entry, entries: Entries) -> str | None:
    if entry.type == "Patient":
        return entry.reference
    if not (target := entry.subject):
        return None
    subject = _resolved(target, entries)
    return None if NOT_A_PATIENT.match(subject) else subject


def _resolved(target: str, entries: Entries) -> str:
    return target[target.index("?") :] if "?identifier=" in target else entries.resolve(target)


def _person(entry: Entry, entries: Entries, url: str | None = None) -> Person:
    resource = entry.resource
    identifiers = map(identifier_key, objects(resource.get("identifier")))
    merges = []
    for link in objects(resource.get("link")):
        other = entry.target(link.get("other"))
        if other and link.get("type") == "replaces":
            merges.append((_resolved(other, entries), entry.reference))
        elif other and link.get("type") == "replaced-by":
            merges.append((entry.reference, _resolved(other, entries)))
    return Person(
        entry.reference,
        text(child(resource.get("meta")).get("versionId")) or "",
        f"{text(resource.get('birthDate'))} {text(resource.get('gender'))}",
        tuple(filter(None, (url, *identifiers))),
        tuple(merges),
    )


def _trimmed(document: Json) -> Json:
    parts = document.get("entry")
    if not isinstance(parts, list):
        return document
    return _bundle([part for part in parts if not isinstance(part, dict) or _is_needed(part.get("resource"))])


def _bundle(parts: list[Any]) -> Json:
    return {"resourceType": "Bundle", "entry": parts}


def _line(document: Json) -> bytes:
    return json.dumps(document, separators=(",", ":"), check_circular=False).encode()
