"""Answering a question about two or three items: "which is lighter?", "how do they differ?"."""

from collections.abc import Sequence

import numpy as np

from ..knowledge.wants import KIND
from .asking import ASKS_FOR_IT, PLAINLY, columns_asked
from .choice import Answer
from .degrees import Degree, Form
from .gathering import column_of
from .pointing import AMONG_THOSE
from .vocabulary import Vocabulary
from .wishes import Wish

MOST_ITEMS, MOST_COLUMNS, MOST_VALUES = 3, 3, 3
_IN_GENERAL = {"better", "best", "difference", "compare", "compared", "versus", "vs"}


def comparison(
    questions: Sequence[Wish], named: list[int], pair: list[int], listed: list[int], vocabulary: Vocabulary
) -> Answer | None:
    """The last two items spoken of before, or those that the bot listed, stand in for those that are not named."""
    those = listed[:MOST_ITEMS] if {*pair} <= {*listed} else pair
    words = {word for wish in questions for word in wish.clause.said.words}
    degree = next((each for wish in questions for each in wish.degrees if each.form is not Form.PLAIN), None)
    items = named[:MOST_ITEMS]
    is_plainly_better = "better" in words and not any(wish.clause.left() for wish in questions)
    if len(items) == 1 and (is_plainly_better or words & {"than", *_IN_GENERAL} - {"better", "best"}):
        other = [item for item in pair if item != items[0]][-1:]
        comes_after_than = any("than" in wish.clause.said.words[: wish.clause.name_at] for wish in questions)
        items = [*other, *items] if comes_after_than else [*items, *other]
    elif not items and any(AMONG_THOSE.search(wish.clause.text) for wish in questions):
        items = those
    elif not items and words & {"which", "difference"}:
        is_of_two = degree.form is Form.MORE if degree else bool(words & _IN_GENERAL - {"best"})
        items = those if is_of_two else []
    if len(items) < 2 or not questions:
        return None
    if degree and not (is_plainly_better and not vocabulary.columns_on("rating")):
        return _by_degree(items, degree, "than" in words and not words & {"which", "how"}, vocabulary)
    asked = _columns(questions, items[0], vocabulary, PLAINLY if words & _IN_GENERAL else ASKS_FOR_IT)
    columns = list(dict.fromkeys(asked or _differences(items, vocabulary)))[:MOST_COLUMNS]
    facts = (fact for name in columns for item in items for fact in vocabulary.index.facts(item, name)[:MOST_VALUES])
    return Answer("comparison", None, tuple(dict.fromkeys(facts)))


def _by_degree(items: list[int], degree: Degree, is_yes_or_no: bool, vocabulary: Vocabulary) -> Answer:
    index, name = vocabulary.index, column_of(degree, vocabulary.search, None, items[0])
    ranks, label = vocabulary.search.ranked(name, degree.sign, np.array(items)), vocabulary.labels[name]
    ordered = [items[at] for at in np.argsort(-ranks, kind="stable")]
    facts = tuple(fact for item in ordered for fact in index.facts(item, name))
    if np.isnan(ranks).any():
        return Answer("unknown", None, facts, asked=label)
    winner = ordered[0] if (ranks == ranks.max()).sum() == 1 else None
    topic = None if winner is None else index.items.names[winner]
    return Answer("comparison", topic, facts, winner == items[0] if is_yes_or_no else None, label)


def _columns(questions: Sequence[Wish], item: int, vocabulary: Vocabulary, least: float) -> list[str]:
    """Those of the values asked about, as in "which of them is red?", or else those that are asked for."""
    wants = (want for wish in questions for want in wish.wants if want.slot != KIND and want.is_firm)
    of_values = [column for want in wants for _, column, _ in want.facts(vocabulary.index, item)]
    return of_values or [name for wish in questions for name in columns_asked(wish.clause, vocabulary, item, least)]


def _differences(items: list[int], vocabulary: Vocabulary) -> list[str]:
    index = vocabulary.index
    usual = [name for topic in ("price", "rating", "weight") for name in vocabulary.columns_on(topic)[:1]]
    names = [*usual, *(column.name for column in (*index.descriptions, *index.facets))]
    return [name for name in names if len({tuple(index.columns[name].of(item)) for item in items}) > 1]
