"""What has been analysed so far. It outlives a kill, and only one run can hold it."""

import json
import sqlite3
from collections import Counter
from collections.abc import Iterator
from datetime import date
from pathlib import Path

from isal import isal_zlib

from smartapp.cli.batch.index import open_private
from smartapp.cli.batch.sealing import Seal
from smartapp.cli.batch.task import Outcome
from smartapp.cli.batch.worklist import Alarms, Row, is_old, place

SCHEMA = """
PRAGMA locking_mode = exclusive;
PRAGMA journal_mode = wal;
PRAGMA synchronous = normal;
BEGIN EXCLUSIVE;
CREATE TABLE IF NOT EXISTS outcomes (patient TEXT PRIMARY KEY, outcome BLOB);
CREATE TABLE IF NOT EXISTS reports (patient TEXT PRIMARY KEY, report BLOB);
COMMIT;
"""


class Ledger:
    def __init__(self, path: Path, seal: Seal) -> None:
        self._seal = seal
        self._database = open_private(path, timeout=0)
        try:
            self._database.executescript(SCHEMA)
        except sqlite3.Error:
            self.close()
            raise

    def close(self) -> None:
        self._database.close()

    def clear(self, seal: Seal) -> None:
        """Also of the free pages, which would keep another run's patients."""
        self._seal = seal
        self._database.executescript(f"DROP TABLE outcomes; DROP TABLE reports; VACUUM; {SCHEMA}")
        self._database.execute("PRAGMA wal_checkpoint(truncate)")

    def add(self, outcome: Outcome) -> None:
        patient = outcome.row.patient
        entry = self._seal.sealed(json.dumps([outcome.row, outcome.alarms]).encode())
        report = outcome.report and self._seal.sealed(outcome.report)
        with self._database as database:
            database.execute("INSERT OR REPLACE INTO outcomes VALUES (?, ?)", (patient, entry))
            database.execute("INSERT OR REPLACE INTO reports VALUES (?, ?)", (patient, report))

    def has(self, patient: str) -> bool:
        return bool(self._database.execute("SELECT 1 FROM outcomes WHERE patient = ?", (patient,)).fetchone())

    def counts(self) -> dict[str, int]:
        """Rows by triage."""
        return Counter(row.triage for row in self._in_any_order())

    def newest_day(self, today: date) -> date:
        """The day of the population as a whole. No date in the future sets it."""
        days = (date.fromisoformat(row.as_of) for row in self._in_any_order() if row.as_of)
        return max((day for day in days if day <= today), default=today)

    def rows(self, day: date) -> Iterator[Row]:
        for _, entry in self._worst_first(day):
            row, alarms = self._opened(entry)
            yield row._replace(old_alarm="yes" if is_old(alarms, day) else None)

    def reports(self, day: date) -> Iterator[bytes]:
        for patient, _ in self._worst_first(day):
            (report,) = self._database.execute("SELECT report FROM reports WHERE patient = ?", (patient,)).fetchone()
            if report:
                yield isal_zlib.decompress(self._seal.opened(report))

    def _in_any_order(self) -> Iterator[Row]:
        return (self._opened(entry)[0] for (entry,) in self._database.execute("SELECT outcome FROM outcomes"))

    def _worst_first(self, day: date) -> Iterator[tuple[str, bytes]]:
        self._database.create_function("place", 1, lambda entry: place(*self._opened(entry), day))
        return self._database.execute("SELECT patient, outcome FROM outcomes ORDER BY place(outcome), patient")

    def _opened(self, entry: bytes) -> tuple[Row, Alarms]:
        row, alarms = json.loads(self._seal.opened(entry))
        return Row(*row), Alarms(*alarms)
