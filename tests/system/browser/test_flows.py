"""The app in Chromium, against real HAPI."""

import os
from pathlib import Path

import pytest
from playwright.sync_api import expect
from werkzeug import Response

from smartapp.app import create_app
from smartapp.sandbox.authorization import Context
from smartapp.sandbox.clients import Client
from smartapp.sandbox.loopback import LoopbackServer
from support.browser import serious_violations
from support.tabs import chart, on_chart

EDIT = "Repeat sent; <b>ward</b> informed."
PATIENCE = 60_000


def opening(stack, patient, user="clinician"):
    return f"{stack.launcher_url}/open?patient={patient}&as={user}"


def check(view, name):
    """Set BIOMARKER_TEST_SCREENSHOTS to a folder to see each step."""
    if folder := os.environ.get("BIOMARKER_TEST_SCREENSHOTS"):
        getattr(view, "page", view).screenshot(path=Path(folder, f"{name}.png"))
    assert serious_violations(view) == []


def open_editor(view, key="potassium"):
    result = view.locator(f'[data-result="{key}"]')
    for fold in result, result.locator(".editor"):
        if fold.get_attribute("open", timeout=PATIENCE) is None:
            fold.locator("> summary").click()
    return result


def edit(view, text):
    result = open_editor(view)
    result.get_by_label("Interpretation of Potassium").fill(text)


def save(view):
    view.get_by_role("button", name="Save to chart").click()
    expect(view.get_by_text("Saved to the chart.")).to_be_visible(timeout=PATIENCE)


def summaries(stack, patient):
    return [one.get("summary") for one in on_chart(stack, patient).values()]


def test_launch_review_save_reopen_and_sign_out(hapi_stack, page):
    patient = chart(hapi_stack)
    page.goto(opening(hapi_stack, patient))
    edit(page, EDIT)
    gap = page.locator("[data-gap]").first
    gap.get_by_text("Dismiss", exact=True).click()
    gap.get_by_label("Reason for dismissing").fill("Done elsewhere")
    check(page, "review")
    assert on_chart(hapi_stack, patient) == {}
    save(page)
    check(page, "saved")

    page.goto(opening(hapi_stack, patient))
    expect(page.get_by_label("Interpretation of Potassium")).to_have_value(EDIT, timeout=PATIENCE)
    expect(gap.get_by_label("Reason for dismissing")).to_have_value("Done elsewhere")
    page.get_by_role("link", name="Earlier analyses").click()
    page.get_by_role("link", name="Potassium").first.click()
    expect(page.get_by_text(EDIT)).to_be_visible()
    check(page, "earlier")
    address = page.url
    page.get_by_role("button", name="Sign out").click()
    page.wait_for_url("**/logout")
    check(page, "signed-out")
    assert page.goto(address).status == 401


@pytest.fixture
def framing(hapi_stack):
    """An EHR at localhost, which to a browser is another site than the app at 127.0.0.1, and the app's launch URL."""
    patient = chart(hapi_stack)
    with LoopbackServer() as ehr, LoopbackServer() as app:
        origin = ehr.url.replace("127.0.0.1", "localhost")
        hapi_stack.authorization.register(Client("framed", f"{app.url}/callback"))
        own = {"public_url": app.url, "client_id": "framed", "client_key_file": None, "frame_ancestors": (origin,)}
        app.serve(create_app(hapi_stack.settings.model_copy(update=own)))
        launch = hapi_stack.authorization.launches.add(Context("Practitioner/demo-clinician", patient))
        source = f"{app.url}/launch?iss={hapi_stack.fhir_url}&amp;launch={launch}"
        frame = f'<h1>EHR</h1><iframe src="{source}" width="1200" height="700"></iframe>'
        ehr.serve(Response(frame, mimetype="text/html"))
        yield origin, patient


def test_a_cross_site_frame_with_third_party_cookies_blocked(hapi_stack, framing, page):
    origin, patient = framing
    page.context.new_cdp_session(page).send("Network.setCookieControls", {"enableThirdPartyCookieRestriction": True})
    page.goto(origin)
    # The frame changes process on its way through the launch, so it is picked up only once it has arrived.
    page.frame_locator("iframe").locator("#review").wait_for(timeout=PATIENCE)
    (app,) = page.main_frame.child_frames
    edit(app, EDIT)
    app.evaluate("document.cookie = 'probe=1; SameSite=None; Secure'")
    assert app.evaluate("document.cookie") == "", "third-party cookies are not blocked"
    save(app)
    check(app, "framed")
    assert EDIT in summaries(hapi_stack, patient)
    # The partitioned cookie did its work: outside the EHR, the address opens nothing.
    assert page.context.new_page().goto(app.url).status == 401


def test_two_patients_in_two_tabs(hapi_stack, page):
    tabs = {"First": page, "Second": page.context.new_page()}
    patients = {name: chart(hapi_stack, family=name) for name in tabs}
    for name, tab in tabs.items():
        tab.goto(opening(hapi_stack, patients[name]))
        edit(tab, f"About {name}.")
    for name, tab in tabs.items():
        save(tab)
        expect(tab.get_by_role("heading", name=f"Ada {name}")).to_be_visible()
        assert [text for text in summaries(hapi_stack, patients[name]) if "About" in str(text)] == [f"About {name}."]


def test_a_patients_launch(hapi_stack, page):
    page.goto(opening(hapi_stack, chart(hapi_stack), "patient"))
    expect(page.get_by_role("article", name="potassium")).to_be_visible(timeout=PATIENCE)
    expect(page.locator("textarea, a[href$=history]")).to_have_count(0)
    check(page, "patient")
    assert page.goto(f"{page.url}history").status == 403


def test_a_standalone_launch_goes_through_the_picker(sandbox_stack, page):
    page.goto(f"{sandbox_stack.app_url}/launch")
    page.get_by_label("Patient id").fill(chart(sandbox_stack))
    page.keyboard.press("Enter")
    expect(page.get_by_role("heading", name="Ada Sample")).to_be_visible(timeout=PATIENCE)
