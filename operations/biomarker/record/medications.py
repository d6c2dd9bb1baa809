"""Medication orders and statements to the periods in which the drug was taken."""

import math
import re
from functools import cache, partial

from msgspec import Struct

from biomarker.measures.moments import SECONDS_PER_DAY, Moment, parse_moment
from biomarker.record.codes import CodeMap, Coding, codes, labels
from biomarker.record.dosages import read_instructions
from biomarker.record.entries import Entry
from biomarker.record.fields import child, days, number, objects, remembering, text
from biomarker.record.model import Episode, Instruction, Patient
from biomarker.record.reading import Reader, Targets
from biomarker.record.shapes import DrugUse, Resource
from biomarker.value import Json

ENDED = {"stopped", "completed", "on-hold"}
NOT_SYSTEMIC = re.compile(
    r"\b(topical|cream|ointment|lotion|shampoo|gel|ophth\w*|otic|eye|nasal|intranasal|inhal\w*|actuat|nebs?|nebul\w*|vaginal"
    r"|oint|mdi|diskus|creme|salbe|augentropfen|mouthwash|toothpaste|irrigation)\b",
    re.I,
)
# Not OD or OS, which also mean once daily and by mouth.
LOCAL_ROUTES = {"TP", "IH", "OU", "NU", "BOTH EYES"}
NAMES_AN_ALLERGY = re.compile(r"\b(allerg(y|ic)|intoleran(t|ce)) to\b", re.I)
# What people type into a list of drugs about one that is not being taken.
SAYS_NOT_TAKEN = re.compile(
    r"^\W*(no|not on|not taking|never|off|stop(ped)?|discontinued?|ceased?|hold|held|avoid|declined|refused"
    r"|previous(ly)?|(family )?history of|h/o|consider|allergy|intolerance)[\s:]"
    r"|\b(stopped|discontinued|ceased|on hold|held|declined|refused|not tak(en|ing)|allergy|intolerance)\W*$",
    re.I,
)
WORD = re.compile(r"[A-Za-z]{4}")
SYSTEMIC_ANYWAY = re.compile(r"\b(transdermal|oral|tablet|caps?|capsule|softgel|inject\w*)\b", re.I)
# A list of current drugs is usually taken at the visit that follows the blood test.
DAYS_TAKEN_BEFORE_ASSERTED = 14
DAYS_TAKEN_AFTER_UNKNOWN_STATUS = 180
# An ended order's validity period says when it ended only if it is short, as a hospital's is.
LONGEST_INPATIENT_ORDER = 60
# An order for no more than this, with no refill, is a course even if nobody closed it.
LONGEST_COURSE = 14
MOST_PARTS = 50
LONGEST_NAME = 500

# The codes and names of a product and its parts, and whether it reaches the blood.
Identity = tuple[tuple[Coding, ...], tuple[str, ...], bool]


class Product(Struct, frozen=True, gc=False, cache_hash=True):
    codings: tuple[Coding, ...]
    names: tuple[str, ...]
    # Medications that it is, or is mixed from.
    parts: tuple[str, ...] = ()
    says_not_taken: bool = False


class Period(Struct, frozen=True, gc=False):
    since: Moment | None
    start: float | None
    end: float | None


class Dosing(Struct, frozen=True, gc=False):
    """What the dosages of an order say together. It has an end, or a length in days, only if each of them has."""

    route: str
    instructions: tuple[Instruction, ...]
    since: Moment | None
    end: float | None
    length: float | None


class Prescribed(Struct, frozen=True, gc=False):
    """What an order tells of the doses that are given under it."""

    product: Product
    route: str
    instructions: tuple[Instruction, ...]


class Order(Struct, frozen=True, gc=False):
    """An episode whose drug has still to be looked up."""

    reference: str
    product: Product
    route: str
    # The fields of the episode that follow its names.
    timing: tuple[float | None, float | None, Moment | None, float | None]
    end_assumed: bool
    taken: bool
    ran_out: bool
    instructions: tuple[Instruction, ...]


class MedicationReader(Reader):
    def read(self, entry: Entry, fields: Resource) -> Product:
        resource = entry.resource
        ingredients = [part for part in objects(resource.get("ingredient")) if part.get("isActive") is not False]
        concepts = [child(resource.get("code")), *(child(part.get("itemCodeableConcept")) for part in ingredients)]
        names = [name for concept in concepts for name in _names(concept)]
        if not names:
            # Some pharmacies keep the name only as an identifier.
            named = (each for each in objects(resource.get("identifier")) if "name" in (text(each.get("system")) or ""))
            names = [name for each in named if (name := text(each.get("value")))]
        form = " ".join(labels(child(resource.get("form")))[:1])
        return Product(
            tuple(coding for concept in concepts for coding in self.code_map.translate(concept)),
            tuple(f"{name} {form}".strip() for name in names),
            tuple(target for part in ingredients if (target := entry.target(part.get("itemReference")))),
        )


def _names(concept: Json) -> list[str]:
    """A local code with no display is often the name itself."""
    return labels(concept) or sorted(code for code in codes(concept) if WORD.search(code))


def route_name(route: object) -> str:
    return " ".join(labels(child(route)) or sorted(codes(child(route))))


class DrugReader(Reader):
    """For the resources that name a drug in `medication[x]`."""

    def __init__(self, code_map: CodeMap, targets: Targets) -> None:
        super().__init__(code_map, targets)
        self.identify = cache(partial(_identify, targets))
        self._drug = remembering(partial(_read_drug, code_map))

    def product_of(self, entry: Entry, fields: DrugUse) -> Product | None:
        linked = fields.medication_reference
        return self._drug((fields.medication_codeable_concept, linked and linked.display, entry.follow(linked)))


class OrderReader(DrugReader):
    def __init__(self, code_map: CodeMap, targets: Targets) -> None:
        super().__init__(code_map, targets)
        self._dosing = remembering(_read_dosing)

    def read(self, entry: Entry, fields: DrugUse) -> Order | None:
        """None for a drug that was never started."""
        product = self.product_of(entry, fields)
        if not product:
            return None
        status = (text(fields.status) or "unknown").lower()
        dosing = self._dosing(fields.dosage_instruction or fields.dosage)
        route, instructions = dosing.route, dosing.instructions
        is_request = entry.type == "MedicationRequest"
        period = _ordered_period(fields, status, dosing) if is_request else _stated_period(fields, status)
        # Doses may have been given under an order that was later cancelled.
        self.targets.by_reference[entry.reference] = Prescribed(product, route, instructions)
        if not period:
            return None
        since, start, end = period.since, period.start, period.end
        taken, end_assumed = status != "not-taken", False
        asserted = parse_moment(fields.date_asserted)
        if end is None and status in ENDED and asserted:
            # A report that the drug had been stopped by then overrules an order left active.
            start, taken = asserted.start, False
        elif end is None and status in ENDED:
            end, end_assumed = -math.inf, True
        elif end is None and status == "unknown" and (heard_of := asserted or since):
            end, end_assumed = heard_of.end + DAYS_TAKEN_AFTER_UNKNOWN_STATUS, True
        if end is None and taken and product.says_not_taken:
            return None
        timing = start, end, since, asserted.end if asserted else None
        ran_out = is_request and status not in ("stopped", "on-hold")
        return Order(entry.reference, product, route, timing, end_assumed, taken, ran_out, instructions)

    def finish(self, draft: Order, patient: Patient) -> Episode:
        codings, names, systemic = self.identify(draft.product, draft.route)
        return Episode(
            draft.reference, codings, names, *draft.timing, systemic=systemic, end_assumed=draft.end_assumed,
            taken=draft.taken, ran_out=draft.ran_out, instructions=draft.instructions,
        )  # fmt: skip


def _read_dosing(written: object) -> Dosing:
    dosages = objects(written)
    repeats = [child(child(dosage.get("timing")).get("repeat")) for dosage in dosages]
    bounds = [child(repeat.get("boundsPeriod")) for repeat in repeats]
    starts = [moment for period in bounds if (moment := parse_moment(period.get("start")))]
    ends = [parse_moment(period.get("end")) for period in bounds]
    lengths = [days(child(repeat.get("boundsDuration"))) for repeat in repeats]
    return Dosing(
        route=route_name(dosages[0].get("route")) if dosages else "",
        instructions=read_instructions(dosages),
        since=min(starts, default=None),
        end=max(moment.end for moment in ends if moment) if ends and all(ends) else None,
        length=sum(filter(None, lengths)) if lengths and all(lengths) else None,
    )


def _read_drug(code_map: CodeMap, fields: tuple[object, object, str | None]) -> Product | None:
    concept, display, part = child(fields[0]), text(fields[1]), fields[2]
    names = (*_names(concept), *filter(None, [display]))
    if any(map(NAMES_AN_ALLERGY.search, names)):
        return None
    codings = code_map.translate(concept)
    # A coded product's name is its maker's, and may well end in "Allergy".
    says_not_taken = not codings and not part and any(SAYS_NOT_TAKEN.search(name[:LONGEST_NAME]) for name in names)
    return Product(codings, names, (part,) if part else (), says_not_taken)


def _identify(targets: Targets, ordered: Product, route: str) -> Identity:
    found = [ordered]
    for product in found:
        for reference in product.parts:
            part = targets.find(reference, Product)
            if part and len(found) <= MOST_PARTS and not any(part is known for known in found):
                found.append(part)
    names = tuple(name for product in found for name in product.names)
    is_local = route.upper() in LOCAL_ROUTES or any(
        NOT_SYSTEMIC.search(each) and not SYSTEMIC_ANYWAY.search(each) for each in (route, *names)
    )
    return tuple(coding for product in found for coding in product.codings), names, not is_local


def start_of_effect(since: Moment | None) -> float | None:
    """A drug dated to the day or the moment of a test was prescribed for the result, not taken before it."""
    if not since:
        return None
    return since.start if since.is_partial else since.end + 1 / SECONDS_PER_DAY


def _ordered_period(order: DrugUse, status: str, dosing: Dosing) -> Period | None:
    intent = text(order.intent) or "order"
    reported = order.reported_boolean is True or order.reported_reference is not None
    is_order = intent.endswith("order") or (intent == "plan" and reported)
    if not is_order or order.do_not_perform is True or status in ("cancelled", "entered-in-error", "draft"):
        return None
    validity = order.dispense_request.validity_period
    since = dosing.since or parse_moment(validity.start) or parse_moment(order.authored_on)
    start = start_of_effect(since)
    if dosing.end is not None:
        return Period(since, start, dosing.end)
    if start is not None and dosing.length is not None and status != "stopped":
        return Period(since, start, start + dosing.length)
    valid_to = parse_moment(validity.end) if status != "active" else None
    if valid_to and (status == "completed" or valid_to.end - (start or 0) <= LONGEST_INPATIENT_ORDER):
        return Period(since, start, valid_to.end)
    return Period(since, start, None if start is None else _end_of_supply(order, status, start))


def _end_of_supply(order: DrugUse, status: str, start: float) -> float | None:
    """None unless the order is for a course."""
    supply = days(child(order.dispense_request.expected_supply_duration))
    if not supply:
        return None
    refills = number(order.dispense_request.number_of_repeats_allowed) or 0
    is_short = status == "active" and supply <= LONGEST_COURSE and not refills
    is_a_course = is_short or status == "completed" or "acute" in codes(order.course_of_therapy_type)
    return start + supply * (1 + refills) if is_a_course else None


def _stated_period(statement: DrugUse, status: str) -> Period | None:
    if status in ("entered-in-error", "intended"):
        return None
    period, once = statement.effective_period, parse_moment(statement.effective_date_time)
    if status == "completed" and once:
        return Period(once, once.start, once.end)
    since, ended = once or parse_moment(period.start), parse_moment(period.end)
    start = start_of_effect(since)
    if start is None and not ended and (asserted := parse_moment(statement.date_asserted)):
        start = asserted.start - DAYS_TAKEN_BEFORE_ASSERTED
    return Period(since, start, ended.end if ended else None)
