"""What one message says of the catalogue: for each clause, what it does and which wants its words stand for."""

from dataclasses import dataclass, replace
from typing import NamedTuple

from ..data.text import is_chinese
from ..knowledge.kinds import Kind
from ..knowledge.names import Matcher
from ..knowledge.wants import KIND, Having, Want
from .bounds import asked_for, bounds
from .clauses import Clause, clauses
from .degrees import Degree, Form, degrees
from .meanings import Act
from .values import alike, described, named_values, parts_of_values, yes_or_no
from .vocabulary import Vocabulary

STATING = (Act.WANTS, Act.LISTS)


@dataclass(frozen=True)
class Wish:
    clause: Clause
    act: Act | None  # None where nothing in the clause could be about the catalogue, so that it was not judged
    wants: tuple[Want, ...] = ()  # in a question about an item, they are what is asked
    degrees: tuple[Degree, ...] = ()
    freed: tuple[str, ...] = ()  # the slots that no longer matter


class Message(NamedTuple):
    line: str  # the bot's, before it
    text: str
    is_early: bool  # no item has come up yet, so that nothing can be asked of one


def wishes(message: Message, matcher: Matcher, vocabulary: Vocabulary) -> list[Wish]:
    found = clauses(message.text, matcher, vocabulary.index)
    if is_chinese(message.text):  # the examples and the grammar are English, so a value is no more than a hint
        return [
            Wish(clause, Act.WANTS, tuple(replace(want, is_firm=False) for want in named_values(clause, vocabulary)))
            for clause in found
        ]
    filled: set[str] = set()
    read = [_in_own_words(clause, message, vocabulary) for clause in found]
    filled.update(want.slot for wish in read if wish.act in STATING for want in wish.wants)
    return [
        replace(wish, wants=(*wish.wants, *alike(wish.clause, vocabulary, filled))) if wish.act in STATING else wish
        for wish in read
    ]


def _in_own_words(clause: Clause, message: Message, vocabulary: Vocabulary) -> Wish:
    line = message.line
    is_all_talk = not clause.left() and not any(word.isdigit() or word == "too" for word in clause.said.words)
    # A value may hold a number, as "3D" does, but "2 person" is a number before it is a part of a name.
    numbers = tuple(bounds(clause, vocabulary, line))
    wants = [*named_values(clause, vocabulary), *numbers]
    graded = tuple(degrees(clause, vocabulary))
    if is_all_talk and not (wants or graded or clause.items):
        return Wish(clause, None)
    act = vocabulary.meanings.act(clause.text)
    if not clause.is_question and act not in (Act.DOES_NOT_MIND, Act.FINDS_IT_DEAR):
        is_short_answer = line.endswith("?") and bool(wants) and len(clause.said.words) - len(clause.taken) <= 1
        is_too = "too" in clause.said.words and any(each.form is Form.MORE for each in graded)
        is_answer = message.is_early and "?" in line and act is not Act.TELLS and not clause.items
        if is_short_answer or is_answer or is_too or (act is Act.PICKS and not clause.items and (wants or graded)):
            act = Act.WANTS
    if act is Act.FINDS_IT_DEAR:
        price = vocabulary.index.items.price
        return Wish(clause, act, degrees=(Degree((price.name,), -1, Form.MORE),) if price else ())
    if act is Act.DOES_NOT_MIND:
        columns = vocabulary.of_kind(*Kind)
        words = [clause.stems[at] for at in clause.left()]
        named = None if wants else asked_for(clause.text if words else line, vocabulary, columns)
        slots = [*(want.slot for want in wants), *words, *filter(None, [named])]
        return Wish(clause, act, freed=tuple(slot for slot in slots if slot != KIND))
    if act in (*STATING, Act.ASKS):
        wants += parts_of_values(clause, vocabulary)
        wants += yes_or_no(clause, vocabulary)
        wants += described(clause, vocabulary)
    return Wish(clause, act, _joined(wants, clause), graded)


def _joined(wants: list[Want], clause: Clause) -> tuple[Want, ...]:
    """Values of one column are alternatives. Of "a stove for a tent", only the first is the kind."""
    are_listed = bool({"or", "and"} & {*clause.said.words}) or "," in clause.text
    joined: list[Want] = []
    for want in wants:
        same = (at for at, each in enumerate(joined) if (each.slot, each.is_negated) == (want.slot, want.is_negated))
        at = next(same, None)
        if at is None or not (isinstance(want, Having) and isinstance(first := joined[at], Having)):
            joined.append(want)
        elif are_listed or want.slot != KIND or "for" not in clause.said.words:
            joined[at] = replace(first, values=first.values + want.values, kinds=first.kinds + want.kinds)
    return tuple(joined)
