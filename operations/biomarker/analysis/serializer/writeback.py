"""Plans the analysis's write-back. To the rules in `biomarker.fhir.writeback` it adds three:

1. A later or corrected result supersedes an impression in any call, since it is there to be seen.
2. Closing and retracting rest on what is absent, so they need a complete call: unfiltered, fully read, not in the past.
3. An upload or a presumed result closes no issue that a surer result raised.

The issues of problems have rules of their own, in `episodes`.
"""

from collections import defaultdict
from collections.abc import Collection, Iterable, Mapping, Sequence
from datetime import datetime, timedelta
from functools import cached_property

from biomarker.analysis.report import Report
from biomarker.analysis.serializer import acceptance
from biomarker.analysis.serializer import stored as read
from biomarker.analysis.serializer.alerts import with_alert_if_due
from biomarker.analysis.serializer.context import origin
from biomarker.analysis.serializer.episodes import Episodes
from biomarker.analysis.serializer.unconfirmed import Unconfirmed, is_unconfirmed
from biomarker.fhir import lifecycle
from biomarker.fhir.drafts import Draft
from biomarker.fhir.elements import moment, reference_to
from biomarker.fhir.labels import named_in
from biomarker.fhir.lifecycle import ENDED, Lifecycle, Reason
from biomarker.fhir.links import results_named_in
from biomarker.fhir.provenance import Trail
from biomarker.fhir.stored import own_code
from biomarker.fhir.writeback import Changes, Ledger
from biomarker.value import Json

_WITHDRAWN = ("result-retracted", "result-deleted", "result-reassigned")


def plan_writeback(
    report: Report,
    drafts: Sequence[Draft],
    stored: Iterable[Json],
    *,
    now: datetime,
    deleted: Collection[str] = (),
    lost: Mapping[str, Reason] | None = None,
) -> Changes:
    """`stored` holds every standing impression and issue, any other that a draft names, and those on retracted results.

    The standing ones must have been read before the record was, or a result that is merely new would seem to be gone.
    `deleted` names resources of ours. `lost` says what became of `vanished_results`, where the server told.
    """
    lost = lost or {}
    unlinkable = {*deleted, *(result for result, reason in lost.items() if reason == "result-deleted")}
    return _Planner(report, drafts, stored, now, unlinkable, lost).plan()


def vanished_results(report: Report, drafts: Sequence[Draft], stored: Iterable[Json]) -> set[str]:
    """The results that the analysis's stored resources refer to, and that the record no longer has."""
    if report.audit.filtered or report.audit.unread:
        return set()
    cited = results_named_in([each for each in stored if read.kind(each) or own_code(each) == acceptance.KIND])
    # Nearly all are cited again or have become history, which spares a walk through the whole report.
    doubtful = cited - results_named_in([draft.content for draft in drafts]) if cited else cited
    doubtful = doubtful.difference(*(analysis.history for analysis in report.analyses))
    return doubtful - named_in([report.analyses, report.skipped]) if doubtful else doubtful


class _Planner(Ledger):
    def __init__(
        self,
        report: Report,
        drafts: Sequence[Draft],
        stored: Iterable[Json],
        now: datetime,
        deleted: Collection[str],
        lost: Mapping[str, Reason],
    ) -> None:
        self.report = report
        self.drafts = drafts
        self.time = now
        self.lost = lost
        is_past = report.as_of is not None and report.as_of < now.date()
        super().__init__(origin(report), stored, now, deleted, past=is_past)
        self.unconfirmed = Unconfirmed(report, self.stored.values())
        self.skipped: dict[str, set[str]] = defaultdict(set)
        for entry in report.skipped:
            self.skipped[entry.code].add(entry.reference)
        self.current: dict[str | None, list[Json]] = defaultdict(list)
        for resource in self.stored.values():
            if read.kind(resource) in ("biomarker", "overview") and lifecycle.stands(resource):
                self.current[read.topic(resource)].append(resource)
        # The draft that is current once this plan is carried out, by topic.
        self.successors: dict[str | None, Draft] = {}

        left_out = self.skipped["after_as_of"]
        behind = any(read.sources(resource) & left_out for group in self.current.values() for resource in group)
        self.past = self.past or behind
        self.outdated = self.past and bool(left_out)
        self.complete = not (self.past or report.audit.filtered or report.audit.unread)

    def plan(self) -> Changes:
        if _is_about_the_future(self.report, self.time):
            for draft in self.drafts:
                self.hold(draft)
            return self.changes
        for draft in self.drafts:
            if not draft.is_issue:
                self.place_impression(draft)
        standing = {draft.reference for draft in self.successors.values()}
        brings_news = any(not self.stands(reference) for reference in standing)
        episodes = Episodes(self, self.report, self.drafts, self.withdrawn(), now=self.time, complete=self.complete)
        placed = {draft.reference: draft for draft in self.drafts}
        for draft in self.drafts:
            if not draft.is_issue:
                continue
            if self.is_history(draft, standing, brings_news=brings_news):
                self.hold(draft)
            elif read.is_problem_issue(draft.content):
                placed[draft.reference] = episodes.place(draft)
            else:
                self.place_gap(draft)
        wanted = [*placed.values(), *episodes.place_ongoing()]
        for resource in self.unwanted(wanted):
            if read.is_problem_issue(resource):
                episodes.retire(resource)
            elif read.kind(resource):
                self.retire(resource)
            elif own_code(resource) == acceptance.KIND:
                self.retract_if_unfounded(resource)
        self.carry_labels(wanted)
        # The caller knows a problem's issue by its draft, whatever id it is stored under.
        held = self.changes.results
        self.changes.results = {name: held[each.reference] for name, each in placed.items() if each.reference in held}
        return self.changes

    def _write(self, resource: Json, trail: Trail) -> Json:
        # Nobody is paged about a patient who has died.
        if self.report.demographics.deceased:
            return super()._write(lifecycle.without_alert(resource), trail)
        return super()._write(with_alert_if_due(resource, self.stored.get(reference_to(resource))), trail)

    def withdrawn(self) -> dict[str, Reason]:
        corrected: dict[str, Reason] = dict.fromkeys(self.skipped["superseded"], "result-corrected")
        retracted: dict[str, Reason] = dict.fromkeys(self.skipped["retracted"], "result-retracted")
        return {**corrected, **retracted, **self.lost}

    def made_from(self, resource: Json) -> object:
        """An overview or an issue may name conditions and drugs that it has no link to."""
        if read.kind(resource) == "overview":
            return resource, [name for name in self.origin.labels if not name.startswith("Observation/")]
        if own_code(resource) == acceptance.KIND:
            # The model that suggested it read the whole record.
            return list(self.origin.labels)
        if resource["resourceType"] == "DetectedIssue":
            return resource, [self.impressions_of[source] for source in read.sources(resource)]
        return resource

    @cached_property
    def impressions_of(self) -> dict[str, list[Json]]:
        """The stored impressions of each result."""
        found = defaultdict(list)
        for resource in self.stored.values():
            for source in read.sources(resource) if read.kind(resource) == "biomarker" else ():
                found[source].append(resource)
        return found

    def place_impression(self, draft: Draft) -> None:
        topic = read.topic(draft.content)
        if topic is None and self.report.audit.filtered:
            return
        rivals = [resource for resource in self.current[topic] if reference_to(resource) != draft.reference]
        newest = self.complete or not (self.outdated or any(self.outranks(rival, draft) for rival in rivals))
        if newest:
            self.successors[topic] = draft
            self.place(draft, previous=self.previous(draft, rivals))
        elif draft.reference in self.stored or draft.reference in self.deleted:
            self.hold(draft)
        else:
            history = lifecycle.sealed(draft.content | {"date": self.now})
            reason: Reason = "past-date" if self.outdated else "later-result"
            self.write_draft(draft, lifecycle.moved(history, "superseded", reason, self.now), draft.trail)

    def outranks(self, rival: Json, draft: Draft) -> bool:
        """A later result outranks the draft, unless the analysis has set it aside for a laboratory's alarm."""
        set_aside = {each.later for each in self.report.analyses if each.triage in ("urgent", "critical")}
        # A call for an old report sets every later result aside, whoever it came from.
        is_less_sure = not self.report.audit.filtered or is_unconfirmed(rival)
        return _is_later(rival, draft.content) and not (is_less_sure and read.sources(rival) & set_aside)

    def previous(self, draft: Draft, rivals: list[Json]) -> Json | None:
        """A link is made once, and only backwards in time, so that the chain never becomes a ring."""
        existing = self.stored.get(draft.reference)
        if existing and "previous" in existing:
            return dict(existing["previous"])
        for rival in sorted(rivals, key=lambda rival: (read.collected(rival), rival["id"]), reverse=True):
            if existing:
                if read.collected(rival) < read.collected(draft.content) and not self.is_retracted(rival):
                    return {"reference": reference_to(rival)}
            elif self.is_retracted(rival):
                return rival.get("previous")
            elif not _is_later(rival, draft.content):
                return {"reference": reference_to(rival)}
        return None

    def is_history(self, issue: Draft, standing: set[str], *, brings_news: bool) -> bool:
        """Whether it is raised by results that are no longer the newest, or by a call about the past that adds none."""
        from_history = self.outdated or bool(issue.raised_by and not standing.intersection(issue.raised_by))
        return from_history or (self.past and not brings_news)

    def place_gap(self, draft: Draft) -> None:
        existing = self.stored.get(draft.reference)
        reopens = existing is not None and not lifecycle.stands(existing)
        # A gap may be no more than what a partial read failed to see.
        if reopens and (self.past or self.report.audit.unread):
            self.hold(draft)
        elif existing and self.report.audit.filtered and not reopens:
            # The stored gap is merged over all biomarkers, and this one over only some.
            self.changes.results[draft.reference] = existing
        else:
            self.place(draft)

    def retire(self, resource: Json) -> None:
        """Deals with an impression or gap of ours that the report does not call for."""
        is_impression = resource["resourceType"] == "ClinicalImpression"
        successor = self.successor_of(resource)
        reason = self.why_retired(resource, successor)
        stands = lifecycle.stands(resource)
        void = reason in _WITHDRAWN
        if void and self.complete:
            if lifecycle.lifecycle(resource) != "retracted":
                self.end(resource, "retracted", reason)
        elif stands and not (is_impression or void) and self.unconfirmed.would_close(resource):
            self.changes.left["unconfirmed"].append(reference_to(resource))
        elif stands and (self.complete or (is_impression and successor)):
            self.end(resource, ENDED[resource["resourceType"]], reason)
        elif stands and (void or successor):
            self.changes.left["withheld"].append(reference_to(resource))

    def retract_if_unfounded(self, accepted: Json) -> None:
        """An accepted suggestion outlasts later results, but not the withdrawal of one that spoke for it."""
        withdrawn = self.withdrawn()
        fallen = sorted(results_named_in(accepted) & withdrawn.keys())
        if fallen and self.complete and lifecycle.stands(accepted):
            self.move(accepted, "retracted", withdrawn[fallen[0]], fallen)

    def why_retired(self, resource: Json, successor: Draft | None) -> Reason:
        if read.rests_on(resource, self.lost.keys()):
            return min(self.lost[result] for result in named_in(resource) & self.lost.keys())
        if self.is_retracted(resource):
            return "result-retracted"
        sources = read.sources(resource)
        if read.kind(resource) == "missing-data":
            return "no-longer-found"
        if sources & self.skipped["superseded"]:
            return "result-corrected"
        if successor is None:
            return "test-identified" if self.is_analysed_as_another_test(resource) else "no-longer-found"
        if sources and sources == read.sources(successor.content):
            corrected = read.reported_value(resource) != read.reported_value(successor.content)
            return "result-corrected" if corrected else "no-longer-found"
        return "later-result" if read.collected(resource) < read.collected(successor.content) else "no-longer-found"

    def is_analysed_as_another_test(self, resource: Json) -> bool:
        """As when a result under a local code comes to be known by its name, or through a ConceptMap."""
        result = read.sources(resource), read.reported_value(resource)
        others = (draft.content for draft in self.successors.values())
        return bool(result[0]) and any((read.sources(each), read.reported_value(each)) == result for each in others)

    def is_retracted(self, resource: Json) -> bool:
        # An overview that lists a cancelled result is only replaced, since the result is there to say so itself.
        cancelled = set() if read.kind(resource) == "overview" else self.skipped["retracted"]
        return read.rests_on(resource, self.lost.keys() | cancelled)

    def successor_of(self, resource: Json) -> Draft | None:
        return None if read.kind(resource) == "missing-data" else self.successors.get(read.topic(resource))

    def end(self, resource: Json, to: Lifecycle, reason: Reason) -> None:
        successor = self.successor_of(resource)
        withdrawn = read.sources(resource) & self.skipped["retracted"]
        self.move(resource, to, reason, sorted(withdrawn | (read.sources(successor.content) if successor else set())))


def _is_about_the_future(report: Report, now: datetime) -> bool:
    """Today's alarms would look lapsed on a day to come. That is not so where the record's own dates are shifted."""
    # In some time zone it is tomorrow already.
    tomorrow = now.date() + timedelta(1)
    if report.as_of is None or report.as_of <= tomorrow:
        return False
    days = [moment(analysis.result.effective).date() for analysis in report.analyses if analysis.result.effective]
    return not days or min(days) <= tomorrow


def _is_later(impression: Json, content: Json) -> bool:
    """A result is never later than its own correction, even if that moved its date."""
    same_result = bool(read.sources(impression)) and read.sources(impression) == read.sources(content)
    return not same_result and read.collected(impression) > read.collected(content)
