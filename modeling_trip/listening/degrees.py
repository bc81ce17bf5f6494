"""Adjectives of degree: "cheap", "lighter", "the most expensive", "too heavy", "a higher rating"."""

from collections.abc import Iterator
from enum import Enum, auto
from typing import NamedTuple

from ..knowledge.kinds import Kind
from .clauses import Clause
from .example_clauses import SCALES
from .meanings import is_talk
from .vocabulary import Vocabulary

SAME_ADJECTIVE = 0.65
_ADJECTIVES = {
    word: (topic, sign) for topic, ends in SCALES.items() for sign, own in zip((-1, 1), ends, strict=True)
    for word in own.split()
}  # fmt: skip


class Form(Enum):
    PLAIN = auto()
    MORE = auto()
    MOST = auto()


_IRREGULAR = {"better": "gooder", "best": "goodest", "worse": "bader", "worst": "badest"}
_GRADERS = {
    **dict.fromkeys(["more", "higher", "greater"], (1, Form.MORE)),
    **dict.fromkeys(["less", "fewer", "lower"], (-1, Form.MORE)),
    **dict.fromkeys(["most", "highest", "top"], (1, Form.MOST)),
    **dict.fromkeys(["least", "fewest", "lowest"], (-1, Form.MOST)),
}


class Graded(NamedTuple):
    topic: str
    sign: int
    form: Form


class Degree(NamedTuple):
    columns: tuple[str, ...]  # any may be meant: a tent is bigger in people, and a pack in litres
    sign: int
    form: Form


def _bases(word: str) -> Iterator[tuple[str, Form]]:
    yield word, Form.PLAIN
    word = _IRREGULAR.get(word, word)
    for ending, form in (("er", Form.MORE), ("est", Form.MOST)):
        if word.endswith(ending) and len(base := word.removesuffix(ending)) > 2:
            yield from ((each, form) for each in (base, base + "e", base[:-1], base[:-1] + "y", base[:-1] + "ey"))


def degree_at(clause: Clause, at: int) -> Graded | None:
    bases = _bases(clause.said.word(at))
    return next((Graded(*_ADJECTIVES[base], form) for base, form in bases if base in _ADJECTIVES), None)


def degrees(clause: Clause, vocabulary: Vocabulary) -> Iterator[Degree]:
    said, numeric = clause.said, vocabulary.of_kind(Kind.NUMBER)
    for at, word in enumerate(said.words):
        if at in clause.taken:
            continue
        before, after = said.word(at - 1), [each for each in said.words[at + 1 : at + 3] if not is_talk(each)]
        is_graded = before in _GRADERS or before == "too"
        graded = degree_at(clause, at) or (_alike(word, vocabulary) if is_graded and not is_talk(word) else None)
        if graded:
            sign, form = graded.sign, graded.form
            if before in _GRADERS:
                sign, form = sign * _GRADERS[before][0], _GRADERS[before][1]
            elif clause.is_negated(at):  # "nothing too heavy"
                sign, form = -sign, Form.PLAIN
            elif before == "too":
                sign, form = -sign, Form.MORE
            is_praise = word == "best" and not clause.is_question  # "the best one for me" names no column
            if is_praise or (form is Form.PLAIN and is_talk(word)):
                continue
            columns = [name for name in vocabulary.columns_on(graded.topic) if name in numeric]
        elif word in _GRADERS and before != "at" and not degree_at(clause, at + 1):
            (sign, form), columns = _GRADERS[word], []
            after = (
                after if said.word(at + 1) in after else [each for each in clause.before(at, 1) if not is_talk(each)]
            )
        else:
            continue
        # In "a bigger screen", the noun says what is measured.
        if form is not Form.PLAIN and (called := vocabulary.column_called(after, numeric, 0.6)):
            columns = [called]
            clause.taken.update(range(at + 1, at + 1 + len(after)))
        elif not graded and said.word(at - 1) in ("costs", "cost", "pay", "spend", "weighs", "weigh"):
            columns = vocabulary.columns_on("weight" if before.startswith("w") else "price")
        if columns := [name for name in columns if name in numeric]:
            clause.taken.add(at)
            yield Degree(tuple(columns), sign, form)


def _alike(word: str, vocabulary: Vocabulary) -> Graded | None:
    known = list(_ADJECTIVES)
    vectors = vocabulary.meanings.vectors([word, *known])
    scores = vectors[1:] @ vectors[0]
    return Graded(*_ADJECTIVES[known[scores.argmax()]], Form.PLAIN) if scores.max() >= SAME_ADJECTIVE else None
