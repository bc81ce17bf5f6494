"""Words, sentences and spacing, in languages with and without spaces."""

import re
import unicodedata
from collections.abc import Iterable, Sequence

BREAK = "\u200b"  # a space of no width
HAN = "\u3400-\u4dbf\u4e00-\u9fff"
_HAN = re.compile(f"[{HAN}]")
LETTER = f"[^\\W_{HAN}]"
_WORD = re.compile(f"[{HAN}]|{LETTER}+")
_HIRAGANA = re.compile("[\u3041-\u309f]")
_WIDE_MARK = "\u3001-\u303f\uff01-\uff0f\uff1a-\uff20\uff5e"
_STRAY_SPACE = re.compile(
    rf"(?<=[{_WIDE_MARK}]) | (?=[{_WIDE_MARK}])|(?:(?<=[{HAN}][,:;])|(?<=[{HAN}] [,:;])) (?![A-Za-z])|"
    rf"(?<=[{HAN}]) (?![A-Za-z])|(?<![A-Za-z])(?<![A-Za-z][,.:;!?]) (?=[{HAN}])"
)
_HAN_SPACE = re.compile(rf"(?<=[{HAN}])\s+|\s+(?=[{HAN}])")
_OPEN_STOP = re.compile(r"(\d|\b[A-Z]|\b(Mr|Mrs|Ms|Dr|St|No))\.$")
_FINAL_STOP = re.compile(r"[.!?。！？][\"'”’)]*$")


def one_line(text: str) -> str:
    return " ".join(text.split())


def tidy(text: str) -> str:
    """One line, without the spaces that a tokenizer leaves in Chinese. Those beside a Latin word stay."""
    text = one_line(text)
    return text if text.isascii() else _STRAY_SPACE.sub("", text)


def without_han_spaces(text: str) -> str:
    return text if text.isascii() else _HAN_SPACE.sub("", text)


def name_key(name: str) -> str:
    """What two spellings of one name share, whatever their letter case and spacing."""
    if name.isascii():
        return " ".join(name.lower().split())
    return without_han_spaces(one_line(unicodedata.normalize("NFC", name))).casefold()


def words(text: str) -> list[str]:
    """Lower-case words without punctuation. A Chinese character is a word."""
    return _WORD.findall(unicodedata.normalize("NFKC", text).casefold())


def fold(text: str) -> str:
    """The words between single spaces, for comparing texts whatever their punctuation."""
    return f" {' '.join(words(text) or text.split())} "


def is_mostly_han(text: str) -> bool:
    """Whether most of the words are Chinese characters, which Japanese has too."""
    return 2 * len(_HAN.findall(text)) > len(words(text))


def is_chinese(text: str) -> bool:
    """Japanese writes its grammar in hiragana."""
    return is_mostly_han(text) and 10 * len(_HIRAGANA.findall(text)) < len(_HAN.findall(text))


def as_markdown(text: str) -> str:
    """One line that shows as it is. An underscore inside a word is no markup."""
    return re.sub(r"[\\`*\[\]<>|&~$]|\b_|_\b", r"\\\g<0>", one_line(text))


def markdown_table(header: Sequence[str], rows: Iterable[Sequence[str]]) -> str:
    return "\n".join(f"| {' | '.join(row)} |" for row in [header, ["---"] * len(header), *rows])


def has_final_stop(text: str) -> bool:
    return _FINAL_STOP.search(text[-8:]) is not None


def ends_sentence(text: str) -> bool:
    """Whether text that may go on has just ended a sentence, as "8." and "Mr." need not have."""
    return has_final_stop(text) and not _OPEN_STOP.search(text[-8:])


def sentences(text: str) -> list[str]:
    return re.split(r"(?<=[.!?])\s+|(?<=[。！？])", text)


def whole_sentences(text: str) -> str:
    """Text that was cut off, without its unfinished last sentence, unless that is all there is."""
    ends = (stop.end() for stop in re.finditer(r"[.!?][\"'”’)]*(?=\s|$)|[。！？]", text))
    return text[: max((end for end in ends if ends_sentence(text[:end])), default=len(text))]
