"""Finding names in text. The planner, the facts and the guarantee all ask here."""

import re
import unicodedata
from collections.abc import Iterable, Iterator
from functools import lru_cache
from typing import NamedTuple

from ..data.text import HAN, LETTER, name_key

LONGEST_NAME_WORDS = 32  # a longer name is known by that many
SHORT_WORD = 4
_ACCENT = "[\u0300-\u036f]"
_WORD = re.compile(f"[{HAN}]|{LETTER}(?:{LETTER}|{_ACCENT})*|(?<={LETTER})[+#]+")


class Mention(NamedTuple):
    entity: str  # its `name_key`
    start: int
    end: int

    def is_inside(self, other: "Mention") -> bool:
        return other.start <= self.start and self.end <= other.end and self[1:] != other[1:]


def _unaccented(text: str) -> str:
    return text if text.isascii() else re.sub(_ACCENT, "", unicodedata.normalize("NFKD", text))


def _words(text: str) -> list[str]:
    return [_unaccented(word).casefold() for word in _WORD.findall(text)]


class Names:
    """An index of names. Case, accents and what stands between a name's words do not count."""

    def __init__(self, names: Iterable[str]) -> None:
        self._by_phrase: dict[str, tuple[str, ...]] = {}
        self._longest: dict[str, int] = {}  # by a phrase's first word, the most words that such a phrase has
        self._wordless: list[str] = []
        for name in names:
            if not (own := _words(name)[:LONGEST_NAME_WORDS]):
                self._wordless += filter(None, [name])
                continue
            self._add(own, name)
            if len(own) > 1:
                self._add(["".join(own)], name)
                self._add([*own[:-1], own[-1] + "s"], name)
        self.occurrences = lru_cache(maxsize=1024)(self._occurrences)

    def _add(self, words: list[str], name: str) -> None:
        phrase = " ".join(words)
        self._by_phrase[phrase] = (*self._by_phrase.get(phrase, ()), name)
        self._longest[words[0]] = max(len(words), self._longest.get(words[0], 0))

    def _occurrences(self, text: str) -> tuple[tuple[Mention, bool], ...]:
        """Wherever the text has a name's words, and whether they are used as that name there."""
        spans, said = [word.span() for word in _WORD.finditer(text)], _words(text)
        found = [
            (Mention(name_key(name), *span), _is_used_as_name(name, text, *span))
            for first, word in enumerate(said)
            for last in range(first, min(first + self._longest.get(word, 0), len(said)))
            for name in self._by_phrase.get(" ".join(said[first : last + 1]), ())
            for span in [(spans[first][0], spans[last][1])]
        ]
        for name in self._wordless:
            found += ((Mention(name_key(name), *at.span()), True) for at in re.finditer(re.escape(name), text))
        return tuple(found)


def _is_used_as_name(name: str, text: str, start: int, end: int) -> bool:
    """A short word keeps its case, or is in capitals: "up" is not "Up"."""
    first, *rest = map(_unaccented, _WORD.findall(name))
    if rest or len(first) > SHORT_WORD:
        return True
    return _unaccented(text[start:end]) in (first, first.upper()) and text[end : end + 1] not in ("+", "#")


class Matcher:
    """Finds the names of several indexes."""

    def __init__(self, *indexes: Names) -> None:
        self.indexes = indexes

    def occurring_in(self, text: str) -> list[str]:
        """The entities whose words the text has, even in passing or inside a longer name."""
        return list(dict.fromkeys(each.entity for index in self.indexes for each, _ in index.occurrences(text)))

    def mentions(self, text: str) -> Iterator[Mention]:
        """Where the text names an entity. "Alien Nation" does not name "Alien"."""
        found = {each for index in self.indexes for each, is_name in index.occurrences(text) if is_name}
        outer = Mention("", 0, 0)
        for each in sorted(found, key=lambda each: (each.start, -each.end, each.entity)):
            if not each.is_inside(outer):
                yield (outer := each)

    def is_named(self, name: str, text: str) -> bool:
        entity = name_key(name)
        return any(each.entity == entity for each in self.mentions(text))

    def replace(self, name: str, text: str, stand_in: str) -> str:
        """The text, with `stand_in` wherever it names `name`."""
        entity = name_key(name)
        for each in reversed([each for each in self.mentions(text) if each.entity == entity]):
            text = text[: each.start] + stand_in + text[each.end :]
        return text


def exact_spelling(name: str, flags: int = 0) -> re.Pattern[str]:
    """Matches the name letter for letter, but not as a part of a longer word."""
    before = f"(?<!{LETTER})" if re.match(LETTER, name[:1]) else ""
    after = f"(?!{LETTER})" if re.match(LETTER, name[-1:]) else ""
    return re.compile(before + re.escape(name) + after, flags)
