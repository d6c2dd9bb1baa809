"""The work on one patient, which any process can do."""

import sqlite3
from contextlib import closing
from datetime import date
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

from isal import isal_zlib

from biomarker import RecordError, analyze
from smartapp.cli.batch.index import Index
from smartapp.cli.batch.sealing import Seal
from smartapp.cli.batch.worklist import NOT_ANALYSED, Alarms, Row, alarms_in, row_for
from smartapp.usecases.site import Site


class Options(NamedTuple):
    as_of: date | None
    concept_maps: tuple[str, ...]
    site_packs: tuple[str, ...]


class Outcome(NamedTuple):
    row: Row
    # The report's JSON, compressed. None if the patient could not be analysed.
    report: bytes | None = None
    alarms: Alarms = Alarms()


def failed(patient: str, reason: str) -> Outcome:
    return Outcome(Row(NOT_ANALYSED, patient, summary=reason, complete="no"))


@lru_cache(maxsize=1)
def site_of(options: Options) -> Site:
    """Each process reads it once."""
    return Site.load(options.site_packs, options.concept_maps)


def analyze_member(index_path: Path, seal: Seal, options: Options, today: date, patient: str) -> Outcome:
    site = site_of(options)
    try:
        with closing(Index(index_path, seal)) as index:
            member = index.member(patient)
            if member.problem:
                return failed(patient, member.problem)
            wanted = patient if index.is_merged(patient) else None
            report = analyze(
                member.resources,
                patient=wanted,
                today=today,
                as_of=options.as_of,
                knowledge=site.knowledge,
                concept_maps=site.concept_maps,
            )
        packed = isal_zlib.compress(report.model_dump_json(by_alias=True).encode(), 1)
        return Outcome(row_for(patient, report), packed, alarms_in(report))
    except sqlite3.Error:  # the disk's fault, which the next run may not meet
        raise
    except RecordError as error:
        return failed(patient, str(error))
    except Exception as error:  # a fault of ours on one record must not cost the others theirs
        return failed(patient, f"the analysis failed with {type(error).__name__}")
