"""Names that are given in part, or mistyped: "the Basecamp 2", "nordfjel stormline tent"."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from itertools import pairwise
from string import ascii_lowercase
from typing import NamedTuple

from rapidfuzz.distance import OSA

from .english_words import FUNCTION_WORDS, WORDS, is_ordinary
from .phrases import INDEFINITE, Said, plain_words
from .quantities import CURRENCIES, UNITS

MOST_WORDS = 12  # a longer text is a description, and its parts name nothing
MOST_SHARERS = 8  # the names that are compared for one place in a text, however many there are
TYPO_LETTERS = range(5, 21)
MOST_TYPOS = 16
_RUN_TOGETHER = re.compile(r"([a-z]{3,})(\d+)")


class Part(NamedTuple):
    name: str
    first: int
    last: int


class NameParts:
    """Indexes each run of a name's words, as far as it takes for few names to share it."""

    def __init__(self, names: Iterable[str]) -> None:
        self._names = [name for name in names if _has_parts(name)]
        words = list(map(plain_words, self._names))
        self._sharers: dict[str, tuple[int, ...]] = {}  # empty for a run that too many share
        places = [(number, at) for number, own in enumerate(words) if len(own) <= MOST_WORDS for at in range(len(own))]
        for length in range(1, MOST_WORDS + 1):
            runs = defaultdict(list)
            for place in places:
                number, at = place
                if at + length <= len(words[number]):
                    runs[" ".join(words[number][at : at + length])].append(place)
            places = []
            for run, own in runs.items():
                is_rare = len(own) <= MOST_SHARERS
                self._sharers[run] = tuple(number for number, _ in own) if is_rare else ()
                places += () if is_rare else own

    def find(self, said: Said) -> Iterator[Part]:
        """The runs of words that fit one name better than any other, and could hardly mean anything else."""
        words = self._corrected(said.words)
        fits: dict[tuple[int, int], set[int]] = defaultdict(set)
        for at, word in enumerate(words):
            if word not in FUNCTION_WORDS:
                for number in self._candidates(words, at):
                    fits[_run(plain_words(self._names[number]), said, words, at)].add(number)
        reached = -1
        for first, last in sorted(fits, key=lambda run: (run[0], -run[1])):
            if last > reached:
                reached, (number, *rivals) = last, fits[first, last]
                if not rivals and _is_telling(self._names[number], said, words, first, last):
                    yield Part(self._names[number], first, last)
        yield from self._respaced(said)

    def _respaced(self, said: Said) -> Iterator[Part]:
        """A model and its number with a space too few or too many: "beam400", "base camp 2"."""
        for at, word in enumerate(said.words):
            if together := _RUN_TOGETHER.fullmatch(word):
                first, model = at, list(together.groups())
            elif word.isdigit() and at > 1 and not _counts(said, at):
                first, model = at - 2, [said.words[at - 2] + said.words[at - 1], word]
            else:
                continue
            names = {self._names[number] for number in self._candidates(model, 0)}
            if len(fitting := [name for name in names if (model[0], model[1]) in pairwise(plain_words(name))]) == 1:
                yield Part(fitting[0], first, at)

    def _candidates(self, words: list[str], at: int) -> tuple[int, ...]:
        for end in range(at + 1, len(words) + 1):
            if (sharers := self._sharers.get(" ".join(words[at:end]))) != ():
                return sharers or ()
        return ()

    def _corrected(self, words: list[str]) -> list[str]:
        """A word that is neither English nor in any name becomes the one name's word that is a slip away.

        One that is as near to an English word, as "todya" is, stays."""
        unknown = (word for word in words if len(word) in TYPO_LETTERS and word not in self._sharers)
        corrections = {}
        for word in [*dict.fromkeys(word for word in unknown if word.isalpha() and not is_ordinary(word))][:MOST_TYPOS]:
            slips = _slips(word)
            near = self._sharers.keys() & slips
            if len(near) == 1 and (word.removesuffix("s") in near or WORDS.intersection(slips) <= near):
                corrections[word] = near.pop()
        return [corrections.get(word, word) for word in words]


def _has_parts(name: str) -> bool:
    """A proper name in a script with capitals. A sentence has mostly small words."""
    parts = name.split(maxsplit=MOST_WORDS)
    capitals, small = sum(part[0].isupper() for part in parts), sum(part[0].islower() for part in parts)
    return capitals > 0 and capitals >= small


def _slips(word: str) -> list[str]:
    """With a letter dropped, added, changed or swapped with the next, but for the first."""
    cuts = [(word[:at], word[at:]) for at in range(1, len(word) + 1)]
    return [
        *(head + tail[1:] for head, tail in cuts),
        *(head + tail[1:2] + tail[:1] + tail[2:] for head, tail in cuts),
        *(head + letter + rest for head, tail in cuts for rest in (tail, tail[1:]) for letter in ascii_lowercase),
    ]


def _run(own: list[str], said: Said, words: list[str], at: int) -> tuple[int, int]:
    """How far around `at` the text keeps to a name's words, in any order."""
    left = [word for word in own if word != words[at]]

    def take(place: int) -> bool:
        word = next((each for each in left if _is_alike(words[place], each, said.stands_out(place))), None)
        if word is not None:
            left.remove(word)
        return word is not None

    first = last = at
    while not said.is_break_before(last + 1) and take(last + 1):
        last += 1
    while not said.is_break_before(first) and take(first - 1):
        first -= 1
    while words[first] in FUNCTION_WORDS:
        first += 1
    while words[last] in FUNCTION_WORDS:
        last -= 1
    return first, last


def _is_alike(word: str, own: str, stands_out: bool) -> bool:
    """An English word is taken for a slip only where it is written as a name: "Harbor Lights", but no "toy store"."""
    if word == own or (len(own) > 3 and word.removesuffix("s") == own.removesuffix("s")):
        return True
    could_slip = len(own) >= 4 and own.isalpha() and word[0] == own[0] and (stands_out or not is_ordinary(word))
    return could_slip and OSA.distance(word, own, score_cutoff=1) <= 1


def _is_telling(name: str, said: Said, words: list[str], first: int, last: int) -> bool:
    own, run = plain_words(name), range(first, last + 1)
    if _goes_on(said, first - 1, first) or _goes_on(said, last + 1, last + 1):
        return False
    if len(run) == len(own) == 1:  # only a slip brings a one-word name here; `Names` judges it as it is spelled
        return said.words[first] not in own and len(own[0]) > TYPO_LETTERS[0]
    is_pointed_at, is_marked = said.word(first - 1) in ("the", "that", "this"), any(map(said.stands_out, run))
    if not is_marked and said.word(first - 1) in INDEFINITE:
        return False  # "an ultralight tent" describes
    shortest = 4 if len(run) == 1 else 3  # "granite gtx"
    if any(not is_ordinary(words[at]) and words[at][0].isalpha() and len(words[at]) >= shortest for at in run):
        return True
    meaningful = [words[at] for at in run if words[at] not in FUNCTION_WORDS]
    if all(map(str.isdigit, meaningful)):
        return False
    if len(meaningful) > 1:
        return is_marked or is_pointed_at or len(meaningful) >= sum(word not in FUNCTION_WORDS for word in own)
    return is_marked and is_pointed_at


def _goes_on(said: Said, beside: int, gap: int) -> bool:
    """Whether the words are a part of some other name, as "Jennifer" is in "Jennifer Lopez"."""
    if said.is_break_before(gap) or said.words[beside] in FUNCTION_WORDS:
        return False
    return said.stands_out(beside) or (beside == gap and said.words[beside].isdigit() and not _counts(said, beside))


def _counts(said: Said, at: int) -> bool:
    """Whether a number is an amount, as in "is the Basecamp 4 kg?", and so no model's."""
    unit = said.word(at + 1)
    return unit not in FUNCTION_WORDS and (unit in UNITS or unit in CURRENCIES)
