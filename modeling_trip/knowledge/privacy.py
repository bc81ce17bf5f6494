"""Which of a table's columns customers must not see, judged by their headers and by their cells."""

import re
from functools import cached_property
from statistics import correlation

from .audience import odds_of_figures, odds_of_words
from .cells import Cells, Table, amount, as_whole, sample_of, share, yes_or_no
from .columns import is_familiar
from .headers import (
    ADDRESS,
    ARTICLE_NUMBER,
    COST,
    DESCRIPTION,
    EXTRA_CHARGE,
    FEE,
    FORMER_PRICE,
    GROUPING,
    PHONE,
    PLAIN_PRICE,
    PRICE,
    REGULAR_PRICE,
    SALE_PRICE,
    SEVERAL,
    STOCK,
    Meaning,
    core,
    currency_in,
    plain,
    unit_in,
)
from .kinds import Kind, has_unit, kind_of
from .prices import price_header
from .private_words import (
    BOOKKEEPING,
    BUYING,
    CHEAPER_FOR_CUSTOMERS,
    CONTACT,
    FEATURE,
    FOR_CUSTOMERS,
    INTERNAL,
    MAKER,
    MARGIN,
    MEASURE,
    NOTES,
    NOTES_OF_A_KIND,
    PAID,
    PERSONAL,
    PLACE,
    STAFF_REMARK,
    SUPPLIER,
    SUPPLIER_OF_GOODS,
    TRADE,
)
from .quantities import quantity

KEEPING = "bookkeeping"
ROWS_COMPARED = 2_000
SURELY_REMARKS = 3.0  # log-odds; titles such as "Don't look now" come near to remarks
SPARSE = 0.8  # of the rows; the staff remark on only some items
_EMAIL = re.compile(r"\w@[\w-]+\.\w")
_PHONE = re.compile(
    r"(?<![\w-])(\+\d[\d ()./-]{7,}\d|\(?0\d{2,4}\)?[ /]\d{3,}[ -]?\d{3,}|\(?\d{3}\)?[ -]\d{3}-\d{4})\b"
)
_IMAGE = re.compile(r"(?i)\S\.(jpe?g|png|webp|gif|avif)\b")
_BRAND = Meaning("brand( name)?, manufacturer, make, marke, hersteller, marque, marca, merk, 品牌")
_ROW_NUMBER = Meaning("unnamed( \\d+)?, index( level \\d+)?, idx, row( no| number)?, no, nr, key, ^序号$")
_ID = Meaning("ids?$")
_COMPANY = re.compile(
    r"(?i)\b(ltd|limited|llc|inc|gmbh|sarl|srl|plc|pty|b\.?v|& (sons?|co)|wholesale|trading|imports|supplies)\.?$|公司$"
)
_PRICED = re.compile(r"[\d.,]+[.,]\d\d")


def is_private_header(name: str) -> bool:
    return _by_header(name) is not None


def could_be_public(name: str, cells: Cells) -> bool:
    """Of a column on its own, before it is known which has the items' names."""
    is_remarks = not is_familiar(name) and bool(cells) and odds_of_words(name, sample_of(cells)) > SURELY_REMARKS
    return not (is_private_header(name) or is_remarks)


def _by_header(name: str) -> str | None:
    if BUYING.within(name):
        return "cost"
    if MARGIN.within(name):
        return "margin"
    if SUPPLIER.within(name):
        return "supplier"
    if INTERNAL.within(name) and (NOTES.within(name) or not FEATURE.within(name)):
        return "internal"
    return "personal" if PERSONAL.within(name) else None


def hidden_columns(table: Table) -> dict[str, str]:
    """Each column to hide, with the reason."""
    sheet = _Sheet(table)
    return {name: reason for name, cells in table.items() if cells and (reason := sheet.reason(name))}


class _Sheet:
    """Some columns are private only beside others: a cost beside a price, or a phone number in a list of goods."""

    def __init__(self, table: Table) -> None:
        self.table = table
        self.plainly_private = {name: reason for name in table if (reason := _by_header(name))}
        self.open = [name for name in table if name not in self.plainly_private and not BOOKKEEPING.within(name)]
        self.price = price_header(name for name in self.open if self._kind(name) is Kind.NUMBER)

    def reason(self, name: str) -> str | None:
        return (
            self.plainly_private.get(name)
            or self._by_neighbours(name)
            or self._kept_books(name)
            or self._by_cells(name)
        )

    def _kind(self, name: str) -> Kind | None:
        return kind_of(name, sample_of(self.table[name])) if self.table[name] else None

    @cached_property
    def _lists_goods(self) -> bool:
        """As against places or people, whose phone numbers customers need."""
        if any(STOCK.is_all_of(name) and "avail" not in name.lower() for name in self.table):
            return True
        is_bought = not {"cost", "supplier"}.isdisjoint(self.plainly_private.values())
        is_made = any(ARTICLE_NUMBER.within(name) or _BRAND.is_all_of(name) for name in self.table)
        return (is_bought or is_made) and not any(ADDRESS.within(name) or PLACE.within(name) for name in self.open)

    @cached_property
    def _is_back_office(self) -> bool:
        return any(self.table[name] for name in self.plainly_private) or any(map(self._by_neighbours, self.open))

    def _by_neighbours(self, name: str) -> str | None:
        if COST.within(name) and not EXTRA_CHARGE.within(name) and self._kind(name) is not Kind.YES_NO:
            prices = (other for other in self.open if PRICE.within(other) and not COST.within(other))
            if price_header(prices) or self._is_under_another(name):
                return "cost"
        if PAID.is_all_of(name) and self._kind(name) is Kind.NUMBER and self.price:
            return "cost"
        if core(name) in ("vendor", "vend"):  # Shopify calls the brand so
            has_brand = any(cells and _BRAND.is_all_of(other) for other, cells in self.table.items())
            is_shopify = any(core(other) in ("handle", "url handle") for other in self.table)
            is_bought = any(COST.within(other) or other in self.plainly_private for other in self.table)
            return "supplier" if (has_brand or is_bought) and not is_shopify else None
        if SUPPLIER_OF_GOODS.within(name) and self._lists_goods:
            return "supplier"
        is_counted_sale = core(name) == "sold" and self._kind(name) is Kind.NUMBER
        return "sales" if (self.price or self._lists_goods) and (TRADE.within(name) or is_counted_sale) else None

    def _kept_books(self, name: str) -> str | None:
        sample, said = sample_of(self.table[name]), core(name)
        if said == "handle":  # a knife has one too
            is_kept = (
                share(sample, re.compile(r"[^A-Z\s]+").fullmatch) == 1 and share(sample, lambda each: "-" in each) > 0
            )
        elif said == "id":
            is_kept = share(sample, lambda each: as_whole(each).isdecimal() or len(each) >= 20) > 0.5
        elif said == "position":  # so has a footballer
            is_kept = share(sample, quantity) == 1 and self._lists_goods
        else:
            is_id = _ID.within(name) and not ARTICLE_NUMBER.is_all_of(name) and yes_or_no(sample[0]) is None
            is_kept = (
                is_id
                or BOOKKEEPING.within(name)
                or ((not said or _ROW_NUMBER.is_all_of(name)) and share(sample, str.isdecimal) > 0.5)
            )
        return KEEPING if is_kept or share(sample, _IMAGE.search) > 0.5 else None

    def _by_cells(self, name: str) -> str | None:
        values = list(dict.fromkeys(value for cell in self.table[name].values() for value in cell))
        sample = sample_of(self.table[name])
        if self._holds_contacts(name, values, sample):
            return "contact details"
        if self._kind(name) is Kind.NUMBER:
            is_share = "pct" in plain(name).split() or share(sample, lambda each: each.endswith("%")) > 0.5
            is_explained = any(each.within(name) for each in (MEASURE, CHEAPER_FOR_CUSTOMERS))
            if is_share and not is_explained and self.price and self._is_back_office:
                return "margin"
            if self._is_unnamed_cost(name):
                return "cost"
            return "business figures" if self._counts_trade(name, sample) else None
        if self._lists_goods and share(sample, _COMPANY.search) > 0.3 and not MAKER.within(name):
            return "supplier"
        return "internal" if self._holds_remarks(name, values, sample) or self._addresses_staff(name, sample) else None

    @cached_property
    def _is_for_sale(self) -> bool:
        return self.price is not None or self._lists_goods or any(map(self._is_money, self.open))

    @cached_property
    def _described(self) -> int:
        """How many rows have a description for customers."""
        return max((len(cells) for name, cells in self.table.items() if DESCRIPTION.within(name)), default=0)

    def _counts_trade(self, name: str, sample: list[str]) -> bool:
        """Whether numbers tell how the business is doing. Those with a unit describe the item."""
        if (
            not self._is_for_sale
            or name == self.price
            or share(sample, lambda each: has_unit(each) and "%" not in each) > 0.5
        ):
            return False
        if any(each.within(name) for each in (FORMER_PRICE, EXTRA_CHARGE)) or SALE_PRICE.is_all_of(name):
            return False
        is_money = self._is_money(name)
        if is_money and not self.price and sum(map(self._is_money, self.open)) == 1:
            return False
        is_charged = is_money and any(each.within(name) for each in (PRICE, COST, FEE, CHEAPER_FOR_CUSTOMERS))
        known = 1.5 * is_charged + MEASURE.within(name)
        return odds_of_figures(name, sample) + self._is_back_office / 2 - known > 0

    def _addresses_staff(self, name: str, sample: list[str]) -> bool:
        if DESCRIPTION.within(name) or SEVERAL.within(name) or self._kind(name) not in (Kind.TEXT, Kind.CATEGORY):
            return False
        is_sparse = len(self.table[name]) < SPARSE * max(map(len, self.table.values()))
        is_known = any(each.within(name) for each in (FOR_CUSTOMERS, FEATURE, MAKER, GROUPING, ADDRESS, PLACE))
        setting = (is_sparse + self._is_back_office) / 2 - 2 * is_known - 2 * (not self._is_for_sale)
        return odds_of_words(name, sample) + setting > 0

    def _holds_contacts(self, name: str, values: list[str], sample: list[str]) -> bool:
        """A restaurant's own phone number and e-mail address are for customers. Goods have none of their own."""
        if DESCRIPTION.within(name) or ARTICLE_NUMBER.within(name):
            return False
        has_email = any(_EMAIL.search(each) for each in values if "@" in each)
        if not self._lists_goods:
            return has_email and not CONTACT.within(name) and not EXTRA_CHARGE.within(name)
        is_dialled = PHONE.within(name) and share(sample, re.compile(r"\d{4}").search) > 0.5
        return has_email or is_dialled or share(sample, _PHONE.search) > 0.2 or CONTACT.is_all_of(name)

    def _holds_remarks(self, name: str, values: list[str], sample: list[str]) -> bool:
        if SEVERAL.within(name) or self._kind(name) in (Kind.CODE, Kind.YES_NO):
            return False
        if NOTES.is_all_of(name):
            # Beside costs, or beside a description for customers, notes are the staff's own. So are remarks on goods.
            if self._is_back_office or (self._lists_goods and (self._described or "note" not in plain(name))):
                return True
        elif NOTES_OF_A_KIND.within(name) and self._lists_goods and not FOR_CUSTOMERS.within(name):
            return True
        elif DESCRIPTION.within(name) or not self._is_for_sale:
            return share(sample, STAFF_REMARK.within) >= 0.5
        return any(map(STAFF_REMARK.within, values[:ROWS_COMPARED]))

    def _pairs(self, name: str, other: str) -> list[tuple[float, float]]:
        rows = [row for row in self.table[name] if row in self.table[other]][:ROWS_COMPARED]
        pairs = ((amount(self.table[name][row]), amount(self.table[other][row])) for row in rows)
        return [pair for pair in pairs if min(pair) > 0]

    def _is_under(self, name: str, other: str) -> bool:
        """Nearly always, since a shop sells a few things at a loss."""
        pairs = self._pairs(name, other)
        return bool(pairs) and sum(0.03 * price < own < price for own, price in pairs) >= 0.9 * len(pairs)

    def _is_under_another(self, cost: str) -> bool:
        """A cost is not the only price if other money stands over it, whatever that is called."""
        return any(other != cost and self._is_money(other) and self._is_under(cost, other) for other in self.open)

    def _is_money(self, name: str) -> bool:
        if self._kind(name) is not Kind.NUMBER or unit_in(name) or MEASURE.within(name):
            return False
        sample = sample_of(self.table[name])
        is_written_so = share(sample, lambda each: _PRICED.fullmatch(each) or getattr(quantity(each), "currency", None))
        return bool(PRICE.within(name) or currency_in(name) or is_written_so > 0.6)

    def _is_unnamed_cost(self, name: str) -> bool:
        """Money that is always under the price, and that is not said to be anything that a customer pays."""
        if self.price in (None, name) or any(
            each.within(name) for each in (CHEAPER_FOR_CUSTOMERS, EXTRA_CHARGE, FORMER_PRICE)
        ):
            return False
        assert self.price is not None
        is_main_price = any(
            each.is_all_of(self.price) for each in (PLAIN_PRICE, REGULAR_PRICE, SALE_PRICE, FORMER_PRICE)
        )
        if SALE_PRICE.is_all_of(name) or PLAIN_PRICE.is_all_of(name) or not is_main_price:
            return False
        if self._kind(name) is not Kind.NUMBER or not self._is_under(name, self.price):
            return False
        return self._is_money(name) or (
            len(plain(name)) <= 4 and not MEASURE.within(name) and not unit_in(name) and self._follows(name, self.price)
        )

    def _follows(self, name: str, price: str) -> bool:
        own, prices = zip(*self._pairs(name, price), strict=True)
        return min(len(set(own)), len(set(prices))) > 2 and correlation(own, prices) > 0.95
