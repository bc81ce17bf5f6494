"""A catalogue's items, with typed columns that can be searched all at once."""

from collections.abc import Iterable
from functools import cached_property

import numpy as np
from numpy.typing import NDArray

from ..data.samples import Triple
from ..data.text import name_key
from .cells import Table, sample_of
from .headers import EXTRA_CHARGE, numbers_articles, plain
from .kinds import Column, Kind, typed, with_lists_split
from .prices import price_header, with_current_price
from .quantities import decimal_mark_of, quantity


class Items:
    """An item's number is its place in `names`, and in every array of one value for each item."""

    def __init__(self, names: list[str], table: Table) -> None:
        self.names = names
        mark = decimal_mark_of(
            value for cells in table.values() for value in sample_of(cells) if len(value) < 16 and quantity(value)
        )
        self.columns = {name: typed(name, cells, len(names), mark) for name, cells in table.items() if cells}

    @classmethod
    def of_triples(cls, triples: Iterable[Triple]) -> "Items":
        """Each subject is an item, and each relation a column."""
        rows: dict[str, int] = {}
        table: dict[str, dict[int, list[str]]] = {}
        for subject, relation, value in triples:
            table.setdefault(relation, {}).setdefault(rows.setdefault(subject, len(rows)), []).append(value)
        columns = {name: {row: tuple(cells[row]) for row in sorted(cells)} for name, cells in table.items()}
        return cls(
            list(rows), with_current_price({name: with_lists_split(name, each) for name, each in columns.items()})
        )

    def __len__(self) -> int:
        return len(self.names)

    def number(self, name: str) -> int | None:
        return self._numbers.get(name_key(name))

    @cached_property
    def _numbers(self) -> dict[str, int]:
        return {name_key(name): number for number, name in enumerate(self.names)}

    @cached_property
    def price(self) -> Column | None:
        """What each item costs now."""
        numbers = [name for name, column in self.columns.items() if column.kind is Kind.NUMBER]
        in_money = (name for name in numbers if self.columns[name].currency and not EXTRA_CHARGE.within(name))
        return self.columns.get(price_header(numbers) or next(in_money, ""))

    @cached_property
    def in_stock(self) -> NDArray[np.bool_]:
        """(items,): false only where the catalogue says that none is left, in any variant or place."""
        stocks = [column for column in self.columns.values() if column.kind is Kind.STOCK]
        # "In stock: yes" beside a count of 0 is a shop that does not count.
        stated = [each.most for each in stocks if np.isinf(each.high).any() or "in stock" in plain(each.name)]
        unknown = np.full(len(self), np.nan)
        said, counted = (np.fmax.reduce([unknown, *each]) for each in (stated, [column.most for column in stocks]))
        return ~(np.where(np.isnan(said), counted, said) <= 0)

    @cached_property
    def codes(self) -> dict[str, str]:
        """The item of each article number. One that several items share names none."""
        owners: dict[str, int] = {}
        for name, column in self.columns.items():
            if column.kind is Kind.CODE and numbers_articles(name):
                for owner, entry in zip(column.owners.tolist(), column.entries.tolist(), strict=True):
                    if owners.setdefault(column.values[entry], owner) != owner:
                        owners[column.values[entry]] = -1
        return {code: self.names[owner] for code, owner in owners.items() if owner >= 0}
