"""Questions on 100,000 rows and on 2,000 columns, against reading the file and calling SciPy directly.

Exits with 1 if a question takes over 3 times as long as with `csv`.
"""

import csv
import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import numpy as np
import pandas as pd
from scipy import stats
from statsmodels.duration.hazard_regression import PHReg

from biomarker.question import Slots, ask, read_tables

sys.path.insert(0, str(Path(__file__).parents[1] / "tests"))
from library.question.tables import as_csv, clinic_columns

SCRIPT = """import sys, pandas, scipy.stats
table = pandas.read_csv(sys.argv[1])
print(scipy.stats.ttest_rel(table.ldl_after, table.ldl_before))"""
DIRECT = {
    "Is BMI higher in smokers?": (
        ("bmi", "smoker"),
        lambda bmi, smoker: stats.ttest_ind(bmi[smoker == 1], bmi[smoker == 0], equal_var=False),
    ),
    "Did LDL fall after treatment?": (("ldl_after", "ldl_before"), stats.ttest_rel),
    "Does ferritin go with haemoglobin?": (("ferritin", "hemoglobin"), stats.spearmanr),
}


def with_csv(file, names, test):
    with file.open(newline="") as opened:
        rows = list(csv.DictReader(opened))
    return test(*(np.array([float(row[name]) for row in rows]) for name in names)).statistic


def with_pandas(file, names, test):
    table = pd.read_csv(file)
    return test(*(table[name].to_numpy() for name in names)).statistic


def with_statsmodels(file):
    table = pd.read_csv(file)
    return PHReg(table.days, table[["age"]], table.died, ties="efron").fit().tvalues[0]


def ours(file, question):
    return ask(question, read_tables({file.name: file.read_bytes()})).result.statistic


def process_seconds(*words):
    before = os.times()
    subprocess.run([sys.executable, *words], check=True, stdout=subprocess.DEVNULL)
    return sum(os.times()[2:4]) - sum(before[2:4])


def best(work, *arguments):
    seconds = []
    for _ in range(5):
        start = time.process_time()
        statistic = work(*arguments)
        seconds.append(time.process_time() - start)
    return min(seconds), statistic


missed = False
with tempfile.TemporaryDirectory() as folder:
    table = Path(folder) / "cohort.csv"
    table.write_bytes(as_csv(**clinic_columns(100_000)))
    wide = Path(folder) / "genes.csv"
    genes = np.random.default_rng(1).normal(10, 2, (2000, 500)).round(3)
    wide.write_bytes(as_csv(**{f"gene_{number}": values for number, values in enumerate(genes)}))
    cases = [(table, *each) for each in DIRECT.items()]
    cases.append((wide, "Does gene_7 go with gene_1200?", (("gene_7", "gene_1200"), stats.pearsonr)))
    for file, question, direct in cases:
        seconds, statistic = best(ours, file, question)
        print(f"{question} {seconds:.2f} s")
        for name, baseline in (("csv", with_csv), ("pandas", with_pandas)):
            floor, expected = best(baseline, file, *direct)
            assert np.isclose(statistic, expected)
            print(f"  {name} and SciPy: {floor:.2f} s, ratio {seconds / floor:.2f}")
            missed |= name == "csv" and seconds > 3 * floor
    trial = Path(folder) / "trial.csv"
    random = np.random.default_rng(1)
    days, died = random.exponential(900, 20_000).round(), random.integers(0, 2, 20_000)
    trial.write_bytes(as_csv(days=days, died=died, age=random.integers(20, 90, 20_000)))
    seconds, statistic = best(ours, trial, Slots(goal="survival", predictors=("age",)))
    floor, expected = best(with_statsmodels, trial)
    assert np.isclose(statistic, expected, atol=1e-6)
    print(f"Cox regression on 20,000 rows: {seconds:.2f} s; statsmodels: {floor:.2f} s, ratio {seconds / floor:.2f}")
    command = ("-m", "smartapp", "ask", "Did LDL fall after treatment?", "--data", table)
    seconds, floor = (min(process_seconds(*words) for _ in range(3)) for words in (command, ("-c", SCRIPT, table)))
    print(f"The whole command: {seconds:.2f} s; a pandas script: {floor:.2f} s, ratio {seconds / floor:.2f}")
sys.exit(missed)
