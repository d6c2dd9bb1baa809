"""Clocks, and a row of the table."""

import gc
import os
import statistics
import subprocess
import sys
import time
from pathlib import Path
from typing import NamedTuple

BIOMARKER = str(Path(sys.executable).with_name("biomarker"))
# A child's peak memory starts from its parent's, so a small process in between starts and measures the command.
MEASURE_CHILD = """
import resource, subprocess, sys, time
started = time.perf_counter()
subprocess.run(sys.argv[1:], check=True, stdout=subprocess.DEVNULL)
used = resource.getrusage(resource.RUSAGE_CHILDREN)
print(time.perf_counter() - started, used.ru_utime + used.ru_stime, used.ru_maxrss)
"""


class Row(NamedTuple):
    work: str
    figure: float
    baseline: float
    unit: str
    at_most: float | None = None
    at_least: float | None = None

    @property
    def holds(self):
        return (self.at_least or 0) <= self.figure / self.baseline <= (self.at_most or float("inf"))

    def __str__(self):
        bar = f"at most {self.at_most}" if self.at_most else f"at least {self.at_least}" if self.at_least else ""
        amounts = "".join(f"{f'{amount:.1f} {self.unit}':>12}" for amount in (self.figure, self.baseline))
        return f"{self.work:58}{amounts}{self.figure / self.baseline:7.2f}  {bar}{'' if self.holds else '  MISSED'}"


class Usage(NamedTuple):
    wall_seconds: float
    cpu_seconds: float
    # Of its largest process.
    peak_megabytes: float


def mean_cpu_milliseconds(*works, rounds):
    """Taken in turns, after one round to warm up. The mean, since the best round is one that escaped the collector."""
    for work in works:
        work()
    # Loading the records and the knowledge leaves a full collection due, which would fall on either side by chance.
    gc.collect()
    times = [[_cpu_milliseconds(work) for work in works] for _ in range(rounds)]
    return [statistics.fmean(column) for column in zip(*times, strict=True)]


def _cpu_milliseconds(work):
    started = time.process_time()
    work()
    return 1000 * (time.process_time() - started)


def usage_of(command, scratch):
    """With bytecode cached, as after an installation, and no setting from the shell."""
    left_out = ("BIOMARKER_", "PYTHONDONTWRITEBYTECODE")
    environment = {name: value for name, value in os.environ.items() if not name.startswith(left_out)}
    environment["PYTHONPYCACHEPREFIX"] = str(Path(scratch, "bytecode"))
    measured = subprocess.run(
        [sys.executable, "-c", MEASURE_CHILD, *map(str, command)],
        env=environment,
        check=True,
        stdout=subprocess.PIPE,
        stdin=subprocess.DEVNULL,
    )
    wall, cpu, peak = map(float, measured.stdout.split())
    return Usage(wall, cpu, peak / (1024**2 if sys.platform == "darwin" else 1024))
