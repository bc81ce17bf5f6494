"""Whether a column is written for the staff or for customers, by weights that training/audience.py learns.

It needs no model: what a sentence encoder knows of each English word is folded into that word's weight.
"""

import re
from collections.abc import Iterator
from functools import cache
from itertools import pairwise
from statistics import fmean

from ..data.text import words
from .audience_weights import WEIGHTS
from .cells import amount, share
from .english_words import WORDS
from .headers import plain

NUMBER_HEADERS, WORD_HEADERS, CELLS = "number_headers", "word_headers", "cells"
WEIGHT_STEP = 0.1
CHARACTERS_READ = 300
PIECE_LETTERS = 4
CELLS_WEIGHED = 4  # a column's cells are alike, so more than these say no more
PROSE_WORDS = 3
# A leak does more harm than a hidden column, which is announced. So prose must show that it is for customers.
PROSE_ODDS, LABEL_ODDS, FIGURE_ODDS = 0.3, -1.2, -0.3


def odds_of_figures(header: str, sample: list[str]) -> float:
    """The log-odds that numbers are for the staff. Sales run from none to many, as few measures of an item do."""
    amounts = [amount((each,)) for each in sample]
    is_tally = max(amounts) >= 10 and any(each.strip("0.,") == "" for each in sample)
    return FIGURE_ODDS + staff_odds(header, NUMBER_HEADERS) + 0.8 * is_tally


def odds_of_words(header: str, sample: list[str]) -> float:
    """The log-odds that words are for the staff. Prose speaks for itself, and names or dates only by their header."""
    said = sorted(staff_odds(each, CELLS) for each in dict.fromkeys(sample) if _is_worded(each))
    # Remarks may stand among harmless cells, so the upper half counts twice.
    of_cells = fmean(said + said[len(said) // 2 :]) * min(len(said), CELLS_WEIGHED) ** 0.5 if said else 0.0
    of_header = staff_odds(header, WORD_HEADERS)
    if share(sample, _is_english_prose) >= 0.5:
        return PROSE_ODDS + 0.4 * of_header + of_cells
    return LABEL_ODDS + 0.8 * of_header + 0.7 * of_cells


def _is_english_prose(cell: str) -> bool:
    """The weights know too little of other languages to tell that their prose is for customers."""
    said = [word for word in words(cell[:CHARACTERS_READ]) if word.isalpha()]
    return len(said) >= PROSE_WORDS and not cell.istitle() and share(said, WORDS.__contains__) > 0.6


def _is_worded(cell: str) -> bool:
    """Unlike a name, a grade or a date."""
    return re.search(r"[^\W\d_]{3}", cell) is not None and (not cell.istitle() or cell.split()[0].lower() in WORDS)


def staff_odds(text: str, kind: str) -> float:
    """The log-odds that a text of this kind is for the staff."""
    weights = _weights(kind)
    return sum(weights.get(feature, 0) * part for feature, part in features(text))


def features(text: str) -> Iterator[tuple[str, float]]:
    """Words, pairs of words, and the pieces of words that are not English, such as German compounds."""
    said = words(re.sub(r"\d+", "0", plain(text[:CHARACTERS_READ])))
    part = max(len(said), 1) ** -0.5
    for one, other in pairwise(["^", *said, "$"]):
        yield f"{one}_{other}", part
    for word in said:
        yield _known_stem(word), part
        if word not in WORDS:
            pieces = [f"~{word[at : at + PIECE_LETTERS]}" for at in range(len(word) - PIECE_LETTERS + 1)]
            yield from ((piece, part * len(pieces) ** -0.5) for piece in pieces)


def _known_stem(word: str) -> str:
    """ "break" for "breakages", which has no weight of its own."""
    stems = (word[:end] for end in range(len(word), max(PIECE_LETTERS, len(word) // 2 + 1) - 1, -1))
    return next(filter(WORDS.__contains__, stems), word)


@cache
def _weights(kind: str) -> dict[str, float]:
    lines = map(str.split, WEIGHTS[kind].strip().splitlines())
    return {feature: int(steps) * WEIGHT_STEP for steps, *own in lines for feature in own}
