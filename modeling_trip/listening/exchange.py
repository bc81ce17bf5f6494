"""What the listener reads at a time, and what it makes of that."""

from typing import NamedTuple

from .heard import Verdict

Span = tuple[int, int]
VERDICTS: tuple[Verdict | None, ...] = (None, "accepts", "passes", "has_it")
# The same words mean different things after each: "Shall I book it?" "Not now" does not take back a yes.
STANDINGS = ("open", "accepted", "declined")
SIGNS = ("asks", "requests", "complains", "shops")


class Said(NamedTuple):
    """A text, with the places where it names the item that is being judged, and where it names other items."""

    text: str = ""
    own: tuple[Span, ...] = ()
    others: tuple[Span, ...] = ()


class Exchange(NamedTuple):
    """A user's message, and the bot's line that it answers."""

    line: Said
    message: Said


class Reading(NamedTuple):
    verdicts: tuple[Verdict | None, ...]  # on the item, for each of its `STANDINGS` before the message
    asks: bool
    requests: bool
    complains: bool
    shops: bool  # the message is about choosing or buying something

    def verdict_after(self, earlier: Verdict | None) -> Verdict | None:
        return self.verdicts[min(VERDICTS.index(earlier), len(STANDINGS) - 1)]
