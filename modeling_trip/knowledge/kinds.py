"""A typed column, and telling its kind from its header and its values."""

import re
from collections import Counter
from dataclasses import dataclass
from enum import StrEnum
from functools import cached_property
from itertools import chain

import numpy as np
from numpy.typing import NDArray

from ..data.text import words
from .cells import Cells, as_whole, availability, sample_of, share, yes_or_no
from .headers import (
    ADDRESS,
    ARTICLE_NUMBER,
    COST,
    DESCRIPTION,
    GROUPING,
    OTHER_CODE,
    PHONE,
    PRICE,
    SEVERAL,
    SOLD_OUT,
    STOCK,
    Meaning,
    core,
    currency_in,
    numbers_articles,
    unit_in,
)
from .quantities import UNITS, Quantity, decimal_mark_of, factor, quantity

MOST = 0.7  # of a column's cells; the others may say "ask us"
LIST_ITEM_WORDS = 6
CATEGORY_WORDS = 7
_CODE = re.compile(r"0\d{2,}|\+\d[\d ()./-]{6,}|\(?\d{3}\)?[ -]\d{3}-\d{4}|https?://\S+|www\.\S+|\S+@\S+\.\w+")
_SERIAL = re.compile(r"[A-Z]{1,5}[-_]?\d{3,}[\w-]*|\d{12,14}")
_DATE = re.compile(  # or a time of day, or "20 x 30 cm"
    r"\d{4}[-/.年]\d\d?[-/.月]\d\d?.*|\d\d?[-./]\d\d?[-./]\d{2,4}.*|(\d\d?[ -]\w{3,9}|\w{3,9}\.? \d\d?,)[ -]\d{2,4}"
    r"|\d\d?:\d\d.{0,12}|[\d.,]+ ?\w{0,2} ?[x×] ?\d.{0,20}"
)
_FREE = Meaning("free, gratis, gratuit, kostenlos, 免费")
_ASKS = Meaning("^(is|has|can) .+, allowed, friendly, included, featured")


class Kind(StrEnum):
    NUMBER = "number"
    YES_NO = "yes/no"
    CATEGORY = "category"
    LIST = "list"
    TEXT = "text"
    CODE = "code"
    STOCK = "stock"


@dataclass(frozen=True, eq=False)
class Column:
    """An entry says that the item `owners[i]` has the value `values[entries[i]]`. An item may have none, or several.

    `low` and `high` are each value's ends in `unit` or `currency`, or NaN. Yes is 1 and no is 0. Stock is a count,
    where "in stock" is from 1 to infinity.
    """

    name: str
    kind: Kind
    size: int  # the number of items
    values: list[str]  # distinct, as the facts spell them
    owners: NDArray[np.int32]  # (entries,), ascending
    entries: NDArray[np.int32]  # (entries,)
    low: NDArray[np.float64]  # (values,)
    high: NDArray[np.float64]  # (values,)
    unit: str | None = None
    currency: str | None = None

    @property
    def is_topic(self) -> bool:
        """Whether people chat about its values, as about a genre. The others are only facts."""
        return self.kind in (Kind.CATEGORY, Kind.LIST)

    def of(self, item: int) -> list[str]:
        start, end = self.owners.searchsorted(np.array([item, item + 1], np.int32))
        return [self.values[at] for at in self.entries[start:end]]

    def having(self, chosen: NDArray[np.bool_]) -> NDArray[np.bool_]:
        """(values,) to (items,): which items have any of the chosen values."""
        found = np.zeros(self.size, bool)
        found[self.owners[chosen[self.entries]]] = True
        return found

    def between(self, low: float = -np.inf, high: float = np.inf) -> NDArray[np.bool_]:
        """(items,): which items have a number, or a part of a range, within these bounds."""
        return self.having((self.high >= low) & (self.low <= high))

    @cached_property
    def least(self) -> NDArray[np.float64]:
        """(items,): each item's lowest number, or NaN."""
        return self._by_item(np.fmin, self.low)

    @cached_property
    def most(self) -> NDArray[np.float64]:
        """(items,): each item's highest number, or NaN."""
        return self._by_item(np.fmax, self.high)

    def _by_item(self, choose: np.ufunc, numbers: NDArray[np.float64]) -> NDArray[np.float64]:
        found = np.full(self.size, np.nan)
        choose.at(found, self.owners, numbers[self.entries])
        return found


def typed(name: str, cells: Cells, size: int, decimal_mark: str | None) -> Column:
    """`decimal_mark` is that of the rest of the table, for a column whose own numbers leave it open."""
    numbered: dict[str, int] = {}
    entries = np.fromiter((numbered.setdefault(each, len(numbered)) for each in chain(*cells.values())), np.int32)
    owners = np.repeat(np.fromiter(cells, np.int32), np.fromiter(map(len, cells.values()), np.int32))
    values = list(numbered)
    kind = kind_of(name, sample_of(cells))
    if kind is Kind.CATEGORY and len(entries) > len(cells):
        kind = Kind.LIST
    ends, unit, currency = np.full((len(values), 2), np.nan), None, None
    if kind is Kind.NUMBER:
        ends, unit, currency = _numbers(name, values, decimal_mark)
    elif kind in (Kind.STOCK, Kind.YES_NO):
        ends = np.array([stock(name, each) if kind is Kind.STOCK else _truth(each) for each in values], float)
    return Column(name, kind, size, values, owners, entries, ends[:, 0], ends[:, 1], unit, currency)


def with_lists_split(name: str, cells: Cells) -> Cells:
    """Commas part a list if the header says so, or if a part comes both first and later, as none of an address does."""
    distinct = dict.fromkeys(chain(*cells.values()))
    marks = r"\s*(?:[，、]|,(?!\d)|(?<!\d)," + (r"| > )\s*" if GROUPING.within(name) else r")\s*")
    split = {each: parts for each in distinct if len(each) < 1000 and len(parts := re.split(marks, each)) > 1}
    if not split or DESCRIPTION.within(name) or ADDRESS.within(name):
        return cells
    firsts = {split[each][0] if each in split else each for each in distinct}
    later = {part for parts in split.values() for part in parts[1:]}
    is_list = (
        SEVERAL.within(name)
        or ARTICLE_NUMBER.within(name)
        or any(" > " in each for each in split)
        or 5 * len(later & firsts) > len(later)
    )
    if not is_list or share(list(later), lambda part: len(words(part)) <= LIST_ITEM_WORDS) < 0.9:
        return cells
    return {
        row: tuple(dict.fromkeys(part for each in cell for part in split.get(each, [each]) if part))
        for row, cell in cells.items()
    }


def stock(name: str, text: str) -> tuple[float, float]:
    """The least and the most that may be left."""
    is_there = yes_or_no(text)
    if SOLD_OUT.within(name) and not np.isnan(is_gone := _truth(text)[0]):
        is_there = not is_gone
    if (
        is_there is None
        and (count := quantity(text, "." if "," in text else ","))
        and (count.unit is None or availability(text) is not False)
    ):
        return count.low, count.high
    is_there = availability(text) if is_there is None else is_there
    return (np.nan, np.nan) if is_there is None else (1, np.inf) if is_there else (0, 0)


def _truth(text: str) -> tuple[float, float]:
    truth = {"1": True, "0": False}.get(as_whole(text), yes_or_no(text))
    return (np.nan, np.nan) if truth is None else (truth, truth)


def kind_of(name: str, sample: list[str]) -> Kind:
    if STOCK.is_all_of(name):
        # "Quantity: 500 g" is a pack's size.
        counts = share(sample, lambda each: not np.isnan(stock(name, each)[0]) and not has_unit(each))
        if counts >= MOST:
            return Kind.STOCK
    elif core(name) == "status" and share(sample, lambda each: availability(each) is not None) >= MOST:
        return Kind.STOCK
    if share(sample, lambda each: yes_or_no(each) is not None) >= MOST:
        return Kind.YES_NO
    distinct = set(map(as_whole, set(sample)))
    if distinct <= {"0", "1"} and (name.endswith("?") or _ASKS.within(name) or len(distinct) == 2):
        return Kind.YES_NO
    is_called_code = PHONE.within(name) or OTHER_CODE.within(name) or numbers_articles(name)
    if (
        ARTICLE_NUMBER.within(name)
        or core(name) == "id"
        or (is_called_code and share(sample, re.compile(r"\d{3}|\w\.\w|^\w+\d$").search))
    ):
        return Kind.CODE
    if share(sample, _CODE.fullmatch) >= 0.3 or share(sample, _SERIAL.fullmatch) >= MOST:
        return Kind.CODE
    if ADDRESS.within(name):
        return Kind.TEXT
    numbers = [each for each in map(quantity, sample) if each]
    # In "12 Main Street" and "3 Idiots", what follows the number is no unit.
    unknown = Counter(each.unit for each in numbers if each.unit and each.unit.lower() not in UNITS)
    strays = sum(count for unit, count in unknown.items() if len(unknown) > 2 or unit.count(" ") > 1)
    is_price = PRICE.within(name) or COST.within(name)
    if len(numbers) - strays >= (0.3 if is_price else MOST) * len(sample):
        return Kind.NUMBER
    is_long = share(sample, lambda each: len(words(each)) > CATEGORY_WORDS * (1 if each.isascii() else 1.5)) > 0.3
    is_terse = len(set(sample)) <= MOST * len(sample) and not any(" " in each or not each.isascii() for each in sample)
    is_text = (
        is_long
        or core(name) in ("note", "notes", "comments", "remarks")
        or (DESCRIPTION.within(name) and not is_terse)  # a car's "Body" is one of a few words
        or share(sample, _DATE.fullmatch) >= MOST
    )
    return Kind.TEXT if is_text else Kind.CATEGORY


def has_unit(text: str) -> bool:
    return bool((found := quantity(text)) and found.unit and found.unit.lower() in UNITS)


def _numbers(
    name: str, values: list[str], usual_mark: str | None
) -> tuple[NDArray[np.float64], str | None, str | None]:
    """In the header's unit, or else the commonest. What cannot be compared with it, as another currency, is NaN."""
    is_money = bool(PRICE.within(name) or currency_in(name))
    # No price has three decimals, so "1.299" beside "899" is over a thousand.
    is_grouped = is_money and share(values, re.compile(r"\d\.\d{3}").search) and not share(values, lambda v: "," in v)
    mark = decimal_mark_of(values[:5000]) or ("," if is_grouped else usual_mark or ".")
    found = [quantity(each, mark) or (Quantity(0, 0) if _FREE.is_all_of(each) else None) for each in values]
    units = Counter(each.unit for each in found if each and each.unit)
    currencies = Counter(each.currency for each in found if each and each.currency)
    currency = max(currencies, key=currencies.__getitem__, default=currency_in(name))
    unit = None if currency or is_money else unit_in(name) or max(units, key=units.__getitem__, default=None)
    scales = {each: factor(each, unit) if unit else 1.0 for each in units}
    ends = np.full((len(values), 2), np.nan)
    for at, each in enumerate(found):
        if each and each.currency in (None, currency) and (scale := scales[each.unit] if each.unit else 1.0):
            ends[at] = each.low * scale, each.high * scale
    return ends, unit, currency
