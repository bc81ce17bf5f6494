"""Whether ordinary words that happen to be a name, such as "Red", "12" or "For You", are used as that name."""

import re

from .english_words import FUNCTION_WORDS, is_ordinary
from .phrases import INDEFINITE, Said, could_be_chance, plain_words, written_words

SHORT_WORD = 4
QUOTES = "\"“”«»'‘’*《》"
# What stands before a name. After the weaker ones, "you" and "it" are still only pronouns.
_INTRODUCES = {"called", "named", "titled", "play", "recommend", "suggest", "buy", "order", "item", "article", "sku"}
_TAKES_AN_OBJECT = {"want", "like", "love", "take", "try", "seen", "saw", "watch", "watched", "read", "heard", "about"}
_TAKES_AN_OBJECT |= {"liked", "loved", "enjoy", "enjoyed", "prefer", "hate", "hated", "see", "tried", "bought"}
_OBJECTS = {"it", "them", "you", "me", "that", "this", "those", "these", "the", "your"}  # so "Love it" is a verb
_DATED = re.compile(r"\(\d{4}\)$")
_NEVER_A_SUBJECT = {"up", "down", "us", "her", "them", "you", "me", "again"}  # so "Up is good" is of a title
_FOLLOWS_A_SUBJECT = {"is", "was", "has", "by", "sounds", "looks", "seems", "costs", "stars", "instead", "please"}


def is_used_as_value(name: str, said: Said, first: int, last: int) -> bool:
    """A short word keeps its case, or is in capitals: "up" is not "Up", and "C#" is not "C"."""
    own = written_words(name)
    if len(own) > 1 or len(own[0]) > SHORT_WORD:
        return True
    return said.written(first) in (own[0], own[0].upper()) and said.word(last + 1)[:1] not in ("+", "#")


def is_used_as_title(name: str, said: Said, first: int, last: int) -> bool:
    """Of an item's name, which the text has from its word `first` to its word `last`."""
    words = said.words[first : last + 1]
    if said.word(last + 1)[:1] in ("+", "#") and len(words[-1]) <= SHORT_WORD:
        return False
    if _DATED.search(name) and not words[-1].isdigit() and _is_not_the_work(name, said, first, last):
        return False
    if not could_be_chance(words) or (name.islower() and not FUNCTION_WORDS.issuperset(plain_words(name))):
        return True
    before, after = said.gap_before(first), said.gap_before(last + 1)
    if before and after and before[-1] in QUOTES and any(mark in QUOTES for mark in after[:2]):
        return True
    if any(map(said.stands_out, range(first, last + 1))):
        return True

    is_number, is_function = words[0].isdigit(), FUNCTION_WORDS.issuperset(words)
    ends_clause, following = said.is_break_before(last + 1), said.word(last + 1)
    if said.is_break_before(first):
        if is_number:
            return len(said.words) == len(words) or (not ends_clause and following in _FOLLOWS_A_SUBJECT)
        is_capital = said.written(first)[0].isupper()
        if is_function:
            return is_capital and following in _FOLLOWS_A_SUBJECT and words[-1] in _NEVER_A_SUBJECT
        return following in _FOLLOWS_A_SUBJECT or (
            is_capital and _ends_phrase(said, last) and (ends_clause or following not in _OBJECTS)
        )
    lead = said.word(first - 1)
    if lead in _INTRODUCES:
        return ends_clause or following in _FOLLOWS_A_SUBJECT or (not is_function and _ends_phrase(said, last))
    if is_number and lead == "about":
        return ends_clause and said.word(first - 2) in ("me", "what", "how")
    is_asked_about = lead == "is" and "?" in after and said.word(first - 2) != "it"
    return not is_function and ends_clause and (lead in _TAKES_AN_OBJECT or is_asked_about)


def _is_not_the_work(name: str, said: Said, first: int, last: int) -> bool:
    """A film or a book is one of a kind, unlike "a spider plant". So it is not in "a love story", nor in the longer
    names "Emma Watson" and "Toy Story 2"."""
    run, following = range(first, last + 1), said.word(last + 1)
    if said.word(first - 1) in INDEFINITE and all(is_ordinary(said.words[at]) for at in run):
        return all(said.written(at).islower() for at in run)
    if said.is_break_before(last + 1) or following in plain_words(name):
        return False
    if following.isdigit():
        return len(following) == 1 and (said.is_break_before(last + 2) or said.word(last + 2) in FUNCTION_WORDS)
    return first == last and said.stands_out(last + 1) and following not in FUNCTION_WORDS


def _ends_phrase(said: Said, last: int) -> bool:
    """Unlike "red" in "red shoes", and "12" in "12 of them"."""
    following = said.word(last + 1)
    return said.is_break_before(last + 1) or (following in FUNCTION_WORDS and not said.words[last].isdigit())
