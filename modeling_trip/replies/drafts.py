"""A guess at the whole of the starter's reply, for speculative decoding to check in one pass. It changes no reply.

A reply is mostly values from its prompt, with set words between them. Those words are counted in the training replies.
"""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from itertools import accumulate
from typing import NamedTuple

from .brief import Brief
from .brief_prompt import shown_values, task
from .statements import statements

Context = tuple[object, ...]  # the most telling part first; its last parts are dropped until it is a known one
PHRASES = 400
MARKS = "\x01\x02\x03"  # stand for the topic, a fact's subject and its relation
_JOINT_AND_LEAD = re.compile(r"(.*(?:[.!?,:]| and| or| while|[Ww]e have) |)(.*)")


class _Value(NamedTuple):
    text: str
    form: str  # what decides the words before it
    subject: str = ""
    relation: str = ""


_END = _Value("", "end")


class Drafter(NamedTuple):
    wordings: dict[str, str]  # by context
    phrases: list[str]  # for where the guess is wrong; the commonest last

    @classmethod
    def learn(cls, examples: Iterable[tuple[Brief, str]]) -> "Drafter":
        """A context is left out if its commonest words are those of a wider context."""
        counts: dict[str, Counter[str]] = defaultdict(Counter)
        phrases: Counter[str] = Counter()
        for brief, reply in examples:
            between = _between_values(values := _values(brief), reply)
            phrases.update(part.strip() for words in between for part in words.split(brief.step.topic or MARKS))
            for context, words in _wordings(brief, values, between):
                for key in _keys(context):
                    counts[key][words] += 1
        best = {key: words for key, own in counts.items() for words, count in own.most_common(1) if count > 1}
        wordings = {key: words for key, words in best.items() if words != best.get(key.rpartition("|")[0])}
        return cls(wordings, [phrase for phrase, _ in phrases.most_common(PHRASES)[::-1]])

    def expected_reply(self, brief: Brief) -> str:
        def words(context: Context, value: _Value) -> str:
            found = next((self.wordings[key] for key in _keys(context)[::-1] if key in self.wordings), "")
            return found.translate(dict(zip(map(ord, MARKS), _names(brief, value), strict=True)))

        values, reply = _values(brief), ""
        for at, value in enumerate(values):
            reply += words(_joint(brief, values, at), value)
            lead = words(_lead(brief, value), value)
            reply += (lead[:1].upper() + lead[1:] if reply[-2:] in ("", ". ", "? ", "! ") else lead) + value.text
        return reply + words(_joint(brief, values, len(values)), _END)


def _between_values(values: list[_Value], reply: str) -> tuple[str, ...]:
    """The words before each value and after the last; nothing if the reply lacks one, or has another order."""
    found = re.fullmatch("".join(f"(.*?){re.escape(value.text)}" for value in values) + "(.*)", reply)
    return found.groups() if found else ()


def _wordings(brief: Brief, values: list[_Value], between: tuple[str, ...]) -> Iterator[tuple[Context, str]]:
    """What `expected_reply` would have to look up, to give these words."""
    for at, (value, words) in enumerate(zip([*values, _END], between, strict=False)):
        for mark, name in zip(MARKS, _names(brief, value), strict=True):
            words = re.sub(rf"(?<!\w){re.escape(name)}(?!\w)", mark, words) if name else words
        joint, lead = (words, "") if value is _END else _JOINT_AND_LEAD.findall(words)[0]
        if joint or at == 0 or value is _END:  # otherwise both values stand in one clause
            yield _joint(brief, values, at), joint
            yield _lead(brief, value), lead[:1].lower() + lead[1:]


def _values(brief: Brief) -> list[_Value]:
    """A yes or no is said with its relation's words, and first in an answer."""
    if brief.narrowing:
        return _listed(brief.narrowing.examples, "example", "", brief.narrowing.column.lower())
    values = []
    for each in statements([fact for fact in brief.asked_facts if fact in brief.facts] or brief.facts, brief):
        subject, relation = "" if each.is_about(brief.step.topic) else each.subject or "", each.relation.lower()
        if each.truth is None:
            values += _listed(shown_values(each, brief), "prose" if each.is_prose else "value", subject, relation)
        else:
            values.insert(0 if brief.answer else len(values), _Value(relation, each.value, subject))
    return values


def _listed(texts: tuple[str, ...], form: str, subject: str, relation: str) -> list[_Value]:
    forms = [form, *["next"] * (len(texts) - 2), "last"]
    return [_Value(text, own, subject, relation) for text, own in zip(texts, forms, strict=False)]


def _names(brief: Brief, value: _Value) -> tuple[str, str, str]:
    return brief.step.topic or "", value.subject, value.relation


def _joint(brief: Brief, values: list[_Value], at: int) -> Context:
    """Of the words that end the clause before `values[at]`, or that open or close the reply."""
    step, form = re.sub(r" \(.*\)", "", task(brief)), [*values, _END][at].form
    if at == 0:
        return "opening", step, form, brief.rule.must_name, brief.step.topic is None
    last = values[at - 1]
    if at == len(values):
        return "closing", last.text.endswith((".", "!", "?")), step, last.form, last.relation
    place = 0 if form in ("next", "last") else sum(each.form not in ("next", "last") for each in values[:at])
    return (
        form,
        place,
        step.partition(" ")[0] if brief.answer or brief.narrowing else "",
        len(values) - at,
        last.relation,
    )


def _lead(brief: Brief, value: _Value) -> Context:
    """Of the words of its own clause before a value. "Asking price" is said as other prices are."""
    kind = brief.answer.kind if brief.answer else None
    is_entry = kind == "list" or (kind == "no_such_thing" and not brief.step.topic)
    return "lead", value.form, is_entry, bool(value.subject), value.relation.rpartition(" ")[2], value.relation


def _keys(context: Context) -> list[str]:
    return list(accumulate(map(str, context), "{}|{}".format))
