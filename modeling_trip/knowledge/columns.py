"""What the columns of a catalogue are for, read from their headers."""

import re
from collections.abc import Sequence
from functools import lru_cache
from typing import Any

from ..data.text import words

PARTS = ("subject", "relation", "object")
RELATION_HEADERS = {"relation", "predicate", "p", "r", "rel", "relationship", "property", "attribute", "关系", "属性"}
PART_HEADERS = (
    {"subject", "s", "head", "h", "source", "entity", "主语", "主体", "实体"},
    RELATION_HEADERS | {"谓语"},
    {"object", "o", "tail", "t", "target", "value", "宾语", "客体", "值", "属性值"},
)
NAME_HEADERS = ("name", "title", "itemname", "productname", "item", "product", "名称", "名字", "标题")
KEY_WORDS = {"id", "sku", "isbn", "code", "no", "nr", "number", "index", "unnamed", "号"}
UNIQUE_ENOUGH = 0.8
Columns = tuple[str, ...]


def _plain(column: str) -> str:
    return "".join(words(column))


@lru_cache(maxsize=64)
def named_column(columns: Columns) -> int | None:
    """The column whose header says outright that it holds the items' names."""
    headers = list(map(_plain, columns))
    return next((headers.index(name) for name in NAME_HEADERS if name in headers), None)


@lru_cache(maxsize=64)
def part_columns(columns: Columns) -> tuple[int, ...]:
    """Where the subject, relation and object stand, if the headers are those of triples."""
    headers = list(map(_plain, columns))
    found = [next((at for at, header in enumerate(headers) if header in known), -1) for known in PART_HEADERS]
    if -1 not in found and named_column(columns) is None:
        return tuple(found)
    return (0, 1, 2) if len(headers) == 3 and headers[1] in RELATION_HEADERS else ()


@lru_cache(maxsize=1024)
def is_key(column: str) -> bool:
    """A row number or a stock code, which nobody talks about."""
    return not words(column) or not KEY_WORDS.isdisjoint(words(re.sub("(?<=[a-z])(?=I[dD]$)", " ", column)))


def likeliest_name(items: Sequence[dict[str, Any]]) -> str:
    """The column of words that best tells the items apart. Of several, one headed "... name", or else the first."""
    distinct = {
        column: len({cell for item in items if isinstance(cell := item.get(column), str) and _has_letters(cell)})
        for column in dict.fromkeys(column for item in items for column in item)
        if not is_key(column) or not column
    }
    fitting = [column for column, count in distinct.items() if count >= UNIQUE_ENOUGH * max(distinct.values())]
    called_so = (column for column in fitting if _plain(column).endswith(("name", "title", "名称", "名")))
    return next(called_so, fitting[0] if fitting else "name")


def _has_letters(text: str) -> bool:
    return any(map(str.isalpha, text))
