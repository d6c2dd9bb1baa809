"""Lines that only carry a result on: its unit, more of its range, or the same value in another unit."""

import math
import re

from msgspec import structs

from biomarker.labfiles.draft import Draft, tidy
from biomarker.labfiles.names import NameIndex
from biomarker.labfiles.pdf.columns import Alignment, Header
from biomarker.labfiles.pdf.lines import Line
from biomarker.labfiles.pdf.naming import is_method
from biomarker.labfiles.pdf.pieces import RANGE_LABEL, Piece, pieces_of
from biomarker.labfiles.values import parse_value, unit_of
from biomarker.measures.range_text import parse_ranges

MOST_RANGE_LINES = 8
ROUNDING = 0.05
# Only a range that is for one group or band, or none at all, can have more to come.
OPEN_RANGE = re.compile(r"[^\W\d]{2}|$")
NORMAL_BAND = re.compile(r"\bnormal ?: ?[<>≤≥\d]", re.I)


class RunOn:
    """Follows one page. A range of several lines starts beside its result, or is centred on it."""

    def __init__(self, draft: Draft, index: NameIndex, alignment: Alignment) -> None:
        self._draft, self._index, self._alignment = draft, index, alignment
        self._last: Line | None = None
        self._ranges_above: list[str] = []
        self._room = 0
        self._has_other_bands = False

    def after_result(self, line: Line) -> None:
        written = self._draft.rows[-1].written.range
        self._room = MOST_RANGE_LINES if OPEN_RANGE.match(written) else 0
        if self._room and self._ranges_above:
            self._room = len(self._ranges_above)
            self._set_range(*self._ranges_above, written)
        self._has_other_bands = not self._room and bool(NORMAL_BAND.search(line.text))
        self._last, self._ranges_above = line, []

    def takes(self, line: Line, header: Header) -> bool:
        """Whether the line holds nothing else. A method's name may share it."""
        is_next = bool(self._last and self._last.is_just_above(line))
        written = self._draft.rows[-1].written.range if is_next else ""
        pieces = pieces_of(line.cells)
        label = RANGE_LABEL.match(text := " ".join(cell.text for cell in line.cells))
        in_column = self._range_in_column(line, pieces, header)
        if is_next and label and not written and any(map(_is_range, pieces)):
            self._set_range(text[label.end() :])
        elif is_next and [piece.kind for piece in pieces] == ["unit"] and not self._has_unit():
            self._set(unit=text)
        elif is_next and in_column and self._room:
            self._room -= 1
            self._set_range(written, in_column)
        elif is_next and in_column and self._has_other_bands:
            pass  # the bands around a normal range add nothing to it, and are not the next result's
        elif is_next and len(line.cells) == 1 and is_method(line.text):
            self._last = line
            return False  # more of the range may follow, and the words may yet be a heading
        elif not (is_next and self._is_in_another_unit(pieces)):
            self._last = None
            self._ranges_above = [*self._ranges_above[-MOST_RANGE_LINES:], in_column] if in_column else []
            return False
        self._last = line
        return not in_column or len(line.cells) == 1

    def is_range_alone(self, line: Line, header: Header) -> bool:
        """Such a line is no row, though "Prediabetes: 5.7-6.4" reads like one."""
        return len(line.cells) == 1 and bool(self._range_in_column(line, pieces_of(line.cells), header))

    def forget(self) -> None:
        self._last, self._ranges_above = None, []

    def _range_in_column(self, line: Line, pieces: list[Piece], header: Header) -> str:
        cell = line.cells[-1]
        own = [piece for piece in pieces if piece.cell == cell]
        if not any(map(_is_range, own)) or any(piece.kind != "other" for piece in pieces if piece.cell != cell):
            return ""
        column = header.column_of(cell)
        is_under_title = column.role == "reference range" and header.column_of(cell.words[0]).role != "test name"
        is_placed = is_under_title or self._alignment.is_with_ranges(own[0])
        return cell.text if is_placed else ""

    def _is_in_another_unit(self, pieces: list[Piece]) -> bool:
        row = self._draft.rows[-1].written
        first = _amount(f"{row.value} {row.unit}") or _amount(row.value)
        second = _amount(" ".join(piece.text for piece in pieces[:2])) or (_amount(pieces[0].text) if pieces else None)
        if not first or not second or first[1] == second[1]:
            return False
        converters = (self._index.knowledge.converters[key] for key in self._index.find(row.name))
        converted = (converter.convert(*first, second[1]) for converter in converters)
        return any(value is not None and math.isclose(value, second[0], rel_tol=ROUNDING) for value in converted)

    def _has_unit(self) -> bool:
        written = self._draft.rows[-1].written
        return bool(written.unit or any(found.unit for found in parse_ranges(written.range)))

    def _set_range(self, *texts: str) -> None:
        self._set(range=tidy("; ".join(filter(None, texts))))

    def _set(self, **cells: str) -> None:
        row = self._draft.rows[-1]
        written = row.written.model_copy(update=cells)
        self._draft.rows[-1] = structs.replace(row, written=written)


def _is_range(piece: Piece) -> bool:
    return piece.kind in ("range", "span", "bound")


def _amount(text: str) -> tuple[float, str] | None:
    value = parse_value(text)
    unit = unit_of(value.unit) if value else None
    if not value or not unit or not re.fullmatch(r"\d+([.,]\d+)?", "-".join(value.numerals)):
        return None
    return float(value.numerals[0].replace(",", ".")), unit
