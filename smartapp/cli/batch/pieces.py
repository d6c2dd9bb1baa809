"""Cuts a folder's files into pieces that can be parsed side by side, in a fixed order."""

import io
import os
import re
from collections.abc import Iterable, Iterator
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from biomarker.record.entries import Entries
from smartapp.files.fhir import LARGEST_DOCUMENT
from smartapp.files.opener import LINE_SUFFIXES, FileError, InputFile, TooLargeError, has_suffix

BLOCK = 1024**2
# How much of what cannot be parsed is searched for the patients that it names.
LARGEST_SEARCHED = 2 * 1024**3
# The first or second line that is not blank opens an object and names a field, as no indented document does.
STARTS_AS_LINES = re.compile(rb'(?:\xef\xbb\xbf)?\s*(?:\S[^\n]*\n(?:[ \t\r]*\n)*)??\{ ?"')

SUBJECT_IN_TEXT = re.compile(rb'"(?:subject|patient)"\s*:\s*\{[^{}]{0,300}?"reference"\s*:\s*"([^"\\]{1,300})"')
LONGEST_SUBJECT = 1024


class Source(NamedTuple):
    """`name` is the path within the folder."""

    path: Path
    name: str
    size: int
    modified: int

    @property
    def file(self) -> InputFile:
        return InputFile(self.path, self.name)


class Piece(NamedTuple):
    """Whole `lines` of an NDJSON file, or a `fault` in it. With neither, a file to be read as a whole."""

    source: Source
    # How many bytes of the file as stored have been read.
    reached: int
    # For a file that is not packed, only where they stand in it: reading them again costs less than sending them.
    lines: bytes | range | None = None
    first_line: int = 1
    fault: str | None = None
    # Whom the fault concerns. None stands for anybody.
    subjects: frozenset[str | None] = frozenset({None})

    def read_lines(self) -> bytes:
        if not isinstance(self.lines, range):
            return self.lines or b""
        with self.source.file.open() as file:
            file.seek(self.lines.start)
            return file.read(len(self.lines))


def cut(source: Source) -> Iterator[Piece]:
    if not has_suffix(source.name, LINE_SUFFIXES):
        yield Piece(source, source.size)
        return
    try:
        with source.file.open() as file:
            line, start = 1, 0
            is_in_place = isinstance(file, io.BufferedReader)
            for block in _blocks(_chunks(file)):
                reached = os.lseek(file.fileno(), 0, os.SEEK_CUR)
                if isinstance(block, frozenset):
                    fault = TooLargeError(f"line {line} of {source.name}", LARGEST_DOCUMENT)
                    yield Piece(source, reached, fault=str(fault), subjects=block)
                    line, is_in_place = line + 1, False
                    continue
                if line == 1 and block.strip() and not STARTS_AS_LINES.match(block):
                    yield Piece(source, source.size)
                    return
                yield Piece(source, reached, range(start, start + len(block)) if is_in_place else block, line)
                start += len(block)
                line += block.count(b"\n")
    except FileError as error:
        yield Piece(source, source.size, fault=str(error))


def subjects_in_file(source: Source) -> set[str | None]:
    """Whom a file that cannot be parsed names, as far as it can be read."""

    def readable() -> Iterator[bytes]:
        with suppress(FileError), source.file.open() as file:
            yield from _chunks(file)

    return _subjects_in(readable())


def _subjects_in(chunks: Iterable[bytes]) -> set[str | None]:
    """None is among them if there was too much to search."""
    found: set[bytes] = set()
    overlap, size = b"", 0
    for chunk in chunks:
        size += len(chunk)
        if size > LARGEST_SEARCHED:
            return {None}
        found.update(SUBJECT_IN_TEXT.findall(overlap + chunk))
        overlap = (overlap + chunk)[-LONGEST_SUBJECT:]
    resolve = Entries().resolve
    return {resolve(subject.decode(errors="replace")) for subject in found}


def patients_or_anybody(chunks: Iterable[bytes]) -> frozenset[str | None]:
    """A damaged line often still names its patient. Where it does not, None says that it may concern anybody."""
    subjects = _subjects_in(chunks) or {None}
    return frozenset(each if each and each.startswith("Patient/") else None for each in subjects)


def _chunks(file: io.BufferedIOBase) -> Iterator[bytes]:
    while chunk := file.read1(BLOCK // 8):
        yield chunk


def _blocks(chunks: Iterator[bytes]) -> Iterator[bytes | frozenset[str | None]]:
    """Whole lines, or the patients whom a line names that is too long to hold."""
    held = bytearray()
    try:
        for chunk in chunks:
            held += chunk
            if len(held) >= BLOCK and b"\n" in chunk:
                end = held.rindex(b"\n") + 1
                yield bytes(held[:end])
                del held[:end]
            elif len(held) > LARGEST_DOCUMENT + BLOCK:
                if start := held.rfind(b"\n") + 1:
                    yield bytes(held[:start])
                    del held[:start]
                yield patients_or_anybody(_rest_of_line(held, chunks))
    except EOFError:  # a download that broke off still holds good lines
        yield bytes(held)
        raise
    yield bytes(held)


def _rest_of_line(held: bytearray, chunks: Iterator[bytes]) -> Iterator[bytes]:
    """The line that `held` begins, without keeping it. What follows the line is left in `held`."""
    while held:
        yield bytes(held[:BLOCK])
        del held[:BLOCK]
    for chunk in chunks:
        within, newline, after = chunk.partition(b"\n")
        held += after
        yield within
        if newline:
            return
