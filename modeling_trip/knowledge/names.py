"""Finding names in text. The planner, the facts and the guarantee all ask here."""

import re
from collections.abc import Collection, Iterable, Iterator, Mapping
from typing import NamedTuple

from ..data.caching import MEGABYTE, ByteCache
from ..data.text import LETTER, name_key
from .english_words import FUNCTION_WORDS
from .name_parts import NameParts
from .name_usage import is_used_as_title, is_used_as_value
from .phrases import Said, aliases, plain_words

LONGEST_NAME_WORDS = 32  # a longer name is known by that many
MOST_ALIKE = 8  # names that one phrase may stand for
WHOLE, ALIAS, PART = range(3)
_found = ByteCache(16 * MEGABYTE)  # by all indexes
Alike = tuple[tuple[str, int], ...]  # the names that one phrase stands for, each with its closeness


class Mention(NamedTuple):
    entity: str  # its `name_key`
    start: int
    end: int


class Occurrence(NamedTuple):
    mention: Mention
    closeness: int  # WHOLE, ALIAS or PART
    as_value: bool  # whether it counts if the entity is a plain value, such as a colour
    as_title: bool  # and if it is an item, whose name is a proper one


class Names:
    """An index of names, whose size does not slow a search. Case, accents and punctuation do not count.

    `titles` are the keys of the names that are items, and `codes` gives the item of each article number.
    `values` are found only whole.
    """

    def __init__(
        self,
        names: Iterable[str],
        titles: Collection[str] = (),
        codes: Mapping[str, str] | None = None,
        values: Iterable[str] = (),
    ) -> None:
        self.titles, names = titles, list(names)
        self._parts = NameParts(names)
        self._by_phrase: dict[str, Alike] = {}
        self._longest: dict[str, int] = {}  # by a phrase's first word, the most words that such a phrase has
        self._wordless: list[str] = []
        for name in (*names, *values):
            self._add(name, name, WHOLE)
        for name in names:
            for alias in aliases(name):
                self._add(alias, name, ALIAS)
        for code, name in (codes or {}).items():
            self._add(code, name, ALIAS)
        self._identity = object()

    def occurrences(self, text: str) -> tuple[Occurrence, ...]:
        key = self._identity, hash(text)  # so that the longest conversation still fits
        if (found := _found.get(key)) is None:
            _found.put(key, found := self._occurrences(text))
        return found

    def _add(self, form: str, name: str, closeness: int) -> None:
        if not (words := plain_words(form)[:LONGEST_NAME_WORDS]):
            self._wordless += [name] * (closeness == WHOLE and bool(name))
            return
        self._longest[words[0]] = max(len(words), self._longest.get(words[0], 0))
        phrases = [" ".join(words)]
        if len(words) > 1 and not words[0].isdigit():  # "SilverRiver", but no "15" for "1.5"
            phrases.append("".join(words))
        for phrase in phrases:
            if len(alike := self._by_phrase.get(phrase, ())) < MOST_ALIKE:
                self._by_phrase[phrase] = (*alike, (name, closeness))

    def _occurrences(self, text: str) -> tuple[Occurrence, ...]:
        said, found = Said(text), []
        in_text = set(said.words)

        def note(name: str, first: int, last: int, closeness: int, *uses: bool) -> None:
            mention = Mention(name_key(name), said.spans[first][0], said.spans[last][1])
            found.append(Occurrence(mention, closeness, *uses))

        for first, word in enumerate(said.words):
            for last in range(first, min(first + self._longest.get(word, 1), len(said.words))):
                phrase = " ".join(said.words[first : last + 1])
                alike = self._by_phrase.get(phrase) or (last > first and self._by_phrase.get(phrase.removesuffix("s")))
                for name, closeness in _singled_out(alike or (), phrase, in_text):
                    as_title = is_used_as_title(name, said, first, last)
                    as_value = is_used_as_value(name, said, first, last) if closeness == WHOLE else as_title
                    note(name, first, last, closeness, as_value, as_title)
        for part in self._parts.find(said):
            note(*part, PART, True, True)
        for name in self._wordless[:MOST_ALIKE]:
            places = re.finditer(re.escape(name), text)
            found += (Occurrence(Mention(name_key(name), *at.span()), WHOLE, True, True) for at in places)
        return tuple(found)


class Matcher:
    """Finds the names of several indexes. `titles` are the keys of further names that are items, such as the target."""

    def __init__(self, *indexes: Names, titles: Collection[str] = ()) -> None:
        self.indexes, self.titles = indexes, titles
        self._mentioned: dict[str, tuple[Mention, ...]] = {}  # a matcher lasts for a turn, whose stages all ask

    def is_title(self, entity: str) -> bool:
        return entity in self.titles or any(entity in index.titles for index in self.indexes)

    def mentions(self, text: str) -> Iterator[Mention]:
        """Where the text names an entity. "Alien Nation" does not name "Alien", nor a brand its only product."""
        if text not in self._mentioned:
            self._mentioned[text] = tuple(self._mentions(text))
        return iter(self._mentioned[text])

    def _mentions(self, text: str) -> Iterator[Mention]:
        found = {
            (each.mention, each.closeness)
            for each in self._occurrences(text)
            if (each.as_title if self.is_title(each.mention.entity) else each.as_value)
        }
        outer = (0, 0, WHOLE)
        for mention, closeness in sorted(found, key=lambda each: (each[0].start, -each[0].end, each[1], each[0])):
            if (own := (mention.start, mention.end, closeness)) == outer or mention.end > outer[1]:
                outer = own
                yield mention

    def occurring_in(self, text: str) -> list[str]:
        """The entities that the text names, and those that it has in passing or inside a longer name."""
        whole = (each for each in self._occurrences(text) if each.closeness == WHOLE)
        passing = (each.mention.entity for each in whole if each.as_title or not self.is_title(each.mention.entity))
        return list(dict.fromkeys([*passing, *(each.entity for each in self.mentions(text))]))

    def by_chance_in(self, text: str) -> set[str]:
        """The items whose names' words the text has, but only as ordinary words."""
        return {each.mention.entity for each in self._occurrences(text)} - {*self.occurring_in(text)}

    def is_named(self, name: str, text: str) -> bool:
        entity = name_key(name)
        return any(each.entity == entity for each in self.mentions(text))

    def replace(self, name: str, text: str, stand_in: str) -> str:
        """The text, with `stand_in` wherever it names `name`."""
        entity = name_key(name)
        for each in reversed([each for each in self.mentions(text) if each.entity == entity]):
            text = text[: each.start] + stand_in + text[each.end :]
        return text

    def _occurrences(self, text: str) -> Iterator[Occurrence]:
        return (each for index in self.indexes for each in index.occurrences(text))


def _singled_out(alike: Alike, phrase: str, in_text: set[str]) -> Alike:
    """Of namesakes, those whose other words the text has too, as "Dune from 1984" has. If none is, all."""
    if len(alike) < 2:
        return alike
    others = (set(plain_words(name)) - set(phrase.split()) - FUNCTION_WORDS for name, _ in alike)
    return (
        tuple(each for each, own in zip(alike, others, strict=True) if each[1] == ALIAS and own and own <= in_text)
        or alike
    )


def exact_spelling(name: str, flags: int = 0) -> re.Pattern[str]:
    """Matches the name letter for letter, but not as a part of a longer word."""
    before = f"(?<!{LETTER})" if re.match(LETTER, name[:1]) else ""
    after = f"(?!{LETTER})" if re.match(LETTER, name[-1:]) else ""
    return re.compile(before + re.escape(name) + after, flags)
