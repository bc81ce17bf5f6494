"""A text as the words that names are matched on, and the other ways in which a name is written."""

import re
import unicodedata
from collections.abc import Iterator

from ..data.caching import MEGABYTE, ByteCache
from ..data.text import HAN, LETTER
from .english_words import FUNCTION_WORDS, is_ordinary

INDEFINITE = ("a", "an", "any", "some", "something")
LONGEST_SAYING = 3  # words; a longer run is no accident
_ACCENT = "[\u0300-\u036f]"
_WORD = re.compile(f"[{HAN}]|{LETTER}(?:{LETTER}|{_ACCENT})*|(?<={LETTER})[+#]+")
_ASCII_WORD = re.compile("[a-z0-9]+|(?<=[a-z0-9])[+#]+")
_BRACKETS = re.compile(r"\s*[(\[（](a\.?k\.?a\.? )?([^()\[\]（）]*)[)\]）]")
_ARTICLE_LAST = re.compile(r"(.+), (The|An?|L[ae]s?|L'|El|Il|D(?:er|ie|as)|De|Het)\b(.*)")
_PLURAL = re.compile("(?:(?<=ss)|(?<=x)|(?<=[cs]h))es$|(?<![sui])s$")
_SENTENCE_STOP = re.compile(r"[.!?:\n。！？]")
_CLAUSE_STOP = re.compile(r"[.!?:\n。！？,;()，；]| - ")


def unaccented(text: str) -> str:
    return text if text.isascii() else re.sub(_ACCENT, "", unicodedata.normalize("NFKD", text))


def plain_words(text: str) -> list[str]:
    """Without case or accents."""
    if text.isascii():
        return _ASCII_WORD.findall(text.lower())
    return [unaccented(word).casefold() for word in _WORD.findall(text)]


@ByteCache(16 * MEGABYTE)
def stem(word: str) -> str:
    """What a lower-case noun shares with its plural."""
    if len(word) < 4:
        return word
    return re.sub("(?<=..)ies?$", "y", word) if word.endswith(("ie", "ies")) else _PLURAL.sub("", word)


def forms(word: str) -> list[str]:
    """The word, and then what else it might be as a verb or an adjective: "fold", "folding", "folded"."""
    bases = [word.removesuffix(ending) for ending in ("", "ed", "ing", "able")]
    return [word, *(base + ending for base in bases if len(base) > 3 for ending in ("", "ed", "ing", "able"))]


def written_words(text: str) -> list[str]:
    return list(map(unaccented, _WORD.findall(text)))


class Said:
    """A text, by the places of its words."""

    def __init__(self, text: str) -> None:
        self.text, self.words = text, plain_words(text)
        self.spans = [word.span() for word in _WORD.finditer(text)]
        self.is_shouted = text.isupper()

    def word(self, at: int) -> str:
        return self.words[at] if 0 <= at < len(self.words) else ""

    def written(self, at: int) -> str:
        return unaccented(self.text[slice(*self.spans[at])])

    def gap_before(self, at: int) -> str:
        return self.text[self.spans[at - 1][1] if at else 0 : self.spans[at][0] if at < len(self.spans) else None]

    def begins_sentence(self, at: int) -> bool:
        return at == 0 or _SENTENCE_STOP.search(self.gap_before(at)) is not None

    def is_break_before(self, at: int) -> bool:
        """Whether a clause ends there. The point of "12.50" ends none."""
        if at in (0, len(self.words)):
            return True
        return len(gap := self.gap_before(at)) > 1 and _CLAUSE_STOP.search(gap) is not None

    def stands_out(self, at: int) -> bool:
        """Whether the word has a capital that neither its place nor shouting explains."""
        is_capital = self.written(at)[0].isupper() and self.words[at] != "i"
        return is_capital and not (self.is_shouted or self.begins_sentence(at))


def aliases(name: str) -> Iterator[str]:
    """The name without its brackets, what they hold if that is a name too, and each with its article moved or gone."""
    forms = [name]
    if bracketed := _BRACKETS.findall(name):
        forms += (_BRACKETS.sub("", name), *(inner for aka, inner in bracketed if aka or _is_a_name_too(inner)))
    for form in forms:
        if form is not name:
            yield form
        if ", " in form and (moved := _ARTICLE_LAST.fullmatch(form)):
            yield (form := f"{moved[2]} {moved[1]}{moved[3]}")
        if form.startswith("The ") and not could_be_chance(plain_words(form)):
            yield form.removeprefix("The ")


def _is_a_name_too(bracketed: str) -> bool:
    """As in "Seven (Se7en)" and "Il Postino (The Postman)", and unlike a year, a size or an edition."""
    words = plain_words(bracketed)
    is_foreign = any(word[0].isalpha() and not is_ordinary(word) for word in words)
    return is_foreign or bracketed.startswith("The ") or bracketed.endswith(", The")


def could_be_chance(words: list[str]) -> bool:
    """Whether people might well write these words without meaning a name."""
    meaningful = sum(word not in FUNCTION_WORDS for word in words)
    return meaningful < 2 and len(words) <= LONGEST_SAYING and all(map(is_ordinary, words))
