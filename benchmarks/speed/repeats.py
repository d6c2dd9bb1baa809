"""Repeated calls for a hospital patient on real HAPI, against the same calls to the last release's backend.

Both backends read one HAPI server, and each has its own copy of the patient. They take turns, and a row is the median
of its rounds. The hook's deadline is lifted for both, so that neither saves time by leaving results unread.
"""

import gzip
import html
import json
import os
import re
import statistics
import subprocess
import tempfile
import uuid
from contextlib import ExitStack
from datetime import date, datetime, timedelta
from pathlib import Path

import httpx
from backends import CHECKOUT, Cost, serving, source_of
from measuring import BIOMARKER, Row
from records import CONCEPT_MAP

from smartapp.sandbox.cds_client import hook_call
from smartapp.sandbox.hapi import missing_tools
from smartapp.sandbox.stack import running_stack

RELEASE = "2856ef6"
PATIENT = "../admissions/patient-10040025.ndjson.gz"
ROUNDS = 5
# The first follows a call that wrote, and must check its plan against what that stored.
REPEATS = ("the first repeat with nothing new", "a further repeat")
# The bars for wall time. The first call has none.
BARS = {
    **dict.fromkeys(REPEATS, 0.1),
    "the operation after one new result": 0.25,
    "a page reload": 0.25,
    "a CDS hook": 0.25,
    "a page reload after one new result": 0.25,
    "a CDS hook after one new result": 0.25,
}


def rows(data):
    if reason := missing_tools():
        raise SystemExit(reason)
    with ExitStack() as cleanup:
        stack = cleanup.enter_context(running_stack(hapi=True))
        folder = Path(cleanup.enter_context(tempfile.TemporaryDirectory()))
        settings = {"BIOMARKER_CONCEPT_MAPS": str((data / CONCEPT_MAP).resolve()), "BIOMARKER_CDS_TIMEOUT": "120"}
        users = []
        for name, source in ("ours", CHECKOUT), ("release", source_of(RELEASE, folder / "source")):
            backend = cleanup.enter_context(serving(source, stack, folder / name, **settings))
            http = cleanup.enter_context(httpx.Client(timeout=600, trust_env=False, follow_redirects=True))
            users.append(User(stack, backend, http, load_patient(stack, data, folder / f"{name}.ndjson")))
        yield from compared(*users)


def compared(ours, release):
    costs = {}
    for (work, one), (_, other) in zip(ours.calls(), release.calls(), strict=True):
        costs.setdefault(work, []).append((one, other))
    for work, pairs in costs.items():
        one, other = (Cost(*map(statistics.median, zip(*side, strict=True))) for side in zip(*pairs, strict=True))
        yield Row(f"{work} / {RELEASE} (wall)", one.wall_ms, other.wall_ms, "ms", at_most=BARS.get(work))
        yield Row("  the backend's CPU", one.backend_cpu_ms, other.backend_cpu_ms, "ms")
        yield Row("  HAPI's CPU", one.hapi_cpu_ms, other.hapi_cpu_ms, "ms")
        yield Row("  requests to HAPI", one.requests, other.requests, "")
        bar = 0.05 if work in REPEATS else None
        yield Row("  bytes to and from HAPI, unpacked", one.kilobytes, other.kilobytes, "kB", at_most=bar)
        yield Row("  the same on the wire", one.wire_kilobytes, other.wire_kilobytes, "kB", at_most=bar)
        yield Row("  the answer on the wire", one.answer_kilobytes, other.answer_kilobytes, "kB")


class User:
    """Calls one backend about one patient, as a program, a browser and an EHR would."""

    def __init__(self, stack, backend, http, patient_id):
        self._stack = stack
        self._backend = backend
        self._http = http
        self._patient_id = patient_id
        self._new_results = 0

    def calls(self):
        yield "the first call", self.operation()
        yield REPEATS[0], self.operation()
        page_url = self.launch()
        self.hook()
        for _ in range(ROUNDS):
            self.add_result()
            yield "the operation after one new result", self.operation()
            for repeat in REPEATS:
                yield repeat, self.operation()
            self.add_result()
            yield "a page reload after one new result", self.page(page_url)
            yield "a page reload", self.page(page_url)
            self.add_result()
            yield "a CDS hook after one new result", self.hook()
            yield "a CDS hook", self.hook()
            self.operation()

    def operation(self):
        url = f"{self._backend.url}/fhir/Patient/{self._patient_id}/$biomarker-analysis"
        headers = {"Authorization": f"Bearer {self._stack.token('system/*.cruds', expires_in=900)}"}
        return self._backend.cost_of(lambda: self._http.post(url, headers=headers))

    def launch(self):
        opened = self._http.get(f"{self._stack.launcher_url}/open?patient={self._patient_id}", follow_redirects=False)
        opening = self._http.get(opened.headers["Location"].replace(self._stack.app_url, self._backend.url))
        onward = re.search(r'http-equiv="refresh" content="0; url=([^"]+)"', opening.raise_for_status().text)
        return self._http.get(opening.url.join(html.unescape(onward[1]))).raise_for_status().url

    def page(self, url):
        return self._backend.cost_of(lambda: self._http.get(url, headers={"Sec-Fetch-Site": "same-origin"}))

    def hook(self):
        """The prefetch is the first page of each search, as an EHR sends it. Making it is not timed."""
        issuer = self._stack.authorization.issuer
        (service,) = self._http.get(f"{self._backend.url}/cds-services").json()["services"]
        url = f"{self._backend.url}/cds-services/{service['id']}"
        body = json.dumps(hook_call(self._http, issuer, service, self._patient_id))
        headers = {"Authorization": f"Bearer {issuer.hook_token(url)}", "Content-Type": "application/json"}
        return self._backend.cost_of(lambda: self._http.post(url, content=body, headers=headers))

    def add_result(self):
        self._new_results += 1
        category = {"system": "http://terminology.hl7.org/CodeSystem/observation-category", "code": "laboratory"}
        potassium = {
            "resourceType": "Observation",
            "id": str(uuid.uuid4()),
            "status": "final",
            "category": [{"coding": [category]}],
            "code": {"coding": [{"system": "http://loinc.org", "code": "2823-3"}]},
            "subject": {"reference": f"Patient/{self._patient_id}"},
            "effectiveDateTime": datetime.now().astimezone().isoformat(timespec="seconds"),
            "valueQuantity": {"value": round(4 + self._new_results / 10, 1), "unit": "mmol/L"},
        }
        self._stack.load([potassium])


def load_patient(stack, data, path):
    """Under new ids, alive, and moved in time so that the last result is yesterday's."""
    resources = [json.loads(line) for line in gzip.decompress((data / PATIENT).read_bytes()).splitlines()]
    (patient,) = (each for each in resources if each["resourceType"] == "Patient")
    patient.pop("deceasedDateTime", None)
    last_day = max(each["effectiveDateTime"][:10] for each in resources if each["id"].startswith("lab-"))
    shift = datetime.now().astimezone().date() - timedelta(1) - date.fromisoformat(last_day)
    new_ids = {each["id"]: str(uuid.uuid5(uuid.NAMESPACE_OID, path.name + each["id"])) for each in resources}
    text = "\n".join(map(json.dumps, resources))
    text = re.sub(r'(?<=")\d{4}-\d\d-\d\d(?=["T])', lambda day: str(date.fromisoformat(day[0]) + shift), text)
    path.write_text(re.sub(r'(?<=["/])[\w.-]+(?=")', lambda word: new_ids.get(word[0], word[0]), text))
    environment = {**os.environ, "BIOMARKER_TOKEN": stack.token("system/*.cruds", expires_in=3600)}
    command = [BIOMARKER, "load", path, "--server", stack.fhir_url]
    subprocess.run(command, env=environment, check=True, capture_output=True)
    return new_ids[patient["id"]]
