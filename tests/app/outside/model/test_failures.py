"""However the model fails, the report is whole, and says so."""

import json
import time

import pytest
from werkzeug import Response

from app.outside.model.records import analysis, briefed, by_rule
from biomarker.analysis.model_stages.pipeline import STAGES
from support.scripted_model import completion, scripted_model, suggesting

LOOP = "the result is the same as " * 30


def error(status, **headers):
    return lambda sent: Response('{"error": {"message": "no"}}', status, headers, content_type="application/json")


FAILURES = {
    "429": (error(429), "rate_limited"),
    "500": (error(500), "server_error"),
    "wrong key": (error(401), "request_refused"),
    "context overflow": (error(400), "request_refused"),
    "redirect": (error(307, Location="/elsewhere"), "request_refused"),
    "refusal": (lambda sent: completion(None, refusal="I cannot help with that."), "refusal"),
    "filtered": (lambda sent: completion("", "content_filter"), "refusal"),
    "cut off": (lambda sent: completion('{"R1": {"text": "The res', "length"), "cut_off"),
    "loop until cut off": (lambda sent: completion('{"R1": {"text": "' + LOOP, "length"), "repetition"),
    "loop that ends": (lambda sent: completion(json.dumps({"R1": {"text": LOOP, "cites": []}})), "repetition"),
    "prose": (lambda sent: completion("Sure! Here is my analysis."), "wrong_schema"),
    "other fields": (lambda sent: completion('{"R1": {"status": "normal", "triage": "normal"}}'), "wrong_schema"),
    "results left out": (lambda sent: completion("{}"), "wrong_schema"),
    "deep nesting": (lambda sent: completion("[" * 100_000), "wrong_schema"),
    "a proxy's page": (lambda sent: Response("<html>Sign in</html>"), "wrong_schema"),
    "no choices": (lambda sent: Response('{"choices": []}', content_type="application/json"), "wrong_schema"),
    "endless": (lambda sent: Response(iter(lambda: b" " * 65536, None)), "wrong_schema"),
    "broken off": (lambda sent: Response(iter([b"{"]), headers={"Content-Length": "99"}), "unreachable"),
}


@pytest.fixture(scope="module")
def report():
    return briefed()


@pytest.fixture(autouse=True)
def _with_a_proposal(server):
    server.scripts["second-reader"] = suggesting({})


def assert_only_that_stage_failed(report, worded, stage, failure):
    assert by_rule(worded) == by_rule(report)
    runs = {run.stage: run for run in worded.model_stages}
    assert (runs[stage].failures, runs[stage].accepted) == ({failure: runs[stage].results}, 0)
    assert all(run.accepted and not run.failures for name, run in runs.items() if name != stage)
    [warning] = [each for each in worded.warnings if "no answer" in each]
    assert stage.replace("-", " ") in warning
    assert "does not mean that there is nothing to find" in warning


@pytest.mark.parametrize("stage", STAGES)
@pytest.mark.parametrize("name", FAILURES)
def test_a_failure_costs_only_that_stage_its_text(server, report, stage, name):
    server.scripts[stage], failure = FAILURES[name]
    assert_only_that_stage_failed(report, server.client().add_text(report), stage, failure)


@pytest.mark.parametrize("stage", STAGES)
def test_a_stage_that_never_finishes_leaves_time_for_the_others(server, report, stage, monkeypatch):
    # Time passes with the trickle alone, so that a busy machine cannot use up the others' share.
    seconds_passed, began = [], time.monotonic()
    monkeypatch.setattr(time, "monotonic", lambda: began + sum(seconds_passed))

    def trickle():
        while not server.closing.wait(0.05):
            seconds_passed.append(1)
            yield b" "

    server.scripts[stage] = lambda sent: Response(trickle())
    assert_only_that_stage_failed(report, server.client(llm_deadline=90).add_text(report), stage, "timeout")


def test_a_server_that_is_gone(report):
    with scripted_model() as server:
        client = server.client()
    worded = client.add_text(report)
    assert by_rule(worded) == by_rule(report)
    assert [set(run.failures) for run in worded.model_stages] == [{"unreachable"}] * 5
    assert not any(each.model_text for each in worded.analyses)


def test_an_answer_is_cached_and_a_failure_is_not(server, report):
    client, working = server.client(), server.scripts["personalizer"]
    server.scripts["personalizer"] = error(429)
    assert not analysis(client.add_text(report)).model_text.complete
    server.scripts["personalizer"] = working
    server.bodies.clear()
    worded = client.add_text(report)
    assert analysis(worded).model_text.patient
    assert len(server.bodies) == len(server.sent_to("personalizer")) > 0
    assert [run.stage for run in worded.model_stages if run.cached] == list(STAGES[:4])
