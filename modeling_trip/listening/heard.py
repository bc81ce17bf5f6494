"""What the listening stage gives for one turn."""

from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from ..knowledge.names import Mention

Verdict = Literal["accepts", "passes", "has_it"]
Reaction = Literal["accepts", "passes", "has_it", "asks", "complains"]
DECLINING = ("passes", "has_it")


class Move(NamedTuple):
    """What one of the user's messages does."""

    reaction: Reaction | None = None
    asks: bool = False
    requests: bool = False
    pointed: tuple[Mention, ...] = ()  # where it points at an item that has come up, as "the second one" does


@dataclass(frozen=True)
class Heard:
    """Entities stand as their `name_key`."""

    reaction: Reaction | None = None  # the latest message's
    asks: bool = False  # the latest message holds a question to be answered, even beside a yes or a no
    requests: bool = False  # the latest message asks outright to be offered or shown something
    handoff: bool = False  # a complaint or a wish for a person, and the user has not since gone back to shopping
    verdicts: dict[str, Verdict] = field(default_factory=dict)  # each item's latest, in the order given
    named: tuple[str, ...] = ()  # in the latest message
    in_hand: str | None = None  # the item that "it" would mean now
    offered: tuple[str, ...] = ()  # the items that the bot has offered so far
    moves: tuple[Move, ...] = field(default=(), compare=False)  # one for each of the user's messages that has text

    def declines(self, item: str) -> bool:
        """Whether the user has passed on the item, or has it already."""
        return self.verdicts.get(item) in DECLINING
