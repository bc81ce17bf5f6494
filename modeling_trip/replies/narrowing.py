"""Which question would help most, when the bot asks what the user likes."""

import numpy as np

from ..data.text import words
from ..knowledge.headers import GROUPING
from ..knowledge.items import Items
from ..knowledge.kinds import Column
from ..planner.actions import ANSWER, EXPLORE
from .brief import Brief, Narrowing

EXAMPLES, VALUES_KNOWN, UTTERANCES_READ = 3, 100, 12
BUDGET, MONEY_WORDS = "budget", {"budget", "spend", "price", "euro", "eur", "dollar", "pound", "cheap", "under", "max"}


def narrowing(brief: Brief) -> Narrowing | None:
    """The kind of item, then the budget, then the maker or, outside a shop, any column. None is asked twice."""
    if brief.step.action != EXPLORE and not _has_nothing_to_answer(brief):
        return None
    catalogue = brief.turn.catalogue
    items = catalogue.items
    said = _singulars(" ".join(message.content for message in brief.turn.conversation[-UTTERANCES_READ:]))
    columns = catalogue.item_index.leading_columns if catalogue.is_a_shop else topic_columns(items)
    for column in (*columns[:1], None, *columns[1:]):
        if column is None:
            if items.price is not None and said.isdisjoint(MONEY_WORDS):
                return Narrowing(BUDGET)
            continue
        values = [value for value in _commonest(column) if not brief.rule.is_revealed_by(value)]
        if len(values) > 1 and not any(_singulars(value) <= said for value in values):
            return Narrowing(column.name, tuple(values[:EXAMPLES]))
    return None


def topic_columns(items: Items) -> list[Column]:
    """Those that tell items apart, with the items' kind first."""
    columns = (column for column in items.columns.values() if column.is_topic and len(column.values) > 1)
    return sorted(columns, key=lambda column: not GROUPING.within(column.name))


def _has_nothing_to_answer(brief: Brief) -> bool:
    """The step is to answer, but the message is no question and is about nothing in the catalogue."""
    is_question = any("?" in message.content for message in brief.turn.conversation[-1:])
    return brief.step == (ANSWER, None) and not (brief.answer or brief.heard.handoff or is_question)


def _commonest(column: Column) -> list[str]:
    return [column.values[at] for at in np.argsort(-np.bincount(column.entries), kind="stable")[:VALUES_KNOWN]]


def _singulars(text: str) -> set[str]:
    return {word.removesuffix("s") for word in words(text)}
