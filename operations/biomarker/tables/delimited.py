"""Delimited text to a grid."""

import csv
import io
import re
from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from itertools import accumulate, chain, islice
from typing import BinaryIO

from biomarker.tables.cells import BLOCK_ROWS, HEAD_ROWS, Grid, Rows, TableError
from biomarker.tables.numbers import readings
from biomarker.tables.text import encoding_of

SEPARATORS = "\t;,|"  # on a tie the first wins, since text holds commas more often than tabs
STATED_SEPARATOR = re.compile(r'"?sep=(.)"?\s*', re.I)
LONGEST_LINE = 100_000


def read_delimited(file: BinaryIO) -> Grid:
    lines = chain.from_iterable(_chunks(file))
    first_lines = list(islice(lines, HEAD_ROWS))
    if not any(line.strip() for line in first_lines):
        raise TableError("the file is empty")
    if stated := STATED_SEPARATOR.fullmatch(first_lines[0]):
        first_lines[0] = "\n"
    separator = stated[1] if stated and stated[1] in SEPARATORS else _separator(first_lines)
    blocks = _blocks(chain(first_lines, lines), separator)
    return Grid(None, separator, next(blocks), blocks)


def _chunks(file: BinaryIO) -> Iterator[list[str]]:
    encoding = encoding_of(file.read())
    file.seek(0)
    text = io.TextIOWrapper(file, encoding=encoding, newline="")
    try:
        while lines := text.readlines(LONGEST_LINE):
            if len(lines[-1]) > LONGEST_LINE:  # such a line fills its chunk, so it comes last
                raise TableError(f"a line is longer than the limit of {LONGEST_LINE:,} characters")
            yield lines
    except UnicodeError:
        raise TableError("the file is not text in an encoding that we know; save it as 'CSV UTF-8' or XLSX") from None


def _separator(lines: list[str]) -> str:
    """The one under which a row that can be a header has the most lines in rows of its own width."""

    def agreement(separator: str) -> tuple[int, int, bool]:
        if not any(separator in line for line in lines):
            return 0, 0, False
        rows: list[list[str]] = []
        with suppress(csv.Error):
            rows.extend(csv.reader(lines, delimiter=separator, skipinitialspace=True))
        counts = _lines_by_width(rows)
        widths: set[int] = set()
        for row in rows:
            if len(row) > 1 and len(row) not in widths and any(cell and not readings(cell) for cell in row):
                widths.add(len(row))
        return *max(((counts[width], width) for width in widths), default=(0, 0)), separator in lines[0]

    return max(SEPARATORS, key=agreement)


def _lines_by_width(rows: list[list[str]]) -> Counter[int]:
    """Cells may span lines, and under a wrong separator each of those lines would count as a row."""
    counts: Counter[int] = Counter()
    for place, row in enumerate(rows):
        # The last row may have been cut off within such a cell.
        is_cut = 0 < place == len(rows) - 1 and _height(row) > 1
        counts[max(len(row), len(rows[place - 1])) if is_cut else len(row)] += _height(row)
    return counts


def _blocks(lines: Iterator[str], separator: str) -> Iterator[Rows]:
    reader = csv.reader(lines, delimiter=separator, skipinitialspace=True, strict=True)
    size = HEAD_ROWS
    while True:
        first = reader.line_num + 1
        rows: list[list[str]] = []
        try:
            rows.extend(islice(reader, size))
        except csv.Error as error:
            line = first + sum(map(_height, rows))
            cause = f"a misplaced or unclosed quotation mark, or a huge cell ({error})"
            raise TableError(f"line {line} has {cause}") from None
        if not rows:
            return
        if reader.line_num - first + 1 == len(rows):
            yield range(first, first + len(rows)), rows
        else:
            yield list(accumulate(map(_height, rows[:-1]), initial=first)), rows
        size = BLOCK_ROWS


def _height(row: list[str]) -> int:
    text = ",".join(row)
    return 1 + text.count("\n") + text.count("\r") - text.count("\r\n")
