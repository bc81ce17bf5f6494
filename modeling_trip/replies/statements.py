"""Facts as a reply would put them: with their unit, their like values together, and yes or no for a flag."""

import re
from collections.abc import Iterable
from typing import NamedTuple

from ..data.text import ends_sentence, is_chinese, name_key, one_line, sentences
from ..knowledge.cells import yes_or_no
from ..knowledge.quantities import CURRENCIES
from .brief import Fact

VALUE_WORDS = 14
SHORT_UNITS = {"g", "kg", "oz", "lb", "lbs", "mm", "cm", "m", "km", "ml", "mins", "hrs"}  # which are no words as well
_A_FLAG = re.compile(r"\?$|^(is|has) ", re.IGNORECASE)
_UNIT = re.compile(r"(.+?)\s*[(\[]([^\d()\[\]]{1,8})[)\]]")
_NUMBER = re.compile(r"[\d.,]+")


class Statement(NamedTuple):
    subject: str | None
    relation: str
    values: tuple[str, ...]

    @property
    def truth(self) -> bool | None:
        return yes_or_no(self.values[0]) if len(self.values) == 1 else None

    @property
    def value(self) -> str:
        return ", ".join(self.values) if self.truth is None else "yes" if self.truth else "no"

    @property
    def is_prose(self) -> bool:
        """Whether this is a description, and no single value."""
        length = max(len(value.split()) for value in self.values)
        return length > VALUE_WORDS or (length > 3 and any(map(ends_sentence, sentences(self.values[0]))))

    def is_about(self, topic: str | None) -> bool:
        return name_key(self.subject or "") == name_key(topic or "")

    def sentence(self, topic: str | None) -> str:
        """Plain, and true whatever part of speech the relation is."""
        subject = "" if self.is_about(topic) or not self.subject else f"{self.subject}, "
        if is_chinese(self.relation):
            return f"{subject.replace(', ', '的')}{self.relation}：{', '.join(self.values)}。"
        text = f"{subject}{self.relation}: {self.value}"
        return text[0].upper() + text[1:] + ("" if text.endswith((".", "!", "?")) else ".")


def statements(facts: Iterable[Fact]) -> list[Statement]:
    """ "Price (EUR): 12" and "price_eur: 12" become "Price: 12 EUR"."""
    values: dict[tuple[str | None, str], list[str]] = {}
    for subject, relation, value in facts:
        if not value:
            continue
        relation, value = _as_said(one_line(relation.replace("_", " ")), one_line(value))
        values.setdefault((subject, relation), []).append(value)
    return [Statement(*key, tuple(own)) for key, own in values.items()]


def _as_said(relation: str, value: str) -> tuple[str, str]:
    if value in ("0", "1") and _A_FLAG.search(relation):
        value = "yes" if value == "1" else "no"
    if _NUMBER.fullmatch(value):
        name, _, last = relation.rpartition(" ")
        if unit := _UNIT.fullmatch(relation):
            return unit[1], unit[2] + value if unit[2] in "$€£¥" else f"{value} {unit[2]}"
        if name and not name.endswith("per") and last.upper() in CURRENCIES.values():
            return name, f"{value} {last.upper()}"
        if name and not name.endswith("per") and last in SHORT_UNITS:
            return name, f"{value} {last}"
    return relation.rstrip("?") or relation, value
