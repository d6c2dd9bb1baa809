"""A whole run: index the folder, analyse each patient, write the results. Each step goes on where it was cut off."""

import shutil
import sqlite3
from collections.abc import Sequence
from contextlib import closing
from datetime import date, datetime
from functools import partial
from pathlib import Path

from tqdm import tqdm

from smartapp.cli import CommandError, tell
from smartapp.cli.batch.index import Index
from smartapp.cli.batch.ledger import Ledger
from smartapp.cli.batch.manifest import Basis, Manifest, Summary, basis_of, read_manifest
from smartapp.cli.batch.output import MANIFEST, REPORTS, WORKLIST, write_manifest, write_results
from smartapp.cli.batch.pieces import Source
from smartapp.cli.batch.population import fill, list_sources
from smartapp.cli.batch.sealing import Seal, forget_seal, kept_seal, new_seal
from smartapp.cli.batch.task import Options, analyze_member, failed, site_of
from smartapp.cli.batch.workers import Workers
from smartapp.cli.batch.worklist import TRIAGES

PROGRESS = ".progress"
PROCESS_DIED = "its process ended abruptly, perhaps for want of memory"


def run_batch(folder: Path, out: Path, options: Options, processes: int, restart: bool) -> Summary:
    site_of.cache_clear()  # the files may have changed since an earlier run in this process
    site_of(options)  # a faulty map or pack stops the run, and not each patient
    if folder.resolve().is_relative_to(out.resolve()):
        raise CommandError(f"{out} holds the input; give --out a folder of its own")
    sources = list_sources(folder, left_out=out.resolve())
    basis = basis_of(sources, options)
    earlier = _earlier_run(out, basis, restart)
    if earlier and earlier.summary and all((out / name).exists() for name in (REPORTS, WORKLIST)):
        shutil.rmtree(out / PROGRESS, ignore_errors=True)
        forget_seal(out)
        return earlier.summary
    out.mkdir(0o700, parents=True, exist_ok=True)
    (out / PROGRESS).mkdir(0o700, exist_ok=True)
    (out / PROGRESS).chmod(0o700)  # it may have been there already
    today = (earlier and earlier.started) or datetime.now().astimezone().date()
    seal = kept_seal(out)
    with closing(Workers.forked(processes)) as workers, closing(_take_ledger(out, seal or Seal())) as ledger:
        if not earlier or earlier.summary or not seal:
            seal = _begin(out, ledger, Manifest(basis=basis, started=today))
        summary = _analyze(sources, out / PROGRESS / "index.db", seal, ledger, workers, options, today)
        has_changed = basis_of(list_sources(folder, left_out=out.resolve()), options) != basis
        if summary.patients and not has_changed:
            write_results(out, ledger, summary.day or today)
            write_manifest(out, Manifest(basis=basis, started=today, summary=summary))
    # The progress holds patients' records, so it is kept only for a run that can go on.
    shutil.rmtree(out / PROGRESS)
    forget_seal(out)
    if summary.patients and not has_changed:
        return summary
    (out / MANIFEST).unlink()
    if has_changed:
        raise CommandError("the input changed during the run; run again once it is complete")
    first_fault = list(summary.partly_read.values())[:1]
    raise CommandError("; ".join((f"{folder} holds no patients", *first_fault)))


def _earlier_run(out: Path, basis: Basis, restart: bool) -> Manifest | None:
    earlier = read_manifest(out / MANIFEST)
    present = [name for name in (REPORTS, WORKLIST, MANIFEST) if (out / name).exists()]
    if present and not earlier:
        raise CommandError(f"{out / present[0]} is not from a run of this command; move it, or choose another --out")
    if not earlier or restart:
        return None
    if changed := basis.differences(earlier.basis):
        raise CommandError(
            f"{out} holds {'a finished' if earlier.summary else 'an unfinished'} run that differs in "
            f"{', '.join(changed)}; choose another --out, or discard it with --restart"
        )
    return earlier


def _take_ledger(out: Path, seal: Seal) -> Ledger:
    try:
        return Ledger(out / PROGRESS / "ledger.db", seal)
    except sqlite3.OperationalError as error:
        if error.sqlite_errorcode == sqlite3.SQLITE_BUSY:
            raise CommandError(f"another run is writing to {out}") from None
        raise


def _begin(out: Path, ledger: Ledger, manifest: Manifest) -> Seal:
    """The manifest comes last, so that it never vouches for the remains of another run."""
    for path in (out / REPORTS, out / WORKLIST, out / MANIFEST, *(out / PROGRESS).glob("index.db*")):
        path.unlink(missing_ok=True)
    seal = new_seal(out)
    ledger.clear(seal)
    write_manifest(out, manifest)
    return seal


def _analyze(
    sources: Sequence[Source],
    index_path: Path,
    seal: Seal,
    ledger: Ledger,
    workers: Workers,
    options: Options,
    today: date,
) -> Summary:
    with closing(Index(index_path, seal)) as index:
        if not index.is_complete:
            size = sum(source.size for source in sources)
            with tqdm(desc="Reading", total=size, unit="B", unit_scale=True, disable=None) as bar:
                fill(index, sources, workers, lambda reached: bar.update(reached - bar.n))
        done = sum(map(ledger.has, index.patients()))
        if done:
            tell(f"Going on after {done} of {index.count()} patients.")
        remaining = (patient for patient in index.patients() if not ledger.has(patient))
        with tqdm(desc="Analysing", total=index.count(), initial=done, unit=" patients", disable=None) as bar:
            work = partial(analyze_member, index_path, seal, options, today)
            for patient, outcome in workers.map(work, remaining):
                ledger.add(outcome or failed(patient, PROCESS_DIED))
                bar.update()
        for name, reason in index.failed_files():
            ledger.add(failed(name, reason))
        counts = ledger.counts()
        return Summary(
            patients={triage: counts[triage] for triage in TRIAGES if triage in counts},
            partly_read=index.gaps(),
            not_fhir=tuple(index.foreign_files()),
            unassigned=index.unassigned(),
            deleted_patients=index.deleted_patients(),
            lacks_manifest=index.lacks_manifest(),
            day=options.as_of or ledger.newest_day(today),
        )
