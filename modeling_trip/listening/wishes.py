"""What one message says of the catalogue: for each clause, what it does and which wants its words stand for."""

from dataclasses import dataclass, replace
from typing import NamedTuple

from ..data.text import is_chinese
from ..knowledge.headers import CONTENTS
from ..knowledge.kinds import Kind
from ..knowledge.names import Matcher, Mention
from ..knowledge.wants import KIND, Having, Want, Within
from .bounds import asked_for, bounds
from .clauses import INDEFINITE, PRONOUNS, QUESTION_WORDS, Clause, clauses
from .contents import contained
from .degrees import Degree, Form, degree_at, degrees
from .meanings import Act
from .pointing import AMONG_THOSE
from .values import (
    PLAINLY_OUT,
    alike,
    described,
    named_values,
    parts_of_values,
    resembled,
    values_with_numbers,
    yes_or_no,
)
from .vocabulary import Vocabulary

STATING = (Act.WANTS, Act.LISTS)
_POINTERS = {*PRONOUNS, "the"}
_OWNING = {"have", "has", "had", "ve", "got", "own", "owns", "bought", "already", "old", "current", "last"}
_WELCOMING = {"allowed", "friendly", "welcome", "free"}  # in a yes-or-no header


@dataclass(frozen=True)
class Wish:
    clause: Clause
    act: Act | None  # None where nothing in the clause could be about the catalogue, so that it was not judged
    wants: tuple[Want, ...] = ()  # in a question about an item, they are what is asked
    degrees: tuple[Degree, ...] = ()
    freed: tuple[str, ...] = ()  # the slots that no longer matter
    is_of_all: bool = False  # it asks about the whole catalogue, whatever was wanted before


class Message(NamedTuple):
    line: str  # the bot's, before it
    text: str
    is_early: bool  # no item has come up yet, so that nothing can be asked of one
    only_asks: bool  # the listener hears a question in it, and no request for an offer
    pointed: tuple[Mention, ...] = ()  # "the second one", of the bot's list


def wishes(message: Message, matcher: Matcher, vocabulary: Vocabulary) -> list[Wish]:
    found = clauses(message.text, matcher, vocabulary.index, message.pointed)
    if is_chinese(message.text):  # the examples and the grammar are English, so a value is no more than a hint
        return [
            Wish(clause, Act.WANTS, tuple(replace(want, is_firm=False) for want in named_values(clause, vocabulary)))
            for clause in found
        ]
    if len(judged := [clause.text for clause in found if clause.left() or message.only_asks]) > 1:
        vocabulary.meanings.vectors(judged)  # in one batch
    read = [_in_own_words(clause, message, vocabulary) for clause in found]
    if any(wish.wants or wish.clause.items for wish in read):  # then "can you suggest another?" is about those
        read = [replace(wish, act=wish.act or vocabulary.meanings.act(wish.clause.text)) for wish in read]
    if vocabulary.index.sells_things:
        read = [_as_a_taste(wish) if _tells_a_taste(wish) else wish for wish in read]
    elif any(wish.act in STATING for wish in read):
        read = [_as_a_taste(wish) if wish.act is Act.TELLS else wish for wish in read]
    for at, wish in enumerate(read):  # in "and a facial? has to be safe", it is the facial that has to be
        is_after_a_kind = any(want.slot == KIND for each in read[:at] if each.act in STATING for want in each.wants)
        if is_after_a_kind and wish.act is Act.ASKS and wish.wants and _POINTERS.isdisjoint(wish.clause.said.words):
            read[at] = replace(wish, act=Act.WANTS)
    filled = {want.slot for wish in read if wish.act in STATING for want in wish.wants}
    return [_by_likeness(wish, message, vocabulary, filled) for wish in read]


def _by_likeness(wish: Wish, message: Message, vocabulary: Vocabulary, filled: set[str]) -> Wish:
    """What the words that are left over are like. "My back is killing me" asks for nothing, but is plainly a need."""
    clause = wish.clause
    if wish.act in STATING:
        guessed = tuple(alike(clause, vocabulary, filled))
        return replace(wish, wants=(*resembled(clause, vocabulary), *wish.wants, *guessed))
    is_open = (message.is_early and _OWNING.isdisjoint(clause.said.words)) or clause.seeks_another
    if wish.act in (Act.TELLS, Act.OTHER) and is_open and (wants := resembled(clause, vocabulary, PLAINLY_OUT)):
        return replace(wish, act=Act.WANTS, wants=(*wants, *wish.wants))
    return wish


def _tells_a_taste(wish: Wish) -> bool:
    """In a shop, whoever names one of its values is after that, unless they say that they have it."""
    has_values = any(isinstance(want, Having) for want in wish.wants)
    return wish.act is Act.TELLS and has_values and not wish.clause.items and _OWNING.isdisjoint(wish.clause.said.words)


def _as_a_taste(wish: Wish) -> Wish:
    """As in "I love Jane Austen. What should I read?" and "my partner is into oolong, 20 euros at most"."""
    wish.clause.taken.update(wish.clause.left())
    wants = tuple(replace(want, is_firm=False) for want in wish.wants if isinstance(want, Having | Within))
    return Wish(wish.clause, Act.WANTS, wants)


def _in_own_words(clause: Clause, message: Message, vocabulary: Vocabulary) -> Wish:
    line = message.line
    is_all_talk = not clause.left() and not any(word.isdigit() or word == "too" for word in clause.said.words)
    # A value may hold a number, as "3D" does, but "2 person" is a number before it is a part of a name.
    numbers = (*values_with_numbers(clause, vocabulary), *bounds(clause, vocabulary, line))
    wants = [*named_values(clause, vocabulary), *numbers]
    graded = tuple(degrees(clause, vocabulary))
    is_of_all = _asks_of_all(clause, graded, vocabulary)
    if clause.seeks_the_like and is_all_talk and not (wants or graded or message.is_early):
        return Wish(clause, Act.WANTS)
    if is_all_talk and not (wants or graded or clause.items or message.only_asks):
        return Wish(clause, None)
    act = _in_context(vocabulary.meanings.act(clause.text), clause, message, wants, graded)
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
        wants += contained(clause, vocabulary.index)
        wants += described(clause, vocabulary)
    elif act in (Act.TELLS, Act.OTHER) and (needs := _needs(clause, wants, vocabulary)):
        clause.taken.update(clause.left())
        return Wish(clause, Act.WANTS, needs)
    elif act is Act.TELLS and (budget := _budget(clause, wants, vocabulary)):
        return Wish(clause, Act.WANTS, budget)
    if act is Act.ASKS and clause.seeks_another and any(want.is_firm for want in wants):
        act = Act.LISTS
    is_extreme = any(each.form is Form.MOST for each in graded)
    is_of_all &= (act is Act.LISTS or (act in STATING and is_extreme)) and all(want.slot != KIND for want in wants)
    return Wish(clause, Act.LISTS if is_of_all else act, _joined(wants, clause), graded, is_of_all=is_of_all)


def _needs(clause: Clause, wants: list[Want], vocabulary: Vocabulary) -> tuple[Want, ...]:
    """ "My wife is vegan" and "we have a dog" say what an item must allow. "I have an electric one" does not."""
    if clause.items or clause.is_question or not {"it", "its", "that", "thats"}.isdisjoint(clause.said.words):
        return ()
    own, headers = replace(clause, taken={*clause.taken}), vocabulary.label_words
    is_owned = not _OWNING.isdisjoint(clause.said.words)
    flags = vocabulary.of_kind(Kind.YES_NO)
    said = [name for name in flags if (headers[name] - _WELCOMING) & {*clause.stems}]
    found = [want for want in (yes_or_no(own, vocabulary) if said else ()) if want.slot in said]
    avoided = [want for want in (*wants, *contained(own, vocabulary.index)) if CONTENTS.within(want.slot)]
    return (
        *(want for want in found if not is_owned or headers[want.slot] & _WELCOMING),
        *(want for want in avoided if want.is_negated),
    )


def _budget(clause: Clause, wants: list[Want], vocabulary: Vocabulary) -> tuple[Want, ...]:
    """ "We have about 10 grand" is one. "My last one cost 40" is not."""
    price = vocabulary.index.items.price
    is_at_hand = not ({"have", "got"}.isdisjoint(clause.said.words) or clause.left() or clause.items)
    return tuple(want for want in wants if price and is_at_hand and want.slot == price.name)


def _asks_of_all(clause: Clause, graded: tuple[Degree, ...], vocabulary: Vocabulary) -> bool:
    """Unlike "which ones" and "the longest one", "which games" and "the longest game" name all that there is."""
    words = clause.said.words
    if not clause.is_question:
        return False
    places = [at + 1 for at, word in enumerate(words[:-1]) if word in ("which", "what", "many", "your")]
    if any(each.form is Form.MOST for each in graded):
        places += [at + 1 for at in range(len(words) - 1) if degree_at(clause, at) and words[at] != "best"]
    nouns = [at for at in places if vocabulary.is_the_whole(words[at])]
    clause.taken.update(nouns)
    return bool(nouns)


def _in_context(act: Act, clause: Clause, message: Message, wants: list[Want], graded: tuple[Degree, ...]) -> Act:
    """The same words do different things before an offer, after one, and after the bot's question."""
    words, is_compared = clause.said.words, any(each.form is not Form.PLAIN for each in graded)
    if AMONG_THOSE.search(clause.text) or (act is Act.FINDS_IT_DEAR and "how much" in " ".join(words)):
        return Act.ASKS
    if clause.asks_which and not (message.is_early or is_compared):
        return Act.LISTS
    if message.only_asks and not message.is_early and words[:2] in (["do", "i"], ["do", "we"]):
        return Act.ASKS
    is_a_search = is_compared or any(want.slot == KIND for want in wants) or not INDEFINITE.isdisjoint(words)
    is_a_search |= "one" in words and words[words.index("one") - 1] not in ("that", "this")
    if not (message.is_early or is_a_search):
        # "Free entry?" and "check whether they allow smoking" look like wants.
        is_indirect = act is Act.WANTS and ("?" not in message.text or bool({"if", "whether"} & {*words}))
        is_heard = message.only_asks and (clause.is_question or is_indirect)
        if act in (*STATING, Act.TELLS) and (is_heard or words[0] in ("is", "does", "has", "will")):
            return Act.ASKS
        if act is Act.OTHER and is_heard and words[0] in QUESTION_WORDS and not {"you", "your", "else"} & {*words}:
            return Act.ASKS
    is_for_another = not (INDEFINITE.isdisjoint(words) or clause.items or (PRONOUNS - {"that"}) & {*words})
    if act is Act.ASKS and is_for_another and not message.only_asks:  # "is there another where dogs are allowed?"
        return Act.WANTS
    is_of_a_kind = any(want.slot == KIND for want in wants) and _POINTERS.isdisjoint(words)
    if act is Act.ASKS and is_of_a_kind and clause.is_question:  # "how much are your headlamps?"
        return Act.LISTS
    has_values = any(isinstance(want, Having) for want in wants)
    is_ruled_out = any(want.is_negated for want in wants) and not clause.is_question
    if act is Act.OTHER and has_values and not clause.items and (is_ruled_out or clause.seeks_another):
        return Act.WANTS  # "can't do Tuesdays"
    if message.is_early and has_values and not clause.items and act in (Act.ASKS, Act.OTHER):
        is_about_one = act is Act.ASKS and clause.is_question and not _POINTERS.isdisjoint(words)
        return act if is_about_one else Act.WANTS  # "are there any in Gilroy?"
    if clause.is_question or act in (Act.DOES_NOT_MIND, Act.FINDS_IT_DEAR, Act.LISTS):
        return act
    is_asked = "?" in message.line
    is_bare_answer = is_asked and bool(wants) and len(words) - len(clause.taken) <= 1
    is_early_answer = message.is_early and (is_asked or bool(wants)) and act is not Act.TELLS and not clause.items
    picks_no_item = act is Act.PICKS and not clause.items and bool(wants or graded)
    return Act.WANTS if is_bare_answer or is_early_answer or picks_no_item or (is_compared and "too" in words) else act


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
