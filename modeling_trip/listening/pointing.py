"""Words that point at an item: "the second one", "the other one", "the farmhouse", "the red one"."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from rapidfuzz.distance import OSA

from ..data.text import name_key
from ..knowledge.catalogue import Catalogue
from ..knowledge.english_words import FUNCTION_WORDS, is_ordinary
from ..knowledge.item_index import ItemIndex, phrase
from ..knowledge.items import Items
from ..knowledge.name_parts import MOST_SHARERS
from ..knowledge.names import Mention
from ..knowledge.phrases import INDEFINITE, Said, stem
from ..knowledge.wants import Having
from .meanings import HEADERS, is_talk

AMONG_THOSE = re.compile(r"\bwhich (?:one )?of (?:those|these|them|the (?:two|three))\b", re.IGNORECASE)
_PLACES = {"first": 0, "1st": 0, "original": 0, "second": 1, "2nd": 1, "third": 2, "3rd": 2}
_POINTER = re.compile(r"(?:\b(\w+ )?(\w+) )?\b(the [$€£]?(\w+)( one\b)?)", re.IGNORECASE)
_ENDS = re.compile(r" ?(?:[?.!,]|$|please|then|you )", re.IGNORECASE)
MOST_WORDS = 200
_BEFORE_A_PLACE = {"to", "from", "near", "by", "in", "on", "at"}
_BEFORE_A_NAME = {"ok", "okay", "so", "and", "about", "is", "does", "take"}
_AFTER_A_NAME = {"then", "please", "is", "was", "has", "have", "does", "cost", "costs", "still", "in", "instead"}
_BESIDE_A_HEADER = {"the", "its", "s", "of", "for", "and", "please"}


class Shown(NamedTuple):
    listed: list[str]  # the items of the bot's latest list or offer
    met: list[str]  # all that it has spoken of, in that order
    latest: list[str]  # those of its latest line about any


def pointed(text: str, shown: Shown, catalogue: Catalogue) -> Iterator[Mention]:
    """By its place, its name or a value. Of two readings of the same words, the first is kept."""
    found = [*_among_those_met(text, shown, catalogue)]
    if catalogue.is_a_shop:
        said, index = Said(text), catalogue.item_index
        goods = phrase(catalogue.reading.name_column or "").split()
        found += [*_by_part_of_name(said, index), *_by_one_word(said, shown, goods, index)]
        found += _by_value(said, shown, index)
    for at, each in enumerate(found):
        if all(other.end <= each.start or other.start >= each.end for other in found[:at]):
            yield each


def _by_part_of_name(said: Said, index: ItemIndex) -> Iterator[Mention]:
    """Words that only one item's name has, in any case: "deep tissue?", "glow one please"."""
    stems = [stem(word) for word in said.words[:MOST_WORDS]]
    for at, word in enumerate(stems):
        items, following = index.name_words.get(word, ()), said.word(at + 1)
        if not 0 < len(items) <= MOST_SHARERS or is_talk(word) or word[0].isdigit() or _is_general(word, index):
            continue
        maker = Having("", tuple(index.values.get(stem(said.word(at - 1)), ())))
        is_a_model = (not is_ordinary(word) or said.stands_out(at)) and not said.is_break_before(at)
        if is_a_model and len(made := [item for item in items if _has(item, maker, index)]) == 1:  # "Yamaha FG800"
            yield Mention(name_key(index.items.names[made[0]]), said.spans[at - 1][0], said.spans[at][1])
        if said.is_break_before(at + 1) or not {said.word(at - 1), said.word(at - 2)}.isdisjoint(INDEFINITE):
            continue
        is_one = following == "one" and word not in index.value_words and len(index.terms.get(word, ())) < 2
        pair = f" {word} {stem(following)} "
        if not is_one:
            is_telling = not (is_talk(following) or _is_general(pair.strip(), index))
            items = [item for item in items if is_telling and pair in f" {phrase(index.items.names[item])} "]
        if len(items) == 1:
            yield Mention(name_key(index.items.names[items[0]]), said.spans[at][0], said.spans[at + 1][1])


def _by_one_word(said: Said, shown: Shown, goods: list[str], index: ItemIndex) -> Iterator[Mention]:
    """ "Salsa then" and "the excel course". Of an item that has not come up, a plain word alone is only that word."""
    for at, word in enumerate(map(stem, said.words[:MOST_WORDS])):
        items = index.name_words.get(word, ())
        if len(items) != 1 or is_talk(word) or not word.isalpha() or _means_more(word, items[0], index):
            continue
        name, is_definite = name_key(index.items.names[items[0]]), said.word(at - 1) == "the"
        first, following = at - is_definite, "" if said.is_break_before(at + 1) else said.word(at + 1)
        if is_definite and any(OSA.distance(following, noun) <= (len(noun) > 4) for noun in goods):
            yield Mention(name, said.spans[first][0], said.spans[at + 1][1])
            continue
        opens = said.is_break_before(first) or said.word(first - 1) in _BEFORE_A_NAME
        ends = not following or following in _AFTER_A_NAME or _is_a_header(stem(following), index)
        is_all_asked = said.words[:at] in (["and"], ["what", "about"], ["how", "about"]) and at + 1 == len(said.words)
        is_known = name in shown.met or not is_ordinary(word) or (is_definite and not shown.met)
        is_known |= is_all_asked and phrase(name).split()[0] == word
        if opens and ends and is_known and not (is_definite and [name] == shown.latest):
            yield Mention(name, said.spans[first][0], said.spans[at][1])


def _means_more(word: str, item: int, index: ItemIndex) -> bool:
    describes_another = any(other != item for other in index.terms.get(word, ())[:2])
    return describes_another or _is_general(word, index) or word in index.value_words or _is_a_header(word, index)


def _is_a_header(word: str, index: ItemIndex) -> bool:
    return word in HEADERS["price"] or any(word in phrase(name).split() for name in index.columns)


def names_a_column(text: str, mentions: list[Mention], catalogue: Catalogue) -> bool:
    """Whether a name stands beside a column's and nothing else, as in "Ridge 2. The price"."""
    if not (mentions and catalogue.is_table):
        return False
    said = Said(text)
    outside = (
        word
        for word, (start, _) in zip(said.words, said.spans, strict=False)
        if not any(each.start <= start < each.end for each in mentions)
    )
    rest = {*outside} - _BESIDE_A_HEADER
    return bool(rest) and all(
        word not in FUNCTION_WORDS and _is_a_header(stem(word), catalogue.item_index) for word in rest
    )


def _is_general(words: str, index: ItemIndex) -> bool:
    return words in index.values or len(index.kinds.get(words, ())) > 1


def _by_value(said: Said, shown: Shown, index: ItemIndex) -> Iterator[Mention]:
    """ "The Yamaha" and "the red one" are of those spoken of, or else the only such item."""
    for at, word in enumerate(said.words[:MOST_WORDS]):
        if said.word(at - 1) not in ("the", "that") or is_talk(word):
            continue
        spellings = stem(word), word.removesuffix("n"), word.removesuffix("ian")  # "Kenyan", "Brazilian"
        own = next((index.values[each] for each in spellings if each in index.values), None)
        if not (values := own or index.value_words.get(stem(word))):
            continue
        following = "" if said.is_break_before(at + 1) else said.word(at + 1)
        is_one, having = following == "one", Having("", tuple(values))
        is_a_noun = word == stem(word) and (not following or is_talk(following)) and following != "ones"
        is_leading = any(column.name in having.columns for column in index.leading_columns)
        is_proper = bool(own) and said.stands_out(at) and said.word(at - 2) not in _BEFORE_A_PLACE
        if not (is_one or (is_a_noun and ((is_leading and shown.met) or is_proper) and index.sells_things)):
            continue
        met = (item for name in shown.met if (item := index.items.number(name)) is not None)
        items = [item for item in met if _has(item, having, index)]
        is_a_kind = index.kind_column is not None and index.kind_column.name in having.columns
        if not (items or is_a_kind) and sum(index.counts[name][own] for name, own in values) == 1:
            items = having.met_by(index).nonzero()[0].tolist()
        names = [name_key(index.items.names[item]) for item in items]
        if len(names) == 1 and names != shown.latest:
            yield Mention(names[0], said.spans[at - 1][0], said.spans[at + is_one][1])


def _has(item: int, want: Having, index: ItemIndex) -> bool:
    return any(value in want.values for name in want.columns for value in index.values_of(item, index.columns[name]))


def _among_those_met(text: str, shown: Shown, catalogue: Catalogue) -> Iterator[Mention]:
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
