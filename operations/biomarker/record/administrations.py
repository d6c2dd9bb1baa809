"""MedicationAdministrations to the doses that were given."""

import re
from typing import NamedTuple

from biomarker.measures.moments import parse_moment
from biomarker.record.codes import codes, labels
from biomarker.record.dosages import read_given
from biomarker.record.entries import Entry
from biomarker.record.fields import child, number, remembering, text, timed
from biomarker.record.medications import DrugReader, Period, Prescribed, Product, route_name, start_of_effect
from biomarker.record.model import Episode, Instruction, Patient
from biomarker.record.shapes import DrugUse

NEVER_GIVEN = ("not-done", "entered-in-error")
# Some hospitals chart a missed dose as completed, and say so in its method.
SAYS_NOT_GIVEN = re.compile(r"\b(not (given|administered|applied)|hold|held|refused|missed|omitted|stopped)\b", re.I)
# The next dose is seldom further off, so a drug counts as in force for this long after each.
DAYS_A_DOSE_ACTS = 1.0
# An infusion that nobody closed does not run for ever.
LONGEST_OPEN_INFUSION = 7.0


class Given(NamedTuple):
    """A dose whose drug has still to be looked up."""

    reference: str
    product: Product
    request: str | None
    route: str
    instruction: Instruction
    period: Period


class AdministrationReader(DrugReader):
    def read(self, entry: Entry, fields: DrugUse) -> Given | None:
        resource = entry.resource
        status, since = text(fields.status), timed(resource, "effective")
        dosage, product = _read_dosage(fields.dosage), self.product_of(entry, fields)
        if status in NEVER_GIVEN or not since or not dosage or not product:
            return None
        ended = parse_moment(fields.effective_period.end)
        end = (ended or since).end + DAYS_A_DOSE_ACTS
        if status == "in-progress" and not ended:
            end += LONGEST_OPEN_INFUSION
        request = entry.target(resource.get("request"))
        return Given(entry.reference, product, request, *dosage, Period(since, start_of_effect(since), end))

    def finish(self, draft: Given, patient: Patient) -> Episode:
        reference, product, request, route, instruction, period = draft
        order = self.targets.find(request, Prescribed)
        if order:
            # Many name their drug by a local code alone, and leave its name and route to the order.
            product, route = _joined(product, order.product), route or order.route
            if order.instructions and not instruction.sig.route:
                instruction = Instruction(instruction.sig._replace(route=order.instructions[0].sig.route))
        codings, names, systemic = self.identify(product, route)
        return Episode(
            reference, codings, names, period.start, period.end, period.since, systemic=systemic, end_assumed=True,
            instructions=(instruction,), given=True, order=request,
        )  # fmt: skip


@remembering
def _read_dosage(element: object) -> tuple[str, Instruction] | None:
    """The route as written, and the dose. None if nothing was given."""
    dosage = child(element)
    method = child(dosage.get("method"))
    is_withheld = any(map(SAYS_NOT_GIVEN.search, (*labels(method), *codes(method))))
    if is_withheld or number(child(dosage.get("dose")).get("value")) == 0:
        return None
    return route_name(dosage.get("route")), read_given(dosage)


def _joined(given: Product, ordered: Product) -> Product:
    return Product(given.codings + ordered.codings, given.names + ordered.names, given.parts + ordered.parts)
