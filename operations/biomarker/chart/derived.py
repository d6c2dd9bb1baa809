"""Values that we calculate where the laboratory did not, from inputs taken close together."""

from collections.abc import Callable
from typing import NamedTuple

from msgspec import structs

from biomarker.chart.chart import Chart
from biomarker.chart.citations import cite
from biomarker.chart.comparisons import has_moved
from biomarker.chart.series import Reading, Series, measure
from biomarker.chart.values import Derivation
from biomarker.measures import formulas
from biomarker.measures.moments import YEAR
from biomarker.measures.values import Amount
from biomarker.record.codes import LOINC, Coding, Concept
from biomarker.record.model import Result

END_STAGE = "end-stage-kidney-disease"
SAME_DRAW = 1 / 24
SAME_DAY = 1.0
HEIGHT_LASTS = YEAR / 2
NITROGEN_IN_UREA = 28.014 / 60.055
# A creatinine that moved within so many days, by so many mg/dL or by such a ratio, is not in a steady state.
ACUTE_CHANGES = ((2.0, 0.3, None), (7.0, None, 1.5))
VOID_FIB_4 = (
    "aplastic-anaemia", "acute-leukaemia", "myelodysplastic-syndrome", "myeloproliferative-neoplasm", "asplenia",
    "immune-thrombocytopenia", "thrombotic-microangiopathy", "disseminated-intravascular-coagulation", "sepsis",
    "acute-viral-hepatitis", "rhabdomyolysis", "myositis", "myocardial-infarction",
)  # fmt: skip


class Draw(NamedTuple):
    chart: Chart
    inputs: tuple[Reading, ...]

    @property
    def values(self) -> dict[str, float]:
        """By the names that the formulas have for their tests."""
        return {each.key.replace("-", "_"): each.amount.value for each in self.inputs if each.amount}

    @property
    def years(self) -> float | None:
        age = self.chart.circumstances(self.inputs[0]).age
        return None if age is None else (age + 1) // YEAR

    def has(self, condition: str) -> bool:
        return self.chart.exposures.is_in_force("condition", condition, self.inputs[0].at)

    def times_limit(self, test: str) -> float | None:
        return self.chart.times_upper_limit(next(each for each in self.inputs if each.key == test))


class Formula(NamedTuple):
    name: str
    source: str
    loinc: str | None
    inputs: tuple[str, ...]
    compute: Callable[[Draw], float | None]
    within: float = SAME_DAY


def _plain(function: Callable[..., float | None]) -> Callable[[Draw], float | None]:
    return lambda draw: function(**draw.values)


def _is_steady(draw: Draw) -> bool:
    """Creatinine estimates filtration only in a steady state, and not in pregnancy or on dialysis."""
    creatinine = draw.inputs[0]
    who = draw.chart.circumstances(creatinine)
    # A presumption must not take away the estimate, and with it an alarm.
    is_presumed = draw.chart.exposures.is_presumed("condition", END_STAGE, creatinine.at)
    if (who.pregnant and not who.pregnancy_presumed) or (draw.has(END_STAGE) and not is_presumed):
        return False
    readings = draw.chart.usable(creatinine.key)
    return not any(has_moved(readings, creatinine, sign, *change) for sign in (1, -1) for change in ACUTE_CHANGES)


def _ckd_epi(draw: Draw) -> float | None:
    sex, years = draw.chart.record.patient.sex, draw.years
    if not sex or years is None or not _is_steady(draw):
        return None
    return formulas.egfr_ckd_epi_2021(**draw.values, age_years=years, female=sex == "female")


def _schwartz(draw: Draw) -> float | None:
    drawn, years = draw.inputs[0].at.start, draw.years
    if years is None or years >= 18:
        return None
    heights = draw.chart.vitals.of("height")
    days, height = min(((abs(each.at.start - drawn), each.value) for each in heights), default=(YEAR, 0))
    is_valid = days <= HEIGHT_LASTS and _is_steady(draw)
    return formulas.egfr_bedside_schwartz(**draw.values, age_years=years, height_cm=height) if is_valid else None


def _fib_4(draw: Draw) -> float | None:
    """Meant for chronic liver disease: it misleads in the well, in acute injury and when the marrow is failing."""
    raised = max(draw.times_limit("ast") or 0, draw.times_limit("alt") or 0)
    is_valid = (raised > 1 or draw.has("liver-disease")) and raised <= 10 and not draw.has("pregnancy")
    is_valid = is_valid and (draw.values["platelets"] >= 50 or draw.has("liver-disease")) and not _has_other_cause(draw)
    return formulas.fib_4(age_years=draw.years, **draw.values) if is_valid and draw.years else None


def _has_other_cause(draw: Draw) -> bool:
    """Whether something other than a scarred liver may be moving AST or the platelets."""
    chart, ast = draw.chart, draw.inputs[0]
    if chart.is_in_hospital(ast.at) or chart.exposures.is_in_force("medication", "cytotoxic-chemotherapy", ast.at):
        return True
    kinase = chart.near("creatine-kinase", ast, SAME_DAY)
    is_from_muscle = kinase is not None and (chart.times_upper_limit(kinase) or 0) >= 4
    return is_from_muscle or any(map(draw.has, VOID_FIB_4))


def _r_ratio(draw: Draw) -> float | None:
    alt, alp = draw.times_limit("alt"), draw.times_limit("alp")
    # Growing bone and the placenta make alkaline phosphatase too.
    is_from_liver = (draw.years or 0) >= 18 and not draw.has("pregnancy")
    return formulas.r_ratio(alt_times_limit=alt, alp_times_limit=alp) if alt and alp and is_from_liver else None


def _homa_ir(draw: Draw) -> float | None:
    fasting = any(draw.chart.circumstances(reading).fasting for reading in draw.inputs)
    injected = draw.chart.exposures.is_in_force("medication", "insulins", draw.inputs[0].at)
    return formulas.homa_ir(**draw.values) if fasting and not injected else None


def _average_glucose(draw: Draw) -> float | None:
    """It only restates HbA1c, in the unit that people with diabetes read on their meter."""
    return formulas.estimated_average_glucose(**draw.values) if draw.has("diabetes-mellitus") else None


def _osmolal_gap(*solutes: str) -> Formula:
    """Urea counts for its nitrogen, so that either way of reporting it gives the same gap."""

    def gap(
        *, osmolality: float, urea_nitrogen: float = 0, urea: float = 0, ethanol: float = 0, **others: float
    ) -> float:
        calculated = formulas.osmolality(**others, urea_nitrogen=urea_nitrogen + urea * NITROGEN_IN_UREA)
        return formulas.osmolal_gap(measured=osmolality, calculated=calculated, ethanol=ethanol)

    name = "measured − calculated osmolality" + (", allowing for ethanol" if "ethanol" in solutes else "")
    inputs = ("osmolality", "sodium", "glucose", *solutes)
    return Formula(name, "krasowski-toxic-alcohols-2012", "33264-3", inputs, _plain(gap), SAME_DRAW)


IONS = ("sodium", "chloride", "bicarbonate")
LIPIDS = ("total-cholesterol", "hdl-cholesterol", "triglycerides")
# For each biomarker, the first formula that is valid for a draw is used.
FORMULAS: dict[str, tuple[Formula, ...]] = {
    "egfr": (
        Formula("CKD-EPI 2021", "ckd-epi-2021", "98979-8", ("creatinine",), _ckd_epi),
        Formula("bedside Schwartz", "schwartz-2009", "50384-7", ("creatinine",), _schwartz),
    ),
    "corrected-calcium": (
        Formula("Payne", "payne-1973", None, ("calcium", "albumin"), _plain(formulas.corrected_calcium)),
    ),
    "anion-gap": (Formula("Na − Cl − HCO₃", "kraut-2007", None, IONS, _plain(formulas.anion_gap), SAME_DRAW),),
    "ldl-cholesterol": (
        Formula("Friedewald", "friedewald-1972", "13457-7", LIPIDS, _plain(formulas.ldl_friedewald)),
        Formula("Sampson", "sampson-2020", "13457-7", LIPIDS, _plain(formulas.ldl_sampson)),
    ),
    "non-hdl-cholesterol": (
        Formula("total − HDL", "acc-aha-cholesterol-2018", "43396-1", LIPIDS[:2], _plain(formulas.non_hdl_cholesterol)),
    ),
    "transferrin-saturation": (
        Formula("iron ÷ TIBC", "bsg-ida-2021", "2502-3", ("iron", "tibc"), _plain(formulas.transferrin_saturation)),
    ),
    "fib-4": (Formula("FIB-4", "fib4-2006", "98488-0", ("ast", "alt", "platelets"), _fib_4, 30),),
    "r-ratio": (Formula("ALT ÷ ALP, in upper limits", "acg-liver-2017", None, ("alt", "alp"), _r_ratio),),
    "homa-ir": (Formula("HOMA", "homa-1985", "47214-2", ("insulin", "glucose"), _homa_ir, SAME_DRAW),),
    "calculated-osmolality": (
        Formula(
            "2 Na + glucose + urea",
            "calculated-osmolality",
            "18182-6",
            ("sodium", "glucose", "urea-nitrogen"),
            _plain(formulas.osmolality),
            SAME_DRAW,
        ),
    ),
    "osmolal-gap": (
        _osmolal_gap("urea-nitrogen", "ethanol"),
        _osmolal_gap("urea", "ethanol"),
        _osmolal_gap("urea-nitrogen"),
        _osmolal_gap("urea"),
    ),
    "estimated-average-glucose": (Formula("ADAG", "adag-2008", "27353-2", ("hba1c",), _average_glucose),),
}
# Chronic kidney disease is staged on a run of values; the others need only the newest few for a trend.
DRAWS = {"egfr": 400}
USUAL_DRAWS = 2


def add_derived(chart: Chart) -> None:
    """Only from the newest result of a formula's first input, so that an old value is never presented as the latest."""
    for key, choices in FORMULAS.items():
        entry, anchors = chart.knowledge.biomarkers.get(key), chart.usable(choices[0].inputs[0])
        if not entry or not anchors or anchors[-1] is not chart.series[anchors[-1].key].newest:
            continue
        derived = []
        last_of_day = list({anchor.at.day: anchor for anchor in anchors}.values())
        for anchor in reversed(last_of_day[-DRAWS.get(key, USUAL_DRAWS) :]):
            if chart.near(key, anchor, SAME_DAY):
                continue
            reading = next(filter(None, (_derive(chart, key, formula, anchor) for formula in choices)), None)
            if not reading and anchor is anchors[-1]:
                break
            if reading:
                derived.append(reading)
        if derived:
            series = chart.series.get(key) or Series(key, entry, chart.knowledge.converters[key], ())
            # Reported results stay in the series only if some of them can be used.
            kept, unusable = (series.readings, ()) if chart.usable(key) else ((), series.readings)
            readings = sorted((*reversed(derived), *kept), key=lambda reading: reading.at.start)
            chart.add(structs.replace(series, readings=tuple(readings), aside=(*series.aside, *unusable), failed=None))


def _derive(chart: Chart, key: str, formula: Formula, anchor: Reading) -> Reading | None:
    inputs = tuple(filter(None, (chart.near(test, anchor, formula.within) for test in formula.inputs)))
    if len(inputs) < len(formula.inputs) or not all(_is_sound(reading, anchor) for reading in inputs):
        return None
    value = formula.compute(Draw(chart, inputs))
    if value is None:
        return None
    entry, converter = chart.knowledge.biomarkers[key], chart.knowledge.converters[key]
    unit = entry.unit
    if entry.si_unit and _reports_in_si(chart, anchor):
        unit, value = entry.si_unit, converter.convert(value, entry.unit, entry.si_unit) or 0
    loinc = formula.loinc or next(iter(entry.loinc), None)
    result = Result(
        reference=key,
        code=Concept((Coding(LOINC, loinc),) if loinc else (), (entry.name,)),
        status="preliminary" if any(each.result.status == "preliminary" for each in inputs) else "final",
        collected=anchor.result.collected,
        presumed=any(each.result.presumed for each in inputs),
        patient_supplied=any(each.result.patient_supplied for each in inputs),
        amount=Amount(_rounded(value), unit),
    )
    references = tuple(dict.fromkeys(reading.result.reference for reading in inputs))
    derivation = Derivation(formula=formula.name, inputs=references, source=cite(chart.knowledge, formula.source))
    amount, plausible = measure(entry, converter, result.amount)
    return Reading(key, result, result.collected or chart.today, amount, True, derivation) if plausible else None


def _rounded(value: float) -> float:
    if abs(value) >= 15:
        return float(round(value))
    return round(value, 2 if abs(value) < 5 else 1)


def _is_sound(reading: Reading, anchor: Reading) -> bool:
    """A bound is no number, and two results dated only to a month or not at all may be weeks apart."""
    is_dated = reading.result.collected and not reading.at.is_partial and not anchor.at.is_partial
    return bool(reading.amount and reading.amount.is_exact and (reading is anchor or is_dated))


def _reports_in_si(chart: Chart, anchor: Reading) -> bool:
    entry, amount = chart.knowledge.biomarkers[anchor.key], anchor.result.amount
    return bool(amount and amount.unit == entry.si_unit != entry.unit)
