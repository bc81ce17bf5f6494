"""What one cell says."""

import re
from collections.abc import Callable, Sequence
from html import unescape
from html.parser import HTMLParser
from itertools import islice

from ..data.text import one_line
from .headers import Meaning, plain
from .quantities import quantity

Cell = tuple[str, ...]  # a list has several values
Cells = dict[int, Cell]  # a column's filled cells, by their rows in order
Table = dict[str, Cells]  # by header

VALUES_SAMPLED = 200
_BLANK = re.compile(r"(?i:#?n/a|n\.a\.|k\.a\.|\(null\)|\(blank\))|NULL|null|NA|NaN|nan|<NA>|\\N|[-–—?]+|#[A-Z/0]+[!?]")
_KEPT_AS_TEXT = re.compile(r"""="(.*)"|'([-+]?[\d.]+)""")
_TAG = re.compile(
    r"<(?:!--|/[a-z]\w*>|(?:p|br|hr|div|span|b|i|u|em|strong|ul|ol|li|h\d|a|img|meta|table|font|script|style)"
    r"(?:\s*/?>|\s+[\w-]+=))",
    re.IGNORECASE,
)
_ENTITY = re.compile(r"&#?\w+;")
_INLINE = {"a", "b", "i", "u", "em", "strong", "span", "font", "sub", "sup", "small", "mark"}
_EMPTY = {"br", "hr", "img", "input", "meta", "link", "source"}  # these have no end tag
_UNSEEN = re.compile(r"(?i)display\s*:\s*none|visibility\s*:\s*hidden")
_YES_NO = dict.fromkeys(["yes", "y", "true", "ja", "wahr", "oui", "vrai", "si", "sí", "sì", "sim", "tak"], True)
_YES_NO |= dict.fromkeys(["是", "有", "✓", "✔"], True)
_YES_NO |= dict.fromkeys(["no", "n", "false", "nein", "falsch", "non", "faux", "não", "nee", "nej", "nie"], False)
_YES_NO |= dict.fromkeys(["否", "无", "✗", "✘"], False)
_GONE = Meaning(
    "out of stock, ^out$, ^none$, oos, sold out, ^sold$, no stock, not (in stock|available), unavailable, back order*,"
    "pre order*, discontinued, coming soon, ausverkauft, vergriffen, nicht .+, epuise, rupture, indisponible, agotado,"
    "sin stock, no? disponible, esaurito, non disponibile, esgotado, uitverkocht, niet .+, 缺货, 无货, 售罄"
)
_THERE = Meaning(
    "in stock, available, low stock, limited, few left, auf lager, lieferbar, verfugbar, vorratig, en stock, disponi*,"
    "op voorraad, 有货, 现货"
)


def cleaned(text: str) -> str:
    """Without markup or a spreadsheet's guards. What stands for "no value" is empty."""
    if text[:1] in "='" and (guarded := _KEPT_AS_TEXT.fullmatch(text)):
        text = guarded[1] or guarded[2] or ""
    if "&" in text and not _TAG.search(text):
        text = _ENTITY.sub(lambda entity: unescape(entity[0]), text).replace("\xa0", " ")
    if "<" in text and _TAG.search(text):
        text = _Text().of(text.replace("\\n", " "))  # WooCommerce writes a line break as two characters
    return "" if _BLANK.fullmatch(text := text.strip()) else text


def sample_of(cells: Cells) -> list[str]:
    """Some of a column's values, from all along it."""
    return [cell[0] for cell in islice(cells.values(), 0, None, len(cells) // VALUES_SAMPLED + 1)]


def share(sample: Sequence[str], test: Callable[[str], object]) -> float:
    return sum(bool(test(each)) for each in sample) / max(len(sample), 1)


def amount(cell: Cell) -> float:
    """Its number, or else 0."""
    return found.low if cell and (found := quantity(cell[0])) else 0.0


def as_whole(text: str) -> str:
    """ "1" for "1.0" too, as pandas writes a column that has gaps."""
    found = quantity(text)
    if found is None or found.unit or found.currency or found.low != found.high or found.low % 1:
        return text
    return f"{found.low:.0f}"


def yes_or_no(text: str) -> bool | None:
    return _YES_NO.get(text.casefold())


def availability(text: str) -> bool | None:
    """Whether words such as "sold out" say that an item can be had now."""
    if len(plain(text[:200])) > 40:
        return None
    return False if _GONE.within(text) else True if _THERE.within(text) else None


class _Text(HTMLParser):
    """What a browser would show, on one line."""

    def of(self, markup: str) -> str:
        self._parts: list[str] = []
        self._unseen: list[str] = []  # the hidden element that is open, and those of its tag within it
        self.feed(markup)
        self.close()
        *blocks, last = [*filter(None, map(one_line, "".join(self._parts).split("\0")))] or [""]
        return " ".join([*(f"{block}." if block[-1].isalnum() else block for block in blocks), last])

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        is_hidden = any(key == "hidden" or (key == "style" and _UNSEEN.search(value or "")) for key, value in attrs)
        if tag in self._unseen or (is_hidden and not self._unseen and tag not in _EMPTY):
            self._unseen.append(tag)
        self._parts.append("" if tag in _INLINE else " ")

    def handle_endtag(self, tag: str) -> None:
        if tag in self._unseen:
            self._unseen.pop()
        self._parts.append("" if tag in _INLINE or tag in ("td", "th", "br") else "\0")

    def handle_data(self, data: str) -> None:
        if self.cdata_elem is None and not self._unseen:  # nor in a script or a style
            self._parts.append(data)
