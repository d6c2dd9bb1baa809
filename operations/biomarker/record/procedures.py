"""Procedures to the times at which they were done."""

from biomarker.record.entries import Entry
from biomarker.record.fields import at_age, child, first_moment, text
from biomarker.record.model import Episode, Patient
from biomarker.record.reading import Reader
from biomarker.record.shapes import Resource

NOT_DONE = ("preparation", "not-done", "entered-in-error")


class ProcedureReader(Reader):
    def read(self, entry: Entry, fields: Resource) -> Entry | None:
        status = text(entry.resource.get("status")) or ""
        return None if status.lower() in NOT_DONE else entry

    def finish(self, draft: Entry, patient: Patient) -> Episode:
        """`start` is None for one that is undated, and `end` for one that is still going on."""
        resource = draft.resource
        period = child(resource.get("performedPeriod"))
        last = first_moment(period.get("end"))
        first = first_moment(resource.get("performedDateTime"), period.get("start"), resource.get("performedString"))
        first = first or last
        start: float | None
        end: float | None
        if first:
            start, end = first.start, max(first.end, (last or first).end)
        else:
            start = end = at_age(resource.get("performedAge"), patient.birth)
        is_going_on = not last and resource.get("status") == "in-progress"
        code = self.code_map.read(resource.get("code"))
        return Episode(draft.reference, code.codings, code.names, start, None if is_going_on else end, first, end)
