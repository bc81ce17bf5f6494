"""Reading the rows of a spreadsheet that was saved as CSV or TSV."""

import csv
import re
from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import chain, dropwhile, islice
from pathlib import Path
from statistics import multimode

from ..data.files import read_lines, require_file
from ..errors import InputError

DELIMITERS = "\t;,|"
LINES_SAMPLED = 200
Row = tuple[int, list[str]]  # the line that it starts on, and its cells


def read_rows(path: Path, encoding: str = "utf-8") -> Iterator[Row]:
    """The rows that are not blank, from the first one under any title."""
    require_file(path)
    lines = read_lines(path, encoding)
    sample = list(islice(lines, LINES_SAMPLED))
    return under_title(_rows(chain(sample, lines), max(DELIMITERS, key=lambda each: _fit(sample, each)), path))


def under_title(rows: Iterator[Row]) -> Iterator[Row]:
    first = list(islice(rows, LINES_SAMPLED))
    filled, extent = (max(multimode(map(measure, first)), default=0) for measure in (_filled, _extent))

    def is_title(row: Row) -> bool:
        is_short = _extent(row) < extent and _filled(row) <= max(2, filled // 2)
        return is_short or (_filled(row) == 1 and filled > 2)

    return dropwhile(is_title, chain(first, rows))


def _extent(row: Row) -> int:
    return max(at for at, cell in enumerate(row[1], 1) if cell)


def _filled(row: Row) -> int:
    return sum(map(bool, row[1]))


def _fit(lines: list[str], delimiter: str) -> tuple[int, int]:
    """How many rows the delimiter cuts into the same number of cells, and that number."""
    try:
        widths = Counter(map(len, csv.reader(lines, delimiter=delimiter, skipinitialspace=True)))
    except csv.Error:
        return 0, 0
    return max(((rows, width) for width, rows in widths.items() if width > 1), default=(0, 0))


def _mended(line: str, delimiter: str) -> str:
    """Allows spaces after a closing quotation mark, and between tabs, a cell that only begins with a quotation."""
    line = re.sub(f'(?<!")" +(?=[{delimiter}\n]|$)', '"', line)
    if delimiter != "\t":
        return line
    return re.sub(r'(?<![^\t])"[^"\t]+"[^"\t\n][^\t\n]*', lambda cell: '"' + cell[0].replace('"', '""') + '"', line)


def _rows(lines: Iterable[str], delimiter: str, path: Path) -> Iterator[Row]:
    # Unless it is strict, the reader lets one stray quotation mark swallow the rest of the file.
    lines = (_mended(line, delimiter) if '"' in line else line for line in lines)
    reader, start = csv.reader(lines, delimiter=delimiter, skipinitialspace=True, strict=True), 1
    try:
        for cells in reader:
            if any(cells := [cell.strip() for cell in cells]):
                yield start, cells
            start = reader.line_num + 1
    except csv.Error as error:
        raise InputError(f"{path}, line {start}: a cell is too long, or a quotation mark is astray ({error})") from None
