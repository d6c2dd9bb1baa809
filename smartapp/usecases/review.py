"""Saves a clinician's review to the chart, and reads earlier ones back."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from datetime import datetime
from functools import partial
from typing import NamedTuple

from biomarker import Report
from biomarker.analysis.dismissals import without_dismissed
from biomarker.analysis.report import Analysis
from biomarker.analysis.serializer.drafts import drafts
from biomarker.analysis.serializer.review import Decisions, decisions_in, reviewed
from biomarker.fhir.drafts import Draft
from biomarker.fhir.elements import derived_id, reference, reference_to, tidy
from biomarker.fhir.spare_ids import under_free_ids
from biomarker.fhir.stored import version
from biomarker.fhir.writeback import Changes
from biomarker.value import Json
from smartapp.ehr.client import FhirClient, Rejected
from smartapp.ehr.earlier import Earlier
from smartapp.ehr.people import signed_as
from smartapp.errors import BadGateway, FhirError, NotFound
from smartapp.usecases.analysis import ANALYSIS, AnalysisRequest
from smartapp.usecases.site import Site
from smartapp.usecases.stored import StoredPatient, store


@dataclass(frozen=True)
class Seen:
    """What a page showed. `fingerprint` is that of the report before a model's text was added."""

    report: Report
    fingerprint: str
    on_chart: Decisions
    # The drafts that it took into its form.
    drafts: dict[str, float] = field(default_factory=dict)


class Saved(NamedTuple):
    """`on_chart` is what the chart holds once the changes are written."""

    changes: Changes
    on_chart: Decisions


class UnconfirmedError(BadGateway):
    """A write got no answer, and the server could not be asked whether it had stored it."""


class OutdatedError(Exception):
    """The page no longer shows what a save would store."""


def fingerprint(report: Report, wanted: Sequence[Draft] = ()) -> str:
    """Changes when, and only when, something else would be stored. `wanted` are its drafts, if they are at hand."""
    return derived_id([draft.content for draft in wanted or drafts(report)])


def confirmed(seen: Seen, fresh: Report) -> Report:
    """The report as it was seen, vouched for by a fresh reading of the record."""
    if fingerprint(fresh) != seen.fingerprint:
        raise OutdatedError("The record has changed since this page was shown.")
    return seen.report.model_copy(update={"as_of": fresh.as_of, "audit": fresh.audit})


def require_as_seen(standing: Decisions | None, seen: Seen, decisions: Decisions) -> None:
    """A form that is sent twice finds its own decisions standing, or some of them if the first save was cut short."""
    if standing is not None and not standing.lies_between(seen.on_chart, decisions.as_stored()):
        raise OutdatedError("Another review has been saved since this page was shown.")


def may_have_been_stored(error: Exception) -> bool:
    """Whether a write that ended so lacks the server's verdict."""
    return isinstance(error, FhirError) and error.status >= 500 and not isinstance(error, Rejected)


def decisions_on_chart(client: FhirClient, patient_id: str, report: Report, wanted: Sequence[Draft] = ()) -> Decisions:
    wanted = wanted or drafts(report)
    earlier = Earlier(client, patient_id)
    # An accepted suggestion is none of the report's drafts.
    earlier.read_standing(["ClinicalImpression"])
    stored = earlier.read_concerned(report, wanted)
    if not {draft.reference for draft in wanted} <= set(map(reference_to, stored)):
        # What is absent may stand under a spare id, and the issues that stand are still unread.
        stored = earlier.read_standing(["DetectedIssue"])
    return decisions_in(report, earlier.with_free_ids(wanted), stored)


def save_review(
    site: Site,
    patient: StoredPatient,
    seen: Seen,
    decisions: Decisions,
    now: datetime,
    connect: Callable[[], FhirClient],
    reviewer_name: str | None = None,
) -> Saved:
    """Every error but UnconfirmedError means that nothing was stored. `connect` gives a new client, to find out."""
    attempts: list[Saved] = []
    # The clinician would not have read what a model wrote now.
    site = site.without_model()
    dismissed = {key for key, reason in decisions.dismissed.items() if reason.strip()}
    seen = replace(seen, report=_with_model_text_reviewed(seen.report))

    def save_as(user: str) -> None:
        def amend(changes: Changes, report: Report, stored: list[Json]) -> Changes:
            wanted = under_free_ids(drafts(without_dismissed(report, dismissed)), [*stored, *changes.results.values()])
            require_as_seen(decisions_in(report, wanted, stored), seen, decisions)
            reviewer = tidy(reference(user, reviewer_name))
            changes = reviewed(changes, report, wanted, stored, decisions, reviewer=reviewer, now=now)
            attempts.append(Saved(changes, decisions_in(report, wanted, [*stored, *changes.results.values()])))
            return changes

        request, may_audit = AnalysisRequest(now=now, dismissed=dismissed), patient.allows("Provenance", "rs")
        store(ANALYSIS, site, request, patient, with_provenance=may_audit, vet=partial(confirmed, seen), amend=amend)

    try:
        signed_as(patient.client, (patient.caller and patient.caller.fhir_user) or "", save_as)
    except (FhirError, OutdatedError) as error:
        if patient.client.is_cut:
            raise UnconfirmedError(f"The review was not saved in full. {error}") from None
        sent = _last_sent(attempts)
        if not (sent and _has_arrived(connect, patient.id, seen, sent, error)):
            raise
    # A transaction that is repeated after a lost reply finds nothing left to write.
    return _last_sent(attempts) or attempts[-1]


def _with_model_text_reviewed(report: Report) -> Report:
    def marked(analysis: Analysis) -> Analysis:
        text = analysis.model_text
        return analysis.model_copy(update={"model_text": text and text.model_copy(update={"reviewed": True})})

    return report.model_copy(update={"analyses": tuple(map(marked, report.analyses))})


def _last_sent(attempts: list[Saved]) -> Saved | None:
    return next((attempt for attempt in reversed(attempts) if attempt.changes.writes), None)


def _has_arrived(connect: Callable[[], FhirClient], patient_id: str, seen: Seen, sent: Saved, cause: Exception) -> bool:
    """A transaction is stored whole or not at all, so one of its writes tells. The failed client may be out of time."""
    witness = min(sent.changes.writes, key=lambda write: write.resource["resourceType"] == "Provenance")
    try:
        with connect() as client:
            held = client.read(witness.resource["resourceType"], witness.resource["id"])
            if witness.replaces is not None and version(held) == witness.replaces:
                return False
            return decisions_on_chart(client, patient_id, seen.report) == sent.on_chart
    except NotFound:
        return False
    except FhirError:
        if not may_have_been_stored(cause):
            return False
        raise UnconfirmedError(
            f"It is not known whether the review was saved. {cause} Saving again is safe, and files nothing twice."
        ) from None
