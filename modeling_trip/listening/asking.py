"""Which columns a question asks for."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise

from rapidfuzz import process
from rapidfuzz.distance import OSA

from ..knowledge.amounts import PEOPLE
from ..knowledge.english_words import is_ordinary
from ..knowledge.item_index import phrase
from ..knowledge.kinds import Kind
from ..knowledge.measures import VOLUME, WEIGHT
from ..knowledge.phrases import plain_words
from .clauses import AUXILIARIES, QUESTION_WORDS, Clause
from .meanings import HEADERS, TOPIC_WORDS, Act, is_talk
from .shorthand import unabbreviated
from .vocabulary import Vocabulary

ASKS_FOR_IT = 0.45
PLAINLY = 0.7  # from this likeness, even a clause that did not look like a question asks for the column
HEADER_WORD = 0.35  # what saying all of a header's words adds to its likeness
FLAG_PHRASE = 0.1  # the header of a yes-or-no column is a phrase, which fits less closely
A_FLAG = 0.6  # from this, a yes-or-no question is about such a column, whatever else it names
A_RIVAL, OUTRIGHT = 0.6, 0.75  # what a second column needs: nearly as likely as the first, or by its topic alone
AS_LIKELY, AS_LIKELY_A_TWIN = 0.04, 0.14  # twins share a word, as "arrival time" and "departure time" do
MOST_PARTS, MOST_WORDS, LIKELY_TOPICS = 6, 8, 3
_BETWEEN_PARTS = re.compile(r"[,&:]|\b(?:and|as well as|along with|plus|also|like(?= the)|such as|including)\b", re.I)
_RUN_ON = re.compile(
    r" (?=(?:what|where|when|who|how|whether|if)s?\b|(?:is|are|does|do|can) (?:it|there|they|i|you)\b)", re.I
)
_FOR_HOW_MUCH = re.compile(
    r"\bhow much (?:(?:is|s|would|will) (?:it|that) (?:be |cost )?)?(?:for|per) (?:a|an|\d+|two|three|four)\b"
)
_YES_OR_NO = re.compile(r"(?:is|are|does|do|has|will|would|was|if|whether) (?!you)|(?:can|may) (?:i|we) (?!have|get)")


@dataclass
class Part:
    """One of the things that a question asks."""

    text: str
    vocabulary: Vocabulary
    item: int | None

    def __post_init__(self) -> None:
        self.words = plain_words(self.text)
        self.own = [word for word in self.words if not is_talk(word)][:MOST_WORDS]
        self.said, self.flags = {*phrase(self.text).split()}, self.vocabulary.of_kind(Kind.YES_NO)
        self.wholes = [self.text, " ".join(self.own) or self.text]
        self.pieces = [*self.own, *map(" ".join, pairwise(self.own))] if self.flags else []

    @cached_property
    def topics(self) -> dict[str, float]:
        """The likeliest of `TOPICS`. Saying one of a topic's headers is as good as saying a column's."""
        scores = self.vocabulary.meanings.topics(self.text)
        likeliest = sorted(scores, key=lambda topic: -scores[topic])[:LIKELY_TOPICS]
        return {topic: scores[topic] + HEADER_WORD * bool(self.said & HEADERS[topic]) for topic in likeliest}

    @property
    def topic(self) -> str | None:
        """The one that is plainly asked for."""
        topic = max(self.topics, key=self.topics.__getitem__)
        return topic if self.topics[topic] >= PLAINLY else None

    @property
    def is_empty(self) -> bool:
        """As "okay" and "thanks" are."""
        headers = (*self.vocabulary.label_words.values(), *HEADERS.values(), {"number", "stock", "available"})
        return not (self.own or {*self.words} & (AUXILIARIES | QUESTION_WORDS) or any(self.said & e for e in headers))

    @property
    def act(self) -> Act:
        return self.vocabulary.meanings.act(self.text)

    def _holding(self, topic: str) -> list[str]:
        index, names = self.vocabulary.index, self.vocabulary.columns_on(topic)
        return [name for name in names if self.item is None or index.facts(self.item, name)][:1]

    def _for_its_words(self, column: str) -> float:
        header = self.vocabulary.label_words[column]
        return HEADER_WORD * len(self.said & header) / (len(header) or 1)

    @cached_property
    def scores(self) -> dict[str, float]:
        vocabulary = self.vocabulary
        scores = vocabulary.likeness(self.wholes)
        if self.pieces:
            by_pieces = vocabulary.likeness(self.pieces)
            scores |= {name: max(scores[name], by_pieces[name]) for name in self.flags}
        for name in scores:
            scores[name] += self._for_its_words(name) + FLAG_PHRASE * (name in self.flags)
        # A unit that only descriptions state, such as "door", must be asked for by its name or its topic.
        scores |= dict.fromkeys(vocabulary.index.measures.keys() - {WEIGHT, VOLUME, PEOPLE} - self.said, 0.0)
        for topic, score in self.topics.items():
            for name in self._holding(topic):
                by_name = 0 if self.said & HEADERS[topic] else self._for_its_words(name)
                scores[name] = max(scores[name], score + by_name)
        return scores

    def columns(self, least: float) -> list[str]:
        """Where two columns are about as likely, both are given, since the wrong one alone answers nothing."""
        if _FOR_HOW_MUCH.search(" ".join(self.words)) and self.topic in (None, "price") and self._holding("price"):
            return self._holding("price")
        scores, least = self.scores, max(least, PLAINLY * (self.act is Act.ASKS_FOR_MORE))
        uncovered = max((score for topic, score in self.topics.items() if not self._holding(topic)), default=0)
        ranked = sorted((name for name in scores if scores[name] >= least), key=lambda name: (-scores[name], name))
        enough = min(A_FLAG, max(scores.values()) - AS_LIKELY)
        flags = [name for name in ranked if name in self.flags and scores[name] >= enough]
        if flags and _YES_OR_NO.match(" ".join(self.words)):  # in "is the venue child-friendly?", no venue is asked for
            return [flags[0], *(name for name in flags[1:] if self._is_asked_apart(name, flags[0]))]
        if "how" in self.words[:2]:  # a yes or a no does not say how far
            ranked = [name for name in ranked if name not in self.flags or self._is_meant(name)]
        if not ranked or scores[ranked[0]] < uncovered - AS_LIKELY:
            return []
        return [ranked[0], *[name for name in ranked[1:] if self._rivals(name, ranked[0])][:1]]

    def _is_meant(self, column: str) -> bool:
        return bool(self._for_its_words(column)) or any(column in self._holding(topic) for topic in self.topics)

    def _is_asked_apart(self, flag: str, first: str) -> bool:
        """Whether other words ask for it than for the first."""
        likeness = {word: self.vocabulary.likeness([word]) for word in self.own}
        return any(
            own[flag] >= A_FLAG - FLAG_PHRASE and own[first] < ASKS_FOR_IT - FLAG_PHRASE for own in likeness.values()
        )

    def _rivals(self, name: str, best: str) -> bool:
        scores, headers = self.scores, self.vocabulary.label_words
        if name in self.flags:
            return False
        kinds, columns = self.vocabulary.columns_on("kind"), self.vocabulary.index.columns
        if name in kinds and best in kinds:  # the narrower tells more
            own, its = len(columns[name].values), len(columns[best].values)
            return own > its or (own == its and not headers[best] <= self.said)
        is_a_twin = bool(headers[name] & headers[best])
        for topic, score in self.topics.items():
            is_narrowed = best in self.vocabulary.columns_on(topic)  # "how many bedrooms" asks for no other size
            least = ASKS_FOR_IT if is_a_twin else OUTRIGHT + HEADER_WORD * is_narrowed
            if name in self._holding(topic) and score >= least:
                return True
        if is_a_twin:
            return scores[name] >= scores[best] - AS_LIKELY_A_TWIN
        return scores[name] >= max(scores[best] - AS_LIKELY, A_RIVAL)


def parts(clause: Clause, vocabulary: Vocabulary, item: int | None) -> list[Part]:
    """As in "the price and the address" and "is it red how much is it"."""
    texts: list[str] = []
    for listed in _BETWEEN_PARTS.split(_with_it(_respelled(clause.text, vocabulary), vocabulary)):
        first, *later = _RUN_ON.split(listed.strip())
        texts.append(first)
        for text in later:
            texts.append(text if _is_whole(texts[-1], text) else f"{texts.pop()} {text}")
    found = [Part(text, vocabulary, item) for text in texts[:MOST_PARTS]]
    if found := [each for each in found if not each.is_empty]:
        vocabulary.meanings.vectors([text for each in found for text in (*each.wholes, *each.pieces)])  # in one batch
    return found


def _is_whole(lead: str, rest: str) -> bool:
    """Neither "tell me" nor "how much memory" is a question without the rest."""
    words = plain_words(lead)
    lacks_a_verb = bool(QUESTION_WORDS & {*words}) and not {*words} & (AUXILIARIES | {"s", "whats"})
    return not (all(map(is_talk, words)) or (lacks_a_verb and plain_words(rest)[0] in AUXILIARIES))


def columns_asked(
    clause: Clause, vocabulary: Vocabulary, item: int | None, least: float = ASKS_FOR_IT
) -> Iterator[str]:
    """A question about shipping finds none, if none holds that."""
    for part in parts(clause, vocabulary, item):
        yield from part.columns(least)


def _with_it(text: str, vocabulary: Vocabulary) -> str:
    """Beside a column "car type", "this car" is the item, and asks for no type."""
    nouns = set().union(*(vocabulary.label_words[name] for name in vocabulary.columns_on("kind"))) - HEADERS["kind"]
    return re.sub(r"(?i)\b(?:the|this|that) (\w+)", lambda it: "it" if phrase(it[1]) in nouns else it[0], text)


def _respelled(text: str, vocabulary: Vocabulary) -> str:
    """With "adress" and "ratng" put right."""

    def spelling(found: re.Match[str]) -> str:
        word = found[0].lower()
        if is_ordinary(word) or phrase(word) in vocabulary.index.terms or phrase(word) in vocabulary.index.values:
            return found[0]
        known = sorted(TOPIC_WORDS.union(*vocabulary.label_words.values()))
        nearest = process.extractOne(word, known, scorer=OSA.distance, score_cutoff=1 + (len(word) > 8))
        return nearest[0] if nearest else found[0]

    return re.sub(r"\b[A-Za-z]{4,}\b", spelling, " ".join(unabbreviated(text.split())))
