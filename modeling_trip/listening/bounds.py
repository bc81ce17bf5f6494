"""Wants that a clause states in numbers: "max 150 euro", "between 2 and 3 kg", "four bedrooms", "for two"."""

import re
from collections.abc import Iterator

import numpy as np

from ..knowledge.amounts import PEOPLE, Amount, amounts
from ..knowledge.kinds import Column, Kind
from ..knowledge.measures import VOLUME
from ..knowledge.phrases import plain_words, stem
from ..knowledge.quantities import UNITS, factor
from ..knowledge.wants import Within
from .clauses import Clause
from .degrees import Form, degree_at
from .meanings import is_talk
from .vocabulary import Vocabulary

A_LITTLE = 1e-6
ROUGHLY = 0.2
SAME_THING = 0.45
MOST_AMOUNTS = 6
FAR_OFF = 10
LEAST_BARE_PRICE = 16  # a smaller number alone more likely counts something
_BOUNDING = frozenset(
    plain_words(
        "under below over above less fewer lower higher than least max maximum min minimum tops budget limit within "
        "roughly approximately"
    )
)
_NEAR_PARITY = {"EUR", "USD", "GBP", "CHF"}  # a budget in one is taken as the same number of another
_FILLER = r"(?: (?:of|is|a|the|be|about|around|price|budget|weight|rating))*$"
_BEFORE = {
    (-1, True): re.compile(rf"\b(?:under|below|before|(?:less|fewer|lower) than|sub){_FILLER}"),
    (1, True): re.compile(rf"\b(?:over|above|after|(?:more|higher|greater) than|exceed){_FILLER}"),
    (-1, False): re.compile(rf"\b(?:max|maximum|at most|up to|within|budget|limit){_FILLER}"),
    (1, False): re.compile(rf"\b(?:min|minimum|at least|since|upwards of){_FILLER}"),
}
_AFTER = {
    -1: re.compile(r"(?:\w+ )?(?:(?:or|and) (?:less|fewer|under|below|lower)|max|maximum|tops|at most)\b(?! \d)"),
    1: re.compile(r"(?:\w+ )?(?:(?:or|and) (?:more|over|above|up|higher|better|later)|minimum|at least)\b(?! \d)"),
}


def bounds(clause: Clause, vocabulary: Vocabulary, line: str) -> Iterator[Within]:
    """`line` is the bot's, whose question may say what a bare number is."""
    found = list(amounts(clause.text))[:MOST_AMOUNTS]
    while found:
        first = last = found.pop(0)
        if found and _is_range(clause.text, first, found[0]):
            last = found.pop(0)
        places = clause.places(first.start, last.end)
        amount = last if last.unit or last.is_money else last._replace(unit=first.unit, is_money=first.is_money)
        if clause.taken.intersection(places) or not (read := _column(amount, places, clause, vocabulary, line)):
            continue
        column, scale = read
        if first is last:
            yield from _one_number(amount, amount.value * scale, column, places, clause, vocabulary)
        else:
            low, high = sorted([first.value * scale, last.value * scale])
            yield Within(column.name, low, high)
        clause.taken.update(places)
        clause.taken.update(at for at, word in enumerate(clause.said.words) if word in _BOUNDING)
        clause.taken.update(at for at, word in enumerate(clause.stems) if word in vocabulary.label_words[column.name])


def _is_range(text: str, first: Amount, second: Amount) -> bool:
    link = text[first.end : second.start].strip().lower()
    is_between = link == "and" and text[: first.start].lower().endswith("between ")
    return first.unit in ("", second.unit or first.unit) and (link in ("-", "–", "to", "or") or is_between)


def _side(places: range, clause: Clause) -> tuple[int, bool]:
    """-1 if the number is the most and 1 if it is the least, and whether it is itself ruled out."""
    words = clause.said.words
    before, after = " ".join(words[: places.start][-6:]), " ".join(words[places.stop :][:4])
    sides = [side for side, pattern in _BEFORE.items() if pattern.search(before)]
    if before.endswith(" than") and not sides and (degree := degree_at(clause, places.start - 2)):
        sides = [(degree.sign, True)] * (degree.form is Form.MORE)
        clause.taken.add(places.start - 2)
    if sides:
        sign, is_strict = sides[0]
        return (-sign, False) if is_strict and clause.is_negated(places.start - 1) else (sign, is_strict)
    return next((sign for sign, pattern in _AFTER.items() if pattern.match(after)), 0), False


def _column(
    amount: Amount, places: range, clause: Clause, vocabulary: Vocabulary, line: str
) -> tuple[Column, float] | None:
    """With what turns the amount into the column's unit."""
    index, unit = vocabulary.index, amount.unit
    numeric, price = vocabulary.of_kind(Kind.NUMBER), index.items.price
    own = [name for name in numeric if name in index.items.columns]
    lead = enumerate(clause.before(places.start, 5), 1)
    near = [
        word for back, word in lead if not (is_talk(word) or word in _BOUNDING or places.start - back in clause.taken)
    ]
    if unit in ("pound", "pounds"):
        is_money = price is not None and price.currency in ("GBP", None) and not any("weigh" in each for each in near)
        amount, unit = amount._replace(is_money=is_money), "GBP" if is_money else "lb"
    if amount.is_money:
        is_alike = price and (price.currency in (None, unit, "¥", "kr") or {price.currency, unit} <= _NEAR_PARITY)
        return (price, 1) if price and (is_alike or not unit) else None
    if unit == PEOPLE:
        return next(((index.columns[name], 1) for name in vocabulary.columns_on(PEOPLE) if name in numeric), None)
    if unit:
        fitting = [name for name in own if factor(unit, index.columns[name].unit or "")] or [
            name for name in numeric if _counts(unit, index.columns[name])
        ]
        if fitting:
            column = index.columns[(len(fitting) > 1 and vocabulary.column_called(near, fitting, 0.3)) or fitting[0]]
            scale = factor(unit, column.unit or "") or 1
            # "In two weeks" is not the length of a treatment.
            return None if scale > 1 and amount.value * scale > FAR_OFF * np.nanmax(column.high) else (column, scale)
        following = clause.said.word(places.stop)
        noun = f"{clause.said.words[places[-1]]} {following}" if following in ("old", "room", "rooms") else unit
        is_noun = noun != unit or not (is_talk(unit) or unit.lower() in UNITS)
        unpriced = [name for name in own if index.columns[name] is not price]
        if is_noun and (called := vocabulary.column_called([noun], unpriced, SAME_THING)):
            return index.columns[called], 1
        if not (_side(places, clause)[0] or unit in _BOUNDING) or unit.lower() in UNITS:
            return None
    is_bare = len(clause.said.words) <= len(places) + 3
    if clause.words(places).lower() == "one" and len(clause.said.words) > 2:
        return None
    name = vocabulary.column_called(near, own, 0.55)
    if not name and amount.value in range(1900, 2100) and not {"spend", "budget", "pay"} & {*clause.said.words}:
        name = next((each for each in vocabulary.columns_on("year") if each in own), None)
    if not name and is_bare and line:
        name = asked_for(line, vocabulary, numeric)
    if (
        not name
        and price
        and (_side(places, clause)[0] or unit in _BOUNDING or "between" in clause.said.words or "spend" in clause.stems)
    ):
        name = price.name
    if not name and price and index.sells_things and not clause.left() and amount.value >= LEAST_BARE_PRICE:
        name = price.name  # "make that 200"
    return (index.columns[name], 1) if name else None


def _counts(unit: str, measure: Column) -> bool:
    """Hours that a description states are not the days of a trip."""
    return measure.unit == stem(unit) or (not factor(unit, "h") and bool(factor(unit, measure.unit or "")))


def asked_for(line: str, vocabulary: Vocabulary, among: list[str]) -> str | None:
    """The column that the bot's question is about."""
    question = re.split(r"(?<=[.!?]) ", line)[-1]
    if name := vocabulary.column_called([word for word in plain_words(question) if not is_talk(word)], among, 0.6):
        return name
    topics = vocabulary.meanings.topics(question)
    topic = max(topics, key=topics.__getitem__)
    return next((name for name in vocabulary.columns_on(topic) if name in among and topics[topic] > 0.35), None)


def _one_number(
    amount: Amount, value: float, column: Column, places: range, clause: Clause, vocabulary: Vocabulary
) -> Iterator[Within]:
    name, words = column.name, vocabulary.label_words
    sign, is_strict = (1, False) if amount.is_open else _side(places, clause)
    is_rough = bool({"about", "around", "roughly", "approximately"} & {*clause.before(places.start, 1)})
    if words[name] & {"min", "max", "minimum", "maximum", "age"}:  # the item's own limits, which must hold the number
        for other in vocabulary.of_kind(Kind.NUMBER):
            if words[other] - {"min", "max", "minimum", "maximum"} == words[name] - {
                "min",
                "max",
                "minimum",
                "maximum",
            }:
                is_most, own = bool(words[other] & {"max", "maximum"}), vocabulary.index.columns[other]
                is_span = bool((own.high > own.low).any())
                yield Within(other, value if is_most or is_span else -np.inf, np.inf if is_most else value)
    elif sign:
        edge = value + sign * A_LITTLE * (1 if is_strict else -1)
        yield Within(name, high=edge) if sign < 0 else Within(name, low=edge)
    elif column is vocabulary.index.items.price or factor(column.unit or "", "kg"):
        yield Within(name, high=value * (1 + ROUGHLY * is_rough) + A_LITTLE)
    elif amount.unit == PEOPLE and not re.search("person|man|solo", clause.words(places), re.I):
        yield Within(name, value, value if (column.high > column.low).any() else np.inf, best=value)
    else:
        is_firm = name in vocabulary.index.items.columns or name in (PEOPLE, VOLUME)
        is_exact = not is_rough and (not column.unit or bool(np.isclose(column.low, value).any()) or value < 10)
        margin = A_LITTLE if is_exact else abs(value) * ROUGHLY
        yield Within(name, value - margin, value + margin, best=value, is_firm=is_firm)
