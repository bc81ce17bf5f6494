"""A catalogue's items by their values, their kinds and the words that describe them. It is built once."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from functools import cached_property, lru_cache
from itertools import pairwise

import numpy as np
from numpy.typing import NDArray

from ..data.samples import Triple
from ..data.text import name_key
from .english_words import FUNCTION_WORDS
from .headers import ADDRESS, GROUPING, Meaning
from .items import Items
from .kinds import Column, Kind
from .measures import VOLUME, WEIGHT, Texts, measures
from .phrases import forms, plain_words, stem
from .quantities import factor

PLACE = Meaning(
    "city, town, location, area, region, destination, country, neighbou?rhood, district, stadt, ville, 城市"
)
_KIND = Meaning("kinds?, sort, family, (product )?group")
_STYLE = Meaning("style, body( style)?, subject")
_LEADING = Meaning(
    "categor*, types?, genres?, cuisines?, brands?, makes?, makers?, manufacturers?, vendors?, producers?, authors?,"
    "artists?, directors?, city, town, location, area, region, destination, marke, hersteller, marque, marca, 品牌"
)
DESCRIBED_CHARACTERS = 600  # of each text; what follows is seldom about the item
FEW_VALUES = 300  # a column with more holds names, such as of authors
TAGS = 100
NOT = "not "
Value = tuple[str, int]  # a column's name, and a place in its `values`
Mask = NDArray[np.bool_]


def phrase(text: str) -> str:
    return " ".join(map(stem, plain_words(text)))


def are_alike(items: Items) -> bool:
    """Whether the subjects of some triples are rows of one table, and not a star with his films and songs."""
    cells = [len(np.unique(column.owners)) for column in items.columns.values()]
    linked = {
        other
        for column in items.columns.values()
        if column.is_topic
        for at, value in enumerate(column.values)
        if (other := items.number(value)) is not None and not np.any(column.entries[column.owners == other] == at)
    }
    filled = 0.6 if len(items) >= 10 else 0.85  # a few subjects of different kinds fill much of a table by chance
    return bool(cells and 10 * len(linked) <= len(items) and np.average(cells, weights=cells) >= filled * len(items))


class ItemIndex:
    def __init__(self, items: Items) -> None:
        self.items, self.size = items, len(items)
        self.descriptions = list(filter(_describes, items.columns.values()))
        self.facets = [each for each in items.columns.values() if each.is_topic and each not in self.descriptions]
        groupings = (column for column in self.facets if GROUPING.within(column.name) or _KIND.is_all_of(column.name))
        styles = (column for column in self.facets if _STYLE.is_all_of(column.name))
        self.kind_column = next((column for column in (*groupings, *styles) if len(column.values) > 1), None)
        self.values: dict[str, list[Value]] = defaultdict(list)  # by their phrase
        self.value_words: dict[str, list[Value]] = defaultdict(list)  # by each word of a longer one
        for column in self.facets:
            for at, words in enumerate(map(phrase, column.values)):
                self.values[words].append((column.name, at))
                for word in {*words.split()} - {words} if len(column.values) <= FEW_VALUES else ():
                    self.value_words[word].append((column.name, at))
        self.counts = {column.name: np.bincount(column.entries) for column in self.facets}  # of each value's items
        self.kinds = self._kinds()  # the items by the end of their names: "jacket", "rain jacket"
        self.terms = self._terms()  # by a word of their descriptions, after `NOT` where that is denied
        own_units = [column.unit for column in items.columns.values() if column.unit]
        self.measures = {
            column.name: column
            for column in measures(self._texts(), self.size)
            if column.name not in (WEIGHT, VOLUME) or not any(factor(column.unit or "", unit) for unit in own_units)
        }
        self.columns = self.measures | items.columns

    @cached_property
    def sells_things(self) -> bool:
        """Unlike hotels or doctors, which have a place."""
        is_placed = any(PLACE.within(name) or ADDRESS.within(name) for name in self.items.columns)
        return self.items.price is not None and not is_placed

    @cached_property
    def name_words(self) -> dict[str, list[int]]:
        """The items by each word of their names."""
        found = defaultdict(list)
        for item, name in enumerate(self.items.names):
            for word in {*phrase(name).split()}:
                found[word].append(item)
        return dict(found)

    @cached_property
    def leading_columns(self) -> list[Column]:
        """Those by which a shopper is led to an item: its kind and its maker, but not its colour or its fuel."""
        others = (each for each in self.facets if each is not self.kind_column and _LEADING.within(each.name))
        return [*filter(None, [self.kind_column]), *others]

    def is_open(self, name: str) -> bool:
        """Whether the column holds tags, such as a book's subjects, of which no item's list is complete."""
        column = self.columns.get(name)
        return column is not None and column.kind is Kind.LIST and len(column.values) > TAGS

    def term_for(self, word: str) -> str:
        """The form in which the descriptions have a word: "seeded", for "seed"."""
        return word if NOT + word in self.terms else next((form for form in forms(word) if form in self.terms), word)

    def marked(self, numbers: NDArray[np.int32] | list[int]) -> Mask:
        mask = np.zeros(self.size, bool)
        mask[numbers] = True
        return mask

    def facts(self, item: int, column: str) -> list[Triple]:
        """A number that a description states is given in its words, unless it is plain what it measures."""
        values = self.columns[column].of(item)
        if column in self.items.columns or column in (WEIGHT, VOLUME):
            return [(self.items.names[item], column, value) for value in values]
        return [fact for fact in self.described(item) if any(value in fact[2] for value in values)]

    def described(self, item: int) -> list[Triple]:
        return [fact for column in self.descriptions for fact in self.facts(item, column.name)]

    def values_of(self, item: int, column: Column) -> tuple[Value, ...]:
        start, end = column.owners.searchsorted(np.array([item, item + 1], np.int32))
        return tuple((column.name, at) for at in column.entries[start:end].tolist())

    def kind_in_name(self, item: int) -> str | None:
        return next((word for word in _ending(self.items.names[item])[-1:] if word in self.kinds), None)

    def _texts(self) -> Texts:
        for column in self.descriptions:
            for item, at in zip(column.owners.tolist(), column.entries.tolist(), strict=True):
                yield item, column.values[at][:DESCRIBED_CHARACTERS], False
        if self.kinds:
            yield from ((item, name, True) for item, name in enumerate(self.items.names))

    def _kinds(self) -> dict[str, NDArray[np.int32]]:
        """Only where names say what a thing is. The last word of a film's title does not."""
        if not self.sells_things:
            return {}
        endings = list(map(_ending, self.items.names))
        counts = Counter(ending[-1] for ending in endings if ending)
        grouped = (
            {word for value in self.kind_column.values for word in phrase(value).split()} if self.kind_column else ()
        )
        if sum(count for word, count in counts.items() if count > 1 or word in grouped) < 0.3 * self.size:
            return {}
        found = defaultdict(list)
        for item, ending in enumerate(endings):
            for kind in {*ending[-1:], " ".join(ending)} - {""}:
                found[kind].append(item)
        return {kind: np.array(own, np.int32) for kind, own in found.items() if " " not in kind or len(own) > 1}

    def _terms(self) -> dict[str, NDArray[np.int32]]:
        found = defaultdict(list)
        terms = lru_cache(maxsize=4096)(lambda text: {*_described_by(text)})
        for item, text, _ in self._texts():
            for term in terms(text):
                found[term].append(item)
        return {term: np.array(own, np.int32) for term, own in found.items()}


def _describes(column: Column) -> bool:
    """Short descriptions pass for categories, but they are sentences."""
    some = column.values[:200]
    are_sentences = column.is_topic and 2 * sum(each.count(" ") > 1 and each.endswith(".") for each in some) > len(some)
    return (column.kind is Kind.TEXT or are_sentences) and not ADDRESS.within(column.name)


def _ending(name: str) -> list[str]:
    """The last two words, but for a size or a variant."""
    main = name_key(name).split(" - ")[0].split(",")[0].split("(")[0].split(" with ")[0]
    words = [stem(word) for word in plain_words(main) if word.isalpha() and len(word) > 1]
    return words[-2:] if words and len(words[-1]) > 2 and words[-1] not in FUNCTION_WORDS else []


def _described_by(text: str) -> Iterator[str]:
    words = ["", *plain_words(text), ""]
    for before, (word, after) in zip(words, pairwise(words[1:]), strict=False):
        if len(word) > 2 and (word not in FUNCTION_WORDS or word == "down"):
            is_denied = before in ("not", "non", "no", "without") or after == "free"
            yield NOT + stem(word) if is_denied else stem(word)
