"""A Specimen to what changes the reading of its results, and the words that report haemolysis."""

import re

from msgspec import Struct, structs

from biomarker.measures.moments import Moment, parse_moment
from biomarker.record.codes import CodeMap, codes, labels
from biomarker.record.entries import Entry
from biomarker.record.fields import child, days, objects, remembering, text, timed
from biomarker.record.model import Remark
from biomarker.record.reading import Reader, Targets
from biomarker.record.remarks import remarks_in
from biomarker.record.shapes import Resource
from biomarker.value import Json

NOT_BLOOD = re.compile(r"\b(urine|csf|cerebrospinal|pleural|ascit\w+|peritoneal|synovial|stool|dialysate)\b", re.I)
HAEMOLYSIS = re.compile(r"(\b(?:no|non|not|without)[ -](?:\w+ of |\w+ )?)?ha?emoly[sz](?:ed|is)([^.;]{0,20})", re.I)
NO_HAEMOLYSIS = re.compile(r"\W*(index|is )?\W*(none|absent|neg|not |no\b|0\b)|\W*(may|can|could)\b", re.I)
SHORTEST_FAST = 8 / 24
# Days. Blood that stays on its cells for longer than this has changed.
LONGEST_TRANSIT = 6 / 24


class Sample(Struct, frozen=True, gc=False):
    collected: Moment | None
    haemolysed: bool
    fasting: bool
    remarks: frozenset[Remark]
    fluid: str | None
    type_name: str | None


class SampleReader(Reader):
    def __init__(self, code_map: CodeMap, targets: Targets) -> None:
        super().__init__(code_map, targets)
        self._describe = remembering(_describe)

    def read(self, entry: Entry, fields: Resource) -> Sample:
        resource = entry.resource
        collection = child(resource.get("collection"))
        fast = collection.get("fastingStatusCodeableConcept"), collection.get("fastingStatusDuration")
        sample = self._describe((resource.get("type"), resource.get("condition"), resource.get("note"), *fast))
        collected = timed(collection, "collected")
        remarks = sample.remarks | {"delayed"} if _was_delayed(resource, collected) else sample.remarks
        return structs.replace(sample, collected=collected, remarks=remarks)


def _describe(fields: tuple[object, ...]) -> Sample:
    """All but its times."""
    kind, conditions, notes, fasting_status, time_fasted = fields
    remarks = [name for condition in objects(conditions) for name in labels(condition)]
    remarks += [text(note.get("text")) or "" for note in objects(notes)]
    haemolysed = "HEM" in codes(conditions) or any(map(says_haemolysed, remarks))
    fasting = "F" in codes(fasting_status) or (days(child(time_fasted)) or 0) >= SHORTEST_FAST
    faults = frozenset(fault for words in (*remarks, *codes(conditions)) for fault in remarks_in(words))
    return Sample(None, haemolysed, fasting, faults, *_read_type(kind))


def _was_delayed(resource: Json, collected: Moment | None) -> bool:
    """It may have been spun before it was sent."""
    if "receivedTime" not in resource and "processing" not in resource:
        return False
    received = parse_moment(resource.get("receivedTime"))
    steps = (timed(step, "time") for step in objects(resource.get("processing")))
    handled = min((each.start for each in (received, *steps) if each), default=None)
    return bool(collected and handled and handled - collected.end > LONGEST_TRANSIT)


def _read_type(kind: object) -> tuple[str | None, str | None]:
    """The fluid, if it is plainly not blood, and the type's names."""
    names = labels(child(kind))
    fluid = NOT_BLOOD.search(" ".join((*names, *sorted(codes(kind)))))
    return fluid[0].lower() if fluid else None, " ".join(dict.fromkeys(names or sorted(codes(kind)))) or None


def says_haemolysed(words: str) -> bool:
    if "emoly" not in words.lower():
        return False
    return any(not negated and not NO_HAEMOLYSIS.match(rest) for negated, rest in HAEMOLYSIS.findall(words[:2000]))
