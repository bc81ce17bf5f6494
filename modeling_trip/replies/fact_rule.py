"""The fact guarantee: a reply gives what was asked for, agrees with its facts, and adds no number or name."""

import re
from collections.abc import Sequence
from functools import cached_property
from typing import Literal

from ..data.text import fold, is_chinese, words
from ..knowledge.cells import availability
from ..knowledge.english_words import is_ordinary
from ..knowledge.phrases import Said
from .brief import Brief
from .negation import NEGATION, content, denies
from .numbers import values_in
from .sources import Sources
from .statements import Statement, statements

Verdict = Literal["yes", "no", "unknown"]
MOST_REQUIRED = 4  # facts of a reply, and values of a fact
# A local model's reply begins with one of these. The first is the plainest.
OPENINGS = {
    ("no", "en"): (
        "No,",
        "No.",
        "Sorry, I can't find",
        "Sorry, we don't",
        "Sorry, no",
        "Unfortunately, no",
        "I'm afraid not",
    ),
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
    "en": {"yes": "Yes.", "no": "No.", "unknown": "I'm sorry, I don't know.", "none": "Sorry, I can't find that."},
    "zh": {"yes": "是的。", "no": "不是。", "unknown": "抱歉，我不知道。", "none": "抱歉，没有找到。"},
}
_YES = re.compile(r"\W*(yes\b|yeah\b|yep\b|是的|对)", re.IGNORECASE)
_NOT_KNOWING = re.compile(
    r"(\bnot?|n['’]t|\bcannot|\bunable)\b[^.!?]{0,40}\b(know|sure|certain|info|detail|say|tell|confirm|data|idea|"
    r"specif|mention|list|answer)|\bI (do not|don['’]t) have|不(知道|清楚|确定|了解)|没有.{0,10}(信息|资料)",
    re.IGNORECASE,
)
_AMOUNT = re.compile(r"\W*[\d.,]+ ?[^\d\s]*")
_MINUS = re.compile(r"(?<!\w)[-−–]\d|minus|below|零下", re.IGNORECASE)
_DATE = re.compile(r"(\d{4})\W+(\d\d?)\W+(\d\d?)")
MONTHS = "jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec"


class FactRule:
    def __init__(self, brief: Brief) -> None:
        self.brief, self.sources = brief, Sources(brief)
        shown = statements((fact for fact in brief.asked_facts if fact in brief.facts), brief)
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
        if self.verdict == "no" and not self._says_no(reply):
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
        """A flag that is true is denied anywhere; any other yes, in the first sentence."""
        if not self.language or self._is_turned or not NEGATION.search(text):
            return False
        if self._truths:
            return any(self._denies(text, each, self.sources.told) for each in self.asked if each.truth)
        first = re.split(r"[.!?] |[。！？]", text)[0]
        about = self._asked_about.union(*(content(f"{each.relation} {each.value}") for each in self.asked))
        return self.verdict == "yes" and denies(first, about, self.sources.told)

    def _says_no(self, reply: str) -> bool:
        flags = [each for each in self.asked if each.truth is False]
        is_negated = any(self._denies(reply, each) for each in flags) if flags else NEGATION.search(reply)
        return bool(is_negated) and not _YES.match(reply)

    def _denies(self, text: str, flag: Statement, quotable: Sequence[str] = ()) -> bool:
        """A lone flag may be put in the question's words. Beside one of the other truth, it must be named."""
        about = content(flag.relation) | (self._asked_about if len(self.asked) == 1 else set())
        return denies(text, about, quotable, bare=len(self._truths) == 1)

    @cached_property
    def _asked_about(self) -> frozenset[str]:
        question = " ".join(message.content for message in self.brief.turn.conversation[-1:])
        return content(question) - content(self.brief.step.topic or "")

    def _is_stated(self, statement: Statement, reply: str) -> bool:
        if statement.truth is None:
            held = [_holds(reply, value) for value in statement.values]
            return any(held) if len(held) > MOST_REQUIRED else all(held)
        if statement.truth:
            is_named = not content(reply).isdisjoint(content(statement.relation))
            return is_named or bool(_YES.match(reply)) or len(self.required) == 1
        return self._denies(reply, statement)


def _holds(reply: str, value: str) -> bool:
    """A unit and a month may be put in other words."""
    if date := _DATE.fullmatch(value):
        year, month, day = date.groups()
        is_named = int(month) in range(1, 13) and f" {MONTHS[int(month) - 1]}" in fold(reply)
        return values_in(f"{year} {day} {'' if is_named else month}") <= values_in(reply)
    if _AMOUNT.fullmatch(value):
        return values_in(value) <= values_in(reply) and (not _MINUS.match(value) or bool(_MINUS.search(reply)))
    if re.search(rf"(?<![a-z])(?:{' ?'.join(map(re.escape, ''.join(words(value))))})(?![a-z])", fold(reply)):
        return True
    named = {stem for stem in content(value) if stem.isalpha()}
    return bool(named or values_in(value)) and values_in(value) <= values_in(reply) and named <= content(reply)


def _is_in_stock(value: str) -> bool | None:
    return int(value) > 0 if value.isdecimal() else availability(value)
