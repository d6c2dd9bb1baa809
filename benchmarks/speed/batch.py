"""`biomarker batch`, whole process, on Bulk Data exports made of copies of the usual patients."""

import json
import statistics
import tempfile
from collections import defaultdict
from pathlib import Path

from measuring import BIOMARKER, Row, Usage, usage_of
from records import as_stored, renamed, usual_bundles

COPIES = 6
ROUNDS = 3


def rows(data):
    bundles = usual_bundles(data)
    patients = COPIES * len(bundles)
    with tempfile.TemporaryDirectory() as scratch:
        tiny, small, large = (_export(bundles, Path(scratch), copies) for copies in (1, COPIES, 10 * COPIES))

        def run(export, processes, expected):
            out = Path(scratch, "out")
            usage = usage_of([BIOMARKER, "batch", export, "--out", out, "--restart", "--processes", processes], scratch)
            assert sum(json.loads((out / "run.json").read_text())["summary"]["patients"].values()) == expected
            return usage

        run(tiny, 2, len(bundles))  # writes the bytecode
        runs = (small, 1, patients), (large, 1, 10 * patients), (large, 2, 10 * patients)
        rounds = [[run(*each) for each in runs] for _ in range(ROUNDS)]
    once, tenfold, shared = (_median(column) for column in zip(*rounds, strict=True))
    yield Row(f"batch, {10 * patients} patients / {patients}", tenfold.cpu_seconds, once.cpu_seconds, "s", at_most=11)
    yield Row("  its peak memory", tenfold.peak_megabytes, once.peak_megabytes, "MB", at_most=1.2)
    rates = (10 * patients / usage.wall_seconds for usage in (shared, tenfold))
    yield Row("batch, patients a second, two processes / one (wall)", *rates, "/s", at_least=1.7)
    yield Row("  its CPU time", shared.cpu_seconds, tenfold.cpu_seconds, "s")


def _median(usages):
    return Usage(*map(statistics.median, zip(*usages, strict=True)))


def _export(bundles, scratch, copies):
    lines = defaultdict(list)
    for bundle in bundles:
        for resource in as_stored(bundle):
            lines[resource["resourceType"]].append(json.dumps(resource, separators=(",", ":")) + "\n")
    folder = scratch / f"export-{copies}"
    folder.mkdir()
    for kind, own in lines.items():
        with (folder / f"{kind}.ndjson").open("w") as file:
            file.writelines(renamed("".join(own), copy) for copy in range(copies))
    return folder
