"""Reading the rows of a spreadsheet that was saved as CSV or TSV."""

import csv
from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import chain, dropwhile, islice
from pathlib import Path

from .errors import InputError
from .files import read_lines, require_file

DELIMITERS = "\t;,|"
LINES_SAMPLED = 200
Row = tuple[int, list[str]]  # the line that it starts on, and its cells


def read_rows(path: Path, encoding: str = "utf-8") -> Iterator[Row]:
    """The rows that are not blank, from the first one under any title."""
    require_file(path)
    lines = read_lines(path, encoding)
    sample = list(islice(lines, LINES_SAMPLED))
    rows = _rows(chain(sample, lines), max(DELIMITERS, key=lambda each: _fit(sample, each)), path)
    first = list(islice(rows, LINES_SAMPLED))
    widest = max(map(_filled, first), default=0)
    return dropwhile(lambda row: widest > 1 and 2 * _filled(row) <= widest, chain(first, rows))


def _filled(row: Row) -> int:
    return sum(map(bool, row[1]))


def _fit(lines: list[str], delimiter: str) -> tuple[int, int]:
    """How many rows the delimiter cuts into the same number of cells, and that number."""
    try:
        widths = Counter(map(len, csv.reader(lines, delimiter=delimiter, skipinitialspace=True)))
    except csv.Error:
        return 0, 0
    return max(((rows, width) for width, rows in widths.items() if width > 1), default=(0, 0))


def _rows(lines: Iterable[str], delimiter: str, path: Path) -> Iterator[Row]:
    # Unless it is strict, the reader lets one stray quotation mark swallow the rest of the file.
    reader, start = csv.reader(lines, delimiter=delimiter, skipinitialspace=True, strict=True), 1
    try:
        for cells in reader:
            if any(cells := [cell.strip() for cell in cells]):
                yield start, cells
            start = reader.line_num + 1
    except csv.Error as error:
        raise InputError(f"{path}, line {start}: a cell is too long, or a quotation mark is astray ({error})") from None
