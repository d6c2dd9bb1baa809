"""The clinician's page: showing it, and saving what it showed. Whatever goes wrong, what was typed is kept."""

import re
import secrets
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import partial

from biomarker import Report
from biomarker.analysis.serializer.attention import Attended
from biomarker.analysis.serializer.review import Decisions
from smartapp.ehr.client import FhirClient
from smartapp.ehr.issuers import Saving
from smartapp.ehr.kept.memo import Memo
from smartapp.ehr.people import name_of
from smartapp.errors import BadRequest, FhirError, Forbidden, Unauthorized, Unavailable
from smartapp.usecases import review as reviews
from smartapp.usecases.acknowledge import why_not_allowed
from smartapp.usecases.acknowledge.problems import read_attended
from smartapp.usecases.analysis import ANALYSIS
from smartapp.usecases.note import file_note
from smartapp.usecases.review import OutdatedError, Seen, UnconfirmedError
from smartapp.web.drafts import Draft, Drafts, marks
from smartapp.web.history import last_review
from smartapp.web.restoring import restore, results_in, samples_in
from smartapp.web.views import LastReview, Review, ReviewError, clinician_page, error_page, model_boxes, read_decisions
from smartapp.web.visit import Visit

_EXPIRED = (
    "Nothing was saved, because your session with the EHR has expired. Your edits are kept for a day: "
    "launch the app again for this patient, and they will be in the form."
)
_RELEASED = "The patient can now read their page."
_STILL_HELD = "The patient's page stays held, because you left out an abnormal result."
_OUTDATED = "Nothing was saved. This is the page as it stands now, with your edits: check it, then save."


@dataclass(frozen=True)
class _Filed:
    """`stored` is what the chart holds now. It is whole if every decision found a place there."""

    message: str
    stored: Decisions
    is_whole: bool = True
    note_digest: str | None = None


@dataclass(frozen=True)
class _Chart:
    """What the page shows of the chart. `failure` says why its decisions could not be read."""

    report: Report
    fingerprint: str
    decisions: Decisions
    failure: str | None
    last: LastReview | None
    attended: Attended


class Reviewing(Visit):
    def show(self, problem: str = "", refused: Draft | None = None) -> str:
        """`refused` is a form that could not be saved because its page was out of date."""
        session, saving = self.session, self._saving()
        with session.fhir() as client:
            # The page makes several reads, and the server is asked about all of them at once.
            chart = Memo[_Chart]("page", None).recall(self.patient_on(client).kept, partial(self._read_chart, client))
        report, on_chart = chart.report, chart.decisions
        if chart.failure is not None:
            problem = f"{problem} Earlier reviews could not be read. {chart.failure}".strip()
        drafts = [] if saving.mode == "read_only" else Drafts(session).unsaved()
        decisions, notes = on_chart, []
        # Even with nothing typed, the clinician is told which results have changed.
        for draft in [refused, *drafts] if refused and refused.is_empty else drafts:
            decisions, more = restore(draft, decisions, report)
            notes += more
        if drafts and chart.failure is None and decisions == on_chart and not notes:
            # The chart holds all of it already. Kept, it would come back to undo a later correction.
            Drafts(session).forget(marks(drafts))
        view, seen = secrets.token_urlsafe(12), Seen(report, chart.fingerprint, on_chart, marks(drafts))
        session.keep("seen", seen, view)
        saved = session.kept("message", str, once=True) or ""
        review = Review(decisions=decisions, saved=saved, error=problem, notes=tuple(dict.fromkeys(notes)))
        acknowledge_url = f"{self.path}acknowledge" if saving.mode == "chart" and self._may_acknowledge() else None
        acknowledged = session.kept("acknowledged", str, once=True) or ""
        review = replace(review, last=chart.last, attended=chart.attended)
        review = replace(review, acknowledge_url=acknowledge_url, acknowledged=acknowledged)
        return self._page(view, seen, review)

    def add_wording(self, view: str) -> Mapping[str, object]:
        """The text is kept with the page that asked for it, so that a save stores those very words."""
        self.session.grant()
        seen = self._seen({"view": view})
        if self.portal.site.model and seen.report.briefing:
            seen = replace(seen, report=self.portal.site.model.add_text(seen.report))
            self.session.keep("worded", seen, view)
        return model_boxes(seen.report, editable=self._saving().mode != "read_only")

    def keep_draft(self, form: Mapping[str, str]) -> None:
        seen = self._seen(form)
        draft, _ = _read(seen, form)
        Drafts(self.session).keep(draft, seen.drafts, unless_late=True)
        # Typing is use of the session. If that has ended, the draft waits for the next launch.
        with suppress(Unauthorized):
            self.session.grant()

    def discard(self, form: Mapping[str, str]) -> None:
        seen = self._seen(form)
        draft, _ = _read(seen, form)
        Drafts(self.session).keep(draft.emptied(), seen.drafts)
        self.session.keep("message", "The draft was discarded. The chart was not changed.")

    def save(self, form: Mapping[str, str]) -> tuple[str, int] | None:
        """None once it is saved; otherwise the page again, and its status."""
        seen = self._seen(form)
        draft, too_long = _read(seen, form)
        Drafts(self.session).keep(draft, seen.drafts)
        try:
            if too_long:
                return self._again(seen, draft, f"Nothing was saved. {too_long}"), 422
            try:
                filed = self._file(seen, draft.decisions)
            except OutdatedError as error:
                return self.show(f"{error} {_OUTDATED}", draft), 409
        except Unauthorized:
            # The record is not shown again to whoever finds a screen that was left alone.
            return error_page(self.shell(), _EXPIRED, title="Your edits are kept"), 401
        except UnconfirmedError as error:
            return self._again(seen, draft, f"{error.message} Your edits are kept."), error.status
        except FhirError as error:
            problem = f"The save did not go through. {error.message} Your edits are kept, and it is safe to try again."
            return self._again(seen, draft, problem), error.status
        return self._after_saving(seen, draft, filed)

    def _after_saving(self, seen: Seen, draft: Draft, filed: _Filed) -> tuple[str, int] | None:
        message = " ".join([filed.message, *_texts_left_out(draft)])
        try:
            if self.hold:
                is_open = self.hold.note_review(seen.report, draft.decisions.left_out)
                message += f" {_RELEASED if is_open else _STILL_HELD}"
            if filed.note_digest:
                self.session.keep("notes", [*self._known_notes(), filed.note_digest])
                self.session.keep("noted", filed.stored, seen.fingerprint)
            rest = draft.emptied() if filed.is_whole else replace(draft, on_chart=filed.stored)
            Drafts(self.session).keep(rest, seen.drafts)
            self.session.keep("message", message)
        except Unavailable:
            # Our database has failed, but the chart has the review, and the clinician must be told that.
            review = Review(decisions=draft.decisions.as_stored(), saved=message)
            return self._page(draft.view, replace(seen, on_chart=filed.stored), review), 200
        return None

    def _file(self, seen: Seen, decisions: Decisions) -> _Filed:
        saving = self._saving()
        if saving.mode == "read_only":
            raise Forbidden(saving.reason)
        return self._file_note(seen, decisions) if saving.mode == "note" else self._file_in_chart(seen, decisions)

    def _file_in_chart(self, seen: Seen, decisions: Decisions) -> _Filed:
        site, connect, who = self.portal.site, self.session.fhir, self.session.who
        with connect() as client:
            patient = self.patient_on(client)
            name = who.name or name_of(client, who.user or "")
            changes, stored = reviews.save_review(site, patient, seen, decisions, self.portal.now(), connect, name)
        message = "Saved to the chart." if changes.writes else "The chart already holds this review."
        if left := {target for why in ("withheld", "deleted", "undecided") for target in changes.left.get(why, ())}:
            message += f" Entries left as they were, since they were withdrawn or made from a fuller read: {len(left)}."
        return _Filed(message, stored, is_whole=not changes.left.get("undecided"))

    def _file_note(self, seen: Seen, decisions: Decisions) -> _Filed:
        session = self.session
        with session.fhir() as client:
            report = reviews.confirmed(seen, self.analyze(client))
            reviews.require_as_seen(self._noted(seen.fingerprint), seen, decisions)
            caller, encounter = session.caller(), session.grant().encounter
            filed = file_note(
                session.issuer, client, report, caller, now=self.portal.now(),
                decisions=decisions, encounter=encounter, known=self._known_notes(),
            )  # fmt: skip
        message = "Saved as a note." if filed.created else "This note is already in the chart."
        return _Filed(message, decisions.as_stored(), note_digest=filed.digest)

    def _read_chart(self, client: FhirClient) -> _Chart:
        report = self.analyze(client, for_model=self.portal.site.model is not None)
        wanted = ANALYSIS.drafts_of(report)
        fingerprint = reviews.fingerprint(report, wanted)
        decisions = self._noted(fingerprint) if self._saving().mode == "note" else None
        failure = None
        try:
            if decisions is None and self.session.who.has_history:
                decisions = reviews.decisions_on_chart(client, self.session.who.patient, report, wanted)
        except Unauthorized:
            raise
        except FhirError as error:
            # The results must still be shown. A save looks again, and overwrites no review unseen.
            failure = error.message
        last, attended = last_review(client, self.session, report), self._attended(client, report)
        return _Chart(report, fingerprint, Decisions() if decisions is None else decisions, failure, last, attended)

    def _attended(self, client: FhirClient, report: Report) -> Attended:
        """If the issues cannot be read, no problem is shown as acknowledged."""
        if self.session.who.has_history:
            with suppress(FhirError):
                return read_attended(client, report, self.portal.now())
        return Attended()

    def _may_acknowledge(self) -> bool:
        return why_not_allowed(self.session.caller(), self.session.who.patient) is None

    def _noted(self, report_fingerprint: str) -> Decisions | None:
        """A note cannot be read back into a form, so only the session that wrote it knows."""
        return self.session.kept("noted", Decisions, report_fingerprint)

    def _known_notes(self) -> list[str]:
        return self.session.kept("notes", list) or []

    def _saving(self) -> Saving:
        saving = self.session.issuer.saving(self.session.caller())
        if saving.mode != "read_only" and not self.session.who.user:
            return Saving("read_only", "The EHR did not say who you are, so a review could not be signed.")
        return saving

    def _again(self, seen: Seen, draft: Draft, problem: str) -> str:
        return self._page(draft.view, seen, Review(decisions=draft.decisions, error=problem))

    def _page(self, view: str, seen: Seen, review: Review) -> str:
        path, saving = self.path, self._saving()
        review = replace(
            review,
            mode=saving.mode,
            reason=saving.reason,
            on_chart=seen.on_chart,
            action=f"{path}save",
            draft_url=f"{path}draft",
            discard_url=f"{path}discard",
            wording_url=f"{path}wording" if seen.report.briefing else None,
        )
        return clinician_page(seen.report, self.shell(view=view), review)

    def _seen(self, form: Mapping[str, str]) -> Seen:
        """A page that asked for a model's text and has not shown it says so, and that text is then not saved."""
        view = form.get("view", "")
        worded = None if form.get("awaits_wording") else self.session.kept("worded", Seen, view)
        if seen := worded or self.session.kept("seen", Seen, view):
            return seen
        raise BadRequest("This form is not from a page of this session.")


def _read(seen: Seen, form: Mapping[str, str]) -> tuple[Draft, ReviewError | None]:
    """The form as a draft, and why it cannot be saved as it is."""
    try:
        decisions, too_long = read_decisions(seen.report, form), None
    except ReviewError as error:
        decisions, too_long = error.decisions, error
    clock = form.get("typed_at", "")
    typed_at = int(clock) if re.fullmatch(r"[0-9]{1,15}", clock) else 0
    draft = Draft(decisions, seen.on_chart, results_in(seen.report), samples_in(seen.report), form["view"], typed_at)
    return draft, too_long


def _texts_left_out(draft: Draft) -> list[str]:
    """The form is about to lose them, so they are shown one last time."""
    texts = {**draft.on_chart.edits, **draft.decisions.edits}
    return [
        f"{name} was left out, and with it this text: “{texts[key]}”"
        for key, name in draft.results.items()
        if key in draft.decisions.left_out and key in texts
    ]
