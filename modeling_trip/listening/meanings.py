"""What words and clauses mean to the frozen sentence encoder. Nothing here knows a catalogue."""

import re
from collections import Counter
from collections.abc import Callable, Sequence
from enum import StrEnum
from functools import cached_property
from itertools import pairwise

import numpy as np
from numpy.typing import NDArray
from rapidfuzz import process
from rapidfuzz.distance import OSA

from ..data.caching import MEGABYTE, ByteCache
from ..knowledge.english_words import FUNCTION_WORDS, is_ordinary
from ..knowledge.phrases import plain_words, stem
from .choice import Courtesy
from .example_clauses import BACKGROUND, COURTESIES, EXAMPLES, FILLERS, SERVICES, STATEMENTS, TOPICS

Vectors = NDArray[np.float32]
Embed = Callable[[Sequence[str]], Vectors]  # [texts, size]
SHARPNESS, RIDGE, FORM_SHARE = 1.5, 0.1, 0.4
SAME_SERVICE, A_COURTESY = 0.5, 0.45
TELLING_WORD = 0.2  # what such a word adds to a likeness
_SLOT = re.compile(r"\[[^]]*]")


class Act(StrEnum):
    WANTS = "wants"
    LISTS = "lists"
    ASKS = "asks"
    ASKS_FOR_MORE = "asks for more"
    PICKS = "picks"
    FINDS_IT_DEAR = "finds it dear"
    DOES_NOT_MIND = "does not mind"
    TELLS = "tells"
    OTHER = "other"


def _each(lines: str) -> list[str]:
    return [line.strip() for line in re.split(r"[|\n]", lines) if line.strip()]


HEADERS = {topic: {*map(stem, headers.split(", "))} for topic, (headers, _) in TOPICS.items()}
TOPIC_WORDS = frozenset(word for own in TOPICS.values() for word in plain_words(" ".join(own)) if len(word) > 3)
WAYS_TO_STATE = {topic: _each(ways) for topic, ways in STATEMENTS.items()}
_COURTESIES = list(COURTESIES)
_EXAMPLES = [(line, group) for group, lines in (*EXAMPLES.items(), *COURTESIES.items()) for line in _each(lines)]
_TALK = {stem(word) for line, _ in _EXAMPLES for word in plain_words(_SLOT.sub("", line))} | {
    *map(stem, [*FUNCTION_WORDS, *FILLERS.split()])
}


def _telling_words() -> dict[str, set[str]]:
    """Those that recur in the ways of asking for a topic, and for few others: "where", for an address."""
    counts = {topic: Counter(plain_words(ways)) for topic, (_, ways) in TOPICS.items()}
    spread = Counter(word for own in counts.values() for word in own)
    return {
        topic: {word for word, count in own.items() if count > 1 and spread[word] <= 2} - (FUNCTION_WORDS - {"where"})
        for topic, own in counts.items()
    }


_TELLING = _telling_words()


def is_talk(word: str) -> bool:
    """Whether the word is one of any shop's talk, such as "looking" or "good", and so tells no item from another."""
    return stem(word) in _TALK or len(word) == 1


def is_mistyped_talk(word: str) -> bool:
    """As "somthing" is."""
    is_odd = len(word) > 5 and not is_ordinary(word)
    return is_odd and process.extractOne(stem(word), _TALK, scorer=OSA.distance, score_cutoff=1) is not None


def unit_length(vectors: Vectors) -> Vectors:
    return vectors / np.linalg.norm(vectors, axis=-1, keepdims=True).clip(1e-6)


def _form(text: str) -> set[str]:
    """The clause's words and pairs of words, with one blank for each run of words about the catalogue."""
    words = ["^"]
    for word in plain_words(_SLOT.sub("xxx", text)):
        if is_talk(word) or words[-1] != "*":
            words.append(stem(word) if is_talk(word) else "*")
    return {*words[1:], *map(" ".join, pairwise([*words, "$"]))}


class Meanings:
    def __init__(self, embed: Embed) -> None:
        self._embed = embed
        self._scores = ByteCache(4 * MEGABYTE)(self._scored)

    def vectors(self, texts: Sequence[str]) -> Vectors:
        """[texts, size], of length 1. Unrelated texts have a product near 0."""
        embedded = self._embed(texts)
        return unit_length(embedded - np.outer(embedded @ self._background, self._background))

    def topics(self, question: str) -> dict[str, float]:
        """How like the question is to the ways of asking for each of `TOPICS`."""
        vector, words = self.vectors([question])[0], {*plain_words(question)}
        return {
            topic: float((ways @ vector).max()) + TELLING_WORD * bool(words & _TELLING[topic])
            for topic, ways in self._topics.items()
        }

    def is_a_service(self, words: Vectors) -> bool:
        """Whether words such as "advice" name something that one may ask a shop for, but is none of its goods."""
        return bool((self.vectors(SERVICES.split()) @ words).max() >= SAME_SERVICE)

    def act(self, clause: str) -> Act:
        *acts, other = self._scores(clause)[: len(Act)]
        return list(Act)[int(np.argmax([*acts, other + sum(self._scores(clause)[len(Act) :])]))]

    def courtesy(self, message: str) -> Courtesy | None:
        """These are kinds of `Act.OTHER`."""
        scores = self._scores(message)
        best = int(np.argmax(scores))
        return _COURTESIES[best - len(Act)] if best >= len(Act) and scores[best] >= A_COURTESY else None

    def _scored(self, clause: str) -> tuple[float, ...]:
        """For each act and each courtesy: kernel ridge regression on the examples, by subject and by form."""
        vectors, forms, features, weights = self._fitted
        own = _form(clause)
        form = forms[:, [features[each] for each in own if each in features]].sum(axis=1) / len(own) ** 0.5
        return tuple((_kernel(vectors @ self.vectors([clause])[0], form) @ weights).tolist())

    @cached_property
    def _fitted(self) -> tuple[Vectors, Vectors, dict[str, int], Vectors]:
        vectors = self.vectors([re.sub(r"[][]", "", line) for line, _ in _EXAMPLES])
        own = [_form(line) for line, _ in _EXAMPLES]
        features = {feature: at for at, feature in enumerate(sorted(set().union(*own)))}
        forms = unit_length(np.array([[feature in each for feature in features] for each in own], np.float32))
        labels = np.array([[group == each for each in (*Act, *COURTESIES)] for _, group in _EXAMPLES], np.float32)
        kernel = _kernel(vectors @ vectors.T, forms @ forms.T) + RIDGE * np.eye(len(own), dtype=np.float32)
        return vectors, forms, features, np.linalg.solve(kernel, labels).astype(np.float32)

    @cached_property
    def _background(self) -> Vectors:
        return unit_length(unit_length(self._embed(BACKGROUND.split())).mean(axis=0))

    @cached_property
    def _topics(self) -> dict[str, Vectors]:
        return {topic: self.vectors(_each(ways)) for topic, (_, ways) in TOPICS.items()}


def _kernel(about: Vectors, form: Vectors) -> Vectors:
    return np.exp(SHARPNESS * ((1 - FORM_SHARE) * about + FORM_SHARE * form - 1))
