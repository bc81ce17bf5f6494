"""Numbers in running text, with what they count: "max €150", "weighing 1.1 kg", "two-person"."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from .english_words import FUNCTION_WORDS
from .quantities import CURRENCIES, UNITS, quantity

PEOPLE = "people"
_SMALL = (
    "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen "
    "eighteen nineteen"
)
_TENS = "twenty thirty forty fifty sixty seventy eighty ninety"
NUMBER_WORDS = {word: at for at, word in enumerate(_SMALL.split())}
NUMBER_WORDS |= {word: 10 * at for at, word in enumerate(_TENS.split(), 2)}
_FACTORS = {"hundred": 100, "thousand": 1000, "grand": 1000, "k": 1000}
_PERSONS = {"person", "persons", "people", "man", "men", "adult", "adults", "guest", "guests", "berth", "ppl", "pax"}
_SPELLED = "|".join(sorted([*NUMBER_WORDS, "hundred", "thousand"], key=len, reverse=True))
_AMOUNT = re.compile(
    r"(?:(?P<money>[$€£¥₹]|\b(?:eur|usd|gbp|chf|rs)\.?) ?|(?<![\w:/.])(?<!\d,))"
    r"(?:(?P<digits>(?:(?<![^\s(])-)?\d{1,12}(?:[.,]\d{1,6}){0,4})(?P<times>k\b| ?(?:grand|thousand)\b)?"
    r"(?![\d:]|/\d|(?:st|nd|rd|th)\b)"
    rf"|(?P<words>(?:{_SPELLED})(?:(?:[ -]|(?<=hundred) and )(?:{_SPELLED})){{0,5}})\b|(?P<solo>solo)\b)"
    r"(?P<plus>\+)?(?=(?P<after>(?P<gap>[ -]?)(?P<noun>[^\W\d]+|[$€£¥₹%\"]))?)",
    re.IGNORECASE,
)
_HEAD_COUNT = re.compile(r"\b(?:for|sleeps?|seats?|serves?|fits?|family of|group of|party of|we are|we're) $", re.I)


class Amount(NamedTuple):
    value: float
    unit: str  # a known unit, a currency's code, `PEOPLE`, the word that follows, or nothing
    start: int
    end: int  # after the unit
    is_money: bool = False
    is_open: bool = False  # "8+"


def amounts(text: str) -> Iterator[Amount]:
    for found in _AMOUNT.finditer(text):
        if (value := _value(found)) is None:
            continue
        noun, (start, end) = (found["noun"] or "").lower(), found.span()
        with_noun, is_open = end + len(found["after"] or ""), bool(found["plus"])
        if found["solo"]:
            yield Amount(1, PEOPLE, start, end)
        elif currency := CURRENCIES.get(noun):
            yield Amount(value, currency, start, with_noun, True, is_open)
        elif found["money"]:
            yield Amount(value, CURRENCIES.get(found["money"].lower(), ""), start, end, True, is_open)
        elif noun and (noun not in FUNCTION_WORDS or (noun in UNITS and (noun != "in" or not found["gap"]))):
            yield Amount(value, PEOPLE if noun in _PERSONS else UNITS.get(noun, noun), start, with_noun, False, is_open)
        else:
            counts_heads = _HEAD_COUNT.search(text, max(0, start - 12), start) or text.startswith(" of us", end)
            yield Amount(value, PEOPLE if counts_heads and value in range(1, 16) else "", start, end, False, is_open)


def _value(found: re.Match[str]) -> float | None:
    if found["digits"]:
        number = quantity(found["digits"])
        return number and number.low * _FACTORS.get((found["times"] or "").strip().lower(), 1)
    total = part = 0
    for word in re.split("[ -]", (found["words"] or "one").lower()):
        if word == "thousand":
            total, part = total + max(part, 1) * 1000, 0
        else:
            part = max(part, 1) * 100 if word == "hundred" else part + NUMBER_WORDS.get(word, 0)
    return total + part
