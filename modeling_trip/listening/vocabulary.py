"""A catalogue's own headers, values and kinds as the encoder sees them, so that other words for them are understood."""

from collections import Counter
from collections.abc import Iterable, Sequence
from functools import cached_property, lru_cache
from typing import NamedTuple

import numpy as np

from ..knowledge.english_words import FUNCTION_WORDS, is_ordinary
from ..knowledge.headers import core, plain
from ..knowledge.item_index import FEW_VALUES, PLACE, ItemIndex, phrase
from ..knowledge.kinds import Column, Kind
from ..knowledge.measures import VOLUME, WEIGHT
from ..knowledge.phrases import plain_words, stem
from ..knowledge.quantities import UNITS
from ..knowledge.search import Search
from ..knowledge.wants import KIND, Having
from .example_clauses import TOPICS, VALUES
from .meanings import Meanings, Vectors, is_talk, unit_length
from .shorthand import unabbreviated

MOST_FACETS = 12
ITEMS_A_KIND, MOST_ITEMS = 3, 200
ALL_OF_IT = 0.44
ONE_OF_THEM = 0.1  # a loaf is this much more like bread than like a bakery's kinds together
SAME_HEADER = 0.65
OF_THE_WHOLE = 0.33  # from this likeness to the whole catalogue, a word is a name for all of it
_ANY_ITEM = {"thing", "item", "product"}


class Choices(NamedTuple):
    """The values of one column, or the kinds."""

    names: list[str]
    wants: list[Having]
    vectors: Vectors  # [wants, size]
    centre: Vectors  # [size]; "a film" is nearer to this than to any one genre
    are_things: bool = False
    are_names: bool = False  # of people or places


class Vocabulary:
    """Each part is embedded when it is first needed, and none grows with the number of items."""

    def __init__(self, index: ItemIndex, meanings: Meanings) -> None:
        self.index, self.meanings, self.search = index, meanings, Search(index)
        self.labels = {name: _label(name) for name in index.columns}
        self.label_words = {name: {*phrase(label).split()} - FUNCTION_WORDS for name, label in self.labels.items()}
        self.columns_on = lru_cache(maxsize=None)(self._columns_on)

    def of_kind(self, *kinds: Kind) -> list[str]:
        return [name for name, column in self.index.columns.items() if column.kind in kinds]

    def slot(self, column: str) -> str:
        return KIND if self.index.columns[column] is self.index.kind_column else column

    def likeness(self, texts: Sequence[str]) -> dict[str, float]:
        """For each column, how like its header the likest of the texts is."""
        scores = (self.meanings.vectors(texts) @ self.label_vectors.T).max(axis=0)
        return dict(zip(self.labels, scores.tolist(), strict=True))

    def likeness_to_the_goods(self, text: str) -> float:
        """To the catalogue as a whole, or to one of its kinds."""
        vector = self.meanings.vectors([text])[0]
        kinds = (float((each.vectors @ vector).max()) for each in self.choices if each.are_things)
        return max([float(vector @ self.whole), *kinds])

    def names_all(self, kind: str) -> bool:
        """Ferns and herbs are plants as much as a Jade Plant is, and so "plant" picks nothing out."""
        column = self.index.kind_column
        if column is None or " " in kind:
            return False
        categories = self.meanings.vectors([value.lower() for value in column.values[:FEW_VALUES]])
        vector = self.meanings.vectors([kind])[0]
        to_all = float(vector @ unit_length(categories.mean(axis=0)))
        return to_all >= max(ALL_OF_IT, float((categories @ vector).max()) - ONE_OF_THEM)

    def is_the_whole(self, word: str) -> bool:
        """Whether the word stands for any item: "thing" in any shop, and "wine" in a wine shop."""
        own, index = stem(word), self.index
        if own in _ANY_ITEM:
            return True
        if is_talk(word) or own in index.values or any(own in header for header in self.label_words.values()):
            return False
        if own in index.kinds:
            return self.names_all(own)
        return bool(self.meanings.vectors([word])[0] @ self.whole >= OF_THE_WHOLE)

    def column_called(self, words: Sequence[str], among: Iterable[str], least: float) -> str | None:
        """By a word of its header, or else by its meaning."""
        if not (words and (among := list(among))):
            return None
        said = {*phrase(" ".join(words)).split()}
        shared = {name: len(said & self.label_words[name]) / (len(self.label_words[name]) or 1) for name in among}
        if any(shared.values()):
            return max(among, key=shared.__getitem__)
        scores = self.likeness([*words, " ".join(words)])
        return best if scores[best := max(among, key=scores.__getitem__)] >= least else None

    def _columns_on(self, topic: str) -> list[str]:
        """Those that hold one of `TOPICS`, the likeliest first."""
        if topic == "stock":
            return self.of_kind(Kind.STOCK)
        if topic == "price" and self.index.items.price:
            return [self.index.items.price.name]
        headers, price = TOPICS[topic][0].split(", "), self.index.items.price
        others = {name: own for name, own in self.label_words.items() if self.index.columns[name] is not price}
        named = [name for each in headers for name, own in others.items() if own >= {*phrase(each).split()}]
        if topic == "kind":  # the narrowest tells most
            named.sort(key=lambda name: -len(self.index.columns[name].values))
        if named:
            return list(dict.fromkeys(named))
        scores = self.likeness(headers[:2])
        alike = sorted((name for name in others if scores[name] >= SAME_HEADER), key=lambda name: -scores[name])
        return alike or self._columns_of(VALUES.get(topic, ""))

    def _columns_of(self, values: str) -> list[str]:
        """Whatever its header, a column of "Sonic Blue", "Black" and "Pink" holds colours."""
        words, index = values.split(), self.index
        own = {value for word in words for each in (index.values, index.value_words) for value in each.get(word, ())}
        counts = Counter(name for name, _ in sorted(own) if self.slot(name) != KIND)
        return [name for name, count in counts.most_common(1) if 3 * count >= len(index.columns[name].values)]

    @cached_property
    def label_vectors(self) -> Vectors:
        return self.meanings.vectors(list(self.labels.values()))

    @cached_property
    def choices(self) -> list[Choices]:
        facets = [each for each in self.index.facets if not (self.index.sells_things and self.slot(each.name) == KIND)]
        found = [self._values(column) for column in facets[:MOST_FACETS]]
        return [*filter(None, [self._kinds()]), *found]

    def _commonest(self, column: Column) -> list[Having]:
        counts = self.index.counts[column.name]
        common = np.argsort(-counts, kind="stable")[: FEW_VALUES if len(counts) <= FEW_VALUES else FEW_VALUES // 3]
        return [Having(self.slot(column.name), ((column.name, at),)) for at in common.tolist()]

    def _values(self, column: Column) -> Choices:
        wants = self._commonest(column)
        values = [column.values[want.values[0][1]].lower() for want in wants]
        vectors, ordinary = self.meanings.vectors(values), [all(map(is_ordinary, plain_words(each))) for each in values]
        are_people = np.mean(ordinary) < 0.3 and np.mean([" " in each for each in values]) > 0.7
        are_names = are_people or PLACE.within(column.name) or column.name in self.columns_on("maker")
        return Choices(values, wants, vectors, unit_length(vectors.mean(axis=0)), are_names=bool(are_names))

    def _kinds(self) -> Choices | None:
        """A kind is known by its name and by how a few of its items are described."""
        index, column = self.index, self.index.kind_column
        named = {column.values[want.values[0][1]].lower(): want for want in self._commonest(column)} if column else {}
        common = sorted(index.kinds, key=lambda kind: (" " in kind, -len(index.kinds[kind])))[: FEW_VALUES // 3]
        named |= {kind: Having(KIND, kinds=(kind,)) for kind in common if kind not in index.values}
        if not (named and index.sells_things):
            return None
        examples = [self._examples(name, want) for name, want in named.items()]
        self.meanings.vectors([text for own in examples for text in own])  # in one batch
        described = np.stack([self.meanings.vectors(own).mean(axis=0) for own in examples])
        vectors = unit_length(self.meanings.vectors(list(named)) + unit_length(described))
        return Choices(list(named), list(named.values()), vectors, unit_length(vectors.mean(axis=0)), are_things=True)

    def _examples(self, name: str, want: Having) -> list[str]:
        items = np.flatnonzero(want.met_by(self.index))
        some = items[:: len(items) // ITEMS_A_KIND + 1].tolist()
        return [f"{name}: {fact[2][:100]}" for item in some for fact in self.index.described(item)[:1]] or [name]

    @cached_property
    def item_vectors(self) -> Vectors:
        """[items, size]. Only a catalogue of up to `MOST_ITEMS` is asked for them."""
        index, texts = self.index, []
        for item in range(index.size):
            kinds = index.kind_column.of(item) if index.kind_column else []
            texts.append(", ".join([index.items.names[item], *kinds, *(fact[2] for fact in index.described(item))]))
        return self.meanings.vectors([text[:120].lower() for text in texts])

    @cached_property
    def whole(self) -> Vectors:
        """[size]: what the catalogue as a whole is about, as "wine" is for a wine shop."""
        index = self.index
        texts = []
        for item in range(0, index.size, index.size // 16 + 1):
            values = [value for column in index.facets for value in column.of(item)[:2]]
            texts.append(", ".join([index.items.names[item], *values, *(fact[2] for fact in index.described(item))]))
        return unit_length(self.meanings.vectors([*(text[:120] for text in texts), *self.labels.values()]).mean(axis=0))


def _label(header: str) -> str:
    words = " ".join(unabbreviated((core(header) or plain(header)).split())).removeprefix("number of ").split()
    if header in (WEIGHT, VOLUME) or len(words) == 1:
        return " ".join(words)
    return " ".join(word for at, word in enumerate(words) if not (at == len(words) - 1 and word in UNITS))
