"""What must hold for any record."""

import copy
import json
import random
from decimal import Decimal

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from biomarker import RecordError, Report, analyze, load_knowledge
from library.builders import TODAY, bundle, condition, lab, limits, order, patient, potassium, report_on, statement

KNOWLEDGE = load_knowledge()
RANK = {"normal": 0, "watch": 1, "urgent": 2, "critical": 3}
MEASURED = {key: entry for key, entry in KNOWLEDGE.biomarkers.items() if entry.loinc and entry.unit and entry.ranges}
COMMON = sorted(key for key, entry in MEASURED.items() if len(entry.links) >= 12)
DRUGS = ["lisinopril", "furosemide", "metformin", "atorvastatin", "prednisone", "amiodarone", "omeprazole"]
CONDITIONS = ["N18.4", "E11.9", "I50.9", "K74.60", "D50.9", "E03.9"]
seeded = settings(derandomize=True, deadline=None, max_examples=60, database=None)


def result(key, value, unit=None, **fields):
    return lab(next(iter(MEASURED[key].loinc)), value, unit or MEASURED[key].unit, **fields)


def typical(key):
    figure = MEASURED[key].ranges[0]
    return ((figure.low or 0) + (figure.high or 2 * (figure.low or 1))) / 2


@st.composite
def records(draw):
    """Values have three digits, as laboratories report them."""
    values = st.tuples(
        st.sampled_from(COMMON), st.floats(0.4, 2.5), st.sampled_from(["2026-06-29", "2026-06-25", "2025-09-01"])
    )
    drawn = draw(st.lists(values, min_size=1, max_size=25, unique_by=lambda each: (each[0], each[2])))
    context = [
        *map(order, draw(st.sets(st.sampled_from(DRUGS)))),
        *map(condition, draw(st.sets(st.sampled_from(CONDITIONS)))),
    ]
    return [(key, float(f"{typical(key) * factor:.3g}"), when) for key, factor, when in drawn], context


def verdicts(report):
    return {
        each.biomarker.key: (
            each.status,
            each.triage,
            each.in_context_status,
            {item.key for item in each.missing_context},
        )
        for each in report.analyses
    }


@seeded
@given(records(), st.randoms(use_true_random=False))
def test_entry_order_changes_nothing_and_duplicates_change_no_verdict(record, generator):
    values, context = record
    results = [result(key, value, when=when) for key, value, when in values]
    shuffled = generator.sample([*results, *context], len(results) + len(context))
    expected = report_on(*results, *context)
    assert report_on(*shuffled) == expected
    assert verdicts(report_on(*shuffled, *(each | {"id": f"copy-{each['id']}"} for each in results))) == verdicts(
        expected
    )


@seeded
@given(records())
def test_a_report_is_what_its_json_reads_back_as(record):
    """Its most frequent parts are made without validation."""
    values, context = record
    report = report_on(*(result(key, value, when=when) for key, value, when in values), *context)
    assert Report.model_validate_json(report.model_dump_json(by_alias=True)) == report


@pytest.mark.parametrize(
    "misshapen",
    [
        {"identifier": {"value": 7}},
        {"meta": [], "specimen": "tube 4", "issued": 20260629},
        {"valueQuantity": [{"value": "7.1", "unit": "mmol/L", "code": {}}]},
        {"valueQuantity": {"value": Decimal("7.1"), "unit": "mmol/L", "comparator": 0}, "\ud800": None},
    ],
)
def test_a_misshapen_field_costs_neither_the_value_nor_its_alarm(misshapen):
    (analysis,) = report_on(potassium(7.1) | misshapen).analyses
    assert (analysis.result.value, analysis.result.unit, analysis.triage) == (7.1, "mmol/L", "critical")


@seeded
@given(records())
def test_the_unit_system_changes_no_verdict(record):
    values, context = record

    def in_si(key, value, when):
        unit = MEASURED[key].si_unit or MEASURED[key].unit
        return result(key, KNOWLEDGE.converters[key].convert(value, MEASURED[key].unit, unit), unit, when=when)

    conventional = report_on(*(result(key, value, when=when) for key, value, when in values), *context)
    assert verdicts(report_on(*(in_si(*each) for each in values), *context)) == verdicts(conventional)


@pytest.mark.parametrize("key", MEASURED)
def test_a_more_extreme_value_never_lowers_the_triage(key):
    for born, context in (
        ("1960-01-01", [*map(order, DRUGS), *map(condition, CONDITIONS)]),
        ("1990-01-01", []),
        ("2020-01-01", []),
    ):
        ladder = []
        for step in range(-14, 15, 1 if key in COMMON else 2):
            value = typical(key) * 1.03 ** (step * abs(step)) if typical(key) else step * abs(step) / 4
            [analysis] = [
                each
                for each in report_on(result(key, value), *context, who=patient(born=born)).analyses
                if each.observation
            ]
            ladder.append((RANK[analysis.triage], value))
        ranks = [rank for rank, _ in ladder]
        calmest = ranks.index(min(ranks))
        assert ranks == sorted(ranks[:calmest], reverse=True) + sorted(ranks[calmest:]), (born, ladder)


JUNK = [
    None,
    True,
    0,
    -1,
    1e308,
    10**400,
    float("nan"),
    "",
    " ",
    "x",
    "9" * 500,
    "\ud800",
    "0001-01-01T00:00:00+14:00",
    "9999-12-31",
    "#",
    "{0}",
    [],
    [None],
    [[]],
    {},
    {"a": {}},
    [{}],
]


def paths(value, path=()):
    yield path
    if isinstance(value, (dict, list)):
        for step, inner in value.items() if isinstance(value, dict) else enumerate(value):
            yield from paths(inner, (*path, step))


def test_junk_in_any_field_gives_a_report_or_a_clear_refusal():
    timing = [{"timing": {"repeat": {"boundsDuration": {"value": 300, "code": "d"}}}, "route": {"text": "oral"}}]
    aged = limits(
        0.5,
        1.1,
        "mg/dL",
        age={"low": {"value": 18, "code": "a"}},
        appliesTo=[{"text": "Female"}],
        type={"text": "normal"},
    )
    sound = bundle(
        patient(identifier=[{"value": "1"}], deceasedBoolean=False),
        potassium(
            note=[{"text": "hemolyzed"}], interpretation=[{"text": "H"}], meta={"versionId": "1"}, issued="2026-06-29"
        ),
        potassium(None, when="2026-01-01", valueString="4.1 mmol/L", specimen={"reference": "Specimen/s"}),
        lab("2160-0", 1.9, "mg/dL", referenceRange=[aged]),
        lab("2160-0", 0.9, "mg/dL", when="2025-01-01"),
        condition("N18.4", onset=None, onsetAge={"value": 40, "code": "a"}, recordedDate="2020"),
        order("lisinopril", dosageInstruction=timing, dispenseRequest={"validityPeriod": {"end": "2027"}}),
        statement("spironolactone", effectivePeriod={"start": "2026-01"}, dateAsserted="2026-02-01"),
    )
    generator, reports = random.Random(1), 0
    for *parents, last in list(paths(sound))[1:]:
        for junk in generator.sample(JUNK, 8):
            record = target = copy.deepcopy(sound)
            for step in parents:
                target = target[step]
            target[last] = junk
            try:
                json.loads(analyze(record, as_of=generator.choice([TODAY, None])).model_dump_json())
                reports += 1
            except RecordError:
                assert len(parents) < 3 or "subject" in parents or last in ("id", "resourceType", "subject")
    assert reports > 1000
