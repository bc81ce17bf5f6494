"""The fact guarantee: a reply gives what was asked for, agrees with its facts, and adds no number or name."""

import re
from functools import cached_property
from typing import Literal

from ..data.text import is_chinese, words
from ..knowledge.cells import availability
from ..knowledge.english_words import FUNCTION_WORDS, is_ordinary
from ..knowledge.phrases import Said
from .brief import Brief
from .facts import stems
from .numbers import values_in
from .sources import Sources
from .statements import Statement, statements

Verdict = Literal["yes", "no", "unknown"]
MOST_REQUIRED = 4  # facts of a reply, and values of a fact
# A local model's reply begins with one of these. The first is the plainest.
OPENINGS = {
    ("no", "en"): ("No,", "No.", "Sorry, we don't", "Sorry, no", "Unfortunately, no", "I'm afraid not"),
    ("unknown", "en"): tuple(
        f"{lead}I {verb} {rest}"
        for lead in ("I'm sorry, ", "", "Sorry, ", "I'm afraid ", "I am sorry, ")
        for verb in ("don't", "do not")
        for rest in ("know", "have that information")
    ),
    ("no", "zh"): ("不，", "没有", "不是", "抱歉，没"),
    ("unknown", "zh"): ("抱歉，我不知道", "我不知道", "我不清楚"),
}
PLAIN = {
    "en": {"yes": "Yes.", "no": "No.", "unknown": "I'm sorry, I don't know.", "none": "Sorry, we don't have that."},
    "zh": {"yes": "是的。", "no": "不是。", "unknown": "抱歉，我不知道。", "none": "抱歉，没有。"},
}
# With "doesn" among them, a negation is seen before its last token.
_NEGATION = re.compile(
    r"\b(no|not|nope|never|none|neither|nor|cannot|unfortunately|(do|does|did|is|are|was|has|have)n)\b|n['’]t\b"
    r"|\b(sold out|out of stock|unavailable)\b|不(?!错|过)|没",
    re.IGNORECASE,
)
_YES = re.compile(r"\W*(yes\b|yeah\b|yep\b|是的|对)", re.IGNORECASE)
_NOT_KNOWING = re.compile(
    r"(\bnot?|n['’]t|\bcannot|\bunable)\b[^.!?]{0,40}\b(know|sure|certain|info|detail|say|tell|confirm|data|idea|"
    r"specif|mention|list|answer)|\bI (do not|don['’]t) have|不(知道|清楚|确定|了解)|没有.{0,10}(信息|资料)",
    re.IGNORECASE,
)
_AMOUNT = re.compile(r"\W*[\d.,]+ ?[^\d\s]*")
_DATE = re.compile(r"(\d{4})\W+\d\d?\W+(\d\d?)")


class FactRule:
    def __init__(self, brief: Brief) -> None:
        self.brief, self.sources = brief, Sources(brief)
        shown = statements(fact for fact in brief.asked_facts if fact in brief.facts)
        self.asked = [each for each in shown if not brief.rule.is_revealed_by(each.sentence(brief.step.topic))]
        self._truths = {each.truth for each in self.asked if each.truth is not None}
        # To "Is there a fee?", the answer is no where "free entry" is yes. Then either word may be right.
        self._is_turned = bool(
            brief.answer and brief.answer.is_yes is not None and self._truths - {brief.answer.is_yes}
        )

    @cached_property
    def language(self) -> str | None:
        """The words for yes, no and not knowing can be checked in English and Chinese."""
        said = Said(" ".join(message.content for message in self.brief.turn.conversation[-4:]))
        if is_chinese(said.text):
            return "zh"
        common = [word for at, word in enumerate(said.words) if len(word) > 2 and not said.stands_out(at)]
        return "en" if len(common) < 2 or 2 * sum(map(is_ordinary, common)) >= len(common) else None

    @cached_property
    def verdict(self) -> Verdict | None:
        answer = self.brief.answer
        if answer is None or self.language is None:
            return None
        if answer.kind == "unknown":
            return None if self.brief.instructions else "unknown"  # they may hold the answer
        is_yes = False if answer.kind == "no_such_thing" else answer.is_yes
        if len(self._truths) > 1 or self._is_turned:
            return None
        if is_yes is None and self._truths:
            is_yes = True in self._truths
        if is_yes is None and answer.kind == "stock" and len(self.asked) == 1:
            is_yes = _is_in_stock(self.asked[0].value)
        return None if is_yes is None else "yes" if is_yes else "no"

    @property
    def openings(self) -> tuple[str, ...]:
        return OPENINGS.get((self.verdict or "", self.language or ""), ())

    @cached_property
    def required(self) -> list[Statement]:
        """A description may be put in other words, and a plain yes or no needs no value."""
        answer = self.brief.answer
        if answer is None or answer.kind not in ("attribute", "comparison", "extreme"):
            return []
        is_turned = self._is_turned and len(self._truths) == 1
        is_settled = answer.is_yes is not None and len(self.asked) == 1
        return [
            each
            for each in self.asked[:MOST_REQUIRED]
            if (self.language and not is_turned if each.truth is not None else not (is_settled or each.is_prose))
        ]

    def unstated(self, reply: str) -> list[Statement]:
        return [each for each in self.required if not self._is_stated(each, reply)]

    def allows(self, text: str) -> bool:
        """Whether a reply that has come this far may go on."""
        sources = self.sources
        return not (sources.invented(text, so_far=True) or sources.approaches_hidden(text) or self._denies_a_yes(text))

    def faults(self, reply: str) -> list[str]:
        """Each as a correction for the model that wrote the reply."""
        faults = [f"Say this: {each.sentence(None)}" for each in self.unstated(reply)]
        faults += (f'"{each}" is not among the facts: leave it out.' for each in self.sources.invented(reply))
        if self._denies_a_yes(reply):
            faults.append("The answer is yes: say so, with no negation.")
        if self.verdict == "no" and (_YES.match(reply) or not self._has_negation(reply)):
            faults.append("The answer is no: say so.")
        if self.verdict == "unknown" and (_YES.match(reply) or not _NOT_KNOWING.search(reply)):
            faults.append("The facts do not answer the question: say that you do not know.")
        return faults

    def plain_answer(self) -> str:
        """True by construction, and empty if nothing was asked."""
        answer, plain = self.brief.answer, PLAIN[self.language or "en"]
        kind = {"no_such_thing": "none", "unknown": "unknown"}.get(answer.kind if answer else "", self.verdict)
        facts = (each.sentence(None) for each in self.asked[:MOST_REQUIRED])
        return " ".join(filter(None, [plain.get(kind or ""), *facts]))

    def _denies_a_yes(self, text: str) -> bool:
        """After a flag's own yes, nothing may be denied. After any other, nothing in the first sentence."""
        if self.verdict != "yes" or False in self._truths:
            return False
        return self._has_negation(text if self._truths else re.split(r"[.!?] |[。！？]", text)[0])

    def _has_negation(self, text: str) -> bool:
        """One that the facts have too, as in the title "No Time to Die", is none."""
        for found in _NEGATION.finditer(text):
            is_quoted = (re.search(rf"\b{re.escape(found[0])} \w", each) for each in self.sources.told)
            if self.verdict != "yes" or not any(is_quoted):
                return True
        return False

    def _is_stated(self, statement: Statement, reply: str) -> bool:
        if statement.truth is None:
            held = [_holds(reply, value) for value in statement.values]
            return any(held) if len(held) > MOST_REQUIRED else all(held)
        is_named = not stems(reply).isdisjoint(stems(statement.relation) - FUNCTION_WORDS)
        if statement.truth:
            return is_named or bool(_YES.match(reply)) or len(self.required) == 1
        return self._has_negation(reply) and (is_named or self._truths == {False})


def _holds(reply: str, value: str) -> bool:
    """A unit and a month may be put in other words."""
    if date := _DATE.fullmatch(value):
        return values_in(" ".join(date.groups())) <= values_in(reply)
    if "".join(words(value)) in "".join(words(reply)) and not _AMOUNT.fullmatch(value):
        return True
    named = set() if _AMOUNT.fullmatch(value) else {stem for stem in stems(value) if stem.isalpha()} - FUNCTION_WORDS
    return values_in(value) <= values_in(reply) and named <= stems(reply)


def _is_in_stock(value: str) -> bool | None:
    return int(value) > 0 if value.isdecimal() else availability(value)
