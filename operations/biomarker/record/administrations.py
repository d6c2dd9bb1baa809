"""MedicationAdministrations to the doses that were given."""

import re
from collections.abc import Callable
from functools import cache, partial

from msgspec import Struct

from biomarker.measures.moments import Moment, parse_moment
from biomarker.record.codes import CodeMap, codes, labels
from biomarker.record.dosages import read_given
from biomarker.record.entries import Entry
from biomarker.record.fields import child, number, remembering, text, timed
from biomarker.record.medications import DrugReader, Identity, Prescribed, Product, route_name, start_of_effect
from biomarker.record.model import Episode, Instruction, Patient
from biomarker.record.reading import Targets
from biomarker.record.shapes import DrugUse

NEVER_GIVEN = ("not-done", "entered-in-error")
# Some hospitals chart a missed dose as completed, and say so in its method.
SAYS_NOT_GIVEN = re.compile(r"\b(not (given|administered|applied)|hold|held|refused|missed|omitted|stopped)\b", re.I)
# The next dose is seldom further off, so a drug counts as in force for this long after each.
DAYS_A_DOSE_ACTS = 1.0
# An infusion that nobody closed does not run for ever.
LONGEST_OPEN_INFUSION = 7.0


class Dose(Struct, frozen=True, gc=False, cache_hash=True):
    # As it was written.
    route: str
    instruction: Instruction


class Given(Struct, frozen=True, gc=False):
    """A dose whose drug has still to be looked up."""

    reference: str
    product: Product
    request: str | None
    dose: Dose
    since: Moment
    end: float


class AdministrationReader(DrugReader):
    def __init__(self, code_map: CodeMap, targets: Targets) -> None:
        super().__init__(code_map, targets)
        self._dosage = remembering(_read_dosage)
        # An order's doses differ in little but their times.
        self._with_order = cache(partial(_with_order, targets, self.identify))

    def read(self, entry: Entry, fields: DrugUse) -> Given | None:
        resource = entry.resource
        status, since = text(fields.status), timed(resource, "effective")
        dosage, product = self._dosage(fields.dosage), self.product_of(entry, fields)
        if status in NEVER_GIVEN or not since or not dosage or not product:
            return None
        ended = parse_moment(fields.effective_period.end)
        end = (ended or since).end + DAYS_A_DOSE_ACTS
        if status == "in-progress" and not ended:
            end += LONGEST_OPEN_INFUSION
        return Given(entry.reference, product, entry.follow(fields.request), dosage, since, end)

    def finish(self, draft: Given, patient: Patient) -> Episode:
        codings, names, systemic, instructions = self._with_order(draft.product, draft.request, draft.dose)
        return Episode(
            draft.reference, codings, names, start_of_effect(draft.since), draft.end, draft.since, systemic=systemic,
            end_assumed=True, instructions=instructions, given=True, order=draft.request,
        )  # fmt: skip


def _with_order(
    targets: Targets, identify: Callable[[Product, str], Identity], product: Product, request: str | None, dose: Dose
) -> tuple[*Identity, tuple[Instruction, ...]]:
    """Many doses name their drug by a local code alone, and leave its name and route to the order."""
    route, instruction = dose.route, dose.instruction
    if order := targets.find(request, Prescribed):
        product, route = _joined(product, order.product), route or order.route
        if order.instructions and not instruction.sig.route:
            instruction = Instruction(instruction.sig._replace(route=order.instructions[0].sig.route))
    return *identify(product, route), (instruction,)


def _read_dosage(element: object) -> Dose | None:
    """None if nothing was given."""
    dosage = child(element)
    method = child(dosage.get("method"))
    is_withheld = any(map(SAYS_NOT_GIVEN.search, (*labels(method), *codes(method))))
    if is_withheld or number(child(dosage.get("dose")).get("value")) == 0:
        return None
    return Dose(route_name(dosage.get("route")), read_given(dosage))


def _joined(given: Product, ordered: Product) -> Product:
    return Product(given.codings + ordered.codings, given.names + ordered.names, given.parts + ordered.parts)
