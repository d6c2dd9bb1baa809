"""A test that we do not know can be kept under the name that its file gives it."""

import re

from biomarker.labfiles.model import LabRow, Row
from biomarker.labfiles.names import NameIndex
from biomarker.labfiles.remarks import is_culture
from biomarker.labfiles.specimens import specimen_in
from biomarker.tables import fold

LONGEST_NAME = 100
LONGEST_PLAIN_NAME_IN_WORDS = 4


def own_name(row: Row) -> str:
    """With its specimen, unless that is blood."""
    name, specimen = row.written.name[:LONGEST_NAME].strip(), _specimen(row)
    return f"{name} ({specimen})" if specimen and not specimen_in(name) else name


def may_keep_own_name(row: Row, index: NameIndex) -> bool:
    """Not with a code or name of ours, which the analysis would take for that test whatever was in doubt."""
    name = row.written.name
    return bool(re.search(r"[^\W\d]", name)) and not (row.facts.biomarker or row.facts.loinc or index.find(name))


def is_plainly_another_test(row: LabRow) -> bool:
    """A short name that is near none of ours, with a result. A sentence beside a bare number is not stored unasked."""
    is_near_ours = any(problem.candidates for problem in row.problems if problem.field == "biomarker")
    is_result = bool(row.value and (row.unit or row.range or row.flag or row.value[0].isalpha()))
    return is_result and not is_near_ours and len(row.written.name.split()) <= LONGEST_PLAIN_NAME_IN_WORDS


def _specimen(row: Row) -> str:
    """Where an organism grew decides what it means, so a culture keeps the file's words for it."""
    written = " ".join(dict.fromkeys(fold(row.written.specimen).split()))[:LONGEST_NAME]
    if written and (is_culture(row.written.name) or specimen_in(written) == "other"):
        return written
    stated = specimen_in(written) or row.facts.heading
    return stated if stated in ("urine", "stool") else ""
