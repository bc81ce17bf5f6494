"""Numeric columns made of what only names and descriptions state: "weighing 1.1 kg", "two-person", "400 lumens"."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from functools import lru_cache

import numpy as np

from .amounts import PEOPLE, amounts
from .kinds import Column, Kind
from .phrases import stem
from .quantities import UNITS, factor

WEIGHT, VOLUME = "Weight", "Volume"
MOST_MEASURES = 24
_NAMED = {"kg": WEIGHT, "l": VOLUME}
_COMMON_UNITS = (*_NAMED, "cm", "GB", "W")
_IS_A_LOAD = re.compile(r"\b(?:to|holds?|loads?|max\w*|capacity|supports?|carries|takes|lifts)\W+(?:\w+\W+)?$", re.I)
Texts = Iterable[tuple[int, str, bool]]  # an item, a text of it, and whether that is its name


def measures(texts: Texts, size: int) -> list[Column]:
    """Each is called after its unit, but for `WEIGHT` and `VOLUME`. Its values are the words that state them."""
    found: dict[str, dict[int, tuple[str, float]]] = defaultdict(dict)
    stated = lru_cache(maxsize=4096)(lambda text, is_name: tuple(_stated(text, is_name)))
    for item, text, is_name in texts:
        for unit, words, value in stated(text, is_name):
            found[unit].setdefault(item, (words, value))
    common = sorted(found, key=lambda unit: -len(found[unit]))[:MOST_MEASURES]
    return [_column(unit, found[unit], size) for unit in common if len(found[unit]) > 1 or unit in _COMMON_UNITS]


def _stated(text: str, is_name: bool) -> Iterator[tuple[str, str, float]]:
    for amount in amounts(text):
        words, unit = text[amount.start : amount.end], amount.unit
        is_known = unit == PEOPLE or unit.lower() in UNITS
        if amount.is_money or not unit or (is_name and not is_known):  # "Ridge 2 Tent" counts no tents
            continue
        common = next((each for each in _COMMON_UNITS if factor(unit, each)), unit if is_known else stem(unit))
        if common != "kg" or not _IS_A_LOAD.search(text, max(0, amount.start - 30), amount.start):
            yield common, words, amount.value * (factor(unit, common) or 1)


def _column(unit: str, by_item: dict[int, tuple[str, float]], size: int) -> Column:
    numbers, owners = dict(by_item.values()), sorted(by_item)
    places = {words: at for at, words in enumerate(numbers)}
    entries = np.array([places[by_item[item][0]] for item in owners], np.int32)
    ends, name = np.array(list(numbers.values()), float), _NAMED.get(unit, unit)
    return Column(name, Kind.NUMBER, size, list(numbers), np.array(owners, np.int32), entries, ends, ends, unit)
