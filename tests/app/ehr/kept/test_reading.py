"""What a kept copy saves, and what it never shows or hides."""

import json
from datetime import datetime, timedelta

import pytest
from werkzeug import Response

from app.api.operation.charts import Chart
from app.smart.access.labels import NOPAT
from app.web.test_drafts import relayed  # noqa: F401
from library.fhir.records import about, contents, days_ago, name_of, result, value
from support.relay import verdict
from support.tabs import CLINICIAN


@pytest.fixture
def chart(sandbox_stack):
    chart = Chart(sandbox_stack)
    chart.add(*(result(chart.id, "sodium", 140, days) for days in range(1, 40)))
    return chart


def triage(bundle):
    (overview,) = about(contents(bundle, "ClinicalImpression"), "overview")
    return value(overview, "triage")


def rewriting(backend, change):
    """Has the server pass each searchset through `change`."""

    def meddle(request):
        if request.path == "/fhir/Observation":
            page = json.loads(backend.relay.forward(request).data)
            return Response(json.dumps(change(page)), content_type="application/fhir+json")
        return None

    backend.meddle = meddle


def test_a_repeat_reads_nothing_and_a_new_result_is_read_alone(stack, start):
    chart, backend = Chart(stack), start(stack)
    chart.add(*(result(chart.id, "sodium", 140, days) for days in range(1, 40)))
    backend.analyse(chart.id)
    assert len(backend.reads("Observation")) == 39
    first_repeat = backend.analyse(chart.id)
    assert backend.read == []
    assert backend.analyse(chart.id)["entry"] == first_repeat["entry"]
    assert len(backend.relay.requests) == 1

    new = chart.result("potassium", 7.2, days=0)
    assert triage(backend.analyse(chart.id)) == "critical"
    assert backend.reads("Observation") == [name_of(new)]


@pytest.mark.parametrize("operation", ["plan", "monitoring"])
def test_the_other_operations_share_the_copy(chart, start, operation):
    backend, full = start(chart.stack), start(chart.stack, folder="full", keep_records_hours=0)
    backend.analyse(chart.id)
    statuses = [each.call(chart.id, operation=operation, persist=False).status_code for each in (backend, full)]
    assert statuses[0] == statuses[1]
    assert (len(backend.reads("Observation")), len(full.reads("Observation"))) == (0, 39)


@pytest.mark.parametrize("server", ["ours", "plain"])
def test_a_correction_that_is_stamped_before_the_last_call_is_seen(chart, start, server, monkeypatch):
    backend = start(chart.stack, server)
    chart.result("potassium", 4.2)
    assert triage(backend.analyse(chart.id, persist=False)) == "normal"

    class Behind(datetime):
        @classmethod
        def now(cls, tz=None):
            return datetime.now(tz) - timedelta(days=3)

    monkeypatch.setattr("smartapp.sandbox.store.datetime", Behind)
    chart.result("potassium", 7.2)
    assert triage(backend.analyse(chart.id, persist=False)) == "critical"


def test_a_label_that_makes_no_new_version_hides_the_result_from_the_patient(chart, start):
    backend, secret = start(chart.stack, "plain"), chart.result("potassium", 4.321)
    token = backend.token(chart.id, "patient/*.rs", f"Patient/{chart.id}")
    assert "4.32" in backend.call(chart.id, token).text

    def label(page):
        for resource in contents(page):
            if resource["id"] == secret["id"]:
                resource["meta"]["security"] = [NOPAT]
        return page

    rewriting(backend, label)
    assert "4.32" not in json.dumps(backend.analyse(chart.id, token))


def test_a_result_that_the_server_now_hides_and_still_counts_is_not_shown(chart, start):
    backend, secret = start(chart.stack, "plain"), chart.result("potassium", 4.321)
    assert "4.32" in backend.call(chart.id, persist=False).text

    def hide(page):
        return page | {"entry": [each for each in page.get("entry", []) if each["resource"]["id"] != secret["id"]]}

    rewriting(backend, hide)
    answer = json.dumps(backend.analyse(chart.id, persist=False))
    assert ("4.32" in answer, "counted more than it gave" in answer) == (False, True)


def test_a_server_that_names_no_versions_is_read_in_full_each_time(chart, start):
    backend = start(chart.stack, "plain")
    rewriting(backend, lambda page: page | {"entry": [{"resource": each | {"meta": {}}} for each in contents(page)]})
    chart.result("potassium", 4.2)
    assert triage(backend.analyse(chart.id, persist=False)) == "normal"
    chart.result("potassium", 7.2)
    assert triage(backend.analyse(chart.id, persist=False)) == "critical"
    assert not any("_elements" in request.args for request in backend.relay.requests if "Observation" in request.path)


@pytest.mark.parametrize("server", ["ours", "plain"])
@pytest.mark.parametrize("status", [401, 403])
def test_a_token_that_the_server_no_longer_takes_gets_nothing(chart, start, server, status):
    backend = start(chart.stack, server)
    for _ in range(3):
        backend.analyse(chart.id)
    backend.meddle = lambda request: verdict(status)
    assert backend.call(chart.id).status_code == status


@pytest.mark.parametrize("answer", [verdict(404), verdict(500), Response('{"resourceType":"Parameters"}')])
def test_everything_is_read_if_the_listing_fails(chart, start, answer):
    backend = start(chart.stack)
    backend.analyse(chart.id, persist=False)
    chart.result("potassium", 7.2)
    backend.meddle = lambda request: answer if "$" in request.path else None
    assert triage(backend.analyse(chart.id, persist=False)) == "critical"
    assert len(backend.reads("Observation")) == 40


def test_a_reading_with_a_hole_is_not_given_again(chart, start):
    backend = start(chart.stack)
    backend.meddle = lambda request: verdict(500) if request.path == "/fhir/Condition" else None
    assert "500" in json.dumps(contents(backend.analyse(chart.id, persist=False), "OperationOutcome"))
    backend.meddle = lambda request: None
    assert "500" not in json.dumps(contents(backend.analyse(chart.id, persist=False), "OperationOutcome"))


def test_results_that_another_call_stores_after_the_listing_are_not_replaced_by_older_ones(chart, start):
    backend = start(chart.stack)
    chart.result("potassium", 4.2)
    backend.analyse(chart.id)
    chart.result("potassium", 4.6)
    chart.analyse()

    def overtake(request):
        if request.path == "/fhir/ClinicalImpression":
            backend.meddle = lambda request: None
            chart.result("potassium", 7.2)
            chart.analyse()

    backend.meddle = overtake
    assert triage(backend.analyse(chart.id)) == "critical"
    assert value(chart.the("overview"), "triage") == "critical"


def test_a_page_lists_nothing_twice_after_a_new_result(relayed):  # noqa: F811
    chart = Chart(relayed.stack)
    chart.add(CLINICIAN)
    chart.result("potassium", 4.2)
    chart.analyse()
    tab = relayed.open_tab(chart.id)
    chart.result("potassium", 7.2, days=0)
    relayed.relay.requests.clear()
    assert "7.2 mmol/L" in tab.get().text
    listings = [each.json for each in relayed.relay.requests if each.path.endswith("$record-versions")]
    queries = [one["valueString"] for each in listings for one in each["parameter"] if one["name"] == "query"]
    assert len(queries) == len(set(queries)) > 0


def test_a_restart_keeps_the_record_but_applies_its_own_settings(chart, start, tmp_path):
    chart.result("potassium", 7.2, code={"coding": [{"system": "urn:lab", "code": "x17"}]}, referenceRange=None)
    assert triage(start(chart.stack).analyse(chart.id, persist=False)) != "critical"
    element = {"code": "x17", "target": [{"code": "2823-3", "equivalence": "equivalent"}]}
    group = {"source": "urn:lab", "target": "http://loinc.org", "element": [element]}
    (tmp_path / "map.json").write_text(json.dumps({"resourceType": "ConceptMap", "group": [group]}))
    restarted = start(chart.stack, concept_maps=[tmp_path / "map.json"])
    assert triage(restarted.analyse(chart.id, persist=False)) == "critical"
    assert restarted.reads("Observation") == []


@pytest.mark.parametrize(("scope", "searches", "reads"), [("rs", 1, 0), ("r", 0, 61)])
def test_ingredients_come_in_one_search_if_the_token_may_search(chart, start, scope, searches, reads):
    parts = [{"resourceType": "Medication", "id": f"{chart.id}-{n}", "code": {"text": "salt"}} for n in range(61)]
    ingredients = [{"itemReference": {"reference": name_of(part)}} for part in parts]
    mixture = {"resourceType": "Medication", "id": f"{chart.id}-mix", "ingredient": ingredients}
    order = {"resourceType": "MedicationRequest", "id": chart.id, "status": "active", "authoredOn": days_ago(2)}
    order |= {"subject": {"reference": f"Patient/{chart.id}"}, "medicationReference": {"reference": name_of(mixture)}}
    chart.add(*parts, mixture, order)
    backend = start(chart.stack)
    token = backend.token(
        chart.id, f"user/Patient.r user/Observation.rs user/MedicationRequest.rs user/Medication.{scope}"
    )
    backend.analyse(chart.id, token, persist=False)
    paths = [request.path for request in backend.relay.requests]
    assert (paths.count("/fhir/Medication"), sum("/Medication/" in path for path in paths)) == (searches, reads)
    assert len(backend.reads("Medication")) == 62
    chart.result("potassium", 4.2)
    backend.analyse(chart.id, token, persist=False)
    assert backend.reads("Medication") == []
