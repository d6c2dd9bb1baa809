"""People sign in at real Keycloak in Chromium, and work on real HAPI."""

import time

import httpx
import pytest
from playwright.sync_api import Error, expect

from smartapp.ehr.client import resources_in
from smartapp.sandbox.keycloak_stack import DEMO_PATIENT
from smartapp.sandbox.synthetic import CLINICIAN
from support import bearer
from support.sign_in import PATIENCE, User, sign_in

OWN, OTHER = DEMO_PATIENT.id, "demo-ward"
SIGN_IN = "110122"


@pytest.fixture
def stack(keycloak_stack):
    return keycloak_stack


@pytest.fixture
def new_page(browser):
    """Each call gives another person's browser."""
    contexts = []

    def opened():
        contexts.append(browser.new_context())
        contexts[-1].set_default_timeout(PATIENCE)
        return contexts[-1].new_page()

    yield opened
    for context in contexts:
        context.close()


def search(stack, token, query):
    answer = httpx.get(f"{stack.fhir_url}/{query}", headers=bearer(token), timeout=60)
    return list(resources_in(answer.raise_for_status().json()))


def shows(locator):
    expect(locator).to_be_visible(timeout=PATIENCE)


def token_for_auditing(stack, page, username):
    """The device flow, as the manual has it."""
    endpoints = f"{stack.issuer}/protocol/openid-connect"
    begun = httpx.post(f"{endpoints}/auth/device", data={"client_id": "audit"}).json()
    page.goto(begun["verification_uri_complete"])
    sign_in(page, stack, username)
    page.get_by_role("button", name="Yes").click()
    shows(page.get_by_text("Device Login Successful"))
    form = {"grant_type": "urn:ietf:params:oauth:grant-type:device_code", "device_code": begun["device_code"]}
    return httpx.post(f"{endpoints}/token", data=form | {"client_id": "audit"}).json()["access_token"]


def missing_from_trail(stack, token, queries):
    """Events are stored off the request's path, a few seconds later."""
    deadline = time.monotonic() + 90
    while queries and time.monotonic() < deadline:
        time.sleep(1)
        queries = [query for query in queries if not search(stack, token, f"AuditEvent?{query}")]
    return queries


def test_a_clinician_and_a_patient_sign_in_and_the_audit_trail_shows_it(stack, new_page):
    stack.analyse(OTHER)
    ward = new_page()
    ward.goto(f"{stack.app_url}/launch/worklist")
    sign_in(ward, stack, "clinician")
    entry = ward.locator(f'li.entry[data-patient="{OTHER}"]').first
    issue_id = entry.get_attribute("data-issue")
    entry.get_by_role("button", name="Acknowledge").click()
    expect(ward.get_by_role("status")).to_contain_text("Acknowledged", timeout=PATIENCE)
    entry.get_by_role("button", name="Open chart").click()
    ward.get_by_role("button", name="Save to chart").click()
    shows(ward.get_by_text("Saved to the chart."))

    (issue,) = search(stack, stack.system_token(), f"DetectedIssue?_id={issue_id}")
    assert [step["author"]["reference"] for step in issue["mitigation"] if "author" in step] == [CLINICIAN]
    assert search(stack, stack.system_token(), f"Provenance?agent={CLINICIAN}&agent-type=verifier")

    home = new_page()
    home.goto(f"{stack.app_url}/launch")
    sign_in(home, stack, "patient")
    # The page that waits for the record names the user too, but not in its heading.
    shows(home.get_by_role("heading", name=DEMO_PATIENT.name[0], level=1))
    expect(home.get_by_role("button", name="Save to chart")).to_have_count(0)
    home.goto(f"{stack.launcher_url}/open?patient={OTHER}")
    sign_in(home, stack, "patient")
    shows(home.get_by_text("for another user"))
    home.goto(f"{stack.app_url}/launch/worklist")
    shows(home.get_by_text("The app could not be opened"))
    patients_token = User(stack, "patient").launch("openid fhirUser patient/Patient.rs").access_token
    assert [one["id"] for one in search(stack, patients_token, "Patient")] == [OWN]
    assert httpx.get(f"{stack.fhir_url}/Patient/{OTHER}", headers=bearer(patients_token)).status_code == 403

    auditors_token = token_for_auditing(stack, new_page(), "auditor")
    assert httpx.get(f"{stack.fhir_url}/Patient/{OWN}", headers=bearer(auditors_token)).status_code == 403
    page_of = "entity-name={} /session/<handle>/{}".format
    expected = [
        f"agent={CLINICIAN}&subtype={SIGN_IN}",
        f"agent={CLINICIAN}&{page_of('GET', 'worklist')}",
        f"agent={CLINICIAN}&patient={OTHER}&outcome=0&{page_of('POST', 'worklist/acknowledge')}",
        f"agent={CLINICIAN}&patient={OTHER}&outcome=0&{page_of('POST', 'save')}",
        f"agent={CLINICIAN}&entity=DetectedIssue/{issue_id}&outcome=0",
        f"agent=Patient/{OWN}&patient={OWN}&subtype={SIGN_IN}",
        f"agent=Patient/{OWN}&patient={OWN}&outcome=0&{page_of('GET', '')}",
        f"agent=Patient/{OWN}&site=backend&outcome=4",
        f"agent=Patient/{OWN}&patient={OTHER}&outcome=4",
    ]
    assert missing_from_trail(stack, auditors_token, expected) == []
    assert search(stack, auditors_token, f"AuditEvent?agent=Patient/{OWN}&patient={OTHER}&outcome=0") == []
    clinicians_token = token_for_auditing(stack, new_page(), "clinician")
    assert httpx.get(f"{stack.fhir_url}/AuditEvent", headers=bearer(clinicians_token)).status_code == 403


def test_an_ehr_launch_opens_the_chart_and_signing_out_asks_for_the_password_again(stack, new_page):
    page = new_page()
    page.goto(stack.launcher_url)
    page.locator(f'a[href$="={OWN}"]').click()
    sign_in(page, stack, "clinician")
    shows(page.get_by_role("button", name="Save to chart"))
    shows(page.get_by_text(DEMO_PATIENT.name[1]).first)

    # With no patient to open, a clinician gets the worklist, and is not asked to sign in twice.
    page.goto(f"{stack.app_url}/launch")
    shows(page.get_by_role("heading", name="Worklist", level=1))
    page.get_by_role("button", name="Sign out").click()
    page.wait_for_url("**/logout")
    page.goto(f"{stack.app_url}/launch")
    shows(page.get_by_label("Password", exact=True))


def test_a_user_has_an_account_page_and_cannot_change_who_they_are(stack, new_page):
    stack.add_user("carer", "patient", "Cleo Sample", fhirUser=["RelatedPerson/carer"], patient=[OWN])
    page = new_page()
    page.goto(f"{stack.issuer}/account")
    with page.expect_request(lambda request: "userProfileMetadata" in request.url) as asked:
        sign_in(page, stack, "carer")
    headers = {"Authorization": asked.value.headers["authorization"], "Accept": "application/json"}
    with httpx.Client(headers=headers) as http:
        url = f"{stack.issuer}/account/"
        account = http.get(url).raise_for_status().json()
        assert http.post(url, json=account).is_success
        for name, value in {"patient": OTHER, "fhirUser": CLINICIAN}.items():
            changed = account | {"attributes": account["attributes"] | {name: [value]}}
            assert http.post(url, json=changed).status_code == 400
        assert http.post(url, json=account | {"firstName": "Dr"}).status_code == 400


@pytest.mark.usefixtures("fhirclient")
def test_the_javascript_fhirclient_works_from_a_listed_origin_only(stack, new_page, app_urls):
    listed, unlisted = app_urls
    page = new_page()
    page.goto(listed)
    options = {
        "clientId": "javascript-app",
        "scope": "launch openid fhirUser online_access patient/*.read",
        "redirectUri": listed,
        "iss": stack.fhir_url,
        "launch": stack.launch_handle(CLINICIAN, patient=OTHER),
    }
    page.evaluate("options => { FHIR.oauth2.authorize(options) }", options)
    sign_in(page, stack, "clinician")
    page.wait_for_url(f"{listed}?*")
    operation = f"Patient/{OTHER}/$biomarker-analysis"
    seen = page.evaluate(
        """async ([operation, backend]) => {
            FHIR.oauth2.settings.refreshTokenWithClientId = true;
            const client = await FHIR.oauth2.ready();
            await client.refresh();
            const patient = await client.request({url: `Patient/${client.patient.id}`, includeResponse: true});
            const results = await client.patient.request("Observation?_count=20", {pageLimit: 0, flat: true});
            const preview = {resourceType: "Parameters", parameter: [{name: "persist", valueBoolean: false}]};
            const headers = {"Content-Type": "application/fhir+json"};
            const call = url => client.request({url, method: "POST", body: JSON.stringify(preview), headers});
            const answers = [await call(operation), await call(`${backend}/${operation}`)];
            return {
                user: client.user.fhirUser,
                patient: patient.body.id,
                version: patient.response.headers.get("ETag"),
                results: results.length,
                answers: answers.map(answer => answer.resourceType),
                refusal: await client.request("Patient/nobody").catch(error => error.status),
                token: client.state.tokenResponse.access_token,
            };
        }""",
        [operation, f"{stack.app_url}/fhir"],
    )
    token = seen.pop("token")
    assert seen.pop("results") > 20
    assert seen == {"user": CLINICIAN, "patient": OTHER, "version": 'W/"1"', "answers": ["Bundle"] * 2, "refusal": 403}

    call = """async ([url, token]) => {
        const answer = await fetch(url, {method: "POST", headers: {Authorization: `Bearer ${token}`}});
        return answer.status;
    }"""
    for base in (stack.fhir_url, f"{stack.app_url}/fhir"):
        page.goto(listed)
        assert page.evaluate(call, [f"{base}/{operation}", "expired"]) == 401
        page.goto(unlisted)
        with pytest.raises(Error, match="Failed to fetch"):
            page.evaluate(call, [f"{base}/{operation}", token])
