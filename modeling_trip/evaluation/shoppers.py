"""A simulated user with a hidden need, which some item of the catalogue meets."""

import math
import random
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from ..dataset_scripts.users import Line
from ..errors import InputError
from ..knowledge.kinds import Column
from ..knowledge.turn import Turn
from .users import Messages

# Model-written, and no model is trained on them.
LINES = {
    "vague": ["hi", "Hello, I'm just having a look", "hey, can you help me find something?", "Good afternoon"],
    "value": [
        *("I'm after {value}", "got anything in {value}?", "it has to be {value}", "{value} would be ideal"),
        *("Do you do {value}?", "something {value} please", "my partner is really into {value}"),
    ],
    "price": [
        *("I can't go over {limit}", "budget is {limit} tops", "nothing above {limit} please", "under {limit} ideally"),
        *("I only have {limit} to spend", "max {limit}"),
    ],
    "refuse": ["Not that one.", "nah.", "Hmm, that won't work for me.", "no good I'm afraid.", "I'll pass on that."],
    "accept": [
        "perfect, I'll have that",
        "Sold!",
        "ok go on then, that one",
        "That's the one, thanks",
        "yep that'll do",
    ],
    "wait": ["so what have you got?", "ok, what would you suggest?", "go on, show me one"],
}
MOST_VALUES = 2
HEADROOM = 1.1


@dataclass(frozen=True)
class Want:
    words: str
    met_by: NDArray[np.bool_]  # (items,)


class Shopper:
    """States its wants a few at a time, refuses an offer that breaks one, and accepts the first that breaks none."""

    def __init__(self, turn: Turn, rng: random.Random) -> None:
        self.turn, self.items, self.rng = turn, turn.catalogue.items, rng
        on_offer = [self.items.number(target.topic) for target in turn.targets if target.topic]
        suitable = [at for at in on_offer or range(len(self.items)) if at is not None and self.items.in_stock[at]]
        self.wants = self._wants(rng.choice(suitable)) if suitable else []
        if not self.wants:
            raise InputError("a shopper needs a catalogue whose items are in stock, and have a category or a price")
        self.stated: list[Want] = []

    def fits(self, name: str, wants: list[Want]) -> bool:
        item = self.items.number(name)
        return item is not None and bool(self.items.in_stock[item]) and all(want.met_by[item] for want in wants)

    def say(self, messages: Messages) -> Line:
        rng, left = self.rng, [want for want in self.wants if not any(want is each for each in self.stated)]
        if not messages and rng.random() < 0.3:
            return Line("greet", rng.choice(LINES["vague"]), None)
        if (offer := self._offer(messages)) is None:
            told = left[: rng.randint(1, len(self.wants))]
            self.stated += told
            return Line("request", ", ".join(want.words for want in told) or rng.choice(LINES["wait"]), None)
        if self.fits(offer, self.wants):
            return Line("accept", rng.choice(LINES["accept"]), offer)
        broken = [want for want in self.wants if not self.fits(offer, [want])][:1]
        self.stated += broken
        return Line("refuse", " ".join([rng.choice(LINES["refuse"]), *(want.words for want in broken)]), offer)

    def _offer(self, messages: Messages) -> str | None:
        """The first item that the bot's latest message names."""
        named = (each.entity for each in self.turn.matcher.mentions(messages[-1]["content"] if messages else ""))
        return next((entity for entity in named if self.items.number(entity) is not None), None)

    def _wants(self, item: int) -> list[Want]:
        shared = [each for each in self.items.columns.values() if each.is_topic and 1 < len(each.values) < each.size]
        wants = [self._value(column, item) for column in shared if column.of(item)]
        wants = self.rng.sample(wants, min(len(wants), self.rng.randint(1, MOST_VALUES)))
        if (price := self.items.price) is not None and not np.isnan(price.least[item]):
            limit = math.ceil(HEADROOM * price.least[item])
            words = self.rng.choice(LINES["price"]).format(limit=f"{limit} {price.currency or ''}".strip())
            wants.append(Want(words, price.between(high=limit)))
        return wants

    def _value(self, column: Column, item: int) -> Want:
        value = self.rng.choice(column.of(item))
        has_it = column.having(np.array([each == value for each in column.values]))
        return Want(self.rng.choice(LINES["value"]).format(value=value.lower()), has_it)
