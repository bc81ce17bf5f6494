"""From a table's rows to its items and their facts: variants are joined, and namesakes are told apart."""

import re
from collections.abc import Container, Iterator, Sequence
from itertools import takewhile

from ..data.samples import Triple
from ..data.text import name_key
from .cells import Cell, Cells, Table, amount, sample_of
from .headers import PRICE, Meaning
from .items import Items
from .kinds import Kind, kind_of, stock
from .variants import Rows, is_option

SUFFIX_CHARACTERS = 40
_TOTAL = Meaning(
    "(grand |sub )?totals?, sum, average, (gesamt|zwischen)?summe, gesamt*, totale, totaal, sous total, razem, summa,"
    "合计, 总计, 小计"
)
_YEAR = Meaning("year, jahr, annee, ano, anno, jaar, vintage, released?, edition, 年")


def total_rows(table: Table, names: Cells) -> set[int]:
    """A row of totals has nothing but numbers. If it is called more than "Total", one of them is a sum."""
    found: set[int] = set()
    for row, (name, *_) in names.items():
        if re.search("(?i)tot|sum|gesamt|average|razem|计", name) and _TOTAL.within(name):
            own = [(cells, cells[row]) for cells in table.values() if row in cells]
            if all(amount(cell) or not any(map(str.isalpha, cell[0])) or "items" in cell[0] for _, cell in own):
                start = max(found, default=-1)
                sums = (
                    (sum(amount(cells[at]) for at in cells if start < at < row), amount(cell)) for cells, cell in own
                )
                if _TOTAL.is_all_of(name) or any(total > 0 and abs(total - stated) < 0.01 for total, stated in sums):
                    found.add(row)
    return found


class Merged:
    """`table` holds only what may be shown. `kept` are its rows that are items or variants."""

    def __init__(self, table: Table, names: Cells, rows: Rows, kept: Sequence[int], options: Container[str]) -> None:
        self.table, self.row_names, self.parents = table, names, rows.parents
        self.options = [name for name in table if name in options or is_option(name)]
        self.stocks = {name for name, cells in table.items() if kind_of(name, sample_of(cells)) is Kind.STOCK}
        self.of_variants = {*self.options, *self.stocks, *filter(PRICE.within, table)}
        by_head: dict[int, list[int]] = {}
        for row in kept:
            by_head.setdefault(rows.heads[row], []).append(row)
        self.groups, self.names = self._told_apart(
            [(group, self._name(head, group)) for head, group in by_head.items()]
        )

    def items(self) -> Items:
        table: Table = {name: {} for name in self.table}
        for item, group in enumerate(self.groups):
            for name, cells in self.table.items():
                cell = cells.get(group[0]) if len(group) == 1 else _union(self._cells(name, group))
                if cell:
                    table[name][item] = cell
        return Items(self.names, table)

    def facts(self) -> Iterator[tuple[int, Triple]]:
        """Each with its row. What differs between variants says which it is of, as in "55.00 (Medium)"."""
        for item, group in zip(self.names, self.groups, strict=True):
            labels = self._labels(group) if len(group) > 1 else {}
            for name, column in self.table.items():
                if not labels:
                    cell = column.get(group[0], ()) if len(group) == 1 else _union(self._cells(name, group))
                    yield from ((group[0], (item, name, value)) for value in cell)
                    continue
                cells = self._cells(name, group)
                differs = len(set(cells.values())) > 1 or (name in self.of_variants and len(cells) < len(labels))
                if name in self.options or not differs or kind_of(name, sample_of(cells)) is Kind.CATEGORY:
                    yield from ((group[0], (item, name, value)) for value in _union(cells))
                    continue
                for row, cell in cells.items():
                    yield from ((row, (item, name, self._labelled(name, value, labels.get(row)))) for value in cell)

    def _labelled(self, name: str, value: str, label: str | None) -> str:
        is_gone = name in self.stocks and amount((value,)) <= 0 and value[-1].isdecimal() and stock(name, value)[1] <= 0
        return f"{value} ({label}{', sold out' * is_gone})" if label else value

    def _cells(self, name: str, group: list[int]) -> Cells:
        """The variants' own prices, stock and options stand in place of their parent's."""
        cells = {row: self.table[name][row] for row in group if row in self.table[name]}
        own = {row: cell for row, cell in cells.items() if row not in self.parents}
        return own if own and name in self.of_variants else cells

    def _labels(self, group: list[int]) -> dict[int, str]:
        variants = [row for row in group if row not in self.parents]
        telling = [cells for name in self.options if len(set((cells := self._cells(name, variants)).values())) > 1]
        labels = {
            row: " / ".join(dict.fromkeys(cells[row][0] for cells in telling if row in cells)) for row in variants
        }
        if not telling:
            names = {row: self.row_names[row][0] for row in variants if row in self.row_names}
            labels = {
                row: name[len(_shared_start([*names.values()])) :].strip(" -–,/()") for row, name in names.items()
            }
        return {row: label for row, label in labels.items() if label}

    def _name(self, head: int, group: list[int]) -> str:
        names = [self.row_names[row][0] for row in group if row in self.row_names]
        if len(group) == 1 or head in self.parents:
            return self.row_names.get(head, names)[0]
        return _shared_start(names) or names[0]

    def _told_apart(self, named: list[tuple[list[int], str]]) -> tuple[list[list[int]], list[str]]:
        """A row that repeats another is dropped. Namesakes get what differs between them, in brackets."""
        namesakes: dict[str, list[int]] = {}
        for at, (_, name) in enumerate(named):
            namesakes.setdefault(name_key(name), []).append(at)
        names = {at: name for at, (_, name) in enumerate(named)}
        taken = set(namesakes)
        telling = self._telling_columns() if len(namesakes) < len(named) else []
        for same in (each for each in namesakes.values() if len(each) > 1):
            by_cells: dict[tuple[Cell, ...], int] = {}
            for at in same:
                if by_cells.setdefault(tuple(_union(self._cells(name, named[at][0])) for name in self.table), at) != at:
                    del names[at]
            if len(same := list(by_cells.values())) > 1:
                for at, suffix in zip(same, _suffixes(telling, [named[at][0][0] for at in same]), strict=True):
                    name, number = f"{names[at]} ({suffix})", 1
                    while name_key(name) in taken:
                        name = f"{names[at]} ({suffix}, {(number := number + 1)})"
                    taken.add(name_key(name))
                    names[at] = name
        return [named[at][0] for at in names], list(names.values())

    def _telling_columns(self) -> list[Cells]:
        """The best first: a year, then a word, then a measure, then a code. Prices and stock change too often."""
        order = [Kind.CATEGORY, Kind.NUMBER, Kind.CODE]
        kinds = {name: kind_of(name, sample_of(cells)) for name, cells in self.table.items()}
        usable = [name for name in self.table if kinds[name] in order and not PRICE.within(name)]
        return [
            self.table[name]
            for name in sorted(usable, key=lambda name: (not _YEAR.within(name), order.index(kinds[name])))
        ]


def _suffixes(columns: list[Cells], rows: list[int]) -> list[str]:
    """From one column if one will do, or else two, or else by counting."""
    values = [[cells.get(row, ("",))[0] for row in rows] for cells in columns]
    values = [
        each for each in values if len(set(each)) > 1 and all(0 < len(value) <= SUFFIX_CHARACTERS for value in each)
    ]
    pairs = ([f"{one}, {other}" for one, other in zip(values[0], each, strict=True)] for each in values[1:])
    distinct = (each for each in (*values, *pairs) if len(set(map(name_key, each))) == len(rows))
    return next(distinct, [str(number) for number in range(1, len(rows) + 1)])


def _union(cells: Cells) -> Cell:
    return tuple(dict.fromkeys(value for cell in cells.values() for value in cell))


def _shared_start(names: list[str]) -> str:
    """ "Trail Shoe" of "Trail Shoe - Red" and "Trail Shoe - Blue"."""
    if len(set(names)) <= 1:
        return "".join(names[:1])
    shared = takewhile(lambda words: len(set(words)) == 1, zip(*map(str.split, names), strict=False))
    start = " ".join(words[0] for words in shared)
    return re.split(r" [-–|/] | \((?!.*\))", f"{start} ")[0].strip(" -–,/:")
