"""The records of a catalogue file, each a triple or an item, whatever the file's format."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import chain, islice
from pathlib import Path
from typing import Any

import numpy as np

from ..data.files import Placed, read_values
from ..errors import InputError
from .columns import PARTS, Columns, is_familiar, named_column, part_columns
from .feeds import read_feed
from .quantities import quantity
from .tables import Row, read_rows, under_title
from .workbooks import Workbook

TABLE_SUFFIXES = (".csv", ".tsv", ".tab", ".txt")
WORKBOOK_SUFFIXES = (".xlsx", ".xlsm")
FEED_SUFFIXES = (".xml", ".rss", ".atom")
RECORDS_SAMPLED = 10_000
TITLE_ROWS = 6
Record = tuple[str, Columns, Sequence[Any]]  # where it stands, its columns and its values


class Records:
    """With a `name_column`, a table is known to have a header, and items under it."""

    def __init__(self, path: Path, encoding: str, name_column: str | None) -> None:
        self.concealed: set[str] = set()  # the headers of the columns that a workbook hides
        self.notes: list[str] = []
        suffix = Path(path.name.lower().removesuffix(".gz")).suffix
        if suffix in WORKBOOK_SUFFIXES:
            book = Workbook(path)
            self.concealed, self.notes = book.concealed, book.notes
            sheets = (
                _table_records(under_title(iter(rows)), path, name_column, at) for at, rows in book.sheets.items()
            )
            self._records: Iterator[Record] = chain.from_iterable(sheets)
        elif suffix in TABLE_SUFFIXES:
            self._records = _table_records(read_rows(path, encoding), path, name_column, "line")
        else:
            self._records = _records(read_feed(path) if suffix in FEED_SUFFIXES else read_values(path, encoding))

    def __iter__(self) -> Iterator[Record]:
        return self._records


def _table_records(rows: Iterator[Row], path: Path, name_column: str | None, line_is: str) -> Iterator[Record]:
    first = list(islice(rows, RECORDS_SAMPLED)) or [(0, [])]
    # A title may be as wide as the table. A header that we know shows where the table begins.
    known = (at for at, (_, cells) in enumerate(first[:TITLE_ROWS]) if _is_known_header(tuple(cells), at))
    (start, header), *first = first[next(known, 0) :]
    columns, where = tuple(header), f"{path}, {line_is} {start}"
    rest = [cells for _, cells in first if cells != header]
    if name_column is None and not part_columns(columns):
        if sum(map(bool, header)) == 3 == sum(map(bool, header[:3])) and _is_a_triple_too(header, rest, where):
            columns, header, first = PARTS, [], [(start, header), *first]
        elif _is_an_item_too(header, rest):
            raise InputError(f"{where}: the header is missing; add a first row that names the columns, such as Name")
    for line, cells in chain(first, rows):
        if any(cells[len(columns) :]):
            raise InputError(
                f"{path}, {line_is} {line}: {len(cells)} cells, where {line_is} {start} has {len(columns)}; "
                "put a value that holds the separator in quotation marks"
            )
        if cells != header:
            yield f"{line_is} {line}", columns, cells + [""] * (len(columns) - len(cells))


def _is_an_item_too(top: list[str], rest: list[list[str]]) -> bool:
    """A header is not like the cells under it: it is no number over numbers, and does not come again."""
    if named_column(tuple(top)) is not None or 3 * sum(map(is_familiar, top)) >= len(top):
        return False
    for at, cell in enumerate(top):
        under = [cells[at] for cells in rest[:200] if cells[at:] and cells[at]]
        if cell in under or (quantity(cell) and all(map(quantity, under))) or "@" in cell:
            return True
    return False


def _is_known_header(cells: Columns, row: int) -> bool:
    is_whole = sum(map(bool, cells)) > 1
    is_named = named_column(cells if row == 0 or sum(map(is_familiar, cells)) > 2 else cells[:1]) is not None
    return is_whole and is_named


def _is_a_triple_too(top: list[str], rest: list[list[str]], where: str) -> bool:
    """Three columns are triples without a header, or items under one. A header's words do not come again."""
    if named_column((top[0],)) is not None or all(map(is_familiar, top[:3])):
        return False
    rows = {tuple(cells[:3]) for cells in rest if len(cells) >= 3}
    entities = {entity for row in rows for entity in row[::2]}
    if top[0] in entities or top[2] in entities or any(row[1] == top[1] for row in rows):
        return True
    if rows and len({row[0] for row in rows}) == len(rows):
        return False
    raise InputError(
        f"{where}: these three columns could be triples or items; "
        "give triples the header subject, relation, object, or call the items' first column name"
    )


def _records(values: Iterator[Placed]) -> Iterator[Record]:
    first = list(islice(values, 2))
    for place, value in _unwrapped(first[0]) if len(first) == 1 else chain(first, values):
        if isinstance(value, dict):
            yield place, tuple(value), list(value.values())
        elif value not in ([], list(PARTS)):
            yield place, PARTS, value if isinstance(value, list) else [value]


def _unwrapped(only: Placed) -> Iterable[Placed]:
    """One object may hold the whole catalogue: as a list under some key, as columns, or as items by name."""
    if not isinstance(whole := only[1], dict) or not whole:
        return [only]
    if (named := named_column(tuple(whole))) is not None and isinstance([*whole.values()][named], str):
        wraps = any(key.lower() in ("items", "triples", "knowledge") for key in whole)
        return _listed_records(whole) if wraps else [only]
    if records := _listed_records(whole):
        return records
    if not all(isinstance(part, dict) for part in whole.values()):
        return [only]
    rows = dict.fromkeys(key for part in whole.values() for key in part)
    if all(map(str.isdigit, rows)):  # pandas writes each column by its row numbers
        return ((f"row {row}", {column: cells.get(row) for column, cells in whole.items()}) for row in rows)
    return (
        (f"item {number}", item if named_column(tuple(item)) is not None else {"name": name} | item)
        for number, (name, item) in enumerate(whole.items(), 1)  # no message may name an unpublished item
    )


def _listed_records(whole: dict[str, Any]) -> list[Placed]:
    inner = [part for part in whole.values() if isinstance(part, dict)]
    parts = [*whole.values(), *(inner[0].values() if len(inner) == 1 else ())]
    lists = [part for part in parts if isinstance(part, list) and part and isinstance(part[0], list | dict)]
    return [(f"record {at}", record) for at, record in enumerate(chain(*lists), 1)]


def flattened(relation: str, value: Any, field: str) -> Iterator[tuple[str, str]]:
    """A list is one fact for each entry, and an object one for each of its fields."""
    if isinstance(value, list):
        for entry in value:
            yield from flattened(relation, entry, field)
    elif isinstance(value, dict):
        for key, entry in value.items():
            yield from flattened(f"{relation} {key}", entry, field)
    elif text := text_of(value, field):
        yield relation, text


def text_of(value: Any, field: str) -> str:
    if not isinstance(value, str):
        if isinstance(value, list | dict):
            raise ValueError(f"field '{field}': expected a text, got a {type(value).__name__}")
        value = "" if value is None else _number(value) if isinstance(value, float) else str(value)
    return value.strip()


def _number(value: float) -> str:
    """As it was typed: a table with gaps holds the year 2009 as 2009.0, and float32 holds 8.7 as 8.69999981."""
    shortest = np.float32(value) if abs(value) < 1e7 and float(np.float32(value)) == value else value
    return "" if np.isnan(value) else str(shortest).removesuffix(".0")
