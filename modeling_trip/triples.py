"""The triples of a catalogue file, which holds either triples or one row for each item."""

import re
from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from itertools import chain, islice
from pathlib import Path
from typing import Any

from .errors import InputError
from .files import Placed, read_values
from .sample import MAX_CHARACTERS, MAX_TRIPLES, Triple
from .tables import Row, read_rows
from .text import words

TABLE_SUFFIXES = {".csv", ".tsv", ".tab", ".txt"}
PARTS = ("subject", "relation", "object")
PART_COLUMNS = (
    {"subject", "s", "head", "h", "source", "entity", "主语", "主体", "实体"},
    {"relation", "predicate", "p", "r", "relationship", "property", "attribute", "谓语", "关系", "属性"},
    {"object", "o", "tail", "t", "target", "value", "宾语", "客体", "值", "属性值"},
)
NAME_COLUMNS = ("name", "title", "itemname", "productname", "item", "product", "名称", "名字", "标题")
KEY_WORDS = {"id", "sku", "isbn", "code", "no", "nr", "number", "index", "unnamed", "号"}
LIST_ITEM_WORDS = 6
Record = tuple[str, Sequence[str], Sequence[Any]]  # where it stands, its columns and its values


def read_triples(path: Path, encoding: str = "utf-8") -> Iterator[Triple]:
    is_table = Path(path.name.lower().removesuffix(".gz")).suffix in TABLE_SUFFIXES
    records = _table_records(read_rows(path, encoding), path) if is_table else _records(read_values(path, encoding))
    count = 0
    for place, columns, values in records:
        try:
            for triple in _triples(columns, values):
                if (count := count + 1) > MAX_TRIPLES:
                    raise ValueError(f"the catalogue is over the limit of {MAX_TRIPLES:,} triples")
                yield triple
        except ValueError as error:
            raise InputError(f"{path}, {place}: {error}") from None
    if not count:
        raise InputError(f"{path}: no triples; expected subject, relation and object, or a name and its attributes")


def _table_records(rows: Iterator[Row], path: Path) -> Iterator[Record]:
    start, header = next(rows, (0, []))
    columns, first = tuple(header), []
    if sum(map(bool, header)) == 3 == sum(map(bool, header[:3])) and not _part_columns(columns):
        first = list(islice(rows, 10_000))
        if _is_a_triple_too(header, [cells for _, cells in first if cells != header], f"{path}, line {start}"):
            columns, header, first = PARTS, [], [(start, header), *first]
    for line, cells in chain(first, rows):
        if any(cells[len(columns) :]):
            raise InputError(
                f"{path}, line {line}: {len(cells)} cells, where line {start} has {len(columns)}; "
                "put a value that holds the separator in quotation marks"
            )
        if cells != header:
            yield f"line {line}", columns, cells + [""] * (len(columns) - len(cells))


def _is_a_triple_too(top: list[str], rest: list[list[str]], where: str) -> bool:
    """Three columns are triples without a header, or items under one. A header's words do not come again."""
    if _key(top[0]) in NAME_COLUMNS:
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
        elif value != []:
            yield place, PARTS, value if isinstance(value, list) else [value]


def _unwrapped(only: Placed) -> Iterable[Placed]:
    """One object may hold the whole catalogue: as items by name, or as a list under some key."""
    if not isinstance(whole := only[1], dict) or not whole:
        return [only]
    if all(isinstance(item, dict) for item in whole.values()):
        return ((f"item '{name}'", {"name": name} | item) for name, item in whole.items())
    lists = [part for part in whole.values() if isinstance(part, list) and part and isinstance(part[0], list | dict)]
    return ((f"record {at}", record) for at, record in enumerate(chain(*lists), 1)) if lists else [only]


def _triples(columns: Sequence[str], values: Sequence[Any]) -> Iterator[Triple]:
    if len(values) < len(columns) or (len(values) > len(columns) and any(values[len(columns) :])):
        raise ValueError(f"expected [subject, relation, object], or an item's fields, got {len(values)} value(s)")
    if parts := _part_columns(columns):
        subject_at, relation_at, object_at = parts
        for relation, value in _facts(_text(values[relation_at], columns[relation_at]), values[object_at], "object"):
            subject = _text(values[subject_at], columns[subject_at])
            if not (subject and relation):
                raise ValueError(f"field '{columns[relation_at if subject else subject_at]}' is empty")
            yield subject, relation, value
        return
    name_at = _name_column(columns)
    name = _text(values[name_at], columns[name_at]) if columns else ""
    for at, (column, cell) in enumerate(zip(columns, values, strict=False)):
        if at == name_at or (at < name_at and _is_key(column)):
            continue
        for relation, value in _facts(column.strip(), _listed(cell), column):
            if not (name and relation):
                raise ValueError(f"field '{columns[name_at]}' is empty" if relation else f"column {at + 1} has no name")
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
        value = "" if value is None or value != value else str(value)
    if len(value) > MAX_CHARACTERS:
        raise ValueError(f"field '{field}': {len(value):,} characters are over the limit of {MAX_CHARACTERS:,}")
    return value.strip()


def _key(column: str) -> str:
    return "".join(words(column))


@lru_cache(maxsize=64)
def _part_columns(columns: Sequence[str]) -> tuple[int, ...]:
    """Where the subject, relation and object stand, if the columns name all three."""
    found = [next((at for at, column in enumerate(columns) if _key(column) in known), -1) for known in PART_COLUMNS]
    return () if -1 in found else tuple(found)


@lru_cache(maxsize=1024)
def _is_key(column: str) -> bool:
    """A row number or a stock code, which nobody talks about."""
    return not words(column) or not KEY_WORDS.isdisjoint(words(re.sub("(?<=[a-z])(?=I[dD]$)", " ", column)))


@lru_cache(maxsize=64)
def _name_column(columns: Sequence[str]) -> int:
    keys = list(map(_key, columns))
    named = (keys.index(name) for name in NAME_COLUMNS if name in keys)
    return next(chain(named, (at for at, column in enumerate(columns) if not _is_key(column))), 0)
