"""Words that point at an item which has come up: "the second one", "the other one", "the farmhouse"."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from ..knowledge.catalogue import Catalogue
from ..knowledge.english_words import FUNCTION_WORDS
from ..knowledge.item_index import ItemIndex, phrase
from ..knowledge.items import Items
from ..knowledge.names import Mention
from .meanings import is_talk

AMONG_THOSE = re.compile(r"\bwhich (?:one )?of (?:those|these|them|the (?:two|three))\b", re.IGNORECASE)
_PLACES = {"first": 0, "1st": 0, "original": 0, "second": 1, "2nd": 1, "third": 2, "3rd": 2}
_POINTER = re.compile(r"(?:\b(\w+ )?(\w+) )?\b(the [$€£]?(\w+)( one\b)?)", re.IGNORECASE)
_ENDS = re.compile(r" ?(?:[?.!,]|$|please|then|you )", re.IGNORECASE)
_BEFORE_A_PLACE = {"to", "from", "near", "by", "in", "on", "at"}


class Shown(NamedTuple):
    listed: list[str]  # the items of the bot's latest list or offer
    met: list[str]  # all that it has spoken of, in that order
    latest: list[str]  # those of its latest line about any


def pointed(text: str, shown: Shown, catalogue: Catalogue) -> Iterator[Mention]:
    _, met, latest = shown
    for found in _POINTER.finditer(text) if len(met) > 1 else ():
        lead, before, word = ((found[at] or "").strip().lower() for at in (1, 2, 4))
        is_one = bool(found[5])
        if (is_one or (_ENDS.match(text, found.end()) and before != "on")) and (items := _by_place(word, *shown)):
            yield Mention(items[0], *found.span(3))
        elif is_one and word in ("cheaper", "cheapest") and len(latest) > 1 and "which" not in text.lower():
            yield from (Mention(item, *found.span(3)) for item in _cheapest(latest, catalogue.items))
        elif catalogue.is_table and (is_one or before not in _BEFORE_A_PLACE or lead == "back"):
            items = [item for item in met if _is_called(item, phrase(word), is_one, catalogue.item_index)]
            if len(items) == 1 and items != latest:  # of the Garden Flat itself, "the garden" is a part
                yield Mention(items[0], *found.span(3))


def _by_place(word: str, listed: list[str], met: list[str], latest: list[str]) -> list[str]:
    items = listed if len(listed) > 1 else met
    if word in _PLACES:
        return items[_PLACES[word] :][:1]
    if word == "last":
        return listed[-1:] if len(listed) > 1 else []
    is_of_two = word == "other" and len(items) == 2
    others = [item for item in items if item not in latest] if len(latest) == 1 else []
    return others[-1:] if is_of_two or word in ("previous", "earlier") else []


def _cheapest(names: list[str], items: Items) -> list[str]:
    numbered = {name: number for name in names if (number := items.number(name)) is not None}
    price = items.price
    return sorted(numbered, key=lambda name: price.least[numbered[name]])[:1] if price else []


def _is_called(item: str, word: str, is_one: bool, index: ItemIndex) -> bool:
    """By a word of its name that means nothing else here, or as "the 429 one" by its price."""
    number, price = index.items.number(item), index.items.price
    if word.isdigit():
        return bool(is_one and price and number is not None and price.least[number] // 1 == float(word))
    if word in FUNCTION_WORDS or word not in phrase(item).split():
        return False
    is_shared = word in index.values or word in index.value_words or len(index.kinds.get(word, ())) > 1
    return is_one or not (is_shared or is_talk(word) or any(word in phrase(name).split() for name in index.columns))
