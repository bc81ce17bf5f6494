"""A message as clauses, in which an item's name has become "it"."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from functools import cached_property
from itertools import islice, pairwise

from ..knowledge.item_index import ItemIndex, phrase
from ..knowledge.names import Matcher, Mention
from ..knowledge.phrases import Said, plain_words, stem
from .meanings import is_talk
from .shorthand import spelled_out

MOST_CLAUSES, LONGEST_CLAUSE = 12, 400
NEGATION_REACH = 6  # words
AUXILIARIES = {"is", "are", "does", "do", "can", "could", "will", "would", "has", "have", "was", "did", "isn", "doesn"}
QUESTION_WORDS = {"whos", "wheres", "whats", "what", "which", "who", "where", "when", "how"}
PRONOUNS = {"it", "its", "this", "that", "these", "those", "they", "their", "he", "she"}
INDEFINITE = {"anything", "something", "anywhere", "somewhere", "another", "other", "others", "ones"}
_NEGATIONS = {"not", "no", "t", "non", "never", "nothing", "without", "except", "nor", "neither", "cannot"}
_NEGATIONS |= {"dont", "cant", "isnt", "arent", "doesnt", "wont", "shouldnt", "mustnt"}
_BUYING = frozenset(plain_words("buy book order have get take reserve rent purchase make add play start schedule help"))
_PREPOSITIONS = {"for", "with", "as", "on", "in", "at", "from"}
# In "not sure which tent" and "I can't find a stove", it is not the thing that is denied.
_ENDS_NEGATION = {
    "but",
    "and",
    "just",
    "only",
    "if",
    "whether",
    "sure",
    "been",
    "know",
    "find",
    "mind",
    *QUESTION_WORDS,
}
_DISLIKES = {"hate", "hates", "dislike", "dislikes", "avoid", "allergic"}
_OPENERS = "|".join(
    ["isnt", *AUXILIARIES - {"has", "have", "was"}, *QUESTION_WORDS, "i", "we", "need", "show", "anything", "forget"]
)
_BREAK = re.compile(
    r"(?<=[?!;\n。？！])(?![?!])|(?<=\.)(?<!\b[A-Z]\.)(?<!\b[DMS][rt]\.)(?<!\bmax\.)\s|(?<=[a-z]{2}\.)(?=[A-Za-z]+ )"
    rf"|(?:, ?|(?<!anything)(?<!thing) but | and | so )(?=(?i:{_OPENERS})\b)"
)
_THE_LIKE = re.compile(r"(?i)\b(?:similar|(?<=thing )like (?:it|that|this))\b")
_NAME = "\0"


@dataclass
class Clause:
    text: str
    items: list[int]  # those that it names
    name_at: int = 0  # the place of the first "it" that stands for a name
    taken: set[int] = field(default_factory=set)  # the places of the words that are understood so far

    @cached_property
    def said(self) -> Said:
        return Said(self.text)

    @cached_property
    def stems(self) -> list[str]:
        return list(map(stem, self.said.words))

    @property
    def is_question(self) -> bool:
        return self.text.endswith("?") or self.said.word(0) in AUXILIARIES | QUESTION_WORDS

    @property
    def wants_to_know(self) -> bool:
        """Unlike "can I buy it?" and "could you book it?"."""
        words = self.said.words
        is_polite = words[0] in ("can", "could", "will", "would") and not _BUYING.isdisjoint(words[1:4])
        return self.text.endswith("?") and words[0] in AUXILIARIES | QUESTION_WORDS and not is_polite

    @property
    def seeks_another(self) -> bool:
        """As "is there a vegan thing to go with it?" does, and "does it have anything vegan?" does not."""
        words = self.said.words
        at = next((at for at, word in enumerate(words) if word in INDEFINITE or word in ("thing", "things")), None)
        is_inside = any(first in ("in", "on", "about") and word == "it" for first, word in pairwise(words))
        return at is not None and not (self.items or is_inside) and PRONOUNS.isdisjoint(words[:at])

    @property
    def seeks_the_like(self) -> bool:
        """As "anything similar?" does."""
        return self.seeks_another and bool(_THE_LIKE.search(self.text))

    @property
    def asks_which(self) -> bool:
        """ "Which ones do?" and "which doubles are firm?" seek other items, unlike "which sizes does it come in?"."""
        words = self.said.words
        if "which" not in words[:2] or self.items or not PRONOUNS.isdisjoint(words):
            return False
        at = words.index("which") + 1
        return self.said.word(at) == "ones" or (at in self.taken and words[at] != self.stems[at])

    def left(self) -> list[int]:
        """The places of the words that might be about the catalogue, and are not yet understood."""
        words = enumerate(self.said.words)
        return [at for at, word in words if at not in self.taken and not is_talk(word) and not word[0].isdigit()]

    def runs(self) -> list[range]:
        """Those places, with neighbours together."""
        runs: list[range] = []
        for at in self.left():
            goes_on = runs and runs[-1].stop == at and not self.said.is_break_before(at)
            runs.append(range(runs.pop().start if goes_on else at, at + 1))
        return runs

    def words(self, places: range) -> str:
        return self.text[self.said.spans[places[0]][0] : self.said.spans[places[-1]][1]]

    def places(self, start: int, end: int) -> range:
        """Of the words between two characters."""
        inside = [at for at, span in enumerate(self.said.spans) if span[1] > start and span[0] < end]
        return range(inside[0], inside[-1] + 1)

    def before(self, at: int, reach: int) -> list[str]:
        """The words that lead up to a place, the nearest first, as far back as a comma."""
        words: list[str] = []
        while len(words) < reach and not self.said.is_break_before(at):
            at -= 1
            words.append(self.said.words[at])
        return words

    def is_object(self, at: int) -> bool:
        """Whether the words from there are the thing asked for, and not what it is for or where."""
        for back, word in enumerate(before := self.before(at, 4)):
            if word in _PREPOSITIONS:
                return word == "for" and before[back + 1 : back + 2] in (["looking"], ["search"], ["searching"])
            if word in ("my", "our") or word.endswith("ing"):
                return False
        return True

    def is_avoided(self, at: int) -> bool:
        return self.is_negated(at) or self.said.word(at + 1) == "free"

    def is_negated(self, at: int) -> bool:
        before = self.before(at, NEGATION_REACH)
        for back, word in enumerate(before):
            pair = " ".join(before[back : back + 2][::-1])
            is_exception = word == "but" and any(each.startswith(("any", "every")) for each in before[back:][:3])
            if is_exception or word in _NEGATIONS | _DISLIKES or pair in ("other than", "rather than", "instead of"):
                # In "no I want red", the "no" is an answer.
                return not (word == "no" and (back > 2 or {"i", "a", "the", "in"} & {*before[:back]}))
            is_the_users = word in ("have", "got", "own") and bool({"i", "we"} & {*before[back:][:4]})
            if (
                is_the_users
                or word in _ENDS_NEGATION
                or (word in ("with", "for", "in") and not is_talk(self.said.word(at - back - 2) or "a"))
            ):
                return False
        return False


def items_named(
    text: str, matcher: Matcher, index: ItemIndex, pointed: Iterable[Mention] = ()
) -> Iterator[tuple[int, int, int]]:
    """Each item's number, with where its name starts and ends. A film called "Drama" does not hide the genre."""
    end = 0
    for mention in sorted([*matcher.mentions(text), *pointed], key=lambda each: each.start):
        item, said = index.items.number(mention.entity), phrase(text[mention.start : mention.end])
        if item is not None and mention.start >= end and said not in index.values and said not in index.kinds:
            end = mention.end
            yield item, mention.start, end


def clauses(text: str, matcher: Matcher, index: ItemIndex, pointed: Iterable[Mention] = ()) -> list[Clause]:
    text = text.replace(_NAME, " ").replace("’", "'")
    named = list(items_named(text, matcher, index, pointed))
    for _, start, end in reversed(named):
        text = re.sub(r"(?i)\bthe $", "", text[:start]) + _NAME + text[end:]
    items = (item for item, _, _ in named)
    found = []
    for part in map(str.strip, _BREAK.split(spelled_out(text, index))):
        own = list(islice(items, part.count(_NAME)))
        name_at = len(plain_words(part.partition(_NAME)[0])) if own else 0
        found.append(Clause(part.replace(_NAME, "it")[:LONGEST_CLAUSE], own, name_at))
    return [clause for clause in found if clause.said.words][-MOST_CLAUSES:]
