"""Answering a question about one item from its own facts."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from math import inf
from typing import NamedTuple

from ..data.samples import Triple
from ..knowledge.headers import CONTENTS
from ..knowledge.item_index import NOT, phrase
from ..knowledge.kinds import Kind
from ..knowledge.wants import KIND, Described, Having, Want, Within
from .asking import ASKS_FOR_IT, PLAINLY, columns_asked, parts
from .choice import Answer
from .clauses import QUESTION_WORDS, Clause
from .meanings import HEADERS, WAYS_TO_STATE
from .vocabulary import Vocabulary
from .wishes import Wish

SAYS_IT, AKIN = 0.42, 0.5
MOST_VALUES, OVERVIEW_FACTS = 12, 3


class Asked(NamedTuple):
    facts: Sequence[Triple] = ()
    is_yes: bool | None = None
    words: str | None = None
    is_stock: bool = False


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


def overview(item: int, said: str, vocabulary: Vocabulary, first: Sequence[Triple] = ()) -> Answer:
    """For "tell me more": the description, or else a few facts that neither the bot nor the item's name has told."""
    index, name = vocabulary.index, vocabulary.index.items.names[item]
    told = f" {phrase(f'{name} {said}')} "
    kinds = vocabulary.columns_on("kind")
    columns = [*kinds[:1], *vocabulary.columns_on("price"), *(e.name for e in index.facets if e.name not in kinds)]
    columns += [each for each in vocabulary.of_kind(Kind.NUMBER, Kind.TEXT) if each in index.items.columns]
    prose = [(fact,) for fact in index.described(item) if " " in fact[2]]
    by_column = dict.fromkeys([*prose, *(tuple(index.facts(item, column)[:MOST_VALUES]) for column in columns)])
    by_column = {own: None for own in by_column if own and own[0] not in first}
    new = [own for own in by_column if f" {phrase(own[0][2])} " not in told] or [*by_column]
    count = 1 if first or new[:1] == prose[:1] else OVERVIEW_FACTS
    return Answer("attribute", name, (*first, *(fact for own in new[:count] for fact in own)))


def _asked(item: int, wish: Wish, vocabulary: Vocabulary) -> Iterator[Asked]:
    index, clause = vocabulary.index, wish.clause
    is_yes_or_no = not QUESTION_WORDS & {*clause.said.words[:2]}
    left = " ".join(map(clause.words, clause.runs())) or None
    pointing = [want for want in wish.wants if _only_points(want, item, wish, vocabulary)]
    wants = [want for want in wish.wants if want not in pointing]
    tested = [each for want in wants if (each := _tested(item, want, clause, vocabulary, is_yes_or_no))]
    flags = vocabulary.of_kind(Kind.YES_NO)
    if not is_yes_or_no and any(want.slot not in flags for want in wants):
        # in "how much is the 30 cm one?", the value only says which is meant
        rest = Clause(" ".join(word for at, word in enumerate(clause.said.words) if at not in clause.taken), [])
        if any(columns_asked(rest, vocabulary, item)):
            tested, clause = [], rest
    yield from tested
    if pointing and clause is wish.clause:
        clause = _without_the_kind(item, clause, vocabulary)
    is_settled = bool(tested) and len(parts(clause, vocabulary, item)) < 2
    if is_settled and not clause.left():
        return
    covered = {fact[1] for each in tested for fact in each.facts}
    if not covered and (facts := _in_so_many_words(item, clause, vocabulary)):
        yield Asked(facts, None, left)
        return
    is_plain = (is_settled and not flags) or any(map(CONTENTS.within, covered))
    for name in columns_asked(clause, vocabulary, item, PLAINLY if is_plain else ASKS_FOR_IT):
        column, facts = index.columns[name], index.facts(item, name)
        if name in covered or not facts:
            continue
        covered.add(name)
        if column.kind is Kind.STOCK:
            is_yes = None if "out" in clause.stems else bool(index.items.in_stock[item])  # "is it sold out?"
            yield Asked(facts, is_yes, "in stock", is_stock=True)
        elif column.kind is Kind.YES_NO:
            yield Asked(facts, bool(column.most[item] > 0), vocabulary.labels[name])
        elif is_yes_or_no and left and not CONTENTS.within(name) and _is_another_value(left, name, vocabulary):
            yield Asked(facts, False, left)
        else:
            yield Asked(facts, None, vocabulary.labels[name])
    if not covered:
        yield Asked(_described(item, clause, left, vocabulary) or _listed(item, left, vocabulary), None, left)


def _in_so_many_words(item: int, clause: Clause, vocabulary: Vocabulary) -> list[Triple]:
    """A description that has "168 mile range" says more of the range than a column "mileage", which is only like it."""
    said = {clause.stems[at] for at in clause.left()}
    if not said or any(said & header for header in vocabulary.label_words.values()):
        return []
    facts = [fact for fact in vocabulary.index.described(item) if said <= {*phrase(fact[2]).split()}]
    return facts if facts and not any(part.topic for part in parts(clause, vocabulary, item)) else []


def _listed(item: int, words: str | None, vocabulary: Vocabulary) -> list[Triple]:
    """The column that has such values: the amenities for "is there a sauna?", the gearbox for "is it an auto?"."""
    lists = vocabulary.of_kind(Kind.LIST, Kind.CATEGORY) if words else []
    for choices in vocabulary.choices if lists else ():
        name = choices.wants[0].slot
        if name in lists and (choices.vectors @ vocabulary.meanings.vectors([(words or "").lower()])[0]).max() >= AKIN:
            return vocabulary.index.facts(item, name)
    return []


def noted(item: int, wishes: Sequence[Wish], vocabulary: Vocabulary) -> Answer | None:
    """In "she can't do stairs, is that ok?", what is asked stands outside the question."""
    index = vocabulary.index
    said = {index.term_for(wish.clause.stems[at]) for wish in wishes for at in wish.clause.left()}
    facts = tuple(fact for fact in index.described(item) if said & {*phrase(fact[2]).split()})
    needs = (want for wish in wishes for want in wish.wants if want.is_firm and want.slot in index.items.columns)
    facts += tuple(fact for want in needs for fact in want.facts(index, item))
    return Answer("attribute", index.items.names[item], facts) if facts else None


def _only_points(want: Want, item: int, wish: Wish, vocabulary: Vocabulary) -> bool:
    """In "is the tent red?", the kind only says which item is meant."""
    if not (isinstance(want, Having) and vocabulary.search.met_by(want)[item]):
        return False
    is_more_asked, said = bool(wish.clause.left()) or len(wish.wants) > 1, phrase(wish.clause.text)
    is_the_subject = any(f"the {phrase(fact[2])}" in said for fact in want.facts(vocabulary.index, item))
    is_the_question = not (is_more_asked or is_the_subject) and wish.clause.said.word(1) == "it"  # "does it fold?"
    return (want.slot == KIND and not is_the_question) or (is_more_asked and is_the_subject)


def _without_the_kind(item: int, clause: Clause, vocabulary: Vocabulary) -> Clause:
    """ "How much is it?" for "how much is the palm?"."""
    index = vocabulary.index
    own = [index.items.names[item], *(value for column in index.facets for value in column.of(item))]
    kinds, text = {*phrase(" ".join(own)).split()}, clause.text
    for at in sorted(clause.taken):
        if clause.said.word(at - 1) in ("the", "this", "that") and clause.stems[at] in kinds:
            text = text.replace(clause.words(range(at - 1, at + 1)), "it")
    return replace(clause, text=text, taken=set()) if text != clause.text else clause


def _tested(item: int, want: Want, clause: Clause, vocabulary: Vocabulary, is_yes_or_no: bool) -> Asked | None:
    index, is_met = vocabulary.index, bool(vocabulary.search.met_by(want)[item])
    if isinstance(want, Described):  # a description that is silent says neither yes nor no
        stated = [term for term in (want.slot, NOT + want.slot) if item in index.terms.get(term, ())]
        facts = [fact for fact in want.facts(index, item) if want.slot in phrase(fact[2]).split()]
        is_all = len(clause.left()) == 1 and is_yes_or_no
        word = clause.said.words[[*map(index.term_for, clause.stems)].index(want.slot)]
        is_kind = want.slot in vocabulary.index.kinds or any(
            want.slot in own for own in vocabulary.label_words.values()
        )
        return (
            Asked(facts, is_met if is_all else None, word)
            if stated and facts and is_yes_or_no and not is_kind
            else None
        )
    if CONTENTS.within(want.slot) and not want.is_firm and (facts := index.facts(item, want.slot)):
        return Asked(facts, (is_met and is_yes_or_no) or None, vocabulary.labels[want.slot])
    if not is_yes_or_no or not (want.is_firm and (facts := want.facts(index, item))):
        return None
    is_flag = isinstance(want, Within) and index.columns[want.slot].kind is Kind.YES_NO
    words = clause.words(range(min(clause.taken), max(clause.taken) + 1))
    if isinstance(want, Within) and "fit" in clause.stems and want.best is not None and want.high < inf:
        return Asked(facts, None, words)  # a narrower sofa fits the wall too, and a smaller case no laptop
    if isinstance(want, Having) and len(want.values) > 1 and "or" in clause.said.words:
        return Asked(facts, None, vocabulary.labels[facts[0][1]])  # "new or used?" takes no yes
    return Asked(facts, is_met, vocabulary.labels[want.slot] if is_flag else words)


def _is_another_value(words: str, column: str, vocabulary: Vocabulary) -> bool:
    """Whether the words are a value such as the column's, which no item has: "purple", among colours."""
    own = (each for each in vocabulary.choices if each.wants[0].slot == column)
    if (choices := next(own, None)) is None or vocabulary.label_words[column] & {*phrase(words).split()}:
        return False
    vector = vocabulary.meanings.vectors([words.lower()])[0]
    return bool(vector @ choices.centre >= 0.5 and (choices.vectors @ vector).max() < 0.75)


def _described(item: int, clause: Clause, words: str | None, vocabulary: Vocabulary) -> list[Triple]:
    """The descriptions that speak of it: in these words, in others, or as descriptions state the topic asked about."""
    meanings, said, found = vocabulary.meanings, {*phrase(words or "").split()}, []
    topics = [part.topic for part in parts(clause, vocabulary, item) if part.topic]
    said |= {word for topic in topics for word in HEADERS[topic]} & {*clause.stems}  # "sizes", in "what sizes?"
    ways = [
        *filter(None, [words and words.lower()]),
        *(way for topic in topics for way in WAYS_TO_STATE.get(topic, ())),
    ]
    for fact in vocabulary.index.described(item) if ways or said else ():
        pieces = [each for each in re.split(r"[.,;!] | and | with ", fact[2].lower()) if each.strip()][:MOST_VALUES]
        vectors = meanings.vectors([*ways, *pieces])
        likeness = (vectors[len(ways) :] @ vectors[: len(ways)].T).max(initial=0)
        if said & {*phrase(fact[2]).split()} or likeness >= SAYS_IT:
            found.append(fact)
    return found
