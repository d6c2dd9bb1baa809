"""Conditions and allergies to the periods in which they held."""

from biomarker.measures.moments import Moment
from biomarker.record.codes import CodeMap, codes, labels
from biomarker.record.encounters import Visit
from biomarker.record.entries import Entry
from biomarker.record.fields import at_age, child, first_moment, remembering, timed
from biomarker.record.model import Episode, Patient
from biomarker.record.reading import Reader
from biomarker.record.shapes import Resource
from biomarker.value import Json

NEVER_HELD = {"refuted", "entered-in-error", "differential"}
OVER = {"inactive", "remission", "resolved"}
BACK = {"recurrence", "relapse"}


class ConditionReader(Reader):
    def read(self, entry: Entry, fields: Resource) -> Entry:
        return entry

    def finish(self, draft: Entry, patient: Patient) -> Episode | None:
        visit = self.targets.find(draft.target(draft.resource.get("encounter")), Visit)
        return read_condition(draft, self.code_map, patient.birth, visit)


class AllergyReader(Reader):
    def read(self, entry: Entry, fields: Resource) -> Episode | None:
        resource = entry.resource
        clinical = _statuses(resource.get("clinicalStatus"))
        if _statuses(resource.get("verificationStatus")) & NEVER_HELD or clinical & OVER:
            return None
        code = self.code_map.read(resource.get("code"))
        return Episode(entry.reference, code.codings, code.names, None, None)


@remembering
def _statuses(value: object) -> frozenset[str]:
    """Older feeds send the bare code, or only text."""
    written = {value} if isinstance(value, str) else codes(value) or set(labels(child(value)))
    return frozenset(status.lower() for status in written)


def _end_of(condition: Json, birth: Moment | None) -> float | None:
    ended = first_moment(condition.get("abatementDateTime"), child(condition.get("abatementPeriod")).get("end"))
    ended = ended or timed(condition, "abatement")
    return ended.end if ended else at_age(condition.get("abatementAge"), birth)


def read_condition(entry: Entry, code_map: CodeMap, birth: Moment | None, visit: Visit | None) -> Episode | None:
    """None for one that never held, or that ended at an unknown time."""
    resource = entry.resource
    clinical, verification = _statuses(resource.get("clinicalStatus")), _statuses(resource.get("verificationStatus"))
    has_abated = any(name.startswith("abatement") for name in resource)
    end = _end_of(resource, birth) if has_abated else None
    ended_undated = end is None and (clinical & OVER or has_abated)
    if verification & NEVER_HELD or (ended_undated and not clinical & BACK):
        return None
    onset = timed(resource, "onset") or first_moment(resource.get("onsetString"))
    start = onset.start if onset else at_age(resource.get("onsetAge"), birth)
    last_known = onset.end if onset else start
    recorded = first_moment(resource.get("recordedDate"))
    if start is None and visit and visit.start:
        # A hospital's diagnoses have no dates of their own, and its first samples precede the admission.
        start, last_known = visit.start.start - 1, (visit.end or visit.start).end
    elif start is None and recorded:
        start, last_known = recorded.start - 1, recorded.end
    code = code_map.read(resource.get("code"))
    return Episode(
        reference=entry.reference,
        codings=code.codings,
        names=code.names,
        start=start,
        end=None if clinical & BACK else end,
        since=onset,
        last_known=last_known,
        stated_active=bool(clinical - OVER),
        provisional=bool(verification & {"provisional", "unconfirmed"}),
        recorded=recorded,
    )
