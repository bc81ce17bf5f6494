"""Following a conversation: which items each message may be about, and where each of them stands after it."""

import re
from collections.abc import Iterable, Iterator, Mapping
from functools import cache, partial
from typing import NamedTuple

from ..data.text import tidy
from ..knowledge.names import Mention
from ..knowledge.turn import Turn
from .exchange import STANDINGS, Exchange, Reading, Said
from .heard import Heard, Move, Reaction, Verdict
from .pointing import AMONG_THOSE, Shown, names_a_column, pointed

TURNS_IN_FOCUS = 3  # an item leaves the hand after this many of the bot's turns in which nobody took it up
ITEMS_A_MESSAGE = 8
_A_QUESTION = Reading((None,) * len(STANDINGS), asks=True, requests=False, complains=False, shops=True)
_BACK = re.compile(r"(?<!not go )(?<!not going )\bback to (?:the )?$", re.IGNORECASE)
_CORRECTION = re.compile(r"\bI (?:said|meant?|asked for|wanted) (?!not?\b)(?:\w+ ){0,2}$", re.IGNORECASE)
_SINGULAR = re.compile(r"\b(that|this|it)\b(?!.*\b(them|these|those|either|other)\b)", re.IGNORECASE)


def is_item(turn: Turn, entity: str) -> bool:
    """Whether the user might be offered the entity: a target, or what is described alike, as a film is but no actor."""
    if not turn.matcher.is_title(entity):
        return False
    if entity in turn.matcher.titles or not (topic := turn.targets[0].topic):
        return True
    relations = turn.catalogue.relations_of(topic)
    return not relations or not relations.isdisjoint(turn.catalogue.relations_of(entity))


class BotLine(NamedTuple):
    items: list[str]  # those that it names
    topic: str  # its step's; empty if there is none
    is_topic_an_item: bool


class UserMessage(NamedTuple):
    named: list[str]
    items: list[str]  # of those
    exchanges: dict[str | None, Exchange]  # as marked for each item that it may be about; if there is none, for None
    is_of_several: bool
    pointed: tuple[Mention, ...]
    is_only_a_question: bool  # "which of those is lightest?" turns none of them down
    returned_to: list[str]  # "go back to the first one"
    is_a_correction: bool  # the "no" of "no, I said the Ridge" is not against the Ridge


def spoken(turn: Turn) -> Iterator[BotLine | UserMessage]:
    """No reading is needed for this, so that all of a conversation's exchanges can be read in one batch."""
    counts = cache(partial(is_item, turn))
    line, line_mentions, is_answered = "", list[Mention](), False
    recent: list[str] = []
    listed: list[str] = []  # the items that the bot last named together, while it keeps to those
    met: list[str] = []
    for message in turn.conversation:
        text = tidy(message.content)
        named = [*turn.matcher.mentions(text)]
        pointers = (
            _pointers(text, named, Shown(listed, met, recent), turn)
            if message.role == "user" and turn.catalogues
            else ()
        )
        named += pointers
        mentions = [mention for mention in named if counts(mention.entity)]
        items = list(dict.fromkeys(mention.entity for mention in mentions))
        if message.role == "assistant" and (text or message.step):
            topic = step.key()[1] if (step := message.step) else ""
            is_topic_an_item = bool(topic) and counts(topic)
            if is_answered or mentions or not line_mentions:
                line, line_mentions = text, mentions
            else:  # an offer and a question about it may come as two messages
                line = f"{line} {text}"
            recent, is_answered = items + [topic] * is_topic_an_item or recent, False
            listed = items if len(items) > 1 or not {*items} <= {*listed} else listed
            met = list(dict.fromkeys([*met, *recent]))
            yield BotLine(items, topic, is_topic_an_item)
        elif text:
            recent, is_answered = _latest(recent + items), True
            judged: list[str | None] = [*recent] or [None]
            exchanges = {
                item: Exchange(_marked(line, line_mentions, item), _marked(text, mentions, item)) for item in judged
            }
            entities = list(dict.fromkeys(mention.entity for mention in named))
            asks = bool(AMONG_THOSE.search(text)) or names_a_column(text, mentions, turn.catalogue)
            back = [each.entity for each in mentions if each.entity in met and _BACK.search(text[: each.start])]
            is_of_several = not _SINGULAR.search(text)
            corrects = any(_CORRECTION.search(text[: each.start]) for each in mentions)
            yield UserMessage(entities, items, exchanges, is_of_several, pointers, asks, back, corrects)


def _pointers(text: str, named: list[Mention], shown: Shown, turn: Turn) -> tuple[Mention, ...]:
    found = pointed(text, shown, turn.catalogue)
    titles = [name for name in named if turn.matcher.is_title(name.entity)]
    return tuple(each for each in found if all(name.end <= each.start or name.start >= each.end for name in titles))


def _latest(items: list[str]) -> list[str]:
    return list(dict.fromkeys(reversed(items)))[:ITEMS_A_MESSAGE][::-1]


def _marked(text: str, mentions: list[Mention], item: str | None) -> Said:
    if not mentions:
        return Said(text)
    own = tuple((each.start, each.end) for each in mentions if each.entity == item)
    return Said(text, own, tuple((each.start, each.end) for each in mentions if each.entity != item))


class Follower:
    """Goes through one conversation."""

    def __init__(self, turn: Turn, readings: Mapping[Exchange, Reading]) -> None:
        self.turn, self.readings = turn, readings
        self.verdicts: dict[str, Verdict] = {}
        self.offered: dict[str, None] = {}
        self.met: set[str] = set()
        self.in_line: list[str] = []
        self.in_hand: str | None = None
        self.focus, self.handoff = 0, False
        self.latest: tuple[Reaction | None, bool, bool] = None, False, False
        self.named: list[str] = []
        self.moves: list[Move] = []

    def follow(self, messages: Iterable[BotLine | UserMessage]) -> Heard:
        for message in messages:
            if isinstance(message, BotLine):
                self._follow_line(message)
            else:
                self._follow_answer(message)
            self.met.update(message.items)
        items = tuple(self.named), self.in_hand, tuple(self.offered)
        return Heard(*self.latest, self.handoff, self.verdicts, *items, tuple(self.moves))

    def _follow_line(self, line: BotLine) -> None:
        self.latest, self.named, self.in_line = (None, False, False), [], line.items
        self.offered |= dict.fromkeys(line.items + [line.topic] * line.is_topic_an_item)
        self.focus -= 1
        if line.is_topic_an_item:
            self._take_up(line.topic)
        elif line.items:
            self._take_up(max(line.items, key=lambda item: (item not in self.met, item == self.in_hand)))
        elif self.focus <= 0 or (line.topic and not self._is_about_the_item(line.topic)):
            self.in_hand = None

    def _is_about_the_item(self, topic: str) -> bool:
        return self.in_hand is not None and self.turn.catalogue.are_linked(self.in_hand, topic)

    def _take_up(self, item: str) -> None:
        self.in_hand, self.focus = item, TURNS_IN_FOCUS

    def _for_the_named(self, given: dict[str, Verdict], answer: UserMessage) -> dict[str, Verdict]:
        """A yes in a message that names one item, and not against it, is for that item and no other."""
        if len(answer.items) != 1 or "accepts" not in given.values():
            return given
        item, asks = answer.items[0], any(self.readings[each].asks for each in answer.exchanges.values())
        if (given.get(item, "accepts") != "accepts" and not answer.is_a_correction) or (asks and item not in given):
            return given
        return {**{each: own for each, own in given.items() if own != "accepts"}, item: "accepts"}

    def _follow_answer(self, answer: UserMessage) -> None:
        readings = {item: self.readings[exchange] for item, exchange in answer.exchanges.items()}
        if answer.is_only_a_question:
            readings = dict.fromkeys(readings, _A_QUESTION)
        # After a list, "not that one" is about one item, and "none of those" about all.
        listed = self.in_line if answer.items or answer.is_of_several else []
        about = [item for item in (self.in_hand, *listed, *answer.items) if item and item in readings]
        given: dict[str, Verdict] = {
            item: verdict for item in about if (verdict := readings[item].verdict_after(self.verdicts.get(item)))
        }
        given |= dict.fromkeys(answer.returned_to, "accepts")
        given = self._for_the_named(given, answer) if self.turn.catalogue.is_table else given
        for item, verdict in given.items():
            self.verdicts.pop(item, None)
            self.verdicts[item] = verdict

        reading = readings[about[0]] if about else next(iter(readings.values()))
        # To go back to an earlier offer is to pass on the latest, but it is the yes that counts.
        goes_back = any(given.get(item) == "accepts" and item in self.offered for item in answer.items)
        first: Reaction | None = "accepts" if goes_back else next(iter(given.values()), None)
        reaction: Reaction | None = "complains" if reading.complains else first or ("asks" if reading.asks else None)
        self.latest, self.named = (reaction, reading.asks, reading.requests and not reading.complains), answer.named
        self.moves.append(Move(reaction, reading.asks, reading.requests, answer.pointed))
        self.handoff = reading.complains or (self.handoff and not reading.shops)

        wanted = [item for item, verdict in given.items() if verdict == "accepts"]
        wanted = [item for item in wanted if item in answer.items] or wanted
        undecided = [item for item in answer.items if item not in given]
        if taken_up := wanted or undecided or list(given) or about[: reading.asks]:
            self._take_up(self.in_hand if self.in_hand in taken_up else taken_up[-1])
