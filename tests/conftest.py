import gc
import os
import time
from uuid import uuid4

import pytest

from support import CLINICIANS_APP, DATA

# The fixtures import what they need themselves, so that tests of the library do not load the server.


@pytest.fixture(scope="session", autouse=True)
def _no_settings_from_the_shell(tmp_path_factory):
    with pytest.MonkeyPatch.context() as patch:
        for name in [name for name in os.environ if name.startswith("BIOMARKER_") and "_TEST_" not in name]:
            patch.delenv(name)
        patch.setenv("XDG_DATA_HOME", str(tmp_path_factory.mktemp("data")))
        yield


@pytest.fixture(scope="module", autouse=True)
def _short_collections():
    """Searching all that earlier modules keep alive would stop the process for seconds, past a test's deadline."""
    gc.collect()
    gc.freeze()


@pytest.fixture(autouse=True)
def data_home(_no_settings_from_the_shell, tmp_path_factory):
    """Stands in for the user's data folder, where a backend with no state directory keeps its database."""
    folder = tmp_path_factory.getbasetemp() / "homes" / uuid4().hex
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("XDG_DATA_HOME", str(folder))
        yield folder


@pytest.fixture(scope="session")
def inbox():
    """Records what is sent to it. Subscriptions on the shared servers may name any path under its /inbox."""
    from support.authority import scripted_authority

    with scripted_authority() as scripted:
        yield scripted


@pytest.fixture(scope="session")
def sandbox_stack(inbox):
    from smartapp.sandbox.stack import running_stack

    with running_stack(other_endpoints=[f"{inbox.url}/inbox"], clinician_clients=(CLINICIANS_APP,)) as stack:
        yield stack


@pytest.fixture(scope="session")
def hapi_stack(inbox):
    from smartapp.sandbox.hapi import missing_tools
    from smartapp.sandbox.stack import running_stack

    if reason := missing_tools():
        pytest.skip(reason)
    # MIMIC's results carry local codes only.
    maps = tuple(DATA.glob("mimic-loinc-map/conceptmap.json"))
    with running_stack(
        hapi=True,
        subscriptions=True,
        other_endpoints=[f"{inbox.url}/inbox"],
        concept_maps=maps,
        clinician_clients=(CLINICIANS_APP,),
    ) as stack:
        yield stack


@pytest.fixture(scope="session", params=["sandbox", pytest.param("hapi", marks=pytest.mark.hapi)])
def stack(request):
    """Shared by the whole run, so give each test patients of its own."""
    return request.getfixturevalue(f"{request.param}_stack")


@pytest.fixture(scope="session")
def medplum_router():
    from support.medplum import running_router

    with running_router() as url:
        yield url


@pytest.fixture(scope="session")
def medplum_stack(medplum_router):
    from support.medplum import stack_on

    with stack_on(medplum_router, clinician_clients=(CLINICIANS_APP,)) as stack:
        yield stack


@pytest.fixture(
    scope="session",
    params=[
        "sandbox",
        pytest.param("hapi", marks=pytest.mark.hapi),
        pytest.param("medplum", marks=pytest.mark.medplum),
    ],
)
def any_stack(request):
    """Also a server that has none of HAPI's conventions, and enforces no scopes."""
    return request.getfixturevalue(f"{request.param}_stack")


@pytest.fixture(scope="session")
def chromium_path():
    from support.browser import find_chromium

    return find_chromium()


@pytest.fixture(scope="session")
def browser(chromium_path):
    from support.browser import chromium

    with chromium(chromium_path) as launched:
        yield launched


@pytest.fixture
def page(browser):
    """A tab with cookies and storage of its own."""
    with browser.new_context(viewport={"width": 1280, "height": 800}) as context:
        yield context.new_page()


@pytest.fixture
def authority():
    from support.authority import scripted_authority

    with scripted_authority() as scripted:
        yield scripted


@pytest.fixture
def advance_clock(monkeypatch):
    """Moves `time.time()` forward by the given seconds, for this process and the servers inside it."""

    def advance(seconds):
        before = time.time
        monkeypatch.setattr(time, "time", lambda: before() + seconds)

    return advance


@pytest.hookimpl(wrapper=True)
def pytest_collection_modifyitems(config, items):
    for item in items:
        if "hapi_stack" in getattr(item, "fixturenames", ()):
            item.add_marker(pytest.mark.hapi)
        if "medplum_router" in getattr(item, "fixturenames", ()):
            item.add_marker(pytest.mark.medplum)
        if "keycloak_stack" in getattr(item, "fixturenames", ()):
            item.add_marker(pytest.mark.keycloak)
        if "chromium_path" in getattr(item, "fixturenames", ()):
            item.add_marker(pytest.mark.browser)
        item.add_marker(pytest.mark.xdist_group(_group(item)))
    yield
    if hasattr(config, "workerinput"):
        # The slow groups go first, so that no process is left to finish one alone.
        items.sort(
            key=lambda item: [not item.get_closest_marker(name) for name in ("faults", "hapi", "keycloak", "llm")]
        )


def _group(item):
    """A group stays in one process, so that its servers are started once."""
    parameters = item.callspec.params if hasattr(item, "callspec") else {}
    if "hapi_stack" in getattr(item, "fixturenames", ()) or "hapi" in (
        parameters.get("stack"),
        parameters.get("any_stack"),
    ):
        return "shared-hapi"
    if item.get_closest_marker("keycloak"):
        return "keycloak"
    if item.get_closest_marker("medplum"):
        return "medplum"
    return item.nodeid.partition("::")[0]


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport():
    return _failed_if_skipped_in_ci((yield))


@pytest.hookimpl(wrapper=True)
def pytest_make_collect_report():
    return _failed_if_skipped_in_ci((yield))


def _failed_if_skipped_in_ci(report):
    if os.environ.get("CI") and report.skipped and not hasattr(report, "wasxfail"):
        report.outcome = "failed"
        report.longrepr = f"CI allows no skips. {report.longrepr[2]}"
    return report
