"""The triples of a catalogue file, which holds either triples or one row for each item."""

import logging
import re
from collections.abc import Iterable, Iterator, Sequence
from itertools import chain, islice
from pathlib import Path
from typing import Any

import numpy as np

from ..data.files import Placed, read_values
from ..data.samples import MAX_CHARACTERS, MAX_TRIPLES, Triple
from ..data.text import words
from ..errors import InputError
from .columns import PARTS, Columns, is_key, likeliest_name, named_column, part_columns
from .tables import Row, read_rows

TABLE_SUFFIXES = {".csv", ".tsv", ".tab", ".txt"}
RECORDS_SAMPLED = 10_000
TITLE_ROWS = 4
LIST_ITEM_WORDS = 6
UNNAMED_COLUMN = "Note"
Record = tuple[str, Columns, Sequence[Any]]  # where it stands, its columns and its values
logger = logging.getLogger(__name__)


class _Nameless(Exception):
    """A row with values and no name, such as a row of totals."""


def read_triples(path: Path, encoding: str = "utf-8") -> Iterator[Triple]:
    is_table = Path(path.name.lower().removesuffix(".gz")).suffix in TABLE_SUFFIXES
    records = _table_records(read_rows(path, encoding), path) if is_table else _records(read_values(path, encoding))
    first = list(islice(records, RECORDS_SAMPLED))
    name_column = likeliest_name([dict(zip(columns, values, strict=False)) for _, columns, values in first])
    count, nameless = 0, []
    for place, columns, values in chain(first, records):
        try:
            for triple in _triples(columns, values, name_column):
                if (count := count + 1) > MAX_TRIPLES:
                    raise ValueError(f"the catalogue is over the limit of {MAX_TRIPLES:,} triples")
                yield triple
        except _Nameless:
            nameless.append(place)
        except ValueError as error:
            raise InputError(f"{path}, {place}: {error}") from None
    if nameless:
        logger.warning("%s: left out %d row(s) with no name, the first at %s", path, len(nameless), nameless[0])
    if not count:
        raise InputError(f"{path}: no triples; expected subject, relation and object, or a name and its attributes")


def _table_records(rows: Iterator[Row], path: Path) -> Iterator[Record]:
    first = list(islice(rows, RECORDS_SAMPLED)) or [(0, [])]
    # A title may be as wide as the table. A header that we know shows where the table begins.
    known = (at for at, (_, cells) in enumerate(first[:TITLE_ROWS]) if _is_known_header(tuple(cells), at))
    (start, header), *first = first[next(known, 0) :]
    columns = tuple(header)
    is_open = sum(map(bool, header)) == 3 == sum(map(bool, header[:3])) and not part_columns(columns)
    if is_open and _is_a_triple_too(header, [cells for _, cells in first if cells != header], f"{path}, line {start}"):
        columns, header, first = PARTS, [], [(start, header), *first]
    for line, cells in chain(first, rows):
        if any(cells[len(columns) :]):
            raise InputError(
                f"{path}, line {line}: {len(cells)} cells, where line {start} has {len(columns)}; "
                "put a value that holds the separator in quotation marks"
            )
        if cells != header:
            yield f"line {line}", columns, cells + [""] * (len(columns) - len(cells))


def _is_known_header(cells: Columns, row: int) -> bool:
    is_whole = sum(map(bool, cells)) > 1
    return is_whole and named_column(cells if row == 0 else cells[:1]) is not None


def _is_a_triple_too(top: list[str], rest: list[list[str]], where: str) -> bool:
    """Three columns are triples without a header, or items under one. A header's words do not come again."""
    if named_column((top[0],)) is not None:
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
        (f"item '{name}'", item if named_column(tuple(item)) is not None else {"name": name} | item)
        for name, item in whole.items()
    )


def _listed_records(whole: dict[str, Any]) -> list[Placed]:
    inner = [part for part in whole.values() if isinstance(part, dict)]
    parts = [*whole.values(), *(inner[0].values() if len(inner) == 1 else ())]
    lists = [part for part in parts if isinstance(part, list) and part and isinstance(part[0], list | dict)]
    return [(f"record {at}", record) for at, record in enumerate(chain(*lists), 1)]


def _triples(columns: Columns, values: Sequence[Any], name_column: str) -> Iterator[Triple]:
    if len(values) < len(columns) or (len(values) > len(columns) and any(values[len(columns) :])):
        raise ValueError(f"expected [subject, relation, object], or an item's fields, got {len(values)} value(s)")
    if parts := part_columns(columns):
        subject_at, relation_at, object_at = parts
        for relation, value in _facts(_text(values[relation_at], columns[relation_at]), values[object_at], "object"):
            subject = _text(values[subject_at], columns[subject_at])
            if not (subject and relation):
                raise ValueError(f"field '{columns[relation_at if subject else subject_at]}' is empty")
            yield subject, relation, value
        return
    if (name_at := named_column(columns)) is None and name_column not in columns:
        raise ValueError(f"field '{name_column}' is missing")
    name_at = columns.index(name_column) if name_at is None else name_at
    name = _text(values[name_at], columns[name_at])
    for at, (column, cell) in enumerate(zip(columns, values, strict=False)):
        if at == name_at or (at < name_at and is_key(column)) or column.startswith("__index_level_"):
            continue
        for relation, value in _facts(column.strip() or UNNAMED_COLUMN, _listed(cell), column):
            if not name:
                raise _Nameless
            yield name, relation, value


def _facts(relation: str, value: Any, field: str) -> Iterator[tuple[str, str]]:
    """A list is one fact for each entry, and an object one for each of its fields."""
    if isinstance(value, list):
        for entry in value:
            yield from _facts(relation, entry, field)
    elif isinstance(value, dict):
        for key, entry in value.items():
            yield from _facts(f"{relation} {key}", entry, field)
    elif text := _text(value, field):
        yield relation, text


def _listed(cell: Any) -> Any:
    """A cell such as "red; blue" is a list. A sentence with a semicolon is not."""
    if not isinstance(cell, str) or len(parts := re.split("[;；|]", cell)) == 1:
        return cell
    return parts if all(len(words(part)) <= LIST_ITEM_WORDS for part in parts) else cell


def _text(value: Any, field: str) -> str:
    if not isinstance(value, str):
        if isinstance(value, list | dict):
            raise ValueError(f"field '{field}': expected a text, got a {type(value).__name__}")
        value = "" if value is None else _number(value) if isinstance(value, float) else str(value)
    if len(value) > MAX_CHARACTERS:
        raise ValueError(f"field '{field}': {len(value):,} characters are over the limit of {MAX_CHARACTERS:,}")
    return value.strip()


def _number(value: float) -> str:
    """As it was typed: a table with gaps holds the year 2009 as 2009.0, and float32 holds 8.7 as 8.69999981."""
    shortest = np.float32(value) if abs(value) < 1e7 and float(np.float32(value)) == value else value
    return "" if np.isnan(value) else str(shortest).removesuffix(".0")
