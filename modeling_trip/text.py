"""Comparing names and finding them in text, in languages with and without spaces."""

import re
import unicodedata
from collections.abc import Iterable

BREAK = "\u200b"  # a space of no width
HAN = "\u3400-\u4dbf\u4e00-\u9fff"
_HAN = re.compile(f"[{HAN}]")
_LETTER = f"[^\\W_{HAN}]"
_WORD = re.compile(f"[{HAN}]|{_LETTER}+")
_SENTENCE_END = re.compile(r"[.!?。！？][\"'”’)]*$")


def one_line(text: str) -> str:
    return " ".join(text.split())


def name_key(name: str) -> str:
    """What two spellings of one name share, whatever their letter case and spacing."""
    return one_line(unicodedata.normalize("NFC", name)).casefold()


def words(text: str) -> list[str]:
    """Lower-case words without punctuation. A Chinese character is a word."""
    return _WORD.findall(unicodedata.normalize("NFKC", text).casefold())


def fold(text: str) -> str:
    """The words between single spaces, so that `fold(name) in fold(text)` matches whole words."""
    return f" {' '.join(words(text) or text.split())} "


def is_chinese(text: str) -> bool:
    """Whether most of the words are Chinese characters."""
    return 2 * len(_HAN.findall(text)) > len(words(text))


def mentions(text: str, name: str, longer_names: Iterable[str] = ()) -> bool:
    """Whether `text` holds the name in any case or punctuation, other than inside one of `longer_names`."""
    if not words(name):
        return name in text
    folded = fold(text)
    for longer in longer_names:
        while fold(longer) in folded:
            folded = folded.replace(fold(longer), " | ")
    return fold(name) in folded


def spelling_pattern(name: str, flags: int = 0) -> re.Pattern[str]:
    """Matches the name as it is spelled, but not as a part of a longer word."""
    before = f"(?<!{_LETTER})" if re.match(_LETTER, name[:1]) else ""
    after = f"(?!{_LETTER})" if re.match(_LETTER, name[-1:]) else ""
    return re.compile(before + re.escape(name) + after, flags)


def ends_sentence(text: str) -> bool:
    return _SENTENCE_END.search(text[-8:]) is not None


def sentences(text: str) -> list[str]:
    return re.split(r"(?<=[.!?])\s+|(?<=[。！？])", text)
