"""Answering a question about one item from its own facts."""

import re
from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

from ..data.samples import Triple
from ..knowledge.amounts import PEOPLE
from ..knowledge.item_index import NOT, phrase
from ..knowledge.kinds import Kind
from ..knowledge.measures import VOLUME, WEIGHT
from ..knowledge.wants import KIND, Described, Want, Within
from .choice import Answer
from .clauses import AUXILIARIES, QUESTION_WORDS, Clause
from .meanings import is_talk
from .vocabulary import Vocabulary
from .wishes import Wish

ASKS_FOR_IT = 0.45
HEADER_WORD = 0.35  # what saying all of a header's words adds to its likeness
SAYS_IT = 0.42
MOST_PARTS, MOST_VALUES = 4, 12


class Asked(NamedTuple):
    facts: Sequence[Triple] = ()
    is_yes: bool | None = None
    words: str | None = None
    is_stock: bool = False


def columns_asked(clause: Clause, vocabulary: Vocabulary, item: int | None) -> Iterator[str]:
    """One for each part of "the price and the address". A question about shipping finds none, if none holds that."""
    for part in re.split(r"(?i),|\b(?:and|as well as|along with|plus|like(?= the)|including)\b|&", clause.text)[
        :MOST_PARTS
    ]:
        words = Clause(part, []).said.words
        own = [word for word in words if not is_talk(word)]
        if not own and not {*words} & (AUXILIARIES | QUESTION_WORDS | {"number", "contact"}):
            continue
        said, part = {*phrase(part).split()}, part.strip()
        scores = vocabulary.likeness([part, " ".join(own) or part])
        flags = vocabulary.of_kind(Kind.YES_NO)
        if flags and len(own) > 1:
            by_pairs = vocabulary.likeness([" ".join(pair) for pair in pairwise(own[:6])])
            scores |= {name: max(scores[name], by_pairs[name]) for name in flags}
        scores |= {name: scores[name] + 0.1 for name in flags}  # their headers are phrases, which fit less closely
        topics = vocabulary.meanings.topics(part)
        uncovered = 0.0
        for topic in sorted(topics, key=lambda each: -topics[each])[:3]:
            held = [name for name in vocabulary.columns_on(topic) if item is None or vocabulary.index.facts(item, name)]
            for name in held[:1]:
                scores[name] = max(scores[name], topics[topic])
            uncovered = uncovered if held else max(uncovered, topics[topic])
        for name, header in vocabulary.label_words.items():
            scores[name] += HEADER_WORD * len(said & header) / (len(header) or 1)
        is_loose = vocabulary.index.measures.keys() - {WEIGHT, VOLUME, PEOPLE} - said
        best = max(scores.keys() - is_loose, key=lambda name: (scores[name], name))
        if scores[best] >= max(ASKS_FOR_IT, uncovered - 0.05):
            yield best


def about(item: int, questions: Sequence[Wish], vocabulary: Vocabulary) -> Answer:
    index = vocabulary.index
    found = [each for wish in questions for each in _asked(item, wish, vocabulary)]
    name, answered = index.items.names[item], [each for each in found if each.facts]
    if not answered:
        return Answer("unknown", name, asked=next((each.words for each in found), None))
    facts = tuple(dict.fromkeys(fact for each in answered for fact in each.facts[:MOST_VALUES]))
    truths = [each for each in answered if each.is_yes is not None]
    settled = truths[0] if len({each.is_yes for each in truths}) == 1 else Asked()
    is_who = len(facts) == 1 and any(wish.clause.said.word(0) == "who" for wish in questions)
    is_a_tag = index.is_open(facts[0][1]) and settled.is_yes is None
    topic = facts[0][2] if is_a_tag or (is_who and index.columns[facts[0][1]].is_topic) else name
    kind = "stock" if all(each.is_stock for each in answered) else None
    return Answer("stock" if kind else "attribute", topic, facts, settled.is_yes, settled.words or answered[0].words)


def overview(item: int, said: str, vocabulary: Vocabulary) -> Answer:
    """For "tell me more": the description, or else the first fact that has not been said yet."""
    index, said = vocabulary.index, said.casefold()
    columns = [*vocabulary.columns_on("kind"), *(column.name for column in index.facets), *index.items.columns]
    facts = [*index.described(item), *(fact for name in columns for fact in index.facts(item, name)[:1])]
    new = [fact for fact in dict.fromkeys(facts) if fact[2].casefold() not in said]
    return Answer("attribute", index.items.names[item], tuple((new or facts)[:1]))


def _asked(item: int, wish: Wish, vocabulary: Vocabulary) -> Iterator[Asked]:
    index, clause = vocabulary.index, wish.clause
    is_yes_or_no = not QUESTION_WORDS & {*clause.said.words[:2]}
    left = " ".join(map(clause.words, clause.runs())) or None
    # In "is the tent red?", the kind only points at the item.
    wants = [want for want in wish.wants if want.slot != KIND or not vocabulary.search.met_by(want)[item]]
    tested = [each for want in wants if (each := _tested(item, want, clause, vocabulary, is_yes_or_no))]
    if wants and not is_yes_or_no:  # in "how much is the 30 cm one?", the value only says which is meant
        rest = Clause(" ".join(word for at, word in enumerate(clause.said.words) if at not in clause.taken), [])
        if any(columns_asked(rest, vocabulary, item)):
            tested, clause = [], rest
    yield from tested
    if tested and not {"and", "also"} & {*clause.said.words} and "," not in clause.text:
        return
    covered = {fact[1] for each in tested for fact in each.facts}
    for name in columns_asked(clause, vocabulary, item):
        column, facts = index.columns[name], index.facts(item, name)
        if name in covered or not facts:
            continue
        covered.add(name)
        if column.kind is Kind.STOCK:
            yield Asked(facts, bool(index.items.in_stock[item]), "in stock", is_stock=True)
        elif column.kind is Kind.YES_NO:
            yield Asked(facts, bool(column.most[item] > 0), vocabulary.labels[name])
        elif is_yes_or_no and left and _is_another_value(left, name, vocabulary):
            yield Asked(facts, False, left)
        else:
            yield Asked(facts, None, vocabulary.labels[name])
    if not covered:
        yield Asked(_described(item, left, vocabulary) if left else (), None, left)


def _tested(item: int, want: Want, clause: Clause, vocabulary: Vocabulary, is_yes_or_no: bool) -> Asked | None:
    index, is_met = vocabulary.index, bool(vocabulary.search.met_by(want)[item])
    if isinstance(want, Described):  # a description that is silent says neither yes nor no
        stated = [term for term in (want.slot, NOT + want.slot) if item in index.terms.get(term, ())]
        facts = [fact for fact in want.facts(index, item) if want.slot in phrase(fact[2]).split()]
        is_all = len(clause.left()) == 1 and is_yes_or_no
        word = clause.said.words[clause.stems.index(want.slot)]
        is_kind = want.slot in vocabulary.index.kinds or any(
            want.slot in own for own in vocabulary.label_words.values()
        )
        return (
            Asked(facts, is_met if is_all else None, word)
            if stated and facts and is_yes_or_no and not is_kind
            else None
        )
    if not is_yes_or_no or not (want.is_firm and (facts := want.facts(index, item))):
        return None
    is_flag = isinstance(want, Within) and index.columns[want.slot].kind is Kind.YES_NO
    words = clause.words(range(min(clause.taken), max(clause.taken) + 1))
    return Asked(facts, is_met, vocabulary.labels[want.slot] if is_flag else words)


def _is_another_value(words: str, column: str, vocabulary: Vocabulary) -> bool:
    """Whether the words are a value such as the column's, which no item has: "purple", among colours."""
    own = (each for each in vocabulary.choices if each.wants[0].slot == column)
    if (choices := next(own, None)) is None or vocabulary.label_words[column] & {*phrase(words).split()}:
        return False
    vector = vocabulary.meanings.vectors([words.lower()])[0]
    return bool(vector @ choices.centre >= 0.5 and (choices.vectors @ vector).max() < 0.75)


def _described(item: int, words: str, vocabulary: Vocabulary) -> list[Triple]:
    """The descriptions that speak of it, in these words or in others."""
    said, found = {*phrase(words).split()}, []
    for fact in vocabulary.index.described(item):
        parts = [part for part in re.split(r"[.,;!] | and | with ", fact[2].lower()) if part.strip()][:MOST_VALUES]
        vectors = vocabulary.meanings.vectors([words.lower(), *parts])
        if said & {*phrase(fact[2]).split()} or (vectors[1:] @ vectors[0]).max(initial=0) >= SAYS_IT:
            found.append(fact)
    return found
