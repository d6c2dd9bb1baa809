"""The operation through real HAPI with write-back, against replaying the backend's HTTP calls with no analysis.

Each record is stored twice. The calls made for one copy are replayed for the other, so that both write anew.
"""

import json
import re
import statistics
import time
import uuid
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from typing import NamedTuple
from unittest.mock import patch

import httpx
from measuring import Row
from records import ID, as_stored, renamed, usual_bundles

from biomarker.record.kinds import RECORD_TYPES
from smartapp.audit.delivery import RECORD
from smartapp.runtime.garbage_collection import collect_rarely
from smartapp.sandbox.hapi import missing_tools
from smartapp.sandbox.stack import running_stack

# The first rounds only warm up the JVM.
WARM_UP_ROUNDS, ROUNDS = 1, 2
# The call itself, pages that the replay follows anew, and audit events, which are delivered off the call's path.
NOT_REPLAYED = ("$biomarker", "_getpages", RECORD)
NEXT_PAGE = re.compile(rb'"relation": ?"next",\s*"url": ?"([^"]+)"')


class Call(NamedTuple):
    started: float
    answered: float
    request: httpx.Request


def rows(data):
    if reason := missing_tools():
        raise SystemExit(reason)
    records = [json.dumps(_loadable(as_stored(bundle))) for bundle in usual_bundles(data)[::2]]
    collect_rarely()  # the backend runs in this process, and `biomarker serve` does the same
    with running_stack(hapi=True) as stack, httpx.Client(timeout=300, trust_env=False) as http:
        rounds = [
            [_pair(stack, http, renamed(record, copy)) for record in records] for copy in range(WARM_UP_ROUNDS + ROUNDS)
        ]
    pairs = [pair for each in rounds[WARM_UP_ROUNDS:] for pair in each]
    times = (1000 * statistics.fmean(column) for column in zip(*pairs, strict=True))
    yield Row("the operation on HAPI / replaying its calls (wall)", *times, "ms", at_most=1.3)


def _loadable(resources):
    """What the operation reads, less the references to all else, which HAPI would refuse as dangling."""
    kept = [resource for resource in resources if resource["resourceType"] in RECORD_TYPES]
    names = {"{resourceType}/{id}".format(**resource) for resource in kept}

    def pruned(element):
        dangles = "reference" in element and element["reference"] not in names
        return {"display": element.get("display", "left out")} if dangles else element

    return json.loads(json.dumps(kept), object_hook=pruned)


def _pair(stack, http, record):
    resources = json.loads(record)
    (patient,) = (resource["id"] for resource in resources if resource["resourceType"] == "Patient")
    stack.load(resources)
    stack.load(json.loads(renamed(record, "twin")))
    headers = {"Authorization": f"Bearer {stack.token('system/*.cruds', jti=str(uuid.uuid4()))}"}
    with _recording(stack.fhir_url) as calls:
        started = time.perf_counter()
        http.post(f"{stack.fhir_url}/Patient/{patient}/$biomarker-analysis", headers=headers).raise_for_status()
        ours = time.perf_counter() - started
    assert any(call.request.method == "POST" for call in calls), "nothing was written"
    return ours, _replay(_waves(calls))


@contextmanager
def _recording(base_url):
    calls, send = [], httpx.HTTPTransport.handle_request

    def recorded(transport, request):
        started = time.perf_counter()
        response = send(transport, request)
        url = str(request.url)
        if url.startswith(base_url) and not any(part in url for part in NOT_REPLAYED):
            calls.append(Call(started, time.perf_counter(), request))
        return response

    with patch.object(httpx.HTTPTransport, "handle_request", recorded):
        yield calls


def _waves(calls):
    """The twin's requests. Those that overlapped are replayed side by side, so the baseline is no slower for that."""
    waves, busy_until = [], 0
    for started, answered, request in sorted(calls, key=lambda call: call.started):
        if started > busy_until:
            waves.append([])
        busy_until = max(busy_until, answered)
        url, body = (renamed(text, "twin") for text in (str(request.url), request.content.decode()))
        if body:
            assert all(ID.search(entry["request"]["url"]) for entry in json.loads(body).get("entry", []))
        waves[-1].append(httpx.Request(request.method, url, headers=request.headers, content=body or None))
    return waves


def _replay(waves):
    with httpx.Client(timeout=300, trust_env=False) as http, ThreadPoolExecutor(max(map(len, waves))) as threads:

        def send(request):
            page = http.send(request).raise_for_status()
            while link := NEXT_PAGE.search(page.content[:4000]):
                page = http.get(link[1].decode(), headers=request.headers).raise_for_status()

        started = time.perf_counter()
        for wave in waves:
            list(threads.map(send, wave))
        return time.perf_counter() - started
