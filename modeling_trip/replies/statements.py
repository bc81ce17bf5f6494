"""Facts as a reply would put them: with their unit, their like values together, and yes or no for a flag."""

import re
from collections.abc import Iterable
from typing import NamedTuple

from ..data.text import ends_sentence, is_chinese, name_key, one_line, sentences
from ..knowledge.cells import yes_or_no
from ..knowledge.kinds import Kind
from ..knowledge.quantities import CURRENCIES
from .brief import Brief, Fact

TRUTHS = {"true": True, "yes": True, "是": True, "false": False, "no": False, "否": False}
VALUE_WORDS = 14
SHORT_UNITS = {"g", "kg", "oz", "lb", "lbs", "mm", "cm", "m", "km", "ml", "mins", "hrs"}  # which are no words as well
_A_RATE = re.compile(r"\bper\b|/", re.IGNORECASE)
_UNIT = re.compile(r"(.+?)\s*[(\[]([^\d()\[\]]{1,8})[)\]]")
_NUMBER = re.compile(r"[\d.,]+")


class Statement(NamedTuple):
    subject: str | None
    relation: str
    values: tuple[str, ...]

    @property
    def truth(self) -> bool | None:
        return TRUTHS.get(self.values[0].casefold()) if len(self.values) == 1 else None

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


def statements(facts: Iterable[Fact], brief: Brief) -> list[Statement]:
    values: dict[tuple[str | None, str], list[str]] = {}
    for subject, header, value in facts:
        if not value:
            continue
        column = brief.turn.catalogue.items.columns.get(header)
        if column is not None and column.kind is Kind.YES_NO:  # only there is "N" or "1" a truth
            value = {True: "yes", False: "no", None: value}[{"1": True, "0": False}.get(value, yes_or_no(value))]
        relation, value = _with_unit(one_line(header.replace("_", " ")), one_line(value))
        values.setdefault((subject, relation.rstrip("?") or relation), []).append(value)
    return [Statement(*key, tuple(own)) for key, own in values.items()]


def _with_unit(relation: str, value: str) -> tuple[str, str]:
    """ "Price (EUR): 12" and "price eur: 12" become "Price: 12 EUR". The "g" of "kcal per 100 g" stays."""
    if not _NUMBER.fullmatch(value):
        return relation, value
    if unit := _UNIT.fullmatch(relation):
        return unit[1], unit[2] + value if unit[2] in "$€£¥" else f"{value} {unit[2]}"
    name, _, last = relation.rpartition(" ")
    if name and last.upper() in CURRENCIES.values():
        return name, f"{value} {last.upper()}"
    return (name, f"{value} {last}") if name and last in SHORT_UNITS and not _A_RATE.search(name) else (relation, value)
