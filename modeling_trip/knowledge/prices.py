"""Which column holds what a customer pays now."""

import re
from collections.abc import Iterable
from datetime import date

from .cells import Table, amount
from .headers import (
    COST,
    EXTRA_CHARGE,
    FEE,
    FORMER_PRICE,
    PLAIN_PRICE,
    PRICE,
    REGULAR_PRICE,
    SALE_PRICE,
    Meaning,
    core,
    currency_in,
    plain,
)

_SALE_DATES = Meaning("(sale|special) price (.+ )?(date|starts|ends|from|to)")
_DAY = re.compile(r"\d{4}-\d\d-\d\d")
_SHORT_DAY = re.compile(r"(\d\d?)([./])(\d\d?)[./](?:20)?(\d\d)")


def price_header(names: Iterable[str]) -> str | None:
    """Of these headers, the one that most plainly says "price"."""
    ranked = [(rank, at, name) for at, name in enumerate(names) if (rank := _rank(name)) is not None]
    return min(ranked)[2] if ranked else None


def _rank(name: str) -> int | None:
    if EXTRA_CHARGE.within(name) and not FEE.within(name):
        return None
    is_plain, is_former = PLAIN_PRICE.is_all_of(name), FORMER_PRICE.within(name)
    is_sale = SALE_PRICE.is_all_of(name)
    tests = (
        core(name) == "price",
        is_plain and not is_sale and not is_former,
        REGULAR_PRICE.is_all_of(name),
        PRICE.within(name) and not is_former and not is_sale and not is_sale_date(name),
        is_former and PRICE.within(name),
        is_sale and PRICE.within(name),
        COST.within(name),
        FEE.within(name) and not EXTRA_CHARGE.within(name) and "rate" not in plain(name),
        core(name) in ("rate", "nightly rate", "hourly rate", "daily rate", "day rate", "room rate"),
    )
    return tests.index(True) if any(tests) else None


def is_sale_date(name: str) -> bool:
    return _SALE_DATES.within(name)


def without_ended_sales(table: Table, today: date) -> Table:
    """A sale price holds only between its dates, where the file gives them."""
    off: set[int] = set()
    for name in filter(is_sale_date, table):
        is_start = bool(re.search("start|from", plain(name)))
        for row, cell in table[name].items():
            if days := _DAY.findall(cell[0]) or [_iso(*parts) for parts in _SHORT_DAY.findall(cell[0])]:
                first, last = (days[0], days[1]) if len(days) > 1 else (days[0], "9") if is_start else ("", days[0])
                off.update([] if first <= today.isoformat() <= last else [row])
    sales = filter(SALE_PRICE.is_all_of, table)
    return table | {name: {row: cell for row, cell in table[name].items() if row not in off} for name in sales}


def _iso(first: str, mark: str, second: str, year: str) -> str:
    """With slashes the month comes first, as Magento writes it, unless it cannot."""
    month, day = (first, second) if mark == "/" and int(first) <= 12 else (second, first)
    return f"20{year}-{month:0>2}-{day:0>2}"


def with_current_price(table: Table) -> Table:
    """Where some rows have a sale price, "Price" is what each costs now, and "Regular price" what those did before."""
    priced = (name for name in table if _rank(name) is not None or SALE_PRICE.is_all_of(name))
    numeric = [name for name in priced if any(map(amount, table[name].values()))]
    sale = next(filter(SALE_PRICE.is_all_of, numeric), None)
    usual = price_header(name for name in numeric if name != sale)
    if sale is None or usual is None:
        return table
    is_price = PRICE.within(sale)  # a bare "Sale" may hold the discount
    reduced = {row: cell for row, cell in table[sale].items() if amount(cell) and (is_price or "%" not in cell[0])}
    if not reduced:
        return table
    before = {row: cell for row, cell in table[usual].items() if row in reduced}
    current = dict(sorted((table[usual] | reduced).items()))
    if PLAIN_PRICE.is_all_of(usual) and not FORMER_PRICE.within(usual):
        return table | {usual: current, sale: reduced, "Regular price": before}
    currency = currency_in(usual)
    return table | {f"Price ({currency})" if currency else "Price": current, sale: reduced, usual: before}
